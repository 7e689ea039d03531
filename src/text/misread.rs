//! Why a text is not dice, a sum or a directive, and the part of it that is at fault.

use std::ops::Range;

use super::phrase;
use crate::refusal::{Refusal, refusal};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Misread {
    pub at: Excerpt,
    pub reason: String,
}

pub(crate) type Parsed<T> = Result<T, Misread>;

/// A part of a text. It is measured from the end, so it is the same in any tail of the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Excerpt {
    pub from_end: usize,
    pub length: usize,
}

impl Misread {
    pub(crate) fn new(at: Excerpt, reason: impl Into<String>) -> Self {
        Self {
            at,
            reason: reason.into(),
        }
    }

    /// The reason, with its place in the text that was read.
    pub(crate) fn refusal(&self, text: &str) -> Refusal {
        let reason = &self.reason;
        let before = text.get(..self.at.within(text).start).unwrap_or_default();
        match self.at.of(text).trim() {
            "" if before.trim().is_empty() => refusal!("{reason}"),
            "" => refusal!("After \"{}\": {reason}", phrase::brief(before.trim())),
            part if part == text.trim() => refusal!("\"{}\": {reason}", phrase::brief(part)),
            part => refusal!(
                "\"{}\" at character {}: {reason}",
                phrase::brief(part),
                before.chars().count() + 1
            ),
        }
    }
}

impl Excerpt {
    /// From the first word of one tail to the start of a shorter one.
    pub(crate) fn between(start: &str, rest: &str) -> Self {
        let start = start.trim_start();
        Self {
            from_end: start.len(),
            length: start.len().saturating_sub(rest.len()),
        }
    }

    pub(crate) fn all(text: &str) -> Self {
        Self::between(text, "")
    }

    pub(crate) fn within(self, text: &str) -> Range<usize> {
        let start = text.len().saturating_sub(self.from_end);
        start..start + self.length
    }

    pub(crate) fn of(self, text: &str) -> &str {
        text.get(self.within(text)).unwrap_or_default()
    }
}
