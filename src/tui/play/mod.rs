//! The play screen's state: the session, and what is being typed or chosen at its prompt.

mod bindings;
mod command_line;
mod dispatch;
mod draw;
mod placing;
mod prompt_box;

use anyhow::Result;

use self::{command_line::CommandLine, placing::Placing};
use super::{editor::Editor, keys::Key};
use crate::{
    games::{Game, vampire_field::Forecast},
    play::{Asks, Choice, Odds, Prompt},
    session::{Error, Session},
    text::{args, phrase, printable},
};

pub(crate) struct Play {
    pub session: Session,
    pub prompt: Prompt,
    pub odds: Vec<Odds>,
    /// Why the game is not on disk, when it isn't.
    pub unsaved: Option<String>,
    /// A real die's face, or numbers, being typed.
    entry: Editor,
    highlight: Option<usize>,
    ticked: Vec<usize>,
    message: Option<Message>,
    mode: Mode,
    command_history: Vec<String>,
    big: bool,
    /// Kept up to date while it is wanted.
    forecast: Option<Forecast>,
    wants_forecast: bool,
}

enum Mode {
    Prompt,
    Command(CommandLine),
    Placing(Placing),
}

enum Message {
    Told(String),
    Refused(String),
}

impl Play {
    pub(crate) fn new(session: Session) -> Self {
        let mut play = Self {
            prompt: Prompt::over(),
            session,
            odds: Vec::new(),
            unsaved: None,
            entry: Editor::default(),
            highlight: None,
            ticked: Vec::new(),
            message: None,
            mode: Mode::Prompt,
            command_history: Vec::new(),
            big: false,
            forecast: None,
            wants_forecast: false,
        };
        play.refresh();
        play
    }

    /// Works out what the screen needs of the new position, once.
    fn refresh(&mut self) {
        let (game, tables, prompt) = (
            self.session.game(),
            self.session.tables(),
            self.session.prompt(),
        );
        // A note or a roll in the tray must not disturb what the GM had ticked or highlighted.
        if prompt != self.prompt {
            (self.highlight, self.ticked) = match &prompt.asks {
                Asks::One { default, .. } => (*default, Vec::new()),
                Asks::Several { default, .. } => (None, default.clone()),
                _ => (None, Vec::new()),
            };
        }
        self.forecast = match game {
            Game::VampireField(field) if self.wants_forecast => field.forecast(),
            _ => None,
        };
        (self.prompt, self.odds, self.entry, self.mode) =
            (prompt, game.odds(tables), Editor::default(), Mode::Prompt);
    }

    /// Returns whether the line made a new step. A failed save is no error here: the game goes on, marked NOT SAVED.
    pub(crate) fn send(&mut self, line: &str) -> Result<bool> {
        let moves = ["undo", "redo", "rewind"]
            .iter()
            .any(|word| args::Args::new(line).eat(word));
        match self.session.send(line) {
            Ok(reply) => {
                self.unsaved = None;
                self.message = reply
                    .log()
                    .first()
                    .filter(|_| moves)
                    .cloned()
                    .map(Message::Told);
            }
            Err(Error::File(why)) => (self.unsaved, self.message) = (Some(printable(&why)), None),
            Err(refusal) => return Err(refusal.into()),
        }
        self.refresh();
        Ok(!moves)
    }

    /// Retries a failed save, and notices a file that has gone. Returns whether anything changed.
    pub(crate) fn watch_file(&mut self) -> bool {
        let unsaved = self
            .session
            .save()
            .err()
            .map(|error| printable(&format!("{error:#}")));
        std::mem::replace(&mut self.unsaved, unsaved) != self.unsaved
    }

    pub(crate) fn tell(&mut self, message: String) {
        self.message = Some(Message::Told(printable(&message)));
    }

    pub(crate) fn refuse(&mut self, message: String) {
        self.message = Some(Message::Refused(message));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        match &mut self.mode {
            Mode::Command(line) => line.paste(text, &self.session),
            Mode::Placing(placing) => placing.typed.paste(text),
            Mode::Prompt => {
                self.mode = Mode::Command(CommandLine::new(&self.session));
                self.paste(text);
            }
        }
    }

    pub(crate) fn choices(&self) -> &[Choice] {
        match &self.prompt.asks {
            Asks::One { choices, .. } | Asks::Several { choices, .. } => choices,
            _ => &[],
        }
    }

    /// Whether digits pick a choice by its place in the list, rather than being typed.
    fn numbers_choices(&self) -> bool {
        !self.choices().is_empty()
            && !self
                .choices()
                .iter()
                .all(|choice| choice.name.parse::<u32>().is_ok())
    }

    /// The line that Enter would send.
    fn answer(&self) -> String {
        let name = |index: &usize| args::quoted_name(&self.choices()[*index].name);
        match &self.prompt.asks {
            _ if !self.entry.is_empty() => self.entry.text().to_owned(),
            Asks::One { .. } => self.highlight.as_ref().map(name).unwrap_or_default(),
            Asks::Several { .. } => phrase::commas(self.ticked.iter().map(name)),
            _ => String::new(),
        }
    }

    fn toggle(&mut self, index: usize) {
        match self.ticked.binary_search(&index) {
            Ok(place) => drop(self.ticked.remove(place)),
            Err(place) => self.ticked.insert(place, index),
        }
    }

    /// Returns whether the key was one for typing or choosing an answer.
    fn compose(&mut self, key: Key) -> bool {
        let (count, several) = (
            self.choices().len(),
            matches!(self.prompt.asks, Asks::Several { .. }),
        );
        let takes_numbers = !matches!(self.prompt.asks, Asks::Wait { .. } | Asks::Nothing);
        match key {
            Key::Esc if !self.entry.is_empty() => self.entry = Editor::default(),
            _ if !self.entry.is_empty() => return self.entry.press(key),
            Key::Char(digit @ '0'..='9') if self.numbers_choices() => {
                if let Some(index) = (digit as usize)
                    .checked_sub('1' as usize)
                    .filter(|&index| index < count)
                {
                    self.highlight = Some(index);
                    if several {
                        self.toggle(index);
                    }
                }
            }
            Key::Char('0'..='9') if takes_numbers => return self.entry.press(key),
            Key::Tab if several && count > 0 => {
                let index = *self.highlight.get_or_insert(0);
                self.toggle(index);
            }
            Key::Down | Key::Right | Key::Tab if count > 0 => {
                self.highlight = Some(self.highlight.map_or(0, |index| (index + 1) % count))
            }
            Key::Up | Key::Left | Key::BackTab if count > 0 => {
                self.highlight = Some((self.highlight.unwrap_or(0) + count - 1) % count)
            }
            Key::Up | Key::Down | Key::Left | Key::Right if self.prompt.id == "field.position" => {
                self.start_placing(None)
            }
            _ => return false,
        }
        true
    }
}
