//! Blocks, drawn from `assets/blocks.png` or from a piece's own image.
//!
//! The file is four square tiles in a row: a grey body, which is multiplied by the piece's
//! colour; a shine, which is laid over that; garbage; and the ghost, which is also coloured.
//! They are resampled to the exact size on screen, so blocks are crisp at any size.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    pos2, vec2,
};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use minofall_app::BlockImage;
use minofall_engine::{Block, Colour, PieceKind, Ruleset};

static SKIN: LazyLock<RgbaImage> = LazyLock::new(|| decode(include_bytes!("../assets/blocks.png")));

pub fn icon() -> RgbaImage {
    decode(include_bytes!("../assets/icon.png"))
}

fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).expect("the built-in images are PNG files").into_rgba8()
}

#[derive(Clone, Copy)]
pub enum Tile {
    Garbage,
    Ghost,
    /// A block's outline filled with white, for flashes and silhouettes.
    Blank,
    Piece(PieceKind),
}

impl Tile {
    fn index(self) -> usize {
        match self {
            Self::Garbage => 0,
            Self::Ghost => 1,
            Self::Blank => 2,
            Self::Piece(kind) => 3 + kind.index(),
        }
    }
}

impl From<Block> for Tile {
    fn from(block: Block) -> Self {
        match block {
            Block::Garbage => Self::Garbage,
            Block::Piece(kind) => Self::Piece(kind),
        }
    }
}

/// The textures made lately, most recently used last.
#[derive(Default)]
pub struct BlockSheets(Vec<Sheet>);

/// One rule set's tiles at one size.
struct Sheet {
    rules: Arc<Ruleset>,
    pixels: u32,
    texture: TextureHandle,
}

const TILES_A_ROW: usize = 9;

impl BlockSheets {
    /// Starts a batch of blocks about `side` points across: [`Blocks::side`] has the exact size.
    pub fn batch(
        &mut self,
        context: &Context,
        rules: &Arc<Ruleset>,
        images: &[Option<BlockImage>],
        side: f32,
    ) -> Blocks {
        const KEPT: usize = 8;
        let pixels = ((side * context.pixels_per_point() + 0.01) as u32).clamp(1, 224);
        let known = self
            .0
            .iter()
            .position(|sheet| sheet.pixels == pixels && Arc::ptr_eq(&sheet.rules, rules));
        let sheet = known.map(|index| self.0.remove(index)).unwrap_or_else(|| {
            let texture = context.load_texture(
                "blocks",
                paint_sheet(rules, images, pixels),
                TextureOptions::NEAREST,
            );
            Sheet { rules: rules.clone(), pixels, texture }
        });
        let blocks = Blocks {
            mesh: Mesh::with_texture(sheet.texture.id()),
            side: pixels as f32 / context.pixels_per_point(),
            pixel: 1.0 / context.pixels_per_point(),
            tile_uv: Vec2::splat(pixels as f32) / sheet.texture.resolution_vec2(),
        };
        self.0.push(sheet);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
        blocks
    }
}

/// Blocks of one size, gathered to be drawn at once.
#[derive(Clone)]
pub struct Blocks {
    mesh: Mesh,
    pub side: f32,
    pixel: f32,
    tile_uv: Vec2,
}

impl Blocks {
    /// `tint` multiplies the tile; white leaves it as it is.
    pub fn add(&mut self, top_left: Pos2, tile: Tile, tint: Color32) {
        let on_pixel = (top_left / self.pixel).round() * self.pixel;
        let place = vec2((tile.index() % TILES_A_ROW) as f32, (tile.index() / TILES_A_ROW) as f32);
        let uv = Rect::from_min_size(pos2(0.0, 0.0) + place * self.tile_uv, self.tile_uv);
        self.mesh.add_rect_with_uv(Rect::from_min_size(on_pixel, Vec2::splat(self.side)), uv, tint);
    }

    pub fn paint(self, painter: &Painter) {
        painter.add(self.mesh);
    }
}

fn paint_sheet(rules: &Ruleset, images: &[Option<BlockImage>], side: u32) -> ColorImage {
    let [body, shine, garbage, ghost] = [0, 1, 2, 3].map(|index| {
        let tile =
            imageops::crop_imm(&*SKIN, index * SKIN.height(), 0, SKIN.height(), SKIN.height());
        resized(&tile.to_image(), side)
    });
    let blank = RgbaImage::from_fn(side, side, |x, y| Rgba([255, 255, 255, body[(x, y)][3]]));
    let pieces = rules.kinds().map(|kind| {
        let own = images.get(kind.index()).and_then(Option::as_ref);
        match own.and_then(|image| RgbaImage::from_raw(image.side, image.side, image.rgba.clone()))
        {
            Some(image) => resized(&image, side),
            None => coloured(&body, &shine, rules.piece(kind).colour),
        }
    });

    let tiles: Vec<RgbaImage> = [garbage, ghost, blank].into_iter().chain(pieces).collect();
    let rows = tiles.len().div_ceil(TILES_A_ROW);
    let mut sheet = RgbaImage::new(TILES_A_ROW as u32 * side, rows as u32 * side);
    for (index, tile) in tiles.iter().enumerate() {
        let (column, row) = ((index % TILES_A_ROW) as i64, (index / TILES_A_ROW) as i64);
        imageops::replace(&mut sheet, tile, column * i64::from(side), row * i64::from(side));
    }
    ColorImage::from_rgba_unmultiplied([sheet.width() as usize, sheet.height() as usize], &sheet)
}

fn coloured(body: &RgbaImage, shine: &RgbaImage, Colour(colour): Colour) -> RgbaImage {
    let mut block = body.clone();
    for pixel in block.pixels_mut() {
        for (channel, colour) in pixel.0.iter_mut().zip(colour) {
            *channel = (u16::from(*channel) * u16::from(colour) / 255) as u8;
        }
    }
    imageops::overlay(&mut block, shine, 0, 0);
    block
}

fn resized(image: &RgbaImage, side: u32) -> RgbaImage {
    // A picture much smaller than the block is pixel art, which smoothing would spoil.
    let filter =
        if image.width() * 2 <= side { FilterType::Nearest } else { FilterType::CatmullRom };
    imageops::resize(image, side, side, filter)
}
