//! Quick matches and the ladder.

use crate::party::*;

#[test]
fn a_bot_fills_the_wait_and_gives_way_to_a_rated_match() {
    let mut party = Party::online();
    assert!(party.click(0, "Quick match").drivers[0].note().starts_with("Your rating: 1500? "));
    let names = |party: &Party| {
        Vec::from_iter(party.drivers[0].versus().boards.into_iter().map(|it| it.name))
    };
    assert_eq!(names(party.click(0, "Play a bot meanwhile").wait(4_000)), ["Ann", "Bot 1"]);
    assert_eq!(names(party.click(1, "Quick match").wait(3_400)), ["Ann", "Bo"]);

    party.drivers[1].keys(&"Space ".repeat(20));
    let remarks =
        party.wait(4_000).drivers.each_ref().map(|it| it.player_list().remarks[0].clone());
    assert_eq!(remarks, ["Your rating is now 1662? (+162).", "Your rating is now 1338? (-162)."]);
    party.click(1, "Say something").click(1, "Good game!");
    assert_eq!(party.drivers[0].notices(), ["Bo: Good game!"]);
    assert_eq!(party.drivers[1].player_list().headline, "Ann wins");

    assert!(party.click(0, "New opponent").drivers[0].note().starts_with("Your rating: 1662? "));
    party.click(1, "Back to the room").click(1, "Leave the room").click(1, "Ladder");
    let ladder = party.drivers[1].player_list();
    assert_eq!(
        Vec::from_iter(ladder.rows.iter().map(|row| row.0.join(" "))),
        ["1. Ann 1662? 1 0", "2. Bo 1338? 0 1"]
    );
    assert_eq!(ladder.highlight, Some(1));
}

#[test]
fn a_double_click_waits_once_and_going_back_stops_waiting() {
    let mut party = Party::online();
    party.drivers[0].double_click("Quick match");
    assert_eq!(party.wait(100).drivers[0].keys("Escape").screen(), "Online");
    assert_eq!(
        party.wait(100).click(1, "Quick match").wait(1_000).drivers[1].screen(),
        "Finding an opponent…"
    );
}
