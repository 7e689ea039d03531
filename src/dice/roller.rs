//! The computer's dice.

use anyhow::Context;
use rand::{RngExt, SeedableRng, TryRng, rngs::SysRng};
use rand_chacha::ChaCha8Rng;

/// One numbered stream of a seed. Each roll has its own, so undo cannot fish for a better one.
pub(crate) struct Roller(ChaCha8Rng);

impl Roller {
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub(crate) fn die(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

/// A fresh one is kept to 53 bits, which every JSON reader holds exactly.
pub(crate) fn seed_or_fresh(given: Option<u64>) -> anyhow::Result<u64> {
    let fresh = || {
        Ok(SysRng
            .try_next_u64()
            .context("the system gave no randomness; pass --seed")?
            >> 11)
    };
    given.map_or_else(fresh, Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_dice_in_every_release() {
        let rolls: Vec<_> = (0..8)
            .map(|stream| Roller::new(1, stream).die(20))
            .collect();
        assert_eq!(rolls, [11, 18, 12, 3, 8, 1, 6, 4]);
    }

    fn chi_square(cells: u32, cell: impl Fn(u64) -> u32) -> f64 {
        const PER_CELL: u32 = 200;
        let mut seen = vec![0.0; cells as usize];
        (0..u64::from(cells * PER_CELL)).for_each(|roll| seen[cell(roll) as usize] += 1.0);
        let expected = f64::from(PER_CELL);
        seen.iter()
            .map(|seen| (seen - expected).powi(2) / expected)
            .sum()
    }

    /// Each bound is the 99.9th percentile of chi-square for that many cells.
    #[test]
    fn the_dice_are_fair_across_streams_and_seeds() {
        for (sides, bound) in [
            (2, 10.83),
            (3, 13.82),
            (6, 20.52),
            (7, 22.46),
            (12, 31.26),
            (20, 43.82),
            (100, 148.23),
        ] {
            assert!(
                chi_square(sides, |stream| Roller::new(7, stream).die(sides) - 1) < bound,
                "d{sides}"
            );
            assert!(
                chi_square(sides, |seed| Roller::new(seed, 0).die(sides) - 1) < bound,
                "d{sides}"
            );
        }
    }

    #[test]
    fn neighbouring_rolls_are_independent() {
        let die = |stream| Roller::new(7, stream).die(6) - 1;
        assert!(chi_square(36, |pair| die(2 * pair) * 6 + die(2 * pair + 1)) < 66.62);
        let both = |stream| {
            let mut roller = Roller::new(7, stream);
            [roller.die(6), roller.die(6)]
        };
        assert!(chi_square(36, |stream| (both(stream)[0] - 1) * 6 + both(stream)[1] - 1) < 66.62);
    }
}
