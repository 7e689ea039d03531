//! The set-up as the keys of a form, of `set` and of `add`.

use super::{
    LevelDie, Terrain,
    setup::{CasterSetup, Setup},
    tags::{check_tags, known_tags, read_tags},
};
use crate::{
    play::{
        Choice,
        form::{
            Field, Form, Input, Number, Role, Scalar, {self},
        },
    },
    refusal::Result,
    tables::Tables,
    text::{
        args::{
            Args, {self},
        },
        keyword::Keyword,
        phrase,
    },
};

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
            Field::new(
                "distance",
                "Distance",
                Input::Numbers,
                "yards in the wilderness, feet in a dungeon",
            ),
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
            "distance" => {
                self.distance = Number::read(value, "the distance")?.unwrap_or(self.distance)
            }
            "present" => self.present = check_tags(&read_tags(value, tables)?)?,
            _ => self.options.level_die = form::keyword(value)?,
        }
        Ok(())
    }
}

fn title_choices(tables: &Tables) -> Vec<Choice> {
    tables
        .slots
        .titles()
        .into_iter()
        .map(|row| Choice::new(&row.title).note(format!("level {}", row.level)))
        .collect()
}

impl Form for CasterSetup {
    const ROLE: &Role = &Role {
        noun: "caster",
        fields: &[
            Field::new("name", "Name", Input::Name, "what you call this caster"),
            Field::new(
                "level",
                "Level",
                Input::Listed(title_choices),
                "a number, or a title such as enchanter",
            ),
            Field::new(
                "slots",
                "Slots",
                Input::Numbers,
                "optional, instead of the level's own: 4 3 2 1",
            ),
            Field::new(
                "spent",
                "Spent",
                Input::Numbers,
                "optional; slots already used, from level 1: 1 0 1",
            ),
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
