//! The words beside a well: the streaks that are running, and the name of the latest clear.

use egui::{Align2, Color32, Pos2, Rect, vec2};
use minofall_app::view::{Callout, FieldView, Streaks};

use super::still_to_slide;
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, GOLD, INK, MUTED, TEXT};

/// Cuts a row for each streak from the top of `panel`.
pub fn streaks(canvas: &Canvas<'_>, streaks: &Streaks, panel: &mut Rect) {
    let painter = canvas.ui.painter();
    let size = (3.0 + panel.width() / 7.0).clamp(10.0, 21.0).round();
    let height = (size * 1.3).round();
    let write = |row: Rect, text: &str, size, colour| {
        let (at, font) = (row.right_center(), theme::heavy(size));
        // The narrowest panels need the margin to their left too.
        painter.line_of(at, Align2::RIGHT_CENTER, text, font, colour, row.width() + 6.0)
    };
    if let Some(text) = &streaks.back_to_back {
        write(panel.cut_top(height), text, size, GOLD);
    }
    if let Some(text) = &streaks.surge {
        let (row, margin) = (panel.cut_top(height), vec2(size / 3.0, 1.0));
        let plate = painter.add(egui::Shape::Noop);
        let words = write(row.shrink2(margin), text, (size * 0.8).ceil(), INK);
        painter.set(plate, egui::Shape::rect_filled(words.expand2(margin), size / 3.0, GOLD));
    }
    // A combo can end while a callout is showing. Its row stays, so that the callout stands still.
    let row = panel.cut_top(height);
    if let Some(text) = &streaks.combo {
        write(row, text, size, ACCENT);
    }
    panel.cut_top(size / 3.0);
}

/// Draws the name of the latest clear, which slides in and fades.
pub fn callout(
    canvas: &Canvas<'_>,
    field: &FieldView<'_>,
    callout: &Callout,
    top_right: Pos2,
    scale: f32,
) {
    let mut painter = canvas.ui.painter().clone();
    painter.multiply_opacity(callout.opacity());
    let own = theme::colour(field.piece_style().colour(canvas.look.palette, callout.kind))
        .lerp_to_gamma(Color32::WHITE, 0.3);
    let colour = if callout.is_special { own } else { TEXT };
    let mut at = top_right + vec2(14.0 * still_to_slide(canvas, callout.age), 0.0);
    let mut write = |text: &str, font, colour| {
        at.y = painter.text(at, Align2::RIGHT_TOP, text, font, colour).bottom() + 1.0
    };
    for line in &callout.above {
        write(line, theme::semibold(17.0 * scale), colour);
    }
    write(
        &callout.name,
        theme::heavy(scale * if callout.name.len() > 8 { 24.0 } else { 32.0 }),
        colour,
    );
    for (index, line) in callout.below.iter().enumerate() {
        let is_points = index + 1 == callout.below.len();
        write(line, theme::semibold(17.0 * scale), if is_points { MUTED } else { GOLD });
    }
}
