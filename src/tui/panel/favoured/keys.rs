//! Moving in the list of units, and changing a status there with one key.

use std::sync::Arc;

use super::{armies, score};
use crate::{
    games::favoured::{Battle, BattleAction, STATUS, Status, tables::Warhammer},
    play::{Audience, Summary, scene::Board},
    refusal::refusal,
    tui::{
        intent::{ShowIntent, Viewport},
        keys::Key,
        panel::view::{Panel, View},
        shortcut::Shortcut,
    },
};

/// Each key, with its status and how help words that.
const STATUS_KEYS: [(char, Status, &str); 3] = [
    ('d', Status::Destroyed, "destroyed"),
    ('i', Status::Combat, "in combat"),
    ('p', Status::Fleeing, "fleeing"),
];

pub(super) fn shortcuts(game: &Battle, tables: &Arc<Warhammer>, view: &View) -> Vec<Shortcut> {
    if game.is_scored() {
        return Vec::new();
    }
    let mut shortcuts = Vec::new();
    if game.is_between_rolls() {
        shortcuts.extend(moves(
            game,
            &game.board(tables, Audience::Gm),
            view.viewport,
        ));
    }
    let unit = game.combatants()[armies::selected(game, view.viewport)];
    for (key, status, words) in STATUS_KEYS {
        let toggled = if unit.status == status {
            Status::Ready
        } else {
            status
        };
        let intent = Battle::intent(&STATUS, BattleAction::Status(unit.id, toggled));
        let about = format!("mark the unit picked as {words}, or ready again");
        let shortcut = Shortcut::new(key, about, intent).hint(words);
        shortcuts.push(shortcut.only_if(game.is_between_rolls(), || {
            refusal!("A status changes between rolls. Make this roll first.")
        }));
    }
    shortcuts.push(Shortcut::new(
        score::KEY,
        "the score, item by item",
        ShowIntent::Page,
    ));
    shortcuts
}

fn moves(game: &Battle, board: &Board, viewport: Viewport) -> [Shortcut; 3] {
    let (units, order) = (game.combatants(), armies::order(board));
    let selected = armies::selected(game, viewport);
    let place = order
        .iter()
        .position(|&(index, _)| index == selected)
        .unwrap_or(0);
    let further = |steps: usize| Viewport {
        row: order[(place + steps) % order.len()].0,
        ..viewport
    };
    let other_side = units[selected].id.side.other();
    let across = units.iter().position(|unit| unit.id.side == other_side);
    let across = Viewport {
        row: across.unwrap_or(selected),
        ..viewport
    };
    [
        Shortcut::new(Key::Down, "pick the next unit", further(1)).hint_as("↑↓", "unit"),
        Shortcut::new(Key::Up, "pick the unit before", further(order.len() - 1)),
        Shortcut::new(Key::Tab, "go to the other army", across)
            .or(Key::Left)
            .or(Key::Right),
    ]
}
