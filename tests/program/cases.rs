//! Plays every file in `tests/cases` through `tableside play --json`.
//!
//! ```text
//! game NAME SETUP-JSON     starts a game; any line may continue on indented ones
//! scenario FILE [SETUP]    starts the scenario in that file under `tests/files`
//! data FOLDER              later games use that data folder under `tests/files`
//! PROMPT > LINE            at that prompt, the line is accepted
//! PROMPT ! LINE            at that prompt, the line is refused and changes nothing
//! = PATH JSON              the last reply has this there: decimals as far as given, objects in part
//! ~ TEXT                   the last reply's log or error says this
//! faces a=1-4; b=5, 7      the roll has exactly these outcomes on these faces
//! reopen                   closing and opening changes nothing
//! ```

use std::fs;

use serde_json::{Number, Value, json};

use crate::support::{Home, LineMode, position, project_file};

pub(crate) fn matches(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Object(keys), Value::Object(found)) => keys
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| matches(value, found))),
        (Value::Array(items), Value::Array(found)) => {
            items.len() == found.len() && items.iter().zip(found).all(|(a, b)| matches(a, b))
        }
        (Value::Number(a), Value::Number(b)) => is_near(a, b),
        _ => expected == actual,
    }
}

/// A whole number must be met exactly, and a decimal to its last digit.
fn is_near(expected: &Number, actual: &Number) -> bool {
    let decimals = expected
        .to_string()
        .split_once('.')
        .map_or(9, |(_, digits)| digits.len().min(9));
    let (expected, actual) = (expected.as_f64().unwrap(), actual.as_f64().unwrap());
    (expected - actual).abs() <= 0.5 * 10f64.powi(-(decimals.max(2) as i32))
}

fn outcomes(listing: &str) -> Value {
    let run = |run: &str| {
        let (low, high) = run.split_once('-').unwrap_or((run, run));
        low.parse::<u32>().unwrap()..=high.parse().unwrap()
    };
    let outcome = |(name, faces): (&str, &str)| {
        let faces: Vec<_> = faces.split(", ").flat_map(run).collect();
        json!({"outcome": name, "faces": faces})
    };
    listing
        .split("; ")
        .map(|item| outcome(item.split_once('=').unwrap()))
        .collect()
}

/// Returns what was found instead, if the line does not hold.
fn step(game: &mut LineMode, line: &str) -> Option<Value> {
    let (head, rest) = line.split_once(' ').unwrap();
    let unless = |holds: bool, found: &Value| (!holds).then(|| found.clone());
    match head {
        "=" => {
            let (path, expected) = rest.split_once(' ').unwrap();
            let found = game
                .reply
                .pointer(&format!("/{}", path.replace('.', "/")))
                .expect(line);
            unless(
                matches(&serde_json::from_str(expected).expect(line), found),
                found,
            )
        }
        "~" => {
            let said = json!([game.reply["log"], game.reply["error"]]);
            unless(said.to_string().contains(rest), &said)
        }
        "faces" => unless(
            matches(&outcomes(rest), &game.reply["prompt"]["odds"]),
            &game.reply["prompt"]["odds"],
        ),
        prompt if game.reply["prompt"]["id"] != prompt => Some(game.reply["prompt"].clone()),
        _ => {
            let before = position(&game.reply);
            let reply = game.send(rest[1..].trim_start());
            let refused =
                reply["ok"] == false && reply["error"].is_string() && position(reply) == before;
            unless(
                if rest.starts_with('>') {
                    reply["ok"] == true
                } else {
                    refused
                },
                &json!([reply["log"], reply["error"]]),
            )
        }
    }
}

/// `NAME [SETUP]`, where the name is a game's word or a scenario's file.
fn start(home: &Home, game: &str, setup: Option<&str>, data: &[&str]) {
    let mut args = vec!["new", game, "game", "--seed", "1"];
    if let Some(setup) = setup {
        home.write("setup.json", setup);
        args.extend(["--setup", "setup.json"]);
    }
    home.ok(&[&args, data].concat());
}

fn play(case: &str) -> Result<(), String> {
    let fixture = |name: &str| project_file("tests/files").join(name).display().to_string();
    let (mut open, mut folder): (Option<(Home, LineMode)>, Option<String>) = (None, None);
    for line in case
        .replace("\n  ", " ")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let data: Vec<_> = folder
            .iter()
            .flat_map(|folder| ["--data", folder])
            .collect();
        let resume = |home: &Home| {
            LineMode::start(home.command(&[&["play", "game", "--json"], &data[..]].concat()))
        };
        let mut words = line.splitn(3, ' ');
        match (words.next().unwrap(), words.next(), words.next()) {
            ("data", Some(name), _) => folder = Some(fixture(name)),
            (kind @ ("game" | "scenario"), Some(name), setup) => {
                open.take().map(|(_home, game)| game.close());
                let (home, name) = (
                    Home::new(),
                    if kind == "game" {
                        name.into()
                    } else {
                        fixture(name)
                    },
                );
                start(&home, &name, setup, &data);
                let game = resume(&home);
                open = Some((home, game));
            }
            ("reopen", ..) => {
                let (home, game) = open.take().unwrap();
                let (before, game) = (game.close(), resume(&home));
                assert_eq!(position(&before), position(&game.reply));
                open = Some((home, game));
            }
            _ => {
                if let Some(found) = step(&mut open.as_mut().unwrap().1, line) {
                    return Err(format!("`{line}`: found {found}"));
                }
            }
        }
    }
    open.expect("a case starts a game").1.close();
    Ok(())
}

#[test]
fn every_case_plays() {
    let cases: Vec<_> = fs::read_dir(project_file("tests/cases"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    // `CASES=evening` plays only the files with that in their names.
    let wanted = std::env::var("CASES").unwrap_or_default();
    let mut failures = Vec::new();
    for path in cases.iter().filter(|path| {
        path.file_name()
            .unwrap()
            .to_string_lossy()
            .contains(&wanted)
    }) {
        if let Err(failure) = play(&fs::read_to_string(path).unwrap()) {
            failures.push(format!("{path:?}: {failure}"));
        }
    }
    assert!(
        !cases.is_empty() && failures.is_empty(),
        "{}",
        failures.join("\n")
    );
}
