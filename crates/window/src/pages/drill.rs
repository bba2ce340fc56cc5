//! A drill: the board on the left, and the coach on the right.

use egui::{Align2, Painter, Rect, pos2, vec2};
use minofall_app::view::{DrillView, KeyHint, MenuView, Tone};

use super::board_with_menu::{cut_side_panel, page};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, GOLD, MUTED, SUCCESS, TEXT};
use crate::{field, menu};

pub fn show(canvas: &mut Canvas<'_>, view: &DrillView<'_>, menu: &MenuView) {
    canvas.shows_focus = view.is_in_menu;
    let mut page = page(canvas);
    let mut side = cut_side_panel(&mut page).centred(f32::INFINITY, 620.0);
    field::with_hud(canvas, &view.field, &view.hud, page);

    let wording = if side.height() < 560.0 { Wording::Brief } else { Wording::Full };
    side.cut_top(coach(canvas, view, side, wording).height() + 10.0);
    let help = side.cut_bottom(super::HELP_HEIGHT);
    let card = side.cut_bottom(40.0 * menu.rows.len() as f32 + 16.0);
    theme::card(canvas.ui.painter(), card);
    menu::rows(canvas, menu, card.shrink(8.0));
    if view.is_in_menu {
        menu::help(canvas, menu, help);
    }
}

/// Says how much room the coach's card may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    Full,
    /// The letters are small. A correction takes the place of the goal, and the keys go without names.
    Brief,
}

/// Draws the coach's card, which hangs from the top of `room`, and returns where it is.
pub fn coach(canvas: &mut Canvas<'_>, view: &DrillView<'_>, room: Rect, wording: Wording) -> Rect {
    let painter = canvas.ui.painter().clone();
    let is_brief = wording == Wording::Brief;
    let card = painter.add(egui::Shape::Noop);
    let middle = room.center().x;
    let (scale, gap) = if is_brief { (0.82, 4.0) } else { (1.0, 12.0) };
    let width = room.width() - 2.0 * gap - 4.0;
    let title = painter.heading(
        pos2(middle, room.top() + gap + 2.0),
        &view.hud.title,
        (22.0_f32 * scale).round(),
        width,
    );

    let remark = view.remark.as_ref().map(|remark| match remark.tone {
        Tone::Plain => (&remark.text, 15.0, MUTED),
        Tone::Praise => (&remark.text, 18.0, SUCCESS),
        Tone::Correction => (&remark.text, 16.0, GOLD),
    });
    let length = view.goal.len() + remark.map_or(0, |(text, ..)| text.len());
    let goal = Some((&view.goal, 16.0_f32, TEXT))
        .filter(|_| !is_brief || remark.is_none() || length < 170);
    let mut below = title.bottom() - gap / 2.0;
    for (text, size, colour) in goal.into_iter().chain(remark) {
        below = painter
            .paragraph(pos2(middle, below + gap), text, (size * scale).round(), colour, width)
            .bottom();
    }
    if is_brief && !view.keys.is_empty() {
        let caps = Vec::from_iter(view.keys.iter().filter_map(|key| key.keys.first().cloned()));
        below = painter.key_caps(pos2(middle, below + gap), Align2::CENTER_TOP, &caps).bottom();
    } else if !view.keys.is_empty() {
        let mut list = room.with_min_y(below + 10.0);
        for key in &view.keys {
            key_line(&painter, key, list.cut_top(31.0).shrink2(vec2(20.0, 0.0)));
        }
        below = list.top();
    }

    let words = room.with_max_y(below + gap + 4.0);
    painter.set(card, theme::card_shape(words));
    let said = [&view.hud.title, &view.goal].into_iter().chain(remark.map(|(text, ..)| text));
    canvas.announce(words, &Vec::from_iter(said.map(String::as_str)).join(" "));
    words
}

fn key_line(painter: &Painter, key: &KeyHint, line: Rect) {
    let caps = painter.key_caps(line.right_center(), Align2::RIGHT_CENTER, &key.keys);
    let width = caps.left() - line.left() - 6.0;
    let font = theme::regular(15.0);
    painter.line_of(line.left_center(), Align2::LEFT_CENTER, &key.label, font, MUTED, width);
}
