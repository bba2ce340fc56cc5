//! A board in play on a small screen: as large a well as fits, with narrow panels beside it.

use egui::{Align2, Color32, Painter, Rangef, Rect, pos2, vec2};
use minofall_app::view::{DrillView, FieldView, Hud, MenuView, Stat, VersusView};

use super::buttons;
use crate::cut::Cut;
use crate::field::{self, Playfield, Well};
use crate::layout::Layout;
use crate::pages::drill::{self, Wording};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, MUTED, TEXT};

const MAIN_STAT_HEIGHT: f32 = 50.0;
const LEAST_STAT_HEIGHT: f32 = 37.0;

/// Returns where the well is.
pub(super) fn game(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud) -> Rect {
    let room = buttons::show(canvas, field.rules);
    let well = with_hud(canvas, field, hud, room);
    if let Some(banner) = &hud.banner {
        field::banner(canvas, well, room.width(), banner);
    }
    field::pause_button(canvas, &hud.pause_label);
    well
}

/// Draws the board on which handling is tried out. The pause button ends the test.
pub(super) fn handling_test(canvas: &mut Canvas<'_>, field: &FieldView<'_>, menu: &MenuView) {
    let room = buttons::show(canvas, field.rules).shrink(10.0);
    Well::fit(canvas, field, room).paint(canvas.ui.painter(), field);
    field::pause_button(canvas, menu.rows.get(menu.focus).map_or(&menu.title, |row| &row.label));
}

pub(super) fn versus(canvas: &mut Canvas<'_>, view: &VersusView<'_>) {
    let own = view.boards.iter().find(|board| board.is_own);
    let room = own.map_or(canvas.area, |own| buttons::show(canvas, own.field.rules));
    field::boards(canvas, view, room);
    field::pause_button(canvas, &view.pause_label);
}

/// The coach speaks above the board, or sideways above the right thumb.
pub(super) fn drill(canvas: &mut Canvas<'_>, view: &DrillView<'_>) {
    const WORDS_HEIGHT: f32 = 126.0;
    let mut room = buttons::show(canvas, view.field.rules);
    let top = canvas.area.shrink(8.0);
    if canvas.layout == Layout::Upright {
        drill::coach(canvas, view, top.with_min_x(top.left() + 56.0), Wording::Brief);
        room.cut_top(WORDS_HEIGHT);
    } else {
        room.max.x = room.max.x.min(top.right() - 220.0);
        drill::coach(canvas, view, top.with_min_x(room.right()), Wording::Brief);
    }
    with_hud(canvas, &view.field, &view.hud, room);
    field::pause_button(canvas, &view.hud.pause_label);
}

/// Draws a playfield with its figures, and returns where the well is.
pub(super) fn with_hud(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    hud: &Hud,
    room: Rect,
) -> Rect {
    let mut room = room.shrink(4.0);
    room.cut_bottom(18.0);
    let playfield = Playfield {
        field,
        hold_label: &hud.hold_label,
        next_label: &hud.next_label,
        panel_width: Rangef::new(62.0, 96.0),
        gap: 12.0,
        below_queue: MAIN_STAT_HEIGHT + LEAST_STAT_HEIGHT * hud.classic.stats.len() as f32,
    };
    let mut rects = playfield.show(canvas, room);
    let painter = canvas.ui.painter();
    let mut column = stats_column(canvas, rects.left, rects.panel_span, hud.stats.len());
    // The figures close up before any is left out.
    let spacing = (column.height() / hud.stats.len() as f32).clamp(LEAST_STAT_HEIGHT, 42.0);
    for stat in hud.stats.iter().take((column.height() / spacing).round() as usize).rev() {
        figure(painter, stat, column.cut_bottom(spacing), 20.0, TEXT);
    }
    figure(painter, &hud.main_stat, rects.right.cut_bottom(MAIN_STAT_HEIGHT), 26.0, ACCENT);
    for stat in hud.classic.stats.iter().rev() {
        figure(painter, stat, rects.right.cut_bottom(LEAST_STAT_HEIGHT), 16.0, TEXT);
    }
    field::progress(painter, rects.well.translate(vec2(0.0, -4.0)), hud.progress);
    let beneath_queue = rects.right.shrink2(vec2(0.0, 5.0));
    field::piece_counts::list(
        canvas,
        field.piece_style(),
        &hud.classic.piece_counts,
        beneath_queue,
    );
    rects.well
}

/// Returns the room for `count` figures. They go beneath the streaks and the callout, or if `panel`
/// is too short for that and the screen is wide enough, beside the hold and above the thumb.
fn stats_column(canvas: &Canvas<'_>, mut panel: Rect, span: Rangef, count: usize) -> Rect {
    // The streaks and the callout grow with the panel's width.
    panel.cut_top(1.3 * panel.width());
    let height = LEAST_STAT_HEIGHT * count as f32;
    let corner = pos2(panel.left() - panel.width() - 8.0, span.min);
    let beside = Rect::from_min_size(corner, vec2(panel.width(), height));
    let is_free = beside.left() >= canvas.area.left() && !beside.intersects(canvas.pause_corner);
    if panel.height() < height && is_free { beside } else { panel }
}

/// Writes a figure at the foot of `room`, with its label above it.
fn figure(painter: &Painter, stat: &Stat, room: Rect, size: f32, colour: Color32) {
    let foot = room.center_bottom();
    let width = room.width();
    let value = painter.numerals(foot, Align2::CENTER_BOTTOM, &stat.value, size, colour, width);
    painter.line_of(
        value.center_top(),
        Align2::CENTER_BOTTOM,
        &stat.label,
        theme::regular(12.0),
        MUTED,
        width + 4.0,
    );
}
