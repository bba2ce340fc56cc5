//! What stands round the well: hold, queue, figures and words.

use egui::{
    Align2, Color32, CursorIcon, Id, Painter, Pos2, Rect, Role, Sense, WidgetInfo, pos2, vec2,
};
use minofall_app::Pointer;
use minofall_app::view::{Banner, Callout, FieldView, Hud, Split, Stat, fade};
use minofall_engine::{Facing, PieceKind};

use crate::blocks::Tile;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, INK, MUTED, TEXT, ease};

const HEADING: f32 = 36.0;
const SLOT_HEIGHT: f32 = 66.0;
const MAIN_STAT_HEIGHT: f32 = 80.0;
const FIGURE_HEIGHT: f32 = 23.0;
const STAT_HEIGHT: f32 = 60.0;

pub fn left(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud, column: Rect) {
    let mut below = column.top();
    if field.rules.sheet().controls.hold {
        let held = field.held.map(|kind| (kind, field.can_hold));
        below = tray(canvas, field, &hud.hold_label, column, 1, held.into_iter()) + 22.0;
    }
    let painter = canvas.ui.painter();
    if let Some(words) = &field.callout {
        callout(canvas, field, words, pos2(column.right() - 2.0, below), Align2::RIGHT_TOP, 1.0);
    }
    for (index, stat) in hud.stats.iter().rev().enumerate() {
        let corner = column.right_bottom()
            - vec2(2.0, STAT_HEIGHT * canvas.squeeze().y.max(0.88) * index as f32);
        figure(painter, stat, corner, Align2::RIGHT_BOTTOM, 28.0, TEXT);
    }
}

pub fn right(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud, column: Rect) {
    let slots = field.rules.sheet().queue.previews.get();
    if slots > 0 {
        let room = column.with_max_y(
            column.bottom() - MAIN_STAT_HEIGHT - FIGURE_HEIGHT * hud.figures.len() as f32,
        );
        tray(
            canvas,
            field,
            &hud.next_label,
            room,
            slots,
            field.previews.iter().map(|&kind| (kind, true)),
        );
    }
    let corner = column.left_bottom() + vec2(2.0, 2.0);
    figure(canvas.ui.painter(), &hud.main_stat, corner, Align2::LEFT_BOTTOM, 44.0, ACCENT);
    for (index, stat) in hud.figures.iter().rev().enumerate() {
        let (painter, left) = (
            canvas.ui.painter(),
            corner - vec2(0.0, MAIN_STAT_HEIGHT + FIGURE_HEIGHT * (index as f32 + 0.5)),
        );
        let value = painter.numerals(
            left + vec2(column.width() + 6.0, 0.0),
            Align2::RIGHT_CENTER,
            &stat.value,
            16.0,
            TEXT,
            56.0,
        );
        painter.line_of(
            left,
            Align2::LEFT_CENTER,
            &stat.label,
            theme::regular(13.0),
            MUTED,
            value.left() - left.x - 4.0,
        );
    }
}

/// A card of pieces, each with whether it can be used. Returns the y of its lower edge.
pub fn tray(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    label: &str,
    column: Rect,
    slots: u32,
    pieces: impl Iterator<Item = (PieceKind, bool)>,
) -> f32 {
    let painter = canvas.ui.painter();
    // A narrow one is smaller all round, and may have no room for its label.
    let (scale, has_label) = (column.width() / super::PANEL_WIDTH, column.width() >= 56.0);
    let heading = if has_label { HEADING } else { 8.0 };
    let slot_height =
        (SLOT_HEIGHT * scale.sqrt()).min((column.height() - heading - 16.0) / slots as f32);
    let rect = column.with_max_y(column.top() + heading + slot_height * slots as f32 + 8.0);
    theme::card(painter, rect);
    if has_label {
        let at = rect.center_top() + vec2(0.0, 21.0);
        painter.caption_within(at, Align2::CENTER_CENTER, label, MUTED, rect.width() - 6.0);
    }

    // One size for all, at which the largest piece fits its slot.
    let shapes = field.rules.pieces().iter().map(|piece| piece.shape(Facing::North));
    let fit = shapes.map(|shape| {
        vec2(116.0 * scale / shape.width() as f32, (slot_height - 10.0) / shape.height() as f32)
            .min_elem()
    });
    let mut blocks =
        canvas.sheets.batch(canvas.ui.ctx(), field.rules, field.images, fit.fold(24.0, f32::min));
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
    rect.bottom()
}

fn figure(
    painter: &Painter,
    stat: &Stat,
    corner: Pos2,
    anchor: Align2,
    size: f32,
    colour: Color32,
) {
    painter.numerals(corner, anchor, &stat.value, size, colour, super::PANEL_WIDTH + 14.0);
    painter.caption_within(
        corner - vec2(0.0, size * 1.2),
        anchor,
        &stat.label,
        MUTED,
        super::PANEL_WIDTH + 10.0,
    );
}

/// The name of the latest clear, which slides in and fades.
pub fn callout(
    canvas: &Canvas<'_>,
    field: &FieldView<'_>,
    callout: &Callout,
    top: Pos2,
    anchor: Align2,
    scale: f32,
) {
    let mut painter = canvas.ui.painter().clone();
    painter.multiply_opacity(callout.opacity());
    let own = theme::colour(canvas.look.palette.colour(field.rules, callout.kind))
        .lerp_to_gamma(Color32::WHITE, 0.3);
    let colour = if callout.is_special { own } else { TEXT };
    let mut at = top + vec2(14.0 * still_to_slide(canvas, callout.age) * anchor.x().to_sign(), 0.0);
    let mut write = |text: &str, font, colour| {
        at.y = painter.text(at, anchor, text, font, colour).bottom() + 1.0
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
        write(line, theme::semibold(17.0 * scale), if is_points { MUTED } else { theme::GOLD });
    }
}

/// As many of the latest as fit. The sign says ahead or behind as well as the colour does.
pub fn splits(painter: &Painter, splits: &[Split], room: Rect) {
    const HEIGHT: f32 = 24.0;
    let shown = &splits[splits.len().saturating_sub((room.height() / HEIGHT) as usize)..];
    for (index, split) in shown.iter().enumerate() {
        let left = room.left_top() + vec2(0.0, HEIGHT * (index as f32 + 0.5));
        painter.text(
            left + vec2(24.0, 0.0),
            Align2::RIGHT_CENTER,
            split.lines,
            theme::regular(13.0),
            FAINT,
        );
        painter.text(
            left + vec2(34.0, 0.0),
            Align2::LEFT_CENTER,
            &split.time,
            theme::semibold(15.0),
            TEXT,
        );
        if let Some((gap, is_ahead)) = &split.against_best {
            let colour = if *is_ahead { ACCENT } else { theme::DANGER };
            painter.text(
                left + vec2(room.width(), 0.0),
                Align2::RIGHT_CENTER,
                gap,
                theme::semibold(15.0),
                colour,
            );
        }
    }
}

pub fn progress(painter: &Painter, well: Rect, fraction: f32) {
    let track =
        Rect::from_min_size(well.left_bottom() + vec2(-3.0, 15.0), vec2(well.width() + 6.0, 4.0));
    painter.rect_filled(track, 2.0, theme::mist(0.1));
    if fraction > 0.0 {
        painter.rect_filled(track.with_max_x(track.left() + track.width() * fraction), 2.0, ACCENT);
    }
}

pub fn key_hints(painter: &Painter, hud: &Hud, column: Rect) {
    for (index, hint) in hud.key_hints.iter().enumerate() {
        let top = column.min + vec2(0.0, 2.0 + (column.height() / 10.0).min(56.0) * index as f32);
        painter.line_of(
            top,
            Align2::LEFT_TOP,
            &hint.label,
            theme::regular(13.0),
            MUTED,
            column.width(),
        );
        painter.key_caps(top + vec2(0.0, 19.0), Align2::LEFT_TOP, &hint.keys);
    }
}

/// From 1 down to 0 as words slide into place.
fn still_to_slide(canvas: &Canvas<'_>, age: f32) -> f32 {
    if canvas.look.reduced_motion { 0.0 } else { 1.0 - ease(age, 0.22) }
}

pub fn banner(canvas: &Canvas<'_>, well: Rect, banner: &Banner) {
    let mut painter = canvas.ui.painter().clone();
    let centre =
        well.lerp_inside(vec2(0.5, 0.42)) + vec2(0.0, 12.0 * still_to_slide(canvas, banner.age));
    match banner.lasts {
        Some(seconds) => {
            painter.multiply_opacity(fade(banner.age - seconds + 0.25, 0.25));
            painter.text(centre, Align2::CENTER_CENTER, &banner.text, theme::heavy(96.0), TEXT);
        }
        None => {
            painter.multiply_opacity(ease(banner.age, 0.25));
            let font = theme::heavy((well.width() / 6.5).clamp(22.0, 40.0).round());
            let words = painter.layout_no_wrap(banner.text.clone(), font, TEXT);
            let rect = Rect::from_center_size(centre, words.size());
            painter.rect_filled(rect.expand2(vec2(24.0, 14.0)), 14.0, INK.gamma_multiply(0.92));
            painter.galley(rect.min, words, TEXT);
        }
    }
}

pub fn pause_button(canvas: &mut Canvas<'_>, label: &str) {
    let rect = Rect::from_min_size(canvas.area.min + vec2(16.0, 16.0), vec2(40.0, 40.0));
    let response = canvas
        .ui
        .interact(rect, Id::unique("pause"), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    canvas.widgets.push(rect.expand(8.0));
    if response.clicked() {
        canvas.pointer.push(Pointer::Back);
    }
    let painter = canvas.ui.painter();
    painter.rect_filled(rect, 11.0, theme::mist(if response.hovered() { 0.16 } else { 0.06 }));
    for side in [-4.5, 4.5] {
        painter.rect_filled(
            Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(4.0, 15.0)),
            1.5,
            MUTED,
        );
    }
}

/// Beside the pause button.
pub fn game_title(canvas: &Canvas<'_>, title: &str, subtitle: &str) {
    let (painter, left) = (canvas.ui.painter(), canvas.area.min + vec2(68.0, 37.0));
    painter.text(left, Align2::LEFT_BOTTOM, title, theme::semibold(16.0), MUTED);
    painter.line_of(left, Align2::LEFT_TOP, subtitle, theme::regular(13.0), FAINT, 200.0);
}
