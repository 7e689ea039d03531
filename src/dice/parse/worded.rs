//! A roll with words in it: `2d6 fire + 1d6 cold`, `d20+5 adv`, `d20+3 vs d20+2`.
//!
//! After each term come either rules or a name, and never both: `3d6 exploding barrel` is 3d6.

use super::{
    arithmetic::{Dialect, Position, open_extreme, read_arithmetic},
    chain::read_named_stages,
    label::{read_label, unapplied_in},
    pool::{read_pool_with, starts_die, starts_pool},
    roll::{TypedRoll, read_notation, setting_at},
    rule::Rule,
};
use crate::{
    dice::{
        limits,
        pool::Pool,
        term::{Operator, Term},
    },
    text::{
        misread::{Misread, Parsed},
        scanner::Scanner,
    },
};

const VERSUS: [&str; 4] = ["vs.", "vs", "versus", "against"];

const OPERATORS: [(&str, Operator); 3] = [
    ("plus", Operator::Add),
    ("minus", Operator::Subtract),
    ("times", Operator::Multiply),
];

/// Words that lead on to what follows, which is then prose: `attack with +1 sword`.
const LINKS: [&str; 17] = [
    "a", "an", "the", "my", "his", "her", "their", "with", "of", "for", "from", "to", "at", "on",
    "or", "if", "is",
];

/// `None` unless all of the text is understood, but for a label with nothing of the roll in it.
pub(super) fn read_worded(text: &str) -> Option<TypedRoll> {
    let mut scanner = Scanner::new(text);
    let (mut term, mut names) = read_side(&mut scanner)?;
    let mut opponent = None;
    if scanner.take_any(&VERSUS) {
        opponent = Some(read_side(&mut scanner)?);
    }
    let last_name = read_label(scanner).ok()?.to_owned();
    let last_words = scanner.rest().split('#').next()?.trim();
    if !unapplied_in(last_words).is_empty() {
        return None;
    }
    let label = match opponent {
        None => {
            names.push(last_name);
            joined(names, ", ")
        }
        Some((second, mut second_names)) => {
            // `d20 vs 15` has a target, and `d20 save vs 2d6 poison` a label.
            let second_die = second.leaves().first()?.die;
            let has_words = !(names.is_empty() && last_words.is_empty());
            if has_words && term.leaves().first()?.die != second_die {
                return None;
            }
            term = term.versus(second);
            second_names.push(last_name);
            joined(
                vec![joined(names, ", "), joined(second_names, ", ")],
                " vs ",
            )
        }
    };
    // Words can ask only for what notation can, within the same limits.
    read_notation(&format!("{term:#}")).ok()?;
    (label.chars().count() <= limits::LABEL_CHARS).then_some(TypedRoll {
        term,
        label,
        is_worded: true,
    })
}

fn joined(mut names: Vec<String>, separator: &str) -> String {
    names.retain(|name| !name.is_empty());
    names.join(separator)
}

/// Arithmetic with its rules applied, and the names among it.
fn read_side(scanner: &mut Scanner) -> Option<(Term<Pool>, Vec<String>)> {
    let mut dialect = WordedDialect::default();
    let mut term = read_arithmetic(scanner, &mut dialect).ok()?;
    let mut pools = term.leaves_mut();
    for (rule, pools_before) in dialect.rules {
        rule.apply(pools.get_mut(..pools_before)?)?;
    }
    Some((term, dialect.names))
}

#[derive(Default)]
struct WordedDialect {
    pools: usize,
    /// Each with the number of pools that were written before it.
    rules: Vec<(Rule, usize)>,
    names: Vec<String>,
}

impl Dialect for WordedDialect {
    type Leaf = Pool;
    const HAS_NAMES: bool = false;

    fn leaf(&mut self, scanner: &mut Scanner, position: Position) -> Parsed<Option<Pool>> {
        let pool = read_pool_with(scanner, setting_at(position), read_named_stages)?;
        self.pools += usize::from(pool.is_some());
        Ok(pool)
    }

    fn after_term(&mut self, scanner: &mut Scanner) {
        let mut ahead = *scanner;
        let mut rules = Vec::new();
        while let Some((rule, after)) = Rule::read(ahead) {
            rules.push((rule, self.pools));
            ahead = after;
        }
        if !rules.is_empty() && ends_clause(ahead) {
            self.rules.extend(rules);
            *scanner = ahead;
        } else if let Some(after) = past_name(*scanner) {
            self.names.push(after.since(*scanner).to_owned());
            *scanner = after;
        }
    }

    fn own_operator<'a>(&self, scanner: Scanner<'a>) -> Option<(Operator, Scanner<'a>)> {
        spelled_operator(scanner)
    }

    fn missing(&self, scanner: Scanner) -> Misread {
        scanner.fault_ahead("Dice or a number are missing.")
    }
}

fn spelled_operator(scanner: Scanner) -> Option<(Operator, Scanner)> {
    OPERATORS.iter().find_map(|&(word, operator)| {
        let after = scanner.past_any(&[word])?;
        starts_term(after).then_some((operator, after))
    })
}

/// The place after words that name a term, where more of the roll follows them.
fn past_name(start: Scanner) -> Option<Scanner> {
    let mut end = start;
    let mut last_word = "";
    while !goes_on(end) {
        let mut word = end.past_spaces();
        if word.at == end.at || starts_die(word) {
            return None;
        }
        last_word = word.take_letters();
        if last_word.is_empty() {
            return None;
        }
        end = word;
    }
    let name = end.since(start);
    // The hyphen of `T-34` is no minus.
    let is_prose = end.past("-").is_some()
        || LINKS
            .iter()
            .any(|link| link.eq_ignore_ascii_case(last_word))
        || VERSUS
            .iter()
            .any(|link| link.eq_ignore_ascii_case(last_word))
        || !unapplied_in(name).is_empty();
    (!name.is_empty() && !is_prose).then_some(end)
}

/// Whether an operator and its term come next, or an opponent's dice.
fn goes_on(scanner: Scanner) -> bool {
    let mut ahead = scanner.past_spaces();
    if let Some(opponent) = ahead.past_any(&VERSUS) {
        return starts_pool(opponent.past_spaces()) || opens_bracket(opponent);
    }
    let signs = ["+", "*", "×", "x", "/", "÷"];
    let has_sign = ahead.take_minus() || signs.iter().any(|sign| ahead.take(sign));
    (has_sign && starts_term(ahead)) || spelled_operator(scanner).is_some()
}

/// Whether the words before this place stand alone, with no label running on from them.
pub(super) fn ends_clause(scanner: Scanner) -> bool {
    let next = scanner.past_spaces();
    next.rest().is_empty() || next.sees(|sign| "#),".contains(sign)) || goes_on(scanner)
}

fn starts_term(scanner: Scanner) -> bool {
    let next = scanner.past_spaces();
    next.sees_digit() || starts_die(next) || opens_bracket(next)
}

fn opens_bracket(scanner: Scanner) -> bool {
    let next = scanner.past_spaces();
    next.past("(").is_some() || open_extreme(next).is_some()
}
