//! A rule file, key for key. Each value's type holds it within its limits; the files in the
//! crate's `rules` folder explain what each key does.

use serde::{Deserialize, Serialize};

use super::display::DisplayRules;
use super::families::*;
use crate::frame_rate::FrameRate;
use crate::geometry::Size;
use crate::handling::HandlingOverrides;
use crate::kicks::Kicks;
use crate::picture::Picture;
use crate::piece::{Colour, Letter};
use crate::progress::Level;
use crate::text::Bounded;
use crate::time::{Delay, Micros};

/// Declares the sections of the file, which all refuse keys that they do not know.
macro_rules! sections {
    ($($section:item)+) => {
        $(
            #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
            #[serde(deny_unknown_fields, expecting = "a section of keys")]
            $section
        )+
    };
}

const MOST_POINTS: u32 = 1_000_000;
const MOST_ATTACK: u32 = 100;
/// An hour a row, which is as good as no gravity.
const SLOWEST_FALL_US: u32 = 3_600_000_000;

pub type Previews = Bounded<0, 6>;
pub type Score = Bounded<0, { u32::MAX }>;
pub type Chance = Bounded<0, 100>;

/// Keys that a set does not use are not written, so a stored sheet holds only what it needs.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

sections! {
    /// Rules as written. [`super::Ruleset`] checks that they also make sense together.
    pub struct RuleSheet {
        pub board: Size,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub frames: Option<FrameRules>,
        pub queue: QueueRules,
        pub controls: ControlRules,
        #[serde(default)]
        pub handling: HandlingOverrides,
        pub spawn: SpawnRules,
        pub rotation: RotationRules,
        pub gravity: GravityRules,
        pub lock: LockRules,
        pub levels: LevelRules,
        pub spins: SpinRules,
        pub scoring: ScoringRules,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub grades: Option<GradeRules>,
        pub attack: AttackRules,
        #[serde(default, skip_serializing_if = "is_default")]
        pub garbage: GarbageRules,
        #[serde(default, skip_serializing_if = "is_default")]
        pub display: DisplayRules,
        pub pieces: Vec<PieceEntry>,
    }

    /// Play in whole frames. Every time in the other sections is then rounded to frames.
    #[derive(Copy)]
    pub struct FrameRules {
        pub rate: FrameRate,
        pub shift: ShiftStyle,
        pub soft_drop: SoftDropStyle,
        #[serde(default)]
        pub turn_first: bool,
        #[serde(default)]
        pub fall_on_spawn: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub first_hang: Option<Bounded<0, 10_000>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub clear_beat: Option<Bounded<1, 100>>,
    }

    /// How pieces are chosen, and how many are previewed.
    pub struct QueueRules {
        pub randomizer: Randomizer,
        pub previews: Previews,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub history: Option<HistoryRules>,
    }

    /// The settings of [`Randomizer::History`]. Letters that name no piece match none.
    pub struct HistoryRules {
        pub start: Vec<Letter>,
        pub draws: Bounded<1, 100>,
        pub openers: Vec<Letter>,
    }

    /// Which moves and aids the player has.
    pub struct ControlRules {
        pub hold: bool,
        pub ghost: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub ghost_below: Option<Level>,
        pub hard_drop: bool,
        pub half_turn: bool,
    }

    /// Where and when a new piece appears.
    pub struct SpawnRules {
        pub position: SpawnPosition,
        pub lift: Bounded<0, 8>,
        pub drop: bool,
        pub delay_ms: Delay,
        pub clear_delay_ms: Delay,
        /// Frames added to the entry delay, indexed by the lowest row of the piece that locked.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub extra_frames: Option<Table<0, 1000>>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub round_right: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub may_overlap: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub turn_in_place: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub clutch: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub dcd_after_countdown: bool,
    }

    /// How pieces turn and kick.
    pub struct RotationRules {
        pub pivot: Pivot,
        pub kicks: Kicks,
    }

    /// How fast pieces fall.
    pub struct GravityRules {
        /// The microseconds that a row takes at each level, from the first. It overrides `speeds`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub fall_us: Option<Table<1, SLOWEST_FALL_US>>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub speeds: Vec<SpeedEntry>,
        pub soft_drop_base_us: Bounded<1, SLOWEST_FALL_US>,
        /// How gravity grows in a long versus game, in rows a second.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub growth: Option<Growth>,
    }

    /// Something that grows steadily once a versus game has lasted so long.
    #[derive(Copy)]
    pub struct Growth {
        pub after_seconds: Bounded<0, 86_400>,
        pub thousandths_a_second: Bounded<0, 100_000>,
    }

    /// From `level` on, a piece falls `rows` in every `frames`.
    pub struct SpeedEntry {
        pub level: Level,
        pub rows: Bounded<1, 1_000_000>,
        pub frames: Bounded<1, 1_000_000>,
    }

    /// When a resting piece locks.
    pub struct LockRules {
        pub down: LockDown,
        pub delay_ms: Delay,
        pub resets: Bounded<1, 1000>,
        pub out: LockOut,
    }

    /// How levels are reached.
    pub struct LevelRules {
        pub goal: LevelGoal,
        pub fixed_lines: Bounded<1, 100>,
        pub variable_lines: Bounded<1, 100>,
        /// The lines that each level takes, from the first. It overrides `fixed_lines`.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub listed_lines: Option<Table<1, 10_000>>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub in_every_mode: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub first: Option<Bounded<0, 1>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub highest_start: Option<Bounded<1, 999>>,
        /// The last level. Without one, Marathon never finishes.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub last: Option<Bounded<1, 999>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub per_stage: Option<Bounded<1, 999>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub waiver: Option<Waiver>,
    }

    /// A discount for starting at a high level: of the lines needed for the first level-up, those
    /// past `beyond` are waived, up to `lines` of them.
    pub struct Waiver {
        pub beyond: Bounded<1, 10_000>,
        pub lines: Bounded<0, 10_000>,
        /// Whether the count then starts again, so that a very high start is let off more.
        #[serde(default, skip_serializing_if = "is_default")]
        pub repeats: bool,
    }

    /// How spins are recognised.
    pub struct SpinRules {
        pub detect: SpinRule,
        pub promotion: Promotion,
    }

    /// The points for each kind of clear. Its tables are indexed by lines cleared, from 0.
    pub struct ScoringRules {
        #[serde(default, skip_serializing_if = "is_default")]
        pub formula: Formula,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cap: Option<Score>,
        pub lines: Table<0, MOST_POINTS>,
        pub mini_spin: Table<0, MOST_POINTS>,
        pub spin: Table<0, MOST_POINTS>,
        pub back_to_back_percent: Bounded<0, 1000>,
        pub combo: Bounded<0, MOST_POINTS>,
        pub perfect_clear: Table<0, MOST_POINTS>,
        pub perfect_back_to_back_quad: Bounded<0, MOST_POINTS>,
        pub soft_drop: Bounded<0, 1000>,
        pub hard_drop: Bounded<0, 1000>,
    }

    /// The grades that a player can earn.
    pub struct GradeRules {
        pub ladder: Vec<Rung>,
        /// The grade for passing every checkpoint.
        pub top: String,
        pub checkpoints: Vec<Checkpoint>,
    }

    /// A grade, and the score that earns it.
    pub struct Rung {
        pub name: String,
        pub score: Score,
    }

    /// `level` must be reached within `seconds`, with at least `score`.
    pub struct Checkpoint {
        pub level: Level,
        pub seconds: Bounded<1, 86_400>,
        pub score: Score,
    }

    /// How many rows of garbage each kind of clear sends.
    pub struct AttackRules {
        pub lines: Table<0, MOST_ATTACK>,
        pub mini_spin: Table<0, MOST_ATTACK>,
        pub spin: Table<0, MOST_ATTACK>,
        pub back_to_back: Bounded<0, MOST_ATTACK>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub back_to_back_chaining: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub back_to_back_needs_attack: bool,
        pub combo: Table<0, MOST_ATTACK>,
        pub perfect_clear: Bounded<0, MOST_ATTACK>,
        pub perfect_clear_replaces: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub perfect_clear_keeps_combo: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub perfect_clear_is_difficult: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub combo_multiplies: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub surge_from: Option<Bounded<1, 100>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub garbage_clear: Option<Bounded<0, MOST_ATTACK>>,
        /// How a multiplier on every attack grows in a long game. It starts at 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub growth: Option<Growth>,
    }

    /// What becomes of an attack once it has arrived.
    #[derive(Copy)]
    #[serde(default)]
    pub struct GarbageRules {
        pub cancel: bool,
        pub opening_pieces: Bounded<0, 1000>,
        pub delay_ms: Delay,
        pub clears_block: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub cap: Option<Bounded<1, 100>>,
        pub move_between_attacks: Chance,
        pub move_between_rows: Chance,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub move_every: Option<Bounded<1, 100>>,
        pub gap_may_repeat: bool,
    }

    /// One piece, as a rule file describes it.
    pub struct PieceEntry {
        pub letter: Letter,
        pub shape: Picture,
        /// The facings that follow `shape` clockwise, where turning its box would not give them.
        #[serde(default, skip_serializing_if = "is_default")]
        pub turns: Vec<Picture>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reroll_offset: Option<Bounded<0, 255>>,
        #[serde(alias = "color")]
        pub colour: Option<Colour>,
        /// Which of each level's colours it takes instead, counted from 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub level_colour: Option<Bounded<1, 64>>,
        pub image: Option<String>,
        pub kicks: Option<Kicks>,
    }
}

impl Default for GarbageRules {
    fn default() -> Self {
        Self {
            cancel: true,
            opening_pieces: Bounded::clamped(0),
            delay_ms: Delay::ZERO,
            clears_block: false,
            cap: None,
            move_between_attacks: Chance::clamped(100),
            move_between_rows: Chance::clamped(0),
            move_every: None,
            gap_may_repeat: true,
        }
    }
}

impl Growth {
    /// How much has been gained after `played`, in millionths.
    pub(crate) fn by(self, played: Micros) -> u64 {
        let growing = played - Micros::from_secs(self.after_seconds.get().into());
        growing.as_millis() * u64::from(self.thousandths_a_second.get())
    }
}

/// A list of numbers whose last entry repeats for ever.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Bounded<MIN, MAX>>")]
pub struct Table<const MIN: u32, const MAX: u32>(Vec<Bounded<MIN, MAX>>);

impl<const MIN: u32, const MAX: u32> Table<MIN, MAX> {
    const LONGEST: u32 = 100;

    /// A table of the allowed values nearest to these, of which there must be one at least.
    pub fn of(entries: &[u32]) -> Self {
        Self::from_fn(|index| entries[(index as usize).min(entries.len() - 1)])
    }

    /// The longest table, with each entry the allowed value nearest to what `entry` gives for it.
    pub fn from_fn(entry: impl Fn(u32) -> u32) -> Self {
        let mut entries = Vec::from_iter((0..Self::LONGEST).map(entry).map(Bounded::clamped));
        while entries.last_chunk().is_some_and(|[before, last]| before == last) {
            entries.pop();
        }
        Self(entries)
    }

    pub fn at(&self, index: u32) -> u32 {
        self.0[(index as usize).min(self.0.len() - 1)].get()
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<Vec<Bounded<MIN, MAX>>> for Table<MIN, MAX> {
    type Error = String;

    fn try_from(entries: Vec<Bounded<MIN, MAX>>) -> Result<Self, String> {
        let (count, most) = (entries.len(), Self::LONGEST as usize);
        let fault = || format!("expected a list of 1 to {most} numbers, found {count}");
        (1..=most).contains(&count).then_some(Self(entries)).ok_or_else(fault)
    }
}
