//! Samples, and the tables that they are printed in.

use std::fmt::Display;
use std::time::Duration;

#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn add(&mut self, sample: f64) {
        self.0.insert(self.0.partition_point(|&known| known < sample), sample);
    }

    pub fn add_millis(&mut self, time: Duration) {
        self.add(time.as_secs_f64() * 1000.0);
    }

    pub fn median(&self) -> f64 {
        f64::midpoint(self.percentile(50), self.0.get(self.0.len() / 2).map_or(f64::NAN, |&x| x))
    }

    /// By nearest rank.
    pub fn percentile(&self, percent: usize) -> f64 {
        let rank = (self.0.len() * percent).div_ceil(100);
        self.0.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
    }
}

pub fn print_row(label: &str, cells: impl IntoIterator<Item = impl Display>) {
    let cells: String = cells.into_iter().map(|cell| format!("{cell:>14}")).collect();
    println!("{label:32}{cells}");
}

/// A number below `limit` that looks random, and is the same in every run. Keys at a steady
/// rate would fall in step with the frames.
pub fn scatter(seed: impl std::hash::Hash, limit: u64) -> u64 {
    egui::util::hash(seed) % limit
}
