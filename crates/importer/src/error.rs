//! Why a replay, or one board of it, is refused.

use std::fmt::Display;

use minofall_engine::SetupError;
use minofall_engine::rules::RuleError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the replay is damaged ({0})")]
    Damaged(String),
    #[error("the replay is over the limit of {0} MiB, unpacked")]
    TooLarge(usize),
    #[error("the replay is over the limit of {0}")]
    TooLong(String),
    /// It names an option, a mode, a version or an event.
    #[error("Minofall does not model {0}")]
    NotModelled(String),
    #[error("its keys do not give the file's totals ({what}: {found}, not {recorded})")]
    WrongTotal { what: String, found: u64, recorded: u64 },
    #[error("its keys lead to {0}")]
    Mismatch(String),
    #[error("this player took no part in the round")]
    Absent,
    #[error("no board can be shown; {place}: {cause}")]
    NoBoard { place: String, cause: Box<Self> },
}

impl ImportError {
    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub(crate) fn not_modelled(what: impl Display) -> Self {
        Self::NotModelled(what.to_string())
    }
}

impl From<serde_json::Error> for ImportError {
    fn from(error: serde_json::Error) -> Self {
        Self::damaged(error)
    }
}

impl From<RuleError> for ImportError {
    fn from(error: RuleError) -> Self {
        Self::not_modelled(format_args!("these rules ({error})"))
    }
}

impl From<SetupError> for ImportError {
    fn from(error: SetupError) -> Self {
        Self::not_modelled(format_args!("this start ({error})"))
    }
}
