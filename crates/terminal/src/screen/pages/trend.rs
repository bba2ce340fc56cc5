//! A list on the left, and the figures and chart of its focused row on the right.

use minofall_app::view::{Chart, MenuView, RowKind, TrendView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::{BARS, PageLayout};
use crate::screen::canvas::{Canvas, Cut};
use crate::screen::theme::{ACCENT, FAINT, GOLD, MUTED, TEXT, bold};
use crate::screen::{menu, stats};

pub fn trend(canvas: &mut Canvas<'_>, view: &TrendView, menu: &MenuView) -> Rect {
    let rows = PageLayout::all_or_least(canvas, 29);
    let PageLayout { mut body, foot, .. } = PageLayout::draw(canvas, &menu.title, menu, rows);
    let left = body.cut_left(body.width * 11 / 20);
    body.cut_left(2);
    canvas.card(left);
    list(canvas, left.inner(Margin::new(1, 1)), menu);
    canvas.card(body);
    card(canvas, body.inner(Margin::new(2, 1)), view);
    foot
}

/// The filters stay at the top and the way back at the bottom, however many games there are.
fn list(canvas: &mut Canvas<'_>, mut area: Rect, menu: &MenuView) {
    let pitch = if usize::from(area.height) >= 2 * menu.rows.len().max(13) { 2 } else { 1 };
    let first_game = menu.rows.iter().position(|row| matches!(row.kind, RowKind::Entry(_)));
    for (index, row) in menu.rows.iter().enumerate() {
        if Some(index) == first_game {
            area.cut_top(1);
        }
        let place = match row.kind {
            RowKind::Button => area.cut_bottom(1),
            _ => area.cut_top(pitch).cut_top(1),
        };
        menu::row(canvas, place, menu, index);
    }
}

fn card(canvas: &mut Canvas<'_>, mut area: Rect, view: &TrendView) {
    canvas.left(area.cut_top(1), &view.title, bold(TEXT));
    canvas.paragraph(&mut area.cut_top(2), &view.subtitle, FAINT, Alignment::Left);
    if !view.notes.is_empty() {
        // Sentences need the room that large numerals would take.
        stats::list(canvas, area.cut_top(view.stats.len() as u16), &view.stats);
        for note in &view.notes {
            area.cut_top(1);
            canvas.paragraph(&mut area, note, TEXT, Alignment::Left);
        }
        area.cut_top(1);
    } else if let Some((best, others)) = view.stats.split_first() {
        let gap = if area.height >= 18 { 2 } else { 1 };
        area.cut_top(gap - 1);
        stats::main(canvas, area.cut_top(stats::MAIN_HEIGHT + gap), best, GOLD, Alignment::Left);
        stats::list(canvas, area.cut_top(others.len() as u16 * gap), others);
        area.cut_top(gap);
    }
    if let Some(chart) = view.chart.as_ref().filter(|_| area.height >= 4) {
        sparkline(canvas, area, chart);
    } else if let Some(empty) = &view.empty {
        canvas.paragraph(&mut area.middle(area.width, 5), empty, MUTED, Alignment::Center);
    }
}

/// The chart's first series as one row of bars, between its name and range and its dates.
fn sparkline(canvas: &mut Canvas<'_>, mut area: Rect, chart: &Chart) {
    let Some(series) = chart.series.first() else { return };
    let range = series.range.as_ref().map(|range| range.join(" – ")).unwrap_or_default();
    stats::pair(canvas, area.cut_top(2), (&series.label, MUTED), (&range, MUTED));
    let row = area.cut_top(1);
    for (column, place) in row.positions().enumerate() {
        // Counted from the right, so that the latest game is never the one left out.
        let from_end = usize::from(row.width) - 1 - column;
        let skipped = from_end * series.points.len() / usize::from(row.width);
        if let Some([_, height]) = series.points.iter().nth_back(skipped) {
            canvas.put(place, BARS[(height.clamp(0.0, 1.0) * 7.0).round() as usize], ACCENT);
        }
    }
    canvas.left(area, &chart.ends[0], FAINT);
    canvas.right(area, &chart.ends[1], FAINT);
}
