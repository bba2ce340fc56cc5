//! High-score tables.

use egui::{Align2, Painter, Rect, pos2, vec2};
use minofall_app::view::{MenuView, TableView};

use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, MUTED, TEXT};

pub fn show(canvas: &mut Canvas<'_>, view: &TableView, menu: &MenuView) {
    let card = super::card_over_bar(canvas, menu, 740.0);
    table(canvas.ui.painter(), view, card);
}

/// A narrow card shows fewer columns.
pub fn table(painter: &Painter, view: &TableView, card: Rect) {
    let inner = super::titled_card(painter, card, &view.title, &view.subtitle);

    // Each pair is a column, and how far from the right it ends.
    let columns: &[(usize, f32)] = if card.width() > 600.0 {
        &[(1, 330.0), (2, 240.0), (3, 125.0), (4, 0.0)]
    } else {
        &[(1, 104.0), (4, 0.0)]
    };
    let name_left = inner.left() + 36.0;
    let name_width = inner.right() - columns[0].1 - 100.0 - name_left;
    let head = inner.top() + 74.0;
    painter.caption(pos2(name_left, head), Align2::LEFT_CENTER, &view.columns[0], FAINT);
    for &(column, inset) in columns {
        painter.caption(
            pos2(inner.right() - inset, head),
            Align2::RIGHT_CENTER,
            &view.columns[column],
            FAINT,
        );
    }

    let body = inner.with_min_y(head + 16.0);
    if let Some(text) = &view.empty {
        painter.paragraph(body.center() - vec2(0.0, 12.0), text, 17.0, MUTED, body.width());
        return;
    }
    let height = body.height() / TableView::MOST_ROWS as f32;
    for index in 0..TableView::MOST_ROWS {
        let y = body.top() + height * (index as f32 + 0.5);
        let stripe =
            Rect::from_center_size(pos2(body.center().x, y), vec2(body.width() + 24.0, height));
        let is_latest = view.highlight == Some(index);
        if is_latest || index % 2 == 0 {
            painter.rect_filled(
                stripe,
                8.0,
                if is_latest { ACCENT.gamma_multiply(0.17) } else { theme::white(0.028) },
            );
        }
        let place = if index == 0 { GOLD } else { FAINT };
        painter.text(
            pos2(inner.left() + 20.0, y),
            Align2::RIGHT_CENTER,
            index + 1,
            theme::semibold(15.0),
            place,
        );

        let Some(row) = view.rows.get(index) else { continue };
        let colour = if is_latest { ACCENT } else { TEXT };
        painter.line_of(
            pos2(name_left, y),
            Align2::LEFT_CENTER,
            &row[0],
            theme::semibold(16.0),
            colour,
            name_width,
        );
        for &(column, inset) in columns {
            let (font, colour) = if column == 1 {
                (theme::heavy(18.0), colour)
            } else {
                (theme::regular(14.0), MUTED)
            };
            painter.text(
                pos2(inner.right() - inset, y),
                Align2::RIGHT_CENTER,
                &row[column],
                font,
                colour,
            );
        }
    }
}
