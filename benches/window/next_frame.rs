//! Checks that the first frame begun after a key shows it. One frame may be on its way already,
//! so at most one may reach the screen without the key.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use x11rb::protocol::xproto::Rectangle;

use crate::contenders::{SPRINT, shift_to_and_fro};
use crate::desk::Desk;
use crate::figures::print_row;
use crate::stamps::HANGING_PIECE;

const KEYS: u32 = 60;
/// Frames so slow that each can be looked at, and that the key's own journey is nothing beside one.
const WINDOW: [u16; 2] = [3840, 2160];
/// A line through the piece, where it hangs in a window of that size.
const PIECE: Rectangle = Rectangle { x: 1520, y: 345, width: 800, height: 1 };

pub fn run() -> Result<()> {
    let desk = Desk::new(WINDOW)?;
    let seat = desk.seat()?;
    fs::create_dir(desk.home().join("rules"))?;
    fs::write(desk.home().join("rules/hanging.toml"), HANGING_PIECE)?;
    let settings =
        "game.rules = 'hanging.toml'\nplayer.countdown_seconds = 0\nhandling.das_ms = 5000";
    fs::write(desk.home().join("settings.toml"), settings)?;

    let _game = SPRINT.start(&desk, &seat)?;
    seat.resize(seat.focus_window()?, WINDOW)?;
    (SPRINT.begin_game)(&seat)?;
    sleep(Duration::from_secs(2));

    let mut keys_after = [0; 3];
    for answer in shift_to_and_fro(&seat, PIECE, KEYS)? {
        keys_after[answer.stale_frames.min(2) as usize] += 1;
    }
    print_row("frames shown without the key", ["none", "one", "more"]);
    print_row("keys", keys_after);
    ensure!(keys_after[2] == 0, "a frame that was begun after a key did not show it");
    Ok(())
}
