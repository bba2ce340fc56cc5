//! The first lesson, the drills and the hint, played through with keys.

use minofall_app::view::{DrillView, FieldView, MarkStyle, Scene, Tone};
use minofall_app::*;
use minofall_coach::opener::Opener;
use minofall_engine::{
    BuiltIn, Cell, Direction, Mode, Paths, PieceKind, Playfield, Reach, Spin, Step, Turn,
};
use minofall_formats::read_queue;

use crate::driver::*;

const QUICK_DROP: &str = "handling.sdf = 'inf'; player.countdown_seconds = 0";

impl Driver {
    pub fn drill(&self) -> Box<DrillView<'_>> {
        let Scene::Drill(view, _) = self.scene() else { panic!("on {}", self.screen()) };
        view
    }

    pub fn remark(&self) -> Option<Tone> {
        self.drill().remark.map(|remark| remark.tone)
    }

    fn field(&self) -> FieldView<'_> {
        match self.scene() {
            Scene::Drill(view, _) => view.field,
            _ => self.play().0,
        }
    }

    pub fn target(&self) -> (PieceKind, Vec<Cell>) {
        let mut marks = self.field().marks.into_iter();
        let target = marks.find_map(|mark| match mark.style {
            MarkStyle::Target(kind) => Some((kind, mark.cells)),
            _ => None,
        });
        target.expect("a target")
    }

    pub fn play_the_target(&mut self) -> &mut Self {
        self.play_into(self.target())
    }

    /// By taps, holding first if it must, and with a spin if there is one.
    pub fn play_into(&mut self, (kind, cells): (PieceKind, Vec<Cell>)) -> &mut Self {
        if self.field().piece.unwrap().kind != kind {
            self.keys("KeyC");
        }
        let field = self.field();
        let (rules, board) = (&**field.rules, field.board.unwrap());
        let paths = Paths::explore(Playfield { rules, board }, field.piece.unwrap(), Reach::Tucks);
        let mut shapes = paths.landings().map(|it| rules.shape(it));
        let shape = shapes.find(|it| cells.iter().all(|&cell| it.contains(cell))).expect("a way");
        let key = |step| match step {
            Step::Tap(Direction::Left) => "Left ",
            Step::Tap(Direction::Right) => "Right ",
            Step::Turn(Turn::Clockwise) => "KeyX ",
            Step::Turn(Turn::CounterClockwise) => "KeyZ ",
            Step::Turn(Turn::Half) => "KeyA ",
            _ => "+Down 10 -Down ",
        };
        let steps = paths.to_spin(shape, Spin::Full).or(paths.to(shape)).unwrap();
        self.keys(&String::from_iter(steps.into_iter().map(key).chain(["Space"])))
    }
}

fn in_drill(name: &str, entropy: u64) -> Driver {
    let mut game = Driver::start(Launch { entropy, ..launch(QUICK_DROP) });
    game.click("Practice").click(name);
    game
}

#[test]
fn the_first_launch_offers_the_lesson_and_no_other_does() {
    let first = || Launch { is_first: true, ..Launch::default() };
    let offer = |launch| Driver::start(launch).menu(|menu| menu.rows[0].label.clone());
    assert_eq!(offer(first()), "Take the first lesson");
    assert_eq!(offer(Launch::default()), "Marathon");
    assert_eq!(offer(Launch { is_text_only: true, ..first() }), "Marathon");
    assert_eq!(Driver::start(first()).keys("Down Enter Enter").screen(), "Marathon");
    assert_eq!(
        Driver::start(first()).keys("Enter").click("Leave").keys("Enter").screen(),
        "Marathon"
    );
}

#[test]
fn the_lesson_is_passed_by_doing_what_it_says_with_a_new_players_handling() {
    let mut game = Driver::start(Launch { is_first: true, ..Launch::default() });
    assert_eq!(game.keys("Enter Left Space").remark(), Some(Tone::Correction));
    game.keys("1000");
    for (title, keys) in [
        ("Drop", ""),
        ("Move left", "Left Left Left"),
        ("Move right", "+Right 600 -Right"),
        ("Turn", "Up"),
        ("Turn the other way", "KeyZ Right Right Right Right"),
        ("Clear a line", "Right Right"),
        ("Plan ahead", "Left Left Left Space Space Up Up Right Right Right Right"),
        ("Slide under", "+Down 3000 -Down Left Left"),
        ("Hold", "KeyC"),
        ("A quad", "Up +Right 600 -Right"),
        ("Your first T-spin", "Up +Down 3000 -Down Up"),
    ] {
        assert_eq!(game.screen(), title);
        assert_eq!(game.keys(keys).keys("Space").remark(), Some(Tone::Praise), "{title}");
        game.keys("1500");
    }
    assert_eq!(game.screen(), "Well done");
    assert_eq!(game.keys("Enter").screen(), "Marathon");
    assert!(game.world.games().is_empty());
}

#[test]
fn a_finesse_fault_shows_the_shortest_keys_and_asks_again_until_they_are_used() {
    let mut game = in_drill("Finesse", 1);
    let target = game.target();
    assert!(game.drill().keys.is_empty());
    game.keys("Left Right Left Right").play_the_target();
    assert!(game.drill().remark.unwrap().text.starts_with("That took"));
    assert_eq!(game.target(), target);
    assert_eq!(Vec::from_iter(game.world.weaknesses().values()), [&2]);

    for hint in game.drill().keys {
        game.keys(match hint.label.as_str() {
            "Tap left" => "Left",
            "Tap right" => "Right",
            "Hold left" => "+Left 600 -Left",
            "Hold right" => "+Right 600 -Right",
            "Turn right" => "Up",
            "Turn left" => "KeyZ",
            "Half turn" => "KeyA",
            _ => "Space",
        });
    }
    assert_eq!(game.remark(), Some(Tone::Praise));
    assert_ne!(game.target(), target);
    // Copying the keys shows no skill, so the spot stays weak, now and in the next sitting.
    assert_eq!(game.click("Leave").click("Finesse").drill().hud.stats[0].value, "1");
}

#[test]
fn the_finesse_drill_works_under_every_rule_set() {
    for set in BuiltIn::ALL {
        let mut game = Driver::start(launch(&format!("game.rules = '{set}'")));
        game.click("Practice").click("Finesse");
        for _ in 0..60 {
            if game.remark().is_none() {
                game.keys("Space +Down 100");
            }
        }
        assert!(game.remark().is_some() && game.field().piece.is_some(), "{set}");
    }
}

#[test]
fn every_deal_is_cleared_by_following_its_solution() {
    for (entropy, more_pieces) in [(1, 0), (2, 1), (3, 3), (4, 6)] {
        let mut game = in_drill("Perfect clears", entropy);
        game.keys("Escape").go_to("Pieces").keys(&"Right ".repeat(more_pieces)).keys("Escape KeyH");
        while !game.drill().is_in_menu {
            game.play_the_target();
        }
        assert_eq!(game.drill().remark.unwrap().text, "Perfect clear!");
        assert!(game.field().board.unwrap().is_empty());
        assert_eq!(game.drill().hud.stats[0].value, "0 / 1");
        assert!(game.keys("Enter").field().marks.is_empty());
    }
}

#[test]
fn a_lost_perfect_clear_is_noted_at_once_and_can_be_taken_back() {
    let mut game = in_drill("Perfect clears", 5);
    let before = game.field().board.cloned();
    // Upright, any piece is too tall to lie on the stack within four rows for long.
    let mut pieces = 0;
    while game.remark().is_none() {
        pieces += game.keys("Up Space").drill().hud.stats.len();
    }
    assert_eq!(game.drill().remark.unwrap().text, "No perfect clear is possible any more.");
    assert!(pieces <= 2);
    for _ in 0..pieces {
        game.click("Take back");
    }
    assert_eq!((game.field().board.cloned(), game.remark()), (before, None));
}

#[test]
fn every_opener_on_offer_is_built_by_following_the_hints() {
    let mut game = in_drill("Openers", 3);
    let offers: usize = game.value("Opener").rsplit(' ').next().unwrap().parse().unwrap();
    assert!(offers > 1);
    for built in 1..=offers {
        while !game.drill().is_in_menu {
            game.keys("KeyH").play_the_target();
        }
        assert_eq!(game.drill().hud.stats[0].value, built.to_string(), "{}", game.screen());
        game.keys("600").go_to("Opener").keys("Right Escape");
    }
}

#[test]
fn a_piece_off_the_openers_outlines_is_given_back() {
    let mut game = Driver::start(launch(QUICK_DROP));
    let own = Opener::read("Corner", "OO........\nOO........").unwrap();
    game.click("Practice").reply(Reply::Openers(vec![own])).click("Openers");
    while game.screen() != "Corner" {
        game.click("New deal").keys("Escape").go_to("Opener");
        while !game.value("Opener").starts_with("1 of") {
            game.keys("Left");
        }
        game.keys("Escape");
    }
    assert_eq!(game.keys("Space").remark(), Some(Tone::Correction));
    assert!(game.keys("600").field().board.unwrap().is_empty());
    assert_eq!(game.keys("KeyH").play_the_target().remark(), Some(Tone::Praise));
    assert_eq!(game.click("Deal for this one").screen(), "Corner");
}

fn hinted(mode: Mode, queue: &str) -> Driver {
    let queue = read_queue(queue, &BuiltIn::Modern.rules()).unwrap();
    let practice = Practice { queue, ..Practice::default() };
    let mut game = Driver::start(Launch { practice, mode: Some(mode), ..launch(QUICK_DROP) });
    game.keys("KeyH");
    game
}

#[test]
fn a_hint_shows_a_perfect_clear_for_as_long_as_it_is_followed() {
    let mut game = hinted(Mode::Zen, "OLLOOT");
    assert!(game.field().advice.unwrap().starts_with("A perfect clear in five."));
    for left in (1..=5).rev() {
        assert_eq!(game.field().marks.len(), left);
        game.play_the_target();
    }
    assert!(game.field().board.unwrap().is_empty() && game.field().marks.is_empty());
}

#[test]
fn a_hint_is_one_move_and_there_is_none_in_a_ranked_game() {
    let mut game = hinted(Mode::Sandbox, "SZSZSZ");
    assert_eq!(game.field().marks.len(), 1);
    assert!(game.play_the_target().field().marks.is_empty());
    assert!(hinted(Mode::Sprint, "SZSZSZ").field().marks.is_empty());
}

#[test]
fn a_perfect_clear_shows_no_piece_beyond_its_deal() {
    // Four to place and one to spare, of which one is in play.
    let mut game = in_drill("Perfect clears", 5);
    assert_eq!(game.field().previews.len(), 4);
    assert_eq!(game.keys("KeyC").field().previews.len(), 3);
}
