//! Drawing the effects. Each only adds light, so none can hide the stack.

use minofall_app::view::{FieldView, Trail, fade};
use minofall_engine::Cell;
use ratatui::layout::Rect;

use crate::screen::canvas::Canvas;
use crate::screen::theme::WHITE;
use crate::screen::tiles::{Grid, Tile};

pub fn trails(canvas: &mut Canvas<'_>, grid: Grid, field: &FieldView<'_>) {
    for Trail { kind, top, rows, light } in field.trails(canvas.look) {
        let colour = Tile::piece(canvas.look, field.piece_style(), kind).colour();
        for rise in 1..=rows as i32 {
            let place = grid.place(Cell::new(top.x, top.y + rise));
            canvas.tint(place, colour, 0.2 * light * fade(rise as f32, rows as f32 + 1.0));
        }
    }
}

/// A band of light where each cleared row was.
pub fn clears(canvas: &mut Canvas<'_>, grid: Grid, field: &FieldView<'_>) {
    for (lock, effect) in field.locks() {
        for y in lock.cleared_rows.iter() {
            let band = Rect { width: grid.area.width, ..grid.place(Cell::new(0, y)) };
            canvas.tint(band, WHITE, effect.clear_light(canvas.look));
        }
    }
}
