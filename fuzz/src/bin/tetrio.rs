//! A TETR.IO replay that is read can be saved, and plays again to the same end.

#![no_main]

use minofall_formats::OtherGame;

minofall_fuzz::fuzz_text!(check);

fn check(text: &str) -> Option<()> {
    minofall_fuzz::check_import(OtherGame::Tetrio, text)
}
