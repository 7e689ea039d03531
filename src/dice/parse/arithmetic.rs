//! Numbers, signs, brackets, `min`, `max` and operators, in the usual order.

use super::{
    number::{NUMBER_TOO_LARGE, read_number},
    pool::starts_die,
};
use crate::{
    dice::{
        limits,
        term::{End, Operator, Precedence, Term, Total},
    },
    text::{
        misread::{Misread, Parsed},
        scanner::Scanner,
    },
};

/// What stands between the operators.
pub(in crate::dice) trait Dialect {
    type Leaf;
    /// Whether a word can be a term. If not, it may be a label.
    const HAS_NAMES: bool;

    /// `None`, with nothing read, if no leaf comes next.
    fn leaf(&mut self, scanner: &mut Scanner, position: Position) -> Parsed<Option<Self::Leaf>>;

    /// What a bracket stands for, given what follows it.
    fn bracket(&mut self, inside: Term<Self::Leaf>, _: &mut Scanner) -> Parsed<Term<Self::Leaf>> {
        Ok(inside)
    }

    /// Takes any words that belong to the term just read.
    fn after_term(&mut self, _: &mut Scanner) {}

    /// An operator that only this dialect has, and the place after it.
    fn own_operator<'a>(&self, _: Scanner<'a>) -> Option<(Operator, Scanner<'a>)> {
        None
    }

    /// What is wrong with dividing by this, if anything.
    fn objection_to_divisor(&self, _: &Term<Self::Leaf>) -> Option<&'static str> {
        None
    }

    /// The complaint where a term should be and none is.
    fn missing(&self, scanner: Scanner) -> Misread;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::dice) enum Position {
    /// At the start of the text or of a bracket.
    Opening,
    AfterArithmetic,
}

/// Reads as far as the arithmetic goes, and leaves the scanner just after its last term.
pub(in crate::dice) fn read_arithmetic<D: Dialect>(
    scanner: &mut Scanner,
    dialect: &mut D,
) -> Parsed<Term<D::Leaf>> {
    let mut parser = Parser {
        scanner: *scanner,
        dialect,
        depth: 0,
        terms: 0,
        is_in_list: false,
    };
    let term = parser.sum()?;
    scanner.at = parser.scanner.at;
    Ok(term)
}

/// If `max(` or `min(` comes next, which of them, and the place inside its bracket.
pub(in crate::dice) fn open_extreme(scanner: Scanner) -> Option<(End, Scanner)> {
    let words = [("max", End::Highest), ("min", End::Lowest)];
    words
        .into_iter()
        .find_map(|(word, end)| Some((end, scanner.past(word)?.past_spaces().past("(")?)))
}

struct Parser<'a, D> {
    scanner: Scanner<'a>,
    dialect: &'a mut D,
    depth: usize,
    terms: usize,
    /// Whether a comma may end a part of `min` or `max`.
    is_in_list: bool,
}

impl<D: Dialect> Parser<'_, D> {
    fn sum(&mut self) -> Parsed<Term<D::Leaf>> {
        self.scanner = self.scanner.past_spaces();
        self.scanner.take("+");
        let first = self.product(Position::Opening)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.operator(Precedence::Adding) {
            rest.push((operator, self.product(Position::AfterArithmetic)?));
        }
        Ok(Term::run(first, rest))
    }

    fn product(&mut self, position: Position) -> Parsed<Term<D::Leaf>> {
        let first = self.factor(position)?;
        self.dialect.after_term(&mut self.scanner);
        let mut rest = Vec::new();
        while let Some(mut operator) = self.operator(Precedence::Multiplying) {
            let start = self.scanner.past_spaces().at;
            let factor = self.factor(Position::AfterArithmetic)?;
            if operator.divides()
                && let Some(objection) = self.dialect.objection_to_divisor(&factor)
            {
                return Err(self.scanner.fault_since(start, objection));
            }
            if operator == Operator::DivideDown
                && let Some(after) = self.scanner.past_spaces().past_word("up")
            {
                self.scanner = after;
                operator = Operator::DivideUp;
            }
            self.dialect.after_term(&mut self.scanner);
            rest.push((operator, factor));
        }
        Ok(Term::run(first, rest))
    }

    fn factor(&mut self, position: Position) -> Parsed<Term<D::Leaf>> {
        self.scanner = self.scanner.past_spaces();
        self.terms += 1;
        if self.terms > limits::TERMS {
            let reason = format!("A sum is limited to {} terms.", limits::TERMS);
            return Err(self.scanner.fault_ahead(reason));
        }
        let start = self.scanner.at;
        if self.scanner.take_minus() {
            let inner = self.nested(|parser| parser.factor(Position::AfterArithmetic))?;
            return Ok(inner.negated());
        }
        if self.scanner.take("(") {
            let inside = self.nested(Self::sum)?;
            self.close_bracket(start)?;
            return self.dialect.bracket(inside, &mut self.scanner);
        }
        // Where Max may be a name, the bracket must touch it.
        if let Some((end, inside)) = open_extreme(self.scanner)
            && !(D::HAS_NAMES && inside.since(self.scanner).contains(' '))
        {
            self.scanner = inside;
            return self.nested(|parser| parser.extreme(end, start));
        }
        if let Some(leaf) = self.dialect.leaf(&mut self.scanner, position)? {
            return Ok(Term::Leaf(leaf));
        }
        match self.number()? {
            Some(number) => Ok(Term::Number(number)),
            None => Err(self.dialect.missing(self.scanner)),
        }
    }

    fn extreme(&mut self, end: End, start: usize) -> Parsed<Term<D::Leaf>> {
        let was_in_list = std::mem::replace(&mut self.is_in_list, true);
        let mut parts = vec![self.sum()?];
        while let Some(after) = self.scanner.past_spaces().past(",") {
            self.scanner = after;
            parts.push(self.sum()?);
        }
        self.is_in_list = was_in_list;
        self.close_bracket(start)?;
        if parts.len() == 1 {
            let reason = "This chooses among two or more, as in max(d8, d6). \
                          For one die of several, write 2d6kh1 or 2d6kl1.";
            return Err(self.scanner.fault_since(start, reason));
        }
        Ok(Term::Extreme(end, parts))
    }

    /// In a roll it may have thousands, as in `1,000`. In a scenario commas have other work.
    fn number(&mut self) -> Parsed<Option<Total>> {
        let start = self.scanner.at;
        let Some(mut number) = read_number(&mut self.scanner)? else {
            return Ok(None);
        };
        let may_have_thousands = !D::HAS_NAMES && (1..1_000).contains(&number);
        while may_have_thousands && let Some(mut ahead) = self.scanner.past(",") {
            let digits = ahead.take_digits();
            // `min(d100+5,100)` has two parts.
            if digits.len() != 3 || (self.is_in_list && !digits.starts_with('0')) {
                break;
            }
            self.scanner = ahead;
            number = number * 1_000 + digits.parse().unwrap_or(0);
            if number > limits::MAGNITUDE {
                return Err(self.scanner.fault_since(start, NUMBER_TOO_LARGE));
            }
        }
        Ok(Some(number))
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == limits::NESTING {
            let reason = format!("Brackets and signs are limited to {} deep.", self.depth);
            return Err(self.scanner.fault_ahead(reason));
        }
        self.depth += 1;
        let inside = read(self);
        self.depth -= 1;
        inside
    }

    fn close_bracket(&mut self, opened_at: usize) -> Parsed<()> {
        self.scanner = self.scanner.past_spaces();
        if self.scanner.take(")") {
            Ok(())
        } else if self.scanner.rest().is_empty() {
            Err(self
                .scanner
                .fault_since(opened_at, "This bracket is never closed."))
        } else {
            Err(self
                .scanner
                .fault_ahead("An operator or a closing bracket belongs here."))
        }
    }

    /// Takes the next operator if it has this rank.
    fn operator(&mut self, rank: Precedence) -> Option<Operator> {
        let mut ahead = self.scanner.past_spaces();
        let operator = if ahead.take("+") {
            Operator::Add
        } else if ahead.take_minus() {
            Operator::Subtract
        } else if ahead.take("*") || ahead.take("×") || Self::take_spelled(&mut ahead, "x") {
            Operator::Multiply
        } else if ahead.take("/") || ahead.take("÷") {
            Operator::DivideDown
        } else if Self::take_spelled(&mut ahead, "mod") {
            Operator::Remainder
        } else {
            let (operator, after) = self.dialect.own_operator(ahead)?;
            ahead = after;
            operator
        };
        if operator.rank() != rank {
            return None;
        }
        self.scanner = ahead;
        Some(operator)
    }

    /// Takes `x` or `mod`, unless it opens a label, as in `2d6 xp` and `d20+2 mod included`.
    fn take_spelled(scanner: &mut Scanner, operator: &str) -> bool {
        let Some(after) = scanner.past(operator) else {
            return false;
        };
        let next = after.past_spaces();
        let opens_label = match operator {
            _ if D::HAS_NAMES || starts_die(next) || open_extreme(next).is_some() => false,
            "x" => after.sees(char::is_alphabetic),
            _ => next.sees(char::is_alphabetic) || next.rest().is_empty(),
        };
        !opens_label && scanner.take(operator)
    }
}
