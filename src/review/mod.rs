//! `minofall review`

mod json;
mod text;
mod whole_match;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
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
    /// In a match, which round to review, from 1, or `all` for why each was won or lost
    /// [default: the last]
    #[arg(long, value_name = "N")]
    round: Option<Rounds>,
}

#[derive(Clone, Copy)]
enum Rounds {
    One(usize),
    All,
}

impl FromStr for Rounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let all = text.eq_ignore_ascii_case("all").then_some(Self::All);
        all.or(text.parse().ok().map(Self::One)).ok_or("it must be a number, or `all`")
    }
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
    let mut out = BufWriter::new(io::stdout().lock());
    let (replay, board) = match read_verified_replay(&arguments.file)?.into_recording() {
        Recording::Match(replay) => {
            let seat = choose_seat(&replay, arguments)?;
            match arguments.round {
                Some(Rounds::All) => return whole_match::run(replay, seat, arguments.json, out),
                Some(Rounds::One(round)) => {
                    choose_board(replay, seat, Some(round), &arguments.file)?
                }
                None => choose_board(replay, seat, None, &arguments.file)?,
            }
        }
        Recording::Solo(_) if arguments.player.is_some() || arguments.round.is_some() => {
            return Err(BadUsage("--player or --round").because("this replay is not of a match"));
        }
        Recording::Solo(replay) => (*replay, None),
    };
    let review =
        review(&replay, &progress_bar(replay.ending.pieces().into(), "Reviewing", "pieces")?)?;
    let report = Report { review, replay, board, words: Words::english() };
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&json::Review::of(&report))?)?;
    } else {
        text::write(&mut out, &report)?;
    }
    Ok(out.flush()?)
}

/// Reviews each of one seat's boards, and gives it with its round.
pub fn review_rounds(
    recording: &Recording,
    seat: Seat,
    bar: &ProgressBar,
) -> Result<Vec<(usize, Review)>> {
    recording.boards_of(seat).map(|(round, board)| Ok((round, review(board, bar)?))).collect()
}

/// Reviews a board on every core. No finding depends on another, so the number of cores changes
/// nothing.
fn review(replay: &Replay, bar: &ProgressBar) -> Result<Review> {
    let examiner = || Examiner::new(&replay.setup.rules, replay.setup.goal);
    let placings = Placings::of(replay.clone())?;
    let mut review = Review::begun(&placings);
    let findings =
        placings.par_bridge().map_init(examiner, |examiner, placing| examiner.examine(&placing));
    review.findings = findings.inspect(|_| bar.inc(1)).collect();
    review.findings.sort_by_key(|finding| finding.piece);
    Ok(review)
}

fn own_name_among(names: &[String]) -> Option<String> {
    let own = SettingsFile::new(Home::find().ok()?).load_usable()?.player.tetrio_name?;
    names.iter().find(|name| own.is(name)).cloned()
}

fn choose_seat(replay: &MatchReplay, arguments: &Arguments) -> Result<Seat> {
    let names = Vec::from_iter(replay.entrants.iter().map(|it| it.name.to_string()));
    let who = arguments.player.clone().or_else(|| own_name_among(&names)).unwrap_or("1".into());
    let by_number =
        who.parse().ok().and_then(|it: usize| it.checked_sub(1)).filter(|&it| it < names.len());
    let seat = by_number.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(&who)));
    seat.map(Seat)
        .with_context(|| format!("the players are {}", names.join(", ")))
        .context(BadUsage("--player"))
}

fn choose_board(
    mut replay: MatchReplay,
    seat: Seat,
    round: Option<usize>,
    file: &Path,
) -> Result<(Replay, Option<(Name, usize)>)> {
    let (rounds, name) = (replay.rounds.len(), replay.entrants[seat.0].name.clone());
    let refusal = |round: usize| replay.rounds[round - 1].refusal(seat);
    let last_shown = (1..=rounds).rfind(|&round| refusal(round).is_none()).unwrap_or(rounds);
    let round = Some(round.unwrap_or(last_shown))
        .filter(|round| (1..=rounds).contains(round))
        .with_context(|| format!("the rounds are 1 to {rounds}"))
        .context(BadUsage("--round"))?;
    if let Some(cause) = refusal(round) {
        bail!("{}: round {round}, {name}: {cause}", file.display());
    }
    Ok((replay.rounds[round - 1].boards.swap_remove(seat.0), Some((name, round))))
}
