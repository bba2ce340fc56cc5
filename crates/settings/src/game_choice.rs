//! The game options: a rule set, and what the player has changed of it.

use std::sync::Arc;

use minofall_engine::rules::{
    Kicks, LevelGoal, LockDown, Previews, Randomizer, RuleError, RuleSheet, SpinRule,
};
use minofall_engine::text::Bounded;
use minofall_engine::{BuiltIn, Delay, Goal, Height, Level, Mode, Ruleset, Width};
use minofall_history::{GameOption, OptionValue};
use serde::{Deserialize, Serialize};

/// Declares [`GameChoice`] with one option for each of these keys of a rule file.
macro_rules! game_choice {
    ($($option:ident: $type:ty = $section:ident.$key:ident,)+) => {
        /// The game options. Where one is absent, the rule set's own value stands.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct GameChoice {
            #[serde(deserialize_with = "minofall_engine::text::deserialize_text")]
            pub rules: String,
            pub level: Option<Level>,
            pub starting_rows: Bounded<0, 96>,
            pub sprint_lines: RaceLength,
            pub dig_rows: RaceLength,
            $(pub $option: Option<$type>,)+
        }

        impl GameChoice {
            /// A rule set as it comes.
            pub fn standard(rules: &str) -> Self {
                Self {
                    rules: rules.to_owned(),
                    level: None,
                    starting_rows: Bounded::clamped(0),
                    sprint_lines: Bounded::clamped(40),
                    dig_rows: Bounded::clamped(10),
                    $($option: None,)+
                }
            }

            /// `base` with these options applied.
            pub fn apply_to(&self, base: &Ruleset) -> Result<Arc<Ruleset>, RuleError> {
                let rules = base.edited(|sheet| {
                    $(if let Some(value) = &self.$option {
                        sheet.$section.$key.clone_from(value);
                    })+
                });
                rules.map(Arc::new)
            }

            /// The options in which `sheet` differs from `base`. The goal is not a [`GameOption`],
            /// since it has a place of its own in a table's id.
            pub fn differences(base: &RuleSheet, sheet: &RuleSheet) -> Vec<(GameOption, OptionValue)> {
                let mut differences = Vec::new();
                $(if sheet.$section.$key != base.$section.$key
                    && let Ok(option) = stringify!($option).parse()
                {
                    let value = serde_json::to_string(&sheet.$section.$key).unwrap_or_default();
                    differences.push((option, value.replace('"', "").as_str().into()));
                })+
                differences
            }
        }
    };
}

game_choice! {
    width: Width = board.width,
    height: Height = board.height,
    goal: LevelGoal = levels.goal,
    randomizer: Randomizer = queue.randomizer,
    previews: Previews = queue.previews,
    hold: bool = controls.hold,
    ghost_piece: bool = controls.ghost,
    half_turn: bool = controls.half_turn,
    kicks: Kicks = rotation.kicks,
    spins: SpinRule = spins.detect,
    lock_down: LockDown = lock.down,
    lock_delay_ms: Delay = lock.delay_ms,
    entry_delay_ms: Delay = spawn.delay_ms,
}

pub type RaceLength = Bounded<1, 1_000>;

impl Default for GameChoice {
    fn default() -> Self {
        Self::standard(BuiltIn::default().name())
    }
}

impl GameChoice {
    /// Another rule set as it comes, for races of the same lengths.
    pub fn with_standard_rules(&self, rules: &str) -> Self {
        Self::standard(rules).with_lengths_of(self)
    }

    pub fn with_lengths_of(&self, other: &Self) -> Self {
        Self { sprint_lines: other.sprint_lines, dig_rows: other.dig_rows, ..self.clone() }
    }

    pub fn level_under(&self, rules: &Ruleset) -> Level {
        self.level.unwrap_or(Level::clamped(*rules.start_levels().start()))
    }

    /// The lines of a race.
    pub fn length(&self, mode: Mode) -> Option<u32> {
        match mode {
            Mode::Sprint => Some(self.sprint_lines.get()),
            Mode::Dig => Some(self.dig_rows.get()),
            _ => None,
        }
    }

    pub fn goal(&self, mode: Mode) -> Goal {
        match mode {
            Mode::Sprint => Goal::Lines(self.sprint_lines.get()),
            Mode::Dig => Goal::Dig(self.dig_rows.get()),
            _ => mode.goal(),
        }
    }
}
