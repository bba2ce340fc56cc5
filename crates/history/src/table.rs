//! Which high-score table a game belongs to.
//!
//! Stores keep a goal and a variant as the text that `Display` writes, and find a table's games
//! by that text. So its form must never change.

use std::fmt;
use std::str::FromStr;

use minofall_engine::rules::LevelGoal;
use minofall_engine::text::BadValue;
use minofall_engine::{Goal, Mode, Setup, named_enum, serde_as_text};
use minofall_formats::OtherGame;
use serde::{Deserialize, Serialize};

/// Identifies a high-score table. Games are compared only with those that agree in all of this.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId {
    pub mode: Mode,
    pub goal: TableGoal,
    /// The name of a built-in rule set, or of a rule file.
    pub rules: String,
    pub variant: Variant,
    pub start_level: u32,
}

impl TableId {
    pub fn new(mode: Mode, rules: &str, setup: &Setup, variant: Variant) -> Self {
        let goal = match setup.goal {
            Goal::LastLevel => TableGoal::Levels(setup.rules.sheet().levels.goal),
            Goal::Lines(lines) => TableGoal::Lines(lines),
            Goal::Dig(rows) => TableGoal::Rows(rows),
            Goal::Time(seconds) => TableGoal::Seconds(seconds),
            Goal::Survive | Goal::Endless | Goal::Sandbox | Goal::Versus => TableGoal::None,
        };
        Self { mode, goal, rules: rules.to_owned(), variant, start_level: setup.level.get() }
    }

    /// The practice table for a game taken up from a replay, whose rules may be anyone's.
    pub fn played_on(mode: Mode, rules: &str, setup: &Setup) -> Self {
        Self::new(mode, rules, setup, Variant::default()).for_practice()
    }

    pub fn for_practice(&self) -> Self {
        Self { variant: Variant { is_practice: true, ..self.variant.clone() }, ..self.clone() }
    }

    /// The table that the game would be in if it were ranked.
    pub fn standard(&self) -> Self {
        let variant = Variant { is_practice: false, is_imported: false, ..self.variant.clone() };
        Self { variant, ..self.clone() }
    }
}

/// What ends the games of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TableGoal {
    None,
    /// The last level, reached by this way of counting.
    Levels(LevelGoal),
    Lines(u32),
    /// Digging out this many rows of garbage.
    Rows(u32),
    Seconds(u32),
    /// Winning this many rounds.
    FirstTo(u32),
}

impl fmt::Display for TableGoal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Levels(goal) => goal.fmt(formatter),
            Self::Lines(count) => write!(formatter, "{count} lines"),
            Self::Rows(count) => write!(formatter, "{count} rows"),
            Self::Seconds(count) => write!(formatter, "{count} seconds"),
            Self::FirstTo(count) => write!(formatter, "first to {count}"),
        }
    }
}

impl FromStr for TableGoal {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let goal = match Vec::from_iter(text.split_whitespace())[..] {
            [] => Some(Self::None),
            [name] => name.parse().ok().map(Self::Levels),
            [count, "lines"] => count.parse().ok().map(Self::Lines),
            [count, "rows"] => count.parse().ok().map(Self::Rows),
            [count, "seconds"] => count.parse().ok().map(Self::Seconds),
            ["first", "to", count] => count.parse().ok().map(Self::FirstTo),
            _ => None,
        };
        goal.ok_or_else(|| BadValue::new("a goal such as \"40 lines\"", text))
    }
}

serde_as_text!(TableGoal);

/// How a game differs from its rule set as that comes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    /// The fingerprint of a rule file, so that the scores of two edits of it never mix.
    pub file: Option<u64>,
    /// The changed options, in the order in which [`GameOption`] declares them.
    pub options: Vec<(GameOption, OptionValue)>,
    pub starting_rows: u32,
    /// The rule set fixes the handling, and the player overrode it.
    pub has_own_handling: bool,
    /// The number of players, if the game was a match.
    pub players: Option<u32>,
    /// The player knew more beforehand than a ranked player would.
    pub is_practice: bool,
    /// The game that it was played in, if that was not ours.
    pub source: Option<OtherGame>,
    /// It may be anyone's: it came as a bare replay, which does not say who played it or with what
    /// help, or as another game's replay that does not have the player's name.
    pub is_imported: bool,
}

named_enum! {
    /// A rule that the menus can change, by its key in the settings file.
    pub enum GameOption {
        Width = "width",
        Height = "height",
        Randomizer = "randomizer",
        Previews = "previews",
        Hold = "hold",
        GhostPiece = "ghost_piece",
        HalfTurn = "half_turn",
        Kicks = "kicks",
        Spins = "spins",
        LockDown = "lock_down",
        LockDelay = "lock_delay_ms",
        EntryDelay = "entry_delay_ms",
    }
}

/// The value that a [`GameOption`] was set to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OptionValue {
    Switch(bool),
    /// A number or a name, with no spaces.
    Text(String),
}

impl From<&str> for OptionValue {
    fn from(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::Text(text.to_owned()), Self::Switch)
    }
}

impl fmt::Display for OptionValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(is_on) => is_on.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

/// A variant is written as `key=value` pairs with spaces between them.
impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file.map(|fingerprint| format!("file={fingerprint:016x}"));
        let options = self.options.iter().map(|(option, value)| format!("{option}={value}"));
        let others = [
            (self.starting_rows > 0).then(|| format!("starting_rows={}", self.starting_rows)),
            self.has_own_handling.then(|| "handling=own".to_owned()),
            self.players.map(|count| format!("players={count}")),
            self.is_practice.then(|| "practice=true".to_owned()),
            self.source.map(|game| format!("from={game}")),
            self.is_imported.then(|| "imported=true".to_owned()),
        ];
        let pairs = file.into_iter().chain(options).chain(others.into_iter().flatten());
        formatter.write_str(&Vec::from_iter(pairs).join(" "))
    }
}

impl FromStr for Variant {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let mut variant = Self::default();
        for pair in text.split_whitespace() {
            variant.add(pair).ok_or_else(|| BadValue::new("a game option and its value", pair))?;
        }
        Ok(variant)
    }
}

impl Variant {
    fn add(&mut self, pair: &str) -> Option<()> {
        match pair.split_once('=')? {
            ("file", digits) => self.file = Some(u64::from_str_radix(digits, 16).ok()?),
            ("starting_rows", count) => self.starting_rows = count.parse().ok()?,
            ("handling", "own") => self.has_own_handling = true,
            ("players", count) => self.players = Some(count.parse().ok()?),
            ("practice", "true") => self.is_practice = true,
            ("from", game) => self.source = Some(game.parse().ok()?),
            ("imported", "true") => self.is_imported = true,
            (option, value) => self.options.push((option.parse().ok()?, value.into())),
        }
        Some(())
    }
}

serde_as_text!(Variant);
