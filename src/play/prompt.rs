//! What a game needs next, and the shapes of an answer.

use crate::{
    dice::PromptDice,
    text::{Text, args, phrase},
};

/// The question that a game is waiting on.
#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub(crate) id: &'static str,
    pub(crate) text: String,
    pub(crate) subject: Option<Text>,
    pub(crate) asks: Asks,
    /// Advice that goes with the question.
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Asks {
    Roll(PromptDice),
    One {
        choices: Vec<Choice>,
        default: Option<usize>,
    },
    /// Any number of the choices, or `none`.
    Several {
        choices: Vec<Choice>,
        default: Vec<usize>,
    },
    /// Two numbers in the given `form`, or the `alternative` word.
    Pair {
        form: &'static str,
        alternative: Option<&'static str>,
        default: Option<String>,
    },
    /// The players are busy; the default goes on to `next`.
    Wait {
        next: String,
    },
    Nothing,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Answer {
    One(usize),
    Several(Vec<usize>),
    Pair(f64, f64),
    Alternative,
    GoOn,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice {
    pub name: String,
    pub note: String,
    /// What the choice adds to a command.
    pub words: String,
}

impl Choice {
    pub(crate) fn new(name: impl ToString) -> Self {
        let name = name.to_string();
        Self {
            words: args::argument(&name),
            name,
            note: String::new(),
        }
    }

    pub(crate) fn note(self, note: impl ToString) -> Self {
        Self {
            note: note.to_string(),
            ..self
        }
    }

    pub(crate) fn words(self, words: impl ToString) -> Self {
        Self {
            words: words.to_string(),
            ..self
        }
    }
}

impl AsRef<str> for Choice {
    fn as_ref(&self) -> &str {
        &self.name
    }
}

impl Prompt {
    pub(crate) fn new(id: &'static str, text: impl Into<String>, asks: Asks) -> Self {
        let stand_in = if let Asks::Roll(dice) = asks {
            dice.stand_in()
        } else {
            None
        };
        Self {
            id,
            text: text.into(),
            subject: None,
            asks,
            notes: stand_in.into_iter().collect(),
        }
    }

    pub(crate) fn roll(id: &'static str, text: impl AsRef<str>, dice: PromptDice) -> Self {
        Self::new(
            id,
            format!("{}: roll {dice}", text.as_ref()),
            Asks::Roll(dice),
        )
    }

    pub(crate) fn over() -> Self {
        Self::new("over", "The game is over", Asks::Nothing)
    }

    pub(crate) fn about(self, subject: &Text) -> Self {
        Self {
            subject: Some(subject.clone()),
            ..self
        }
    }

    pub(crate) fn notes(mut self, notes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.notes.extend(notes.into_iter().map(Into::into));
        self
    }

    pub(crate) fn dice(&self) -> Option<PromptDice> {
        if let Asks::Roll(dice) = self.asks {
            Some(dice)
        } else {
            None
        }
    }

    /// What the default does, in words; `None` where there is no default.
    pub(crate) fn default_in_words(&self) -> Option<String> {
        match &self.asks {
            Asks::Roll(_) => Some("the computer rolls".into()),
            Asks::One { choices, default } => default.map(|index| choices[index].name.clone()),
            Asks::Several { choices, default } => Some(phrase::commas(
                default.iter().map(|&index| &choices[index].name),
            )),
            Asks::Pair { default, .. } => default.clone(),
            Asks::Wait { next } => Some(next.clone()),
            Asks::Nothing => None,
        }
    }

    /// The prompt's name, such as `field.will`. A finished game's is `over`.
    pub fn id(&self) -> &str {
        self.id
    }

    /// The question, in words.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The words that answer it. A roll has none.
    pub fn options(&self) -> Vec<&str> {
        match &self.asks {
            Asks::One { choices, .. } => choices.iter().map(Choice::as_ref).collect(),
            Asks::Several { choices, .. } => {
                choices.iter().map(Choice::as_ref).chain(["none"]).collect()
            }
            Asks::Pair { alternative, .. } => alternative.iter().copied().collect(),
            Asks::Roll(_) | Asks::Wait { .. } | Asks::Nothing => Vec::new(),
        }
    }
}
