//! The picture of each kind of block, made from a skin, a palette and the patterns.
//!
//! A skin of ours is four square tiles in a row: a grey body, which is multiplied by the piece's
//! colour; a shine, which is laid over that; garbage; and the ghost, which is also coloured.

use image::imageops::{self, FilterType};
use image::{Pixel, Rgba, RgbaImage};
use minofall_app::view::PieceStyle;
use minofall_app::{BlockImage, BuiltInSkin, LookSettings, Palette, Skin};
use minofall_engine::{Colour, PieceKind};
use minofall_formats::{PieceTiles, SKIN_LETTERS, SkinLayout};

/// Holds a skin that is ready to make blocks from.
pub struct Tiles {
    skin: SkinLayout<RgbaImage>,
    palette: Palette,
    patterns: Option<RgbaImage>,
}

pub fn icon() -> RgbaImage {
    decode(include_bytes!("../assets/icon.png"))
}

impl Tiles {
    pub fn new(skin: &Skin, look: &LookSettings) -> Self {
        let mut skin = match skin {
            Skin::BuiltIn(skin) => built_in(*skin),
            Skin::Own(skin) => SkinLayout::clone(skin).map(|tile| pixels(&tile)),
        };
        // Other games' ghosts are often dark, and ours is to be multiplied by a colour.
        skin.ghost = skin
            .ghost
            .map(|ghost| see_through(greyed(&ghost)))
            .or_else(|| built_in(BuiltInSkin::Bevel).ghost);
        let patterns = look.patterns.then(|| decode(include_bytes!("../assets/patterns.png")));
        Self { skin, palette: look.palette, patterns }
    }

    /// Returns garbage, the ghost, a white silhouette, and then each piece, all `side` pixels square.
    pub fn at_size(&self, style: PieceStyle<'_>, side: u32) -> Vec<RgbaImage> {
        let PieceStyle { rules, images, .. } = style;
        let SkinLayout { pieces, garbage, ghost } =
            self.skin.clone().map(|tile| resized(&tile, side));
        let blank =
            RgbaImage::from_fn(side, side, |x, y| Rgba([255, 255, 255, garbage[(x, y)][3]]));
        let piece = |kind: PieceKind| {
            let own = images.get(kind.index()).and_then(Option::as_ref);
            let mut block = own.map_or_else(
                || self.skinned(&pieces, style, kind),
                |own| resized(&pixels(own), side),
            );
            if let Some(patterns) = &self.patterns {
                stamp(&mut block, patterns, Palette::slot(rules, kind));
            }
            block
        };
        let ghost = ghost.unwrap_or_else(|| blank.clone());
        [garbage, ghost, blank].into_iter().chain(rules.kinds().map(piece)).collect()
    }

    fn skinned(
        &self,
        pieces: &PieceTiles<RgbaImage>,
        style: PieceStyle<'_>,
        kind: PieceKind,
    ) -> RgbaImage {
        let colour = style.colour(self.palette, kind);
        match pieces {
            PieceTiles::Tinted { body, shine } => {
                let mut block = tinted(body.clone(), colour);
                imageops::overlay(&mut block, shine, 0, 0);
                block
            }
            PieceTiles::Lettered(tiles) => {
                let own = SKIN_LETTERS.iter().position(|&it| it == style.rules.letter(kind));
                match own {
                    Some(index) if self.palette == Palette::Standard => tiles[index].clone(),
                    _ => tinted(greyed(&tiles[own.unwrap_or(0)]), colour),
                }
            }
        }
    }
}

fn built_in(skin: BuiltInSkin) -> SkinLayout<RgbaImage> {
    let image = decode(match skin {
        BuiltInSkin::Bevel => include_bytes!("../assets/bevel.png"),
        BuiltInSkin::Flat => include_bytes!("../assets/flat.png"),
        BuiltInSkin::Neon => include_bytes!("../assets/neon.png"),
    });
    let layout =
        SkinLayout::detect(image.width(), image.height(), "").expect("they are in our own layout");
    layout.map(|tile| {
        imageops::crop_imm(&image, tile.left, tile.top, tile.side, tile.side).to_image()
    })
}

fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory(png).expect("the built-in images are PNG files").into_rgba8()
}

fn pixels(image: &BlockImage) -> RgbaImage {
    RgbaImage::from_raw(image.side, image.side, image.rgba.clone())
        .unwrap_or_else(|| RgbaImage::new(1, 1))
}

fn resized(image: &RgbaImage, side: u32) -> RgbaImage {
    // A picture much smaller than the block is pixel art, which smoothing would spoil.
    let filter =
        if image.width() * 2 <= side { FilterType::Nearest } else { FilterType::CatmullRom };
    imageops::resize(image, side, side, filter)
}

fn tinted(mut grey: RgbaImage, Colour(colour): Colour) -> RgbaImage {
    for pixel in grey.pixels_mut() {
        for (channel, colour) in pixel.0.iter_mut().zip(colour) {
            *channel = (u16::from(*channel) * u16::from(colour) / 255) as u8;
        }
    }
    grey
}

/// Removes the colour, and brightens the picture until its lightest part is white.
fn greyed(image: &RgbaImage) -> RgbaImage {
    let value = |pixel: &Rgba<u8>| u32::from(pixel[0].max(pixel[1]).max(pixel[2]));
    let lightest = image.pixels().filter(|pixel| pixel[3] > 0).map(value).max().unwrap_or(0).max(1);
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let grey = (value(&image[(x, y)]) * 255 / lightest).min(255) as u8;
        Rgba([grey, grey, grey, image[(x, y)][3]])
    })
}

/// A ghost that is drawn solid would pass for a block.
fn see_through(mut ghost: RgbaImage) -> RgbaImage {
    if ghost[(ghost.width() / 2, ghost.height() / 2)][3] > 200 {
        ghost.pixels_mut().for_each(|pixel| pixel[3] /= 2);
    }
    ghost
}

/// Draws a pattern in black or white, whichever stands out on the block.
fn stamp(block: &mut RgbaImage, patterns: &RgbaImage, slot: usize) {
    let side = patterns.height();
    let count = patterns.width() / patterns.height();
    let pattern =
        imageops::crop_imm(patterns, slot as u32 % count * side, 0, side, side).to_image();
    let middle = block[(block.width() / 2, block.height() / 2)];
    let ink = if middle.to_luma()[0] > 120 && middle[3] > 127 { 0 } else { 255 };
    let pattern = tinted(resized(&pattern, block.width()), Colour([ink; 3]));
    imageops::overlay(block, &pattern, 0, 0);
}

#[cfg(test)]
mod tests {
    use minofall_engine::BuiltIn;

    use super::*;

    type ColourMatrix = [[f32; 3]; 3];
    // These are from Machado, Oliveira and Fernandes (2009), at full severity, on linear light.
    const PROTAN: ColourMatrix =
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    const DEUTAN: ColourMatrix =
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
    const TRITAN: ColourMatrix =
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]];
    const GREY: ColourMatrix = [[0.2126, 0.7152, 0.0722]; 3];

    /// Returns each pixel of garbage, ghost, I, O, T, L, J, S and Z on black, as `matrix` changes it.
    fn seen(
        skin: BuiltInSkin,
        palette: Palette,
        patterns: bool,
        matrix: ColourMatrix,
    ) -> Vec<Vec<[f32; 3]>> {
        let look = LookSettings { palette, patterns, ..LookSettings::default() };
        let mut tiles = Tiles::new(&Skin::BuiltIn(skin), &look)
            .at_size(PieceStyle::plain(&BuiltIn::Modern.rules()), 24);
        tiles.remove(2);
        let see = |pixel: &Rgba<u8>| {
            let light =
                [0, 1, 2].map(|i| (f32::from(pixel[i]) * f32::from(pixel[3]) / 65_025.0).powf(2.2));
            matrix.map(|row| {
                (0..3).map(|i| row[i] * light[i]).sum::<f32>().clamp(0.0, 1.0).powf(1.0 / 2.2)
            })
        };
        tiles.iter().map(|tile| tile.pixels().map(see).collect()).collect()
    }

    /// Returns the share of two tiles' pixels that plainly differ.
    fn unlike(a: &[[f32; 3]], b: &[[f32; 3]]) -> f32 {
        let differs = |(a, b): &(&[f32; 3], &[f32; 3])| (0..3).any(|i| (a[i] - b[i]).abs() > 0.1);
        a.iter().zip(b).filter(differs).count() as f32 / a.len() as f32
    }

    fn least_unlike(tiles: &[Vec<[f32; 3]>]) -> f32 {
        let pairs = (0..tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| unlike(&tiles[a], &tiles[b])).fold(1.0, f32::min)
    }

    #[test]
    fn each_palette_keeps_every_block_apart_for_those_that_it_is_for() {
        for (palette, matrix) in [
            (Palette::RedGreen, PROTAN),
            (Palette::RedGreen, DEUTAN),
            (Palette::BlueYellow, TRITAN),
        ] {
            assert!(
                least_unlike(&seen(BuiltInSkin::Bevel, palette, false, matrix)) > 0.6,
                "{palette}"
            );
        }
    }

    #[test]
    fn only_the_standard_palette_follows_the_level() {
        let rules = BuiltIn::Classic.rules();
        for palette in Palette::ALL {
            let look = LookSettings { palette, ..LookSettings::default() };
            let tiles = Tiles::new(&Skin::BuiltIn(BuiltInSkin::Bevel), &look);
            let at = |level| {
                let level_colours = rules.level_colours(level);
                tiles.at_size(PieceStyle { level_colours, ..PieceStyle::plain(&rules) }, 8)
            };
            assert_eq!(at(0) != at(1), palette == Palette::Standard, "{palette}");
        }
    }

    #[test]
    fn patterns_keep_every_block_apart_with_no_colour_at_all() {
        for skin in BuiltInSkin::ALL {
            assert!(least_unlike(&seen(skin, Palette::Standard, true, GREY)) > 0.1, "{skin}");
        }
    }

    #[test]
    fn by_default_o_s_ghost_and_garbage_differ_in_grey_and_to_red_green_eyes() {
        for matrix in [GREY, PROTAN, DEUTAN] {
            let tiles = seen(BuiltInSkin::Bevel, Palette::Standard, false, matrix);
            assert!(least_unlike(&[0, 1, 3, 7].map(|index| tiles[index].clone())) > 0.6);
        }
    }
}
