//! `minofall review`

mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use minofall_app::Words;
use minofall_coach::review::{Examiner, Placings, Review};
use minofall_engine::Seat;
use minofall_formats::{MatchReplay, Name, Recording, Replay};
use minofall_host::{Home, read_verified_replay};
use minofall_storage::SettingsFile;
use rayon::prelude::*;

use crate::output::{BadUsage, progress_bar};

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay of Minofall, TETR.IO or Jstris
    file: PathBuf,
    /// Print every mistake and every fault of finesse, as JSON
    #[arg(long)]
    json: bool,
    /// In a match, whose board to review, by name or by number from 1 [default: your
    /// TETR.IO name, or else 1]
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
    let (replay, board) = match read_verified_replay(&arguments.file)?.into_recording() {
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
    let bar = progress_bar(replay.ending.pieces().into(), "Reviewing", "pieces")?;
    let examiner = || Examiner::new(&replay.setup.rules, replay.setup.goal);
    let placings = Placings::of(replay.clone())?.par_bridge();
    let findings = placings.map_init(examiner, |examiner, placing| examiner.examine(&placing));
    let mut findings: Vec<_> = findings.inspect(|_| bar.inc(1)).collect();
    findings.sort_by_key(|finding| finding.piece);
    Ok(Review { findings })
}

fn own_name_among(names: &[String]) -> Option<String> {
    let own = SettingsFile::new(Home::find().ok()?).load_usable()?.player.tetrio_name?;
    names.iter().find(|name| own.is(name)).cloned()
}

fn choose_board(
    mut replay: MatchReplay,
    arguments: &Arguments,
) -> Result<(Replay, Option<(Name, usize)>)> {
    let names = Vec::from_iter(replay.entrants.iter().map(|it| it.name.to_string()));
    let rounds = replay.rounds.len();
    let who = arguments.player.clone().or_else(|| own_name_among(&names)).unwrap_or("1".into());
    let by_number =
        who.parse().ok().and_then(|it: usize| it.checked_sub(1)).filter(|&it| it < names.len());
    let seat = by_number.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(&who)));
    let seat = seat
        .with_context(|| format!("the players are {}", names.join(", ")))
        .context(BadUsage("--player"))?;
    let refusal = |round: usize| replay.rounds[round - 1].refusal(Seat(seat));
    let last_shown = (1..=rounds).rfind(|&round| refusal(round).is_none()).unwrap_or(rounds);
    let round =
        Some(arguments.round.unwrap_or(last_shown)).filter(|round| (1..=rounds).contains(round));
    let round = round
        .with_context(|| format!("the rounds are 1 to {rounds}"))
        .context(BadUsage("--round"))?;
    if let Some(cause) = refusal(round) {
        bail!("{}: round {round}, {}: {cause}", arguments.file.display(), names[seat]);
    }
    let board = replay.rounds[round - 1].boards.swap_remove(seat);
    Ok((board, Some((replay.entrants.swap_remove(seat).name, round))))
}
