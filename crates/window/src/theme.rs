//! Colours and type.

use std::sync::Arc;

use egui::epaint::RectShape;
use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Painter, Rect,
    Stroke, StrokeKind,
};
use minofall_engine::Colour;

use crate::cut::Cut;

pub const TEXT: Color32 = Color32::from_rgb(236, 240, 250);
pub const MUTED: Color32 = Color32::from_rgb(156, 168, 198);
pub const FAINT: Color32 = Color32::from_rgb(118, 130, 162);
pub const ACCENT: Color32 = Color32::from_rgb(104, 226, 255);
/// This colours text on the accent, and the inside of the well.
pub const INK: Color32 = Color32::from_rgb(7, 10, 22);
pub const GOLD: Color32 = Color32::from_rgb(255, 212, 102);
pub const SUCCESS: Color32 = Color32::from_rgb(126, 231, 160);
pub const DANGER: Color32 = Color32::from_rgb(255, 78, 96);

const SEMIBOLD: &str = "semibold";
const HEAVY: &str = "heavy";

pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (family, weight, optical_size) in [
        (FontFamily::Proportional, 450.0, 14.0),
        (FontFamily::Name(SEMIBOLD.into()), 620.0, 16.0),
        (FontFamily::Name(HEAVY.into()), 780.0, 28.0),
    ] {
        let coords = VariationCoords::new([(b"wght", weight), (b"opsz", optical_size)]);
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
        let face = face.tweak(FontTweak { coords, ..FontTweak::default() });
        fonts.font_data.insert(family.to_string(), Arc::new(face));
        fonts.families.insert(family.clone(), vec![family.to_string()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec![FontFamily::Proportional.to_string()]);
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

pub fn heavy(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEAVY.into()))
}

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn white(opacity: f32) -> Color32 {
    Color32::WHITE.gamma_multiply(opacity)
}

/// Returns a colour that adds light to what is beneath it, and so hides nothing.
pub fn glow(colour: Color32, strength: f32) -> Color32 {
    colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// Draws the dark, rounded panel that things stand on.
pub fn card(painter: &Painter, rect: Rect) {
    painter.add(card_shape(rect));
}

pub fn card_shape(rect: Rect) -> RectShape {
    let edge = Stroke::new(1.0, white(0.07));
    RectShape::new(rect, 14.0, INK.gamma_multiply(0.55), edge, StrokeKind::Inside)
}

pub fn progress_bar(painter: &Painter, mut track: Rect, fraction: f32, colour: Color32) {
    painter.rect_filled(track, 3.0, white(0.11));
    painter.rect_filled(track.cut_left(track.width() * fraction), 3.0, colour);
}

/// Shades a row of a table: brightly if it is marked, and otherwise faintly.
pub fn stripe(painter: &Painter, row: Rect, is_marked: bool) {
    let colour = if is_marked { ACCENT.gamma_multiply(0.17) } else { white(0.028) };
    painter.rect_filled(row.expand2(egui::vec2(12.0, 0.0)), 8.0, colour);
}

/// Runs from 0 to 1 over `seconds`, quickly at first.
pub fn ease(age: f32, seconds: f32) -> f32 {
    1.0 - (1.0 - (age / seconds).clamp(0.0, 1.0)).powi(3)
}

pub fn gradient(mesh: &mut egui::Mesh, rect: Rect, top: Color32, bottom: Color32) {
    mesh.add_colored_rect(rect, top);
    for vertex in mesh.vertices.iter_mut().rev().take(2) {
        vertex.color = bottom;
    }
}
