//! Finding the tables that are rolled on: pipe tables of ranges, numbered lists, and tables that
//! are borrowed from outside the file.

use std::collections::HashSet;

use super::{
    cursor::SpanCursor,
    findings::{Extent, FaultFinder},
    headings::{self, HeadingRole, heading_key},
    markdown::{CodeSpan, Inline, InlineText, ListItem, PipeTable},
    names::Lexicon,
    opener::Opener,
    referents::table_names,
    topics::{Part, Topic},
};
use crate::{
    dice::Total,
    games::scenario::{
        definition::Language,
        limits,
        table::{BorrowedTable, RowPart},
    },
    tables::{RangeFault, Ranged, ResultCells, RollTable, Span, table_in_grid},
    text::{Text, phrase},
};

/// A table whose rows are not yet steps.
pub(super) struct WrittenTable {
    pub name: Text,
    pub label: Text,
    pub keys: Vec<String>,
    /// Where it starts, or where it is first named if it is borrowed.
    pub extent: Extent,
    pub is_secret: bool,
    pub is_rolled_in_place: bool,
    /// Of its result columns.
    pub headers: Vec<Text>,
    /// `None` if it is at fault, in which case its name is still known.
    pub rows: Option<RollTable<WrittenRow>>,
}

pub(super) struct WrittenRow {
    pub whole: ListItem,
    /// One for each result column, if there are several.
    pub cells: Vec<ListItem>,
}

impl From<ListItem> for WrittenRow {
    fn from(whole: ListItem) -> Self {
        Self {
            whole,
            cells: Vec::new(),
        }
    }
}

impl WrittenTable {
    fn under(part: &Part, extent: Extent, rows: Option<RollTable<WrittenRow>>) -> Self {
        Self {
            name: part.name.clone(),
            label: part.name.clone(),
            keys: part.keys.clone(),
            extent,
            is_secret: part.is_secret,
            is_rolled_in_place: false,
            headers: Vec::new(),
            rows,
        }
    }
}

/// Each `roll`, `draw` and `deal`, with the words after that.
pub(super) fn rolls<'a>(
    topics: &'a [Topic],
    lexicon: &'a Lexicon,
) -> impl Iterator<Item = (&'a CodeSpan, &'a str)> {
    let spans = topics.iter().flat_map(Topic::step_spans);
    spans.filter_map(|span| match Opener::of(&span.text, lexicon)? {
        (Opener::Roll | Opener::Draw | Opener::Deal, rest) => Some((span, rest.trim_start())),
        _ => None,
    })
}

pub(super) fn find(
    topics: &[Topic],
    lexicon: &Lexicon,
    findings: &mut FaultFinder,
) -> Vec<WrittenTable> {
    let names = rolls(topics, lexicon).flat_map(|(_, rest)| table_names(rest, lexicon.language));
    let rolled: HashSet<String> = names.map(heading_key).collect();
    let mut found = Vec::new();
    for topic in topics.iter().filter(|topic| !topic.role.declares()) {
        let is_only_table = topic.tables().count() == 1;
        let mut has_table = false;
        for part in &topic.parts {
            let is_wanted = is_only_table && part.keys.iter().any(|key| rolled.contains(key));
            let is_played = part.is_phase || matches!(topic.role, HeadingRole::Played(_));
            let in_place = lexicon.language != Language::One && is_played && !part.is_named;
            let mut own = Vec::from_iter(numbered_list(part, findings));
            for table in part.content.tables() {
                if findings.is_full() {
                    return found;
                }
                own.extend(pipe_table(part, table, is_wanted, lexicon, findings));
            }
            for mut table in own {
                if topic.name.is_empty() {
                    findings.fault(
                        &table.extent,
                        "A table needs a heading above it, to name it.",
                    );
                } else if has_table && !in_place {
                    let name = phrase::brief(&topic.name);
                    let message =
                        format!("`{name}` has a table already. Give this its own heading.");
                    findings.fault(&table.extent, message);
                }
                has_table |= !part.is_phase;
                table.is_rolled_in_place = in_place;
                if let [header] = &table.headers[..]
                    && in_place
                    && !part.is_phase
                {
                    table.label = header.clone();
                }
                if table.label.is_empty() {
                    table.label = table.name.clone();
                }
                found.push(table);
            }
        }
    }
    found
}

fn numbered_list(part: &Part, findings: &mut FaultFinder) -> Option<WrittenTable> {
    let (dice, bare_name) = headings::dice_in(&part.name).filter(|_| part.list_is_table)?;
    let mut rows = Vec::new();
    for item in part.content.items() {
        let Some(face) = item.number.map(|number| number as Total) else {
            continue;
        };
        rows.push(Ranged {
            span: Span::new(face, face),
            row: WrittenRow::from(item.clone()),
        });
    }
    let extent = rows.first()?.row.whole.passage.extent.clone();
    let rows = RollTable::new(dice, rows);
    refuse_gaps(&rows, &extent, findings);
    Some(WrittenTable {
        label: bare_name,
        ..WrittenTable::under(part, extent, Some(rows))
    })
}

/// `None` if it is only briefing. One with directives must be a table of ranges.
fn pipe_table(
    part: &Part,
    table: &PipeTable,
    is_wanted: bool,
    lexicon: &Lexicon,
    findings: &mut FaultFinder,
) -> Option<WrittenTable> {
    let mut written = WrittenTable::under(part, table.extent.clone(), None);
    if table.rows.len() > limits::ROWS + 1 {
        let message = format!("A table has at most {} rows.", limits::ROWS);
        findings.fault(&table.extent, message);
        return Some(written);
    }
    let mut spans = table.spans();
    let acts = spans.any(|span| Opener::of(&span.text, lexicon).is_some());
    let plain = |row: &Vec<InlineText>| row.iter().map(|cell| cell.plain().to_string()).collect();
    let mut grid: Vec<Vec<String>> = table.rows.iter().map(plain).collect();
    if (acts || is_wanted) && table_in_grid(&grid).is_none() {
        // Under a header such as "Result", the numbers 1, 2, 3 would pass for a list of levels.
        grid[0][0] = "Roll".to_owned();
    }
    let reason = match table_in_grid(&grid) {
        Some(Ok(cells)) => {
            table.refuse_dropped_cells(findings);
            refuse_unplayed_cells(table, &cells, findings);
            let columns = cells
                .rows()
                .iter()
                .take(1)
                .flat_map(|first| &first.row.columns);
            written.headers = columns
                .map(|&column| table.rows[0][column].plain())
                .collect();
            let rows = cells.map(|cells| written_row(table, &cells));
            refuse_gaps(&rows, &table.extent, findings);
            written.rows = Some(rows);
            return Some(written);
        }
        None if !acts => return None,
        None => "This table has directives, but no column of ranges such as `1-3`.".to_owned(),
        Some(Err(refusal)) => format!("This table can't be rolled: {refusal}"),
    };
    let mut first_cells = table.rows.iter().skip(1).filter_map(|row| row.first());
    let unread = first_cells.find(|cell| Span::read(&cell.plain()).is_none());
    findings.fault(
        unread.map_or(&table.extent, |cell| &cell.extent),
        phrase::sentence(&reason),
    );
    Some(written)
}

/// A row without a range is a note to a reader of tables, so code in it would never be played.
fn refuse_unplayed_cells(
    table: &PipeTable,
    results: &RollTable<ResultCells>,
    findings: &mut FaultFinder,
) {
    let played: HashSet<usize> = results.rows().iter().map(|row| row.row.line).collect();
    for (line, row) in table.rows.iter().enumerate().skip(1) {
        let has_code = row.iter().skip(1).any(|cell| cell.spans().next().is_some());
        if has_code && !played.contains(&line) {
            findings.fault(
                &row[0].extent,
                "This row is never played: it has no range like `1-3`.",
            );
        }
    }
}

/// Where a row has several result cells, their words take their headers in the whole row.
fn written_row(table: &PipeTable, cells: &ResultCells) -> WrittenRow {
    let row = &table.rows[cells.line];
    let range = cells
        .columns
        .first()
        .map_or(0, |column| column.saturating_sub(1));
    let mut whole = InlineText::at(row[range].extent.clone());
    let (mut apart, are_several) = (Vec::new(), cells.columns.len() > 1);
    for &column in &cells.columns {
        let (cell, header) = (&row[column], table.rows[0][column].plain());
        let opens_with_words = matches!(cell.inlines.first(), Some(Inline::Words(_)));
        if opens_with_words && are_several && !header.is_empty() {
            whole.add_words(&format!("{header}: "));
        }
        whole.inlines.extend(cell.inlines.iter().cloned());
        whole.links.extend(cell.links.iter().cloned());
        whole.add_words(" ");
        if are_several {
            apart.push(cell.clone().into());
        }
    }
    WrittenRow {
        whole: whole.into(),
        cells: apart,
    }
}

fn refuse_gaps(rows: &RollTable<WrittenRow>, table: &Extent, findings: &mut FaultFinder) {
    for fault in rows.faults() {
        let row = match fault {
            RangeFault::Gap { after, .. } => after.map_or(0, |after| after + 1),
            RangeFault::Overlap { second: row, .. } | RangeFault::Backwards { row, .. } => row,
        };
        let at = rows
            .rows()
            .get(row)
            .or(rows.rows().last())
            .map_or(table, |row| &row.row.whole.passage.extent);
        let dice = rows.dice();
        findings.fault(at, format!("This table on {dice} has {fault}."));
    }
}

/// Adds the tables that directives name and the file has no heading for, and returns them.
pub(super) fn borrow(
    topics: &[Topic],
    lexicon: &Lexicon,
    outside: &dyn Fn(&str) -> Option<BorrowedTable>,
    tables: &mut Vec<WrittenTable>,
    findings: &mut FaultFinder,
) -> Vec<BorrowedTable> {
    let parts = topics.iter().flat_map(|topic| &topic.parts);
    let mut known: HashSet<String> = parts.flat_map(|part| part.keys.clone()).collect();
    let mut borrowed = Vec::new();
    // Each look outside may read files, and a faulty scenario may name very many.
    let unknown = rolls(topics, lexicon).filter_map(|(span, rest)| {
        let names = table_names(rest, lexicon.language);
        let is_known = names.iter().any(|name| known.contains(&heading_key(name)));
        let found = (!is_known).then(|| names.iter().find_map(|name| outside(name.trim())))?;
        known.insert(heading_key(
            found.as_ref().map_or(rest, |table| &table.name),
        ));
        Some((span, found))
    });
    for (span, table) in unknown.take(limits::HEADINGS) {
        let Some(table) = table else { continue };
        let row = |cells: Vec<Vec<RowPart>>| WrittenRow {
            whole: borrowed_row(
                &cells.join(&RowPart::Words("; ".into())),
                &span.extent,
                lexicon,
            ),
            cells: cells
                .iter()
                .map(|cell| borrowed_row(cell, &span.extent, lexicon))
                .collect(),
        };
        let rows = table.rows.clone().map(row);
        refuse_gaps(&rows, &span.extent, findings);
        tables.push(WrittenTable {
            name: table.name.clone(),
            label: table.name.clone(),
            keys: vec![heading_key(&table.name)],
            extent: span.extent.clone(),
            is_secret: false,
            is_rolled_in_place: false,
            headers: table.headers.clone(),
            rows: Some(rows),
        });
        borrowed.push(table);
    }
    borrowed
}

/// Its dice are rolled, as they are wherever that table is.
fn borrowed_row(parts: &[RowPart], at: &Extent, lexicon: &Lexicon) -> ListItem {
    let is_sum = |dice: &str| {
        let mut cursor = SpanCursor::new(dice, lexicon);
        cursor.sum().is_ok() && cursor.finish().is_ok()
    };
    let mut row = InlineText::at(at.clone());
    for part in parts {
        match part {
            RowPart::Dice(dice) if is_sum(dice) => row.inlines.push(Inline::Code(CodeSpan {
                text: dice.as_str().into(),
                extent: at.clone(),
            })),
            RowPart::Words(words) | RowPart::Dice(words) => row.add_words(words),
            RowPart::Link(label) => {
                row.add_words(label);
                row.links.push(at.clone());
            }
        }
    }
    row.into()
}
