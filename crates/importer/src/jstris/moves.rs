//! The stream of bits that holds every move of a game.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};
use minofall_engine::{Action, Direction, Garbage, Micros, Timed};

use crate::ImportError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    /// A press of a key. A piece that locks by itself is written as a hard drop too.
    Press(Action),
    /// A held key shifts the piece by up to so many columns.
    Repeat(Direction, u8),
    ToggleSoftDrop,
    Fall,
    Rise(Garbage),
}

/// Times are written modulo this many milliseconds.
const TIME_WRAP: u64 = 4_094;
const END_OF_STREAM: u64 = 4_095;
const TO_THE_WALL: u8 = 10;

pub(super) fn read_moves(bytes: &[u8]) -> Result<Vec<Timed<Move>>, ImportError> {
    let mut bits = BitReader::endian(bytes, BigEndian);
    let mut take = |count: u32| bits.read_var::<u16>(count).map(u64::from);
    let (mut moves, mut earliest) = (Vec::new(), 0);
    // The stream may just run out.
    while let (Ok(written @ ..END_OF_STREAM), Ok(code)) = (take(12), take(4)) {
        let time = earliest + (written + TIME_WRAP - earliest % TIME_WRAP) % TIME_WRAP;
        earliest = time;
        let cut_short = |_: io::Error| ImportError::damaged("its last move is cut short");
        let mut take = |count| take(count).map_err(cut_short);
        let what = match code {
            0 => Move::Press(Action::Left),
            1 => Move::Press(Action::Right),
            2 => Move::Repeat(Direction::Left, TO_THE_WALL),
            3 => Move::Repeat(Direction::Right, TO_THE_WALL),
            4 => Move::Press(Action::CounterClockwise),
            5 => Move::Press(Action::Clockwise),
            6 => Move::Press(Action::HalfTurn),
            7 => Move::Press(Action::HardDrop),
            8 => Move::ToggleSoftDrop,
            9 => Move::Fall,
            10 => Move::Press(Action::Hold),
            11 => Move::Rise(Garbage { rows: take(5)? as u8, gap: take(4)? as u8 }),
            12 => return Err(ImportError::not_modelled("solid rows")),
            13 => return Err(ImportError::not_modelled("the waiting garbage of a live game")),
            14 => Move::Repeat([Direction::Left, Direction::Right][take(1)? as usize], 1),
            _ => match take(4)? {
                // A pause says only which lap of the clock the next move is on.
                0 => {
                    earliest += take(16)?.saturating_sub(TIME_WRAP / 2);
                    continue;
                }
                kind => {
                    return Err(ImportError::not_modelled(format_args!("special action {kind}")));
                }
            },
        };
        moves.push(Timed { at: Micros::from_millis(time), what });
    }
    Ok(moves)
}
