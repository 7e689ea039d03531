//! The form's own keys and buttons.

use crate::tui::{
    intent::Intent,
    keys::{Binding, Key, bind},
    widget::Paragraph,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum FormKey {
    Next,
    Previous,
    Start,
    Add,
    Import,
    Save,
    Remove,
    Restore,
    Help,
    Leave,
}

pub(super) const KEYS: &[Binding<FormKey>] = &[
    bind(
        &[Key::PageDown],
        "next page",
        "go to the next figure or table",
        FormKey::Next,
    ),
    bind(
        &[Key::PageUp],
        "",
        "go to the one before",
        FormKey::Previous,
    ),
    bind(
        &[Key::Ctrl('g')],
        "start the game",
        "start the game",
        FormKey::Start,
    ),
    bind(&[Key::Ctrl('n')], "add", "add a figure", FormKey::Add),
    bind(
        &[Key::Ctrl('x')],
        "remove",
        "remove this figure",
        FormKey::Remove,
    ),
    bind(
        &[Key::Ctrl('z')],
        "",
        "bring back the figure last removed",
        FormKey::Restore,
    ),
    bind(
        &[Key::Ctrl('o')],
        "bring in",
        "bring in a figure of an earlier game, or a file",
        FormKey::Import,
    ),
    bind(
        &[Key::Ctrl('s')],
        "save set-up",
        "save this set-up, to use again",
        FormKey::Save,
    ),
    bind(&[Key::F1], "help", "this help", FormKey::Help),
    bind(
        &[Key::Esc],
        "back",
        "back to the home screen; the form is kept",
        FormKey::Leave,
    ),
];

pub(super) const BUTTONS: [(&str, FormKey); 4] = [
    ("Start the game", FormKey::Start),
    ("Add a figure", FormKey::Add),
    ("Bring in figures", FormKey::Import),
    ("Save the set-up", FormKey::Save),
];

const EDITING: [(&str, &str); 6] = [
    ("Enter Tab ↓", "next field"),
    ("↑", "field before"),
    ("← → Space", "change a choice"),
    ("a-z", "type; a few letters pick from a list"),
    (
        "In a list",
        "Space opens all the choices; ↑ selects a row, to change or delete",
    ),
    (
        "In a table",
        "arrows move; Enter goes to the next name or number, and then a new row",
    ),
];

pub(super) fn help() -> Intent {
    let mut terms = Vec::from(EDITING.map(|(keys, does)| (keys.to_owned(), does.to_owned())));
    terms.extend(KEYS.iter().map(Binding::to_help));
    Intent::Read {
        title: "Set-up keys".into(),
        paragraphs: vec![Paragraph::Terms(terms)],
    }
}
