//! The places that can be reached in time, against the game itself.

use minofall_engine::*;
use proptest::prelude::*;

/// A game whose first piece is `letter`, over columns of these heights.
fn game(set: BuiltIn, level: u32, letter: char, heights: &[i32]) -> Game {
    let rules = set.rules();
    let mut board = Board::new(rules.size());
    for (x, &height) in (0..).zip(heights) {
        (0..height).for_each(|y| board.fill(Cell::new(x, y), Block::Garbage));
    }
    let (queue, level) = (vec![rules.kind(letter).unwrap()], level.to_string().parse().unwrap());
    let setup = Setup { board, queue, level, ..Setup::new(rules, Mode::Marathon) };
    let mut game = Game::new(setup).unwrap();
    game.advance_to_next_piece();
    game
}

fn moves(game: &Game, presses_a_second: u64) -> (KeyPlanner, Vec<(Move, Shape)>) {
    let key_interval = Micros(1_000_000 / presses_a_second);
    let mut paths = TimedPaths::default();
    paths.explore(game.playfield(), game.piece().unwrap(), Pace::of(game, key_interval));
    (KeyPlanner { key_interval }, paths.moves().collect())
}

/// An upright I needs five taps to reach the left wall, and has 17 rows to fall before it lands.
/// Those take 34 frames at level 19 and 17 at level 29. Five taps span four gaps: 20 frames at
/// twelve a second, and 12 frames at twenty.
#[test]
fn the_left_wall_is_reached_only_by_tapping_fast_enough() {
    let reaches = |level, presses_a_second| {
        let (_, moves) = moves(&game(BuiltIn::Classic, level, 'I', &[]), presses_a_second);
        moves.iter().any(|(_, cells)| cells.right() == 0)
    };
    assert!(reaches(19, 12) && !reaches(19, 6));
    assert!(reaches(29, 20) && !reaches(29, 12));
}

proptest! {
    #![proptest_config(crate::bench::seeded(48))]

    #[test]
    fn keys_can_make_every_move_that_is_listed(
        (set, level) in prop::sample::select(vec![
            (BuiltIn::Classic, 18),
            (BuiltIn::Classic, 19),
            (BuiltIn::Classic, 29),
            (BuiltIn::Arcade, 500),
            (BuiltIn::Jumbo, 10),
        ]),
        letter in prop::sample::select(Vec::from_iter("IJLOSTZ".chars())),
        heights in prop::collection::vec(0..9, 9),
    ) {
        let game = game(set, level, letter, &heights);
        let (planner, moves) = moves(&game, 12);
        prop_assert!(!moves.is_empty());
        for (wanted, _) in moves {
            prop_assert!(planner.plan(&game, wanted).is_some(), "{wanted:?}");
        }
    }
}
