//! The rows of any menu.

use minofall_app::Pointer;
use minofall_app::view::{BoundKey, DialStyle, MenuView, RowKind, RowView};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, Cut, width_of};
use super::theme::{ACCENT, DANGER, FAINT, GOLD, INK, MUTED, TEXT, TRACK, bold, mix};

const SLIDER_WIDTH: u16 = 14;
const SLIDER_TEXT_WIDTH: u16 = 9;

/// The rows that a menu takes when it has `room` rows to stand in.
pub fn height(menu: &MenuView, room: u16) -> u16 {
    let count = menu.rows.len() as u16;
    let tracks = track_rows(menu);
    let spaced = (2 * count).saturating_sub(1) + tracks;
    if spaced <= room { spaced } else { (count + tracks).min(room) }
}

/// A timeline has its track on a row of its own, to make it as long as can be.
fn track_rows(menu: &MenuView) -> u16 {
    menu.rows.iter().filter(|row| is_timeline(row)).count() as u16
}

fn is_timeline(row: &RowView) -> bool {
    matches!(row.kind, RowKind::Dial { style: DialStyle::Timeline, .. })
}

/// Draws the rows in the middle of `area`, scrolled to the focus if they do not all fit.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, menu: &MenuView) {
    let mut area = area.middle(area.width, height(menu, area.height));
    let count = menu.rows.len();
    let mut shown = 0..menu.rows.len();
    let closely_set = count as u16 + track_rows(menu);
    let gap = u16::from(area.height > closely_set);
    let has_tracks = area.height >= closely_set;
    if usize::from(area.height) < count {
        let (above, below) = (area.cut_top(1), area.cut_bottom(1));
        let room = usize::from(area.height);
        let first = menu.focus.saturating_sub(room / 2).min(count - room);
        shown = first..first + room;
        canvas.centre(above, if shown.start > 0 { "▲" } else { "" }, FAINT);
        canvas.centre(below, if shown.end < count { "▼" } else { "" }, FAINT);
    }

    for index in shown {
        let rows = 1 + u16::from(has_tracks && is_timeline(&menu.rows[index]));
        row(canvas, area.cut_top(rows), menu, index);
        area.cut_top(gap);
    }
}

/// One row, for a page that places them itself.
pub fn row(canvas: &mut Canvas<'_>, area: Rect, menu: &MenuView, index: usize) {
    let is_all_buttons = menu.rows.iter().all(|row| row.kind == RowKind::Button);
    let has_focus = canvas.shows_focus && index == menu.focus;
    Row { canvas, area, index, has_focus }.draw(&menu.rows[index], is_all_buttons);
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
        let whole = self.area;
        // An entry's cells come before its label, which gives way if it is long.
        if let RowKind::Entry([mark, result, date]) = &view.kind {
            self.part(date, FAINT);
            self.part(&format!("{result}  "), if mark.is_empty() { TEXT } else { GOLD });
            self.part(&format!("{mark} "), GOLD);
        }
        let used = self.canvas.left(self.area, &view.label, label);
        self.area.cut_left(used.width + 1);

        match &view.kind {
            RowKind::Button | RowKind::Entry(_) => {}
            RowKind::Link => _ = self.part("›", MUTED),
            RowKind::Field { text, is_editing: false } => _ = self.part(text, ACCENT),
            RowKind::Field { text, is_editing: true } => self.draft(text),
            RowKind::Dial { style: DialStyle::Switch, text, fraction } => {
                let (lamp, colour) =
                    if *fraction > 0.0 { (" ●", ACCENT) } else { (" ○", MUTED) };
                self.part(lamp, colour);
                self.part(text, colour);
            }
            RowKind::Dial { style: DialStyle::Choice, text, .. } => self.choice(text),
            RowKind::Dial { style: DialStyle::Timeline, text, fraction } if whole.height > 1 => {
                self.part(text, ACCENT);
                self.track({ whole }.cut_bottom(1), *fraction);
            }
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

    /// Text that outgrows the row loses its start, since the typing is at its end.
    fn draft(&mut self, text: &str) {
        self.part("▏", ACCENT);
        if width_of(text) <= self.area.width {
            self.part(text, ACCENT);
        } else {
            let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
            let tail = tails.find(|tail| width_of(tail) < self.area.width).unwrap_or_default();
            self.part(&format!("…{tail}"), ACCENT);
        }
    }

    fn slider(&mut self, text: &str, fraction: f32) {
        let is_cramped = self.area.width < SLIDER_WIDTH + SLIDER_TEXT_WIDTH;
        let text_width = if is_cramped {
            width_of(text).max(5) + 1
        } else {
            SLIDER_TEXT_WIDTH.max(width_of(text) + 1)
        };
        let style = self.style(ACCENT);
        self.canvas.right(self.area.cut_right(text_width), text, style);
        let track = self.area.cut_right(SLIDER_WIDTH);
        self.track(track, fraction);
    }

    fn track(&mut self, track: Rect, fraction: f32) {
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
