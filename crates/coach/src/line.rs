//! Some moves in a row, as the coach shows them.

use minofall_engine::{
    Board, Cell, Clear, Game, KeyPlanner, Lock, Move, Paths, PieceKind, Placement, Playfield,
    Reach, Ruleset, Spin, Step,
};

use crate::board_facts::BoardFacts;

/// One move, and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// The board before the move.
    pub board: Board,
    pub what: Move,
    pub clear: Clear,
    /// Its cells lie higher than those of `what` by any garbage that has come up before it.
    pub(crate) played: Played,
    /// All the garbage that has come up by the end of it, since the line began.
    pub(crate) rows_risen: u32,
}

/// A piece that has locked, in a real game or in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub lock: Lock,
    /// The rows of garbage that came up beneath it as it locked.
    pub rows_risen: u32,
    /// Whether it left a block over a cell that had been open to the sky.
    pub covers_a_cell: bool,
}

impl Played {
    /// `after` is what `before` had become by the `lock`.
    pub(crate) fn new(before: &Game, lock: Lock, after: &Game) -> Self {
        let facts = BoardFacts { rules: before.rules(), board: before.board().clone() };
        let rows_risen = facts.after(lock.piece).0.rows_risen(after.board());
        Self { lock, rows_risen, covers_a_cell: !facts.covered_by(lock.piece).is_empty() }
    }

    pub fn what(&self) -> Move {
        Move { piece: self.lock.piece, spin: self.lock.clear.spin }
    }
}

/// The keys for a tuck or a spin, from where the piece appears. A straight drop needs no telling.
pub fn keys_for(field: Playfield<'_>, wanted: Move) -> Option<Vec<Step>> {
    steps_to(field, wanted)
        .filter(|steps| steps.iter().any(|step| matches!(step, Step::Drop | Step::Down)))
}

fn steps_to(field: Playfield<'_>, Move { piece, spin }: Move) -> Option<Vec<Step>> {
    let (start, cells) = (field.rules.spawn_placement(piece.kind), field.rules.shape(piece));
    let by = |reach| Paths::explore(field, start, reach).to_spin(cells, spin);
    field
        .fits(start)
        .then(|| [Reach::OpenAir, Reach::Tucks, Reach::Anywhere].into_iter().find_map(by))?
}

impl Play {
    /// Where the piece is after each of its keys, and after each row that it falls.
    pub fn trail(&self, rules: &Ruleset) -> Vec<Placement> {
        let field = Playfield { rules, board: &self.board };
        let Some(steps) = steps_to(field, self.what) else { return vec![self.what.piece] };
        let mut trail = vec![rules.spawn_placement(self.what.piece.kind)];
        for step in steps.into_iter().chain([Step::Drop]) {
            let (row_by_row, times) =
                if step == Step::Drop { (Step::Down, usize::MAX) } else { (step, 1) };
            let places =
                std::iter::successors(trail.last().copied(), |&at| row_by_row.from(field, at));
            trail.extend(places.skip(1).take(times));
        }
        trail
    }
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
            let before = game.clone();
            key_plan.play(&mut game);
            let played = Played::new(&before, key_plan.lock.what, &game);
            line.survives |= !game.is_lost();

            let (after, _) = facts.after(what.piece);
            let board = std::mem::replace(&mut facts, after).board;
            let clear = key_plan.lock.what.clear;
            let rows_risen = facts.rows_risen(game.board());
            let what = Move { spin: clear.spin, ..what };
            line.plays.push(Play { board, what, clear, played, rows_risen });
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
            let cleared = |earlier: &Play| {
                BoardFacts { rules, board: earlier.board.clone() }.after(earlier.what.piece).1
            };
            let earlier = plays[..count].iter().rev().map(cleared);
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

    pub(crate) fn played(&self) -> Vec<Played> {
        self.plays.iter().map(|play| play.played).collect()
    }

    pub(crate) fn survives(&self) -> bool {
        self.survives
    }
}
