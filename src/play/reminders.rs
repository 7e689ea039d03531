//! Things that the GM wants to be told later.

use serde::{Deserialize, Serialize};

use super::{Ask, Choice, EntryKind, Log, Verb};
use crate::{
    limits,
    refusal::{Result, require},
    text::{Text, args::Args, phrase},
};

const LONGEST: usize = 300;

pub(crate) const REMIND: Verb = Verb::ruling(
    "remind N TEXT",
    "show a reminder N turns or rounds from now",
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Reminder {
    due: u32,
    text: Text,
}

/// A reminder is kept through the turn that it falls due in.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reminders(Vec<Reminder>);

impl Reminders {
    /// `unit` is "turn" or "round".
    pub(crate) fn add(&mut self, unit: &str, now: u32, args: &mut Args, log: &mut Log) -> Result {
        let wait = args.whole(&format!("the number of {unit}s"), 1..=9_999)?;
        let text = Text::from(args.text());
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
        let due = now.saturating_add(wait);
        log.say(format!("A reminder is set for {unit} {due}: {text}"));
        self.0.insert(
            self.0.partition_point(|earlier| earlier.due <= due),
            Reminder { due, text },
        );
        Ok(())
    }

    pub(crate) fn ask_when(unit: &str) -> Ask {
        let choices = (1..=6).map(|wait| Choice::new(phrase::count(wait, unit)).words(wait));
        Ask::pick(format!("Remind you in how many {unit}s?"), choices).or_typed()
    }

    pub(crate) fn ask_text() -> Ask {
        Ask::text("Remind you of what?")
    }

    pub(crate) fn ring(&mut self, now: u32, log: &mut Log) {
        self.0.retain(|reminder| reminder.due >= now);
        for reminder in self.0.iter().filter(|reminder| reminder.due == now) {
            log.add(EntryKind::Reminder, reminder.text.clone());
        }
    }

    pub(crate) fn lines(&self, unit: &str, now: u32) -> Vec<String> {
        let line = |Reminder { due, text }: &Reminder| match *due == now {
            true => format!("Reminder, now: {text}"),
            false => format!("Reminder for {unit} {due}: {text}"),
        };
        self.0.iter().map(line).collect()
    }
}
