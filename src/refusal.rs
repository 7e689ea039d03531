//! The answer to input that makes no sense: a sentence for the GM.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Refusal(pub String);

pub(crate) type Result<T = ()> = std::result::Result<T, Refusal>;

/// Builds a [`Refusal`] from a format string.
macro_rules! refusal {
    ($($message:tt)*) => { $crate::refusal::Refusal(format!($($message)*)) };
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
