//! Reloads, cuts and other apps. Nobody is thrown out of a room in silence.

use minofall_engine::Outcome;

use crate::party::*;

#[test]
fn a_reload_in_mid_match_gives_the_seat_back_with_or_without_a_blip_first() {
    for blip in [0, 4_000] {
        let mut party = Party::in_match();
        party.drivers[1].keys("Space");
        party.wait(300).cut_off = Some(1);
        party.wait(blip).reload(1).wait(3_000).cut_off = None;
        let start = party.wait(3_500).drivers[1].columns()[1];
        assert_eq!(party.drivers[1].keys("Left").columns()[1], start - 1);
        let seen =
            party.wait(800).drivers[0].versus().boards.into_iter().map(|it| (it.name, it.status));
        assert_eq!(Vec::from_iter(seen), [("Ann".to_owned(), None), ("Bo".to_owned(), None)]);

        party.drivers[0].keys(&"Space ".repeat(20));
        let [ann, bo] = &party.wait(4_000).drivers;
        assert_eq!([ann, bo].map(|it| it.player_list().headline), ["Bo wins"; 2]);
        assert_eq!(bo.world.replays(), ann.world.replays());
        assert_eq!(
            Vec::from_iter(bo.world.games().iter().map(|it| it.outcome)),
            [Some(Outcome::Finished)]
        );
    }
}

#[test]
fn a_reload_between_matches_keeps_the_place_but_not_after_leaving() {
    let mut party = Party::in_match();
    party.drivers[0].keys(&"Space ".repeat(20));
    party.wait(4_000).reload(1).wait(200);
    assert_eq!(party.drivers[1].roster(), ["Ann Not ready owner", "Bo Not ready"]);
    assert_eq!(party.click(1, "Leave the room").reload(1).drivers[1].screen(), "Title");
}

#[test]
fn a_long_cut_says_what_became_of_the_match_and_leads_back_by_itself() {
    let mut party = Party::in_match();
    party.drivers[1].keys("Space");
    party.cut_off = Some(1);
    let bo = &mut party.wait(60_000).drivers[1];
    assert!(bo.note().contains("forfeited"), "{}", bo.note());
    // Keys that were meant for the board leave nothing.
    assert_eq!(bo.keys("Space Space Enter").screen(), "The connection is lost");

    party.cut_off = None;
    let standings = party.wait(7_000).drivers[1].player_list();
    assert_eq!((&*standings.headline, &*standings.rows[1].1), ("Ann wins", "Dropped"));
    assert_eq!(standings.remarks[0], "You were away for too long, which forfeits the match.");
    assert_eq!(party.drivers[1].world.replays(), party.drivers[0].world.replays());
    assert_eq!(party.click(0, "Rematch").click(1, "Rematch").drivers[1].screen(), "Match");
}

#[test]
fn an_owner_who_switches_to_another_app_is_still_there_afterwards() {
    let mut party = Party::in_room();
    party.frozen = Some(0);
    assert_eq!(party.wait(25_000).drivers[1].roster()[0], "Ann Away owner");
    party.drivers[1].fill_in("Chat", "hello?");
    party.wait(100).frozen = None;
    assert_eq!(party.wait(200).drivers[0].roster(), ["Ann Not ready owner", "Bo Not ready"]);
    assert_eq!(party.drivers[0].room().chat.len(), 1);
}

#[test]
fn a_room_that_closes_in_mid_match_says_so_until_it_is_dismissed() {
    let mut party = Party::in_match();
    party.drivers[1].keys("Space");
    party.server.close();
    let bo = &mut party.wait(60_000).drivers[1];
    assert!(bo.note().starts_with("The host closed") && bo.note().contains("Your history has it"));
    assert_eq!((bo.world.games().len(), &*bo.keys("Escape").screen()), (1, "Online"));
}
