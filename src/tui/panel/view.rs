//! What a game's panel is given, and what it provides.

use std::cell::Cell;

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    games::Listed,
    play::{Prompt, Verb},
    session::{Command, History, Step},
    tui::{
        dialog::Reader,
        intent::{Intent, Viewport},
        shortcut::Shortcut,
    },
};

pub(crate) struct View<'a> {
    pub history: &'a History,
    pub prompt: &'a Prompt,
    pub viewport: Viewport,
    /// Where something is being placed on the table.
    pub cursor: Option<[f64; 2]>,
    pub ascii: bool,
    /// Set in drawing, to let the arrow keys scroll `viewport.row` that far.
    pub reach: &'a Cell<usize>,
}

impl View<'_> {
    pub(super) fn is_about(&self, name: &str) -> bool {
        self.prompt.subject.as_deref() == Some(name)
    }
}

pub(super) trait Panel: Listed {
    /// Whether it would rather have a tall screen to itself than share it with the big view.
    const WANTS_HEIGHT: bool = false;

    fn draw(&self, tables: &Self::Tables, buffer: &mut Buffer, area: Rect, view: &View);

    /// The screen of a finished game.
    fn draw_ending(&self, _tables: &Self::Tables, buffer: &mut Buffer, area: Rect, view: &View) {
        let reach = super::ending::draw(buffer, area, view.history, view.viewport.row);
        view.reach.set(reach);
    }

    /// Keys besides those of the game's verbs. They come before those, and before Space and Enter.
    fn shortcuts(&self, _tables: &Self::Tables, _view: &View) -> Vec<Shortcut> {
        Vec::new()
    }

    /// Something of its own to read, which one of its keys opens.
    fn page(&self, _tables: &Self::Tables) -> Option<Reader> {
        None
    }

    /// The name of the figure that its list points at, where a verb's list then opens.
    fn pointed(&self, _view: &View) -> Option<&str> {
        None
    }

    /// Whether it shows the odds of the prompt's roll, so that the prompt need not.
    fn shows_odds(&self) -> bool {
        false
    }

    /// Whether the prompt should give it the rows that it leaves empty.
    fn is_crowded(&self) -> bool {
        false
    }

    fn intent(verb: &'static Verb, action: Self::Action) -> Intent {
        Command::Step(Step::Act(verb, Self::any_action(action))).into()
    }
}
