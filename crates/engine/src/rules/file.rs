//! Rule sets as TOML: the built-in ones and a player's own, in one format.

use std::sync::{Arc, OnceLock};

use super::{RuleSheet, Ruleset};
use crate::named_enum;
use crate::text::{Document, TextError};

named_enum! {
    /// The rule sets that come with the game.
    #[derive(Default)]
    pub enum BuiltIn {
        #[default]
        Modern = "modern",
        Guideline2009 = "2009",
        Jumbo = "jumbo",
        Classic = "classic",
        Arcade = "arcade",
        League = "league",
    }
}

impl BuiltIn {
    /// Its file, with every key explained.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Modern => include_str!("../../rules/modern.toml"),
            Self::Guideline2009 => include_str!("../../rules/2009.toml"),
            Self::Jumbo => include_str!("../../rules/jumbo.toml"),
            Self::Classic => include_str!("../../rules/classic.toml"),
            Self::Arcade => include_str!("../../rules/arcade.toml"),
            Self::League => include_str!("../../rules/league.toml"),
        }
    }

    pub fn rules(self) -> Arc<Ruleset> {
        const COUNT: usize = BuiltIn::ALL.len();
        static PARSED: [OnceLock<Arc<Ruleset>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let parse = || RuleFile::parse(self.text()).expect("a test reads each built-in set").rules;
        PARSED[self as usize].get_or_init(parse).clone()
    }
}

/// A rule file that has been read and checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleFile {
    pub rules: Arc<Ruleset>,
    /// Changes when one of the file's values does, but not with its comments or layout, nor
    /// when a later release adds keys.
    pub fingerprint: u64,
}

impl RuleFile {
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let mut document = Document::parse(text)?;
        let fingerprint = document.fingerprint();
        let mut has_base = false;
        // The base may bring a base of its own.
        while let Some(base) = document.take::<BuiltIn>("based_on")? {
            document.fill_from(Document::parse(base.text())?);
            has_base = true;
        }
        let sheet = document.read::<RuleSheet>().map_err(|mut error| {
            if !has_base && error.cause.contains("missing key") {
                error.cause +=
                    "; to give only some keys, start the file with based_on = \"modern\"";
            }
            error
        })?;
        let rules =
            Ruleset::try_from(sheet).map_err(|error| document.error_at(&error.key(), error))?;
        Ok(Self { rules: Arc::new(rules), fingerprint })
    }
}
