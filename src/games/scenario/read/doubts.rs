//! What the rules leave as prose, although its author probably meant it to be played.

use super::{
    findings::FaultFinder,
    headings::{HeadingRole, Topic, meant_heading},
    names::Lexicon,
    opener::Opener,
};

/// `is_read` is whether the heading's list has been made into steps.
pub(super) fn look_over(
    topic: &Topic,
    is_read: bool,
    lexicon: &Lexicon,
    findings: &mut FaultFinder,
) {
    let part = &topic.part;
    let holds_table = matches!(topic.purpose, HeadingRole::Figures | HeadingRole::Counters);
    for paragraph in &part.paragraphs {
        let mut spans = paragraph.spans();
        let directive = spans.find(|span| Opener::of(&span.text, lexicon).is_some());
        if paragraph.plain().starts_with('|') {
            let message = "Markdown takes this for prose. A table needs a line such as \
                           |---|---| under its header, with as many cells.";
            if holds_table || directive.is_some() {
                findings.fault(&paragraph.extent, message);
            } else {
                findings.doubt(&paragraph.extent, message);
            }
        } else if paragraph.plain().starts_with("##") {
            let message = "Markdown takes this for prose. A heading needs a space after its ##.";
            findings.doubt(&paragraph.extent, message);
        } else if let Some(span) =
            directive.filter(|_| is_read || topic.purpose != HeadingRole::Other)
        {
            findings.doubt(
                &span.extent,
                "This is prose, and is not played. A step starts `- `.",
            );
        }
    }
    for block in &part.indented {
        if findings.source[block.clone()].contains('`') {
            findings.doubt(
                block,
                "This is indented so far that it is no step, and is not played.",
            );
        }
    }
    if holds_table && part.tables.is_empty() && !part.items.is_empty() && !is_read {
        let message = format!(
            "`{}` takes a table. This list is only briefing.",
            topic.name
        );
        findings.doubt(&part.heading.extent, message);
    }
    let has_content = !part.items.is_empty() || !part.tables.is_empty();
    if topic.purpose == HeadingRole::Other
        && has_content
        && !is_read
        && let Some(meant) = meant_heading(&topic.name)
    {
        let message = format!("This heading is only briefing. Did you mean `{meant}`?");
        findings.doubt(&part.heading.extent, message);
    }
}
