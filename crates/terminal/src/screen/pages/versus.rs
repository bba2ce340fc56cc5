//! A match with a menu: over it in a pause, and beneath it in a replay.

use minofall_app::view::{MenuView, VersusView};
use ratatui::layout::{Rect, Size};

use super::paused;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::{field, menu, stats};

/// The timeline, two rows of controls, and the keys.
const TRANSPORT_HEIGHT: u16 = 4;

pub fn versus_paused(canvas: &mut Canvas<'_>, view: &VersusView<'_>, menu: &MenuView) -> Rect {
    let spare = field::versus(canvas, view, canvas.area);
    paused::card(canvas, canvas.area, 28, menu);
    paused::keys(canvas, canvas.area.height - 1, menu);
    spare
}

pub fn versus_replay_size(view: &VersusView<'_>) -> Size {
    let boards = field::versus_size(view);
    Size::new(boards.width, boards.height + TRANSPORT_HEIGHT)
}

pub fn versus_replay(canvas: &mut Canvas<'_>, view: &VersusView<'_>, menu: &MenuView) -> Rect {
    let mut area = canvas.area;
    let mut bar = area.cut_bottom(TRANSPORT_HEIGHT).middle(100, TRANSPORT_HEIGHT);
    let spare = field::versus(canvas, view, area);
    menu::row(canvas, bar.cut_top(1), menu, 0);
    let indices: Vec<usize> = (1..menu.rows.len()).collect();
    for indices in indices.chunks(3) {
        let mut row = bar.cut_top(1);
        indices
            .iter()
            .for_each(|&index| menu::row(canvas, row.cut_left(bar.width / 3), menu, index));
    }
    stats::key_row(canvas, bar, &menu.hints);
    spare
}
