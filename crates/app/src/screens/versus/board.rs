//! One board of a match, playing along with the referee's.

use minofall_engine::{Game, Input, Micros, Seat, Setup, Timed};
use minofall_play::ShownGame;
use minofall_versus::{Match, RoomClient};

/// A copy of one seat's game that has sounds and effects, which the referee's does not.
pub(super) struct BoardPlayback {
    pub shown: ShownGame,
    /// It runs on after the game's end.
    pub time: Micros,
    inputs_done: usize,
    last_input: Option<Timed<Input>>,
}

impl BoardPlayback {
    const MOST_BEHIND: Micros = Micros::from_millis(400);

    pub fn new(setup: &Setup) -> Self {
        let game = Game::new(setup.clone()).expect("the referee is playing this setup");
        Self { shown: ShownGame::new(game), time: Micros::ZERO, inputs_done: 0, last_input: None }
    }

    /// Plays on to the round's `time`, of which `passed` has gone by since the last call.
    pub fn follow(
        &mut self,
        seat: Seat,
        current: &Match,
        room: Option<&RoomClient>,
        (time, passed): (Micros, Micros),
    ) {
        let referee = current.referee();
        let own = room.filter(|room| room.own_seat() == Some(seat));
        let known = (referee.game(seat), referee.inputs(seat));
        let (game, inputs) = own.and_then(RoomClient::own_board).unwrap_or(known);

        // News of a distant board comes late and in bursts, so it plays at its true speed, a little
        // behind what is known of it.
        let smoothed = (self.time + passed).max(game.now() - Self::MOST_BEHIND);
        self.time = match room.is_some() && own.is_none() {
            true if current.is_playing(seat) => smoothed.min(game.now()),
            true => smoothed,
            false => time,
        };
        // In a room, the player's own board plays on until it hears that the round is over, or that
        // another tab has had its seat.
        let last_done = inputs.get(..self.inputs_done).map(|done| done.last().copied());
        let has_overrun =
            last_done != Some(self.last_input) || game.now() < self.shown.game().now();
        if has_overrun {
            *self = Self { time: self.time, ..Self::new(referee.setup(seat)) };
        }
        let until = self.time.min(game.now());
        self.inputs_done += self.shown.apply_due(&inputs[self.inputs_done..], until);
        self.last_input = inputs[..self.inputs_done].last().copied();
        self.shown.advance_to(until);
        self.shown.cues.retain(|_| !has_overrun);
    }
}
