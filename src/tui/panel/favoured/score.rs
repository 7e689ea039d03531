//! The margin, and the items that make it.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    games::favoured::{Battle, LEADER, Side, tables::Warhammer},
    text::phrase,
    tui::{
        theme,
        widget::{self, Paragraph, Row},
    },
};

pub(super) const KEY: char = 'P';

pub(super) fn rows(game: &Battle, tables: &Warhammer, width: usize) -> Vec<Row> {
    let mut lines = vec![(margin_line(game, tables), theme::MAGIC.bold())];
    if !game.is_scored() {
        lines.extend(Side::BOTH.map(|side| (game.score_in_words(side, tables), theme::PLAIN)));
    }
    let gifts = game.sorcerer.gift_rolls();
    if !gifts.is_empty() {
        lines.push((format!("Gifts: {}", tables.effects(&gifts)), theme::PLAIN));
    }
    if game.is_fighting()
        && let Some(next) = game.ending_chances().first()
    {
        let chance = phrase::percent(next.p);
        lines.push((
            format!("Ends after {}: {chance}", next.outcome),
            theme::FAINT,
        ));
    }
    let mut rows = Vec::new();
    for (text, style) in lines {
        let margin = vec![widget::span(" ", theme::PLAIN)];
        rows.extend(widget::hang(margin, 2, &text, width, style));
    }
    rows
}

fn margin_line(game: &Battle, tables: &Warhammer) -> String {
    let (margin, fate) = game.standing(tables);
    format!("Margin {margin:+}: {}", fate.in_words())
}

pub(super) fn draw(buffer: &mut Buffer, area: Rect, game: &Battle, rows: Vec<Row>) {
    let mut title = format!("{}: {}", game.army[LEADER].name, game.deeds());
    if widget::widest([&title]) + 4 > area.width.into() {
        title = game.deeds();
    }
    let inside = widget::pane(buffer, area, &title);
    let hidden = rows.len().saturating_sub(inside.height.into());
    widget::put(buffer, inside, rows);
    if hidden > 0 {
        let note = format!("{hidden} more: {KEY} shows all");
        widget::footnote(buffer, area, widget::row(note, theme::ACCENT));
    }
}

/// The whole score, with an item to a row.
pub(super) fn page(game: &Battle, tables: &Warhammer) -> Vec<Paragraph> {
    let mut page = vec![Paragraph::Heading(margin_line(game, tables))];
    for side in Side::BOTH {
        let mut items = Vec::new();
        for credit in game.credits(side, tables) {
            items.push((format!("{:>+5}", credit.points), credit.reason.to_string()));
        }
        page.push(Paragraph::Heading(game.total_in_words(side, tables)));
        page.push(Paragraph::Terms(items));
    }
    page
}
