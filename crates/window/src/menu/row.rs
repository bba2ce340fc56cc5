//! One row of a menu: it handles the pointer, and draws its plate, its label and its control.

use egui::{
    Align2, CursorIcon, Id, Painter, Rect, Response, Role, Sense, Stroke, StrokeKind, WidgetInfo,
    vec2,
};
use minofall_app::Pointer;
use minofall_app::view::{DialStyle, MenuView, RowKind, RowView};

use super::controls::{self, RowLayout};
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, INK, MUTED, TEXT};

const PADDING: f32 = 18.0;
const ROUNDING: f32 = 11.0;

pub fn row(canvas: &mut Canvas<'_>, menu: &MenuView, index: usize, slot: Rect) {
    let is_lit = handle_pointer(canvas, menu, index, slot);
    let view = &menu.rows[index];
    let rect = slot.shrink2(vec2(0.0, 2.0));
    // A narrow panel has smaller letters, and sliders with no track.
    let is_narrow = slot.width() < 270.0;
    let painter = canvas.ui.painter();
    if view.kind == RowKind::Button {
        return button(painter, rect, &view.label, is_lit, is_narrow);
    }

    if is_lit {
        painter.rect(
            rect,
            ROUNDING,
            ACCENT.gamma_multiply(0.12),
            Stroke::new(1.5, ACCENT),
            StrokeKind::Inside,
        );
    } else {
        painter.rect_filled(rect, ROUNDING, theme::white(0.025));
    }
    let inner = rect.shrink2(vec2(PADDING, 0.0));
    let room = inner.width() - controls::width(painter, &view.kind, inner.width(), is_narrow) - 4.0;
    let label = painter.line_of(
        inner.left_center(),
        Align2::LEFT_CENTER,
        &view.label,
        theme::semibold(17.0),
        TEXT,
        room,
    );
    let colour = if is_lit { ACCENT } else { MUTED };
    controls::draw(canvas, &view.kind, RowLayout { index, inner, label, colour, is_narrow });
}

/// Makes `slot` stand for a row, to the pointer and to a screen reader.
pub fn interact(canvas: &mut Canvas<'_>, menu: &MenuView, index: usize, slot: Rect) -> Response {
    let view = &menu.rows[index];
    let response = canvas.ui.interact(slot, Id::unique((&menu.title, index)), Sense::click());
    response.widget_info(|| describe(view));
    canvas.widgets.push(slot);
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(&*view.help));
    if index == menu.focus && !response.has_focus() {
        response.request_focus();
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Returns whether the row shows the focus.
fn handle_pointer(canvas: &mut Canvas<'_>, menu: &MenuView, index: usize, slot: Rect) -> bool {
    let view = &menu.rows[index];
    let is_focused = index == menu.focus;
    let response = interact(canvas, menu, index, slot);

    // A pointer that merely lies there must not take the focus from the keys.
    let is_moving =
        canvas.ui.input(|it| it.pointer.delta() != vec2(0.0, 0.0) && !it.pointer.any_down());
    let is_under_pointer = response.contains_pointer();
    if is_under_pointer && is_moving && canvas.touch.is_none() {
        canvas.pointer.push(Pointer::Hover(index));
    }
    if response.clicked() {
        canvas.pointer.push(Pointer::Choose(index));
    }
    let is_typing = matches!(view.kind, RowKind::Field { is_editing: true, .. });
    is_focused && (canvas.shows_focus || is_typing || is_under_pointer)
}

fn button(painter: &Painter, rect: Rect, label: &str, is_lit: bool, is_narrow: bool) {
    let (plate, ink) = if is_lit { (ACCENT, INK) } else { (theme::white(0.045), TEXT) };
    let font = theme::semibold(if is_narrow { 17.0 } else { 19.0 });
    painter.rect_filled(rect, ROUNDING, plate);
    painter.line_of(rect.center(), Align2::CENTER_CENTER, label, font, ink, rect.width() - 12.0);
}

/// Returns what a screen reader says of a row. A value is part of the label, as Linux passes on only
/// values that are bare numbers.
fn describe(view: &RowView) -> WidgetInfo {
    let role = match &view.kind {
        RowKind::Dial { style: DialStyle::Switch, fraction, .. } => {
            return WidgetInfo::selected(Role::CheckBox, true, *fraction > 0.5, &view.label);
        }
        RowKind::Field { .. } => Role::TextInput,
        RowKind::Dial { style: DialStyle::Choice, .. } => Role::ComboBox,
        RowKind::Dial { .. } => Role::Slider,
        _ => Role::Button,
    };
    WidgetInfo::labeled(role, true, view.spoken())
}
