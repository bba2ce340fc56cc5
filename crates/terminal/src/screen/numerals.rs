//! Figures three rows high.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::text::Line;

use super::canvas::{Canvas, Cut, width_of};
use super::theme::bold;

pub const HEIGHT: u16 = 3;

/// Text that is not a number, or would not fit, is written at the usual size.
pub fn draw(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    text: &str,
    colour: Color,
    alignment: Alignment,
) {
    let rows = enlarged(text).filter(|rows| width_of(&rows[0]) <= area.width);
    for row in rows.unwrap_or_else(|| ["", text, ""].map(String::from)) {
        canvas.line(area.cut_top(1), Line::styled(row, bold(colour)).alignment(alignment));
    }
}

fn enlarged(text: &str) -> Option<[String; 3]> {
    let glyphs: Vec<_> = text.chars().map(glyph).collect::<Option<_>>()?;
    Some([0, 1, 2].map(|row| glyphs.iter().map(|glyph| glyph[row]).collect()))
}

fn glyph(character: char) -> Option<[&'static str; 3]> {
    Some(match character {
        '0' => ["┏━┓", "┃ ┃", "┗━┛"],
        '1' => ["╺┓ ", " ┃ ", "╺┻╸"],
        '2' => ["╺━┓", "┏━┛", "┗━╸"],
        '3' => ["╺━┓", " ━┫", "╺━┛"],
        '4' => ["╻ ╻", "┗━┫", "  ╹"],
        '5' => ["┏━╸", "┗━┓", "╺━┛"],
        '6' => ["┏━╸", "┣━┓", "┗━┛"],
        '7' => ["╺━┓", "  ┃", "  ╹"],
        '8' => ["┏━┓", "┣━┫", "┗━┛"],
        '9' => ["┏━┓", "┗━┫", "╺━┛"],
        ',' => [" ", " ", ","],
        '.' => [" ", " ", "."],
        ':' => [" ", ":", " "],
        _ => return None,
    })
}
