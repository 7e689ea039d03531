//! The table, to scale.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    symbols::Marker,
    widgets::{
        Widget,
        canvas::{Canvas, Painter, Shape},
    },
};

use crate::{
    games::vampire_field::{Bearing, DISC_RADIUS, Forecast, Inches, Point, Table, VampireField},
    tui::{panel::view::View, theme, widget, widget::length},
};

/// A shade for each band of the forecast, by the chance that it starts at.
const SHADES: [(f64, &str); 4] = [(0.08, "█"), (0.04, "▓"), (0.02, "▒"), (0.001, "░")];
pub(crate) const LEGEND: &str = "░<2% ▒<4% ▓<8% █more";

/// The columns and rows of the largest true picture of the table that fits. A cell is twice as tall as it is wide.
pub(crate) fn fitted(table: Table, width: usize, height: usize) -> (usize, usize) {
    let rows_per_inch = (height as f64 / table.depth).min(width as f64 / 2.0 / table.width);
    let rows = ((table.depth * rows_per_inch).round() as usize)
        .max(1)
        .min(height);
    (
        ((2.0 * table.width * rows_per_inch).round() as usize)
            .max(1)
            .min(width),
        rows,
    )
}

/// One letter for each wizard, their initial where it is free. An apprentice takes it in lower case.
pub(crate) fn letters(game: &VampireField) -> Vec<char> {
    let own = |seat: usize| {
        game.wizards[seat]
            .name()
            .chars()
            .filter(char::is_ascii_alphabetic)
            .map(|c| c.to_ascii_uppercase())
    };
    let mut letters = vec!['?'; game.wizards.len()];
    for initials_only in [true, false] {
        for seat in 0..letters.len() {
            let mut wishes = own(seat)
                .chain(('A'..='Z').filter(|_| !initials_only))
                .take(if initials_only { 1 } else { usize::MAX });
            if let Some(free) =
                wishes.find(|letter| letters[seat] == '?' && !letters.contains(letter))
            {
                letters[seat] = free;
            }
        }
    }
    letters
}

struct Map<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    table: Table,
    ascii: bool,
}

/// Dots of a canvas whose coordinates are the dots themselves.
struct Dots(Vec<(usize, usize)>);

impl Shape for Dots {
    fn draw(&self, painter: &mut Painter) {
        self.0
            .iter()
            .for_each(|&(x, y)| painter.paint(x, y, ratatui::style::Color::Reset));
    }
}

pub(crate) fn draw(
    buffer: &mut Buffer,
    room: Rect,
    game: &VampireField,
    forecast: Option<&Forecast>,
    view: &View,
) {
    let (columns, rows) = fitted(game.table, room.width.into(), room.height.into());
    let mut map = Map {
        buffer,
        area: room.centered(length(columns), length(rows)),
        table: game.table,
        ascii: view.ascii,
    };
    if map.area.is_empty() {
        return;
    }
    let (Table { width, depth }, centre) = (game.table, game.table.centre());
    if room.width - map.area.width > 1 || room.height > map.area.height {
        map.path(
            &[
                [0.0, 0.0],
                [width, 0.0],
                [width, depth],
                [0.0, depth],
                [0.0, 0.0],
            ]
            .map(Point::from),
            1,
            '.',
            theme::FAINT,
        );
    }
    match forecast {
        Some(forecast) => map.shade(forecast),
        None => game
            .trail
            .iter()
            .for_each(|path| map.path(path, 3, '.', theme::FAINT)),
    }
    let dial = |bearing: Bearing| {
        let unit = bearing.unit();
        let reach = (centre.x / unit.x.abs()).min(centre.y / unit.y.abs());
        Point {
            x: centre.x + unit.x * reach,
            y: centre.y + unit.y * reach,
        }
    };
    let pointer = game.movement.heading.filter(|_| game.disc.is_none());
    match pointer {
        Some(heading) => map.path(&[centre, dial(heading)], 1, '*', theme::MAGIC),
        None if forecast.is_none() => map.path(&game.movement.path, 1, '*', theme::ACCENT),
        None => {}
    }
    for hour in (1..=12).filter(|hour| hour % 3 == 0 || (rows >= 8 && columns >= 16)) {
        let lit = pointer == Some(Bearing::clock(hour));
        map.label(
            dial(Bearing::clock(hour)),
            &hour.to_string(),
            if lit { theme::SELECTED } else { theme::FAINT },
        );
    }
    map.label(centre, "+", theme::PLAIN);
    match game.disc {
        Some(at) if forecast.is_some() => map.label(at, "@", theme::STRONG),
        Some(at) => map.disc(at),
        None => {}
    }
    map.figures(game);
    view.cursor
        .into_iter()
        .for_each(|at| map.label(at.into(), "X", theme::SELECTED));
}

impl Map<'_> {
    /// The dots of a cell, across and down.
    fn grain(&self) -> (usize, usize) {
        if self.ascii { (1, 1) } else { (2, 4) }
    }

    fn spot(&self, at: Point, (across, down): (usize, usize)) -> (usize, usize) {
        let (columns, rows) = widget::size(self.area);
        let index = |share: f64, count: usize| ((share * count as f64) as usize).min(count - 1);
        (
            index(at.x / self.table.width, columns * across),
            index(1.0 - at.y / self.table.depth, rows * down),
        )
    }

    fn cell(&self, at: Point) -> (u16, u16) {
        let (column, row) = self.spot(at, (1, 1));
        (self.area.x + column as u16, self.area.y + row as u16)
    }

    /// The length of one dot's side.
    fn pitch(&self) -> Inches {
        self.table.width / f64::from(self.area.width) / 2.0
    }

    /// Draws through a canvas no larger than the dots need, over whatever is there.
    fn dots(&mut self, points: impl Iterator<Item = Point>, in_ascii: char, style: Style) {
        let (across, down) = self.grain();
        let dots: Vec<_> = points
            .filter(|&at| self.table.holds(at))
            .map(|at| self.spot(at, (across, down)))
            .collect();
        let cells: Vec<_> = dots
            .iter()
            .map(|(x, y)| {
                Rect::new(
                    self.area.x + (x / across) as u16,
                    self.area.y + (y / down) as u16,
                    1,
                    1,
                )
            })
            .collect();
        let Some(bounds) = cells.iter().copied().reduce(Rect::union) else {
            return;
        };
        let corner = (
            usize::from(bounds.x - self.area.x) * across,
            usize::from(bounds.y - self.area.y) * down,
        );
        let dots = Dots(
            dots.into_iter()
                .map(|(x, y)| (x - corner.0, y - corner.1))
                .collect(),
        );
        let marker = if self.ascii {
            Marker::Custom(in_ascii)
        } else {
            Marker::Braille
        };
        Canvas::default()
            .marker(marker)
            .paint(|context| context.draw(&dots))
            .render(bounds, self.buffer);
        cells
            .into_iter()
            .for_each(|cell| self.buffer.set_style(cell, Style::reset().patch(style)));
    }

    /// A line through `points`, with a dot at every `gap`th place.
    fn path(&mut self, points: &[Point], gap: usize, in_ascii: char, style: Style) {
        let pitch = self.pitch() * gap as f64;
        let leg = |ends: &[Point]| {
            let (from, across, up) = (ends[0], ends[1].x - ends[0].x, ends[1].y - ends[0].y);
            let steps = (across.abs().max(up.abs()) / pitch).ceil().max(1.0);
            (0..=steps as usize).map(move |step| Point {
                x: from.x + across * step as f64 / steps,
                y: from.y + up * step as f64 / steps,
            })
        };
        self.dots(points.windows(2).flat_map(leg), in_ascii, style);
    }

    fn disc(&mut self, centre: Point) {
        let pitch = self.pitch();
        let reach = (DISC_RADIUS / pitch).ceil() as i32;
        let on_grid =
            |at: Inches, step: i32| ((at / pitch).floor() + f64::from(step) + 0.5) * pitch;
        let square = (-reach..=reach).flat_map(|x| {
            (-reach..=reach).map(move |y| Point {
                x: on_grid(centre.x, x),
                y: on_grid(centre.y, y),
            })
        });
        self.dots(
            square
                .filter(|at| at.is_within(DISC_RADIUS, centre))
                .chain([centre]),
            '@',
            theme::MAGIC.bold(),
        );
    }

    /// Each cell takes the mean of several spots in it, since a cell can be as large as the disc.
    fn shade(&mut self, forecast: &Forecast) {
        let (columns, rows) = widget::size(self.area);
        let (across, down) = if columns < 60 { (2, 4) } else { (1, 2) };
        let axis = |count: usize, side: Inches| {
            (0..count)
                .map(|index| (index as f64 + 0.5) * side / count as f64)
                .collect::<Vec<_>>()
        };
        let cover = forecast.cover(
            &axis(columns * across, self.table.width),
            &axis(rows * down, self.table.depth),
        );
        for (row, band) in cover.chunks(columns * across * down).rev().enumerate() {
            for column in 0..columns {
                let spots = band.chunks(across).skip(column).step_by(columns).flatten();
                let p = spots.sum::<f64>() / (across * down) as f64;
                if let Some((_, shade)) = SHADES.iter().find(|(from, _)| p >= *from) {
                    self.buffer.set_string(
                        self.area.x + column as u16,
                        self.area.y + row as u16,
                        shade,
                        Style::reset().patch(theme::MAGIC),
                    );
                }
            }
        }
    }

    fn label(&mut self, at: Point, text: &str, style: Style) {
        let (x, y) = self.cell(at);
        let x = x
            .min(self.area.right().saturating_sub(text.len() as u16))
            .max(self.area.x);
        self.buffer.set_stringn(
            x,
            y,
            text,
            usize::from(self.area.right() - x),
            Style::reset().patch(style),
        );
    }

    fn figures(&mut self, game: &VampireField) {
        let (letters, mut taken) = (letters(game), Vec::new());
        let mut figures: Vec<_> = game.figures().filter(|(_, figure)| !figure.out).collect();
        figures.sort_by_key(|(id, _)| id.apprentice);
        for (id, figure) in figures {
            let Some((x, y)) = figure.at.map(|at| self.cell(at)) else {
                continue;
            };
            // Figures that share a cell stand side by side, so that none is hidden.
            let beside = [0, 1, -1, 2, -2]
                .into_iter()
                .map(|step| x.saturating_add_signed(step));
            let x = beside
                .filter(|&x| self.area.contains((x, y).into()))
                .find(|&x| !taken.contains(&(x, y)))
                .unwrap_or(x);
            taken.push((x, y));
            let letter = if id.apprentice {
                letters[id.seat].to_ascii_lowercase()
            } else {
                letters[id.seat]
            };
            self.buffer.set_string(
                x,
                y,
                letter.to_string(),
                Style::reset().patch(if figure.fresh {
                    theme::GOOD.bold()
                } else {
                    theme::FAINT
                }),
            );
        }
    }
}
