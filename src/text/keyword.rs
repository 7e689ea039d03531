//! Enums that are spelt as one word in commands and in files.

use super::matching;
use crate::refusal::{Result, refusal};

pub(crate) trait Keyword: Copy + 'static {
    const ALL: &[Self];
    const WORDS: &[&str];
    /// Completes "X is not ...".
    const WHAT: &str;

    fn word(self) -> &'static str;

    /// As typed: a unique prefix serves.
    fn pick(typed: &str) -> Result<Self> {
        Ok(Self::ALL[matching::pick(typed, Self::WORDS, Self::WHAT)?])
    }

    /// As saved: in full, in any letter case.
    fn spelt(word: &str) -> Result<Self> {
        let unknown = || {
            refusal!(
                "\"{word}\" is not {}.{}",
                Self::WHAT,
                matching::advice(word, Self::WORDS)
            )
        };
        Ok(Self::ALL[matching::exact(word, Self::WORDS).ok_or_else(unknown)?])
    }
}

/// Declares a [`Keyword`] enum. Its first variant is the default.
macro_rules! keywords {
    (
        $(#[$doc:meta])* $name:ident is $what:literal {
            $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)?
        }
    ) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum $name {
            #[default]
            $first,
            $($variant),*
        }

        impl $crate::text::keyword::Keyword for $name {
            const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
            const WORDS: &[&str] = &[$first_word, $($word),*];
            const WHAT: &str = $what;

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::text::keyword::Keyword::word(*self))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
                out.serialize_str($crate::text::keyword::Keyword::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                let word = $crate::text::Text::deserialize(input)?;
                $crate::text::keyword::Keyword::spelt(&word).map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use keywords;
