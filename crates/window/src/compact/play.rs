//! A board in hand on a small screen: as large a well as fits, with narrow trays beside it.

use egui::{Align2, Painter, Pos2, Rect, pos2, vec2};
use minofall_app::view::{DrillView, FieldView, Hud, Stat, VersusView};

use super::buttons;
use crate::field::{self, Well};
use crate::layout::Layout;
use crate::pages::drill::{self, Wording};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, MUTED, TEXT};

const GAP: f32 = 12.0;

/// Returns where the well is.
pub(super) fn game(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud) -> Rect {
    let room = buttons::show(canvas, field.rules);
    let well = table(canvas, field, hud, room);
    if let Some(banner) = &hud.banner {
        field::banner(canvas, well, banner);
    }
    field::pause_button(canvas, &hud.pause_label);
    well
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
    let (mut room, top) = (buttons::show(canvas, view.field.rules), canvas.area.shrink(8.0));
    if canvas.layout == Layout::Upright {
        drill::coach(canvas, view, top.with_min_x(top.left() + 56.0), Wording::Brief);
        room.min.y += WORDS_HEIGHT;
    } else {
        room.max.x = room.max.x.min(top.right() - 220.0);
        drill::coach(canvas, view, top.with_min_x(room.right()), Wording::Brief);
    }
    table(canvas, &view.field, &view.hud, room);
    field::pause_button(canvas, &view.hud.pause_label);
}

/// Returns where the well is.
pub(super) fn table(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud, room: Rect) -> Rect {
    const NARROWEST_TRAY: f32 = 62.0;
    let inside = room.shrink2(vec2(NARROWEST_TRAY + GAP + 4.0, 2.0));
    let well = Well::fit(canvas, field, inside.with_max_y(room.bottom() - 22.0));
    let (rect, painter) = (well.rect, canvas.ui.painter().clone());
    let width = (rect.left() - room.left() - GAP - 4.0).min(96.0);
    // The trays keep their height beside a short well, and stay clear of the pause button.
    let top = rect.top().min(rect.bottom() - 300.0).max(room.top() + 4.0);
    let top = if rect.left() - GAP - width < canvas.area.left() + 60.0 {
        top.max(canvas.area.top() + 64.0)
    } else {
        top
    };
    let column = |left| Rect::from_min_max(pos2(left, top), pos2(left + width, rect.bottom()));
    let (left, right) = (column(rect.left() - GAP - width), column(rect.right() + GAP));

    let (sheet, mut below) = (field.rules.sheet(), left.top());
    if sheet.controls.hold {
        let held = field.held.map(|kind| (kind, field.can_hold));
        below = field::tray(canvas, field, &hud.hold_label, left, 1, held.into_iter()) + 8.0;
    }
    if let slots @ 1.. = sheet.queue.previews.get() {
        let (room, queue) = (right.with_max_y(right.bottom() - 50.0), field.previews.iter());
        field::tray(canvas, field, &hud.next_label, room, slots, queue.map(|&kind| (kind, true)));
    }
    match (&field.advice, &field.callout) {
        (Some(advice), _) => {
            _ = painter.paragraph(pos2(left.center().x, below), advice, 12.0, ACCENT, width)
        }
        (None, Some(callout)) => field::callout(
            canvas,
            field,
            callout,
            pos2(left.right(), below),
            Align2::RIGHT_TOP,
            width / 140.0,
        ),
        (None, None) => {}
    }
    // The figures close up before any is left out.
    let free = left.bottom() - below - 36.0;
    let spacing = (free / hud.stats.len() as f32).clamp(36.0, 42.0);
    let fitting = (free / spacing).round() as usize;
    for (index, stat) in hud.stats.iter().take(fitting).rev().enumerate() {
        figure(
            &painter,
            stat,
            left.center_bottom() - vec2(0.0, spacing * index as f32),
            (20.0, width),
            TEXT,
        );
    }
    figure(&painter, &hud.main_stat, right.center_bottom(), (26.0, width), ACCENT);
    field::progress(&painter, rect.translate(vec2(0.0, -4.0)), hud.progress);
    well.paint(&painter, field);
    rect
}

fn figure(
    painter: &Painter,
    stat: &Stat,
    foot: Pos2,
    (size, width): (f32, f32),
    colour: egui::Color32,
) {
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
