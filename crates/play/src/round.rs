//! Every board of a round in a replay. The viewer plays the longest, and the others keep step.

use std::rc::Rc;

use minofall_engine::{Micros, Seat, SetupError};
use minofall_formats::MatchReplay;

use crate::{Cursor, Timeline};

pub struct RoundPlayback {
    pub replay: Rc<MatchReplay>,
    pub round: usize,
    /// The boards are in the order of their seats.
    pub boards: Vec<(Timeline, Cursor)>,
    time: Micros,
}

impl RoundPlayback {
    /// Also gives the timeline of the board that lasts longest, for the viewer.
    pub fn new(replay: Rc<MatchReplay>, round: usize) -> Result<(Self, Timeline), SetupError> {
        let shown = &replay.rounds[round].boards;
        let board = |replay| {
            let timeline = Timeline::new(replay)?;
            let cursor = timeline.seek(Micros::ZERO);
            Ok((timeline, cursor))
        };
        let boards: Vec<_> = shown.iter().cloned().map(board).collect::<Result<_, _>>()?;
        let played = replay.seats().filter(|&seat| replay.rounds[round].refusal(seat).is_none());
        let longest = played.max_by_key(|seat| shown[seat.0].script.end).unwrap_or(Seat(0));
        let lead = boards[longest.0].0.clone();
        Ok((Self { replay, round, boards, time: Micros::ZERO }, lead))
    }

    /// Why that seat's board is missing from this round, if it is.
    pub fn refusal(&self, seat: Seat) -> Option<&str> {
        self.replay.rounds[self.round].refusal(seat)
    }

    /// Only the board that is `heard` keeps the sounds that it makes on the way.
    pub fn go_to(&mut self, time: Micros, heard: Option<Seat>) {
        let is_a_jump = time < self.time || time > self.time + Micros::from_secs(2);
        for (seat, (timeline, cursor)) in self.replay.seats().zip(&mut self.boards) {
            if is_a_jump {
                *cursor = timeline.seek(time);
            }
            timeline.advance(cursor, time);
            cursor.shown.cues.retain(|_| heard == Some(seat));
        }
        self.time = time;
    }
}
