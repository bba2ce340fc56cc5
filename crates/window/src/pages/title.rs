//! The title screen.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use minofall_app::view::{LOGO, MenuView};
use minofall_engine::BuiltIn;

use crate::blocks::Tile;
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, MUTED};

/// A stack in the lower left corner, with a T coming down to it. Mirrored, it fills the other.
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
    let logo = picture(
        canvas,
        &LOGO,
        (canvas.at(0.0, -272.0), Align2::CENTER_CENTER),
        19.0 * canvas.squeeze().y,
        false,
        Color32::WHITE,
    );

    let painter = canvas.ui.painter().clone();
    painter.text(
        logo.center_bottom() + vec2(0.0, 28.0),
        Align2::CENTER_CENTER,
        tagline,
        theme::regular(19.0),
        MUTED,
    );
    // The ways to play stand a little apart from the rest.
    let last_way = menu.ways_to_play.map(|count| count - 1);
    let mut slot = canvas.region(match last_way {
        Some(_) => [-140.0, -168.0, 280.0, 34.5],
        None => [-160.0, -110.0, 320.0, 54.0],
    });
    for index in 0..menu.rows.len() {
        menu::row(canvas, menu, index, slot);
        slot = slot
            .translate(vec2(0.0, slot.height() + if Some(index) == last_way { 32.0 } else { 0.0 }));
        if Some(index) == last_way {
            let centre = pos2(area.center().x, slot.top() - 17.0);
            painter.line_of(
                centre,
                Align2::CENTER_CENTER,
                options,
                theme::regular(14.0),
                MUTED,
                640.0,
            );
        }
    }
    menu::help(canvas, menu, slot.center_top() + vec2(0.0, 10.0), 520.0);
    menu::hints(canvas, menu);
}

pub fn picture(
    canvas: &mut Canvas<'_>,
    rows: &[&str],
    (at, anchor): (Pos2, Align2),
    side: f32,
    is_mirrored: bool,
    tint: Color32,
) -> Rect {
    let rules = BuiltIn::Modern.rules();
    let mut blocks = canvas.sheets.batch(canvas.ui.ctx(), &rules, &[], side);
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
