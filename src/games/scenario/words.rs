//! The sentences that the log, the prompts and the panel share.

use super::{
    board::{Board, FigureTag, Hand, Holder, Kind, Store},
    definition::Scenario,
    machine::{Machine, Place, RollEffect, RolledRow, Said, Timer},
    script::{Directive, Fragment},
    table::ROLL_AGAIN,
};
use crate::{
    dice::Total,
    play::Outcome,
    text::{Text, phrase},
};

pub(super) fn marking(name: &str, tag: &FigureTag, is_on: bool) -> String {
    let now = if is_on { "now" } else { "no longer" };
    format!("{name} is {now} {tag}.")
}

pub(super) fn arrival(name: &str) -> String {
    format!("{name} joins the game.")
}

pub(super) fn gift(name: &str, item: &str) -> String {
    phrase::sentence(&format!("{name} gains {item}"))
}

/// " for Mab", if a figure or a side is at hand.
pub(super) fn for_whom(machine: &Machine) -> String {
    let name = machine.board.name_of(machine.hand());
    name.map(|name| format!(" for {name}")).unwrap_or_default()
}

/// "Water", or "Mab's Loot".
pub(super) fn store_name(scenario: &Scenario, board: &Board, store: Store, hand: Hand) -> String {
    let name = &scenario.register(store).name;
    match board.owner(store, hand) {
        Some(owner) => match &board.profile(owner).name {
            plural if plural.ends_with('s') => format!("{plural}' {name}"),
            single => format!("{single}'s {name}"),
        },
        None => name.to_string(),
    }
}

pub(super) fn change(
    scenario: &Scenario,
    board: &Board,
    store: Store,
    hand: Hand,
    from: Total,
) -> String {
    let (name, to) = (
        store_name(scenario, board, store, hand),
        board.value(store, hand),
    );
    let shown = scenario.register(store).shown(to);
    match to - from {
        0 => format!("{name} is {shown}."),
        by => format!("{name} is now {shown} ({by:+})."),
    }
}

pub(super) fn sentence(scenario: &Scenario, board: &Board, at: &Place, said: &Said) -> Text {
    match &scenario.step(at.step).clauses[said.clause].directive {
        Directive::Say(fragments) => filled_in(fragments, board, said.hand, &said.values),
        _ => Text::default(),
    }
}

/// A sum whose value is not yet known stays as it is written.
pub(super) fn filled_in(
    fragments: &[Fragment],
    board: &Board,
    hand: Hand,
    values: &[Total],
) -> Text {
    let mut values = values.iter();
    let mut words = String::new();
    for fragment in fragments {
        match fragment {
            Fragment::Words(more) => words.push_str(more),
            Fragment::It => words.push_str(board.name_of(hand).map_or("[figure]", |name| name)),
            Fragment::Word(kind, column) => {
                let owner = match kind {
                    Kind::Figure => hand.figure.map(Holder::Figure),
                    Kind::Side => board.side_of(hand).map(Holder::Side),
                };
                words.push_str(owner.map_or("", |owner| &board.profile(owner).words[*column]));
            }
            Fragment::Value(_, written) => match values.next() {
                Some(value) => words.push_str(&value.to_string()),
                None => words.push_str(written),
            },
        }
    }
    phrase::joined(words.split_whitespace(), " ").into()
}

/// What some words state, and the question that they end with. Either may be empty.
pub(super) fn statement_and_question(words: &str) -> (&str, &str) {
    if !words.ends_with('?') {
        return (words, "");
    }
    let breaks = words.match_indices(['.', '!']).map(|(at, _)| at + 1);
    let opens_sentence = |&at: &usize| {
        let rest = words[at..].strip_prefix(' ');
        rest.is_some_and(|rest| !rest.starts_with(char::is_lowercase))
    };
    let end = breaks.rev().find(opens_sentence).unwrap_or(0);
    (&words[..end], words[end..].trim_start())
}

/// A row, or the one cell of it that is played.
pub(super) fn row_name(scenario: &Scenario, rolled: RolledRow) -> &Text {
    let row = scenario.tables[rolled.table].row(rolled.row);
    rolled
        .column
        .map_or(&row.name, |column| &row.cells[column].name)
}

/// What the odds call a total, and what overrules the roll to it.
pub(super) fn outcome(scenario: &Scenario, machine: &Machine, total: Total) -> Outcome {
    match machine.effect_of(scenario, total) {
        RollEffect::If(holds) => if holds { "yes" } else { "no" }.into(),
        RollEffect::Row(rolled) => row_name(scenario, rolled).to_string().into(),
        RollEffect::AlreadyTaken { .. } => ROLL_AGAIN.into(),
        RollEffect::Picked(holder) => machine.board.profile(holder).name.to_string().into(),
        _ => Outcome::Amount(total, ""),
    }
}

/// What a timer will do, in a line: its words, or with none its directives.
pub(super) fn timer_label(scenario: &Scenario, board: &Board, timer: &Timer) -> String {
    let at = &timer.rest;
    let (clauses, hand) = (&scenario.step(at.step).clauses[at.clause..], at.scope.hand);
    let label = match (clauses.first().map(|clause| &clause.directive), &at.said) {
        (Some(Directive::Say(fragments)), _) => filled_in(fragments, board, hand, &[]).to_string(),
        (_, Some(said)) => sentence(scenario, board, at, said).to_string(),
        _ => {
            let shown = clauses.iter().filter(|clause| !clause.names_hidden);
            let what = match phrase::joined(shown.map(|clause| &clause.written), " ") {
                nothing if nothing.is_empty() => format!("line {}", scenario.step(at.step).line),
                what => what,
            };
            let whose = board.name_of(hand).map(|name| format!("{name}: "));
            whose.unwrap_or_default() + &what
        }
    };
    if at.scope.secret {
        format!("(secret) {label}")
    } else {
        label
    }
}
