//! The sorcerer and the units that he leads.

use serde::{Deserialize, Serialize};

use super::tables::Category;
use crate::{
    dice::Total,
    play::Identity,
    tables::is_default,
    text::{
        Text,
        keyword::{Keyword, keyword},
        phrase,
    },
};

keyword! {
    "a mark",
    #[derive(Default)]
    pub(crate) enum Mark {
        #[default]
        #[strum(serialize = "none")]
        Unmarked,
        Slaanesh,
        Nurgle,
        Khorne,
        Tzeentch,
    }
}

impl Mark {
    pub(crate) fn borne(self) -> Option<Self> {
        Some(self).filter(|&mark| mark != Self::Unmarked)
    }
}

keyword! {
    "a status",
    #[derive(Default)]
    pub(crate) enum Status {
        #[default]
        Ready,
        Combat,
        Fleeing,
        Destroyed,
    }
}

keyword! {
    "a behaviour",
    pub(crate) enum Behaviour {
        Obeys,
        Turns,
        Confused,
        Stupid,
    }
}

/// The leader is the first unit of the army, and also has a [`Sorcerer`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Unit {
    pub name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Category,
    #[serde(default, skip_serializing_if = "is_default")]
    pub beast: bool,
    /// Whether it has Stupidity of its own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stupid: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark: Mark,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sorcerer: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub status: Status,
    /// Settled in the Chaos half, and cleared after it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub behaviour: Option<Behaviour>,
    /// Its die for control, from a handful, until its turn to roll comes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thrown: Option<Total>,
}

impl Unit {
    /// "special beast, Stupidity, Nurgle".
    pub(crate) fn traits(&self) -> String {
        let kind = if self.sorcerer {
            "sorcerer"
        } else {
            self.category.word()
        };
        match self.further_traits() {
            Some(further) if self.beast => format!("{kind} {further}"),
            Some(further) => format!("{kind}, {further}"),
            None => kind.into(),
        }
    }

    /// Those besides its category, if it has any.
    pub(super) fn further_traits(&self) -> Option<String> {
        let mut traits = Vec::new();
        traits.extend(self.beast.then(|| "beast".into()));
        traits.extend(self.stupid.then(|| "Stupidity".into()));
        traits.extend(
            self.mark
                .borne()
                .map(|mark| phrase::capitalised(mark.word())),
        );
        (!traits.is_empty()).then(|| traits.join(", "))
    }

    /// Whether the Will of the Beasts has it roll this turn.
    pub(crate) fn rolls_for_control(&self) -> bool {
        self.beast
            && self.status == Status::Ready
            && matches!(self.category, Category::Special | Category::Rare)
    }

    pub(super) fn is_still_to_roll(&self) -> bool {
        self.rolls_for_control() && self.behaviour.is_none()
    }

    /// Whether it is on the table and out of control.
    pub(crate) fn is_unruly(&self) -> bool {
        self.status != Status::Destroyed
            && self.behaviour.is_some_and(|own| own != Behaviour::Obeys)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sorcerer {
    pub level: u8,
    /// In the order gained.
    pub gifts: Vec<HeldGift>,
    pub wounds: u32,
    pub spells: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub identity: Option<Identity>,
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
    /// Takes a corrected sheet's level and gifts. Those gained in this game stay at risk.
    pub(super) fn correct(&mut self, corrected: Self) {
        let at_risk = self.gifts_at_risk();
        (self.level, self.gifts, self.player) =
            (corrected.level, corrected.gifts, corrected.player);
        for gift in &mut self.gifts {
            gift.new = at_risk.contains(&gift.roll);
        }
    }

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
