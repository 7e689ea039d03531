//! Tables that a Markdown file writes in HTML.

use anyhow::Result;

use super::{
    cells::Cells,
    html_tags::{WrittenCell, written_tables},
    lines::TextLine,
};
use crate::tables::{limits, span::Span};

pub(super) struct HtmlTable {
    /// As its author wrote it, with its tags.
    pub caption: Option<String>,
    pub cells: Cells,
}

/// A cell that goes on down the page.
#[derive(Clone, Default)]
struct Spanning {
    source: String,
    rows_left: usize,
}

pub(super) fn tables(lines: &[TextLine]) -> Result<Vec<HtmlTable>> {
    let sources: Vec<&str> = lines.iter().map(|line| &*line.source).collect();
    let html = sources.join("\n");
    let line_ends: Vec<usize> = html.match_indices('\n').map(|(at, _)| at).collect();
    let line_at = |at: usize| lines[line_ends.partition_point(|&end| end < at)].number;

    let mut tables = Vec::new();
    for table in written_tables(&html, &line_at) {
        tables.push(HtmlTable {
            caption: table.caption.map(String::from),
            cells: cells(table.rows)?,
        });
    }
    Ok(tables)
}

/// A cell that spans rows stands in each, but the rows of one range are one row.
fn cells(rows: Vec<(usize, Vec<WrittenCell>)>) -> Result<Cells> {
    let mut cells = Cells::default();
    let mut columns: Vec<Spanning> = Vec::new();
    let mut unfinished: Option<(usize, Vec<String>)> = None;
    for (number, row) in rows {
        let are_carried: Vec<_> = columns.iter().map(|column| column.rows_left > 0).collect();
        let shares_range =
            are_carried.first() == Some(&true) && Span::read(&columns[0].source).is_some();
        let sources = next_row(row, &mut columns);
        match &mut unfinished {
            // A second column of ranges is a second die.
            Some((_, above))
                if shares_range && sources.get(1).is_none_or(|cell| Span::read(cell).is_none()) =>
            {
                let fresh = above.iter_mut().zip(sources).zip(are_carried);
                for ((cell, more), _) in
                    fresh.filter(|((_, more), is_carried)| !is_carried && !more.is_empty())
                {
                    *cell += &format!("; {more}");
                }
            }
            _ => push(&mut cells, unfinished.replace((number, sources)))?,
        }
    }
    push(&mut cells, unfinished)?;
    Ok(cells)
}

fn push(cells: &mut Cells, row: Option<(usize, Vec<String>)>) -> Result<()> {
    row.map_or(Ok(()), |(number, sources)| {
        cells.push(number, sources.iter().map(String::as_str).collect())
    })
}

/// A row's cells among those that reach it from above. One that spans columns is in the first.
fn next_row(row: Vec<WrittenCell>, columns: &mut Vec<Spanning>) -> Vec<String> {
    let mut at = 0;
    for cell in row {
        let mut source = cell.source.to_owned();
        for _ in 0..cell.columns {
            while columns.get(at).is_some_and(|column| column.rows_left > 0) {
                at += 1;
            }
            columns.resize(columns.len().max(at + 1), Spanning::default());
            columns[at] = Spanning {
                source: std::mem::take(&mut source),
                rows_left: cell.rows,
            };
        }
        // Enough for the refusal that a row so wide gets.
        if at > limits::COLUMNS {
            break;
        }
    }
    let take = |column: &mut Spanning| match column.rows_left.checked_sub(1) {
        Some(left) => {
            column.rows_left = left;
            column.source.clone()
        }
        None => String::new(),
    };
    columns.iter_mut().map(take).collect()
}
