//! The set-up as the keys of a form, of `set` and of `add`.

use super::{
    Mark, Side,
    fate::{GiftLoss, Margin100},
    setup::{Setup, SorcererSetup, USUAL_LEVEL, UnitSetup},
};
use crate::{
    games::favoured::tables::Category,
    play::{
        Choice,
        form::{
            Card, Field, Form, Input, Number, Role, {self},
        },
    },
    refusal::Result,
    tables::Tables,
    text::{args::Args, keyword::Keyword, phrase},
};

/// Gives a unit's card what the tables know of its name. Returns a question for the GM if they don't know it all.
pub(crate) fn fill_in_known_unit(card: &mut Card, tables: &Tables) -> Option<String> {
    let known = tables.warhammer.unit(card.name())?;
    card.put("category", known.category);
    card.put("beast", form::yes_no(known.beast == Some(true)));
    card.put("stupid", form::yes_no(known.stupid));
    known.beast.is_none().then(|| {
        format!(
            "Whether {} counts as a beast is your call: check Beast.",
            known.name
        )
    })
}

impl Form for Setup {
    const ROLE: &Role = &Role {
        noun: "battle",
        fields: &[
            Field::new(
                "first",
                "First half",
                Input::Word(Side::WORDS),
                "who moves first in each turn",
            ),
            Field::new(
                "margin_100",
                "Margin of 100",
                Input::Word(Margin100::WORDS),
                "house rule: what exactly 100 either way counts as",
            ),
            Field::new(
                "gift_loss",
                "Gift loss",
                Input::Word(GiftLoss::WORDS),
                "house rule: a roll for each gift, or one for all",
            ),
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "first" => self.first.to_string(),
            "margin_100" => self.options.margin_100.to_string(),
            _ => self.options.gift_loss.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, _: &Tables) -> Result {
        match key {
            "first" => self.first = form::keyword(value)?,
            "margin_100" => self.options.margin_100 = form::keyword(value)?,
            _ => self.options.gift_loss = form::keyword(value)?,
        }
        Ok(())
    }
}

const MARK: Field = Field::new(
    "mark",
    "Mark",
    Input::Word(Mark::WORDS),
    "gains when its god is ascendant at the altar",
);
const POINTS: Field = Field::new(
    "points",
    "Points",
    Input::Numbers,
    "optional; what the enemy scores for destroying it",
);

fn gift_choices(tables: &Tables) -> Vec<Choice> {
    tables
        .warhammer
        .gifts
        .iter()
        .map(|gift| Choice::new(&gift.effect).note(gift.roll).words(gift.roll))
        .collect()
}

impl Form for SorcererSetup {
    const ROLE: &Role = &Role {
        noun: "sorcerer",
        fields: &[
            Field::new(
                "name",
                "Name",
                Input::Name,
                "the sorcerer who leads the army",
            ),
            Field::new(
                "level",
                "Level",
                Input::Numbers,
                "the scenario is for level 2",
            ),
            MARK,
            Field::new(
                "gifts",
                "Gifts",
                Input::List(gift_choices),
                "optional; Eye of the Gods gifts held, as 2d6 totals",
            ),
            POINTS,
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "name" => self.name.to_string(),
            "level" => self.level.to_string(),
            "mark" => self.mark.unwrap_or_default().to_string(),
            "gifts" => phrase::joined(&self.gifts, ", "),
            _ => self.points.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, _: &Tables) -> Result {
        match key {
            "name" => self.name = value.text().into(),
            "level" => {
                self.level = Number::read(value, "the level")?.unwrap_or(Number::of(USUAL_LEVEL))
            }
            "mark" => self.mark = value.keyword::<Mark>()?.borne(),
            "gifts" => {
                self.gifts = Number::read_list(value, "a gift's 2d6 total")?.unwrap_or_default()
            }
            _ => self.points = Number::read(value, "points")?.unwrap_or_default(),
        }
        Ok(())
    }
}

fn unit_choices(tables: &Tables) -> Vec<Choice> {
    tables
        .warhammer
        .units
        .iter()
        .map(|unit| Choice::new(&unit.name).note(unit.category))
        .collect()
}

impl Form for UnitSetup {
    const ROLE: &Role = &Role {
        noun: "unit",
        fields: &[
            Field::new(
                "name",
                "Name",
                Input::KnownName(unit_choices),
                "any name; a known unit fills in the rest",
            ),
            Field::new(
                "category",
                "Category",
                Input::Word(Category::WORDS),
                "special and rare beasts roll for control",
            ),
            Field::new(
                "beast",
                "Beast",
                Input::Word(form::YES_NO),
                "anything that is not mortal",
            ),
            Field::new(
                "stupid",
                "Stupidity",
                Input::Word(form::YES_NO),
                "whether it has Stupidity of its own",
            ),
            MARK,
            Field::new(
                "sorcerer",
                "Sorcerer",
                Input::Word(form::YES_NO),
                "a marked sorcerer gains magic dice at the altar",
            ),
            POINTS,
        ],
    };

    fn get(&self, key: &str) -> String {
        match key {
            "name" => self.name.to_string(),
            "category" => self.category.to_string(),
            "beast" => form::yes_no(self.beast),
            "stupid" => form::yes_no(self.stupid),
            "mark" => self.mark.unwrap_or_default().to_string(),
            "sorcerer" => form::yes_no(self.sorcerer),
            _ => self.points.to_string(),
        }
    }

    fn set(&mut self, key: &str, value: &mut Args, _: &Tables) -> Result {
        match key {
            "name" => self.name = value.text().into(),
            "category" => self.category = form::keyword(value)?,
            "beast" => self.beast = form::yes_or_no(value)?,
            "stupid" => self.stupid = form::yes_or_no(value)?,
            "mark" => self.mark = value.keyword::<Mark>()?.borne(),
            "sorcerer" => self.sorcerer = form::yes_or_no(value)?,
            _ => self.points = Number::read(value, "points")?.unwrap_or_default(),
        }
        Ok(())
    }
}
