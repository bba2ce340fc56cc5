//! The files in `samples` were written for these tests. Real ones are read by `vectors`.

mod jstris;
mod tetrio;
mod vectors;

use minofall_engine::{Event, Lock, Timed};
use minofall_formats::{Recording, Replay};
use minofall_importer::{ImportError, ImportedGame, source_of};

/// Whatever is read must survive being saved, and play again to the same end.
fn read(text: &str) -> Result<ImportedGame, ImportError> {
    let game = ImportedGame::read(source_of(text).expect("it is told for a replay"), text)?;
    let saved = Recording::from_bytes_verified(&game.recording.to_bytes().unwrap()).unwrap();
    assert_eq!(saved.refusals(), game.recording.refusals());
    Ok(game)
}

fn solo(text: &str) -> Replay {
    read(text).unwrap().recording.into_solo().unwrap()
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

fn events(replay: &Replay) -> Vec<Timed<Event>> {
    let mut events = Vec::new();
    replay.verify(|event| events.push(*event)).unwrap();
    events
}

fn locks(replay: &Replay) -> Vec<Timed<Lock>> {
    let lock = |Timed { at, what }| match what {
        Event::Locked(lock) => Some(Timed { at, what: lock }),
        _ => None,
    };
    events(replay).into_iter().filter_map(lock).collect()
}

fn first_pieces(replay: &Replay, count: usize) -> String {
    replay.setup.bags[..count].iter().map(|&kind| replay.setup.rules.letter(kind)).collect()
}
