//! A replay played through once, so that any moment of it is near at hand.

use minofall_engine::{Game, Input, Micros, SetupError, Timed};
use minofall_formats::Replay;

use crate::ShownGame;

/// A replay with snapshots along it, so that seeking is quick.
#[derive(Clone)]
pub struct Timeline {
    pub replay: Replay,
    /// The first is at time zero.
    snapshots: Vec<Cursor>,
    /// There is one for each moment at which a piece had just locked.
    pub points: Vec<Point>,
}

/// A place in a replay.
#[derive(Clone)]
pub struct Cursor {
    pub shown: ShownGame,
    /// How many of the inputs have been applied.
    pub inputs_done: usize,
}

#[derive(Clone, Copy)]
pub struct Point {
    /// When the piece locked, on the game's clock.
    pub at: Micros,
    pub pieces: u32,
    pub stack_height: i32,
}

impl Timeline {
    /// Seeking plays on from a snapshot, so this bounds its work however long the game is.
    const WORK_BETWEEN_SNAPSHOTS: u64 = 5_000;

    /// A stranger's replay must have passed [`Replay::verify`], which bounds the work here.
    pub fn new(replay: Replay) -> Result<Self, SetupError> {
        let mut cursor =
            Cursor { shown: ShownGame::new(Game::new(replay.setup.clone())?), inputs_done: 0 };
        let mut timeline = Self { snapshots: vec![cursor.clone()], points: Vec::new(), replay };
        let (mut work_at_snapshot, mut pieces) = (0, 0);
        while let Some(next) = timeline.next_happening(&cursor) {
            timeline.advance(&mut cursor, next);
            let game = cursor.shown.game();
            if std::mem::replace(&mut pieces, game.progress().pieces) != pieces {
                timeline.points.push(Point {
                    at: next,
                    pieces,
                    stack_height: game.board().stack_height(),
                });
            }
            let work = game.steps() + cursor.inputs_done as u64;
            if work >= work_at_snapshot + Self::WORK_BETWEEN_SNAPSHOTS {
                work_at_snapshot = work;
                timeline.snapshots.push(Cursor { shown: cursor.shown.snapshot(), ..cursor });
            }
        }
        Ok(timeline)
    }

    /// When the first piece appears.
    pub fn start(&self) -> Micros {
        self.replay.setup.countdown.min(self.end())
    }

    pub fn end(&self) -> Micros {
        self.replay.script.end
    }

    pub fn seek(&self, time: Micros) -> Cursor {
        let later = self.snapshots.partition_point(|snapshot| snapshot.shown.game().now() <= time);
        let mut cursor = self.snapshots[later.saturating_sub(1)].clone();
        self.advance(&mut cursor, time);
        cursor.shown.cues.clear();
        cursor
    }

    /// The place from which a person can take over at `time`. After a game's end there is nothing
    /// to play, so that means its last piece.
    pub fn seek_playable(&self, time: Micros) -> Cursor {
        let cursor = self.seek(time);
        if cursor.shown.game().outcome().is_none() {
            return cursor;
        }
        self.seek(self.points.iter().nth_back(1).map_or(self.start(), |point| point.at))
    }

    /// The inputs that have brought the game to `cursor`.
    pub fn past(&self, cursor: &Cursor) -> &[Timed<Input>] {
        &self.replay.script.inputs[..cursor.inputs_done]
    }

    /// Plays on to `time`, its inputs included.
    pub fn advance(&self, cursor: &mut Cursor, time: Micros) {
        let inputs = &self.replay.script.inputs[cursor.inputs_done..];
        cursor.inputs_done += cursor.shown.apply_due(inputs, time);
        cursor.shown.advance_to(time.min(self.end()));
    }

    fn next_happening(&self, cursor: &Cursor) -> Option<Micros> {
        let input = self.replay.script.inputs.get(cursor.inputs_done).map(|input| input.at);
        input
            .into_iter()
            .chain(cursor.shown.game().next_deadline())
            .min()
            .filter(|&next| next <= self.end())
    }
}
