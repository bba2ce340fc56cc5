//! What holds of every review, on seeded games with blunders in them. Each kind of sentence has a
//! drawn board in the app's tests, and `benches/advice` measures how good the advice is.

use minofall_coach::drill::Puzzle;
use minofall_coach::review::{Examiner, Grade, Placing, Placings, Review};
use minofall_coach::{Answer, Task};
use minofall_engine::rules::RuleFile;
use minofall_engine::{
    Action, BuiltIn, Event, Game, Input, KeyPlanner, Micros, Mode, Paths, Reach, Setup, Timed,
};
use minofall_formats::{Recording, Replay, read_board, read_queue};
use minofall_search::{Aim, Bot, Position};

/// The bot at a glance, but every sixth piece goes somewhere else.
fn sloppy_game(setup: Setup, mode: Mode, pieces: usize) -> Replay {
    let mut game = Game::new(setup.clone()).unwrap();
    let mut inputs = Vec::new();
    let mut bot = Bot::new(setup.rules.clone(), Aim::of(setup.goal));
    for piece in 0..pieces {
        while let (None, Some(due)) = (game.piece(), game.next_deadline()) {
            game.advance_to(due);
        }
        let Some(position) = Position::of(&game) else { break };
        bot.start(&position);
        let mut moves = bot.suggestions();
        let middle = moves.len() / 2;
        moves.rotate_left(if piece % 6 == 5 { middle } else { 0 });
        let planner = KeyPlanner { key_interval: Micros::from_millis(40) };
        let Some(key_plan) = moves.iter().find_map(|&it| planner.plan(&game, it)) else { break };
        let attack = Timed { at: key_plan.lock.at, what: Input::Attack(2) };
        for input in key_plan
            .inputs
            .into_iter()
            .chain((mode == Mode::Versus && piece % 7 == 0).then_some(attack))
        {
            game.apply(input.at, input.what);
            inputs.push(input);
        }
        game.advance_to(key_plan.lock.at);
    }
    Replay::new(mode, "test".to_owned(), setup, inputs, &game)
}

fn modern(mode: Mode, seed: u64) -> Setup {
    Setup { seed, ..Setup::new(BuiltIn::Modern.rules(), mode) }
}

#[test]
fn placings_are_the_locks_of_the_replay_under_every_rule_set_and_mode() {
    for (set, mode) in
        BuiltIn::ALL.into_iter().zip(Mode::ALL).chain(Mode::ALL.map(|it| (BuiltIn::Modern, it)))
    {
        let replay = sloppy_game(Setup::new(set.rules(), mode), mode, 12);
        let mut locks = Vec::new();
        replay
            .verify(|event| {
                if let Event::Locked(lock) = event.what {
                    locks.push(lock)
                }
            })
            .unwrap();
        let placings = Vec::from_iter(Placings::of(replay).unwrap());
        assert!(
            locks.len() > 5 && placings.iter().map(|it| it.played.lock).eq(locks),
            "{set} {mode}"
        );
        for (number, placing) in (1..).zip(&placings) {
            assert_eq!(placing.number(), number);
            assert!(placing.game.playfield().is_resting(placing.played.lock.piece), "{set} {mode}");
        }
    }
}

#[test]
fn the_better_move_can_be_made_and_is_no_mistake_itself() {
    for (seed, mode) in (0..).zip([Mode::Marathon, Mode::Sprint, Mode::Dig, Mode::Versus]) {
        let review = Review::of(sloppy_game(modern(mode, seed), mode, 30)).unwrap();
        assert!(review.mistakes().len() >= 2, "{mode}");
        for mistake in review.mistakes() {
            let (before, better) = (&mistake.placing.game, mistake.better.first().what);
            let mut game = before.clone();
            let key_plan = KeyPlanner::INSTANT.plan(before, better).unwrap();
            key_plan.inputs.iter().for_each(|input| drop(game.apply(input.at, input.what)));
            let placing = Placing::new(before.clone(), key_plan.lock.what, &game);
            let finding = Examiner::new(before.rules(), before.goal()).examine(&placing);
            assert!(finding.grade() >= Some(Grade::Good), "{mode} {finding:?}");
        }
    }
}

/// The first piece of `setup`, dropped where it appears.
fn dropped(setup: Setup) -> Placing {
    let mut game = Game::new(setup).unwrap();
    game.advance_to(Micros::ZERO);
    let before = game.clone();
    let mut events = game.apply(Micros::ZERO, Input::Press(Action::HardDrop)).into_iter();
    let lock =
        events.find_map(|it| if let Event::Locked(lock) = it.what { Some(lock) } else { None });
    Placing::new(before, lock.unwrap(), &game)
}

#[test]
fn advice_does_not_depend_on_pieces_that_could_not_be_seen() {
    let rules = BuiltIn::Modern.rules();
    let board = read_board("XXXX.XXXXX\nXXXX.XXXXX\nXXXX.XXXXX", &rules).unwrap();
    let advice = |queue, seed| {
        let queue = read_queue(queue, &rules).unwrap();
        let placing =
            dropped(Setup { board: board.clone(), queue, ..modern(Mode::Marathon, seed) });
        let finding = Examiner::new(&rules, placing.game.goal()).examine(&placing);
        let mistake = finding.advice.unwrap();
        (finding.standing, mistake.cost, mistake.reason, mistake.better)
    };
    // The same six are in view, and the same two are left to come, in another order.
    assert_eq!(advice("OOSZJLTI", 1), advice("OOSZJLIT", 2));
}

#[test]
fn a_move_that_gravity_rules_out_is_not_suggested() {
    // At the faster gravity a piece is on the floor at once, and cannot climb the wall to the well.
    let board_with_quad = |fall_us: u32| {
        let file = RuleFile::parse(&format!("based_on = 'modern'\ngravity.fall_us = [{fall_us}]"));
        let rules = file.unwrap().rules;
        let picture = "XXX....XX.\n".repeat(5) + &"XXXXXXXXX.\n".repeat(4);
        let board = read_board(&picture, &rules);
        let queue = read_queue("IOOOOO", &rules);
        let setup = Setup {
            board: board.unwrap(),
            queue: queue.unwrap(),
            ..Setup::new(rules, Mode::Marathon)
        };
        let mut game = Game::new(setup).unwrap();
        game.advance_to(Micros::ZERO);
        game
    };
    let hint = |game: &Game| match Task::Hint(game.clone()).run() {
        Answer::Line(Some(line)) => line,
        other => panic!("{other:?}"),
    };
    let (slow, fast) = (board_with_quad(1_000_000), board_with_quad(100));
    let pieces_before_the_quad = |game: &Game| {
        hint(game).plays().iter().position(|play| game.rules().shape(play.what.piece).left() == 9)
    };
    // It can slide there once four Os have filled the hollow.
    assert_eq!([&slow, &fast].map(pieces_before_the_quad), [Some(0), Some(4)]);
    let paths = Paths::explore(fast.playfield(), fast.piece().unwrap(), Reach::Tucks);
    assert!(
        paths.landings().any(|it| fast.rules().shape(it).left() == 9),
        "without gravity it can"
    );
}

#[test]
fn a_puzzle_is_the_very_position_of_the_mistake_even_after_saving() {
    let replay = sloppy_game(modern(Mode::Versus, 9), Mode::Versus, 40);
    let review = Review::of(replay.clone()).unwrap();
    let puzzles = Puzzle::from_review(replay, &review).unwrap();
    assert_eq!(puzzles.len(), 3);
    for Puzzle(cut) in puzzles {
        let saved = Recording::from_bytes(&Recording::from(cut).to_bytes().unwrap()).unwrap();
        saved.verify().unwrap();
        let placing = Puzzle(saved.into_solo().unwrap()).placing().unwrap();
        let is_it = |it: &Placing| (&it.game, it.played) == (&placing.game, placing.played);
        assert!(review.mistakes().iter().any(|it| it.slip.is_none() && is_it(&it.placing)));
    }
}

#[test]
fn blunders_are_found_under_every_rule_set() {
    for set in BuiltIn::ALL {
        let setup = Setup { seed: 3, ..Setup::new(set.rules(), Mode::Marathon) };
        let review = Review::of(sloppy_game(setup, Mode::Marathon, 24)).unwrap();
        let pieces = Vec::from_iter(review.mistakes().iter().map(|it| it.placing.number()));
        assert!(review.findings.iter().all(|it| it.cost.is_some()), "{set}");
        assert!(pieces.iter().filter(|&piece| piece % 6 == 0).count() >= 2, "{set}: {pieces:?}");
    }
}

#[test]
fn under_classic_the_coach_follows_the_players_own_tapping() {
    let gap_after_tapping_every = |frames: u64| {
        let setup = Setup::new(BuiltIn::Classic.rules(), Mode::Marathon);
        let (mut game, mut inputs) = (Game::new(setup.clone()).unwrap(), Vec::new());
        let keys = [[Action::Left; 3], [Action::Right; 3]].concat().repeat(3);
        for (tap, key) in (1..).zip(keys) {
            // The classic frame lasts 16.64 ms, and a key must be down when one comes.
            let at = Micros(tap * frames * 16_639);
            inputs.push(Timed { at, what: Input::Press(key) });
            inputs.push(Timed { at: at + Micros::from_millis(20), what: Input::Release(key) });
        }
        inputs.iter().for_each(|input| drop(game.apply(input.at, input.what)));
        game.advance_to(Micros::from_secs(30));
        let replay = Replay::new(Mode::Marathon, "test".to_owned(), setup, inputs, &game);
        Placings::of(replay).unwrap().next().unwrap().keys.key_interval.as_millis()
    };
    assert_eq!([4, 9].map(gap_after_tapping_every), [66, 149]);
}
