//! Where scenarios come from: a file, the data folder's `scenarios/`, or the program itself.

use std::path::{Path, PathBuf};

use super::{
    definition::Scenario,
    fault::{ScenarioFault, ScenarioFaults},
    read::{read, title_of},
};
use crate::{
    limits,
    tables::{DataFile, DataFolder, data_file},
    text::{Text, file},
};

const FOLDER: &str = "scenarios";

pub(super) const BUILT_IN: &[DataFile] = &[
    data_file!("scenarios/cinder-market.md"),
    data_file!("scenarios/gallow-hill.md"),
    data_file!("scenarios/harrow-bridge.md"),
];

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum ScenarioFile {
    Own(PathBuf),
    BuiltIn(usize),
}

impl ScenarioFile {
    /// A path that ends `.md`, or the name of a built-in scenario's file without that.
    pub(crate) fn named(path: &Path) -> Option<Self> {
        let is_markdown = |ending: &str| {
            path.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(ending))
        };
        if is_markdown("md") || is_markdown("markdown") {
            return Some(Self::Own(path.to_owned()));
        }
        Self::built_in_names()
            .position(|name| path.as_os_str() == name)
            .map(Self::BuiltIn)
    }

    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN
            .iter()
            .filter_map(|file| Path::new(file.name).file_stem()?.to_str())
    }

    fn own(data: &DataFolder) -> impl Iterator<Item = Self> {
        data.list(FOLDER)
            .into_iter()
            .filter_map(|path| Self::named(&path))
    }

    /// The folder's own, and the built-in ones that none of those replaces.
    pub(crate) fn on_offer(data: &DataFolder) -> Vec<Self> {
        let mut files: Vec<Self> = Self::own(data).collect();
        let is_replaced = |index: &usize| data.own_file(BUILT_IN[*index].name).is_some();
        files.extend(
            (0..BUILT_IN.len())
                .filter(|index| !is_replaced(index))
                .map(Self::BuiltIn),
        );
        files
    }

    pub(crate) fn path(&self) -> &Path {
        match self {
            Self::Own(path) => path,
            Self::BuiltIn(index) => Path::new(BUILT_IN[*index].name),
        }
    }

    pub(crate) fn name(&self) -> Text {
        (*self
            .path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy())
        .into()
    }

    fn text(&self) -> anyhow::Result<String> {
        match self {
            Self::Own(path) => file::read_text(path, limits::DOCUMENT_BYTES),
            Self::BuiltIn(index) => Ok(BUILT_IN[*index].text.to_owned()),
        }
    }

    /// It has one whether or not it is sound.
    pub(crate) fn title(&self) -> Text {
        title_of(&self.name(), &self.text().unwrap_or_default())
    }

    pub(crate) fn read(&self) -> Result<Scenario, ScenarioFaults> {
        let unreadable = |error| {
            let fault = ScenarioFault::whole_file(format!("It cannot be read: {error:#}."));
            ScenarioFaults {
                list: vec![fault],
                is_prose: true,
            }
        };
        read(&self.name(), &self.text().map_err(unreadable)?)
    }
}

pub(super) fn faults(data: &DataFolder) -> Vec<String> {
    let mut lines = Vec::new();
    for file in ScenarioFile::own(data) {
        for fault in file.read().err().into_iter().flat_map(|faults| faults.list) {
            lines.push(format!(
                "{}: line {}: {}",
                file.path().display(),
                fault.line,
                fault.message
            ));
        }
    }
    lines
}
