//! A replay is saved as it was read, and can be verified. The input is its JSON, unzipped.

#![no_main]

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use minofall_formats::{FinalState, MatchState, Recording};

minofall_fuzz::fuzz_text!(check);

fn check(json: &str) -> Option<()> {
    let mut zipped = GzEncoder::new(Vec::new(), Compression::none());
    zipped.write_all(json.as_bytes()).unwrap();
    let recording = Recording::from_bytes(&zipped.finish().unwrap()).ok()?;

    let saved = recording.to_bytes().unwrap();
    assert_eq!(Recording::from_bytes(&saved).unwrap().to_bytes().unwrap(), saved);

    match recording {
        Recording::Solo(replay) => FinalState::of(&replay).map(drop).ok(),
        Recording::Match(replay) => MatchState::of(&replay).map(drop).ok(),
    }
}
