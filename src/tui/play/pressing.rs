//! From a key on the play screen to an intent.

use super::state::{Mode, Play};
use crate::{
    play::Asks,
    refusal::{Refusal, Result},
    session::{Command, Line, Query, Step},
    tui::{
        intent::{GamesIntent, Intent, PlayIntent, ShowIntent},
        keys::Key,
        shortcut,
    },
};

impl Play {
    pub(crate) fn press(&mut self, key: Key) -> Result<Option<Intent>> {
        self.message = None;
        match (&mut self.mode, key) {
            (Mode::Prompt, _) => return self.press_at_prompt(key),
            (_, Key::Esc) => self.mode = Mode::Prompt,
            (Mode::Command(line), Key::Enter) => {
                let line = line.text().trim().to_owned();
                return self.run_typed(line);
            }
            (Mode::Command(line), _) => {
                line.press(key, self.session.position(), &self.command_history)
            }
            (Mode::Placing(placing), Key::Enter) => {
                return placing.intent(self.session.position()).map(Some);
            }
            (Mode::Placing(placing), _) => placing.press(key),
        }
        Ok(None)
    }

    fn press_at_prompt(&mut self, key: Key) -> Result<Option<Intent>> {
        if self.answering.press(key, &self.prompt.asks) {
            return Ok(None);
        }
        if self.answering.entry.is_empty() {
            match (shortcut::press(self.shortcuts(), key), key) {
                (Ok(None), _) => {}
                (Err(why @ (Refusal::NothingToUndo | Refusal::NothingToRedo)), _) => {
                    return Err(why);
                }
                (Err(why), Key::Char(letter)) if letter != ' ' => {
                    return Ok(wrong_key(letter, why));
                }
                (pressed, _) => return pressed,
            }
        }
        match (key, &self.prompt.asks) {
            (Key::Enter | Key::Char(' '), asks) => {
                let (response, typed) = self.answering.take(asks, self.session.position())?;
                let step = if key == Key::Enter {
                    Step::Respond(response)
                } else {
                    Step::GoToPause(response)
                };
                return Ok(Some(Intent::Play(PlayIntent::Do(
                    Command::Step(step),
                    typed,
                ))));
            }
            (Key::Esc, _) => (self.big, self.viewport.overlay) = (false, false),
            (Key::Up | Key::Down | Key::Left | Key::Right, &Asks::Spot { spot, .. }) => {
                let title = format!("Place {}", self.prompt.subject.as_deref().unwrap_or("it"));
                self.start_placing(title, spot, None);
            }
            (Key::Char(digit @ '0'..='9'), _) => {
                return Ok(wrong_key(
                    digit,
                    "No die is wanted now. For a roll of your own, press r.",
                ));
            }
            (Key::Char(letter), _) => {
                return Ok(wrong_key(
                    letter,
                    format!("{letter} is not a key in this game. m lists them."),
                ));
            }
            _ if self.reach.get() > 0 => {
                self.viewport.row = key
                    .scrolled(self.viewport.row, self.reach.get() + 1)
                    .unwrap_or(self.viewport.row)
            }
            _ => {}
        }
        Ok(None)
    }

    /// A line that is refused stays there to be mended.
    fn run_typed(&mut self, line: String) -> Result<Option<Intent>> {
        if line.is_empty() {
            self.mode = Mode::Prompt;
            return Ok(None);
        }
        self.command_history.retain(|earlier| *earlier != line);
        self.command_history.push(line.clone());
        let intent = match line.as_str() {
            "q" | "quit" => GamesIntent::Quit.into(),
            "next" => GamesIntent::OfferNext.into(),
            "report" => ShowIntent::Report.into(),
            _ => match self.session.position().read(&line)? {
                Line::Command(command) => {
                    return Ok(Some(Intent::Play(PlayIntent::Do(command, line.into()))));
                }
                Line::Query(Query::Help) => ShowIntent::Help.into(),
                Line::Query(Query::Odds) => ShowIntent::Odds.into(),
                Line::Query(Query::Recap) => ShowIntent::Recap.into(),
                Line::Query(Query::Log) => ShowIntent::Log.into(),
            },
        };
        self.mode = Mode::Prompt;
        Ok(Some(intent))
    }
}

fn wrong_key(key: char, why: impl ToString) -> Option<Intent> {
    Some(Intent::Play(PlayIntent::WrongKey(key, why.to_string())))
}
