//! `tableside roll`.

use anyhow::Result;
use serde_json::{Value, json};

use super::print;
use crate::{
    dice::{Dice, Roller, seed_or_fresh},
    text::phrase,
};

const BAR_WIDTH: f64 = 40.0;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  tableside roll 2d6+1d4-1\n  tableside roll 20d6 --odds")]
pub(crate) struct RollArgs {
    /// Dice and numbers, added and subtracted
    #[arg(required = true, value_name = "EXPR")]
    expression: Vec<String>,
    /// The exact chance of every total, instead of a roll
    #[arg(long)]
    odds: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Makes the roll repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn roll(
    RollArgs {
        expression,
        odds,
        json,
        seed,
    }: RollArgs,
) -> Result<()> {
    let expression: Dice = expression.join(" ").parse()?;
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
