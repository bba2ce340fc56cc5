//! The screen of a match: some boards in full, and the rest small beside them.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, pos2, vec2};
use minofall_app::view::{BoardView, KeyHint, VersusView};

use super::well::LARGEST_CELL;
use super::{PANEL_WIDTH, Playfield, Well, panels, pressed_keys};
use crate::cut::Cut;
use crate::layout::Layout;
use crate::screen::Canvas;
use crate::text::Write;
use crate::theme::{self, ACCENT, FAINT, GOLD, INK, MUTED, TEXT};

/// The hold and the queue are each so many of the well's cells wide.
const PANEL_CELLS: f32 = 2.9;
/// The gap beside a well has room for the garbage meter.
const GAP: f32 = 16.0;
/// This much is kept beneath a well for its player's name and figures.
const NAME_HEIGHT: f32 = 62.0;
/// In a replay, each line of pressed keys beneath those takes this much.
const KEYS_HEIGHT: f32 = 28.0;
const HINT_HEIGHT: f32 = 19.0;
const SMALL_NAME_HEIGHT: f32 = 46.0;

pub fn boards(canvas: &mut Canvas<'_>, view: &VersusView<'_>, area: Rect) {
    if canvas.layout == Layout::Desktop {
        panels::game_title(canvas, &view.title, &view.subtitle);
    }
    let is_roomy = canvas.layout == Layout::Desktop && area.x_range() == canvas.area.x_range();
    let mut stage = area.shrink2(vec2(2.0, 4.0));
    stage.cut_top(if canvas.layout == Layout::Sideways { 0.0 } else { 26.0 });
    let (mut full, mut small) = view.split();
    // On a phone, or between touch buttons, there is room in full only for the player's own. Nobody
    // steers in a replay, so there both boards of a duel stay equal.
    if !is_roomy && !view.is_replay() && full.iter().filter(|board| board.is_own).count() == 1 {
        small.splice(..0, full.extract_if(.., |board| !board.is_own));
    }
    // Upright, width is what limits a well, so a single opponent goes beneath the hold.
    let is_inset = canvas.layout == Layout::Upright && (full.len(), small.len()) == (1, 1);
    let share = match canvas.layout {
        _ if full.is_empty() => 0.0,
        _ if small.is_empty() || is_inset => 1.0,
        _ if is_roomy => 0.5,
        _ if small.len() <= 3 => 0.75,
        Layout::Sideways => 0.56,
        _ => 0.68,
    };
    let mut rest = stage;
    // Boards keep together in a wide window.
    let widest = (stage.height() * 0.8).max(320.0) * full.len() as f32;
    let row = rest.cut_left(stage.width() * share).centred(widest, stage.height());
    let mut wells = Vec::new();
    for (index, board) in full.iter().enumerate() {
        wells.push((full_board(canvas, view, board, row.cell(full.len(), 1, index)), *board));
    }
    if let ([(own, _)], true) = (&wells[..], is_inset) {
        let corner = pos2(own.left() - 8.0, own.bottom() + 4.0);
        rest = Rect::from_min_max(pos2(stage.left(), own.center().y), corner);
    } else if canvas.layout == Layout::Desktop {
        rest.cut_top(20.0);
    }
    small_boards(canvas, &small, rest);

    let Some(banner) = &view.banner else { return };
    for place in view.banner_places(wells, stage) {
        panels::banner(canvas, place, stage.width(), banner);
    }
}

/// Returns where the well is.
fn full_board(
    canvas: &mut Canvas<'_>,
    view: &VersusView<'_>,
    board: &BoardView<'_>,
    mut room: Rect,
) -> Rect {
    let cells = Well::cells(&board.field);
    // Beside a wide well, whose cells are small, the panels count for more of them.
    let panel_cells = PANEL_CELLS * (cells.x / 10.0).max(1.0);
    let key_lines = if room.width() < 280.0 { 2 } else { 1 };
    let keys_height = if board.pressed.is_empty() { 0.0 } else { KEYS_HEIGHT * key_lines as f32 };
    let free = room.size() - vec2(2.0 * GAP + 8.0, NAME_HEIGHT + keys_height);
    let side = (free / (cells + vec2(2.0 * panel_cells, 0.0))).min_elem().clamp(1.0, LARGEST_CELL);
    // Height to spare goes mostly beneath the well, where the key hints are.
    let above = room.cut_top((free.y - cells.y * side) * 0.36);
    let playfield = Playfield {
        field: &board.field,
        hold_label: &view.hold_label,
        next_label: &view.next_label,
        panel_width: Rangef::point((panel_cells * side).min(PANEL_WIDTH)),
        gap: GAP,
        below_queue: 0.0,
    };
    let well = playfield.show(canvas, room.cut_top(cells.y * side)).well;

    let painter = canvas.ui.painter();
    match &board.refusal {
        Some(reason) => {
            let size = (well.width() / 12.0).clamp(11.0, 16.0).floor();
            let top = well.lerp_inside(vec2(0.5, 0.15));
            painter.paragraph(top, reason, size, GOLD, well.width() - 12.0);
        }
        None => target_and_status(painter, board, well),
    }
    let line = |at, anchor, text: &str, font, colour| {
        painter.line_of(at, anchor, text, font, colour, room.width())
    };
    let remark = board.target.as_ref().map(|name| (format!("→ {name}"), GOLD));
    let (remark, colour) = remark.unwrap_or((board.handicap.clone(), FAINT));
    // With no height to spare, the remark lies over the rows where pieces appear.
    let foot = pos2(above.center().x, above.bottom().max(canvas.area.top() + 18.0));
    line(foot, Align2::CENTER_BOTTOM, &remark, theme::semibold(14.0), colour);

    let wins_width = wins_width(board, 19.0);
    let top = well.center_bottom() + vec2(-wins_width / 2.0 - 2.0, 12.0);
    let width = room.width() - wins_width - 16.0;
    let name = painter.line_of(
        top,
        Align2::CENTER_TOP,
        &board.name,
        theme::semibold(19.0),
        name_colour(board),
        width,
    );
    wins(painter, board, name.right_center() + vec2(6.0, 0.0), 19.0);
    let figures = board.stats.iter().map(|stat| format!("{} {}", stat.value, stat.label));
    let figures = Vec::from_iter(figures).join("   ");
    let top = pos2(well.center().x, name.bottom() + 3.0);
    let figures = line(top, Align2::CENTER_TOP, &figures, theme::regular(14.0), MUTED);
    if board.refusal.is_none() {
        let size = vec2((room.width() - 6.0).min(360.0 / key_lines as f32), keys_height);
        let keys = Align2::CENTER_TOP.anchor_size(figures.center_bottom() + vec2(0.0, 3.0), size);
        pressed_keys(painter, &board.pressed, 8 / key_lines, keys);
    }

    let height = HINT_HEIGHT * board.key_hints.len() as f32;
    let inside = well.shrink(12.0).with_min_y((well.center().y + 30.0).min(well.bottom() - height));
    let beneath = room.with_min_y(figures.bottom() + 8.0).centred(160.0, f32::INFINITY);
    let fits_beneath = well.height() < 400.0 && beneath.height() >= height;
    key_hints(painter, &board.key_hints, if fits_beneath { beneath } else { inside });
    well
}

/// Draws bare wells in the grid that makes them largest. A name has the whole width of its cell.
fn small_boards(canvas: &mut Canvas<'_>, boards: &[&BoardView<'_>], room: Rect) {
    const NARROWEST_NAME: f32 = 56.0;
    let Some(cells) = boards.first().map(|board| Well::cells(&board.field)) else { return };
    let margins =
        vec2(if canvas.layout == Layout::Desktop { 24.0 } else { 16.0 }, SMALL_NAME_HEIGHT);
    let side_with = |columns: usize| {
        let grid = vec2(columns as f32, boards.len().div_ceil(columns) as f32);
        ((room.size() / grid - margins) / cells).min_elem().clamp(1.0, 20.0)
    };
    let most = boards.len().min((room.width() / NARROWEST_NAME) as usize);
    let best = (1..=most).max_by(|&a, &b| side_with(a).total_cmp(&side_with(b))).unwrap_or(1);
    let rows = boards.len().div_ceil(best);
    let columns = boards.len().div_ceil(rows);
    let size = cells * side_with(best);
    let width = (room.width() / columns as f32).min((size.x + margins.x).max(130.0));
    let grid = room.centred(room.width(), (size.y + margins.y) * rows as f32);
    for (row, boards) in boards.chunks(columns).enumerate() {
        let row = grid.cell(1, rows, row).centred(width * boards.len() as f32, grid.height());
        for (column, board) in boards.iter().enumerate() {
            let room = row.cell(boards.len(), 1, column).cut_top(size.y).centred(size.x, size.y);
            let well = Well::fit(canvas, &board.field, room);
            let rect = well.rect;
            let painter = canvas.ui.painter();
            well.paint(painter, &board.field);
            target_and_status(painter, board, rect);

            let font = theme::semibold((width / 6.5).clamp(10.0, 14.0).floor());
            let name = painter.wrapped(&board.name, font, 9.0, name_colour(board), width - 3.0);
            let top = rect.center_bottom() + vec2(0.0, 6.0);
            let beneath = vec2(-wins_width(board, 11.0) / 2.0, name.size().y + 6.0);
            painter.galley(top, name, TEXT);
            wins(painter, board, top + beneath, 11.0);
        }
    }
}

fn name_colour(board: &BoardView<'_>) -> Color32 {
    if board.is_own { ACCENT } else { TEXT }
}

/// A longer match shows its wins as a number rather than as dots.
const MOST_DOTS: u32 = 5;

fn wins_width(board: &BoardView<'_>, size: f32) -> f32 {
    let [won, needed] = board.wins;
    let digits = won.to_string().len() as f32;
    size * if needed <= MOST_DOTS { 0.8 * needed as f32 } else { 0.4 + 0.66 * digits }
}

fn wins(painter: &Painter, board: &BoardView<'_>, left: Pos2, size: f32) {
    let [won, needed] = board.wins;
    if needed > MOST_DOTS {
        painter.text(left + vec2(4.0, 0.0), Align2::LEFT_CENTER, won, theme::heavy(size), GOLD);
        return;
    }
    for dot in 0..needed {
        let centre = left + vec2(0.8 * size * (dot as f32 + 0.5), 0.0);
        let (fill, edge) = if dot < won { (GOLD, GOLD) } else { (INK, FAINT) };
        painter.circle(centre, size * 0.25, fill, Stroke::new(size / 12.0, edge));
    }
}

/// Shows that a board is the target, and what has become of its player.
fn target_and_status(painter: &Painter, board: &BoardView<'_>, well: Rect) {
    if board.is_target {
        for (corner, inwards) in [
            (well.left_top(), vec2(1.0, 1.0)),
            (well.right_top(), vec2(-1.0, 1.0)),
            (well.left_bottom(), vec2(1.0, -1.0)),
            (well.right_bottom(), vec2(-1.0, -1.0)),
        ] {
            let arm = (well.width() / 4.0).min(20.0);
            let corner = corner - 5.0 * inwards;
            let arms = vec![
                corner + vec2(arm * inwards.x, 0.0),
                corner,
                corner + vec2(0.0, arm * inwards.y),
            ];
            painter.add(Shape::line(arms, Stroke::new(4.0, GOLD)));
        }
    }
    if let Some(status) = &board.status {
        let plate = painter.add(Shape::Noop);
        let font = theme::semibold((well.width() / 8.0).clamp(11.0, 22.0).floor());
        let centre = well.lerp_inside(vec2(0.5, 0.62));
        let words = painter.text(centre, Align2::CENTER_CENTER, status, font, TEXT);
        let around = words.expand2(vec2(9.0, 6.0));
        painter.set(plate, Shape::rect_filled(around, 9.0, INK.gamma_multiply(0.92)));
    }
}

fn key_hints(painter: &Painter, hints: &[KeyHint], mut room: Rect) {
    for hint in hints {
        let row = room.cut_top(HINT_HEIGHT);
        let keys = hint.keys.join("  ");
        let keys =
            painter.text(row.right_top(), Align2::RIGHT_TOP, keys, theme::semibold(13.0), TEXT);
        let width = keys.left() - row.left() - 6.0;
        painter.line_of(row.min, Align2::LEFT_TOP, &hint.label, theme::regular(13.0), MUTED, width);
    }
}
