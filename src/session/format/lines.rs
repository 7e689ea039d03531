//! Lines of JSON, each sealed with a checksum.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::text::{file, phrase};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const SEAL_KEY: &[u8] = b",\"crc\":\"";
/// The key, eight hex digits, a quote and the closing brace.
const SEAL_BYTES: usize = SEAL_KEY.len() + 10;

/// A line that cannot be read. The steps before it can be recovered.
#[derive(Debug, Clone, thiserror::Error)]
#[error("line {line} is damaged ({cause})")]
pub(crate) struct DamagedLine {
    pub(super) line: usize,
    pub(super) cause: String,
}

/// Where a line lies in its file, without its ending.
#[derive(Debug, Clone)]
pub(super) struct FileLine {
    pub number: usize,
    pub range: Range<usize>,
}

impl FileLine {
    pub(super) fn of<'a>(&self, file: &'a [u8]) -> &'a [u8] {
        &file[self.range.clone()]
    }

    pub(super) fn damaged(&self, cause: impl Into<String>) -> DamagedLine {
        DamagedLine {
            line: self.number,
            cause: cause.into(),
        }
    }
}

/// Each line that isn't blank.
pub(super) fn split(file: &[u8]) -> impl Iterator<Item = FileLine> {
    let mut start = 0;
    if file.starts_with(BYTE_ORDER_MARK) {
        start = BYTE_ORDER_MARK.len();
    }
    let ends = memchr::memchr_iter(b'\n', file).chain([file.len()]);
    let lines = ends.zip(1..).map(move |(end, number)| {
        let range = start..start + file[start..end].trim_ascii_end().len();
        start = end + 1;
        FileLine { number, range }
    });
    lines.filter(|line| !line.range.is_empty())
}

/// An object as one line, with a checksum of the rest as its last key.
pub(super) fn sealed(object: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut line = serde_json::to_vec(object)?;
    line.pop();
    let crc = crc32fast::hash(&line);
    line.extend(SEAL_KEY);
    line.extend(format!("{crc:08x}\"}}").as_bytes());
    Ok(line)
}

/// Whether a line is byte for byte as it was written.
pub(super) fn is_sealed(line: &[u8]) -> bool {
    unsealed(line).is_some()
}

/// A line less its checksum and its closing brace, if it is as it was written.
pub(super) fn unsealed(line: &[u8]) -> Option<&[u8]> {
    let (body, seal) = line.split_at(line.len().saturating_sub(SEAL_BYTES));
    let digits = str::from_utf8(seal.strip_prefix(SEAL_KEY)?.strip_suffix(b"\"}")?).ok()?;
    (u32::from_str_radix(digits, 16) == Ok(crc32fast::hash(body))).then_some(body)
}

/// How a step's line begins, as it was written: its `n`, and then its position or its patch.
pub(super) struct Opening<'a> {
    pub n: u64,
    pub is_whole: bool,
    rest: &'a [u8],
}

impl<'a> Opening<'a> {
    pub(super) fn of(line: &'a [u8]) -> Option<Self> {
        let rest = line.strip_prefix(b"{\"n\":")?;
        let (digits, rest) = rest.split_at(memchr::memchr(b',', rest)?);
        let whole = rest.strip_prefix(b",\"position\":");
        Some(Self {
            n: str::from_utf8(digits).ok()?.parse().ok()?,
            is_whole: whole.is_some(),
            rest: whole.or(rest.strip_prefix(b",\"patch\":"))?,
        })
    }

    /// The position or the patch, without the log after it, which is most of the line.
    pub(super) fn parse<T: Deserialize<'a>>(&self) -> Option<T> {
        T::deserialize(&mut serde_json::Deserializer::from_slice(self.rest)).ok()
    }
}

/// The error is the cause, worded for a [`DamagedLine`].
pub(super) fn parse<'a, T: Deserialize<'a>>(line: &'a [u8]) -> Result<T, String> {
    serde_json::from_slice(line).map_err(|error| {
        let cause = file::plain_words(&error)
            .replace("at line 1 column", "at column")
            .replace("the file ends", "it ends");
        phrase::brief(&cause)
    })
}
