//! Some moves in a row, as the coach shows them.

use minofall_engine::{
    Board, Cell, Clear, Game, KeyPlanner, Move, PieceKind, RowSet, Ruleset, Spin,
};

use crate::board_facts::BoardFacts;

/// One move, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// The board before the move.
    pub board: Board,
    pub what: Move,
    pub clear: Clear,
    cleared_rows: RowSet,
    /// All the garbage that has come up by the end of it, since the line began.
    pub(crate) rows_risen: u32,
}

/// Where a piece is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub kind: PieceKind,
    pub cells: Vec<Cell>,
}

/// Moves that a person could make, one after another, at the gravity of their game. There is at
/// least one. Its boards leave out garbage that would rise meanwhile, which nobody can foresee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    plays: Vec<Play>,
    /// Whether another piece, or a win, follows the first move.
    survives: bool,
}

impl Line {
    /// Keeps as many of `moves` as could be made in `game` at the speed of `keys`. Returns `None` if
    /// the first cannot be made.
    pub fn playable(game: &Game, moves: &[Move], keys: KeyPlanner) -> Option<Self> {
        let mut facts = BoardFacts { rules: game.rules(), board: game.board().clone() };
        let mut game = game.clone();
        let mut line = Self { plays: Vec::new(), survives: false };
        for &what in moves {
            let risen = facts.rows_risen(game.board()) as i32;
            // Some places can only be spun into, whether or not the move says so.
            let spins = [what.spin]
                .into_iter()
                .chain(Spin::ALL.into_iter().filter(|_| what.spin == Spin::None));
            let mut ways =
                spins.map(|spin| Move { piece: what.piece.moved(Cell::new(0, risen)), spin });
            let Some(key_plan) = ways.find_map(|way| keys.plan(&game, way)) else {
                break;
            };
            key_plan.play(&mut game);
            line.survives |= !game.is_lost();

            let (after, cleared_rows) = facts.after(what.piece);
            let board = std::mem::replace(&mut facts, after).board;
            let clear = key_plan.lock.what.clear;
            let rows_risen = facts.rows_risen(game.board());
            let what = Move { spin: clear.spin, ..what };
            line.plays.push(Play { board, what, clear, cleared_rows, rows_risen });
        }
        (!line.plays.is_empty()).then_some(line)
    }

    pub fn first(&self) -> &Play {
        &self.plays[0]
    }

    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// The pieces from the one at `index` on, all drawn on that one's board. A piece that comes
    /// after a clear may be split by the rows that went.
    pub fn outlines(&self, index: usize, rules: &Ruleset) -> Vec<Outline> {
        let plays = self.plays.get(index..).unwrap_or_default();
        let outline = |(count, play): (usize, &Play)| {
            let earlier = plays[..count].iter().rev().map(|earlier| earlier.cleared_rows);
            let cells = rules.shape(play.what.piece).cells();
            let cells =
                cells.map(|cell| earlier.clone().fold(cell, |cell, rows| rows.cell_before(cell)));
            Outline { kind: play.what.piece.kind, cells: cells.collect() }
        };
        plays.iter().enumerate().map(outline).collect()
    }

    /// How many pieces it takes to clear the whole board, if it does.
    pub fn pieces_to_perfect_clear(&self) -> Option<u32> {
        (1..).zip(&self.plays).find(|(_, play)| play.clear.perfect).map(|(pieces, _)| pieces)
    }

    pub(crate) fn survives(&self) -> bool {
        self.survives
    }
}
