//! A roll's exact distribution, as upright bars.

use crate::{
    dice::{Distribution, Total},
    text::phrase,
    tui::{
        theme,
        widget::{self, Row},
    },
};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_BAR: usize = 6;

/// Neighbouring totals share a bar when they outnumber the columns.
struct Bucket {
    lowest: Total,
    mean_chance: f64,
    is_rolled: bool,
}

impl Bucket {
    fn of(chances: &[(Total, f64)], rolled: Option<Total>) -> Self {
        let sum: f64 = chances.iter().map(|(_, p)| p).sum();
        Self {
            lowest: chances[0].0,
            mean_chance: sum / chances.len() as f64,
            is_rolled: chances.iter().any(|&(total, _)| Some(total) == rolled),
        }
    }
}

pub(super) fn caption(odds: &Distribution, rolled: Option<Total>) -> String {
    let mean = phrase::measure(odds.mean());
    let Some(rolled) = rolled else {
        let (mut likeliest, mut peak) = (0, 0.0);
        for (total, p) in odds.chances() {
            if p > peak * (1.0 + 1e-9) {
                (likeliest, peak) = (total, p);
            }
        }
        let peak = phrase::percent(peak);
        return format!("Mean {mean}. The tallest bar, at {likeliest}, is {peak}.");
    };
    let (mut exactly, mut or_more) = (0.0, 0.0);
    for (total, p) in odds.chances().filter(|&(total, _)| total >= rolled) {
        or_more += p;
        if total == rolled {
            exactly = p;
        }
    }
    let (exactly, or_more) = (phrase::percent(exactly), phrase::percent(or_more));
    format!("Mean {mean}. Exactly {rolled}: {exactly}. {rolled} or more: {or_more}.")
}

/// The bars, a scale, and a row that points at the total that was rolled.
pub(super) fn rows(
    odds: &Distribution,
    rolled: Option<Total>,
    width: usize,
    height: usize,
) -> Vec<Row> {
    let chances: Vec<_> = odds.chances().collect();
    let totals_in_a_bar = chances.len().div_ceil(width.max(1)).max(1);
    let shares = chances.chunks(totals_in_a_bar);
    let bars: Vec<_> = shares.map(|share| Bucket::of(share, rolled)).collect();
    let peak = bars.iter().map(|bar| bar.mean_chance).fold(0.0, f64::max);
    let pitch = (width / bars.len().max(1)).clamp(1, WIDEST_BAR);
    let cell = |glyph: &str| widget::fit(&glyph.repeat((pitch - 1).max(1)), pitch);

    let levels = height.saturating_sub(2);
    let mut rows = Vec::new();
    for level in (0..levels).rev() {
        let mut row = Row::default();
        for bar in &bars {
            let eighths = (bar.mean_chance / peak * (levels * 8) as f64).round() as usize;
            let in_this_row = eighths.max(1).saturating_sub(level * 8).min(8);
            let style = if bar.is_rolled {
                theme::MAGIC
            } else {
                theme::ACCENT
            };
            row.push_span(widget::span(cell(EIGHTHS[in_this_row]), style));
        }
        rows.push(row);
    }
    rows.push(widget::row(scale(&bars, pitch, width), theme::PLAIN));
    let pointer = |bar: &Bucket| cell(if bar.is_rolled { "↑" } else { " " });
    let pointers: String = bars.iter().map(pointer).collect();
    rows.push(widget::row(pointers, theme::MAGIC.bold()));
    rows
}

/// As many of the bars' totals as have room.
fn scale(bars: &[Bucket], pitch: usize, width: usize) -> String {
    let widest = widget::widest(bars.iter().map(|bar| bar.lowest.to_string()));
    let stride = (widest + 1).div_ceil(pitch);
    let room = stride * pitch;
    let mut scale = String::new();
    for bar in bars.iter().step_by(stride).take((width + 1) / room) {
        scale += &widget::fit(&bar.lowest.to_string(), room);
    }
    scale
}
