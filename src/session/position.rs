//! Where a session stands: its game, and what the GM keeps beside any game.

use super::reminders::Reminders;
use crate::{
    games::Game,
    play::{Odds, Prompt},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Position {
    pub game: Game,
    pub(super) reminders: Reminders,
}

impl Position {
    pub(super) fn of(game: Game) -> Self {
        Self {
            game,
            reminders: Reminders::default(),
        }
    }

    pub(crate) fn prompt(&self) -> Prompt {
        self.game.prompt()
    }

    pub(crate) fn odds(&self) -> Vec<Odds> {
        self.game.odds()
    }

    /// The reminders that are running, a line each.
    pub(crate) fn reminder_lines(&self) -> Vec<String> {
        self.reminders.lines(&self.game)
    }

    /// The `state` of `--json`.
    pub(crate) fn view(&self) -> serde_json::Value {
        let mut view = self.game.view();
        view["reminders"] = self.reminder_lines().into();
        view
    }
}
