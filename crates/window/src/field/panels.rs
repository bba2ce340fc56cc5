//! The smaller things that stand round a playfield: splits, key hints, banners and the pause button.

use egui::{Align2, CursorIcon, Id, Painter, Rect, Role, Sense, WidgetInfo, vec2};
use minofall_app::Pointer;
use minofall_app::view::{Banner, KeyHint, Split, fade};

use super::still_to_slide;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, INK, MUTED, TEXT, ease};

/// Draws as many of the latest as fit. The sign says ahead or behind as well as the colour does.
pub fn splits(painter: &Painter, splits: &[Split], room: Rect) {
    const HEIGHT: f32 = 24.0;
    let shown = &splits[splits.len().saturating_sub((room.height() / HEIGHT) as usize)..];
    for (index, split) in shown.iter().enumerate() {
        let left = room.left_top() + vec2(0.0, HEIGHT * (index as f32 + 0.5));
        let write = |x, anchor, text: &str, font, colour| {
            painter.text(left + vec2(x, 0.0), anchor, text, font, colour)
        };
        write(24.0, Align2::RIGHT_CENTER, &split.lines.to_string(), theme::regular(13.0), FAINT);
        write(34.0, Align2::LEFT_CENTER, &split.time, theme::semibold(15.0), TEXT);
        if let Some((gap, is_ahead)) = &split.against_best {
            let colour = if *is_ahead { ACCENT } else { theme::DANGER };
            write(room.width(), Align2::RIGHT_CENTER, gap, theme::semibold(15.0), colour);
        }
    }
}

pub fn progress(painter: &Painter, well: Rect, fraction: f32) {
    let track =
        Rect::from_min_size(well.left_bottom() + vec2(-3.0, 15.0), vec2(well.width() + 6.0, 4.0));
    theme::progress_bar(painter, track, fraction, ACCENT);
}

pub fn key_hints(painter: &Painter, hints: &[KeyHint], column: Rect) {
    let spacing = (column.height() / hints.len() as f32).min(56.0);
    for (index, hint) in hints.iter().enumerate() {
        let top = column.min + vec2(0.0, 2.0 + spacing * index as f32);
        let font = theme::regular(13.0);
        painter.line_of(top, Align2::LEFT_TOP, &hint.label, font, MUTED, column.width());
        painter.key_caps(top + vec2(0.0, 19.0), Align2::LEFT_TOP, &hint.keys);
    }
}

/// Draws large words over `well`. They wrap and shrink to stay within `width`.
pub fn banner(canvas: &Canvas<'_>, well: Rect, width: f32, banner: &Banner) {
    let mut painter = canvas.ui.painter().clone();
    let centre =
        well.lerp_inside(vec2(0.5, 0.42)) + vec2(0.0, 12.0 * still_to_slide(canvas, banner.age));
    match banner.lasts {
        Some(seconds) => {
            painter.multiply_opacity(fade(banner.age - seconds + 0.25, 0.25));
            painter.text(centre, Align2::CENTER_CENTER, &banner.text, theme::heavy(96.0), TEXT);
        }
        None => {
            painter.multiply_opacity(ease(banner.age, 0.25));
            let font = theme::heavy((well.width() / 6.5).clamp(22.0, 40.0).round());
            let words = painter.wrapped(&banner.text, font, 14.0, TEXT, width - 56.0);
            let rect = Rect::from_center_size(centre, words.size());
            painter.rect_filled(rect.expand2(vec2(24.0, 14.0)), 14.0, INK.gamma_multiply(0.92));
            painter.galley(rect.center_top(), words, TEXT);
        }
    }
}

pub fn pause_button(canvas: &mut Canvas<'_>, label: &str) {
    let rect = Rect::from_min_size(canvas.area.min + vec2(16.0, 16.0), vec2(40.0, 40.0));
    let response = canvas
        .ui
        .interact(rect, Id::unique("pause"), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    canvas.widgets.push(rect.expand(8.0));
    if response.clicked() {
        canvas.pointer.push(Pointer::Back);
    }
    let painter = canvas.ui.painter();
    painter.rect_filled(rect, 11.0, theme::white(if response.hovered() { 0.16 } else { 0.06 }));
    for side in [-4.5, 4.5] {
        let bar = Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(4.0, 15.0));
        painter.rect_filled(bar, 1.5, MUTED);
    }
}

/// Writes the name of the game beside the pause button.
pub fn game_title(canvas: &Canvas<'_>, title: &str, subtitle: &str) {
    let painter = canvas.ui.painter();
    let left = canvas.area.min + vec2(68.0, 37.0);
    painter.text(left, Align2::LEFT_BOTTOM, title, theme::semibold(16.0), MUTED);
    painter.line_of(left, Align2::LEFT_TOP, subtitle, theme::regular(13.0), FAINT, 200.0);
}
