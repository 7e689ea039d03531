//! Which screen is up, and who gets the keys.

use std::{
    io::{
        Write, {self},
    },
    path::PathBuf,
};

use anyhow::{Result, bail};
use crossterm::event::Event;
use ratatui::{
    buffer::Buffer,
    widgets::{Clear, Widget},
};

use super::{
    dialog::{Dialog, Reader, Turn},
    form::SetupForm,
    home::Home,
    keys::Key,
    play::Play,
    theme::Theme,
    widget,
};
use crate::{dice::seed_or_fresh, own_tables, places::Places, tables::DataFolder, text::printable};

pub(crate) enum Page {
    Home(Home),
    Setup(Box<SetupForm>),
    Play(Box<Play>),
}

pub(crate) struct App {
    pub places: Places,
    pub data_flag: Option<PathBuf>,
    seed_flag: Option<u64>,
    theme: Theme,
    pub page: Page,
    pub dialog: Option<Dialog>,
    /// A form that was left with Esc, to be picked up again.
    pub shelved_form: Option<Box<SetupForm>>,
    quit: bool,
}

impl App {
    pub(crate) fn new(
        places: Places,
        data_flag: Option<PathBuf>,
        seed_flag: Option<u64>,
        theme: Theme,
    ) -> Self {
        Self {
            places,
            data_flag,
            seed_flag,
            theme,
            page: Page::Home(Home::default()),
            dialog: None,
            shelved_form: None,
            quit: false,
        }
    }

    /// Read afresh each time, so that tables edited meanwhile are used.
    pub(crate) fn data(&self) -> Result<DataFolder> {
        own_tables::in_force(self.data_flag.as_deref(), Some(&self.places))
    }

    pub(crate) fn seed(&self) -> Result<u64> {
        seed_or_fresh(self.seed_flag)
    }

    pub(crate) fn play(&mut self) -> Result<&mut Play> {
        let Page::Play(play) = &mut self.page else {
            bail!("no game is open")
        };
        Ok(play)
    }

    pub(crate) fn form(&mut self) -> Result<&mut SetupForm> {
        let Page::Setup(form) = &mut self.page else {
            bail!("no set-up is open")
        };
        Ok(form)
    }

    pub(crate) fn open(&mut self, dialog: impl Into<Dialog>) {
        self.dialog = Some(dialog.into());
    }

    pub(crate) fn quit(&mut self) {
        self.quit = true;
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.quit
    }

    /// The last word, once the terminal is itself again.
    pub(crate) fn farewell(self) -> Result<()> {
        let Page::Play(mut play) = self.page else {
            return Ok(());
        };
        play.session
            .save()
            .map_err(|error| error.context("the game was NOT SAVED"))?;

        Ok(writeln!(
            io::stdout(),
            "Saved in {}",
            printable(&play.session.path().display().to_string())
        )?)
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
            _ if key == Key::Ctrl('c') => self.leave(),
            Some(mut dialog) => {
                let turn = dialog.press(key, self);
                self.follow(dialog, turn, key)
            }
            None => self.press_on_page(key),
        };
        self.report(pressed);
    }

    fn press_on_page(&mut self, key: Key) -> Result<()> {
        match self.page {
            Page::Home(_) => self.press_at_home(key),
            Page::Setup(_) => self.press_in_form(key),
            Page::Play(_) => self.press_in_play(key),
        }
    }

    fn follow(&mut self, mut dialog: Dialog, turn: Result<Turn>, key: Key) -> Result<()> {
        match turn {
            Ok(Turn::Stay) => self.dialog = Some(dialog),
            Ok(Turn::Close) => {}
            Ok(Turn::PassOn) => self.press_on_page(key)?,
            // The dialog stays up with what was typed, and says what is wrong with it.
            Err(error) => {
                dialog.complain(printable(&format!("{error:#}")));
                self.dialog = Some(dialog);
            }
        }
        Ok(())
    }

    fn report(&mut self, result: Result<()>) {
        let Err(error) = result else { return };
        let message = printable(&format!("{error:#}"));
        match &mut self.page {
            Page::Play(play) => play.refuse(message),
            _ => self.open(Reader::of_text("That didn't work", message.lines())),
        }
    }

    /// Pasted text is only ever text: it goes to whatever is being typed.
    fn paste(&mut self, text: &str) {
        match (self.dialog.take(), &mut self.page) {
            (Some(mut dialog), _) => {
                let turn = dialog.paste(text, self);
                let followed = self.follow(dialog, turn, Key::Esc);
                self.report(followed);
            }
            (None, Page::Setup(form)) => form.paste(text),
            (None, Page::Play(play)) => play.paste(text),
            (None, Page::Home(_)) => {}
        }
    }

    /// Returns whether the screen has changed.
    pub(crate) fn tick(&mut self) -> bool {
        self.play().is_ok_and(Play::watch_file)
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let (body, foot) = widget::split_bottom(
            area,
            if area.height >= 20 {
                2
            } else {
                usize::from(area.height >= 6)
            },
        );
        let (hints, kept) = match &self.page {
            Page::Home(home) => home.draw(buffer, body, self.theme.ascii),
            Page::Setup(form) => form.draw(buffer, body),
            Page::Play(play) => play.draw(buffer, body, self.theme),
        };
        let (hints, kept) = match &self.dialog {
            Some(dialog) => {
                buffer.set_style(widget::split_top(body, 1).1, super::theme::FAINT);
                (
                    dialog.draw(
                        buffer,
                        widget::split_top(body, usize::from(body.height > 12)).1,
                    ),
                    1,
                )
            }
            None => (hints, kept),
        };
        Clear.render(foot, buffer);
        widget::put(buffer, foot, widget::hint_rows(hints, kept, foot));
        self.theme.apply(buffer);
    }
}
