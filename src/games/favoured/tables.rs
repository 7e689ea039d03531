//! Warhammer's figures: gifts, known units, victory points and terrain.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    refusal::Refusal,
    tables::{
        document::{Document, name_faults, place, row_faults},
        is_default,
    },
    text::{Text, keyword::Keyword, matching},
};

/// The Eye of the Gods total that gives nothing.
pub(crate) const NO_GIFT: u8 = 7;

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
pub(crate) enum Category {
    #[default]
    Core,
    Special,
    Rare,
    Character,
}

impl Keyword for Category {
    const WHAT: &str = "a category";
}

impl TryFrom<Text> for Category {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self, Refusal> {
        Self::spelt(&word)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Warhammer {
    pub gifts: Vec<Gift>,
    pub units: Vec<KnownUnit>,
    pub general_slain: u16,
    pub awards: Vec<PointsAward>,
    pub terrain: Vec<Feature>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gift {
    pub roll: u8,
    pub effect: Text,
    #[serde(default)]
    pub confirmed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stupid: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnownUnit {
    pub name: Text,
    pub category: Category,
    /// `None` where only the GM can say.
    pub beast: Option<bool>,
    #[serde(default)]
    pub stupid: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PointsAward {
    #[serde(rename = "for")]
    pub reason: Text,
    pub points: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feature {
    pub name: Text,
    pub reminder: Text,
}

impl Warhammer {
    pub(crate) fn gift(&self, roll: u8) -> Option<&Gift> {
        self.gifts.iter().find(|gift| gift.roll == roll)
    }

    pub(crate) fn effect(&self, roll: u8) -> &str {
        self.gift(roll).map_or("nothing", |gift| &gift.effect)
    }

    /// The effect, with a caution where it is not confirmed.
    pub(crate) fn effect_to_check(&self, roll: u8) -> String {
        let unconfirmed = self.gift(roll).is_some_and(|gift| !gift.confirmed);
        format!(
            "{}{}",
            self.effect(roll),
            if unconfirmed {
                " (check your book)"
            } else {
                ""
            }
        )
    }

    pub(crate) fn unit(&self, name: &str) -> Option<&KnownUnit> {
        self.units
            .iter()
            .find(|unit| matching::same(&unit.name, name))
    }
}

impl Document for Warhammer {
    fn shape_faults(json: &Value) -> Vec<String> {
        [
            row_faults::<Gift>(json, "gifts"),
            row_faults::<KnownUnit>(json, "units"),
            row_faults::<PointsAward>(json, "awards"),
            row_faults::<Feature>(json, "terrain"),
        ]
        .concat()
    }

    fn faults(&self) -> Vec<String> {
        let rolls: Vec<_> = (2..=12).filter(|&roll| roll != NO_GIFT).collect();
        let mut faults = name_faults("units", self.units.iter().map(|unit| &*unit.name));
        faults.extend(name_faults(
            "gifts",
            self.gifts.iter().map(|gift| &*gift.effect),
        ));
        for (index, gift) in self.gifts.iter().enumerate() {
            let repeated = self.gifts[..index]
                .iter()
                .any(|earlier| earlier.roll == gift.roll);
            if repeated || !rolls.contains(&gift.roll) {
                faults.push(format!(
                    "{}: each roll from 2 to 12, except 7, has one row",
                    place("gifts", index, &gift.effect)
                ));
            }
        }
        let missing = rolls.iter().filter(|&&roll| self.gift(roll).is_none());
        faults.extend(missing.map(|roll| format!("gifts: no row for a roll of {roll}")));
        faults
    }
}
