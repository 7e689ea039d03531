//! A code span in a step: a value, or a directive.

use super::{
    cursor::SpanCursor,
    names::{Meaning, after_phrase, split_at_word},
    opener::Opener,
    reach::Use,
    referents::{Referents, not_found, tag},
    values::value,
};
use crate::{
    games::scenario::{
        board::Store,
        cue::TurnWord,
        frostgrave, limits,
        script::{
            Adjustment, Directive, Fragment, GroupUse, Manner, ResultColumn, Shift,
            SystemDirective, TableRoll, Variable,
        },
    },
    text::{
        Text,
        misread::{Excerpt, Misread, Parsed},
        phrase,
    },
};

pub(super) enum SpanReading {
    Value(Fragment),
    Directive(Directive),
}

impl Referents<'_> {
    pub(super) fn read(&self, cursor: &mut SpanCursor) -> Parsed<SpanReading> {
        let text = cursor.rest;
        if text.chars().count() > limits::SPAN_CHARS {
            let reason = format!("A code span has at most {} letters.", limits::SPAN_CHARS);
            return Err(Misread::new(Excerpt::all(text), reason));
        }
        let reading = match Opener::of(text, self.lexicon) {
            Some((opener, rest)) => {
                cursor.rest = rest;
                SpanReading::Directive(self.directive(opener, text, cursor)?)
            }
            None => SpanReading::Value(value(cursor)?),
        };
        cursor.finish()?;
        Ok(reading)
    }

    fn directive(&self, opener: Opener, text: &str, cursor: &mut SpanCursor) -> Parsed<Directive> {
        Ok(match opener {
            Opener::Else => {
                let more = phrase::brief(cursor.rest.trim());
                let reason = format!("Write this as two spans: `else` `{more}`.");
                return Err(Misread::new(Excerpt::all(cursor.rest), reason));
            }
            Opener::Roll => self.roll(cursor, Manner::Roll)?,
            Opener::Draw => self.roll(cursor, Manner::Draw)?,
            Opener::Deal => self.roll(cursor, Manner::Deal)?,
            Opener::Set => {
                let target = self.own_variable(cursor)?;
                cursor.expect("to")?;
                Directive::Change {
                    target,
                    by: Adjustment::Set,
                    amount: cursor.sum()?,
                }
            }
            Opener::Let => let_be(cursor)?,
            Opener::Give => {
                cursor.uses_hand(Use::FigureOrSide, Excerpt::all(text))?;
                Directive::Give(words_of(cursor, "an item")?)
            }
            Opener::Win => {
                cursor.uses_hand(Use::FigureOrSide, Excerpt::all(text))?;
                Directive::Win
            }
            Opener::Next => Directive::Next(words_of(cursor, "a scenario's file")?),
            Opener::Secretly => Directive::Secretly,
            Opener::Attack | Opener::Shot => {
                cursor.uses_hand(Use::Figure, Excerpt::all(text))?;
                Directive::System(match opener {
                    Opener::Attack => SystemDirective::Attack(cursor.sum()?),
                    _ => SystemDirective::Shot(cursor.sum()?),
                })
            }
            Opener::Encounter => Directive::System(SystemDirective::Encounter),
            Opener::Initiative => Directive::System(SystemDirective::Initiative),
            Opener::Add => self.change(cursor, Adjustment::Add, "to")?,
            Opener::Take => self.change(cursor, Adjustment::Take, "from")?,
            Opener::Do => Directive::Do {
                list: self.list(cursor)?,
            },
            Opener::Ask => Directive::Ask(self.own_variable(cursor)?),
            Opener::Tag => Directive::Tag(tag(cursor)?),
            Opener::Untag => Directive::Untag(self.known_tag(cursor)?),
            Opener::Wait => Directive::Wait,
            Opener::End => Directive::End,
            Opener::If => Directive::If {
                test: cursor.test()?,
                otherwise: None,
            },
            Opener::Repeat => Directive::Repeat(cursor.sum()?),
            Opener::While => Directive::While(cursor.test()?),
            Opener::Spawn => Directive::Spawn(self.template(cursor)?),
            Opener::In => {
                let turns = cursor.sum()?;
                let mut words = TurnWord::ALL
                    .into_iter()
                    .flat_map(|word| [word.one(), word.several()]);
                if !cursor.take("turn") && !words.any(|word| cursor.take_later_word(word)) {
                    cursor.expect("turns")?;
                }
                Directive::Later(turns)
            }
            Opener::Choose => Directive::Choose(Vec::new()),
            Opener::ForEach => Directive::With(GroupUse::Each, cursor.group()?),
            Opener::Pick => Directive::With(GroupUse::Pick, cursor.group()?),
            Opener::Who => Directive::With(GroupUse::Who, cursor.group()?),
            Opener::Which => Directive::With(GroupUse::Which, cursor.group()?),
        })
    }

    fn change(&self, cursor: &mut SpanCursor, by: Adjustment, link: &str) -> Parsed<Directive> {
        let amount = cursor.sum()?;
        cursor.expect(link)?;
        let (start, target) = (cursor.rest, cursor.variable()?);
        if self.lexicon.has_system && target.store == Store::Column(frostgrave::LEVEL) {
            let reason = "A wizard's level follows from experience. Add to `Experience`.";
            return Err(Misread::new(Excerpt::all(start), reason));
        }
        Ok(Directive::Change { target, by, amount })
    }

    /// One that can be given any value.
    fn own_variable(&self, cursor: &mut SpanCursor) -> Parsed<Variable> {
        let start = cursor.rest;
        let variable = cursor.variable()?;
        if self.declared.is_systems(variable.store) {
            let reason = "Frostgrave keeps this number, so it can't be set. Use `add` or `take`.";
            return Err(Misread::new(Excerpt::between(start, cursor.rest), reason));
        }
        Ok(variable)
    }

    fn roll(&self, cursor: &mut SpanCursor, manner: Manner) -> Parsed<Directive> {
        let mut roll = TableRoll {
            manner,
            ..TableRoll::plain(self.table(cursor)?)
        };
        let start = cursor.rest;
        let is_by_next = after_phrase(start, "by").is_some();
        if manner == Manner::Roll && !start.is_empty() && !is_by_next {
            // A modifier is read as if it followed the dice, so its sign belongs to its first term.
            let amount = cursor.read_as(&format!("0{start}"), |cursor| cursor.sum())?;
            roll.shift = Shift::Written(
                amount,
                Excerpt::between(start, cursor.rest).of(start).into(),
            );
        }
        let start = cursor.rest;
        if cursor.take_later_word("by") {
            let table = &self.tables[roll.table];
            if table.headers.len() < 2 && table.rows.is_some() {
                let reason = format!(
                    "`by` chooses a result column, and `{}` has only one.",
                    table.name
                );
                return Err(Misread::new(Excerpt::all(start), reason));
            }
            let written = cursor.rest.into();
            roll.column = ResultColumn::By(cursor.sum()?, written);
        }
        Ok(Directive::Roll(roll))
    }
}

fn let_be(cursor: &mut SpanCursor) -> Parsed<Directive> {
    let Some((name, sum)) = split_at_word(cursor.rest, "be") else {
        return Err(Misread::new(
            Excerpt::all(cursor.rest),
            "Write this as `let NAME be SUM`.",
        ));
    };
    cursor.rest = sum;
    let amount = cursor.sum()?;
    // A name that could not be declared is a fault already.
    let mut index = 0;
    if let Some((own, _)) = cursor.lexicon.leading(name.trim())
        && let Meaning::Let(own_index) = own.meaning
    {
        index = own_index;
        cursor.names_hidden |= own.hidden;
    }
    Ok(Directive::Let {
        name: index,
        amount,
        lasts: false,
    })
}

/// The rest of a span, which is only words.
fn words_of(cursor: &mut SpanCursor, wanted: &str) -> Parsed<Text> {
    let words = std::mem::take(&mut cursor.rest).trim();
    match words.chars().count() {
        0 => Err(not_found(words, words, wanted, "")),
        1..=limits::ITEM_CHARS => Ok(words.into()),
        _ => {
            let reason = format!("This has at most {} letters.", limits::ITEM_CHARS);
            Err(Misread::new(Excerpt::all(words), reason))
        }
    }
}
