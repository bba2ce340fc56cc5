//! A well with its hold, its queue and its callouts, at any size.

use egui::{Align2, Color32, Pos2, Rangef, Rect, Shape, vec2};
use minofall_app::view::{Callout, FieldView};
use minofall_engine::{Facing, PieceKind};

use super::{PANEL_WIDTH, Well, still_to_slide};
use crate::blocks::Tile;
use crate::cut::Cut;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, GOLD, INK, MUTED, TEXT};

/// A playfield is a well between two panels. The left has the hold, the callouts and the coach's
/// advice, and the right has the queue. Every game and match is drawn with it.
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
    /// The left panel, from beneath the hold.
    pub left: Rect,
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
        let height = (3.2 * width + self.below_queue).max(rect.height());
        let size = vec2(rect.width() + 2.0 * (self.gap + width), height);
        let mut panels = Rect::from_center_size(rect.center(), size);
        panels.min.y = panels.min.y.max(room.top());
        panels.max.y = panels.max.y.min(room.bottom()).max(panels.top() + LEAST_HEIGHT);
        if panels.intersects(canvas.pause_corner) {
            panels.min.y = canvas.pause_corner.bottom();
        }
        let mut left = panels.cut_left(width);
        let right = panels.cut_right(width);

        let mut queue = right;
        queue.cut_bottom(self.below_queue);
        queue_box(canvas, field, self.next_label, queue, field.rules.sheet().queue.previews.get());
        hold_box(canvas, field, self.hold_label, &mut left);
        well.paint(canvas.ui.painter(), field);

        // A narrow panel has room for the advice or the callout, but not for both.
        let is_narrow = width < PANEL_WIDTH;
        if let Some(words) = field.callout.as_ref().filter(|_| !is_narrow || field.advice.is_none())
        {
            // The scale goes in steps, because each size of letter is drawn afresh.
            let scale = ((width / 7.0).round() / 20.0).clamp(0.4, 1.0);
            callout(canvas, field, words, left.right_top(), scale);
        }
        let painter = canvas.ui.painter();
        match &field.advice {
            Some(advice) if is_narrow => {
                _ = painter.paragraph(left.center_top(), advice, 12.0, ACCENT, width)
            }
            Some(advice) => {
                let plate = painter.add(Shape::Noop);
                let top = left.center_top() + vec2(0.0, 150.0);
                let words = painter.paragraph(top, advice, 15.0, TEXT, width - 16.0);
                let around = Rect::from_x_y_ranges(left.x_range(), words.y_range().expand(8.0));
                painter
                    .set(plate, Shape::rect_filled(around, 10.0, INK.lerp_to_gamma(ACCENT, 0.16)));
            }
            None => {}
        }
        PlayfieldRects { well: rect, left, right }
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

pub fn queue_box(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    label: &str,
    panel: Rect,
    slots: u32,
) {
    if slots > 0 {
        piece_box(canvas, field, label, panel, slots, field.previews.iter().map(|&it| (it, true)));
    }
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
    let shapes = field.rules.pieces().iter().map(|piece| piece.shape(Facing::North));
    let fit = shapes.map(|shape| {
        vec2(116.0 * scale / shape.width() as f32, (slot_height - 10.0) / shape.height() as f32)
            .min_elem()
    });
    let mut blocks =
        canvas.atlases.batch(canvas.ui.ctx(), field.rules, field.images, fit.fold(24.0, f32::min));
    for (slot, (kind, is_usable)) in pieces.enumerate() {
        let shape = field.rules.piece(kind).shape(Facing::North);
        let centre = rect.center_top() + vec2(0.0, heading + slot_height * (slot as f32 + 0.5));
        let corner = centre - vec2(shape.width() as f32, shape.height() as f32) * blocks.side / 2.0;
        let corner = (corner * painter.pixels_per_point()).round() / painter.pixels_per_point();
        for cell in shape.cells() {
            let offset = vec2((cell.x - shape.left()) as f32, (shape.top() - cell.y) as f32);
            let tile = if is_usable { Tile::Piece(kind) } else { Tile::Garbage };
            blocks.add(corner + offset * blocks.side, tile, Color32::WHITE);
        }
    }
    blocks.paint(painter);
    rect.height()
}

/// Draws the name of the latest clear, which slides in and fades.
pub fn callout(
    canvas: &Canvas<'_>,
    field: &FieldView<'_>,
    callout: &Callout,
    top_right: Pos2,
    scale: f32,
) {
    let mut painter = canvas.ui.painter().clone();
    painter.multiply_opacity(callout.opacity());
    let own = theme::colour(canvas.look.palette.colour(field.rules, callout.kind))
        .lerp_to_gamma(Color32::WHITE, 0.3);
    let colour = if callout.is_special { own } else { TEXT };
    let mut at = top_right + vec2(14.0 * still_to_slide(canvas, callout.age), 0.0);
    let mut write = |text: &str, font, colour| {
        at.y = painter.text(at, Align2::RIGHT_TOP, text, font, colour).bottom() + 1.0
    };
    for line in &callout.above {
        write(line, theme::semibold(17.0 * scale), colour);
    }
    write(
        &callout.name,
        theme::heavy(scale * if callout.name.len() > 8 { 24.0 } else { 32.0 }),
        colour,
    );
    for (index, line) in callout.below.iter().enumerate() {
        let is_points = index + 1 == callout.below.len();
        write(line, theme::semibold(17.0 * scale), if is_points { MUTED } else { GOLD });
    }
}
