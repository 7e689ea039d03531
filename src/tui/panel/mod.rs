//! Each game's own picture of where things stand, and the log beside it.

pub(crate) mod big;
mod favoured;
pub(crate) mod log;
mod spell_choice;
mod vampire_field;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{dialog::Paragraph, theme, widget};
use crate::{
    games::{
        Game,
        vampire_field::{Forecast, Point},
    },
    play::{Asks, Odds, Prompt, Section},
    session::History,
    tables::Tables,
    text::phrase,
};

pub(crate) struct View<'a> {
    pub history: &'a History,
    pub prompt: &'a Prompt,
    pub forecast: Option<&'a Forecast>,
    /// Where something is being placed on the map.
    pub cursor: Option<Point>,
    pub ascii: bool,
}

impl View<'_> {
    fn is_about(&self, name: &str) -> bool {
        self.prompt.subject.as_deref() == Some(name)
    }
}

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, view: &View) {
    // A tall screen has room for the big view too, unless the map wants it.
    let has_spare = area.height >= 44 && !matches!(view.history.game(), Game::VampireField(_));
    let (area, spare) = widget::split_bottom(area, if has_spare { 12 } else { 0 });
    if has_spare {
        let inside = widget::pane(buffer, spare, "The last result");
        big::draw(buffer, inside, view);
    }
    match view.history.game() {
        _ if view.prompt.asks == Asks::Nothing => draw_ending(buffer, area, view.history),
        Game::VampireField(game) => vampire_field::draw(buffer, area, game, view),
        Game::SpellChoice(game) => spell_choice::draw(buffer, area, game, view),
        Game::Favoured(game) => favoured::draw(buffer, area, game, view),
    }
}

fn draw_ending(buffer: &mut Buffer, area: Rect, history: &History) {
    let (width, height) = widget::size(area);
    let sheets = Paragraph::of_sections(history.game().sheet_changes(history.tables()));
    let rows = Paragraph::rows(&sheets, width.saturating_sub(4));
    let (top, below) = widget::split_top(
        area,
        if rows.len() + 6 > height {
            height
        } else {
            rows.len() + 2
        },
    );
    let inside = widget::pane(buffer, top, "Write this on your sheet")
        .inner(ratatui::layout::Margin::new(1, 0));
    if rows.len() > inside.height.into() {
        widget::footnote(buffer, top, widget::row("V shows the rest", theme::ACCENT));
    }
    widget::put(buffer, inside, rows);
    log::draw(buffer, below, history);
}

/// Each outcome after its faces.
pub(crate) fn labelled(odds: &[Odds]) -> Vec<(String, f64)> {
    let faces: Vec<_> = odds
        .iter()
        .map(|odds| phrase::runs(&odds.faces).replace(", ", ","))
        .collect();
    let width = widget::widest(&faces);
    // "3 o'clock" names its own face.
    let self_evident = odds
        .iter()
        .zip(&faces)
        .all(|(odds, faces)| odds.outcome.starts_with(&format!("{faces} ")));
    let label = |(odds, faces): (&Odds, &String)| {
        let outcome = if self_evident {
            &odds.outcome[faces.len() + 1..]
        } else {
            &odds.outcome
        };
        (format!("{faces:>width$} {outcome}"), odds.p)
    };
    odds.iter().zip(&faces).map(label).collect()
}

/// Every figure in full, for when the panel has no room.
pub(crate) fn sheets(game: &Game, tables: &Tables) -> Vec<Section> {
    match game {
        Game::VampireField(game) => vampire_field::sheets(game, &tables.frostgrave),
        Game::SpellChoice(_) | Game::Favoured(_) => {
            let cards = game.setup(tables).figure_cards();
            let figures = cards
                .iter()
                .map(|card| format!("{}. {}.", card.name(), card.summary()))
                .collect();
            vec![
                Section {
                    name: "Now".into(),
                    lines: game.recap(tables),
                },
                Section {
                    name: "As set up".into(),
                    lines: figures,
                },
            ]
        }
    }
}
