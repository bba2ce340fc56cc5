//! The game loop and its sums, with players that need no process.

use minofall_arena::*;
use minofall_engine::{BuiltIn, Cell, Game, Goal, KeyPlanner, Move, Seat, Spin};
use minofall_search::{Aim, Bot, Skill, Style};

fn builtin(nodes: u64) -> Builtin {
    Builtin::new(Bot::new(rules(), Aim::Attack), Budget::Nodes(nodes))
}

/// A player made from a function of the game.
struct Scripted<F>(F);

impl<F: FnMut(&Game) -> Result<Vec<Move>, Forfeit>> Player for Scripted<F> {
    fn suggest(&mut self, game: &Game, _: Option<Move>) -> Result<Vec<Move>, Forfeit> {
        self.0(game)
    }

    fn finish(&mut self, _: bool) -> Effort {
        Effort::default()
    }
}

fn straight_down(game: &Game) -> Move {
    Move { piece: game.landing().unwrap(), spin: Spin::None }
}

fn alone(player: &mut dyn Player) -> Side {
    play_alone(player, &Terms::usual(100), Goal::LastLevel, 1).unwrap()
}

fn stacker() -> impl Player {
    Scripted(|game: &Game| Ok(vec![straight_down(game)]))
}

#[test]
fn swapping_the_seats_swaps_the_result_and_garbage_reaches_either() {
    let play = |seat: usize| {
        let mut most_waiting = 0;
        let mut bot = builtin(0);
        // It passes over the best move now and then, so that the two attack at different times.
        let mut sloppy = Scripted(|game: &Game| {
            most_waiting = most_waiting.max(game.incoming_rows());
            let moves = bot.suggest(game, None)?;
            Ok(moves[usize::from(game.progress().pieces % 10 == 3)..].to_vec())
        });
        let mut players: [&mut dyn Player; 2] = [&mut sloppy, &mut builtin(0)];
        players.swap(0, seat);
        let mut sides = play_game(players, &Terms::usual(80), 3).unwrap().sides;
        sides.swap(0, seat);
        assert!(most_waiting > 0);
        let result = |side: Side| (side.stats.pieces, side.stats.attack, side.exit);
        sides.into_iter().map(result).collect::<Vec<_>>()
    };
    assert_eq!(play(0), play(1));
}

#[test]
fn topping_out_loses_and_doing_so_together_is_a_draw() {
    let game = play_game([&mut stacker(), &mut builtin(0)], &Terms::usual(100), 1).unwrap();
    assert_eq!((game.winner, &game.sides[0].exit), (Some(Seat(1)), &Some(Exit::ToppedOut)));
    assert_eq!(game.sides[0].stats.pieces, game.sides[1].stats.pieces);

    let game = play_game([&mut stacker(), &mut stacker()], &Terms::usual(100), 1).unwrap();
    assert_eq!(game.winner, None);
    assert!(game.sides.iter().all(|side| side.exit == Some(Exit::ToppedOut)));
}

#[test]
fn the_first_legal_placement_is_played_whatever_its_label() {
    let mut boaster = Scripted(|game: &Game| {
        let piece = game.landing().unwrap();
        let floating = Move { piece: piece.moved(Cell::new(0, 1)), spin: Spin::None };
        Ok(vec![floating, Move { piece, spin: Spin::Full }])
    });
    assert_eq!(alone(&mut boaster), alone(&mut stacker()));
}

#[test]
fn having_no_move_is_a_forfeit_except_near_the_top() {
    let exit_at = |height| {
        let mut quitter = Scripted(|game: &Game| {
            Ok(Vec::from_iter((game.board().stack_height() < height).then(|| straight_down(game))))
        });
        alone(&mut quitter).exit
    };
    assert_eq!(exit_at(5), Some(Exit::Forfeited(Forfeit::NoMove)));
    assert_eq!(exit_at(16), Some(Exit::ToppedOut));
}

#[test]
fn a_forfeit_loses_even_to_a_move_that_tops_out() {
    let last = alone(&mut stacker()).stats.pieces - 1;
    let mut crasher = Scripted(|game: &Game| match u64::from(game.progress().pieces) {
        pieces if pieces == last => Err(Forfeit::OutOfTurn),
        _ => Ok(vec![straight_down(game)]),
    });
    assert_eq!(
        play_game([&mut crasher, &mut stacker()], &Terms::usual(100), 1).unwrap().winner,
        Some(Seat(1))
    );
}

#[test]
fn a_draw_is_half_a_win() {
    let mut score = Score::default();
    for winner in [Some(Seat(0)), Some(Seat(0)), Some(Seat(1)), None] {
        score.add(&GameReport { seed: 0, winner, sides: vec![Side::default(); 2] });
    }
    assert_eq!((score.draws(), score.win_rate()), (1, 0.625));
}

#[test]
fn wilson_intervals_match_the_worked_examples() {
    for (wins, games, low, high) in [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0.0, 0.1611),
        (0, 0, 0.0, 1.0),
    ] {
        let interval = wilson_interval(wins.into(), games);
        assert!((interval.start() - low).abs() < 1e-4 && (interval.end() - high).abs() < 1e-4);
    }
}

fn levelled(levels: [u32; 2]) -> [Levelled; 2] {
    [0, 1].map(|seat| Levelled::new(Skill::new(levels[seat]), Seat(seat)))
}

#[test]
fn two_bots_of_one_level_make_different_mistakes() {
    let [mut first, mut second] = levelled([1, 1]);
    assert!(play_game([&mut first, &mut second], &Terms::usual(500), 1).unwrap().winner.is_some());
}

#[test]
fn a_higher_level_beats_a_lower() {
    for (low, high) in [(1, 3), (3, 8), (6, 9)] {
        let wins = (0..5).filter(|&seed| {
            let [mut low, mut high] = levelled([low, high]);
            play_game([&mut low, &mut high], &Terms::usual(500), seed).unwrap().winner
                == Some(Seat(1))
        });
        assert!(wins.count() >= 4, "{high} against {low}");
    }
}

#[test]
fn each_style_does_most_of_what_it_is_named_for() {
    let stats = Style::ALL.map(|style| {
        let mut player = Levelled::new(Skill::new(9).with_style(style), Seat(0));
        (style, play_alone(&mut player, &Terms::usual(600), Goal::Lines(1_000), 1).unwrap().stats)
    });
    let best_at =
        |count: fn(&PlayerStats) -> u64| stats.iter().max_by_key(|it| count(&it.1)).unwrap().0;
    assert_eq!(best_at(|it| it.quad_lines), Style::Quads);
    assert_eq!(best_at(|it| it.spin_lines), Style::Spins);
    assert_eq!(best_at(|it| it.combo_clears), Style::Combos);
    assert_eq!(best_at(|it| it.perfect_clears), Style::PerfectClears);
}

fn marathon(set: BuiltIn, level: &str, pieces: u32) -> Side {
    let (rules, level) = (set.rules(), level.parse().ok());
    let mut player = Builtin::new(Bot::new(rules.clone(), Aim::Score), Budget::Nodes(2_000));
    let terms = Terms { rules, level, keys: KeyPlanner::HUMAN, piece_limit: pieces };
    play_alone(&mut player, &terms, Goal::LastLevel, 1).unwrap()
}

#[test]
fn the_bot_stacks_for_quads_on_other_boards_and_under_fast_gravity() {
    for (set, level) in [(BuiltIn::Classic, "18"), (BuiltIn::Jumbo, "1"), (BuiltIn::Arcade, "0")] {
        let side = marathon(set, level, 100);
        assert_eq!((side.exit, side.stats.pieces), (None, 100), "{set}");
        assert!(side.stats.quad_rate() > 0.5, "{set}: {:?}", side.stats);
    }
}
