//! Everything is drawn in true colour, and reduced here to what the terminal can show.

use std::collections::HashMap;
use std::env;

use anstyle::RgbColor;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// How many colours the terminal can show.
pub enum ColourDepth {
    True,
    /// The 256 colours, with the nearest to each true colour that has been met.
    Indexed(HashMap<Color, Color>),
    Monochrome,
}

impl ColourDepth {
    pub fn detect() -> Self {
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::Monochrome
        } else if matches!(env::var("COLORTERM").as_deref(), Ok("truecolor" | "24bit")) {
            Self::True
        } else {
            Self::Indexed(HashMap::new())
        }
    }

    pub fn reduce(&mut self, picture: &mut Buffer) {
        match self {
            Self::True => {}
            Self::Indexed(known) => {
                for colour in
                    picture.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg])
                {
                    *colour = *known.entry(*colour).or_insert_with(|| nearest_indexed(*colour));
                }
            }
            Self::Monochrome => picture.content.iter_mut().for_each(remove_colour),
        }
    }
}

fn nearest_indexed(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    // The palette has no dark tints, and its darkest blue would glare where one was meant.
    let grey = ((u16::from(red) + u16::from(green) + u16::from(blue)) / 3) as u8;
    let wanted =
        if is_bright(colour) { RgbColor(red, green, blue) } else { RgbColor(grey, grey, grey) };
    Color::Indexed(anstyle_lossy::rgb_to_xterm(wanted).0)
}

/// What stood on a bright colour is shown in reverse.
fn remove_colour(cell: &mut Cell) {
    if is_bright(cell.bg) {
        cell.modifier |= Modifier::REVERSED;
        if is_bright(cell.fg) && matches!(cell.symbol(), "▀" | "▄") {
            cell.set_char(' ');
        }
    } else if !is_bright(cell.fg) && cell.symbol() == "▄" {
        // The edge of a dark card, which is not shown either.
        cell.set_char(' ');
    } else if !is_bright(cell.fg) {
        cell.modifier |= Modifier::DIM;
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

fn is_bright(colour: Color) -> bool {
    matches!(colour, Color::Rgb(red, green, blue) if red.max(green).max(blue) > 100)
}
