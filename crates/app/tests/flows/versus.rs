//! Matches at one screen.

use minofall_app::view::{PlayerListView, Scene, VersusView};
use minofall_app::*;
use minofall_engine::{Mode, Outcome};
use minofall_formats::Recording;

use crate::driver::*;

const TWO_PEOPLE: &str = "versus.player_2.who = 'person'";

fn in_match(settings: &str) -> Driver {
    let settings = format!("player.countdown_seconds = 0; {settings}");
    Driver::start(Launch { mode: Some(Mode::Versus), ..launch(&settings) })
}

impl Driver {
    pub fn versus(&self) -> VersusView<'_> {
        match self.scene() {
            Scene::Versus(view) | Scene::VersusPaused(view, _) | Scene::VersusReplay(view, _) => {
                view
            }
            _ => panic!("on {}", self.screen()),
        }
    }

    pub fn player_list(&self) -> PlayerListView {
        let Scene::PlayerList(player_list, _) = self.scene() else { panic!("no player_list") };
        player_list
    }

    /// The left edge of each board's piece.
    pub fn columns(&self) -> Vec<i32> {
        let view = self.versus();
        view.boards.iter().map(|it| it.field.rules.shape(it.field.piece.unwrap()).left()).collect()
    }

    fn frames(&mut self, seconds: usize) -> &mut Self {
        self.keys(&"20 ".repeat(50 * seconds))
    }

    fn push_on(&mut self, device: u32, button: PadButton, percent: u8) -> &mut Self {
        let change = PadChange::Pushed { control: PadControl::Standard(button), percent };
        self.reply(Reply::Pad(PadEvent { at: self.now, device, change }))
    }
}

#[test]
fn a_newcomer_reaches_a_match_against_the_weakest_bot_in_two_choices() {
    let mut driver = Driver::start(launch(""));
    driver.click("Versus").keys("Enter");
    let view = driver.versus();
    assert_eq!(
        Vec::from_iter(view.boards.iter().map(|it| (&*it.name, it.is_own))),
        [("Player", true), ("Bot 1", false)]
    );
    assert_eq!(view.banner.unwrap().text, "3");
    assert!(view.boards[0].key_hints.iter().any(|hint| hint.keys == ["Space"]));
}

#[test]
fn a_match_goes_round_by_round_to_its_results_and_is_kept_as_one_replay() {
    let mut driver = in_match("versus.player_2.level = 8");
    driver.frames(4).keys(&"Space 20 ".repeat(15));
    assert_eq!(driver.versus().banner.unwrap().text, "Bot 8 wins the round");
    assert_eq!(driver.versus().boards[1].wins, [1, 2]);
    assert_eq!(driver.frames(4).versus().title, "Round 2");
    driver.keys(&"Space 20 ".repeat(15)).frames(3);

    let player_list = driver.player_list();
    assert_eq!(player_list.headline, "Bot 8 wins");
    assert_eq!(player_list.columns[1..4], ["Wins", "APM", "PPS"]);
    let pace: f32 = player_list.rows[0].0[3].parse().unwrap();
    assert!(
        player_list.rows[0].0[1] == "2" && (2.0..3.0).contains(&pace),
        "{:?}",
        player_list.rows
    );
    let [record] = &driver.world.games()[..] else { panic!("one game") };
    assert_eq!((record.table.mode, record.outcome), (Mode::Versus, Some(Outcome::BlockOut)));
    let Recording::Match(replay) = driver.world.replays()[0].clone() else { panic!("a match") };

    // The bot's keys were recorded, so watching asks it nothing.
    driver.world.requests.clear();
    driver.click("Watch replay").go_to("Round").keys("Right").frames(5);
    for (board, recorded) in driver.versus().boards.iter().zip(&replay.rounds[1].boards) {
        assert_eq!(board.field.board, Some(recorded.verify(|_| ()).unwrap().board()));
    }
    assert!(
        !driver
            .world
            .requests
            .iter()
            .any(|request| matches!(request, Request::Search(SearchRequest::ChooseMove(_))))
    );
    assert_eq!(driver.keys("Escape").click("Rematch").versus().title, "Round 1");
    assert_eq!(driver.world.games().len(), 1);
}

#[test]
fn people_at_one_keyboard_have_their_own_keys_and_handling() {
    let mut driver = in_match(&format!(
        "{TWO_PEOPLE}; versus.player_2.handling = {{ das_ms = 50, arr_ms = 0 }}"
    ));
    let start = driver.columns()[0];
    assert_eq!(driver.keys("KeyD").columns(), [start + 1, start]);
    assert_eq!(driver.keys("+KeyA +Left 60").columns(), [start, 0]);
    // The usual keys steer nobody.
    assert!(
        driver.keys("Space").versus().boards.iter().all(|it| it.field.board.unwrap().is_empty())
    );
}

#[test]
fn pads_are_told_apart_even_with_the_same_button_down() {
    let lineup =
        "versus.player_2 = { who = 'person', device = 'pad-2' }; versus.player_3.who = 'person'";
    let mut driver = in_match(lineup);
    let start = driver.columns()[0];
    assert_eq!(driver.push_on(70, PadButton::Left, 100).columns(), [start, start, start - 1]);
    assert_eq!(driver.push_on(30, PadButton::Left, 100).columns(), [start, start - 1, start - 1]);
    assert_eq!(driver.push_on(70, PadButton::Left, 0).frames(1).columns(), [start, 0, start - 1]);
    let targets =
        Vec::from_iter(driver.versus().boards.iter().map(|it| it.target.clone().unwrap()));
    assert_eq!(targets, ["Player 2", "Player 3", "Player"]);
}

#[test]
fn one_players_keys_and_handling_are_edited_without_touching_the_usual_ones() {
    let mut driver = Driver::start(launch(TWO_PEOPLE));
    driver
        .click("Versus")
        .click("Keys, styles and handicaps")
        .keys("Right")
        .click("Handling")
        .keys("Right Escape");
    driver.click("Controls").keys("Enter KeyA");
    assert_eq!(driver.menu(|menu| menu.note.clone()).unwrap(), "A moves both Player and Player 2.");
    let saved = driver.saved_settings();
    assert_eq!(
        (saved.handling, &saved.keys),
        (Settings::default().handling, &Settings::default().keys)
    );

    driver.keys("Escape Escape").click("Start the match").frames(3);
    let start = driver.columns()[0];
    assert_eq!(driver.keys("KeyA").columns(), [start - 1; 2]);
    // The next preset repeats after 133 ms, and the usual one after 167.
    assert_eq!(driver.keys("+KeyD +Right 140").columns(), [start, start + 1]);
}

#[test]
fn a_pause_stops_every_board_and_lets_go_of_every_key() {
    let mut driver = in_match(TWO_PEOPLE);
    let before = driver.keys("+KeyA +Right 20").columns();
    assert!(
        driver
            .keys("Escape -KeyA -Right 60000")
            .versus()
            .boards
            .iter()
            .all(|it| it.field.board.is_none())
    );
    assert_eq!(driver.keys("Escape").frames(1).columns(), before);
}

#[test]
fn a_match_left_early_is_kept() {
    let mut driver = in_match("");
    driver.keys("Space 20 Escape").click("Leave the match");
    assert_eq!((driver.screen(), driver.world.games()[0].outcome), ("Versus".to_owned(), None));
}

#[test]
fn a_program_that_fails_forfeits_with_a_message_and_the_game_goes_on() {
    let mut driver = in_match("versus.player_3 = { who = 'program', command = './mine --fast' }");
    let asked = driver.world.requests.iter().find_map(|request| match request {
        Request::Search(SearchRequest::AskProgram { program, command, .. })
            if command == "./mine --fast" =>
        {
            Some(*program)
        }
        _ => None,
    });
    driver
        .reply(Reply::ProgramFailed { program: asked.unwrap(), cause: "it exited".to_owned() })
        .frames(1);
    assert_eq!(driver.notices(), ["Program forfeits: it exited."]);
    let view = driver.versus();
    assert_eq!(
        Vec::from_iter(view.boards.iter().map(|it| it.status.as_deref())),
        [None, None, Some("Forfeited")]
    );
    assert!(view.banner.is_none());
}

#[test]
fn the_review_opens_on_the_persons_own_board_whatever_it_is_called() {
    let lineup = "versus = { first_to = 1, player_1.who = 'bot', player_2.who = 'person' }";
    let mut game = Driver::start(launch(&format!("player.countdown_seconds = 0; {lineup}")));
    game.click("Versus").click("Start the match").keys(&"Space ".repeat(20)).keys("3000 3000");
    assert_eq!(game.click("Review").value("Player"), "Player 2");

    game.keys("Escape Escape Escape").click("History").click("vs Bot 1");
    assert_eq!(game.click("Review").value("Player"), "Player 2");
}

#[test]
fn a_players_name_can_be_emptied_again() {
    let mut game = Driver::start(launch("versus.player_1.name = 'Al'"));
    game.click("Versus").click("Keys, styles and handicaps").click("Name");
    assert_eq!(game.keys("Backspace Backspace Enter").value("Name"), "Player");
}
