//! A list on the left, and the figures and chart of its focused row on the right.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, RowKind, RowView, TrendView};

use super::{GAP, HELP_HEIGHT, heading, page};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, GOLD, MUTED, TEXT};
use crate::{chart, menu};

pub fn show(canvas: &mut Canvas<'_>, view: &TrendView, menu: &MenuView) {
    /// There is room for the filters, a full page of games, and the ways out.
    const SLOTS: usize = 14;
    let mut page = page(canvas, 904.0, 640.0);
    heading(canvas, &mut page, &menu.title, None);
    menu::help(canvas, menu, page.cut_bottom(HELP_HEIGHT));
    let list = page.cut_left(page.width() * 0.48);
    page.cut_left(GAP);
    theme::card(canvas.ui.painter(), list);
    // The rows that lead elsewhere stay at the foot, however long the list is.
    let leads_away = |row: &&RowView| matches!(row.kind, RowKind::Button | RowKind::Link);
    let first_at_foot = menu.rows.len() - menu.rows.iter().rev().take_while(leads_away).count();
    for index in 0..menu.rows.len() {
        let slot = if index >= first_at_foot { SLOTS + index - menu.rows.len() } else { index };
        menu::row(canvas, menu, index, list.shrink(10.0).cell(1, SLOTS, slot));
    }
    card(canvas.ui.painter(), view, page);
}

pub fn card(painter: &Painter, view: &TrendView, card: Rect) {
    let inner = super::titled_card(painter, card, &view.title, &view.subtitle);

    for (index, stat) in view.stats.iter().enumerate() {
        let corner = inner.min + vec2([0.0, 0.38, 0.8][index % 3] * inner.width(), 72.0);
        let room = [0.36, 0.4, 0.22][index % 3] * inner.width();
        painter.line_of(corner, Align2::LEFT_TOP, &stat.label, theme::regular(13.0), MUTED, room);
        let colour = if index == 0 { GOLD } else { TEXT };
        let beneath = corner + vec2(0.0, 17.0);
        painter.numerals(beneath, Align2::LEFT_TOP, &stat.value, 26.0, colour, room);
    }
    let figures_height = if view.notes.is_empty() { inner.height() * 0.32 } else { 0.0 };
    let mut below = inner.with_min_y(inner.top() + figures_height.max(130.0));
    for note in &view.notes {
        let text = painter.layout(note.clone(), theme::regular(15.0), TEXT, below.width());
        painter.galley(below.cut_top(text.size().y + 12.0).min, text, TEXT);
    }
    if let Some(chart) = &view.chart {
        chart::paint(painter, chart, below);
    } else if let Some(text) = &view.empty {
        painter.paragraph(below.lerp_inside(vec2(0.5, 0.2)), text, 17.0, MUTED, inner.width());
    }
}
