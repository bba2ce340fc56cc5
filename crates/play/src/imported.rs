//! The record of a game that was played elsewhere.

use minofall_engine::Seat;
use minofall_formats::{Name, Recording};
use minofall_history::{Record, TableId, Variant};

use crate::{ShownGame, Totals};

/// The record of a verified replay that came with none. It is in no high-score table, since it may
/// be anyone's. Of a match it takes the side of `own_name`, or else of the first player.
pub fn imported_record(recording: &Recording, own_name: &Name) -> Record {
    let mut record = match recording {
        Recording::Solo(replay) => {
            let figures = ShownGame::at_end(replay).map(|shown| Totals::default().and(&shown));
            let table =
                TableId::new(replay.mode, &replay.rules_name, &replay.setup, Variant::default());
            figures.unwrap_or_default().record(table, &replay.setup, &Name::default())
        }
        Recording::Match(replay) => {
            let own_seat = replay.seats().find(|seat| replay.entrants[seat.0].name == *own_name);
            let seat = own_seat.unwrap_or(Seat(0));
            Totals::of_seat(replay, seat).match_record(replay, seat)
        }
    };
    record.table.variant.is_imported = true;
    record.ranked()
}
