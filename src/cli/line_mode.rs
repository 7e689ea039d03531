//! `tableside play`: the game without the full screen, in plain sentences or as JSON.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{args::Data, print, script::Script, warn};
use crate::{
    places::Places,
    play::{Asks, Choice, Odds, Prompt},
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
    #[command(flatten)]
    data: Data,
}

pub(crate) fn play(PlayArgs { file, json, data }: PlayArgs) -> Result<()> {
    let mut session = Session::load(&file)?;
    session.offer_tables_of(data_folder(data)?);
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
    let mut reply = |session: &Session, outcome| {
        if json {
            return reply_in_json(session, outcome);
        }
        let prompt = Some(session.prompt());
        let is_new = prompt != last_prompt;
        last_prompt = prompt;
        reply_in_words(session, outcome, is_new)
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

/// A game has its own figures with it, so the folder matters only for its roll tables.
fn data_folder(data: Data) -> Result<Option<PathBuf>> {
    let Some(named) = data.folder else {
        return Ok(Places::find().ok().map(|places| places.own_tables));
    };
    ensure!(named.is_dir(), "{} is not a folder", named.display());
    Ok(Some(named))
}

fn reply_in_json(session: &Session, outcome: Said) -> Result<()> {
    let (game, position, prompt) = (session.game(), session.position(), session.prompt());
    let text = phrase::joined(
        [phrase::sentence(&prompt.text)].iter().chain(&prompt.notes),
        " ",
    );
    let odds = |odds: &Odds| json!({"outcome": odds.outcome, "p": odds.p, "faces": odds.faces});
    let mut reply = json!({
        "ok": outcome.is_ok(),
        "log": outcome.as_deref().unwrap_or_default(),
        "prompt": {
            "id": prompt.id,
            "text": text,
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

/// Whole sentences with no drawing, for a screen reader. Advice and odds are spoken only when the
/// prompt is new.
fn reply_in_words(session: &Session, outcome: Said, is_new: bool) -> Result<()> {
    let prompt = session.prompt();
    let was_accepted = outcome.is_ok();
    let mut lines = outcome.unwrap_or_else(|why| vec![format!("Refused: {why}")]);
    lines.push(phrase::sentence(&prompt.text));
    if is_new {
        lines.extend(prompt.notes.iter().cloned());
        let odds = session.position().odds();
        if (1..=MOST_OUTCOMES_SPOKEN).contains(&odds.len()) {
            lines.push(format!(
                "Odds: {}.",
                phrase::joined(odds.iter().map(spoken), "; ")
            ));
        }
    }
    if prompt.asks == Asks::Nothing && was_accepted {
        lines.push("Write this on your sheet.".into());
        for sheet in session.game().sheet_changes() {
            lines.push(format!("{}. {}", sheet.name, sheet.lines.join(" ")));
        }
    }
    let mut advice = Vec::from_iter(how_to_answer(&prompt));
    if let Some(default) = prompt.default_in_words() {
        advice.push(format!("Enter: {default}."));
    }
    if !advice.is_empty() {
        lines.push(advice.join(" "));
    }
    print(lines)
}

fn spoken(odds: &Odds) -> String {
    let (faces, chance) = (phrase::runs(&odds.faces), phrase::percent(odds.p));
    format!("{} on {faces}, {chance}", odds.outcome)
}

fn how_to_answer(prompt: &Prompt) -> Option<String> {
    let described = |choice: &Choice| match choice.note.is_empty() {
        true => choice.name.clone(),
        false => format!("{} ({})", choice.name, choice.note),
    };
    Some(match &prompt.asks {
        Asks::Roll(_) => "Type your roll.".into(),
        Asks::One { choices, .. } if !choices.is_empty() => {
            format!("Choose {}.", phrase::or(choices.iter().map(described)))
        }
        Asks::Several { .. } => format!("Name any of {}.", phrase::or(prompt.options())),
        Asks::Spot { .. } => "Type X Y or unknown.".into(),
        Asks::Scores { form, .. } => format!("Type {form}."),
        Asks::Number { .. } => "Type a number.".into(),
        Asks::One { .. } | Asks::Wait { .. } | Asks::Nothing => return None,
    })
}
