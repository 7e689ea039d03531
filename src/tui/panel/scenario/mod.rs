//! A GM's own scenario: the figures with their numbers and tags, the counters and the timers.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use super::{
    figures::FigureTable,
    frostgrave, log,
    view::{Panel, View},
};
use crate::{
    games::scenario::{EVENT, Scenario, ScenarioAction, ScenarioGame, SharedScenario},
    play::{
        Asks, Audience, Rules, Summary,
        scene::{Board, Stat},
    },
    text::phrase,
    tui::{
        dialog::Reader,
        intent::{ShowIntent, Viewport},
        keys::Key,
        shortcut::Shortcut,
        theme,
        widget::{self, Row},
    },
};

/// The columns that the log keeps, however much the figures could use.
const LEAST_LOG_WIDTH: usize = 34;
const LEAST_FIGURES_WIDTH: usize = 30;
const BORDERS: usize = 2;

impl Panel for ScenarioGame {
    fn draw(&self, scenario: &SharedScenario, buffer: &mut Buffer, area: Rect, view: &View) {
        if self.system(scenario).is_some() {
            return draw_warbands(self, scenario, buffer, area, view);
        }
        let (width, height) = widget::size(area);
        let board = self.board(scenario, Audience::Gm);
        let mut table = FigureTable::new(&board, "");
        if self.is_listed_by_seat(scenario) {
            table = table.numbered();
        }
        let most = width.saturating_sub(LEAST_LOG_WIDTH.max(width / 3));
        let left_width = (table.full_width() + BORDERS)
            .max(LEAST_FIGURES_WIDTH.max(width / 3))
            .min(most);
        let [left, right] = area.layout(&Layout::horizontal([widget::length(left_width), Fill(1)]));

        // The tallies go under the figures if they fit there, and otherwise over the log.
        let tally_rows =
            |width: usize| tally_rows(&board, self.turn(), scenario, width.saturating_sub(BORDERS));
        let under = tally_rows(left_width);
        let (figures, tallies, log_area, rows);
        if table.height() == 0 && under.is_empty() {
            return log::draw(buffer, area, view.history);
        } else if boxed(table.height()) + boxed(under.len()) <= height {
            // Rows to spare go to the figures, whose long marks can use them.
            let top = if table.height() == 0 {
                0
            } else {
                height - boxed(under.len())
            };
            [figures, tallies] = left.layout(&Layout::vertical([widget::length(top), Fill(1)]));
            (log_area, rows) = (right, under);
        } else {
            rows = tally_rows(right.width.into());
            let top = boxed(rows.len()).min(height / 2);
            [tallies, log_area] = right.layout(&Layout::vertical([widget::length(top), Fill(1)]));
            figures = left;
        }
        if table.height() > 0 {
            table.draw(
                buffer,
                figures,
                view.prompt.subject.as_deref(),
                view.viewport,
            );
        }
        draw_tallies(buffer, tallies, rows, !board.countdowns.is_empty());
        log::draw(buffer, log_area, view.history);
    }

    /// The scenario's own words say who has won, so the log stays in view.
    fn draw_ending(&self, scenario: &SharedScenario, buffer: &mut Buffer, area: Rect, view: &View) {
        match self.system(scenario) {
            Some((system, rulebook)) => {
                frostgrave::draw_ending(buffer, area, system, rulebook, view)
            }
            None => self.draw(scenario, buffer, area, view),
        }
    }

    fn page(&self, scenario: &SharedScenario) -> Option<Reader> {
        let (system, rulebook) = self.system(scenario)?;
        Some(frostgrave::page(system, rulebook))
    }

    fn is_crowded(&self) -> bool {
        self.machine.system.is_some() && !self.machine.has_ended()
    }

    fn shows_odds(&self) -> bool {
        self.machine
            .system
            .as_ref()
            .is_some_and(|system| system.tells_own_odds())
    }

    fn shortcuts(&self, scenario: &SharedScenario, view: &View) -> Vec<Shortcut> {
        let mut shortcuts = Vec::new();
        // A roll on a table from outside the scenario is asked while the game itself waits.
        let events = if matches!(view.prompt.asks, Asks::Wait { .. }) {
            scenario.events()
        } else {
            Vec::new()
        };
        for (index, (event, key)) in events.iter().zip('1'..='9').enumerate() {
            let about = format!("event: {}", event.text);
            shortcuts.push(Shortcut::new(
                key,
                about,
                Self::intent(&EVENT, ScenarioAction::Event(index)),
            ));
        }
        if let Some(first) = shortcuts.pop_if(|_| events.len() == 1) {
            shortcuts.push(first.hint("event"));
        } else if !shortcuts.is_empty() {
            let keys = format!("1-{}", shortcuts.len());
            let first = shortcuts.remove(0).hint_as(keys, "events");
            shortcuts.insert(0, first);
        }
        shortcuts
            .push(Shortcut::new('B', "read the briefing", ShowIntent::Briefing).hint("briefing"));

        if let Some((system, rulebook)) = self.system(scenario) {
            shortcuts.extend(frostgrave::shortcuts(system, rulebook, view));
        } else if matches!(
            view.prompt.asks,
            Asks::Wait { .. } | Asks::Roll(_) | Asks::Nothing
        ) {
            let board = self.board(scenario, Audience::Gm);
            shortcuts.extend(FigureTable::new(&board, "").column_keys(view.viewport));
            let last = board.figures().count().saturating_sub(1);
            let row = view.viewport.row.min(last);
            let viewport = |row| Viewport {
                row,
                ..view.viewport
            };
            shortcuts.push(Shortcut::new(
                Key::Down,
                "move down a long list of figures",
                viewport(last.min(row + 1)),
            ));
            shortcuts.push(Shortcut::new(Key::Up, "", viewport(row.saturating_sub(1))));
            shortcuts.push(Shortcut::new(
                Key::PageDown,
                "",
                viewport(last.min(row + 10)),
            ));
            shortcuts.push(Shortcut::new(
                Key::PageUp,
                "",
                viewport(row.saturating_sub(10)),
            ));
        }
        shortcuts
    }
}

/// The timers go among the counters, on the one row that the warbands leave for those.
fn draw_warbands(
    game: &ScenarioGame,
    scenario: &SharedScenario,
    buffer: &mut Buffer,
    area: Rect,
    view: &View,
) {
    let mut board = game.board(scenario, Audience::Gm);
    for counter in board
        .counters
        .iter_mut()
        .filter(|counter| counter.is_hidden)
    {
        counter.value += " (hidden)";
        counter.is_hidden = false;
    }
    let turn = phrase::capitalised(scenario.turn_word.one());
    for timer in &board.countdowns {
        let due = timer.due.map(|due| format!("{turn} {due}:"));
        board
            .counters
            .push(Stat::new(due.unwrap_or_default(), &timer.label));
    }
    let rest = frostgrave::draw_figures(buffer, area, &board, view);
    log::draw(buffer, rest, view.history);
}

/// The height of a box round some rows. With none there is no box.
fn boxed(rows: usize) -> usize {
    if rows == 0 { 0 } else { rows + BORDERS }
}

/// The counters, as many to a row as fit, and then the timers, soonest first.
fn tally_rows(board: &Board, turn: u32, scenario: &Scenario, width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for counter in &board.counters {
        let mark = if counter.is_hidden { "(hidden) " } else { "" };
        let value = format!(" {} {mark}", counter.value);
        let name = widget::cut(&counter.label, width.saturating_sub(value.len() + 1));
        let entry = Row::from(vec![
            widget::span(format!(" {name}"), theme::PLAIN),
            widget::span(value, theme::KEY),
        ]);
        match rows.last_mut() {
            Some(row) if row.width() + entry.width() <= width + 1 => row.spans.extend(entry.spans),
            _ => rows.push(entry),
        }
    }
    for timer in &board.countdowns {
        let left = match timer.due.map_or(0, |due| due.left(turn)) {
            0 => " now: ".to_owned(),
            turns => format!(" in {}: ", scenario.turn_word.count(turns)),
        };
        let label = widget::cut(&timer.label, (width * 3 / 2).saturating_sub(left.len()));
        let lead = vec![widget::span(left, theme::MAGIC.bold())];
        rows.extend(widget::hang(lead, 3, &label, width, theme::PLAIN));
    }
    rows
}

fn draw_tallies(buffer: &mut Buffer, area: Rect, rows: Vec<Row>, has_timers: bool) {
    if rows.is_empty() {
        return;
    }
    let inside = widget::pane(
        buffer,
        area,
        if has_timers {
            "Counters and timers"
        } else {
            "Counters"
        },
    );
    if rows.len() > inside.height.into() {
        widget::footnote(
            buffer,
            area,
            widget::row("more: = shows all", theme::ACCENT),
        );
    }
    widget::put(buffer, inside, rows);
}
