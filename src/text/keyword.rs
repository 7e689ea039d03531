//! Enums that are spelt as one word in commands and in files.

use std::{fmt, marker::PhantomData};

use serde::de;
use strum::{VariantArray, VariantNames};

use super::{Text, matching};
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

/// Reads a keyword from a file.
pub(crate) struct Spelling<K>(pub PhantomData<K>);

impl<K: Keyword> de::Visitor<'_> for Spelling<K> {
    type Value = K;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    /// Tables have hundreds, nearly all just as they were saved.
    fn visit_str<E: de::Error>(self, word: &str) -> std::result::Result<K, E> {
        match K::WORDS.iter().position(|own| *own == word) {
            Some(index) => Ok(K::ALL[index]),
            None => K::spelt(&Text::from(word)).map_err(E::custom),
        }
    }
}

/// Declares a [`Keyword`] enum that is also read and saved as its word:
/// `keyword! { "a side", #[derive(Default)] pub(crate) enum Side { #[default] Chaos, Enemy } }`.
macro_rules! keyword {
    ($what:literal, $(#[$meta:meta])* $visibility:vis enum $name:ident { $($variants:tt)* }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray, strum::VariantNames)]
        #[serde(into = "&str")]
        #[strum(serialize_all = "kebab-case")]
        $(#[$meta])*
        $visibility enum $name { $($variants)* }

        impl $crate::text::keyword::Keyword for $name {
            const WHAT: &str = $what;
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
                input.deserialize_str($crate::text::keyword::Spelling(std::marker::PhantomData))
            }
        }
    };
}

pub(crate) use keyword;
