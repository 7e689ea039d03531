//! `tableside roll`.

use anyhow::Result;
use serde_json::{Value, json};

use super::print;
use crate::{
    dice::{Expression, Roller, seed_or_fresh},
    text::phrase,
};

const BAR_WIDTH: f64 = 40.0;

pub(crate) fn roll(expression: &str, odds: bool, json: bool, seed: Option<u64>) -> Result<()> {
    let expression: Expression = expression.parse()?;
    if !odds {
        let throw = expression.roll(&mut Roller::new(seed_or_fresh(seed)?, 0));
        return print([if json {
            json!({"faces": throw.faces, "total": throw.total}).to_string()
        } else {
            expression.describe(&throw)
        }]);
    }
    let distribution = expression.distribution()?;
    let chances = distribution.chances();
    if json {
        return print([json!({"odds": chances.map(|(total, p)| json!({"total": total, "p": p})).collect::<Value>()}).to_string()]);
    }
    let peak = chances.clone().map(|(_, p)| p).fold(0.0, f64::max);
    let width = chances
        .clone()
        .map(|(total, _)| total.to_string().len())
        .max()
        .unwrap_or(0);
    let bar = |(total, p): (i64, f64)| {
        format!(
            "{total:>width$} {:>6} {}",
            phrase::percent(p),
            "#".repeat((p / peak * BAR_WIDTH).round() as usize)
        )
    };
    print(
        [format!(
            "{expression}, mean {}",
            phrase::measure(distribution.mean())
        )]
        .into_iter()
        .chain(chances.map(bar)),
    )
}
