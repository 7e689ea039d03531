//! Which screen is up, and what is over it.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Offset},
    widgets::{Clear, Widget},
};

use super::{
    campaign::CampaignScreen,
    dialog::Dialog,
    home::Home,
    play::Play,
    setup::SetupScreen,
    sharing::Sharing,
    side_rolls::TrayMemory,
    theme::{self, Theme},
    widget::{self},
};
use crate::{
    dice::seed_or_fresh, own_tables, places::Places, session::Origin, tables::DataFolder,
    text::printable,
};

pub(crate) enum Page {
    Home(Home),
    Campaign(Box<CampaignScreen>),
    Setup(Box<SetupScreen>),
    Play(Box<Play>),
}

pub(crate) struct App {
    pub places: Places,
    pub data_flag: Option<PathBuf>,
    pub seed_flag: Option<u64>,
    pub theme: Theme,
    pub page: Page,
    pub dialog: Option<Dialog>,
    /// A form that was left with Esc, to be picked up again.
    pub shelved_setup: Option<Box<SetupScreen>>,
    /// Games taken off the home screen, the latest last.
    pub forgotten: Vec<PathBuf>,
    pub tray: TrayMemory,
    pub sharing: Sharing,
    pub has_quit: bool,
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
            shelved_setup: None,
            forgotten: Vec::new(),
            tray: TrayMemory::default(),
            sharing: Sharing::default(),
            has_quit: false,
        }
    }

    /// Read afresh each time, so that tables edited meanwhile are used.
    pub(crate) fn data(&self) -> Result<DataFolder> {
        own_tables::in_force(self.data_flag.as_deref(), Some(&self.places))
    }

    pub(crate) fn fresh_origin(&self) -> Result<Origin> {
        Ok(Origin::fresh(seed_or_fresh(self.seed_flag)?))
    }

    pub(crate) fn play(&mut self) -> Result<&mut Play> {
        let Page::Play(play) = &mut self.page else {
            bail!("no game is open")
        };
        Ok(play)
    }

    pub(crate) fn setup_screen(&mut self) -> Result<&mut SetupScreen> {
        let Page::Setup(screen) = &mut self.page else {
            bail!("no set-up is open")
        };
        Ok(screen)
    }

    pub(crate) fn campaign_screen(&mut self) -> Result<&mut CampaignScreen> {
        let Page::Campaign(screen) = &mut self.page else {
            bail!("no campaign is open")
        };
        Ok(screen)
    }

    /// A form that is left is kept.
    pub(crate) fn turn_to(&mut self, page: Page) {
        if let Page::Setup(screen) = std::mem::replace(&mut self.page, page) {
            self.shelved_setup = Some(screen);
        }
    }

    pub(crate) fn open(&mut self, dialog: impl Into<Dialog>) {
        self.dialog = Some(dialog.into());
    }

    /// The last word, once the terminal is itself again.
    pub(crate) fn farewell(self) -> Result<()> {
        let Page::Play(mut play) = self.page else {
            return Ok(());
        };
        play.session
            .save()
            .map_err(|error| error.context("the game was NOT SAVED"))?;
        let path = printable(&play.session.path().display().to_string());
        Ok(writeln!(io::stdout(), "Saved in {path}")?)
    }

    /// Returns whether the screen has changed.
    pub(crate) fn tick(&mut self) -> bool {
        match &mut self.page {
            Page::Play(play) => play.watch_file(),
            Page::Campaign(screen) => screen.watch_folder(),
            Page::Home(_) | Page::Setup(_) => false,
        }
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) {
        let hint_rows = match buffer.area.height {
            20.. => 2,
            6.. => 1,
            _ => 0,
        };
        let [body, foot] = buffer
            .area
            .layout(&Layout::vertical([Fill(1), widget::length(hint_rows)]));
        let (mut hints, mut kept) = match &self.page {
            Page::Home(home) => home.draw(buffer, body, self.theme.ascii),
            Page::Campaign(screen) => screen.draw(buffer, body),
            Page::Setup(screen) => screen.draw(buffer, body),
            Page::Play(play) => {
                play.draw(buffer, body, self.theme, self.sharing.badge());
                match self.dialog {
                    Some(_) => Default::default(),
                    None => play.hints_under(body),
                }
            }
        };
        // A game's own title bar has a place for it.
        if let (false, Some(badge)) = (matches!(self.page, Page::Play(_)), self.sharing.badge()) {
            widget::put(buffer, body, [widget::Row::from(badge).right_aligned()]);
        }
        if let Some(dialog) = &self.dialog {
            let header_rows = i32::from(body.height > 12);
            let under_header = body.intersection(body.offset(Offset::new(0, header_rows)));
            theme::fade(buffer, under_header);
            (hints, kept) = (dialog.draw(buffer, under_header), 1);
        }
        Clear.render(foot, buffer);
        widget::put(buffer, foot, widget::hint_rows(hints, kept, foot));
        self.theme.apply(buffer);
    }
}
