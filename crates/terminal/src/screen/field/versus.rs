//! A match: some boards in full, and the rest small beside them.

use minofall_app::view::{BoardView, VersusView};
use minofall_engine::Ruleset;
use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::{STREAKS_HEIGHT, Well, banner, callout, panels, streaks};
use crate::screen::canvas::{Canvas, Cut, width_of};
use crate::screen::stats;
use crate::screen::theme::{ACCENT, FAINT, GOLD, INK, MUTED, TEXT, bold};
use crate::screen::tiles::CellSize;

const SIDE_WIDTH: u16 = 11;
const SIDE_HEIGHT: u16 = 14;
const QUEUE_WIDTH: u16 = 7;
/// Where a board has no room beside it: its name above, and its hold and figures below.
const STACKED_ROWS: u16 = 6;
/// The pressed keys of a replay go beneath the well.
const KEY_ROWS: u16 = 2;

pub fn versus_size(view: &VersusView<'_>) -> Size {
    let (rules, (full, small)) = (view.boards[0].field.rules, view.split());
    let well = Well::size(rules, CellSize::Half);
    let least = small_size(rules);
    // A replay's menu takes rows, so it shows only as many of the small boards as there is room for.
    if view.is_replay() {
        let small_width = small.len().min(1) as u16 * least.width;
        let width = full.len() as u16 * width_with_side(rules) + small_width;
        return Size::new(width, well.height.max(SIDE_HEIGHT) + KEY_ROWS);
    }
    let width = full.len() as u16 * (well.width + QUEUE_WIDTH + 1)
        + small.len().div_ceil(2) as u16 * least.width;
    let small_height = small.len().min(2) as u16 * least.height;
    Size::new(width, (well.height + STACKED_ROWS).max(small_height))
}

/// The width of a full board that has its name, hold and figures beside it.
fn width_with_side(rules: &Ruleset) -> u16 {
    Well::size(rules, CellSize::Half).width + SIDE_WIDTH + QUEUE_WIDTH
}

/// The size of a small board, with its name and without the rows above the well.
fn small_size(rules: &Ruleset) -> Size {
    let well = Well::size_with(rules, rules.size().skyline(), CellSize::Half);
    Size::new(well.width, well.height + 1)
}

/// Returns the room for notices.
pub fn versus(canvas: &mut Canvas<'_>, view: &VersusView<'_>, whole: Rect) -> Rect {
    let (rules, (full, small)) = (view.boards[0].field.rules, view.split());
    let mut area = whole;
    let grid_width = match (full.len(), small.len().div_ceil(2) as u16 * small_size(rules).width) {
        (0, _) => area.width,
        (_, 0) => 0,
        _ if view.is_replay() => {
            let in_one_row = small.len() as u16 * small_size(rules).width;
            in_one_row
                .clamp(area.width / 3, area.width * 2 / 3)
                .min(area.width - width_with_side(rules))
        }
        (_, least) => least.max(area.width / 2),
    };
    let grid = area.cut_right(grid_width);
    small_boards(canvas, &small, grid);

    let width = (area.width / full.len().max(1) as u16).min(3 * area.height);
    let mut row = area.middle(width * full.len() as u16, area.height);
    let wells: Vec<_> = full
        .iter()
        .map(|board| (full_board(canvas, view, board, row.cut_left(width)), *board))
        .collect();
    if let Some(words) = &view.banner {
        let places = view.banner_places(wells, whole);
        places.into_iter().for_each(|place| banner(canvas, place, words));
    }
    { whole }.cut_right(38)
}

/// Returns the inside of the well.
fn full_board(
    canvas: &mut Canvas<'_>,
    view: &VersusView<'_>,
    board: &BoardView<'_>,
    room: Rect,
) -> Rect {
    let field = &board.field;
    let has_side = room.width >= width_with_side(field.rules);
    let mut middle = room;
    middle.cut_right(QUEUE_WIDTH);
    if has_side {
        middle.cut_left(SIDE_WIDTH);
        middle.cut_bottom(if board.pressed.is_empty() { 0 } else { KEY_ROWS });
    } else {
        middle.cut_top(1);
        middle.cut_bottom(STACKED_ROWS - 1);
    }
    let well = Well::fit(field.rules, middle);
    well.draw(canvas, field);
    let outline = well.outline;
    let mut beside =
        Rect { y: well.outline.y, height: well.outline.height.max(SIDE_HEIGHT), ..room };
    let mut left = beside.cut_left(outline.x - room.x);
    beside.cut_left(outline.width);
    panels::queue(
        canvas,
        Rect { height: beside.height + 2, ..beside },
        &well,
        field,
        &view.next_label,
    );

    let mut figures = if has_side {
        let mut side = left.cut_right(2 * SIDE_WIDTH);
        name(canvas, side.cut_top(well.inside.y - outline.y), board, false);
        let beside_hold = panels::hold(
            canvas,
            Rect { height: side.height / 3, ..side },
            &well,
            field,
            &view.hold_label,
        );
        side.cut_top(beside_hold.height);
        side.cut_right(1);
        let figures = side.cut_bottom(5).cut_right(SIDE_WIDTH + 3);
        side.cut_top(1);
        streaks(canvas, side.cut_top(STREAKS_HEIGHT), &field.streaks, Alignment::Right);
        callout(canvas, side, field, Alignment::Right);
        figures
    } else {
        name(
            canvas,
            Rect { y: outline.y - 1, height: 1, ..room }.inner(Margin::new(1, 0)),
            board,
            true,
        );
        let below = Rect {
            x: outline.x,
            y: outline.bottom(),
            width: outline.width + QUEUE_WIDTH - 1,
            height: STACKED_ROWS - 1,
        };
        let mut figures = below;
        panels::hold(canvas, figures.cut_right(QUEUE_WIDTH - 1), &well, field, &view.hold_label);
        figures.cut_right(1);
        figures
    };
    if let Some(target) = &board.target {
        canvas.left(figures, &format!("→ {target}"), bold(GOLD));
    }
    figures.cut_top(1);
    if has_side {
        canvas.right(figures.cut_top(1), &score(board), bold(GOLD));
    }
    stats::list(canvas, figures.cut_top(2), &board.stats);
    if !has_side {
        streaks(canvas, figures, &field.streaks, Alignment::Left);
    }
    if board.refusal.is_none() {
        let y = outline.y + outline.height.max(SIDE_HEIGHT - 1);
        let keys = Rect { y, height: KEY_ROWS, ..room };
        stats::pressed_keys(canvas, keys.middle(24, KEY_ROWS), &board.pressed);
    }

    let hints = board.key_hints.iter().filter_map(|hint| Some((&hint.label, hint.keys.first()?)));
    let mut inside = well.inside;
    if inside.height >= 2 * board.key_hints.len() as u16 {
        for (row, (label, key)) in inside.cut_bottom(board.key_hints.len() as u16).rows().zip(hints)
        {
            canvas.fill(row, INK);
            stats::pair(canvas, row, (label, FAINT), (key, MUTED));
        }
    }
    match &board.refusal {
        // A well is too narrow for a sentence, so the reason covers the empty queue too.
        Some(reason) => {
            let mut plate = Rect { width: room.right() - well.inside.x - 1, ..well.inside };
            canvas.fill(plate, INK);
            canvas.paragraph(&mut plate, reason, GOLD, Alignment::Left);
        }
        None => status(canvas, board, well.inside),
    }
    well.inside
}

fn small_boards(canvas: &mut Canvas<'_>, boards: &[&BoardView<'_>], mut room: Rect) {
    let Some(rules) = boards.first().map(|board| board.field.rules) else { return };
    let least = small_size(rules);
    let most_columns = usize::from(room.width / least.width).max(1);
    let fits_in_a_row = boards.len() <= most_columns && boards.len() < 4;
    let rows = if fits_in_a_row || room.height < 2 * least.height { 1 } else { 2 };
    let boards = &boards[..boards.len().min(rows * most_columns)];
    let columns = boards.len().div_ceil(rows);
    let (width, height) = (room.width / columns as u16, room.height / rows as u16);
    for boards in boards.chunks(columns) {
        let mut row = room.cut_top(height).middle(width * boards.len() as u16, height);
        for board in boards {
            let mut place = row.cut_left(width);
            place.cut_top(1);
            let well = Well::fit_with(rules, rules.size().skyline(), place);
            well.draw(canvas, &board.field);
            name(
                canvas,
                Rect { y: well.outline.y - 1, height: 1, ..well.outline }.inner(Margin::new(1, 0)),
                board,
                true,
            );
            status(canvas, board, well.inside);
        }
    }
}

fn name(canvas: &mut Canvas<'_>, mut area: Rect, board: &BoardView<'_>, with_score: bool) {
    let style = match board {
        BoardView { is_target: true, .. } => bold(INK).bg(GOLD),
        BoardView { is_own: true, .. } => bold(ACCENT),
        _ => bold(TEXT),
    };
    let name = format!("{}{}", if board.is_target { "▶" } else { "" }, board.name);
    if with_score {
        let used = canvas.right(area, &board.wins[0].to_string(), bold(GOLD));
        area.cut_right(used.width + 1);
        canvas.left(area, &name, style);
    } else {
        area.cut_right(1);
        canvas.right(area.cut_bottom(2), &name, style);
    }
}

fn score(board: &BoardView<'_>) -> String {
    match board.wins {
        [won, needed @ ..=5] => {
            Vec::from_iter((0..needed).map(|pip| if pip < won { "●" } else { "○" })).join(" ")
        }
        [won, needed] => format!("{won} / {needed}"),
    }
}

fn status(canvas: &mut Canvas<'_>, board: &BoardView<'_>, mut well: Rect) {
    if let Some(text) = &board.status {
        let plate = well.cut_bottom(well.height * 2 / 3).middle(width_of(text) + 2, 1);
        canvas.fill(plate, INK);
        canvas.centre(plate, text, bold(TEXT));
    }
}
