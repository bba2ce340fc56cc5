//! A match with a menu: over it in a pause, and beneath it in a replay.

use minofall_app::view::{MenuView, VersusView};
use ratatui::layout::{Rect, Size};

use super::paused;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::{field, menu, stats};

const CONTROLS_IN_A_ROW: u16 = 3;

pub fn versus_paused(canvas: &mut Canvas<'_>, view: &VersusView<'_>, menu: &MenuView) -> Rect {
    let spare = field::versus(canvas, view, canvas.area);
    paused::card(canvas, canvas.area, 28, menu);
    paused::keys(canvas, canvas.area.height - 1, menu);
    spare
}

/// The timeline, the rows of controls, and the keys.
fn transport_height(menu: &MenuView) -> u16 {
    2 + (menu.rows.len() as u16 - 1).div_ceil(CONTROLS_IN_A_ROW)
}

pub fn versus_replay_size(view: &VersusView<'_>, menu: &MenuView) -> Size {
    let boards = field::versus_size(view);
    Size::new(boards.width, boards.height + transport_height(menu))
}

pub fn versus_replay(canvas: &mut Canvas<'_>, view: &VersusView<'_>, menu: &MenuView) -> Rect {
    let mut area = canvas.area;
    let mut bar = area.cut_bottom(transport_height(menu)).middle(100, u16::MAX);
    let spare = field::versus(canvas, view, area);
    menu::row(canvas, bar.cut_top(1), menu, 0);
    let indices: Vec<usize> = (1..menu.rows.len()).collect();
    for indices in indices.chunks(CONTROLS_IN_A_ROW.into()) {
        let mut row = bar.cut_top(1);
        indices.iter().for_each(|&index| {
            menu::row(canvas, row.cut_left(bar.width / CONTROLS_IN_A_ROW), menu, index)
        });
    }
    stats::key_row(canvas, bar, &menu.hints);
    spare
}
