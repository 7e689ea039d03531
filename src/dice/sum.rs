//! Arithmetic over dice and the caller's own names: `(Level)d6 + Will / 2 up`.

mod english;

use super::{
    expression::Dice,
    limits,
    parse::{Dialect, Position, Setting, read_arithmetic, read_pool, read_uncounted_pool},
    pool::Pool,
    term::{Term, Total, within_limit},
};
use crate::{
    refusal::{Refusal, Result, refusal, require},
    text::{
        misread::{Excerpt, Misread, Parsed},
        scanner::Scanner,
    },
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sum<Name>(Term<Operand<Name>>);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Operand<Name> {
    Name(Name),
    Pool(Pool),
    /// `(Level)d6`
    Counted(Box<Sum<Name>>, Pool),
}

/// How far a sum can be worked out with the rolls made so far.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Worked {
    Value(Total),
    Needs(Dice),
}

enum SumHalt {
    Needs(Dice),
    Refused(Refusal),
}

impl<Name> Sum<Name> {
    /// Reads a sum from the start of `text`, and returns what is left after it.
    ///
    /// Wherever a term may start, `name_at` is given the text from there on. It answers with a name
    /// and its length in bytes, or `None`.
    pub(crate) fn read(
        text: &str,
        name_at: impl FnMut(&str) -> Parsed<Option<(Name, usize)>>,
    ) -> Parsed<(Self, &str)> {
        let mut scanner = Scanner::new(text);
        let term = read_arithmetic(&mut scanner, &mut SumDialect(name_at))?;
        Ok((Self(term), scanner.rest()))
    }

    /// Each dice term takes the next of `rolled`. The first that finds none is the one needed.
    pub(crate) fn work_out(
        &self,
        mut value_of: impl FnMut(&Name) -> Total,
        rolled: &mut impl Iterator<Item = Total>,
    ) -> Result<Worked> {
        match self.value(&mut value_of, rolled) {
            Ok(total) => Ok(Worked::Value(total)),
            Err(SumHalt::Needs(dice)) => Ok(Worked::Needs(dice)),
            Err(SumHalt::Refused(refusal)) => Err(refusal),
        }
    }

    /// One roll for the whole sum, with its names filled in: `(level)d6` gives `2d6`.
    pub(crate) fn to_dice(&self, mut value_of: impl FnMut(&Name) -> Total) -> Result<Dice> {
        Dice::new(filled_in(&self.0, &mut value_of)?)
    }

    pub(crate) fn has_dice(&self) -> bool {
        let is_dice = |operand: &Operand<Name>| !matches!(operand, Operand::Name(_));
        self.0.leaves().into_iter().any(is_dice)
    }

    fn value(
        &self,
        value_of: &mut dyn FnMut(&Name) -> Total,
        rolled: &mut dyn Iterator<Item = Total>,
    ) -> std::result::Result<Total, SumHalt> {
        self.0.value(&mut |operand| {
            let pool = match operand {
                Operand::Name(name) => return Ok(value_of(name)),
                Operand::Pool(pool) => Term::Leaf(pool.clone()),
                Operand::Counted(count, pool) => {
                    counted(count.value(value_of, rolled)?, pool).map_err(SumHalt::Refused)?
                }
            };
            match pool.constant().or_else(|| rolled.next()) {
                Some(total) => Ok(total),
                None => Err(Dice::new(pool).map_or_else(SumHalt::Refused, SumHalt::Needs)),
            }
        })
    }
}

/// With no dice to roll or to keep, it is 0.
fn counted(count: Total, pool: &Pool) -> Result<Term<Pool>> {
    require!(
        count <= limits::DICE.into(),
        "A roll is limited to {} dice, and this has {count}.",
        limits::DICE
    );
    Ok(pool
        .with_count(count.max(0) as u32)
        .map_or(Term::Number(0), Term::Leaf))
}

/// Whatever is left without dice becomes one number.
fn filled_in<Name>(
    term: &Term<Operand<Name>>,
    value_of: &mut impl FnMut(&Name) -> Total,
) -> Result<Term<Pool>> {
    let filled = match term {
        Term::Number(number) => Term::Number(*number),
        Term::Leaf(Operand::Name(name)) => Term::Number(within_limit(value_of(name))),
        Term::Leaf(Operand::Pool(pool)) => Term::Leaf(pool.clone()),
        Term::Leaf(Operand::Counted(count, pool)) => {
            let count = filled_in(&count.0, value_of)?.constant();
            let rolled_count = || refusal!("In one roll, the number of dice cannot be rolled too.");
            counted(count.ok_or_else(rolled_count)?, pool)?
        }
        Term::Negated(inner) => filled_in(inner, value_of)?.negated(),
        Term::Run(first, rest) => {
            let first = filled_in(first, value_of)?;
            let mut steps = Vec::new();
            for (operator, term) in rest {
                steps.push((*operator, filled_in(term, value_of)?));
            }
            Term::run(first, steps)
        }
        Term::Extreme(end, parts) => {
            let parts = parts.iter().map(|part| filled_in(part, value_of));
            Term::Extreme(*end, parts.collect::<Result<_>>()?)
        }
    };
    Ok(filled.constant().map_or(filled, Term::Number))
}

struct SumDialect<NameAt>(NameAt);

impl<Name, NameAt> Dialect for SumDialect<NameAt>
where
    NameAt: FnMut(&str) -> Parsed<Option<(Name, usize)>>,
{
    type Leaf = Operand<Name>;
    const HAS_NAMES: bool = true;

    fn leaf(&mut self, scanner: &mut Scanner, _: Position) -> Parsed<Option<Self::Leaf>> {
        let name = self.0(scanner.rest())?;
        if let Some((name, length)) = name {
            scanner.at += length;
            return Ok(Some(Operand::Name(name)));
        }
        Ok(read_pool(scanner, Setting::Sum)?.map(Operand::Pool))
    }

    fn bracket(
        &mut self,
        inside: Term<Self::Leaf>,
        scanner: &mut Scanner,
    ) -> Parsed<Term<Self::Leaf>> {
        Ok(match read_uncounted_pool(scanner)? {
            Some(pool) => Term::Leaf(Operand::Counted(Box::new(Sum(inside)), pool)),
            None => inside,
        })
    }

    fn missing(&self, scanner: Scanner) -> Misread {
        let rest = scanner.rest();
        let word = rest
            .find(|next: char| !next.is_alphanumeric())
            .unwrap_or(rest.len());
        match word {
            0 => scanner.fault_ahead("A number, dice or a name is missing."),
            _ => Misread::new(
                Excerpt::between(rest, &rest[word..]),
                "This is not a number, dice or a known name.",
            ),
        }
    }
}
