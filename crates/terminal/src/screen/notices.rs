//! Problems that the player should know of. A click clears them.

use minofall_app::Pointer;
use ratatui::layout::{Alignment, Rect};

use super::canvas::{Canvas, Cut};
use super::theme::{GOLD, INK, TEXT};

/// They pile up from the bottom of `room` and never leave it. The newest has first claim.
pub fn draw(canvas: &mut Canvas<'_>, mut room: Rect, notices: &[&str]) {
    for notice in notices.iter().rev() {
        let rows = textwrap::wrap(notice, usize::from(room.width.saturating_sub(2))).len();
        let mut plate = room.cut_bottom(rows.try_into().unwrap_or(u16::MAX));
        canvas.fill(plate, INK);
        canvas.on_click(plate, Pointer::DismissNotices);
        for place in plate.cut_left(1).positions() {
            canvas.put(place, '▌', GOLD);
        }
        plate.cut_right(1);
        canvas.paragraph(&mut plate, notice, TEXT, Alignment::Left);
        if room.height > 4 {
            room.cut_bottom(1);
        }
    }
}
