//! The screen of a game in play.

mod callout;
mod effects;
mod marks;
mod panels;
pub mod piece_counts;
mod playfield;
mod pressed_keys;
mod versus;
mod well;

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, vec2};
use minofall_app::view::{FieldView, Hud, Stat};

pub use self::callout::{callout, streaks};
pub use self::panels::{banner, pause_button, progress, splits};
pub use self::playfield::{Playfield, hold_box, queue_box};
pub use self::pressed_keys::pressed_keys;
pub use self::versus::boards;
pub use self::well::Well;
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, MUTED, TEXT, ease};

const PANEL_WIDTH: f32 = 144.0;
const GAP: f32 = 18.0;
const SPLITS_WIDTH: f32 = 152.0;
const HINTS_WIDTH: f32 = 140.0;
const MAIN_STAT_HEIGHT: f32 = 80.0;
const FIGURE_HEIGHT: f32 = 23.0;

/// Returns where the well is.
pub fn play(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud) -> Rect {
    let well = with_hud(canvas, field, hud, canvas.area);
    if let Some(banner) = &hud.banner {
        panels::banner(canvas, well, canvas.area.width(), banner);
    }
    panels::pause_button(canvas, &hud.pause_label);
    panels::game_title(canvas, &hud.title, &hud.subtitle);
    well
}

/// Draws a playfield with its figures, splits and key hints, and returns where the well is.
pub fn with_hud(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud, area: Rect) -> Rect {
    // At a small interface scale the well does not grow to fill the window.
    let tallest = if canvas.is_shrunk { 760.0 } else { area.height() };
    let mut room = area.centred(area.width() - 32.0, tallest);
    room.cut_top(10.0);
    room.cut_bottom(34.0);
    if !hud.key_hints.is_empty() {
        // The well stays in the middle of the window, unless the hints need it to move over.
        room.cut_right(HINTS_WIDTH);
        let cells = Well::cells(field);
        let needed = room.height() * cells.x / cells.y + 2.0 * (PANEL_WIDTH + GAP);
        room.cut_left((room.width() - needed).min(HINTS_WIDTH));
    }
    let figures = [&hud.classic.stats[..], &hud.figures].concat();
    let playfield = Playfield {
        field,
        hold_label: &hud.hold_label,
        next_label: &hud.next_label,
        panel_width: Rangef::point(PANEL_WIDTH),
        gap: GAP,
        below_queue: MAIN_STAT_HEIGHT + FIGURE_HEIGHT * figures.len() as f32,
    };
    let rects = playfield.show(canvas, room);
    let painter = canvas.ui.painter();
    panels::progress(painter, rects.well, hud.progress);

    let mut left = rects.left;
    let stat_height = (left.height() / 7.5).clamp(50.0, 60.0);
    for stat in hud.stats.iter().rev() {
        let corner = left.cut_bottom(stat_height).right_bottom();
        large_stat(painter, stat, corner, Align2::RIGHT_BOTTOM, 28.0, TEXT);
    }
    let mut right = rects.right;
    let corner = right.cut_bottom(MAIN_STAT_HEIGHT).left_bottom();
    large_stat(painter, &hud.main_stat, corner, Align2::LEFT_BOTTOM, 44.0, ACCENT);
    for stat in figures.iter().rev() {
        small_stat(painter, stat, right.cut_bottom(FIGURE_HEIGHT));
    }

    let mut margins = Rect::from_x_y_ranges(area.x_range(), rects.panel_span);
    let mut far_left = margins.cut_left(left.left() - area.left() - 20.0);
    margins.cut_left(right.right() + 26.0 - margins.left());
    panels::key_hints(painter, &hud.key_hints, margins.cut_left(HINTS_WIDTH - 26.0));
    // Where the window is too narrow for a column of splits, they go beneath the callouts.
    let splits = if far_left.width() >= SPLITS_WIDTH + 10.0 {
        far_left.cut_right(SPLITS_WIDTH).cut_top(300.0)
    } else {
        left.cut_top(190.0);
        left.with_min_x(left.right() - SPLITS_WIDTH)
    };
    panels::splits(painter, &hud.splits, splits);
    let beneath_queue = right.shrink2(vec2(0.0, 12.0));
    piece_counts::list(canvas, field.piece_style(), &hud.classic.piece_counts, beneath_queue);
    rects.well
}

fn large_stat(
    painter: &Painter,
    stat: &Stat,
    corner: Pos2,
    anchor: Align2,
    size: f32,
    colour: Color32,
) {
    painter.numerals(corner, anchor, &stat.value, size, colour, PANEL_WIDTH + 14.0);
    let above = corner - vec2(0.0, size * 1.2);
    painter.caption_within(above, anchor, &stat.label, MUTED, PANEL_WIDTH + 10.0);
}

fn small_stat(painter: &Painter, stat: &Stat, row: Rect) {
    let end = row.right_center() + vec2(8.0, 0.0);
    let value = painter.numerals(end, Align2::RIGHT_CENTER, &stat.value, 16.0, TEXT, 56.0);
    let width = value.left() - row.left() - 4.0;
    let font = theme::regular(13.0);
    painter.line_of(row.left_center(), Align2::LEFT_CENTER, &stat.label, font, MUTED, width);
}

/// Runs from 1 down to 0 as words slide into place.
fn still_to_slide(canvas: &Canvas<'_>, age: f32) -> f32 {
    if canvas.look.reduced_motion { 0.0 } else { 1.0 - ease(age, 0.22) }
}
