//! A GM's own scenario: a Markdown file that prints as the handout and plays as a game.

mod definition;
mod fault;
mod figure;
mod limits;
mod machine;
mod narrator;
mod playtest;
mod read;
mod script;
#[cfg(test)]
mod tests;

const BUILT_IN: &[(&str, &str)] = &[
    (
        "scenarios/cinder-market.md",
        include_str!("../../../data/scenarios/cinder-market.md"),
    ),
    (
        "scenarios/gallow-hill.md",
        include_str!("../../../data/scenarios/gallow-hill.md"),
    ),
    (
        "scenarios/harrow-bridge.md",
        include_str!("../../../data/scenarios/harrow-bridge.md"),
    ),
];
