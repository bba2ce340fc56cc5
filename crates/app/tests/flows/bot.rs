//! Watching the bot.

use minofall_app::view::{Hud, Scene};
use minofall_app::{Reply, Request, SearchRequest, StorageRequest};
use minofall_engine::Outcome;
use minofall_formats::{Recording, Replay};

use crate::driver::*;

fn watching(settings: &str) -> Driver {
    let mut driver = Driver::start(launch(settings));
    driver.click("More modes").click("Watch the bot");
    driver
}

impl Driver {
    /// Lets so many seconds pass, a twentieth at a time.
    fn sit(&mut self, seconds: usize) -> &mut Self {
        self.keys(&"50 ".repeat(20 * seconds))
    }

    fn choose_mode(&mut self, mode: &str) -> &mut Self {
        self.go_to("Mode");
        while self.value("Mode") != mode {
            self.keys("Right");
        }
        self
    }

    fn hud(&self) -> Hud {
        match self.scene() {
            Scene::BoardWithMenu(_, hud, ..) => hud,
            _ => panic!("the bot is not on show"),
        }
    }

    fn exported(&mut self) -> Replay {
        self.click("Export");
        let mut requests = self.world.requests.iter().rev();
        let replay = requests.find_map(|request| match request {
            Request::Storage(StorageRequest::Export(replay)) => Some(replay),
            _ => None,
        });
        Recording::from_bytes(&replay.unwrap().to_bytes().unwrap()).unwrap().into_solo().unwrap()
    }

    fn pieces(&mut self) -> u32 {
        self.exported().verify(|_| ()).unwrap().progress().pieces
    }
}

#[test]
fn it_places_pieces_at_the_chosen_pace() {
    let mut driver = watching("");
    assert_eq!(driver.value("Pieces"), "2 / s");
    assert!((19..=20).contains(&driver.sit(10).pieces()));

    driver.go_to("Pieces").keys("Right Right");
    assert_eq!(driver.value("Pieces"), "5 / s");
    let before = driver.sit(1).pieces();
    assert!((23..=27).contains(&(driver.sit(5).pieces() - before)));
}

#[test]
fn it_wins_a_sprint_and_a_dig_and_none_of_it_is_kept() {
    let mut driver = watching("game.sprint_lines = 20");
    driver.go_to("Pieces").keys("Right Right Right");
    for mode in ["Sprint", "Dig"] {
        driver.choose_mode(mode).sit(8);
        assert_eq!(driver.hud().banner.unwrap().text, "Finished");
        let game = driver.exported().verify(|_| ()).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Finished));
    }
    driver.sit(2);
    assert_eq!(driver.app.next_change(driver.now), None);
    driver.keys("Escape");
    driver.app.quit(driver.now);
    assert!(driver.keys("0").world.games().is_empty());
}

#[test]
fn it_plays_every_mode_and_every_rule_set() {
    for mode in ["Ultra", "Survival", "Zen", "Sandbox"] {
        assert!(watching("").choose_mode(mode).sit(3).pieces() >= 5, "{mode}");
    }
    for rules in ["2009", "jumbo", "classic", "arcade"] {
        let mut driver = watching(&format!("game.rules = '{rules}'"));
        let game = driver.sit(60).exported().verify(|_| ()).unwrap();
        assert!(game.progress().lines >= 5 && game.outcome().is_none(), "{rules}");
    }
}

#[test]
fn its_hands_keep_up_with_the_fastest_level_at_the_slowest_pace() {
    let mut driver = watching("game.level = 15");
    driver.go_to("Pieces").keys("Left Left Left");
    let game = driver.sit(25).exported().verify(|_| ()).unwrap();
    assert!(game.progress().pieces >= 12 && game.board().stack_height() < 12);
}

#[test]
fn space_pauses_it_and_the_player_can_take_over() {
    let mut driver = watching("player.countdown_seconds = 0");
    let placed = driver.sit(3).keys("Space 2000").pieces();
    assert_eq!(driver.app.next_change(driver.now), None);
    assert_eq!(driver.sit(5).pieces(), placed);

    driver.click("Play on from here").keys("10 Space");
    let cells: usize = driver.board().iter().map(|row| row.replace('.', "").len()).sum();
    assert_eq!(cells % 10, 4 * (placed as usize + 1) % 10);
    driver.app.quit(driver.now);
    let kept = &driver.keys("0").world.games()[0];
    assert_eq!((kept.pieces, kept.rank), (placed + 1, None));
}

#[test]
fn a_late_answer_for_an_earlier_game_is_ignored() {
    let mut driver = watching("");
    let late = driver.world.requests.iter().find_map(|request| match request {
        Request::Search(SearchRequest::ChooseMove(request)) => Some(request.clone().run()),
        _ => None,
    });
    driver.click("New game").sit(1).reply(Reply::BotMove(Box::new(late.unwrap())));
    assert!((7..=8).contains(&driver.sit(3).pieces()));
}
