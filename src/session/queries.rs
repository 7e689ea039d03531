//! Answers to questions about the game, which change nothing.

use super::{command::Query, history::History, position::Position};
use crate::{play::Chance, text::phrase};

impl Query {
    pub(crate) fn answer(self, history: &History) -> Vec<String> {
        match self {
            Self::Help => help(history.position()),
            Self::Odds => odds(history.position()),
            Self::Recap => recap(history),
            Self::Log => history
                .log()
                .map(|(step, entry)| format!("Step {step}. {entry}"))
                .collect(),
        }
    }
}

fn help(position: &Position) -> Vec<String> {
    let basics = "An empty line takes the default. \
    At a roll, type a real die's face, or an outcome's name to rule it.";
    let mut lines = vec![basics.to_owned()];
    for (verb, works) in position.verbs() {
        if works.is_ok() && !verb.usage.is_empty() {
            lines.push(format!("{}: {}.", verb.usage, verb.about));
        }
    }
    lines
}

fn odds(position: &Position) -> Vec<String> {
    let mut lines = Vec::new();
    for odds in position.odds() {
        let (faces, chance) = (phrase::runs(&odds.faces), phrase::percent(odds.p));
        lines.push(format!("On {faces}, {}: {chance}.", odds.outcome));
    }
    for outlook in position.game.outlook() {
        let chance = |chance: &Chance| format!("{} {}", chance.outcome, phrase::percent(chance.p));
        let chances = phrase::joined(outlook.odds.iter().map(chance), "; ");
        lines.push(format!("{}: {chances}.", outlook.title));
    }
    if lines.is_empty() {
        lines.push("There are no odds to give here.".into());
    }
    lines
}

fn recap(history: &History) -> Vec<String> {
    let (position, game) = (history.position(), history.game());
    let mut lines = vec![format!(
        "{}: {}.",
        game.title(),
        game.when().to_string().to_lowercase()
    )];
    lines.extend(game.recap());
    lines.extend(position.reminder_lines());
    lines.extend(history.last_note().map(|note| format!("Last note: {note}")));
    lines.push(format!(
        "Next: {}",
        phrase::sentence(&position.prompt().text)
    ));
    lines
}
