//! The sums in a code span, and the names in them.

use super::{
    cursor::{SpanCursor, unknown},
    names::{Meaning, after_phrase},
    reach::Use,
};
use crate::{
    dice::Sum,
    games::scenario::{
        board::Store,
        cue::TurnWord,
        script::{Amount, Quantity, Variable},
    },
    text::misread::{Excerpt, Misread, Parsed},
};

impl SpanCursor<'_> {
    pub(super) fn sum(&mut self) -> Parsed<Amount> {
        let text = self.rest;
        let read = Sum::read(text, |onward| {
            self.rest = &text[text.len() - onward.len()..];
            let quantity = self.quantity()?;
            Ok(quantity.map(|quantity| (quantity, onward.len() - self.rest.len())))
        });
        let (amount, rest) = read?;
        self.rest = rest;
        if self.groups > 0 && amount.has_dice() {
            let reason = "A group has no dice. Roll in an `if` after it.";
            return Err(Misread::new(Excerpt::between(text, rest), reason));
        }
        Ok(amount)
    }

    /// `None` leaves numbers, dice, `min` and `max` to the sum.
    fn quantity(&mut self) -> Parsed<Option<Quantity>> {
        let start = *self;
        let mut turn_words = TurnWord::ALL.into_iter();
        if self.take_unless_named("turn") || turn_words.any(|word| self.take_later_word(word.one()))
        {
            return Ok(Some(Quantity::Turn));
        }
        if self.take_unless_named("count") {
            self.expect("(")?;
            let group = self.group()?;
            self.expect(")")?;
            return Ok(Some(Quantity::Count(Box::new(group))));
        }
        match self.name() {
            Some((name, at)) => {
                if let Meaning::Let(index) = name.meaning {
                    return self.let_name(index, &name.spelling, at).map(Some);
                }
            }
            None if self.take("its") => {}
            None if may_be_dice(self.rest) => return Ok(None),
            None => return Err(self.unknown_name()),
        }
        *self = start;
        self.variable()
            .map(|variable| Some(Quantity::Stored(variable)))
    }

    fn let_name(&self, index: usize, name: &str, at: Excerpt) -> Parsed<Quantity> {
        if self.lets.is_none_or(|lets| lets.contains(&index)) {
            return Ok(Quantity::Let(index));
        }
        let reason = format!(
            "No `let {name} be ...` reaches here. Put one earlier in this step or its list; for a \
             table's row or a `do`, use a `(hidden)` counter."
        );
        Err(Misread::new(at, reason))
    }

    fn unknown_name(&self) -> Misread {
        let mut names = self.lexicon.spellings(|_| true);
        names.extend(["turn", "count"]);
        if self.groups > 0 {
            names.extend(["figure", "other"]);
        }
        if Self::take(&mut { *self }, "it") {
            let at = Excerpt::between(self.rest, &self.rest["it".len()..]);
            return Misread::new(at, "`it` is a figure's name, and stands alone in its span.");
        }
        if let Some(word) = ["side", "ours", "theirs"]
            .into_iter()
            .find(|word| after_phrase(self.rest, word).is_some())
        {
            let at = Excerpt::between(self.rest, &self.rest.trim_start()[word.len()..]);
            return Misread::new(
                at,
                match self.lexicon.has_sides {
                    true => "`side` opens a group, as in `for each side`. Its figures are `ours`."
                        .to_owned(),
                    false => format!("`{word}` needs a table under the heading `Sides`."),
                },
            );
        }
        unknown(
            self.rest,
            "a counter, number or tag of this scenario",
            &names,
        )
    }

    pub(super) fn variable(&mut self) -> Parsed<Variable> {
        let start = self.rest;
        if self.take_unless_named("its") {
            let (store, _) = self.column()?;
            self.uses_hand_before(need_of(store), Excerpt::between(start, self.rest), "its")?;
            return Ok(Variable {
                store,
                is_its: true,
            });
        }
        let (store, at) =
            self.name_of("a counter or a figure's number", |meaning| match meaning {
                Meaning::Stored(store) => Some(*store),
                _ => None,
            })?;
        if !matches!(store, Store::Counter(_)) {
            self.uses_hand(need_of(store), at)?;
        }
        Ok(Variable {
            store,
            is_its: false,
        })
    }

    pub(super) fn column(&mut self) -> Parsed<(Store, Excerpt)> {
        self.name_of("a figure's number", |meaning| match meaning {
            Meaning::Stored(store @ (Store::Column(_) | Store::SideColumn(_))) => Some(*store),
            _ => None,
        })
    }
}

pub(super) fn need_of(store: Store) -> Use {
    match store {
        Store::SideColumn(_) => Use::FigureOrSide,
        _ => Use::Figure,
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
