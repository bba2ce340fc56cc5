//! From what the player chose to the setup of a game.

use std::sync::Arc;

use minofall_engine::rules::{LevelGoal, LockDown, Previews, RuleError, RuleFile};
use minofall_engine::text::Bounded;
use minofall_engine::{
    Board, BuiltIn, Handling, HandlingOverrides, Height, Level, Mode, PieceKind, Placement,
    Ruleset, Setup, Width,
};
use serde::{Deserialize, Serialize};

use crate::look::BlockImage;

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

/// The game options. Where one is absent, the rule set's own value stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameChoice {
    #[serde(deserialize_with = "minofall_engine::text::deserialize_text")]
    pub rules: String,
    pub level: Level,
    pub width: Option<Width>,
    pub height: Option<Height>,
    pub goal: Option<LevelGoal>,
    pub lock_down: Option<LockDown>,
    pub previews: Option<Previews>,
    pub starting_rows: Bounded<0, 96>,
}

impl Default for GameChoice {
    fn default() -> Self {
        Self::standard(BuiltIn::default().name())
    }
}

impl GameChoice {
    /// A rule set as it comes.
    pub fn standard(rules: &str) -> Self {
        Self {
            rules: rules.to_owned(),
            level: Level::clamped(1),
            width: None,
            height: None,
            goal: None,
            lock_down: None,
            previews: None,
            starting_rows: Bounded::clamped(0),
        }
    }

    /// `base` with these options applied.
    pub fn apply_to(&self, base: &Ruleset) -> Result<Arc<Ruleset>, RuleError> {
        let rules = base.edited(|sheet| {
            sheet.board.width = self.width.unwrap_or(sheet.board.width);
            sheet.board.height = self.height.unwrap_or(sheet.board.height);
            sheet.levels.goal = self.goal.unwrap_or(sheet.levels.goal);
            sheet.lock.down = self.lock_down.unwrap_or(sheet.lock.down);
            sheet.queue.previews = self.previews.unwrap_or(sheet.queue.previews);
        });
        rules.map(Arc::new)
    }
}

/// What only the command line can set.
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

    /// The command line outranks the rule set, which outranks the player's settings.
    pub fn handling_for(&self, rules: &Ruleset, player: Handling) -> Handling {
        player.with(rules.sheet().handling).with(self.handling)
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
            level: choice.level,
            handling: self.handling_for(&plain.rules, player),
            board: self.board.clone().unwrap_or(plain.board),
            starting_rows: choice.starting_rows.get(),
            first_piece: self.first_piece,
            queue: self.queue.clone(),
            ..plain
        }
    }
}
