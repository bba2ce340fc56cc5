//! The one way that the window draws a menu.

mod controls;
mod row;

use egui::{Align2, Pos2, Rect, vec2};
use minofall_app::view::MenuView;

pub use self::row::row;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, MUTED};

/// Draws the rows so that they fill `rect`.
pub fn rows(canvas: &mut Canvas<'_>, menu: &MenuView, rect: Rect) {
    let height = rect.height() / menu.rows.len() as f32;
    for index in 0..menu.rows.len() {
        let top_left = rect.min + vec2(0.0, height * index as f32);
        row(canvas, menu, index, Rect::from_min_size(top_left, vec2(rect.width(), height)));
    }
}

/// The focused row's explanation.
pub fn help(canvas: &Canvas<'_>, menu: &MenuView, top: Pos2, width: f32) {
    help_above(canvas, menu, top, width, canvas.area.bottom() - 40.0);
}

/// The same, where something else begins at `floor`.
pub fn help_above(canvas: &Canvas<'_>, menu: &MenuView, top: Pos2, width: f32, floor: f32) {
    if let Some(row) = menu.rows.get(menu.focus) {
        // At a large interface scale, or in a wordy language, it shrinks to keep off the hints.
        let mut unseen = canvas.ui.painter().clone();
        unseen.set_invisible();
        let fits =
            |&size: &f32| unseen.paragraph(top, &row.help, size, MUTED, width).bottom() <= floor;
        if let Some(size) = [15.0, 13.0, 11.0].into_iter().find(fits) {
            canvas.ui.painter().paragraph(top, &row.help, size, MUTED, width);
        }
    }
}

/// The keys that work on this menu, along the bottom of the window.
pub fn hints(canvas: &Canvas<'_>, menu: &MenuView) {
    let painter = canvas.ui.painter();
    let labels: Vec<_> = menu
        .hints
        .iter()
        .map(|hint| painter.layout_no_wrap(hint.label.clone(), theme::regular(14.0), MUTED))
        .collect();
    let widths = menu
        .hints
        .iter()
        .zip(&labels)
        .map(|(hint, label)| painter.key_caps_width(&hint.keys) + label.size().x + 36.0);
    let mut at = canvas.area.center_bottom() - vec2((widths.sum::<f32>() - 28.0) / 2.0, 28.0);
    for (hint, label) in menu.hints.iter().zip(labels) {
        at.x = painter.key_caps(at, Align2::LEFT_CENTER, &hint.keys).right() + 8.0;
        let size = label.size();
        painter.galley(at - vec2(0.0, size.y / 2.0), label, MUTED);
        at.x += size.x + 28.0;
    }
}
