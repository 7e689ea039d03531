//! What is done with dice, said in words: `advantage`, `drop the lowest`, `exploding`.

use crate::{
    dice::{
        pool::{Die, Explosion, Keep, Pool},
        term::End,
    },
    text::scanner::Scanner,
};

#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// Roll the die twice, and keep this end.
    Advantage(End),
    Keep(Keep),
    Explode(Explosion),
}

const RULES: [(&[&str], Rule); 4] = [
    (&["advantage", "adv"], Rule::Advantage(End::Highest)),
    (
        &["disadvantage", "disadv", "dis"],
        Rule::Advantage(End::Lowest),
    ),
    (
        &["exploding", "explodes", "explode"],
        Rule::Explode(Explosion::NewDie),
    ),
    (&["compounding"], Rule::Explode(Explosion::Compounding)),
];

const COUNTS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

impl Rule {
    /// The rule that comes next, and the place after it.
    pub(super) fn read(scanner: Scanner) -> Option<(Self, Scanner)> {
        let mut ahead = scanner.past_spaces();
        ahead.take(",");
        ahead.take_any(&["with", "at", "and"]);
        for (words, rule) in RULES {
            if let Some(after) = ahead.past_any(words) {
                return Some((rule, after));
            }
        }
        read_keep(ahead).map(|(keep, after)| (Self::Keep(keep), after))
    }

    /// Applies it to the one pool that it can mean. `None` if there is not just one.
    pub(super) fn apply(self, pools: &mut [&mut Pool]) -> Option<()> {
        let mut meant: Vec<_> = pools.iter_mut().filter(|pool| self.fits(pool)).collect();
        if matches!(self, Self::Advantage(_)) && meant.len() > 1 {
            meant.retain(|pool| pool.die == Die::Sided(20));
        }
        let [pool] = &mut meant[..] else { return None };
        match self {
            Self::Advantage(end) => (pool.count, pool.keep) = (2, Some(Keep::Only(end, 1))),
            Self::Keep(keep) => pool.keep = Some(keep),
            Self::Explode(explosion) => pool.explosion = Some(explosion),
        }
        Some(())
    }

    fn fits(self, pool: &Pool) -> bool {
        match self {
            // Games disagree about advantage on 2d6, and on a die that may become several.
            Self::Advantage(_) => {
                let is_one_roll = pool.count == 1 || (pool.count, pool.die) == (2, Die::Sided(20));
                is_one_roll && pool.keep.is_none() && pool.explosion != Some(Explosion::NewDie)
            }
            Self::Keep(_) => pool.count > 1 && pool.keep.is_none(),
            Self::Explode(_) => !pool.explodes(),
        }
    }
}

/// `drop lowest`, `keep the best 3`, `dropping the two highest dice`.
pub(super) fn read_keep(mut scanner: Scanner) -> Option<(Keep, Scanner)> {
    let keep = if scanner.take_any(&["keep", "keeping", "take"]) {
        Keep::Only
    } else if scanner.take_any(&["drop", "dropping", "discard"]) {
        Keep::AllBut
    } else {
        return None;
    };
    scanner.take_any(&["the"]);
    let count_before = read_count(&mut scanner);
    let end = if scanner.take_any(&["highest", "higher", "high", "best", "top"]) {
        End::Highest
    } else if scanner.take_any(&["lowest", "lower", "low", "worst"]) {
        End::Lowest
    } else {
        return None;
    };
    let count = count_before.or_else(|| read_count(&mut scanner));
    scanner.take_any(&["die", "dice"]);
    Some((keep(end, count.unwrap_or(1)), scanner))
}

fn read_count(scanner: &mut Scanner) -> Option<u32> {
    let mut ahead = scanner.past_spaces();
    let count = match ahead.take_digits() {
        "" => (1..).zip(COUNTS).find(|(_, word)| ahead.take_word(word))?.0,
        digits => digits.parse().ok()?,
    };
    *scanner = ahead;
    Some(count)
}
