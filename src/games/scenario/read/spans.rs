//! A code span in a step: a value, or a directive.

use std::collections::HashMap;

use super::{
    cursor::{SpanCursor, near_spelling},
    declarations::Declarations,
    findings::{nearest, suggestion},
    headings::{dice_in, heading_key},
    names::{Lexicon, Marked, Meaning, after_phrase, split_at_word},
    opener::Opener,
    reach::Use,
    tables::WrittenTable,
    topics::Topic,
};
use crate::{
    games::scenario::{
        board::{FigureTag, Kind, Store},
        cue::TurnWord,
        definition::Language,
        frostgrave, limits,
        script::{
            Adjustment, Directive, Fragment, GroupUse, Manner, ResultColumn, Shift,
            SystemDirective, TableRoll, Template, Variable,
        },
    },
    text::{
        Text, matching,
        misread::{Excerpt, Misread, Parsed},
        phrase,
    },
};

pub(super) enum SpanReading {
    Value(Fragment),
    Directive(Directive),
}

/// All that a span may refer to.
pub(super) struct Referents<'a> {
    pub lexicon: &'a Lexicon,
    pub topics: &'a [Topic],
    pub tables: &'a [WrittenTable],
    declared: &'a Declarations,
    /// Tables, and headings with steps, by their keys.
    table_keys: HashMap<&'a str, usize>,
    list_keys: HashMap<&'a str, usize>,
}

impl<'a> Referents<'a> {
    pub(super) fn new(
        declared: &'a Declarations,
        topics: &'a [Topic],
        tables: &'a [WrittenTable],
    ) -> Self {
        let (mut table_keys, mut list_keys) = (HashMap::new(), HashMap::new());
        // A heading's own spelling comes before what is left of another's without its dice.
        for spelling in 0..3 {
            for (index, table) in tables.iter().enumerate() {
                if let Some(key) = table.keys.get(spelling) {
                    table_keys.entry(&**key).or_insert(index);
                }
            }
            for (index, topic) in topics.iter().enumerate() {
                if let Some(key) = topic.parts[0].keys.get(spelling)
                    && !key.is_empty()
                    && topic.has_steps(declared.lexicon.language)
                {
                    list_keys.entry(&**key).or_insert(index);
                }
            }
        }
        Self {
            lexicon: &declared.lexicon,
            topics,
            tables,
            declared,
            table_keys,
            list_keys,
        }
    }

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

    /// The longest name wins, but one that is spelled exactly goes first:
    /// with tables `Level` and `Level 1`, `Level - 1` is the first, less one.
    fn table(&self, cursor: &mut SpanCursor) -> Parsed<usize> {
        let text = cursor.rest.trim_start();
        let names = table_names(text, self.lexicon.language);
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

        let spellings: Vec<&str> = self.tables.iter().map(|table| &*table.name).collect();
        let near = names
            .iter()
            .find(|name| nearest(name, &spellings).is_some());
        let name = near.or(names.last()).map_or(text, |name| name.trim_end());
        let advice = if name.parse::<crate::dice::Dice>().is_ok() {
            format!(" To roll dice, write them alone: `{text}`.")
        } else if let Some(topic) = self.listed(name).map(|list| &self.topics[list]) {
            let rows = topic.items().filter(|item| item.number.is_some()).count();
            match rows > 1 && dice_in(&topic.name).is_none() {
                true => format!(
                    " To roll on its list, name the die in its heading: `{name} (d{rows})`."
                ),
                false => format!(" Did you mean `do {name}`?"),
            }
        } else {
            suggestion(name, &spellings)
        };
        Err(not_found(text, name, "a table of ranges", &advice))
    }

    pub(super) fn listed(&self, heading: &str) -> Option<usize> {
        self.list_keys.get(&*heading_key(heading)).copied()
    }

    fn list(&self, cursor: &mut SpanCursor) -> Parsed<usize> {
        let name = std::mem::take(&mut cursor.rest).trim_start();
        self.listed(name).ok_or_else(|| {
            let key = heading_key(name);
            let listed = self
                .topics
                .iter()
                .filter(|topic| topic.items().next().is_some());
            let headings: Vec<&Text> = listed.map(|topic| &topic.name).collect();
            let advice = match self.tables.iter().find(|table| table.keys.contains(&key)) {
                Some(table) => format!(" Did you mean `roll {}`?", table.name),
                None => suggestion(name, &headings),
            };
            not_found(name, name, "a heading with a list", &advice)
        })
    }

    fn template(&self, cursor: &mut SpanCursor) -> Parsed<Template> {
        let name = std::mem::take(&mut cursor.rest).trim_start();
        let mut names = self.declared.start.names(Kind::Figure);
        let rows = names.len();
        names.extend(&self.declared.bestiary);
        match matching::exact(name, &names) {
            Some(row) if row < rows => Ok(Template::Row(row)),
            Some(creature) => Ok(Template::Creature(names[creature].clone())),
            None => {
                let wanted = match self.lexicon.has_system {
                    true => "a creature of the bestiary or a row of `Figures`",
                    false => "a row of `Figures`",
                };
                Err(not_found(name, name, wanted, &suggestion(name, &names)))
            }
        }
    }

    fn known_tag(&self, cursor: &mut SpanCursor) -> Parsed<FigureTag> {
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

/// What may be the table's name after `roll`, longest first: it ends at a sign, at `by`, or with
/// the span.
pub(super) fn table_names(text: &str, language: Language) -> Vec<&str> {
    let signs = text.match_indices(['+', '-', '−', '–']);
    let mut ends: Vec<usize> = signs
        .take(limits::SIGNS_IN_A_NAME + 1)
        .map(|(end, _)| end)
        .collect();
    let mut rest = text;
    while let Some((before, after)) = split_at_word(rest, "by")
        && language != Language::One
        && ends.len() <= 2 * limits::SIGNS_IN_A_NAME
    {
        ends.push(text.len() - rest.len() + before.len());
        rest = after;
    }
    ends.push(text.len());
    ends.sort_unstable();
    ends.into_iter().rev().map(|end| &text[..end]).collect()
}

/// `text` begins with `name`.
fn not_found(text: &str, name: &str, wanted: &str, advice: &str) -> Misread {
    let reason = match name {
        "" => format!("{} is missing here.", phrase::capitalised(wanted)),
        _ => format!(
            "`{}` is not {wanted} in this scenario.{advice}",
            phrase::brief(name)
        ),
    };
    Misread::new(Excerpt::between(text, &text[name.len()..]), reason)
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

fn tag(cursor: &mut SpanCursor) -> Parsed<FigureTag> {
    let written = std::mem::take(&mut cursor.rest);
    cursor.uses_hand(Use::Figure, Excerpt::all(written))?;
    Ok(Marked::read(written).name.into())
}

fn value(cursor: &mut SpanCursor) -> Parsed<Fragment> {
    let text = cursor.rest;
    if text.eq_ignore_ascii_case("it") {
        cursor.uses_hand(Use::FigureOrSide, Excerpt::all(text))?;
        cursor.rest = "";
        return Ok(Fragment::It);
    }
    if let Some((name, "")) = cursor.lexicon.leading(text)
        && let Meaning::Word(kind, column) = name.meaning
    {
        let need = if kind == Kind::Side {
            Use::FigureOrSide
        } else {
            Use::Figure
        };
        cursor.uses_hand(need, Excerpt::all(text))?;
        cursor.rest = "";
        return Ok(Fragment::Word(kind, column));
    }
    let misread = match cursor.sum() {
        Ok(amount) => return Ok(Fragment::Value(amount, text.into())),
        Err(misread) => misread,
    };
    let begins_as_sum = misread.at.from_end < text.len()
        || !text.starts_with(char::is_alphabetic)
        || cursor.lexicon.leading(text).is_some()
        || ["it", "its"]
            .iter()
            .any(|word| after_phrase(text, word).is_some());
    if begins_as_sum {
        return Err(misread);
    }
    let mut of_frostgrave = ["attack", "shot", "encounter", "initiative"].into_iter();
    if let Some(word) = of_frostgrave.find(|word| after_phrase(text, word).is_some()) {
        let reason = format!("`{word}` needs `plays-on: frostgrave` in the file's front matter.");
        return Err(Misread::new(Excerpt::all(text), reason));
    }
    let names = cursor.lexicon.spellings(|_| true);
    let whole_name = near_spelling(text, &names).is_some_and(|(typed, _)| typed == text);
    let (typed, advice) = match Opener::meant(text, cursor.lexicon).filter(|_| !whole_name) {
        Some((opener, typed)) => (typed, format!("Did you mean `{}`?", <&str>::from(opener))),
        None if near_spelling(text, &names).is_some() => return Err(misread),
        None => match near_spelling(text, &["turn", "it"]) {
            Some((typed, word)) => (typed, format!("Did you mean `{word}`?")),
            None => (text, "Words for the GM need no backticks.".to_owned()),
        },
    };
    let reason = format!(
        "`{}` is neither a value nor a directive. {advice}",
        phrase::brief(text)
    );
    Err(Misread::new(
        Excerpt::between(text, &text[typed.len()..]),
        reason,
    ))
}
