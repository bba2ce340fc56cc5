//! The time to build a frame in heavy play, with no display: run the game on, lay the picture
//! out, and turn it into triangles.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use minofall_app::{
    App, GameChoice, KeyCode, Launch, Platform, Practice, Reply, Request, Sound, SoundRequest,
};
use minofall_engine::text::Document;
use minofall_engine::{Block, Board, BuiltIn, Cell, Facing, Micros, Mode, Size};
use minofall_window::Screen;

use crate::figures::{Samples, print_row};

const WINDOW: Vec2 = vec2(1920.0, 1080.0);
const FRAME: Micros = Micros(1_000_000 / 240);
const GAMES: u32 = 10;
/// As many as the smaller well has rows for.
const QUADS: u32 = 4;
/// Six pieces a second, so that each quad's sparks are still flying at the next.
const FRAMES_A_QUAD: u32 = 40;

pub fn run() -> Result<()> {
    print_row("well", ["median (ms)", "p99 (ms)", "worst (ms)", "triangles"]);
    for (size, rows) in [("10x20", 17), ("64x100", 96)] {
        let (mut times, mut triangles) = (Samples::default(), Samples::default());
        let launch = tall_stack(size.parse()?, rows)?;
        for _ in 0..GAMES {
            play(launch.clone(), &mut times, &mut triangles)?;
        }
        let times = [times.median(), times.percentile(99), times.percentile(100)];
        let cells = times.map(|time| format!("{time:.3}")).into_iter();
        print_row(
            &format!("{size}, {rows} rows high"),
            cells.chain([format!("{:.0}", triangles.median())]),
        );
    }
    Ok(())
}

/// Full rows but for a shaft under the I piece once it is turned, and nothing but I pieces.
fn tall_stack(size: Size, rows: i32) -> Result<Launch> {
    let choice =
        GameChoice { width: Some(size.width), height: Some(size.height), ..GameChoice::default() };
    let rules = choice.apply_to(&BuiltIn::Modern.rules())?;
    let long = rules.kind('I')?;
    let upright =
        minofall_engine::Placement { facing: Facing::East, ..rules.spawn_placement(long) };
    let shaft = rules.shape(upright).left();

    let (mut board, kinds) = (Board::new(size), Vec::from_iter(rules.kinds()));
    for y in 0..rows {
        for x in (0..size.columns()).filter(|&x| x != shaft) {
            board.fill(Cell::new(x, y), Block::Piece(kinds[(x + y) as usize % kinds.len()]));
        }
    }
    let settings = "player.countdown_seconds = 0\nscreen.key_hints = 'always'";
    Ok(Launch {
        settings: Document::parse(settings)?.read()?,
        choice: Some(choice),
        practice: Practice { board: Some(board), queue: vec![long; 12], ..Practice::default() },
        mode: Some(Mode::Marathon),
        ..Launch::default()
    })
}

/// Each game has a new font atlas, so drawing a callout's letters for the first time counts.
fn play(launch: Launch, times: &mut Samples, triangles: &mut Samples) -> Result<()> {
    let (context, mut now) = (Context::default(), Micros::ZERO);
    let (mut app, mut screen) = (App::new(launch, now), Screen::new(&context));
    let mut counter = QuadCounter(0);
    let mut build = |keys: &[KeyCode]| {
        now += FRAME;
        for &key in keys {
            app.press(now, key.into());
            app.release(now, key.into());
        }
        app.update(now, &mut counter);
        Screen::fit(&context, WINDOW, &app);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, WINDOW / context.zoom_factor())),
            time: Some(now.as_secs_f64()),
            ..RawInput::default()
        };
        let mut output = context.run_ui(input, |ui| screen.show(ui, &mut app, now));
        output.textures_delta.clear();
        let primitives = black_box(context.tessellate(output.shapes, output.pixels_per_point));
        let count = |clipped: &egui::ClippedPrimitive| match &clipped.primitive {
            egui::epaint::Primitive::Mesh(mesh) => mesh.indices.len() / 3,
            _ => 0,
        };
        primitives.iter().map(count).sum::<usize>()
    };

    // The first frame loads the fonts and the skin, which is part of start-up.
    build(&[]);
    for frame in 0..QUADS * FRAMES_A_QUAD {
        let is_drop = frame.is_multiple_of(FRAMES_A_QUAD);
        let start = Instant::now();
        let count = build(if is_drop { &[KeyCode::ArrowUp, KeyCode::Space] } else { &[] });
        times.add_millis(start.elapsed());
        triangles.add(count as f64);
    }
    ensure!(counter.0 == QUADS, "{} of {QUADS} drops were quads", counter.0);
    Ok(())
}

/// Shows that the play was as heavy as it was meant to be.
struct QuadCounter(u32);

impl Platform for QuadCounter {
    fn now(&self) -> Micros {
        unreachable!("the benchmark says what time it is")
    }

    fn perform(&mut self, request: Request) {
        self.0 += u32::from(
            matches!(request, Request::Sound(SoundRequest::Play(cue)) if cue.sound == Sound::Quad),
        );
    }

    fn next_reply(&mut self) -> Option<Reply> {
        None
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send + Sync>) {}
}
