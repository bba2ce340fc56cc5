//! Jstris's replays: the code from its replay page, or the JSON that this unpacks to. Every move
//! is recorded, so no handling or gravity has to be simulated.

mod hidden_row;
mod lz_string;
mod moves;
mod playback;
mod random;
mod setup;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minofall_engine::{Action, Game, Goal, Micros};
use minofall_formats::OtherGame;
use serde::Deserialize;

use self::moves::{Move, read_moves};
use self::playback::Playback;
use self::setup::Settings;
use crate::recorder::Recorder;
use crate::{ImportError, ImportedGame};

#[derive(Deserialize)]
struct File {
    #[serde(rename = "c")]
    settings: Settings,
    #[serde(rename = "d")]
    moves: String,
}

/// The limit on a code once it is unpacked. A race of 1,000 lines has a twentieth of this.
const MOST_MIB: usize = 1;
/// Its clock and its moves are stamped separately, and differ by a few milliseconds.
const CLOCK_SLACK: Micros = Micros::from_secs(1);

/// Whether the text starts as every packed JSON object does.
pub(crate) fn is_code(text: &str) -> bool {
    text.trim_start().starts_with("N4Ig")
}

pub(crate) fn read(text: &str) -> Result<ImportedGame, ImportError> {
    let json = if is_code(text) { &lz_string::unpack(text, MOST_MIB)? } else { text };
    if json.len() > MOST_MIB << 20 {
        return Err(ImportError::TooLarge(MOST_MIB));
    }
    let File { settings, moves } = serde_json::from_str(json)?;
    settings.check()?;
    let (mode, goal, rules_name) = settings.mode()?;
    let moves = read_moves(&BASE64_STANDARD.decode(moves).map_err(ImportError::damaged)?)?;
    let pieces = moves.iter().filter(|it| it.what == Move::Press(Action::HardDrop)).count();

    let recorder = Recorder::new(settings.setup(mode, goal, pieces)?)?;
    let mut playback = Playback::new(recorder, settings.soft_drop_rows());
    playback.play(&moves)?;
    let mut recorder = playback.recorder;
    let length = length(&settings, recorder.game())?;
    if has_reached_goal(recorder.game(), length) {
        recorder.finish(length);
    }
    Ok(ImportedGame {
        recording: recorder.into_replay(length, mode, rules_name).into(),
        source: OtherGame::Jstris,
        player: None,
        played_ms: Some(settings.game_end),
        is_custom: false,
    })
}

/// How long the game lasted by its own clock, if its moves bear that out.
fn length(settings: &Settings, game: &Game) -> Result<Micros, ImportError> {
    const LONGEST_MS: i64 = 48 * 60 * 60 * 1_000;
    let millis = settings.game_end.saturating_sub(settings.game_start);
    if !(0..=LONGEST_MS).contains(&millis) {
        return Err(ImportError::damaged("gameEnd is not within two days after gameStart"));
    }
    let length = Micros::from_millis(millis as u64);
    if game.now() > length + CLOCK_SLACK {
        let (found, recorded) = (game.now().as_millis(), length.as_millis());
        return Err(ImportError::WrongTotal { what: "milliseconds".to_owned(), found, recorded });
    }
    Ok(length)
}

fn has_reached_goal(game: &Game, length: Micros) -> bool {
    match game.goal() {
        Goal::Lines(lines) => game.progress().lines >= lines,
        Goal::Dig(rows) => game.rows_dug() >= rows,
        Goal::Time(seconds) => length + CLOCK_SLACK >= Micros::from_secs(seconds.into()),
        _ => false,
    }
}
