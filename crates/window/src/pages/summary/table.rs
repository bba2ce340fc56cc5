//! The table of a match's rounds. A wide one has the two players side by side, and a narrow one
//! gives each a line.

use egui::{Align2, Color32, Painter, Rect, StrokeKind, vec2};
use minofall_app::Pointer;
use minofall_app::view::{MenuView, SummaryRow, SummarySide, SummaryView};

use super::chart::SIDE_COLOURS;
use crate::cut::Cut;
use crate::menu;
use crate::screen::Canvas;
use crate::scroll::{has_focus_moved, scrolling};
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, MUTED, TEXT};

const MARGIN: f32 = 8.0;
const PADDING: f32 = 10.0;
/// The share of a player's width that each figure has. Garbage has the longest heading.
const FIGURE_SHARES: [f32; 5] = [0.19, 0.17, 0.17, 0.27, 0.2];

/// Says where the parts of one row go.
struct Cells {
    /// The round's number and its winner in a wide table, or its caption in a narrow one.
    title: Rect,
    /// A wide table has these in its head instead.
    names: Option<[Rect; 2]>,
    figures: [Rect; 2],
}

impl Cells {
    fn of(row: Rect) -> Self {
        let mut rest = row.shrink2(vec2(PADDING, 3.0));
        if is_wide(row.width()) {
            let title = rest.cut_left(rest.width() * 0.25);
            let side = |index| rest.cell(2, 1, index).shrink2(vec2(PADDING, 0.0));
            return Self { title, names: None, figures: [0, 1].map(side) };
        }
        let title = rest.cut_top(rest.height() / 3.0);
        let names = rest.cut_left(rest.width() * 0.31);
        let lines = |column: Rect| [0, 1].map(|index| column.cell(1, 2, index));
        Self { title, names: Some(lines(names)), figures: lines(rest) }
    }
}

fn is_wide(width: f32) -> bool {
    width >= 680.0
}

/// Returns the heights of the head and of each row.
fn row_heights(width: f32) -> (f32, f32) {
    if is_wide(width) { (46.0, 29.0) } else { (20.0, 56.0) }
}

/// Returns the height at which a table of that width need not scroll.
pub fn height(view: &SummaryView, width: f32) -> f32 {
    let (head, row) = row_heights(width - 2.0 * MARGIN);
    head + row * (view.rounds.len() + 1) as f32 + 2.0 * MARGIN + 4.0
}

pub fn show(canvas: &mut Canvas<'_>, view: &SummaryView, menu: &MenuView, card: Rect) {
    let painter = canvas.ui.painter().clone();
    theme::card(&painter, card);
    let mut body = card.shrink(MARGIN);
    let (head_height, row_height) = row_heights(body.width());
    head(&painter, view, body.cut_top(head_height));
    let total = body.cut_bottom(row_height);
    painter.hline(total.x_range(), body.cut_bottom(3.0).center().y, (1.0, theme::white(0.16)));
    line(&painter, view, &view.total, total);

    // Another match is another list, and so is this one once the phone is turned.
    let list = format!("{} {}", view.headline, body.size());
    let has_moved = has_focus_moved(canvas, &list, view.charted);
    scrolling(canvas, body, (&view.headline, "rounds"), |canvas| {
        for index in 0..view.rounds.len() {
            let slot = canvas.take(row_height);
            if has_moved && index == view.charted {
                canvas.ui.scroll_to_rect(slot, None);
            }
            if canvas.ui.is_rect_visible(slot) {
                round(canvas, view, menu, index, slot);
            }
        }
    });
}

/// A click charts the round, and a second one opens its replay. Hovering does nothing, or the chart
/// would change on the pointer's way to it.
fn round(canvas: &mut Canvas<'_>, view: &SummaryView, menu: &MenuView, index: usize, slot: Rect) {
    let is_charted = index == view.charted;
    let response = menu::interact(canvas, menu, index, slot);
    if response.clicked() {
        canvas.pointer.push(if is_charted {
            Pointer::Choose(index)
        } else {
            Pointer::Hover(index)
        });
    }
    let (painter, plate) = (canvas.ui.painter(), slot.shrink2(vec2(0.0, 1.0)));
    let fill = match is_charted {
        true => ACCENT.gamma_multiply(0.14),
        false => theme::white(if response.hovered() { 0.07 } else { 0.028 }),
    };
    painter.rect_filled(plate, 8.0, fill);
    if index == menu.focus {
        painter.rect_stroke(plate, 8.0, (1.5, ACCENT), StrokeKind::Inside);
    }
    line(painter, view, &view.rounds[index], slot);
}

fn head(painter: &Painter, view: &SummaryView, room: Rect) {
    let cells = Cells::of(room);
    let y = room.bottom() - 11.0;
    let caption = |cell: Rect, anchor: Align2, text: &str| {
        let at = egui::pos2(anchor.pos_in_rect(&cell).x, y);
        painter.caption_within(at, anchor, text, FAINT, cell.width() - 3.0);
    };
    let is_wide = cells.names.is_none();
    for figures in &cells.figures[..if is_wide { 2 } else { 1 }] {
        for (cell, label) in figure_cells(*figures).into_iter().zip(&view.figure_columns) {
            caption(cell, Align2::RIGHT_CENTER, label);
        }
    }
    if !is_wide {
        return;
    }
    for (cell, label) in title_cells(cells.title).into_iter().zip(&view.round_columns) {
        caption(cell, Align2::LEFT_CENTER, label);
    }
    for ((side, name), colour) in cells.figures.into_iter().zip(&view.names).zip(SIDE_COLOURS) {
        let side = side.with_min_x(side.left() + 16.0);
        let font = theme::semibold(15.0);
        painter.line_of(side.center_top(), Align2::CENTER_TOP, name, font, colour, side.width());
        painter.hline(side.x_range(), side.top() + 21.0, (1.0, colour.gamma_multiply(0.45)));
    }
}

fn line(painter: &Painter, view: &SummaryView, row: &SummaryRow, slot: Rect) {
    let cells = Cells::of(slot);
    let size = if cells.names.is_some() { 13.0 } else { 15.0 };
    let write = |cell: Rect, text: &str, colour: Color32| {
        let (left, font) = (cell.left_center(), theme::semibold(size));
        painter.line_of(left, Align2::LEFT_CENTER, text, font, colour, cell.width() - 2.0);
    };
    if let Some(names) = cells.names {
        write(cells.title, &row.caption, TEXT);
        for ((cell, name), colour) in names.into_iter().zip(&view.names).zip(SIDE_COLOURS) {
            write(cell, name, colour);
        }
    } else {
        let [number, winner] = title_cells(cells.title);
        let side = row.sides.iter().position(|side| side.has_won);
        write(number, &row.label, TEXT);
        write(winner, &row.winner, side.map_or(TEXT, |side| SIDE_COLOURS[side]));
    }
    for (side, cell) in row.sides.iter().zip(cells.figures) {
        figures(painter, side, cell, size);
    }
}

fn figures(painter: &Painter, side: &SummarySide, room: Rect, size: f32) {
    let write = |cell: Rect, text: &str, font, colour| {
        painter.line_of(
            cell.right_center(),
            Align2::RIGHT_CENTER,
            text,
            font,
            colour,
            cell.width(),
        );
    };
    match &side.figures {
        Ok(figures) => {
            for (cell, text) in figure_cells(room).into_iter().zip(figures) {
                write(cell, text, theme::semibold(size), if side.has_won { TEXT } else { MUTED });
            }
        }
        Err(remark) => write(room, remark, theme::regular(size - 1.0), FAINT),
    }
}

fn title_cells(mut title: Rect) -> [Rect; 2] {
    [title.cut_left(66.0), title]
}

fn figure_cells(mut room: Rect) -> [Rect; 5] {
    let width = room.width();
    FIGURE_SHARES.map(|share| room.cut_left(width * share))
}
