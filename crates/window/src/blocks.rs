//! Drawing blocks. Their pictures are resampled to the exact size on screen, so they are crisp
//! at any size.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    pos2, vec2,
};
use image::{RgbaImage, imageops};
use minofall_app::view::PieceStyle;
use minofall_app::{LookSettings, Palette, Skin};
use minofall_engine::{Block, Colour, Facing, Piece, PieceKind, Ruleset};

use crate::tiles::Tiles;

/// A tile is one of the pictures that a block can have.
#[derive(Clone, Copy)]
pub enum Tile {
    Garbage,
    Ghost,
    /// This is a block's outline filled with white, for flashes and silhouettes.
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

/// Keeps the block textures of one look, at the sizes that were used lately.
pub struct BlockAtlases {
    made_from: (Skin, Palette, bool),
    tiles: Tiles,
    /// The most recently used comes last.
    atlases: Vec<Atlas>,
}

/// An atlas holds one rule set's tiles at one size, in one level's colours.
struct Atlas {
    rules: Arc<Ruleset>,
    level_colours: Vec<Colour>,
    pixels: u32,
    texture: TextureHandle,
}

const TILES_A_ROW: usize = 9;

impl BlockAtlases {
    /// Returns `known` if it still suits the look, and otherwise starts afresh.
    pub fn reuse(known: Option<Self>, skin: &Skin, look: &LookSettings) -> Self {
        let made_from = (skin.clone(), look.palette, look.patterns);
        let known = known.filter(|atlases| atlases.made_from == made_from);
        known.unwrap_or_else(|| Self {
            made_from,
            tiles: Tiles::new(skin, look),
            atlases: Vec::new(),
        })
    }

    /// Starts a batch of blocks about `side` points across: [`Blocks::side`] has the exact size.
    pub fn batch(&mut self, context: &Context, style: PieceStyle<'_>, side: f32) -> Blocks {
        const KEPT: usize = 12;
        let pixels = ((side * context.pixels_per_point() + 0.01) as u32).clamp(1, 224);
        let known = self.atlases.iter().position(|atlas| {
            atlas.pixels == pixels
                && Arc::ptr_eq(&atlas.rules, style.rules)
                && atlas.level_colours == style.level_colours
        });
        let atlas = known.map(|index| self.atlases.remove(index)).unwrap_or_else(|| {
            let texture = context.load_texture(
                "blocks",
                pack(&self.tiles.at_size(style, pixels), pixels),
                TextureOptions::NEAREST,
            );
            let level_colours = style.level_colours.to_vec();
            Atlas { rules: style.rules.clone(), level_colours, pixels, texture }
        });
        let blocks = Blocks {
            mesh: Mesh::with_texture(atlas.texture.id()),
            side: pixels as f32 / context.pixels_per_point(),
            pixel: 1.0 / context.pixels_per_point(),
            tile_uv: Vec2::splat(pixels as f32) / atlas.texture.resolution_vec2(),
        };
        self.atlases.push(atlas);
        self.atlases.drain(..self.atlases.len().saturating_sub(KEPT));
        blocks
    }
}

/// Returns the largest side of a block at which each of the pieces fits in `room`.
pub fn side_to_fit(rules: &Ruleset, room: Vec2) -> f32 {
    let shapes = rules.pieces().iter().map(|piece| piece.shape(Facing::North));
    let sides = shapes.map(|it| (room / vec2(it.width() as f32, it.height() as f32)).min_elem());
    sides.fold(f32::INFINITY, f32::min)
}

/// Gathers blocks of one size, so that they are drawn at once.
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

    /// Adds a whole piece, as it faces when it appears, round `centre`.
    pub fn add_centred(&mut self, centre: Pos2, piece: &Piece, tile: Tile) {
        let shape = piece.shape(Facing::North);
        let corner = centre - vec2(shape.width() as f32, shape.height() as f32) * self.side / 2.0;
        let corner = (corner / self.pixel).round() * self.pixel;
        for cell in shape.cells() {
            let offset = vec2((cell.x - shape.left()) as f32, (shape.top() - cell.y) as f32);
            self.add(corner + offset * self.side, tile, Color32::WHITE);
        }
    }

    pub fn paint(self, painter: &Painter) {
        painter.add(self.mesh);
    }
}

fn pack(tiles: &[RgbaImage], side: u32) -> ColorImage {
    let rows = tiles.len().div_ceil(TILES_A_ROW);
    let mut atlas = RgbaImage::new(TILES_A_ROW as u32 * side, rows as u32 * side);
    for (index, tile) in tiles.iter().enumerate() {
        let (column, row) = ((index % TILES_A_ROW) as i64, (index / TILES_A_ROW) as i64);
        imageops::replace(&mut atlas, tile, column * i64::from(side), row * i64::from(side));
    }
    ColorImage::from_rgba_unmultiplied([atlas.width() as usize, atlas.height() as usize], &atlas)
}
