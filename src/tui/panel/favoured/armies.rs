//! The list of units. Beasts that are out of control come first, and stay in view as it scrolls.
//! So do the altar's bonuses.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
    text::Span,
};

use crate::{
    games::favoured::{Battle, Status},
    play::scene::{Board, Figure},
    text::phrase,
    tui::{
        intent::Viewport,
        panel::View,
        theme,
        widget::{self, Row},
    },
};

/// What the rows that stay in view must leave to the rest.
const LEAST_SCROLLING_ROWS: usize = 3;

/// The index, among the combatants, of the unit that the status keys change.
pub(super) fn selected(game: &Battle, viewport: Viewport) -> usize {
    viewport.row.min(game.combatants().len() - 1)
}

/// The unit with the pointer: the one selected, or during a roll the one that it is for.
pub(super) fn pointed(game: &Battle, view: &View) -> Option<usize> {
    if game.is_between_rolls() {
        return Some(selected(game, view.viewport));
    }
    let units = game.combatants();
    units.iter().position(|unit| view.is_about(unit.name))
}

/// The units as they are listed, each with its index among the combatants.
pub(super) fn order(board: &Board) -> Vec<(usize, &Figure)> {
    let mut order: Vec<_> = board.figures().enumerate().collect();
    order.sort_by_key(|(_, unit)| !unit.is_out_of_control);
    order
}

pub(super) struct ArmyList {
    rows: Vec<Row>,
    /// How many of the first rows are those of unruly beasts.
    urgent: usize,
    /// For the other units' orders, when those units may be out of view.
    bonuses: Vec<Row>,
    /// The row that must be in view.
    focus: usize,
}

impl ArmyList {
    pub(super) fn new(board: &Board, pointed: Option<usize>, width: usize) -> Self {
        let columns = Columns::fitting(board, width);
        let mut list = Self {
            rows: Vec::new(),
            urgent: 0,
            bonuses: bonus_rows(board, width),
            focus: 0,
        };
        for (index, unit) in order(board) {
            if let [chaos, enemy] = &board.sides[..]
                && index == chaos.figures.len()
            {
                list.rows.push(widget::rule(&enemy.name, "", width));
            }
            if pointed == Some(index) {
                list.focus = list.rows.len();
            }
            list.rows
                .extend(columns.unit_rows(unit, pointed == Some(index)));
            if unit.is_out_of_control {
                list.urgent = list.rows.len();
            }
        }
        list
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn draw(mut self, buffer: &mut Buffer, area: Rect, title: &str) {
        let inside = widget::pane(buffer, area, title);
        let height = usize::from(inside.height);
        let most_pinned = height.saturating_sub(LEAST_SCROLLING_ROWS);
        let does_scroll = self.rows.len() > height;
        let urgent = self.urgent.min(most_pinned);
        let scrolling = self.rows.split_off(urgent);
        let mut pinned = self.rows;
        if does_scroll {
            pinned.extend(self.bonuses.into_iter().take(most_pinned - urgent));
        }
        let focus = self.focus.saturating_sub(urgent);
        let scroll = widget::window(scrolling.len(), focus, height - pinned.len()).start;
        let [top, rest] = inside.layout(&Layout::vertical([widget::length(pinned.len()), Fill(1)]));
        widget::put(buffer, top, pinned);
        widget::put_scrolled(buffer, area, rest, scrolling, scroll);
    }
}

/// Each bonus once, with all who have it.
fn bonus_rows(board: &Board, width: usize) -> Vec<Row> {
    let mut bonuses: Vec<(&str, Vec<&str>)> = Vec::new();
    for unit in board.figures().filter(|unit| !unit.is_out_of_control) {
        for bonus in &unit.bonuses {
            match bonuses.iter_mut().find(|(own, _)| own == bonus) {
                Some((_, holders)) => holders.push(&unit.name),
                None => bonuses.push((bonus, vec![&unit.name])),
            }
        }
    }
    let mut rows = Vec::new();
    for (bonus, holders) in bonuses {
        let text = format!("{bonus}: {}", phrase::commas(holders));
        rows.extend(widget::hang(
            vec![Span::raw(" ")],
            2,
            &text,
            width,
            theme::GOOD.bold(),
        ));
    }
    rows
}

/// The widths that line the rows up.
struct Columns {
    whole: usize,
    name: usize,
    status: usize,
    points: usize,
}

impl Columns {
    fn fitting(board: &Board, whole: usize) -> Self {
        // A name that would take more than half of its row has one to itself.
        let room = (whole / 2).saturating_sub(2);
        let names = board.figures().map(|unit| widget::widest([&unit.name]));
        Self {
            whole,
            name: names.filter(|&width| width <= room).max().unwrap_or(0),
            status: widget::widest(board.figures().map(status)),
            points: widget::widest(board.figures().map(points)),
        }
    }

    /// Where a row goes on after the pointer and the name.
    fn indent(&self) -> usize {
        self.name + 2
    }

    fn unit_rows(&self, unit: &Figure, is_pointed: bool) -> Vec<Row> {
        let pointer = widget::span(if is_pointed { theme::POINTER } else { " " }, theme::KEY);
        let style = match (is_pointed, unit.is_out) {
            (true, _) => theme::SELECTED,
            (_, true) => theme::FAINT,
            _ => theme::STRONG,
        };
        if widget::widest([&unit.name]) <= self.name {
            let name = widget::span(widget::fit(&unit.name, self.name), style);
            return self.news_rows(unit, vec![pointer, name, Span::raw(" ")]);
        }
        let mut rows = widget::hang(vec![pointer], 1, &unit.name, self.whole, style);
        rows.extend(self.news_rows(unit, vec![Span::raw(" ".repeat(self.indent()))]));
        rows
    }

    /// After `lead`, a unit's order and bonuses, or if it has none its status and what it is.
    fn news_rows(&self, unit: &Figure, mut lead: Vec<Span<'static>>) -> Vec<Row> {
        let news = phrase::joined(unit.order.iter().chain(&unit.bonuses), "; ");
        let status_style = match (unit.is_out, unit.marks.is_empty()) {
            (true, _) => theme::BAD,
            (_, true) => theme::PLAIN,
            _ => theme::KEY,
        };
        if news.is_empty() || !unit.marks.is_empty() {
            lead.push(widget::span(
                format!("{:1$} ", status(unit), self.status),
                status_style,
            ));
        }
        if news.is_empty() {
            return self.description_rows(unit, lead);
        }
        let style = if unit.is_out_of_control {
            theme::BAD
        } else {
            theme::GOOD.bold()
        };
        widget::hang(lead, self.indent(), &news, self.whole, style)
    }

    /// After `lead`, its points and traits. The category gives way, and then the rest go below.
    fn description_rows(&self, unit: &Figure, lead: Vec<Span<'static>>) -> Vec<Row> {
        let traits = unit.about.as_str();
        let mut row = Row::from(lead);
        let points = format!("{:>1$} ", points(unit), self.points);
        row.push_span(widget::span(points, theme::FAINT));
        let brief = unit.brief.as_deref().unwrap_or(traits);
        let room = self.whole.saturating_sub(row.width());
        if let Some(fitting) = [traits, brief].into_iter().find(|text| text.len() <= room) {
            row.push_span(widget::span(fitting, theme::FAINT));
            return vec![row];
        }
        let indent = self.indent().min(self.whole.saturating_sub(brief.len()));
        let margin = vec![Span::raw(" ".repeat(indent))];
        let mut rows = vec![row];
        rows.extend(widget::hang(
            margin,
            indent,
            brief,
            self.whole,
            theme::FAINT,
        ));
        rows
    }
}

fn status(unit: &Figure) -> String {
    let mark = unit.marks.first();
    mark.map_or_else(|| Status::Ready.to_string(), ToString::to_string)
}

fn points(unit: &Figure) -> &str {
    unit.stats.first().map_or("", |stat| &stat.value)
}
