//! The outline of a Markdown file: its headings, and the lists, tables and prose under each.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::findings::{Extent, FaultFinder};
use crate::{games::scenario::limits, text::Text};

#[derive(Debug, Clone)]
pub(super) enum Inline {
    Words(String),
    Code(CodeSpan),
    /// A backtick that opens or closes nothing.
    LoneBacktick(Extent),
}

#[derive(Debug, Clone)]
pub(super) struct CodeSpan {
    pub text: Text,
    pub extent: Extent,
}

/// The text of a heading, a list item, a cell or a paragraph.
#[derive(Debug, Clone, Default)]
pub(super) struct InlineText {
    pub inlines: Vec<Inline>,
    pub extent: Extent,
}

impl InlineText {
    fn at(extent: Extent) -> Self {
        Self {
            inlines: Vec::new(),
            extent,
        }
    }

    pub(super) fn plain(&self) -> Text {
        let mut plain = String::new();
        for inline in &self.inlines {
            plain.push_str(match inline {
                Inline::Words(words) => words,
                Inline::Code(span) => &span.text,
                Inline::LoneBacktick(_) => "`",
            });
        }
        plain.into()
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = &CodeSpan> {
        self.inlines.iter().filter_map(|inline| match inline {
            Inline::Code(span) => Some(span),
            _ => None,
        })
    }

    pub(super) fn add_words(&mut self, more: &str) {
        match self.inlines.last_mut() {
            Some(Inline::Words(words)) => words.push_str(more),
            _ => self.inlines.push(Inline::Words(more.to_owned())),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct ListItem {
    pub passage: InlineText,
    pub nested: Vec<ListItem>,
}

/// The code spans of some items and of all that are nested in them.
pub(super) fn spans_of(items: &[ListItem]) -> Vec<&CodeSpan> {
    let mut spans = Vec::new();
    for item in items {
        spans.extend(item.passage.spans());
        spans.extend(spans_of(&item.nested));
    }
    spans
}

/// Its first row is the header, and every row is as long as that.
#[derive(Debug, Clone, Default)]
pub(super) struct PipeTable {
    pub rows: Vec<Vec<InlineText>>,
    pub extent: Extent,
    /// Cells past the header's last, which Markdown drops.
    pub dropped: Vec<Extent>,
}

impl PipeTable {
    pub(super) fn spans(&self) -> impl Iterator<Item = &CodeSpan> {
        self.rows.iter().flatten().flat_map(InlineText::spans)
    }

    pub(super) fn refuse_dropped_cells(&self, findings: &mut FaultFinder) {
        for extent in &self.dropped {
            findings.fault(extent, "This row has more cells than the table's header.");
        }
    }
}

/// What stands under one heading, or before the first.
#[derive(Debug, Default)]
pub(super) struct HeadedPart {
    pub heading: InlineText,
    pub items: Vec<ListItem>,
    pub tables: Vec<PipeTable>,
    pub paragraphs: Vec<InlineText>,
    /// Text that is indented so far that Markdown takes it for a block of code.
    pub indented: Vec<Extent>,
}

impl HeadedPart {
    /// The code spans of its lists and tables.
    pub(super) fn step_spans(&self) -> Vec<&CodeSpan> {
        let mut spans = spans_of(&self.items);
        spans.extend(self.tables.iter().flat_map(PipeTable::spans));
        spans
    }
}

/// The first part has no heading.
pub(super) fn outline(findings: &mut FaultFinder) -> Vec<HeadedPart> {
    let source = findings.source;
    let body = body_start(source);
    let mut outliner = Outliner::default();
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS;
    for (event, range) in Parser::new_ext(&source[body..], options).into_offset_iter() {
        let extent = body + range.start..body + range.end;
        if outliner.open_items.len() > limits::LIST_DEPTH {
            let most = limits::LIST_DEPTH;
            findings.fault(&extent, format!("Lists can be nested at most {most} deep."));
            break;
        }
        outliner.take(event, extent, source);
    }
    outliner.parts.push(outliner.part);
    outliner.parts
}

/// Where the text starts, after the front matter of a notes app or a blog.
pub(crate) fn body_start(source: &str) -> usize {
    let matter = source
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---\n"));
    match matter {
        Some((keys, body)) if keys.lines().next().is_some_and(is_key) => source.len() - body.len(),
        _ => 0,
    }
}

fn is_key(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && line.contains(':')
}

#[derive(Default)]
struct Outliner {
    parts: Vec<HeadedPart>,
    part: HeadedPart,
    open_items: Vec<ListItem>,
    /// A heading, cell or paragraph. Without one, text belongs to the innermost open item.
    open_passage: Option<InlineText>,
    row: Vec<InlineText>,
    /// Inside a block of code or a picture's description.
    skipping: bool,
}

impl Outliner {
    fn take(&mut self, event: Event, extent: Extent, source: &str) {
        match event {
            Event::Start(tag) => self.open(&tag, extent),
            Event::End(tag) => self.close(tag, extent, source),
            _ if self.skipping => {}
            Event::Text(text) => match source[extent.clone()].find('`') {
                Some(at) if !source[..extent.start + at].ends_with('\\') => {
                    let backtick = extent.start + at;
                    self.add(Inline::LoneBacktick(backtick..backtick + 1));
                    self.add_words(&text.replacen('`', "", 1));
                }
                _ => self.add_words(&text),
            },
            Event::Code(code) => self.add(Inline::Code(CodeSpan {
                text: (*code).into(),
                extent,
            })),
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::InlineHtml(html) if html.starts_with("<br") => self.add_words(" "),
            Event::InlineHtml(html) => self.add_words(&html),
            Event::Html(html) if !html.trim_start().starts_with("<!--") => self.add_words(&html),
            Event::SoftBreak | Event::HardBreak => self.add_words(" "),
            _ => {}
        }
    }

    fn open(&mut self, tag: &Tag, extent: Extent) {
        match tag {
            Tag::Paragraph if !self.open_items.is_empty() => self.add_words(" "),
            Tag::Heading { .. } | Tag::TableCell | Tag::Paragraph => {
                self.open_passage = Some(InlineText::at(extent));
            }
            Tag::Item => {
                self.open_items.push(ListItem {
                    passage: InlineText::at(extent),
                    nested: Vec::new(),
                });
            }
            Tag::Table(_) => self.part.tables.push(PipeTable {
                extent,
                ..PipeTable::default()
            }),
            Tag::CodeBlock(kind) => {
                self.skipping = true;
                if kind.is_indented() {
                    self.part.indented.push(extent);
                }
            }
            Tag::Image { .. } => self.skipping = true,
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd, extent: Extent, source: &str) {
        match tag {
            TagEnd::Heading(_) => {
                let heading = self.open_passage.take().unwrap_or_default();
                let next = HeadedPart {
                    heading,
                    ..HeadedPart::default()
                };
                self.parts.push(std::mem::replace(&mut self.part, next));
            }
            TagEnd::Paragraph => self.part.paragraphs.extend(self.open_passage.take()),
            TagEnd::TableCell => self.row.extend(self.open_passage.take()),
            TagEnd::TableHead | TagEnd::TableRow => self.close_row(extent, source),
            TagEnd::Item => {
                let item = self.open_items.pop();
                match self.open_items.last_mut() {
                    Some(parent) => parent.nested.extend(item),
                    None => self.part.items.extend(item),
                }
            }
            TagEnd::CodeBlock | TagEnd::Image => self.skipping = false,
            _ => {}
        }
    }

    fn close_row(&mut self, extent: Extent, source: &str) {
        let mut row = std::mem::take(&mut self.row);
        let Some(table) = self.part.tables.last_mut() else {
            return;
        };
        let end = row.last().map_or(extent.end, |cell| cell.extent.end);
        let beyond = source.get(end..extent.end).unwrap_or_default();
        if let Some(at) = beyond.find(|c: char| c != '|' && !c.is_whitespace()) {
            table.dropped.push(end + at..extent.end);
        }
        for cell in &mut row {
            // A cell that the row lacks is given the place of the row.
            let written = source.get(cell.extent.clone()).unwrap_or_default();
            let start = cell.extent.end - written.trim_start().len();
            cell.extent = match written.trim().len() {
                0 => extent.clone(),
                length => start..start + length,
            };
        }
        table.rows.push(row);
    }

    fn passage(&mut self) -> Option<&mut InlineText> {
        let item = self.open_items.last_mut().map(|item| &mut item.passage);
        self.open_passage.as_mut().or(item)
    }

    fn add(&mut self, inline: Inline) {
        if let Some(passage) = self.passage() {
            passage.inlines.push(inline);
        }
    }

    fn add_words(&mut self, words: &str) {
        if let Some(passage) = self.passage() {
            passage.add_words(words);
        }
    }
}
