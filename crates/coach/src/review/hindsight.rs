//! Whether a move turned out well. What the player went on to do counts only in their favour: a
//! plan that paid off is no mistake, even if the search could not see so far.

use minofall_engine::{Board, Cell, Lock, Spin};
use minofall_search::Aim;

use super::choice::pays_for_style;
use super::{Cost, Placing, Reason};
use crate::board_facts::BoardFacts;
use crate::line::{Line, Played};

/// A cell that is filled or open again within so many more pieces did no harm.
const SOON: usize = 2;
/// The pieces within which an awkward surface would do its harm.
const NEAR: usize = 6;
/// A move that lost more than this was not made good just by mending it quickly.
const MENDABLE: Cost = Cost(160);

/// Whether the pieces that followed this move show that `reason` was no fault in it.
pub(super) fn excuses(
    placing: &Placing,
    aim: Aim,
    reason: &Reason,
    cost: Cost,
    better: &Line,
) -> bool {
    let sequel = &placing.sequel[..];
    let facts = BoardFacts { rules: placing.game.rules(), board: placing.game.board().clone() };
    let earns_as_much = |spare_pieces: usize| {
        let wanted = earnings(&better.played(), aim);
        let own = &sequel[..sequel.len().min(better.plays().len() + spare_pieces)];
        wanted > 0 && earnings(own, aim) >= wanted
    };
    match reason {
        Reason::TopsOut | Reason::ForgetsSpin => false,
        _ if pays_for_style(aim) && sequel.iter().any(|it| it.lock.clear.perfect) => true,
        Reason::TakesLate { rows, .. } => !placing.is_high_with(*rows),
        Reason::MissesDig { .. } if aim != Aim::Dig => {
            sequel.iter().take(1 + SOON).any(|it| it.lock.garbage_rows > 0) || earns_as_much(0)
        }
        Reason::CoversHole { .. } | Reason::Overhang { .. } | Reason::BlocksWell { .. } => {
            match covering(&facts, sequel, aim) {
                Covering::Pays => true,
                Covering::IsMended => cost <= MENDABLE,
                Covering::Harms => false,
            }
        }
        Reason::MakesWell { .. } | Reason::NoPlaceFor(_) | Reason::Rough { .. } => {
            let near = sequel.get(..=NEAR);
            near.is_some_and(|near| near.iter().all(|it| !it.covers_a_cell)) || earns_as_much(2)
        }
        // A clear that was ready can wait for a piece or two, but not for a whole bag.
        Reason::MissesClear { pieces: 1, .. }
        | Reason::MissesDig { .. }
        | Reason::DropsCombo { .. } => earns_as_much(0),
        Reason::MissesClear { .. }
        | Reason::MissesPerfectClear { .. }
        | Reason::SpoilsSlot { .. }
        | Reason::BreaksChain { .. }
        | Reason::LetsGarbageIn { .. }
        | Reason::FearsGarbage { .. }
        | Reason::BuriesHole { .. }
        | Reason::TooHigh { .. } => earns_as_much(3),
    }
}

/// What comes of the cells that a move covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Covering {
    /// They are part of a T-spin, or only big clears open them again.
    Pays,
    /// They are soon filled or open again, or there are none.
    IsMended,
    Harms,
}

/// Follows the cells that the first of these moves covers. `facts` are of the board before it.
pub(super) fn covering(facts: &BoardFacts<'_>, moves: &[Played], aim: Aim) -> Covering {
    let covered = facts.covered_by(moves[0].lock.piece);
    let ends = Vec::from_iter(covered.iter().map(|&(cell, _)| end_of(cell, &facts.board, moves)));
    let clears =
        |count: usize| moves.iter().take(count).map(|it| it.lock.clear).filter(|it| it.lines > 0);
    // A T-spin single is an easy way out of a hole, so it shows a plan only if more follows.
    let is_spun_into = |&end: &usize| {
        let clear = moves[end].lock.clear;
        clear.spin == Spin::Full
            && clear.lines > 0
            && (clear.lines > 1 || clears(end + 1 + NEAR).all(|it| it.is_difficult))
    };
    let last = ends.iter().try_fold(0, |last: usize, &end| Some(last.max(end?)));
    let is_opened_by_big_clears = |last: usize| {
        clears(last + 1).all(|it| it.is_difficult) && clears(last + 1).any(|it| it.lines > 1)
    };
    if pays_for_style(aim)
        && (ends.iter().flatten().any(is_spun_into) || last.is_some_and(is_opened_by_big_clears))
    {
        Covering::Pays
    } else if last.is_some_and(|last| last <= SOON) {
        Covering::IsMended
    } else {
        Covering::Harms
    }
}

/// The index of the move after which `cell` is filled, or is open to the sky again.
fn end_of(mut cell: Cell, board: &Board, moves: &[Played]) -> Option<usize> {
    let mut roof = Vec::from_iter(board.blocks().map(|(block, _)| block));
    moves.iter().position(|&Played { lock, rows_risen, .. }| {
        let Lock { shape, cleared_rows, .. } = lock;
        let is_filled = shape.contains(cell);
        roof.extend(shape.cells());
        roof.retain(|it| it.x == cell.x && it.y > cell.y && !cleared_rows.contains(it.y));
        for it in roof.iter_mut().chain([&mut cell]) {
            *it = cleared_rows.cell_after(*it) + Cell::new(0, rows_risen as i32);
        }
        is_filled || roof.is_empty()
    })
}

fn earnings(moves: &[Played], aim: Aim) -> u64 {
    let of = |Played { lock, .. }: &Played| match aim {
        Aim::Attack => lock.attack.into(),
        Aim::Score => lock.points,
        Aim::Dig => lock.garbage_rows.into(),
        Aim::Sprint => lock.clear.lines.into(),
    };
    moves.iter().map(of).sum()
}
