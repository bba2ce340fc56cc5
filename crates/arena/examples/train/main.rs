//! Trains the bot's network by self-play, and keeps it only if it beats the last one.
//!
//!     cargo run --release -p minofall-arena --example train -- crates/search/weights/learned/attack.toml
//!
//! Each round plays some more, and then learns from a sample of the later half of all the play so
//! far. The weights in the file say what a lock earns. The network is stored beside them.

mod learner;
#[path = "../tune/trial.rs"]
mod trial;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use minofall_search::{Aim, Evaluation, Example, Network, Sample, SelfPlay};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

use crate::learner::Learner;
use crate::trial::{Trial, read_evaluation, read_terms};

/// A fixed number of bots play, so that more cores do not change the result.
const PLAYERS: u64 = 4;
const STRETCHES_A_ROUND: u64 = 10_000;
const STEPS_A_ROUND: usize = 32;
const EXAMPLES_A_STEP: usize = 4_096;
/// The learning rate starts here, and falls to almost nothing.
const FIRST_RATE: f32 = 0.0018;
/// A new network knows nothing, so the weights alone play these.
const ROUNDS_WITHOUT_NETWORK: u32 = 4;

#[derive(Parser)]
struct Arguments {
    /// A file of weights
    file: PathBuf,
    /// A rule file to play, in place of the arena's usual rules
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    #[arg(long, default_value_t = 400)]
    rounds: u32,
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { file, rules, rounds, seed } = Arguments::parse();
    let old = read_evaluation(&file)?;
    let terms = rules.map(|path| read_terms(&path, None)).transpose()?;
    let rules = terms.as_ref().map_or_else(minofall_arena::rules, |terms| terms.rules.clone());
    let player = |seat| SelfPlay::new(rules.clone(), old.weights.clone(), seed + seat);
    let players = (0..PLAYERS).map(player).collect::<Option<_>>();
    let learner = train(players.context("these rules need the general search")?, rounds, seed);

    let new = Evaluation { network: Some(network(&learner)), ..old.clone() };
    Trial { aim: Aim::Attack, nodes: 0, terms }.prove([&new, &old], seed..seed + 2_000)?;
    Ok(std::fs::write(file.with_extension("network"), learner.to_bytes())?)
}

fn train(mut players: Vec<SelfPlay>, rounds: u32, seed: u64) -> Learner {
    let (mut learner, mut random) = (Learner::random(seed), SplitMix64::seed_from_u64(!seed));
    let mut samples: Vec<Sample> = Vec::new();
    for round in 1..=rounds {
        let stretches = |player: &mut SelfPlay| {
            Vec::from_iter((0..STRETCHES_A_ROUND / PLAYERS).map(|_| player.play_stretch()))
        };
        let fresh: Vec<Sample> = players.par_iter_mut().flat_map_iter(stretches).collect();
        samples.extend(&fresh);

        let seeds = Vec::from_iter((0..STEPS_A_ROUND).map(|_| random.next_u64()));
        let batch = |seed| draw_examples(&players[0], &samples[samples.len() / 2..], seed);
        let batches: Vec<Vec<Example>> = seeds.into_par_iter().map(batch).collect();
        let earning = batches.iter().flatten().filter(|example| example.has_earnings);
        let baseline = mean(earning.map(|example| example.value as f32));
        let rate = FIRST_RATE * (1.02 - round as f32 / rounds as f32);
        let error = mean(batches.iter().map(|batch| learner.learn(batch, baseline, rate)));

        if round >= ROUNDS_WITHOUT_NETWORK {
            let network = network(&learner);
            players.iter_mut().for_each(|player| player.set_network(network.clone()));
        }
        let attack = mean(fresh.iter().map(Sample::rows_a_piece));
        eprint!("\rround {round} of {rounds}: {attack:.3} attack a piece, error {error:.4}");
    }
    eprintln!();
    learner
}

fn draw_examples(player: &SelfPlay, samples: &[Sample], seed: u64) -> Vec<Example> {
    let mut random = SplitMix64::seed_from_u64(!seed);
    let drawn = (0..EXAMPLES_A_STEP).map(|_| samples[random.next_u32() as usize % samples.len()]);
    player.examples(&Vec::from_iter(drawn), seed)
}

fn network(learner: &Learner) -> Arc<Network> {
    Arc::new(Network::from_bytes(&learner.to_bytes()).expect("a learner has every weight"))
}

fn mean(numbers: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) =
        numbers.fold((0.0, 0.0), |(sum, count), it| (sum + f64::from(it), count + 1.0));
    (sum / count) as f32
}
