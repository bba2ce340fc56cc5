//! The keys, and the scoring demonstration.

use egui::{Align2, Painter, Rect, vec2};
use minofall_app::view::{ExampleView, HelpView, KeyHint, MenuView};

use crate::cut::Cut;
use crate::field::{self, Well};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, MUTED, TEXT};

pub fn show(canvas: &mut Canvas<'_>, view: &HelpView<'_>, menu: &MenuView) {
    let card = super::card_over_bar(canvas, menu, 800.0);
    let painter = canvas.ui.painter();
    theme::card(painter, card);
    let mut room = card.shrink2(vec2(30.0, 14.0));
    match view {
        HelpView::Keys { intro, keys } => {
            let words = painter.paragraph(room.center_top(), intro, 16.0, MUTED, room.width());
            room.cut_top(words.height() + 10.0);
            key_list(painter, keys, room.centred(580.0, room.height()));
        }
        HelpView::Scoring(lesson) => scoring(canvas, lesson, room),
    }
}

pub fn key_list(painter: &Painter, keys: &[KeyHint], list: Rect) {
    for (index, hint) in keys.iter().enumerate() {
        let row = list.cell(1, keys.len(), index);
        if index % 2 == 0 {
            theme::stripe(painter, row, false);
        }
        let indent = (row.width() * 0.45).min(220.0);
        let font = theme::semibold(16.0);
        painter.line_of(
            row.left_center(),
            Align2::LEFT_CENTER,
            &hint.label,
            font,
            TEXT,
            indent - 8.0,
        );
        let keys = &hint.keys[..painter.key_caps_that_fit(&hint.keys, row.width() - indent)];
        painter.key_caps(row.left_center() + vec2(indent, -1.0), Align2::LEFT_CENTER, keys);
    }
}

fn scoring(canvas: &mut Canvas<'_>, view: &ExampleView<'_>, mut room: Rect) {
    let painter = canvas.ui.painter().clone();
    let explanation = room.cut_bottom(44.0);
    painter.paragraph(explanation.center_top(), &view.explanation, 16.0, TEXT, room.width());
    let mut list = room.cut_right(300.0);
    let drops = list.cut_bottom(54.0);
    painter.paragraph(drops.center_top() + vec2(0.0, 6.0), &view.drops, 14.0, FAINT, 320.0);

    room.cut_left(130.0);
    room.cut_right(60.0);
    room.cut_bottom(16.0);
    let well = Well::fit(canvas, &view.field, room);
    let mut panel = well.rect.translate(vec2(-well.rect.width() - 18.0, 30.0)).cut_right(130.0);
    field::streaks(canvas, &view.field.streaks, &mut panel);
    if let Some(words) = &view.field.callout {
        field::callout(canvas, &view.field, words, panel.right_top(), 1.0);
    }
    well.paint(&painter, &view.field);

    for (index, lesson) in view.lessons.iter().enumerate() {
        let row = list.cell(1, view.lessons.len(), index);
        let colour = if index == view.current { ACCENT } else { MUTED };
        if index == view.current {
            theme::stripe(&painter, row, true);
        }
        let font = theme::semibold(15.0);
        let room = row.width() - 56.0;
        painter.line_of(row.left_center(), Align2::LEFT_CENTER, &lesson.label, font, colour, room);
        painter.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            &lesson.value,
            theme::heavy(16.0),
            colour,
        );
    }
}
