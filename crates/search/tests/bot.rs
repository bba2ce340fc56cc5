//! The bot: what it finds in set positions, and whole games played through the engine.

use std::sync::Arc;

use futures_lite::future::block_on;
use minofall_engine::*;
use minofall_formats::{read_board, read_queue};
use minofall_search::{Aim, Bot, Evaluation, Position, SearchStatus, Skill, Style, Vectors};

const NODES: u64 = 20_000;

fn game(rules: Arc<Ruleset>, goal: Goal, board: &str, queue: &str) -> Game {
    let board = read_board(&board.replace('/', "\n"), &rules).unwrap();
    let queue = read_queue(queue, &rules).unwrap();
    let setup = Setup { goal, board, queue, seed: 7, ..Setup::new(rules, Mode::Marathon) };
    let mut game = Game::new(setup).unwrap();
    game.advance_to(Micros::ZERO);
    game
}

fn modern(board: &str, queue: &str) -> Game {
    game(BuiltIn::Modern.rules(), Goal::Lines(1_000), board, queue)
}

fn suggestions(bot: &mut Bot, position: &Position) -> Vec<Move> {
    bot.start(position);
    bot.think(NODES);
    bot.suggestions()
}

/// Presses the keys for the bot's first choice, which must be playable.
fn play(game: &mut Game, aim: Aim, pieces: usize) -> Vec<Lock> {
    let mut bot = Bot::new(game.rules().clone(), aim);
    let mut locks = Vec::new();
    while locks.len() < pieces && game.outcome().is_none() {
        let Some(position) = Position::of(game) else {
            game.advance_to(game.next_deadline().unwrap());
            continue;
        };
        let key_plan = KeyPlanner::INSTANT.plan(game, suggestions(&mut bot, &position)[0]).unwrap();
        for input in key_plan.inputs {
            game.apply(input.at, input.what);
        }
        game.advance_to(key_plan.lock.at);
        locks.push(key_plan.lock.what);
    }
    locks
}

#[test]
fn it_spins_a_t_into_a_slot() {
    let mut game = modern("XXX......./XX...XXXXX/XXX.XXXXXX", "TOSZLJ");
    let is_double = |lock: &Lock| (lock.clear.spin, lock.clear.lines) == (Spin::Full, 2);
    assert!(play(&mut game, Aim::Attack, 3).iter().any(is_double));
}

#[test]
fn it_sees_a_perfect_clear_through_hold() {
    let mut game = modern("XXXXXX..../XXXXXX....", "OSOZZS");
    assert!(play(&mut game, Aim::Attack, 2)[1].clear.perfect);
}

#[test]
fn it_thinks_alike_with_every_width_of_vector() {
    for (aim, board) in [
        (Aim::Attack, ""),
        (Aim::Sprint, ""),
        (Aim::Dig, "XXXX.XXXXX/X.XXXXXXXX/XXXXXXX.XX/XXX.XXXXXX"),
        (Aim::Attack, "XXX......./XXX......./XXX......./XX...XXXXX/XXX.XXXXXX"),
    ] {
        let mut game = modern(board, "");
        for _ in 0..25 {
            let position = Position::of(&game).unwrap();
            let [best, baseline] = [Vectors::Best, Vectors::Baseline].map(|vectors| {
                let mut bot = Bot::new(game.rules().clone(), aim).with_vectors(vectors).unwrap();
                let moves = suggestions(&mut bot, &position);
                let nodes = bot.nodes();
                let outlook = block_on(bot.outlook(&position, &moves[..1], 64));
                (moves, nodes, outlook)
            });
            assert_eq!(best, baseline);
            play(&mut game, aim, 1);
        }
    }
}

#[test]
fn it_cancels_garbage_that_would_bury_it() {
    let mut game = modern(&"XXXXXXXXX./".repeat(16), "OISZLJ");
    game.apply(Micros::ZERO, Input::Garbage(Garbage { rows: 7, gap: 0 }));
    assert_eq!(play(&mut game, Aim::Attack, 1)[0].clear.lines, 4);
}

#[test]
fn it_attacks_with_spins_back_to_back_and_combos() {
    let locks = play(&mut modern("", ""), Aim::Attack, 200);
    // Back-to-back quads alone would send a row for every two pieces.
    assert!(locks.iter().map(|lock| lock.attack).sum::<u32>() > 160);
    let count = |is_it: fn(Clear) -> bool| locks.iter().filter(|lock| is_it(lock.clear)).count();
    assert!(count(|clear| clear.spin == Spin::Full) > 5);
    assert!(count(|clear| clear.back_to_back) > 2);
    assert!(count(|clear| clear.combo == 2) > 2);
}

#[test]
fn it_scores_more_than_quads_alone_would() {
    let locks = play(&mut modern("", ""), Aim::Score, 100);
    assert!(locks.iter().map(|lock| lock.points).sum::<u64>() > 10 * 1_200);
}

#[test]
fn it_sprints_with_few_pieces_and_no_tucks() {
    let mut game = game(BuiltIn::Modern.rules(), Goal::Lines(40), "", "");
    let locks = play(&mut game, Aim::Sprint, 104);
    assert_eq!(game.outcome(), Some(Outcome::Finished));
    assert!(locks.iter().filter(|lock| !lock.open_to_sky).count() <= 2);
}

#[test]
fn it_digs_with_under_three_pieces_a_row() {
    let mut game = game(BuiltIn::Modern.rules(), Goal::Dig(40), "", "");
    play(&mut game, Aim::Dig, 120);
    assert_eq!(game.outcome(), Some(Outcome::Finished));
}

#[test]
fn it_stays_alive_under_rules_beyond_the_generator() {
    for rules in [BuiltIn::Jumbo, BuiltIn::Arcade] {
        let mut game = game(rules.rules(), Goal::Lines(1_000), "", "");
        assert_eq!(play(&mut game, Aim::Score, 80).len(), 80, "{rules}");
        assert!(game.progress().lines > 0, "{rules}");
    }
}

#[test]
fn how_thought_is_sliced_changes_nothing() {
    let position = Position::of(&modern("XX.XXXXXXX/XXXXXX.XXX", "")).unwrap();
    let think = |slice: u64| {
        let mut bot = Bot::new(BuiltIn::Modern.rules(), Aim::Attack);
        bot.start(&position);
        while bot.nodes() < 200_000 {
            assert_eq!(bot.think(slice.min(200_000 - bot.nodes())), SearchStatus::Unfinished);
        }
        (bot.nodes(), bot.suggestions())
    };
    assert_eq!(think(1), think(u64::MAX));
}

#[test]
fn it_offers_only_pieces_that_can_be_played() {
    let game = modern("", "SZOI");
    let rules = game.rules();
    let mut bot = Bot::new(rules.clone(), Aim::Attack);
    let mut offered = |previews: usize, held: Option<char>, can_hold| {
        let mut position = Position::of(&game).unwrap();
        position.queue.truncate(previews + 1);
        position.held = held.map(|it| rules.kind(it).unwrap());
        position.can_hold = can_hold;
        let moves = suggestions(&mut bot, &position);
        let is_offered =
            |&letter: &char| moves.iter().any(|offer| Ok(offer.piece.kind) == rules.kind(letter));
        "SZOIT".chars().filter(is_offered).collect::<String>()
    };
    assert_eq!(offered(3, None, true), "SZ");
    assert_eq!(offered(3, Some('T'), true), "ST");
    assert_eq!(offered(3, Some('T'), false), "S");
    assert_eq!(offered(3, None, false), "S");
    assert_eq!(offered(0, None, true), "S");
    assert_eq!(offered(0, Some('T'), true), "ST");
}

#[test]
fn a_tower_beside_the_well_does_not_stop_it() {
    let mut game = modern(&"X........./".repeat(35), "");
    assert_eq!(play(&mut game, Aim::Attack, 20).len(), 20);
}

#[test]
fn weights_survive_being_written_and_read() {
    for set in BuiltIn::ALL {
        for aim in Aim::ALL {
            let Evaluation { weights, general, .. } = Evaluation::best(aim, &set.rules());
            assert_eq!(weights.to_string().parse(), Ok(weights));
            assert_eq!(general.to_string().parse(), Ok(general));
        }
    }
}

#[test]
fn under_league_rules_it_spins_other_pieces_and_keeps_long_chains() {
    let mut game = game(BuiltIn::League.rules(), Goal::Versus, "", "");
    let t = game.rules().kind('T').unwrap();
    let locks = play(&mut game, Aim::Attack, 200);
    let is_other_spin = |lock: &&Lock| lock.piece.kind != t && lock.clear.spin == Spin::Mini;
    assert!(locks.iter().filter(is_other_spin).any(|lock| lock.clear.lines > 0));
    let surges = locks.iter().filter(|lock| lock.clear.broken_chain >= 4).count();
    assert!(surges > 0 || game.streak().difficult > 4);
}

#[test]
fn only_the_lower_levels_slip() {
    let game = modern("", "");
    let first_choices = |level| {
        let choice = |luck| Skill::new(level).choose(&game, None, luck)[0];
        let usual = choice(0);
        (1..100).filter(|&luck| choice(luck) != usual).count()
    };
    assert!(first_choices(1) > 10);
    assert_eq!(first_choices(10), 0);
}

#[test]
fn a_skill_is_written_as_its_level_and_perhaps_its_style() {
    for (text, skill) in [("5", Skill::new(5)), ("7:spins", Skill::new(7).with_style(Style::Spins))]
    {
        assert_eq!((text.parse(), skill.to_string().as_str()), (Ok(skill), text));
    }
    assert!("5:tidy".parse::<Skill>().unwrap_err().to_string().contains("perfect-clears"));
}

#[test]
fn a_level_keeps_its_pace_however_its_times_are_spread() {
    let times = Vec::from_iter((0..100).map(|luck| Skill::new(4).piece_time(luck).0));
    assert_eq!(times.iter().sum::<u64>(), 100_000_000);
    assert!(*times.iter().max().unwrap() > 5 * times.iter().min().unwrap());
}

/// Every move that the bot lists, on the boards of a game at each speed, is tried on the engine.
#[test]
fn under_fast_gravity_it_lists_only_moves_that_its_keys_can_make() {
    let (rules, mut left_out) = (BuiltIn::Modern.rules(), 0);
    let mut bot = Bot::new(rules.clone(), Aim::Score);
    for level in ["10", "13", "16", "20"] {
        let setup = Setup { goal: Goal::Lines(1_000), ..Setup::new(rules.clone(), Mode::Marathon) };
        let mut game = Game::new(Setup { level: level.parse().unwrap(), ..setup }).unwrap();
        for _ in 0..20 {
            game.advance_to_next_piece();
            let position = Position::of(&game).unwrap();
            let weightless = Position { row_time: Micros::from_millis(1_000), ..position.clone() };
            let moves = suggestions(&mut bot, &position);
            left_out += suggestions(&mut bot, &weightless).len().saturating_sub(moves.len());
            let plan = |&it: &Move| {
                KeyPlanner::HUMAN.plan(&game, it).unwrap_or_else(|| panic!("{it:?} at {level}"))
            };
            Vec::from_iter(moves.iter().map(plan))[0].play(&mut game);
        }
    }
    assert!(left_out > 0);
}

/// Whether the bot takes at once the quad that it has, under League's rules.
fn takes_its_quad(rows: usize, change: impl FnOnce(&mut Position)) -> bool {
    let game = game(BuiltIn::League.rules(), Goal::Versus, &"XXXXXXXXX./".repeat(rows), "IOJLOJ");
    let mut position = Position::of(&game).unwrap();
    change(&mut position);
    let best = suggestions(&mut Bot::new(game.rules().clone(), Aim::Attack), &position)[0];
    KeyPlanner::INSTANT.plan(&game, best).unwrap().lock.what.clear.lines == 4
}

#[test]
fn it_blocks_garbage_that_is_due() {
    assert!(takes_its_quad(15, |it| it.incoming = vec![Incoming { rows: 8, delay: Micros::ZERO }]));
}

#[test]
fn rows_that_were_painted_full_may_clear_more_than_four_at_once() {
    let mut position = Position::of(&modern("", "T")).unwrap();
    position.board = read_board(&"XXXXXXXXXX\n".repeat(5), &BuiltIn::Modern.rules()).unwrap();
    let mut bot = Bot::new(BuiltIn::Modern.rules(), Aim::Attack);
    assert_eq!(
        BuiltIn::Modern.rules().shape(suggestions(&mut bot, &position)[0].piece).bottom(),
        5
    );
}

#[test]
fn the_bot_plays_on_after_a_clutch() {
    let rules = BuiltIn::League.rules();
    let board = read_board(&("....X.....\n".repeat(24) + "XXXXXXXXX."), &rules).unwrap();
    let upright = rules.placement_at(rules.kind('I').unwrap(), Facing::East, Cell::new(9, 2));
    let setup = Setup { board, first_piece: Some(upright), ..Setup::new(rules, Mode::Marathon) };
    let mut game = Game::new(setup).unwrap();
    game.apply(Micros::ZERO, Input::Press(Action::HardDrop));
    game.advance_to_next_piece();
    assert_eq!(play(&mut game, Aim::Attack, 1).len(), 1);
}
