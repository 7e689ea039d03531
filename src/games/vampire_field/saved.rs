//! A saved position. In format versions 1 and 2 it held the field and the warbands as one, with
//! one step for both, and is taken apart as it is read.

use serde_json::{Map, Value, json};

use super::{FieldStep, TieFor, VampireField, rank::Rank};
use crate::systems::frostgrave::Rulebook;

pub(super) fn migrated(position: &Value) -> Option<Value> {
    let old = position
        .as_object()
        .filter(|keys| !keys.contains_key("system"));
    let mut position = old?.clone();
    take_apart(&mut position);
    Some(position.into())
}

impl VampireField {
    pub(super) fn restored(self, tables: &Rulebook) -> Option<Self> {
        let mut game = Some(self).filter(|game| game.is_sound(tables))?;
        for (warband, markers) in game.system.warbands.iter_mut().zip(&game.markers) {
            warband.extra_xp = markers.field_xp.points();
        }
        game.movement.jump = game.movement.jump.or_else(|| game.evident_jump());
        Some(game)
    }

    /// Version 1 doesn't say which way a jump went, but its targets mostly show it.
    fn evident_jump(&self) -> Option<Rank> {
        let target = match &self.step {
            FieldStep::Tie {
                tie_for: TieFor::Jump,
                among,
            } => among.first()?,
            FieldStep::Position(seat) => seat,
            _ => return None,
        };
        let fits = |rank| self.jump_targets(rank).contains(target);
        match (fits(Rank::Lowest), fits(Rank::Highest)) {
            (true, false) => Some(Rank::Lowest),
            (false, true) => Some(Rank::Highest),
            _ => None,
        }
    }
}

/// Each old wizard becomes both a warband and its markers, which read only their own keys.
fn take_apart(position: &mut Map<String, Value>) {
    let mut take = |key: &str| position.shift_remove(key).unwrap_or_default();
    let (mut wizards, initiative) = (take("wizards"), take("initiative"));
    let mut place_in_list = 0;
    for wizard in wizards
        .as_array_mut()
        .into_iter()
        .flatten()
        .filter_map(Value::as_object_mut)
    {
        let mut figure = wizard.shift_remove("figure").unwrap_or_default();
        if let (Some(figure), Some(mods)) = (figure.as_object_mut(), wizard.shift_remove("mods")) {
            figure.insert("mods".into(), mods);
        }
        wizard.insert("wizard".into(), figure);
        wizard.retain(|_, value| !value.is_null());
        for key in ["wizard", "apprentice"] {
            if let Some(Value::Object(figure)) = wizard.get_mut(key) {
                place_in_list += 1;
                figure.entry("number").or_insert(place_in_list.into());
            }
        }
    }
    let (step, system_step) = split_step(take("step"));
    let has_ended = step == "over"
        || ["/aftermath", "/choose", "/tie/tie_for/lower"]
            .iter()
            .any(|path| step.pointer(path).is_some());
    let system = json!({
        "edition": take("edition"),
        "level_goes_with_sheet": take("level_swaps"),
        "warbands": wizards,
        "initiative": if initiative.is_null() { json!([]) } else { initiative },
        "has_ended": has_ended,
        "step": system_step,
    });
    position.extend([
        ("system".into(), system),
        ("markers".into(), wizards),
        ("step".into(), step),
    ]);
}

/// The field's step, and the system's if it has one.
fn split_step(old: Value) -> (Value, Value) {
    let Some((name, held)) = old.as_object().and_then(|keys| keys.iter().next()) else {
        return (old, Value::Null);
    };
    let id = |old: &Value| match old["apprentice"] {
        Value::Bool(true) => json!({"apprentice": old["seat"]}),
        _ => json!({"wizard": old["seat"]}),
    };
    let casting = || json!({"caster": id(&held[0]), "spell": held[1]});
    let own = |step: Value| (step, Value::Null);
    match name.as_str() {
        "initiative" => (json!("play"), old.clone()),
        "cast" => (json!("play"), json!({"cast": casting()})),
        "empower" => (
            json!("play"),
            json!({"empower": {"casting": casting(), "face": held[2]}}),
        ),
        "survival" | "injury" => (json!("over"), json!({name: id(held)})),
        "will" | "will_on_entry" => {
            own(json!({"will": {"seat": held, "walked_in": name != "will"}}))
        }
        "tie" => {
            own(json!({"tie": {"tie_for": tie_for(&held["tie_for"]), "among": held["among"]}}))
        }
        _ => own(old.clone()),
    }
}

fn tie_for(old: &Value) -> Value {
    match (old.get("lower"), old.get("lower_after_roll")) {
        (Some(pair), _) => json!({"lower": {"pair": pair}}),
        (_, Some(both)) => json!({"lower": {"pair": both[0], "rolled": both[1]}}),
        _ => old.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Rules, Summary};

    #[test]
    fn each_step_of_the_older_form_finds_its_owner() {
        let tables = Rulebook::built_in();
        let sheet = json!({"level": 1, "stats": {"will": 4, "health": 14}, "spells": [{"name": "Fog", "base": 8}]});
        let injured = json!({"result": "Permanent Injury", "fate": "injured"});
        let wizards = json!([
            {"figure": {"name": "Ash"}, "sheet": sheet, "mind": 0, "mods": {"will": 2},
             "apprentice": {"name": "Pip", "survival": injured}, "field_xp": {"wizard": false, "apprentice": true}},
            {"figure": {"name": "Bel"}, "sheet": sheet, "mind": 1},
        ]);
        let pip = json!({"seat": 0, "apprentice": true});
        for (step, text, has_ended) in [
            (
                json!({"will_on_entry": 0}),
                "Can Ash resist the field, at Will +6",
                false,
            ),
            (
                json!({"initiative": [[4], []]}),
                "Initiative for Bel's",
                false,
            ),
            (
                json!({"cast": [{"seat": 1}, "Fog"]}),
                "Can Bel cast Fog",
                false,
            ),
            (json!({"empower": [pip, "Fog", 7]}), "Pip is 3 short", false),
            (
                json!({"tie": {"tie_for": {"lower_after_roll": [0, "lower_learns"]}, "among": [0, 1]}}),
                "Levels are tied",
                true,
            ),
            (json!({"injury": pip}), "How is Pip injured", true),
        ] {
            let old = json!({
                "table": {"width": 36.0, "depth": 36.0}, "edition": "1e", "level_swaps": true, "wizards": wizards,
                "turn": 2, "step": step, "disc": null, "movement": {}, "pairs": [[0, 1]],
            });
            let game = serde_json::from_value::<VampireField>(migrated(&old).unwrap())
                .unwrap()
                .restored(&tables)
                .unwrap();
            assert!(game.prompt(&tables).text.starts_with(text), "{step}");
            assert_eq!(game.in_aftermath(), has_ended, "{step}");
            assert_eq!(game.view(&tables)["wizards"][0]["xp"], 50);
        }
    }
}
