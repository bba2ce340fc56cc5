//! Reading the player's pictures.

use std::io::Cursor;
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageReader, Limits};
use minofall_app::BlockImage;
use minofall_storage::{FileError, FileKind};

use crate::files::read_bytes;

pub(crate) const MOST_IMAGE_MIB: u64 = 32;

pub(crate) fn read_image(path: &Path) -> Result<DynamicImage, FileError> {
    decode_image(&read_bytes(path, MOST_IMAGE_MIB)?, path)
}

/// Decodes a picture. From an animation, it takes the first frame.
pub(crate) fn decode_image(bytes: &[u8], path: &Path) -> Result<DynamicImage, FileError> {
    const LARGEST_SIDE: u32 = 4096;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LARGEST_SIDE);
    limits.max_image_height = Some(LARGEST_SIDE);
    let mut reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(|error| FileError::new(path, error))?;
    reader.limits(limits);
    reader.decode().map_err(|error| {
        let wanted =
            format!("a PNG, JPEG, GIF, BMP or WebP picture of up to {LARGEST_SIDE} pixels a side");
        match FileKind::of(bytes, "") {
            FileKind::Picture(_) => FileError::new(path, format!("expected {wanted} ({error})")),
            other => FileError::new(path, other.is_not(&wanted)),
        }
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
