//! Scenarios made at random and played at random, through a session.

use proptest::{prelude::*, sample::select};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{CAST, sound};
use crate::{
    Session,
    games::{Listed, scenario::ScenarioGame},
    play::Module,
    session::{History, Origin},
    tests::seeded,
};

/// Each is sound wherever a figure is at hand.
const SPANS: [&str; 30] = [
    "`let R be d4` `if R is 2+` `R`",
    "`deal Omen`",
    "`secretly`",
    "`give a lamp` `win`",
    "Then comes `roll Omen` as ever.",
    "`pick figure` `add 1 to its Luck`",
    "`it` waves.",
    "`d4 + (Luck)d6` eels.",
    "`roll Omen + d2 - Luck`",
    "`draw Omen`",
    "`add d6 to Alarm`",
    "`take 1 from Luck`",
    "`ask Luck`",
    "`tag out`",
    "`untag captain`",
    "`do Deed`",
    "`wait`",
    "`if d6 = 1` `end`",
    "`if d6 > 2 or d4 > Side`",
    "`repeat d3 - 1`",
    "`while d3 = 1`",
    "`spawn Wolf`",
    "`in d2 turns`",
    "`in 1 turn`",
    "`for each other`",
    "`pick figure`",
    "`pick other with lowest Luck`",
    "`who figure even if out`",
    "`which Side != its Side`",
    "Why? `who figure`",
];
const HEADINGS: [&str; 6] = [
    "Set-up",
    "Each turn",
    "Turn 2",
    "When x",
    "End of each turn",
    "After the game",
];
const REST: &str = "
## Deed
- `choose`
  - Yes: `wait`
  - No: `d8`
## Omen
| d4 | |
|-|-|
| 1-2 | `it` shivers. |
| 3 | `do Deed` |
| 4 | `in 1 turn` Late. |
## When y
- `pick figure` `do Deed`
";
const LINES: [&str; 16] = [
    "",
    "",
    "",
    "go",
    "1",
    "2",
    "Ash",
    "Cob",
    "yes",
    "no",
    "event x",
    "event y",
    "out Bel",
    "set Ash luck 1 side 2",
    "tally Alarm 1",
    "add Dee",
];

fn scenarios() -> impl Strategy<Value = String> {
    let spans = prop::collection::vec(select(&SPANS), 1..4);
    let step = (select(&HEADINGS), spans.clone(), spans).prop_map(|(heading, line, nested)| {
        let (line, nested) = (line.join(" "), nested.join(" "));
        format!("## {heading}\n- `pick captain` {line}\n  - {nested}\n")
    });
    prop::collection::vec(step, 1..6).prop_map(|steps| steps.concat() + REST + CAST)
}

fn position(session: &Session) -> (crate::games::Game, Value) {
    (session.game().clone(), session.position().view())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_prompt_survives_reopening_and_undo_restores_it(
        markdown in scenarios(),
        lines in prop::collection::vec(select(&LINES), 50),
    ) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("game.jsonl");
        let setup = ScenarioGame::draft(Default::default(), sound(&markdown).into());
        let history = History::begin(&setup, Origin::fresh(1)).unwrap();
        let mut session = Session::create(&path, history).unwrap();
        let mut trail = vec![position(&session)];
        for line in lines {
            if session.send(line).is_ok() {
                trail.push(position(&session));
                drop(session);
                session = Session::load(&path).unwrap();
            }
            prop_assert!(trail.last() == Some(&position(&session)), "after `{}`", line);
            let odds = session.game().odds();
            let whole: f64 = odds.iter().map(|odds| odds.p).sum();
            prop_assert!(odds.is_empty() || (whole - 1.0).abs() < 1e-9);
        }
        for earlier in trail.iter().rev().skip(1) {
            session.send("undo").unwrap();
            prop_assert!(*earlier == position(&session));
        }
    }
}

/// Saved games number a scenario's steps and clauses, so neither that nor this shape may change.
#[test]
fn a_saved_place_opens_only_if_it_fits_its_scenario() {
    let markdown =
        "## Each turn\n- `if 1 = 2` No.\n- `else` `d4` eels. `for each captain` `d6 + d8`";
    let scenario = sound(&format!("{markdown}\n{CAST}")).into();
    let figure = json!({"name": "Ash", "tags": ["captain"], "numbers": [1, 2]});
    let rest = json!({"step": 1, "clause": 2, "said": {"clause": 0, "values": [3]}});
    let saved = json!({
        "machine": {
            "board": {"counters": [0, 2], "figures": [figure]},
            "turn": 1, "period": "start_of_turn", "awaited": {"roll": "1d8"}, "rolled": [5],
            "timers": [{"due": 2, "rest": rest}],
            "stack": [
                {"each": {"rest": rest, "left": []}},
                {"step": {"step": 1, "clause": 2, "hand": 0}},
            ],
        },
        "starts": [0, 2],
        "entrants": [{"seat": 0, "figure": figure}],
    });
    let restore = |saved: &Value| {
        ScenarioGame::restore(serde_json::from_value(saved.clone()).ok()?, &scenario)
    };
    assert_eq!(
        serde_json::to_value(restore(&saved).unwrap()).unwrap(),
        saved
    );
    for (place, wrong) in [
        ("/machine/stack/1/step/step", json!(2)),
        ("/machine/stack/1/step/hand", json!(1)),
        ("/machine/stack/0/each/left", json!([4])),
        ("/machine/timers/0/rest/clause", json!(4)),
        ("/machine/timers/0/rest/said/clause", json!(7)),
        ("/machine/awaited", json!({"pick": []})),
        ("/machine/stack", json!([])),
        ("/machine/board/counters", json!([0])),
        ("/machine/board/counters/0", json!(i64::MIN)),
        ("/entrants/0/seat", json!(1)),
        ("/entrants/0/figure/numbers", json!([])),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(place).unwrap() = wrong;
        assert!(restore(&damaged).is_none(), "{place}");
    }
}
