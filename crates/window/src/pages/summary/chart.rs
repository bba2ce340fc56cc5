//! The chart of one round. Each player has a lane, with the spikes that they sent above their stack.

use egui::{
    Align2, Color32, CursorIcon, Id, Painter, Rect, Sense, Shape, Stroke, StrokeKind, pos2, vec2,
};
use minofall_app::Pointer;
use minofall_app::view::{StackLane, SummaryView};

use crate::chart::area;
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, INK, MUTED};

pub const SIDE_COLOURS: [Color32; 2] = [ACCENT, GOLD];
const MARKS_HEIGHT: f32 = 22.0;
/// A mark takes a finger over this width.
const MARK_WIDTH: f32 = 40.0;

pub fn show(canvas: &mut Canvas<'_>, view: &SummaryView, card: Rect) {
    let painter = canvas.ui.painter().clone();
    theme::card(&painter, card);
    let mut room = card.shrink2(vec2(14.0, 6.0));
    let axis = room.cut_bottom(18.0);
    let font = || theme::regular(12.0);
    painter.text(axis.left_bottom(), Align2::LEFT_BOTTOM, &view.ends[0], font(), FAINT);
    painter.text(axis.right_bottom(), Align2::RIGHT_BOTTOM, &view.ends[1], font(), FAINT);
    let (foot, width) = (axis.center_bottom(), axis.width() - 76.0);
    painter.line_of(foot, Align2::CENTER_BOTTOM, &view.chart_label, font(), MUTED, width);

    for (index, (lane, colour)) in view.lanes.iter().zip(SIDE_COLOURS).enumerate() {
        let mut plot = room.cell(1, 2, index);
        plot.cut_top(3.0);
        let marks = plot.cut_top(MARKS_HEIGHT);
        stack(&painter, lane, plot, colour);
        // The selected spike's line crosses both lanes, to show what it did to the other stack.
        for spike in lane.spikes.iter().filter(|spike| spike.is_selected) {
            let x = room.lerp_inside(vec2(spike.along, 0.0)).x;
            painter.vline(x, room.top() + MARKS_HEIGHT..=room.bottom(), (1.5, colour));
        }
        spikes(canvas, view.charted, lane, (marks, plot), colour);
        name(&painter, lane, plot, colour);
    }
}

fn stack(painter: &Painter, lane: &StackLane, plot: Rect, colour: Color32) {
    painter.rect_filled(plot, 0.0, theme::white(0.03));
    // A stack keeps its height until the next change, so the line goes in steps.
    let steps = lane.points.windows(2).flat_map(|pair| [pair[0], [pair[1][0], pair[0][1]]]);
    let corners = steps.chain(lane.points.last().copied());
    let points = Vec::from_iter(corners.map(|[x, y]| plot.lerp_inside(vec2(x, 1.0 - y))));
    painter.add(area(&points, plot.bottom(), colour.gamma_multiply(0.2)));
    for ends in points.windows(2) {
        painter.line_segment([ends[0], ends[1]], (1.0, colour.gamma_multiply(0.85)));
    }
}

/// The name stands on a plate, since a stem or a high stack may pass behind it.
fn name(painter: &Painter, lane: &StackLane, plot: Rect, colour: Color32) {
    if let Some(reason) = &lane.refusal {
        let text = format!("{} · {reason}", lane.label);
        let size = if plot.width() > 600.0 { 14.0 } else { 11.0 };
        let top = plot.lerp_inside(vec2(0.5, 0.4)) - vec2(0.0, MARKS_HEIGHT);
        painter.paragraph(top, &text, size, colour, plot.width() - 10.0);
        return;
    }
    let plate = painter.add(Shape::Noop);
    let corner = plot.left_top() + vec2(4.0, 1.0);
    let words = painter.text(corner, Align2::LEFT_TOP, &lane.label, theme::semibold(13.0), colour);
    let around = words.expand2(vec2(4.0, 1.0));
    painter.set(plate, Shape::rect_filled(around, 4.0, INK.gamma_multiply(0.8)));
}

/// Each is its size on a plate, with a stem down to its moment. A click opens the replay there.
fn spikes(
    canvas: &mut Canvas<'_>,
    row: usize,
    lane: &StackLane,
    (marks, plot): (Rect, Rect),
    colour: Color32,
) {
    let painter = canvas.ui.painter().clone();
    for (spike, place) in lane.spikes.iter().zip(lane.mark_places(MARK_WIDTH / marks.width())) {
        let centre = marks.lerp_inside(vec2(place, 0.42));
        let target = Rect::from_center_size(centre, vec2(MARK_WIDTH, 44.0));
        let response =
            canvas.ui.interact(target, Id::unique(("spike", spike.position)), Sense::CLICK);
        canvas.widgets.push(target);
        let is_lit = spike.is_selected || response.hovered();
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            canvas.pointer.push(Pointer::ChooseAt { row, position: spike.position });
        }

        let x = plot.lerp_inside(vec2(spike.along, 0.0)).x;
        let plate = Rect::from_center_size(centre, vec2(30.0, 18.0));
        let stem = vec![plate.center_bottom(), pos2(x, plot.top()), pos2(x, plot.bottom())];
        painter
            .line(stem, Stroke::new(1.0, colour.gamma_multiply(if is_lit { 1.0 } else { 0.45 })));
        let (fill, ink) = if is_lit { (colour, INK) } else { (INK, colour) };
        painter.rect(plate, 9.0, fill, (1.5, colour), StrokeKind::Inside);
        painter.text(centre, Align2::CENTER_CENTER, spike.rows, theme::heavy(12.0), ink);
    }
}
