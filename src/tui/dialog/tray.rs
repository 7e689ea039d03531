//! The dice tray: roll anything into the log, beside its exact distribution.

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

use super::popup::{Popup, Reaction};
use crate::{
    dice::{Dice, Distribution},
    refusal,
    session::{Command, Deed, History},
    text::phrase,
    tui::{
        editor::Editor,
        keys::{Hint, Key, hint},
        theme,
        widget::{
            Row, length, {self},
        },
    },
};

#[derive(Default)]
pub(crate) struct Tray {
    typed: Editor,
    /// `None` until what is typed is dice.
    odds: Option<refusal::Result<Distribution>>,
    /// The last roll of what is typed, in words, and its total.
    result: Option<(String, Option<i64>)>,
}

impl Tray {
    fn retyped(&mut self) {
        self.odds = self
            .typed
            .text()
            .parse()
            .ok()
            .map(|expression: Dice| expression.distribution());
        self.result = None;
    }
}

impl Popup for Tray {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        match key {
            Key::Esc => return Ok(Reaction::Close),
            Key::Enter => {
                let roll = Command::Step(Deed::Tray(crate::session::TrayRoll {
                    dice: self.typed.text().parse()?,
                    real: None,
                }));
                return Ok(Reaction::ActAndStay(roll.into()));
            }
            // After a roll, typing dice starts afresh.
            Key::Char('0'..='9' | 'd') if self.result.is_some() => {
                self.typed = Editor::default();
                self.typed.press(key);
                self.retyped();
            }
            _ if self.typed.press(key) => self.retyped(),
            _ => {}
        }
        Ok(Reaction::Stay)
    }

    fn notice(&mut self, history: &History) {
        let entry = history.entries(history.cursor()).pop();
        self.result =
            entry.map(|entry| (entry.text.to_string(), entry.roll.map(|roll| roll.total)));
    }

    fn paste(&mut self, text: &str) -> Result<Reaction> {
        self.typed.paste(text);
        self.retyped();
        Ok(Reaction::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let (width, height) = widget::size(area);
        let inside = widget::focus_pane(
            buffer,
            area.centered(
                length((width * 3 / 5).max(70)),
                length((height / 2).max(16)),
            ),
            "Dice tray",
        );
        let width = usize::from(inside.width);
        let mut typed = self.typed.line(width.saturating_sub(2));
        typed.spans.insert(0, widget::span("› ", theme::ACCENT));
        let mut rows = [vec![typed], widget::complaint_rows(complaint, width)].concat();
        match &self.result {
            Some((words, _)) => rows.extend(widget::wrap(
                &widget::cut(words, width * 2 - width / 4),
                width,
                theme::MAGIC.bold(),
            )),
            None if complaint.is_none() => {
                rows.push(widget::row("Any dice: 7d6, d%, 2d6+1d4-1", theme::FAINT))
            }
            None => {}
        }
        let total = self.result.as_ref().and_then(|(_, total)| *total);
        match &self.odds {
            Some(Ok(odds)) => {
                rows.push(widget::row(caption(odds, total), theme::PLAIN));
                rows.extend(histogram(
                    odds,
                    total,
                    width,
                    usize::from(inside.height).saturating_sub(rows.len()),
                ));
            }
            Some(Err(refusal)) => rows.extend(widget::wrap(
                &format!("{refusal} It can still be rolled."),
                width,
                theme::FAINT,
            )),
            None => {}
        }
        widget::put(buffer, inside, rows);
        vec![
            hint(Key::Enter, "roll into the log"),
            hint(Key::Esc, "close"),
        ]
    }
}

fn caption(odds: &Distribution, total: Option<i64>) -> String {
    let chance = |fits: &dyn Fn(i64) -> bool| {
        phrase::percent(
            odds.chances()
                .filter(|&(own, _)| fits(own))
                .map(|(_, p)| p)
                .sum(),
        )
    };
    let (likeliest, peak) = odds.chances().fold((0, 0.0), |best, next| {
        if next.1 > best.1 * (1.0 + 1e-9) {
            next
        } else {
            best
        }
    });
    let detail = match total {
        Some(total) => format!(
            "Exactly {total}: {}. {total} or more: {}.",
            chance(&|own| own == total),
            chance(&|own| own >= total)
        ),
        None => format!(
            "The tallest bar, at {likeliest}, is {}.",
            phrase::percent(peak)
        ),
    };
    format!("Mean {}. {detail}", phrase::measure(odds.mean()))
}

/// Upright bars, a row that points at the total, and a scale. Totals share a bar when they outnumber the columns.
fn histogram(odds: &Distribution, total: Option<i64>, width: usize, height: usize) -> Vec<Row> {
    let chances: Vec<_> = odds.chances().collect();
    let bins: Vec<_> = chances
        .chunks(chances.len().div_ceil(width.max(1)))
        .collect();
    let mean = |bin: &[(i64, f64)]| bin.iter().map(|(_, p)| p).sum::<f64>() / bin.len() as f64;
    let (peak, tall) = (
        bins.iter().map(|bin| mean(bin)).fold(0.0, f64::max),
        height.saturating_sub(2),
    );
    let pitch = (width / bins.len()).clamp(1, 6);
    let is_rolled = |bin: &[(i64, f64)]| bin.iter().any(|&(own, _)| Some(own) == total);
    let cell = |glyph: &str| widget::fit(&glyph.repeat((pitch - 1).max(1)), pitch);
    let level = |level: usize| {
        Row::from_iter(bins.iter().map(|bin| {
            let eighths = ((mean(bin) / peak * (tall * 8) as f64).round() as usize)
                .max(1)
                .saturating_sub(level * 8)
                .min(8);
            widget::span(
                cell([" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][eighths]),
                if is_rolled(bin) {
                    theme::MAGIC
                } else {
                    theme::ACCENT
                },
            )
        }))
    };
    let stride =
        (widget::widest(chances.iter().map(|(own, _)| own.to_string())) + 1).div_ceil(pitch);
    let labels = bins
        .iter()
        .step_by(stride)
        .map(|bin| widget::fit(&bin[0].0.to_string(), stride * pitch));
    let scale: String = labels.take((width + 1) / (stride * pitch)).collect();
    let pointer: String = bins
        .iter()
        .map(|bin| cell(if is_rolled(bin) { "↑" } else { " " }))
        .collect();
    (0..tall)
        .rev()
        .map(level)
        .chain([
            widget::row(scale, theme::PLAIN),
            widget::row(pointer, theme::MAGIC.bold()),
        ])
        .collect()
}
