//! Replays: a setup and its inputs, as gzipped JSON. One holds all that its game depended on, so
//! it plays the same whatever a later release's defaults are.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use minofall_engine::rules::{RuleError, RuleSheet};
use minofall_engine::text::TextError;
use minofall_engine::{
    Delay, Event, Game, Goal, Handling, Input, Level, Micros, Mode, Outcome, PieceKind, Placement,
    Ruleset, Setup, SetupError, Timed,
};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::script::{Script, TooLong};
use crate::{read_board, write_board};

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

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Minofall replay, or it is damaged ({0})")]
    Unreadable(String),
    #[error("this replay is from a newer release of Minofall (format {0})")]
    Newer(u32),
    #[error("this replay unpacks to over {MOST_MIB} MiB")]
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

const VERSION: u32 = 1;
/// About a day of fast play.
const MOST_MIB: u64 = 32;

#[derive(Serialize, Deserialize)]
struct File {
    minofall_replay: u32,
    mode: Mode,
    players: [Player; 1],
}

#[derive(Serialize, Deserialize)]
struct Player {
    rules_name: String,
    #[serde(deserialize_with = "small")]
    rules: RuleSheet,
    goal: Goal,
    seed: u64,
    level: Level,
    handling: Handling,
    countdown_ms: Delay,
    #[serde(deserialize_with = "small")]
    board: Vec<String>,
    starting_rows: u32,
    first_piece: Option<Placement>,
    #[serde(deserialize_with = "small")]
    queue: Vec<PieceKind>,
    held: Option<PieceKind>,
    score: u32,
    lines: u32,
    /// The time before each input. Apart from the inputs, since like compresses best beside like.
    gaps_us: Vec<u64>,
    inputs: Vec<Input>,
    #[serde(deserialize_with = "small")]
    ending: Ending,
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

    /// Plays it again, showing each event to `observe`, and checks where it ends.
    pub fn verify(&self, observe: impl FnMut(&Timed<Event>)) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.setup.clone())?;
        self.script.play(&mut game, observe)?;
        let (found, recorded) = (Ending::of(&game), &self.ending);
        match found {
            _ if found == *recorded => Ok(game),
            Ending { score, .. } if score != recorded.score => Err(ReplayError::Mismatch("score")),
            Ending { time_us, .. } if time_us != recorded.time_us => {
                Err(ReplayError::Mismatch("time"))
            }
            _ => Err(ReplayError::Mismatch("position")),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (setup, inputs) = (&self.setup, &self.script.inputs);
        let times = || inputs.iter().map(|input| input.at);
        let player = Player {
            rules_name: self.rules_name.clone(),
            rules: without_images(&setup.rules),
            goal: setup.goal,
            seed: setup.seed,
            level: setup.level,
            handling: setup.handling,
            countdown_ms: Delay::clamped(setup.countdown),
            board: write_board(&setup.board, &setup.rules),
            starting_rows: setup.starting_rows,
            first_piece: setup.first_piece,
            queue: setup.queue.clone(),
            held: setup.held,
            score: setup.score,
            lines: setup.lines,
            gaps_us: times()
                .zip([Micros::ZERO].into_iter().chain(times()))
                .map(|(at, before)| (at - before).0)
                .collect(),
            inputs: inputs.iter().map(|input| input.what).collect(),
            ending: self.ending.clone(),
        };
        let file = File { minofall_replay: VERSION, mode: self.mode, players: [player] };
        let (json, mut bytes) =
            (serde_json::to_vec(&file).expect("a replay is plain data"), Vec::new());
        GzEncoder::new(&json[..], Compression::default())
            .read_to_end(&mut bytes)
            .expect("memory does not fail");
        bytes
    }

    /// Checks its form only; [`Replay::verify`] checks its game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let unreadable = |cause: &dyn ToString| ReplayError::Unreadable(cause.to_string());
        let mut json = Vec::new();
        let length = GzDecoder::new(bytes).take((MOST_MIB << 20) + 1).read_to_end(&mut json);
        if length.map_err(|error| unreadable(&error))? as u64 > MOST_MIB << 20 {
            return Err(ReplayError::TooLarge);
        }

        #[derive(Deserialize)]
        struct Heading {
            minofall_replay: u32,
        }
        // The version is read alone only on failure, to spare a second pass over the inputs.
        let File { mode, players: [player], .. } = match serde_json::from_slice::<File>(&json) {
            Ok(file) if file.minofall_replay == VERSION => file,
            other => {
                return Err(match (serde_json::from_slice(&json), other) {
                    (Ok(Heading { minofall_replay: version }), _) if version > VERSION => {
                        ReplayError::Newer(version)
                    }
                    (_, Err(error)) => unreadable(&error),
                    (_, Ok(_)) => unreadable(&"it has no such format version"),
                });
            }
        };

        drop(json);
        let mut at = 0_u64;
        let stamp = |(gap, what): (&u64, Input)| {
            at = at.saturating_add(*gap);
            Timed { at: Micros(at), what }
        };
        let counts_agree = player.gaps_us.len() == player.inputs.len();
        let inputs = player.gaps_us.iter().zip(player.inputs).map(stamp).collect();
        let script = Script { inputs, end: Micros(player.ending.time_us) };
        if !counts_agree || at > script.end.0 || script.end > Script::LONGEST {
            return Err(unreadable(&"its times do not add up"));
        }

        let rules = Ruleset::try_from(player.rules)?;
        let setup = Setup {
            goal: player.goal,
            seed: player.seed,
            level: player.level,
            handling: player.handling,
            countdown: player.countdown_ms.get(),
            board: read_board(&player.board.join("\n"), &rules)?,
            starting_rows: player.starting_rows,
            first_piece: player.first_piece,
            queue: player.queue,
            held: player.held,
            score: player.score,
            lines: player.lines,
            rules: rules.into(),
        };
        let rules_name = player.rules_name.chars().filter(|c| !c.is_control()).take(64).collect();
        Ok(Self { mode, rules_name, setup, script, ending: player.ending })
    }
}

/// A replay goes to strangers, and a path would tell them of the player's folders.
fn without_images(rules: &Ruleset) -> RuleSheet {
    let mut sheet = rules.sheet().clone();
    for (entry, piece) in sheet.pieces.iter_mut().zip(rules.pieces()) {
        (entry.image, entry.colour) = (None, Some(piece.colour));
    }
    sheet
}

/// Refuses an oversized part before building it, which could take twenty times its text.
fn small<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    match <&RawValue>::deserialize(deserializer)?.get() {
        text if text.len() > 1 << 20 => Err(Error::custom("a part of it is over 1 MiB")),
        text => serde_json::from_str(text).map_err(Error::custom),
    }
}
