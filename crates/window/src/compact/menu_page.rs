//! A heading, some content and a menu. Upright, the menu is at the bottom, where thumbs are.
//! Sideways, it is on the right.

use egui::{Align2, Rect, vec2};
use minofall_app::view::MenuView;

use crate::cut::Cut;
use crate::layout::Layout;
use crate::menu;
use crate::screen::Canvas;
use crate::scroll::{has_focus_moved, scrolling};
use crate::text::Write;
use crate::theme::{self, MUTED, TEXT};

/// A row is as high as a fingertip, with a little to spare.
pub(super) const ROW_HEIGHT: f32 = 47.0;
pub(super) const MARGIN: f32 = 10.0;

/// A menu page is a phone's layout for any screen that has a menu.
pub(super) struct MenuPage<'a> {
    menu: &'a MenuView,
    title: &'a str,
    /// Upright, the content keeps this height however long the menu is.
    content_height: f32,
}

impl<'a> MenuPage<'a> {
    pub fn of(menu: &'a MenuView) -> Self {
        Self { menu, title: &menu.title, content_height: 300.0 }
    }

    pub fn titled(self, title: &'a str) -> Self {
        Self { title, ..self }
    }

    pub fn with_content_height(self, content_height: f32) -> Self {
        Self { content_height, ..self }
    }

    pub fn show_menu_alone(self, canvas: &mut Canvas<'_>) {
        let column = canvas.area.shrink(MARGIN).centred(560.0, f32::INFINITY);
        self.rows(canvas, self.beneath_heading(canvas, column));
    }

    /// `content` draws down a column, with [`Canvas::take`]. Its canvas's area is what can be seen.
    pub fn show(self, canvas: &mut Canvas<'_>, content: impl FnOnce(&mut Canvas<'_>)) {
        let mut room = canvas.area.shrink(MARGIN);
        let rows = if canvas.layout == Layout::Upright {
            room = self.beneath_heading(canvas, room);
            let wanted = ROW_HEIGHT * self.menu.rows.len() as f32 + self.help_height();
            // However short the window is, the menu keeps two rows.
            let spare =
                (room.height() - self.content_height).max(2.0 * ROW_HEIGHT + self.help_height());
            room.cut_bottom(wanted.min(spare))
        } else {
            let column = room.cut_right((room.width() * 0.44).min(380.0));
            room.cut_right(MARGIN);
            self.beneath_heading(canvas, column)
        };
        scrolling(canvas, room.with_max_y(room.bottom() - 4.0), (self.title, "content"), content);
        self.rows(canvas, rows);
    }

    fn beneath_heading(&self, canvas: &Canvas<'_>, column: Rect) -> Rect {
        if self.title.is_empty() {
            return column;
        }
        let centre = column.center_top() + vec2(0.0, 16.0);
        let painter = canvas.ui.painter();
        painter.line_of(
            centre,
            Align2::CENTER_CENTER,
            self.title,
            theme::heavy(25.0),
            TEXT,
            column.width(),
        );
        column.with_min_y(column.top() + 40.0)
    }

    /// Returns the height of three lines about the row that was touched last.
    fn help_height(&self) -> f32 {
        if self.menu.rows.iter().all(|row| row.help.is_empty()) { 0.0 } else { 56.0 }
    }

    fn rows(&self, canvas: &mut Canvas<'_>, mut list: Rect) {
        let menu = self.menu;
        let help = list.cut_bottom(self.help_height());
        if let Some(row) = menu.rows.get(menu.focus) {
            canvas.ui.painter().paragraph(
                help.center_top() + vec2(0.0, 4.0),
                &row.help,
                13.0,
                MUTED,
                help.width(),
            );
        }
        let is_moved = has_focus_moved(canvas, self.title, menu.focus);
        scrolling(canvas, list, (self.title, "menu"), |canvas| {
            if let Some(note) = &menu.note {
                canvas.add_paragraph(note, 13.0, MUTED);
            }
            for index in 0..menu.rows.len() {
                let slot = canvas.take(ROW_HEIGHT);
                menu::row(canvas, menu, index, slot);
                if is_moved && index == menu.focus {
                    canvas.ui.scroll_to_rect(slot, None);
                }
            }
        });
    }
}

impl Canvas<'_> {
    /// Takes room for a card of that height, with a gap beneath it.
    pub(super) fn take_card(&mut self, height: f32) -> Rect {
        let slot = self.take(height + 8.0);
        slot.with_max_y(slot.bottom() - 8.0)
    }

    /// Writes a paragraph as the next stretch of a column.
    pub(super) fn add_paragraph(&mut self, text: &str, size: f32, colour: egui::Color32) {
        let top = self.take(2.0).center_bottom();
        let words = self.ui.painter().paragraph(top, text, size, colour, self.area.width() - 12.0);
        self.announce(words, text);
        self.take(if text.is_empty() { 0.0 } else { words.height() + 6.0 });
    }
}
