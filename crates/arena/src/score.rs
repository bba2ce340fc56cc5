//! Adding games up, and saying how far the sum can be trusted.

use std::ops::{AddAssign, RangeInclusive};

use minofall_engine::{Lock, Seat, Spin};

use crate::game::{Exit, GameReport};
use crate::player::Effort;

/// What one player did, in one game or many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerStats {
    pub pieces: u64,
    /// Rows of garbage sent, before any cancelling.
    pub attack: u64,
    /// Points scored, not counting those for drops.
    pub points: u64,
    pub keys: u64,
    pub lines: u64,
    /// The lines that were cleared four or more at a time.
    pub quad_lines: u64,
    /// The lines that were cleared by a full spin.
    pub spin_lines: u64,
    /// The clears that came straight after another.
    pub combo_clears: u64,
    pub perfect_clears: u64,
    pub effort: Effort,
}

impl PlayerStats {
    pub fn count(&mut self, lock: &Lock) {
        let lines = u64::from(lock.clear.lines);
        self.pieces += 1;
        self.attack += u64::from(lock.attack);
        self.points += lock.points;
        self.lines += lines;
        self.quad_lines += if lines >= 4 { lines } else { 0 };
        self.spin_lines += if lock.clear.spin == Spin::Full { lines } else { 0 };
        self.combo_clears += u64::from(lock.clear.combo > 0);
        self.perfect_clears += u64::from(lock.clear.perfect);
    }

    /// The share of the lines that came from quads, from 0 to 1.
    pub fn quad_rate(self) -> f64 {
        self.quad_lines as f64 / self.lines.max(1) as f64
    }

    /// The share of the lines that came from full spins.
    pub fn spin_rate(self) -> f64 {
        self.spin_lines as f64 / self.lines.max(1) as f64
    }

    pub fn attack_per_piece(self) -> f64 {
        self.attack as f64 / self.pieces.max(1) as f64
    }

    pub fn cpu_ms_per_move(self) -> f64 {
        self.effort.cpu.as_secs_f64() * 1e3 / self.effort.moves.max(1) as f64
    }

    /// The mean nodes a move, or `None` if the bot does not report them.
    pub fn nodes_per_move(self) -> Option<u64> {
        self.effort.nodes.checked_div(self.effort.moves).filter(|_| self.effort.nodes > 0)
    }
}

impl AddAssign for PlayerStats {
    fn add_assign(&mut self, other: Self) {
        self.pieces += other.pieces;
        self.attack += other.attack;
        self.points += other.points;
        self.keys += other.keys;
        self.lines += other.lines;
        self.quad_lines += other.quad_lines;
        self.spin_lines += other.spin_lines;
        self.combo_clears += other.combo_clears;
        self.perfect_clears += other.perfect_clears;
        self.effort += other.effort;
    }
}

/// The results of a series so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u32,
    /// One entry for each seat.
    pub sides: Vec<Standing>,
}

/// One seat's results over a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub wins: u32,
    pub top_outs: u32,
    pub forfeits: u32,
    pub stats: PlayerStats,
}

impl Score {
    pub fn add(&mut self, game: &GameReport) {
        self.games += 1;
        self.sides.resize(game.sides.len(), Standing::default());
        for (seat, (standing, side)) in self.sides.iter_mut().zip(&game.sides).enumerate() {
            standing.wins += u32::from(game.winner == Some(Seat(seat)));
            standing.stats += side.stats;
            match side.exit {
                Some(Exit::ToppedOut) => standing.top_outs += 1,
                Some(Exit::Forfeited(_)) => standing.forfeits += 1,
                Some(Exit::Finished) | None => {}
            }
        }
    }

    pub fn draws(&self) -> u32 {
        self.games - self.sides.iter().map(|side| side.wins).sum::<u32>()
    }

    /// The first seat's share of the games, with a draw as half a win.
    pub fn win_rate(&self) -> f64 {
        self.points() / f64::from(self.games.max(1))
    }

    /// Where the true [win rate](Self::win_rate) lies, with 95 % confidence.
    pub fn interval(&self) -> RangeInclusive<f64> {
        wilson_interval(self.points(), self.games)
    }

    fn points(&self) -> f64 {
        let wins = self.sides.first().map_or(0, |side| side.wins);
        f64::from(wins) + f64::from(self.draws()) / 2.0
    }
}

/// Wilson's 95 % interval for the chance of a win. Unlike the usual "plus or minus", it stays
/// honest for few games and for rates near 0 or 1.
pub fn wilson_interval(wins: f64, games: u32) -> RangeInclusive<f64> {
    const Z: f64 = 1.959_964;
    if games == 0 {
        return 0.0..=1.0;
    }
    let games = f64::from(games);
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    (middle - reach).max(0.0)..=(middle + reach).min(1.0)
}
