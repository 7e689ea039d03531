//! What can be said and done about a game before any is set up.

use anyhow::{Context, Result, ensure};

use super::any::{GameKind, Listed, Setup, any_game};
use crate::{
    play::{About, ImportFile, Imported, Module},
    tables::{DataFile, DataFolder},
    text::phrase,
};

impl GameKind {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The games that need no file of the GM's to be set up.
    pub(crate) fn built_in() -> Vec<Self> {
        let all = Self::ALL.iter().copied();
        all.filter(|kind| kind.example_file().is_some()).collect()
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|kind| kind.about().word == word)
    }

    pub(crate) fn about(self) -> &'static About {
        any_game!(self, G => &G::ABOUT)
    }

    pub(crate) fn files(self) -> &'static [DataFile] {
        any_game!(self, G => G::FILES)
    }

    /// Every fault in the folder's tables for this game.
    pub(crate) fn faults(self, data: &DataFolder) -> Vec<String> {
        let mut faults = Vec::new();
        any_game!(self, G => {
            G::tables(data, None, &mut faults);
            faults.extend(G::further_faults(data));
        });
        faults
    }

    /// A set-up with no figures yet.
    pub(crate) fn blank(self, data: &DataFolder) -> Result<Setup> {
        any_game!(self, G => Ok(G::draft(Default::default(), sound_tables::<G>(data, None)?)))
    }

    pub(crate) fn example_file(self) -> Option<&'static DataFile> {
        self.files()
            .iter()
            .find(|file| file.name.starts_with("examples/"))
    }

    /// The game's example, and what to call it in a message.
    pub(crate) fn example(self, data: &DataFolder) -> Result<(Setup, String)> {
        let blank = self.blank(data)?;
        let file = self.example_file().context("this game has no example")?;
        let label = data.label(file.name);
        let setup = data.text(file).and_then(|text| blank.with_json(&text));
        Ok((setup.with_context(|| label.clone())?, label))
    }

    /// Figures from another tool's file, if it is one that this game knows.
    pub(crate) fn import(
        self,
        file: &ImportFile,
        data: &DataFolder,
    ) -> Option<Result<Imported<Setup>>> {
        any_game!(self, G => Some(G::import(file, data)?.and_then(|forces| {
            let setup = G::draft(forces.setup, sound_tables::<G>(data, None)?);
            let Imported { source, opposing, doubts, .. } = forces;
            Ok(Imported { source, setup, opposing, doubts })
        })))
    }
}

pub(super) fn sound_tables<G: Module>(
    data: &DataFolder,
    last: Option<&G::Tables>,
) -> Result<G::Tables> {
    let mut faults = Vec::new();
    let tables = G::tables(data, last, &mut faults);
    let count = phrase::count(faults.len(), "fault");
    ensure!(
        faults.is_empty(),
        "the tables have {count}:\n  {}",
        faults.join("\n  ")
    );
    Ok(tables)
}
