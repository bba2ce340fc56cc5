//! High-score tables.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, TableView};

use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, MUTED, TEXT};

pub fn show(canvas: &mut Canvas<'_>, view: &TableView, menu: &MenuView) {
    let card = super::card_over_bar(canvas, menu, 740.0);
    table(canvas.ui.painter(), view, card);
}

/// A narrow card shows fewer columns.
pub fn table(painter: &Painter, view: &TableView, card: Rect) {
    let mut body = super::titled_card(painter, card, &view.title, &view.subtitle);

    // Each pair is one of the view's columns and its width, from the right.
    let is_wide = card.width() > 600.0;
    let columns: &[(usize, f32)] = if is_wide {
        &[(4, 125.0), (3, 115.0), (2, 90.0), (1, 100.0)]
    } else {
        &[(4, 104.0), (1, 100.0)]
    };
    body.cut_top(60.0);
    let mut head = body.cut_top(30.0);
    head.cut_left(36.0);
    painter.caption(head.left_center(), Align2::LEFT_CENTER, &view.columns[0], FAINT);
    for &(column, width) in columns {
        let end = head.cut_right(width).right_center();
        painter.caption(end, Align2::RIGHT_CENTER, &view.columns[column], FAINT);
    }

    if let Some(text) = &view.empty {
        painter.paragraph(body.center() - vec2(0.0, 12.0), text, 17.0, MUTED, body.width());
        return;
    }
    // A short card shows fewer rows, among which is always the latest game's.
    let count = TableView::MOST_ROWS.min((body.height() / 20.0) as usize);
    let first = view.highlight.map_or(0, |latest| (latest + 1).saturating_sub(count));
    for index in first..first + count {
        let mut line = body.cell(1, count, index - first);
        let is_latest = view.highlight == Some(index);
        if is_latest || index % 2 == 0 {
            theme::stripe(painter, line, is_latest);
        }
        let end = line.cut_left(20.0).right_center();
        let colour = if index == 0 { GOLD } else { FAINT };
        painter.text(end, Align2::RIGHT_CENTER, index + 1, theme::semibold(15.0), colour);
        line.cut_left(16.0);

        let Some(row) = view.rows.get(index) else { continue };
        let colour = if is_latest { ACCENT } else { TEXT };
        for &(column, width) in columns {
            let (font, colour) = match column {
                1 => (theme::heavy(18.0), colour),
                _ => (theme::regular(14.0), MUTED),
            };
            let end = line.cut_right(width).right_center();
            painter.text(end, Align2::RIGHT_CENTER, &row[column], font, colour);
        }
        let font = theme::semibold(16.0);
        painter.line_of(
            line.left_center(),
            Align2::LEFT_CENTER,
            &row[0],
            font,
            colour,
            line.width(),
        );
    }
}
