//! What a spell does: the numbers that are played, and a note for the rest.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    systems::frostgrave::Stats,
    tables::is_default,
    text::{Text, phrase},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpellRules {
    pub name: Text,
    category: Vec<Category>,
    #[serde(skip_serializing_if = "is_default")]
    range: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub shot: Option<i8>,
    #[serde(skip_serializing_if = "is_default")]
    pub attack: Option<i8>,
    /// Whether its attack moves the target in place of hurting it.
    #[serde(skip_serializing_if = "is_default")]
    pub pushes: bool,
    /// Whether its shot counts as a normal weapon's.
    #[serde(skip_serializing_if = "is_default")]
    pub mundane: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub will: Option<WillRoll>,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub heal: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub self_damage: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub self_heal: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub kills: bool,
    /// Added to the target's.
    #[serde(skip_serializing_if = "is_default")]
    pub stats: Stats,
    /// In place of the target's.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed: Stats,
    #[serde(skip_serializing_if = "is_default")]
    pub casting: i8,
    /// Added to all the target's rolls.
    #[serde(skip_serializing_if = "is_default")]
    pub rolls: i8,
    /// Added to shots at the target.
    #[serde(skip_serializing_if = "is_default")]
    pub shot_at: i8,
    /// How many times it can lie on one figure, where that is more than once.
    #[serde(skip_serializing_if = "is_default")]
    pub stacks: u8,
    /// Whether its numbers have an exception, so that the players apply them.
    #[serde(skip_serializing_if = "is_default")]
    pub only_told: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Category {
    Sight,
    #[serde(rename = "self")]
    #[strum(serialize = "self")]
    OnSelf,
    Touch,
    Area,
    #[serde(rename = "out of game")]
    #[strum(serialize = "out of game")]
    OutOfGame,
    #[serde(rename = "before a game")]
    #[strum(serialize = "before a game")]
    Before,
    #[serde(rename = "after a game")]
    #[strum(serialize = "after a game")]
    After,
}

/// What a Will roll against the casting roll does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum WillRoll {
    Negates,
    /// It is rolled later, and again until it passes.
    Ends,
    Both,
    /// Whoever would engage the caster rolls it.
    Attacker,
}

impl SpellRules {
    pub(crate) fn is_only_out_of_game(&self) -> bool {
        use Category::{After, Before, OutOfGame};
        !self.category.is_empty()
            && self
                .category
                .iter()
                .all(|it| matches!(it, OutOfGame | Before | After))
    }

    pub(crate) fn can_be_resisted(&self) -> bool {
        matches!(self.will, Some(WillRoll::Negates | WillRoll::Both))
    }

    pub(crate) fn is_ended_by_will(&self) -> bool {
        matches!(self.will, Some(WillRoll::Ends | WillRoll::Both))
    }

    pub(crate) fn has_modifiers(&self) -> bool {
        !self.stats.is_empty()
            || !self.fixed.is_empty()
            || [self.casting, self.rolls, self.shot_at] != [0; 3]
    }

    /// Whether naming a target would roll or change anything.
    pub(crate) fn is_played(&self) -> bool {
        let is_rolled = self.shot.or(self.attack).is_some() || self.can_be_resisted();
        let changes_health = [self.damage, self.heal, self.self_damage, self.self_heal] != [0; 4];
        !self.only_told && (is_rolled || changes_health || self.kills || self.has_modifiers())
    }

    /// "+2 Fight", "-2 to cast".
    pub(crate) fn modifiers(&self) -> Vec<String> {
        let mut parts = Vec::new();
        for (stat, by) in self.stats.iter() {
            parts.push(format!("{by:+} {}", stat.title()));
        }
        for (stat, value) in self.fixed.iter() {
            parts.push(format!("{} becomes {value}", stat.title()));
        }
        for (by, what) in [
            (self.casting, "cast"),
            (self.rolls, "all rolls"),
            (self.shot_at, "shots at it"),
        ] {
            if by != 0 {
                parts.push(format!("{by:+} to {what}"));
            }
        }
        parts
    }
}

/// `sight 12", +5 shot`.
impl fmt::Display for SpellRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = vec![phrase::or(&self.category)];
        if let Some(range) = self.range {
            parts[0] += &format!(" {range}\"");
        }
        parts.extend(self.shot.map(|bonus| format!("{bonus:+} shot")));
        let attack = if self.pushes { "push" } else { "attack" };
        parts.extend(self.attack.map(|bonus| format!("{bonus:+} {attack}")));
        let amounts = [
            ("damage", self.damage),
            ("heals", self.heal),
            ("caster takes", self.self_damage),
            ("caster heals", self.self_heal),
        ];
        for (what, amount) in amounts.into_iter().filter(|&(_, amount)| amount > 0) {
            parts.push(format!("{what} {amount}"));
        }
        parts.extend(self.kills.then(|| "removes".into()));
        parts.extend(self.modifiers());
        parts.extend((self.stacks > 1).then(|| format!("up to {} times", self.stacks)));
        parts.extend(self.will.map(|will| match will {
            WillRoll::Negates => "Will negates".into(),
            WillRoll::Ends => "Will ends it".into(),
            WillRoll::Both => "Will negates or ends it".into(),
            WillRoll::Attacker => "Will to attack the caster".into(),
        }));
        parts.extend((!self.note.is_empty()).then(|| self.note.to_string()));
        f.write_str(&parts.join(", "))
    }
}
