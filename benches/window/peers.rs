//! Start-up, key-to-pixel time, memory and processor use, beside two other games. They take
//! turns, so that a busy spell on the machine falls on all alike.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::contenders::{Contender, MARATHON, PEERS, SPRINT, shift_to_and_fro};
use crate::desk::{Desk, Seat};
use crate::figures::{Samples, print_row};
use crate::xvfb::Running;

const STARTS: u32 = 9;
const GAMES: u32 = 2;
const KEYS_A_GAME: u32 = 16;

#[derive(Default)]
struct Figures {
    first_start: Samples,
    start: Samples,
    key_to_pixel: Samples,
    resident: Samples,
    proportional: Samples,
    anonymous: Samples,
    idle_cpu: Samples,
    play_cpu: Samples,
}

pub fn run() -> Result<()> {
    let desk = Desk::new([1280, 800])?;
    let seat = desk.seat()?;
    fs::write(desk.home().join("settings.toml"), "player.countdown_seconds = 0")?;

    let mut field = Vec::new();
    for contender in [MARATHON, SPRINT].into_iter().chain(PEERS) {
        if Path::new(contender.program).exists() {
            field.push((contender, Figures::default()));
        } else {
            println!("{} is left out: there is no {}", contender.name, contender.program);
        }
    }
    for round in 0..=STARTS {
        for (contender, figures) in &mut field {
            let (_game, time) = contender.start(&desk, &seat).context(contender.name)?;
            let samples = if round == 0 { &mut figures.first_start } else { &mut figures.start };
            samples.add_millis(time);
            // Time for the driver to write its shader cache, as it would have in real use.
            sleep(Duration::from_millis(if round == 0 { 500 } else { 0 }));
        }
    }
    for _ in 0..GAMES {
        for (contender, figures) in &mut field {
            play(contender, &desk, &seat, figures).context(contender.name)?;
        }
    }

    print_row("", field.iter().map(|(contender, _)| contender.name));
    let row = |label, figure: fn(&Figures) -> f64| {
        print_row(label, field.iter().map(|(_, figures)| format!("{:.1}", figure(figures))));
    };
    row("start-up, median (ms)", |it| it.start.median());
    row("start-up, first ever (ms)", |it| it.first_start.median());
    row("key to pixel, median (ms)", |it| it.key_to_pixel.median());
    row("key to pixel, p95 (ms)", |it| it.key_to_pixel.percentile(95));
    row("resident memory (MiB)", |it| it.resident.median());
    row("proportional memory (MiB)", |it| it.proportional.median());
    row("anonymous memory (MiB)", |it| it.anonymous.median());
    row("idle menu (% of a core)", |it| it.idle_cpu.median());
    row("in play (% of a core)", |it| it.play_cpu.median());
    Ok(())
}

fn play(contender: &Contender, desk: &Desk, seat: &Seat, figures: &mut Figures) -> Result<()> {
    let (game, _) = contender.start(desk, seat)?;
    seat.focus_window()?;
    sleep(Duration::from_millis(800));
    figures.idle_cpu.add(cpu_percent(&game, || {
        sleep(Duration::from_secs(1));
        Ok(())
    })?);

    (contender.begin_game)(seat)?;
    sleep(Duration::from_millis(1000));
    figures.play_cpu.add(cpu_percent(&game, || {
        for answer in shift_to_and_fro(seat, contender.well, KEYS_A_GAME)? {
            figures.key_to_pixel.add_millis(answer.time);
        }
        Ok(())
    })?);

    let memory = fs::read_to_string(format!("/proc/{}/smaps_rollup", game.0.id()))?;
    let mebibytes = |name| -> Result<f64> {
        let line = memory.lines().find_map(|line| line.strip_prefix(name)).context(name)?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    };
    figures.resident.add(mebibytes("Rss:")?);
    figures.proportional.add(mebibytes("Pss:")?);
    figures.anonymous.add(mebibytes("Anonymous:")?);
    Ok(())
}

/// How much of one core all the game's threads use while `wait` runs.
fn cpu_percent(game: &Running, wait: impl FnOnce() -> Result<()>) -> Result<f64> {
    // The scheduler counts nanoseconds, where `stat` has only hundredths of a second.
    let time_used = || -> Result<Duration> {
        let threads = fs::read_dir(format!("/proc/{}/task", game.0.id()))?.flatten();
        let nanos = threads.filter_map(|thread| {
            let counts = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            counts.split_whitespace().next()?.parse::<u64>().ok()
        });
        Ok(Duration::from_nanos(nanos.sum()))
    };
    let (start, before) = (Instant::now(), time_used()?);
    wait()?;
    Ok(100.0 * time_used()?.saturating_sub(before).div_duration_f64(start.elapsed()))
}
