//! The set-up as the keys of a form, of `set` and of `add`.

use super::{
    setup::{Pair, Setup, WizardSetup},
    spell_list::{
        SpellSetup, {self},
    },
};
use crate::{
    games::vampire_field::tables::{Edition, Stat},
    play::{
        Choice,
        form::{
            Field, Form, Input, Named, Number, Role, {self},
        },
    },
    refusal::{Result, refusal},
    tables::Tables,
    text::{args::Args, keyword::Keyword, phrase},
};

fn read_pair(value: &mut Args, what: &str) -> Result<Option<Pair>> {
    let two = |numbers: Vec<Number>| {
        numbers
            .try_into()
            .map_err(|_| refusal!("Give {what} as two numbers."))
    };
    Number::read_list(value, what)?.map(two).transpose()
}

fn pair_in_words(pair: Option<Pair>) -> String {
    phrase::joined(pair.iter().flatten(), " ")
}

impl Form for Setup {
    const ROLE: &Role = &Role {
        noun: "game",
        fields: &[
            Field::new(
                "table",
                "Table",
                Input::Numbers,
                "width and depth in inches, 12 to 240 each",
            ),
            Field::new(
                "edition",
                "Edition",
                Input::Word(Edition::WORDS),
                "decides casting numbers, apprentices and experience",
            ),
            Field::new(
                "level_swaps",
                "Level swaps",
                Input::Word(form::YES_NO),
                "house rule: whether the level goes with the mind",
            ),
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "table" => pair_in_words(Some(self.table)),
            "edition" => self.edition.to_string(),
            _ => form::yes_no(self.options.level_swaps),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, _: &Tables) -> Result {
        match key {
            _ if value.none() => {}
            "table" => {
                let sides = value.text().replace(['x', 'X', '×'], " ");
                self.table =
                    read_pair(&mut Args::new(&sides), "the table's size")?.unwrap_or(self.table);
            }
            "edition" => self.edition = value.keyword()?,
            _ => self.options.level_swaps = form::yes_or_no(value)?,
        }
        Ok(())
    }
}

fn school_choices(tables: &Tables) -> Vec<Choice> {
    tables
        .frostgrave
        .school_names()
        .into_iter()
        .map(Choice::new)
        .collect()
}

fn spell_choices(tables: &Tables) -> Vec<Choice> {
    let spells = tables.frostgrave.spells.iter();
    spells
        .map(|spell| {
            Choice::new(&spell.name)
                .note(&spell.school)
                .words(SpellSetup::from(spell.name.clone()).words())
        })
        .collect()
}

impl Form for WizardSetup {
    const ROLE: &Role = &Role {
        noun: "wizard",
        fields: &[
            Field::new(
                "name",
                "Name",
                Input::Name,
                "the wizard's name; every other field may stay as it is",
            ),
            Field::new(
                "level",
                "Level",
                Input::Numbers,
                "the field jumps to the lowest and the highest",
            ),
            Field::new(
                "will",
                "Will",
                Input::Numbers,
                "taken off the d20 to resist the field",
            ),
            Field::new(
                "school",
                "School",
                Input::Listed(school_choices),
                "optional; gives casting numbers their penalties",
            ),
            Field::new(
                "spells",
                "Spells",
                Input::List(spell_choices),
                "optional; as in: Leap, Fog improved 1, Hex base 12",
            ),
            Field::new(
                "apprentice",
                "Apprentice",
                Input::Name,
                "optional; the apprentice's name",
            ),
            Field::new("move", "Move", Input::Numbers, "as on the sheet"),
            Field::new("fight", "Fight", Input::Numbers, "as on the sheet"),
            Field::new("shoot", "Shoot", Input::Numbers, "as on the sheet"),
            Field::new("armour", "Armour", Input::Numbers, "as on the sheet"),
            Field::new(
                "health",
                "Health",
                Input::Numbers,
                "as on the sheet, before any damage",
            ),
            Field::new(
                "at",
                "Position",
                Input::Numbers,
                "optional; inches from the left edge, then from yours",
            ),
            Field::new(
                "apprentice_at",
                "Apprentice at",
                Input::Numbers,
                "optional; the apprentice's position",
            ),
            Field::new(
                "banked_xp",
                "Banked XP",
                Input::Numbers,
                "optional; experience in hand toward the next level",
            ),
        ],
    };

    fn get(&self, key: &str) -> String {
        let apprentice = self.apprentice.as_ref().map(|apprentice| &apprentice.0);
        match key {
            "name" => self.name.to_string(),
            "level" => self.level.to_string(),
            "school" => form::shown(self.school.as_ref()),
            "spells" => phrase::joined(self.spells.iter().map(|spell| spell.0.words()), ", "),
            "apprentice" => form::shown(apprentice.map(|apprentice| &apprentice.name)),
            "at" => pair_in_words(self.at),
            "apprentice_at" => pair_in_words(apprentice.and_then(|apprentice| apprentice.at)),
            "banked_xp" => form::shown(Some(self.banked_xp).filter(|xp| xp.0 != 0.0)),
            stat => form::shown(
                self.stats
                    .iter()
                    .find(|(own, _)| own.word() == stat)
                    .map(|(_, value)| value),
            ),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, tables: &Tables) -> Result {
        match key {
            "name" => self.name = value.text().into(),
            "level" => self.level = Number::read(value, "the level")?.unwrap_or_default(),
            "school" => self.school = form::optional(value, |value| Ok(value.text().into()))?,
            "spells" => {
                let spells =
                    form::optional(value, |value| spell_list::read(value, &tables.frostgrave))?;
                self.spells = spells.into_iter().flatten().map(Named).collect();
            }
            "apprentice" if value.none() => self.apprentice = None,
            "apprentice" => self.apprentice.get_or_insert_default().0.name = value.text().into(),
            "at" => self.at = read_pair(value, "a position")?,
            "apprentice_at" => match (&mut self.apprentice, read_pair(value, "a position")?) {
                (Some(apprentice), at) => apprentice.0.at = at,
                (None, Some(_)) => return Err(refusal!("There is no apprentice to place.")),
                (None, None) => {}
            },
            "banked_xp" => {
                self.banked_xp = Number::read(value, "banked experience")?.unwrap_or_default()
            }
            stat => match (Stat::spelt(stat)?, Number::read(value, stat)?) {
                (stat, Some(number)) => drop(self.stats.insert(stat, number)),
                (stat, None) => drop(self.stats.remove(&stat)),
            },
        }
        Ok(())
    }
}
