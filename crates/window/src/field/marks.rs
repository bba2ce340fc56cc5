//! The coach's marks on a well. Each differs in shape as well as in colour.

use egui::{Color32, Painter, Shape, Stroke};
use minofall_app::view::{FieldView, Mark, MarkStyle};
use minofall_engine::Cell;

use super::Well;
use crate::blocks::Tile;
use crate::theme::{self, DANGER, TEXT};

/// Adds the blocks that lie beneath the piece in play and its ghost.
pub(super) fn add_blocks(well: &mut Well<'_>, field: &FieldView<'_>) {
    for Mark { cells, style } in &field.marks {
        let (kind, strength) = match *style {
            MarkStyle::Placed(kind) => (kind, 1.0),
            MarkStyle::Target(kind) => (kind, 0.36),
            MarkStyle::Planned(kind, _) => (kind, 0.2),
            MarkStyle::Flaw => continue,
        };
        let (tile, tint) = match style {
            MarkStyle::Placed(_) => (Tile::Piece(kind), Color32::WHITE),
            _ => (Tile::Blank, well.colour(field, kind).gamma_multiply(strength)),
        };
        cells.iter().for_each(|&cell| well.blocks.add(well.cell(cell).min, tile, tint));
    }
}

/// Returns the outlines, numbers and crosses, which go over the blocks.
pub(super) fn lines(painter: &Painter, well: &Well<'_>, field: &FieldView<'_>) -> Vec<Shape> {
    let side = well.blocks.side;
    let mut shapes = Vec::new();
    let bold = (side / 11.0).clamp(1.5, 3.0);
    for Mark { cells, style } in &field.marks {
        match *style {
            MarkStyle::Placed(_) | MarkStyle::Target(_) => {
                shapes.extend(outline(well, cells, Stroke::new(bold, Color32::WHITE)));
            }
            MarkStyle::Planned(kind, number) => {
                let colour = well.colour(field, kind).lerp_to_gamma(Color32::WHITE, 0.2);
                shapes.extend(outline(well, cells, Stroke::new(bold * 0.6, colour)));
                if let (Some(number), Some(&cell)) = (number, central_cell(cells)) {
                    let text =
                        painter.layout_no_wrap(number.to_string(), theme::heavy(side * 0.62), TEXT);
                    shapes.push(Shape::galley(
                        well.cell(cell).center() - text.size() / 2.0,
                        text,
                        TEXT,
                    ));
                }
            }
            MarkStyle::Flaw => {
                let crosses = cells.iter().map(|&cell| well.cell(cell).shrink(side * 0.3));
                let strokes = crosses.flat_map(|it| {
                    [[it.left_top(), it.right_bottom()], [it.right_top(), it.left_bottom()]]
                });
                shapes.extend(
                    strokes.map(|ends| Shape::line_segment(ends, Stroke::new(bold, DANGER))),
                );
            }
        }
    }
    shapes
}

/// Traces just inside the edge of `cells`, so that neighbouring outlines do not overlap.
fn outline(well: &Well<'_>, cells: &[Cell], stroke: Stroke) -> Vec<Shape> {
    let edges = cells.iter().flat_map(|&cell| {
        let rect = well.cell(cell);
        let width = stroke.width;
        [
            (Cell::new(-1, 0), rect.with_max_x(rect.left() + width)),
            (Cell::new(1, 0), rect.with_min_x(rect.right() - width)),
            (Cell::new(0, 1), rect.with_max_y(rect.top() + width)),
            (Cell::new(0, -1), rect.with_min_y(rect.bottom() - width)),
        ]
        .into_iter()
        .filter(move |&(way, _)| !cells.contains(&(cell + way)))
    });
    edges.map(|(_, edge)| Shape::rect_filled(edge, 0.0, stroke.color)).collect()
}

/// Finds the cell that is nearest to all the others.
fn central_cell(cells: &[Cell]) -> Option<&Cell> {
    let spread = |from: &&Cell| -> i32 {
        cells.iter().map(|to| (to.x - from.x).abs() + (to.y - from.y).abs()).sum()
    };
    cells.iter().min_by_key(spread)
}
