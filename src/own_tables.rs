//! Looking after a GM's data folder, for the command line and the home screen alike. Each job says what it did.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{
    games::{Setup, spell_choice::spells::SpellTable},
    places::Places,
    tables::{
        DataFolder, GameKind, {self},
    },
    text::{file, keyword::Keyword, phrase},
};

/// The folder named by `--data`, else the user's own if it exists, else the built-in tables.
pub(crate) fn in_force(flag: Option<&Path>, places: Option<&Places>) -> Result<DataFolder> {
    let own = places
        .map(|places| places.own_tables.as_path())
        .filter(|path| path.is_dir());
    flag.or(own)
        .map_or_else(|| Ok(DataFolder::default()), DataFolder::at)
}

/// A folder that was named, and holds nothing of ours, is a slip.
pub(crate) fn require_files(data: &DataFolder, folder: &Path) -> Result<()> {
    ensure!(
        data.has_own_files(),
        "{} holds no tables; `tableside tables export` writes them",
        folder.display()
    );
    Ok(())
}

pub(crate) fn export(folder: &Path) -> Result<String> {
    Ok(format!(
        "Wrote {} to {}.",
        phrase::count(tables::export(folder)?, "file"),
        folder.display()
    ))
}

pub(crate) fn check(folder: &Path) -> Result<String> {
    let data = DataFolder::at(folder)?;
    let mut faults = [data.faults(), data.stray_files()].concat();
    for &game in GameKind::ALL {
        let start = |tables| {
            example(game, &data).and_then(|(setup, label)| {
                setup
                    .start(&tables)
                    .map_err(|faults| setup.explain(&faults).context(label))
            })
        };
        // An example is judged only by tables that are sound, and only if it is the GM's own.
        let fault = data
            .tables(game)
            .ok()
            .filter(|_| data.has_own_example(game))
            .and_then(|tables| start(tables).err());
        faults.extend(fault.map(|fault| format!("{fault:#}")));
    }
    ensure!(
        faults.is_empty(),
        "{} in {}:\n  {}",
        phrase::count(faults.len(), "fault"),
        folder.display(),
        faults.join("\n  ")
    );
    require_files(&data, folder)?;
    Ok(format!("The tables in {} are sound.", folder.display()))
}

/// A game's example set-up, and what to call it in a message.
pub(crate) fn example(game: GameKind, data: &DataFolder) -> Result<(Setup, String)> {
    let (text, label) = data.example(game)?;
    Ok((
        Setup::parse(game, &text).with_context(|| label.clone())?,
        label,
    ))
}

pub(crate) fn folder_or_built_in(folder: &Path) -> Result<DataFolder> {
    if folder.exists() {
        DataFolder::at(folder)
    } else {
        Ok(DataFolder::default())
    }
}

pub(crate) fn replace(folder: &Path, level: usize, table: &SpellTable) -> Result<String> {
    file::make_folder(folder)?;
    let path = DataFolder::at(folder)?.replace_level(level, table)?;
    Ok(format!(
        "Level {level} is now this table, in {}. New games use it; running games keep their own.",
        path.display()
    ))
}
