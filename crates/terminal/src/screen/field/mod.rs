//! The playfield: the well in the middle, and a panel on each side.

mod callout;
mod effects;
mod panels;
mod versus;
mod well;

use minofall_app::view::{Banner, FieldView, Hud};
use minofall_engine::Ruleset;
use ratatui::layout::{Alignment, Rect, Size};

pub use self::callout::{STREAKS_HEIGHT, callout, streaks};
pub use self::panels::queue_and_counts;
pub use self::versus::{versus, versus_size};
pub use self::well::Well;
use super::canvas::{Canvas, Cut, width_of};
use super::theme::{ACCENT, INK, TEXT, bold};
use super::tiles::CellSize;
use super::{SMALLEST, numerals};

const NARROWEST_PANEL: u16 = 18;

pub fn size_needed(rules: &Ruleset) -> Size {
    let well = Well::size(rules, CellSize::Half);
    Size::new(well.width + 2 * NARROWEST_PANEL, well.height)
}

/// The largest well that leaves room for the panels.
pub fn central_well(area: Rect, rules: &Ruleset) -> Well {
    Well::fit(rules, area.middle(area.width.saturating_sub(2 * NARROWEST_PANEL), area.height))
}

/// Returns the room for notices, which is clear of the well.
pub fn play(canvas: &mut Canvas<'_>, field: &FieldView<'_>, hud: &Hud) -> Rect {
    let well = central_well(canvas.area, field.rules);
    let mut band = canvas.area.middle(u16::MAX, well.outline.height.max(SMALLEST.height));
    well_and_figures(canvas, band.cut_left(well.outline.x), &well, field, hud);
    band.cut_left(well.outline.width);
    panels::right(canvas, band, &well, field, hud)
}

/// The well, with the hold and the figures in `left`.
pub fn well_and_figures(
    canvas: &mut Canvas<'_>,
    left: Rect,
    well: &Well,
    field: &FieldView<'_>,
    hud: &Hud,
) {
    well.draw(canvas, field);
    if let Some(words) = &hud.banner {
        banner(canvas, well.inside, words);
    }
    panels::left(canvas, left, well, field, hud);
}

fn banner(canvas: &mut Canvas<'_>, mut well: Rect, banner: &Banner) {
    let area = well.cut_top((well.height * 3 / 4).max(numerals::HEIGHT));
    if banner.text.parse::<u8>().is_ok() {
        let plate = area.middle(5, numerals::HEIGHT);
        canvas.fill(plate, INK);
        return numerals::draw(canvas, plate, &banner.text, ACCENT, Alignment::Center);
    }
    // Over a very narrow well, the words reach beyond the walls.
    let text = banner.text.to_uppercase();
    let rows = if banner.lasts.is_some() { 1 } else { 3 };
    let width = width_of(&text) + 4;
    let x = (area.x + area.width / 2).saturating_sub(width / 2);
    let plate = Rect { x, width, ..area }.middle(width, rows);
    canvas.fill(plate, INK);
    canvas.centre(plate.middle(plate.width, 1), &text, bold(TEXT));
}
