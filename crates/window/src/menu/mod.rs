//! The one way that the window draws a menu.

mod controls;
mod row;

use std::ops::Range;

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, RowKind, RowView};

pub use self::row::{interact, row};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, MUTED};

/// Draws the rows so that they fill `rect`.
pub fn rows(canvas: &mut Canvas<'_>, menu: &MenuView, rect: Rect) {
    for index in 0..menu.rows.len() {
        row(canvas, menu, index, rect.cell(1, menu.rows.len(), index));
    }
}

/// Draws some of the rows side by side. A button is narrower than the others, unless its label is
/// long.
pub fn bar(canvas: &mut Canvas<'_>, menu: &MenuView, rows: Range<usize>, mut rect: Rect) {
    const GAP: f32 = 6.0;
    let share = |index: usize| match &menu.rows[index] {
        RowView { kind: RowKind::Button, label, .. } => {
            (label.chars().count() as f32 / 10.0).max(1.0)
        }
        _ => 1.8,
    };
    let unit = (rect.width() + GAP) / rows.clone().map(share).sum::<f32>();
    for index in rows {
        row(canvas, menu, index, rect.cut_left(unit * share(index) - GAP));
        rect.cut_left(GAP);
    }
}

/// Explains the focused row, in the largest letters that fit `room`.
pub fn help(canvas: &Canvas<'_>, menu: &MenuView, room: Rect) {
    let Some(row) = menu.rows.get(menu.focus) else { return };
    let top = room.center_top() + vec2(0.0, 8.0);
    let write =
        |painter: &Painter, size| painter.paragraph(top, &row.help, size, MUTED, room.width());
    let mut unseen = canvas.ui.painter().clone();
    unseen.set_invisible();
    let fits = |&size: &f32| write(&unseen, size).bottom() <= room.bottom() + 6.0;
    if let Some(size) = [15.0, 13.0, 11.0].into_iter().find(fits) {
        write(canvas.ui.painter(), size);
    }
}

/// Lists the keys that work on this menu, along the bottom of the window.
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
