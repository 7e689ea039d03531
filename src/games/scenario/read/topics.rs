//! Gathering a file's headings into topics: a heading that is repeated carries on, and a phase
//! belongs to the played heading above it.

use std::collections::HashSet;

use super::{
    findings::{Extent, FaultFinder},
    headings::{self, HeadingRole, heading_key},
    markdown::{CodeSpan, Element, HeadedPart, ListItem, PipeTable},
    names::after_phrase,
    referents::table_names,
};
use crate::{
    games::scenario::{
        cue::{Cue, TurnWord},
        definition::Language,
        limits,
    },
    text::Text,
};

/// One heading of the file, with what stands under it.
#[derive(Debug)]
pub(super) struct Part {
    pub content: HeadedPart,
    /// Its place in the file.
    pub order: usize,
    pub name: Text,
    /// Each spelling that a directive may call it by.
    pub keys: Vec<String>,
    pub is_secret: bool,
    /// Whether it is a deeper heading under its topic's own.
    pub is_phase: bool,
    /// What the log says as it is reached.
    pub title: Option<Text>,
    pub is_named: bool,
    /// Whether its numbered list is a table that is rolled on.
    pub list_is_table: bool,
}

impl Part {
    /// Those that are steps, if its heading is played.
    pub(super) fn items(&self) -> impl Iterator<Item = &ListItem> {
        let is_row = |item: &&ListItem| self.list_is_table && item.number.is_some();
        self.content.items().filter(move |item| !is_row(item))
    }
}

#[derive(Debug)]
pub(super) struct Topic {
    /// Empty for what stands before the first heading.
    pub name: Text,
    pub key: String,
    pub role: HeadingRole,
    pub turn_word: Option<TurnWord>,
    /// There is at least one.
    pub parts: Vec<Part>,
}

impl Topic {
    pub(super) fn cue(&self) -> Cue {
        match &self.role {
            HeadingRole::Played(cue) => cue.clone(),
            _ => Cue::None,
        }
    }

    pub(super) fn heading(&self) -> &Extent {
        &self.parts[0].content.heading.extent
    }

    pub(super) fn items(&self) -> impl Iterator<Item = &ListItem> {
        self.parts.iter().flat_map(Part::items)
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = &PipeTable> {
        self.parts.iter().flat_map(|part| part.content.tables())
    }

    pub(super) fn has_own_list(&self) -> bool {
        let mut own = self.parts.iter().filter(|part| !part.is_phase);
        own.any(|part| part.items().next().is_some())
    }

    /// Whether `do` can play it.
    pub(super) fn has_steps(&self, language: Language) -> bool {
        let has_words = |part: &Part| part.is_phase || part.content.paragraphs().next().is_some();
        let is_table = self.tables().next().is_some() || self.parts[0].list_is_table;
        self.items().next().is_some()
            || (language != Language::One && !is_table && self.parts.iter().any(has_words))
    }

    pub(super) fn step_spans(&self) -> impl Iterator<Item = &CodeSpan> {
        self.parts.iter().flat_map(|part| part.content.step_spans())
    }
}

/// The keys of the headings that directives name.
#[derive(Default)]
struct Named {
    done: HashSet<String>,
    rolled: HashSet<String>,
}

impl Named {
    fn in_parts(parts: &[HeadedPart], language: Language) -> Self {
        let mut named = Self::default();
        for span in parts.iter().flat_map(HeadedPart::step_spans) {
            let after = |word| after_phrase(&span.text, word);
            named.done.extend(after("do").map(heading_key));
            if let Some(rest) = ["roll", "draw", "deal"].into_iter().find_map(after) {
                let names = table_names(rest, language);
                named.rolled.extend(names.into_iter().map(heading_key));
            }
        }
        named
    }
}

/// A heading above the one being read.
struct Ancestor {
    level: usize,
    is_secret: bool,
    /// The topic that plays it.
    played_with: Option<usize>,
}

pub(super) fn gather(
    contents: Vec<HeadedPart>,
    language: Language,
    findings: &mut FaultFinder,
) -> Vec<Topic> {
    let named = Named::in_parts(&contents, language);
    let has_title = has_title(&contents);
    let parts: Vec<Part> = (0..)
        .zip(contents)
        .map(|(order, content)| part(content, order, &named, language))
        .collect();
    let listed = parts
        .iter()
        .filter(|part| part.content.items().next().is_some());
    let listed: HashSet<String> = listed.map(|part| part.keys[0].clone()).collect();
    let levels: Vec<usize> = parts.iter().map(|part| part.content.level).collect();

    let (mut topics, mut ancestors) = (Vec::<Topic>::new(), Vec::<Ancestor>::new());
    for mut part in parts {
        let (level, key) = (part.content.level, part.keys[0].clone());
        ancestors.retain(|above| above.level < level);
        part.is_secret |= ancestors.last().is_some_and(|above| above.is_secret);

        let mut role = headings::first_role(&part.name, listed.contains(&key));
        let mut turn_word = None;
        let is_title = has_title && part.order == 1;
        let mut home = None;
        if language != Language::One && role == HeadingRole::Other && !part.is_named && !is_title {
            let has_phases = levels.get(part.order + 1).is_some_and(|&next| next > level);
            (role, turn_word) = second_role(&mut part, has_phases);
            if role == HeadingRole::Other && !holds_only_a_table(&part.content) {
                home = ancestors.last().and_then(|above| above.played_with);
            }
        }
        if home.is_some() {
            (part.is_phase, part.title) = (true, Some(part.name.clone()));
        }
        let home = home.or_else(|| topics.iter().position(|topic| topic.key == key));
        let is_played = part.is_phase
            || matches!(role, HeadingRole::Played(_))
            || part.keys.iter().any(|key| named.done.contains(key));
        ancestors.push(Ancestor {
            level,
            is_secret: part.is_secret,
            played_with: Some(home.unwrap_or(topics.len())).filter(|_| is_played && !is_title),
        });
        match home {
            Some(home) => {
                let topic = &mut topics[home];
                if topic.role == HeadingRole::Other && !part.is_phase {
                    (topic.role, topic.turn_word) = (role, turn_word);
                }
                topic.parts.push(part);
            }
            None if topics.len() > limits::HEADINGS => {
                let message = format!("A scenario has at most {} headings.", limits::HEADINGS);
                findings.fault(&part.content.heading.extent, message);
                break;
            }
            None => topics.push(Topic {
                name: part.name.clone(),
                key,
                role,
                turn_word,
                parts: vec![part],
            }),
        }
    }
    topics
}

/// Whether the first heading is the one `#` over all the rest, such as `# Day 3: The Siege`.
fn has_title(parts: &[HeadedPart]) -> bool {
    let [_, first, later @ ..] = parts else {
        return false;
    };
    first.level == 1 && !later.is_empty() && later.iter().all(|part| part.level > 1)
}

fn part(content: HeadedPart, order: usize, named: &Named, language: Language) -> Part {
    let written = Text::from(content.heading.plain().trim_end_matches(':'));
    let unmarked = headings::without_secret_mark(&written);
    let is_secret = unmarked.is_some();
    let (mut name, mut keys, mut has_dice) = (written.clone(), Vec::new(), false);
    if language == Language::One {
        keys.push(heading_key(&name));
    } else {
        name = unmarked.unwrap_or(name);
        keys.extend([heading_key(&name), heading_key(&written)]);
        if let Some((_, rest)) = headings::dice_in(&name) {
            keys.push(heading_key(&rest));
            has_dice = true;
        }
    }
    let is_among = |named: &HashSet<String>| keys.iter().any(|key| named.contains(key));
    let (is_done, is_rolled) = (is_among(&named.done), is_among(&named.rolled));
    let is_numbered = content.items().any(|item| item.number.is_some());
    Part {
        list_is_table: has_dice && is_rolled && is_numbered && content.tables().next().is_none(),
        is_named: order > 0 && (is_done || is_rolled),
        content,
        order,
        name,
        keys,
        is_secret,
        is_phase: false,
        title: None,
    }
}

/// What a heading means in language 2 alone.
fn second_role(part: &mut Part, has_phases: bool) -> (HeadingRole, Option<TurnWord>) {
    if part.keys[0] == "sides" && part.content.tables().next().is_some() {
        return (HeadingRole::Sides, None);
    }
    if let Some(text) = headings::event_text(&part.name)
        && (has_phases || !part.content.elements.is_empty())
    {
        return (HeadingRole::Played(Cue::Event(text)), None);
    }
    match headings::cued(&part.name) {
        Some(cued) => {
            part.title = cued.title;
            (HeadingRole::Played(cued.cue), cued.turn_word)
        }
        None => (HeadingRole::Other, None),
    }
}

fn holds_only_a_table(part: &HeadedPart) -> bool {
    matches!(part.elements[..], [Element::Table(_)])
}
