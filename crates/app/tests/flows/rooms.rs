//! Two apps in one room.

use minofall_app::view::Scene;
use minofall_app::*;
use minofall_engine::{Micros, Outcome};
use minofall_formats::net::ToClient;
use minofall_versus::{LinkEvent, RoomPlan};

use crate::driver::*;
use crate::party::*;

#[test]
fn a_hosted_room_shows_its_link_and_takes_an_address_and_a_code_too() {
    let [mut host, mut guest] = ["Ann", "Bo"].map(|name| Driver::start(visitor(name)));
    let requests = &host.click("Versus").click("Host a room").world.requests;
    let Some(Request::Network(NetworkRequest::Host(_, rules))) =
        requests.iter().rfind(|it| matches!(it, Request::Network(_)))
    else {
        panic!("it hosts nothing")
    };
    let addresses = ["192.168.1.5:9", "127.0.0.1:9"].map(|it| it.parse().unwrap()).into();
    let room = HostedRoom { addresses, code: "K7QM".parse().unwrap() };
    let plan =
        RoomPlan { have_owners: true, ..RoomPlan::one_room(rules.clone(), room.code.clone()) };
    host.reply(Reply::Hosting(room));
    guest.world.clipboard = "minofall join 192.168.1.5:9 k7qm\n".to_owned();
    guest.click("Versus").click("Join a room").click("Paste an invitation");

    let mut party = Party::new(plan, [host, guest]);
    let [host, guest] = &mut party.wait(100).drivers;
    assert_eq!(host.room().invitation.unwrap().link, "http://192.168.1.5:9/?room=K7QM");
    assert_eq!(guest.value("Invitation"), host.room().invitation.unwrap().link);
    assert_eq!(party.click(1, "Join").drivers[0].roster(), ["Ann Not ready owner", "Bo Not ready"]);
}

#[test]
fn someone_who_comes_by_a_link_types_a_name_and_is_in() {
    let mut party = Party::online();
    let link = party.click(0, "Create a room").drivers[0].room().invitation.unwrap().link.clone();
    assert!(link.starts_with("https://a.example/?room="));
    let room = Some(LaunchRoom::Link(link.parse().unwrap()));
    party.drivers[1] = Driver::start(Launch { room, is_first: true, ..Launch::default() });
    assert_eq!(party.drivers[1].screen(), "What is your name?");
    assert_eq!(
        party.drivers[1].type_text("Cy").keys("Enter").saved_settings().player.name.to_string(),
        "Cy"
    );
    assert_eq!(party.wait(100).drivers[1].roster(), ["Ann Not ready owner", "Cy Not ready"]);

    party.drivers[1].click("People").fill_in("Your name", "Di");
    assert_eq!(party.wait(100).drivers[0].roster()[1], "Di Not ready");
}

#[test]
fn nothing_is_dialled_until_a_server_is_named_and_something_is_asked_of_it() {
    let mut game = Driver::start(launch("player.name = 'Ann'"));
    game.click("Online").fill_in("Server", "not a server");
    assert!(game.notices()[0].starts_with("That is no server's address"));
    game.fill_in("Server", "play.example.org");
    assert!(!game.world.requests.iter().any(|request| matches!(request, Request::Network(_))));
    assert_eq!(game.click("Create a room").note(), "https://play.example.org/");
}

#[test]
fn a_wrong_code_is_explained_and_can_be_changed() {
    let mut party = Party::online();
    party.drivers[1].click("Join a room").fill_in("Invitation", "k7qm");
    assert_eq!(
        party.click(1, "Join").drivers[1].note(),
        "No room there has that code. It may have closed."
    );
    let form = party.drivers[1].click("Change the invitation");
    assert_eq!(form.value("Invitation"), "https://a.example/?room=K7QM");
}

#[test]
fn with_no_clipboard_the_link_is_shown_for_selecting() {
    let [ann, _] = &mut Party::in_room().drivers;
    ann.reply(Reply::Problem(Problem::NoClipboard, String::new()));
    assert!(matches!(ann.scene(), Scene::Invitation(..)) && ann.app.shows_text_to_select());
    assert!(!ann.keys("Escape").app.shows_text_to_select());
    assert_eq!(ann.menu(|menu| menu.focus), ann.row("Copy the link"));
}

#[test]
fn chat_is_shown_as_typed_until_its_author_is_muted() {
    let mut party = Party::in_room();
    party.drivers[1].fill_in("Chat", "{ $name } <b>hi</b>");
    let said = vec![("Bo".to_owned(), "{ $name } <b>hi</b>".to_owned())];
    assert_eq!(party.wait(100).drivers[0].room().chat, said);
    party.click(0, "People").click(0, "Mute");
    assert_eq!(party.drivers.each_ref().map(|it| it.room().chat), [Vec::new(), said]);
}

#[test]
fn the_owner_sets_the_match_up_hands_over_and_can_be_removed() {
    let mut party = Party::in_room();
    party
        .click(0, "Rules and bots")
        .click(0, "Rules")
        .click(0, "First to")
        .click(0, "Add a bot")
        .wait(400);
    assert_eq!(party.drivers[1].room().list.subtitle, party.drivers[0].room().list.subtitle);
    assert!(!party.drivers[1].room().list.subtitle.contains("Modern"));
    assert!(party.drivers[1].room().list.subtitle.ends_with('2'));
    assert_eq!(party.drivers[1].roster()[2], "Bot 1 Ready bot");
    assert_eq!(*party.drivers[0].app.settings(), visitor("Ann").settings);

    party
        .click(0, "Back")
        .click(0, "People")
        .click(0, "Make them the owner")
        .click(0, "Make them the owner");
    party.click(1, "People").click(1, "Remove from the room").click(1, "Remove from the room");
    assert!(party.wait(20_000).drivers[0].note().starts_with("The room's owner has removed you"));
    assert_eq!(party.drivers[1].roster(), ["Bo Not ready owner", "Bot 1 Ready bot"]);
}

#[test]
fn a_listed_room_is_found_and_its_match_watched_and_reviewed() {
    let mut party = Party::online();
    assert!(party.click(1, "Browse rooms").drivers[1].note().starts_with("No room is listed"));
    for label in ["Create a room", "Rules and bots", "Add a bot", "List this room", "Back", "Ready"]
    {
        party.click(0, label);
    }
    party.wait(4_000).click(1, "Refresh").click(1, "Ann");
    assert!(party.drivers[1].versus().boards.iter().all(|board| !board.is_own));
    party.drivers[0].keys(&"Space ".repeat(20));
    assert_eq!(party.wait(3_500).drivers[1].player_list().headline, "Bot 1 wins");
    for driver in &mut party.drivers {
        assert!(matches!(driver.click("Review").scene(), Scene::Review(..) | Scene::Trend(..)));
    }
}

#[test]
fn ones_own_board_answers_before_the_server_has_heard() {
    let mut party = Party::in_match();
    let start = party.drivers[1].columns()[1];
    assert_eq!(party.drivers[1].keys("Left").columns(), [start, start - 1]);
    assert_eq!(party.drivers[0].columns(), [start, start]);
    assert_eq!(party.wait(500).drivers[0].columns(), [start, start - 1]);
}

#[test]
fn both_keep_the_same_replay_and_can_play_again() {
    let mut party = Party::in_match();
    party.drivers[1].keys(&"Space ".repeat(20));
    let [ann, bo] = &mut party.wait(3_000).drivers;
    assert_eq!(ann.world.replays(), bo.world.replays());
    assert_eq!(
        [&ann, &bo].map(|it| it.world.games()[0].outcome),
        [Outcome::Finished, Outcome::BlockOut].map(Some)
    );
    for driver in [ann, bo] {
        assert_eq!(driver.player_list().headline, "Ann wins");
        driver.click("Rematch");
    }
    assert!(party.wait(200).drivers.iter().all(|driver| driver.versus().banner.is_some()));
}

#[test]
fn the_menu_does_not_stop_a_match_and_leaving_forfeits_it() {
    let mut party = Party::in_match();
    assert_eq!(party.drivers[1].keys("Space Escape").screen(), "The match goes on");
    let row = |party: &Party| party.drivers[1].versus().boards[1].field.piece.unwrap().corner.y;
    assert_eq!(row(&party) - row(party.wait(2_100)), 2);
    party.drivers[1].click("Leave the room");
    let player_list = party.wait(3_000).drivers[0].player_list();
    assert_eq!((&*player_list.headline, &*player_list.rows[1].1), ("Ann wins", "Left"));

    // The results outlast the room.
    party.server.close();
    assert_eq!(party.wait(100).drivers[0].player_list().headline, "Ann wins");
    assert_eq!(party.drivers[0].keys("Escape").screen(), "Online");
}

#[test]
fn a_stalled_frame_does_not_put_the_clock_ahead() {
    let mut party = Party::in_match();
    // A ping arrives a second into the stall, and is read with the time from before it.
    let (link, second) = (party.last_link(1), Micros::from_secs(1));
    let driver = &mut party.drivers[1];
    driver.reply(Reply::Link(
        link,
        driver.now + second,
        LinkEvent::Heard(ToClient::Ping(Some(4_100_000))),
    ));
    party.drivers.iter_mut().for_each(|driver| driver.now += second);
    assert!(party.wait(2_000).drivers[1].notices().is_empty());
    assert!(party.drivers[0].versus().boards.iter().all(|board| board.status.is_none()));
}

#[test]
fn the_switch_for_watching_stays_under_the_cursor() {
    let mut party = Party::in_room();
    party.drivers[1].go_to("Only watch");
    for (players, switch) in [(1, "On"), (2, "Off")] {
        party.drivers[1].keys("Enter");
        assert_eq!(party.wait(100).drivers[0].roster().len(), players);
        assert_eq!(party.drivers[1].value("Only watch"), switch);
    }
}

#[test]
fn a_double_tap_after_a_match_neither_leaves_the_room_nor_saves_a_handicap() {
    let mut party = Party::in_match();
    party.drivers[0].keys(&"Space ".repeat(15));
    let [host, guest] = &mut party.wait(5_000).drivers;
    assert_eq!(host.double_click("Back to the room").screen(), "Room");
    assert_eq!(guest.double_click("Rematch").screen(), "Room");
    assert!(!host.has_saved_settings() && !guest.has_saved_settings());
    let [host, guest] = &mut party.wait(100).drivers;
    assert_eq!([host.value("Ready"), guest.value("Ready")], ["Off", "On"]);
}
