//! The table from above. Places are in inches from the left edge, and from the GM's.

use serde::Serialize;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Map {
    /// The table's width and depth.
    pub size: [f64; 2],
    pub features: Vec<Feature>,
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
    },
    Disc {
        name: String,
        at: [f64; 2],
        radius: f64,
    },
    /// The way that something has just come.
    Path { points: Vec<[f64; 2]> },
}
