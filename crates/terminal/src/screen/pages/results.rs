//! The end of a game: its figures on the left, the table and the menu on the right.

use minofall_app::view::{MenuView, ResultsView, TableView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::Page;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{GOLD, INK, MUTED, TEXT, bold};
use crate::screen::{menu, stats, table};

pub fn results(
    canvas: &mut Canvas<'_>,
    results: &ResultsView,
    table: Option<&TableView>,
    menu: &MenuView,
) -> Rect {
    let Page { mut body, foot, .. } = Page::draw(canvas, &results.headline, menu, 20);
    let card = body.cut_left(30);
    canvas.card(card);
    figures(canvas, card.inner(Margin::new(2, 0)), results);

    body.cut_left(2);
    let top = body.cut_top(table::HEIGHT);
    if let Some(table) = table {
        table::draw(canvas, top, table);
    }
    body.cut_top(1);
    menu::draw(canvas, body.middle(36, body.height), menu);
    foot
}

fn figures(canvas: &mut Canvas<'_>, mut area: Rect, results: &ResultsView) {
    let colour = if results.badge.is_some() { GOLD } else { TEXT };
    stats::main(
        canvas,
        area.cut_top(stats::MAIN_HEIGHT),
        &results.main_stat,
        colour,
        Alignment::Center,
    );
    area.cut_bottom(1);
    let list = area.cut_bottom(results.stats.len() as u16);
    stats::list(canvas, list, &results.stats);

    if let Some(badge) = &results.badge {
        canvas.centre(area.cut_top(2), &format!(" {} ", badge.to_uppercase()), bold(INK).bg(GOLD));
    }
    if let Some(remark) = &results.remark {
        canvas.paragraph(&mut area, remark, MUTED, Alignment::Center);
    }
}
