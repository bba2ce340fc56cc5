//! Opponents of ten strengths. The weaker ones are slower, plan less far, and make the mistakes
//! that people make: a piece dropped one column off or one turn short, or a second-best idea.

use futures_lite::future::block_on;
use minofall_engine::text::Bounded;
use minofall_engine::{Game, Micros, Move, Placement, Spin};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::bot::{Aim, Bot, Position};
use crate::slip::Slip;

/// How strong a computer opponent is, from level 1 to level 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(Bounded<1, 10>);

/// How the bot plays at one level of [`Skill`].
struct SkillProfile {
    pieces_a_minute: u64,
    /// Weak levels aim for a sprint, so they clear lines as they come and make no spins.
    aim: Aim,
    holds: bool,
    /// Pieces planned beyond the one in play.
    horizon: usize,
    /// Boards searched after the first look.
    nodes: u64,
    /// How many mistakes of each kind it makes in a thousand pieces.
    mistakes: u32,
}

const fn profile(
    pieces_a_minute: u64,
    aim: Aim,
    horizon: usize,
    nodes: u64,
    mistakes: u32,
) -> SkillProfile {
    SkillProfile { pieces_a_minute, aim, holds: horizon > 0, horizon, nodes, mistakes }
}

/// A horizon with no limit.
const FAR: usize = usize::MAX;

const LEVELS: [SkillProfile; 10] = [
    // Pieces a minute, aim, horizon, nodes, mistakes
    profile(20, Aim::Sprint, 0, 0, 220),
    profile(32, Aim::Sprint, 0, 0, 100),
    profile(45, Aim::Sprint, 1, 0, 80),
    profile(60, Aim::Attack, 1, 0, 55),
    profile(75, Aim::Attack, 2, 0, 40),
    profile(95, Aim::Attack, 3, 0, 28),
    profile(120, Aim::Attack, 4, 0, 14),
    profile(150, Aim::Attack, 6, 0, 5),
    profile(200, Aim::Attack, FAR, 30_000, 0),
    profile(360, Aim::Attack, FAR, 600_000, 0),
];

impl Skill {
    /// Clamps `level` to the range from 1 to 10.
    pub fn new(level: u32) -> Self {
        Self(Bounded::clamped(level))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len() as u32).map(Self::new)
    }

    pub fn level(self) -> u32 {
        self.0.get()
    }

    /// The time that a piece takes, on average.
    pub fn period(self) -> Micros {
        Micros(60_000_000 / self.profile().pieces_a_minute)
    }

    /// Every move for the piece in play, in the order in which this player would try them. The
    /// same game and `seed` always give the same.
    pub fn choose(self, game: &Game, seed: u64) -> Vec<Move> {
        block_on(self.choose_in_slices(game, seed))
    }

    pub(crate) async fn choose_in_slices(self, game: &Game, seed: u64) -> Vec<Move> {
        let SkillProfile { aim, holds, horizon, nodes, mistakes, .. } = *self.profile();
        let Some(mut position) = Position::of(game) else { return Vec::new() };
        position.can_hold &= holds;
        let mut bot = Bot::new(game.rules().clone(), aim).with_horizon(horizon);
        bot.start(&position);
        bot.think_in_slices(nodes).await;
        let mut moves = bot.suggestions();

        let mut random = SplitMix64::seed_from_u64(seed);
        let mut errs = || random.next_u32() % 1000 < mistakes;
        let (overlooks, slips) = (errs(), errs());
        if overlooks && moves.len() > 1 {
            moves.swap(0, 1);
        }
        let slip = moves.first().filter(|_| slips);
        let slip = slip.and_then(|meant| misdrop(game, meant.piece, random.next_u32()));
        slip.into_iter().chain(moves).collect()
    }

    fn profile(self) -> &'static SkillProfile {
        &LEVELS[self.level() as usize - 1]
    }
}

fn misdrop(game: &Game, meant: Placement, which: u32) -> Option<Move> {
    let slips = Slip::landings(game.playfield(), meant);
    let (_, piece) = slips[(which as usize).checked_rem(slips.len())?];
    Some(Move { piece, spin: Spin::None })
}

impl std::fmt::Display for Skill {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::str::FromStr for Skill {
    type Err = minofall_engine::text::BadValue;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
