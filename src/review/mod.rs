//! `minofall review`

mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minofall_app::Words;
use minofall_coach::review::{Examiner, Placings, Review};
use minofall_formats::{MatchReplay, Name, Recording, Replay};
use minofall_host::read_verified_replay;
use rayon::prelude::*;

use crate::output::BadUsage;

#[derive(clap::Args)]
pub struct Arguments {
    file: PathBuf,
    /// Print every mistake and every fault of finesse, as JSON
    #[arg(long)]
    json: bool,
    /// In a match, whose board to review, by name or by number from 1 [default: 1]
    #[arg(long, value_name = "WHO")]
    player: Option<String>,
    /// In a match, which round to review, from 1 [default: the last]
    #[arg(long, value_name = "N")]
    round: Option<usize>,
}

/// One board, with what the coach made of it.
struct Report {
    replay: Replay,
    /// In a match, the player and the round.
    board: Option<(Name, usize)>,
    review: Review,
    words: Words,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (replay, board) = match read_verified_replay(&arguments.file)? {
        Recording::Match(replay) => choose_board(replay, arguments)?,
        Recording::Solo(_) if arguments.player.is_some() || arguments.round.is_some() => {
            return Err(BadUsage("--player or --round").because("this replay is not of a match"));
        }
        Recording::Solo(replay) => (*replay, None),
    };
    let report = Report { review: review(&replay)?, replay, board, words: Words::english() };
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&json::Review::of(&report))?)?;
    } else {
        text::write(&mut out, &report)?;
    }
    Ok(out.flush()?)
}

/// Reviews a game on every core. No finding depends on another, so the number of cores changes
/// nothing.
fn review(replay: &Replay) -> Result<Review> {
    let bar = ProgressBar::new(replay.ending.pieces().into())
        .with_style(ProgressStyle::with_template("Reviewing {wide_bar} {pos}/{len} pieces")?)
        .with_finish(ProgressFinish::AndClear);
    let examiner = || Examiner::new(&replay.setup.rules, replay.setup.goal);
    let placings = Placings::of(replay.clone())?.par_bridge();
    let findings = placings.map_init(examiner, |examiner, placing| examiner.examine(&placing));
    let mut findings: Vec<_> = findings.inspect(|_| bar.inc(1)).collect();
    findings.sort_by_key(|finding| finding.piece);
    Ok(Review { findings })
}

fn choose_board(
    mut replay: MatchReplay,
    arguments: &Arguments,
) -> Result<(Replay, Option<(Name, usize)>)> {
    let names = Vec::from_iter(replay.entrants.iter().map(|it| it.name.to_string()));
    let rounds = replay.rounds.len();
    let who = arguments.player.as_deref().unwrap_or("1");
    let by_number =
        who.parse().ok().and_then(|it: usize| it.checked_sub(1)).filter(|&it| it < names.len());
    let seat = by_number.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(who)));
    let seat = seat
        .with_context(|| format!("the players are {}", names.join(", ")))
        .context(BadUsage("--player"))?;
    let round =
        Some(arguments.round.unwrap_or(rounds)).filter(|round| (1..=rounds).contains(round));
    let round = round
        .with_context(|| format!("the rounds are 1 to {rounds}"))
        .context(BadUsage("--round"))?;
    let board = replay.rounds[round - 1].boards.swap_remove(seat);
    Ok((board, Some((replay.entrants.swap_remove(seat).name, round))))
}
