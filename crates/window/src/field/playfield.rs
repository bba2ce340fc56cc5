//! A well with its hold, its queue and its callouts, at any size.

use egui::{Align2, Rangef, Rect, Shape, vec2};
use minofall_app::view::FieldView;
use minofall_engine::PieceKind;

use super::{PANEL_WIDTH, Well, callout, streaks};
use crate::blocks::{Tile, side_to_fit};
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, INK, MUTED, TEXT};

/// A playfield is a well between two panels. The left has the hold, the streaks, the callouts and
/// the coach's advice, and the right has the queue. Every game and match is drawn with it.
pub struct Playfield<'a> {
    pub field: &'a FieldView<'a>,
    pub hold_label: &'a str,
    pub next_label: &'a str,
    /// The well leaves the panels their least width, and they grow into what it cannot use.
    pub panel_width: Rangef,
    /// The space between the well and each panel.
    pub gap: f32,
    /// The height that the queue leaves free at the foot of its panel.
    pub below_queue: f32,
}

/// Says where a playfield was drawn, so that figures can be put round it.
pub struct PlayfieldRects {
    pub well: Rect,
    /// The height that the panels span, which beside a short well is more than the well's.
    pub panel_span: Rangef,
    /// The left panel, from beneath the hold.
    pub left: Rect,
    /// The right panel, from beneath the queue.
    pub right: Rect,
}

impl Playfield<'_> {
    /// Draws it in the middle of `room`, as large as fits.
    pub fn show(self, canvas: &mut Canvas<'_>, room: Rect) -> PlayfieldRects {
        const LEAST_HEIGHT: f32 = 180.0;
        let field = self.field;
        let well =
            Well::fit(canvas, field, room.shrink2(vec2(self.panel_width.min + self.gap, 0.0)));
        let rect = well.rect;
        let width = self.panel_width.clamp(rect.left() - room.left() - self.gap);

        // The panels keep their height beside a short well, and stay clear of the pause button.
        let slots = field.rules.sheet().queue.previews.get();
        let queue_height = width * (2.2 + 0.2 * slots.min(5) as f32);
        let height = (queue_height + self.below_queue).max(rect.height());
        let size = vec2(rect.width() + 2.0 * (self.gap + width), height);
        let mut panels = Rect::from_center_size(rect.center(), size);
        panels.min.y = panels.min.y.max(room.top());
        panels.max.y = panels.max.y.min(room.bottom()).max(panels.top() + LEAST_HEIGHT);
        if panels.intersects(canvas.pause_corner) {
            panels.min.y = canvas.pause_corner.bottom();
        }
        let mut left = panels.cut_left(width);
        let mut right = panels.cut_right(width);

        let mut queue = right;
        queue.cut_bottom(self.below_queue);
        right.cut_top(queue_box(canvas, field, self.next_label, queue, slots));
        hold_box(canvas, field, self.hold_label, &mut left);
        well.paint(canvas.ui.painter(), field);

        let mut words_room = left;
        streaks(canvas, &field.streaks, &mut words_room);
        // A narrow panel has room for the advice or the callout, but not for both.
        let is_narrow = width < PANEL_WIDTH;
        if let Some(words) = field.callout.as_ref().filter(|_| !is_narrow || field.advice.is_none())
        {
            // The scale goes in steps, because each size of letter is drawn afresh.
            let scale = ((width / 7.0).round() / 20.0).clamp(0.4, 1.0);
            callout(canvas, field, words, words_room.right_top(), scale);
        }
        let painter = canvas.ui.painter();
        match &field.advice {
            Some(advice) if is_narrow => {
                _ = painter.paragraph(words_room.center_top(), advice, 12.0, ACCENT, width)
            }
            Some(advice) => {
                let plate = painter.add(Shape::Noop);
                let top = words_room.center_top() + vec2(0.0, 116.0);
                let words = painter.paragraph(top, advice, 15.0, TEXT, width - 16.0);
                let around = Rect::from_x_y_ranges(left.x_range(), words.y_range().expand(8.0));
                painter
                    .set(plate, Shape::rect_filled(around, 10.0, INK.lerp_to_gamma(ACCENT, 0.16)));
            }
            None => {}
        }
        PlayfieldRects { well: rect, panel_span: panels.y_range(), left, right }
    }
}

/// Cuts the hold from the top of `panel`, if the rules have one.
pub fn hold_box(canvas: &mut Canvas<'_>, field: &FieldView<'_>, label: &str, panel: &mut Rect) {
    if field.rules.sheet().controls.hold {
        let held = field.held.map(|kind| (kind, field.can_hold));
        let height = piece_box(canvas, field, label, *panel, 1, held.into_iter());
        panel.cut_top(height + panel.width() / 8.0);
    }
}

/// Returns its height.
pub fn queue_box(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    label: &str,
    panel: Rect,
    slots: u32,
) -> f32 {
    let pieces = field.previews.iter().map(|&kind| (kind, true));
    if slots > 0 { piece_box(canvas, field, label, panel, slots, pieces) } else { 0.0 }
}

/// Draws a card of pieces, each with whether it can be used, and returns its height.
fn piece_box(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    label: &str,
    panel: Rect,
    slots: u32,
    pieces: impl Iterator<Item = (PieceKind, bool)>,
) -> f32 {
    let painter = canvas.ui.painter();
    // A narrow one is smaller all round, and may have no room for its label.
    let scale = panel.width() / PANEL_WIDTH;
    let has_label = panel.width() >= 56.0;
    let heading = if has_label { 36.0 } else { 8.0 };
    let slot_height = (66.0 * scale.sqrt()).min((panel.height() - heading - 16.0) / slots as f32);
    let rect = panel.with_max_y(panel.top() + heading + slot_height * slots as f32 + 8.0);
    theme::card(painter, rect);
    if has_label {
        let at = rect.center_top() + vec2(0.0, 21.0);
        painter.caption_within(at, Align2::CENTER_CENTER, label, MUTED, rect.width() - 6.0);
    }

    // All are drawn at one size, at which the largest piece fits its slot.
    let side = side_to_fit(field.rules, vec2(116.0 * scale, slot_height - 10.0)).min(24.0);
    let mut blocks = canvas.atlases.batch(canvas.ui.ctx(), field.piece_style(), side);
    for (slot, (kind, is_usable)) in pieces.enumerate() {
        let centre = rect.center_top() + vec2(0.0, heading + slot_height * (slot as f32 + 0.5));
        let tile = if is_usable { Tile::Piece(kind) } else { Tile::Garbage };
        blocks.add_centred(centre, field.rules.piece(kind), tile);
    }
    blocks.paint(painter);
    rect.height()
}
