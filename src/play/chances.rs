//! Odds, found by running every face through the rule that resolves it.

use serde::Serialize;

use super::{Log, Rules};
use crate::{
    dice::{Face, PromptDice},
    tables::Tables,
};

/// One outcome of the prompt's roll.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Odds {
    pub outcome: String,
    pub faces: Vec<Face>,
    pub p: f64,
}

impl AsRef<str> for Odds {
    fn as_ref(&self) -> &str {
        &self.outcome
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Chance {
    pub outcome: String,
    pub p: f64,
}

/// Chances that lie beyond the next roll.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Outlook {
    pub title: String,
    pub odds: Vec<Chance>,
}

/// Each total of `dice` with its chance.
pub(crate) fn faces(dice: PromptDice) -> impl Iterator<Item = (Face, f64)> {
    let totals = dice.totals();
    let ways: u32 = totals.iter().map(|(_, ways)| ways).sum();
    totals
        .into_iter()
        .map(move |(face, own)| (face, f64::from(own) / f64::from(ways)))
}

pub(crate) fn odds(game: &impl Rules, tables: &Tables, dice: PromptDice) -> Vec<Odds> {
    let mut odds: Vec<Odds> = Vec::new();
    let mut all_ways = 0.0;
    for (face, ways) in dice.totals() {
        let outcome = game.clone().roll(tables, face, &mut Log::new(game.when()));
        let index = odds
            .iter()
            .position(|known| known.outcome == outcome)
            .unwrap_or_else(|| {
                odds.push(Odds {
                    outcome,
                    faces: Vec::new(),
                    p: 0.0,
                });
                odds.len() - 1
            });
        odds[index].faces.push(face);
        odds[index].p += f64::from(ways);
        all_ways += f64::from(ways);
    }
    odds.iter_mut().for_each(|odds| odds.p /= all_ways);
    odds
}

/// Adds `p` to an outcome's chance.
pub(crate) fn tally(chances: &mut Vec<Chance>, outcome: &str, p: f64) {
    match chances.iter_mut().find(|chance| chance.outcome == outcome) {
        Some(chance) => chance.p += p,
        None => chances.push(Chance {
            outcome: outcome.to_owned(),
            p,
        }),
    }
}
