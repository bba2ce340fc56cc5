//! Deals for practising perfect clears.

use std::sync::LazyLock;

use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Game, Mode, PieceKind, Setup};
use minofall_search::Position;
use minofall_solver::{PuzzleOptions, Solver, unwatched};
use rand_xoshiro::rand_core::Rng;

use crate::board_facts::BoardFacts;

/// The pieces that are left to the player, of the ten that clear four rows.
pub type DealLength = Bounded<2, 10>;

/// A board and some pieces that the solver has cleared it with, under the modern rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// The game to play, which has no gravity.
    pub setup: Setup,
}

impl Deal {
    const WHOLE: usize = 10;

    /// Solves pieces from the usual bags on an empty board, and plays the start of the solution.
    pub fn new(length: DealLength, random: &mut impl Rng) -> Self {
        loop {
            if let Some(deal) = Self::from_seed(length.get() as usize, random.next_u64()) {
                return deal;
            }
        }
    }

    /// `game` as the solver should see it: with all that is left of the deal, and no piece more.
    pub fn position(&self, game: &Game) -> Option<Position> {
        let mut position = Position::of(game)?;
        position.queue.truncate(1);
        position.queue.extend(self.to_come(game));
        Some(position)
    }

    /// The pieces of the deal that follow the one in play.
    pub fn to_come(&self, game: &Game) -> &[PieceKind] {
        let drawn = game.progress().pieces as usize + usize::from(game.held().is_some());
        self.setup.queue.get(drawn + 1..).unwrap_or_default()
    }

    fn from_seed(length: usize, seed: u64) -> Option<Self> {
        static SOLVER: LazyLock<Option<Solver>> =
            LazyLock::new(|| Solver::new(&BuiltIn::Modern.rules()).ok());
        let empty = Setup { seed, ..Setup::new(BuiltIn::Modern.rules(), Mode::Sandbox) };
        let mut queue: Vec<PieceKind> =
            Game::new(empty.clone()).ok()?.dealt().take(Self::WHOLE + 1).collect();
        let solver = SOLVER.as_ref().expect("the modern rules are the solver's own");
        let puzzle = solver.puzzle(&empty.board, PuzzleOptions::default()).ok()?;
        let solution = puzzle.first(&queue, &unwatched).ok()??;

        let mut facts = BoardFacts { rules: &empty.rules, board: empty.board.clone() };
        for &piece in &solution.placements[..Self::WHOLE - length] {
            // With the held piece at the front, each move takes one of the first two.
            queue.remove(usize::from(queue[0] != piece.kind));
            facts = facts.after(piece).0;
        }
        let board = facts.board;
        Some(Self { setup: Setup { board, queue, ..empty } })
    }
}
