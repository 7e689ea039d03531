//! The figures' stats, Health and experience, in as many rows as there is room for.

mod brief;
mod forecast;

use ratatui::{style::Style, text::Span};

use super::letters::Letters;
use crate::{
    games::vampire_field::{
        Figure, FigureId, VampireField,
        tables::{Frostgrave, Stat},
    },
    play::Seat,
    text::phrase,
    tui::{
        panel::view::View,
        theme,
        widget::{self, Row, span},
    },
};

/// Health has a column of its own, for what is left of it.
const STATS: [Stat; 5] = [
    Stat::Move,
    Stat::Fight,
    Stat::Shoot,
    Stat::Armour,
    Stat::Will,
];
/// The columns of a full row, besides its two names.
const FIXED: usize = 37;

pub(super) struct Roster<'a> {
    game: &'a VampireField,
    tables: &'a Frostgrave,
    view: &'a View<'a>,
    letters: Letters,
}

fn whereabouts(figure: &Figure) -> &'static str {
    match figure {
        Figure {
            knocked_out: true, ..
        } => "KO",
        Figure { out: true, .. } => "out",
        Figure { inside: true, .. } => "in",
        _ => "",
    }
}

impl<'a> Roster<'a> {
    pub(super) fn new(game: &'a VampireField, tables: &'a Frostgrave, view: &'a View) -> Self {
        Self {
            game,
            tables,
            view,
            letters: Letters::of(game),
        }
    }

    /// The width at which no name is cut.
    pub(super) fn full_width(&self) -> usize {
        FIXED + self.name_width() + self.mind_width()
    }

    fn name_width(&self) -> usize {
        widget::widest(self.game.figures().map(|(_, figure)| &figure.name)).max("Figure".len())
    }

    fn mind_width(&self) -> usize {
        widget::widest(self.seats().map(|seat| self.mind(seat))).max("Mind".len())
    }

    fn seats(&self) -> std::ops::Range<Seat> {
        0..self.game.wizards.len()
    }

    fn mind(&self, seat: Seat) -> &str {
        match self.game.wizards[seat].mind {
            mind if mind == seat => "own",
            mind => self.game.wizards[mind].name(),
        }
    }

    pub(super) fn rows(&self, width: usize, height: usize) -> Vec<Row> {
        let figures: Vec<_> = self.game.figures().map(|(id, _)| id).collect();
        if figures.len() < height {
            return self.full_rows(&figures, width);
        }
        let apprentices = self.apprentices_of_note(width);
        let wizards: Vec<_> = self.seats().map(FigureId::wizard).collect();
        let mut rows = if wizards.len() + apprentices.len() < height {
            self.full_rows(&wizards, width)
        } else {
            self.brief_rows(width)
        };
        rows.extend(apprentices);
        rows
    }

    pub(super) fn footnote(&self, width: usize) -> Option<Row> {
        if !self.game.initiative.is_empty() {
            let mut order = format!("Order: {}", self.game.initiative_in_words());
            if widget::widest([&order]) > width {
                let letter = |&seat: &Seat| self.letters.get(FigureId::wizard(seat));
                order = format!(
                    "Order: {}",
                    phrase::commas(self.game.initiative.iter().map(letter))
                );
            }
            return Some(widget::row(order, theme::KEY));
        }
        let has_bonus = self
            .game
            .wizards
            .iter()
            .any(|wizard| !wizard.mods.is_empty());
        has_bonus.then(|| widget::row("* with a bonus counted in", theme::FAINT))
    }

    /// The pointer, the letter and the name.
    fn lead(&self, id: FigureId, name_width: usize) -> Vec<Span<'static>> {
        let figure = self.game.figure(id);
        let pointer = if self.view.is_about(&figure.name) {
            theme::POINTER
        } else {
            " "
        };
        let has_bonus = !id.apprentice && !self.game.wizards[id.seat].mods.is_empty();
        let mark = if has_bonus { '*' } else { ' ' };
        let style = if figure.out {
            theme::FAINT
        } else {
            theme::STRONG
        };
        vec![
            span(pointer, theme::KEY),
            span(
                format!("{}{mark}", self.letters.get(id)),
                theme::GOOD.bold(),
            ),
            span(widget::fit_name(&figure.name, name_width), style),
        ]
    }

    /// "14", or "9/14" once hurt.
    fn health(&self, id: FigureId) -> String {
        let full = self.game.full_health(id, self.tables);
        match self.game.figure(id).damage {
            0 => full.to_string(),
            _ => format!("{}/{full}", self.game.health_left(id, self.tables)),
        }
    }

    fn health_style(&self, id: FigureId) -> Style {
        if self.game.figure(id).damage > 0 {
            theme::BAD
        } else {
            theme::PLAIN
        }
    }

    fn full_rows(&self, figures: &[FigureId], width: usize) -> Vec<Row> {
        let room = width.saturating_sub(FIXED);
        let name_width = self
            .name_width()
            .min(room - self.mind_width().min(room / 2));
        let mind_width = self.mind_width().min(room - name_width);
        let heading = format!(
            "   {} {} Lv{}     H   XP",
            widget::fit("Figure", name_width),
            widget::fit("Mind", mind_width),
            STATS.map(|stat| format!("{:>3}", stat.initial())).concat()
        );
        let mut rows = vec![widget::row(heading, theme::FAINT)];
        for &id in figures {
            rows.push(self.full_row(id, name_width, mind_width));
        }
        rows
    }

    fn full_row(&self, id: FigureId, name_width: usize, mind_width: usize) -> Row {
        let (wizard, figure) = (&self.game.wizards[id.seat], self.game.figure(id));
        let (mind, level, xp) = match id.apprentice {
            true => Default::default(),
            false => (
                self.mind(id.seat),
                self.game.level(id.seat).to_string(),
                wizard.xp().to_string(),
            ),
        };
        let mind_style = if wizard.mind == id.seat {
            theme::FAINT
        } else {
            theme::MAGIC.bold()
        };
        let style = if figure.out {
            theme::FAINT
        } else {
            theme::PLAIN
        };
        let stats = self.game.stats(id, self.tables);
        let stats = STATS.map(|stat| format!("{:>3}", stat.written(stats.get(stat))));
        let mut spans = self.lead(id, name_width);
        spans.extend([
            span(
                format!(" {}", widget::fit_name(mind, mind_width)),
                mind_style,
            ),
            span(format!("{level:>3}{}", stats.concat()), style),
            span(format!("{:>6}", self.health(id)), self.health_style(id)),
            span(format!("{xp:>5}"), style),
            span(format!(" {}", whereabouts(figure)), theme::MAGIC.bold()),
        ]);
        spans.into()
    }
}
