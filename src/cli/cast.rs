//! `tableside cast`.

use anyhow::Result;
use clap::Args;

use super::{args::Data, print};
use crate::{
    dice::{Dice, Roller, seed_or_fresh},
    games::one_spell::{OneSpell, Terrain},
    text::keyword::Keyword,
};

#[derive(Args)]
#[command(after_help = "Examples:\n  tableside cast 7\n  \
tableside cast wizard --distance 30 --terrain dungeon")]
pub(crate) struct CastArgs {
    /// The caster's level, or a title such as enchanter
    level: String,
    /// To the foe: yards in the wilderness, feet in a dungeon [default: 70]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    distance: Option<f64>,
    /// wilderness or dungeon
    #[arg(long, value_name = "T", default_value_t, value_parser = Terrain::pick)]
    terrain: Terrain,
    /// Makes the dice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    data: Data,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: CastArgs) -> Result<()> {
    let (seed, data) = (seed_or_fresh(args.seed)?, args.data.in_force()?);
    // A stream for each roll, as in a session, so that a seed gives the same spell in both.
    let mut rolls = 0;
    let roll = |dice: &Dice| {
        let throw = dice.roll(&mut Roller::new(seed, rolls));
        rolls += 1;
        throw.total
    };
    let spell = OneSpell::choose(&args.level, args.distance, args.terrain, &data, roll)?;
    print(if args.json {
        vec![spell.view().to_string()]
    } else {
        spell.lines()
    })
}
