//! Warhammer's figures: gifts, known units, victory points and terrain.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    dice::Dice,
    tables::{
        Ranged, RollTable, Span,
        document::{Document, name_faults, place, row_faults},
        is_default,
    },
    text::{Text, keyword::keyword, matching, phrase},
};

/// The Eye of the Gods total that gives nothing.
pub(crate) const NO_GIFT: u8 = 7;

keyword! {
    "a category",
    #[derive(Default)]
    pub(crate) enum Category {
        #[default]
        Core,
        Special,
        Rare,
        Character,
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Warhammer {
    pub gifts: GiftTable,
    pub units: Vec<KnownUnit>,
    pub general_slain: u16,
    pub awards: Vec<PointsAward>,
    pub terrain: Vec<Feature>,
}

/// The Eye of the Gods, which a file writes as a list of rows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Gift>", into = "Vec<Gift>")]
pub(crate) struct GiftTable(RollTable<Gift>);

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

impl From<Vec<Gift>> for GiftTable {
    fn from(gifts: Vec<Gift>) -> Self {
        let ranged = |gift: Gift| Ranged {
            span: Span::new(gift.roll.into(), gift.roll.into()),
            row: gift,
        };
        let rows = gifts.into_iter().map(ranged).collect();
        Self(RollTable::new(Dice::plain(2, 6), rows))
    }
}

impl From<GiftTable> for Vec<Gift> {
    fn from(table: GiftTable) -> Self {
        table.iter().cloned().collect()
    }
}

impl Default for GiftTable {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl GiftTable {
    pub(super) fn dice(&self) -> Dice {
        self.0.dice().clone()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Gift> {
        self.0.rows().iter().map(|ranged| &ranged.row)
    }

    pub(super) fn on(&self, roll: u8) -> Option<&Gift> {
        self.iter().nth(self.0.row_on(roll.into())?)
    }

    fn faults(&self) -> Vec<String> {
        let mut faults = name_faults("gifts", self.iter().map(|gift| &*gift.effect));
        let mut unclaimed: Vec<_> = (2..=12).filter(|&roll| roll != NO_GIFT).collect();
        for (index, gift) in self.iter().enumerate() {
            if !unclaimed.contains(&gift.roll) {
                let row = place("gifts", index, &gift.effect);
                faults.push(format!(
                    "{row}: each roll from 2 to 12, except 7, has one row"
                ));
            }
            unclaimed.retain(|&roll| roll != gift.roll);
        }
        for roll in unclaimed {
            faults.push(format!("gifts: no row for a roll of {roll}"));
        }
        faults
    }
}

impl Warhammer {
    pub(crate) fn effects(&self, rolls: &[u8]) -> String {
        phrase::and(rolls.iter().map(|&roll| self.effect(roll)))
    }

    pub(crate) fn effect(&self, roll: u8) -> &str {
        self.gifts.on(roll).map_or("nothing", |gift| &gift.effect)
    }

    /// The effect, with a caution where it is not confirmed.
    pub(crate) fn effect_to_check(&self, roll: u8) -> String {
        match self.gifts.on(roll) {
            Some(gift) if !gift.confirmed => format!("{} (check your book)", gift.effect),
            _ => self.effect(roll).into(),
        }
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
        let mut faults = name_faults("units", self.units.iter().map(|unit| &*unit.name));
        faults.extend(self.gifts.faults());
        faults
    }
}
