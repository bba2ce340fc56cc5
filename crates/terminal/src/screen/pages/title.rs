//! The title screen.

use minofall_app::view::{LOGO, MenuView, PieceStyle};
use minofall_engine::{BuiltIn, Cell};
use ratatui::layout::{Margin, Rect, Size};

use super::footer;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{FAINT, MUTED};
use crate::screen::tiles::{CellSize, Grid, Tile};
use crate::screen::{SMALLEST, menu};

#[rustfmt::skip]
const LEFT_STACK: [&str; 7] = [
    ".TTT..",
    "..T...",
    "......",
    "I.....",
    "IL....",
    "IL..SS",
    "ILLSS.",
];

#[rustfmt::skip]
const RIGHT_STACK: [&str; 4] = [
    ".....I",
    "...ZJI",
    "OOZZJI",
    "OOZJJI",
];

pub fn title(canvas: &mut Canvas<'_>, menu: &MenuView, tagline: &str, options: &str) -> Rect {
    let is_large = canvas.area.width >= 150 && canvas.area.height >= 40;
    let cell_size = CellSize::Square(if is_large { 2 } else { 1 });
    let stacks = [(&LEFT_STACK[..], true), (&RIGHT_STACK[..], false)];
    // With fewer colours, blocks this dim turn to mud.
    for &(rows, is_left) in if canvas.has_true_colour { &stacks[..] } else { &[] } {
        let size = size_of(rows, cell_size);
        let mut strip = { canvas.area }.cut_bottom(size.height);
        let area = if is_left { strip.cut_left(size.width) } else { strip.cut_right(size.width) };
        picture(canvas, Grid { area, cell_size }, rows, 0.65);
    }

    let logo = size_of(&LOGO, cell_size);
    let mut area = canvas.area.middle(u16::MAX, logo.height + 30);
    area.cut_top(u16::from(area.height > SMALLEST.height));
    let area_of_logo = area.cut_top(logo.height).middle(logo.width, logo.height);
    picture(canvas, Grid { area: area_of_logo, cell_size }, &LOGO, 0.0);
    canvas.centre(area.cut_top(3).middle(u16::MAX, 1), tagline, MUTED);

    let mut spare = Rect { height: canvas.area.height - area.y, ..area };
    let mut column = area.middle(54, area.height);
    // The gaps above the options and the help are given up before the menu has to scroll.
    let has_room = usize::from(column.height) >= menu.rows.len() + 6;
    footer(canvas, column.cut_bottom(3 + u16::from(has_room)), menu);
    canvas.centre(column.cut_bottom(1 + u16::from(has_room)).cut_bottom(1), options, FAINT);
    let rows = column.middle(24, column.height);
    menu::draw(canvas, rows, menu);

    spare.cut_left(rows.right());
    spare.cut_bottom(4);
    spare.inner(Margin::new(1, 0)).cut_right(40)
}

fn size_of(rows: &[&str], cell_size: CellSize) -> Size {
    cell_size.of(rows[0].len() as i32, rows.len() as i32)
}

/// Blocks drawn as letters, sunk `depth` of the way into the backdrop.
fn picture(canvas: &mut Canvas<'_>, grid: Grid, rows: &[&str], depth: f32) {
    let rules = BuiltIn::default().rules();
    let look = canvas.look;
    let backdrop = canvas.backdrop;
    grid.paint(canvas, |Cell { x, y }| {
        let letter = rows.iter().nth_back(y as usize)?.chars().nth(x as usize)?;
        Some(
            Tile::piece(look, PieceStyle::plain(&rules), rules.kind(letter).ok()?)
                .tinted(backdrop, depth),
        )
    });
}
