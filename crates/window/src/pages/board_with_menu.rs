//! A sandbox or a replay: the game on the left, and its menu on the right.

use egui::{Align2, Rect, vec2};
use minofall_app::view::{DialStyle, FieldView, Hud, KeysOn, MenuView, RowKind};

use super::HELP_HEIGHT;
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, GOLD, TEXT};
use crate::{field, menu};

/// Returns the room for a game and its side panel, above the key hints.
pub(super) fn page(canvas: &Canvas<'_>) -> Rect {
    let mut page = canvas.area.centred(1040.0, f32::INFINITY);
    page.cut_bottom(40.0);
    page
}

pub(super) fn cut_side_panel(page: &mut Rect) -> Rect {
    page.cut_right(20.0);
    page.cut_right(268.0).shrink2(vec2(0.0, 10.0))
}

/// Returns where the well is.
pub fn show(
    canvas: &mut Canvas<'_>,
    view: &FieldView<'_>,
    hud: &Hud,
    keys: KeysOn,
    menu: &MenuView,
) -> Rect {
    canvas.shows_focus = keys == KeysOn::Menu;
    let mut page = page(canvas);
    let first_kind = menu.rows.first().map(|row| &row.kind);
    let has_timeline = matches!(first_kind, Some(RowKind::Dial { style: DialStyle::Timeline, .. }));
    if has_timeline {
        page.cut_bottom(8.0);
        menu::row(canvas, menu, 0, page.cut_bottom(44.0).shrink2(vec2(20.0, 0.0)));
    }
    let mut side = cut_side_panel(&mut page);
    let well = field::with_hud(canvas, view, hud, page);

    let painter = canvas.ui.painter().clone();
    let title = format!("{} · {}", hud.title, hud.subtitle);
    let centre = side.cut_top(48.0).center();
    painter.line_of(centre, Align2::CENTER_CENTER, &title, theme::heavy(21.0), TEXT, side.width());
    if !hud.pressed.is_empty() {
        field::pressed_keys(
            &painter,
            &hud.pressed,
            4,
            side.cut_bottom(88.0).shrink2(vec2(8.0, 0.0)),
        );
    }
    let first = usize::from(has_timeline);
    let count = menu.rows.len() - first;
    let card = side.cut_top((42.0 * count as f32 + 16.0).min(side.height() - 2.0 * HELP_HEIGHT));
    theme::card(&painter, card);
    for slot in 0..count {
        menu::row(canvas, menu, first + slot, card.shrink(8.0).cell(1, count, slot));
    }
    if let Some(note) = &menu.note {
        side.cut_top(10.0);
        side.cut_top(painter.paragraph(side.center_top(), note, 14.0, GOLD, side.width()).height());
    }
    menu::help(canvas, menu, side);
    well
}
