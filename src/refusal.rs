//! Why something was not done. A refusal changes nothing.

use crate::text::phrase;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    /// `what` completes "X is not ...".
    #[error("\"{}\" is not {what}.{advice}", phrase::brief(.typed))]
    Unknown {
        typed: String,
        what: String,
        advice: Advice,
    },
    #[error("\"{}\" could be {}.", phrase::brief(.typed), phrase::or(.among))]
    Ambiguous { typed: String, among: Vec<String> },
    #[error("\"{}\" is not a command. `help` lists them.", phrase::brief(.0))]
    NoSuchCommand(String),
    #[error("\"{}\" is not a command or an answer. Did you mean `{usage}`?", phrase::brief(.typed))]
    NearCommand { typed: String, usage: &'static str },
    #[error("Type it as: {usage}")]
    Incomplete { usage: &'static str },
    /// `moment` completes "it works ...".
    #[error("Not now: {verb} works {moment}.")]
    NotNow {
        verb: &'static str,
        moment: &'static str,
    },
    #[error("That doesn't answer this prompt.")]
    NoAnswer,
    #[error("Nothing to undo.")]
    NothingToUndo,
    #[error("Nothing to redo.")]
    NothingToRedo,
    /// A reason that only the GM needs to tell from any other.
    #[error("{0}")]
    Because(String),
}

/// What to offer for a name that is not known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Advice {
    Nearest(String),
    OneOf(Vec<String>),
    Nothing,
}

/// A sentence with its leading space, or nothing.
impl std::fmt::Display for Advice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Nearest(name) => write!(f, " Did you mean {name}?"),
            Self::OneOf(names) => write!(f, " Choose {}.", phrase::or(names)),
            Self::Nothing => Ok(()),
        }
    }
}

pub(crate) type Result<T = ()> = std::result::Result<T, Refusal>;

/// Builds a [`Refusal`] from a format string.
macro_rules! refusal {
    ($($message:tt)*) => { $crate::refusal::Refusal::Because(format!($($message)*)) };
}

/// Returns a [`Refusal`] unless the condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::refusal::refusal!($($message)*).into());
        }
    };
}

pub(crate) use refusal;
pub(crate) use require;
