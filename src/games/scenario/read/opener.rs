//! Telling a directive from a value by its first word.

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{
    cursor::{SpanCursor, near_spelling},
    names::{Lexicon, after_phrase},
};
use crate::games::scenario::limits;

/// The word that a directive opens with.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Opener {
    Roll,
    Draw,
    Set,
    Add,
    Take,
    Do,
    Ask,
    Tag,
    Untag,
    Wait,
    End,
    If,
    Else,
    Repeat,
    While,
    Spawn,
    In,
    Choose,
    #[strum(serialize = "for each")]
    ForEach,
    Pick,
    Who,
    Which,
}

impl Opener {
    /// The opener of a span and what follows it, unless the span is a sum that begins with one of
    /// the file's own names, such as `Draw pile`.
    pub(super) fn of<'t>(text: &'t str, lexicon: &Lexicon) -> Option<(Self, &'t str)> {
        let opening = |&opener: &Self| Some((opener, after_phrase(text, opener.into())?));
        let found = <Self as VariantArray>::VARIANTS.iter().find_map(opening)?;
        let is_named = lexicon.leading(text).is_some() && text.len() <= limits::SPAN_CHARS;
        let mut cursor = SpanCursor::new(text, lexicon);
        let is_sum = is_named && cursor.sum().is_ok() && cursor.finish().is_ok();
        (!is_sum).then_some(found)
    }

    /// The opener that a span's first words are a slip for, and those words.
    pub(super) fn meant(text: &str) -> Option<(Self, &str)> {
        let (typed, word) = near_spelling(text, <Self as VariantNames>::VARIANTS)?;
        let is_dice = typed.contains(|c: char| c.is_ascii_digit());
        Some((word.parse().ok().filter(|_| !is_dice)?, typed))
    }

    pub(super) fn gives_figure(self) -> bool {
        matches!(
            self,
            Self::Spawn | Self::ForEach | Self::Pick | Self::Who | Self::Which
        )
    }

    /// Whether it decides if, when or how often the rest of its step is played.
    pub(super) fn governs(self) -> bool {
        self.gives_figure()
            || matches!(
                self,
                Self::If | Self::Repeat | Self::While | Self::In | Self::Choose
            )
    }
}
