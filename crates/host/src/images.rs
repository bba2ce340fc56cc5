//! Reading the player's pictures.

use std::io::Cursor;
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageReader, Limits};
use minofall_app::BlockImage;

use crate::files::{FileError, read_bytes};

pub(crate) const IMAGE_ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "bmp"];

/// Of an animation, the first frame.
pub(crate) fn read_image(path: &Path) -> Result<DynamicImage, FileError> {
    const LARGEST_SIDE: u32 = 4096;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_SIDE), Some(LARGEST_SIDE));
    let mut reader = ImageReader::new(Cursor::new(read_bytes(path, 32)?))
        .with_guessed_format()
        .map_err(|error| FileError::new(path, error))?;
    reader.limits(limits);
    reader.decode().map_err(|error| {
        let wanted =
            format!("a PNG, JPEG, GIF or BMP picture of up to {LARGEST_SIDE} pixels a side");
        FileError::new(path, format_args!("expected {wanted} ({error})"))
    })
}

pub(crate) fn block_image(image: &DynamicImage) -> BlockImage {
    /// More than any block is drawn at, even on a 4K screen.
    const SIDE_KEPT: u32 = 256;
    let side = image.width().max(image.height()).min(SIDE_KEPT);
    BlockImage {
        side,
        rgba: image.resize_exact(side, side, FilterType::CatmullRom).into_rgba8().into_raw(),
    }
}

pub(crate) fn png_bytes(BlockImage { side, rgba }: &BlockImage) -> Vec<u8> {
    let mut png = Vec::new();
    let written =
        PngEncoder::new(&mut png).write_image(rgba, *side, *side, ExtendedColorType::Rgba8);
    written.expect("a block image is as large as it says");
    png
}
