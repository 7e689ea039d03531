//! What happened.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::card::Card;
use crate::{
    dice::{Dice, Throw, Total},
    tables::is_default,
    text::{Text, phrase},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum When {
    Setup,
    Turn(u32),
    Round(u32),
    Day(u32),
    Watch(u32),
    Aftermath,
}

impl When {
    /// During play, the game's word for a turn and that turn's number.
    pub(crate) fn turn(self) -> Option<(&'static str, u32)> {
        match self {
            Self::Turn(number) => Some(("turn", number)),
            Self::Round(number) => Some(("round", number)),
            Self::Day(number) => Some(("day", number)),
            Self::Watch(number) => Some(("watch", number)),
            Self::Setup | Self::Aftermath => None,
        }
    }
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Setup => f.write_str("Set-up"),
            Self::Turn(turn) => write!(f, "Turn {turn}"),
            Self::Round(round) => write!(f, "Round {round}"),
            Self::Day(day) => write!(f, "Day {day}"),
            Self::Watch(watch) => write!(f, "Watch {watch}"),
            Self::Aftermath => f.write_str("Aftermath"),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EntryKind {
    #[default]
    Event,
    /// A turn or round begins, and there is no more to say.
    Begins,
    /// Some other part of the game begins.
    Marker,
    Ruling,
    /// Points that the GM has counted.
    Tally,
    Note,
    Reminder,
    Warning,
    Tray,
    /// A row of a roll table that is no part of the game.
    Table,
    /// What the GM was asked, and answered. The report's story leaves it out.
    Question,
    /// How the game came out, in its own words. The report leads with these.
    Result,
    /// What the GM has put on the players' screen.
    Shown,
}

/// Who may see an entry.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Visibility {
    Public,
    /// The GM's own, such as a note. So is every entry of format versions 1 and 2.
    #[default]
    Private,
    /// A part of the game that is kept from the players, and so is marked for the GM.
    Secret,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rolled {
    pub dice: Dice,
    /// The total alone, where that is what was typed.
    pub faces: Vec<i64>,
    pub total: Total,
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: bool,
}

impl Rolled {
    pub(crate) fn new(dice: Dice, throw: Throw, typed: bool) -> Self {
        Self {
            dice,
            faces: throw.faces,
            total: throw.total,
            typed,
        }
    }

    /// The faces where they add up to the total, and otherwise the total.
    pub(crate) fn shown(&self) -> String {
        let adds_up =
            self.faces.iter().all(|&face| face > 0) && self.faces.iter().sum::<i64>() == self.total;
        if adds_up && (1..=6).contains(&self.faces.len()) {
            phrase::joined(&self.faces, "+")
        } else {
            self.total.to_string()
        }
    }
}

impl fmt::Display for Rolled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} {}{}",
            self.dice,
            self.shown(),
            if self.typed { " (typed)" } else { "" }
        )
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub when: When,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: EntryKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<Rolled>,
    pub text: Text,
    /// The result in a few words, to be read from across the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headline: Option<Text>,
    /// The words of a roll table's row, where it tells of one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<Text>,
    #[serde(rename = "seen", default, skip_serializing_if = "is_default")]
    pub visibility: Visibility,
}

impl Entry {
    pub(crate) fn new(when: When, kind: EntryKind, text: impl Into<Text>) -> Self {
        Self {
            when,
            kind,
            roll: None,
            text: text.into(),
            headline: None,
            row: None,
            visibility: Visibility::Private,
        }
    }

    /// What stands before the text: the dice, or the kind of entry.
    pub(crate) fn label(&self) -> Option<String> {
        let kind = match self.kind {
            EntryKind::Event
            | EntryKind::Begins
            | EntryKind::Marker
            | EntryKind::Table
            | EntryKind::Question
            | EntryKind::Result => {
                return self.roll.as_ref().map(Rolled::to_string);
            }
            EntryKind::Ruling => "Ruling",
            EntryKind::Tally => "Tally",
            EntryKind::Note => "Note",
            EntryKind::Reminder => "Reminder",
            EntryKind::Warning => "Warning",
            EntryKind::Tray => "Dice tray",
            EntryKind::Shown => "Shown",
        };
        Some(kind.into())
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.visibility == Visibility::Secret {
            f.write_str("(secret) ")?;
        }
        match self.label() {
            Some(label) => write!(f, "{label}: {}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// Cards that the players should be shown at once.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Announcement {
    pub title: String,
    pub cards: Vec<Card>,
    pub note: String,
}

/// The entries of one step.
#[derive(Debug)]
pub(crate) struct Log {
    when: When,
    /// Of the entries to come. Notes, reminders, warnings and side rolls are never public.
    pub visibility: Visibility,
    pub entries: Vec<Entry>,
    /// Not saved: the entries say the same in words.
    pub announcement: Option<Announcement>,
}

impl Log {
    pub(crate) fn new(when: When) -> Self {
        Self {
            when,
            visibility: Visibility::Public,
            entries: Vec::new(),
            announcement: None,
        }
    }

    pub(crate) fn add(&mut self, kind: EntryKind, text: impl Into<Text>) -> &mut Self {
        use EntryKind::{Note, Reminder, Table, Tray, Warning};
        let mut entry = Entry::new(self.when, kind, text);
        if !matches!(kind, Note | Reminder | Warning | Tray | Table) {
            entry.visibility = self.visibility;
        }
        self.entries.push(entry);
        self
    }

    /// Says who may see the latest entry.
    pub(crate) fn seen(&mut self, visibility: Visibility) -> &mut Self {
        if let Some(entry) = self.entries.last_mut() {
            entry.visibility = visibility;
        }
        self
    }

    pub(crate) fn say(&mut self, text: impl Into<Text>) -> &mut Self {
        self.add(EntryKind::Event, text)
    }

    /// Puts the dice beside the latest entry.
    pub(crate) fn attach(&mut self, roll: Rolled) {
        if let Some(entry) = self.entries.last_mut() {
            entry.roll = Some(roll);
        }
    }

    /// Gives the latest entry its headline.
    pub(crate) fn headline(&mut self, headline: impl Into<Text>) {
        if let Some(entry) = self.entries.last_mut() {
            entry.headline = Some(headline.into());
        }
    }

    /// Gives the latest entry the row that it tells of, which is its headline too.
    pub(crate) fn row(&mut self, row: Text) {
        self.headline(phrase::brief(&row));
        if let Some(entry) = self.entries.last_mut() {
            entry.row = Some(row);
        }
    }

    pub(crate) fn begin(&mut self, when: When) -> &mut Self {
        self.when = when;
        self.add(EntryKind::Begins, format!("{when} begins."))
    }

    pub(crate) fn mark(&mut self, when: When, text: impl Into<Text>) -> &mut Self {
        self.when = when;
        self.add(EntryKind::Marker, text)
    }
}
