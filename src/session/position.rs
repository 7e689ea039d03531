//! Where a session stands: its game, and what the GM keeps beside any game.

use std::path::Path;

use super::{command::Step, reminders::Reminders, table_rolls::PendingTable, verbs::TABLE};
use crate::{
    dice::Total,
    games::Game,
    play::{Asks, Odds, Prompt, Verb},
    refusal::{Result, refusal},
    tables::{Catalogue, TableId, TableRoll},
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Position {
    pub game: Game,
    pub(super) reminders: Reminders,
    /// While there is one, its prompt stands in front of the game's.
    pub(super) table: Option<PendingTable>,
}

impl Position {
    pub(super) fn of(game: Game) -> Self {
        Self {
            game,
            reminders: Reminders::default(),
            table: None,
        }
    }

    pub(crate) fn prompt(&self) -> Prompt {
        let of_table = self.table.as_ref().and_then(PendingTable::prompt);
        of_table.unwrap_or_else(|| self.game.prompt())
    }

    pub(crate) fn odds(&self) -> Vec<Odds> {
        match &self.table {
            Some(table) => table.odds(),
            None => self.game.odds(),
        }
    }

    /// Whether the players have the table, or the game is over, and no table is being rolled.
    pub(super) fn is_at_leisure(&self) -> bool {
        let is_idle = matches!(
            self.game.prompt().asks,
            Asks::Wait { .. } | Asks::Scores { .. } | Asks::Nothing
        );
        self.table.is_none() && (is_idle || self.game.waits_on_players())
    }

    /// During a roll on a table, the game can be corrected or ended, and nothing else.
    pub(super) fn lets_game(&self, verb: Option<&Verb>) -> Result {
        match (&self.table, verb) {
            (None, _) => Ok(()),
            (_, Some(verb)) if verb.interrupts => Ok(()),
            (Some(table), _) => Err(refusal!(
                "Not now: finish the roll on {} first, or undo it.",
                table.title()
            )),
        }
    }

    /// The tables on offer, opened afresh so that a file edited meanwhile is used.
    pub(crate) fn catalogue(&self, data: Option<&Path>) -> Catalogue {
        Catalogue::open(data).led_by(self.game.own_tables())
    }

    /// What it is to roll on one of the catalogue's tables. The game may play one of its own.
    pub(crate) fn call_table(
        &self,
        catalogue: &Catalogue,
        table_id: TableId,
        modifier: Total,
    ) -> Result<Step> {
        self.may_roll_table()?;
        if let Some(index) = catalogue.own_index(table_id)
            && let Some(action) = self.game.play_own_table(index, modifier)
        {
            return Ok(Step::Act(&TABLE.verb, action));
        }
        Ok(Step::RollOn(PendingTable(TableRoll::begin(
            catalogue, table_id, modifier,
        )?)))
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
