//! Whether a queue has a piece to end on.
//!
//! The last piece must get into a hole of exactly its own shape, which some facings never can.
//! Neither search would notice until it had tried everything that comes before.

use crate::cells::Cells;
use crate::queue::{Kind, Queue};
use crate::task::Task;

/// Whether some piece of `queue` could come last. False proves that there is no solution, but true
/// proves nothing.
pub fn can_end(task: &Task, queue: Queue) -> bool {
    let Some(last_turn) = task.pieces.checked_sub(1) else { return true };
    // The last turn has two pieces to choose from: the spare, and one that hold may have kept.
    let spare = queue.at(task.pieces);
    let earliest = if task.hold.allows_second() { 0 } else { last_turn };
    let kept = (earliest..=last_turn).map(|slot| queue.at(slot));
    let endings = kept.flat_map(|kept| [(kept, spare), (spare, kept)]);
    endings.filter(|&(last, _)| last != Kind::UNSEEN).any(|(last, unused)| {
        let others = queue.supply().without(last);
        let others = if unused == Kind::UNSEEN { others } else { others.without(unused) };
        holes(task, last)
            .any(|hole| task.solver.tiles.can_balance(task.empty ^ hole, last_turn, others))
    })
}

/// The holes that a piece can get into when they are all that is left.
fn holes(task: &Task, kind: Kind) -> impl Iterator<Item = Cells> {
    let finder = task.solver.finder(kind);
    let holes =
        finder.poses().filter(|pose| pose.height <= task.lines).flat_map(|pose| pose.on_floor());
    holes.filter(|&hole| {
        finder.route(Cells::in_rows(hole.rows()) ^ hole, hole, task.soft_drop).is_some()
    })
}
