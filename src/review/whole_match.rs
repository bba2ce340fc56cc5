//! `minofall review --round all`

use std::io::Write;

use anyhow::Result;
use minofall_app::Words;
use minofall_coach::review::{Digest, Habit, Review};
use minofall_engine::Seat;
use minofall_formats::{MatchReplay, Name, Recording};
use minofall_play::{MatchSummary, RoundVerdict};
use serde::Serialize;

use super::review_rounds;
use crate::output::{printable, progress_bar};

#[derive(Serialize)]
struct MatchReport<'a> {
    player: &'a Name,
    accuracy: Option<u32>,
    habit: Option<Habit>,
    summary: String,
    rounds: Vec<RoundReport>,
}

/// A round that nobody won has no verdict.
#[derive(Serialize)]
struct RoundReport {
    round: usize,
    accuracy: Option<u32>,
    won: Option<bool>,
    cause: Option<&'static str>,
    why: Option<String>,
}

pub fn run(replay: MatchReplay, seat: Seat, as_json: bool, mut out: impl Write) -> Result<()> {
    let (words, summary) = (Words::english(), MatchSummary::of(&replay));
    let bar = progress_bar(summary.total(seat).pieces.into(), "Reviewing", "pieces")?;
    let reviews = review_rounds(&Recording::Match(replay.clone()), seat, &bar)?;
    drop(bar);
    let of_round = |(round, review): &(usize, Review)| {
        let verdict = RoundVerdict::of(&replay, &summary, (*round, seat), review);
        RoundReport {
            round: round + 1,
            accuracy: review.accuracy(),
            won: verdict.map(|it| it.has_won),
            cause: verdict.map(|it| it.cause.name()),
            why: verdict.map(|it| words.verdict(&it)),
        }
    };
    let digest = Digest::of_rounds(&reviews);
    let report = MatchReport {
        player: &replay.entrants[seat.0].name,
        accuracy: digest.accuracy(),
        habit: digest.habits.first().map(|it| it.habit),
        summary: words.match_habit(&digest),
        rounds: reviews.iter().map(of_round).collect(),
    };
    if as_json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        let accuracy =
            |it: Option<u32>| it.map(|it| format!(" Accuracy: {it}.")).unwrap_or_default();
        writeln!(out, "{}.{}", printable(&report.player.to_string()), accuracy(report.accuracy))?;
        writeln!(out, "{}\n", report.summary)?;
        for RoundReport { round, accuracy: own, why, .. } in report.rounds {
            let line = format!("Round {round}.{} {}", accuracy(own), why.unwrap_or_default());
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}
