//! The table, to scale.

use ratatui::{buffer::Buffer, layout::Rect};

use super::plot::Plot;
use crate::{
    games::vampire_field::{Bearing, Forecast, Inches, Point, Table},
    play::map::{Feature, Map},
    tui::{panel::view::View, theme, widget},
};

/// A shade for each band of the forecast, by the chance that it starts at.
const SHADES: [(f64, &str); 4] = [(0.08, "█"), (0.04, "▓"), (0.02, "▒"), (0.001, "░")];
pub(super) const LEGEND: &str = "░<2% ▒<4% ▓<8% █more";

/// The columns and rows of the largest true picture that fits. A cell is twice as tall as wide.
pub(super) fn fitted(map: &Map, width: usize, height: usize) -> (usize, usize) {
    let table = table_of(map);
    let rows_per_inch = (height as f64 / table.depth).min(width as f64 / 2.0 / table.width);
    let cells =
        |inches: Inches, most: usize| ((inches * rows_per_inch).round() as usize).max(1).min(most);
    (cells(2.0 * table.width, width), cells(table.depth, height))
}

fn table_of(map: &Map) -> Table {
    let [width, depth] = map.size;
    Table { width, depth }
}

pub(super) fn draw(
    buffer: &mut Buffer,
    room: Rect,
    map: &Map,
    forecast: Option<&Forecast>,
    view: &View,
) {
    let (columns, rows) = fitted(map, room.width.into(), room.height.into());
    let area = widget::middle(room, columns, rows);
    if area.is_empty() {
        return;
    }
    let plot = &mut Plot {
        buffer,
        area,
        table: table_of(map),
        ascii: view.ascii,
    };
    if room.width - area.width > 1 || room.height > area.height {
        let Table { width, depth } = plot.table;
        let corners = [
            [0.0, 0.0],
            [width, 0.0],
            [width, depth],
            [0.0, depth],
            [0.0, 0.0],
        ];
        plot.path(&corners.map(Point::from), 1, '.', theme::FAINT);
    }
    match forecast {
        Some(forecast) => shade(plot, forecast),
        None => draw_paths(plot, map),
    }
    draw_dial(plot, map.heading.map(Bearing));
    plot.label(plot.table.centre(), "+", theme::PLAIN);
    for feature in &map.features {
        match *feature {
            Feature::Disc { at, .. } if forecast.is_some() => {
                plot.label(at.into(), "@", theme::STRONG)
            }
            Feature::Disc { at, radius, .. } => plot.disc(at.into(), radius, theme::MAGIC.bold()),
            _ => {}
        }
    }
    draw_figures(plot, map);
    if let Some(at) = view.cursor {
        plot.label(at.into(), "X", theme::SELECTED);
    }
}

fn draw_paths(plot: &mut Plot, map: &Map) {
    for feature in &map.features {
        let (points, gap, in_ascii, style) = match feature {
            Feature::Trail { points } => (points, 3, '.', theme::FAINT),
            Feature::Path { points } => (points, 1, '*', theme::ACCENT),
            _ => continue,
        };
        let points: Vec<_> = points.iter().copied().map(Point::from).collect();
        plot.path(&points, gap, in_ascii, style);
    }
}

/// The hours round the edge. An unmeasured drift has no trail, only a heading that is lit.
fn draw_dial(plot: &mut Plot, heading: Option<Bearing>) {
    let centre = plot.table.centre();
    let on_edge = |bearing: Bearing| {
        let unit = bearing.unit();
        let reach = (centre.x / unit.x.abs()).min(centre.y / unit.y.abs());
        Point {
            x: centre.x + unit.x * reach,
            y: centre.y + unit.y * reach,
        }
    };
    if let Some(heading) = heading {
        plot.label(on_edge(heading), "*", theme::SELECTED);
    }
    let has_room_for_all = plot.area.height >= 8 && plot.area.width >= 16;
    for hour in (1..=12).filter(|hour| hour % 3 == 0 || has_room_for_all) {
        let bearing = Bearing::clock(hour);
        let style = if heading == Some(bearing) {
            theme::SELECTED
        } else {
            theme::FAINT
        };
        plot.label(on_edge(bearing), &hour.to_string(), style);
    }
}

/// Each cell takes the mean of several spots in it, since a cell can be as large as the disc.
fn shade(plot: &mut Plot, forecast: &Forecast) {
    let (columns, rows) = widget::size(plot.area);
    let (across, down) = if columns < 60 { (2, 4) } else { (1, 2) };
    let xs = midpoints(columns * across, plot.table.width);
    let ys = midpoints(rows * down, plot.table.depth);
    let mut means = vec![vec![0.0; columns]; rows];
    for (y, spots) in forecast.cover(&xs, &ys).chunks(xs.len()).enumerate() {
        for (x, p) in spots.iter().enumerate() {
            means[rows - 1 - y / down][x / across] += p / (across * down) as f64;
        }
    }
    for (y, row) in (plot.area.y..).zip(means) {
        for (x, p) in (plot.area.x..).zip(row) {
            if let Some((_, shade)) = SHADES.iter().find(|(from, _)| p >= *from) {
                plot.put((x, y), shade, theme::MAGIC);
            }
        }
    }
}

/// Of `count` equal parts of a side.
fn midpoints(count: usize, side: Inches) -> Vec<Inches> {
    (0..count)
        .map(|index| (index as f64 + 0.5) * side / count as f64)
        .collect()
}

fn draw_figures(plot: &mut Plot, map: &Map) {
    let (mut figures, mut taken) = (Vec::new(), Vec::new());
    for feature in &map.features {
        if let Feature::Figure {
            letter,
            at,
            is_stale,
            ..
        } = *feature
        {
            figures.push((letter, at, is_stale));
        }
    }
    // Wizards keep their own cells, and apprentices step aside.
    figures.sort_by_key(|(letter, ..)| letter.is_lowercase());
    for (letter, at, is_stale) in figures {
        let (x, y) = plot.cell(at.into());
        // Figures that share a cell stand side by side, so that none is hidden.
        let beside = [0, 1, -1, 2, -2].map(|step| (x.saturating_add_signed(step), y));
        let is_free =
            |cell: &(u16, u16)| plot.area.contains((*cell).into()) && !taken.contains(cell);
        let cell = beside.into_iter().find(is_free).unwrap_or((x, y));
        taken.push(cell);
        let style = if is_stale {
            theme::FAINT
        } else {
            theme::GOOD.bold()
        };
        plot.put(cell, &letter.to_string(), style);
    }
}
