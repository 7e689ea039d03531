//! Finding the table, list, figure or tag that a code span names.

use std::collections::HashMap;

use super::{
    cursor::SpanCursor,
    declarations::Declarations,
    findings::{nearest, suggestion},
    headings::{dice_in, heading_key},
    names::{Lexicon, Marked, Meaning, split_at_word},
    reach::Use,
    tables::WrittenTable,
    topics::Topic,
};
use crate::{
    games::scenario::{
        board::{FigureTag, Kind},
        definition::Language,
        limits,
        script::Template,
    },
    text::{
        Text, matching,
        misread::{Excerpt, Misread, Parsed},
        phrase,
    },
};

/// All that a span may refer to.
pub(super) struct Referents<'a> {
    pub lexicon: &'a Lexicon,
    pub topics: &'a [Topic],
    pub tables: &'a [WrittenTable],
    pub declared: &'a Declarations,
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

    /// The longest name wins, but one that is spelled exactly goes first:
    /// with tables `Level` and `Level 1`, `Level - 1` is the first, less one.
    pub(super) fn table(&self, cursor: &mut SpanCursor) -> Parsed<usize> {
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

    pub(super) fn list(&self, cursor: &mut SpanCursor) -> Parsed<usize> {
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

    pub(super) fn template(&self, cursor: &mut SpanCursor) -> Parsed<Template> {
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

    pub(super) fn known_tag(&self, cursor: &mut SpanCursor) -> Parsed<FigureTag> {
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
pub(super) fn not_found(text: &str, name: &str, wanted: &str, advice: &str) -> Misread {
    let reason = match name {
        "" => format!("{} is missing here.", phrase::capitalised(wanted)),
        _ => format!(
            "`{}` is not {wanted} in this scenario.{advice}",
            phrase::brief(name)
        ),
    };
    Misread::new(Excerpt::between(text, &text[name.len()..]), reason)
}

pub(super) fn tag(cursor: &mut SpanCursor) -> Parsed<FigureTag> {
    let written = std::mem::take(&mut cursor.rest);
    cursor.uses_hand(Use::Figure, Excerpt::all(written))?;
    Ok(Marked::read(written).name.into())
}
