//! A session's first line. Released files hold this shape, so a key may be added with a default,
//! but never renamed or dropped.

use anyhow::{Result, bail};
use memchr::memmem;
use serde::{Deserialize, Serialize, Serializer, ser};
use serde_json::value::RawValue;

use super::{lines, records::SavedStep, version_1};
use crate::{play::Id, session::origin::EarlierGame, tables::is_default, text::Text};

pub(super) const VERSION: u64 = 3;
const FORMAT: &str = "tableside-session";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Header {
    pub format: Signature,
    pub version: u64,
    /// Copies share it. Versions 1 and 2 have none.
    #[serde(default)]
    pub id: Option<Id>,
    /// In milliseconds since 1970. A game begun in version 1 or 2 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began: Option<u64>,
    /// The game's word.
    pub game: Text,
    pub seed: u64,
    /// As the GM gave it. Play never reads it: the game is in `position`.
    pub setup: Json,
    pub tables: Json,
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: Vec<EarlierGame>,
    /// Step 0.
    pub start: SavedStep,
    pub position: Json,
}

impl Header {
    pub(crate) const FORMAT: &str = FORMAT;
    pub(crate) const VERSION: u64 = VERSION;

    /// An older session's comes from what no migration changes, so that its copies agree.
    pub(crate) fn id(&self) -> Id {
        self.id.unwrap_or_else(|| {
            let series = self.series.len();
            let origin = (self.seed, &self.game, &self.setup, &self.tables, series);
            Id::of(&serde_json::to_vec(&origin).unwrap_or_default())
        })
    }
}

/// The word that tells a session from any other JSON.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Signature {
    #[serde(rename = "tableside-session")]
    Session,
}

/// JSON that is kept as text until it is wanted.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Box<RawValue>")]
pub(crate) struct Json(String);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::to_string(value).map(Self)
    }

    pub(crate) fn get(&self) -> &str {
        &self.0
    }
}

impl From<Box<RawValue>> for Json {
    fn from(raw: Box<RawValue>) -> Self {
        Self(raw.get().into())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(&self.0).map_err(ser::Error::custom)?;
        raw.serialize(output)
    }
}

/// What every version's header has.
#[derive(Deserialize)]
struct Stamp {
    #[serde(rename = "format")]
    _format: Signature,
    version: u64,
}

pub(crate) fn is_session(bytes: &[u8]) -> bool {
    let first = lines::split(bytes).next();
    first.is_some_and(|line| lines::parse::<Stamp>(line.of(bytes)).is_ok())
}

/// The header, and the version that the file is in.
pub(super) fn read(line: &[u8], number: usize) -> Result<(Header, u64)> {
    let current = match as_written(line).map_or_else(|| lines::parse(line), Ok) {
        Ok(
            header @ Header {
                version: version @ 2..=VERSION,
                ..
            },
        ) => return Ok((header, version)),
        other => other,
    };
    let cause = match lines::parse::<Stamp>(line).map(|stamp| stamp.version) {
        Ok(1) => match version_1::header(line) {
            Ok(header) => return Ok((header, 1)),
            Err(cause) => cause,
        },
        Ok(version) if version > VERSION => bail!(
            "line {number} says that it is format version {version}, from a newer tableside; \
             this one reads up to version {VERSION}"
        ),
        Ok(2..) => current.err().unwrap_or_default(),
        Ok(_) => "it has no known format version".into(),
        Err(cause) => cause,
    };
    if memmem::find(line, FORMAT.as_bytes()).is_some() {
        bail!("line {number} is damaged ({cause})");
    }
    bail!(
        "line {number} is not the start of a tableside session \
         (to play a set-up file, see `tableside new --help`)"
    )
}

/// A sealed line has its keys in our order. So its tables and its position, which are nearly all
/// of it, can be cut out, and needn't be scanned just to find their ends.
fn as_written(line: &[u8]) -> Option<Header> {
    let line = str::from_utf8(lines::unsealed(line)?).ok()?;
    let (before, rest) = split_at_key(line, ",\"tables\":")?;
    let followers = [",\"series\":[", ",\"start\":{"];
    let end = followers
        .iter()
        .filter_map(|key| memmem::find(rest.as_bytes(), key.as_bytes()));
    let (tables, rest) = rest.split_at(end.min()?);
    let (between, position) = split_at_key(rest, ",\"position\":")?;
    let hollow = format!("{before},\"tables\":0{between},\"position\":0}}");
    Some(Header {
        tables: Json(tables.into()),
        position: Json(position.into()),
        ..serde_json::from_str(&hollow).ok()?
    })
}

fn split_at_key<'a>(line: &'a str, key: &str) -> Option<(&'a str, &'a str)> {
    let at = memmem::find(line.as_bytes(), key.as_bytes())?;
    Some((&line[..at], &line[at + key.len()..]))
}
