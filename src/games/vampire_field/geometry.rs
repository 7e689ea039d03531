//! The table, and how the disc travels over it. Lengths are inches.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    dice::Total,
    refusal::{Result, require},
    text::{numbers, phrase},
};

pub(crate) type Inches = f64;

pub(crate) const DISC_RADIUS: Inches = 1.5;
/// From the disc's centre to the centre of a 1" base that touches it.
pub(crate) const REACH: Inches = DISC_RADIUS + 0.5;
pub(crate) const TOLERANCE: Inches = 1e-6;
const SIDES: std::ops::RangeInclusive<Inches> = 12.0..=240.0;

/// `x` from the left edge, `y` from the GM's.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "[Inches; 2]", into = "[Inches; 2]")]
pub(crate) struct Point {
    pub x: Inches,
    pub y: Inches,
}

impl From<[Inches; 2]> for Point {
    fn from([x, y]: [Inches; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [Inches; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Point {
    pub(crate) fn is_within(self, radius: Inches, of: Self) -> bool {
        (self.x - of.x).powi(2) + (self.y - of.y).powi(2) <= (radius + TOLERANCE).powi(2)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}\" from the left edge, {}\" from yours",
            phrase::measure(self.x),
            phrase::measure(self.y)
        )
    }
}

/// Degrees clockwise from 12 o'clock, which is away from the GM.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bearing(pub f64);

impl Bearing {
    pub(crate) fn clock(hour: Total) -> Self {
        Self((hour % 12) as f64 * 30.0)
    }

    /// `None` unless the line is written as a bearing.
    pub(crate) fn read(line: &str) -> Option<Result<Self>> {
        let line = line.to_lowercase();
        let degrees = ["degrees", "deg", "°"]
            .iter()
            .find_map(|unit| line.strip_suffix(unit))?;
        Some(numbers::number(degrees, "a bearing").and_then(|degrees| {
            require!(
                (0.0..=360.0).contains(&degrees),
                "A bearing runs from 0deg to 360deg."
            );
            Ok(Self(degrees.abs() % 360.0))
        }))
    }

    /// One inch along it. Exact on the axes, so that a move along an edge is not into it.
    pub(crate) fn unit(self) -> Point {
        let snapped = |part: f64| if part.abs() < 1e-12 { 0.0 } else { part };
        // Not the system's library: a seed then gives the same positions everywhere.
        let (x, y) = libm::sincos(self.0.to_radians());
        Point {
            x: snapped(x),
            y: snapped(y),
        }
    }
}

impl fmt::Display for Bearing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 / 30.0 {
            0.0 => f.write_str("12 o'clock"),
            hour if hour.fract() == 0.0 => write!(f, "{hour} o'clock"),
            _ => write!(f, "{} degrees", phrase::measure(self.0)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub width: Inches,
    pub depth: Inches,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Leg {
    /// The direction leads out through an edge that the rim already touches.
    Blocked,
    AtEdge {
        at: Point,
        left: Inches,
    },
    Arrived(Point),
}

impl Table {
    pub(crate) fn new(width: Inches, depth: Inches) -> Result<Self> {
        let fits = SIDES.contains(&width) && SIDES.contains(&depth);
        require!(
            fits,
            "Each side of the table is {}\" to {}\".",
            SIDES.start(),
            SIDES.end()
        );
        Ok(Self { width, depth })
    }

    pub(crate) fn centre(self) -> Point {
        Point {
            x: self.width / 2.0,
            y: self.depth / 2.0,
        }
    }

    pub(crate) fn holds(self, point: Point) -> bool {
        let within = |at: Inches, side: Inches| (-TOLERANCE..=side + TOLERANCE).contains(&at);
        within(point.x, self.width) && within(point.y, self.depth)
    }

    pub(crate) fn place(self, x: Inches, y: Inches) -> Result<Point> {
        require!(
            self.holds(Point { x, y }),
            "That is off the table: x runs from 0 to {}, y from 0 to {}.",
            self.width,
            self.depth
        );
        Ok(self.nearest(Point { x, y }))
    }

    pub(crate) fn nearest(self, point: Point) -> Point {
        Point {
            x: point.x.clamp(0.0, self.width),
            y: point.y.clamp(0.0, self.depth),
        }
    }

    /// `unit` is a [`Bearing::unit`].
    pub(crate) fn travel(self, from: Point, unit: Point, distance: Inches) -> Leg {
        let room = room(from.x, unit.x, self.width).min(room(from.y, unit.y, self.depth));
        let after = |run: Inches| Point {
            x: from.x + unit.x * run,
            y: from.y + unit.y * run,
        };
        match room {
            0.0 => Leg::Blocked,
            room if room >= distance - TOLERANCE => Leg::Arrived(after(distance.min(room))),
            room => Leg::AtEdge {
                at: after(room),
                left: distance - room,
            },
        }
    }
}

/// How far the disc can travel before its rim meets an edge on this axis.
fn room(at: Inches, pace: f64, side: Inches) -> Inches {
    let gap = if pace > 0.0 {
        side - DISC_RADIUS - at
    } else {
        at - DISC_RADIUS
    };
    match () {
        () if pace == 0.0 => Inches::INFINITY,
        () if gap <= TOLERANCE => 0.0,
        () => gap / pace.abs(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: Table = Table {
        width: 24.0,
        depth: 24.0,
    };

    fn go(x: Inches, y: Inches, hour: Total, distance: Inches) -> Leg {
        TABLE.travel(Point { x, y }, Bearing::clock(hour).unit(), distance)
    }

    #[test]
    fn a_move_that_ends_exactly_at_the_edge_is_over() {
        let edge = Point { x: 22.5, y: 12.0 };
        assert_eq!(go(12.5, 12.0, 3, 10.0), Leg::Arrived(edge));
        assert!(matches!(go(12.500_000_5, 12.0, 3, 10.0), Leg::Arrived(_)));
        assert!(matches!(go(12.500_01, 12.0, 3, 10.0), Leg::AtEdge { .. }));
        assert_eq!(
            go(13.0, 12.0, 3, 10.0),
            Leg::AtEdge {
                at: edge,
                left: 0.5
            }
        );
    }

    #[test]
    fn only_directions_out_through_a_touched_edge_are_blocked() {
        let blocked = |x, y| {
            (1..=12)
                .filter(|&hour| go(x, y, hour, 1.0) == Leg::Blocked)
                .collect::<Vec<_>>()
        };
        assert_eq!(blocked(22.5, 12.0), [1, 2, 3, 4, 5]);
        assert_eq!(blocked(0.0, 12.0), [7, 8, 9, 10, 11]);
        assert_eq!(blocked(12.0, 23.5), [1, 2, 10, 11, 12]);
        assert_eq!(blocked(1.5, 1.5), [4, 5, 6, 7, 8, 9, 10, 11]);
        assert!(blocked(22.499, 12.0).is_empty());
    }

    #[test]
    fn bearings_are_read_and_spoken() {
        let spoken = |line| {
            Bearing::read(line)
                .unwrap()
                .map(|bearing| bearing.to_string())
                .ok()
        };
        assert_eq!(spoken("135deg").unwrap(), "135 degrees");
        assert_eq!(spoken("90 °").unwrap(), "3 o'clock");
        assert_eq!(spoken("360DEG").unwrap(), "12 o'clock");
        assert_eq!(
            [spoken("361deg"), spoken("-1deg"), spoken("nandeg")],
            [None, None, None]
        );
    }
}
