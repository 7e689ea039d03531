//! The nine percentile tables.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

use crate::{
    dice::Total,
    limits,
    refusal::Refusal,
    tables::{
        document::{Document, name_fault, place, row_faults},
        is_default,
    },
    text::{Text, keyword::Keyword, matching, phrase},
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
pub(crate) enum Aim {
    #[default]
    Other,
    Foes,
    OwnSide,
}

impl Keyword for Aim {
    const WHAT: &str = "an aim";
}

impl TryFrom<Text> for Aim {
    type Error = Refusal;

    fn try_from(word: Text) -> Result<Self, Refusal> {
        Self::spelt(&word)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellRow {
    pub low: Total,
    pub high: Total,
    pub name: Text,
    #[serde(default)]
    pub aim: Aim,
    #[serde(default, skip_serializing_if = "is_default")]
    pub range_inches: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub range_confirmed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs: Option<Text>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dungeon_only: bool,
}

impl SpellRow {
    /// As percentile dice show it: "01-05", "96-00".
    pub(crate) fn band(&self) -> String {
        match (self.low % 100, self.high % 100) {
            (low, high) if low == high => format!("{low:02}"),
            (low, high) => format!("{low:02}-{high:02}"),
        }
    }

    fn covers(&self, face: Total) -> bool {
        (self.low..=self.high).contains(&face)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SpellTable {
    pub spells: Vec<SpellRow>,
}

impl SpellTable {
    pub(crate) fn row_on(&self, face: Total) -> Option<usize> {
        self.spells.iter().position(|row| row.covers(face))
    }

    /// Every fault, with each row called what `place` calls it.
    pub(crate) fn faults_by(&self, place: impl Fn(usize) -> String) -> Vec<String> {
        let mut faults = Vec::new();
        let mut owners: [Option<usize>; 100] = [None; 100];
        for (index, row) in self.spells.iter().enumerate() {
            faults.extend(name_fault(&row.name).map(|fault| format!("{}: {fault}", place(index))));
            if !(1 <= row.low && row.low <= row.high && row.high <= 100) {
                faults.push(format!(
                    "{}: {}-{} is not a range within 1-100",
                    place(index),
                    row.low,
                    row.high
                ));
                continue;
            }
            let mut clashes = Vec::new();
            for face in row.low..=row.high {
                let owner = *owners[face as usize - 1].get_or_insert(index);
                clashes.extend((owner != index).then_some((owner, face)));
            }
            for clash in clashes.chunk_by(|a, b| a.0 == b.0) {
                let faces: Vec<_> = clash.iter().map(|&(_, face)| face).collect();
                faults.push(format!(
                    "{}: overlaps {} at {}",
                    place(index),
                    place(clash[0].0),
                    phrase::runs(&faces)
                ));
            }
        }
        let uncovered: Vec<Total> = (1..=100)
            .filter(|&face| owners[face as usize - 1].is_none())
            .collect();
        for gap in uncovered.chunk_by(|a, b| a + 1 == *b) {
            let before = (gap[0] as usize)
                .checked_sub(2)
                .and_then(|face| owners[face]);
            let after = before
                .map(|row| format!(", after {}", place(row)))
                .unwrap_or_default();
            faults.push(format!("a gap: no row covers {}{after}", phrase::runs(gap)));
        }
        faults
    }

    /// The file's text, one row to a line.
    pub(crate) fn to_document(&self) -> serde_json::Result<String> {
        let rows = self
            .spells
            .iter()
            .map(serde_json::to_string)
            .collect::<Result<Vec<_>, _>>()?;
        Ok(format!(
            "{{\n  \"spells\": [\n    {}\n  ]\n}}\n",
            rows.join(",\n    ")
        ))
    }
}

impl Document for SpellTable {
    fn shape_faults(json: &Value) -> Vec<String> {
        let mut faults = row_faults::<SpellRow>(json, "spells");
        // A row with a bad key still has its range, so gaps and overlaps can be reported in the same breath.
        let outline = |row: &Value| {
            let face = |key: &str| Total::try_from(row[key].as_u64()?).ok();
            Some(SpellRow {
                low: face("low")?,
                high: face("high")?,
                name: row["name"].as_str()?.into(),
                ..SpellRow::default()
            })
        };
        if !faults.is_empty()
            && let Some(spells) = json["spells"]
                .as_array()
                .and_then(|rows| rows.iter().map(outline).collect())
        {
            faults.extend(Self { spells }.faults());
        }
        faults
    }

    fn faults(&self) -> Vec<String> {
        self.faults_by(|index| place("spells", index, &self.spells[index].name))
    }
}

/// Level 1's table first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SpellTables(pub(crate) Vec<SpellTable>);

impl SpellTables {
    pub(crate) fn level(&self, level: usize) -> &SpellTable {
        static MISSING: SpellTable = SpellTable { spells: Vec::new() };
        self.0.get(level.wrapping_sub(1)).unwrap_or(&MISSING)
    }

    /// Every row, with its level.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (usize, &SpellRow)> {
        (1..)
            .zip(&self.0)
            .flat_map(|(level, table)| table.spells.iter().map(move |row| (level, row)))
    }

    pub(crate) fn named(&self, name: &str) -> Option<&SpellRow> {
        self.rows()
            .map(|(_, row)| row)
            .find(|row| matching::same(&row.name, name))
    }

    pub(crate) fn are_whole(&self) -> bool {
        let whole = |table: &SpellTable| (1..=100).all(|face| table.row_on(face).is_some());
        self.0.len() == limits::SPELL_LEVELS && self.0.iter().all(whole)
    }
}
