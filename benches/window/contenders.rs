//! The games that are compared, and how each is started, played and read from the screen.

use std::collections::HashSet;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use x11rb::protocol::xproto::Rectangle;

use crate::desk::{Desk, Key, Seat};
use crate::figures::scatter;
use crate::xvfb::Running;

pub struct Contender {
    pub name: &'static str,
    pub program: &'static str,
    /// The upper part of the well, inside its walls. The first screen has a picture there too.
    pub well: Rectangle,
    /// From the first screen into a game.
    pub begin_game: fn(&Seat) -> Result<()>,
}

pub const MARATHON: Contender = Contender {
    name: "Marathon",
    program: env!("CARGO_BIN_EXE_minofall"),
    well: Rectangle { x: 440, y: 60, width: 120, height: 280 },
    begin_game: |seat| seat.tap(Key::Return).map(drop),
};

/// Minofall's worst case: the clock shows hundredths, so no frame is like the last.
pub const SPRINT: Contender = Contender {
    name: "Sprint",
    begin_game: |seat| seat.tap(Key::Down).and_then(|_| seat.tap(Key::Return)).map(drop),
    ..MARATHON
};

pub const PEERS: [Contender; 2] = [
    Contender {
        name: "quadrapassel",
        program: "/usr/games/quadrapassel",
        well: Rectangle { x: 100, y: 64, width: 120, height: 280 },
        begin_game: |seat| seat.click([492, 536]),
    },
    Contender {
        name: "ltris",
        program: "/usr/games/ltris",
        well: Rectangle { x: 90, y: 0, width: 120, height: 280 },
        // New Game, then Classic in place of Demo, then Start Game.
        begin_game: |seat| {
            [[160, 266], [160, 327], [160, 226]].into_iter().try_for_each(|at| seat.click(at))
        },
    },
];

impl Contender {
    /// Returns once the first frame is on screen, with the time that took.
    pub fn start(&self, desk: &Desk, seat: &Seat) -> Result<(Running, Duration)> {
        // A window that is mapped but not yet drawn has a colour or two.
        let has_picture = |pixels: &[[u8; 4]]| {
            let mut colours = HashSet::new();
            pixels.iter().step_by(7).any(|pixel| colours.insert(pixel) && colours.len() > 8)
        };
        seat.watch(self.well, |pixels| !has_picture(pixels))?;
        let mut command = desk.command(self.program);
        // Caches of its own, so that each contender's first start compiles its shaders.
        command.env("XDG_CACHE_HOME", desk.home().join(self.name));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let game = Running(command.spawn()?);
        let seen = seat.watch(self.well, has_picture).context("waiting for the first frame")?;
        Ok((game, seen.at - start))
    }
}

/// How long a key took to show.
pub struct Answer {
    pub time: Duration,
    /// Redraws that came after the key and did not show it.
    pub stale_frames: u32,
}

/// Shifts the piece left and right by turns, and watches for its left edge to move, which
/// gravity cannot make it do.
pub fn shift_to_and_fro(seat: &Seat, well: Rectangle, keys: u32) -> Result<Vec<Answer>> {
    const BRIGHT: u8 = 135;
    let left_edge = |pixels: &[[u8; 4]]| {
        let is_block = |pixel: &[u8; 4]| pixel[..3].iter().any(|&channel| channel > BRIGHT);
        pixels.chunks(well.width.into()).filter_map(|row| row.iter().position(is_block)).min()
    };
    seat.watch(well, |pixels| left_edge(pixels).is_some()).context("waiting for a piece")?;
    let shift = |index: u32| {
        // Long enough for a sliding piece to come to rest.
        sleep(Duration::from_micros(90_000 + scatter(index, 34_000)));
        let key = if index.is_multiple_of(2) { Key::Left } else { Key::Right };
        let before = left_edge(&seat.look(well)?).context("the piece is out of sight")?;
        let pressed = seat.press(key)?;
        let seen = seat.watch(well, |pixels| {
            // A block's edge may be a pixel brighter in one place than another.
            left_edge(pixels).is_some_and(|edge| edge.abs_diff(before) > 2)
        });
        seat.release(key)?;
        let seen = seen.context("waiting for the piece to shift")?;
        Ok(Answer { time: seen.at - pressed, stale_frames: seen.misses })
    };
    (0..keys).map(shift).collect()
}
