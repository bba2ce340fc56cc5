//! How to play: the keys, and the scoring demonstration.

use minofall_app::view::{ExampleView, HelpView, KeyHint, MenuView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::PageLayout;
use crate::screen::canvas::{Canvas, Cut, width_of};
use crate::screen::field::{self, Well};
use crate::screen::theme::{FAINT, GOLD, MUTED, TEXT};
use crate::screen::{menu, stats};

pub fn help(canvas: &mut Canvas<'_>, help: &HelpView<'_>, menu: &MenuView) -> Rect {
    let layout = PageLayout::draw(canvas, &menu.title, menu, 24);
    match help {
        HelpView::Keys { intro, keys } => key_list(canvas, layout.body, intro, keys, menu),
        HelpView::Scoring(lesson) => scoring(canvas, layout.body, lesson, menu),
    }
    layout.foot
}

fn key_list(canvas: &mut Canvas<'_>, area: Rect, intro: &str, keys: &[KeyHint], menu: &MenuView) {
    let mut area = area.middle(78, area.height);
    canvas.paragraph(&mut area.cut_top(3).middle(68, 3), intro, TEXT, Alignment::Center);
    let rows = area.cut_bottom(3).cut_bottom(2);
    menu::draw(canvas, rows.middle(40, rows.height), menu);

    let is_split = keys.len() as u16 + 2 > area.height;
    let (first, second) = keys.split_at(if is_split { keys.len().div_ceil(2) } else { keys.len() });
    let card = area.middle(if is_split { 78 } else { 64 }, first.len() as u16 + 2);
    canvas.card(card);
    let mut inner = card.inner(Margin::new(2, 1));
    let width = |hint: &KeyHint| width_of(&hint.label) + 3 + width_of(&hint.keys.join(", "));
    if let Some(widest) = second.iter().map(width).max() {
        key_column(canvas, inner.cut_right(widest.min(inner.width / 2)), second);
        inner.cut_right(4);
    }
    key_column(canvas, inner, first);
}

fn key_column(canvas: &mut Canvas<'_>, area: Rect, keys: &[KeyHint]) {
    for (row, hint) in area.rows().zip(keys) {
        stats::pair(canvas, row, (&hint.label, MUTED), (&hint.keys.join(", "), TEXT));
    }
}

fn scoring(canvas: &mut Canvas<'_>, area: Rect, lesson: &ExampleView<'_>, menu: &MenuView) {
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
    let streaks = area.cut_top(field::STREAKS_HEIGHT);
    field::streaks(canvas, streaks, &lesson.field.streaks, Alignment::Left);
    field::callout(canvas, area, &lesson.field, Alignment::Left);
}
