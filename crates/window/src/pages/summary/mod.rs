//! The summary of a match: the table of its rounds, and beneath that the chart of one of them.

pub mod chart;
pub mod table;

use minofall_app::view::{MenuView, SummaryView};

use super::{GAP, HELP_HEIGHT, ROW_HEIGHT, heading_in_line, page};
use crate::cut::Cut;
use crate::menu;
use crate::screen::Canvas;

pub fn show(canvas: &mut Canvas<'_>, view: &SummaryView, menu: &MenuView) {
    let mut page = page(canvas, 904.0, 760.0);
    heading_in_line(canvas, &mut page, &view.headline, &view.subtitle);
    let buttons = view.rounds.len()..menu.rows.len();
    // The choice of opponent, if there is one, needs room for a name.
    let width = if buttons.len() > 2 { 780.0 } else { 450.0 };
    let bar = page.cut_bottom(ROW_HEIGHT - 4.0).centred(width, ROW_HEIGHT);
    menu::bar(canvas, menu, buttons, bar);
    menu::help(canvas, menu, page.cut_bottom(HELP_HEIGHT - 16.0));

    // The chart takes whatever a short match's table leaves.
    let height = table::height(view, page.width()).min(page.height() * 0.56);
    table::show(canvas, view, menu, page.cut_top(height));
    page.cut_top(GAP - 4.0);
    chart::show(canvas, view, page);
}
