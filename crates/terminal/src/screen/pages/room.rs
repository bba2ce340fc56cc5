//! A room between its matches, and its link on a page of its own.

use minofall_app::view::{InvitationView, MenuView, RoomView};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};

use super::{PageLayout, player_list};
use crate::screen::canvas::{Canvas, Cut, width_of};
use crate::screen::menu;
use crate::screen::theme::{ACCENT, FAINT, TEXT, WHITE, bold};

pub fn room(canvas: &mut Canvas<'_>, view: &RoomView<'_>, menu: &MenuView) -> Rect {
    let rows = PageLayout::all_or_least(canvas, 24);
    let PageLayout { mut body, foot, .. } =
        PageLayout::draw(canvas, &view.list.headline, menu, rows);
    canvas.centre(Rect { y: body.y - 1, ..body }, &view.list.subtitle, FAINT);
    let link = body.cut_top(2);
    if let Some(invitation) = view.invitation {
        canvas.centre(link, &invitation.link, bold(ACCENT));
    }
    let mut column = body.cut_left(body.width * 11 / 20);
    body.cut_left(1);
    menu::draw(canvas, Rect { height: menu::height(menu, body.height), ..body }, menu);
    player_list::table(canvas, &mut column, &view.list);
    column.cut_top(1);
    chat(canvas, column, view);
    foot
}

pub fn invitation(canvas: &mut Canvas<'_>, view: &InvitationView, menu: &MenuView) -> Rect {
    let qr_width = view.qr_code.len() as u16;
    let qr_height = qr_width.div_ceil(2);
    let PageLayout { mut body, foot, .. } =
        PageLayout::draw(canvas, &menu.title, menu, qr_height + 2);
    // The link has its lines to itself, so that selecting them takes nothing else.
    let mut link = Rect { y: body.y - 1, height: 3, ..body };
    canvas.paragraph(&mut link, &view.link, bold(ACCENT), Alignment::Center);
    body.cut_top(link.y - body.y);
    // It may reach into the blank line above the help.
    let room = Rect { height: body.height + 1, ..body.cut_left(body.width * 3 / 5) };
    if qr_height <= room.height && qr_width <= room.width {
        qr_code(canvas, room.middle(qr_width, qr_height), view);
    }
    menu::draw(canvas, body, menu);
    foot
}

/// Each character is two modules, one above the other.
fn qr_code(canvas: &mut Canvas<'_>, area: Rect, view: &InvitationView) {
    for (pair, line) in view.qr_code.chunks(2).zip(area.rows()) {
        for (x, place) in line.positions().enumerate() {
            // Shapes rather than colours tell the modules apart, in case there are no colours.
            let glyph = match (pair[0][x], pair.get(1).is_some_and(|row| row[x])) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            };
            canvas.put(place, glyph, Style::new().fg(WHITE).bg(Color::Rgb(0, 0, 0)));
        }
    }
}

/// Draws as many of the latest lines as fit, upwards from the bottom of the card.
fn chat(canvas: &mut Canvas<'_>, card: Rect, view: &RoomView<'_>) {
    if card.is_empty() {
        return;
    }
    canvas.card(card);
    let mut free = card.inner(Margin::new(1, 0));
    if view.chat.is_empty() {
        canvas.centre(free.middle(free.width, 1), &view.empty_chat, FAINT);
    }
    for (name, text) in view.chat.iter().rev() {
        let indent = (width_of(name) + 1).min(free.width / 2);
        let height = textwrap::wrap(text, usize::from(free.width - indent)).len();
        let mut lines = free.cut_bottom(height as u16);
        canvas.left(lines.cut_left(indent), name, bold(ACCENT));
        canvas.paragraph(&mut lines, text, TEXT, Alignment::Left);
    }
}
