//! One figure, or a game's settings, as text.

use super::{Field, Role};
use crate::text::{args, phrase};

#[derive(Debug, Clone)]
pub(crate) struct Card {
    pub role: &'static Role,
    pub values: Vec<String>,
}

impl Card {
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&'static Field, &str)> {
        self.role
            .fields
            .iter()
            .zip(self.values.iter().map(String::as_str))
    }

    pub(crate) fn get(&self, key: &str) -> &str {
        self.entries()
            .find(|(field, _)| field.key == key)
            .map_or("", |(_, value)| value.trim())
    }

    pub(crate) fn put(&mut self, key: &str, value: impl ToString) {
        if let Some(index) = self.role.fields.iter().position(|field| field.key == key) {
            self.values[index] = value.to_string();
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.get("name")
    }

    /// The place of `cards[index]` among those of its role, from 1.
    pub(crate) fn ordinal(cards: &[Self], index: usize) -> usize {
        cards[..=index]
            .iter()
            .filter(|other| other.role.noun == cards[index].role.noun)
            .count()
    }

    /// "Level 3; will 5; beast", for what is set besides the name.
    pub(crate) fn summary(&self) -> String {
        let set = self
            .entries()
            .filter(|(field, value)| field.key != "name" && !["", "no", "none"].contains(value));
        let part = |(field, value): (&Field, &str)| match value {
            "yes" => field.label.to_lowercase(),
            _ => format!("{} {value}", field.label.to_lowercase()),
        };
        phrase::capitalised(&phrase::joined(set.map(part), "; "))
    }

    fn differences<'a>(
        &'a self,
        before: &'a Self,
    ) -> impl Iterator<Item = (&'static Field, &'a str)> {
        self.entries()
            .filter(|(field, value)| value.trim() != before.get(field.key))
    }

    /// `KEY VALUE...` for what differs from `before`.
    fn edits(&self, before: &Self) -> String {
        phrase::joined(
            self.differences(before)
                .map(|(field, value)| format!("{} {}", field.key, field.words(value))),
            " ",
        )
    }

    /// The `set` command that turns `before` into this card; `None` if they agree.
    pub(crate) fn set_command(&self, before: &Self) -> Option<String> {
        let edits = self.edits(before);
        (!edits.is_empty()).then(|| format!("set {} {edits}", args::argument(before.name())))
    }

    /// The `add` command for this card, which began as `blank`.
    pub(crate) fn add_command(&self, blank: &Self) -> String {
        let mut named = blank.clone();
        named.put("name", self.name());
        format!("add {} {}", args::argument(self.name()), self.edits(&named))
    }

    /// The log's line for a correction.
    pub(crate) fn correction(&self, before: &Self) -> String {
        let shown = |value: &str| {
            if value.is_empty() {
                "none".to_owned()
            } else {
                value.to_owned()
            }
        };
        let change = |(field, value): (&Field, &str)| {
            format!(
                "{} is now {} (was {})",
                field.label.to_lowercase(),
                shown(value),
                shown(before.get(field.key))
            )
        };
        match phrase::joined(self.differences(before).map(change), "; ") {
            changes if changes.is_empty() => {
                format!("{}'s sheet is confirmed as it stands.", before.name())
            }
            changes => format!("{}'s {changes}.", before.name()),
        }
    }
}
