//! Other tools' files, read into our own terms. Nothing here writes.

use std::path::Path;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray, VariantNames};

pub(crate) use crate::games::spell_choice::import::{RollTable, parse as parse_table};
use crate::{
    games::{Setup, favoured::roster, vampire_field::warband},
    limits,
    play::form::Card,
    session::History,
    tables::{DataFolder, GameKind},
    text::{file, keyword::Keyword},
};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Import {
    Figures(Figures),
    SpellTable(RollTable),
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Display, IntoStaticStr, VariantArray, VariantNames,
)]
#[serde(into = "&str")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Source {
    #[strum(serialize = "set-up")]
    Setup,
    Session,
    Warband,
    Roster,
}

impl Keyword for Source {
    const WHAT: &str = "a kind of file";
}

#[derive(Debug, Serialize)]
pub(crate) struct Figures {
    pub source: Source,
    /// Not checked: it may be only a part of a game.
    pub setup: Setup,
    #[serde(flatten)]
    pub doubts: Doubts,
}

/// What the GM should look over before accepting an import.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Doubts {
    pub guessed: Vec<String>,
    pub missing: Vec<String>,
}

impl Doubts {
    pub(crate) fn lines(&self) -> Vec<String> {
        let label = |label: &'static str| move |line: &String| format!("{label}: {line}");
        self.guessed
            .iter()
            .map(label("Guessed"))
            .chain(self.missing.iter().map(label("Missing")))
            .collect()
    }
}

impl Figures {
    pub(crate) fn lines(&self) -> Vec<String> {
        let heading = format!(
            "Read from a {} file, for {}:",
            self.source,
            self.setup.kind().about().title
        );
        let cards = self
            .cards()
            .into_iter()
            .map(|card| format!("{} ({}). {}.", card.name(), card.role.noun, card.summary()));
        [heading]
            .into_iter()
            .chain(cards)
            .chain(self.doubts.lines())
            .collect()
    }

    /// Only our own files have any.
    pub(crate) fn settings(&self) -> Option<Card> {
        self.setup
            .cards()
            .into_iter()
            .next()
            .filter(|_| matches!(self.source, Source::Setup | Source::Session))
    }

    /// Only the figures that the file gave.
    pub(crate) fn cards(&self) -> Vec<Card> {
        self.setup
            .figure_cards()
            .into_iter()
            .filter(|card| !card.name().is_empty() || card.role.noun != "sorcerer")
            .collect()
    }
}

impl Import {
    pub(crate) fn read(path: &Path, data: &DataFolder) -> Result<Self> {
        let bytes = file::read_bytes(path, limits::IMPORT_BYTES);
        bytes
            .and_then(|bytes| Self::parse(bytes, data))
            .with_context(|| format!("cannot import {}", path.display()))
    }

    /// Goes by what is in the file, since mail programs and phones rename attachments.
    pub(crate) fn parse(bytes: Vec<u8>, data: &DataFolder) -> Result<Self> {
        let warhammer = || data.tables(GameKind::Favoured);
        if History::is_session(&bytes) {
            return Ok(Self::Figures(from_session(&History::parse(bytes)?)));
        }
        if bytes.starts_with(ZIP_SIGNATURE) {
            return Ok(Self::Figures(roster::parse(
                &roster::unzip(&bytes)?,
                &warhammer()?.warhammer,
            )?));
        }
        let text = file::decode(&bytes)?;
        Ok(match text.trim_start() {
            xml if xml.starts_with("<?xml")
                || xml.starts_with("<roster")
                || xml.contains("<roster ") =>
            {
                Self::Figures(roster::parse(xml, &warhammer()?.warhammer)?)
            }
            json if ["{", "//", "/*"]
                .iter()
                .any(|start| json.starts_with(start)) =>
            {
                Self::Figures(from_json(&text, data)?)
            }
            _ => Self::SpellTable(parse_table(&text, data)?),
        })
    }

    /// What was read, then the doubts.
    pub(crate) fn lines(&self) -> Vec<String> {
        match self {
            Self::SpellTable(table) => table.lines(),
            Self::Figures(figures) => figures.lines(),
        }
    }
}

/// A spell table from a file, whatever else its text looks like.
pub(crate) fn read_table(path: &Path, data: &DataFolder) -> Result<RollTable> {
    let bytes = file::read_bytes(path, limits::DOCUMENT_BYTES).and_then(|bytes| {
        anyhow::ensure!(
            !bytes.starts_with(ZIP_SIGNATURE),
            "it is a workbook or an archive; save the sheet as CSV"
        );
        file::decode(&bytes)
    });
    bytes
        .and_then(|text| parse_table(&text, data))
        .with_context(|| format!("cannot import {}", path.display()))
}

fn from_json(text: &str, data: &DataFolder) -> Result<Figures> {
    let keys: std::collections::BTreeMap<String, serde::de::IgnoredAny> = file::parse_json(text)?;
    if keys.contains_key("wizard") {
        return warband::parse(text, &data.tables(GameKind::VampireField)?.frostgrave);
    }
    let Some(kind) = Setup::kind_of(|key| keys.contains_key(key)) else {
        bail!(
            "it has no `wizard` (Warband Keeper), and no `wizards`, `casters` or `sorcerer` (a set-up)"
        );
    };
    Ok(Figures {
        source: Source::Setup,
        setup: Setup::parse(kind, text)?,
        doubts: Doubts::default(),
    })
}

fn from_session(history: &History) -> Figures {
    let (game, tables) = (history.game(), history.tables());
    let (setup, guess) = match game.carried_forward(tables) {
        Ok(setup) => (
            setup,
            "the figures are taken as they came out of that game.".to_owned(),
        ),
        Err(refusal) if game.is_over(tables) => (game.setup(tables), refusal.to_string()),
        Err(_) => (
            game.setup(tables),
            "that game is unfinished, so none of its results are counted.".to_owned(),
        ),
    };
    Figures {
        source: Source::Session,
        setup,
        doubts: Doubts {
            guessed: vec![guess],
            missing: Vec::new(),
        },
    }
}
