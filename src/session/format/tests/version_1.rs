use serde_json::{Value, json};

use super::{positions, read, text};
use crate::session::format::{Journal, SavedStep};

fn steps(journal: &Journal) -> Vec<SavedStep> {
    let numbers = 0..=journal.last_step();
    numbers
        .map(|number| journal.step(number).unwrap())
        .collect()
}

/// A header with these tables and this step 0, as the current version would write it.
fn migrated_header(tables: Value, state: Value, log: Value) -> Value {
    let header = json!({
        "format": "tableside-session", "version": 1, "seed": 7, "setup": {}, "tables": tables,
        "start": {"line": "", "log": log, "state": state},
    });
    serde_json::to_value(read(header.to_string()).0.header()).unwrap()
}

#[test]
fn migration_keeps_every_step_of_every_frozen_session() {
    for bytes in crate::tests::frozen_sessions() {
        let (mut old, mut migrating) = (read(&bytes).0, read(&bytes).0);
        migrating.migrate().unwrap();
        let (mut new, findings) = read(text(&migrating));
        assert!(findings.changed.is_none() && findings.damage.is_none());
        assert_eq!(new.contents().version, 3);
        assert_eq!(old.header().id(), new.header().id());
        assert_eq!((old.cursor(), steps(&old)), (new.cursor(), steps(&new)));
        assert_eq!(positions(&mut old), positions(&mut new));
        assert_eq!(old.contents().bytes, bytes);
    }
}

#[test]
fn the_game_is_named_once_and_has_its_own_tables() {
    let spells = json!({"spells": [1], "slots": [2]});
    for (game, saved, own) in [
        ("vampire-field", json!({"frostgrave": [1]}), json!([1])),
        ("favoured", json!({"warhammer": [2]}), json!([2])),
        ("spell-choice", spells.clone(), spells),
    ] {
        let state = json!({game: {"turn": 1, "reminders": [3]}});
        let header = migrated_header(saved, state, json!([]));
        assert_eq!((&header["game"], &header["tables"]), (&json!(game), &own));
        let position = json!({"game": {"turn": 1}, "reminders": [3]});
        assert_eq!(header["position"], position);
    }
}

#[test]
fn what_entries_said_only_in_prose_gets_a_key() {
    let marker = |when, text| json!({"when": when, "kind": "marker", "text": text});
    let rolled = |roll| json!({"when": "setup", "roll": roll, "text": ""});
    let log = json!([
        marker(json!({"turn": 2}), "Turn 2 begins."),
        marker(json!({"round": 3}), "Round 3 begins."),
        marker(json!({"turn": 2}), "Turn 2: the enemy's half."),
        {"when": {"turn": 2}, "kind": "note", "text": "Turn 2 begins."},
        {"when": "setup", "kind": "tray", "text": "d4-9 = -6 (3)", "headline": "d4-9 = -6"},
        rolled(json!({"dice": {"d": 20}, "faces": [19], "typed": true})),
        rolled(json!({"dice": "two_d6", "faces": [3, 4]})),
    ]);
    let header = migrated_header(json!({}), json!({"spell-choice": {}}), log);
    let log = &header["start"]["log"];
    let kinds = [0, 1, 2, 3].map(|index| log[index]["kind"].clone());
    assert_eq!(kinds, ["begins", "begins", "marker", "note"]);
    assert_eq!(log[4]["kind"], "tray");
    let d20 = json!({"dice": "1d20", "faces": [19], "total": 19, "typed": true});
    let two_d6 = json!({"dice": "2d6", "faces": [3, 4], "total": 7});
    assert_eq!((&log[5]["roll"], &log[6]["roll"]), (&d20, &two_d6));
}
