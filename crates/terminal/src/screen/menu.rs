//! The rows of any menu.

use minofall_app::Pointer;
use minofall_app::view::{BoundKey, DialStyle, MenuView, RowKind, RowView};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, Cut, width_of};
use super::theme::{ACCENT, DANGER, FAINT, INK, MUTED, TEXT, TRACK, bold, mix};

const SLIDER_WIDTH: u16 = 14;
const SLIDER_TEXT_WIDTH: u16 = 9;

/// The rows that a menu takes when it has `room` rows to stand in.
pub fn height(menu: &MenuView, room: u16) -> u16 {
    let count = menu.rows.len() as u16;
    if 2 * count <= room + 1 { (2 * count).saturating_sub(1) } else { count.min(room) }
}

/// Draws the rows in the middle of `area`, scrolled to the focus if they do not all fit.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, menu: &MenuView) {
    let mut area = area.middle(area.width, height(menu, area.height));
    let (count, mut shown) = (menu.rows.len(), 0..menu.rows.len());
    let pitch = if usize::from(area.height) > count { 2 } else { 1 };
    if usize::from(area.height) < count {
        let (above, below) = (area.cut_top(1), area.cut_bottom(1));
        let room = usize::from(area.height);
        let first = menu.focus.saturating_sub(room / 2).min(count - room);
        shown = first..first + room;
        canvas.centre(above, if shown.start > 0 { "▲" } else { "" }, FAINT);
        canvas.centre(below, if shown.end < count { "▼" } else { "" }, FAINT);
    }

    let is_all_buttons = menu.rows.iter().all(|row| row.kind == RowKind::Button);
    for index in shown {
        let area = area.cut_top(pitch).cut_top(1);
        let row = Row { canvas, area, index, has_focus: index == menu.focus };
        row.draw(&menu.rows[index], is_all_buttons);
    }
}

/// A row while it is being drawn. Its parts are cut off the right of `area`, one by one.
struct Row<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    area: Rect,
    index: usize,
    has_focus: bool,
}

impl Row<'_, '_> {
    fn draw(mut self, view: &RowView, is_centred: bool) {
        self.canvas.on_click(self.area, Pointer::Choose(self.index));
        if self.has_focus {
            self.canvas.fill(self.area, ACCENT);
            self.canvas.left(self.area, "▸", INK);
        }
        self.area = self.area.inner(Margin::new(2, 0));
        let label = self.style(TEXT);
        if is_centred {
            self.canvas.centre(self.area, &view.label, label);
            return;
        }
        let used = self.canvas.left(self.area, &view.label, label);
        self.area.cut_left(used.width + 1);

        match &view.kind {
            RowKind::Button => {}
            RowKind::Entry(cells) => _ = self.part(&cells.join("  "), MUTED),
            RowKind::Link => _ = self.part("›", MUTED),
            RowKind::Field { text, is_editing } => {
                self.part(if *is_editing { "▏" } else { "" }, ACCENT);
                self.part(text, ACCENT);
            }
            RowKind::Dial { style: DialStyle::Switch, text, fraction } => {
                let (lamp, colour) =
                    if *fraction > 0.0 { (" ●", ACCENT) } else { (" ○", MUTED) };
                self.part(lamp, colour);
                self.part(text, colour);
            }
            RowKind::Dial { style: DialStyle::Choice, text, .. } => self.choice(text),
            RowKind::Dial { style: DialStyle::Slider | DialStyle::Timeline, text, fraction } => {
                self.slider(text, *fraction)
            }
            RowKind::Binding { prompt: Some(prompt), .. } => _ = self.part(prompt, ACCENT),
            RowKind::Binding { keys, .. } => self.keys(keys),
        }
    }

    fn choice(&mut self, text: &str) {
        self.part(" ›", FAINT);
        self.part(text, ACCENT);
        let back = self.part("‹ ", FAINT);
        self.canvas.on_click(back, Pointer::Step { row: self.index, forwards: false });
    }

    fn slider(&mut self, text: &str, fraction: f32) {
        let style = self.style(ACCENT);
        self.canvas.right(self.area.cut_right(SLIDER_TEXT_WIDTH), text, style);
        let track = self.area.cut_right(SLIDER_WIDTH);
        let last = f32::from(track.width.max(2) - 1);
        let knob = track.x + (fraction * last).round() as u16;
        let (full, empty) =
            if self.has_focus { (INK, mix(ACCENT, INK, 0.4)) } else { (ACCENT, TRACK) };
        for column in track.columns() {
            let (glyph, colour) = match column.x {
                x if x < knob => ('━', full),
                x if x == knob => ('●', full),
                _ => ('─', empty),
            };
            self.canvas.put(column, glyph, colour);
            let to = f32::from(column.x - track.x) / last;
            self.canvas.on_click(column, Pointer::Slide { row: self.index, to });
        }
    }

    fn keys(&mut self, keys: &[BoundKey]) {
        for (index, key) in keys.iter().enumerate().rev() {
            let (mark, colour) = if key.is_in_conflict { ("!", DANGER) } else { ("", ACCENT) };
            self.part(&format!("{mark}{}", key.name), colour);
            self.part(if index > 0 { ", " } else { "" }, FAINT);
        }
    }

    fn part(&mut self, text: &str, colour: Color) -> Rect {
        let style = self.style(colour);
        self.canvas.left(self.area.cut_right(width_of(text)), text, style)
    }

    fn style(&self, colour: Color) -> Style {
        if self.has_focus { bold(INK) } else { colour.into() }
    }
}
