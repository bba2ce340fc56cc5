//! From one board's log to a replay that is known to match it.

use minofall_engine::{BuiltIn, Game, Goal, Micros, Mode, Setup};
use minofall_formats::Replay;

use super::Era;
use super::events::read_events;
use super::file::{BoardLog, Results};
use super::options::Options;
use super::setup::setup;
use super::simulation::Simulation;
use crate::ImportError;
use crate::recorder::Recorder;

/// Reads the boards of one file, and holds them to one limit between them.
pub(super) struct BoardReader {
    rules_name: &'static str,
    era: Era,
    frames_left: u32,
}

impl BoardReader {
    const MOST_HOURS: u32 = 48;
    const MOST_PIECES: u32 = 100_000;

    pub fn new(rules_name: &'static str, era: Era) -> Self {
        Self { rules_name, era, frames_left: Self::MOST_HOURS * 60 * 60 * 60 }
    }

    pub fn read(&mut self, log: &BoardLog<'_>, is_match: bool) -> Result<Replay, ImportError> {
        let options = Options::parse(log.options()?)?;
        let results = log.results()?;
        self.admit(log, &results)?;
        let (mode, setup) = setup(&options, self.era, is_match, results.totals.piecesplaced)?;

        let mut simulation = Simulation::new(&options, self.era, Recorder::new(setup)?);
        let end = simulation.run(&read_events(&log.events)?, log.frames);
        // A frame in which the timer locks the fatal piece is not counted.
        if results.is_loss() {
            simulation.finish_frame();
        }
        let Simulation { mut recorder, tally, .. } = simulation;
        tally.check(recorder.game(), &results, options.hasgarbage)?;

        if is_finished(recorder.game(), &results)? {
            recorder.finish(end);
        }
        Ok(recorder.into_replay(end, mode, self.rules_name))
    }

    /// What stands in for a board that cannot be shown.
    pub fn empty_board(&self) -> Result<Replay, ImportError> {
        let recorder = Recorder::new(Setup::new(BuiltIn::League.rules(), Mode::Versus))?;
        Ok(recorder.into_replay(Micros::ZERO, Mode::Versus, self.rules_name))
    }

    fn admit(&mut self, log: &BoardLog<'_>, results: &Results) -> Result<(), ImportError> {
        let too_long = || ImportError::TooLong(format!("{} hours of play", Self::MOST_HOURS));
        self.frames_left = self.frames_left.checked_sub(log.frames).ok_or_else(too_long)?;
        if results.totals.piecesplaced > Self::MOST_PIECES {
            return Err(ImportError::TooLong(format!("{} pieces a board", Self::MOST_PIECES)));
        }
        Ok(())
    }
}

/// Whether a solo game reached its goal. It is an error if the game ends otherwise than the file says.
fn is_finished(game: &Game, results: &Results) -> Result<bool, ImportError> {
    let mismatch = |what: &str| Err(ImportError::Mismatch(what.to_owned()));
    match (results.reason.as_deref(), game.is_lost()) {
        (_, false) if results.is_loss() => mismatch("no top out, but the file has one"),
        (Some("clear"), true) => mismatch("a top out, but the file has none"),
        (Some("clear"), false) => Ok(game.goal() != Goal::Versus),
        _ => Ok(false),
    }
}
