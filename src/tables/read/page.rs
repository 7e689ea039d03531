//! Walking down a page: each table, with the headings, caption and sentences above it.

use anyhow::{Result, bail};

use super::{
    cells::{self, Cells},
    draft::{DraftRow, Lead, Setting, TableDraft},
    grid::Evidence,
    header, inline,
    lines::{LineRole, TextLine},
    plain,
    prose::{caption, leads},
    running, tabular,
};
use crate::{
    dice::Dice,
    limits::NAME_CHARS,
    tables::{limits, notation::first_dice},
    text::{Text, phrase},
};

/// A heading such as `Category: Beasts` describes the one above it.
const SUBTITLES: &str = "category tags source author";
const LEADS_KEPT: usize = 3;

#[derive(Default)]
struct MarkdownPage {
    /// In plain text any short line may be a title, and in Markdown only a marked one.
    is_plain: bool,
    headings: Vec<(usize, Text)>,
    /// Those since the last table, of which the last is the caption.
    captions: Vec<Text>,
    leads: Vec<Lead>,
    is_accompanied: bool,
    drafts: Vec<TableDraft>,
    cells_read: usize,
}

pub(super) fn drafts(lines: &[TextLine], is_plain: bool) -> Result<Vec<TableDraft>> {
    let mut page = MarkdownPage {
        is_plain,
        ..MarkdownPage::default()
    };
    let is_running = |line: &TextLine| {
        matches!(
            line.role,
            LineRole::Blank | LineRole::Prose | LineRole::Nested
        )
    };
    let together = |a: &TextLine, b: &TextLine| {
        (is_running(a) && is_running(b)) || (a.role, b.role) == (LineRole::Piped, LineRole::Piped)
    };
    for block in lines.chunk_by(together) {
        match block[0].role {
            LineRole::Heading(level) => page.heading(level, &block[0].source),
            LineRole::Piped => page.cells(&piped(block)?)?,
            _ => page.running(block)?,
        }
    }
    Ok(page.drafts)
}

pub(super) fn sheet_drafts(cells: &Cells) -> Result<Vec<TableDraft>> {
    let mut page = MarkdownPage {
        is_plain: true,
        ..MarkdownPage::default()
    };
    page.cells(cells)?;
    Ok(page.drafts)
}

fn piped(lines: &[TextLine]) -> Result<Cells> {
    let mut cells = Cells::default();
    for line in lines.iter().filter(|line| !cells::is_rule(&line.source)) {
        let sources = cells::piped(&line.source);
        cells.push(line.number, sources.iter().map(String::as_str).collect())?;
    }
    Ok(cells)
}

/// No title is longer than this, however much its author wrote.
fn shortened(title: &str) -> Text {
    if title.chars().count() > 2 * NAME_CHARS {
        phrase::brief(title).into()
    } else {
        title.into()
    }
}

impl MarkdownPage {
    fn heading(&mut self, level: usize, source: &str) {
        let source = source.split(" {#").next().unwrap_or(source);
        let title = inline::markdown(source.trim_matches(['#', ' '])).text();
        let is_subtitle = title
            .split_once(':')
            .is_some_and(|(key, _)| header::is_among(key, SUBTITLES));
        if is_subtitle && !self.is_accompanied && !self.headings.is_empty() {
            return;
        }
        self.headings.retain(|&(outer, _)| outer < level);
        self.headings.push((level, shortened(&title)));
        self.captions.clear();
        self.leads.clear();
        self.is_accompanied = false;
    }

    fn cells(&mut self, cells: &Cells) -> Result<()> {
        for section in tabular::sections(cells, &mut self.cells_read)? {
            for title in &section.preamble {
                self.prose(title, true);
            }
            self.add(section.drafts)?;
        }
        Ok(())
    }

    fn running(&mut self, block: &[TextLine]) -> Result<()> {
        let lines: Vec<_> = block
            .iter()
            .filter(|line| line.role != LineRole::Blank)
            .collect();
        let (entries, starts) = running::entries(&lines);
        let mut prose_from = 0;
        for (table, &start) in starts.iter().enumerate() {
            let end = starts.get(table + 1).copied().unwrap_or(entries.len());
            self.unnumbered(&lines[prose_from..start], &entries[prose_from..start])?;
            self.add(vec![TableDraft::new(
                Evidence::Listed,
                entries[start..end].to_vec(),
            )])?;
            let is_in_table =
                |at: &usize| entries[*at].span().is_some() || lines[*at].role == LineRole::Nested;
            prose_from = (start..end).rfind(is_in_table).map_or(end, |last| last + 1);
        }
        self.unnumbered(&lines[prose_from..], &entries[prose_from..])
    }

    /// Prose, among which may be a list with no numbers under a title that names its die.
    fn unnumbered(&mut self, lines: &[&TextLine], entries: &[DraftRow]) -> Result<()> {
        let is_plain = self.is_plain;
        let together = |a: &DraftRow, b: &DraftRow| {
            a.line + 1 == b.line && plain::is_item(a, is_plain) && plain::is_item(b, is_plain)
        };
        let mut start = 0;
        for run in entries.chunk_by(together) {
            for at in 0..run.len() {
                let dice = self.titled_dice();
                if let Some(list) = dice.and_then(|dice| plain::list_for(&dice, &run[at..])) {
                    self.add(vec![list])?;
                    break;
                }
                self.prose(&lines[start + at].source, is_plain);
            }
            start += run.len();
        }
        Ok(())
    }

    /// The dice in the title right above.
    fn titled_dice(&self) -> Option<Dice> {
        let heading = self.headings.last().map(|(_, title)| title);
        let title = self
            .captions
            .last()
            .or(heading)
            .filter(|_| !self.is_accompanied)?;
        first_dice(title).map(|(_, dice)| dice)
    }

    fn prose(&mut self, source: &str, may_be_bare_title: bool) {
        if let Some(id) = source.strip_prefix('^') {
            if let Some(draft) = self.drafts.last_mut() {
                draft.id.get_or_insert(id.into());
            }
            return;
        }
        let words = inline::markdown(source).text();
        if !words.contains(char::is_alphanumeric) || source.starts_with("sep=") {
            return;
        }
        let is_roller = source.starts_with("`dice");
        let is_header = header::is_unmistakable(&words);
        match caption(source, &words, may_be_bare_title) {
            Some(caption) if !is_roller && !is_header => {
                self.captions.push(shortened(caption));
                self.leads.clear();
                self.is_accompanied = false;
            }
            _ => {
                // A button of Obsidian's Dice Roller vouches for the list under it.
                self.is_accompanied = !is_roller && (self.is_accompanied || !is_header);
                self.leads.extend(leads(&words));
            }
        }
    }

    fn add(&mut self, drafts: Vec<TableDraft>) -> Result<()> {
        let mut titles: Vec<_> = self
            .headings
            .iter()
            .map(|(_, title)| title.clone())
            .collect();
        let captions = if self.is_plain { 2 } else { 1 };
        titles.extend_from_slice(&self.captions[self.captions.len().saturating_sub(captions)..]);
        let setting = Setting {
            titles,
            leads: self.leads[self.leads.len().saturating_sub(LEADS_KEPT)..].to_vec(),
            is_accompanied: self.is_accompanied,
        };
        for draft in drafts {
            let most = limits::ROWS;
            let mut rows = draft.entries.iter().filter(|entry| entry.span().is_some());
            if let Some(excess) = rows.nth(most) {
                bail!("line {}: a table has at most {most} rows", excess.line);
            }
            self.drafts.push(TableDraft {
                setting: setting.clone(),
                ..draft
            });
        }
        self.captions.clear();
        self.leads.clear();
        self.is_accompanied = true;
        Ok(())
    }
}
