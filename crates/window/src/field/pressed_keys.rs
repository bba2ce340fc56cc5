//! The keys of a replay, lit as they are pressed.

use egui::{Align2, Painter, Rect};

use crate::cut::Cut;
use crate::text::Write;
use crate::theme::{self, ACCENT, INK, MUTED};

/// Fills `room` with a grid that has places for all eight game keys.
pub fn pressed_keys(painter: &Painter, keys: &[(String, bool)], columns: usize, room: Rect) {
    for (index, (sign, is_down)) in keys.iter().enumerate() {
        let cell = room.cell(columns, 8 / columns, index);
        let cap = cell.shrink((cell.height() / 14.0).max(1.5));
        let (plate, ink) = if *is_down { (ACCENT, INK) } else { (theme::white(0.07), MUTED) };
        let font = theme::semibold((cap.height() * 0.6).min(15.0).floor());
        painter.rect_filled(cap, cap.height() / 5.0, plate);
        painter.line_of(cap.center(), Align2::CENTER_CENTER, sign, font, ink, cap.width() - 2.0);
    }
}
