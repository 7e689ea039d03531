//! Lists with no numbers: one result a line.

use super::{
    draft::{Content, Draft, Entry, Stance, is_sentence},
    grid::Evidence,
    header, inline,
    lines::{Line, Role},
    running::without_bullet,
};
use crate::{
    dice::{Dice, Total},
    tables::{notation::first_dice, passage::Passage, span::Span},
    text::Text,
};

/// Shorter lines than this were not broken by a margin.
const WRAPPED_CHARS: usize = 50;
const PARAGRAPH_CHARS: usize = 400;

fn list(first: Total, results: impl IntoIterator<Item = (usize, Passage)>) -> Draft {
    let entry = |(total, (line, passage)): (Total, (usize, Passage))| {
        let opening = without_bullet(passage.opening())
            .unwrap_or(passage.opening())
            .to_owned();
        let content = Content::row(Span::new(total, total), passage.reopened(opening), false);
        Entry { line, content }
    };
    Draft::new(
        Evidence::Declared,
        (first..).zip(results).map(entry).collect(),
    )
}

/// Whether a line may be one result of a list. In Markdown it needs a bullet.
pub(super) fn is_item(entry: &Entry, is_plain: bool) -> bool {
    matches!(entry.content, Content::Words(_, stance) if is_plain || stance == Stance::Aside)
}

/// The items as a table, if there is one for each total of `dice`.
pub(super) fn list_for(dice: &Dice, items: &[Entry]) -> Option<Draft> {
    if items.len() < 2 || dice.highest() - dice.lowest() + 1 != items.len() as Total {
        return None;
    }
    let result = |entry: &Entry| match &entry.content {
        Content::Words(words, _) => Some((entry.line, words.clone())),
        _ => None,
    };
    let mut draft = list(dice.lowest(), items.iter().filter_map(result));
    draft.stated = Some(dice.clone());
    Some(draft)
}

/// A file that holds nothing but such lists, each under its title.
pub(super) fn lists(lines: &[Line]) -> Vec<Draft> {
    let has_words =
        |line: &&Line| line.role != Role::Blank && line.source.contains(char::is_alphanumeric);
    let worded: Vec<_> = lines.iter().filter(has_words).collect();
    if is_prose(&worded) || worded.iter().any(|line| line.role == Role::Piped) {
        return Vec::new();
    }
    let is_heading = |line: &Line| matches!(line.role, Role::Heading(_));
    let mut groups: Vec<_> = worded
        .chunk_by(|a, b| a.number + 1 == b.number && !is_heading(b))
        .collect();
    if groups.iter().all(|group| group.len() == 1) {
        groups = vec![&worded];
    }
    let are_several = groups.iter().filter(|group| group.len() > 2).count() > 1;

    // Otherwise a lone line at the top names the file, and not its first list.
    let titles_stand_alone = groups
        .windows(2)
        .skip(1)
        .any(|pair| pair[0].len() == 1 && pair[1].len() > 1);

    let mut drafts = Vec::new();
    let mut title = None;
    for mut group in groups {
        let is_title = |line: &Line| !is_sentence(&line.source);
        match group {
            [lone] => {
                title = Some(*lone).filter(|lone| is_title(lone)).or(title);
                continue;
            }
            [first, rest @ ..]
                if is_marked_title(first, rest.len())
                    || (are_several && (title.is_none() || !titles_stand_alone)) =>
            {
                title = Some(*first)
                    .filter(|first| !header::is_unmistakable(&first.source))
                    .or(title);
                group = rest;
            }
            _ => {}
        }
        if let [results @ .., last] = group
            && is_sentence(&last.source)
            && !results.iter().any(|line| line.source.ends_with(['.', '!']))
            && results
                .iter()
                .all(|line| 2 * line.source.len() < last.source.len())
        {
            group = results;
        }
        if group.len() > 1 {
            let mut draft = list(
                1,
                group
                    .iter()
                    .map(|line| (line.number, inline::markdown(&line.source))),
            );
            draft.setting.titles.extend(title.take().map(title_of));
            drafts.push(draft);
        }
    }
    drafts
}

fn is_marked_title(line: &Line, results: usize) -> bool {
    let counts_them = first_dice(&line.source)
        .is_some_and(|(_, dice)| dice.lowest() == 1 && dice.highest() == results as Total);
    matches!(line.role, Role::Heading(_))
        || line.source.ends_with(':')
        || header::is_unmistakable(&line.source)
        || counts_them
}

fn title_of(line: &Line) -> Text {
    inline::markdown(line.source.trim_start_matches('#')).text()
}

/// Paragraphs, whether each is one line or is wrapped at a margin.
fn is_prose(lines: &[&Line]) -> bool {
    let wraps = |pair: &&[&Line]| {
        pair[0].source.len() > WRAPPED_CHARS
            && pair[0]
                .source
                .ends_with(|c: char| c.is_alphabetic() || c == ',')
            && pair[1].source.starts_with(char::is_lowercase)
    };
    let paragraphs = lines
        .iter()
        .filter(|line| line.source.len() > PARAGRAPH_CHARS)
        .count();
    4 * (lines.windows(2).filter(wraps).count() + paragraphs) >= lines.len()
}
