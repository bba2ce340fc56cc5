//! Reviewing games in the background, Insights, and the review of a whole match.

use minofall_app::view::{RowKind, Scene, TrendView};
use minofall_app::*;
use minofall_engine::Mode;

use crate::driver::*;
use crate::sample_match::{ada_against_player, watching};

impl Driver {
    fn trend(&self) -> TrendView {
        let Scene::Trend(view, _) = self.scene() else { panic!("on {}", self.screen()) };
        view
    }

    fn labels(&self) -> Vec<String> {
        self.menu(|menu| menu.rows.iter().map(|row| row.label.clone()).collect())
    }

    fn tasks_asked(&self) -> usize {
        let is_task = |it: &&Request| matches!(it, Request::Search(SearchRequest::Coach(..)));
        self.world.requests.iter().filter(is_task).count()
    }

    /// Plays 21 pieces of a Marathon, left, right and middle in turn, and leaves it paused.
    fn play_carelessly(&mut self, millis_a_piece: u32) -> &mut Self {
        self.click("Marathon");
        for keys in ["Left Left Left Left", "Right Right Right Right", ""].repeat(7) {
            self.keys(&format!("{keys} {millis_a_piece} Space"));
        }
        self.keys("Escape")
    }
}

fn reviewing() -> Driver {
    let mut game = Driver::start(launch("player.countdown_seconds = 0"));
    game.world.reviews_in_background = true;
    game
}

#[test]
fn a_game_is_reviewed_after_a_rest_in_the_menus_never_during_play_and_once() {
    let mut game = reviewing();
    assert_eq!(game.play_carelessly(500).keys("9000 9000").tasks_asked(), 0);
    assert_eq!(game.click("Main menu").keys("1900").tasks_asked(), 0);

    // A game that begins in the middle of a review holds the rest of it back.
    game.world.unanswered = Some(Vec::new());
    assert_eq!(game.keys("200").tasks_asked(), 1);
    let task = game.click("Sprint").keys("100 Space").world.unanswered.take().unwrap().remove(0);
    game.world.perform(task);
    assert_eq!(game.keys("3000 Escape 3000").tasks_asked(), 2);
    assert_eq!(game.click("Main menu").keys("2000").tasks_asked(), 4);
    assert_eq!(game.app.next_change(game.now), None);

    let mut second = game.second_copy(launch(""));
    second.world.reviews_in_background = true;
    assert_eq!(second.click("Insights").trend().subtitle, "Out of 100 · 1 game");
    assert_eq!(second.tasks_asked(), 0);
}

#[test]
fn insights_set_recent_games_beside_earlier_ones_and_one_key_opens_a_drill() {
    let mut game = reviewing();
    assert!(game.click("Insights").trend().empty.unwrap().starts_with("Play a game"));
    game.keys("Digit1 Escape").play_carelessly(1_000).click("Main menu");
    game.play_carelessly(500).click("Main menu").click("Insights").go_to("Pace");
    let pace = game.menu(|menu| menu.rows[menu.focus].kind.clone());
    assert_eq!(pace, RowKind::Entry(["", "2.00", "was 1.00"].map(String::from)));
    // It sent nothing, so the first level is the next, with its 20 pieces a minute.
    let view = game.trend();
    assert_eq!((&*view.stats[2].label, &*view.stats[2].value), ("Bot 1", "0.33"));
    assert!(view.notes[0].ends_with("in attack a piece.") && view.chart.is_some());

    let holes = game.labels().into_iter().find(|it| it.ends_with("Work on: Holes")).unwrap();
    assert_eq!(game.keys(&format!("Digit{}", &holes[..1])).screen(), "Try again");
}

#[test]
fn a_match_is_reviewed_whole_and_each_round_opens() {
    let mut game = watching(ada_against_player());
    game.keys("KeyH");
    // In the first round Ada sent nine rows in 12 seconds with three pieces, and her opponent as many in 30.
    assert_eq!(
        game.labels(),
        ["Player", "1 · Lost on pace", "Round 2", "3 · Lost on defence", "Back"]
    );
    let view = game.trend();
    assert_eq!(view.notes[1], "Round 1: Lost on pace. Pieces a second: 0.10 against 0.25.");
    assert_eq!((&*view.stats[1].value, &*view.stats[2].value), ("1", "2"));
    assert_eq!(game.keys("Down Enter").value("Round"), "2 of 3");

    game.keys("Escape").go_to("Player").keys("Right");
    assert_eq!(game.labels()[1], "1 · Won on pace");
    assert_eq!(game.click("Round 2").screen(), "Match review");
    assert!(game.notices()[0].contains("unknown"));
}

#[test]
fn a_game_or_a_match_that_is_given_up_ends_before_its_review_opens() {
    for mode in [Mode::Marathon, Mode::Versus] {
        let mut game =
            Driver::start(Launch { mode: Some(mode), ..launch("player.countdown_seconds = 0") });
        game.keys("100 Space 100 Space 100 Escape").click("Give up and review");
        let Scene::Review(view, _) = game.scene() else { panic!("on {}", game.screen()) };
        assert!(view.subtitle.ends_with("2 pieces"), "{}", view.subtitle);
        assert_eq!((game.world.games().len(), game.world.games()[0].outcome), (1, None));
        assert_eq!(
            game.keys("Escape").screen(),
            if mode == Mode::Versus { "Versus" } else { "Title" }
        );
    }
}
