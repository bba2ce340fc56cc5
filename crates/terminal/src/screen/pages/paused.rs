//! The pause menu, over the emptied well.

use minofall_app::view::{FieldView, Hud, MenuView};
use ratatui::layout::{Margin, Rect};

use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{ACCENT, INK, bold};
use crate::screen::{field, menu, stats};

pub fn paused(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud, menu: &MenuView) -> Rect {
    let spare = field::play(canvas, field, hud);
    let well = field::central_well(canvas.area, field.rules);

    let band = Rect { y: well.inside.y, height: well.inside.height, ..canvas.area };
    let band = if band.height < card_height(menu) { canvas.area } else { band };
    card(canvas, band, well.inside.width.clamp(20, 28), menu);

    // Below the playfield if there is a row to spare, and otherwise in place of the floor.
    let under = well.outline.bottom().max(canvas.area.height / 2 + 12);
    keys(canvas, under.min(canvas.area.height - 1), menu);
    spare
}

/// Draws the menu on a card in the middle of `room`.
pub fn card(canvas: &mut Canvas<'_>, room: Rect, width: u16, menu: &MenuView) {
    let mut card = room.middle(width, card_height(menu));
    canvas.fill(card, INK);
    canvas.centre(card.cut_top(3).middle(card.width, 1), &menu.title.to_uppercase(), bold(ACCENT));
    menu::draw(canvas, card.inner(Margin::new(1, 0)), menu);
}

/// Draws the menu's key hints over whatever is on row `y`.
pub fn keys(canvas: &mut Canvas<'_>, y: u16, menu: &MenuView) {
    let row = Rect { y, height: 1, ..canvas.area };
    canvas.fill(row, canvas.backdrop);
    stats::key_row(canvas, row, &menu.hints);
}

fn card_height(menu: &MenuView) -> u16 {
    menu::height(menu, u16::MAX - 1) + 5
}
