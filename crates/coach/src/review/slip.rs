//! Telling a slip of the finger from a bad plan.

use minofall_engine::{Move, Placement};
use minofall_search::Slip;

use super::Placing;

/// The bot's favourite moves that the player missed by one key, best first.
pub(super) fn near_misses(placing: &Placing, ranking: &[Move]) -> Vec<(Slip, Move)> {
    const FAVOURITES: usize = 5;
    let (field, played) = (placing.game.playfield(), placing.played.lock.piece);
    let misses =
        if placing.played.lock.open_to_sky { Slip::landings(field, played) } else { Vec::new() };

    let cells = |piece: Placement| (piece.kind, field.rules.shape(piece));
    let as_slip = |&meant: &Move| {
        let (slip, _) = misses.iter().find(|&&(_, piece)| cells(piece) == cells(meant.piece))?;
        (cells(meant.piece) != cells(played)).then_some((*slip, meant))
    };
    ranking.iter().take(FAVOURITES).filter_map(as_slip).take(2).collect()
}
