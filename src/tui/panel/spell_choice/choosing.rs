//! The screen for choosing spells: the casters and their running spells beside the choice.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    LEAST_LOG, LEAST_PANE, casters,
    spells::{self, scrolling},
};
use crate::{
    games::spell_choice::{Encounter, Rulebook},
    play::{Rules, Seat, scene::Board},
    tui::{
        panel::{log, view::View},
        widget,
    },
};

/// What a table of spells needs, however long the casters' names are.
const LEAST_RIGHT_WIDTH: usize = 48;
const MOST_RIGHT_WIDTH: usize = 90;
const LOG_BESIDE_TABLE: usize = 5;

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    tables: &Rulebook,
    board: &Board,
    view: &View,
) {
    let width = usize::from(area.width);
    let for_names = casters::width_wanted(board).min(width.saturating_sub(LEAST_RIGHT_WIDTH));
    let left_width = for_names
        .max(width * 2 / 5)
        .max(width.saturating_sub(MOST_RIGHT_WIDTH));
    let [left, right] = area.layout(&Layout::horizontal([widget::length(left_width), Fill(1)]));
    let seat = game.progress().seat.or_else(|| game.next_caster(tables));
    let (mut for_log, mut for_spells) = (draw_side(buffer, left, game, board, seat, view), right);
    // While a spell is chosen, its table is what just happened. At other times the log is.
    if for_log.is_empty() && game.progress().level.is_none() {
        [for_spells, for_log] =
            right.layout(&Layout::vertical([Fill(1), widget::length(LEAST_LOG)]));
    }
    spells::draw(buffer, for_spells, game, tables, seat, view);
    if !for_log.is_empty() {
        log::draw(buffer, for_log, view.history);
    }
}

/// The casters come first, then the running spells. Returns any room that is left for the log.
fn draw_side(
    buffer: &mut Buffer,
    area: Rect,
    game: &Encounter,
    board: &Board,
    seat: Option<Seat>,
    view: &View,
) -> Rect {
    let (width, height) = widget::size(area);
    let entries = casters::entries(board, seat, width.saturating_sub(2));
    let effects = casters::effect_rows(board, game.turn(), width.saturating_sub(2));
    let all_effects = if effects.is_empty() {
        0
    } else {
        effects.len() + 2
    };
    let all_casters = entries.iter().map(Vec::len).sum::<usize>() + 2;
    let least_log = if game.progress().level.is_some() {
        LOG_BESIDE_TABLE
    } else {
        LEAST_LOG
    };
    let (casters_height, effects_height) = if all_casters + all_effects + least_log <= height {
        (all_casters, all_effects)
    } else if effects.is_empty() {
        (height, 0)
    } else {
        let casters_height = all_casters.min(height.saturating_sub(LEAST_PANE));
        (casters_height, height - casters_height)
    };
    let [top, below] = area.layout(&Layout::vertical([widget::length(casters_height), Fill(1)]));
    let [middle, rest] = below.layout(&Layout::vertical([widget::length(effects_height), Fill(1)]));

    // Until the GM scrolls, the caster whose go it is stays in view.
    let scrolled_to = view.viewport.row.checked_sub(1);
    let first = scrolled_to.or(seat).unwrap_or(0);
    let rows_above = entries.iter().take(first).map(Vec::len).sum();
    let inside = widget::pane(
        buffer,
        top,
        &scrolling("Casters", casters_height < all_casters),
    );
    widget::put_scrolled(buffer, top, inside, entries.concat(), rows_above);
    if !effects.is_empty() {
        let inside = widget::pane(
            buffer,
            middle,
            &scrolling("Rounds left", effects_height < all_effects),
        );
        widget::put_scrolled(buffer, middle, inside, effects, scrolled_to.unwrap_or(0));
    }
    rest
}
