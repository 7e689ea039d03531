//! The encounter told back: the JSON view and the recap.

use serde_json::{Value, json};

use super::{Caster, Encounter, EncounterStep};
use crate::{play::form::Number, tables::Tables, text::phrase};

pub(super) fn view(game: &Encounter, tables: &Tables) -> Value {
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

pub(super) fn account(caster: &Caster) -> Vec<String> {
    vec![
        format!("Cast: {}.", phrase::commas(&caster.cast)),
        format!("Slots left: {}.", caster.slots_in_words()),
    ]
}

pub(super) fn recap(game: &Encounter) -> Vec<String> {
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
