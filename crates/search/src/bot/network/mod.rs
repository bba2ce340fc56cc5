//! The learned evaluation: a small neural network that says what a board promises.
//!
//! Every input is on or off, and few are on (`inputs`). So the first layer only adds up one row of
//! weights for each input that is on. All of it is in whole numbers, which every processor adds
//! alike. `self_play` plays the games that it learns from.

mod example;
mod garbage;
mod inputs;
mod self_play;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};
use minofall_engine::PieceKind;

pub use self::example::Example;
use self::inputs::{BoardInputs, queue_inputs};
pub use self::self_play::{Sample, SelfPlay};
use super::beam::Node;
use super::expand::MOST_LANES;
use crate::moves::Batch;

/// The weights of a network, which has two hidden layers.
///
/// As bytes, they are a row of [`FIRST`](Self::FIRST) for each input, a row of
/// [`SECOND`](Self::SECOND) for each unit of the first layer, and two more such rows: the second
/// layer's biases, and its weights in the output. Each is a signed count of 256ths in the
/// first layer, where weights are small, and of 128ths elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    first: Box<[Row<i16, { Network::FIRST }>; Network::INPUTS]>,
    second: Box<[Row<i32, { Network::SECOND }>; Network::FIRST]>,
    biases: Row<i32, { Network::SECOND }>,
    output: Row<i32, { Network::SECOND }>,
}

/// The weights from one input or unit. A row starts where a line of the processor's cache does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Row<T, const UNITS: usize>([T; UNITS]);

impl<T: From<i8>, const UNITS: usize> Row<T, UNITS> {
    fn read(bytes: &[u8; UNITS]) -> Self {
        Self(bytes.map(|byte| byte.cast_signed().into()))
    }
}

impl Network {
    pub const INPUTS: usize = inputs::ALL;
    /// How many inputs are on at once.
    pub const INPUTS_ON: usize = inputs::ON;
    pub const FIRST: usize = 64;
    pub const SECOND: usize = 32;
    pub const WEIGHTS: usize = Self::INPUTS * Self::FIRST + (Self::FIRST + 2) * Self::SECOND;
    /// The whole numbers that stand for a weight of 1, in the first layer and in the others.
    pub const FIRST_ONE: i32 = 256;
    pub const ONE: i32 = 128;
    /// What an output of 1 is worth, in the units of [`Weights`](crate::Weights).
    pub const UNIT: i32 = 4096;

    /// Returns `None` unless there are [`Self::WEIGHTS`] bytes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (first, rest) = bytes.split_at_checked(Self::INPUTS * Self::FIRST)?;
        let first = first.as_chunks().0.iter().map(Row::read);
        let ([second @ .., biases, output], []) = rest.as_chunks() else { return None };
        Some(Self {
            first: Vec::from_iter(first).try_into().ok()?,
            second: Vec::from_iter(second.iter().map(Row::read)).try_into().ok()?,
            biases: Row::read(biases),
            output: Row::read(output),
        })
    }

    /// Replaces the hand-made part of each node's value with the network's.
    pub(super) fn value_afresh(&self, level: Level, nodes: &mut [Node], upcoming: &[PieceKind]) {
        dispatch!(level, simd => self.value_with(simd, nodes, upcoming));
    }

    #[inline(always)]
    fn value_with<S: Simd>(&self, simd: S, nodes: &mut [Node], upcoming: &[PieceKind]) {
        let shared = self.add_rows([i16x32::splat(simd, 0); 2], queue_inputs(upcoming));
        let mut inputs = BoardInputs::new();
        let mut active = [[0; Self::FIRST]; MOST_LANES];
        for nodes in nodes.chunks_mut(Batch::<i32, S>::LANES) {
            inputs.read(simd, nodes);
            for (lane, active) in active[..nodes.len()].iter_mut().enumerate() {
                let sums = self.add_rows(shared, inputs.of(lane));
                for (sums, active) in sums.into_iter().zip(active.as_chunks_mut::<32>().0) {
                    // A unit passes on only a positive sum.
                    let (low, high) = sums.max(0).widen();
                    low.store_slice(&mut active[..16]);
                    high.store_slice(&mut active[16..]);
                }
            }
            for (node, active) in nodes.iter_mut().zip(&active) {
                let value = node.state.earned + self.finish(simd, active);
                node.state.correction += value - node.value;
                node.value = value;
            }
        }
    }

    #[inline(always)]
    fn add_rows<S: Simd>(
        &self,
        [mut low, mut high]: [i16x32<S>; 2],
        inputs: impl Iterator<Item = usize>,
    ) -> [i16x32<S>; 2] {
        for input in inputs {
            let Row(row) = &self.first[input];
            low += i16x32::from_slice(low.simd, &row[..32]);
            high += i16x32::from_slice(low.simd, &row[32..]);
        }
        [low, high]
    }

    /// The rest of the network, from the units of its first layer.
    #[inline(always)]
    fn finish<S: Simd>(&self, simd: S, first: &[i32; Self::FIRST]) -> i32 {
        let [mut low, mut high] = halves(simd, &self.biases);
        (low, high) = (low * Self::FIRST_ONE, high * Self::FIRST_ONE);
        for (weights, &active) in self.second.iter().zip(first) {
            let [to_low, to_high] = halves(simd, weights);
            (low, high) = (low + to_low * active, high + to_high * active);
        }
        let mut total = i32x16::splat(simd, 0);
        for (sums, weights) in [low, high].into_iter().zip(halves(simd, &self.output)) {
            // The limit is far beyond any trained sum, and keeps the total from overflowing.
            total += (sums >> Self::ONE.ilog2()).max(0).min(i32::from(i16::MAX)) * weights;
        }
        total.reduce_sum() / (Self::FIRST_ONE * Self::ONE / Self::UNIT)
    }
}

#[inline(always)]
fn halves<S: Simd>(simd: S, Row(row): &Row<i32, 32>) -> [i32x16<S>; 2] {
    [i32x16::from_slice(simd, &row[..16]), i32x16::from_slice(simd, &row[16..])]
}
