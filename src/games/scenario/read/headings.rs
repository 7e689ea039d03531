//! What each heading means.

use super::{findings::FaultFinder, markdown::HeadedPart};
use crate::{
    games::scenario::{definition::Cue, limits},
    text::{Text, matching},
};

const DASHES: [char; 6] = ['-', '‐', '‑', '–', '—', '−'];
const FIXED: [(&str, HeadingRole); 6] = [
    ("Figures", HeadingRole::Figures),
    ("Counters", HeadingRole::Counters),
    ("Set-up", HeadingRole::Played(Cue::SetUp)),
    ("Each turn", HeadingRole::Played(Cue::EachTurn)),
    ("End of each turn", HeadingRole::Played(Cue::EndOfEachTurn)),
    ("After the game", HeadingRole::Played(Cue::AfterTheGame)),
];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum HeadingRole {
    Figures,
    Counters,
    Played(Cue),
    Other,
}

/// Everything under a heading, however often it is repeated.
#[derive(Debug)]
pub(super) struct Topic {
    /// Empty for what stands before the first heading.
    pub name: Text,
    pub key: String,
    pub purpose: HeadingRole,
    pub part: HeadedPart,
}

impl Topic {
    pub(super) fn cue(&self) -> Cue {
        match &self.purpose {
            HeadingRole::Played(cue) => cue.clone(),
            _ => Cue::None,
        }
    }
}

/// The spelling that headings are compared in. A dash between numbers stays: 2-4 is not 24.
pub(crate) fn heading_key(heading: &str) -> String {
    let letters = matching::fold(heading).replace(' ', "");
    let mut key = String::new();
    for part in letters.trim_end_matches(':').split(DASHES) {
        let digit = |c: char| c.is_ascii_digit();
        if key.ends_with(digit) && part.starts_with(digit) {
            key.push('-');
        }
        key.push_str(part);
    }
    key
}

pub(super) fn topics(parts: Vec<HeadedPart>, findings: &mut FaultFinder) -> Vec<Topic> {
    let mut topics: Vec<Topic> = Vec::new();
    for part in parts {
        let name = Text::from(part.heading.plain().trim_end_matches(':'));
        let key = heading_key(&name);
        if let Some(topic) = topics.iter_mut().find(|topic| topic.key == key) {
            topic.part.items.extend(part.items);
            topic.part.tables.extend(part.tables);
            topic.part.paragraphs.extend(part.paragraphs);
            topic.part.indented.extend(part.indented);
        } else if topics.len() > limits::HEADINGS {
            let message = format!("A scenario has at most {} headings.", limits::HEADINGS);
            findings.fault(&part.heading.extent, message);
            break;
        } else {
            topics.push(Topic {
                name,
                key,
                purpose: HeadingRole::Other,
                part,
            });
        }
    }
    for topic in &mut topics {
        topic.purpose = purpose(topic);
    }
    topics
}

fn purpose(topic: &Topic) -> HeadingRole {
    let mut fixed = FIXED.into_iter();
    if let Some((_, purpose)) = fixed.find(|(name, _)| heading_key(name) == topic.key) {
        return purpose;
    }
    let event = event_text(&topic.name).filter(|_| !topic.part.items.is_empty());
    let cue = event.map(Cue::Event).or_else(|| numbered_turns(&topic.key));
    cue.map_or(HeadingRole::Other, HeadingRole::Played)
}

fn event_text(heading: &str) -> Option<Text> {
    let is_gap = |c: char| c == ' ' || c == ':' || DASHES.contains(&c);
    let (first, text) = heading.split_once(is_gap)?;
    let text = text.trim_start_matches(is_gap);
    (first.eq_ignore_ascii_case("when") && !text.is_empty()).then(|| text.into())
}

fn numbered_turns(key: &str) -> Option<Cue> {
    let turn = |digits: &str| {
        let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse::<u32>().ok().filter(|&turn| plain && turn > 0)
    };
    if let Some(number) = key.strip_prefix("endofturn") {
        return turn(number).map(Cue::EndOfTurn);
    }
    let numbers = key
        .strip_prefix("turns")
        .or_else(|| key.strip_prefix("turn"))?;
    let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
    let turns = turn(first)?..=turn(last)?;
    (!turns.is_empty()).then_some(Cue::Turns(turns))
}

/// The heading with a meaning that this one is probably a slip for.
pub(super) fn meant_heading(heading: &str) -> Option<String> {
    let mut known: Vec<String> = FIXED.iter().map(|(name, _)| (*name).to_owned()).collect();
    let numbers = heading.split(|c: char| !c.is_ascii_digit());
    let mut numbers: Vec<u32> = numbers.filter_map(|digits| digits.parse().ok()).collect();
    numbers.retain(|&turn| turn > 0);
    numbers.sort_unstable();
    match numbers[..] {
        [turn] => known.extend([format!("Turn {turn}"), format!("End of turn {turn}")]),
        [first, last] => known.push(format!("Turns {first}-{last}")),
        _ => {}
    }
    if let Some((first, text)) = heading.split_once(' ')
        && strsim::damerau_levenshtein(&first.to_lowercase(), "when") == 1
    {
        return Some(format!("When {text}"));
    }
    let loose = match &*heading_key(heading) {
        "everyturn" | "startofturn" | "startofeachturn" | "eachround" => Some("Each turn"),
        "endofturn" | "endofeveryturn" | "endofeachround" => Some("End of each turn"),
        "endofgame" | "endofthegame" | "aftermath" => Some("After the game"),
        _ => None,
    };
    loose
        .or_else(|| matching::nearest(heading, &known))
        .map(str::to_owned)
}
