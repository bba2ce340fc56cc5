//! What a network should learn from a stretch of play.
//!
//! A board is worth what the stretch from it earned, plus what the network itself makes of the
//! board after that, once garbage has come.

use std::array;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;
use minofall_engine::{PieceKind, Ruleset};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::garbage::{below, raise};
use super::inputs::{BoardInputs, PREVIEWS, queue_inputs};
use super::{Network, Sample, SelfPlay};
use crate::bot::beam::Node;
use crate::moves::Batch;

/// A board is valued under this many draws of garbage, since one is mostly luck.
const DRAWS: usize = 4;
/// What a stretch counts for, in hundredths of the one before.
const DISCOUNT: i32 = 96;
/// What losing costs: about as much as two dozen rows of attack earn.
const LOSS: i32 = 14_000;

/// The inputs that are on for a board, and the value that it should get.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub inputs: [u16; Network::INPUTS_ON],
    /// In the units of [`Weights`](crate::Weights).
    pub value: i32,
    /// Whether that includes a stretch's earnings, and so is too high by an average stretch's.
    pub has_earnings: bool,
    /// How much it should count. Luck matters more near the top, so those examples say less.
    pub trust: f32,
}

/// An example before the network has been asked about the boards that its value depends on.
struct Draft {
    board: Node,
    queue: Vec<PieceKind>,
    earned: Option<i32>,
    /// The boards that could follow. A lost game has none.
    draws: [Option<Node>; DRAWS],
}

impl SelfPlay {
    /// An example for each of `samples`, by the network as it now is.
    pub fn examples(&self, samples: &[Sample], seed: u64) -> Vec<Example> {
        let mut random = SplitMix64::seed_from_u64(seed);
        let drafts = Vec::from_iter(samples.iter().map(|sample| self.draft(sample, &mut random)));
        let level = self.expander.generator.level;
        let boards = Vec::from_iter(drafts.iter().map(|draft| draft.board));
        let inputs = dispatch!(level, simd => board_inputs(simd, &boards));

        let mut draws = Vec::from_iter(drafts.iter().flat_map(|draft| draft.draws).flatten());
        if let Some(network) = &self.expander.network {
            network.value_afresh(level, &mut draws, &[]);
        }
        let mut values = draws.iter().map(|node| node.value);
        let example = |(draft, board): (&Draft, Vec<usize>)| {
            let promises = draft.draws.map(|draw| draw.and_then(|_| values.next()));
            let promise = promises.iter().map(|it| it.unwrap_or(-LOSS)).sum::<i32>() / DRAWS as i32;
            let mut on = board.into_iter().chain(queue_inputs(&draft.queue));
            let height = draft.board.height() + i32::from(draft.board.state.risen);
            Example {
                inputs: array::from_fn(|_| on.next().expect("the groups are counted") as u16),
                value: draft.earned.map_or(promise, |earned| earned + promise * DISCOUNT / 100),
                has_earnings: draft.earned.is_some(),
                trust: 1.0 / (1.0 + (height.min(20) as f32 / 14.0).powi(3)),
            }
        };
        drafts.iter().zip(inputs).map(example).collect()
    }

    fn draft(&self, sample: &Sample, random: &mut SplitMix64) -> Draft {
        let attacker = &self.attacker;
        // The search cannot know where risen rows have their gaps, so a few examples are of that.
        let mut draft = if below(random, 12) == 0 {
            let mut board = attacker.after(sample.start, random);
            board.state.risen = board.state.risen.max(1 + below(random, 8) as u8);
            let draws = array::from_fn(|_| raise(board, random));
            Draft { board, queue: Vec::new(), earned: None, draws }
        } else {
            let known = below(random, PREVIEWS + 3).saturating_sub(1);
            Draft {
                board: sample.start,
                queue: sample.queue[..known].to_vec(),
                earned: Some(sample.end.map_or(0, |end| end.state.earned)),
                draws: array::from_fn(|_| raise(attacker.after(sample.end?, random), random)),
            }
        };
        if below(random, 2) == 0 {
            draft.board.columns.reverse();
            for kind in draft.queue.iter_mut().chain(&mut draft.board.state.carried.spare) {
                *kind = mirrored(self.expander.rules(), *kind);
            }
        }
        draft
    }
}

#[inline(always)]
fn board_inputs<S: Simd>(simd: S, boards: &[Node]) -> Vec<Vec<usize>> {
    let (mut inputs, mut all) = (BoardInputs::new(), Vec::new());
    for boards in boards.chunks(Batch::<i32, S>::LANES) {
        inputs.read(simd, boards);
        all.extend((0..boards.len()).map(|lane| inputs.of(lane).collect()));
    }
    all
}

fn mirrored(rules: &Ruleset, kind: PieceKind) -> PieceKind {
    let twin = match rules.letter(kind) {
        'S' => 'Z',
        'Z' => 'S',
        'J' => 'L',
        'L' => 'J',
        _ => return kind,
    };
    rules.kind(twin).unwrap_or(kind)
}
