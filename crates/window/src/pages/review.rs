//! The review: a chart of the game, and beneath it one of the moments that mattered.

use egui::{Align2, Color32, CursorIcon, Id, Painter, Pos2, Rect, Sense, Stroke, pos2, vec2};
use minofall_app::Pointer;
use minofall_app::view::{MenuView, MomentView, Pin, ReviewView};

use super::{GAP, HELP_HEIGHT, heading_in_line, page};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, GOLD, INK, MUTED, SUCCESS, TEXT};
use crate::{chart, field, menu};

const SIDE_WIDTH: f32 = 268.0;

pub fn show(canvas: &mut Canvas<'_>, view: &ReviewView<'_>, menu: &MenuView) {
    let painter = canvas.ui.painter().clone();
    let mut page = page(canvas, 904.0, 660.0);
    page.cut_bottom(GAP);
    heading_in_line(canvas, &mut page, &menu.title, &view.subtitle);

    let mut card = page.cut_top((page.height() * 0.29).max(150.0));
    page.cut_top(GAP);
    theme::card(&painter, card);
    summary(canvas, view, card.cut_right(SIDE_WIDTH + 8.0).shrink(14.0));
    pinned_chart(canvas, view, card);

    let mut side = page.centred(SIDE_WIDTH, page.height());
    if let Some(moment) = &view.moment {
        side = page.cut_right(SIDE_WIDTH);
        let heading = painter.heading(side.center_top(), &moment.heading, 22.0, SIDE_WIDTH);
        let top = heading.center_bottom() + vec2(0.0, 6.0);
        let sentence = painter.paragraph(
            top,
            &moment.sentence,
            15.0,
            colour_of(moment.is_praise),
            SIDE_WIDTH - 8.0,
        );
        canvas.announce(sentence, &moment.sentence);
        let line = page.cut_bottom(32.0);
        if let Some(keys) = &moment.keys {
            painter.paragraph(line.center_top() + vec2(0.0, 2.0), keys, 13.0, MUTED, line.width());
        }
        diagrams(canvas, moment, page);
        // A short sentence leaves the menu where a longer one would.
        side.cut_top((sentence.bottom() - side.top()).max(106.0) + 10.0);
    }
    let wanted = 41.0 * menu.rows.len() as f32 + 16.0;
    let card = side.cut_top(wanted.min(side.height() - HELP_HEIGHT / 2.0));
    theme::card(&painter, card);
    menu::rows(canvas, menu, card.shrink(8.0));
    menu::help(canvas, menu, side);
}

pub fn colour_of(is_praise: bool) -> Color32 {
    if is_praise { SUCCESS } else { GOLD }
}

pub fn pinned_chart(canvas: &mut Canvas<'_>, view: &ReviewView<'_>, room: Rect) {
    if let Some(chart) = &view.chart {
        let plot = chart::paint(canvas.ui.painter(), chart, room.shrink2(vec2(18.0, 12.0)));
        for &[x, y] in &view.best_moves {
            canvas.ui.painter().circle_filled(plot.lerp_inside(vec2(x, 1.0 - y)), 2.5, SUCCESS);
        }
        pins(canvas, &view.pins, view.moment_row, plot);
    }
}

/// Writes the summary, with a bar while the coach is still at work.
pub fn summary(canvas: &mut Canvas<'_>, view: &ReviewView<'_>, room: Rect) {
    let Some((first, rest)) = view.summary.split_first() else { return };
    let rest = rest.join(" ");
    let note = view.note.clone().unwrap_or_default();
    let accuracy = view.accuracy.clone().unwrap_or_default();
    let is_long = first.len() + rest.len() + note.len() > 110;
    let sizes = if is_long { [14.0, 12.0] } else { [16.0, 13.0] };
    let parts = [
        (&accuracy, 19.0, ACCENT),
        (first, sizes[0], TEXT),
        (&rest, sizes[1], MUTED),
        (&note, 12.0, SUCCESS),
    ];
    let write = |painter: &Painter, top: Pos2| {
        parts.iter().filter(|(text, ..)| !text.is_empty()).fold(
            top,
            |top, &(text, size, colour)| {
                painter.paragraph(top, text, size, colour, room.width()).center_bottom()
                    + vec2(0.0, 5.0)
            },
        )
    };
    // It is written once unseen, to learn how tall it is.
    let painter = canvas.ui.painter().clone();
    let mut unseen = painter.clone();
    unseen.set_invisible();
    let height = write(&unseen, Pos2::ZERO).y;
    let end = write(&painter, room.center() - vec2(0.0, height / 2.0));
    match view.progress {
        Some(done) => {
            let track =
                Rect::from_center_size(end + vec2(0.0, 8.0), vec2(room.width() - 30.0, 6.0));
            theme::progress_bar(&painter, track, done, ACCENT);
        }
        None => canvas.announce(room, &view.summary.join(" ")),
    }
}

/// Each is a dot on the line, with its number on a stem beneath. A click on the number turns that
/// `row` of the menu to its moment.
fn pins(canvas: &mut Canvas<'_>, pins: &[Pin], row: usize, plot: Rect) {
    const SPACING: f32 = 23.0;
    let painter = canvas.ui.painter().clone();
    let mut free_from = plot.left() + SPACING / 2.0;
    for (index, &Pin { at: [x, y], is_shown, is_praise }) in pins.iter().enumerate() {
        let dot = plot.lerp_inside(vec2(x, 1.0 - y));
        let last_free = plot.right() - SPACING * ((pins.len() - index) as f32 - 0.5);
        let centre = pos2(dot.x.max(free_from).min(last_free), plot.bottom() - 12.0);
        free_from = centre.x + SPACING;

        let colour = colour_of(is_praise);
        let (fill, ink, stem) = if is_shown { (colour, INK, 0.9) } else { (INK, colour, 0.35) };
        painter.line_segment([dot, centre], Stroke::new(1.0, colour.gamma_multiply(stem)));
        painter.circle_filled(dot, if is_shown { 4.5 } else { 3.0 }, colour);
        painter.circle(centre, 9.5, fill, Stroke::new(1.5, colour));
        painter.text(centre, Align2::CENTER_CENTER, index + 1, theme::heavy(12.0), ink);
        let spot = Rect::from_center_size(centre, vec2(SPACING, SPACING));
        let response = canvas.ui.interact(spot, Id::unique(("pin", index)), Sense::CLICK);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            let to = index as f32 / (pins.len() - 1).max(1) as f32;
            canvas.pointer.push(Pointer::Slide { row, to });
        }
    }
}

pub fn diagrams(canvas: &mut Canvas<'_>, moment: &MomentView<'_>, mut room: Rect) {
    let (panel_width, margin) = if room.width() > 500.0 { (72.0, 14.0) } else { (56.0, 7.0) };
    let painter = canvas.ui.painter().clone();
    if let Some((_, first)) = moment.diagrams.first().filter(|(_, it)| !it.previews.is_empty()) {
        let mut panel = room.cut_left(panel_width);
        room.cut_left(4.0);
        field::hold_box(canvas, first, &moment.labels[0], &mut panel);
        field::queue_box(canvas, first, &moment.labels[1], panel, first.previews.len() as u32);
    }
    for (index, (caption, diagram)) in moment.diagrams.iter().enumerate() {
        let cell = room.cell(moment.diagrams.len(), 1, index);
        let share = cell.shrink2(vec2(margin, 0.0));
        let inside = share.with_min_y(share.top() + 34.0).with_max_y(share.bottom() - 4.0);
        let well = field::Well::cropped(canvas, diagram, inside, moment.rows);
        let above = well.rect.center_top() - vec2(0.0, 18.0);
        let colour = colour_of(moment.is_praise || index > 0);
        painter.caption_within(above, Align2::CENTER_CENTER, caption, colour, cell.width() - 6.0);
        well.paint(&painter, diagram);
    }
}
