//! Plays every file in `tests/cases` through `tableside play --json`.
//!
//! ```text
//! game NAME SETUP-JSON     starts a game; any line may continue on indented ones
//! PROMPT > LINE            at that prompt, the line is accepted
//! PROMPT ! LINE            at that prompt, the line is refused and changes nothing
//! = PATH JSON              the last reply has this there: numbers to 0.01, objects in part
//! ~ TEXT                   the last reply's log or error says this
//! faces a=1-4; b=5, 7      the roll has exactly these outcomes on these faces
//! reopen                   closing and opening changes nothing
//! ```

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, LineMode, position, project_file};

pub(crate) fn matches(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        (Value::Object(keys), Value::Object(found)) => keys
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| matches(value, found))),
        (Value::Array(items), Value::Array(found)) => {
            items.len() == found.len() && items.iter().zip(found).all(|(a, b)| matches(a, b))
        }
        (Value::Number(a), Value::Number(b)) => {
            (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 0.01
        }
        _ => expected == actual,
    }
}

fn outcomes(listing: &str) -> Value {
    let run = |run: &str| {
        let (low, high) = run.split_once('-').unwrap_or((run, run));
        low.parse::<u32>().unwrap()..=high.parse().unwrap()
    };
    let outcome = |(name, faces): (&str, &str)| json!({"outcome": name, "faces": faces.split(", ").flat_map(run).collect::<Vec<_>>()});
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

fn play(case: &str) -> Result<(), String> {
    let mut open: Option<(Home, LineMode)> = None;
    for line in case
        .replace("\n  ", " ")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        if let Some((game, setup)) = line
            .strip_prefix("game ")
            .and_then(|rest| rest.split_once(' '))
        {
            open.take().map(|(_home, game)| game.close());
            let home = Home::new();
            home.write("setup.json", setup);
            home.ok(&["new", game, "game", "--setup", "setup.json", "--seed", "1"]);
            let game = home.open("game");
            open = Some((home, game));
        } else if line == "reopen" {
            let (home, game) = open.take().unwrap();
            let (before, game) = (game.close(), home.open("game"));
            assert_eq!(position(&before), position(&game.reply));
            open = Some((home, game));
        } else if let Some(found) = step(&mut open.as_mut().unwrap().1, line) {
            return Err(format!("`{line}`: found {found}"));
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
    let failure = |path| {
        play(&fs::read_to_string(path).unwrap())
            .err()
            .map(|failure| format!("{path:?}: {failure}"))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(
        !cases.is_empty() && failures.is_empty(),
        "{}",
        failures.join("\n")
    );
}
