//! Each game's own picture of where things stand, and the log beside it.

pub(crate) mod big;
mod ending;
mod favoured;
mod figures;
mod frostgrave;
pub(crate) mod log;
mod scenario;
mod spell_choice;
mod vampire_field;
mod view;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use self::view::Panel;
pub(crate) use self::view::View;
use super::{
    dialog::Reader,
    shortcut::Shortcut,
    widget::{self},
};
use crate::games::{Game, any_game};

pub(crate) fn draw(buffer: &mut Buffer, mut area: Rect, view: &View) {
    let game = view.history.game();
    // A tall screen has room for the big view too.
    if area.height >= 44 && !any_game!(Game: game, G(_) => G::WANTS_HEIGHT) {
        let spare;
        [area, spare] = area.layout(&Layout::vertical([Fill(1), widget::length(12)]));
        let inside = widget::pane(buffer, spare, "The last result");
        big::draw(buffer, inside, view);
    }
    match game.is_over() {
        true => {
            any_game!(Game: game, own => own.state.draw_ending(&own.tables, buffer, area, view))
        }
        false => any_game!(Game: game, own => own.state.draw(&own.tables, buffer, area, view)),
    }
}

pub(crate) fn shortcuts(view: &View) -> Vec<Shortcut> {
    any_game!(Game: view.history.game(), own => own.state.shortcuts(&own.tables, view))
}

pub(crate) fn page(game: &Game) -> Option<Reader> {
    any_game!(Game: game, own => own.state.page(&own.tables))
}

pub(crate) fn pointed<'a>(view: &View<'a>) -> Option<&'a str> {
    any_game!(Game: view.history.game(), own => own.state.pointed(view))
}

pub(crate) fn shows_odds(game: &Game) -> bool {
    any_game!(Game: game, own => own.state.shows_odds())
}

pub(crate) fn is_crowded(game: &Game) -> bool {
    any_game!(Game: game, own => own.state.is_crowded())
}
