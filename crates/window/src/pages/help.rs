//! The keys, and the scoring demonstration.

use egui::{Align2, Painter, Rect, pos2, vec2};
use minofall_app::view::{ExampleView, HelpView, KeyHint, MenuView};

use super::heading;
use crate::field::{self, Well};
use crate::menu;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, MUTED, TEXT};

pub fn show(canvas: &mut Canvas<'_>, view: &HelpView<'_>, menu: &MenuView) {
    heading(canvas, canvas.at(0.0, -304.0), menu);
    let card = canvas.region([-400.0, -262.0, 800.0, 470.0]);
    theme::card(canvas.ui.painter(), card);
    match view {
        HelpView::Keys { intro, keys } => {
            let painter = canvas.ui.painter();
            let words =
                painter.paragraph(card.center_top() + vec2(0.0, 16.0), intro, 16.0, MUTED, 700.0);
            let list = card.shrink2(vec2(card.width() / 2.0 - 290.0, 14.0));
            key_list(painter, keys, list.with_min_y(words.bottom() + 10.0));
        }
        HelpView::Scoring(lesson) => scoring(canvas, lesson, card),
    }

    let bar = canvas.region([-400.0, 222.0, 800.0, 46.0]);
    let last = menu.rows.len() - 1;
    for index in 0..=last {
        let [from, to] =
            if index == last { [0.8, 1.0] } else { [[0.0, 0.38], [0.39, 0.79]][index] };
        let slot =
            Rect::from_min_max(bar.lerp_inside(vec2(from, 0.0)), bar.lerp_inside(vec2(to, 1.0)));
        menu::row(canvas, menu, index, slot);
    }
    menu::help(canvas, menu, bar.center_bottom() + vec2(0.0, 10.0), 760.0);
    menu::hints(canvas, menu);
}

pub fn key_list(painter: &Painter, keys: &[KeyHint], list: Rect) {
    let height = list.height() / keys.len() as f32;
    for (index, hint) in keys.iter().enumerate() {
        let row = Rect::from_min_size(
            list.min + vec2(0.0, height * index as f32),
            vec2(list.width(), height),
        );
        if index % 2 == 0 {
            painter.rect_filled(row.expand2(vec2(14.0, 0.0)), 8.0, theme::mist(0.028));
        }
        let (indent, font) = ((row.width() * 0.45).min(220.0), theme::semibold(16.0));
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

fn scoring(canvas: &mut Canvas<'_>, view: &ExampleView<'_>, card: Rect) {
    let painter = canvas.ui.painter().clone();
    let room = canvas.region([-230.0, -256.0, 250.0, 392.0]);
    let well = Well::fit(canvas, &view.field, room);
    if let Some(words) = &view.field.callout {
        field::callout(
            canvas,
            &view.field,
            words,
            well.rect.left_top() + vec2(-18.0, 90.0),
            Align2::RIGHT_TOP,
            1.0,
        );
    }
    well.paint(&painter, &view.field);
    painter.paragraph(
        pos2(card.center().x, card.bottom() - 46.0),
        &view.explanation,
        17.0,
        TEXT,
        740.0,
    );

    let list = canvas.region([70.0, -236.0, 296.0, 341.0]);
    let height = list.height() / view.lessons.len() as f32;
    for (index, lesson) in view.lessons.iter().enumerate() {
        let row = Rect::from_min_size(
            list.min + vec2(0.0, height * index as f32),
            vec2(list.width(), height),
        );
        let colour = if index == view.current { ACCENT } else { MUTED };
        if index == view.current {
            painter.rect_filled(row.expand2(vec2(12.0, 0.0)), 8.0, ACCENT.gamma_multiply(0.14));
        }
        let (font, room) = (theme::semibold(15.0), row.width() - 56.0);
        painter.line_of(row.left_center(), Align2::LEFT_CENTER, &lesson.label, font, colour, room);
        painter.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            &lesson.value,
            theme::heavy(16.0),
            colour,
        );
    }
    painter.paragraph(
        list.center_bottom() + vec2(0.0, 8.0),
        &view.drops,
        14.0,
        FAINT,
        list.width() + 20.0,
    );
}
