//! A code span in a step: a value, or a directive.

use std::collections::HashMap;

use super::{
    cursor::{Slip, SpanCursor, Stretch, Understood, near_spelling},
    declarations::Declarations,
    findings::{nearest, suggestion},
    headings::{Topic, heading_key},
    names::{Lexicon, Marked, Meaning, after_phrase},
    opener::Opener,
};
use crate::{
    games::scenario::{
        figure::{FigureTag, Miniature},
        limits,
        script::{Adjustment, Directive, Fragment, GroupUse, Shift},
    },
    text::{Text, matching, phrase},
};

pub(super) enum SpanReading {
    Value(Fragment),
    Directive(Directive),
    Else,
}

/// All that a span may refer to.
pub(super) struct Referents<'a> {
    pub lexicon: &'a Lexicon,
    pub topics: &'a [Topic],
    /// The heading of each table.
    pub tables: Vec<&'a Topic>,
    pub figures: &'a [Miniature],
    /// Tables, and headings with a list, by their keys.
    table_keys: HashMap<&'a str, usize>,
    list_keys: HashMap<&'a str, usize>,
}

impl<'a> Referents<'a> {
    pub(super) fn new(
        declared: &'a Declarations,
        topics: &'a [Topic],
        tables: Vec<&'a Topic>,
    ) -> Self {
        let mut table_keys = HashMap::new();
        for (table, topic) in tables.iter().enumerate() {
            table_keys.entry(&*topic.key).or_insert(table);
        }
        let mut list_keys = HashMap::new();
        for (list, topic) in topics.iter().enumerate() {
            if !topic.key.is_empty() && !topic.part.items.is_empty() {
                list_keys.insert(&*topic.key, list);
            }
        }
        Self {
            lexicon: &declared.lexicon,
            topics,
            tables,
            figures: &declared.start.figures,
            table_keys,
            list_keys,
        }
    }

    pub(super) fn read(&self, cursor: &mut SpanCursor) -> Understood<SpanReading> {
        let text = cursor.rest;
        if text.chars().count() > limits::SPAN_CHARS {
            let reason = format!("A code span has at most {} letters.", limits::SPAN_CHARS);
            return Err(Slip::new(Stretch::all(text), reason));
        }
        let reading = match Opener::of(text, self.lexicon) {
            Some((opener, rest)) => {
                cursor.rest = rest;
                self.directive(opener, cursor)?
            }
            None => SpanReading::Value(value(cursor)?),
        };
        cursor.finish()?;
        Ok(reading)
    }

    fn directive(&self, opener: Opener, cursor: &mut SpanCursor) -> Understood<SpanReading> {
        Ok(SpanReading::Directive(match opener {
            Opener::Else if cursor.take("if") => {
                let test = phrase::brief(cursor.rest.trim());
                let reason = format!("Write this as two spans: `else` `if {test}`.");
                return Err(Slip::new(Stretch::all(cursor.rest), reason));
            }
            Opener::Else => return Ok(SpanReading::Else),
            Opener::Roll => {
                let table = self.table(cursor)?;
                Directive::Roll {
                    table,
                    shift: shift(cursor)?,
                }
            }
            Opener::Draw => Directive::Draw {
                table: self.table(cursor)?,
            },
            Opener::Set => {
                let store = cursor.store()?;
                cursor.expect("to")?;
                Directive::Change {
                    store,
                    by: Adjustment::Set,
                    amount: cursor.sum()?,
                }
            }
            Opener::Add => change(cursor, Adjustment::Add, "to")?,
            Opener::Take => change(cursor, Adjustment::Take, "from")?,
            Opener::Do => Directive::Do {
                list: self.list(cursor)?,
            },
            Opener::Ask => Directive::Ask(cursor.store()?),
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
            Opener::Spawn => Directive::Spawn {
                row: self.figure(cursor)?,
            },
            Opener::In => {
                let turns = cursor.sum()?;
                if !cursor.take("turn") {
                    cursor.expect("turns")?;
                }
                Directive::Later(turns)
            }
            Opener::Choose => Directive::Choose(Vec::new()),
            Opener::ForEach => Directive::With(GroupUse::Each, cursor.group()?),
            Opener::Pick => Directive::With(GroupUse::Pick, cursor.group()?),
            Opener::Who => Directive::With(GroupUse::Who, cursor.group()?),
            Opener::Which => Directive::With(GroupUse::Which, cursor.group()?),
        }))
    }

    /// The longest name wins, but one that is spelled exactly goes first:
    /// with tables `Level` and `Level 1`, `Level - 1` is the first, less one.
    fn table(&self, cursor: &mut SpanCursor) -> Understood<usize> {
        let text = cursor.rest.trim_start();
        let names = table_names(text);
        let loosely = |name: &&str| Some((*self.table_keys.get(&*heading_key(name))?, name.len()));
        let exactly = |name: &&str| {
            loosely(name).filter(|&(table, _)| matching::same(name, &self.tables[table].name))
        };
        let found = names
            .iter()
            .find_map(exactly)
            .or_else(|| names.iter().find_map(loosely));
        if let Some((table, length)) = found {
            cursor.rest = &text[length..];
            return Ok(table);
        }

        let spellings: Vec<&str> = self.tables.iter().map(|topic| &*topic.name).collect();
        let near = names
            .iter()
            .find(|name| nearest(name, &spellings).is_some());
        let name = near.or(names.last()).map_or(text, |name| name.trim_end());
        let advice = if name.parse::<crate::dice::Dice>().is_ok() {
            format!(" To roll dice, write them alone: `{text}`.")
        } else if self.listed(name).is_some() {
            format!(" Did you mean `do {name}`?")
        } else {
            suggestion(name, &spellings)
        };
        Err(not_found(text, name, "a table of ranges", &advice))
    }

    pub(super) fn listed(&self, heading: &str) -> Option<usize> {
        self.list_keys.get(&*heading_key(heading)).copied()
    }

    fn list(&self, cursor: &mut SpanCursor) -> Understood<usize> {
        let name = std::mem::take(&mut cursor.rest).trim_start();
        self.listed(name).ok_or_else(|| {
            let key = heading_key(name);
            let listed = self
                .topics
                .iter()
                .filter(|topic| !topic.part.items.is_empty());
            let headings: Vec<&Text> = listed.map(|topic| &topic.name).collect();
            let advice = match self.tables.iter().find(|topic| topic.key == key) {
                Some(table) => format!(" Did you mean `roll {}`?", table.name),
                None => suggestion(name, &headings),
            };
            not_found(name, name, "a heading with a list", &advice)
        })
    }

    fn figure(&self, cursor: &mut SpanCursor) -> Understood<usize> {
        let name = std::mem::take(&mut cursor.rest).trim_start();
        let names: Vec<&Text> = self.figures.iter().map(|figure| &figure.name).collect();
        let unknown = || not_found(name, name, "a row of `Figures`", &suggestion(name, &names));
        matching::exact(name, &names).ok_or_else(unknown)
    }

    fn known_tag(&self, cursor: &mut SpanCursor) -> Understood<FigureTag> {
        let text = cursor.rest.trim_start();
        let tag = tag(cursor)?;
        let tags = self
            .lexicon
            .spellings(|meaning| matches!(meaning, Meaning::Tag(_)));
        if matching::exact(tag.as_ref(), &tags).is_none() {
            return Err(not_found(
                text,
                text,
                "a tag",
                &suggestion(tag.as_ref(), &tags),
            ));
        }
        Ok(tag)
    }
}

/// What may be the table's name after `roll`, longest first: it ends at a sign or with the span.
pub(super) fn table_names(text: &str) -> Vec<&str> {
    let signs = text.match_indices(['+', '-', '−', '–']);
    let mut names = Vec::new();
    for (end, _) in signs.take(limits::SIGNS_IN_A_NAME + 1) {
        names.push(&text[..end]);
    }
    names.push(text);
    names.reverse();
    names
}

/// `text` begins with `name`.
fn not_found(text: &str, name: &str, wanted: &str, advice: &str) -> Slip {
    let reason = match name {
        "" => format!("{} is missing here.", phrase::capitalised(wanted)),
        _ => format!(
            "`{}` is not {wanted} in this scenario.{advice}",
            phrase::brief(name)
        ),
    };
    Slip::new(Stretch::between(text, &text[name.len()..]), reason)
}

/// A modifier is read as if it followed the dice, so its sign belongs to its first term.
fn shift(cursor: &mut SpanCursor) -> Understood<Shift> {
    if cursor.rest.is_empty() {
        return Ok(Shift::None);
    }
    cursor.finish_as(&format!("0{}", cursor.rest), |cursor| {
        cursor.sum().map(Shift::Written)
    })
}

fn change(cursor: &mut SpanCursor, by: Adjustment, link: &str) -> Understood<Directive> {
    let amount = cursor.sum()?;
    cursor.expect(link)?;
    Ok(Directive::Change {
        store: cursor.store()?,
        by,
        amount,
    })
}

fn tag(cursor: &mut SpanCursor) -> Understood<FigureTag> {
    let written = std::mem::take(&mut cursor.rest);
    cursor.uses_figure(Stretch::all(written), 0);
    Ok(Marked::read(written).name.into())
}

fn value(cursor: &mut SpanCursor) -> Understood<Fragment> {
    let text = cursor.rest;
    if text.eq_ignore_ascii_case("it") {
        cursor.uses_figure(Stretch::all(text), 0);
        cursor.rest = "";
        return Ok(Fragment::It);
    }
    let slip = match cursor.sum() {
        Ok(amount) => return Ok(Fragment::Value(amount, text.into())),
        Err(slip) => slip,
    };
    let begins_as_sum = slip.at.from_end < text.len()
        || !text.starts_with(char::is_alphabetic)
        || cursor.lexicon.leading(text).is_some()
        || ["it", "its"]
            .iter()
            .any(|word| after_phrase(text, word).is_some());
    if begins_as_sum {
        return Err(slip);
    }
    let names = cursor.lexicon.spellings(|_| true);
    let whole_name = near_spelling(text, &names).is_some_and(|(typed, _)| typed == text);
    let (typed, advice) = match Opener::meant(text).filter(|_| !whole_name) {
        Some((opener, typed)) => (typed, format!("Did you mean `{}`?", <&str>::from(opener))),
        None if near_spelling(text, &names).is_some() => return Err(slip),
        None => match near_spelling(text, &["turn", "it"]) {
            Some((typed, word)) => (typed, format!("Did you mean `{word}`?")),
            None => (text, "Words for the GM need no backticks.".to_owned()),
        },
    };
    let reason = format!(
        "`{}` is neither a value nor a directive. {advice}",
        phrase::brief(text)
    );
    Err(Slip::new(
        Stretch::between(text, &text[typed.len()..]),
        reason,
    ))
}
