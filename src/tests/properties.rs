//! What must hold in every reachable state of every game.

use proptest::prelude::*;
use serde_json::json;

use super::{TestGame, seeded};
use crate::{
    Error, Session,
    dice::Roller,
    games::{Game, GameKind, Running, vampire_field::DISC_RADIUS},
    play::{Asks, Interview, NotReady, Wants, form::Input},
    text::args::{Args, argument},
};

const VALUES: [&str; 22] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "9",
    "12",
    "99",
    "3.5",
    "1 1",
    "0 12",
    "6 6",
    "0 0 1",
    "900 0",
    "0 300",
    "none",
    "yes",
    "nan",
    "1e308",
    "Yew",
    "Ula level 3",
    "\"",
];

fn played(variant: usize) -> TestGame {
    let crowd = json!({"table": [12, 14], "options": {"level_swaps": variant < 6}, "wizards": [
        {"name": "Ash", "at": [0, 0], "spells": ["Fog"], "apprentice": "Pip"},
        {"name": "Old Bel", "at": [6, 6], "stats": {"will": -9}},
        {"name": "Cor", "level": 2},
    ]});
    match variant % 6 {
        0 => TestGame::example(GameKind::VampireField),
        1 => TestGame::example(GameKind::SpellChoice),
        2 => TestGame::example(GameKind::Favoured),
        3 => TestGame::new(GameKind::VampireField, crowd),
        4 => TestGame::new(
            GameKind::SpellChoice,
            json!({"options": {"level_die": "remaining"}, "casters": [{"name": "Zed", "slots": [1, 0, 1]}]}),
        ),
        _ => TestGame::new(
            GameKind::Favoured,
            json!({"first": "enemy", "sorcerer": {"name": "Vex", "mark": "nurgle", "gifts": [2, 3, 4, 11, 12]}}),
        ),
    }
}

/// A line that a GM might type here, right or wrong.
pub(crate) fn plausible_line(session: &Session, roller: &mut Roller) -> String {
    let (position, prompt) = (session.position(), session.prompt());
    let mut one_of = |lines: Vec<String>| {
        let index = roller.die(lines.len() as u32) as usize - 1;
        lines.get(index).cloned().unwrap_or_default()
    };
    let owned = |lines: &[&str]| {
        lines
            .iter()
            .map(|&line| line.to_owned())
            .collect::<Vec<_>>()
    };
    let kinds = [
        "go", "", "face", "face", "option", "option", "act", "act", "act", "act", "other", "value",
    ];
    match one_of(owned(&kinds)).as_str() {
        "face" => one_of(
            position
                .odds()
                .iter()
                .flat_map(|odds| &odds.faces)
                .map(i64::to_string)
                .collect(),
        ),
        "option" => {
            let outcomes = position.odds().into_iter().map(|odds| odds.outcome);
            one_of(
                prompt
                    .options()
                    .into_iter()
                    .map(argument)
                    .chain(outcomes)
                    .collect(),
            )
        }
        "other" => one_of(owned(&[
            "undo", "undo", "redo", "rewind 2", "note hm", "roll 2d6", "odds", "recap", "help",
            "271.5deg",
        ])),
        "value" => one_of(owned(&VALUES)),
        "act" => {
            let verbs = position.verbs();
            let word = one_of(
                verbs
                    .iter()
                    .map(|(verb, _)| verb.word().to_owned())
                    .collect(),
            );
            let (verb, _) = verbs.iter().find(|(verb, _)| verb.word() == word).unwrap();
            let mut line = String::new();
            while line.len() < 200
                && let Err(NotReady::Wanted(question)) =
                    position.ask(verb, &mut Interview::Line(Args::new(&line)))
            {
                let mut words: Vec<_> = question
                    .wants
                    .choices()
                    .iter()
                    .map(|choice| choice.words.clone())
                    .collect();
                if words.is_empty() || !matches!(question.wants, Wants::One(_)) {
                    words.extend(owned(&VALUES));
                }
                line = format!("{line} {}", one_of(words));
            }
            let value = if word == "set" {
                one_of(owned(&VALUES))
            } else {
                String::new()
            };
            format!("{word} {line} {value}")
        }
        line => line.to_owned(),
    }
}

fn assert_invariants(session: &Session) {
    let game = session.game();
    assert_eq!(
        &game
            .tables()
            .restore(&serde_json::to_value(game).unwrap())
            .unwrap(),
        game
    );
    let is_one = |sum: f64| (sum - 1.0).abs() < 1e-9;
    let odds = session.position().odds();
    assert!(if session.prompt().dice().is_some() {
        is_one(odds.iter().map(|odds| odds.p).sum())
    } else {
        odds.is_empty()
    });
    let setup = game.setup();
    let mut forms = setup.forms();
    for form in &mut forms {
        for field in form
            .fields()
            .to_vec()
            .into_iter()
            .filter(|field| field.input == Input::Numbers || field.input == Input::List)
        {
            form.read(&field.key, &mut Args::new(&field.shown)).unwrap();
        }
    }
    assert_eq!(
        setup.with_forms(&forms).start().unwrap().0.setup(),
        setup,
        "a form must give back what it was given"
    );
    if game.kind() != GameKind::VampireField {
        for outlook in game.outlook() {
            assert!(is_one(outlook.odds.iter().map(|chance| chance.p).sum()));
        }
        return;
    }
    let view = game.view();
    let sorted = |key: &str| {
        let wizards = view["wizards"].as_array().unwrap().iter();
        let mut names: Vec<_> = wizards.map(|wizard| wizard[key].to_string()).collect();
        names.sort_unstable();
        names
    };
    assert_eq!(sorted("mind"), sorted("name"));
}

/// How far the disc's rim is past the table's edge, on each axis.
fn overhang(game: &Game) -> Option<[f64; 2]> {
    let Game::VampireField(Running { state: field, .. }) = game else {
        return None;
    };
    let past = |at: f64, side: f64| (DISC_RADIUS - at).max(at + DISC_RADIUS - side).max(0.0);
    field
        .disc
        .map(|at| [past(at.x, field.table.width), past(at.y, field.table.depth)])
}

fn send_and_check(session: &mut Session, line: &str) {
    let (before, cursor, was_drifting) = (
        session.game().clone(),
        session.history().cursor(),
        session.prompt().id == "field.direction",
    );
    let bytes = std::fs::metadata(session.path()).unwrap().len();
    match session.send(line) {
        Err(Error::Refused(why)) => {
            assert!(!why.is_empty());
            assert_eq!(
                (session.game(), session.history().cursor()),
                (&before, cursor),
                "`{line}` was refused"
            );
            assert_eq!(std::fs::metadata(session.path()).unwrap().len(), bytes);
        }
        Err(failure) => panic!("{failure}"),
        Ok(_) if session.history().cursor() == cursor + 1 => {
            let after = session.game().clone();
            if let (true, Some(was), Some(is)) = (was_drifting, overhang(&before), overhang(&after))
            {
                assert!(
                    is[0] <= was[0] + 1e-6 && is[1] <= was[1] + 1e-6,
                    "`{line}` drifted the disc off the table"
                );
            }
            session.send("undo").unwrap();
            assert_eq!(session.game(), &before);
            session.send("redo").unwrap();
            assert_eq!(session.game(), &after);
        }
        Ok(_) => {}
    }
    assert_invariants(session);
}

/// What reopening must bring back: the position, the whole log, and any steps to redo.
fn everything(session: &Session) -> (Game, String, bool) {
    (
        session.game().clone(),
        super::report_of(session),
        session.history().can_redo(),
    )
}

pub(crate) fn finish(session: &mut Session) {
    for _ in 0..200 {
        let answer = match session.prompt().asks {
            Asks::Nothing => return,
            Asks::One { choices, .. } => choices
                .first()
                .map(|choice| choice.words.clone())
                .unwrap_or_default(),
            Asks::Scores { .. } => "0 0".into(),
            _ => String::new(),
        };
        session
            .send("end")
            .or_else(|_| session.send(&answer))
            .unwrap();
    }
    panic!("the game cannot be finished");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_lines_leave_a_game_that_holds_together_reopens_and_ends(
        variant in 0..12_usize,
        lines in prop::collection::vec(
            prop_oneof![8 => any::<u64>().prop_map(Ok), 1 => ".{0,20}".prop_map(Err)],
            0..120,
        ),
    ) {
        let TestGame { mut session, folder } = played(variant);
        for line in lines {
            let line = match line {
                Ok(seed) => plausible_line(&session, &mut Roller::new(seed, 0)),
                Err(garbage) => garbage,
            };
            send_and_check(&mut session, &line);
        }
        let before = everything(&session);
        drop(session);
        let mut session = Session::open(folder.path().join("game.jsonl")).unwrap();
        prop_assert_eq!(everything(&session), before);
        finish(&mut session);
        assert_invariants(&session);
        if let Ok(next) = session.game().carried_forward() {
            prop_assert!(next.value.start().is_ok());
        }
    }
}
