//! The table from above. Places are in inches from the left edge, and from the GM's.

use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Map {
    /// The table's width and depth.
    pub size: [f64; 2],
    pub features: Vec<Feature>,
    /// The last move in a few words.
    pub last_move: String,
    /// That of a move that wasn't measured, in degrees clockwise from the far edge.
    pub heading: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Feature {
    Figure {
        name: String,
        letter: char,
        /// Its side's index in the scene.
        side: usize,
        at: [f64; 2],
        /// Whether it may have moved since it was placed.
        is_stale: bool,
    },
    Disc {
        name: String,
        at: [f64; 2],
        radius: f64,
    },
    /// The way that something has just come.
    Path { points: Vec<[f64; 2]> },
    /// One of its earlier paths. Only the GM has these.
    Trail { points: Vec<[f64; 2]> },
}
