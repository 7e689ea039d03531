//! The two editions, and the six stats.

use std::{fmt, ops::RangeInclusive};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
    ser::SerializeStruct,
};

use crate::text::{
    keyword::{Keyword, keyword},
    phrase,
};

keyword! {
    "an edition",
    #[derive(Default)]
    pub(crate) enum Edition {
        #[default]
        #[strum(serialize = "1e")]
        First,
        #[strum(serialize = "2e")]
        Second,
    }
}

keyword! {
    "a stat",
    #[derive(PartialOrd, Ord)]
    pub(crate) enum Stat {
        Move,
        Fight,
        Shoot,
        Armour,
        Will,
        Health,
    }
}

impl Stat {
    /// Whether it is added to a die, and so has a sign.
    fn is_bonus(self) -> bool {
        matches!(self, Self::Fight | Self::Shoot | Self::Will)
    }

    /// What a sheet may say.
    pub(crate) fn range(self) -> RangeInclusive<i8> {
        if self.is_bonus() { -99..=99 } else { 0..=99 }
    }

    pub(crate) fn title(self) -> String {
        phrase::capitalised(self.word())
    }

    pub(crate) fn initial(self) -> &'static str {
        ["M", "F", "S", "A", "W", "H"][self as usize]
    }

    /// "+2" or "14".
    pub(crate) fn written(self, value: i8) -> String {
        if self.is_bonus() {
            format!("{value:+}")
        } else {
            value.to_string()
        }
    }

    /// "Will +2".
    pub(crate) fn in_words(self, value: i8) -> String {
        format!("{} {}", self.title(), self.written(value))
    }
}

/// Some or all of the six stats; one that is absent counts as 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stats([Option<i8>; 6]);

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut object = output.serialize_struct("Stats", self.iter().count())?;
        for (stat, value) in self.iter() {
            object.serialize_field(stat.word(), &value)?;
        }
        object.end()
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Stats {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("stats in { }")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((stat, value)) = object.next_entry()? {
            self.set(stat, value);
        }
        Ok(self)
    }
}

impl Stats {
    pub(crate) fn get(self, stat: Stat) -> i8 {
        self.0[stat as usize].unwrap_or(0)
    }

    pub(crate) fn set(&mut self, stat: Stat, value: i8) {
        self.0[stat as usize] = Some(value);
    }

    pub(crate) fn clear(&mut self, stat: Stat) {
        self.0[stat as usize] = None;
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (Stat, i8)> {
        Stat::ALL
            .iter()
            .filter_map(move |&stat| Some((stat, self.0[stat as usize]?)))
    }

    pub(crate) fn has(self, stat: Stat) -> bool {
        self.0[stat as usize].is_some()
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Changes a stat, as far as a sheet can say.
    pub(crate) fn adjust(&mut self, stat: Stat, by: i8) {
        let (lowest, highest) = stat.range().into_inner();
        self.set(
            stat,
            self.get(stat).saturating_add(by).clamp(lowest, highest),
        );
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        let mut sum = Self::default();
        for &stat in Stat::ALL {
            sum.set(stat, self.get(stat).saturating_add(other.get(stat)));
        }
        sum
    }

    /// "M6 F+0 S-2 A10 W+2 H10".
    pub(crate) fn line(self) -> String {
        let cell = |&stat: &Stat| format!("{}{}", stat.initial(), stat.written(self.get(stat)));
        phrase::joined(Stat::ALL.iter().map(cell), " ")
    }

    /// As changes: "+2 Will and -1 Move".
    pub(crate) fn as_bonuses(self) -> Option<String> {
        let bonus = |(stat, by): (Stat, i8)| format!("{by:+} {}", stat.title());
        (!self.is_empty()).then(|| phrase::and(self.iter().map(bonus)))
    }
}
