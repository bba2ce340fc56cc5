//! What a review shows: its chart, and the diagrams of the moment in view.

use std::sync::Arc;

use fluent_bundle::FluentValue;
use minofall_coach::Line;
use minofall_coach::review::{Advice, Finding, Moment, MomentKind};
use minofall_engine::{Board, Playfield, Ruleset};

use super::{BoardReview, PuzzleSaving};
use crate::shared::Shared;
use crate::view::{
    Chart, FieldView, Mark, MarkStyle, MomentView, Pin, ReviewView, Series, SeriesStyle, seconds,
};
use crate::words::Words;

pub(super) fn review_view<'a>(board: &'a BoardReview, shared: &Shared) -> ReviewView<'a> {
    let (replay, words) = (board.replay(), &shared.words);
    let (rules, count) = (&replay.setup.rules, replay.ending.pieces());
    let done = board.review.findings.last().map_or(0, |finding| finding.piece);
    let subtitle = [
        ("mode", FluentValue::from(words.get(replay.mode.name()))),
        ("rules", words.rules_title(&replay.rules_name).into()),
        ("count", count.into()),
    ];
    let course = course(&board.review.findings, count);
    let pin = |(place, moment): (usize, &Moment)| Pin {
        at: course[moment.index],
        is_shown: board.place() == Some(place),
        is_praise: moment.kind == MomentKind::Highlight,
    };
    let subtitle = [words.with("review-subtitle", subtitle)]
        .into_iter()
        .chain(board.review.overview.opener.clone());
    let accuracy = board.review.accuracy().filter(|_| board.is_finished);
    ReviewView {
        subtitle: Vec::from_iter(subtitle).join(" · "),
        accuracy: accuracy.map(|number| words.with("review-accuracy", [("number", number)])),
        best_moves: board
            .review
            .highlights()
            .iter()
            .map(|it| course[board.review.index_of(it)])
            .collect(),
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
        moment: moment_view(board, shared),
        note: match board.saving {
            PuzzleSaving::Kept(count @ 1..) if !shared.is_text_only => {
                Some(words.with("review-kept", [("count", count)]))
            }
            _ => None,
        },
    }
}

fn course_chart(board: &BoardReview, course: &[[f32; 2]], count: u32, words: &Words) -> Chart {
    const MOST_POINTS: usize = 400;
    let stride = course.len().div_ceil(MOST_POINTS).max(1);
    let is_drawn = |&(index, _): &(usize, _)| {
        index % stride == 0 || board.moments.iter().any(|it| it.index == index)
    };
    let is_judged = board.review.findings.iter().any(|finding| finding.cost.is_some());
    let points = course.iter().copied().enumerate().filter(is_drawn).map(|(_, point)| point);
    let label = words.get(if is_judged { "review-chart" } else { "finesse-drill" });
    let points = points.filter(|_| is_judged).collect();
    Chart {
        series: vec![Series { label, style: SeriesStyle::Course, range: None, points }],
        ends: [1, count].map(|number| words.with("review-piece", [("number", number)])),
    }
}

fn moment_view<'a>(board: &'a BoardReview, shared: &Shared) -> Option<MomentView<'a>> {
    let ((moment, finding), words) = (board.moment()?, &shared.words);
    let (rules, lock) = (&board.replay().setup.rules, finding.lock);
    let marks = vec![Mark::placed(lock.piece.kind, lock.shape.cells())];
    let mut view = MomentView {
        heading: words.with("review-piece", [("number", finding.piece)]),
        sentence: words.moment(&board.review, moment, rules).join(" "),
        is_praise: moment.kind == MomentKind::Highlight,
        keys: None,
        diagrams: vec![(
            words.get("review-played"),
            FieldView::diagram(rules, &finding.board, marks),
        )],
        rows: rows_for(&finding.board, lock.shape.top()),
        labels: [words.get("hold"), words.get("queue")],
    };
    if let Some(advice) = board.advice() {
        compare(&mut view, advice, board, shared);
    }
    Some(view)
}

/// Sets the better line beside the one that was played, at the step that is in view.
fn compare<'a>(
    view: &mut MomentView<'a>,
    advice: &'a Advice,
    board: &'a BoardReview,
    shared: &Shared,
) {
    let (Advice { placing, better, reason, slip, .. }, words) = (advice, &shared.words);
    let (game, step) = (&placing.game, board.step.min(better.plays().len() - 1));
    let rules = game.rules();
    // The height is that of the whole of both lines, so that the boards keep their size.
    for play in better.plays().iter().chain(board.played_line.iter().flat_map(Line::plays)) {
        view.rows = view.rows.max(rows_for(&play.board, rules.shape(play.what.piece).top()));
    }
    let outlines = better.outlines(0, rules);
    view.rows =
        outlines.iter().flat_map(|it| &it.cells).fold(view.rows, |rows, cell| rows.max(cell.y + 2));

    let progress =
        board.step_began.map(|began| seconds(shared.now - began) / seconds(BoardReview::STEP_TIME));
    let as_played = &mut view.diagrams[0].1;
    match &board.played_line {
        Some(line) if step > 0 || progress.is_some() => {
            *as_played = line_view(line, rules, step, progress, view.rows)
        }
        _ => as_played.marks.push(Mark::flaw(reason.cells())),
    }
    as_played.held = game.held();
    as_played.previews =
        game.piece().map(|it| it.kind).into_iter().chain(game.previews()).collect();
    (as_played.incoming, as_played.imminent) = (game.incoming_rows(), game.imminent_rows());

    let caption = match step {
        0 if slip.is_some() => words.get("review-meant"),
        0 if advice.needs_hold() => words.get("review-better-hold"),
        0 => words.get("review-better"),
        _ => words.with("review-then", [("number", step + 1)]),
    };
    let mut as_advised = line_view(better, rules, step, progress, view.rows);
    if progress.is_none() {
        as_advised.marks =
            Mark::numbered(better.outlines(step, rules), step + 1, MarkStyle::Placed);
    }
    view.diagrams.push((caption, as_advised));
    let mut to_come = better.plays()[step..].iter();
    view.keys =
        to_come.find_map(|play| words.keys_for(Playfield { rules, board: &play.board }, play.what));
}

/// One move of a line. With some `progress`, from 0 to 1, its piece is on its way through the
/// `rows` that are in view. A line that has ended stays at its last move.
fn line_view<'a>(
    line: &'a Line,
    rules: &'a Arc<Ruleset>,
    step: usize,
    progress: Option<f32>,
    rows: i32,
) -> FieldView<'a> {
    /// The piece lies still for the rest of its time.
    const MOVING: f32 = 0.7;
    let play = &line.plays()[step.min(line.plays().len() - 1)];
    let on_its_way = progress.filter(|_| step < line.plays().len()).and_then(|progress| {
        let trail = Vec::from_iter(
            play.trail(rules).into_iter().filter(|&it| rules.shape(it).top() < rows),
        );
        trail.get((progress / MOVING * trail.len() as f32) as usize).copied()
    });
    let piece = on_its_way.unwrap_or(play.what.piece);
    FieldView::diagram(
        rules,
        &play.board,
        vec![Mark::placed(piece.kind, rules.shape(piece).cells())],
    )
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
        let lean = if finding.mistake().is_some() { 0.8 } else { 0.35 };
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
