//! The Vampire Field: the map, and who holds whose mind.

mod map;
mod plot;
mod roster;

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Margin, Rect},
};

use self::roster::Roster;
use super::{
    frostgrave, log,
    view::{Panel, View},
};
use crate::{
    games::vampire_field::{Forecast, VampireField},
    play::{
        Asks, Audience, Summary,
        map::{Feature, Map},
        scene::Board,
    },
    refusal::refusal,
    systems::frostgrave::Rulebook,
    text::phrase,
    tui::{
        dialog::Reader,
        intent::Viewport,
        shortcut::Shortcut,
        theme,
        widget::{self, Paragraph},
    },
};

const LEAST_MAP_WIDTH: usize = 24;
/// The rows that the log keeps, borders included, before the roster is abridged.
const LEAST_LOG_HEIGHT: usize = 6;

/// The rows in which the map, the warbands and the log all fit, and the map's share of them.
const HEIGHT_FOR_BOTH: usize = 34;
const MAP_HEIGHT: usize = 14;

impl Panel for VampireField {
    const WANTS_HEIGHT: bool = true;

    fn draw(&self, tables: &Arc<Rulebook>, buffer: &mut Buffer, area: Rect, view: &View) {
        if self.is_played_out() {
            frostgrave::draw_ending(buffer, area, &self.system, tables, view);
        } else {
            draw(
                buffer,
                area,
                self,
                tables,
                view,
                &self.board(tables, Audience::Gm),
            );
        }
    }

    fn draw_ending(&self, tables: &Arc<Rulebook>, buffer: &mut Buffer, area: Rect, view: &View) {
        frostgrave::draw_ending(buffer, area, &self.system, tables, view);
    }

    fn shortcuts(&self, tables: &Arc<Rulebook>, view: &View) -> Vec<Shortcut> {
        let mut shortcuts = frostgrave::shortcuts(&self.system, tables, view);
        if view.prompt.asks == Asks::Nothing || self.system.contest().is_some() {
            return shortcuts;
        }
        let toggled = Viewport {
            overlay: !view.viewport.overlay,
            ..view.viewport
        };
        let about = "shade the map with where the field may go next";
        let forecast = Shortcut::new('f', about, toggled).hint("forecast");
        shortcuts
            .push(forecast.only_if(self.can_forecast(), || refusal!("The disc is not at rest.")));
        shortcuts
    }

    fn page(&self, tables: &Arc<Rulebook>) -> Option<Reader> {
        Some(frostgrave::page(&self.system, tables))
    }

    fn shows_odds(&self) -> bool {
        self.system.tells_own_odds()
    }

    fn is_crowded(&self) -> bool {
        self.system.has_rank_and_file() && self.is_in_the_thick_of_it()
    }
}

fn draw(
    buffer: &mut Buffer,
    mut area: Rect,
    game: &VampireField,
    tables: &Rulebook,
    view: &View,
    board: &Board,
) {
    let forecast = view
        .viewport
        .overlay
        .then(|| game.forecast(tables))
        .flatten();
    if game.system.has_rank_and_file() {
        // A small screen has the warbands while they play, and the map while the disc moves.
        if usize::from(area.height) >= HEIGHT_FOR_BOTH {
            let below;
            [area, below] = area.layout(&Layout::vertical([widget::length(MAP_HEIGHT), Fill(1)]));
            let rest = frostgrave::draw_figures(buffer, below, board, view);
            log::draw(buffer, rest, view.history);
            draw_field(buffer, area, (game, board), forecast.as_ref(), view, 0);
            return;
        }
        if game.is_in_the_thick_of_it() && forecast.is_none() && view.cursor.is_none() {
            let rest = frostgrave::draw_figures(buffer, area, board, view);
            return log::draw(buffer, rest, view.history);
        }
    }
    let rest = draw_field(
        buffer,
        area,
        (game, board),
        forecast.as_ref(),
        view,
        LEAST_LOG_HEIGHT,
    );
    let rest = draw_sheets_if_room(buffer, rest, game, tables);
    log::draw(buffer, rest, view.history);
}

/// The map and the spellcasters. Returns what is left under those, `spare` rows if it can, and
/// nothing if that is 0.
fn draw_field(
    buffer: &mut Buffer,
    area: Rect,
    (game, board): (&VampireField, &Board),
    forecast: Option<&Forecast>,
    view: &View,
    spare: usize,
) -> Rect {
    let roster = Roster::new(board, view);
    let mut right = area;
    if let Some(map) = &board.map {
        let (width, height) = widget::size(area);
        let room = width.saturating_sub(roster.full_width() + 4);
        let (map_width, _) = map::fitted(map, room.min(width / 2), height.saturating_sub(2));
        let left;
        [left, right] = area.layout(&Layout::horizontal([
            widget::length(map_width.max(LEAST_MAP_WIDTH) + 2),
            Fill(1),
        ]));
        draw_map(buffer, left, map, forecast, view);
    }

    let (width, height) = widget::size(right.inner(Margin::new(1, 1)));
    let (title, rows) = match forecast {
        Some(forecast) => (
            "After the next move",
            roster.forecast_rows(game, forecast, width),
        ),
        None => ("Wizards", roster.rows(width, height.saturating_sub(spare))),
    };
    let own = if spare == 0 { height } else { rows.len() };
    let [top, rest] = right.layout(&Layout::vertical([widget::length(own + 2), Fill(1)]));
    let inside = widget::pane(buffer, top, title);
    widget::put(buffer, inside, rows);
    if let Some(note) = roster.footnote(width.saturating_sub(2)) {
        widget::footnote(buffer, top, note);
    }
    rest
}

fn draw_map(buffer: &mut Buffer, area: Rect, map: &Map, forecast: Option<&Forecast>, view: &View) {
    let [width, depth] = map.size.map(phrase::measure);
    let is_disc = |feature: &Feature| matches!(feature, Feature::Disc { .. });
    let title = match map.features.iter().any(is_disc) {
        true => format!("Table {width}×{depth}\""),
        false => "Field not measured".into(),
    };
    let inside = widget::pane(buffer, area, &title);
    map::draw(buffer, inside, map, forecast, view);
    if forecast.is_some() {
        widget::footnote(buffer, area, widget::row(map::LEGEND, theme::MAGIC));
    } else if !map.last_move.is_empty() {
        let room = usize::from(inside.width).saturating_sub(2);
        let moved = widget::cut(&map.last_move, room);
        widget::footnote(buffer, area, widget::row(moved, theme::KEY));
    }
}

/// Returns what is left of the area.
fn draw_sheets_if_room(
    buffer: &mut Buffer,
    area: Rect,
    game: &VampireField,
    tables: &Rulebook,
) -> Rect {
    const LOG_HEIGHT: usize = 14;
    let (width, height) = widget::size(area);
    if height < 2 * LOG_HEIGHT {
        return area;
    }
    let held = game
        .system
        .seats()
        .map(|seat| game.system.held_in_words(seat, tables));
    let rows = Paragraph::rows(
        &Paragraph::of_sections(held.collect()),
        width.saturating_sub(4),
    );
    if rows.len() + 2 + LOG_HEIGHT > height {
        return area;
    }
    let [pane, rest] = area.layout(&Layout::vertical([widget::length(rows.len() + 2), Fill(1)]));
    let inside = widget::pane(buffer, pane, "Sheets in play").inner(Margin::new(1, 0));
    widget::put(buffer, inside, rows);
    rest
}
