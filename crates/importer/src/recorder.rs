//! A game that a reader drives, and the replay that this makes.

use minofall_engine::{
    Action, Event, Game, Goal, Input, Micros, Mode, Outcome, Recorded, Setup, SetupError, Timed,
    Timing,
};
use minofall_formats::Replay;

pub(crate) struct Recorder {
    setup: Setup,
    game: Game,
    inputs: Vec<Timed<Input>>,
}

impl Recorder {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let setup = Setup { timing: Timing::Recorded, ..setup };
        Ok(Self { game: Game::new(setup.clone())?, setup, inputs: Vec::new() })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// Presses a key, even one whose release the file lacks.
    pub fn press(&mut self, at: Micros, action: Action) -> Vec<Timed<Event>> {
        self.release(at, action);
        self.apply(at, Input::Press(action))
    }

    pub fn release(&mut self, at: Micros, action: Action) {
        if self.game.is_down(action) {
            self.apply(at, Input::Release(action));
        }
    }

    pub fn record(&mut self, at: Micros, recorded: Recorded) -> Vec<Timed<Event>> {
        self.apply(at, Input::Recorded(recorded))
    }

    /// Ends a game whose goal is reached. One against the clock ends on the stroke, if it can.
    pub fn finish(&mut self, at: Micros) {
        let at = match self.game.goal() {
            Goal::Time(seconds) => at.min(Micros::from_secs(seconds.into())),
            _ => at,
        };
        self.record(at, Recorded::End(Outcome::Finished));
    }

    pub fn into_replay(mut self, end: Micros, mode: Mode, rules_name: &str) -> Replay {
        self.game.advance_to(end);
        Replay::new(mode, rules_name.to_owned(), self.setup, self.inputs, &self.game)
    }

    fn apply(&mut self, at: Micros, what: Input) -> Vec<Timed<Event>> {
        if self.is_over() {
            return Vec::new();
        }
        let at = at.max(self.game.now());
        // A slide to the wall is one input, and not nine.
        match (self.inputs.last_mut().filter(|last| last.at == at).map(|it| &mut it.what), what) {
            (
                Some(Input::Recorded(Recorded::Repeat(way, columns))),
                Input::Recorded(Recorded::Repeat(same_way, 1)),
            ) if *way == same_way && *columns < u8::MAX => *columns += 1,
            _ => self.inputs.push(Timed { at, what }),
        }
        self.game.apply(at, what)
    }
}
