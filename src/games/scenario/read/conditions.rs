//! The tests and groups in a code span.

use super::{
    cursor::SpanCursor,
    names::{Meaning, after_phrase},
    reach::Use,
    sums::need_of,
};
use crate::{
    dice::Total,
    games::scenario::{
        board::Kind,
        definition::Language,
        limits,
        script::{Comparator, Extreme, Group, Test},
    },
    tables::{Open, Span},
    text::{
        misread::{Excerpt, Misread, Parsed},
        scanner::Scanner,
    },
};

/// A sign that begins another comes after it.
const RELATIONS: [(&str, Comparator); 9] = [
    ("!=", Comparator::Unequal),
    ("<=", Comparator::AtMost),
    (">=", Comparator::AtLeast),
    ("≠", Comparator::Unequal),
    ("≤", Comparator::AtMost),
    ("≥", Comparator::AtLeast),
    ("=", Comparator::Equal),
    ("<", Comparator::Under),
    (">", Comparator::Over),
];

impl SpanCursor<'_> {
    fn take_word_of_sides(&mut self, word: &str) -> bool {
        self.lexicon.has_sides && self.take_unless_named(word)
    }

    pub(super) fn group(&mut self) -> Parsed<Group> {
        if self.groups == limits::GROUP_DEPTH {
            let reason = format!("Groups can be nested at most {} deep.", self.groups);
            return Err(Misread::new(Excerpt::all(self.rest), reason));
        }
        let start = self.rest;
        let outer_names_out = std::mem::take(&mut self.names_out);
        self.groups += 1;
        let is_of_sides = self.take_word_of_sides("side");
        let outer_is_of_sides = std::mem::replace(&mut self.is_among_sides, is_of_sides);
        let test = match is_of_sides && !self.take("and") {
            true => Test::Anybody,
            false => self.test()?,
        };
        let mut extreme = None;
        for (words, end) in [
            ("with highest", Extreme::Highest),
            ("with lowest", Extreme::Lowest),
        ] {
            if extreme.is_none() && self.take(words) {
                let (store, at) = self.column()?;
                self.uses_hand(need_of(store), at)?;
                extreme = Some((end, store));
            }
        }
        self.is_among_sides = outer_is_of_sides;
        let takes_out = self.take("even if out") || self.names_out;
        self.groups -= 1;
        self.names_out = outer_names_out;
        Ok(Group {
            kind: if is_of_sides {
                Kind::Side
            } else {
                Kind::Figure
            },
            test,
            extreme,
            takes_out,
            bytes: start.len() - self.rest.len(),
        })
    }

    pub(super) fn test(&mut self) -> Parsed<Test> {
        self.joined("or", Test::Any, |cursor| {
            cursor.joined("and", Test::All, Self::condition)
        })
    }

    fn joined(
        &mut self,
        link: &str,
        join: fn(Vec<Test>) -> Test,
        part: fn(&mut Self) -> Parsed<Test>,
    ) -> Parsed<Test> {
        let mut tests = vec![part(self)?];
        while self.take(link) {
            tests.push(part(self)?);
        }
        Ok(if tests.len() == 1 {
            tests.remove(0)
        } else {
            join(tests)
        })
    }

    fn condition(&mut self) -> Parsed<Test> {
        let start = *self;
        if self.take_unless_named("not") {
            return Ok(Test::Not(Box::new(self.nested(Self::condition)?)));
        }
        if self.take_unless_named("other") {
            let need = if self.is_among_sides {
                Use::FigureOrSide
            } else {
                Use::Figure
            };
            self.uses_hand_before(need, Excerpt::between(start.rest, self.rest), "other")?;
            return Ok(Test::Other);
        }
        for (word, test) in [("ours", Test::Ours), ("theirs", Test::Theirs)] {
            if self.take_word_of_sides(word) {
                let at = Excerpt::between(start.rest, self.rest);
                self.uses_hand_before(Use::FigureOrSide, at, word)?;
                return Ok(test);
            }
        }
        if self.groups > 0 && self.take_unless_named("figure") {
            return Ok(Test::Anybody);
        }
        if let Some((name, at)) = self.name()
            && let Meaning::Tag(tag) = &name.meaning
        {
            self.uses_hand(Use::Figure, at)?;
            self.names_out |= tag.is_out();
            return Ok(Test::Tagged(tag.clone()));
        }
        *self = start;
        if !opens_bracketed_test(self.rest) {
            return self.comparison();
        }
        self.expect("(")?;
        let test = self.nested(Self::test)?;
        self.expect(")")?;
        Ok(test)
    }

    fn nested(&mut self, read: fn(&mut Self) -> Parsed<Test>) -> Parsed<Test> {
        if self.depth == limits::TEST_DEPTH {
            let reason = format!("A test can be nested at most {} deep.", self.depth);
            return Err(Misread::new(Excerpt::all(self.rest), reason));
        }
        self.depth += 1;
        let test = read(self)?;
        self.depth -= 1;
        Ok(test)
    }

    fn comparison(&mut self) -> Parsed<Test> {
        let left = self.sum()?;
        if self.lexicon.language != Language::One && self.take("is") {
            let is_negated = self.take("not");
            let test = Test::Within(left, self.range()?);
            return Ok(if is_negated {
                Test::Not(Box::new(test))
            } else {
                test
            });
        }
        let before_sign = self.rest;
        let Some((_, relation)) = RELATIONS.into_iter().find(|(sign, _)| self.take(sign)) else {
            return Err(self.unexpected(
                "A test compares with =, !=, <, <=, > or >=, or has a range: `d6 is 1-2`.",
            ));
        };
        if let Some(rest) = self.rest.strip_prefix(['=', '<', '>']) {
            let meant = match before_sign.trim_start().get(..2) {
                Some("=>") => ">=",
                Some("=<") => "<=",
                Some("<>") => "!=",
                _ => Excerpt::between(before_sign, self.rest).of(before_sign),
            };
            let reason = format!("This is not a comparison. Did you mean `{meant}`?");
            return Err(Misread::new(Excerpt::between(before_sign, rest), reason));
        }
        Ok(Test::Compare(left, relation, self.sum()?))
    }

    /// `3`, `1-2`, `4+` or `2 or less`.
    fn range(&mut self) -> Parsed<Span> {
        let start = self.rest;
        let low = self.whole_number()?;
        let mut range = Span::new(low, low);
        if self.take("+") || self.take("or more") {
            range.open = Some(Open::Above);
        } else if self.take("or less") {
            range.open = Some(Open::Below);
        } else if ["-", "–", "—", "to"].iter().any(|link| self.take(link)) {
            range.high = self.whole_number()?;
        }
        let mut ahead = *self;
        let is_range = |rest: &str| {
            rest.chars()
                .all(|c| c.is_ascii_digit() || " -–+,or".contains(c))
        };
        if (ahead.take("or") || ahead.take(","))
            && ahead.whole_number().is_ok()
            && is_range(ahead.rest)
        {
            let reason = "`is` takes one range. For several, name the sum first: `let R be d6` \
                          `if R is 1 or R is 6`.";
            return Err(Misread::new(Excerpt::all(self.rest), reason));
        }
        if range.high < low {
            let reason = format!(
                "This range runs backwards. Did you mean `{}-{low}`?",
                range.high
            );
            return Err(Misread::new(Excerpt::between(start, self.rest), reason));
        }
        Ok(range)
    }

    fn whole_number(&mut self) -> Parsed<Total> {
        let start = self.rest;
        let sign = if self.take("-") || self.take("−") {
            -1
        } else {
            1
        };
        let mut digits = Scanner::new(self.rest).past_spaces();
        let number = digits.take_digits().parse::<Total>();
        self.rest = digits.rest();
        let reason = "`is` takes a range such as `3`, `1-2` or `4+`. To compare two sums, use `=`.";
        number
            .map(|number| sign * number)
            .map_err(|_| Misread::new(Excerpt::all(start), reason))
    }
}

/// A bracket holds a sum if arithmetic or a comparison follows it, and otherwise a test.
fn opens_bracketed_test(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix('(') else {
        return false;
    };
    let mut depth = 1;
    for (at, &byte) in inside.as_bytes().iter().enumerate() {
        match byte {
            b'(' => depth += 1,
            b')' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            let after = &inside[at + 1..];
            let links = [")", "and", "or", "with", "even"];
            return after.trim().is_empty()
                || links.iter().any(|link| after_phrase(after, link).is_some());
        }
    }
    true
}
