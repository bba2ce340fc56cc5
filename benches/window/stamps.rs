//! How late a key's stamp is. The real window runs here on a platform that notes when each
//! key's sound is asked for. That comes just after the stamp, so it bounds the error from above.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use minofall_app::{GameChoice, Launch, Platform, Reply, Request, RuleEntry, Sound, SoundRequest};
use minofall_engine::rules::RuleFile;
use minofall_engine::text::Document;
use minofall_engine::{Micros, Mode};

use crate::desk::{Desk, Key, Seat};
use crate::figures::{Samples, print_row, scatter};

/// Marks the copy of this program that has the desk for its display.
pub const ON_DESK: &str = "--stamps-on-desk";

/// A piece that never falls, so that every key has the same effect however slow the machine is.
pub const HANGING_PIECE: &str = "based_on = 'modern'
    gravity.fall_us = [3_600_000_000]
    pieces = [{ letter = 'T', shape = '.X./XXX/...', colour = '#F8D33A' }]";

const KEYS: usize = 400;
const WINDOWS: [[u16; 2]; 3] = [[320, 240], [1080, 720], [3840, 2160]];

pub fn run() -> Result<()> {
    let desk = Desk::new(WINDOWS[2])?;
    let status = desk.command(std::env::current_exe()?).arg(ON_DESK).status()?;
    ensure!(status.success(), "the measurement failed");
    Ok(())
}

pub fn run_on_desk() -> Result<()> {
    let (sounds, heard) = channel();
    // The window must have the main thread, and does not return until it is closed.
    thread::spawn(move || {
        let typed = type_in_each_window(&heard).inspect_err(|error| eprintln!("{error:#}"));
        std::process::exit(typed.is_err().into());
    });

    let name = "hanging.toml";
    let rules = RuleEntry::from_file(name.to_owned(), RuleFile::parse(HANGING_PIECE)?, Vec::new());
    let launch = Launch {
        settings: Document::parse("player.countdown_seconds = 0\nhandling.das_ms = 5000")?
            .read()?,
        rule_files: vec![rules],
        choice: Some(GameChoice::standard(name)),
        mode: Some(Mode::Marathon),
        ..Launch::default()
    };
    Ok(minofall_window::run(launch, &mut Listener { start: Instant::now(), sounds })?)
}

fn type_in_each_window(heard: &Receiver<(Sound, Instant)>) -> Result<()> {
    let seat = Seat::at(None)?;
    let window = seat.focus_window()?;
    let mut is_faithful = true;
    print_row("window", ["median (ms)", "p95 (ms)", "worst (ms)", "lost", "out of order"]);
    for size @ [width, height] in WINDOWS {
        seat.resize(window, size)?;
        sleep(Duration::from_millis(1500));
        let sent = type_keys(&seat)?;
        let next = || heard.recv_timeout(Duration::from_secs(1)).ok();
        let received: Vec<_> = std::iter::from_fn(next).collect();

        let (mut errors, mut out_of_order) = (Samples::default(), 0);
        for ((expected, pressed), (sound, stamped)) in sent.iter().zip(&received) {
            errors.add_millis(*stamped - *pressed);
            out_of_order += usize::from(sound != expected);
        }
        let lost = sent.len().abs_diff(received.len());
        is_faithful &= lost + out_of_order == 0;
        let times = [errors.median(), errors.percentile(95), errors.percentile(100)];
        let counts = [lost, out_of_order].map(|count| count.to_string());
        print_row(
            &format!("{width}×{height}"),
            times.map(|time| format!("{time:.2}")).into_iter().chain(counts),
        );
    }
    ensure!(is_faithful, "keys were lost or out of order");
    Ok(())
}

/// Turns and shifts in an irregular order, so that a swap or a gap shows in the sounds.
fn type_keys(seat: &Seat) -> Result<Vec<(Sound, Instant)>> {
    let mut sideways = [Key::Left, Key::Right];
    let tap = |index: usize| {
        sleep(Duration::from_micros(scatter(("gap", index), 20_000)));
        if scatter(("key", index), 2) == 0 {
            return Ok((Sound::Turn, seat.tap(Key::Up)?));
        }
        sideways.reverse();
        Ok((Sound::Shift, seat.tap(sideways[0])?))
    };
    (0..KEYS).map(tap).collect()
}

struct Listener {
    start: Instant,
    sounds: Sender<(Sound, Instant)>,
}

impl Platform for Listener {
    fn now(&self) -> Micros {
        Micros(self.start.elapsed().as_micros() as u64)
    }

    fn perform(&mut self, request: Request) {
        if let Request::Sound(SoundRequest::Play(cue)) = request
            && matches!(cue.sound, Sound::Shift | Sound::Turn)
        {
            self.sounds.send((cue.sound, Instant::now())).ok();
        }
    }

    fn next_reply(&mut self) -> Option<Reply> {
        None
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}
