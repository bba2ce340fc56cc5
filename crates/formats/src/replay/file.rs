//! A replay as gzipped JSON.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use minofall_engine::rules::RuleSheet;
use minofall_engine::{
    Delay, Goal, Handling, Input, Level, Micros, Mode, PieceKind, Placement, Ruleset, Seat, Setup,
    Timed, Timing,
};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use super::{Ending, Entrant, MatchReplay, Recording, Replay, ReplayError, Round, WinsNeeded};
use crate::name::is_hidden_control;
use crate::script::{Script, TooLong};
use crate::{read_board, write_board};

/// Version 2 lacks recorded timing and some rules, of which only `spawn.dcd_after_countdown` needs
/// more than its default. Version 1 also lacks `versus`.
const VERSION: u32 = 3;
/// The limit on a replay once it is unzipped, which is about a day of fast play.
pub(super) const MOST_MIB: u64 = 32;
/// The shortest that an input and its time can be written.
const LEAST_BYTES_AN_INPUT: u64 = 15;

#[derive(Serialize, Deserialize)]
struct File {
    minofall_replay: u32,
    mode: Mode,
    /// The boards. A match lists them round by round, and seat by seat within a round.
    players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "small")]
    versus: Option<Versus>,
}

#[derive(Serialize, Deserialize)]
struct Versus {
    first_to: WinsNeeded,
    entrants: Vec<Entrant>,
    /// The winner of each round. `None` is a draw, or a round that was given up.
    winners: Vec<Option<Seat>>,
    /// The round, the seat and the reason of each board that was refused.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    refused: Vec<(usize, Seat, String)>,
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
    #[serde(default, skip_serializing_if = "is_by_rules")]
    timing: Timing,
    countdown_ms: Delay,
    #[serde(deserialize_with = "small")]
    board: Vec<String>,
    starting_rows: u32,
    first_piece: Option<Placement>,
    #[serde(deserialize_with = "small")]
    queue: Vec<PieceKind>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "small")]
    bags: Vec<PieceKind>,
    held: Option<PieceKind>,
    score: u32,
    lines: u32,
    /// The time before each input. Apart from the inputs, since like compresses best beside like.
    gaps_us: Vec<u64>,
    inputs: Vec<Input>,
    #[serde(deserialize_with = "small")]
    ending: Ending,
}

impl Recording {
    /// Refuses a game that [`Recording::from_bytes_verified`] would refuse as too long.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ReplayError> {
        let inputs: usize = self.boards().map(|board| board.script.inputs.len()).sum();
        if inputs as u64 * LEAST_BYTES_AN_INPUT > MOST_MIB << 20 {
            return Err(ReplayError::TooLarge);
        }
        if self.boards().any(|board| board.is_too_long()) {
            return Err(TooLong.into());
        }
        let players = self.boards().map(Player::pack).collect();
        let versus = match self {
            Self::Solo(_) => None,
            Self::Match(MatchReplay { first_to, entrants, rounds }) => {
                let winners = rounds.iter().map(|round| round.winner).collect();
                let refused = rounds.iter().enumerate().flat_map(|(index, round)| {
                    round.refused.iter().map(move |(seat, cause)| (index, *seat, cause.clone()))
                });
                let (entrants, refused) = (entrants.clone(), refused.collect());
                Some(Versus { first_to: *first_to, entrants, winners, refused })
            }
        };
        let file = File { minofall_replay: VERSION, mode: self.mode(), players, versus };
        let json = serde_json::to_vec(&file).expect("a replay is plain data");
        if json.len() as u64 > MOST_MIB << 20 {
            return Err(ReplayError::TooLarge);
        }
        let mut bytes = Vec::new();
        GzEncoder::new(&json[..], Compression::default())
            .read_to_end(&mut bytes)
            .expect("memory does not fail");
        Ok(bytes)
    }

    /// Checks its form only; [`Recording::verify`] checks its games.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let File { minofall_replay: version, mode, mut players, versus } = File::read(bytes)?;
        if version < 3 {
            players.iter_mut().for_each(Player::keep_dcd_after_countdown);
        }
        let count = players.len();
        let mut boards = players.into_iter().map(|player| player.unpack(mode));
        let Some(Versus { first_to, entrants, winners, refused }) = versus else {
            let only = boards.next().filter(|_| count == 1);
            return only.ok_or_else(|| unreadable(&"it has not one board"))?.map(Self::from);
        };
        let seats = entrants.len();
        if !(MatchReplay::PLAYERS.contains(&seats)
            && (1..=MatchReplay::MOST_ROUNDS).contains(&winners.len())
            && count == seats * winners.len()
            && winners.iter().flatten().all(|winner| winner.0 < seats)
            && refused.iter().all(|(round, seat, _)| *round < winners.len() && seat.0 < seats))
        {
            return Err(unreadable(&"its rounds and players do not add up"));
        }
        let round =
            |winner| Ok(Round::new(boards.by_ref().take(seats).collect::<Result<_, _>>()?, winner));
        let mut rounds: Vec<_> =
            winners.into_iter().map(round).collect::<Result<_, ReplayError>>()?;
        for (round, seat, cause) in refused {
            rounds[round].refused.push((seat, plain_text(&cause, 300)));
        }
        Ok(Self::Match(MatchReplay { first_to, entrants, rounds }))
    }
}

impl File {
    fn read(bytes: &[u8]) -> Result<Self, ReplayError> {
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
        match serde_json::from_slice::<Self>(&json) {
            Ok(file) if (1..=VERSION).contains(&file.minofall_replay) => Ok(file),
            other => Err(match (serde_json::from_slice(&json), other) {
                (Ok(Heading { minofall_replay: version }), _) if version > VERSION => {
                    ReplayError::Newer(version)
                }
                (_, Err(error)) => unreadable(&error),
                (_, Ok(_)) => unreadable(&"it has no such format version"),
            }),
        }
    }
}

impl Player {
    fn pack(replay: &Replay) -> Self {
        let (setup, inputs) = (&replay.setup, &replay.script.inputs);
        let times = || inputs.iter().map(|input| input.at);
        Self {
            rules_name: replay.rules_name.clone(),
            rules: without_images(&setup.rules),
            goal: setup.goal,
            seed: setup.seed,
            level: setup.level,
            handling: setup.handling,
            timing: setup.timing,
            countdown_ms: Delay::clamped(setup.countdown),
            board: write_board(&setup.board, &setup.rules),
            starting_rows: setup.starting_rows,
            first_piece: setup.first_piece,
            queue: setup.queue.clone(),
            bags: setup.bags.to_vec(),
            held: setup.held,
            score: setup.score,
            lines: setup.lines,
            gaps_us: times()
                .zip([Micros::ZERO].into_iter().chain(times()))
                .map(|(at, before)| (at - before).0)
                .collect(),
            inputs: inputs.iter().map(|input| input.what).collect(),
            ending: replay.ending.clone(),
        }
    }

    /// Before version 3, the DAS cut delay also applied after the countdown. This sets that rule,
    /// but only where it could change the game.
    fn keep_dcd_after_countdown(&mut self) {
        let changes = self.inputs.iter().filter_map(|input| match input {
            Input::Handling(handling) => Some(handling),
            _ => None,
        });
        let has_dcd = changes.chain([&self.handling]).any(|handling| handling.dcd != Delay::ZERO);
        self.rules.spawn.dcd_after_countdown = has_dcd;
    }

    fn unpack(self, mode: Mode) -> Result<Replay, ReplayError> {
        let mut at = 0_u64;
        let stamp = |(gap, what): (&u64, Input)| {
            at = at.saturating_add(*gap);
            Timed { at: Micros(at), what }
        };
        let counts_agree = self.gaps_us.len() == self.inputs.len();
        let inputs = self.gaps_us.iter().zip(self.inputs).map(stamp).collect();
        let script = Script { inputs, end: Micros(self.ending.time_us) };
        if !counts_agree || at > script.end.0 || script.end > Script::LONGEST {
            return Err(unreadable(&"its times do not add up"));
        }

        let rules = Ruleset::try_from(self.rules)?;
        let setup = Setup {
            goal: self.goal,
            seed: self.seed,
            level: self.level,
            handling: self.handling,
            timing: self.timing,
            countdown: self.countdown_ms.get(),
            board: read_board(&self.board.join("\n"), &rules)?,
            starting_rows: self.starting_rows,
            first_piece: self.first_piece,
            queue: self.queue,
            bags: self.bags.into(),
            held: self.held,
            score: self.score,
            lines: self.lines,
            rules: rules.into(),
        };
        let rules_name = plain_rules_name(&self.rules_name);
        Ok(Replay { mode, rules_name, setup, script, ending: self.ending })
    }
}

fn unreadable(cause: &dyn ToString) -> ReplayError {
    ReplayError::Unreadable(cause.to_string())
}

/// What a stranger calls their rules, made fit to show.
pub(crate) fn plain_rules_name(name: &str) -> String {
    plain_text(name, 64)
}

fn plain_text(text: &str, longest: usize) -> String {
    text.chars().filter(|&c| !is_hidden_control(c)).take(longest).collect()
}

fn is_by_rules(timing: &Timing) -> bool {
    *timing == Timing::Rules
}

/// A replay goes to strangers, and a path would tell them of the player's folders.
pub(crate) fn without_images(rules: &Ruleset) -> RuleSheet {
    let mut sheet = rules.sheet().clone();
    for (entry, piece) in sheet.pieces.iter_mut().zip(rules.pieces()) {
        entry.image = None;
        entry.colour = Some(piece.colour);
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
