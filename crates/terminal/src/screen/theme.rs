//! Colours.

use minofall_engine::Colour;
use ratatui::style::{Color, Style};

pub const TEXT: Color = Color::Rgb(236, 240, 250);
pub const MUTED: Color = Color::Rgb(156, 168, 198);
pub const FAINT: Color = Color::Rgb(118, 130, 162);
/// The empty part of a slider or a bar.
pub const TRACK: Color = Color::Rgb(62, 70, 98);
pub const ACCENT: Color = Color::Rgb(104, 226, 255);
/// Text on the accent, and the inside of the well.
pub const INK: Color = Color::Rgb(7, 10, 22);
pub const GOLD: Color = Color::Rgb(255, 212, 102);
pub const SUCCESS: Color = Color::Rgb(120, 230, 160);
pub const DANGER: Color = Color::Rgb(255, 78, 96);
pub const STONE: Color = Color::Rgb(140, 147, 168);
pub const WHITE: Color = Color::Rgb(255, 255, 255);

pub fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::Rgb(red, green, blue)
}

pub fn bold(colour: Color) -> Style {
    Style::new().fg(colour).bold()
}

/// The deep, calm background, whose hue follows the level.
pub fn backdrop(level: u32) -> Color {
    const HUES: [u32; 8] =
        [0x161D3A, 0x1E193C, 0x29183A, 0x331732, 0x361726, 0x12243A, 0x102A33, 0x102C28];
    Color::from_u32(HUES[level.saturating_sub(1) as usize % HUES.len()])
}

/// The colour that lies `amount` of the way, from 0 to 1, between two others.
pub fn mix(from: Color, to: Color, amount: f32) -> Color {
    let (Color::Rgb(r, g, b), Color::Rgb(to_r, to_g, to_b)) = (from, to) else { return from };
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * amount.clamp(0.0, 1.0)).round() as u8
    };
    Color::Rgb(channel(r, to_r), channel(g, to_g), channel(b, to_b))
}

/// A setting in percent, from 0 to 1.
pub fn strength(percent: u32) -> f32 {
    percent as f32 / 100.0
}
