//! The summary of a match: a page of its rounds, and beneath that the chart of one of them.

use minofall_app::Pointer;
use minofall_app::view::{MenuView, StackLane, SummaryRow, SummaryView};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};

use super::{BARS, footer};
use crate::screen::canvas::{Canvas, Cut, width_of};
use crate::screen::menu;
use crate::screen::theme::{ACCENT, FAINT, GOLD, INK, MUTED, TEXT, bold, mix};

const SIDE_COLOURS: [Color; 2] = [ACCENT, GOLD];
const FIGURE_WIDTHS: [u16; 5] = [6, 5, 5, 8, 6];
/// The names, the headings, and the whole match.
const FIXED_TABLE_ROWS: u16 = 3;

pub fn summary(canvas: &mut Canvas<'_>, view: &SummaryView, menu: &MenuView) -> Rect {
    let mut page = canvas.area.middle(100, 44);
    let title = format!("{}  ·  {}", view.headline, view.subtitle);
    canvas.centre(page.cut_top(1), &title, bold(TEXT));
    let foot = page.cut_bottom(3);
    // It is given a row more, since it leaves its first one empty.
    footer(canvas, Rect { y: foot.y - 1, height: 4, ..foot }, menu);
    let buttons = view.rounds.len()..menu.rows.len();
    let mut bar = page.cut_bottom(1).middle(32 * buttons.len() as u16, 1);
    let width = bar.width / buttons.len() as u16;
    buttons.for_each(|index| menu::row(canvas, bar.cut_left(width), menu, index));

    // The chart takes whatever a short match's table leaves.
    let height = (view.rounds.len() as u16 + FIXED_TABLE_ROWS).min(page.height.div_ceil(2));
    table(canvas, page.cut_top(height), view, menu);
    chart(canvas, page.inner(Margin::new(2, 0)), view);
    foot
}

fn table(canvas: &mut Canvas<'_>, mut area: Rect, view: &SummaryView, menu: &MenuView) {
    canvas.fill(area, canvas.card_colour());
    let (names, headings, total) = (area.cut_top(1), area.cut_top(1), area.cut_bottom(1));
    let (title, sides) = cells(names);
    for ((side, name), colour) in sides.into_iter().zip(&view.names).zip(SIDE_COLOURS) {
        canvas.centre(side, name, bold(colour));
    }
    let length = usize::from(area.height.max(1));
    let first = view.charted / length * length;
    let end = (first + length).min(view.rounds.len());
    if length < view.rounds.len() {
        let used =
            canvas.left(title, &format!("▲ {}–{end}/{} ▼", first + 1, view.rounds.len()), MUTED);
        let last = view.rounds.len() - 1;
        canvas.on_click({ used }.cut_left(2), Pointer::Hover(first.checked_sub(1).unwrap_or(last)));
        canvas.on_click({ used }.cut_right(2), Pointer::Hover(end % view.rounds.len()));
    }

    let (title, sides) = cells(headings);
    let [round, winner] = &view.round_columns;
    title_texts(canvas, title, (round, FAINT.into()), (winner, FAINT.into()));
    sides.into_iter().for_each(|side| figures(canvas, side, &view.figure_columns, FAINT.into()));

    for (index, row) in (first..end).zip(area.rows()) {
        let is_charted = index == view.charted;
        canvas
            .on_click(row, if is_charted { Pointer::Choose(index) } else { Pointer::Hover(index) });
        if is_charted {
            let share = if index == menu.focus { 0.3 } else { 0.12 };
            canvas.fill(row, mix(canvas.card_colour(), ACCENT, share));
            canvas.left(row, if index == menu.focus { "▸" } else { "›" }, bold(ACCENT));
        }
        line(canvas, row, &view.rounds[index]);
    }
    canvas.fill(total, INK);
    line(canvas, total, &view.total);
}

/// Returns the room for a row's label and winner, and for each player's figures.
fn cells(mut row: Rect) -> (Rect, [Rect; 2]) {
    row.cut_left(1);
    let width = FIGURE_WIDTHS.iter().sum();
    let gap = 1 + row.width.saturating_sub(80) / 6;
    let mut side = || {
        row.cut_right(gap);
        row.cut_right(width)
    };
    let (second, first) = (side(), side());
    (row, [first, second])
}

fn line(canvas: &mut Canvas<'_>, area: Rect, row: &SummaryRow) {
    let (title, sides) = cells(area);
    let winning_side = row.sides.iter().position(|side| side.has_won);
    let colour = winning_side.map_or(TEXT, |side| SIDE_COLOURS[side]);
    title_texts(canvas, title, (&row.label, bold(TEXT)), (&row.winner, colour.into()));
    for (side, area) in row.sides.iter().zip(sides) {
        match &side.figures {
            Ok(texts) => {
                figures(canvas, area, texts, if side.has_won { bold(TEXT) } else { MUTED.into() })
            }
            Err(remark) => _ = canvas.right(area, remark, FAINT),
        }
    }
}

fn title_texts(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    label: (&str, Style),
    winner: (&str, Style),
) {
    canvas.left(area.cut_left(7), label.0, label.1);
    canvas.left(area, winner.0, winner.1);
}

fn figures(canvas: &mut Canvas<'_>, mut area: Rect, texts: &[String; 5], style: Style) {
    for (text, width) in texts.iter().zip(FIGURE_WIDTHS) {
        canvas.right(area.cut_left(width), text, style);
    }
}

/// Each player has a lane, with their name to its left and the spikes that they sent above it.
fn chart(canvas: &mut Canvas<'_>, mut area: Rect, view: &SummaryView) {
    let names_width = view.names.iter().map(|name| width_of(name)).max().unwrap_or(0).min(12) + 1;
    let lane_height = (area.height.saturating_sub(1) / 2).min(8);
    area = area.middle(area.width, 2 * lane_height + 1);
    for (lane, colour) in view.lanes.iter().zip(SIDE_COLOURS) {
        let mut plot = area.cut_top(lane_height);
        let name = plot.cut_left(names_width).middle(names_width, 1);
        canvas.left(Rect { width: names_width - 1, ..name }, &lane.label, bold(colour));
        match &lane.refusal {
            Some(reason) => {
                plot.cut_top(1);
                canvas.paragraph(&mut plot, reason, colour, Alignment::Left);
            }
            None => {
                spikes(canvas, plot.cut_top(1), view.charted, lane, colour);
                stack(canvas, plot, lane, colour);
            }
        }
    }
    area.cut_left(names_width);
    canvas.centre(area.inner(Margin::new(6, 0)), &view.chart_label, MUTED);
    canvas.left(area, &view.ends[0], FAINT);
    canvas.right(area, &view.ends[1], FAINT);
}

fn stack(canvas: &mut Canvas<'_>, plot: Rect, lane: &StackLane, colour: Color) {
    canvas.fill(plot, canvas.card_colour());
    let column_of = |along: f32| ((along * f32::from(plot.width)) as u16).min(plot.width - 1);
    for column in 0..plot.width {
        // A column shows its highest point, or else the one before it. A board that is out has none.
        let start = lane.points.partition_point(|&[along, _]| column_of(along) < column);
        let end = lane.points.partition_point(|&[along, _]| column_of(along) <= column);
        if start == lane.points.len() {
            break;
        }
        let points = &lane.points[start.min(end.saturating_sub(1))..end];
        let height = points.iter().map(|&[_, height]| height).fold(0.0, f32::max);
        let eighths = (height * f32::from(plot.height) * 8.0).round() as usize;
        let has_spike = lane.spikes.iter().any(|spike| column_of(spike.along) == column);
        let colour = if has_spike { colour } else { mix(colour, INK, 0.45) };
        for (row, below) in (0..plot.height).zip((0..eighths).step_by(8)) {
            let bar = BARS[(eighths - below).min(8) - 1];
            canvas.put((plot.x + column, plot.bottom() - 1 - row), bar, colour);
        }
    }
}

/// Each is its size after an arrow. A click opens the replay there.
fn spikes(canvas: &mut Canvas<'_>, area: Rect, row: usize, lane: &StackLane, colour: Color) {
    const MARK_WIDTH: u16 = 5;
    let width = f32::from(area.width);
    for (spike, place) in lane.spikes.iter().zip(lane.mark_places(f32::from(MARK_WIDTH) / width)) {
        let x = area.x + ((place * width) as u16).saturating_sub(1);
        let (text, style) = match spike.is_selected {
            true => (format!("[▼{}]", spike.rows), bold(INK).bg(colour)),
            false => (format!(" ▼{} ", spike.rows), bold(colour)),
        };
        let used = canvas.left(Rect { x, width: width_of(&text), ..area }, &text, style);
        canvas.on_click(used, Pointer::ChooseAt { row, position: spike.position });
    }
}
