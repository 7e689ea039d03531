//! Reading the files that people bring, and writing ones for them.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use crate::{limits::MIB, platform::files};

pub(crate) fn read_at_most(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64, limit)?;
    Ok(bytes)
}

pub(crate) fn within_limit(bytes: u64, limit: u64) -> Result<()> {
    ensure!(
        bytes <= limit,
        "it is larger than the limit of {} MiB",
        limit / MIB
    );
    Ok(())
}

pub(crate) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    within_limit(file.metadata()?.len(), limit)?;
    read_at_most(file, limit)
}

pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    decode(&read_bytes(path, limit)?)
}

/// UTF-8, or UTF-16 with its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(at) = text.find('\u{fffd}').filter(|_| malformed) {
        let line = text[..at].matches('\n').count() + 1;
        return Err(anyhow!(
            "line {line} is not UTF-8 text; save the file again as UTF-8"
        ));
    }
    Ok(text.into_owned())
}

/// JSON as people type it: comments and trailing commas are fine.
pub(crate) fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    let mut json = serde_json_lenient::Deserializer::from_str(text);
    json.set_ignore_trailing_commas(true);
    json.set_allow_comments(true);
    let value = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| anyhow!(plain_words(&error)))?;
    json.end()?;
    Ok(value)
}

/// A serde error without Rust's words in it.
pub(crate) fn plain_words(error: &impl ToString) -> String {
    let mut message = without_long_quotations(&error.to_string());
    for (jargon, plain) in [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("duplicate field", "repeated key"),
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("expected a sequence", "expected a list in [ ]"),
        ("expected a boolean", "expected true or false"),
        ("expected struct ", "expected an object in { } for "),
        ("expected value at", "this is not valid JSON at"),
        ("expected a string", "expected text in quotes"),
        ("expected u64", "expected a whole number"),
        ("\". at line", "\" at line"),
        ("EOF while parsing", "the file ends in the middle of"),
    ] {
        message = message.replace(jargon, plain);
    }
    message
}

/// serde repeats a key or a value in full, however long it is.
fn without_long_quotations(message: &str) -> String {
    const LONGEST_PART: usize = 400;
    const LONGEST_MESSAGE: usize = 2_000;
    let parts = message.split_inclusive(['`', '"']);
    let message: String = parts.map(|part| ends_of(part, LONGEST_PART)).collect();
    ends_of(&message, LONGEST_MESSAGE)
}

/// The text, or only its two ends if it has more than `most` characters.
fn ends_of(text: &str, most: usize) -> String {
    let (length, kept) = (text.chars().count(), most / 5);
    if length <= most {
        return text.to_owned();
    }
    let head: String = text.chars().take(kept).collect();
    let tail: String = text.chars().skip(length - kept).collect();
    format!("{head}...{tail}")
}

pub(crate) fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Writes a file that must not exist yet, leaving nothing behind on failure.
pub(crate) fn write_new(path: &Path, contents: &[u8]) -> Result<()> {
    let mut file = create_new(path)?;
    let written = file.write_all(contents).and_then(|()| files::sync(&file));
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn create_new(path: &Path) -> Result<File> {
    File::create_new(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::AlreadyExists => anyhow!(
            "{} already exists, and is never overwritten",
            path.display()
        ),
        _ => anyhow!("cannot create {}: {error}", path.display()),
    })
}

/// Replaces a file in one move, so a failure leaves the old one whole and nothing else.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let draft = path.with_added_extension(format!("{}.tmp", std::process::id()));
    write_new(&draft, contents)?;
    let renamed = fs::rename(&draft, path);
    if renamed.is_err() {
        let _ = fs::remove_file(&draft);
    }
    renamed.with_context(|| format!("cannot replace {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_replacement_leaves_nothing_behind() {
        let folder = tempfile::TempDir::new().unwrap();
        let table = folder.path().join("level-1.json");
        make_folder(&table.join("in the way")).unwrap();
        let error = replace(&table, b"{}").unwrap_err();
        assert!(error.to_string().starts_with("cannot replace"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_huge_key_or_value_is_quoted_briefly() {
        #[derive(Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Wizard {
            #[serde(rename = "level")]
            _level: u8,
        }
        let (words, ticks) = ("é ".repeat(50_000), "`".repeat(100_000));
        for (json, cause) in [
            (format!(r#"{{"{words}": 1}}"#), "unknown key `é é"),
            (format!(r#"{{"{ticks}": 1}}"#), "expected `level`"),
            (format!(r#"{{"level": "{words}"}}"#), "a whole number"),
        ] {
            let message = parse_json::<Wizard>(&json).unwrap_err().to_string();
            assert!(message.len() < 1_000, "{} bytes", message.len());
            assert!(message.contains(cause), "{message}");
            assert!(message.contains("at line 1"), "{message}");
        }
    }
}
