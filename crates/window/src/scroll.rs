//! Columns that scroll by wheel, bar or finger, and that follow the menu's focus.

use egui::scroll_area::ScrollSource;
use egui::{Id, Rect, ScrollArea, UiBuilder, vec2};

use crate::screen::Canvas;

/// `draw` goes down the column with [`Canvas::take`]. `name` tells one column from another.
pub fn scrolling(
    canvas: &mut Canvas<'_>,
    room: Rect,
    name: (&str, &str),
    draw: impl FnOnce(&mut Canvas<'_>),
) {
    let mut pane = canvas.ui.new_child(UiBuilder::new().max_rect(room));
    pane.spacing_mut().item_spacing.y = 0.0;
    // The bar shows even at rest, since nothing else says that there is more below.
    let scroll = &mut pane.spacing_mut().scroll;
    scroll.floating_width = 3.0;
    scroll.dormant_handle_opacity = 0.5;
    ScrollArea::vertical().scroll_source(ScrollSource::ALL).id_salt(name).auto_shrink(false).show(
        &mut pane,
        |ui| {
            canvas.within(ui, room, draw);
        },
    );
}

/// Returns whether the focus has moved since the last frame. A list follows it only then, and so
/// stays wherever a finger has dragged it.
pub fn has_focus_moved(canvas: &Canvas<'_>, title: &str, focus: usize) -> bool {
    let (seen, place) = (Id::unique("focus in view"), (title.to_owned(), focus));
    let has_moved = canvas.ui.data(|data| data.get_temp(seen)) != Some(place.clone());
    canvas.ui.data_mut(|data| data.insert_temp(seen, place));
    has_moved
}

impl Canvas<'_> {
    /// Takes the next stretch of a scrolling column.
    pub fn take(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.area.width(), height)).1
    }
}
