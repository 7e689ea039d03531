//! The OD&D encounter: the fight where there are figures, and otherwise the choosing of spells.

mod casters;
mod choosing;
mod fight;
mod spells;

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::view::{Panel, View};
use crate::{
    games::spell_choice::{
        ATTACK, DAMAGE, END, Encounter, EncounterAction, HURT, MONSTERS_FROM_TABLE, Rulebook, SAVE,
        TARGET, names_a_monster,
    },
    play::{Argument, Audience, EntryKind, Rules, Summary},
    text::{Text, phrase},
    tui::{
        intent::{PendingAction, Viewport},
        keys::Key,
        shortcut::Shortcut,
        theme, widget,
    },
};

/// A pane with one row in it.
const LEAST_PANE: usize = 3;
/// A pane with six.
const LEAST_LOG: usize = 8;
/// How far back in the log a roll table's monsters stay on offer.
const RECENT_ENTRIES: usize = 8;

impl Panel for Encounter {
    fn draw(&self, tables: &Arc<Rulebook>, buffer: &mut Buffer, area: Rect, view: &View) {
        let [top, body] = area.layout(&Layout::vertical([widget::length(1), Fill(1)]));
        let setting = widget::cut(&self.setting(), usize::from(top.width).saturating_sub(1));
        widget::put(
            buffer,
            top,
            [widget::row(format!(" {setting}"), theme::PLAIN)],
        );
        let board = self.board(tables, Audience::Gm);
        if self.figures.is_empty() || view.viewport.overlay {
            choosing::draw(buffer, body, self, tables, &board, view);
        } else {
            fight::draw(buffer, body, self, tables, &board, view);
        }
    }

    fn shortcuts(&self, tables: &Arc<Rulebook>, view: &View) -> Vec<Shortcut> {
        if self.is_over() {
            return Vec::new();
        }
        // Each press shows the next row of whichever lists are cut short, and then the first.
        let longest = self.everyone().count().max(self.effects.len());
        let count = longest.max(view.reach.get()) + 1;
        let turn_to = |row: usize| Viewport {
            row: row % count,
            ..view.viewport
        };
        let mut shortcuts = vec![
            Shortcut::new(
                Key::PageDown,
                "scroll the figures, running spells and card",
                turn_to(view.viewport.row + 1),
            ),
            Shortcut::new(Key::PageUp, "", turn_to(view.viewport.row + count - 1)),
        ];
        if self.waits_on_players() {
            shortcuts.extend(hinted_actions(self, tables));
            let rows = recent_rows(view).filter(|rows| names_a_monster(rows, tables));
            shortcuts.extend(rows.map(|rows| {
                let pending = PendingAction {
                    verb: &MONSTERS_FROM_TABLE,
                    given: Vec::new(),
                };
                Shortcut::new('M', "", pending.with(Argument::Text(rows))).hint("monsters")
            }));
        }
        if !self.figures.is_empty() && !self.casters.is_empty() {
            let overlay = !view.viewport.overlay;
            let flipped = Viewport {
                row: 0,
                overlay,
                ..view.viewport
            };
            let about = "show the spell's table, card and odds, or the figures";
            shortcuts.push(Shortcut::new('i', about, flipped).hint(if overlay {
                "spells"
            } else {
                "figures"
            }));
        }
        shortcuts
    }

    fn shows_odds(&self) -> bool {
        self.figures.is_empty() && self.progress().level.is_some()
    }

    fn is_crowded(&self) -> bool {
        true
    }
}

/// The keys that are worth a hint only in some encounters.
fn hinted_actions(game: &Encounter, tables: &Rulebook) -> Vec<Shortcut> {
    let (mut shortcuts, is_a_fight) = (Vec::new(), !game.figures.is_empty());
    if game.is_decided() {
        return vec![Shortcut::new('E', "", &END).hint("end game")];
    }
    if is_a_fight && game.last_casting().is_ok() {
        shortcuts.push(Shortcut::new('g', "", &TARGET).hint("target"));
    } else if game.damage_dice(tables).is_ok() {
        let roll = Encounter::intent(&DAMAGE, EncounterAction::Damage);
        shortcuts.push(Shortcut::new('D', "", roll).hint("damage"));
    }
    if is_a_fight {
        shortcuts.push(Shortcut::new('A', "", &ATTACK).hint("attack"));
        shortcuts.push(Shortcut::new('v', "", &SAVE).hint("save"));
    }
    if is_a_fight
        || game
            .casters
            .iter()
            .any(|caster| caster.condition.hp.is_some())
    {
        shortcuts.push(Shortcut::new('h', "", &HURT).hint("hurt"));
    }
    shortcuts
}

/// What roll tables have said since the game last moved, the latest first. A row is the GM's own
/// prose, so only its words can say which monsters it means.
fn recent_rows(view: &View) -> Option<Text> {
    let mut rows = Vec::new();
    for (_, entry) in view.history.log().rev().take(RECENT_ENTRIES) {
        match entry.kind {
            EntryKind::Event | EntryKind::Begins => break,
            EntryKind::Table | EntryKind::Ruling => rows.extend(entry.row),
            _ => {}
        }
    }
    (!rows.is_empty()).then(|| phrase::joined(rows, " and ").into())
}
