//! The title screen.

use egui::{Align2, Color32, Pos2, Rect, vec2};
use minofall_app::view::{LOGO, MenuView, PieceStyle};
use minofall_engine::BuiltIn;

use crate::blocks::Tile;
use crate::cut::Cut;
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, MUTED};

/// This stack stands in the lower left corner, with a T coming down to it. Mirrored, it fills the other.
#[rustfmt::skip]
const STACK: [&str; 11] = [
    "..TTT...",
    "...T....",
    "........",
    "........",
    "........",
    "ILS.....",
    "ILSS....",
    "ILLSZ...",
    "IOOZZ...",
    "JOOZTZZ.",
    "JJJTTTZZ",
];

pub fn show(canvas: &mut Canvas<'_>, menu: &MenuView, tagline: &str, options: &str) {
    let area = canvas.area;
    for (corner, is_mirrored) in [(area.left_bottom(), false), (area.right_bottom(), true)] {
        let anchor = if is_mirrored { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
        picture(
            canvas,
            &STACK,
            (corner, anchor),
            32.0,
            is_mirrored,
            Color32::from_rgb(190, 200, 255).gamma_multiply(0.42),
        );
    }
    let mut page = super::page(canvas, 640.0, 650.0);
    let banner = page.cut_top(page.height() * 0.17);
    let side = (banner.height() / 5.8).floor();
    picture(
        canvas,
        &LOGO,
        (banner.center_bottom(), Align2::CENTER_BOTTOM),
        side,
        false,
        Color32::WHITE,
    );

    let painter = canvas.ui.painter().clone();
    let line = |room: Rect, text, size| {
        painter.line_of(
            room.center(),
            Align2::CENTER_CENTER,
            text,
            theme::regular(size),
            MUTED,
            room.width(),
        );
    };
    line(page.cut_top(page.height() * 0.1), tagline, 19.0);
    // The ways to play stand a little apart from the rest, with the game options between.
    let (width, tallest, options_height) = match menu.ways_to_play {
        Some(_) => (280.0, 36.0, 30.0),
        None => (320.0, 54.0, 0.0),
    };
    let free = page.height() - options_height - super::HELP_HEIGHT;
    let height = (free / menu.rows.len() as f32).min(tallest);
    page.cut_top((free - height * menu.rows.len() as f32) / 5.0);
    for index in 0..menu.rows.len() {
        if Some(index) == menu.ways_to_play {
            line(page.cut_top(options_height), options, 14.0);
        }
        menu::row(canvas, menu, index, page.cut_top(height).centred(width, height));
    }
    menu::help(canvas, menu, page.centred(520.0, page.height()));
}

/// Draws rows of piece letters as blocks, and returns where they are.
pub fn picture(
    canvas: &mut Canvas<'_>,
    rows: &[&str],
    (at, anchor): (Pos2, Align2),
    side: f32,
    is_mirrored: bool,
    tint: Color32,
) -> Rect {
    let rules = BuiltIn::Modern.rules();
    let mut blocks = canvas.atlases.batch(canvas.ui.ctx(), PieceStyle::plain(&rules), side);
    let width = rows[0].len();
    let rect = anchor.anchor_size(at, vec2(width as f32, rows.len() as f32) * blocks.side);
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
            let (x, letter) =
                if is_mirrored { (width - 1 - x, mirror_image(letter)) } else { (x, letter) };
            if let Ok(kind) = rules.kind(letter) {
                blocks.add(
                    rect.min + vec2(x as f32, y as f32) * blocks.side,
                    Tile::Piece(kind),
                    tint,
                );
            }
        }
    }
    blocks.paint(canvas.ui.painter());
    rect
}

fn mirror_image(letter: char) -> char {
    match letter {
        'L' => 'J',
        'J' => 'L',
        'S' => 'Z',
        'Z' => 'S',
        same => same,
    }
}
