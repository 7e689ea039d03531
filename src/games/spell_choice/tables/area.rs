//! A spell's area: any text, of which a size at the start is understood.

use serde::{Deserialize, Serialize};

use crate::{play::form::Scalar, text::Text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(into = "Text", from = "Scalar")]
pub(crate) struct Area {
    pub text: Text,
    /// From side to side.
    pub width: Option<Width>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Width {
    /// On the table, where the terrain sets the scale.
    Inches(f64),
    Feet(f64),
}

/// From "2 inch radius", "20 feet across" or "30' cube".
fn width_of(text: &str) -> Option<Width> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let size: f64 = text[..text.len() - rest.len()].parse().ok()?;
    let rest = rest.to_lowercase();
    let mut words = rest
        .split([' ', '-', '.', ',', ';'])
        .filter(|word| !word.is_empty());
    let (unit, shape) = (words.next()?, words.next()?);
    let across = match shape {
        "radius" => size * 2.0,
        "across" | "wide" | "diameter" | "cube" | "square" => size,
        _ => return None,
    };
    match unit {
        "\"" | "inch" | "inches" => Some(Width::Inches(across)),
        "'" | "ft" | "foot" | "feet" => Some(Width::Feet(across)),
        "yd" | "yard" | "yards" => Some(Width::Feet(across * 3.0)),
        _ => None,
    }
}

impl From<Scalar> for Area {
    fn from(Scalar(text): Scalar) -> Self {
        let width = width_of(&text);
        Self { text, width }
    }
}

impl From<Area> for Text {
    fn from(area: Area) -> Self {
        area.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_at_the_start_gives_the_width() {
        for (text, width) in [
            ("2 inch radius, shaped by walls", Some(Width::Inches(4.0))),
            ("1.5\" radius", Some(Width::Inches(3.0))),
            ("20 feet across", Some(Width::Feet(20.0))),
            ("10-yard cube", Some(Width::Feet(30.0))),
            ("6 inches long", None),
            ("2d6 creatures", None),
        ] {
            assert_eq!(width_of(text), width, "{text}");
        }
    }
}
