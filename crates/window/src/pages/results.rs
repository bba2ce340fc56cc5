//! The end of a game.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, ResultsView, TableView};

use super::{GAP, heading, page, scores};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, GOLD, INK, MUTED, TEXT, ease};
use crate::{chart, field, menu};

/// The share of the page's height that each row of the menu takes.
const ROW_SHARE: f32 = 0.064;

pub fn show(
    canvas: &mut Canvas<'_>,
    view: &ResultsView<'_>,
    table: Option<&TableView>,
    menu: &MenuView,
) {
    canvas.ui.multiply_opacity(ease(view.age, 0.3));
    let painter = canvas.ui.painter().clone();
    let mut page = page(canvas, 896.0, 660.0);
    heading(canvas, &mut page, &view.headline, view.remark.as_deref());
    menu::help(canvas, menu, page.cut_bottom(32.0));
    let mut lower = page.cut_bottom(page.height() * ROW_SHARE * menu.rows.len() as f32);
    page.cut_bottom(GAP - 2.0);
    summary(canvas, view, page.cut_left((page.width() - GAP) / 2.0));
    page.cut_left(GAP);
    if let Some(table) = table {
        scores::table(&painter, table, page);
    }
    menu::rows(canvas, menu, lower.cut_left(lower.width() * 0.32));
    lower.cut_left(GAP);
    chart_card(&painter, view, lower.shrink2(vec2(0.0, 2.0)));
    canvas.ui.set_opacity(1.0);
}

/// Charts how the game went, with the last splits of a race beside it.
pub fn chart_card(painter: &Painter, view: &ResultsView<'_>, card: Rect) {
    let Some(run) = &view.chart else { return };
    theme::card(painter, card);
    let mut room = card.shrink2(vec2(18.0, 14.0));
    if !view.splits.is_empty() {
        field::splits(painter, &view.splits, room.cut_right(158.0));
        room.cut_right(22.0);
    }
    chart::paint(painter, run, room);
}

pub fn summary(canvas: &mut Canvas<'_>, view: &ResultsView<'_>, card: Rect) {
    let painter = canvas.ui.painter();
    theme::card(painter, card);
    // A short card has smaller figures.
    let scale = (card.height() / 320.0).min(1.0);
    let inner = card.shrink2(vec2(26.0, 24.0 * scale * scale));
    painter.caption(inner.min, Align2::LEFT_TOP, &view.main_stat.label, MUTED);
    let corner = inner.min + vec2(-2.0, 16.0 * scale);
    let value = &view.main_stat.value;
    painter.numerals(corner, Align2::LEFT_TOP, value, 56.0 * scale, ACCENT, inner.width());
    if let Some(badge) = &view.badge {
        let pill = painter.add(egui::Shape::Noop);
        let words =
            painter.caption(inner.right_top() - vec2(10.0, 0.0), Align2::RIGHT_TOP, badge, INK);
        painter.set(pill, egui::Shape::rect_filled(words.expand2(vec2(11.0, 5.0)), 13.0, GOLD));
    }

    let grid = inner.with_min_y(inner.top() + 100.0 * scale);
    painter.hline(grid.x_range(), grid.top() - 12.0 * scale, (1.0, theme::white(0.08)));
    for (index, stat) in view.stats.iter().enumerate() {
        let corner = grid.min
            + vec2(
                [0.0, 0.39, 0.73][index % 3] * grid.width(),
                (grid.height() + 10.0) / 4.0 * (index / 3) as f32 + 4.0,
            );
        let room = [0.37, 0.32, 0.31][index % 3] * grid.width();
        painter.line_of(corner, Align2::LEFT_TOP, &stat.label, theme::regular(13.0), MUTED, room);
        let beneath = corner + vec2(0.0, 16.0);
        painter.numerals(beneath, Align2::LEFT_TOP, &stat.value, 22.0 * scale, TEXT, room);
    }
    // Rules that count pieces have fewer figures, which leave the last row free.
    let last_row = grid.with_min_y(grid.top() + 0.78 * grid.height()).translate(vec2(0.0, 8.0));
    field::piece_counts::row(canvas, view.piece_style, &view.piece_counts, last_row);
}
