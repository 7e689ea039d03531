//! Favoured of the Gods: both armies with their orders, and how the score stands.

mod armies;
mod keys;
mod score;

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Margin, Rect},
};

use self::armies::ArmyList;
use super::{
    log,
    view::{Panel, View},
};
use crate::{
    games::favoured::{Battle, tables::Warhammer},
    play::{Audience, Summary},
    tui::{
        dialog::Reader,
        shortcut::Shortcut,
        theme,
        widget::{self, Paragraph},
    },
};

const BORDERS: usize = 2;
const LEAST_LOG_HEIGHT: usize = 5;
/// Room for the chance of ending in each turn, which comes first.
const LEAST_ODDS_HEIGHT: usize = 10;

impl Panel for Battle {
    fn draw(&self, tables: &Arc<Warhammer>, buffer: &mut Buffer, area: Rect, view: &View) {
        let (width, height) = widget::size(area);
        let [left, right] = area.layout(&Layout::horizontal([
            widget::length(width * 3 / 5 - 2),
            Fill(1),
        ]));

        let board = self.board(tables, Audience::Gm);
        let list = ArmyList::new(
            &board,
            armies::pointed(self, view),
            usize::from(left.width) - BORDERS,
        );
        let title = self
            .altar
            .as_ref()
            .map_or("The Chaos army".into(), |altar| altar.god.in_words());
        let list_height = list.height() + BORDERS;
        if list_height + LEAST_ODDS_HEIGHT <= height && self.is_fighting() {
            let [top, below] =
                left.layout(&Layout::vertical([widget::length(list_height), Fill(1)]));
            list.draw(buffer, top, &title);
            draw_odds(buffer, below, self, tables);
        } else {
            list.draw(buffer, left, &title);
        }

        let rows = score::rows(self, tables, usize::from(right.width) - BORDERS);
        let score_height = (rows.len() + BORDERS).min(height.saturating_sub(LEAST_LOG_HEIGHT));
        let [top, below] = right.layout(&Layout::vertical([widget::length(score_height), Fill(1)]));
        score::draw(buffer, top, self, rows);
        log::draw(buffer, below, view.history);
    }

    fn shortcuts(&self, tables: &Arc<Warhammer>, view: &View) -> Vec<Shortcut> {
        keys::shortcuts(self, tables, view)
    }

    fn page(&self, tables: &Arc<Warhammer>) -> Option<Reader> {
        Some(Reader::new("The score", score::page(self, tables)))
    }

    fn pointed(&self, view: &View) -> Option<&str> {
        let index = armies::pointed(self, view)?;
        Some(self.combatants()[index].name)
    }
}

/// As many outlooks as fit whole.
fn draw_odds(buffer: &mut Buffer, area: Rect, game: &Battle, tables: &Arc<Warhammer>) {
    let inside = widget::pane(buffer, area, "Odds").inner(Margin::new(1, 0));
    let (width, height) = widget::size(inside);
    let (mut paragraphs, mut rows) = (Vec::new(), Vec::new());
    for outlook in game.outlook(tables) {
        paragraphs.extend(Paragraph::of_outlooks(vec![outlook]));
        let longer = Paragraph::rows(&paragraphs, width);
        if longer.len() > height {
            widget::footnote(buffer, area, widget::row("f lists them all", theme::ACCENT));
            break;
        }
        rows = longer;
    }
    widget::put(buffer, inside, rows);
}
