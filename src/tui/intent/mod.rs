//! What a key has asked for. Pages and popups only return these; `update/` acts on them.

mod games;
mod setup;
mod tables;

use std::path::PathBuf;

pub(crate) use self::{
    games::GamesIntent,
    setup::{Newcomers, SetupIntent},
    tables::TablesIntent,
};
use super::{sharing::SharingIntent, widget::Paragraph};
use crate::{
    play::{Argument, Verb},
    session::Command,
    text::Text,
};

#[derive(Debug, Clone)]
pub(crate) enum Intent {
    Read {
        title: String,
        paragraphs: Vec<Paragraph>,
    },
    Games(GamesIntent),
    Setup(SetupIntent),
    Play(PlayIntent),
    Tables(TablesIntent),
    Sharing(SharingIntent),
}

#[derive(Debug, Clone)]
pub(crate) enum PlayIntent {
    /// With the line that it was read from, if any.
    Do(Command, Text),
    /// Asks for whatever the verb still needs, and then does it.
    Ask(PendingAction),
    Viewport(Viewport),
    /// With why that key doesn't work now.
    WrongKey(char, String),
    Show(ShowIntent),
    AskWhereToWrite(Document),
    Write(Document, PathBuf),
}

/// What can be written out to keep or print.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Document {
    Report,
    Sheets,
    Handout,
}

/// Something of the open game to put on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ShowIntent {
    Outcomes,
    Log,
    Search,
    Big,
    Odds,
    Sheets,
    Recap,
    Report,
    Briefing,
    /// The panel's own.
    Page,
    CommandLine,
    Menu,
    Help,
}

/// How the GM is looking at a game's panel. It is never saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// The selected row of the panel's list, or how far it is scrolled.
    pub row: usize,
    /// How many of its table's columns are scrolled off to the left.
    pub column: usize,
    /// Whether the panel shows its other face, such as the forecast.
    pub overlay: bool,
    /// How far down a checklist the GM has gone. It outlasts the rolls made on the way.
    pub ticked: usize,
}

/// A verb, and the answers that it has had so far.
#[derive(Debug, Clone)]
pub(crate) struct PendingAction {
    pub verb: &'static Verb,
    pub given: Vec<Argument>,
}

impl PendingAction {
    pub(crate) fn with(&self, answer: Argument) -> Intent {
        let mut pending = self.clone();
        pending.given.push(answer);
        Intent::Play(PlayIntent::Ask(pending))
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Play(PlayIntent::Do(command, Text::default()))
    }
}

impl From<&'static Verb> for Intent {
    fn from(verb: &'static Verb) -> Self {
        Self::Play(PlayIntent::Ask(PendingAction {
            verb,
            given: Vec::new(),
        }))
    }
}

impl From<ShowIntent> for Intent {
    fn from(intent: ShowIntent) -> Self {
        Self::Play(PlayIntent::Show(intent))
    }
}

impl From<Viewport> for Intent {
    fn from(viewport: Viewport) -> Self {
        Self::Play(PlayIntent::Viewport(viewport))
    }
}

impl From<GamesIntent> for Intent {
    fn from(intent: GamesIntent) -> Self {
        Self::Games(intent)
    }
}

impl From<SetupIntent> for Intent {
    fn from(intent: SetupIntent) -> Self {
        Self::Setup(intent)
    }
}

impl From<TablesIntent> for Intent {
    fn from(intent: TablesIntent) -> Self {
        Self::Tables(intent)
    }
}
