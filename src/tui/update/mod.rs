//! Who gets a key, and the one place where an intent is acted on.

mod campaign;
mod documents;
mod games;
mod opening;
mod play;
mod scenarios;
mod series;
mod setup;
mod tables;

use anyhow::Result;
use crossterm::event::Event;

use super::{
    app::{App, Page},
    dialog::{Dialog, Reaction, Reader},
    intent::{GamesIntent, Intent},
    keys::Key,
};
use crate::text::printable;

impl App {
    pub(crate) fn update(&mut self, intent: Intent) -> Result<()> {
        match intent {
            Intent::Read { title, paragraphs } => {
                self.open(Reader::new(title, paragraphs));
                Ok(())
            }
            Intent::Games(intent) => self.update_games(intent),
            Intent::Setup(intent) => self.update_setup(intent),
            Intent::Play(intent) => self.update_play(intent),
            Intent::Sharing(intent) => self.update_sharing(intent),
            Intent::Tables(intent) => self.update_tables(intent),
        }
    }

    pub(crate) fn handle(&mut self, event: Event) {
        match event {
            Event::Key(event) => Key::from_event(event)
                .into_iter()
                .for_each(|key| self.press(key)),
            Event::Paste(text) => self.paste(&text),
            _ => {}
        }
    }

    pub(crate) fn press(&mut self, key: Key) {
        let pressed = match self.dialog.take() {
            _ if key == Key::Ctrl('c') => self.update(GamesIntent::Quit.into()),
            None => self.press_on_page(key),
            Some(mut dialog) => match dialog.press(key) {
                Ok(Reaction::PassOn) => self.press_on_page(key),
                reaction => return self.follow(dialog, reaction),
            },
        };
        if let Err(error) = pressed {
            let message = printable(&format!("{error:#}"));
            match &mut self.page {
                Page::Play(play) => play.refuse(message),
                _ => self.open(Reader::of_text("That didn't work", message.lines())),
            }
        }
    }

    fn press_on_page(&mut self, key: Key) -> Result<()> {
        let intent = match &mut self.page {
            Page::Home(home) => home.press(key)?,
            Page::Campaign(screen) => screen.press(key)?,
            Page::Setup(screen) => screen.press(key)?,
            Page::Play(play) => play.press(key)?,
        };
        intent.map_or(Ok(()), |intent| self.update(intent))
    }

    /// After an error the dialog stays up with what was typed, and says what is wrong with it.
    fn follow(&mut self, mut dialog: Dialog, reaction: Result<Reaction>) {
        let stays = reaction.and_then(|reaction| match reaction {
            Reaction::Stay => Ok(true),
            Reaction::Close | Reaction::PassOn => Ok(false),
            Reaction::Act(intent) => self.update(intent).map(|()| false),
        });
        match stays {
            Ok(false) => return,
            Ok(true) => {}
            Err(error) => dialog.complain(printable(&format!("{error:#}"))),
        }
        self.dialog = Some(dialog);
    }

    /// Pasted text is only ever text: it goes to whatever is being typed.
    fn paste(&mut self, text: &str) {
        match (self.dialog.take(), &mut self.page) {
            (Some(mut dialog), _) => {
                let reaction = dialog.paste(text);
                self.follow(dialog, reaction);
            }
            (None, Page::Setup(screen)) => screen.paste(text),
            (None, Page::Play(play)) => play.paste(text),
            (None, Page::Home(_) | Page::Campaign(_)) => {}
        }
    }
}
