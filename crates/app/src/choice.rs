//! From what the player chose to the setup of a game.

use std::sync::Arc;

use minofall_engine::rules::RuleFile;
use minofall_engine::{
    Board, BuiltIn, Game, Goal, Handling, HandlingOverrides, Input, Mode, PieceKind, Placement,
    Ruleset, Setup,
};
use minofall_history::{TableId, Variant};
use minofall_settings::{BlockImage, GameChoice};

use crate::request::Problem;

/// For each kind of piece, its own block image if it has one.
pub type BlockImages = Arc<[Option<BlockImage>]>;

/// A rule set on offer: built in, or from one of the player's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleEntry {
    /// A built-in name, or a file's name.
    pub name: String,
    pub rules: Arc<Ruleset>,
    /// Tells one edit of a file from another, so that their scores never mix.
    pub fingerprint: Option<u64>,
    pub images: BlockImages,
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
