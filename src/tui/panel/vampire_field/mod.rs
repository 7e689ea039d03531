//! The Vampire Field: the map, and who holds whose mind.

mod map;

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
    games::vampire_field::{
        Figure, Forecast, VampireField, Wizard, stat_value,
        tables::{Frostgrave, Stat, Stats},
    },
    play::Seat,
    refusal::refusal,
    text::{keyword::Keyword, phrase},
    tui::{
        intent::Look,
        shortcut::Shortcut,
        theme,
        widget::{
            Paragraph, Row, length, {self},
        },
    },
};

const LEAST_MAP_WIDTH: usize = 24;

impl Panel for VampireField {
    const WANTS_HEIGHT: bool = true;

    fn draw(&self, tables: &Arc<Frostgrave>, buffer: &mut Buffer, area: Rect, view: &View) {
        draw(buffer, area, self, tables, view);
    }

    fn shortcuts(&self, _: &Arc<Frostgrave>, view: &View) -> Vec<Shortcut> {
        let toggled = Look {
            overlay: !view.look.overlay,
            ..view.look
        };
        let forecast = Shortcut::new(
            'f',
            "shade the map with where the field may go next",
            toggled,
        )
        .hint("forecast");
        vec![forecast.only_if(self.can_forecast(), || refusal!("The disc is not at rest."))]
    }
}

fn draw(buffer: &mut Buffer, area: Rect, game: &VampireField, tables: &Frostgrave, view: &View) {
    let forecast = if view.look.overlay {
        game.forecast()
    } else {
        None
    };
    let forecast = forecast.as_ref();
    let (width, height) = widget::size(area);
    let (map_width, _) = map::fitted(
        game.table,
        (width / 2).min(width.saturating_sub(56)),
        height.saturating_sub(2),
    );
    let [left, right] = area.layout(&Layout::horizontal([
        length(map_width.max(LEAST_MAP_WIDTH) + 2),
        Fill(1),
    ]));
    let size = format!(
        "{}×{}\"",
        phrase::measure(game.table.width),
        phrase::measure(game.table.depth)
    );
    let inside = widget::pane(
        buffer,
        left,
        &if game.disc.is_some() {
            format!("Table {size}")
        } else {
            "Field not measured".into()
        },
    );
    map::draw(buffer, inside, game, forecast, view);
    match (forecast, &*game.movement.summary) {
        (Some(_), _) => widget::footnote(buffer, left, widget::row(map::LEGEND, theme::MAGIC)),
        (None, "") => {}
        (None, moved) => widget::footnote(
            buffer,
            left,
            widget::row(
                widget::cut(moved, usize::from(inside.width).saturating_sub(2)),
                theme::KEY,
            ),
        ),
    }

    let inner_width = usize::from(right.width).saturating_sub(2);
    let (title, rows) = match forecast {
        Some(forecast) => (
            "After the next move",
            forecast_rows(game, forecast, inner_width),
        ),
        None if game.wizards.len() + 10 > height => (
            "Wizards (V shows their sheets)",
            brief_rows(game, view, inner_width),
        ),
        None => (
            "Wizards",
            wizard_rows(
                game,
                tables,
                view,
                inner_width,
                game.figures().count() + 14 <= height,
            ),
        ),
    };
    let [top, mut rest] = right.layout(&Layout::vertical([length(rows.len() + 2), Fill(1)]));
    let inside = widget::pane(buffer, top, title);
    widget::put(buffer, inside, rows);
    if title == "Wizards" && game.wizards.iter().any(has_bonus) {
        widget::footnote(
            buffer,
            top,
            widget::row("* with a bonus counted in", theme::FAINT),
        );
    }
    if rest.height >= 30 {
        let held = Paragraph::of_sections(
            (0..game.wizards.len())
                .map(|seat| game.held_in_words(seat, tables))
                .collect(),
        );
        let rows = Paragraph::rows(&held, inner_width.saturating_sub(2));
        let pane;
        [pane, rest] = rest.layout(&Layout::vertical([
            length(if rows.len() + 16 <= rest.height.into() {
                rows.len() + 2
            } else {
                0
            }),
            Fill(1),
        ]));
        let inside =
            widget::pane(buffer, pane, "Sheets in play").inner(ratatui::layout::Margin::new(1, 0));
        widget::put(buffer, inside, rows);
    }
    log::draw(buffer, rest, view.history);
}

fn has_bonus(wizard: &Wizard) -> bool {
    wizard.mods.iter().next().is_some()
}

fn whereabouts(figure: &Figure) -> &'static str {
    match figure {
        Figure { out: true, .. } => "out",
        Figure { inside: true, .. } => "in",
        _ => "",
    }
}

fn wizard_rows(
    game: &VampireField,
    tables: &Frostgrave,
    view: &View,
    width: usize,
    with_apprentices: bool,
) -> Vec<Row> {
    const FIXED: usize = 34;
    let name_width = widget::widest(game.figures().map(|(_, figure)| &figure.name))
        .max(6)
        .min(width.saturating_sub(FIXED).div_ceil(2));
    let mind_width = name_width.min(width.saturating_sub(FIXED + name_width));
    let cells = |cells: [String; 6]| cells.map(|cell| format!("{cell:>3}")).concat();
    let stats = |stats: &Stats| {
        cells(std::array::from_fn(|index| {
            stat_value(Stat::ALL[index], stats.get(Stat::ALL[index]))
        }))
    };
    let headings = cells(["M", "F", "S", "A", "W", "H"].map(String::from));
    let mut rows = vec![widget::row(
        format!(
            "   {} {} Lv{headings}   XP",
            widget::fit("Figure", name_width),
            widget::fit("Mind", mind_width)
        ),
        theme::FAINT,
    )];
    for ((seat, wizard), letter) in game.wizards.iter().enumerate().zip(map::letters(game)) {
        let row = |figure: &Figure, letter: char, mind: &str, numbers: String| {
            let style = if figure.out {
                theme::FAINT
            } else {
                theme::PLAIN
            };
            Row::from(vec![
                widget::span(
                    if view.is_about(&figure.name) {
                        theme::POINTER
                    } else {
                        " "
                    },
                    theme::KEY,
                ),
                widget::span(
                    format!(
                        "{letter}{}",
                        if has_bonus(wizard) && letter.is_uppercase() {
                            '*'
                        } else {
                            ' '
                        }
                    ),
                    theme::GOOD.bold(),
                ),
                widget::span(
                    format!("{} ", widget::fit_name(&figure.name, name_width)),
                    style.bold(),
                ),
                widget::span(
                    widget::fit_name(mind, mind_width),
                    if wizard.mind == seat {
                        theme::FAINT
                    } else {
                        theme::MAGIC.bold()
                    },
                ),
                widget::span(numbers, style),
                widget::span(format!(" {}", whereabouts(figure)), theme::MAGIC.bold()),
            ])
        };
        let (held, mind) = (
            game.held(seat),
            if wizard.mind == seat {
                "own"
            } else {
                game.wizards[wizard.mind].name()
            },
        );

        rows.push(row(
            &wizard.figure,
            letter,
            mind,
            format!(
                "{:>3}{}{:>5}",
                held.level,
                stats(&held.stats.plus(&wizard.mods)),
                wizard.xp()
            ),
        ));
        if let Some(apprentice) = wizard.apprentice.as_ref().filter(|own| {
            with_apprentices || (!whereabouts(own).is_empty() && game.wizards.len() < 4)
        }) {
            rows.push(row(
                apprentice,
                letter.to_ascii_lowercase(),
                "",
                format!("   {}     ", stats(&game.apprentice_stats(seat, tables))),
            ));
        }
    }
    rows
}

/// Two wizards to a row, with only what the field cares about, so that the log keeps its room.
fn brief_rows(game: &VampireField, view: &View, width: usize) -> Vec<Row> {
    let letters = map::letters(game);
    let row = |(seat, wizard): (Seat, &Wizard)| {
        let mind = if wizard.mind == seat {
            "  ".into()
        } else {
            format!("={}", letters[wizard.mind])
        };
        Row::from(vec![
            widget::span(
                if view.is_about(wizard.name()) {
                    theme::POINTER
                } else {
                    " "
                },
                theme::KEY,
            ),
            widget::span(format!("{} ", letters[seat]), theme::GOOD.bold()),
            widget::span(
                widget::fit_name(wizard.name(), (width / 2).saturating_sub(17)),
                theme::STRONG,
            ),
            widget::span(mind, theme::MAGIC.bold()),
            widget::span(
                format!(" L{:<2} W{:+}", game.held(seat).level, game.will(seat)),
                theme::PLAIN,
            ),
            widget::span(
                format!(" {}", whereabouts(&wizard.figure)),
                theme::MAGIC.bold(),
            ),
        ])
    };
    widget::columns(
        game.wizards.iter().enumerate().map(row).collect(),
        game.wizards.len().div_ceil(2),
        width / 2,
    )
}

fn forecast_rows(game: &VampireField, forecast: &Forecast, width: usize) -> Vec<Row> {
    let name_width = widget::widest(game.wizards.iter().map(|wizard| wizard.name()))
        .max(6)
        .min(width.saturating_sub(33));
    let row = |(seat, letter): (Seat, char)| {
        let wizard = &game.wizards[seat];
        let caveat = if wizard.figure.out {
            "out"
        } else if game.is_measured(seat) {
            ""
        } else {
            "jumps only"
        };
        Row::from(vec![
            widget::span(format!(" {letter} "), theme::GOOD.bold()),
            widget::span(widget::fit_name(wizard.name(), name_width), theme::STRONG),
            widget::span(
                format!(
                    "{:>8}{:>9}",
                    phrase::percent(forecast.caught[seat]),
                    phrase::percent(forecast.swapped[seat])
                ),
                theme::PLAIN,
            ),
            widget::span(format!("  {caveat}"), theme::FAINT),
        ])
    };
    let mut rows = vec![widget::row(
        format!("   {}  caught  swapped", widget::fit("Figure", name_width)),
        theme::FAINT,
    )];
    rows.extend(map::letters(game).into_iter().enumerate().map(row));
    let unmeasured = (0..game.wizards.len())
        .any(|seat| !game.wizards[seat].figure.out && !game.is_measured(seat));
    let wanted = if game.disc.is_some() {
        "a wizard"
    } else {
        "the field"
    };
    rows.extend(unmeasured.then(|| {
        widget::row(
            format!(" Place {wanted} (p) to count drifts too."),
            theme::FAINT,
        )
    }));
    rows
}
