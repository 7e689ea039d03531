//! The marks inside a cell or a line: emphasis, HTML, links and dice.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::{
    address::{link_to, link_to_url, push_link},
    enricher::push_markup,
    formula::{Formula, Tool, after_dice_mark},
    header::is_among,
    html_tags::unescaped,
    roller::push_roller,
};
use crate::{
    dice::{Dice, Total},
    tables::{
        link::{LinkKind, Times},
        notation::first_dice,
        passage::{Part, Passage},
    },
    text::Text,
};

/// What these are followed by, as in "room D12", is a name and no die.
const PLACES: &str =
    "room rooms area areas hex map square cell location zone sector door page see appendix";
const MARKS: [char; 8] = ['*', '_', '`', '[', '<', '&', '\\', '~'];
const INLINE_TAGS: &str = "a abbr b big cite code del em font i img ins kbd mark s small span \
                           strike strong sub sup u";
const BLOCK_TAGS: &str = "blockquote br center div h1 h2 h3 h4 h5 h6 hr li ol p section table \
                          tbody td th thead tr ul";
/// Longer than any link or tag, and it keeps the search for a closing bracket linear.
pub(super) const MOST_BRACKETED: usize = 400;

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
    let mut link: Option<(String, String)> = None;
    let mut in_image = false;
    for event in TextMergeStream::new(parser) {
        match (event, &mut link) {
            (Event::Start(Tag::Image { .. }), _) => in_image = true,
            (Event::End(TagEnd::Image), _) => in_image = false,
            _ if in_image => {}
            (Event::Text(text) | Event::Code(text), Some((_, label))) => label.push_str(&text),
            (Event::Text(text), None) => push_text(&mut passage, &text, Tool::DiceRoller),
            (Event::Code(code), None) => match after_dice_mark(&code) {
                Some(formula) => push_roller(&mut passage, formula),
                None => push_text(&mut passage, &code, Tool::DiceRoller),
            },
            (Event::InlineHtml(tag), None) => {
                push_text(&mut passage, tag_as_text(&tag), Tool::DiceRoller)
            }
            (Event::Start(Tag::Link { dest_url, .. }), _) => {
                link = Some((dest_url.to_string(), String::new()));
            }
            (Event::End(TagEnd::Link), _) => {
                let (url, label) = link.take().unwrap_or_default();
                push_link(&mut passage, link_to_url(&url, Some(&label)));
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
    push_text(&mut passage, unescaped(&text).trim(), Tool::Foundry);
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

/// Words, with their links and Foundry's markup. `tool` says what a bare `[[..]]` is.
fn push_text(passage: &mut Passage, text: &str, tool: Tool) {
    let mut done = 0;
    for (at, _) in text.match_indices(['[', '@', '&']) {
        if at < done {
            continue;
        }
        let (before, marked) = (&text[done..at], &text[at..]);
        if let Some((inside, after)) = double_bracketed(marked)
            && !inside.starts_with('/')
            && (tool == Tool::DiceRoller
                || !inside.contains(|c: char| c.is_ascii_digit() || c == '@'))
        {
            push_wiki_link(passage, before, inside);
            done = text.len() - after.len();
        } else if push_markup(&mut Passage::default(), marked).is_some() {
            push_prose(passage, before);
            done = text.len() - push_markup(passage, marked).map_or(0, str::len);
        }
    }
    push_prose(passage, &text[done..]);
}

/// What `[[` and `]]` hold, and what follows.
fn double_bracketed(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix("[[")?;
    let end = text[..text.floor_char_boundary(MOST_BRACKETED)].find("]]")?;
    Some((&text[..end], &text[end + "]]".len()..]))
}

/// The words `before` it may end in its count: `3[[Hats#^hat]]`.
fn push_wiki_link(passage: &mut Passage, before: &str, inside: &str) {
    let before = if before == "!" { "" } else { before };
    if first_dice(inside).is_some_and(|(at, _)| at.len() == inside.trim().len()) {
        push_prose(passage, before);
        return push_prose(passage, inside.trim());
    }
    let mut link = match inside.split_once('|') {
        Some((target, label)) => link_to(target, Some(label)),
        None => link_to(inside, None),
    };
    let words = before.trim_end_matches(|c: char| !c.is_whitespace());
    match before[words.len()..].parse::<Dice>() {
        Ok(count) => {
            (link.times, link.kind) = (Times::Counted(count), LinkKind::Inline);
            push_prose(passage, words);
        }
        Err(_) => push_prose(passage, before),
    }
    push_link(passage, link);
}

/// Marked as dice, so it is rolled whole or not at all.
pub(super) fn push_formula(passage: &mut Passage, formula: &str, tool: Tool) {
    let written = formula.trim().to_owned();
    let Formula { dice, notes } = Formula::read(&written, tool);
    match dice {
        _ if written.is_empty() || written.parse::<Total>().is_ok() => passage.push_words(&written),
        Some(dice) => {
            passage.push(Part::Dice { written, dice });
            for note in notes {
                passage.push(Part::Note(note));
            }
        }
        None => passage.push(Part::Unrolled(written)),
    }
}

pub(super) fn push_prose(passage: &mut Passage, mut prose: &str) {
    prose = after_any_average(passage, prose);
    while let Some((at, dice)) = first_dice(prose) {
        let (before, written) = (&prose[..at.start], prose[at.clone()].to_owned());
        passage.push_words(before);
        let last_word = before.split_whitespace().next_back().unwrap_or("");
        if written.starts_with(char::is_uppercase) && is_among(last_word, PLACES) {
            passage.push_words(&written);
        } else {
            passage.push(Part::Dice { written, dice });
        }
        prose = after_any_average(passage, &prose[at.end..]);
    }
    passage.push_words(prose);
}

/// Takes the `(7)` that a book prints after `2d6`, which would pass for a roll.
fn after_any_average<'a>(passage: &mut Passage, prose: &'a str) -> &'a str {
    let Some(Part::Dice { dice, .. }) = passage.parts().last() else {
        return prose;
    };
    let inside = prose.trim_start().strip_prefix('(').unwrap_or("");
    let rest = inside.trim_start_matches(|c: char| c.is_ascii_digit() || ",.".contains(c));
    let number = inside[..inside.len() - rest.len()].replace(',', "");
    let middle = (dice.lowest() + dice.highest()) as f64 / 2.0;
    match (number.parse::<f64>(), rest.strip_prefix(')')) {
        (Ok(number), Some(rest)) if (number - middle).abs() <= (middle / 5.0).max(1.0) => {
            passage.push(Part::Average(prose[..prose.len() - rest.len()].to_owned()));
            rest
        }
        _ => prose,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(passage: &Passage) -> String {
        let part = |part: &Part| match part {
            Part::Dice { dice, .. } => format!("<{dice}>"),
            Part::Link(link) => {
                let to = &link.to;
                let marked = [
                    ("", &to.note),
                    ("#", &to.heading),
                    ("^", &to.block),
                    ("@", &to.document),
                    ("|", &link.column),
                ];
                let named = |(mark, name): (&str, &Option<String>)| {
                    Some(format!("{mark}{}", name.as_ref()?))
                };
                let to: String = marked.into_iter().filter_map(named).collect();
                match &link.times {
                    Times::Once => format!("<{to}>"),
                    Times::Counted(count) => format!("<{count} of {to}>"),
                    Times::AsRolled => format!("<so many of {to}>"),
                }
            }
            Part::Average(_) => "<average>".into(),
            Part::Unrolled(_) => "<unrolled>".into(),
            part => part.written().into(),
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
            ("1d6*10 gp, 2d6*10 sp", "<d6x10> gp, <2d6x10> sp"),
            ("1d4 x 1.000 GM", "<d4x1000> GM"),
            (
                "2d6 (7) gems, 1d4 (30) ft",
                "<2d6><average> gems, <d4> (30) ft",
            ),
            ("D6 rats in room D12", "<d6> rats in room D12"),
            ("`dice: 4d6r1` or `dice: 3d6u`", "<4d6ro1> or <unrolled>"),
            ("[[/r 2d4 # bats]] bats", "<2d4> bats"),
            ("`dice: [[Inn/Old Inn#^talk]]`", "<oldinn^talk>"),
            ("`dice: 3d[[Inn^talk]]|Who|nodice`", "<3 of inn^talk|Who>"),
            ("`dice: 1d4+1 [Inn](Inn.md#^talk)`", "<d4+1 of inn^talk>"),
            ("in 3[[#^hat]]", "in <3 of ^hat>"),
            (
                "Roll 1d6 times on [[Gems]]",
                "Roll <d6> times on <so many of gems>",
            ),
            (
                "Roll twice on the [Gems](#gems)",
                "Roll twice on the <2 of #gems>",
            ),
            ("three rolls on [[Gems]]", "three rolls on <3 of gems>"),
            ("2d4 [[Hoard|gold]]", "<2d4> <hoard>"),
            ("[Gems](My%20Loot.md) [1] a@b.c", "<myloot> [1] a@b.c"),
        ] {
            assert_eq!(outline(&markdown(source)), meant);
        }
    }

    #[test]
    fn foundrys_markup_reads_as_words() {
        for (source, meant) in [
            (
                "<p>[[/r 2d4]] @UUID[Actor.x]{Orcs} &amp; 1 < 2</p>",
                "<2d4> Orcs & 1 < 2 ",
            ),
            (
                "@RollTable[y]{Loot}, @UUID[Compendium.a.b.c]{Gems}",
                "<loot@y>, <@c>",
            ),
            ("@UUID[Item.0123456789abcdef]", "a linked Item"),
            (
                "&amp;Reference[Poisoned] or &Reference[condition=prone apply=false]",
                "Poisoned or prone",
            ),
            ("[[/save ability=con dc=15]]", "DC 15 Constitution save"),
            (
                "[[/save dex 12]] saving throw",
                "DC 12 Dexterity saving throw",
            ),
            ("@Check[type:reflex|dc:20]", "DC 20 reflex check"),
            ("[[/r 2d6[fire]]]{2d6 fire} damage", "<2d6> fire damage"),
            (
                "[[/damage 2d6 + 1 type=cold average]], @Damage[1d4[acid]]",
                "<2d6+1> cold, <d4> acid",
            ),
            ("[[1d6x]] or [[/gmr {1d4,1d6}kh]]", "<d6!> or <unrolled>"),
        ] {
            assert_eq!(outline(&html(source)).trim(), meant.trim());
        }
    }
}
