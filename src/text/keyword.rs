//! Enums that are spelt as one word in commands and in files.

use strum::{VariantArray, VariantNames};

use super::matching;
use crate::refusal::Result;

pub(crate) trait Keyword: Copy + VariantArray + VariantNames + Into<&'static str> {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const WORDS: &[&str] = <Self as VariantNames>::VARIANTS;
    /// Completes "X is not ...".
    const WHAT: &str;

    fn word(self) -> &'static str {
        self.into()
    }

    /// As typed: a unique prefix serves.
    fn pick(typed: &str) -> Result<Self> {
        Ok(Self::ALL[matching::pick(typed, Self::WORDS, Self::WHAT)?])
    }

    /// As saved: in full, in any letter case.
    fn spelt(word: &str) -> Result<Self> {
        let unknown = || matching::unknown(word, Self::WORDS, Self::WHAT);
        Ok(Self::ALL[matching::exact(word, Self::WORDS).ok_or_else(unknown)?])
    }
}
