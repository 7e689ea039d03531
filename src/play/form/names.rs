//! What may be a name.

use crate::{
    limits,
    refusal::{Result, require},
    text::{Text, matching},
};

const RESERVED_NAMES: [&str; 6] = ["none", "field", "undo", "redo", "end", "go"];

pub(crate) fn check_name(name: &Text, taken: &[impl AsRef<str>]) -> Result<Text> {
    require!(!name.is_blank(), "A name is needed.");
    require!(
        name.chars().count() <= limits::NAME_CHARS,
        "A name is limited to {} characters.",
        limits::NAME_CHARS
    );
    require!(
        matching::exact(name, &RESERVED_NAMES).is_none(),
        "\"{name}\" is a command word, so it can't be a name."
    );
    require!(
        matching::exact(name, taken).is_none(),
        "Another figure is already called {name}."
    );
    Ok(name.clone())
}

pub(crate) fn check_spell_name(name: &str) -> Result {
    let most = limits::NAME_CHARS;
    require!(
        (1..=most).contains(&name.chars().count()),
        "A spell's name has 1 to {most} characters."
    );
    Ok(())
}

/// `name` itself if it is free, and otherwise "Knights 2", "Knights 3" and so on.
pub(crate) fn numbered_apart(name: &str, taken: &[impl AsRef<str>]) -> String {
    let stem: String = name
        .chars()
        .take(limits::NAME_CHARS - " 999".len())
        .collect();
    let (mut free, mut number) = (name.to_owned(), 1);
    while matching::exact(&free, taken).is_some() {
        number += 1;
        free = format!("{} {number}", stem.trim_end());
    }
    free
}
