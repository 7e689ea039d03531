//! A scenario's set-up: as a file, and as the board that it gives.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    board::{Board, FigureTag, Kind, Profile},
    campaign::Career,
    cells::Cells,
    definition::Scenario,
    limits,
};
use crate::{
    play::form::{AtKey, Checked, Faults, Named, Role, check_name},
    refusal::{Result, refusal, require},
    systems::frostgrave::{Edition, FigureSetup, Options, WizardSetup},
    text::{Text, matching},
};

pub(super) const FIGURE_ROLE: Role = Role::several("figure", 0..=crate::limits::FIGURES).in_rows();
pub(super) const SIDE_ROLE: Role = Role::several("side", 0..=limits::SIDES).in_rows();

/// What it leaves out is as the scenario has it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ScenarioSetup {
    pub(super) counters: Cells,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sides: Option<Vec<Named<ProfileSetup>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) figures: Option<Vec<Named<ProfileSetup>>>,
    /// The rest are Frostgrave's, for a scenario that plays on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) edition: Option<Edition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) options: Option<Options>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) creatures: Vec<Named<FigureSetup>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) wizards: Option<Vec<WizardSetup>>,
}

/// A figure or a side. Its `side` and `player` are among its cells, where a column of the same
/// name comes first.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenProfile", into = "WrittenProfile")]
pub(crate) struct ProfileSetup {
    pub name: Text,
    pub tags: Vec<Text>,
    pub items: Vec<Text>,
    pub career: Option<Box<Career>>,
    pub cells: Cells,
}

/// A column may be called `Items`, so the items are told by being a list.
#[derive(Serialize, Deserialize)]
struct WrittenProfile {
    name: Text,
    #[serde(default)]
    tags: Vec<Text>,
    #[serde(flatten)]
    keys: BTreeMap<String, Value>,
}

impl TryFrom<WrittenProfile> for ProfileSetup {
    type Error = serde_json::Error;

    fn try_from(written: WrittenProfile) -> std::result::Result<Self, Self::Error> {
        let mut profile = Self {
            tags: written.tags,
            ..written.name.into()
        };
        for (key, value) in written.keys {
            match (key.trim_matches(['(', ')']), &value) {
                ("items", Value::Array(_)) => profile.items = serde_json::from_value(value)?,
                ("career", Value::Object(_)) => profile.career = serde_json::from_value(value)?,
                _ => drop(profile.cells.0.insert(key, serde_json::from_value(value)?)),
            }
        }
        Ok(profile)
    }
}

impl From<ProfileSetup> for WrittenProfile {
    fn from(profile: ProfileSetup) -> Self {
        let cells = profile.cells.0.into_iter();
        let mut keys: BTreeMap<_, _> = cells
            .map(|(key, cell)| (key, serde_json::json!(cell)))
            .collect();
        let items = Some(profile.items).filter(|items| !items.is_empty());
        for (key, value) in [
            ("items", serde_json::json!(items)),
            ("career", serde_json::json!(profile.career)),
        ] {
            if !value.is_null() {
                let is_taken = keys.contains_key(key);
                keys.insert(
                    if is_taken {
                        format!("({key})")
                    } else {
                        key.to_owned()
                    },
                    value,
                );
            }
        }
        Self {
            name: profile.name,
            tags: profile.tags,
            keys,
        }
    }
}

impl From<Text> for ProfileSetup {
    fn from(name: Text) -> Self {
        Self {
            name,
            ..Self::default()
        }
    }
}

impl ProfileSetup {
    /// `sides` are the names of the game's.
    pub(super) fn of(kind: Kind, profile: &Profile, sides: &[&Text], scenario: &Scenario) -> Self {
        let columns = scenario.columns(kind);
        let mut cells = Cells::of(&columns.numbers, &profile.numbers);
        for (column, words) in columns.words.iter().zip(&profile.words) {
            cells.put(column, words);
        }
        if let Some(side) = profile.side {
            cells.put("side", sides[side]);
        }
        if !columns.has("player") {
            cells.put("player", &profile.player);
        }
        cells.drop_empty();
        Self {
            name: profile.name.clone(),
            tags: profile.tags.iter().map(|tag| tag.as_ref().into()).collect(),
            items: profile.items.clone(),
            career: profile.career.clone(),
            cells,
        }
    }

    /// `taken` are the names of the others of its kind.
    pub(super) fn check(
        &self,
        kind: Kind,
        taken: &[&Text],
        sides: &[&Text],
        scenario: &Scenario,
    ) -> Checked<Profile> {
        let (name, columns) = (
            check_name(&self.name, taken).at("name")?,
            scenario.columns(kind),
        );
        let mut tags = BTreeSet::new();
        for tag in &self.tags {
            if kind == Kind::Side {
                return Err(refusal!("A side has no tags.")).at("tags");
            }
            tags.insert(check_tag(tag, &tags).at("tags")?);
        }
        for (held, item) in self.items.iter().enumerate() {
            check_item(item, held).at("items")?;
        }
        let what = if kind == Kind::Side {
            "a key of a side"
        } else {
            "a key of a figure"
        };
        self.cells.check_keys(&scenario.cell_names(kind), what)?;
        let text = |key: &str| self.cells.get(key).cloned().unwrap_or_default();
        let side = match text("side") {
            side if side.is_empty() || kind == Kind::Side || !scenario.has_sides() => None,
            side => {
                let unknown = || matching::unknown(&side, sides, "one of the sides");
                Some(
                    matching::exact(&side, sides)
                        .ok_or_else(unknown)
                        .at("side")?,
                )
            }
        };
        Ok(Profile {
            name,
            tags,
            numbers: self
                .cells
                .numbers(&columns.numbers, vec![0; columns.numbers.len()])?,
            words: columns.words.iter().map(|column| text(column)).collect(),
            side,
            items: self.items.clone(),
            player: if columns.has("player") {
                Text::default()
            } else {
                text("player")
            },
            spawned: false,
            career: self.career.clone(),
        })
    }
}

/// One more tag for a figure that has `held`.
pub(super) fn check_tag(tag: &Text, held: &BTreeSet<FigureTag>) -> Result<FigureTag> {
    let longest = crate::limits::NAME_CHARS;
    require!(
        !tag.is_blank() && tag.chars().count() <= longest,
        "A tag has 1 to {longest} letters."
    );
    require!(
        !tag.contains(','),
        "A tag has no comma. Give each by itself."
    );
    require!(
        held.len() < limits::TAGS_HELD,
        "A figure has at most {} tags.",
        limits::TAGS_HELD
    );
    Ok(tag.clone().into())
}

/// One more item for a figure or a side that has `held`.
pub(super) fn check_item(item: &Text, held: usize) -> Result {
    let (longest, most) = (limits::ITEM_CHARS, limits::ITEMS);
    require!(
        !item.is_blank() && item.chars().count() <= longest,
        "An item has 1 to {longest} letters."
    );
    require!(held < most, "A figure or a side has at most {most} items.");
    Ok(())
}

impl ScenarioSetup {
    pub(super) fn of(board: &Board, scenario: &Scenario) -> Self {
        let sides = board.names(Kind::Side);
        let all = |kind| {
            let setup = |profile| Named(ProfileSetup::of(kind, profile, &sides, scenario));
            board.all(kind).iter().map(setup).collect()
        };
        Self {
            counters: Cells::of(&scenario.counters, &board.counters),
            sides: scenario.has_sides().then(|| all(Kind::Side)),
            figures: Some(all(Kind::Figure)),
            ..Self::default()
        }
    }

    /// Where it lists none, the file's own, less the figures of sides that are not playing.
    pub(super) fn all(&self, kind: Kind, scenario: &Scenario) -> Vec<ProfileSetup> {
        let listed = match kind {
            Kind::Figure => &self.figures,
            Kind::Side => &self.sides,
        };
        if let Some(listed) = listed {
            return listed.iter().map(|named| named.0.clone()).collect();
        }
        let sides = scenario.start.names(Kind::Side);
        let is_playing = |side: usize| {
            let is_it = |own: &Named<ProfileSetup>| matching::same(&own.0.name, sides[side]);
            self.sides.as_ref().is_none_or(|own| own.iter().any(is_it))
        };
        let own = scenario.start.all(kind).iter();
        own.filter(|profile| profile.side.is_none_or(is_playing))
            .map(|profile| ProfileSetup::of(kind, profile, &sides, scenario))
            .collect()
    }

    /// Faults are numbered by the forms: the counters, the sides, and then the figures.
    pub(super) fn check(&self, scenario: &Scenario) -> std::result::Result<Board, Faults> {
        let (sides, figures) = (
            self.all(Kind::Side, scenario),
            self.all(Kind::Figure, scenario),
        );
        Faults::count(sides.len(), &SIDE_ROLE)?;
        Faults::count(figures.len(), &FIGURE_ROLE)?;
        let mut faults = Faults::default();
        if !sides.is_empty() && !scenario.has_sides() {
            let refusal = refusal!("This scenario has no table of `Sides`.");
            faults.keep::<()>(0, Err(refusal).at("sides"));
            return Err(faults);
        }
        let mut board = Board {
            counters: faults
                .keep(0, self.counters.counters(scenario))
                .unwrap_or_default(),
            ..Board::default()
        };
        let side_names: Vec<&Text> = sides.iter().map(|side| &side.name).collect();
        for (index, side) in sides.iter().enumerate() {
            let checked = side.check(Kind::Side, &board.names(Kind::Side), &[], scenario);
            board.sides.extend(faults.keep(1 + index, checked));
        }
        for (index, figure) in figures.iter().enumerate() {
            let checked = figure.check(
                Kind::Figure,
                &board.names(Kind::Figure),
                &side_names,
                scenario,
            );
            board
                .figures
                .extend(faults.keep(1 + sides.len() + index, checked));
        }
        faults.or(board)
    }
}
