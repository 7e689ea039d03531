//! What a scenario says without playing it.

use super::{
    headings::{HeadingRole, Topic},
    markdown::ListItem,
};
use crate::{play::Section, text::phrase};

/// `with_list` and `with_tables` say whether those are prose too. `None` if there is none at all.
pub(super) fn prose(topic: &Topic, with_list: bool, with_tables: bool) -> Option<Section> {
    let part = &topic.part;
    // Each line with its place in the file.
    let mut lines = Vec::new();
    for paragraph in &part.paragraphs {
        lines.push((paragraph.extent.start, paragraph.plain().to_string()));
    }
    if with_list {
        add_items(&part.items, &mut lines);
    }
    if with_tables && !matches!(topic.purpose, HeadingRole::Figures | HeadingRole::Counters) {
        for table in &part.tables {
            for row in &table.rows {
                let cells = phrase::joined(row.iter().map(|cell| cell.plain()), " | ");
                lines.push((table.extent.start, cells));
            }
        }
    }
    lines.sort_by_key(|(place, _)| *place);
    let lines: Vec<String> = lines.into_iter().map(|(_, line)| line).collect();
    (!lines.is_empty()).then(|| Section {
        name: topic.name.to_string(),
        lines,
    })
}

fn add_items(items: &[ListItem], lines: &mut Vec<(usize, String)>) {
    for item in items {
        lines.push((
            item.passage.extent.start,
            format!("- {}", item.passage.plain()),
        ));
        add_items(&item.nested, lines);
    }
}
