//! What stands to the right of a row's label: arrows, a slider, a switch, keys or text.

use egui::{
    Align2, Color32, CursorIcon, Id, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind,
    pos2, vec2,
};
use minofall_app::Pointer;
use minofall_app::view::{BoundKey, DialStyle, RowKind};

use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, INK, MUTED, TEXT};

/// An entry of a list keeps this much for its date.
const DATE_WIDTH: f32 = 96.0;

/// Describes the row that a control is drawn in.
pub struct RowLayout {
    pub index: usize,
    /// This is the row without its padding.
    pub inner: Rect,
    pub label: Rect,
    pub colour: Color32,
    pub is_narrow: bool,
}

/// Returns the width that the label must leave free, of a row that is `whole` wide.
pub fn width(painter: &Painter, kind: &RowKind, whole: f32, is_narrow: bool) -> f32 {
    match kind {
        RowKind::Button | RowKind::Link => 10.0,
        RowKind::Dial { style: DialStyle::Switch, .. } => 96.0,
        RowKind::Dial { style: DialStyle::Timeline, .. } => whole * 0.6,
        RowKind::Dial { .. } if is_narrow => 124.0,
        RowKind::Dial { style: DialStyle::Slider, .. } => (whole * 0.55).min(280.0),
        RowKind::Entry([mark, result, _]) => {
            let text =
                painter.layout_no_wrap(format!("{mark} {result}"), theme::semibold(16.0), TEXT);
            DATE_WIDTH + text.size().x + 4.0
        }
        _ => whole * 0.42,
    }
}

pub fn draw(canvas: &mut Canvas<'_>, kind: &RowKind, row: RowLayout) {
    let RowLayout { index, inner, label, colour, is_narrow } = row;
    let painter = canvas.ui.painter().clone();
    let at_right = |text: &str, size, colour| {
        painter.text(
            inner.right_center(),
            Align2::RIGHT_CENTER,
            text,
            theme::semibold(size),
            colour,
        )
    };
    // The arrows of a page stand in line, unless a label is in their way.
    let in_line = (inner.right() - 280.0).max(inner.lerp_inside(vec2(0.44, 0.0)).x);
    let control = inner.with_min_x(in_line.max(label.right() + 12.0));
    let has_room_for_track = !is_narrow && control.width() >= 165.0;

    match kind {
        RowKind::Button | RowKind::Link => {
            chevron(&painter, inner.right_center() - vec2(6.0, 0.0), true, colour)
        }
        RowKind::Binding { prompt: Some(prompt), .. } => _ = at_right(prompt, 17.0, ACCENT),
        RowKind::Binding { keys, .. } => {
            bound_keys(canvas, index, keys, inner.with_min_x(label.right() + 12.0))
        }
        RowKind::Field { text, is_editing } => {
            text_field(&painter, inner.with_min_x(label.right() + 12.0), text, *is_editing, colour)
        }
        RowKind::Entry(cells) => entry(&painter, inner, cells, colour),
        RowKind::Dial { style: DialStyle::Switch, text, fraction } => {
            switch(&painter, control, text, *fraction > 0.5)
        }
        RowKind::Dial { style: DialStyle::Timeline, text, fraction } => {
            at_right(text, 16.0, TEXT);
            let track = inner.with_min_x(label.right() + 24.0).with_max_x(inner.right() - 120.0);
            slider(canvas, index, track, *fraction, colour);
        }
        RowKind::Dial { style, text, .. } if *style == DialStyle::Choice || !has_room_for_track => {
            let control = if is_narrow { inner.with_min_x(inner.right() - 132.0) } else { control };
            value(&painter, arrows(canvas, index, control, colour), text, 17.0);
        }
        RowKind::Dial { text, fraction, .. } => {
            let (track, number) = control.split_left_right_at_x(control.right() - 130.0);
            slider(canvas, index, track.shrink2(vec2(8.0, 0.0)), *fraction, colour);
            value(&painter, arrows(canvas, index, number, colour), text, 16.0);
        }
    }
}

fn value(painter: &Painter, room: Rect, text: &str, size: f32) {
    let font = theme::semibold(size);
    painter.line_of(room.center(), Align2::CENTER_CENTER, text, font, TEXT, room.width());
}

fn entry(painter: &Painter, inner: Rect, [mark, result, date]: &[String; 3], colour: Color32) {
    let write = |at, text, font, colour| painter.text(at, Align2::RIGHT_CENTER, text, font, colour);
    let right = inner.right_center();
    write(right, date, theme::regular(14.0), MUTED);
    let result = write(right - vec2(DATE_WIDTH, 0.0), result, theme::semibold(16.0), colour);
    write(result.left_center() - vec2(8.0, 0.0), mark, theme::regular(16.0), theme::GOLD);
}

/// Makes a part of a row that takes the mouse, but is no stop of its own for the keys.
fn part(
    canvas: &Canvas<'_>,
    rect: Rect,
    id: impl std::hash::Hash + std::fmt::Debug,
    sense: Sense,
) -> Response {
    canvas.ui.interact(rect, Id::unique(id), sense).on_hover_cursor(CursorIcon::PointingHand)
}

/// Draws an arrow at each end of `rect`, and returns the room between them.
fn arrows(canvas: &mut Canvas<'_>, row: usize, rect: Rect, colour: Color32) -> Rect {
    for (forwards, centre) in [
        (false, rect.left_center() + vec2(14.0, 0.0)),
        (true, rect.right_center() - vec2(6.0, 0.0)),
    ] {
        let target = Rect::from_center_size(
            centre,
            vec2(if canvas.touch.is_some() { 48.0 } else { 32.0 }, rect.height()),
        );
        let response = part(canvas, target, ("arrow", row, forwards), Sense::CLICK);
        if response.clicked() {
            canvas.pointer.push(Pointer::Step { row, forwards });
        }
        chevron(
            canvas.ui.painter(),
            centre,
            forwards,
            if response.hovered() { TEXT } else { colour },
        );
    }
    rect.with_min_x(rect.left() + 28.0).with_max_x(rect.right() - 20.0)
}

fn chevron(painter: &Painter, centre: Pos2, forwards: bool, colour: Color32) {
    let tip = vec2(if forwards { 3.0 } else { -3.0 }, 0.0);
    let points = vec![centre - tip - vec2(0.0, 6.0), centre + tip, centre - tip + vec2(0.0, 6.0)];
    painter.line(points, Stroke::new(2.0, colour));
}

fn slider(canvas: &mut Canvas<'_>, row: usize, rect: Rect, fraction: f32, colour: Color32) {
    // A finger's drag is left to the list behind the slider until it proves to be sideways.
    let is_touch = canvas.touch.is_some();
    let sense = if is_touch { Sense::CLICK } else { Sense::CLICK | Sense::DRAG };
    let response = part(canvas, rect.expand2(vec2(8.0, 0.0)), ("slider", row), sense);
    let grip = if is_touch && !response.clicked() {
        sideways_drag(&response)
    } else {
        response.interact_pointer_pos()
    };
    if let Some(at) = grip {
        canvas.pointer.push(Pointer::Slide {
            row,
            to: ((at.x - rect.left()) / rect.width()).clamp(0.0, 1.0),
        });
    }
    let painter = canvas.ui.painter();
    let track = Rect::from_center_size(rect.center(), vec2(rect.width(), 5.0));
    let knob = track.lerp_inside(vec2(fraction, 0.5));
    theme::progress_bar(painter, track, fraction, colour);
    painter.circle_filled(knob, 7.5, TEXT);
}

/// Returns where the finger is, if it came down on this widget and set off sideways. That is
/// decided once for each press, so a scroll that wanders never becomes a drag.
fn sideways_drag(response: &Response) -> Option<Pos2> {
    const DECIDING_DISTANCE: f32 = 8.0;
    let context = &response.ctx;
    let id = response.id;
    let (start, now, is_new) = context
        .input(|it| (it.pointer.press_origin(), it.pointer.latest_pos(), it.pointer.any_pressed()));
    if is_new {
        context.data_mut(|data| data.remove::<bool>(id));
    }
    let (start, now) = start.zip(now)?;
    let moved = (now - start).abs();
    if moved.length() >= DECIDING_DISTANCE {
        let is_sideways = response.interact_rect.contains(start) && moved.x > 1.5 * moved.y;
        context.data_mut(|data| _ = data.get_temp_mut_or(id, is_sideways));
    }
    context.data(|data| data.get_temp::<bool>(id))?.then(|| {
        // This takes the drag from the list, which then stands still.
        context.set_dragged_id(id);
        now
    })
}

/// Draws key caps from the right, each of which a click removes. One in conflict is marked twice over.
fn bound_keys(canvas: &mut Canvas<'_>, row: usize, keys: &[BoundKey], room: Rect) {
    let painter = canvas.ui.painter().clone();
    let mut right = room.right_center();
    let name =
        |key: &BoundKey| format!("{}{}", if key.is_in_conflict { "⚠ " } else { "" }, key.name);
    let names = Vec::from_iter(keys.iter().map(name));
    for (index, key) in
        keys[..painter.key_caps_that_fit(&names, room.width())].iter().enumerate().rev()
    {
        let cap = painter.key_caps(right, Align2::RIGHT_CENTER, &names[index..=index]);
        let response = part(canvas, cap, ("key", row, index), Sense::CLICK);
        if key.is_in_conflict {
            painter.rect_stroke(cap, 6.0, Stroke::new(1.5, theme::DANGER), StrokeKind::Outside);
        }
        if response.hovered() {
            painter.hline(
                cap.shrink(3.0).x_range(),
                cap.center().y,
                Stroke::new(2.0, theme::DANGER),
            );
        }
        if response.clicked() {
            canvas.pointer.push(Pointer::Unbind { row, index });
        }
        right.x = cap.left() - 6.0;
    }
}

fn switch(painter: &Painter, rect: Rect, text: &str, is_on: bool) {
    let pill = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), vec2(44.0, 24.0));
    painter.rect_filled(pill, 12.0, if is_on { ACCENT } else { theme::white(0.14) });
    let knob = pos2(if is_on { pill.right() - 12.0 } else { pill.left() + 12.0 }, pill.center().y);
    painter.circle_filled(knob, 8.5, if is_on { INK } else { MUTED });
    painter.text(
        pill.left_center() - vec2(12.0, 0.0),
        Align2::RIGHT_CENTER,
        text,
        theme::semibold(16.0),
        if is_on { TEXT } else { FAINT },
    );
}

fn text_field(painter: &Painter, rect: Rect, text: &str, is_editing: bool, colour: Color32) {
    let colour = if is_editing { TEXT } else { colour };
    let text = match is_editing {
        true => &end_that_fits(painter, text, rect.width()),
        false if text.is_empty() => "…",
        false => text,
    };
    let written = painter.line_of(
        rect.right_center(),
        Align2::RIGHT_CENTER,
        text,
        theme::semibold(17.0),
        colour,
        rect.width(),
    );
    if is_editing {
        painter.vline(
            written.right() + 2.0,
            rect.center().y - 11.0..=rect.center().y + 11.0,
            Stroke::new(2.0, ACCENT),
        );
    }
}

/// Text that outgrows its row loses its start, since the typing is at its end.
fn end_that_fits(painter: &Painter, text: &str, width: f32) -> String {
    let galley = painter.layout_no_wrap(text.to_owned(), theme::semibold(17.0), TEXT);
    let excess = galley.size().x - width;
    let glyphs = galley.rows.iter().flat_map(|row| &row.glyphs);
    match excess > 0.0 {
        true => ['…']
            .into_iter()
            .chain(glyphs.filter(|it| it.pos.x > excess + 16.0).map(|it| it.chr))
            .collect(),
        false => text.to_owned(),
    }
}
