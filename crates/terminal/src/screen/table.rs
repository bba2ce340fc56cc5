//! A table of high scores.

use minofall_app::view::TableView;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, Cut, width_of};
use super::theme::{FAINT, GOLD, MUTED, TEXT, bold};

/// Ten scores, their headings, and a margin.
pub const HEIGHT: u16 = 14;
const PLACE_WIDTH: u16 = 5;
const LEAST_NAME_WIDTH: u16 = 12;
const GAP: u16 = 2;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, table: &TableView) {
    canvas.card(area);
    let mut area = area.inner(Margin::new(1, 0));
    area.cut_right(1);
    let mut heading = area.cut_top(2);
    heading.cut_left(1);
    let title = canvas.left(heading, &table.title, bold(TEXT));
    heading.cut_left(title.width + GAP);
    canvas.right(heading, &table.subtitle, FAINT);
    if let Some(empty) = &table.empty {
        canvas.centre(area.middle(area.width, 2), empty, MUTED);
        return;
    }

    let widths = figure_widths(table, area.width);
    row(canvas, area.cut_top(1), "", &table.columns, &widths, [FAINT.into(); 2]);
    for (index, score) in table.rows.iter().enumerate() {
        let (mark, styles) = match table.highlight {
            Some(latest) if latest == index => ('▸', [bold(GOLD), GOLD.into()]),
            _ => (' ', [bold(TEXT), MUTED.into()]),
        };
        row(canvas, area.cut_top(1), &format!("{mark}{:2}", index + 1), score, &widths, styles);
    }
}

/// The width of each column after the name, for as many of them as fit.
fn figure_widths(table: &TableView, room: u16) -> Vec<u16> {
    let mut room = room.saturating_sub(PLACE_WIDTH + LEAST_NAME_WIDTH);
    let widest = |column: usize| {
        let texts = table.rows.iter().chain([&table.columns]).map(|row| width_of(&row[column]));
        texts.max().unwrap_or(0) + GAP
    };
    let take = |width| {
        room = room.checked_sub(width)?;
        Some(width)
    };
    (1..table.columns.len()).map(widest).map_while(take).collect()
}

fn row(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    place: &str,
    texts: &[String; 5],
    widths: &[u16],
    [strong, weak]: [Style; 2],
) {
    canvas.left(area.cut_left(PLACE_WIDTH), place, weak);
    for (index, &width) in widths.iter().enumerate().rev() {
        canvas.right(
            area.cut_right(width),
            &texts[index + 1],
            if index == 0 { strong } else { weak },
        );
    }
    canvas.left(area, &texts[0], strong);
}
