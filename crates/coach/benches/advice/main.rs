//! Is the coach's advice good? Name sections to run only those:
//! `cargo bench -p minofall-coach --bench advice -- --bot cold-clear-2 untouched planted playing-on`.

mod blunder;
mod bot_game;
mod people;
mod playing_on;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use minofall_coach::review::{Moment, Review};
use minofall_engine::{BuiltIn, Game, Mode};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use self::blunder::Blunder;
use self::bot_game::{BotGame, strong_player};

const MODES: [Mode; 4] = [Mode::Marathon, Mode::Versus, Mode::Sprint, Mode::Dig];

#[derive(Parser)]
struct Arguments {
    sections: Vec<Section>,
    /// A program that speaks the bot protocol, to play Marathon and versus. Our own bot plays the
    /// races, of which other bots know nothing
    #[arg(long)]
    bot: Option<String>,
    /// Measures the coach on the TETR.IO and Jstris replays in a folder, in place of bots' games
    #[arg(long, value_name = "FOLDER")]
    people: Vec<PathBuf>,
    /// Takes the half of those people whom the coach was tuned on, in place of the other half
    #[arg(long)]
    tuning: bool,
    /// For each row of the results
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// Of the first game. Those under 100 were used to set the coach's bars
    #[arg(long, default_value_t = 1_000)]
    seed: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Section {
    Untouched,
    Planted,
    PlayingOn,
}

impl Arguments {
    fn bot_for(&self, mode: Mode) -> Option<&str> {
        self.bot.as_deref().filter(|_| matches!(mode, Mode::Marathon | Mode::Versus))
    }

    /// Each `row` of the results has games of its own.
    fn seeds(&self, row: u64) -> impl ParallelIterator<Item = u64> + use<> {
        let first = self.seed + row * self.games;
        (first..first + self.games).into_par_iter()
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let wants = |section| arguments.sections.is_empty() || arguments.sections.contains(&section);
    if !arguments.people.is_empty() {
        return people::report(&arguments.people, arguments.tuning, wants);
    }
    for mode in MODES {
        if wants(Section::Untouched) {
            untouched(&arguments, mode)?;
        }
        for blunder in Blunder::ALL.into_iter().filter(|_| wants(Section::Planted)) {
            planted(&arguments, mode, blunder)?;
        }
        if wants(Section::PlayingOn) {
            playing_on::report(mode, arguments.bot_for(mode), arguments.seeds(4))?;
        }
    }
    Ok(())
}

/// How often a strong player's own moves are called mistakes.
fn untouched(arguments: &Arguments, mode: Mode) -> Result<()> {
    let review = |seed| -> Result<_> {
        let mut player = strong_player(arguments.bot_for(mode), mode, BuiltIn::Modern.rules())?;
        let replay = BotGame::whole_game(mode, seed, &mut *player, 100)?;
        let began = Instant::now();
        let review = Review::of(replay)?;
        Ok((review.mistakes().len(), review.findings.len(), began.elapsed()))
    };
    let games: Vec<_> = arguments.seeds(0).map(review).collect::<Result<_>>()?;
    let flagged: usize = games.iter().map(|game| game.0).sum();
    let moves: usize = games.iter().map(|game| game.1).sum();
    let slowest = games.iter().map(|game| game.2).max().unwrap_or_default();
    println!(
        "{mode}, untouched: {flagged} of {moves} moves flagged ({:.2} %); slowest review {slowest:.2?}",
        100.0 * flagged as f64 / moves as f64
    );
    Ok(())
}

/// How often one blunder in an otherwise strong game is found.
fn planted(arguments: &Arguments, mode: Mode, blunder: Blunder) -> Result<()> {
    /// Early enough that a race is not about to end, when a hole no longer matters.
    const LATEST: u32 = 80;
    const PIECES_AFTER: u32 = 15;
    let review = |seed| -> Result<_> {
        let mut player = strong_player(arguments.bot_for(mode), mode, BuiltIn::Modern.rules())?;
        let setup = BotGame::setup(mode, seed);
        let mut chance = SplitMix64::seed_from_u64(seed);
        let mut bot_game = BotGame::at(Game::new(setup.clone())?, seed);
        let earliest = 8 + chance.next_u32() % 30;
        let mut planted = None;
        for piece in 1.. {
            let has_more = piece <= planted.map_or(LATEST, |at| at + PIECES_AFTER);
            let Some(strong) = bot_game.ask(&mut *player).filter(|_| has_more) else { break };
            let is_due = planted.is_none() && piece >= earliest;
            let blunders = if is_due { blunder.moves(&bot_game.game, strong) } else { Vec::new() };
            let chosen = blunders.get(chance.next_u32() as usize % blunders.len().max(1));
            match chosen.and_then(|&it| bot_game.play(it)) {
                Some(_) => planted = Some(piece),
                None => _ = bot_game.play(strong),
            }
        }
        let Some(planted) = planted else { return Ok(None) };
        let review = Review::of(bot_game.into_replay(mode, setup))?;
        let is_found = |moment: &Moment| {
            let finding = &review.findings[moment.index];
            finding.piece == planted && finding.mistake().is_some()
        };
        let is_worst = review.mistakes().first().is_some_and(|it| it.placing.number() == planted);
        Ok(Some((review.moments().iter().any(is_found), is_worst)))
    };
    let games = arguments.seeds(1 + blunder as u64).map(review).collect::<Result<Vec<_>>>()?;
    let games = Vec::from_iter(games.into_iter().flatten());
    let found = games.iter().filter(|game| game.0).count();
    let worst = games.iter().filter(|game| game.1).count();
    println!("{mode}, {blunder}: shown in {found} of {} games, and first in {worst}", games.len());
    Ok(())
}
