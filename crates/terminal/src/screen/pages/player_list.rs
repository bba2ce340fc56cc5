//! A table of players: a match's results, a ladder, or those in a room.

use minofall_app::view::{MenuView, PlayerListView};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;

use super::PageLayout;
use crate::screen::canvas::{Canvas, Cut, width_of};
use crate::screen::menu;
use crate::screen::theme::{ACCENT, FAINT, GOLD, MUTED, TEXT, bold};

pub fn player_list(canvas: &mut Canvas<'_>, view: &PlayerListView, menu: &MenuView) -> Rect {
    let rows = PageLayout::all_or_least(canvas, 24);
    let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &view.headline, menu, rows);
    canvas.centre(Rect { y: body.y - 1, ..body }, &view.subtitle, FAINT);
    body.cut_top(1);
    let mut column = body.cut_top(view.rows.len() as u16 + 4).middle(72, u16::MAX);
    menu::draw(canvas, body.middle(28, body.height), menu);
    table(canvas, &mut column, view);
    foot
}

/// Draws the table and its remarks, and takes the rows that they fill off the top of `column`.
pub(super) fn table(canvas: &mut Canvas<'_>, column: &mut Rect, view: &PlayerListView) {
    let card = column.cut_top(view.rows.len() as u16 + 2);
    canvas.card(card);
    let mut lines = card.inner(Margin::new(2, 0));
    line(canvas, lines.cut_top(1), view, (&view.columns, ""), FAINT.into());
    for (index, (texts, remark)) in view.rows.iter().enumerate() {
        let style = bold(if view.highlight == Some(index) { ACCENT } else { TEXT });
        line(canvas, lines.cut_top(1), view, (texts, remark), style);
    }
    for remark in &view.remarks {
        canvas.paragraph(column, remark, MUTED, Alignment::Center);
    }
}

fn line(
    canvas: &mut Canvas<'_>,
    mut row: Rect,
    view: &PlayerListView,
    (texts, remark): (&[String], &str),
    style: Style,
) {
    for (column, text) in texts.iter().enumerate().skip(1).rev() {
        let all = view.rows.iter().map(|(texts, _)| texts).chain([&view.columns]);
        let widest = all.map(|texts| width_of(&texts[column])).max().unwrap_or(0);
        canvas.right(row.cut_right(widest + 2), text, style);
    }
    let used = canvas.left(row, &texts[0], style);
    row.cut_left(used.width + 1);
    canvas.left(row, remark, GOLD);
}
