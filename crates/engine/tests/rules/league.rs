//! The league's attacks and gravity, against the tables that its players publish.

use minofall_engine::*;

use crate::bench::{Play, Scene, ms, variant};

fn attack(clear: Clear) -> u32 {
    BuiltIn::League.rules().sheet().attack.rows(clear)
}

#[test]
fn combos_multiply() {
    let quad = Clear { lines: 4, ..Clear::default() };
    for (clear, expected) in [
        (Clear { lines: 1, ..quad }, [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2]),
        (Clear { lines: 2, ..quad }, [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3]),
        (Clear { lines: 3, ..quad }, [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]),
        (quad, [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]),
        (Clear { back_to_back: true, ..quad }, [5, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17]),
    ] {
        assert_eq!(std::array::from_fn(|n| attack(Clear { combo: n as u32, ..clear })), expected);
    }
    for combo in 2..200 {
        let expected = (1.0 + 1.25 * f64::from(combo)).ln() as u32;
        assert_eq!(attack(Clear { lines: 1, combo, ..quad }), expected, "{combo}");
    }
}

#[test]
fn chaining_raises_the_bonus_by_the_first_seasons_formula() {
    let rules = BuiltIn::League.rules().edited(|sheet| sheet.attack.back_to_back_chaining = true);
    let rules = rules.unwrap();
    for (chain, combo) in (1..300).flat_map(|chain| (0..12).map(move |combo| (chain, combo))) {
        let log = (1.0 + 0.8 * f64::from(chain)).ln();
        let bonus = (1.0 + log).floor() + if chain > 1 { (1.0 + log.fract()) / 3.0 } else { 0.0 };
        let expected = (4.0 + bonus) * (1.0 + f64::from(combo) / 4.0);
        let clear = Clear { lines: 4, back_to_back: true, chain, combo, ..Clear::default() };
        assert_eq!(rules.sheet().attack.rows(clear), expected as u32, "{chain}, {combo}");
    }
}

#[test]
fn the_bonus_may_pass_over_a_mini_and_a_perfect_clear_may_keep_its_combo() {
    let rules = BuiltIn::Modern.rules().edited(|sheet| {
        sheet.attack.back_to_back_needs_attack = true;
        sheet.attack.perfect_clear_keeps_combo = true;
    });
    let rows = |clear| rules.as_ref().unwrap().sheet().attack.rows(clear);
    let mini = Clear { lines: 1, spin: Spin::Mini, back_to_back: true, ..Clear::default() };
    assert_eq!([mini, Clear { spin: Spin::Full, ..mini }].map(rows), [0, 3]);
    assert_eq!(rows(Clear { lines: 2, combo: 2, perfect: true, ..Clear::default() }), 11);
}

#[test]
fn levels_may_rise_in_any_mode_by_a_list_of_lines() {
    let scene = variant("modern", "[levels]\nin_every_mode = true\nlisted_lines = [1, 2, 5]");
    let scene = scene.with(|setup| setup.goal = Goal::Time(120)).tower("XXXXXXXXX.", 4);
    let mut play = scene.piece('I', Facing::East, 9, 2).start();
    let progress = play.keys("hard").game.progress();
    assert_eq!((progress.level, progress.level_lines, progress.level_goal), (3, 1, 5));
}

#[test]
fn a_perfect_clear_adds_five_and_keeps_the_chain() {
    let rules = BuiltIn::League.rules();
    let mut streak = Streak { clears: 0, difficult: 1 };
    let clear = streak.record(&rules.sheet().attack, 2, Spin::None, true);
    assert_eq!((attack(clear), streak.difficult), (1 + 1 + 5, 2));
}

/// A well of pieces' blocks, or of garbage, with only I pieces to come and no hurry.
fn well(rows: i32, block: Option<Block>) -> Game {
    let slow = |sheet: &mut rules::RuleSheet| {
        sheet.board.height = Height::clamped(60);
        sheet.gravity.growth = None;
        sheet.gravity.fall_us = vec![text::Bounded::clamped(u32::MAX)].try_into().ok();
    };
    let rules = std::sync::Arc::new(BuiltIn::League.rules().edited(slow).unwrap());
    let i = rules.kind('I').unwrap();
    let mut board = Board::new(rules.size());
    for (x, y) in (0..10).filter(|&x| x != 4).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        board.fill(Cell::new(x, y), block.unwrap_or(Block::Piece(i)));
    }
    Game::new(Setup { board, queue: vec![i; 20], ..Setup::new(rules, Mode::Versus) }).unwrap()
}

/// Drops an I down the well, and tells the attacks that it sends.
fn drop_i(game: &mut Game, seconds: f64) -> Vec<u32> {
    let keys = [Action::CounterClockwise, Action::HardDrop].into_iter();
    let inputs = keys.flat_map(|key| [Input::Press(key), Input::Release(key)]);
    let events = inputs.flat_map(|input| game.apply(ms(seconds * 1e3), input));
    let sent = events.filter_map(|event| match event.what {
        Event::Sent { rows } => Some(rows),
        _ => None,
    });
    sent.collect()
}

#[test]
fn breaking_a_chain_of_four_or_more_surges_in_three_parts() {
    // The single that follows so many quads also ends a combo, which is worth a row or two.
    for (quads, expected) in
        [(4, vec![1]), (5, vec![1, 1, 2, 1]), (6, vec![2, 2, 1, 2]), (9, vec![3, 3, 2, 2])]
    {
        let mut game = well(4 * quads + 1, None);
        (0..quads).for_each(|_| drop(drop_i(&mut game, 1.0)));
        assert_eq!(drop_i(&mut game, 1.0), expected, "{quads}");
    }
}

#[test]
fn a_chain_holds_a_row_of_surge_for_each_back_to_back_from_the_fourth() {
    let mut game = well(29, None);
    let held = [(); 7].map(|()| {
        drop_i(&mut game, 1.0);
        game.surge_rows()
    });
    assert_eq!(held, [0, 0, 0, 0, 4, 5, 6]);
    // Attacks have grown by half 62.5 seconds after the third minute.
    game.advance_to(ms(242_500.0));
    assert_eq!(game.surge_rows(), 9);
    assert_eq!(drop_i(&mut game, 242.5)[..3], [3, 3, 3]);
    assert_eq!(game.surge_rows(), 0);
}

#[test]
fn a_quad_of_garbage_sends_one_more_and_late_attacks_grow() {
    assert_eq!(drop_i(&mut well(5, Some(Block::Garbage)), 1.0), [5]);
    assert_eq!(drop_i(&mut well(2, Some(Block::Garbage)), 1.0), [1]);
    // A quarter more takes 31.25 seconds.
    for (seconds, rows) in [(180.0, 4), (211.2, 4), (211.25, 5), (305.0, 8)] {
        assert_eq!(drop_i(&mut well(5, None), seconds), [rows], "{seconds}");
    }
}

#[test]
fn a_second_single_in_a_row_sends_nothing_however_late() {
    let still = "gravity.growth = { after_seconds = 3600, thousandths_a_second = 1 }
                 gravity.fall_us = [3_600_000_000]";
    // Each row lacks just the four columns that a flat I falls into.
    let scene = variant("league", still);
    let scene = scene.with(|setup| setup.goal = Goal::Versus).tower("XXX....XXX", 4);
    let mut play = scene.queue("IIII").start();
    let has_sent = |play: &Play| play.events.iter().any(|it| matches!(it.what, Event::Sent { .. }));
    // By now attacks are doubled.
    assert!(!has_sent(play.keys("305000 hard next hard next")));
    // Twice ln(1 + 1.25 × 2) is 2.5.
    assert!(play.keys("hard").saw(Event::Sent { rows: 2 }));
}

#[test]
fn gravity_grows_after_two_minutes_of_versus_only() {
    let row_time = |mode, seconds: u64| {
        // Infinite resets keep the first piece in play until a hold brings a fresh one.
        let patient = |sheet: &mut rules::RuleSheet| sheet.lock.down = rules::LockDown::Infinite;
        let rules = BuiltIn::League.rules().edited(patient).unwrap();
        let mut game = Game::new(Setup::new(rules.into(), mode)).unwrap();
        for (step, key) in (0..seconds * 4).zip([Action::Left, Action::Right].iter().cycle()) {
            game.apply(Micros::from_millis(step * 250), Input::Press(*key));
            game.apply(Micros::from_millis(step * 250), Input::Release(*key));
        }
        game.apply(Micros::from_secs(seconds), Input::Press(Action::Hold));
        (game.next_deadline().unwrap() - game.now()).as_secs_f64()
    };
    let rows_a_frame = |mode, seconds| 1.0 / row_time(mode, seconds) / 60.0;
    assert!((rows_a_frame(Mode::Versus, 120) - 0.02).abs() < 1e-5);
    assert!((rows_a_frame(Mode::Versus, 220) - (0.02 + 0.35)).abs() < 1e-4);
    assert!((rows_a_frame(Mode::Sprint, 220) - 0.02).abs() < 1e-5);
}

#[test]
fn a_piece_appears_with_its_lowest_blocks_in_row_21() {
    let start =
        |height| Scene::of(BuiltIn::League.rules()).tower("....X.....", height).queue("T").start();
    assert_eq!((start(21).game.outcome(), start(21).bottom()), (None, 21));
    assert_eq!(start(22).game.outcome(), Some(Outcome::BlockOut));
}

#[test]
fn a_blocked_piece_is_lifted_only_just_after_a_clear() {
    let after_dropping_an_i = |scene: Scene, floor: &str| {
        let rows = "....X..... ".repeat(24) + floor;
        let mut play = scene.board(&rows).piece('I', Facing::East, 9, 2).queue("TO").start();
        play.keys("hard next");
        play
    };
    let league = || Scene::of(BuiltIn::League.rules());
    let mut saved = after_dropping_an_i(league(), "XXXXXXXXX.");
    assert_eq!((saved.game.outcome(), saved.bottom()), (None, 24));
    assert_eq!(saved.keys("hold").bottom(), 24, "the piece that hold brings is lifted too");
    assert_eq!(saved.keys("hard next").game.outcome(), Some(Outcome::BlockOut));

    let no_clear = after_dropping_an_i(league(), ".XXXXXXXX.");
    assert_eq!(no_clear.game.outcome(), Some(Outcome::BlockOut));
    let no_clutch = after_dropping_an_i(variant("league", "spawn.clutch = false"), "XXXXXXXXX.");
    assert_eq!(no_clutch.game.outcome(), Some(Outcome::BlockOut));
}
