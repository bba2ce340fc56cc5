//! How fast replays verify and seek, and how fast a long history opens.
//!
//!     cargo bench -p minofall-host --bench storage

mod samples;

use std::time::{Duration, Instant};

use minofall_app::view::Scene;
use minofall_app::{App, Launch, Platform, Pointer};
use minofall_engine::{BuiltIn, Micros};
use minofall_formats::{FinalState, Recording};
use minofall_host::{Desktop, Home};

use self::samples::{busy_game, fill};

fn main() {
    println!("An hour of Zen at 14 presses a second\n");
    println!(
        "{:8} {:>7} {:>8} {:>10} {:>12} {:>8} {:>11}",
        "rules", "pieces", "size", "verify", "x real time", "open", "worst seek"
    );
    for set in BuiltIn::ALL {
        replays(set);
    }
    println!("\n{:>7} {:>9} {:>15} {:>12}", "games", "start-up", "history screen", "high scores");
    for games in [1, 100_000] {
        history(games);
    }
}

fn replays(set: BuiltIn) {
    let bytes = Recording::from(busy_game(set, Micros::from_secs(3_600))).to_bytes().unwrap();
    // All that `minofall verify` does, from the file's bytes to its line of JSON.
    let verify = median(|| {
        let replay = Recording::from_bytes(&bytes).unwrap().into_solo().unwrap();
        std::hint::black_box(serde_json::to_string(&FinalState::of(&replay).unwrap()).unwrap());
    });

    let replay = Recording::from_bytes(&bytes).unwrap();
    let pieces = replay.clone().into_solo().unwrap().verify(|_| ()).unwrap().progress().pieces;
    let launch = Launch { replay: Some(replay.into()), ..Launch::default() };
    let open = median(|| drop(App::new(launch.clone(), Micros::ZERO)));
    let mut app = App::new(launch, Micros::ZERO);
    let seek = |place: u32| {
        // Each place is sought from the start, since a seek to where it already is does nothing.
        median(|| {
            app.pointer(Micros::ZERO, Pointer::Slide { row: 0, to: 0.0 });
            app.pointer(Micros::ZERO, Pointer::Slide { row: 0, to: place as f32 / 200.0 });
            std::hint::black_box(app.view().level);
        })
    };
    let worst_seek = (0..=200).map(seek).max().unwrap();
    let (size, speed) = (bytes.len() / 1000, 3_600.0 / verify.as_secs_f64());
    println!(
        "{set:8} {pieces:>7} {size:>5} kB {verify:>10.1?} {speed:>12.0} {open:>8.1?} {worst_seek:>11.2?}"
    );
}

fn history(games: u32) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fill(&home, games);

    let start = || {
        let (mut desktop, launch) = Desktop::start(&home);
        let mut app = App::new(launch, desktop.now());
        app.update(desktop.now(), &mut desktop);
        (app, desktop)
    };
    let start_up = median(|| start().1.close().unwrap());

    let (mut app, mut desktop) = start();
    let mut time_to_open = |label: &str| {
        median(|| {
            let row =
                app.view().scene.menu().unwrap().rows.iter().position(|row| row.label == label);
            app.pointer(desktop.now(), Pointer::Choose(row.unwrap()));
            loop {
                app.update(desktop.now(), &mut desktop);
                match app.view().scene {
                    Scene::Trend(trend, _) if !trend.stats.is_empty() => break,
                    Scene::Scores(table, _) if !table.rows.is_empty() => break,
                    _ => std::thread::sleep(Duration::from_micros(100)),
                }
            }
            app.pointer(desktop.now(), Pointer::Back);
        })
    };
    let (history, scores) = (time_to_open("History"), time_to_open("High scores"));
    println!("{games:>7} {start_up:>9.1?} {history:>15.1?} {scores:>12.1?}");
}

fn median(mut run: impl FnMut()) -> Duration {
    let mut times = [(); 7].map(|()| {
        let start = Instant::now();
        run();
        start.elapsed()
    });
    times.sort();
    times[3]
}
