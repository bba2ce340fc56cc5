//! `minofall arena`

use std::io::{self, Write};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use minofall_arena::{Contestant, Exit, Program, Score, Series, Standing, Terms};
use minofall_engine::text::BadValue;
use minofall_engine::{KeyPlanner, Level, Micros};
use serde::Serialize;

use crate::output::{BadUsage, printable};
use crate::setup::load_rules;

#[derive(clap::Args)]
pub struct Arguments {
    /// `builtin`, `builtin:LEVEL` from 1 to 10, `builtin:LEVEL:STYLE`, or in quotes a command that speaks TBP, the bot protocol
    #[arg(value_name = "BOT")]
    first: Bot,
    /// Its opponent
    #[arg(value_name = "BOT", required_unless_present = "solo", conflicts_with = "solo")]
    second: Option<Bot>,
    /// How many games [default: 20, or 1 with --solo]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// CPU milliseconds a move, for both bots or for each
    #[arg(long, value_name = "A,B", default_value = "20", value_delimiter = ',', value_parser = millis)]
    think_ms: Vec<Duration>,
    /// The first game's seed; each later game has the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// A game is drawn after so many pieces each
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = value_parser!(u32).range(1..))]
    pieces: u32,
    /// Let one bot place so many pieces with no opponent
    #[arg(long, value_name = "PIECES", conflicts_with = "pieces", value_parser = value_parser!(u32).range(1..))]
    solo: Option<u32>,
    /// A built-in rule set or a rule file [default: modern, with plain SRS and no gravity]
    #[arg(long, value_name = "NAME|FILE")]
    rules: Option<PathBuf>,
    /// The starting level
    #[arg(long, value_name = "N", requires = "rules")]
    level: Option<Level>,
    /// The most key presses a second, which matters under gravity [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1000))]
    keys: Option<u64>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    jobs: u32,
    /// A bot has hung if an answer takes this much longer than its thinking time
    #[arg(long, value_name = "MS", default_value = "5000", value_parser = millis)]
    patience_ms: Duration,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone)]
struct Bot {
    as_typed: String,
    program: Program,
}

impl FromStr for Bot {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        Ok(Self { as_typed: text.to_owned(), program: text.parse()? })
    }
}

fn millis(text: &str) -> Result<Duration, BadValue> {
    Micros::parse_millis(text, Micros::from_secs(3600)).map(Duration::from)
}

const SEAT_NAMES: [char; 2] = ['A', 'B'];

pub fn run(arguments: &Arguments) -> Result<()> {
    let bots: Vec<&Bot> = [&arguments.first].into_iter().chain(&arguments.second).collect();
    if arguments.think_ms.len() > bots.len() {
        return Err(BadUsage("--think-ms").because("it has more times than there are bots"));
    }
    let entries = bots.iter().zip(arguments.think_ms.iter().cycle());
    let series = Series {
        contestants: entries
            .map(|(bot, &think)| Contestant { program: bot.program.clone(), think })
            .collect(),
        games: arguments.games.unwrap_or(if arguments.solo.is_some() { 1 } else { 20 }),
        seed: arguments.seed,
        terms: terms(arguments)?,
        jobs: arguments.jobs,
        patience: arguments.patience_ms,
    };

    let report = Report::new(&bots, &series, &play_showing_progress(&series)?);
    report.warn_of_overruns();
    let mut out = io::stdout().lock();
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        report.print(&mut out)?;
    }
    Ok(())
}

fn terms(arguments: &Arguments) -> Result<Terms> {
    let mut terms = Terms::usual(arguments.solo.unwrap_or(arguments.pieces));
    if let Some(path) = &arguments.rules {
        terms.rules = load_rules(path)?.rules;
    }
    if let Some(keys) = arguments.keys {
        terms.keys = KeyPlanner { key_interval: Micros(1_000_000 / keys) };
    }
    Ok(Terms { level: arguments.level, ..terms })
}

fn play_showing_progress(series: &Series) -> Result<Score> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} games  {msg}  {eta} left")?;
    let bar = ProgressBar::new(series.games.into()).with_style(style);
    bar.tick();
    let score = series.play(|game, score| {
        for (seat, side) in SEAT_NAMES.iter().zip(&game.sides) {
            if let Some(Exit::Forfeited(why)) = &side.exit {
                let seed = game.seed;
                let why = printable(&why.to_string());
                bar.suspend(|| eprintln!("{seat} forfeits the game with seed {seed}: {why}"));
            }
        }
        if let [a, b] = score.sides[..] {
            bar.set_message(format!("{}-{}", a.wins, b.wins));
        }
        bar.inc(1);
    });
    bar.finish_and_clear();
    Ok(score?)
}

#[derive(Serialize)]
struct Report {
    games: u32,
    seed: u64,
    #[serde(flatten)]
    versus: Option<Versus>,
    forfeits: Vec<u32>,
    bots: Vec<Figures>,
}

#[derive(Serialize)]
struct Versus {
    wins: [u32; 2],
    draws: u32,
    win_rate: f64,
    interval: [f64; 2],
}

#[derive(Serialize)]
struct Figures {
    bot: String,
    think_ms: f64,
    top_outs: u32,
    pieces: u64,
    lines: u64,
    quad_rate: f64,
    points_per_game: u64,
    attack_per_piece: f64,
    cpu_ms_per_move: f64,
    nodes_per_move: Option<u64>,
}

impl Report {
    fn new(bots: &[&Bot], series: &Series, score: &Score) -> Self {
        let figures = |seat: usize| {
            let Standing { top_outs, stats, .. } = score.sides[seat];
            Figures {
                bot: bots[seat].as_typed.clone(),
                think_ms: series.contestants[seat].think.as_micros() as f64 / 1e3,
                top_outs,
                pieces: stats.pieces,
                lines: stats.lines,
                quad_rate: stats.quad_rate(),
                points_per_game: stats.points / u64::from(score.games),
                attack_per_piece: stats.attack_per_piece(),
                cpu_ms_per_move: stats.cpu_ms_per_move(),
                nodes_per_move: stats.nodes_per_move(),
            }
        };
        let versus = score.sides.as_array().map(|sides| Versus {
            wins: sides.map(|side| side.wins),
            draws: score.draws(),
            win_rate: score.win_rate(),
            interval: score.interval().into_inner().into(),
        });
        Self {
            games: score.games,
            seed: series.seed,
            versus,
            forfeits: score.sides.iter().map(|side| side.forfeits).collect(),
            bots: (0..bots.len()).map(figures).collect(),
        }
    }

    /// Neither a bot that thinks after it is asked, nor one on a crowded machine, can be held to
    /// its time, so the reader must know.
    fn warn_of_overruns(&self) {
        for (seat, bot) in SEAT_NAMES.iter().zip(&self.bots) {
            let (used, given) = (bot.cpu_ms_per_move, bot.think_ms);
            if used > given * 1.2 {
                eprintln!("warning: {seat} used {used:.2} ms of CPU a move, but was given {given}");
            }
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "   Top-outs  Forfeits   Pieces  Attack/piece  CPU ms/move  Nodes/move  Bot"
        )?;
        for ((seat, bot), forfeits) in SEAT_NAMES.iter().zip(&self.bots).zip(&self.forfeits) {
            let Figures { top_outs, pieces, attack_per_piece, cpu_ms_per_move, .. } = bot;
            let nodes = bot.nodes_per_move.map_or("-".to_owned(), |nodes| nodes.to_string());
            write!(out, "{seat}  {top_outs:8}  {forfeits:8}  {pieces:7}  {attack_per_piece:12.3}")?;
            writeln!(out, "  {cpu_ms_per_move:11.2}  {nodes:>10}  {}", printable(&bot.bot))?;
        }
        if let [Figures { lines, quad_rate, points_per_game, .. }] = self.bots[..] {
            let quads = quad_rate * 100.0;
            writeln!(out, "\nIt cleared {lines} lines, {quads:.1} % of them in quads.")?;
            writeln!(out, "A game brought {points_per_game} points, not counting drops.")?;
        }
        if let Some(Versus { wins: [a, b], draws, win_rate, interval: [low, high] }) = self.versus {
            let [rate, low, high] = [win_rate, low, high].map(|share| share * 100.0);
            writeln!(out, "\nA won {a}, B won {b}, drawn {draws}.")?;
            writeln!(out, "A's win rate is {rate:.1} % (95 % interval: {low:.1} to {high:.1} %).")?;
        }
        Ok(())
    }
}
