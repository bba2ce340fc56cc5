//! The end of a game: its figures on the left, the table, the menu and the splits on the right.

use minofall_app::view::{MenuView, ResultsView, TableView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::PageLayout;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{GOLD, INK, MUTED, TEXT, bold};
use crate::screen::{menu, stats, table};

const SPLITS_WIDTH: u16 = 19;

pub fn results(
    canvas: &mut Canvas<'_>,
    results: &ResultsView<'_>,
    table: Option<&TableView>,
    menu: &MenuView,
) -> Rect {
    let rows = PageLayout::all_or_least(canvas, 29);
    let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &results.headline, menu, rows);
    if let Some(remark) = &results.remark {
        // It takes the row under the headline, and the body moves into the gap above the help.
        canvas.centre(Rect { y: body.y - 1, ..body }, remark, MUTED);
        body.y += 1;
    }
    let card = body.cut_left(30);
    canvas.card(card);
    figures(canvas, card.inner(Margin::new(2, 0)), results);

    body.cut_left(2);
    if let Some(table) = table {
        // Its bottom margin is given up before the menu has to scroll.
        let room = body.height.saturating_sub(menu.rows.len() as u16 + 1);
        table::draw(canvas, body.cut_top(table::HEIGHT.min(room)), table);
        body.cut_top(1);
    }
    if !results.splits.is_empty() {
        // On a card, so that they are not read as part of the rows beside them.
        let card = body.cut_right(SPLITS_WIDTH + 2);
        canvas.fill(card, canvas.card_colour());
        let count = results.splits.len() as u16;
        stats::splits(canvas, card.middle(SPLITS_WIDTH, count), &results.splits);
        body.cut_right(1);
    }
    menu::draw(canvas, body.middle(36, body.height), menu);
    foot
}

fn figures(canvas: &mut Canvas<'_>, mut area: Rect, results: &ResultsView<'_>) {
    let colour = if results.badge.is_some() { GOLD } else { TEXT };
    stats::main(
        canvas,
        area.cut_top(stats::MAIN_HEIGHT),
        &results.main_stat,
        colour,
        Alignment::Center,
    );
    area.cut_bottom(1);
    if !results.piece_counts.is_empty() {
        // Each count has a space before it, so the first reaches into the card's margin.
        let rows = area.cut_bottom(2);
        piece_counts(canvas, Rect { x: rows.x - 2, width: rows.width + 2, ..rows }, results);
    }
    let count = results.stats.len() as u16;
    let list = area.cut_bottom(if area.height > 2 * count {
        (2 * count).saturating_sub(1)
    } else {
        count
    });
    stats::list(canvas, list, &results.stats);

    if let Some(badge) = &results.badge {
        canvas.centre(area, &format!(" {} ", badge.to_uppercase()), bold(INK).bg(GOLD));
    }
}

/// Each piece's letter, with its count beneath it. With no room it shows none.
fn piece_counts(canvas: &mut Canvas<'_>, mut area: Rect, results: &ResultsView<'_>) {
    let width = area.width / results.piece_counts.len() as u16;
    if width < 4 {
        return;
    }
    for &(kind, count) in &results.piece_counts {
        let mut cell = area.cut_left(width);
        let (letter, colour) = stats::piece_label(canvas, results.piece_style, kind);
        canvas.right(cell.cut_top(1), &letter, bold(colour));
        canvas.right(cell, &count.to_string(), bold(TEXT));
    }
}
