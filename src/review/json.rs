//! A review as JSON.

use minofall_coach::review::{Advice, Fault, Finding, Habit, Slip};
use minofall_coach::{Play, keys_for};
use minofall_engine::{Cell, Facing, Game, Letter, Mode, Move, Playfield, Ruleset, Spin, Step};
use minofall_formats::{Name, write_board};
use serde::Serialize;

use super::Report;

#[derive(Serialize)]
pub struct Review<'a> {
    mode: Mode,
    rules: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<usize>,
    pieces: u32,
    /// How many of them the search could judge.
    judged: usize,
    accuracy: Option<u32>,
    opener: Option<&'a str>,
    summary: String,
    habit: Option<Habit>,
    mistakes: Vec<Mistake>,
    chances: Vec<Mistake>,
    highlights: Vec<Highlight>,
    pauses: Vec<Pause>,
    /// The standing after each piece.
    standing: Vec<Option<i32>>,
}

#[derive(Serialize)]
struct Mistake {
    piece: u32,
    kind: Habit,
    slip: Option<Slip>,
    cost: u32,
    why: String,
    leads_to: Option<String>,
    board: Vec<String>,
    /// A fault of finesse has none of this.
    #[serde(flatten)]
    seen: Option<Seen>,
    played: Placed,
    better: Placed,
    /// What follows the better move.
    then: Vec<Placed>,
}

/// What the player could see besides the board.
#[derive(Serialize)]
struct Seen {
    hold: Option<char>,
    /// It starts with the piece in play.
    queue: String,
    incoming: u32,
}

#[derive(Serialize)]
struct Highlight {
    piece: u32,
    why: String,
    played: Placed,
}

#[derive(Serialize)]
struct Pause {
    piece: u32,
    time_ms: u64,
    lost_ms: u64,
}

#[derive(Serialize)]
struct Placed {
    kind: Letter,
    facing: Facing,
    cells: Vec<Cell>,
    spin: Spin,
    /// The number of keys, given only for a fault of finesse.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

impl<'a> Review<'a> {
    pub fn of(report: &'a Report) -> Self {
        let Report { replay, board, review, words } = report;
        let rules = &replay.setup.rules;
        let mistakes = review.mistakes().into_iter().map(|it| Mistake::of(it, report));
        let faults =
            review.faults().into_iter().map(|(it, fault)| Mistake::of_finesse(it, fault, report));
        let chances = review.chances().into_iter().filter_map(|it| it.advice.as_deref());
        let highlight = |it: &Finding| Highlight {
            piece: it.piece,
            why: words.highlight(it, rules),
            played: Placed::of(Move { piece: it.lock.piece, spin: it.lock.clear.spin }, rules),
        };
        let pause = |it: &Finding| Pause {
            piece: it.piece,
            time_ms: it.time.as_millis(),
            lost_ms: review.time_lost(it).as_millis(),
        };
        let mut standing = vec![None; replay.ending.pieces() as usize];
        review.findings.iter().for_each(|it| standing[it.piece as usize - 1] = it.standing);
        Self {
            mode: replay.mode,
            rules: &replay.rules_name,
            player: board.as_ref().map(|(name, _)| name),
            round: board.as_ref().map(|&(_, round)| round),
            pieces: replay.ending.pieces(),
            judged: review.findings.iter().filter(|it| it.cost.is_some()).count(),
            accuracy: review.accuracy(),
            opener: review.overview.opener.as_deref(),
            summary: words.summary(review, rules).join(" "),
            habit: review.habit_costs().first().map(|it| it.habit),
            mistakes: mistakes.chain(faults).collect(),
            chances: chances.map(|it| Mistake::of(it, report)).collect(),
            highlights: review.highlights().into_iter().map(highlight).collect(),
            pauses: review.pauses().into_iter().map(pause).collect(),
            standing,
        }
    }
}

impl Mistake {
    fn of(mistake: &Advice, report: &Report) -> Self {
        let placing = &mistake.placing;
        let rules = &report.replay.setup.rules;
        Self {
            piece: placing.number(),
            kind: mistake.habit(),
            slip: mistake.slip,
            cost: mistake.cost.0,
            why: report.words.mistake(mistake),
            leads_to: report.words.gain(mistake),
            board: write_board(placing.game.board(), rules),
            seen: Some(Seen::of(&placing.game)),
            played: Placed::of(placing.played.what(), rules),
            better: Placed::of_play(mistake.better.first(), rules),
            then: mistake.better.plays()[1..].iter().map(|it| Placed::of_play(it, rules)).collect(),
        }
    }

    fn of_finesse(finding: &Finding, fault: &Fault, report: &Report) -> Self {
        let rules = &report.replay.setup.rules;
        let placed = || Placed::of(Move { piece: finding.lock.piece, spin: Spin::None }, rules);
        let keys = fault.shortest.len() as u32;
        let steps = fault.shortest.iter().map(step_name).collect();
        Self {
            piece: finding.piece,
            kind: Habit::Finesse,
            slip: None,
            cost: fault.cost().0,
            why: report.words.fault(finding, fault, rules),
            leads_to: None,
            board: write_board(&finding.board, rules),
            seen: None,
            played: Placed { keys: Some(fault.keys), ..placed() },
            better: Placed { keys: Some(keys), steps: Some(steps), ..placed() },
            then: Vec::new(),
        }
    }
}

impl Seen {
    fn of(game: &Game) -> Self {
        let letter = |kind| game.rules().letter(kind);
        let queue = game.piece().map(|it| it.kind).into_iter().chain(game.previews());
        Self {
            hold: game.held().map(letter),
            queue: queue.map(letter).collect(),
            incoming: game.incoming_rows(),
        }
    }
}

fn step_name(step: &Step) -> String {
    match step {
        Step::Slide(_) => format!("hold {}", step.key()),
        Step::Down => "down".to_owned(),
        _ => step.key().to_string(),
    }
}

impl Placed {
    fn of_play(play: &Play, rules: &Ruleset) -> Self {
        let steps = keys_for(Playfield { rules, board: &play.board }, play.what);
        Self {
            steps: steps.map(|steps| steps.iter().map(step_name).collect()),
            ..Self::of(play.what, rules)
        }
    }

    fn of(Move { piece, spin }: Move, rules: &Ruleset) -> Self {
        let (kind, cells) = (rules.piece(piece.kind).letter, rules.shape(piece).cells().collect());
        Self { kind, facing: piece.facing, cells, spin, keys: None, steps: None }
    }
}
