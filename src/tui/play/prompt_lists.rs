//! What a prompt offers, in as many columns as its room needs: odds, choices or completions.

use super::{
    answering::{Answering, digit_of},
    command_line::CommandLine,
};
use crate::{
    play::{Asks, Odds},
    tui::{
        theme,
        widget::{self, Row},
    },
};

/// The narrowest column that an outcome, its chance and a bar are readable in.
pub(super) const LEAST_ODDS_COLUMN: usize = 24;
const LEAST_CHOICE_COLUMN: usize = 18;

/// The rows that the odds need if no name is to be cut short.
pub(super) fn height_of_odds(odds: &[Odds], width: usize) -> usize {
    const CHANCE_AND_BAR: usize = 11;
    let labels = widget::labelled(odds).into_iter().map(|(label, _)| label);
    let columns = (width + 2) / (widget::widest(labels) + CHANCE_AND_BAR);
    odds.len().div_ceil(columns.max(1))
}

pub(super) fn odds_rows(odds: &[Odds], width: usize, height: usize) -> Vec<Row> {
    let most_columns = (width / LEAST_ODDS_COLUMN).max(1);
    let columns = odds.len().div_ceil(height.max(1)).clamp(1, most_columns);
    let (places, pitch) = (columns * height, (width + 2) / columns);
    // The last place says how many are left out.
    let shown = if odds.len() > places {
        places.saturating_sub(1)
    } else {
        odds.len()
    };
    let mut rows = widget::bars(&widget::labelled(&odds[..shown]), pitch.saturating_sub(2));
    if shown < odds.len() {
        rows.push(widget::row(
            format!("% lists {} more", odds.len() - shown),
            theme::FAINT,
        ));
    }
    widget::columns(rows, odds.len().div_ceil(columns).min(height), pitch)
}

/// The page of the choices that holds the highlighted one.
pub(super) fn choice_rows(
    asks: &Asks,
    answering: &Answering,
    width: usize,
    height: usize,
) -> Vec<Row> {
    let (choices, labels) = (asks.choices(), labels(asks, answering));
    let name_width = widget::widest(&labels);
    let note_width = widget::widest(choices.iter().map(|choice| &choice.note));
    let columns = labels
        .len()
        .div_ceil(height)
        .clamp(1, (width / LEAST_CHOICE_COLUMN).max(1));
    let tall = labels.len().div_ceil(columns).clamp(1, height);
    let pitch = (width / columns).min(name_width + note_width + 6);
    let page = tall * columns;
    let first = answering.highlight.unwrap_or(0) / page * page;
    let mut rows = Vec::new();
    for index in first..labels.len().min(first + page) {
        let is_selected = answering.highlight == Some(index);
        rows.push(widget::item(
            is_selected,
            &labels[index],
            name_width,
            &choices[index].note,
            pitch,
        ));
    }
    widget::columns(rows, tall, pitch)
}

fn labels(asks: &Asks, answering: &Answering) -> Vec<String> {
    let digits: Vec<_> = (0..asks.choices().len())
        .map(|index| digit_of(asks, index))
        .collect();
    let mut labels = Vec::new();
    for (index, choice) in asks.choices().iter().enumerate() {
        let number = match digits[index] {
            Some(digit) => format!("{digit} "),
            None if digits.iter().any(Option::is_some) => "  ".into(),
            None => String::new(),
        };
        let tick = match asks {
            Asks::Several { .. } if answering.ticked.contains(&index) => "[x] ",
            Asks::Several { .. } => "[ ] ",
            _ => "",
        };
        labels.push(format!("{number}{tick}{}", choice.name));
    }
    labels
}

pub(super) fn completion_rows(line: &CommandLine, width: usize, height: usize) -> Vec<Row> {
    let mut rows = line
        .usage
        .as_ref()
        .map_or_else(Vec::new, |usage| widget::wrap(usage, width, theme::FAINT));
    let name_width = widget::widest(&line.completions).min(24);
    let columns = (width / (name_width + 3)).max(1);
    let page = columns * height.saturating_sub(rows.len()).max(1);
    let first = line.cycled.unwrap_or(0) / page * page;
    let mut items = Vec::new();
    for (index, choice) in line.completions.iter().enumerate().skip(first).take(page) {
        items.push(widget::item(
            line.cycled == Some(index),
            &choice.name,
            name_width,
            "",
            width,
        ));
    }
    let tall = items.len().div_ceil(columns);
    rows.extend(widget::columns(items, tall, name_width + 3));
    rows
}
