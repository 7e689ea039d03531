//! Drawing in inches on a picture of the table.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    symbols::Marker,
    widgets::{
        Widget,
        canvas::{Canvas, Painter, Shape},
    },
};

use crate::{
    games::vampire_field::{Inches, Point, Table},
    tui::widget,
};

pub(super) struct Plot<'a> {
    pub buffer: &'a mut Buffer,
    /// Never empty.
    pub area: Rect,
    pub table: Table,
    pub ascii: bool,
}

/// Dots of a canvas whose coordinates are the dots themselves.
struct Dots(Vec<(usize, usize)>);

impl Shape for Dots {
    fn draw(&self, painter: &mut Painter) {
        for &(x, y) in &self.0 {
            painter.paint(x, y, Color::Reset);
        }
    }
}

impl Plot<'_> {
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

    pub(super) fn cell(&self, at: Point) -> (u16, u16) {
        let (column, row) = self.spot(at, (1, 1));
        (self.area.x + column as u16, self.area.y + row as u16)
    }

    /// The length of one dot's side.
    fn pitch(&self) -> Inches {
        self.table.width / f64::from(self.area.width) / 2.0
    }

    pub(super) fn label(&mut self, at: Point, text: &str, style: Style) {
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

    /// Draws through a canvas no larger than the dots need, over whatever is there.
    fn dots(&mut self, points: Vec<Point>, in_ascii: char, style: Style) {
        let (across, down) = self.grain();
        let (mut dots, mut cells) = (Vec::new(), Vec::new());
        for at in points.into_iter().filter(|&at| self.table.holds(at)) {
            let (x, y) = self.spot(at, (across, down));
            dots.push((x, y));
            let (column, row) = ((x / across) as u16, (y / down) as u16);
            cells.push(Rect::new(self.area.x + column, self.area.y + row, 1, 1));
        }
        let Some(bounds) = cells.iter().copied().reduce(Rect::union) else {
            return;
        };
        for (x, y) in &mut dots {
            *x -= usize::from(bounds.x - self.area.x) * across;
            *y -= usize::from(bounds.y - self.area.y) * down;
        }
        let dots = Dots(dots);
        let marker = if self.ascii {
            Marker::Custom(in_ascii)
        } else {
            Marker::Braille
        };
        Canvas::default()
            .marker(marker)
            .paint(|context| context.draw(&dots))
            .render(bounds, self.buffer);
        for cell in cells {
            self.buffer.set_style(cell, Style::reset().patch(style));
        }
    }

    /// A line through `points`, with a dot at every `gap`th place.
    pub(super) fn path(&mut self, points: &[Point], gap: usize, in_ascii: char, style: Style) {
        let pitch = self.pitch() * gap as f64;
        let mut dots = Vec::new();
        for leg in points.windows(2) {
            let (from, across, up) = (leg[0], leg[1].x - leg[0].x, leg[1].y - leg[0].y);
            let steps = (across.abs().max(up.abs()) / pitch).ceil().max(1.0);
            for step in 0..=steps as usize {
                dots.push(Point {
                    x: from.x + across * step as f64 / steps,
                    y: from.y + up * step as f64 / steps,
                });
            }
        }
        self.dots(dots, in_ascii, style);
    }

    pub(super) fn disc(&mut self, centre: Point, radius: Inches, style: Style) {
        let pitch = self.pitch();
        let reach = (radius / pitch).ceil() as i32;
        let on_grid =
            |at: Inches, step: i32| ((at / pitch).floor() + f64::from(step) + 0.5) * pitch;
        let mut dots = vec![centre];
        for x in -reach..=reach {
            for y in -reach..=reach {
                dots.push(Point {
                    x: on_grid(centre.x, x),
                    y: on_grid(centre.y, y),
                });
            }
        }
        dots.retain(|at| at.is_within(radius, centre));
        self.dots(dots, '@', style);
    }

    pub(super) fn put(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        self.buffer
            .set_string(x, y, text, Style::reset().patch(style));
    }
}
