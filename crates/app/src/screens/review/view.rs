//! What a review shows: its chart, and the diagrams of the moment in view.

use std::sync::Arc;

use fluent_bundle::FluentValue;
use minofall_coach::review::{Fault, Finding, Mistake};
use minofall_engine::{Board, Ruleset};

use super::{BoardReview, PuzzleSaving};
use crate::view::{
    Chart, FieldView, Mark, MarkStyle, MomentView, Pin, ReviewView, Series, SeriesStyle,
};
use crate::words::Words;

pub(super) fn review_view<'a>(board: &'a BoardReview, words: &Words) -> ReviewView<'a> {
    let replay = board.replay();
    let (rules, count) = (&replay.setup.rules, replay.ending.pieces());
    let done = board.review.findings.last().map_or(0, |finding| finding.piece);
    let subtitle = [
        ("mode", FluentValue::from(words.get(replay.mode.name()))),
        ("rules", words.rules_title(&replay.rules_name).into()),
        ("count", count.into()),
    ];
    let course = course(&board.review.findings, count);
    let pin = |(place, &index): (usize, &usize)| Pin {
        at: course[index],
        is_shown: board.place() == Some(place),
    };
    ReviewView {
        subtitle: words.with("review-subtitle", subtitle),
        summary: match board.is_finished {
            true => words.summary(&board.review, rules),
            false => {
                vec![words.with("review-progress", [("number", done + 1), ("count", count)])]
            }
        },
        progress: (!board.is_finished).then_some(done as f32 / count.max(1) as f32),
        chart: (count > 0).then(|| course_chart(board, &course, count, words)),
        pins: board.moments.iter().enumerate().map(pin).collect(),
        moment_row: board.moment_row(),
        moment: board.moment().and_then(|moment| match (&moment.mistake, &moment.fault) {
            (Some(mistake), _) => Some(mistake_view(mistake, board.step, words)),
            (None, fault) => Some(fault_view(fault.as_ref()?, rules, words)),
        }),
        note: match board.saving {
            PuzzleSaving::Kept(count @ 1..) => Some(words.with("review-kept", [("count", count)])),
            _ => None,
        },
    }
}

fn course_chart(board: &BoardReview, course: &[[f32; 2]], count: u32, words: &Words) -> Chart {
    const MOST_POINTS: usize = 400;
    let stride = course.len().div_ceil(MOST_POINTS).max(1);
    let is_drawn = |&(index, _): &(usize, _)| index % stride == 0 || board.moments.contains(&index);
    let is_judged = board.review.findings.iter().any(|finding| finding.cost.is_some());
    let points = course.iter().copied().enumerate().filter(is_drawn).map(|(_, point)| point);
    let label = words.get(if is_judged { "review-chart" } else { "finesse-drill" });
    let points = points.filter(|_| is_judged).collect();
    Chart {
        series: vec![Series { label, style: SeriesStyle::Course, range: None, points }],
        ends: [1, count].map(|number| words.with("review-piece", [("number", number)])),
    }
}

fn mistake_view<'a>(mistake: &'a Mistake, step: usize, words: &Words) -> MomentView<'a> {
    let Mistake { placing, better, reason, slip, .. } = mistake;
    let (game, step) = (&placing.game, step.min(better.plays().len() - 1));
    let (rules, played) = (game.rules(), placing.lock);
    let marks =
        vec![Mark::placed(played.piece.kind, played.shape.cells()), Mark::flaw(reason.cells())];
    let as_played = FieldView {
        held: game.held(),
        previews: game.piece().map(|it| it.kind).into_iter().chain(game.previews()).collect(),
        incoming: game.incoming_rows(),
        imminent: game.imminent_rows(),
        ..FieldView::diagram(rules, game.board(), marks)
    };

    let caption = match step {
        0 if slip.is_some() => words.get("review-meant"),
        0 if mistake.needs_hold() => words.get("review-better-hold"),
        0 => words.get("review-better"),
        _ => words.with("review-then", [("number", step + 1)]),
    };
    let marks = Mark::numbered(better.outlines(step, rules), step + 1, MarkStyle::Placed);
    let as_advised = FieldView::diagram(rules, &better.plays()[step].board, marks);

    // From the first step, which is the tallest, so that the boards keep their size.
    let outlines = better.outlines(0, rules);
    let cells = outlines.iter().flat_map(|it| it.cells.iter().copied()).chain(played.shape.cells());
    MomentView {
        heading: words.with("review-piece", [("number", placing.number())]),
        sentence: words.mistake(mistake),
        diagrams: vec![(words.get("review-played"), as_played), (caption, as_advised)],
        rows: rows_for(game.board(), cells.map(|cell| cell.y).max().unwrap_or(0)),
        labels: [words.get("hold"), words.get("queue")],
    }
}

fn fault_view<'a>(fault: &'a Fault, rules: &'a Arc<Ruleset>, words: &Words) -> MomentView<'a> {
    let cells = rules.shape(fault.piece);
    let marks = vec![Mark::placed(fault.piece.kind, cells.cells())];
    MomentView {
        heading: words.with("review-piece", [("number", fault.number)]),
        sentence: words.fault(fault, rules),
        diagrams: vec![(
            words.get("review-played"),
            FieldView::diagram(rules, &fault.board, marks),
        )],
        rows: rows_for(&fault.board, cells.top()),
        labels: [words.get("hold"), words.get("queue")],
    }
}

/// A little more than the stack and the highest marked row, and never so few that it looks odd.
fn rows_for(board: &Board, top: i32) -> i32 {
    (board.stack_height().max(top + 1) + 1).max(board.size().skyline().min(13))
}

/// A point for each finding: how far through the game it is, and how well the player stood.
fn course(findings: &[Finding], count: u32) -> Vec<[f32; 2]> {
    /// A game with no worse dip than this looks level, and not like a storm.
    const LEAST_RANGE: f32 = 600.0;
    /// How far the line falls for each piece of a game that is as good as lost.
    const DOOM: f32 = 200.0;
    // The search's opinion wobbles from piece to piece, so each point leans on the one before.
    let mut level = findings.iter().find_map(|it| it.standing).unwrap_or(0) as f32;
    let levels = Vec::from_iter(findings.iter().map(|finding| {
        let lean = if finding.mistake.is_some() { 0.8 } else { 0.35 };
        level += match (finding.standing, finding.cost) {
            (Some(standing), _) => (standing as f32 - level) * lean,
            (None, Some(_)) => -DOOM,
            (None, None) => 0.0,
        };
        level
    }));
    let best = levels.iter().copied().fold(f32::MIN, f32::max);
    let range = levels.iter().map(|level| best - level).fold(LEAST_RANGE, f32::max);
    let along =
        |finding: &Finding| (finding.piece - 1) as f32 / count.saturating_sub(1).max(1) as f32;
    let point = |(finding, level)| [along(finding), 0.96 - 0.68 * (best - level) / range];
    findings.iter().zip(&levels).map(point).collect()
}
