//! Answers to questions about the game, which change nothing.

use super::{COMMON, History, Query};
use crate::{
    play::{Chance, Odds},
    text::phrase,
};

impl Query {
    pub(crate) fn answer(self, history: &History) -> Vec<String> {
        match self {
            Self::Help => help(history),
            Self::Odds => odds(history),
            Self::Recap => recap(history),
            Self::Log => history
                .log()
                .map(|(step, entry)| format!("Step {step}. {entry}"))
                .collect(),
        }
    }
}

fn help(history: &History) -> Vec<String> {
    let working = history
        .game()
        .verbs()
        .into_iter()
        .filter(|(_, works)| *works)
        .map(|(verb, _)| verb);
    let basics = "An empty line takes the default. At a roll, type a real die's face, or an outcome's name to rule it.";
    [basics.to_owned()]
        .into_iter()
        .chain(
            working
                .chain(COMMON)
                .map(|verb| format!("{}: {}.", verb.usage, verb.about)),
        )
        .collect()
}

fn odds(history: &History) -> Vec<String> {
    let (game, tables) = (history.game(), history.tables());
    let outcome = |odds: &Odds| {
        format!(
            "On {}, {}: {}.",
            phrase::runs(&odds.faces),
            odds.outcome,
            phrase::percent(odds.p)
        )
    };
    let chance = |chance: &Chance| format!("{} {}", chance.outcome, phrase::percent(chance.p));
    let mut lines: Vec<_> = game.odds(tables).iter().map(outcome).collect();
    let outlooks = game.outlook(tables);
    lines.extend(outlooks.iter().map(|outlook| {
        format!(
            "{}: {}.",
            outlook.title,
            phrase::joined(outlook.odds.iter().map(chance), "; ")
        )
    }));
    if lines.is_empty() {
        vec!["There are no odds to give here.".into()]
    } else {
        lines
    }
}

fn recap(history: &History) -> Vec<String> {
    let (game, tables) = (history.game(), history.tables());
    let mut lines = vec![format!(
        "{}: {}.",
        game.kind().about().title,
        game.when().to_string().to_lowercase()
    )];
    lines.extend(game.recap(tables));
    lines.extend(game.reminders());
    lines.extend(history.last_note().map(|note| format!("Last note: {note}")));
    lines.push(format!(
        "Next: {}",
        phrase::sentence(&game.prompt(tables).text)
    ));
    lines
}
