//! Sums, tests and groups.

use super::{
    cursor::{Slip, SpanCursor, Stretch, Understood},
    names::{Meaning, after_phrase},
};
use crate::{
    dice::Sum,
    games::scenario::{
        figure::Store,
        limits,
        script::{Amount, Comparator, Extreme, Group, Quantity, Test},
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
    pub(super) fn sum(&mut self) -> Understood<Amount> {
        let text = self.rest;
        let read = Sum::read(text, |onward| {
            self.rest = &text[text.len() - onward.len()..];
            let quantity = self.quantity().map_err(|slip| slip.misread(onward))?;
            Ok(quantity.map(|quantity| (quantity, onward.len() - self.rest.len())))
        });
        let (amount, rest) = read.map_err(|misread| Slip::of(misread, text))?;
        self.rest = rest;
        if self.groups > 0 && amount.has_dice() {
            let reason = "A group has no dice. Roll in an `if` after it.";
            return Err(Slip::new(Stretch::between(text, rest), reason));
        }
        Ok(amount)
    }

    /// `None` leaves numbers and dice to the sum.
    fn quantity(&mut self) -> Understood<Option<Quantity>> {
        let start = self.rest;
        if self.take_unless_named("turn") {
            return Ok(Some(Quantity::Turn));
        }
        if self.take_unless_named("count") {
            self.expect("(")?;
            let group = self.group()?;
            self.expect(")")?;
            return Ok(Some(Quantity::Count(Box::new(group))));
        }
        if self.take_unless_named("its") {
            let column = self.column()?;
            self.uses_figure_before(Stretch::between(start, self.rest), "its")?;
            return Ok(Some(Quantity::Its(column)));
        }
        if self.lexicon.leading(start).is_some() {
            return self.store().map(|store| Some(Quantity::Stored(store)));
        }
        if may_be_dice(start) {
            return Ok(None);
        }
        Err(self.unknown_name())
    }

    fn unknown_name(&self) -> Slip {
        let mut names = self.lexicon.spellings(|_| true);
        names.extend(["turn", "count"]);
        if self.groups > 0 {
            names.extend(["figure", "other"]);
        }
        if Self::take(&mut { *self }, "it") {
            let at = Stretch::between(self.rest, &self.rest["it".len()..]);
            return Slip::new(at, "`it` is a figure's name, and stands alone in its span.");
        }
        Slip::unknown(
            self.rest,
            "a counter, number or tag of this scenario",
            &names,
        )
    }

    pub(super) fn store(&mut self) -> Understood<Store> {
        let (store, at) =
            self.name_of("a counter or a figure's number", |meaning| match meaning {
                Meaning::Stored(store) => Some(*store),
                Meaning::Tag(_) => None,
            })?;
        if let Store::Column(_) = store {
            self.uses_figure(at, 0);
        }
        Ok(store)
    }

    fn column(&mut self) -> Understood<usize> {
        let (column, _) = self.name_of("a figure's number", |meaning| match meaning {
            Meaning::Stored(Store::Column(column)) => Some(*column),
            _ => None,
        })?;
        Ok(column)
    }

    fn uses_figure_before(&mut self, at: Stretch, word: &str) -> Understood<()> {
        if self.groups == 0 {
            return Err(Slip::new(
                at,
                format!("`{word}` belongs in a group, such as `who ...`."),
            ));
        }
        self.uses_figure(at, 1);
        Ok(())
    }

    pub(super) fn group(&mut self) -> Understood<Group> {
        if self.groups == limits::GROUP_DEPTH {
            let reason = format!("Groups can be nested at most {} deep.", self.groups);
            return Err(Slip::new(Stretch::all(self.rest), reason));
        }
        let start = self.rest;
        let outer_names_out = std::mem::take(&mut self.names_out);
        self.groups += 1;
        let test = self.test()?;
        let mut extreme = None;
        if self.take("with highest") {
            extreme = Some((Extreme::Highest, self.column()?));
        } else if self.take("with lowest") {
            extreme = Some((Extreme::Lowest, self.column()?));
        }
        let takes_out = self.take("even if out") || self.names_out;
        self.groups -= 1;
        self.names_out = outer_names_out;
        Ok(Group {
            test,
            extreme,
            takes_out,
            bytes: start.len() - self.rest.len(),
        })
    }

    pub(super) fn test(&mut self) -> Understood<Test> {
        self.joined("or", Test::Any, |cursor| {
            cursor.joined("and", Test::All, Self::condition)
        })
    }

    fn joined(
        &mut self,
        link: &str,
        join: fn(Vec<Test>) -> Test,
        part: fn(&mut Self) -> Understood<Test>,
    ) -> Understood<Test> {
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

    fn condition(&mut self) -> Understood<Test> {
        let start = *self;
        if self.take_unless_named("not") {
            return Ok(Test::Not(Box::new(self.nested(Self::condition)?)));
        }
        if self.take_unless_named("other") {
            self.uses_figure_before(Stretch::between(start.rest, self.rest), "other")?;
            return Ok(Test::Other);
        }
        if self.groups > 0 && self.take_unless_named("figure") {
            return Ok(Test::Anybody);
        }
        if let Some((name, at)) = self.name()
            && let Meaning::Tag(tag) = &name.meaning
        {
            self.uses_figure(at, 0);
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

    fn nested(&mut self, read: fn(&mut Self) -> Understood<Test>) -> Understood<Test> {
        if self.depth == limits::TEST_DEPTH {
            let reason = format!("A test can be nested at most {} deep.", self.depth);
            return Err(Slip::new(Stretch::all(self.rest), reason));
        }
        self.depth += 1;
        let test = read(self)?;
        self.depth -= 1;
        Ok(test)
    }

    fn comparison(&mut self) -> Understood<Test> {
        let left = self.sum()?;
        let before_sign = self.rest;
        let Some((_, relation)) = RELATIONS.into_iter().find(|(sign, _)| self.take(sign)) else {
            return Err(self.unexpected("A test compares with =, !=, <, <=, > or >=."));
        };
        if let Some(rest) = self.rest.strip_prefix(['=', '<', '>']) {
            let meant = match before_sign.trim_start().get(..2) {
                Some("=>") => ">=",
                Some("=<") => "<=",
                Some("<>") => "!=",
                _ => Stretch::between(before_sign, self.rest).of(before_sign),
            };
            let reason = format!("This is not a comparison. Did you mean `{meant}`?");
            return Err(Slip::new(Stretch::between(before_sign, rest), reason));
        }
        Ok(Test::Compare(left, relation, self.sum()?))
    }
}

/// Whether a text begins with anything but a word, or with `d6`, `W20`, `d%` or `dF`.
fn may_be_dice(text: &str) -> bool {
    match text.strip_prefix(['d', 'D', 'w', 'W']) {
        Some(sides) if sides.starts_with(|c: char| c.is_ascii_digit() || c == '%') => true,
        Some(sides) if sides.starts_with(['f', 'F']) => {
            !sides[1..].starts_with(char::is_alphabetic)
        }
        _ => !text.starts_with(char::is_alphabetic),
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
