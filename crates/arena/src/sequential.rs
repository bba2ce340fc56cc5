//! A test that plays only as many games as it needs, to say whether one bot is better than another.

use std::fmt;

/// Wald's sequential probability ratio test, on how far a new bot leads an old one in each game.
///
/// It weighs "no better" against "better by a tenth of the games' spread", which in versus is 55
/// wins in 100. It mistakes either for the other about one time in twenty.
#[derive(Clone, Debug, Default)]
pub struct SequentialTest {
    games: f64,
    sum: f64,
    squares: f64,
}

impl SequentialTest {
    const GAIN: f64 = 0.1;
    const ODDS: f64 = 19.0;
    /// Fewer games than this say too little about their spread.
    const FEWEST_GAMES: f64 = 30.0;

    pub fn add(&mut self, lead: f64) {
        self.games += 1.0;
        self.sum += lead;
        self.squares += lead * lead;
    }

    /// Whether the new bot is better, or `None` if more games are needed.
    pub fn verdict(&self) -> Option<bool> {
        let spreads_ahead = self.sum / self.spread().max(f64::EPSILON);
        let log_odds = Self::GAIN * (spreads_ahead - self.games * Self::GAIN / 2.0);
        (self.games >= Self::FEWEST_GAMES && log_odds.abs() > Self::ODDS.ln())
            .then_some(log_odds > 0.0)
    }

    fn spread(&self) -> f64 {
        ((self.squares - self.sum * self.sum / self.games) / (self.games - 1.0)).sqrt()
    }
}

impl fmt::Display for SequentialTest {
    /// The mean lead, and its 95 % margin.
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, margin) = (self.sum / self.games, 1.96 * self.spread() / self.games.sqrt());
        write!(formatter, "after {} games the lead is {mean:.3} ± {margin:.3}", self.games)
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::SequentialTest;

    /// How many of 400 bots that win this many games in 100 are found to be better.
    fn passes(wins: u32) -> usize {
        let is_passed = |&seed: &u64| {
            let (mut test, mut random) =
                (SequentialTest::default(), SplitMix64::seed_from_u64(seed));
            while test.verdict().is_none() {
                test.add(if random.next_u32() % 100 < wins { 1.0 } else { -1.0 });
            }
            test.verdict() == Some(true)
        };
        (0..400).filter(is_passed).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty() {
        assert!((8..=32).contains(&passes(50)), "{}", passes(50));
        assert!((368..=392).contains(&passes(55)), "{}", passes(55));
        assert_eq!((passes(0), passes(100)), (0, 400));
    }
}
