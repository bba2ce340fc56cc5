//! The layout of each screen that is not the game itself.

mod help;
mod results;
mod scores;
mod title;

use egui::{Align2, Pos2, Rect, vec2};
use minofall_app::view::{FieldView, Hud, MenuView};

pub use self::help::help;
pub use self::results::results;
pub use self::scores::scores;
pub use self::title::title;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, GOLD, TEXT};
use crate::{field, menu};

const ROW_HEIGHT: f32 = 46.0;

/// A heading over a card of rows.
pub fn plain_menu(canvas: &mut Canvas<'_>, menu: &MenuView) {
    let height = (ROW_HEIGHT * menu.rows.len() as f32).min(470.0);
    let rows = Rect::from_center_size(canvas.area.center() - vec2(0.0, 6.0), vec2(580.0, height));
    let painter = canvas.ui.painter().clone();
    heading(canvas, rows.center_top() - vec2(0.0, 64.0), menu);
    if let Some(note) = &menu.note {
        painter.paragraph(rows.center_top() - vec2(0.0, 40.0), note, 14.0, GOLD, 760.0);
    }
    theme::card(&painter, rows.expand(12.0));
    menu::rows(canvas, menu, rows);
    menu::help(canvas, menu, rows.center_bottom() + vec2(0.0, 26.0), 700.0);
    menu::hints(canvas, menu);
}

pub fn paused(canvas: &mut Canvas<'_>, view: &FieldView<'_>, hud: &Hud, menu: &MenuView) {
    field::table(canvas, view, hud);
    let painter = canvas.ui.painter().clone();
    painter.rect_filled(canvas.area, 0.0, theme::INK.gamma_multiply(0.72));
    // Darker towards the bottom, where the hints lie over the figures.
    let mut shade = egui::Mesh::default();
    let (fading, solid) =
        canvas.area.with_min_y(canvas.area.center().y).split_top_bottom_at_fraction(0.8);
    theme::gradient(&mut shade, fading, egui::Color32::TRANSPARENT, theme::INK);
    shade.add_colored_rect(solid, theme::INK);
    painter.add(shade);
    let size = vec2(250.0, ROW_HEIGHT * menu.rows.len() as f32);
    let rows = Rect::from_center_size(canvas.area.center() + vec2(0.0, 40.0), size);
    heading(canvas, rows.center_top() - vec2(0.0, 52.0), menu);
    menu::rows(canvas, menu, rows);
    menu::hints(canvas, menu);
}

fn heading(canvas: &Canvas<'_>, centre: Pos2, menu: &MenuView) {
    canvas.ui.painter().text(centre, Align2::CENTER_CENTER, &menu.title, theme::heavy(36.0), TEXT);
}

/// A rectangle placed from the centre of the window, by its left, top, width and height.
fn region(canvas: &Canvas<'_>, [left, top, width, height]: [f32; 4]) -> Rect {
    Rect::from_min_size(canvas.area.center() + vec2(left, top), vec2(width, height))
}
