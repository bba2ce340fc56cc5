//! How fast replays verify and seek, and how fast a long history opens.
//!
//!     cargo bench -p minofall-host --bench storage

use std::time::{Duration, Instant};

use jiff::Timestamp;
use minofall_app::view::Scene;
use minofall_app::{App, Launch, Platform, Pointer, Record, TableId};
use minofall_engine::{Action, BuiltIn, Game, Input, Micros, Mode, Outcome, Setup, Timed};
use minofall_formats::{FinalState, Recording, Replay, Script};
use minofall_host::{Desktop, History, Home};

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

fn busy_game(set: BuiltIn, length: Micros) -> Replay {
    use Action::*;
    let setup = Setup { seed: 7, ..Setup::new(set.rules(), Mode::Zen) };
    let drop = if setup.rules.allows(HardDrop) { HardDrop } else { SoftDrop };
    let (mut script, mut chance) = (Script::default(), 1_u64);
    let mut below = |limit: u64| {
        chance = chance.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (chance >> 33) % limit
    };
    while script.end < length {
        let way = [Left, Right][below(2) as usize];
        for action in [[Clockwise, CounterClockwise][below(2) as usize], way, way, drop] {
            for what in [Input::Press(action), Input::Release(action)] {
                script.end += Micros(5_000 + below(60_000));
                script.inputs.push(Timed { at: script.end, what });
            }
        }
    }
    let mut game = Game::new(setup.clone()).unwrap();
    script.play(&mut game, |_| ()).unwrap();
    Replay::new(Mode::Zen, set.to_string(), setup, script.inputs, &game)
}

fn replays(set: BuiltIn) {
    let bytes = Recording::from(busy_game(set, Micros::from_secs(3_600))).to_bytes();
    // All that `minofall verify` does, from the file's bytes to its line of JSON.
    let verify = median(|| {
        let replay = Recording::from_bytes(&bytes).unwrap().into_solo().unwrap();
        std::hint::black_box(serde_json::to_string(&FinalState::of(&replay).unwrap()).unwrap());
    });

    let replay = Recording::from_bytes(&bytes).unwrap();
    let pieces = replay.clone().into_solo().unwrap().verify(|_| ()).unwrap().progress().pieces;
    let launch = Launch { replay: Some(replay), ..Launch::default() };
    let open = median(|| drop(App::new(launch.clone(), Micros::ZERO)));
    let mut app = App::new(launch, Micros::ZERO);
    let seek = |place: u32| {
        // Each place is sought from the start, since a seek to where it already is does nothing.
        median(|| {
            app.pointer(Micros::ZERO, Pointer::Slide { row: 0, to: 0.0 });
            app.pointer(Micros::ZERO, Pointer::Slide { row: 0, to: place as f32 / 200.0 });
            std::hint::black_box(app.view(Micros::ZERO).level);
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
            let row = app
                .view(Micros::ZERO)
                .scene
                .menu()
                .unwrap()
                .rows
                .iter()
                .position(|row| row.label == label);
            app.pointer(desktop.now(), Pointer::Choose(row.unwrap()));
            loop {
                app.update(desktop.now(), &mut desktop);
                match app.view(desktop.now()).scene {
                    Scene::History(trend, _) if !trend.stats.is_empty() => break,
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

/// All in one table, which is the hardest case for counting and ranking.
fn fill(home: &Home, games: u32) {
    let (goal, rules) = ("40 lines".to_owned(), "modern".to_owned());
    let record = Record {
        table: TableId { mode: Mode::Sprint, goal, rules, variant: String::new(), start_level: 1 },
        rank: Some(-60_000_000),
        name: "Player".to_owned(),
        seed: 1,
        score: 5_000,
        lines: 40,
        level: 1,
        pieces: 100,
        keys: 350,
        attack: 20,
        finesse_faults: 9,
        time: Micros::from_secs(60),
        outcome: Some(Outcome::Finished),
    };
    let replay = busy_game(BuiltIn::Modern, Micros::from_secs(30));
    History::open(&home.history())
        .unwrap()
        .save(None, &record, &replay.into(), Timestamp::now())
        .unwrap();
    let copies = format!(
        "BEGIN;
         WITH RECURSIVE ids (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM ids WHERE id < {games})
         INSERT INTO games SELECT ids.id, ended_ms, name, mode, goal, rules, variant, start_level,
             rank - ids.id * 7919 % 9999991, seed, score, lines, level, pieces, keys, attack, faults,
             time_us + ids.id * 7919 % 9999991, outcome FROM ids, games WHERE games.id = 1 AND ids.id > 1;
         INSERT INTO replays SELECT id, (SELECT data FROM replays) FROM games WHERE id > 1;
         COMMIT;"
    );
    rusqlite::Connection::open(home.history()).unwrap().execute_batch(&copies).unwrap();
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
