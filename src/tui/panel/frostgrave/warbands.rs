//! The board's figures: a table of their stats where that fits, and otherwise a grid with each
//! one's number, name and Health, so that two full warbands leave room for the log.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Fill, Layout, Rect},
};

use crate::{
    play::scene::{Board, Figure, Mark, Side},
    text::phrase,
    tui::{
        panel::{figures::FigureTable, view::View},
        theme,
        widget::{self, Row, span},
    },
};

const CELL_WIDTH: usize = 19;
/// A cell's pointer, number, Health, signs and the spaces between them.
const CELL_TRIM: usize = 9;
/// What a side's heading takes besides its name and its notes.
const RULE_TRIM: usize = 5;
const LEAST_LOG_HEIGHT: usize = 5;
const LEAST_LOG_WIDTH: usize = 44;
const LEGEND: &str = "◆ carries (P, Z)  * has cast  ~ spell";
/// For a game with a map, where the sign is also for those under the disc.
const FIELD_LEGEND: &str = "◆ carries (P, Z)  * has cast  ~ spell, field";

/// Returns what is left of the area, for the log.
pub(crate) fn draw(buffer: &mut Buffer, area: Rect, board: &Board, view: &View) -> Rect {
    let (width, height) = widget::size(area);
    if board.figures().count() > height {
        return draw_grid(buffer, area, board, view);
    }
    let table = FigureTable::new(board, "Health").numbered();
    let (table_width, table_height) = (table.full_width().max(44) + 2, table.height() + 2);
    let notes = notes(board);
    let wanted = table_height + usize::from(!notes.is_empty());
    let [own, rest] =
        if wanted + LEAST_LOG_HEIGHT + 2 <= height && table_width + LEAST_LOG_WIDTH > width {
            area.layout(&Layout::vertical([widget::length(wanted), Fill(1)]))
        } else if wanted <= height && table_width + LEAST_LOG_WIDTH <= width {
            area.layout(&Layout::horizontal([
                widget::length(table_width.max(width / 2).min(width - LEAST_LOG_WIDTH)),
                Fill(1),
            ]))
        } else {
            return draw_grid(buffer, area, board, view);
        };
    let [top, foot] = own.layout(&Layout::vertical([
        Fill(1),
        widget::length(wanted - table_height),
    ]));
    view.reach.set(0);
    table.draw(buffer, top, view.prompt.subject.as_deref(), view.viewport);
    widget::put(buffer, foot, [widget::row(format!(" {notes}"), theme::KEY)]);
    rest
}

/// The order of play, and the game's counters.
fn notes(board: &Board) -> String {
    let mut notes = Vec::from_iter(
        (!board.order.is_empty()).then(|| format!("Order: {}", phrase::commas(&board.order))),
    );
    notes.extend(
        board
            .counters
            .iter()
            .filter(|it| !it.is_hidden)
            .map(|it| format!("{} {}", it.label, it.value)),
    );
    notes.join("  ")
}

fn draw_grid(buffer: &mut Buffer, area: Rect, board: &Board, view: &View) -> Rect {
    let (width, height) = widget::size(area);
    let across = (width / (2 * CELL_WIDTH)).max(1);
    let (mut rows, mut number) = (Vec::new(), 1);
    for band in board.sides.chunks(across) {
        let pitch = width / band.len();
        let mut blocks = Vec::new();
        for side in band {
            blocks.push(side_rows(side, number, pitch, view));
            number += side.figures.len();
        }
        let tallest = blocks.iter().map(Vec::len).max().unwrap_or(0);
        for block in &mut blocks {
            block.resize(tallest, Row::default());
        }
        rows.extend(widget::columns(
            blocks.into_iter().flatten().collect(),
            tallest,
            pitch,
        ));
    }
    let shown = rows.len().min(height.saturating_sub(LEAST_LOG_HEIGHT + 1));
    let hidden = rows.len() - shown;
    view.reach.set(hidden);
    let mut foot = widget::row(format!(" {}", notes(board)), theme::KEY);
    if hidden > 0 {
        foot.spans
            .insert(0, span(format!(" ↑↓ {hidden} more "), theme::ACCENT));
    }
    let legend = if board.map.is_some() {
        FIELD_LEGEND
    } else {
        LEGEND
    };
    if let Some(gap) = width.checked_sub(foot.width() + widget::widest([legend]) + 1) {
        foot.push_span(span(" ".repeat(gap) + legend, theme::FAINT));
    }
    let [top, rest] = area.layout(&Layout::vertical([widget::length(shown + 1), Fill(1)]));
    widget::put(
        buffer,
        top,
        rows.into_iter()
            .skip(view.viewport.row.min(hidden))
            .take(shown)
            .chain([foot]),
    );
    rest
}

fn side_rows(side: &Side, first_number: usize, width: usize, view: &View) -> Vec<Row> {
    let columns = (width / CELL_WIDTH).clamp(1, side.figures.len().max(1));
    let pitch = (width / columns).min(2 * CELL_WIDTH);
    let mut notes: Vec<_> = side
        .stats
        .iter()
        .map(|stat| format!("{} {}", stat.label, stat.value))
        .collect();
    // What is said of the leader has no room in a cell.
    if let Some(leader) = side
        .figures
        .first()
        .filter(|leader| leader.name == side.name)
    {
        notes.extend(
            leader
                .marks
                .iter()
                .filter(|own| is_unusual(own))
                .map(Mark::to_string),
        );
    }
    // A number that is cut short would read as another, so the last stats go whole.
    let room = width.saturating_sub(widget::widest([&side.name]) + RULE_TRIM);
    for last in (0..side.stats.len()).rev() {
        if widget::widest([notes.join(", ")]) > room {
            notes.remove(last);
        }
    }
    let cells = side
        .figures
        .iter()
        .zip(first_number..)
        .map(|(figure, number)| cell(figure, side, number, pitch, view));
    let mut rows = vec![widget::rule(
        &side.name,
        &notes.join(", "),
        width.saturating_sub(1),
    )];
    rows.extend(widget::columns(
        cells.collect(),
        side.figures.len().div_ceil(columns),
        pitch,
    ));
    rows
}

/// Whether a mark is one that the cell has no sign of its own for.
fn is_unusual(mark: &Mark) -> bool {
    matches!(mark, Mark::InField | Mark::Mind(..) | Mark::Named(_))
}

fn cell(figure: &Figure, side: &Side, number: usize, width: usize, view: &View) -> Row {
    let name = figure
        .name
        .strip_prefix(&format!("{}'s ", side.name))
        .unwrap_or(&figure.name);
    let (health, style) = match figure.health {
        _ if figure.marks.contains(&Mark::KnockedOut) => ("KO".into(), theme::FAINT),
        _ if figure.is_out => ("--".into(), theme::FAINT),
        Some(own) => (
            own.left.to_string(),
            if own.left < own.full {
                theme::BAD
            } else {
                theme::PLAIN
            },
        ),
        None => Default::default(),
    };
    let signs = [
        (figure.is_carrying, '◆'),
        (figure.marks.contains(&Mark::HasCast), '*'),
        (figure.marks.iter().any(is_unusual), '~'),
    ];
    let signs: String = signs
        .into_iter()
        .filter_map(|(shows, sign)| shows.then_some(sign))
        .take(2)
        .collect();
    Row::from(vec![
        span(
            if view.is_about(&figure.name) {
                theme::POINTER
            } else {
                " "
            },
            theme::KEY,
        ),
        span(format!("{number:>2} "), theme::FAINT),
        span(
            widget::fit_name(
                name,
                width.saturating_sub(CELL_TRIM + usize::from(number > 99)),
            ),
            if figure.is_out {
                theme::FAINT
            } else {
                theme::STRONG
            },
        ),
        span(format!("{health:>3}"), style),
        span(signs, theme::MAGIC.bold()),
    ])
}
