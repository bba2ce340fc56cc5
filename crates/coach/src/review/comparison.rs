//! Setting the move that was played beside a better one, to find what can truly be said of it.
//! The search only says which move is better. Every reason is read off the boards here.

use minofall_engine::{Board, Cell, Clear, Move, Placement, Spin};
use minofall_search::{Aim, Position};
use minofall_solver::Solver;

use super::choice::{Adviser, pays_for_style};
use super::hindsight::{Covering, covering};
use super::{BigClear, Placing, Reason};
use crate::board_facts::BoardFacts;
use crate::line::{Line, Play};
use crate::perfect::{QUICK_SOLVE_WORK, perfect_clear};

/// Compares the move that was played with a better one. Each check gives one kind of [`Reason`], if
/// it applies.
pub(super) struct MoveComparison<'a> {
    placing: &'a Placing,
    position: &'a Position,
    aim: Aim,
    solver: Option<&'a Solver>,
    /// The best that follows the move that was played, from that move on.
    played_line: &'a [Move],
    better: &'a Line,
    before: BoardFacts<'a>,
    /// The piece as it was played, and then the better one.
    pieces: [Placement; 2],
    /// What each of those leaves.
    facts_after: [BoardFacts<'a>; 2],
}

impl<'a> MoveComparison<'a> {
    /// Nobody is blamed for not seeing a clear that is more pieces away.
    const FURTHEST: u32 = 3;
    /// One row of garbage is not worth a word.
    const FEWEST_ROWS: u32 = 2;

    pub fn new(
        adviser: &'a Adviser,
        placing: &'a Placing,
        position: &'a Position,
        played_line: &'a [Move],
        better: &'a Line,
    ) -> Self {
        let before = BoardFacts { rules: placing.game.rules(), board: position.board.clone() };
        let pieces = [placing.played.lock.piece, better.first().what.piece];
        let facts_after = pieces.map(|piece| before.after(piece).0);
        let (aim, solver) = (adviser.aim, adviser.solver.as_ref());
        Self { placing, position, aim, solver, played_line, better, before, pieces, facts_after }
    }

    /// The reasons that apply, the one that matters most first. Each is worked out only when it is asked for.
    pub fn reasons(&self) -> impl Iterator<Item = Reason> {
        [
            Self::tops_out,
            Self::misses_perfect_clear,
            Self::forgets_spin,
            Self::takes_late,
            |it: &Self| it.misses_clear(1),
            Self::blocks_well,
            Self::spoils_slot,
            Self::covers_hole,
            Self::leaves_overhang,
            Self::lets_garbage_in,
            Self::stacks_too_high,
            Self::misses_dig,
            Self::buries_hole,
            Self::fears_garbage,
            |it: &Self| it.misses_clear(Self::FURTHEST),
            Self::breaks_chain,
            Self::makes_well,
            Self::leaves_no_place,
            Self::roughens,
        ]
        .into_iter()
        .filter_map(|check| check(self))
        .filter(|reason| !reason.is_about_covering() || !self.better_soon_covers(reason.cells()))
    }

    /// The first few moves of the better line.
    fn soon(&self) -> impl Iterator<Item = &Play> {
        self.better.plays().iter().take(Self::FURTHEST as usize)
    }

    /// Whether the better line only puts off covering one of these cells.
    fn better_soon_covers(&self, cells: &[Cell]) -> bool {
        let until_a_clear = self.soon().take_while(|play| play.clear.lines == 0);
        let after =
            until_a_clear.fold(self.before.clone(), |facts, play| facts.after(play.what.piece).0);
        cells.iter().any(|&cell| after.is_hole(cell))
    }

    /// What each move clears, in the best line after the move that was played.
    fn played_clears(&self) -> impl Iterator<Item = Clear> {
        self.played_line.iter().scan(self.before.clone(), |facts, &Move { piece, spin }| {
            let cleared;
            (*facts, cleared) = facts.after(piece);
            Some(Clear { lines: cleared.count(), spin, ..Clear::default() })
        })
    }

    /// Whether the move clears lines from a high stack. The search may see a safe way to a bigger
    /// clear, but a person is right not to risk it.
    fn plays_safe(&self) -> bool {
        self.placing.played.lock.clear.lines > 0
            && self.placing.is_high_with(self.position.incoming_rows())
    }

    /// Whether the move builds cleanly toward a big clear, which takes away what it piles up.
    fn builds_big_clear(&self) -> bool {
        let next_clear = self.played_clears().find(|it| it.lines > 0);
        pays_for_style(self.aim)
            && !self.placing.played.covers_a_cell
            && next_clear.and_then(BigClear::of).is_some()
    }

    fn better_covers_a_cell(&self) -> bool {
        self.better.first().played.covers_a_cell
    }

    fn tops_out(&self) -> Option<Reason> {
        let was_foreseeable = self.placing.played.rows_risen <= self.position.incoming_rows();
        (self.placing.is_fatal && was_foreseeable && self.better.survives())
            .then_some(Reason::TopsOut)
    }

    fn misses_perfect_clear(&self) -> Option<Reason> {
        let pieces = self.better.pieces_to_perfect_clear().filter(|_| pays_for_style(self.aim))?;
        let is_gone = !self.placing.played.lock.clear.perfect
            && perfect_clear(self.solver?, &self.position_after(), QUICK_SOLVE_WORK) == Ok(None);
        is_gone.then_some(Reason::MissesPerfectClear { pieces })
    }

    fn blocks_well(&self) -> Option<Reason> {
        let facts = &self.before;
        let [by_played, by_better] = self.pieces.map(|piece| facts.covered_by(piece));
        let well = facts.wells().into_iter().find(|well| {
            let is_in = |covered: &[(Cell, Cell)]| {
                covered.iter().any(|(was, _)| well.cells().any(|cell| cell == *was))
            };
            is_in(&by_played) && !is_in(&by_better)
        })?;
        Some(Reason::BlocksWell { cells: well.cells().collect() })
    }

    fn spoils_slot(&self) -> Option<Reason> {
        let (rules, [played, _]) = (self.placing.game.rules(), self.pieces);
        let t = rules.t_piece().filter(|&t| t != played.kind && pays_for_style(self.aim))?;
        let after = self.position_after();
        let in_queue = after.queue.iter().position(|&kind| kind == t).map(|index| index as u32 + 1);
        let t_in = (after.held == Some(t)).then_some(0).or(in_queue)?;

        let slot = rules.shape(self.before.spin_slot(2)?);
        let [stays_if_played, stays_if_better] =
            self.facts_after.each_ref().map(|it| it.spin_slot(2).is_some());
        let is_used = BigClear::of(self.better.first().clear) >= Some(BigClear::SpinDouble);
        (!stays_if_played && (stays_if_better || is_used)).then(|| Reason::SpoilsSlot {
            is_filled: rules.shape(played).cells().any(|cell| slot.contains(cell)),
            t_in,
            cells: slot.cells().collect(),
        })
    }

    fn covers_hole(&self) -> Option<Reason> {
        let ([played, _], [after, _]) = (self.pieces, &self.facts_after);
        let sealed = self.before.sealed_by(played);
        let rows = sealed.iter().map(|&(_, hole)| after.blocks_above(hole).count()).max()? as u32;
        let cells = self.before.covered_by(played).into_iter().map(|(was, _)| was).collect();
        self.better_leaves_no_hole().then_some(Reason::CoversHole { rows, cells })
    }

    fn leaves_overhang(&self) -> Option<Reason> {
        let ([played, _], [after, _]) = (self.pieces, &self.facts_after);
        let cells: Vec<_> = self.before.covered_by(played).into_iter().map(|it| it.0).collect();
        let is_roof = || pays_for_style(self.aim) && after.spin_slot(1).is_some();
        // Many more openers than we know start with an overhang.
        let may_be_opener = pays_for_style(self.aim)
            && self.placing.is_in_first_bag()
            && !self.placing.repertoire.is_beginner;
        let applies = !cells.is_empty()
            && !is_roof()
            && !may_be_opener
            && self.before.sealed_by(played).is_empty()
            && self.better_leaves_no_hole();
        applies.then_some(Reason::Overhang { cells })
    }

    fn lets_garbage_in(&self) -> Option<Reason> {
        // Garbage that came while the piece fell could not be planned for.
        let risen = self.placing.played.rows_risen.min(self.position.incoming_rows());
        let rows = risen.saturating_sub(self.soon().last()?.rows_risen);
        let applies = rows >= Self::FEWEST_ROWS
            && self.placing.is_high_with(risen)
            && self.better.first().clear.lines > 0;
        applies.then_some(Reason::LetsGarbageIn { rows })
    }

    fn forgets_spin(&self) -> Option<Reason> {
        let (played, better) = (self.placing.played.lock, self.better.first().played.lock);
        let matters = better.clear.spin == Spin::Full || self.position.streak.difficult > 0;
        let applies = played.shape == better.shape
            && played.clear.spin == Spin::None
            && better.clear.spin != Spin::None
            && better.clear.lines > 0
            && matters;
        applies.then_some(Reason::ForgetsSpin)
    }

    fn takes_late(&self) -> Option<Reason> {
        const WITHIN: usize = 7;
        let clear = BigClear::of(self.better.first().clear)?;
        let mut sequel = self.placing.sequel.iter().take(WITHIN);
        let pieces = sequel.position(|it| BigClear::of(it.lock.clear) == Some(clear))?;
        let risen: u32 = self.placing.sequel[..pieces].iter().map(|it| it.rows_risen).sum();
        let rows = risen.min(self.position.incoming_rows());
        let applies = rows >= Self::FEWEST_ROWS;
        applies.then_some(Reason::TakesLate { clear, pieces: pieces as u32, rows })
    }

    fn fears_garbage(&self) -> Option<Reason> {
        let (rows, played) = (self.position.incoming_rows(), self.placing.played.lock.clear);
        let applies = rows >= Self::FEWEST_ROWS
            && (played.lines > 0 && !played.is_difficult)
            && self.better.first().clear.lines == 0
            && !self.placing.is_high_with(rows);
        applies.then_some(Reason::FearsGarbage { rows })
    }

    fn stacks_too_high(&self) -> Option<Reason> {
        let skyline = self.placing.game.rules().size().skyline();
        let room_on = |board: &Board| skyline - board.stack_height();
        let [room, better_room] = self.facts_after.each_ref().map(|it| room_on(&it.board));
        let later = self.better.plays().iter().skip(1).take(Self::FURTHEST as usize);
        let least_if_better = later.map(|it| room_on(&it.board)).fold(better_room, i32::min);
        let applies = room <= skyline / 5
            && room < room_on(&self.position.board)
            && room + 2 <= least_if_better;
        applies.then_some(Reason::TooHigh { room: room.max(0) as u32 })
    }

    fn misses_dig(&self) -> Option<Reason> {
        let [dug, rows] = self.pieces.map(|piece| {
            let cleared = self.before.after(piece).1;
            cleared.iter().filter(|&y| y < self.position.board.garbage_height()).count() as u32
        });
        let must_dig =
            self.position.is_digging || (self.placing.is_high_with(0) && rows >= Self::FEWEST_ROWS);
        let applies = must_dig && dug == 0 && rows > 0 && !self.builds_big_clear();
        applies.then_some(Reason::MissesDig { rows })
    }

    fn buries_hole(&self) -> Option<Reason> {
        let facts = &self.before;
        let cell = facts.holes().next()?;
        let [rows, rows_if_better] = self.pieces.map(|piece| {
            let (after, cleared) = facts.after(piece);
            let hole = after.holes().find(|&hole| cleared.cell_before(hole) == cell);
            hole.map_or(0, |hole| after.blocks_above(hole).count())
        });
        let sooner = facts.moves_to_open(cell, self.better.plays().iter().map(|it| it.what))?;
        let later = facts.moves_to_open(cell, self.played_line.iter().copied());
        let rows_before = facts.blocks_above(cell).count();
        let applies = (rows > rows_before && rows_if_better <= rows_before)
            && later.is_none_or(|later| later > sooner + 1)
            && !(self.better_covers_a_cell() || self.plays_safe() || self.builds_big_clear());
        applies.then_some(Reason::BuriesHole { rows: rows as u32, cell })
    }

    fn misses_clear(&self, furthest: u32) -> Option<Reason> {
        let mut plays =
            (1..=furthest).zip(self.better.plays()).filter(|_| pays_for_style(self.aim));
        let (pieces, clear) = plays.find_map(|(at, play)| Some((at, BigClear::of(play.clear)?)))?;
        let is_made_anyway = self.played_clears().any(|it| BigClear::of(it) == Some(clear));
        // A clear that was ready is the plainer reason against a move that also does harm.
        let was_plain = pieces == 1 && self.placing.played.covers_a_cell;
        let applies = clear.is_worth(pieces)
            && BigClear::of(self.placing.played.lock.clear).is_none()
            && (pieces == 1 || !self.plays_safe())
            && (was_plain || !is_made_anyway);
        applies.then_some(Reason::MissesClear { clear, pieces })
    }

    fn breaks_chain(&self) -> Option<Reason> {
        let is_easy = |clear: Clear| clear.lines > 0 && !clear.is_difficult;
        let pays_for_chain = match self.aim {
            Aim::Score => self.placing.game.rules().sheet().scoring.back_to_back_percent.get() > 0,
            aim => pays_for_style(aim),
        };
        let next_clear = self.better.plays().iter().map(|it| it.clear).find(|it| it.lines > 0);
        let applies = pays_for_chain
            && self.position.streak.difficult > 0
            && is_easy(self.placing.played.lock.clear)
            && next_clear.is_some_and(|it| !is_easy(it))
            && !self.plays_safe();
        applies.then_some(Reason::BreaksChain { lines: self.placing.played.lock.clear.lines })
    }

    fn makes_well(&self) -> Option<Reason> {
        let old = self.before.wells();
        let [wells, if_better] = self.facts_after.each_ref().map(|it| it.wells());
        let new = wells.iter().find(|well| old.iter().all(|old| old.x != well.x))?;
        let cleared = self.placing.played.lock.cleared_rows;
        let applies = wells.len() > if_better.len().max(1) && !self.better_covers_a_cell();
        applies.then(|| Reason::MakesWell {
            wells: wells.len() as u32,
            cells: new.cells().map(|cell| cleared.cell_before(cell)).collect(),
        })
    }

    fn leaves_no_place(&self) -> Option<Reason> {
        let (after, [played, better]) = (self.position_after(), &self.facts_after);
        let next = *after.queue.first()?;
        let has_place = |facts: &BoardFacts<'_>, kind| {
            facts.moves(kind).iter().any(|it| facts.covered_by(it.piece).is_empty())
        };
        let applies = [next].into_iter().chain(after.held).all(|kind| !has_place(played, kind))
            && has_place(&self.before, next)
            && has_place(better, next);
        applies.then_some(Reason::NoPlaceFor(next))
    }

    fn roughens(&self) -> Option<Reason> {
        let [steps, if_better] = self.facts_after.each_ref().map(|it| it.steps());
        // Only a step beside the piece, and taller than it was, is the piece's doing.
        let (cells, before) = (self.placing.played.lock.shape, self.before.steps());
        let is_own = |&x: &usize| {
            (cells.left() - 1..=cells.right()).contains(&(x as i32)) && steps[x] > before[x]
        };
        let tallest = (0..steps.len()).filter(is_own).map(|x| steps[x]).max()?;
        let applies =
            tallest >= 3 && steps.iter().sum::<u32>() >= if_better.iter().sum::<u32>() + 3;
        applies.then_some(Reason::Rough { step: tallest })
    }

    /// Whether the better move covers no cell, or its own line shows what that is for.
    fn better_leaves_no_hole(&self) -> bool {
        !self.better_covers_a_cell()
            || covering(&self.before, &self.better.played(), self.aim) == Covering::Pays
    }

    /// The position after the move that was played, with no more pieces in view than there were
    /// before it.
    fn position_after(&self) -> Position {
        let ([after, _], mut position) = (&self.facts_after, self.position.clone());
        let in_play = position.queue.remove(0);
        if in_play != self.placing.played.lock.piece.kind
            && position.held.replace(in_play).is_none()
        {
            position.queue.remove(0);
        }
        Position { board: after.board.clone(), can_hold: true, ..position }
    }
}
