//! The spellcasters' minds, stats, Health and experience, in as many rows as there is room for.

mod brief;
mod forecast;

use ratatui::{style::Style, text::Span};

use crate::{
    play::{
        Seat,
        scene::{Board, Caster, Figure, Mark},
    },
    text::phrase,
    tui::{
        panel::view::View,
        theme,
        widget::{self, Row, span},
    },
};

/// The columns of a full row, besides its two names.
const FIXED: usize = 37;

pub(super) struct Roster<'a> {
    board: &'a Board,
    view: &'a View<'a>,
    casters: Vec<Spellcaster<'a>>,
    /// By seat.
    wizards: Vec<Spellcaster<'a>>,
}

type Spellcaster<'a> = (&'a Figure, &'a Caster);

fn whereabouts(figure: &Figure) -> &'static str {
    match () {
        () if figure.marks.contains(&Mark::KnockedOut) => "KO",
        () if figure.is_out => "out",
        () if figure.marks.contains(&Mark::InField) => "in",
        () => "",
    }
}

/// An apprentice has no level.
fn is_wizard((_, caster): &Spellcaster) -> bool {
    caster.level.is_some()
}

/// Whose it is, if it isn't the wizard's own.
fn mind(figure: &Figure) -> Option<(Seat, &str)> {
    figure.marks.iter().find_map(|mark| match mark {
        Mark::Mind(seat, name) => Some((*seat, name.as_str())),
        _ => None,
    })
}

fn or_blank(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

fn is_hurt(figure: &Figure) -> bool {
    figure
        .health
        .is_some_and(|health| health.left < health.full)
}

fn has_bonus(figure: &Figure) -> bool {
    figure.stats.iter().any(|stat| stat.is_changed)
}

/// "14", or "9/14" once hurt.
fn health(figure: &Figure) -> String {
    match figure.health {
        Some(health) if is_hurt(figure) => format!("{}/{}", health.left, health.full),
        Some(health) => health.full.to_string(),
        None => String::new(),
    }
}

fn health_style(figure: &Figure) -> Style {
    if is_hurt(figure) {
        theme::BAD
    } else {
        theme::PLAIN
    }
}

impl<'a> Roster<'a> {
    pub(super) fn new(board: &'a Board, view: &'a View) -> Self {
        let casters = board.casters();
        Self {
            board,
            view,
            wizards: casters.iter().copied().filter(is_wizard).collect(),
            casters,
        }
    }

    /// The width at which no name is cut.
    pub(super) fn full_width(&self) -> usize {
        FIXED + self.name_width() + self.mind_width()
    }

    fn name_width(&self) -> usize {
        widget::widest(self.casters.iter().map(|(figure, _)| &figure.name)).max("Figure".len())
    }

    fn mind_width(&self) -> usize {
        let minds = self.wizards.iter().filter_map(|(figure, _)| mind(figure));
        widget::widest(minds.map(|(_, name)| name)).max("Mind".len())
    }

    pub(super) fn rows(&self, width: usize, height: usize) -> Vec<Row> {
        if self.casters.len() < height {
            return self.full_rows(&self.casters, width);
        }
        let apprentices = self.apprentices_of_note(width);
        let mut rows = if self.wizards.len() + apprentices.len() < height {
            self.full_rows(&self.wizards, width)
        } else {
            self.brief_rows(width)
        };
        rows.extend(apprentices);
        rows
    }

    pub(super) fn footnote(&self, width: usize) -> Option<Row> {
        if !self.board.order.is_empty() {
            let mut order = format!("Order: {}", phrase::commas(&self.board.order));
            if widget::widest([&order]) > width {
                let letter = |name: &String| {
                    let mut wizards = self.wizards.iter();
                    wizards.find(|(figure, _)| figure.name == *name)?.1.letter
                };
                let letters = self.board.order.iter().filter_map(letter);
                order = format!("Order: {}", phrase::commas(letters));
            }
            return Some(widget::row(order, theme::KEY));
        }
        let any_bonus = self.casters.iter().any(|(figure, _)| has_bonus(figure));
        any_bonus.then(|| widget::row("* with a bonus counted in", theme::FAINT))
    }

    /// The pointer, the letter and the name.
    fn lead(&self, (figure, caster): Spellcaster, name_width: usize) -> Vec<Span<'static>> {
        let pointer = if self.view.is_about(&figure.name) {
            theme::POINTER
        } else {
            " "
        };
        let letter = or_blank(caster.letter);
        let mark = if has_bonus(figure) { '*' } else { ' ' };
        let style = if figure.is_out {
            theme::FAINT
        } else {
            theme::STRONG
        };
        vec![
            span(pointer, theme::KEY),
            span(format!("{letter}{mark}"), theme::GOOD.bold()),
            span(widget::fit_name(&figure.name, name_width), style),
        ]
    }

    fn full_rows(&self, casters: &[Spellcaster], width: usize) -> Vec<Row> {
        let room = width.saturating_sub(FIXED);
        let name_width = self
            .name_width()
            .min(room - self.mind_width().min(room / 2));
        let mind_width = self.mind_width().min(room - name_width);
        let labels = casters
            .iter()
            .take(1)
            .flat_map(|(figure, _)| &figure.stats)
            .map(|stat| format!("{:>3}", stat.label));
        let heading = format!(
            "   {} {} Lv{}     H   XP",
            widget::fit("Figure", name_width),
            widget::fit("Mind", mind_width),
            labels.collect::<String>()
        );
        let mut rows = vec![widget::row(heading, theme::FAINT)];
        rows.extend(
            casters
                .iter()
                .map(|&own| self.full_row(own, name_width, mind_width)),
        );
        rows
    }

    fn full_row(&self, own: Spellcaster, name_width: usize, mind_width: usize) -> Row {
        let (figure, caster) = own;
        let (mind, mind_style) = match mind(figure) {
            Some((_, name)) => (name, theme::MAGIC.bold()),
            None if is_wizard(&own) => ("own", theme::FAINT),
            None => ("", theme::FAINT),
        };
        let (level, xp) = (or_blank(caster.level), or_blank(caster.experience));
        let style = if figure.is_out {
            theme::FAINT
        } else {
            theme::PLAIN
        };
        let stats: String = figure
            .stats
            .iter()
            .map(|stat| format!("{:>3}", stat.value))
            .collect();
        let mut spans = self.lead(own, name_width);
        spans.extend([
            span(
                format!(" {}", widget::fit_name(mind, mind_width)),
                mind_style,
            ),
            span(format!("{level:>3}{stats}"), style),
            span(format!("{:>6}", health(figure)), health_style(figure)),
            span(format!("{xp:>5}"), style),
            span(format!(" {}", whereabouts(figure)), theme::MAGIC.bold()),
        ]);
        spans.into()
    }
}
