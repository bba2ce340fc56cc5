//! What stands beside the well: hold and the figures on the left, the queue and keys on the right.

use minofall_app::view::{FieldView, Hud, PieceStyle};
use minofall_engine::{Action, Cell, Facing, PieceKind};
use ratatui::layout::{Alignment, Margin, Rect, Size};

use super::Well;
use super::callout::{STREAKS_HEIGHT, callout, streaks};
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::stats;
use crate::screen::theme::{FAINT, MUTED, TEXT, bold};
use crate::screen::tiles::{CellSize, Grid, Tile};

const FIGURES_WIDTH: u16 = 24;
const CALLOUT_SIZE: Size = Size::new(14, 5);
const COUNTS_WIDTH: u16 = 8;
const KEYS_WIDTH: u16 = 16;
const SPLITS_WIDTH: u16 = 20;
const WIDEST_NOTICE: u16 = 40;

pub fn left(canvas: &mut Canvas<'_>, area: Rect, well: &Well, field: &FieldView<'_>, hud: &Hud) {
    let mut area = area.inner(Margin::new(1, 0));
    let mut heading = area.cut_top(well.inside.y.saturating_sub(area.y).clamp(2, 9)).cut_bottom(3);
    canvas.right(heading.cut_top(1), &hud.title, bold(TEXT));
    canvas.right(heading.cut_top(1), &hud.subtitle, FAINT);

    let mut top =
        hold(canvas, Rect { height: area.height / 3, ..area }, well, field, &hud.hold_label);
    area.cut_top(top.height);

    let mut column = area.cut_right(FIGURES_WIDTH);
    column.cut_bottom(1);
    let listed = [&hud.stats[..], &hud.classic.stats, &hud.figures].concat();
    let count = listed.len() as u16;
    let above_list = stats::MAIN_HEIGHT + 1;
    let spaced = (2 * count).saturating_sub(1);
    let has_room = column.height >= STREAKS_HEIGHT + CALLOUT_SIZE.height + above_list + spaced;
    let mut figures = column.cut_bottom(above_list + if has_room { spaced } else { count });
    stats::main(
        canvas,
        figures.cut_top(stats::MAIN_HEIGHT),
        &hud.main_stat,
        TEXT,
        Alignment::Right,
    );
    stats::bar(canvas, figures.cut_top(1), hud.progress);
    stats::list(canvas, figures, &listed);

    // The streaks and the name of a clear go under the hold. When the figures leave no room for
    // both, one goes beside it.
    top.cut_right(1);
    let (for_streaks, for_callout) = if column.height >= STREAKS_HEIGHT + CALLOUT_SIZE.height {
        (column.cut_top(STREAKS_HEIGHT + 1).cut_bottom(STREAKS_HEIGHT), column)
    } else if top.width >= CALLOUT_SIZE.width {
        (column.middle(column.width, STREAKS_HEIGHT), top)
    } else {
        (top, column)
    };
    streaks(canvas, for_streaks, &field.streaks, Alignment::Right);
    callout(canvas, for_callout, field, Alignment::Right);
}

/// Draws the hold in the top right corner of `area`. Returns the room to its left.
pub fn hold(
    canvas: &mut Canvas<'_>,
    area: Rect,
    well: &Well,
    field: &FieldView<'_>,
    label: &str,
) -> Rect {
    let panel = PiecePanel::fit(field.piece_style(), well, 1, area.as_size());
    let mut top = Rect { height: panel.size.height, ..area };
    if field.rules.allows(Action::Hold) {
        let held = Vec::from_iter(field.held);
        panel.draw(canvas, top.cut_right(panel.size.width), label, &held, !field.can_hold);
    }
    top
}

/// Returns the room for notices, which is clear of the queue if the panel is wide enough.
pub fn right(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    well: &Well,
    field: &FieldView<'_>,
    hud: &Hud,
) -> Rect {
    area.cut_left(1);
    let panel = queue_and_counts(canvas, area, well, field, hud);
    let mut below = Rect { y: panel.y, height: area.bottom() - panel.y, ..area };
    below.cut_bottom(1);
    let mut beside = below;
    beside.cut_left(panel.width + u16::from(panel.width > 0));
    below.cut_top(panel.height + 1);
    let mut spare = if beside.width >= KEYS_WIDTH { beside } else { below };

    // Only the first key of each: the second is often one that a terminal cannot report.
    let hints = hud.key_hints.iter().filter_map(|hint| Some((&hint.label, hint.keys.first()?)));
    let count = hints.clone().count() as u16;
    if count <= spare.height {
        for (row, (label, key)) in spare.cut_bottom(count).cut_left(KEYS_WIDTH).rows().zip(hints) {
            stats::pair(canvas, row, (label, FAINT), (key, MUTED));
        }
        spare.cut_bottom(count.min(1));
    }
    stats::splits(canvas, spare.cut_left(SPLITS_WIDTH), &hud.splits);
    if beside.width >= KEYS_WIDTH { beside } else { area }.cut_left(WIDEST_NOTICE)
}

/// The queue, and beneath it the piece counts if they fit. Returns the part of `area` that they took.
pub fn queue_and_counts(
    canvas: &mut Canvas<'_>,
    area: Rect,
    well: &Well,
    field: &FieldView<'_>,
    hud: &Hud,
) -> Rect {
    let panel = queue(canvas, area, well, field, &hud.next_label);
    let counts = &hud.classic.piece_counts;
    let size = Size::new(panel.width.max(COUNTS_WIDTH), counts.len() as u16);
    let list = Rect::new(panel.x, panel.bottom() + 1, size.width, size.height);
    if counts.is_empty() || list.bottom() > area.bottom() {
        return panel;
    }
    for (row, &(kind, count)) in list.inner(Margin::new(1, 0)).rows().zip(counts) {
        let (letter, colour) = stats::piece_label(canvas, field.piece_style(), kind);
        stats::pair(canvas, row, (&letter, colour), (&count.to_string(), TEXT));
    }
    panel.union(list)
}

/// The coming pieces, level with the top of the well. Returns the part of `area` that they took.
pub fn queue(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    well: &Well,
    field: &FieldView<'_>,
    label: &str,
) -> Rect {
    area.cut_top(well.inside.y.saturating_sub(area.y).clamp(2, 9));
    area.cut_bottom(1);
    let count = field.rules.sheet().queue.previews.get() as u16;
    if count == 0 {
        return Rect { width: 0, height: 0, ..area };
    }
    let panel = PiecePanel::fit(field.piece_style(), well, count, area.as_size());
    let place = area.cut_top(panel.size.height).cut_left(panel.size.width);
    panel.draw(canvas, place, label, &field.previews, false);
    place
}

/// A labelled card with a column of pieces on it.
struct PiecePanel<'a> {
    style: PieceStyle<'a>,
    cell_size: CellSize,
    /// Room for any one piece.
    slot: Size,
    size: Size,
}

impl<'a> PiecePanel<'a> {
    /// Sizes a panel with the largest cells that fit in `room`, but no larger than suits the well.
    fn fit(style: PieceStyle<'a>, well: &Well, count: u16, room: Size) -> Self {
        let shapes = style.rules.pieces().iter().map(|piece| piece.shape(Facing::North));
        let (columns, rows) = shapes
            .fold((4, 2), |most, shape| (shape.width().max(most.0), shape.height().max(most.1)));
        let panel = |cell_size: CellSize| {
            let slot = cell_size.of(columns, rows);
            let size = Size::new(slot.width.max(4) + 2, 2 + count * (slot.height + 1));
            Self { style, cell_size, slot, size }
        };
        let largest = if let CellSize::Square(side) = well.grid.cell_size { side } else { 1 };
        let mut trays = (1..=largest).rev().map(CellSize::Square).map(panel);
        let fitting =
            trays.find(|panel| panel.size.width <= room.width && panel.size.height <= room.height);
        fitting.unwrap_or_else(|| panel(CellSize::Half))
    }

    fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        label: &str,
        kinds: &[PieceKind],
        is_spent: bool,
    ) {
        canvas.fill(area, canvas.card_colour());
        canvas.centre(area.cut_top(2), &label.to_uppercase(), MUTED);
        for &kind in kinds {
            let shape = self.style.rules.piece(kind).shape(Facing::North);
            let size = self.cell_size.of(shape.width(), shape.height());
            let slot = area.cut_top(self.slot.height + 1).cut_top(self.slot.height);
            let tile =
                if is_spent { Tile::Garbage } else { Tile::piece(canvas.look, self.style, kind) };
            let grid =
                Grid { area: slot.middle(size.width, size.height), cell_size: self.cell_size };
            let corner = Cell::new(shape.left(), shape.bottom());
            grid.paint(canvas, |cell| shape.contains(corner + cell).then_some(tile));
        }
    }
}
