//! A sandbox or a replay: the game on the left, and its menu on the right.

use minofall_app::view::{FieldView, Hud, MenuView};
use minofall_engine::Ruleset;
use ratatui::layout::{Alignment, Margin, Rect, Size};

use crate::screen::canvas::{Canvas, Cut};
use crate::screen::field::{self, Well};
use crate::screen::theme::{FAINT, GOLD, MUTED};
use crate::screen::tiles::CellSize;
use crate::screen::{SMALLEST, menu, stats};

// The least width of each column, which together leave a usual well its square cells at 80×24.
const FIGURES_WIDTH: u16 = 22;
const QUEUE_WIDTH: u16 = 12;
const TOOLS_WIDTH: u16 = 24;
const BESIDE_WELL: u16 = FIGURES_WIDTH + QUEUE_WIDTH + TOOLS_WIDTH;

const HELP_HEIGHT: u16 = 5;
const MOST_HINTS: u16 = 4;

pub fn board_with_menu_size(rules: &Ruleset) -> Size {
    let well = Well::size(rules, CellSize::Half);
    Size::new(well.width + BESIDE_WELL, well.height)
}

pub fn board_with_menu(
    canvas: &mut Canvas<'_>,
    field: &FieldView<'_>,
    hud: &Hud,
    has_keys: bool,
    menu: &MenuView,
) -> Rect {
    let screen = canvas.area;
    let size =
        Well::fit(field.rules, screen.middle(screen.width - BESIDE_WELL, screen.height)).outline;
    // Each column in turn takes what it can use of the width that is left over.
    let mut spare = screen.width - BESIDE_WELL - size.width;
    let mut widen = |least: u16, most: u16| {
        let extra = most.saturating_sub(least).min(spare);
        spare -= extra;
        least + extra
    };
    let queue = widen(QUEUE_WIDTH, (size.width * 2 / 5 + 4).min(28));
    let (figures, tools) = (widen(FIGURES_WIDTH, 28), widen(TOOLS_WIDTH, 40));

    let mut band = screen.middle(screen.width - spare, size.height.max(SMALLEST.height));
    let left = band.cut_left(figures);
    let well = Well::fit(field.rules, band.cut_left(size.width));
    field::well_and_figures(canvas, left, &well, field, hud);
    field::queue_and_counts(
        canvas,
        band.cut_left(queue).inner(Margin::new(1, 0)),
        &well,
        field,
        hud,
    );

    let mut column = band.cut_left(tools);
    column.cut_top(if column.height > 32 {
        well.inside.y.saturating_sub(band.y).min(9)
    } else {
        1
    });
    canvas.shows_focus = has_keys;
    tool_column(canvas, column, hud, menu)
}

/// Returns the room under the menu, so that a notice hides neither it nor the well.
fn tool_column(canvas: &mut Canvas<'_>, mut area: Rect, hud: &Hud, menu: &MenuView) -> Rect {
    let pressed_rows = (hud.pressed.len() as u16).div_ceil(stats::KEYS_IN_A_ROW);
    // Sized for the most hints, so that the menu keeps still as they change.
    let room = area.height.saturating_sub(HELP_HEIGHT + pressed_rows + MOST_HINTS + 3);
    let card = area.cut_top(menu::height(menu, room) + 1);
    canvas.card(card);
    menu::draw(canvas, Rect { height: card.height - 1, ..card }, menu);
    if pressed_rows > 0 {
        area.cut_top(1);
        stats::pressed_keys(canvas, area.cut_top(pressed_rows), &hud.pressed);
    }
    area.cut_top(1);
    let (all_below, is_roomy) = (area, area.height > 2 * HELP_HEIGHT + MOST_HINTS);
    area.cut_bottom(u16::from(is_roomy));
    let hints = area.cut_bottom(menu.hints.len() as u16).inner(Margin::new(1, 0));
    for (row, hint) in hints.rows().zip(&menu.hints) {
        stats::pair(canvas, row, (&hint.label, FAINT), (&hint.keys.join(" "), MUTED));
    }
    area.cut_bottom(1);
    let spare = if area.height > HELP_HEIGHT { area } else { all_below };

    let mut area = area.inner(Margin::new(1, 0));
    if let Some(note) = &menu.note {
        canvas.paragraph(&mut area, note, GOLD, Alignment::Left);
        area.cut_top(1);
    }
    if let Some(row) = menu.rows.get(menu.focus).filter(|_| canvas.shows_focus) {
        canvas.paragraph(&mut area, &row.help, MUTED, Alignment::Left);
    }
    spare
}
