//! Favoured of the Gods: the army's orders, and how the sorcerer stands.

use std::sync::Arc;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    log,
    view::{Panel, View},
};
use crate::{
    games::favoured::{Battle, Behaviour, LEADER, Status, tables::Warhammer},
    play::Seat,
    text::phrase,
    tui::{
        theme,
        widget::{
            Paragraph, Row, length, {self},
        },
    },
};

impl Panel for Battle {
    fn draw(&self, tables: &Arc<Warhammer>, buffer: &mut Buffer, area: Rect, view: &View) {
        draw(buffer, area, self, tables, view);
    }
}

fn draw(buffer: &mut Buffer, area: Rect, game: &Battle, tables: &Warhammer, view: &View) {
    let (width, height) = widget::size(area);
    let [left, mut right] = area.layout(&Layout::horizontal([length(width * 3 / 5 - 2), Fill(1)]));
    let inner_width = usize::from(left.width) - 2;
    let army: Vec<_> = (0..game.army.len())
        .map(|seat| unit_rows(game, seat, view, inner_width))
        .collect();
    let army_height = army.iter().map(Vec::len).sum::<usize>() + 2;

    let mut score = score_rows(game, tables, inner_width);
    let (army_pane, score_pane, spare);
    // By the number of units and not the length of their orders, so that the panes stay put through a game.
    if game.army.len() + 11 <= height {
        let rest;
        [army_pane, rest] = left.layout(&Layout::vertical([
            length(if height >= 24 {
                army_height
            } else {
                height.saturating_sub(score.len() + 2)
            }),
            Fill(1),
        ]));
        [score_pane, spare] = rest.layout(&Layout::vertical([length(score.len() + 2), Fill(1)]));
    } else {
        score = score_rows(game, tables, usize::from(right.width) - 2);
        (army_pane, spare) = (left, Rect::default());
        [score_pane, right] = right.layout(&Layout::vertical([length(score.len() + 2), Fill(1)]));
    }
    draw_army(buffer, army_pane, game, view, army);
    let inside = widget::pane(
        buffer,
        score_pane,
        &format!(
            "{}: {}",
            widget::cut(
                &game.army[LEADER].name,
                usize::from(score_pane.width).saturating_sub(26)
            ),
            game.deeds()
        ),
    );
    widget::put(buffer, inside, score);
    if spare.height > 2 {
        let inside = widget::pane(buffer, spare, "Odds").inner(ratatui::layout::Margin::new(1, 0));
        let outlook = Paragraph::of_outlooks(view.history.game().outlook());
        let fits = |count: &usize| {
            Paragraph::rows(&outlook[..*count], inside.width.into()).len() <= inside.height.into()
        };
        let whole = (0..=outlook.len())
            .step_by(2)
            .take_while(fits)
            .last()
            .unwrap_or(0);
        widget::put(
            buffer,
            inside,
            Paragraph::rows(&outlook[..whole], inside.width.into()),
        );
        if whole < outlook.len() {
            widget::footnote(
                buffer,
                spare,
                widget::row("f lists them all", theme::ACCENT),
            );
        }
    }
    log::draw(buffer, right, view.history);
}

/// Where there are too many units, those with nothing to report give way first.
fn draw_army(buffer: &mut Buffer, area: Rect, game: &Battle, view: &View, mut army: Vec<Vec<Row>>) {
    let title = game
        .altar
        .as_ref()
        .map_or("The Chaos army".into(), |altar| altar.god.in_words());
    let inside = widget::pane(buffer, area, &title);
    let interest = |&seat: &Seat| {
        let unit = &game.army[seat];
        (
            view.is_about(&unit.name),
            !game.orders(seat).is_empty(),
            matches!(unit.status, Status::Combat | Status::Fleeing),
        )
    };
    let mut dullest: Vec<_> = (0..army.len()).rev().collect();
    dullest.sort_by_key(interest);
    let mut hidden = 0;
    while army.iter().map(Vec::len).sum::<usize>() > inside.height.into() {
        army[dullest[hidden]].clear();
        hidden += 1;
    }
    widget::put(buffer, inside, army.into_iter().flatten());
    if hidden > 0 {
        widget::footnote(
            buffer,
            area,
            widget::row(format!("and {hidden} more: V shows all"), theme::ACCENT),
        );
    }
}

fn unit_rows(game: &Battle, seat: Seat, view: &View, width: usize) -> Vec<Row> {
    let unit = &game.army[seat];
    let name_width = widget::widest(game.army.iter().map(|unit| &unit.name)).min(width / 3) + 1;
    let style = match unit.status {
        Status::Ready => theme::PLAIN,
        Status::Combat => theme::KEY,
        Status::Fleeing | Status::Destroyed => theme::BAD,
    };
    let mut lead = vec![
        widget::span(
            if view.is_about(&unit.name) {
                theme::POINTER
            } else {
                " "
            },
            theme::KEY,
        ),
        widget::span(
            widget::fit_name(&unit.name, name_width - 1) + " ",
            if unit.status == Status::Destroyed {
                theme::FAINT
            } else {
                theme::STRONG
            },
        ),
        widget::span(
            format!(
                "{:<1$}",
                unit.status,
                widget::widest(game.army.iter().map(|unit| unit.status.to_string())) + 1
            ),
            style,
        ),
    ];
    lead.push(widget::span("· ", theme::FAINT));
    let roomy = width >= name_width + 80;
    lead.extend(roomy.then(|| {
        widget::span(
            format!(
                "{}{:>5} pts  ",
                widget::fit(&unit.traits(), 30),
                unit.points
            ),
            theme::FAINT,
        )
    }));
    let indent = lead.iter().map(ratatui::text::Span::width).sum::<usize>();
    let unruly = unit
        .behaviour
        .is_some_and(|behaviour| behaviour != Behaviour::Obeys);
    match game.orders(seat).join("; ") {
        orders if orders.is_empty() && !roomy => {
            let (traits, room) = (unit.traits(), width.saturating_sub(indent));
            let briefer = traits
                .split_once(' ')
                .filter(|_| traits.len() > room)
                .map_or(&*traits, |(_, rest)| rest);
            lead.push(widget::span(widget::cut(briefer, room), theme::FAINT));
            vec![Row::from(lead)]
        }
        orders => widget::hang(
            lead,
            indent,
            &orders,
            width,
            if unruly {
                theme::BAD
            } else {
                theme::GOOD.bold()
            },
        ),
    }
}

fn score_rows(game: &Battle, tables: &Warhammer, width: usize) -> Vec<Row> {
    let ([chaos, enemy], (margin, fate)) = (game.running_points(tables), game.standing(tables));
    let line = |text: String, style| {
        widget::hang(
            vec![widget::span(" ", theme::PLAIN)],
            2,
            &text,
            width,
            style,
        )
    };
    let gifts = phrase::and(
        game.sorcerer
            .gifts
            .iter()
            .map(|gift| tables.effect(gift.roll)),
    );
    let mut rows = if gifts.is_empty() {
        Vec::new()
    } else {
        line(format!("Gifts: {gifts}"), theme::PLAIN)
    };
    if !game.is_scored() {
        rows.extend(line(
            format!("Chaos {chaos}+{}, enemy {enemy}", game.bonus()),
            theme::PLAIN,
        ));
    }
    rows.extend(line(
        format!("Margin {margin:+}: {}", fate.in_words()),
        theme::MAGIC.bold(),
    ));
    if let Some(next) = game.ending_chances().first().filter(|_| game.is_fighting()) {
        rows.extend(line(
            format!("Ends after {}: {}", next.outcome, phrase::percent(next.p)),
            theme::PLAIN,
        ));
    }
    rows
}
