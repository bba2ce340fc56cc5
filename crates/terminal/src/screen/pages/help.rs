//! How to play: the keys, and the scoring demonstration.

use minofall_app::view::{HelpView, KeyHint, LessonView, MenuView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::Page;
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::field::{self, Well};
use crate::screen::theme::{FAINT, GOLD, MUTED, TEXT};
use crate::screen::{menu, stats};

pub fn help(canvas: &mut Canvas<'_>, help: &HelpView<'_>, menu: &MenuView) -> Rect {
    let page = Page::draw(canvas, &menu.title, menu, 22);
    match help {
        HelpView::Keys { intro, keys } => key_list(canvas, page.body, intro, keys, menu),
        HelpView::Scoring(lesson) => scoring(canvas, page.body, lesson, menu),
    }
    page.foot
}

fn key_list(canvas: &mut Canvas<'_>, area: Rect, intro: &str, keys: &[KeyHint], menu: &MenuView) {
    let mut area = area.middle(68, area.height);
    canvas.paragraph(&mut area.cut_top(3), intro, TEXT, Alignment::Center);
    let rows = area.cut_bottom(3).cut_bottom(2);
    menu::draw(canvas, rows.middle(40, rows.height), menu);

    let card = area.middle(64, keys.len() as u16 + 2);
    canvas.card(card);
    for (row, hint) in card.middle(60, keys.len() as u16).rows().zip(keys) {
        stats::pair(canvas, row, (&hint.label, MUTED), (&hint.keys.join(", "), TEXT));
    }
}

fn scoring(canvas: &mut Canvas<'_>, area: Rect, lesson: &LessonView<'_>, menu: &MenuView) {
    let mut area = area.middle(78, area.height);
    let mut list = area.cut_left(38);
    menu::draw(canvas, list.cut_bottom(3), menu);
    let card = list.cut_top(lesson.lessons.len() as u16);
    canvas.paragraph(&mut list.middle(list.width, 2), &lesson.explanation, TEXT, Alignment::Center);

    canvas.card(card);
    for (index, (row, stat)) in card.rows().zip(&lesson.lessons).enumerate() {
        let is_current = index == lesson.current;
        let (label, points) = if is_current { (GOLD, GOLD) } else { (MUTED, TEXT) };
        canvas.left(row, if is_current { "▸" } else { "" }, GOLD);
        stats::pair(
            canvas,
            row.inner(Margin::new(2, 0)),
            (&stat.label, label),
            (&stat.value, points),
        );
    }

    canvas.centre(area.cut_bottom(1), &lesson.drops, FAINT);
    Well::fit(lesson.field.rules, area.cut_left(26)).draw(canvas, &lesson.field);
    field::callout(canvas, area, &lesson.field, Alignment::Left);
}
