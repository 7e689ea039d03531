//! HTML's own spelling: where a table's rows and cells begin and end, and its entities.

use html5gum::{DefaultEmitter, StartTag, State, Token, Tokenizer};

use crate::tables::limits;

/// A table as its tags have it.
#[derive(Default)]
pub(super) struct WrittenTable<'a> {
    pub caption: Option<&'a str>,
    /// Each with the number of its line.
    pub rows: Vec<(usize, Vec<WrittenCell<'a>>)>,
    is_row_open: bool,
}

pub(super) struct WrittenCell<'a> {
    pub source: &'a str,
    pub rows: usize,
    pub columns: usize,
}

/// Each of these ends a cell or a caption, whose own end tag may be left out.
const PARTS: [&[u8]; 8] = [
    b"table", b"caption", b"thead", b"tbody", b"tfoot", b"tr", b"th", b"td",
];

fn tokens(html: &str, state: State) -> impl Iterator<Item = Token<usize>> {
    let mut emitter = DefaultEmitter::new_with_span();
    emitter.naively_switch_states(true);
    let mut tokenizer = Tokenizer::new_with_emitter(html, emitter);
    tokenizer.set_state(state);
    tokenizer.flatten()
}

/// With `&amp;` and its kind made into their letters. Tags are left as they are.
pub(super) fn unescaped(html: &str) -> String {
    let mut text = String::new();
    for token in tokens(html, State::RcData) {
        if let Token::String(words) = token {
            text += &String::from_utf8_lossy(&words);
        }
    }
    text
}

/// A table inside a cell is a part of that cell.
pub(super) fn written_tables<'a>(
    html: &'a str,
    line_at: &dyn Fn(usize) -> usize,
) -> Vec<WrittenTable<'a>> {
    let mut tables: Vec<WrittenTable> = Vec::new();
    let mut open: Option<StartTag<usize>> = None;
    let mut depth = 0_usize;
    for token in tokens(html, State::Data) {
        let (name, at, start) = match token {
            Token::StartTag(tag) => (tag.name.clone(), tag.span.start, Some(tag)),
            Token::EndTag(tag) => (tag.name, tag.span.start, None),
            _ => continue,
        };
        let is_table = name == b"table";
        if is_table && start.is_some() {
            // Outside a cell, it shows that the last table was never closed.
            depth = if open.is_some() { depth + 1 } else { 1 };
            tables.extend((depth == 1).then(WrittenTable::default));
            continue;
        }
        if depth == 1
            && PARTS.contains(&name.as_slice())
            && let Some(table) = tables.last_mut()
        {
            if let Some(tag) = open.take() {
                table.fill(&tag, &html[..at]);
            }
            match start {
                Some(tag) if name == b"td" || name == b"th" => {
                    if !table.is_row_open {
                        table.begin_row(line_at(at));
                    }
                    open = Some(tag);
                }
                Some(tag) if name == b"caption" => open = Some(tag),
                Some(_) if name == b"tr" => table.begin_row(line_at(at)),
                _ => table.is_row_open &= name == b"td" || name == b"th",
            }
        }
        depth = depth.saturating_sub(is_table.into());
    }
    if let (Some(table), Some(tag)) = (tables.last_mut(), open) {
        table.fill(&tag, html);
    }
    tables
}

impl<'a> WrittenTable<'a> {
    fn begin_row(&mut self, line: usize) {
        self.rows.push((line, Vec::new()));
        self.is_row_open = true;
    }

    /// Takes in the cell or the caption that runs from `tag` to the end of `html`.
    fn fill(&mut self, tag: &StartTag<usize>, html: &'a str) {
        let source = html.get(tag.span.end..).unwrap_or_default().trim();
        let count = |key: &[u8]| {
            let written = str::from_utf8(tag.attributes.get(key)?).ok()?;
            written.trim().parse::<usize>().ok()
        };
        if tag.name == b"caption" {
            self.caption.get_or_insert(source);
        } else if let Some((_, row)) = self.rows.last_mut() {
            row.push(WrittenCell {
                source,
                // A rowspan of 0 runs to the table's end.
                rows: count(b"rowspan").map_or(1, |rows| if rows == 0 { usize::MAX } else { rows }),
                columns: count(b"colspan").unwrap_or(1).clamp(1, limits::COLUMNS),
            });
        }
    }
}
