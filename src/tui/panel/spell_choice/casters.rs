//! The rows that show each caster, and each running spell.

use crate::{
    play::{
        Seat,
        scene::{Board, Caster, Figure, Slots},
    },
    tui::{
        theme,
        widget::{self, Row, span},
    },
};

/// More slots than this at one level are shown as a number.
const MOST_PIPS: u8 = 8;

/// The width of a pane that cuts no name.
pub(super) fn width_wanted(board: &Board) -> usize {
    let heading = |(figure, _): (&Figure, _)| {
        format!(
            " {} {}{}",
            figure.name,
            standing(figure),
            hit_points(figure)
        )
    };
    widget::widest(board.casters().into_iter().map(heading)) + 2
}

pub(super) fn entries(board: &Board, selected: Option<Seat>, width: usize) -> Vec<Vec<Row>> {
    let mut entries = Vec::new();
    for (figure, caster) in board.casters() {
        let mut rows = vec![heading(
            figure,
            caster,
            Some(caster.seat) == selected,
            width,
        )];
        if !figure.is_out {
            rows.extend(slot_rows(&caster.slots, width));
        }
        entries.push(rows);
    }
    entries
}

/// Each standing caster's slots after their name, and then the running spells.
pub(super) fn brief_rows(board: &Board, round: u32, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for (figure, caster) in board.casters() {
        if !figure.is_out {
            let name = format!(" {}", widget::cut(&figure.name, width / 3));
            let cells = [widget::row(name, theme::STRONG)].into_iter();
            rows.extend(packed(cells.chain(caster.slots.iter().map(count)), width));
        }
    }
    rows.extend(effect_rows(board, round, width));
    rows
}

/// Their title, or why they are out.
fn standing(figure: &Figure) -> String {
    match figure.marks.first() {
        Some(why) if figure.is_out => why.to_string(),
        _ => figure.about.clone(),
    }
}

/// What is left of the standing when there is no room for the title.
fn brief_standing(figure: &Figure, caster: &Caster) -> String {
    match caster.level {
        _ if figure.is_out => format!(" {}", standing(figure)),
        Some(level) => format!(" lvl {level}"),
        None => String::new(),
    }
}

fn hit_points(figure: &Figure) -> String {
    let hp = figure
        .health
        .map(|hp| format!(" {}/{} hp", hp.left, hp.full));
    hp.unwrap_or_default()
}

/// The level and the hit points always fit, and the title gives way before the name.
fn heading(figure: &Figure, caster: &Caster, is_selected: bool, width: usize) -> Row {
    let hp = hit_points(figure);
    let room = width.saturating_sub(hp.len() + 1);
    let (full, brief) = (
        format!(" {}", standing(figure)),
        brief_standing(figure, caster),
    );
    let name = widget::cut(&figure.name, room.saturating_sub(brief.len()));
    let spare = room.saturating_sub(widget::widest([&name]));
    let fits = widget::widest([&full]) <= spare;
    let title = widget::fit(if fits { &full } else { &brief }, spare);
    let is_hurt = figure.health.is_some_and(|hp| hp.left < hp.full);
    Row::from(vec![
        span(if is_selected { theme::POINTER } else { " " }, theme::KEY),
        span(name, theme::STRONG),
        span(title, theme::FAINT),
        span(hp, if is_hurt { theme::BAD } else { theme::GOOD }),
    ])
}

/// Pips where they fit on one row, and otherwise numbers.
fn slot_rows(slots: &[Slots], width: usize) -> Vec<Row> {
    let as_pips = packed(slots.iter().map(pips), width);
    if as_pips.len() <= 1 {
        return as_pips;
    }
    packed(slots.iter().map(count), width)
}

fn pips(slots: &Slots) -> Row {
    let Slots { level, left, full } = *slots;
    if full > MOST_PIPS {
        return count(slots);
    }
    Row::from(vec![
        span(format!(" {level} "), theme::PLAIN),
        span("●".repeat(left.into()), theme::MAGIC),
        span("○".repeat((full - left).into()), theme::FAINT),
    ])
}

fn count(slots: &Slots) -> Row {
    let left = match slots.left {
        0 => span("○0", theme::FAINT),
        left => span(format!("●{left}"), theme::MAGIC),
    };
    Row::from(vec![span(format!(" {}", slots.level), theme::PLAIN), left])
}

fn packed(cells: impl Iterator<Item = Row>, width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for cell in cells {
        match rows.last_mut() {
            Some(row) if row.width() + cell.width() <= width => row.spans.extend(cell.spans),
            _ => rows.push(cell),
        }
    }
    rows
}

pub(super) fn effect_rows(board: &Board, round: u32, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for effect in &board.countdowns {
        let left = effect
            .due
            .map_or("-".into(), |due| due.left(round).to_string());
        let left = format!("{left:>3} ");
        let room = width.saturating_sub(left.len());
        let spell = widget::cut(&effect.label, room);
        let caster = format!(" {}", effect.caster);
        let caster = widget::cut(&caster, room.saturating_sub(widget::widest([&spell])));
        rows.push(Row::from(vec![
            span(left, theme::ACCENT),
            span(spell, theme::MAGIC),
            span(caster, theme::FAINT),
        ]));
    }
    rows
}
