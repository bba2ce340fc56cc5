//! The review: its summary on top, a moment's boards on the left, and its words on the right.

use minofall_app::view::{FieldView, MenuView, MomentView, ReviewView};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;

use super::PageLayout;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::field::Well;
use crate::screen::menu;
use crate::screen::theme::{ACCENT, GOLD, MUTED, SUCCESS, TEXT, bold};

pub fn review(canvas: &mut Canvas<'_>, view: &ReviewView<'_>, menu: &MenuView) -> Rect {
    let title =
        view.accuracy.as_ref().map_or(menu.title.clone(), |it| format!("{} · {it}", menu.title));
    let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &title, menu, 28);
    let is_roomy = body.height > 22;
    if is_roomy {
        canvas.centre(body.cut_top(2), &view.subtitle, MUTED);
    }
    canvas.paragraph(
        &mut body.cut_top(2 + u16::from(is_roomy)),
        &view.summary.join(" "),
        TEXT,
        Alignment::Center,
    );
    let Some(moment) = &view.moment else {
        menu::draw(canvas, body.middle(40, menu::height(menu, body.height)), menu);
        return foot;
    };
    let mut side = body.cut_right(body.width.saturating_sub(47).min(44));
    body.cut_right(1);
    diagrams(canvas, body, moment);
    menu::draw(canvas, side.cut_bottom(menu.rows.len() as u16), menu);

    canvas.left(side.cut_top(1), &moment.heading, bold(ACCENT));
    canvas.paragraph(&mut side, &moment.sentence, colour_of(moment.is_praise), Alignment::Left);
    for words in moment.keys.iter().chain(&view.note) {
        canvas.paragraph(&mut side, words, MUTED, Alignment::Left);
    }
    foot
}

fn diagrams(canvas: &mut Canvas<'_>, mut area: Rect, moment: &MomentView<'_>) {
    let pieces = area.cut_bottom(1);
    if let Some((_, first)) = moment.diagrams.first().filter(|(_, it)| !it.previews.is_empty()) {
        canvas.centre(pieces, &hold_and_queue(first, &moment.labels), MUTED);
    }
    let width = area.width / moment.diagrams.len() as u16;
    for (index, (caption, diagram)) in moment.diagrams.iter().enumerate() {
        let mut place = area.cut_left(width);
        canvas.centre(place.cut_top(1), caption, bold(colour_of(moment.is_praise || index > 0)));
        Well::fit_with(diagram.rules, moment.rows, place).draw(canvas, diagram);
    }
}

fn hold_and_queue(field: &FieldView<'_>, [hold, queue]: &[String; 2]) -> String {
    let held = field.held.map_or('-', |kind| field.rules.letter(kind));
    let letters = String::from_iter(field.previews.iter().map(|&kind| field.rules.letter(kind)));
    format!("{hold} {held}   {queue} {letters}")
}

fn colour_of(is_praise: bool) -> Color {
    if is_praise { SUCCESS } else { GOLD }
}
