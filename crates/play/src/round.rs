//! Every board of a round in a replay. The viewer plays the longest, and the others keep step.

use minofall_engine::{Micros, Seat, SetupError};
use minofall_formats::MatchReplay;

use crate::{Cursor, Timeline};

pub struct RoundPlayback {
    pub replay: MatchReplay,
    pub round: usize,
    /// The boards are in the order of their seats.
    pub boards: Vec<(Timeline, Cursor)>,
    time: Micros,
}

impl RoundPlayback {
    /// Also gives the timeline of the board that lasts longest, for the viewer.
    pub fn new(replay: MatchReplay, round: usize) -> Result<(Self, Timeline), SetupError> {
        let shown = &replay.rounds[round].boards;
        let board = |replay| {
            let timeline = Timeline::new(replay)?;
            let cursor = timeline.seek(Micros::ZERO);
            Ok((timeline, cursor))
        };
        let boards: Vec<_> = shown.iter().cloned().map(board).collect::<Result<_, _>>()?;
        let longest = replay.seats().max_by_key(|seat| shown[seat.0].script.end).unwrap_or(Seat(0));
        let lead = boards[longest.0].0.clone();
        Ok((Self { replay, round, boards, time: Micros::ZERO }, lead))
    }

    pub fn go_to(&mut self, time: Micros) {
        let is_a_jump = time < self.time || time > self.time + Micros::from_secs(2);
        for (timeline, cursor) in &mut self.boards {
            if is_a_jump {
                *cursor = timeline.seek(time);
            }
            timeline.advance(cursor, time);
            cursor.shown.cues.clear();
        }
        self.time = time;
    }
}
