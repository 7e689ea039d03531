//! The answer that is being typed, highlighted or ticked.

use crate::{
    play::{Answer, Asks},
    refusal::Result,
    session::{Position, Response, ResponseReader},
    text::Text,
    tui::{editor::Editor, keys::Key, widget},
};

#[derive(Default)]
pub(super) struct Answering {
    /// A real die's face, or numbers.
    pub entry: Editor,
    pub highlight: Option<usize>,
    pub ticked: Vec<usize>,
}

/// The digit that picks a choice. There is none where the choices are numbers, which are typed.
pub(super) fn digit_of(asks: &Asks, index: usize) -> Option<usize> {
    let choices = asks.choices();
    let are_numbers = choices
        .iter()
        .all(|choice| choice.name.parse::<i64>().is_ok());
    Some(choices[index].number.unwrap_or(index + 1)).filter(|&digit| digit <= 9 && !are_numbers)
}

impl Answering {
    pub(super) fn at(asks: &Asks) -> Self {
        match asks {
            Asks::One { default, .. } => Self {
                highlight: *default,
                ..Self::default()
            },
            Asks::Several { default, .. } => Self {
                ticked: default.clone(),
                ..Self::default()
            },
            _ => Self::default(),
        }
    }

    /// What Enter would answer. Anything typed is used up.
    pub(super) fn take(&mut self, asks: &Asks, position: &Position) -> Result<(Response, Text)> {
        let typed = Text::from(std::mem::take(&mut self.entry).text());
        let response = match (asks, self.highlight) {
            _ if !typed.is_empty() => ResponseReader::at(position).read(&typed)?,
            (Asks::One { .. }, Some(index)) => Response::Answer(Answer::One(index)),
            (Asks::Several { .. }, _) => Response::Answer(Answer::Several(self.ticked.clone())),
            _ => Response::Default,
        };
        Ok((response, typed))
    }

    /// Returns whether the key was one for typing or choosing an answer.
    pub(super) fn press(&mut self, key: Key, asks: &Asks) -> bool {
        let (count, several) = (asks.choices().len(), matches!(asks, Asks::Several { .. }));
        let has_digits = (0..count).any(|index| digit_of(asks, index).is_some());
        let can_be_negative = match asks {
            Asks::Roll(dice) => dice.lowest() < 0,
            _ => matches!(asks, Asks::Number { .. }),
        };
        match key {
            Key::Esc if !self.entry.is_empty() => self.entry = Editor::default(),
            _ if !self.entry.is_empty() => return self.entry.press(key),
            Key::Char(digit @ '0'..='9') if has_digits => {
                let digit = digit.to_digit(10).map(|digit| digit as usize);
                if let Some(index) = (0..count).find(|&index| digit_of(asks, index) == digit) {
                    self.highlight = Some(index);
                    if several {
                        widget::toggle(&mut self.ticked, index);
                    }
                }
            }
            Key::Char('0'..='9') if !matches!(asks, Asks::Wait { .. } | Asks::Nothing) => {
                return self.entry.press(key);
            }
            Key::Char('-') if can_be_negative => return self.entry.press(key),
            Key::Tab if several && count > 0 => {
                widget::toggle(&mut self.ticked, *self.highlight.get_or_insert(0))
            }
            Key::Down | Key::Right | Key::Tab if count > 0 => {
                self.highlight = Some(self.highlight.map_or(0, |index| (index + 1) % count))
            }
            Key::Up | Key::Left | Key::BackTab if count > 0 => {
                self.highlight = Some((self.highlight.unwrap_or(0) + count - 1) % count)
            }
            _ => return false,
        }
        true
    }
}
