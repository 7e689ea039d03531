//! The session, and what is being typed or chosen at its prompt.

use std::cell::Cell;

use super::{answering::Answering, command_line::CommandLine, placing::Placing};
use crate::{
    play::{Asks, Choice, Odds, Prompt, Spot, Verb},
    refusal::Result,
    session::{Applied, Command, Session},
    text::{Text, printable},
    tui::{
        intent::{PendingAction, Viewport},
        panel::{self, View},
    },
};

pub(crate) struct Play {
    pub session: Session,
    pub prompt: Prompt,
    pub odds: Vec<Odds>,
    /// Each with why it doesn't work now.
    pub(super) verbs: Vec<(&'static Verb, Result)>,
    /// Why the game is not on disk, when it isn't.
    pub unsaved: Option<String>,
    pub big: bool,
    pub(super) answering: Answering,
    pub(super) message: Option<Message>,
    pub(super) mode: Mode,
    pub(super) command_history: Vec<String>,
    pub(super) viewport: Viewport,
    /// How far the panel can scroll, as last drawn.
    pub(super) reach: Cell<usize>,
}

pub(super) enum Mode {
    Prompt,
    Command(CommandLine),
    Placing(Placing),
}

pub(super) enum Message {
    Told(String),
    Refused(String),
}

impl Play {
    pub(crate) fn new(session: Session) -> Self {
        let prompt = session.prompt();
        Self {
            answering: Answering::at(&prompt.asks),
            odds: session.position().odds(),
            verbs: session.position().verbs(),
            prompt,
            session,
            unsaved: None,
            big: false,
            message: None,
            mode: Mode::Prompt,
            command_history: Vec::new(),
            viewport: Viewport::default(),
            reach: Cell::new(0),
        }
    }

    /// A failed save is no error here: the game goes on, marked NOT SAVED.
    pub(crate) fn apply(&mut self, command: Command, typed: Text) -> Result<Applied> {
        let outcome = self.session.apply(command, typed)?;
        self.watch_file();
        self.message = match outcome {
            Applied::Stepped { .. } => None,
            _ => outcome.lines().pop().map(Message::Told),
        };
        // A note or a roll in the tray must not disturb what the GM had ticked or highlighted.
        let prompt = self.session.prompt();
        if prompt != self.prompt {
            self.answering = Answering::at(&prompt.asks);
        }
        if (prompt.asks == Asks::Nothing) != (self.prompt.asks == Asks::Nothing) {
            (self.viewport.row, self.viewport.overlay, self.reach) = Default::default();
        }
        (self.prompt, self.odds, self.mode) =
            (prompt, self.session.position().odds(), Mode::Prompt);
        self.verbs = self.session.position().verbs();
        Ok(outcome)
    }

    /// Saves what is unsaved, and notices a file that has gone. Returns whether anything changed.
    pub(crate) fn watch_file(&mut self) -> bool {
        let unsaved = self
            .session
            .save()
            .err()
            .map(|error| printable(&format!("{error:#}")));
        std::mem::replace(&mut self.unsaved, unsaved) != self.unsaved
    }

    pub(crate) fn tell(&mut self, message: &str) {
        self.message = Some(Message::Told(printable(message)));
    }

    pub(crate) fn refuse(&mut self, message: String) {
        self.message = Some(Message::Refused(message));
    }

    pub(crate) fn set_viewport(&mut self, viewport: Viewport) {
        (self.viewport, self.big) = (viewport, false);
    }

    /// Has a list open on the figure that the panel points at, if that is in it.
    pub(crate) fn prefer_pointed(&self, choices: &mut [Choice]) {
        let pointed = panel::pointed(&self.view(false));
        for choice in choices {
            choice.preferred |= pointed == Some(choice.name.as_str());
        }
    }

    pub(crate) fn start_typing(&mut self) {
        self.mode = Mode::Command(CommandLine::new(self.session.position()));
    }

    /// Without a pending action, the place answers the prompt.
    pub(crate) fn start_placing(
        &mut self,
        title: String,
        spot: Spot,
        pending: Option<PendingAction>,
    ) {
        (self.mode, self.big) = (Mode::Placing(Placing::new(title, spot, pending)), false);
    }

    pub(crate) fn paste(&mut self, text: &str) {
        if let Mode::Prompt = self.mode {
            self.start_typing();
        }
        match &mut self.mode {
            Mode::Command(line) => line.paste(text, self.session.position()),
            Mode::Placing(placing) => placing.typed.paste(text),
            Mode::Prompt => {}
        }
    }

    pub(super) fn view(&self, ascii: bool) -> View<'_> {
        let cursor = if let Mode::Placing(placing) = &self.mode {
            Some(placing.at())
        } else {
            None
        };
        View {
            history: self.session.history(),
            prompt: &self.prompt,
            viewport: self.viewport,
            cursor,
            ascii,
            reach: &self.reach,
        }
    }
}
