//! How many of each piece have been placed, as small pieces with a number by each.

use egui::{Align2, Rect, vec2};
use minofall_app::view::PieceStyle;
use minofall_engine::PieceKind;

use crate::blocks::{Tile, side_to_fit};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::TEXT;

const LOWEST_ROW: f32 = 15.0;
const HIGHEST_ROW: f32 = 30.0;
const NARROWEST_CELL: f32 = 48.0;
/// A piece with its number beneath it needs less width.
const NARROWEST_STACKED_CELL: f32 = 24.0;

/// Lists the counts from the top of `room`, in as few columns as fit. With no room it shows none.
pub fn list(
    canvas: &mut Canvas<'_>,
    style: PieceStyle<'_>,
    counts: &[(PieceKind, u32)],
    mut room: Rect,
) {
    let mut choices = 1..=(room.width() / NARROWEST_CELL) as usize;
    let fits =
        |&columns: &usize| counts.len().div_ceil(columns) as f32 * LOWEST_ROW <= room.height();
    let Some(columns) = choices.find(fits) else { return };
    let rows = counts.len().div_ceil(columns);
    let grid = room.cut_top(HIGHEST_ROW * rows as f32);
    draw(canvas, style, counts, |index| {
        grid.cell(columns, rows, index).centred(96.0, HIGHEST_ROW).split_left_right_at_fraction(0.5)
    });
}

/// Puts the counts side by side, each beneath its piece. With no room it shows none.
pub fn row(
    canvas: &mut Canvas<'_>,
    style: PieceStyle<'_>,
    counts: &[(PieceKind, u32)],
    room: Rect,
) {
    if NARROWEST_STACKED_CELL * counts.len() as f32 <= room.width() {
        draw(canvas, style, counts, |index| {
            room.cell(counts.len(), 1, index).split_top_bottom_at_fraction(0.5)
        });
    }
}

/// `places` gives the room for each piece, and that for its number.
fn draw(
    canvas: &mut Canvas<'_>,
    style: PieceStyle<'_>,
    counts: &[(PieceKind, u32)],
    places: impl Fn(usize) -> (Rect, Rect),
) {
    if counts.is_empty() {
        return;
    }
    let painter = canvas.ui.painter();
    let side = side_to_fit(style.rules, places(0).0.size() - vec2(5.0, 4.0)).min(10.0);
    let mut blocks = canvas.atlases.batch(canvas.ui.ctx(), style, side);
    for (index, &(kind, count)) in counts.iter().enumerate() {
        let (piece, number) = places(index);
        blocks.add_centred(piece.center(), style.rules.piece(kind), Tile::Piece(kind));
        let (text, size) = (count.to_string(), (number.height() * 0.8).min(16.0));
        let width = number.width() - 4.0;
        painter.numerals(number.center(), Align2::CENTER_CENTER, &text, size, TEXT, width);
    }
    blocks.paint(painter);
}
