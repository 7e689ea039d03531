//! The set-up: its file, its form, and the checks that turn it into an encounter.

use serde::{Deserialize, Serialize};

use super::{Caster, Encounter, LevelDie, Step, Terrain, objection::OUTDOORS};
use crate::{
    limits,
    refusal::{Result, refusal, require},
    rules::{
        Choice, EntryKind, Log, When,
        form::{self, AtKey, Checked, Faults, Field, Form, Input, Number, Role, Scalar},
    },
    tables::{Tables, is_default},
    text::{
        Text,
        args::{self, Args},
        keyword::Keyword,
        matching, phrase,
    },
};

pub(crate) const CHECKLIST: &[&str] = &[
    "Each caster's level or title, or their slots.",
    "The distance to the foe: yards in the wilderness, feet in a dungeon.",
    "What is there to be targeted: persons, magic-users, archers and so on.",
];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Setup {
    pub terrain: Terrain,
    pub distance: Number,
    pub present: Vec<Text>,
    pub options: Options,
    pub casters: Vec<CasterSetup>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            terrain: Terrain::Wilderness,
            distance: Number(70.0),
            present: ["persons", "magic-users", "archers"].map(Text::from).into(),
            options: Options::default(),
            casters: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    level_die: LevelDie,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct CasterSetup {
    name: Text,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) level: Option<Scalar>,
    /// Outranks the level's own slots.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) slots: Option<Vec<Number>>,
    #[serde(skip_serializing_if = "is_default")]
    spent: Vec<Number>,
}

impl Setup {
    pub(super) fn of(game: &Encounter, tables: &Tables) -> Self {
        Self {
            terrain: game.terrain,
            distance: Number(game.distance),
            present: game.present.clone(),
            options: Options { level_die: game.level_die },
            casters: game.casters.iter().map(|caster| CasterSetup::of(caster, tables)).collect(),
        }
    }

    pub(in crate::rules) fn start(&self, tables: &Tables, log: &mut Log) -> std::result::Result<Encounter, Faults> {
        Faults::count(self.casters.len(), 1..=limits::FIGURES, "casters")?;
        let mut faults = Faults::default();
        let names: Vec<_> = self.casters.iter().map(|caster| &caster.name).collect();
        let game = Encounter {
            terrain: self.terrain,
            distance: faults.keep(0, check_distance(self.distance.0).at("distance")).unwrap_or_default(),
            present: faults.keep(0, check_tags(&self.present).at("present")).unwrap_or_default(),
            level_die: self.options.level_die,
            casters: (0..names.len())
                .filter_map(|seat| faults.keep(seat + 1, self.casters[seat].check(&names[..seat], tables)))
                .collect(),
            round: 1,
            last_chosen: None,
            step: Step::Caster,
            reminders: Default::default(),
        };
        log.begin(When::Round(1), "Round 1 begins.").say(game.scene());
        warn_of_idle_tags(&game.present, tables, log);
        game.casters.iter().for_each(|caster| warn_of_unconfirmed_slots(caster, tables, log));
        faults.or(game)
    }
}

impl CasterSetup {
    pub(super) fn of(caster: &Caster, tables: &Tables) -> Self {
        let numbers = |slots: &[u8]| trimmed(slots).iter().copied().map(Number::of).collect::<Vec<_>>();
        let usual =
            caster.rank.and_then(|rank| tables.slots.level(rank)).is_some_and(|row| trimmed(&row.slots) == caster.full);
        let slots = if caster.full.is_empty() { vec![Number(0.0)] } else { numbers(&caster.full) };
        Self {
            name: caster.name.clone(),
            level: caster.rank.map(|rank| Scalar(rank.to_string().into())),
            slots: (!usual).then_some(slots),
            spent: numbers(&caster.spent),
        }
    }

    pub(super) fn check(&self, taken: &[impl AsRef<str>], tables: &Tables) -> Checked<Caster> {
        let name = form::check_name(&self.name, taken).at("name")?;
        let row = self.level.as_ref().map(|level| tables.slots.find(&level.0));
        let (rank, full) = match (row, &self.slots) {
            (None, None) => return Err(refusal!("A caster needs a level, a title or slots.")).at("level"),
            (Some(row), None) => row.map(|row| (Some(row.level), row.slots.clone())).at("level")?,
            (row, Some(slots)) => {
                // With the slots given, the level may lie beyond the table.
                let beyond = self.level.as_ref().and_then(|level| level.0.parse().ok());
                let rank = row.map(|row| row.map(|row| row.level).or_else(|refusal| beyond.ok_or(refusal)));
                (rank.transpose().at("level")?, check_slots(slots).at("slots")?)
            }
        };
        let mut spent = [0; limits::SPELL_LEVELS];
        spent.iter_mut().zip(check_slots(&self.spent).at("spent")?).for_each(|(spent, given)| *spent = given);
        Ok(Caster { name, rank, full: trimmed(&full).to_vec(), spent, cast: Vec::new(), out: false })
    }
}

fn trimmed(slots: &[u8]) -> &[u8] {
    &slots[..slots.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1)]
}

fn check_slots(slots: &[Number]) -> Result<Vec<u8>> {
    require!(slots.len() <= limits::SPELL_LEVELS, "There are only {} spell levels.", limits::SPELL_LEVELS);
    slots.iter().map(|count| count.whole("a count of slots", 0..=limits::SLOTS_PER_LEVEL)).collect()
}

pub(super) fn check_distance(distance: f64) -> Result<f64> {
    require!((0.0..=f64::from(limits::POINTS)).contains(&distance), "The distance runs from 0 to {}.", limits::POINTS);
    Ok(distance.abs())
}

pub(super) fn check_tags(tags: &[Text]) -> Result<Vec<Text>> {
    require!(tags.len() <= limits::TAGS, "At most {} things can be listed as present.", limits::TAGS);
    let mut checked = Vec::new();
    for tag in tags.iter().filter(|tag| !tag.is_empty() && !matching::same(tag, "none")) {
        require!(tag.chars().count() <= limits::NAME_CHARS, "A tag is limited to {} characters.", limits::NAME_CHARS);
        if matching::exact(tag, &checked).is_none() {
            checked.push(matching::fold(tag).into());
        }
    }
    Ok(checked)
}

/// What the spells in force need to be present.
pub(super) fn known_tags(tables: &Tables) -> Vec<Text> {
    let mut tags = Vec::new();
    for need in tables.spells.rows().filter_map(|(_, spell)| spell.needs.as_ref()) {
        if !matching::same(need, OUTDOORS) && matching::exact(need, &tags).is_none() {
            tags.push(need.clone());
        }
    }
    tags
}

pub(super) fn read_tags(args: &mut Args, tables: &Tables) -> Result<Vec<Text>> {
    let (known, mut tags) = (known_tags(tables), Vec::new());
    while !args.is_empty() {
        let word = args.word("a tag")?.text;
        tags.push(match matching::candidates(&word, &known)[..] {
            [only] => known[only].clone(),
            _ => word.into(),
        });
    }
    Ok(tags)
}

pub(super) fn warn_of_idle_tags(present: &[Text], tables: &Tables, log: &mut Log) {
    let known = known_tags(tables);
    for tag in present.iter().filter(|tag| matching::exact(tag, &known).is_none()) {
        log.add(
            EntryKind::Warning,
            format!("Listing \"{tag}\" changes nothing; spells look for {}.", phrase::or(&known)),
        );
    }
}

pub(super) fn warn_of_unconfirmed_slots(caster: &Caster, tables: &Tables, log: &mut Log) {
    let row = caster.rank.and_then(|rank| tables.slots.level(rank));
    if let Some(row) = row.filter(|row| !row.confirmed && row.slots == caster.full) {
        log.add(
            EntryKind::Warning,
            format!("{}'s slots at level {} are unconfirmed: check your book.", caster.name, row.level),
        );
    }
}

impl Form for Setup {
    const ROLE: &Role = &Role {
        noun: "encounter",
        fields: &[
            Field::new(
                "terrain",
                "Terrain",
                Input::Word(Terrain::WORDS),
                "dungeon-only spells are rolled again in the wilderness",
            ),
            Field::new("distance", "Distance", Input::Numbers, "yards in the wilderness, feet in a dungeon"),
            Field::new(
                "present",
                "Present",
                Input::List(|tables| known_tags(tables).iter().map(Choice::new).collect()),
                "what some spells need as a target",
            ),
            Field::new(
                "level_die",
                "Level die",
                Input::Word(LevelDie::WORDS),
                "house rule: a face for every slot, or only those left",
            ),
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "terrain" => self.terrain.to_string(),
            "distance" => self.distance.to_string(),
            "present" => phrase::joined(self.present.iter().map(|tag| args::argument(tag)), ", "),
            _ => self.options.level_die.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, tables: &Tables) -> Result {
        match key {
            "terrain" => self.terrain = form::keyword(value)?,
            "distance" => self.distance = Number::read(value, "the distance")?.unwrap_or(self.distance),
            "present" => self.present = check_tags(&read_tags(value, tables)?)?,
            _ => self.options.level_die = form::keyword(value)?,
        }
        Ok(())
    }
}

fn title_choices(tables: &Tables) -> Vec<Choice> {
    tables.slots.titles().into_iter().map(|row| Choice::new(&row.title).note(format!("level {}", row.level))).collect()
}

impl Form for CasterSetup {
    const ROLE: &Role = &Role {
        noun: "caster",
        fields: &[
            Field::new("name", "Name", Input::Name, "what you call this caster"),
            Field::new("level", "Level", Input::Listed(title_choices), "a number, or a title such as enchanter"),
            Field::new("slots", "Slots", Input::Numbers, "optional, instead of the level's own: 4 3 2 1"),
            Field::new("spent", "Spent", Input::Numbers, "optional; slots already used, from level 1: 1 0 1"),
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "name" => self.name.to_string(),
            "level" => form::shown(self.level.as_ref().map(|level| &level.0)),
            "slots" => phrase::joined(self.slots.iter().flatten(), " "),
            _ => phrase::joined(&self.spent, " "),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, _: &Tables) -> Result {
        match key {
            "name" => self.name = value.text().into(),
            "level" => self.level = form::optional(value, |value| Ok(Scalar(value.text().into())))?,
            "slots" => self.slots = Number::read_list(value, "a count of slots")?,
            _ => self.spent = Number::read_list(value, "a count of slots")?.unwrap_or_default(),
        }
        Ok(())
    }
}
