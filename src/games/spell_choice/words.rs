//! The game's fixed words, as they are typed and saved.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    refusal::{Refusal, Result},
    text::{Text, keyword::Keyword},
};

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(into = "&str", try_from = "Text")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Terrain {
    #[default]
    Wilderness,
    Dungeon,
}

impl Keyword for Terrain {
    const WHAT: &str = "a terrain";
}

impl TryFrom<Text> for Terrain {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

/// Which slots the level die covers.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(into = "&str", try_from = "Text")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum LevelDie {
    #[default]
    Full,
    Remaining,
}

impl Keyword for LevelDie {
    const WHAT: &str = "a level die";
}

impl TryFrom<Text> for LevelDie {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

/// Whether a round also begins when a caster is chosen a second time.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(into = "&str", try_from = "Text")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Rounds {
    #[default]
    Manual,
    Auto,
}

impl Keyword for Rounds {
    const WHAT: &str = "a way to count rounds";
}

impl TryFrom<Text> for Rounds {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self> {
        Self::spelt(&word)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Verdict {
    Cast,
    Reroll,
    Pass,
}

impl Keyword for Verdict {
    const WHAT: &str = "an answer";
}
