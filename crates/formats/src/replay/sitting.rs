//! Taking an endless game up where its replay ends.

use std::io::{BufReader, Read};

use flate2::read::GzDecoder;
use minofall_engine::rules::RuleSheet;
use minofall_engine::{Level, Mode, Ruleset, Setup};
use serde::Deserialize;

use super::{Ending, Recording, ReplayError};
use crate::read_board;

/// The setup that goes on from the end of the solo game in these bytes. The caller gives it a seed.
pub fn next_sitting(bytes: &[u8]) -> Result<Setup, ReplayError> {
    let play = |recording: Recording| {
        let unplayable = || ReplayError::Unreadable("it is a match".to_owned());
        recording.into_solo().ok_or_else(unplayable)?.verify(|_| ())
    };
    match Recording::from_bytes(bytes).and_then(play) {
        Err(ReplayError::TooLarge | ReplayError::TooLong(_)) => from_ending(bytes),
        played => Ok(played?.next_sitting(0)),
    }
}

/// A stored sitting may be too long to play again. Its ending has all but the hold and the bag.
fn from_ending(bytes: &[u8]) -> Result<Setup, ReplayError> {
    #[derive(Deserialize)]
    struct File {
        players: [Player; 1],
    }
    #[derive(Deserialize)]
    struct Player {
        rules: RuleSheet,
        ending: Ending,
    }
    const MOST_BYTES: u64 = 256 << 20;

    let json = BufReader::new(GzDecoder::new(bytes).take(MOST_BYTES));
    let File { players: [Player { rules, ending }] } = serde_json::from_reader(json)
        .map_err(|error| ReplayError::Unreadable(error.to_string()))?;
    let rules = Ruleset::try_from(rules)?;
    Ok(Setup {
        board: read_board(&ending.board.join("\n"), &rules)?,
        level: Level::clamped(ending.level),
        score: ending.score.try_into().unwrap_or(u32::MAX),
        lines: ending.lines,
        ..Setup::new(rules.into(), Mode::Zen)
    })
}
