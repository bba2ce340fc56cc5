//! From what the player chose to the setup of a game.

use std::sync::Arc;

use minofall_engine::rules::{
    Kicks, LevelGoal, LockDown, Previews, Randomizer, RuleError, RuleFile, RuleSheet, SpinRule,
};
use minofall_engine::text::Bounded;
use minofall_engine::{
    Board, BuiltIn, Delay, Game, Goal, Handling, HandlingOverrides, Height, Input, Level, Mode,
    PieceKind, Placement, Ruleset, Setup, Width,
};
use minofall_history::{GameOption, OptionValue, TableId, Variant};
use serde::{Deserialize, Serialize};

use crate::look::BlockImage;
use crate::request::Problem;

/// A rule set on offer: built in, or from one of the player's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleEntry {
    /// A built-in name, or a file's name.
    pub name: String,
    pub rules: Arc<Ruleset>,
    /// Tells one edit of a file from another, so that their scores never mix.
    pub fingerprint: Option<u64>,
    /// By piece kind: its own block image, if it has one.
    pub images: Arc<[Option<BlockImage>]>,
}

impl RuleEntry {
    /// The file for rules that the player calls `name`, beside the files that are `taken`.
    pub fn file_name(
        name: &str,
        mut taken: impl Iterator<Item = String>,
    ) -> Result<String, Problem> {
        let file = format!("{name}.toml");
        if !name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c)) {
            Err(Problem::BadRuleName)
        } else if name.parse::<BuiltIn>().is_ok()
            || taken.any(|it| it.to_lowercase() == file.to_lowercase())
        {
            Err(Problem::RuleNameTaken)
        } else {
            Ok(file)
        }
    }

    /// The table of a game that is set up on these rules.
    pub(crate) fn table(&self, mode: Mode, setup: &Setup, is_practice: bool) -> TableId {
        let base = self.rules.sheet();
        let variant = Variant {
            file: self.fingerprint,
            options: GameChoice::differences(base, setup.rules.sheet()),
            starting_rows: setup.starting_rows,
            has_own_handling: setup.handling != setup.handling.with(base.handling),
            is_practice,
            ..Variant::default()
        };
        TableId::new(mode, &self.name, setup, variant)
    }

    pub fn from_file(name: String, file: RuleFile, images: Vec<Option<BlockImage>>) -> Self {
        Self { name, rules: file.rules, fingerprint: Some(file.fingerprint), images: images.into() }
    }
}

impl From<BuiltIn> for RuleEntry {
    fn from(set: BuiltIn) -> Self {
        Self {
            name: set.to_string(),
            rules: set.rules(),
            fingerprint: None,
            images: Arc::default(),
        }
    }
}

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
            fn differences(base: &RuleSheet, sheet: &RuleSheet) -> Vec<(GameOption, OptionValue)> {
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
    pub(crate) fn with_standard_rules(&self, rules: &str) -> Self {
        Self::standard(rules).with_lengths_of(self)
    }

    pub(crate) fn with_lengths_of(&self, other: &Self) -> Self {
        Self { sprint_lines: other.sprint_lines, dig_rows: other.dig_rows, ..self.clone() }
    }

    pub(crate) fn level_under(&self, rules: &Ruleset) -> Level {
        self.level.unwrap_or(Level::clamped(*rules.start_levels().start()))
    }

    /// The lines of a race.
    pub(crate) fn length(&self, mode: Mode) -> Option<u32> {
        match mode {
            Mode::Sprint => Some(self.sprint_lines.get()),
            Mode::Dig => Some(self.dig_rows.get()),
            _ => None,
        }
    }

    fn goal(&self, mode: Mode) -> Goal {
        match mode {
            Mode::Sprint => Goal::Lines(self.sprint_lines.get()),
            Mode::Dig => Goal::Dig(self.dig_rows.get()),
            _ => mode.goal(),
        }
    }
}

/// The handling that one player asks for: in their settings, and by flags on the command line.
#[derive(Clone, Copy)]
pub(crate) struct PlayerHandling {
    pub own: Handling,
    pub flags: HandlingOverrides,
}

impl PlayerHandling {
    /// Settles the handling of every game that a person plays. The rules outrank the settings. A
    /// flag outranks both, except in a match, where the rules bind everyone.
    pub fn under(self, rules: &Ruleset, goal: Goal) -> Handling {
        let fixed = rules.sheet().handling;
        match goal {
            Goal::Versus => self.own.with(self.flags).with(fixed),
            _ => self.own.with(fixed).with(self.flags),
        }
    }

    /// The input that gives `game` this handling, unless it has it already.
    pub fn input_for(self, game: &Game) -> Option<Input> {
        let handling = self.under(game.rules(), game.goal());
        (handling != game.handling()).then_some(Input::Handling(handling))
    }
}

/// What only the command line or a link can set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub seed: Option<u64>,
    pub queue: Vec<PieceKind>,
    pub board: Option<Board>,
    pub first_piece: Option<Placement>,
    pub handling: HandlingOverrides,
}

impl Practice {
    /// Whether the player knows more of the game beforehand than a ranked player would.
    pub fn is_prepared(&self) -> bool {
        *self != Self { handling: self.handling, ..Self::default() }
    }

    /// A position belongs to the pieces and the size that it was given for.
    pub(crate) fn without_position(&self) -> Self {
        Self { seed: self.seed, handling: self.handling, ..Self::default() }
    }

    /// `rules` are those that [`GameChoice::apply_to`] gave.
    pub fn setup(
        &self,
        rules: Arc<Ruleset>,
        mode: Mode,
        choice: &GameChoice,
        player: Handling,
        fresh_seed: u64,
    ) -> Setup {
        let plain = Setup::new(rules, mode);
        Setup {
            seed: self.seed.unwrap_or(fresh_seed),
            goal: choice.goal(mode),
            level: choice.level_under(&plain.rules),
            handling: PlayerHandling { own: player, flags: self.handling }
                .under(&plain.rules, plain.goal),
            board: self.board.clone().unwrap_or(plain.board),
            // Dig brings rows of its own, and both together would leave no room.
            starting_rows: if mode == Mode::Dig { 0 } else { choice.starting_rows.get() },
            first_piece: self.first_piece,
            queue: self.queue.clone(),
            ..plain
        }
    }
}
