//! The encounter told back: the JSON view and the recap.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Caster, Encounter, EncounterSetup, EncounterStep, Magic};
use crate::{
    play::{
        Account, Carried, Handout, Item, Outlook, Score, Seat, Section, Standing, form::Number,
    },
    refusal::Result,
    text::phrase,
};

fn view(game: &Encounter, tables: &Magic) -> Value {
    let caster = |caster: &Caster| {
        json!({
            "name": caster.name, "level": caster.rank, "slots": caster.slots(), "full_slots": caster.full,
            "cast": caster.cast, "out": caster.out,
        })
    };
    let rolled = match game.step {
        EncounterStep::Confirm(seat, level, row) => {
            let spell = &tables.spells.level(level).spells[row];
            json!({"spell": spell.name, "level": level, "objection": game.objection(seat, spell)})
        }
        _ => Value::Null,
    };
    json!({
        "round": game.round,
        "terrain": game.terrain,
        "distance": Number(game.distance),
        "present": game.present,
        "casters": game.casters.iter().map(caster).collect::<Value>(),
        "rolled": rolled,
    })
}

fn account(caster: &Caster) -> Vec<String> {
    vec![
        format!("Cast: {}.", phrase::commas(&caster.cast)),
        format!("Slots left: {}.", caster.slots_in_words()),
    ]
}

fn recap(game: &Encounter) -> Vec<String> {
    let line = |caster: &Caster| {
        format!(
            "{}{}. {}",
            caster.name,
            if caster.out { " (out)" } else { "" },
            account(caster).join(" ")
        )
    };
    [game.scene()]
        .into_iter()
        .chain(game.casters.iter().map(line))
        .collect()
}

impl Account for Encounter {
    fn view(&self, tables: &Arc<Magic>) -> serde_json::Value {
        view(self, tables)
    }

    fn recap(&self, _: &Arc<Magic>) -> Vec<String> {
        recap(self)
    }

    fn outlook(&self, tables: &Arc<Magic>) -> Vec<Outlook> {
        let able = if self.step == EncounterStep::Over {
            Vec::new()
        } else {
            self.able_casters(tables)
        };
        let title = |seat: Seat| {
            format!(
                "{}'s next spell, re-rolling objections",
                self.casters[seat].name
            )
        };
        able.into_iter()
            .map(|seat| Outlook {
                title: title(seat),
                odds: self.next_spell(tables, seat),
            })
            .collect()
    }

    fn handouts(&self, tables: &Arc<Magic>) -> Vec<Handout> {
        let handout = |caster: &Caster| {
            let mut handout = Handout::new(&caster.name, caster.title(tables));
            let slots = |level| {
                Item::new(
                    level,
                    format!("{}/{}", caster.left(level), caster.full[level - 1]),
                )
            };
            handout.grid = caster.levels().map(slots).collect();
            handout.list("Cast", caster.cast.iter().map(|spell| Item::new(spell, "")));
            handout
        };
        self.casters.iter().map(handout).collect()
    }

    fn sheet_changes(&self, _: &Arc<Magic>) -> Vec<Section> {
        let section = |caster: &Caster| Section {
            name: caster.name.to_string(),
            lines: account(caster),
        };
        self.casters.iter().map(section).collect()
    }

    fn standings(&self, _: &Arc<Magic>) -> Vec<Standing> {
        let standing = |caster: &Caster| Standing {
            name: caster.name.clone(),
            result: account(caster).join(" ").into(),
            scores: vec![Score::new("Spells cast", caster.cast.len() as i64)],
        };
        self.casters.iter().map(standing).collect()
    }

    fn setup(&self, tables: &Arc<Magic>) -> EncounterSetup {
        EncounterSetup::of(self, tables)
    }

    fn carried_forward(&self, tables: &Arc<Magic>) -> Result<Carried<EncounterSetup>> {
        Ok(self.setup(tables).into())
    }
}
