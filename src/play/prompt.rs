//! What a game needs next, and the shapes of an answer.

use super::choice::Choice;
use crate::{
    dice::Dice,
    refusal::{Result, refusal},
    text::{Text, args::Args, phrase},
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
    Roll(Dice),
    One {
        choices: Vec<Choice>,
        default: Option<usize>,
    },
    /// Any number of the choices, or `none`.
    Several {
        choices: Vec<Choice>,
        default: Vec<usize>,
    },
    /// A place on the table, or `unknown`.
    Spot {
        spot: Spot,
        default: Option<[f64; 2]>,
    },
    /// Two sides' points, in the order that `form` names them.
    Scores {
        form: &'static str,
        default: Option<[i64; 2]>,
    },
    Number {
        default: i64,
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
    /// `None` is not measured.
    Spot(Option<[f64; 2]>),
    Scores([i64; 2]),
    Number(i64),
    GoOn,
}

/// A place to be pointed at, in inches from the left edge and from the GM's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Spot {
    pub table: [f64; 2],
    pub start: [f64; 2],
}

impl Spot {
    pub(crate) const UNKNOWN: &str = "unknown";

    pub(crate) fn read(words: &mut Args) -> Result<[f64; 2]> {
        let numbers = words.numbers("a position")?;
        numbers.try_into().map_err(|_| {
            refusal!("A position is two numbers: inches from the left edge, then from yours.")
        })
    }
}

impl Asks {
    pub(crate) fn choices(&self) -> &[Choice] {
        match self {
            Self::One { choices, .. } | Self::Several { choices, .. } => choices,
            _ => &[],
        }
    }

    /// How its numbers are typed, if it takes any but dice.
    pub(crate) fn form(&self) -> Option<&'static str> {
        match self {
            Self::Spot { .. } => Some("X Y"),
            Self::Scores { form, .. } => Some(form),
            Self::Number { .. } => Some("N"),
            _ => None,
        }
    }
}

impl Prompt {
    pub(crate) fn new(id: &'static str, text: impl Into<String>, asks: Asks) -> Self {
        let stand_in = if let Asks::Roll(dice) = &asks {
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

    pub(crate) fn roll(id: &'static str, text: impl AsRef<str>, dice: Dice) -> Self {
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

    pub(crate) fn dice(&self) -> Option<&Dice> {
        if let Asks::Roll(dice) = &self.asks {
            Some(dice)
        } else {
            None
        }
    }

    /// The default of a prompt that is not a roll.
    pub(crate) fn default_answer(&self) -> Result<Answer> {
        const NONE: &str = "There is no default here.";
        match &self.asks {
            Asks::One {
                default: Some(index),
                ..
            } => Ok(Answer::One(*index)),
            Asks::Several { default, .. } => Ok(Answer::Several(default.clone())),
            Asks::Spot { default, .. } => Ok(Answer::Spot(*default)),
            Asks::Scores {
                default: Some(scores),
                ..
            } => Ok(Answer::Scores(*scores)),
            Asks::Number { default } => Ok(Answer::Number(*default)),
            Asks::Wait { .. } => Ok(Answer::GoOn),
            Asks::One { choices, .. } if choices.is_empty() => Err(refusal!("{}.", self.text)),
            Asks::One { choices, .. } => Err(refusal!(
                "{NONE} Choose {}.",
                phrase::or(choices.iter().map(Choice::as_ref))
            )),
            Asks::Scores { form, .. } => Err(refusal!("{NONE} Type two numbers: {form}.")),
            Asks::Roll(_) => Err(refusal!("{NONE}")),
            Asks::Nothing => Err(refusal!(
                "The game is over, though its steps can still be undone."
            )),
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
            Asks::Spot {
                default: Some(at), ..
            } => Some(phrase::joined(at, " ")),
            Asks::Spot { default: None, .. } => Some(Spot::UNKNOWN.into()),
            Asks::Scores { default, .. } => default.map(|scores| phrase::joined(scores, " ")),
            Asks::Number { default } => Some(default.to_string()),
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
        let mut options: Vec<_> = self.asks.choices().iter().map(Choice::as_ref).collect();
        match self.asks {
            Asks::Several { .. } => options.push("none"),
            Asks::Spot { .. } => options.push(Spot::UNKNOWN),
            _ => {}
        }
        options
    }
}
