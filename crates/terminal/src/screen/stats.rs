//! Labelled figures, and lists of keys.

use minofall_app::view::{KeyHint, PieceStyle, Split, Stat};
use minofall_engine::PieceKind;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Cut, width_of};
use super::numerals;
use super::theme::{ACCENT, DANGER, FAINT, INK, MUTED, TEXT, TRACK, bold};
use super::tiles::Tile;

pub const MAIN_HEIGHT: u16 = 1 + numerals::HEIGHT;
pub const KEYS_IN_A_ROW: u16 = 4;

/// The figure that matters most, in large numerals under its label.
pub fn main(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    stat: &Stat,
    colour: Color,
    alignment: Alignment,
) {
    canvas
        .line(area.cut_top(1), Line::styled(stat.label.to_uppercase(), MUTED).alignment(alignment));
    numerals::draw(canvas, area, &stat.value, colour, alignment);
}

/// One to a row, or to every other row if there is room.
pub fn list(canvas: &mut Canvas<'_>, mut area: Rect, stats: &[Stat]) {
    let pitch = if usize::from(area.height) + 1 >= 2 * stats.len() { 2 } else { 1 };
    for stat in stats {
        pair(canvas, area.cut_top(pitch), (&stat.label, MUTED), (&stat.value, TEXT));
    }
}

/// A label on the left and a value on the right. If they meet, the label gives way.
pub fn pair(canvas: &mut Canvas<'_>, mut row: Rect, label: (&str, Color), value: (&str, Color)) {
    let used = canvas.right(row, value.0, bold(value.1));
    row.cut_right(used.width + 1);
    canvas.left(row, label.0, label.1);
}

/// A piece's letter, and its colour.
pub fn piece_label(canvas: &Canvas<'_>, style: PieceStyle<'_>, kind: PieceKind) -> (String, Color) {
    (style.rules.letter(kind).to_string(), Tile::piece(canvas.look, style, kind).colour())
}

/// The latest splits that fit. In a narrow column, a time gives way to its gap from the best.
pub fn splits(canvas: &mut Canvas<'_>, area: Rect, splits: &[Split]) {
    let shown = &splits[splits.len().saturating_sub(area.height.into())..];
    let lines_width = shown.last().map_or(0, |split| width_of(&split.lines.to_string()));
    for (mut row, split) in area.rows().zip(shown) {
        canvas.right(row.cut_left(lines_width), &split.lines.to_string(), FAINT);
        row.cut_left(1);
        if let Some((gap, is_ahead)) = &split.against_best {
            let used = canvas.right(row, gap, if *is_ahead { ACCENT } else { DANGER });
            row.cut_right(used.width + 1);
        }
        if width_of(&split.time) <= row.width {
            canvas.left(row, &split.time, TEXT);
        }
    }
}

/// `fraction` runs from 0 to 1.
pub fn bar(canvas: &mut Canvas<'_>, row: Rect, fraction: f32) {
    let done = (fraction * f32::from(row.width)) as u16;
    for place in row.positions() {
        let (glyph, colour) = if place.x - row.x < done { ('━', ACCENT) } else { ('─', TRACK) };
        canvas.put(place, glyph, colour);
    }
}

/// Keys and what they do, all in one row.
pub fn key_row(canvas: &mut Canvas<'_>, row: Rect, hints: &[KeyHint]) {
    let spans = hints.iter().flat_map(|hint| {
        [
            Span::styled(format!("  {}", hint.keys.join(" ")), bold(MUTED)),
            Span::styled(format!(" {}  ", hint.label), FAINT),
        ]
    });
    canvas.line(row, Line::from_iter(spans).centered());
}

/// The keys of a replay, lit as they are pressed.
pub fn pressed_keys(canvas: &mut Canvas<'_>, area: Rect, keys: &[(String, bool)]) {
    for (mut row, keys) in area.rows().zip(keys.chunks(KEYS_IN_A_ROW.into())) {
        for (sign, is_down) in keys {
            let cap = row.cut_left(area.width / KEYS_IN_A_ROW);
            canvas.fill(cap, if *is_down { ACCENT } else { canvas.card_colour() });
            canvas.centre(cap, sign, if *is_down { bold(INK) } else { MUTED.into() });
        }
    }
}
