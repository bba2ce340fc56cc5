//! A room between its matches, and its link on a page of its own.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align2, Color32, Mesh, Painter, Rect, vec2};
use minofall_app::view::{InvitationView, MenuView, RoomView};

use super::{GAP, HELP_HEIGHT, ROW_HEIGHT, card_over_bar, heading, page, player_list};
use crate::cut::Cut;
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, MUTED, TEXT};

const LINE_HEIGHT: f32 = 30.0;

pub fn show(canvas: &mut Canvas<'_>, view: &RoomView<'_>, menu: &MenuView) {
    let (painter, list) = (canvas.ui.painter().clone(), &view.list);
    let mut page = page(canvas, 896.0, 660.0);
    heading(canvas, &mut page, &list.headline, Some(&list.subtitle));
    let mut side = page.cut_right(page.width() * 0.42);
    page.cut_right(GAP);
    let menu_height = (ROW_HEIGHT * menu.rows.len() as f32).min(side.height() - HELP_HEIGHT);
    menu::rows(canvas, menu, side.cut_top(menu_height));
    menu::help(canvas, menu, side);

    if let Some(invitation) = view.invitation {
        invitation_card(canvas, invitation, page.cut_top((page.height() * 0.22).min(124.0)));
        page.cut_top(GAP);
    }
    let lines = (list.rows.len() + 1) as f32;
    let line_height = LINE_HEIGHT.min((page.height() * 0.6 - 24.0) / lines);
    player_list::table(&painter, list, page.cut_top(24.0 + line_height * lines), line_height);
    page.cut_top(6.0);
    let remarks =
        painter.paragraph(page.center_top(), &list.remarks.join("\n"), 14.0, MUTED, page.width());
    page.cut_top(remarks.height() + 8.0);
    chat(canvas, view, page);
}

pub fn show_invitation(canvas: &mut Canvas<'_>, view: &InvitationView, menu: &MenuView) {
    let mut card = card_over_bar(canvas, menu, 720.0);
    let painter = canvas.ui.painter().clone();
    theme::card(&painter, card);
    card = card.shrink(20.0);
    let link = painter.wrapped(&view.link, theme::semibold(24.0), 14.0, ACCENT, card.width());
    let line = card.cut_bottom(link.size().y);
    painter.galley(line.center_top(), link, ACCENT);
    canvas.announce(line, &view.link);
    card.cut_bottom(GAP);
    qr_code(&painter, view, card);
}

/// Draws the room's code and link, with the QR code beside them.
pub fn invitation_card(canvas: &mut Canvas<'_>, view: &InvitationView, card: Rect) {
    let painter = canvas.ui.painter().clone();
    theme::card(&painter, card);
    let mut inner = card.shrink(10.0);
    qr_code(&painter, view, inner.cut_right(inner.height()));
    let mut inner = inner.shrink2(vec2(10.0, 0.0));
    let (code, width) = (inner.cut_top(inner.height() * 0.55).center(), inner.width());
    painter.line_of(code, Align2::CENTER_CENTER, &view.code, theme::heavy(32.0), TEXT, width);
    let link = painter.wrapped(&view.link, theme::semibold(16.0), 12.0, ACCENT, width);
    // A very long link is only hinted at here, and is whole on its own page.
    painter.with_clip_rect(card.intersect(painter.clip_rect())).galley(
        inner.center_top(),
        link,
        ACCENT,
    );
    canvas.announce(inner, &view.link);
}

/// Draws the QR code as large as fits, with each module a whole number of pixels so that it is sharp.
pub fn qr_code(painter: &Painter, view: &InvitationView, room: Rect) {
    let (scale, modules) = (painter.pixels_per_point(), view.qr_code.len() as f32);
    let side = (room.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let square = Rect::from_center_size(room.center(), vec2(side, side) * modules);
    let corner = (square.min * scale).round() / scale;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, square.size()), Color32::WHITE);
    for (y, row) in view.qr_code.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x]) {
            let place = corner + vec2(x as f32, y as f32) * side;
            mesh.add_colored_rect(Rect::from_min_size(place, vec2(side, side)), Color32::BLACK);
        }
    }
    painter.add(mesh);
}

/// Draws as many of the latest lines as fit, upwards from the bottom of the card.
pub fn chat(canvas: &mut Canvas<'_>, view: &RoomView<'_>, card: Rect) {
    if card.height() < 36.0 {
        return;
    }
    theme::card(canvas.ui.painter(), card);
    let mut free = card.shrink2(vec2(16.0, 8.0));
    let painter = canvas.ui.painter().with_clip_rect(card.shrink(4.0));
    if view.chat.is_empty() {
        let (font, width) = (theme::regular(14.0), free.width());
        painter.line_of(free.center(), Align2::CENTER_CENTER, &view.empty_chat, font, FAINT, width);
    }
    for (age, (name, text)) in view.chat.iter().rev().enumerate() {
        let mut job = LayoutJob::default();
        job.wrap.max_width = free.width();
        job.append(name, 0.0, TextFormat::simple(theme::semibold(15.0), ACCENT));
        job.append(text, 8.0, TextFormat::simple(theme::regular(15.0), TEXT));
        let galley = painter.layout_job(job);
        if galley.size().y > free.height() && age > 0 {
            break;
        }
        let line = free.cut_bottom(galley.size().y);
        free.cut_bottom(4.0);
        painter.galley(line.min, galley, TEXT);
        if age == 0 {
            canvas.announce(line, &format!("{name}: {text}"));
        }
    }
}
