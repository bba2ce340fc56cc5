//! A table of players: a match's results, a ladder, or those in a room.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{MenuView, PlayerListView};

use super::{GAP, HEADING_HEIGHT, HELP_HEIGHT, ROW_HEIGHT, heading, page};
use crate::cut::Cut;
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, MUTED, TEXT};

const LINE_HEIGHT: f32 = 38.0;
const REMARKS_HEIGHT: f32 = 46.0;

pub fn show(canvas: &mut Canvas<'_>, view: &PlayerListView, menu: &MenuView) {
    let painter = canvas.ui.painter().clone();
    let table_height = 24.0 + LINE_HEIGHT * (view.rows.len() + 1) as f32;
    let menu_height = ROW_HEIGHT * menu.rows.len() as f32;
    let stacked_height =
        HEADING_HEIGHT + 20.0 + table_height + REMARKS_HEIGHT + menu_height + HELP_HEIGHT;
    let mut page = page(canvas, 896.0, stacked_height);
    // The menu goes beneath the table if it fits there, and otherwise beside it.
    let is_stacked = page.height() > stacked_height - 40.0;
    heading(canvas, &mut page, &view.headline, Some(&view.subtitle));
    let mut side = if is_stacked {
        page = page.centred(780.0, page.height());
        page.cut_bottom(menu_height + HELP_HEIGHT)
    } else {
        let side = page.cut_right(page.width() * 0.24);
        page.cut_right(GAP);
        side
    };
    let rows = side.cut_top(menu_height.min(side.height() - HELP_HEIGHT));
    menu::rows(canvas, menu, if is_stacked { rows.centred(280.0, menu_height) } else { rows });
    menu::help(canvas, menu, side);

    let tallest = page.height() - REMARKS_HEIGHT;
    let card = page.cut_top(tallest.min(table_height));
    table(
        &painter,
        view,
        card,
        LINE_HEIGHT.min((card.height() - 24.0) / (view.rows.len() + 1) as f32),
    );
    let remarks = view.remarks.join("\n");
    painter.paragraph(page.center_top() + vec2(0.0, 6.0), &remarks, 14.0, MUTED, page.width());
}

pub fn table(painter: &Painter, view: &PlayerListView, card: Rect, line_height: f32) {
    theme::card(painter, card);
    let mut body = card.shrink2(vec2((card.width() / 22.0).clamp(16.0, 26.0), 12.0));
    let figures = view.columns.len() - 1;
    let name_width = (body.width() / 4.0).min(120.0);
    let widest = if figures > 1 { 84.0 } else { 130.0 };
    let column_width = ((body.width() - name_width) / figures as f32).min(widest);

    let mut head = body.cut_top(line_height);
    for label in view.columns[1..].iter().rev() {
        let end = head.cut_right(column_width).right_center();
        painter.caption_within(end, Align2::RIGHT_CENTER, label, FAINT, column_width - 4.0);
    }
    let label = &view.columns[0];
    painter.caption_within(head.left_center(), Align2::LEFT_CENTER, label, FAINT, head.width());

    for (index, (texts, remark)) in view.rows.iter().enumerate() {
        let is_marked = view.highlight == Some(index);
        let mut line = body.cut_top(line_height);
        theme::stripe(painter, line.shrink2(vec2(0.0, 1.5)), is_marked);
        for (column, text) in texts.iter().enumerate().skip(1).rev() {
            let end = line.cut_right(column_width).right_center();
            let colour = if column == 1 { TEXT } else { MUTED };
            painter.text(end, Align2::RIGHT_CENTER, text, theme::semibold(16.0), colour);
        }
        let mut write = |text, font, colour| {
            let width = line.width().max(1.0);
            let words =
                painter.line_of(line.left_center(), Align2::LEFT_CENTER, text, font, colour, width);
            line.cut_left(words.width() + 10.0);
        };
        write(&texts[0], theme::semibold(17.0), if is_marked { ACCENT } else { TEXT });
        write(remark, theme::regular(13.0), GOLD);
    }
}
