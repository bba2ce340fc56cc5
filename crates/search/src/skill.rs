//! Opponents of ten strengths. Up to level 9 they play like people of their pace: they plan only so
//! far, make as many quads and spins, and make the same mistakes, such as a piece dropped one column
//! off or a second-best idea.

use std::fmt;
use std::str::FromStr;

use futures_lite::future::block_on;
use minofall_engine::text::{BadValue, Bounded};
use minofall_engine::{Game, Micros, Move, Placement, Ruleset, Spin};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::bot::{Aim, Bot, Evaluation, Position};
use crate::slip::Slip;
use crate::style::{Craft, Style};

/// How a computer opponent plays: its level, from 1 to 10, and its style. As text it is the level,
/// or both with a colon between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    level: Bounded<1, 10>,
    style: Style,
}

/// How the bot plays at one level of [`Skill`].
#[derive(Clone, Copy)]
struct SkillProfile {
    pieces_a_minute: u64,
    /// Pieces planned beyond the one in play. With none, it does not hold.
    horizon: usize,
    craft: Craft,
    /// How many mistakes of each kind it makes in a thousand pieces.
    mistakes: u32,
}

const fn profile(
    pieces_a_minute: u64,
    horizon: usize,
    (quads, spins): (i32, i32),
    mistakes: u32,
) -> SkillProfile {
    SkillProfile { pieces_a_minute, horizon, craft: Craft { quads, spins }, mistakes }
}

/// A horizon with no limit.
const FAR: usize = usize::MAX;

const LEVELS: [SkillProfile; 10] = [
    // Pieces a minute, horizon, craft, mistakes
    profile(20, 0, (50, 0), 130),
    profile(32, 0, (70, 0), 50),
    profile(45, 1, (32, 34), 74),
    profile(60, 1, (38, 31), 68),
    profile(75, 1, (42, 31), 60),
    profile(95, 1, (46, 34), 50),
    profile(120, 1, (50, 37), 36),
    profile(150, 1, (55, 41), 20),
    profile(200, 2, (65, 38), 12),
    profile(360, FAR, (100, 100), 0),
];

/// The rows of attack in a hundred pieces at each level, for each style in turn. The `levels`
/// benchmark measures them.
const ATTACK: [[u8; 10]; Style::ALL.len()] = [
    [8, 16, 36, 40, 41, 47, 51, 60, 76, 104],
    [8, 15, 31, 34, 37, 39, 44, 50, 62, 50],
    [12, 17, 35, 37, 38, 41, 46, 49, 69, 88],
    [15, 26, 26, 28, 27, 29, 32, 32, 37, 61],
    [20, 36, 33, 37, 37, 40, 45, 46, 50, 78],
    [6, 13, 26, 27, 28, 32, 34, 36, 43, 56],
];

/// The times that people take over a piece, in hundredths of their own mean. Each is as likely as
/// the others.
const PIECE_TIMES: [u64; 20] =
    [39, 48, 53, 57, 61, 65, 69, 73, 77, 81, 86, 91, 97, 104, 112, 122, 136, 155, 186, 288];

impl Skill {
    /// The top level searches this many boards, which takes some hundredths of a second.
    const NODES: u64 = 300_000;

    /// A balanced player. Clamps `level` to the range from 1 to 10.
    pub fn new(level: u32) -> Self {
        Self { level: Bounded::clamped(level), style: Style::Balanced }
    }

    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len() as u32).map(Self::new)
    }

    pub fn level(self) -> u32 {
        self.level.get()
    }

    /// The time that a piece takes, on average.
    pub fn period(self) -> Micros {
        Micros(60_000_000 / self.profile().pieces_a_minute)
    }

    /// The time that one piece takes. `luck` is any random number.
    pub fn piece_time(self, luck: u32) -> Micros {
        let percent =
            if self.is_human() { PIECE_TIMES[luck as usize % PIECE_TIMES.len()] } else { 100 };
        Micros(self.period().0 * percent / 100)
    }

    /// Roughly the rows that it sends for each piece, against its equal under League's rules.
    pub fn attack_a_piece(self) -> f64 {
        f64::from(ATTACK[self.style as usize][self.level() as usize - 1]) / 100.0
    }

    pub fn attack_a_minute(self) -> u64 {
        (self.profile().pieces_a_minute as f64 * self.attack_a_piece()).round() as u64
    }

    /// Every move for the piece in play, in the order in which this player would try them. The
    /// same games and `seed` always give the same.
    pub fn choose(self, game: &Game, opponent: Option<&Game>, seed: u64) -> Vec<Move> {
        block_on(self.choose_in_slices(game, opponent, seed))
    }

    pub(crate) async fn choose_in_slices(
        self,
        game: &Game,
        opponent: Option<&Game>,
        seed: u64,
    ) -> Vec<Move> {
        let SkillProfile { horizon, mistakes, .. } = self.profile();
        let Some(mut position) = Position::in_versus(game, opponent) else { return Vec::new() };
        let horizon = horizon.saturating_add(self.style.extra_horizon());
        position.can_hold &= horizon > 0;
        let mut bot = Bot::with_evaluation(game.rules().clone(), self.evaluation(game.rules()))
            .with_horizon(horizon)
            .with_piece_time(self.period());
        bot.start(&position);
        bot.think_in_slices(if self.is_human() { 0 } else { Self::NODES }).await;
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

    fn evaluation(self, rules: &Ruleset) -> Evaluation {
        if self.style == Style::Balanced && !self.is_human() {
            return Evaluation::best(Aim::Attack, rules);
        }
        // The general search has two styles: it stacks for quads, or it stays low.
        let stays_low = self.style == Style::Digging || self.level() <= 3;
        let usual = Evaluation::hand_made(if stays_low { Aim::Sprint } else { Aim::Attack }, rules);
        Evaluation { weights: self.style.weights(self.profile().craft), ..usual }
    }

    fn is_human(self) -> bool {
        self.profile().horizon != FAR
    }

    fn profile(self) -> SkillProfile {
        LEVELS[self.level() as usize - 1]
    }
}

fn misdrop(game: &Game, meant: Placement, which: u32) -> Option<Move> {
    let slips = Slip::landings(game.playfield(), meant);
    let (_, piece) = slips[(which as usize).checked_rem(slips.len())?];
    Some(Move { piece, spin: Spin::None })
}

impl fmt::Display for Skill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style {
            Style::Balanced => self.level.fmt(formatter),
            style => write!(formatter, "{}:{style}", self.level),
        }
    }
}

impl FromStr for Skill {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let (level, style) = match text.split_once(':') {
            Some((level, style)) => (level, style.parse()?),
            None => (text, Style::Balanced),
        };
        Ok(Self { level: level.parse()?, style })
    }
}
