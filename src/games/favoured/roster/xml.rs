//! A roster file as a tree, within the stated limits.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, ensure};
use roxmltree::{Document, Error, Node, ParsingOptions};

use crate::{
    limits,
    text::{Text, file, matching, phrase},
};

pub(crate) fn unzip(bytes: &[u8]) -> Result<String> {
    let mut archive =
        zip::ZipArchive::new(Cursor::new(bytes)).context("it is not a whole zip archive")?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).to_lowercase();
        if name.ends_with(".ros") && !name.starts_with("__macosx") {
            let unzipped = file::within_limit(entry.size(), limits::IMPORT_BYTES)
                .and_then(|()| file::read_at_most(entry, limits::IMPORT_BYTES));
            return unzipped
                .and_then(|bytes| file::decode(&bytes))
                .context("the roster inside it");
        }
    }
    Err(anyhow!(
        "the archive holds no .ros roster (for a spell table in a workbook, save the sheet as CSV)"
    ))
}

pub(super) fn document(xml: &str) -> Result<Document<'_>> {
    let (most_deep, most_nodes) = (limits::XML_DEPTH, limits::XML_NODES);
    ensure!(
        nesting(xml) <= most_deep,
        "it is nested more than {most_deep} deep"
    );
    let options = ParsingOptions {
        nodes_limit: most_nodes,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        Error::NodesLimitReached => anyhow!(
            "it has more than the limit of {most_nodes} XML nodes; export the one army alone"
        ),
        Error::DtdDetected => anyhow!("it has a DOCTYPE, which no roster has; export it again"),
        error => anyhow!(error).context("it is not well-formed XML"),
    })
}

/// The XML parser recurses, so depth is measured first.
/// This may count too deep, but never too shallow for a real roster.
fn nesting(xml: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for tag in xml.split('<').skip(1) {
        let inside = tag.split_once('>').map_or(tag, |(inside, _)| inside);
        let closes_itself = inside.ends_with('/') && inside.matches('"').count() % 2 == 0;
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['?', '!']) && !closes_itself {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

/// The elements inside a node's `<list>`.
pub(super) fn listed<'a, 'input>(
    node: Node<'a, 'input>,
    list: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.children()
        .filter(move |child| child.has_tag_name(list))
        .flat_map(|list| list.children().filter(Node::is_element))
}

/// With its spaces tidied. Empty where it is absent.
pub(super) fn attribute(node: Node, name: &str) -> String {
    let value = Text::from(node.attribute(name).unwrap_or_default());
    phrase::joined(value.split_whitespace(), " ")
}

pub(super) fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

pub(super) fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).any(|word| matching::exact(word, wanted).is_some())
}
