//! The marks inside a cell or a line: emphasis, HTML, links and dice.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::address::{address, label_of, url_address};
use crate::{
    tables::{
        notation::first_dice,
        passage::{Address, Part, Passage, slug},
    },
    text::Text,
};

const MARKS: [char; 8] = ['*', '_', '`', '[', '<', '&', '\\', '~'];
const INLINE_TAGS: &str = "a abbr b big cite code del em font i img ins kbd mark s small span \
                           strike strong sub sup u";
const BLOCK_TAGS: &str = "blockquote br center div h1 h2 h3 h4 h5 h6 hr li ol p section table \
                          tbody td th thead tr ul";
/// Longer than any link or tag, and it keeps the search for a closing bracket linear.
const MOST_BRACKETED: usize = 400;

/// One line of Markdown. Plain text is read the same way, since people paste one as the other.
pub(super) fn markdown(source: &str) -> Passage {
    let source = Text::from(source);
    let mut passage = Passage::default();
    if !source.contains(MARKS) {
        push_prose(&mut passage, &source);
        return passage;
    }
    // After a character reference, "1." or "#" can't open a list or a heading.
    let paragraph = format!("&#32; {}", keeping_multiplication(&source));
    let parser = Parser::new_ext(&paragraph, Options::ENABLE_STRIKETHROUGH);
    let mut link: Option<(Address, String)> = None;
    let mut in_image = false;
    for event in TextMergeStream::new(parser) {
        match (event, &mut link) {
            (Event::Start(Tag::Image { .. }), _) => in_image = true,
            (Event::End(TagEnd::Image), _) => in_image = false,
            _ if in_image => {}
            (Event::Text(text) | Event::Code(text), Some((_, label))) => label.push_str(&text),
            (Event::Text(text), None) => push_text(&mut passage, &text),
            (Event::Code(code), None) => push_code(&mut passage, &code),
            (Event::InlineHtml(tag), None) => push_text(&mut passage, tag_as_text(&tag)),
            (Event::Start(Tag::Link { dest_url, .. }), _) => {
                link = Some((url_address(&dest_url), String::new()));
            }
            (Event::End(TagEnd::Link), _) => {
                let (to, label) = link.take().unwrap_or_default();
                passage.push(Part::Link { label, to });
            }
            _ => {}
        }
    }
    let opening = passage.opening().trim_start().to_owned();
    passage.reopened(opening)
}

/// Foundry's rich text.
pub(super) fn html(source: &str) -> Passage {
    let mut text = String::new();
    let mut rest = source;
    while let Some(at) = rest.find('<') {
        let length = rest[at + 1..].find(['<', '>']).map_or(1, |end| end + 2);
        let tag = Some(&rest[at..at + length]).filter(|tag| tag.ends_with('>'));
        text.push_str(&rest[..at]);
        text.push_str(tag.map_or("<", tag_as_text));
        rest = &rest[at + tag.map_or(1, str::len)..];
    }
    text.push_str(rest);
    let mut passage = Passage::default();
    push_text(
        &mut passage,
        html_escape::decode_html_entities(&text).trim(),
    );
    passage
}

/// The stars of `1d6*10 gp and 2d6*10 sp` are no emphasis.
fn keeping_multiplication(source: &str) -> String {
    let mut kept = String::with_capacity(source.len());
    let mut letters = source.chars().peekable();
    while let Some(letter) = letters.next() {
        let multiplies = letter == '*'
            && kept.ends_with(|before: char| before.is_ascii_digit())
            && letters.peek().is_some_and(char::is_ascii_digit);
        kept.push(if multiplies { '×' } else { letter });
    }
    kept
}

/// What is no tag of HTML's, such as `<name>`, is the author's own.
fn tag_as_text(tag: &str) -> &str {
    let inside = tag.trim_start_matches(['<', '/']);
    let name = inside.split(['>', '/', ' ', '\n']).next().unwrap_or("");
    let is_among = |tags: &str| tags.split(' ').any(|tag| tag.eq_ignore_ascii_case(name));
    if is_among(BLOCK_TAGS) {
        " "
    } else if is_among(INLINE_TAGS) || tag.starts_with("<!--") {
        ""
    } else {
        tag
    }
}

/// Obsidian's Dice Roller takes `dice: 2d4|nodice` and `dice: [[Note#^id]]`.
fn push_code(passage: &mut Passage, code: &str) {
    let formula = code.strip_prefix("dice").and_then(|rest| {
        let (mode, formula) = rest.split_once(':')?;
        ["", "+", "-", "-mod"]
            .contains(&mode)
            .then(|| formula.trim())
    });
    match formula {
        None => push_text(passage, code),
        Some(formula) => match (between(formula, "[[", "]]"), between(formula, "](", ")")) {
            (Some(link), _) => push_wiki_link(passage, link),
            (_, Some(url)) => {
                let (label, to) = (label_of(&url.replace("%20", " ")), url_address(url));
                passage.push(Part::Link { label, to });
            }
            _ => push_formula(passage, formula.split('|').next().unwrap_or(formula)),
        },
    }
}

fn between<'a>(text: &'a str, open: &str, close: &str) -> Option<&'a str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// What `text` holds between its opening bracket and `close`, and what follows.
fn bracketed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let text = text.strip_prefix(open)?;
    let end = text[..text.floor_char_boundary(MOST_BRACKETED)].find(close)?;
    Some((&text[..end], &text[end + close.len()..]))
}

/// Words, with Obsidian's `[[links]]` and Foundry's `[[/r 2d4]]` and `@UUID[id]{label}`.
fn push_text(passage: &mut Passage, text: &str) {
    let mut done = 0;
    for (at, _) in text.match_indices(['[', '@']) {
        if at < done {
            continue;
        }
        let kind = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let Some((inside, after)) = bracketed(&text[at..], "[[", "]]")
            .or_else(|| bracketed(kind, "[", "]").filter(|_| text[at..].starts_with('@')))
        else {
            continue;
        };
        let (label, after) = bracketed(after, "{", "}").unwrap_or(("", after));
        let before = &text[done..at];
        push_prose(
            passage,
            before
                .strip_suffix('!')
                .filter(|b| b.is_empty())
                .unwrap_or(before),
        );
        if text[at..].starts_with('@') {
            push_document(passage, &text[at..text.len() - after.len()], inside, label);
        } else {
            push_wiki_link(passage, inside);
            if !label.is_empty() && first_dice(label).is_none() {
                passage.push_words(&format!(" {label}"));
            }
        }
        done = text.len() - after.len();
    }
    push_prose(passage, &text[done..]);
}

fn push_document(passage: &mut Passage, written: &str, id: &str, label: &str) {
    let label = if label.is_empty() { id } else { label };
    if written.contains("RollTable") {
        passage.push(table_link(label));
    } else {
        passage.push_words(label);
    }
}

pub(super) fn table_link(name: &str) -> Part<Address> {
    Part::Link {
        label: name.to_owned(),
        to: Address {
            note: Some(slug(name)),
            part: None,
        },
    }
}

fn push_wiki_link(passage: &mut Passage, inside: &str) {
    if let Some(command) = inside.strip_prefix('/') {
        let formula = command.split_once(' ').map_or(command, |(_, rest)| rest);
        return push_formula(passage, formula.split('#').next().unwrap_or(formula));
    }
    if first_dice(inside).is_some_and(|(at, _)| at.len() == inside.trim().len()) {
        return push_formula(passage, inside);
    }
    let (target, label) = match inside.split_once('|') {
        Some((target, label)) => (target, label.trim().to_owned()),
        None => (inside, label_of(inside)),
    };
    let to = address(target);
    passage.push(Part::Link { label, to });
}

/// Marked as dice, so all of the notation is allowed.
fn push_formula(passage: &mut Passage, formula: &str) {
    let written = formula.trim().to_owned();
    match written.replace('×', "*").parse() {
        Ok(dice) if first_dice(&written).is_some() => passage.push(Part::Dice { written, dice }),
        _ => push_prose(passage, &written),
    }
}

fn push_prose(passage: &mut Passage, mut prose: &str) {
    while let Some((at, dice)) = first_dice(prose) {
        passage.push_words(&prose[..at.start]);
        prose = &prose[at.start..];
        let (written, rest) = prose.split_at(at.len());
        let written = written.to_owned();
        passage.push(Part::Dice { written, dice });
        prose = rest;
    }
    passage.push_words(prose);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(passage: &Passage) -> String {
        let part = |part: &Part<Address>| match part {
            Part::Words(words) => words.clone(),
            Part::Dice { dice, .. } => format!("<{dice}>"),
            Part::Link { label, to } => {
                let [note, part] = [&to.note, &to.part].map(|name| name.as_deref().unwrap_or(""));
                format!("<{label}>{note}#{part}")
            }
        };
        passage.parts().iter().map(part).collect()
    }

    #[test]
    fn marks_become_words_dice_and_links() {
        for (source, meant) in [
            ("**Sleep**", "Sleep"),
            ("*Shield*", "Shield"),
            ("Knock\\*", "Knock*"),
            ("1. # <b>Bigby&#39;s</b><br>Hand", "1. # Bigby's Hand"),
            ("<name> of ![x](y.png)old", "<name> of old"),
            (
                "2d4 wolves, `dice: 2d6|nodice` rats",
                "<2d4> wolves, <2d6> rats",
            ),
            ("[[/r 2d4 # bats]] bats", "<2d4> bats"),
            ("`dice: [[Inn/Old Inn#^talk]]`", "<Old Inn>oldinn#talk"),
            ("[[Hoard|gold]]", "<gold>hoard#"),
            ("[Gems](#rare-gems)", "<Gems>#raregems"),
            ("[Gems](My%20Loot.md)", "<Gems>myloot#"),
        ] {
            assert_eq!(outline(&markdown(source)), meant);
        }
        assert_eq!(markdown("1d6*10 gp, 2d6*10 sp").parts().len(), 4);
    }

    #[test]
    fn foundrys_html_is_plain_text() {
        let source = "<p>[[/r 2d4]] @UUID[Actor.x]{Orcs} &amp; 1 < 2</p>@RollTable[y]{Loot}";
        assert_eq!(outline(&html(source)), "<2d4> Orcs & 1 < 2 <Loot>loot#");
    }
}
