//! A rule file, key for key. Each value's type holds it within its limits; the files in the
//! crate's `rules` folder explain what each key does.

use serde::{Deserialize, Serialize};

use crate::geometry::Size;
use crate::handling::HandlingOverrides;
use crate::kicks::Kicks;
use crate::named_enum;
use crate::picture::Picture;
use crate::piece::{Colour, Letter};
use crate::text::Bounded;
use crate::time::Delay;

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

sections! {
    /// Rules as written. [`super::Ruleset`] checks that they also make sense together.
    pub struct RuleSheet {
        pub board: Size,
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
        pub attack: AttackRules,
        pub pieces: Vec<PieceEntry>,
    }

    pub struct QueueRules {
        pub randomizer: Randomizer,
        pub previews: Previews,
    }

    pub struct ControlRules {
        pub hold: bool,
        pub ghost: bool,
        pub hard_drop: bool,
        pub half_turn: bool,
    }

    pub struct SpawnRules {
        pub position: SpawnPosition,
        pub lift: Bounded<0, 8>,
        pub drop: bool,
        pub delay_ms: Delay,
        pub clear_delay_ms: Delay,
    }

    pub struct RotationRules {
        pub pivot: Pivot,
        pub kicks: Kicks,
    }

    pub struct GravityRules {
        /// By level, from level 1.
        pub fall_us: Table<1, SLOWEST_FALL_US>,
        pub soft_drop_base_us: Bounded<1, SLOWEST_FALL_US>,
    }

    pub struct LockRules {
        pub down: LockDown,
        pub delay_ms: Delay,
        pub resets: Bounded<1, 1000>,
        pub out: LockOut,
    }

    pub struct LevelRules {
        pub goal: LevelGoal,
        pub fixed_lines: Bounded<1, 100>,
        pub variable_lines: Bounded<1, 100>,
        pub last: Bounded<1, 99>,
    }

    pub struct SpinRules {
        pub detect: SpinRule,
        pub promotion: Promotion,
    }

    /// The tables go by lines cleared, from none.
    pub struct ScoringRules {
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

    pub struct AttackRules {
        pub lines: Table<0, MOST_ATTACK>,
        pub mini_spin: Table<0, MOST_ATTACK>,
        pub spin: Table<0, MOST_ATTACK>,
        pub back_to_back: Bounded<0, MOST_ATTACK>,
        pub combo: Table<0, MOST_ATTACK>,
        pub perfect_clear: Bounded<0, MOST_ATTACK>,
        pub perfect_clear_replaces: bool,
    }

    pub struct PieceEntry {
        pub letter: Letter,
        pub shape: Picture,
        #[serde(alias = "color")]
        pub colour: Option<Colour>,
        pub image: Option<String>,
        pub kicks: Option<Kicks>,
    }
}

named_enum! {
    pub enum Randomizer {
        /// One of each piece, shuffled, again and again.
        Bag = "bag",
        Memoryless = "memoryless",
    }
}

named_enum! {
    pub enum SpawnPosition {
        /// The piece's lowest blocks are just above the visible rows.
        Above = "above",
        /// Its highest blocks are on the top visible row.
        Inside = "inside",
    }
}

named_enum! {
    pub enum Pivot {
        /// The piece turns with its box.
        Box = "box",
        /// It is then pushed to the top left of the box.
        TopLeft = "top-left",
    }
}

named_enum! {
    pub enum LockDown {
        /// Moves restart the timer, a limited number of times.
        Extended = "extended",
        Infinite = "infinite",
        /// Only getting lower restarts the timer.
        Classic = "classic",
        /// No timer: the piece locks when gravity next fails to move it.
        Step = "step",
    }
}

named_enum! {
    /// Which locks above the visible rows end the game.
    pub enum LockOut {
        Never = "never",
        WhollyAbove = "wholly-above",
        PartlyAbove = "partly-above",
    }
}

named_enum! {
    pub enum LevelGoal {
        Fixed = "fixed",
        Variable = "variable",
    }
}

named_enum! {
    pub enum SpinRule {
        None = "none",
        TCorners = "t-corners",
        /// Besides, any other piece that is turned to where it cannot move scores a mini.
        AllMini = "all-mini",
        /// The same, and such a T too if it fails the corner test.
        AllMiniPlus = "all-mini+",
        /// As all-mini, but they score full spins.
        All = "all",
    }
}

named_enum! {
    /// Which turn by the fifth kick test makes a mini T-spin a full one.
    pub enum Promotion {
        Never = "never",
        LastTurn = "last-turn",
        AnyTurn = "any-turn",
    }
}

/// A list of numbers whose last entry repeats for ever.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Bounded<MIN, MAX>>")]
pub struct Table<const MIN: u32, const MAX: u32>(Vec<Bounded<MIN, MAX>>);

impl<const MIN: u32, const MAX: u32> Table<MIN, MAX> {
    pub fn at(&self, index: u32) -> u32 {
        self.0[(index as usize).min(self.0.len() - 1)].get()
    }

    pub fn entries(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|entry| entry.get())
    }
}

impl<const MIN: u32, const MAX: u32> TryFrom<Vec<Bounded<MIN, MAX>>> for Table<MIN, MAX> {
    type Error = String;

    fn try_from(entries: Vec<Bounded<MIN, MAX>>) -> Result<Self, String> {
        match entries.len() {
            1..=100 => Ok(Self(entries)),
            count => Err(format!("expected a list of 1 to 100 numbers, found {count}")),
        }
    }
}
