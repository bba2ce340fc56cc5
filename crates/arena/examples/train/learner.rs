//! The network in real numbers, and gradient descent on it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use minofall_search::{Example, Network};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rayon::prelude::*;

const FIRST: usize = Network::FIRST;
const SECOND: usize = Network::SECOND;
const FIRST_WEIGHTS: usize = Network::INPUTS * FIRST;
/// The rows that follow those from the first layer's units.
const BIASES: usize = FIRST;
const OUTPUTS: usize = FIRST + 1;

/// A network that is being trained, by the optimiser known as Adam.
pub struct Learner {
    /// These are laid out as a [`Network`]'s bytes are.
    weights: Vec<f32>,
    /// The weights as a network will have them. Errors are measured with these, so that rounding
    /// costs nothing afterwards.
    rounded: Vec<f32>,
    /// Running means of each weight's slope, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Learner {
    pub fn random(seed: u64) -> Self {
        let mut random = SplitMix64::seed_from_u64(seed);
        let weight = |index| {
            let reach = if index < FIRST_WEIGHTS { 0.03 } else { 0.25 };
            reach * (random.next_u32().cast_signed() as f32 / i32::MAX as f32)
        };
        let weights = Vec::from_iter((0..Network::WEIGHTS).map(weight));
        let zeros = || vec![0.0; Network::WEIGHTS];
        Self { rounded: weights.clone(), weights, means: zeros(), squares: zeros(), steps: 0 }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |(index, weight): (usize, &f32)| ((weight * one(index)) as i8).cast_unsigned();
        self.rounded.iter().enumerate().map(byte).collect()
    }

    /// Takes one step towards `examples`. Returns their mean squared error before it. `baseline` is
    /// what an average stretch earns.
    pub fn learn(&mut self, examples: &[Example], baseline: f32, rate: f32) -> f32 {
        /// The work is split the same way on every machine, so that the sums are the same.
        const PART: usize = 2_048;
        let part = |examples: &[Example]| {
            let mut slopes = vec![0.0; Network::WEIGHTS];
            let error = dispatch!(Level::new(), simd => self.add_slopes(simd, examples, baseline, &mut slopes));
            (slopes, error)
        };
        let parts: Vec<_> = examples.par_chunks(PART).map(part).collect();
        let sum = parts.into_iter().reduce(|(mut slopes, error), (more, more_error)| {
            slopes.iter_mut().zip(more).for_each(|(slope, more)| *slope += more);
            (slopes, error + more_error)
        });
        let (slopes, error) = sum.expect("there are examples");
        dispatch!(Level::new(), _simd => self.descend(&slopes, rate));
        error / examples.len() as f32
    }

    #[inline(always)]
    fn descend(&mut self, slopes: &[f32], rate: f32) {
        const KEPT: (f32, f32) = (0.9, 0.999);
        /// A pull towards zero, which holds back the weights of inputs that are seldom on.
        const PULL: f32 = 0.05;
        /// This keeps idle means out of the range where floats are slow.
        const TINY: f32 = 1e-20;
        self.steps += 1;
        // Both means start at zero, which this makes up for.
        let step = rate * (1.0 - KEPT.1.powi(self.steps)).sqrt() / (1.0 - KEPT.0.powi(self.steps));
        let [weights, rounded, means, squares] =
            [&mut self.weights, &mut self.rounded, &mut self.means, &mut self.squares]
                .map(|numbers| &mut numbers[..slopes.len()]);
        for at in 0..slopes.len() {
            let (slope, most) = (slopes[at] + PULL * weights[at], f32::from(i8::MAX) / one(at));
            means[at] = KEPT.0 * means[at] + (1.0 - KEPT.0) * slope + TINY;
            squares[at] = KEPT.1 * squares[at] + (1.0 - KEPT.1) * slope * slope + TINY;
            let moved = weights[at] - step * means[at] / (squares[at].sqrt() + 0.01);
            weights[at] = moved.max(-most).min(most);
            rounded[at] = (weights[at] * one(at)).round_ties_even() / one(at);
        }
    }

    /// Runs the network forwards on each example, and its error backwards. Returns the sum of the
    /// squared errors.
    #[inline(always)]
    fn add_slopes<S: Simd>(
        &self,
        simd: S,
        examples: &[Example],
        baseline: f32,
        slopes: &mut [f32],
    ) -> f32 {
        let (first_rows, rows) = self.rounded.split_at(FIRST_WEIGHTS);
        let (first_rows, rows) = (first_rows.as_chunks::<FIRST>().0, rows.as_chunks::<SECOND>().0);
        let (first_slopes, slopes) = slopes.split_at_mut(FIRST_WEIGHTS);
        let (first_slopes, slopes) =
            (first_slopes.as_chunks_mut::<FIRST>().0, slopes.as_chunks_mut::<SECOND>().0);
        let mut squares = 0.0;
        for example in examples {
            let mut first = [0.0; FIRST];
            for &input in &example.inputs {
                add(simd, &mut first, &first_rows[usize::from(input)], 1.0);
            }
            let mut second = rows[BIASES];
            for unit in active(&first) {
                add(simd, &mut second, &rows[unit], first[unit]);
            }
            second.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            let wanted = example.value as f32 - if example.has_earnings { baseline } else { 0.0 };
            let miss = dot(simd, &second, &rows[OUTPUTS]) - wanted / Network::UNIT as f32;
            let error = miss * example.trust;
            squares += miss * error;

            add(simd, &mut slopes[OUTPUTS], &second, error);
            let mut second_errors = [0.0; SECOND];
            for unit in active(&second) {
                second_errors[unit] = error * rows[OUTPUTS][unit];
            }
            add(simd, &mut slopes[BIASES], &second_errors, 1.0);
            let mut first_errors = [0.0; FIRST];
            for unit in active(&first) {
                add(simd, &mut slopes[unit], &second_errors, first[unit]);
                first_errors[unit] = dot(simd, &second_errors, &rows[unit]);
            }
            for &input in &example.inputs {
                add(simd, &mut first_slopes[usize::from(input)], &first_errors, 1.0);
            }
        }
        squares
    }
}

/// The whole number that stands for 1 in this weight's layer.
#[inline(always)]
fn one(index: usize) -> f32 {
    (if index < FIRST_WEIGHTS { Network::FIRST_ONE } else { Network::ONE }) as f32
}

/// The units whose sums are positive. They are found without a branch for each.
#[inline(always)]
fn active(sums: &[f32]) -> impl Iterator<Item = usize> + use<> {
    let mut bits =
        (0..).zip(sums).fold(0_u64, |bits, (at, &sum): (u32, _)| bits | u64::from(sum > 0.0) << at);
    std::iter::from_fn(move || {
        let unit = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        unit
    })
}

#[inline(always)]
fn add<S: Simd>(simd: S, sums: &mut [f32], terms: &[f32], times: f32) {
    for (sums, terms) in sums.as_chunks_mut::<16>().0.iter_mut().zip(terms.as_chunks::<16>().0) {
        (f32x16::from_slice(simd, sums) + f32x16::from_slice(simd, terms) * times)
            .store_slice(sums);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, left: &[f32; SECOND], right: &[f32; SECOND]) -> f32 {
    let low = f32x16::from_slice(simd, &left[..16]) * f32x16::from_slice(simd, &right[..16]);
    let high = f32x16::from_slice(simd, &left[16..]) * f32x16::from_slice(simd, &right[16..]);
    (low + high).reduce_sum()
}
