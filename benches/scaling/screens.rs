//! For each screen: the longest that a key on the way to it takes, and the time to build a frame of
//! it, for a window and for a terminal. Each holds up the thread that takes keys. There is no
//! display, and the files are real.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use minofall_app::{App, Control, GameChoice, Launch};
use minofall_engine::{BuiltIn, Micros};
use minofall_host::{Desktop, Home};
use minofall_window::Screen;

use crate::SCALES;
use crate::samples::{busy_game, fill};

const WINDOW: Vec2 = vec2(1920.0, 1080.0);
const TERMINAL: (u16, u16) = (240, 70);

/// The keys from the title, or after `watch` from a replay. `Down*3` is three presses.
const SCREENS: [(&str, &str); 24] = [
    ("title", "Down Up"),
    ("play", "Enter Left*3 Space Right*3 Space"),
    ("pause", "Enter Space Escape"),
    ("results", "Down Enter Space*70 wait"),
    ("versus menu", "Down*3 Enter Down*2 Right"),
    ("match", "Down*3 Enter Enter Space*3"),
    ("more modes", "Down*5 Enter"),
    ("watching the bot", "Down*5 Enter Up*2 Enter"),
    ("sandbox", "Down*5 Enter Up*3 Enter Space*5 KeyH"),
    ("lesson", "Down*6 Enter Enter Space"),
    ("finesse", "Down*6 Enter Down*2 Enter Space*3"),
    ("perfect clears", "Down*6 Enter Down*3 Enter KeyH"),
    ("openers", "Down*6 Enter Down*4 Enter KeyH"),
    ("custom rules", "Down*7 Enter Up*3 Enter Right"),
    ("high scores", "Down*8 Enter"),
    ("history", "Down*9 Enter Down*2"),
    ("settings", "Down*10 Enter"),
    ("handling", "Down*10 Enter Enter Down Right"),
    ("keyboard", "Down*10 Enter Down Enter"),
    ("how to play", "Down*11 Enter Right"),
    ("replay", "watch Right*3"),
    ("replay, seeking", "watch Right*700 Left*50"),
    ("playing on", "watch Right*700 Down*5 Enter Space*3 Escape"),
    ("review", "watch KeyH"),
];

pub fn run() -> Result<()> {
    let folders = [tempfile::tempdir()?, tempfile::tempdir()?];
    let homes = folders.each_ref().map(|folder| Home::at(folder.path()));
    homes.iter().zip(SCALES).for_each(|(home, scale)| fill(home, 10_000 * scale));

    let heads = ["key", "window", "terminal", "key x10", "window", "terminal"];
    println!("{:20}{}", "screen", heads.map(|head| format!("{head:>12}")).concat());
    for (name, keys) in SCREENS {
        print!("{name:20}");
        let mut reached = Vec::new();
        for (home, scale) in homes.iter().zip(SCALES) {
            let (times, place) = visit(home, scale, keys)?;
            times.iter().for_each(|time| print!("{time:>12.2?}"));
            reached.push(place);
        }
        reached.dedup();
        println!("  {}", reached.join(" | "));
    }
    Ok(())
}

/// At ten times the size, the well has ten times the cells and the replay lasts 100 minutes.
/// Also gives the menu that it ends at, which shows whether the keys still lead where they should.
fn visit(home: &Home, scale: u32, keys: &str) -> Result<([Duration; 3], String)> {
    let (mut desktop, mut launch) = Desktop::start(home);
    let [width, height] = if scale == 1 { ["10", "20"] } else { ["32", "63"] };
    let (width, height) = (Some(width.parse()?), Some(height.parse()?));
    launch.choice = Some(GameChoice { width, height, ..GameChoice::default() });
    launch.settings.player.countdown_seconds = "0".parse()?;
    let length = Micros::from_secs(600) * scale.into();
    launch.replay = keys
        .starts_with("watch")
        .then(|| busy_game(BuiltIn::Modern, length))
        .map(|it| minofall_formats::Recording::from(it).into());

    let (mut now, began) = (Micros::ZERO, Instant::now());
    let mut app = App::new(Launch { entropy: 31_337, ..launch }, now);
    let mut slowest = began.elapsed();
    for word in keys.split(' ') {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let key: Option<Control> = name.parse().or_else(|_| format!("Arrow{name}").parse()).ok();
        for _ in 0..times.parse()? {
            now += Micros::from_millis(if name == "wait" { 3_000 } else { 20 });
            let began = Instant::now();
            if let Some(key) = key {
                app.press(now, key.into());
                app.release(now, key);
            }
            app.update(now, &mut desktop);
            slowest = slowest.max(began.elapsed());
        }
    }

    let context = Context::default();
    let mut screen = Screen::new(&context);
    let window = frame_time(|| {
        app.update(now, &mut desktop);
        Screen::fit(&context, WINDOW, &app);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, WINDOW / context.zoom_factor()));
        let input = RawInput { screen_rect, ..RawInput::default() };
        let mut output = context.run_ui(input, |ui| screen.show(ui, &mut app, now));
        output.textures_delta.clear();
        black_box(context.tessellate(output.shapes, output.pixels_per_point));
    });
    let terminal = frame_time(|| {
        app.update(now, &mut desktop);
        black_box(minofall_terminal::draw(&app, TERMINAL.into(), true));
    });
    desktop.close()?;
    let place =
        app.view().scene.menu().and_then(|menu| {
            Some(format!("{}: {}", menu.title, menu.rows.get(menu.focus)?.spoken()))
        });
    Ok(([slowest, window, terminal], place.unwrap_or_default()))
}

/// The median over a third of a second, in which the other threads' answers come in.
fn frame_time(mut build: impl FnMut()) -> Duration {
    let mut times = [(); 21].map(|()| {
        std::thread::sleep(Duration::from_millis(16));
        let began = Instant::now();
        build();
        began.elapsed()
    });
    times.sort();
    times[times.len() / 2]
}
