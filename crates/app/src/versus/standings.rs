//! A match that has ended, added up.

use minofall_engine::Seat;
use minofall_formats::MatchReplay;

use crate::play::Totals;

pub(crate) struct Standings {
    pub replay: MatchReplay,
    /// By seat.
    pub figures: Vec<Totals>,
    /// Of the first person here who played in it.
    pub own_seat: Option<Seat>,
}

impl Standings {
    pub fn of(replay: MatchReplay, own_seat: Option<Seat>) -> Self {
        let figures = replay.seats().map(|seat| Totals::of_seat(&replay, seat)).collect();
        Self { figures, replay, own_seat }
    }
}
