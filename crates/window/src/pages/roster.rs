//! A table of players: a room before its match, or a match's results.

use egui::{Align2, Painter, Rect, pos2, vec2};
use minofall_app::view::{MenuView, PlayerListView};

use super::ROW_HEIGHT;
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, MUTED, TEXT};

const LINE_HEIGHT: f32 = 38.0;

pub fn show(canvas: &mut Canvas<'_>, view: &PlayerListView, menu: &MenuView) {
    let painter = canvas.ui.painter().clone();
    let (table_height, menu_height) =
        (60.0 + LINE_HEIGHT * view.rows.len() as f32, ROW_HEIGHT * menu.rows.len() as f32);
    let (top, card, rows) = if view.facts.is_empty() {
        let top = -(table_height + menu_height + 140.0) / 2.0;
        let rows = [-140.0, top + table_height + 104.0, 280.0, menu_height];
        (top, [-390.0, top + 60.0, 780.0, table_height], rows)
    } else {
        facts(&painter, view, canvas.region([-448.0, -262.0, 896.0, 88.0]));
        (-320.0, [-448.0, -162.0, 470.0, 364.0], [38.0, -164.0, 410.0, menu_height])
    };
    let (card, rows) = (canvas.region(card), canvas.region(rows));
    let headline = painter.text(
        canvas.at(0.0, top),
        Align2::CENTER_CENTER,
        &view.headline,
        theme::heavy(38.0),
        TEXT,
    );
    painter.paragraph(headline.center_bottom(), &view.subtitle, 15.0, MUTED, 800.0);
    table(&painter, view, card, LINE_HEIGHT * canvas.squeeze().y);
    painter.paragraph(
        card.center_bottom() + vec2(0.0, 8.0),
        &view.remarks.join("\n"),
        14.0,
        MUTED,
        card.width(),
    );
    menu::rows(canvas, menu, rows);
    menu::help(canvas, menu, rows.center_bottom() + vec2(0.0, 10.0), rows.width().max(400.0));
    menu::hints(canvas, menu);
}

pub fn facts(painter: &Painter, view: &PlayerListView, card: Rect) {
    theme::card(painter, card);
    for (fact, (x, width)) in view.facts.iter().zip([(0.3, 0.56), (0.78, 0.38)]) {
        let middle = card.lerp_inside(vec2(x, 0.5));
        painter.caption(middle - vec2(0.0, 24.0), Align2::CENTER_CENTER, &fact.label, MUTED);
        let size = (card.width() * width / 0.66 / fact.value.chars().count() as f32)
            .clamp(14.0, 36.0)
            .floor();
        let at = middle + vec2(0.0, 10.0);
        painter.line_of(
            at,
            Align2::CENTER_CENTER,
            &fact.value,
            theme::heavy(size),
            ACCENT,
            card.width() * width,
        );
    }
}

pub fn table(painter: &Painter, view: &PlayerListView, card: Rect, line_height: f32) {
    theme::card(painter, card);
    let inner = card.shrink2(vec2((card.width() / 22.0).clamp(16.0, 26.0), 12.0));
    let name_width = (inner.width() / 4.0).min(120.0);
    let column_width = ((inner.width() - name_width) / (view.columns.len() - 1) as f32)
        .min(if view.columns.len() > 2 { 84.0 } else { 130.0 });
    let place = |column: usize, line: usize| {
        let y = inner.top() + line_height * (line as f32 + 0.45);
        match column {
            0 => (pos2(inner.left(), y), Align2::LEFT_CENTER),
            _ => (
                pos2(inner.right() - column_width * (view.columns.len() - 1 - column) as f32, y),
                Align2::RIGHT_CENTER,
            ),
        }
    };
    for (column, label) in view.columns.iter().enumerate() {
        let (at, anchor) = place(column, 0);
        painter.caption_within(
            at,
            anchor,
            label,
            FAINT,
            if column == 0 { name_width } else { column_width - 4.0 },
        );
    }
    for (index, (texts, remark)) in view.rows.iter().enumerate() {
        let (is_marked, middle) = (view.highlight == Some(index), place(0, index + 1).0);
        let stripe = Rect::from_center_size(
            pos2(inner.center().x, middle.y),
            vec2(inner.width() + 24.0, line_height - 3.0),
        );
        painter.rect_filled(
            stripe,
            8.0,
            if is_marked { ACCENT.gamma_multiply(0.17) } else { theme::mist(0.028) },
        );
        let room = place(1, 0).0.x - column_width - middle.x;
        let name = painter.line_of(
            middle,
            Align2::LEFT_CENTER,
            &texts[0],
            theme::semibold(17.0),
            if is_marked { ACCENT } else { TEXT },
            room,
        );
        let after = name.right_center() + vec2(10.0, 1.0);
        painter.line_of(
            after,
            Align2::LEFT_CENTER,
            remark,
            theme::regular(13.0),
            GOLD,
            (room - name.width() - 10.0).max(1.0),
        );
        for (column, text) in texts.iter().enumerate().skip(1) {
            let (at, anchor) = place(column, index + 1);
            painter.text(
                at,
                anchor,
                text,
                theme::semibold(16.0),
                if column == 1 { TEXT } else { MUTED },
            );
        }
    }
}
