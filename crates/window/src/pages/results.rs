//! The end of a game.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, ResultsView, TableView};

use super::{ROW_HEIGHT, scores};
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, GOLD, INK, MUTED, TEXT, ease};

pub fn results(
    canvas: &mut Canvas<'_>,
    view: &ResultsView,
    table: Option<&TableView>,
    menu: &MenuView,
) {
    canvas.ui.multiply_opacity(ease(view.age, 0.3));
    let painter = canvas.ui.painter().clone();
    let top = canvas.at(0.0, -300.0);
    painter.text(top, Align2::CENTER_CENTER, &view.headline, theme::heavy(40.0), TEXT);
    if let Some(remark) = &view.remark {
        painter.paragraph(top + vec2(0.0, 26.0), remark, 15.0, MUTED, 800.0);
    }

    summary(&painter, view, canvas.region([-444.0, -236.0, 420.0, 344.0]));
    let rows = canvas.region([-444.0, 124.0, 420.0, ROW_HEIGHT * menu.rows.len() as f32]);
    menu::rows(canvas, menu, rows);
    if let Some(table) = table {
        scores::table(&painter, table, canvas.region([-4.0, -236.0, 448.0, 496.0]));
    }
    menu::help(canvas, menu, canvas.at(0.0, 276.0), 800.0);
    menu::hints(canvas, menu);
    canvas.ui.set_opacity(1.0);
}

fn summary(painter: &Painter, view: &ResultsView, card: Rect) {
    theme::card(painter, card);
    let inner = card.shrink2(vec2(26.0, 24.0));
    painter.caption(inner.min, Align2::LEFT_TOP, &view.main_stat.label, MUTED);
    painter.numerals(
        inner.min + vec2(-2.0, 16.0),
        Align2::LEFT_TOP,
        &view.main_stat.value,
        64.0,
        ACCENT,
        inner.width(),
    );
    if let Some(badge) = &view.badge {
        let pill = painter.add(egui::Shape::Noop);
        let words =
            painter.caption(inner.right_top() - vec2(10.0, 0.0), Align2::RIGHT_TOP, badge, INK);
        painter.set(pill, egui::Shape::rect_filled(words.expand2(vec2(11.0, 5.0)), 13.0, GOLD));
    }

    let grid = inner.with_min_y(inner.top() + 116.0);
    painter.hline(grid.x_range(), grid.top() - 14.0, (1.0, theme::mist(0.08)));
    for (index, stat) in view.stats.iter().enumerate() {
        let corner = grid.min
            + vec2(
                [0.0, 0.4, 0.7][index % 3] * grid.width(),
                (grid.height() + 12.0) / 3.0 * (index / 3) as f32 + 4.0,
            );
        painter.text(corner, Align2::LEFT_TOP, &stat.label, theme::regular(13.0), MUTED);
        painter.numerals(
            corner + vec2(0.0, 17.0),
            Align2::LEFT_TOP,
            &stat.value,
            24.0,
            TEXT,
            136.0,
        );
    }
}
