//! What the fuzz targets in `bin` share. No target may panic, hang or grow without bound, and each
//! also checks what must hold of any input that its parser takes.

use std::sync::LazyLock;

use minofall_engine::{Action, BuiltIn, Game, Input, Micros};
use minofall_formats::FirstTo;
use minofall_formats::net::MatchRules;
use minofall_formats::{OtherGame, Recording};
use minofall_importer::ImportedGame;

/// Where the limits of our types lie. Changing bytes at random would rarely spell them.
const EDGES: &str = "0 1 -1 2 3 4 8 9 64 100 255 256 999 1000 32767 -32768 60000 1000000 0.0004 \
    3600000000 4294967295 4294967296 9223372036854775807 18446744073709551615 1e308";

/// libFuzzer's own mutations, and one time in three a number swapped for an extreme one.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let (choice, seed) = (seed % 3, seed as usize / 3);
    let starts_number =
        |&at: &usize| data[at].is_ascii_digit() && (at == 0 || !data[at - 1].is_ascii_digit());
    let numbers: Vec<usize> = (0..size).filter(starts_number).collect();
    if choice > 0 || numbers.is_empty() {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }

    let edges: Vec<&str> = EDGES.split(' ').collect();
    let edge = edges[seed % edges.len()];
    let start = numbers[seed / edges.len() % numbers.len()];
    let digits = data[start..size].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let changed = [&data[..start], edge.as_bytes(), &data[start + digits..size]].concat();
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
}

/// Declares a target that is given text, and mutates it with [`mutate`].
#[macro_export]
macro_rules! fuzz_text {
    ($check:path) => {
        libfuzzer_sys::fuzz_target!(|text: &str| {
            $check(text);
        });
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate(data, size, most, seed)
        });
    };
}

/// Uses every key for a few pieces, so that whatever was read is also played.
pub fn play_a_little(game: &mut Game) {
    for (step, action) in (0..40).zip(Action::ALL.into_iter().cycle()) {
        game.apply(game.now() + Micros::from_millis(7 * step), Input::Press(action));
        game.apply(game.now() + Micros::from_millis(40), Input::Release(action));
    }
}

pub fn match_rules() -> MatchRules {
    MatchRules::built_in(BuiltIn::League, FirstTo::clamped(2))
}

/// Whatever another game's reader accepts must be a replay that we can save and verify.
pub fn check_import(source: OtherGame, text: &str) -> Option<()> {
    let recording = ImportedGame::read(source, text).ok()?.recording;
    let saved = Recording::from_bytes_verified(&recording.to_bytes().ok()?).unwrap();
    assert!(saved.boards().zip(recording.boards()).all(|(a, b)| a.ending == b.ending));
    Some(())
}

/// Puts a rule set's JSON in place of each `RULES` and `OTHER`, which keeps the seeds short.
pub fn with_rules(message: &str) -> String {
    static SETS: LazyLock<[String; 2]> = LazyLock::new(|| {
        let other = MatchRules::built_in(BuiltIn::Classic, FirstTo::clamped(1));
        [match_rules(), other].map(|rules| serde_json::to_string(&rules).unwrap())
    });
    message.replace("RULES", &SETS[0]).replace("OTHER", &SETS[1])
}
