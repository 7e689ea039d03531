//! Where tables come from: the built-in files, overlaid by a GM's own folder.

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};

use super::{GameKind, Tables, document::Document};
use crate::{
    games::spell_choice::spells::{SpellTable, SpellTables},
    limits,
    text::{file, keyword::Keyword, matching, phrase},
};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../data/", $name)))),*] };
}

const BUILT_IN: &[(&str, &str)] = embedded![
    "frostgrave.json",
    "slots.json",
    "warhammer.json",
    "spells/level-1.json",
    "spells/level-2.json",
    "spells/level-3.json",
    "spells/level-4.json",
    "spells/level-5.json",
    "spells/level-6.json",
    "spells/level-7.json",
    "spells/level-8.json",
    "spells/level-9.json",
    "examples/vampire-field.json",
    "examples/spell-choice.json",
    "examples/favoured.json",
];

/// The default is the built-in tables alone.
#[derive(Debug, Clone, Default)]
pub(crate) struct DataFolder {
    path: Option<PathBuf>,
    /// The built-in files that the folder replaces, and where.
    own: Vec<(&'static str, PathBuf)>,
    /// JSON files that would be passed over, probably for a slip in their names.
    strays: Vec<PathBuf>,
}

impl DataFolder {
    pub(crate) fn at(path: &Path) -> Result<Self> {
        let mut folder = Self {
            path: Some(path.to_owned()),
            ..Self::default()
        };
        for shelf in ["", "spells/", "examples/"] {
            if !shelf.is_empty() && !path.join(shelf).is_dir() {
                continue;
            }
            let unreadable = || format!("cannot read the data folder {}", path.display());
            for entry in fs::read_dir(path.join(shelf)).with_context(unreadable)? {
                let entry = entry.with_context(unreadable)?;
                let name = entry.file_name().to_string_lossy().to_lowercase();
                match BUILT_IN
                    .iter()
                    .find(|(known, _)| known.strip_prefix(shelf) == Some(&name))
                {
                    Some((known, _)) => folder.own.push((known, entry.path())),
                    None if name.contains(".json") && !name.starts_with('.') => {
                        folder.strays.push(entry.path())
                    }
                    None => {}
                }
            }
        }
        folder.strays.sort();
        Ok(folder)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether the folder replaces any of the built-in files.
    pub(crate) fn has_own_files(&self) -> bool {
        !self.own.is_empty()
    }

    /// Which tables are in force, for the GM to see.
    pub(crate) fn describe(&self) -> String {
        match &self.path {
            Some(path) if self.has_own_files() => format!("your own, from {}", path.display()),
            _ => "built in".into(),
        }
    }

    pub(crate) fn tables(&self, game: GameKind) -> Result<Tables> {
        let mut faults = Vec::new();
        let tables = self.gather(game, &mut faults);
        ensure!(
            faults.is_empty(),
            "the tables have {}:\n  {}",
            phrase::count(faults.len(), "fault"),
            faults.join("\n  ")
        );
        Ok(tables)
    }

    /// Every fault in every game's tables.
    pub(crate) fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for &game in GameKind::ALL {
            self.gather(game, &mut faults);
        }
        faults
    }

    /// A line for each file that looks meant for use, and is not used.
    pub(crate) fn stray_files(&self) -> Vec<String> {
        let known: Vec<_> = BUILT_IN
            .iter()
            .filter_map(|(name, _)| name.rsplit('/').next())
            .collect();
        let line = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let near = matching::nearest(&name, &known)
                .and_then(|near| BUILT_IN.iter().find(|(name, _)| name.ends_with(near)));
            let advice = near
                .map(|(name, _)| format!(" Did you mean {name}?"))
                .unwrap_or_default();
            format!(
                "{} is not used: no data file has that name.{advice}",
                path.display()
            )
        };
        self.strays.iter().map(line).collect()
    }

    pub(crate) fn has_own_example(&self, game: GameKind) -> bool {
        self.own_file(&example_file(game)).is_some()
    }

    /// The text of a game's example set-up, and what to call it in a message.
    pub(crate) fn example(&self, game: GameKind) -> Result<(Cow<'static, str>, String)> {
        let name = example_file(game);
        let label = self.label(&name);
        Ok((self.text(&name).with_context(|| label.clone())?, label))
    }

    /// The spell tables that load, so that a broken one can still be replaced.
    pub(crate) fn sound_spell_tables(&self) -> SpellTables {
        self.gather(GameKind::SpellChoice, &mut Vec::new()).spells
    }

    /// Writes one level's table into the folder and returns its path.
    pub(crate) fn replace_level(&self, level: usize, table: &SpellTable) -> Result<PathBuf> {
        let name = level_file(level);
        let folder = self
            .path()
            .context("the built-in tables cannot be changed; give a data folder")?;
        let path = self
            .own_file(&name)
            .map_or_else(|| folder.join(&name), Path::to_owned);
        make_parent(&path)?;
        file::replace(&path, table.to_document()?.as_bytes())?;
        Ok(path)
    }

    fn gather(&self, game: GameKind, faults: &mut Vec<String>) -> Tables {
        let mut tables = Tables::default();
        match game {
            GameKind::VampireField => tables.frostgrave = self.document("frostgrave.json", faults),
            GameKind::Favoured => tables.warhammer = self.document("warhammer.json", faults),
            GameKind::SpellChoice => {
                tables.slots = self.document("slots.json", faults);
                let levels = (1..=limits::SPELL_LEVELS)
                    .map(|level| self.document(&level_file(level), faults));
                tables.spells = SpellTables(levels.collect());
            }
        }
        tables
    }

    fn document<D: Document + Default>(&self, name: &str, faults: &mut Vec<String>) -> D {
        let parsed = self
            .text(name)
            .map_err(|error| vec![error.to_string()])
            .and_then(|text| D::parse(&text));
        parsed.unwrap_or_else(|found| {
            faults.extend(
                found
                    .iter()
                    .map(|fault| format!("{}: {fault}", self.label(name))),
            );
            D::default()
        })
    }

    fn own_file(&self, name: &str) -> Option<&Path> {
        self.own
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, path)| path.as_path())
    }

    fn label(&self, name: &str) -> String {
        self.own_file(name).map_or_else(
            || format!("the built-in {name}"),
            |path| path.display().to_string(),
        )
    }

    fn text(&self, name: &str) -> Result<Cow<'static, str>> {
        if let Some(path) = self.own_file(name) {
            return Ok(file::read_text(path, limits::DOCUMENT_BYTES)?.into());
        }
        let built_in = BUILT_IN.iter().find(|(known, _)| *known == name);
        built_in
            .map(|&(_, text)| text.into())
            .ok_or_else(|| anyhow!("there is no such data file"))
    }
}

fn level_file(level: usize) -> String {
    format!("spells/level-{level}.json")
}

fn example_file(game: GameKind) -> String {
    format!("examples/{game}.json")
}

fn make_parent(path: &Path) -> Result<()> {
    file::make_folder(path.parent().unwrap_or(path))
}

/// Writes the built-in files for editing and returns how many. Nothing is written if one would be overwritten.
pub(crate) fn export(folder: &Path) -> Result<usize> {
    let files: Vec<_> = BUILT_IN
        .iter()
        .map(|(name, text)| (folder.join(name), text))
        .collect();
    for (path, _) in &files {
        ensure!(
            !path.exists(),
            "{} already exists, and is never overwritten; export to an empty folder",
            path.display()
        );
    }
    for (path, text) in &files {
        make_parent(path)?;
        file::write_new(path, text.as_bytes())?;
    }
    Ok(files.len())
}
