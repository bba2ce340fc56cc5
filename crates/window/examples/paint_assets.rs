//! Paints the game's images. Run it after changing how blocks should look:
//!
//!     cargo run -p minofall-window --example paint_assets

use std::path::Path;

use image::{ImageResult, Rgba, RgbaImage, imageops};

const SIDE: u32 = 128;

fn main() -> ImageResult<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    strip(&[body, shine, garbage, ghost]).save(folder.join("bevel.png"))?;
    strip(&[flat_body, |_| [1.0, 1.0, 1.0, 0.0], flat_garbage, flat_ghost])
        .save(folder.join("flat.png"))?;
    strip(&[neon_body, neon_shine, neon_garbage, neon_ghost]).save(folder.join("neon.png"))?;
    strip(&PATTERNS).save(folder.join("patterns.png"))?;
    icon().save(folder.join("icon.png"))?;
    strip(&[gem]).save(folder.join("../../../examples/rules/gem.png"))
}

/// Red, green, blue and alpha, from 0 to 1, for each place in a tile.
type Paint = fn(Point) -> [f32; 4];

fn strip(tiles: &[Paint]) -> RgbaImage {
    RgbaImage::from_fn(tiles.len() as u32 * SIDE, SIDE, |x, y| {
        pixel(tiles[(x / SIDE) as usize](Point::of(x % SIDE, y, SIDE)))
    })
}

/// A place in a tile, from -1 to 1 each way, with y pointing down.
#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

impl Point {
    fn of(x: u32, y: u32, side: u32) -> Self {
        let centred = |pixel: u32| (pixel as f32 + 0.5) / side as f32 * 2.0 - 1.0;
        Self { x: centred(x), y: centred(y) }
    }

    /// How far inside a rounded square this is; negative outside it.
    fn depth(self, half_side: f32, radius: f32) -> f32 {
        let [x, y] = [self.x, self.y].map(|along| along.abs() - half_side + radius);
        radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
    }

    fn in_block(self) -> f32 {
        self.depth(0.965, 0.2)
    }

    /// How squarely the nearest edge faces the light, which is above and a little to the left.
    fn light(self) -> f32 {
        let (x, y) = (self.x.powi(9), self.y.powi(9));
        -(0.4 * x + 0.92 * y) / x.hypot(y).max(1e-6)
    }
}

fn smooth(value: f32, from: f32, to: f32) -> f32 {
    let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

fn edge(depth: f32) -> f32 {
    smooth(depth, -0.012, 0.012)
}

fn bevel(point: Point) -> f32 {
    1.0 - smooth(point.in_block(), 0.14, 0.23)
}

fn body(point: Point) -> [f32; 4] {
    let face = 0.9 - 0.06 * point.y;
    let rim = 0.84 + 0.2 * point.light();
    let grey = face + (rim - face) * bevel(point);
    [grey, grey, grey, edge(point.in_block())]
}

fn shine(point: Point) -> [f32; 4] {
    let on_rim = 0.42 * point.light().max(0.0) * bevel(point);
    let on_face = 0.11 * smooth(point.y, 0.5, -0.9) * (1.0 - bevel(point));
    [1.0, 1.0, 1.0, (on_rim + on_face) * edge(point.in_block())]
}

/// Grey with a sunken middle, so that it differs from every piece by more than colour.
fn garbage(point: Point) -> [f32; 4] {
    let [grey, .., alpha] = body(point);
    let grey = (grey * 0.5 + shine(point)[3] * 0.3) * (1.0 - 0.26 * edge(point.depth(0.42, 0.1)));
    [grey * 0.94, grey, grey * 1.16, alpha]
}

fn ghost(point: Point) -> [f32; 4] {
    let depth = point.depth(0.93, 0.2);
    [1.0, 1.0, 1.0, edge(depth) * (1.0 - 0.8 * edge(depth - 0.13))]
}

fn flat_body(point: Point) -> [f32; 4] {
    [0.96, 0.96, 0.96, edge(point.depth(0.95, 0.06))]
}

fn flat_garbage(point: Point) -> [f32; 4] {
    let grey = 0.45 - 0.12 * edge(point.depth(0.42, 0.03));
    [grey * 0.94, grey, grey * 1.16, flat_body(point)[3]]
}

fn flat_ghost(point: Point) -> [f32; 4] {
    let depth = point.depth(0.95, 0.06);
    [1.0, 1.0, 1.0, edge(depth) * (1.0 - 0.85 * edge(depth - 0.12))]
}

/// How near the glowing tube that runs round a neon block.
fn tube(point: Point, thickness: f32) -> f32 {
    smooth((point.depth(0.93, 0.3) - 0.12).abs(), thickness, 0.02)
}

fn neon_body(point: Point) -> [f32; 4] {
    let grey = (0.42 + 0.3 * tube(point, 0.55) + 0.5 * tube(point, 0.16)).min(1.0);
    [grey, grey, grey, edge(point.depth(0.95, 0.32))]
}

fn neon_shine(point: Point) -> [f32; 4] {
    [1.0, 1.0, 1.0, 0.4 * tube(point, 0.08)]
}

fn neon_garbage(point: Point) -> [f32; 4] {
    let [grey, .., alpha] = neon_body(point);
    let grey = grey * 0.42 + 0.14 * edge(point.depth(0.3, 0.1));
    [grey * 0.94, grey, grey * 1.16, alpha]
}

/// Only the corners of the tube.
fn neon_ghost(point: Point) -> [f32; 4] {
    [1.0, 1.0, 1.0, tube(point, 0.13) * smooth(point.x.abs().min(point.y.abs()), 0.26, 0.34)]
}

/// For I, O, T, L, J, S and Z: two bars, a ring, a triangle, a plus, a dot, a slash and a cross.
const PATTERNS: [Paint; 7] = [
    |p| mark((0.11 - (p.y.abs() - 0.25).abs()).min(0.55 - p.x.abs())),
    |p| mark(0.11 - (p.x.hypot(p.y) - 0.42).abs()),
    |p| mark((0.5 - p.y).min((p.y + 0.68) * 0.5 - p.x.abs() * 0.866)),
    |p| mark((0.12 - p.x.abs().min(p.y.abs())).min(0.56 - p.x.abs().max(p.y.abs()))),
    |p| mark(0.33 - p.x.hypot(p.y)),
    |p| mark((0.19 - (p.x + p.y).abs()).min(0.95 - (p.x - p.y).abs())),
    |p| mark((0.15 - (p.x.abs() - p.y.abs()).abs()).min(0.9 - p.x.abs() - p.y.abs())),
];

fn mark(depth: f32) -> [f32; 4] {
    [1.0, 1.0, 1.0, 0.8 * edge(depth + 0.015)]
}

/// A pale block with a cut stone in it, for the example of a piece with its own image.
fn gem(point: Point) -> [f32; 4] {
    let [grey, .., alpha] = body(point);
    let stone = edge(0.62 - point.x.abs() - point.y.abs());
    let facet = 0.74 - 0.1 * point.x.signum() - 0.16 * point.y.signum();
    let [red, green, blue] = [1.0, 0.25, 0.5].map(|tint| grey + (tint * facet - grey) * stone);
    [red, green, blue, alpha]
}

fn pixel(channels: [f32; 4]) -> Rgba<u8> {
    Rgba(channels.map(|channel| (channel.clamp(0.0, 1.0) * 255.0).round() as u8))
}

/// A T in four colours on a dark tile.
fn icon() -> RgbaImage {
    const BLOCK: u32 = 34;
    let mut icon = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
        pixel([0.06, 0.08, 0.18, edge(Point::of(x, y, SIDE).depth(0.98, 0.4))])
    });
    for (column, row, colour) in [
        (0, 0, [0.21, 0.82, 0.94]),
        (1, 0, [0.71, 0.36, 0.94]),
        (2, 0, [0.98, 0.57, 0.2]),
        (1, 1, [0.97, 0.83, 0.23]),
    ] {
        let block = RgbaImage::from_fn(SIDE, SIDE, |x, y| {
            let point = Point::of(x, y, SIDE);
            let ([grey, .., alpha], white) = (body(point), shine(point)[3]);
            let [red, green, blue] =
                colour.map(|channel: f32| channel * grey * (1.0 - white) + white);
            pixel([red, green, blue, alpha])
        });
        let block = imageops::resize(&block, BLOCK, BLOCK, imageops::FilterType::CatmullRom);
        imageops::overlay(
            &mut icon,
            &block,
            (13 + column * BLOCK).into(),
            (32 + row * BLOCK).into(),
        );
    }
    icon
}
