//! `tableside play`: the game without the full screen, in plain sentences or as JSON.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use serde_json::{Value, json};

use super::{print, script::Script, warn};
use crate::{
    play::{Asks, Odds},
    session::{Error, Query, Session},
    text::phrase,
};

/// A roll with more outcomes than this is not read out in full; `odds` does that.
const MOST_OUTCOMES_SPOKEN: usize = 4;

type Said = std::result::Result<Vec<String>, String>;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  printf 'go\\nrecap\\n' | tableside play friday.jsonl")]
pub(crate) struct PlayArgs {
    /// The session to play
    file: PathBuf,
    /// One JSON object at the start, and one after each line
    #[arg(long)]
    json: bool,
}

pub(crate) fn play(PlayArgs { file, json }: PlayArgs) -> Result<()> {
    let mut session = Session::load(&file)?;
    let history = session.history();
    history.notices.iter().for_each(|notice| warn(notice));
    let mut opening = match history.cursor() {
        0 => history.log().map(|(_, entry)| entry.to_string()).collect(),
        _ => Query::Recap.answer(history),
    };
    if json {
        opening.splice(..0, history.notices.iter().cloned());
    } else {
        opening.insert(
            0,
            "Type `help` for the commands. Every step is saved, so end the input to stop.".into(),
        );
    }
    let mut last_prompt = None;
    let mut reply = |session: &Session, outcome| match json {
        true => reply_in_json(session, outcome),
        false => reply_in_words(
            session,
            outcome,
            last_prompt.replace(session.prompt()) != last_prompt,
        ),
    };
    reply(&session, Ok(opening))?;

    let mut script = Script::new(io::stdin().lock());
    while let Some(line) = script.next_line()? {
        let outcome = match line.map(|line| session.send(&line)) {
            Ok(Ok(accepted)) => Ok(accepted.log().to_vec()),
            Ok(Err(Error::Refused(why))) => Err(why),
            Err(refusal) => Err(refusal.to_string()),
            Ok(Err(failure)) => {
                return Err(anyhow::Error::new(failure).context("the last line was not saved"));
            }
        };
        reply(&session, outcome)?;
    }
    Ok(())
}

fn reply_in_json(session: &Session, outcome: Said) -> Result<()> {
    let (game, position, prompt) = (session.game(), session.position(), session.prompt());
    let odds = |odds: &Odds| json!({"outcome": odds.outcome, "p": odds.p, "faces": odds.faces});
    let mut reply = json!({
        "ok": outcome.is_ok(),
        "log": outcome.as_deref().unwrap_or_default(),
        "prompt": {
            "id": prompt.id,
            "text": phrase::joined([phrase::sentence(&prompt.text)].iter().chain(&prompt.notes), " "),
            "dice": prompt.dice().map(|dice| dice.to_string()),
            "subject": prompt.subject,
            "options": prompt.options(),
            "odds": position.odds().iter().map(odds).collect::<Value>(),
            "default": prompt.default_in_words(),
        },
        "state": position.view(),
        "step": session.history().cursor(),
        "outlook": game.outlook(),
        "sheets": game.is_over().then(|| game.sheet_changes()),
    });
    if let Err(why) = outcome {
        reply["error"] = why.into();
    }
    let mut out = io::stdout().lock();
    out.write_all(format!("{reply}\n").as_bytes())?;
    Ok(out.flush()?)
}

/// Whole sentences with no drawing, for a screen reader. Advice and odds are spoken only when the prompt is new.
fn reply_in_words(session: &Session, outcome: Said, is_new: bool) -> Result<()> {
    let (game, position, prompt) = (session.game(), session.position(), session.prompt());
    let refused = outcome.is_err();
    let mut lines = outcome.unwrap_or_else(|why| vec![format!("Refused: {why}")]);
    lines.push(phrase::sentence(&prompt.text));
    if is_new {
        lines.extend(prompt.notes.iter().cloned());
        let odds = position.odds();
        let spoken = odds.iter().map(|odds| {
            format!(
                "{} on {}, {}",
                odds.outcome,
                phrase::runs(&odds.faces),
                phrase::percent(odds.p)
            )
        });
        lines.extend(
            (1..=MOST_OUTCOMES_SPOKEN)
                .contains(&odds.len())
                .then(|| format!("Odds: {}.", phrase::joined(spoken, "; "))),
        );
    }
    let how = match &prompt.asks {
        Asks::Roll(_) => Some("Type your roll.".into()),
        Asks::One { choices, .. } if !choices.is_empty() => {
            let described = choices.iter().map(|choice| {
                if choice.note.is_empty() {
                    choice.name.clone()
                } else {
                    format!("{} ({})", choice.name, choice.note)
                }
            });
            Some(format!("Choose {}.", phrase::or(described)))
        }
        Asks::Several { .. } => Some(format!("Name any of {}.", phrase::or(prompt.options()))),
        Asks::Spot { .. } => Some("Type X Y or unknown.".into()),
        Asks::Scores { form, .. } => Some(format!("Type {form}.")),
        Asks::Number { .. } => Some("Type a number.".into()),
        Asks::Nothing if !refused => {
            let sheets = game
                .sheet_changes()
                .into_iter()
                .map(|sheet| format!("{}. {}", sheet.name, sheet.lines.join(" ")));
            lines.extend(
                ["Write this on your sheet.".to_owned()]
                    .into_iter()
                    .chain(sheets),
            );
            None
        }
        Asks::One { .. } | Asks::Wait { .. } | Asks::Nothing => None,
    };
    let default = prompt
        .default_in_words()
        .map(|default| format!("Enter: {default}."));
    lines.extend(
        Some(phrase::joined(how.into_iter().chain(default), " ")).filter(|line| !line.is_empty()),
    );
    print(lines)
}
