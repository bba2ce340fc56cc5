//! The screen of a match: some boards in full, and the rest small beside them.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use minofall_app::view::{BoardView, KeyHint, VersusView};

use super::well::{LARGEST_CELL, SKY_ROWS};
use super::{PANEL_WIDTH, Well, panels};
use crate::layout::Layout;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, INK, MUTED, TEXT};

/// Hold and the queue are each so many of the well's cells wide.
const TRAY_CELLS: f32 = 2.9;
/// Between the well and a tray, with room for the meter.
const TRAY_GAP: f32 = 17.0;
/// Beneath a well, for its player's name and figures.
const PLATE: f32 = 62.0;
const SMALL_PLATE: f32 = 44.0;

pub fn versus(canvas: &mut Canvas<'_>, view: &VersusView<'_>) {
    boards(canvas, view, canvas.area);
    panels::pause_button(canvas, &view.pause_label);
}

pub fn boards(canvas: &mut Canvas<'_>, view: &VersusView<'_>, area: Rect) {
    if canvas.layout == Layout::Desktop {
        panels::game_title(canvas, &view.title, &view.subtitle);
    }
    let is_roomy = canvas.layout == Layout::Desktop && area.x_range() == canvas.area.x_range();
    let margin = if canvas.layout == Layout::Sideways { 4.0 } else { 30.0 };
    let stage = Rect::from_min_max(area.min + vec2(2.0, margin), area.max - vec2(2.0, 6.0));
    let (mut full, mut small) = view.split();
    // On a phone, or between touch buttons, there is room in full only for the player's own.
    if !is_roomy && full.iter().filter(|board| board.is_own).count() == 1 {
        small.splice(..0, full.extract_if(.., |board| !board.is_own));
    }
    // Upright, width is what limits a well, so a single opponent goes beneath the hold.
    let is_inset = canvas.layout == Layout::Upright && (full.len(), small.len()) == (1, 1);
    let share = if full.is_empty() {
        0.0
    } else if small.is_empty() || is_inset {
        1.0
    } else if is_roomy {
        0.5
    } else {
        0.75
    };
    let (left, right) = stage.split_left_right_at_fraction(share);

    // Boards keep together in a wide window.
    let width = (left.width() / full.len().max(1) as f32).min((stage.height() * 0.8).max(320.0));
    let mut wells = Vec::new();
    for (index, board) in full.iter().enumerate() {
        let x = left.center().x + width * (index as f32 + 0.5 - full.len() as f32 / 2.0);
        let room = Rect::from_center_size(pos2(x, left.center().y), vec2(width, left.height()));
        wells.push((full_board(canvas, view, board, room), *board));
    }
    let room = match wells[..] {
        [(own, _)] if is_inset => Rect::from_x_y_ranges(
            stage.left()..=own.left() - 4.0,
            own.center().y..=own.bottom() + SMALL_PLATE,
        ),
        _ => right.with_min_y(right.top() + 20.0),
    };
    small_boards(canvas, &small, room);

    let Some(banner) = &view.banner else { return };
    let places = view.banner_places(wells, stage);
    places.into_iter().for_each(|place| panels::banner(canvas, place, banner));
}

fn cells_of(board: &BoardView<'_>) -> Vec2 {
    let size = board.field.rules.size();
    vec2(size.columns() as f32, size.skyline() as f32 + SKY_ROWS)
}

/// Returns where the well is.
fn full_board(
    canvas: &mut Canvas<'_>,
    view: &VersusView<'_>,
    board: &BoardView<'_>,
    room: Rect,
) -> Rect {
    let (field, cells) = (&board.field, cells_of(board));
    // Beside a wide well, whose cells are small, the trays count for more of them.
    let tray_cells = TRAY_CELLS * (cells.x / 10.0).max(1.0);
    let fit =
        (room.size() - vec2(2.0 * TRAY_GAP + 8.0, PLATE)) / (cells + vec2(2.0 * tray_cells, 0.0));
    let side = fit.min_elem().clamp(1.0, LARGEST_CELL);
    // Height to spare goes mostly beneath it, where the key hints are.
    let lift = PLATE / 2.0 + (room.height() - PLATE - cells.y * side) / 7.0;
    let well = Well::fit(
        canvas,
        field,
        Rect::from_center_size(room.center() - vec2(0.0, lift), cells * side),
    );
    let (rect, tray) = (well.rect, (tray_cells * side).min(PANEL_WIDTH));
    let column =
        |left| Rect::from_min_size(pos2(left, rect.top()), vec2(tray, rect.height().max(240.0)));
    let (left, right) =
        (column(rect.left() - TRAY_GAP - tray), column(rect.right() + TRAY_GAP - 6.0));

    let (sheet, mut below) = (field.rules.sheet(), left.top());
    if sheet.controls.hold {
        let held = field.held.map(|kind| (kind, field.can_hold));
        below = panels::tray(canvas, field, &view.hold_label, left, 1, held.into_iter()) + 16.0;
    }
    if let slots @ 1.. = sheet.queue.previews.get() {
        panels::tray(
            canvas,
            field,
            &view.next_label,
            right,
            slots,
            field.previews.iter().map(|&kind| (kind, true)),
        );
    }
    if let Some(callout) = &field.callout {
        let scale = (tray / 125.0 * 10.0).floor() / 10.0;
        panels::callout(
            canvas,
            field,
            callout,
            pos2(left.right(), below),
            Align2::RIGHT_TOP,
            scale.clamp(0.4, 1.0),
        );
    }

    let painter = canvas.ui.painter().clone();
    well.paint(&painter, field);
    marks(&painter, board, rect);
    let under = name_and_wins(&painter, board, rect, 19.0);
    let figures = board.stats.iter().map(|stat| format!("{} {}", stat.value, stat.label));
    let figures = Vec::from_iter(figures).join("   ");
    let under = painter.line_of(
        under,
        Align2::CENTER_TOP,
        &figures,
        theme::regular(14.0),
        MUTED,
        room.width(),
    );
    let remark = board.target.as_ref().map(|name| (format!("→ {name}"), GOLD));
    let (remark, colour) = remark.unwrap_or((board.handicap.clone(), FAINT));
    painter.line_of(
        rect.center_top() - vec2(0.0, SKY_ROWS * side),
        Align2::CENTER_BOTTOM,
        &remark,
        theme::semibold(14.0),
        colour,
        room.width(),
    );

    let inside = rect.shrink(12.0).with_min_y(rect.center().y + 30.0);
    let beneath =
        Rect::from_min_size(pos2(room.center().x - 80.0, under.bottom() + 8.0), vec2(160.0, 0.0));
    key_hints(&painter, &board.key_hints, if rect.height() >= 400.0 { inside } else { beneath });
    rect
}

/// In the grid that makes them largest.
fn small_boards(canvas: &mut Canvas<'_>, boards: &[&BoardView<'_>], room: Rect) {
    let Some(cells) = boards.first().map(|board| cells_of(board)) else { return };
    let margins = vec2(24.0, SMALL_PLATE);
    let side_with = |columns: usize| {
        let grid = vec2(columns as f32, boards.len().div_ceil(columns) as f32);
        ((room.size() / grid - margins) / cells).min_elem().clamp(1.0, 20.0)
    };
    let columns =
        (1..=boards.len()).max_by(|&a, &b| side_with(a).total_cmp(&side_with(b))).unwrap_or(1);
    let rows = boards.len().div_ceil(columns);
    let (size, columns) = (cells * side_with(columns), boards.len().div_ceil(rows));
    for (row, boards) in boards.chunks(columns).enumerate() {
        for (column, board) in boards.iter().enumerate() {
            let place = vec2(column as f32, row as f32)
                - vec2(boards.len() as f32 - 1.0, rows as f32 - 1.0) / 2.0;
            let centre = room.center() + place * (size + margins) - vec2(0.0, SMALL_PLATE / 2.0);
            let well = Well::fit(canvas, &board.field, Rect::from_center_size(centre, size));
            let (rect, painter) = (well.rect, canvas.ui.painter());
            well.paint(painter, &board.field);
            marks(painter, board, rect);
            name_and_wins(painter, board, rect, 14.0);
        }
    }
}

/// Returns the middle of their lower edge.
fn name_and_wins(painter: &Painter, board: &BoardView<'_>, well: Rect, size: f32) -> Pos2 {
    let [won, needed] = board.wins;
    let (top, pitch) = (well.center_bottom() + vec2(0.0, 12.0), size * 0.8);
    let has_pips = needed <= 5;
    let score_width = if has_pips { pitch * needed as f32 } else { 2.0 * size };
    let (font, colour) = (theme::semibold(size), if board.is_own { ACCENT } else { TEXT });
    let room = well.width() + size - score_width;
    let name = painter.line_of(
        top - vec2(score_width / 2.0 + 2.0, 0.0),
        Align2::CENTER_TOP,
        &board.name,
        font,
        colour,
        room,
    );
    let start = name.right_center() + vec2(6.0, 0.0);
    if has_pips {
        for pip in 0..needed {
            let centre = start + vec2(pitch * (pip as f32 + 0.5), 0.0);
            let (fill, edge) = if pip < won { (GOLD, GOLD) } else { (INK, FAINT) };
            painter.circle(centre, size * 0.25, fill, Stroke::new(1.5, edge));
        }
    } else {
        painter.text(start + vec2(4.0, 0.0), Align2::LEFT_CENTER, won, theme::heavy(size), GOLD);
    }
    pos2(top.x, name.bottom() + 3.0)
}

/// That it is the target, or what has become of its player.
fn marks(painter: &Painter, board: &BoardView<'_>, well: Rect) {
    if board.is_target {
        for (corner, inwards) in [
            (well.left_top(), vec2(1.0, 1.0)),
            (well.right_top(), vec2(-1.0, 1.0)),
            (well.left_bottom(), vec2(1.0, -1.0)),
            (well.right_bottom(), vec2(-1.0, -1.0)),
        ] {
            let corner = corner - 5.0 * inwards;
            let arms = vec![
                corner + vec2(20.0 * inwards.x, 0.0),
                corner,
                corner + vec2(0.0, 20.0 * inwards.y),
            ];
            painter.add(Shape::line(arms, Stroke::new(4.0, GOLD)));
        }
    }
    if let Some(status) = &board.status {
        let plate = painter.add(Shape::Noop);
        let font = theme::semibold((well.width() / 8.0).clamp(11.0, 22.0).floor());
        let words = painter.text(
            well.lerp_inside(vec2(0.5, 0.62)),
            Align2::CENTER_CENTER,
            status,
            font,
            TEXT,
        );
        painter.set(
            plate,
            Shape::rect_filled(words.expand2(vec2(9.0, 6.0)), 9.0, INK.gamma_multiply(0.92)),
        );
    }
}

fn key_hints(painter: &Painter, hints: &[KeyHint], room: Rect) {
    for (index, hint) in hints.iter().enumerate() {
        let y = room.top() + 19.0 * index as f32;
        let keys = painter.text(
            pos2(room.right(), y),
            Align2::RIGHT_TOP,
            hint.keys.join("  "),
            theme::semibold(13.0),
            TEXT,
        );
        let width = keys.left() - room.left() - 6.0;
        painter.line_of(
            pos2(room.left(), y),
            Align2::LEFT_TOP,
            &hint.label,
            theme::regular(13.0),
            MUTED,
            width,
        );
    }
}
