//! Where tables come from: the built-in files, overlaid by a GM's own folder.

use std::{
    borrow::Cow,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::document::Document;
use crate::{limits, text::file};

/// A file under `data/`, built into the program.
pub(crate) struct DataFile {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! data_file {
    ($name:literal) => {
        $crate::tables::DataFile {
            name: $name,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $name)),
        }
    };
}

pub(crate) use data_file;

/// The default is the built-in tables alone.
#[derive(Debug, Clone, Default)]
pub(crate) struct DataFolder {
    path: Option<PathBuf>,
}

impl DataFolder {
    pub(crate) fn at(path: &Path) -> Result<Self> {
        fs::read_dir(path)
            .with_context(|| format!("cannot read the data folder {}", path.display()))?;
        Ok(Self {
            path: Some(path.to_owned()),
        })
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What a subfolder holds, in order, without hidden files. The top is `""`.
    pub(crate) fn list(&self, subfolder: &str) -> Vec<PathBuf> {
        let Some(Ok(entries)) = self.path().map(|path| fs::read_dir(path.join(subfolder))) else {
            return Vec::new();
        };
        let visible = entries
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// The folder's own copy of a file, whatever the letter case of its name.
    pub(crate) fn own_file(&self, name: &str) -> Option<PathBuf> {
        let (subfolder, name) = name.rsplit_once('/').unwrap_or(("", name));
        let is_it = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|own| own.eq_ignore_ascii_case(name))
        };
        self.list(subfolder).into_iter().find(is_it)
    }

    /// What to call a file in a message.
    pub(crate) fn label(&self, name: &str) -> String {
        match self.own_file(name) {
            Some(path) => path.display().to_string(),
            None => format!("the built-in {name}"),
        }
    }

    pub(crate) fn text(&self, file: &DataFile) -> Result<Cow<'static, str>> {
        match self.own_file(file.name) {
            Some(path) => Ok(file::read_text(&path, limits::DOCUMENT_BYTES)?.into()),
            None => Ok(file.text.into()),
        }
    }

    /// The folder's own copy of a file, else the `last` game's, else the built-in one.
    pub(crate) fn document<D: Document + Default + Clone>(
        &self,
        file: &DataFile,
        last: Option<&D>,
        faults: &mut Vec<String>,
    ) -> D {
        if let Some(last) = last
            && self.own_file(file.name).is_none()
        {
            return last.clone();
        }
        let text = self.text(file).map_err(|error| vec![error.to_string()]);
        text.and_then(|text| D::parse(&text))
            .unwrap_or_else(|found| {
                let label = self.label(file.name);
                faults.extend(found.iter().map(|fault| format!("{label}: {fault}")));
                D::default()
            })
    }

    /// Writes one file into the folder, in place of any that it has, and returns its path.
    pub(crate) fn replace(&self, name: &str, text: &str) -> Result<PathBuf> {
        let folder = self
            .path()
            .context("the built-in tables cannot be changed; give a data folder")?;
        let path = self.own_file(name).unwrap_or_else(|| folder.join(name));
        file::make_folder(path.parent().unwrap_or(folder))?;
        file::replace(&path, text.as_bytes())?;
        Ok(path)
    }
}
