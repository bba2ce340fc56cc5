//! Telling a slip of the finger from a bad plan.

use minofall_engine::{Move, Placement};
use minofall_search::Slip;

use super::Placing;

/// The bot's favourite moves that the player missed by one key, best first.
pub(super) fn near_misses(placing: &Placing, ranking: &[Move]) -> Vec<(Slip, Move)> {
    const FAVOURITES: usize = 5;
    let (field, played) = (placing.game.playfield(), placing.played.lock.piece);
    // A tuck or a clear is seldom made by accident.
    let could_be_a_slip = placing.played.lock.open_to_sky && placing.played.lock.clear.lines == 0;
    let misses = if could_be_a_slip { Slip::landings(field, played) } else { Vec::new() };

    let cells = |piece: Placement| (piece.kind, field.rules.shape(piece));
    let as_slip = |&meant: &Move| {
        let (slip, _) = misses.iter().find(|&&(_, piece)| cells(piece) == cells(meant.piece))?;
        (cells(meant.piece) != cells(played)).then_some((*slip, meant))
    };
    ranking.iter().take(FAVOURITES).filter_map(as_slip).take(2).collect()
}
