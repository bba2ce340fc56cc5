//! From moves to keys.

use minofall_engine::*;
use proptest::prelude::*;

use crate::bench::*;

const HUMAN: KeyPlanner = KeyPlanner { key_interval: Micros::from_millis(100) };

fn at(game: &Game, letter: char, facing: Facing, x: i32, y: i32) -> Move {
    let kind = game.rules().kind(letter).unwrap();
    Move { piece: game.rules().placement_at(kind, facing, Cell::new(x, y)), spin: Spin::None }
}

fn moves(game: &Game, reach: Reach) -> Vec<Move> {
    Paths::explore(game.playfield(), game.piece().unwrap(), reach).moves().collect()
}

/// Plays the planner's keys on the game itself, and checks that they do what was promised.
fn plan_and_play(planner: KeyPlanner, game: &mut Game, wanted: Move) -> Option<KeyPlan> {
    let key_plan = planner.plan(game, wanted)?;
    let mut events: Vec<_> =
        key_plan.inputs.iter().flat_map(|input| game.apply(input.at, input.what)).collect();
    events.extend(game.advance_to(key_plan.lock.at));
    events.retain(|event| matches!(event.what, Event::Locked(_)));
    assert_eq!(events, [Timed { at: key_plan.lock.at, what: Event::Locked(key_plan.lock.what) }]);
    assert_eq!(key_plan.lock.what.clear.spin, wanted.spin);
    assert!(game.outcome().is_some() || game.releases().is_empty());
    Some(key_plan)
}

/// Each key pressed, after the millisecond of its press.
fn presses(key_plan: &KeyPlan) -> String {
    let word = |input: &Timed<Input>| match input.what {
        Input::Press(key) => Some(format!("{} {key}", input.at.as_millis())),
        _ => None,
    };
    key_plan.inputs.iter().filter_map(word).collect::<Vec<_>>().join(", ")
}

#[test]
fn keys_come_at_the_stated_rate_and_another_kind_means_hold() {
    let mut game = modern().queue("TO").start().game;
    let wanted = at(&game, 'O', Facing::North, 2, 0);
    let key_plan = plan_and_play(HUMAN, &mut game, wanted).unwrap();
    assert_eq!(presses(&key_plan), "100 hold, 200 left, 300 left, 400 hard");
    assert_eq!(key_plan.presses(), 4);
}

#[test]
fn moves_that_the_rules_forbid_have_no_keys() {
    let game = modern().queue("OTI").board("XXXXXXXXX. ..XXXXXXX. ..XXXXXXX.").start().game;
    let on_top = at(&game, 'O', Facing::North, 4, 3);
    assert!(KeyPlanner::INSTANT.plan(&game, on_top).is_some());
    for (why, wanted) in [
        ("in mid-air", at(&game, 'O', Facing::North, 4, 9)),
        ("in the stack", at(&game, 'O', Facing::North, 4, 0)),
        ("off the board", at(&game, 'O', Facing::North, -500, 0)),
        ("walled in", at(&game, 'O', Facing::North, 0, 0)),
        ("not to hand", at(&game, 'I', Facing::North, 4, 3)),
        ("no spin", Move { spin: Spin::Full, ..on_top }),
    ] {
        assert_eq!(KeyPlanner::INSTANT.plan(&game, wanted), None, "{why}");
    }
}

#[test]
fn a_t_is_spun_into_its_slot() {
    let mut game = modern().queue("T").board("XXXX...... XXX...XXXX XXXX.XXXXX").start().game;
    let wanted = Move { spin: Spin::Full, ..at(&game, 'T', Facing::South, 4, 1) };
    assert_eq!(plan_and_play(HUMAN, &mut game, wanted).unwrap().lock.what.attack, 4);
}

#[test]
fn a_drop_stops_in_mid_air_to_enter_a_shelf() {
    let shelf = "XXXX...... .......... .......... XXXX...... XXXX...... XXXX......";
    for scene in [modern(), guideline(), classic(), arcade()] {
        let mut game = scene.queue("O").board(shelf).start().game;
        let wanted = at(&game, 'O', Facing::North, 0, 3);
        let key_plan = plan_and_play(HUMAN, &mut game, wanted).unwrap();
        assert_eq!(key_plan.lock.what.shape, game.rules().shape(wanted.piece));
    }
}

#[test]
fn a_tuck_works_even_where_soft_drop_locks() {
    for scene in [classic(), arcade()] {
        let mut game = scene.queue("O").board("XX........ .......... ..........").start().game;
        let wanted = at(&game, 'O', Facing::North, 0, 0);
        assert!(plan_and_play(HUMAN, &mut game, wanted).is_some());
    }
}

#[test]
fn slow_keys_cannot_beat_fast_gravity_over_a_wall() {
    // At level 15 a row takes 7 ms, so the piece is below the wall's top after 100 ms.
    let game = modern().level(15).queue("O").tower("..X.......", 12).start().game;
    let beyond = at(&game, 'O', Facing::North, 0, 0);
    assert_eq!(HUMAN.plan(&game, beyond), None);
    assert!(KeyPlanner { key_interval: ms(5.0) }.plan(&game, beyond).is_some());
}

#[test]
fn every_rule_set_is_played_through_its_delays() {
    for scene in [modern(), guideline(), jumbo(), classic(), arcade()] {
        let mut play = scene.start();
        play.keys("+left");
        for _ in 0..8 {
            // The move is chosen by looking ahead, and planned from before its piece appears.
            let mut ahead = Play { game: play.game.clone(), events: Vec::new() };
            let moves = moves(&ahead.keys("-left next").game, Reach::OpenAir);
            let height = |wanted: &&Move| play.game.rules().shape(wanted.piece).top();
            let lowest = *moves.iter().min_by_key(height).unwrap();
            let key_plan = plan_and_play(HUMAN, &mut play.game, lowest).unwrap();
            assert_eq!(key_plan.lock.what.shape, play.game.rules().shape(lowest.piece));
        }
    }
}

#[test]
fn a_rising_row_lifts_the_move() {
    let mut game = modern().queue("O").with(|setup| setup.goal = Goal::Survive).start().game;
    let wanted = at(&game, 'O', Facing::North, 0, 0);
    let key_plan =
        plan_and_play(KeyPlanner { key_interval: ms(300.0) }, &mut game, wanted).unwrap();
    assert_eq!((key_plan.lock.at, key_plan.lock.what.shape.bottom()), (ms(1500.0), 1));
}

#[test]
fn rows_that_rise_at_the_lock_come_too_late_to_lift_the_move() {
    let mut play = modern().with(|setup| setup.goal = Goal::Versus).queue("O").start();
    let mut game = play.input(Input::Attack(2)).keys("1000").game.clone();
    let wanted = at(&game, 'O', Facing::North, 0, 0);
    assert_eq!(plan_and_play(HUMAN, &mut game, wanted).unwrap().lock.what.shape.bottom(), 0);
    assert_eq!(game.board().stack_height(), 4);
}

#[test]
fn a_guarded_hard_drop_is_pressed_again() {
    let mut play = modern().queue("O").piece('O', Facing::North, 0, 0).start();
    let wanted = at(&play.keys("500").game, 'O', Facing::North, 4, 0);
    let key_plan = plan_and_play(KeyPlanner::INSTANT, &mut play.game, wanted).unwrap();
    assert_eq!(presses(&key_plan), "500 hard, 616 hard");
}

#[test]
fn a_key_plan_is_played_as_far_as_the_next_piece() {
    let mut game = guideline().queue("OT").start().game;
    let wanted = at(&game, 'O', Facing::North, 3, 0);
    HUMAN.plan(&game, wanted).unwrap().play(&mut game);
    // Two keys, and then the wait between pieces.
    assert_eq!((game.board().row(0), game.now()), (0b11000, ms(100.0 + 100.0 + 200.0)));
}

#[test]
fn a_tuck_comes_down_by_soft_drop_rather_than_by_waiting() {
    for scene in [modern(), arcade()] {
        let mut game = scene.queue("O").board("XX........ .......... ..........").start().game;
        let wanted = at(&game, 'O', Facing::North, 0, 0);
        assert!(plan_and_play(HUMAN, &mut game, wanted).unwrap().lock.at < ms(3000.0));
    }
}

#[test]
fn the_planner_brings_its_own_handling_and_sets_it_once() {
    let sets_handling =
        |key_plan: KeyPlan| key_plan.inputs.iter().any(|it| matches!(it.what, Input::Handling(_)));
    let mut game = modern().queue("OO").handling("das_ms = 5, sdf = 1").start().game;
    for (x, is_first) in [(0, true), (2, false)] {
        let wanted = at(&game, 'O', Facing::North, x, 0);
        assert_eq!(sets_handling(plan_and_play(HUMAN, &mut game, wanted).unwrap()), is_first);
    }
    let handling = game.handling();
    assert_eq!((handling.soft_drop, handling.hard_drop_guard), (SoftDrop::times(20), false));
}

#[test]
fn a_move_made_at_once_takes_no_time_and_leaves_the_players_handling() {
    let at_once = |game: &Game, wanted: Move| {
        let paths = Paths::explore(game.playfield(), game.piece().unwrap(), Reach::Tucks);
        paths.play_at_once(game, game.rules().shape(wanted.piece))
    };
    let roofed = |scene: Scene| scene.queue("OT").board("XX........ .......... ..........");
    let mut play = roofed(modern()).handling("das_ms = 0, arr_ms = 0, irs = 'tap'").start();
    let handling = play.game.handling();
    let tuck = at(&play.game, 'O', Facing::North, 1, 0);
    for input in at_once(&play.game, tuck).unwrap() {
        play.input(input);
    }
    assert_eq!(play.rows(), ["XX........", ".XX.......", ".XX......."]);
    assert_eq!((play.game.now(), play.game.handling()), (Micros::ZERO, handling));

    let game = roofed(classic()).start().game;
    assert_eq!(at_once(&game, at(&game, 'O', Facing::North, 4, 0)), None, "keys wait for frames");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn with_no_gravity_every_move_can_be_made(
        scene in prop::sample::select(vec![BuiltIn::Modern, BuiltIn::Guideline2009]),
        seed in any::<u64>(),
        rows in prop::collection::vec(any::<[u16; 2]>(), 0..19),
    ) {
        let scene = Scene::of(scene.rules()).with(|setup| {
setup.goal = Goal::Sandbox;
setup.seed = seed;
            for (y, [a, b]) in (0..).zip(rows) {
                for x in (0..10).filter(|x| (a & b) >> x & 1 == 1) {
                    setup.board.fill(Cell::new(x, y), Block::Garbage);
                }
            }
        });
        let game = scene.start().game;
        for wanted in moves(&game, Reach::Anywhere) {
            let key_plan = plan_and_play(KeyPlanner::INSTANT, &mut game.clone(), wanted);
            let cells = key_plan.map(|key_plan| key_plan.lock.what.shape);
            prop_assert_eq!(cells, Some(game.rules().shape(wanted.piece)));
        }
    }
}
