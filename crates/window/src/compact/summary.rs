//! The summary of a match on a phone. Only its table scrolls, so the chart stays in view as a
//! round is chosen.

use egui::Align2;
use minofall_app::view::{MenuView, RowKind, SummaryView};

use super::menu_page::{MARGIN, ROW_HEIGHT};
use crate::cut::Cut;
use crate::layout::Layout;
use crate::menu;
use crate::pages::summary::{chart, table};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, TEXT};

pub(super) fn show(canvas: &mut Canvas<'_>, view: &SummaryView, menu: &MenuView) {
    let mut room = canvas.area.shrink(MARGIN);
    let is_sideways = canvas.layout == Layout::Sideways;
    let beside = is_sideways.then(|| room.cut_right(room.width() / 2.0));
    room.cut_right(if is_sideways { MARGIN } else { 0.0 });
    let centre = room.cut_top(34.0).center();
    let (painter, font) = (canvas.ui.painter(), theme::heavy(22.0));
    painter.line_of(centre, Align2::CENTER_CENTER, &view.headline, font, TEXT, room.width());

    let mut column = beside.unwrap_or(room);
    // A dial needs the whole width, so only the buttons share a line.
    let buttons = menu.rows.iter().position(|row| row.kind == RowKind::Button).unwrap_or(0);
    menu::bar(canvas, menu, buttons..menu.rows.len(), column.cut_bottom(ROW_HEIGHT));
    for dial in view.rounds.len()..buttons {
        menu::row(canvas, menu, dial, column.cut_bottom(ROW_HEIGHT));
    }
    column.cut_bottom(4.0);
    menu::help(canvas, menu, column.cut_bottom(52.0));
    if !is_sideways {
        room = column.cut_top(table::height(view, column.width()).min(column.height() * 0.58));
        column.cut_top(6.0);
    }
    table::show(canvas, view, menu, room);
    chart::show(canvas, view, column);
}
