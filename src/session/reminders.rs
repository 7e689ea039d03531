//! Things that the GM wants to be told later.

use serde::{Deserialize, Serialize};

use crate::{
    games::Game,
    limits,
    play::{Due, Entry, EntryKind, Log, Visibility},
    refusal::{Refusal, Result, require},
    text::Text,
};

const LONGEST: usize = 300;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reminder {
    /// `None` rings every turn.
    pub due: Option<Due>,
    pub text: Text,
}

#[derive(Debug, Clone)]
pub(crate) enum ReminderChange {
    /// With no turns to wait, it rings every turn.
    Set {
        wait: Option<u32>,
        text: Text,
    },
    Drop(usize),
}

/// Standing ones first, then by when they fall due. One is kept through the turn that it rings in.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Reminders(pub Vec<Reminder>);

impl Reminders {
    pub(super) fn change(&mut self, change: ReminderChange, game: &Game, log: &mut Log) -> Result {
        let unit = game.turn_word();
        let said = match change {
            ReminderChange::Set { wait, text } => {
                require!(!text.is_empty(), "Give the reminder's text.");
                require!(
                    text.chars().count() <= LONGEST,
                    "A reminder is limited to {LONGEST} characters."
                );
                require!(
                    self.0.len() < limits::REMINDERS,
                    "At most {} reminders can run at once.",
                    limits::REMINDERS
                );
                let due = wait.map(|wait| Due::after(wait, game.turn()));
                let said = match due {
                    Some(due) => format!("A reminder is set for {unit} {due}: {text}"),
                    None => format!("A reminder is set for every {unit}: {text}"),
                };
                let place = self.0.partition_point(|earlier| earlier.due <= due);
                self.0.insert(place, Reminder { due, text });
                said
            }
            ReminderChange::Drop(index) if index < self.0.len() => {
                format!("A reminder is dropped: {}", self.0.remove(index).text)
            }
            ReminderChange::Drop(_) => return Err(Refusal::NoAnswer),
        };
        log.say(said).seen(Visibility::Private);
        Ok(())
    }

    /// Puts what is due into the log, straight after the entry that opened this turn.
    pub(super) fn ring(&mut self, turn: u32, log: &mut Log) {
        self.0
            .retain(|reminder| reminder.due.is_none_or(|due| !due.has_passed(turn)));
        let opens = |entry: &Entry| entry.when.turn().is_some_and(|(_, own)| own == turn);
        let Some(opening) = log.entries.iter().position(opens) else {
            return;
        };
        let when = log.entries[opening].when;
        let due = self
            .0
            .iter()
            .filter(|reminder| reminder.due.is_none_or(|due| due.has_come(turn)));
        let entries =
            due.map(|reminder| Entry::new(when, EntryKind::Reminder, reminder.text.clone()));
        log.entries.splice(opening + 1..opening + 1, entries);
    }

    pub(super) fn lines(&self, game: &Game) -> Vec<String> {
        let unit = game.turn_word();
        let line = |Reminder { due, text }: &Reminder| match *due {
            None => format!("Reminder, every {unit}: {text}"),
            Some(due) if due.has_come(game.turn()) => format!("Reminder, now: {text}"),
            Some(due) => format!("Reminder for {unit} {due}: {text}"),
        };
        self.0.iter().map(line).collect()
    }
}
