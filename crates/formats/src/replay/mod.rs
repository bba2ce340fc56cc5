//! Replays: setups and their inputs. One holds all that its game depended on, so it plays the
//! same whatever a later release's defaults are. `file` has their bytes.

mod file;
mod sitting;
mod usage;
mod versus;

use minofall_engine::rules::RuleError;
use minofall_engine::text::TextError;
use minofall_engine::{Event, Game, Input, Mode, Outcome, Seat, Setup, SetupError, Timed};
use serde::{Deserialize, Serialize};

use self::file::MOST_MIB;
pub(crate) use self::file::{plain_rules_name, without_images};
pub use self::sitting::next_sitting;
pub use self::usage::ReplayUsage;
pub use self::versus::{Entrant, FirstTo, MatchReplay, Retirement, Round, WinsNeeded};
use crate::script::{MOST_PIECES, Script, TooLong};
use crate::write_board;

/// What a replay file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recording {
    Solo(Box<Replay>),
    Match(MatchReplay),
}

impl Recording {
    pub fn mode(&self) -> Mode {
        match self {
            Self::Solo(replay) => replay.mode,
            Self::Match(_) => Mode::Versus,
        }
    }

    /// Every board of every round.
    pub fn boards(&self) -> impl Iterator<Item = &Replay> {
        let (solo, rounds) = match self {
            Self::Solo(replay) => (Some(&**replay), &[][..]),
            Self::Match(replay) => (None, &replay.rounds[..]),
        };
        solo.into_iter().chain(rounds.iter().flat_map(|round| &round.boards))
    }

    /// One seat's boards, each with its round. Refused ones are left out.
    pub fn boards_of(&self, seat: Seat) -> impl Iterator<Item = (usize, &Replay)> {
        let boards = match self {
            Self::Solo(replay) => vec![(0, &**replay)],
            Self::Match(replay) => (replay.rounds.iter().enumerate())
                .filter(|(_, round)| round.refusal(seat).is_none())
                .map(|(index, round)| (index, &round.boards[seat.0]))
                .collect(),
        };
        boards.into_iter()
    }

    /// The seat of the player of that name. A solo game's player has the first, by any name.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        match self {
            Self::Solo(_) => Some(Seat(0)),
            Self::Match(replay) => replay.seat_of(name),
        }
    }

    /// Says of each board that was refused which it is, and why.
    pub fn refusals(&self) -> Vec<String> {
        let Self::Match(MatchReplay { entrants, rounds, .. }) = self else { return Vec::new() };
        let of_round = |(number, round): (usize, &Round)| {
            let place = |seat: &Seat| format!("round {number}, {}", entrants[seat.0].name);
            Vec::from_iter(
                round.refused.iter().map(|(seat, cause)| format!("{}: {cause}", place(seat))),
            )
        };
        (1..).zip(rounds).flat_map(of_round).collect()
    }

    pub fn into_solo(self) -> Option<Replay> {
        match self {
            Self::Solo(replay) => Some(*replay),
            Self::Match(_) => None,
        }
    }

    /// Reads a replay and verifies it, for bytes that may have come from anywhere.
    pub fn from_bytes_verified(bytes: &[u8]) -> Result<Self, ReplayError> {
        let recording = Self::from_bytes(bytes)?;
        recording.verify()?;
        Ok(recording)
    }

    /// Plays every board again, and checks where it ends.
    pub fn verify(&self) -> Result<(), ReplayError> {
        match self {
            Self::Solo(replay) => replay.verify(|_| ()).map(drop),
            Self::Match(replay) => replay.verify(),
        }
    }
}

impl From<Replay> for Recording {
    fn from(replay: Replay) -> Self {
        Self::Solo(Box::new(replay))
    }
}

/// One board's game: its setup and its timed inputs, from which it can be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub mode: Mode,
    /// What the rule set was called. The rules themselves are in the setup.
    pub rules_name: String,
    pub setup: Setup,
    pub script: Script,
    /// What the inputs led to when they were recorded.
    pub ending: Ending,
}

/// How a replay's game ended, which playing it again must reproduce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    time_us: u64,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    over: Option<Outcome>,
    board: Vec<String>,
}

impl Ending {
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    pub fn of(game: &Game) -> Self {
        let progress = game.progress();
        Self {
            time_us: game.now().0,
            score: progress.score,
            lines: progress.lines,
            level: progress.level,
            pieces: progress.pieces,
            over: game.outcome(),
            board: write_board(game.board(), game.rules()),
        }
    }
}

/// Why a replay could not be read, written or verified.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Minofall replay, or it is damaged ({0})")]
    Unreadable(String),
    #[error("this replay is from a newer release of Minofall (format {0})")]
    Newer(u32),
    #[error("the game has too many inputs: the limit for a replay is {MOST_MIB} MiB unpacked")]
    TooLarge,
    #[error("the replay's rules are wrong: {0}")]
    Rules(#[from] RuleError),
    #[error("the replay's board is wrong: {0}")]
    Board(#[from] TextError),
    #[error("the replay cannot start: {0}")]
    Setup(#[from] SetupError),
    #[error(transparent)]
    TooLong(#[from] TooLong),
    #[error("the replay's inputs do not lead to its recorded {0}")]
    Mismatch(&'static str),
}

impl Replay {
    /// `game` is what `setup` became under `inputs`.
    pub fn new(
        mode: Mode,
        rules_name: String,
        setup: Setup,
        inputs: Vec<Timed<Input>>,
        game: &Game,
    ) -> Self {
        Self {
            mode,
            rules_name,
            setup,
            script: Script { inputs, end: game.now() },
            ending: Ending::of(game),
        }
    }

    fn is_too_long(&self) -> bool {
        self.ending.pieces > MOST_PIECES || self.script.end > Script::LONGEST
    }

    /// Plays it again, showing each event to `observe`, and checks where it ends.
    pub fn verify(&self, observe: impl FnMut(&Timed<Event>)) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.setup.clone())?;
        self.script.play(&mut game, observe)?;
        let found = Ending::of(&game);
        let recorded = &self.ending;
        match found {
            _ if found == *recorded => Ok(game),
            Ending { score, .. } if score != recorded.score => Err(ReplayError::Mismatch("score")),
            Ending { time_us, .. } if time_us != recorded.time_us => {
                Err(ReplayError::Mismatch("time"))
            }
            _ => Err(ReplayError::Mismatch("position")),
        }
    }
}
