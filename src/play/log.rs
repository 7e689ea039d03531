//! What happened, in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    dice::{Face, PromptDice},
    tables::is_default,
    text::{Text, phrase},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum When {
    Setup,
    Turn(u32),
    Round(u32),
    Aftermath,
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setup => f.write_str("Set-up"),
            Self::Turn(turn) => write!(f, "Turn {turn}"),
            Self::Round(round) => write!(f, "Round {round}"),
            Self::Aftermath => f.write_str("Aftermath"),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EntryKind {
    #[default]
    Event,
    /// A turn, half or round begins.
    Marker,
    Ruling,
    Note,
    Reminder,
    Warning,
    Tray,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rolled {
    pub dice: PromptDice,
    pub faces: Vec<Face>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: bool,
}

impl fmt::Display for Rolled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {}{}",
            self.dice,
            phrase::joined(&self.faces, "+"),
            if self.typed { " (typed)" } else { "" }
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub when: When,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: EntryKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll: Option<Rolled>,
    pub text: Text,
    /// The result in a few words, to be read from across the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub headline: Option<Text>,
}

impl Entry {
    /// What stands before the text: the dice, or the kind of entry.
    pub(crate) fn label(&self) -> Option<String> {
        let kind = match self.kind {
            EntryKind::Event | EntryKind::Marker => {
                return self.roll.as_ref().map(Rolled::to_string);
            }
            EntryKind::Ruling => "Ruling",
            EntryKind::Note => "Note",
            EntryKind::Reminder => "Reminder",
            EntryKind::Warning => "Warning",
            EntryKind::Tray => "Dice tray",
        };
        Some(kind.into())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.label() {
            Some(label) => write!(f, "{label}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// The entries of one step.
#[derive(Debug)]
pub(crate) struct Log {
    when: When,
    pub entries: Vec<Entry>,
}

impl Log {
    pub(crate) fn new(when: When) -> Self {
        Self {
            when,
            entries: Vec::new(),
        }
    }

    pub(crate) fn add(&mut self, kind: EntryKind, text: impl Into<Text>) -> &mut Self {
        self.entries.push(Entry {
            when: self.when,
            kind,
            roll: None,
            text: text.into(),
            headline: None,
        });
        self
    }

    pub(crate) fn say(&mut self, text: impl Into<Text>) -> &mut Self {
        self.add(EntryKind::Event, text)
    }

    /// Gives the latest entry its headline.
    pub(crate) fn headline(&mut self, headline: impl Into<Text>) {
        if let Some(entry) = self.entries.last_mut() {
            entry.headline = Some(headline.into());
        }
    }

    pub(crate) fn begin(&mut self, when: When, text: impl Into<Text>) -> &mut Self {
        self.when = when;
        self.add(EntryKind::Marker, text)
    }
}
