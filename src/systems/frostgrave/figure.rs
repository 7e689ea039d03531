//! One miniature, and what the game has done to it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    Stats,
    rulebook::{Profile, SurvivalFate, bare_trait},
};
use crate::{
    dice::Total,
    play::Seat,
    tables::is_default,
    text::{Text, matching},
};

/// The tags that a figure may have besides its traits.
pub(crate) const TAGS: [&str; 7] = [
    "wizard",
    "apprentice",
    "spellcaster",
    "soldier",
    "creature",
    "carrying",
    "out",
];

/// It names the same figure all game, whoever comes and goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FigureId {
    Wizard(Seat),
    Apprentice(Seat),
    Soldier(Seat, usize),
    Creature(usize),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Figure {
    pub name: Text,
    /// A soldier's or creature's type, which may be empty.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Text,
    /// A soldier's or creature's own. A spellcaster's come from a sheet.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) stats: Stats,
    #[serde(skip_serializing_if = "is_default")]
    pub gear: Vec<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub traits: Vec<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub damage_times: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub items: Vec<Text>,
    /// The GM's bonuses, which stay with the figure whatever sheet it holds.
    #[serde(skip_serializing_if = "is_default")]
    pub mods: Stats,
    /// The spells that lie on it.
    #[serde(skip_serializing_if = "is_default")]
    pub effects: Vec<Text>,
    /// The spells on it that a Will roll ends, whether or not they change a number.
    #[serde(skip_serializing_if = "is_default")]
    pub will_ends: Vec<WillToEnd>,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub carrying: bool,
    /// This turn.
    #[serde(skip_serializing_if = "is_default")]
    pub has_cast: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub out: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub knocked_out: bool,
    /// A soldier who is missing this game for a wound from the last.
    #[serde(skip_serializing_if = "is_default")]
    pub absent: bool,
    /// A spellcaster whose wound from the last game hasn't been paid for.
    #[serde(skip_serializing_if = "is_default")]
    pub untreated: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub survival: Option<Survival>,
    #[serde(skip_serializing_if = "is_default")]
    pub is_new: bool,
    /// A soldier who has left the warband, and only holds a place in its list.
    #[serde(skip_serializing_if = "is_default")]
    pub is_gone: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct WillToEnd {
    pub spell: Text,
    pub target: Total,
}

impl fmt::Display for WillToEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Will {} ends {}", self.target, self.spell)
    }
}

/// How a figure came out of the game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Survival {
    pub result: Text,
    pub fate: SurvivalFate,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub injury: Option<Injury>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub loses_items: bool,
}

/// Its name, and what it adds to the stats.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Injury(pub Text, pub Stats);

/// The traits that the rules look for.
#[derive(Debug, Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "title_case")]
pub(crate) enum Trait {
    Construct,
    EnergyDrain,
    ImmuneToNormalWeapons,
    Large,
    MagicAttack,
    Strong,
    Undead,
}

impl FigureId {
    /// Its warband's, unless it is a creature.
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Self::Wizard(seat) | Self::Apprentice(seat) | Self::Soldier(seat, _) => Some(seat),
            Self::Creature(_) => None,
        }
    }

    pub(crate) fn is_spellcaster(self) -> bool {
        matches!(self, Self::Wizard(_) | Self::Apprentice(_))
    }
}

impl Figure {
    pub(super) fn of(profile: &Profile, name: Text) -> Self {
        Self {
            name,
            kind: profile.name.clone(),
            stats: profile.stats,
            gear: profile.gear.clone(),
            traits: profile.traits.clone(),
            damage_times: profile.damage_times,
            ..Self::default()
        }
    }

    pub(super) fn has_trait_named(&self, name: &str) -> bool {
        self.traits
            .iter()
            .any(|own| matching::same(bare_trait(own), name))
    }

    /// Every spell that lies on it, each once.
    pub(crate) fn spells_on(&self) -> Vec<&Text> {
        let mut spells = Vec::new();
        for spell in self
            .effects
            .iter()
            .chain(self.will_ends.iter().map(|own| &own.spell))
        {
            if !spells.contains(&spell) {
                spells.push(spell);
            }
        }
        spells
    }

    /// Its type, or failing that "soldier".
    pub(crate) fn about_kind(&self) -> &str {
        if self.kind.is_empty() {
            "soldier"
        } else {
            &self.kind
        }
    }

    pub(crate) fn is(&self, wanted: Trait) -> bool {
        self.has_trait_named(wanted.into())
    }

    pub(crate) fn is_lifeless(&self) -> bool {
        self.is(Trait::Undead) || self.is(Trait::Construct)
    }

    pub(crate) fn has_fate(&self, fate: SurvivalFate) -> bool {
        self.survival
            .as_ref()
            .is_some_and(|survival| survival.fate == fate)
    }

    pub(crate) fn is_dead(&self) -> bool {
        self.has_fate(SurvivalFate::Dies)
    }

    /// The injury from this game.
    pub(crate) fn injury(&self) -> Option<&Injury> {
        self.survival.as_ref()?.injury.as_ref()
    }

    /// The items that it takes into its next game.
    pub(crate) fn kept_items(&self) -> &[Text] {
        match &self.survival {
            Some(survival) if survival.loses_items || self.is_dead() => &[],
            _ => &self.items,
        }
    }
}

impl Survival {
    /// "Permanent Injury: Lost Eye", or "Close Call: loses the items carried".
    pub(crate) fn in_words(&self) -> String {
        match (&self.injury, &*self.note) {
            (Some(Injury(name, _)), _) => format!("{}: {name}", self.result),
            (None, "") => self.result.to_string(),
            (None, note) => format!("{}: {note}", self.result),
        }
    }
}
