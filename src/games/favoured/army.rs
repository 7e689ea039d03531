//! The sorcerer and the units that he leads.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    games::favoured::tables::Category,
    refusal::Refusal,
    tables::is_default,
    text::{Text, keyword::Keyword, phrase},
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
pub(crate) enum Mark {
    #[default]
    #[strum(serialize = "none")]
    Unmarked,
    Slaanesh,
    Nurgle,
    Khorne,
    Tzeentch,
}

impl Keyword for Mark {
    const WHAT: &str = "a mark";
}

impl TryFrom<Text> for Mark {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self, Refusal> {
        Self::spelt(&word)
    }
}

impl Mark {
    pub(crate) fn borne(self) -> Option<Self> {
        Some(self).filter(|&mark| mark != Self::Unmarked)
    }
}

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
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Status {
    #[default]
    Ready,
    Combat,
    Fleeing,
    Destroyed,
}

impl Keyword for Status {
    const WHAT: &str = "a status";
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Behaviour {
    Obeys,
    Turns,
    Confused,
    Stupid,
}

impl Keyword for Behaviour {
    const WHAT: &str = "a behaviour";
}

/// The leader is the first unit of the army, and also has a [`Sorcerer`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unit {
    pub name: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub category: Category,
    #[serde(skip_serializing_if = "is_default")]
    pub beast: bool,
    /// Whether it has Stupidity of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub stupid: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub sorcerer: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub points: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Status,
    /// Settled in the Chaos half, and cleared after it.
    #[serde(skip_serializing_if = "is_default")]
    pub behaviour: Option<Behaviour>,
}

impl Unit {
    /// "special beast, Stupidity, Nurgle".
    pub(crate) fn traits(&self) -> String {
        let traits = [
            Some(format!(
                "{}{}",
                if self.sorcerer {
                    "sorcerer"
                } else {
                    self.category.word()
                },
                if self.beast { " beast" } else { "" }
            )),
            self.stupid.then(|| "Stupidity".into()),
            self.mark
                .borne()
                .map(|mark| phrase::capitalised(mark.word())),
        ];
        phrase::commas(traits.into_iter().flatten())
    }

    /// Whether the Will of the Beasts has it roll this turn.
    pub(crate) fn rolls_for_control(&self) -> bool {
        self.beast
            && self.status == Status::Ready
            && matches!(self.category, Category::Special | Category::Rare)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sorcerer {
    pub level: u8,
    /// In the order gained.
    pub gifts: Vec<HeldGift>,
    pub wounds: u32,
    pub spells: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct HeldGift {
    /// The Eye of the Gods total.
    pub roll: u8,
    /// Gained in this game, and so at risk.
    #[serde(default, skip_serializing_if = "is_default")]
    pub new: bool,
}

impl Sorcerer {
    pub(crate) fn holds(&self, roll: u8) -> bool {
        self.gifts.iter().any(|gift| gift.roll == roll)
    }

    pub(crate) fn gift_rolls(&self) -> Vec<u8> {
        self.gifts.iter().map(|gift| gift.roll).collect()
    }

    pub(crate) fn gifts_at_risk(&self) -> Vec<u8> {
        self.gifts
            .iter()
            .filter(|gift| gift.new)
            .map(|gift| gift.roll)
            .collect()
    }
}
