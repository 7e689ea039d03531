//! Looking after a GM's data folder, for the command line and the home screen alike. Each job
//! says what it did.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{
    games::GameKind,
    places::Places,
    tables::{BUILT_IN_ROLL_TABLES, DataFile, DataFolder, ROLL_TABLES_FOLDER, roll_table_faults},
    text::{file, matching, phrase},
};

/// The folder named by `--data`, else the user's own if it exists, else the built-in tables.
pub(crate) fn in_force(flag: Option<&Path>, places: Option<&Places>) -> Result<DataFolder> {
    let own = places
        .map(|places| places.own_tables.as_path())
        .filter(|path| path.is_dir());
    flag.or(own)
        .map_or_else(|| Ok(DataFolder::default()), DataFolder::at)
}

pub(crate) fn folder_or_built_in(folder: &Path) -> Result<DataFolder> {
    if folder.exists() {
        DataFolder::at(folder)
    } else {
        Ok(DataFolder::default())
    }
}

fn built_in() -> impl Iterator<Item = &'static DataFile> {
    GameKind::ALL.iter().flat_map(|kind| kind.files())
}

/// The subfolders that hold built-in files, the top among them.
fn subfolders() -> Vec<&'static str> {
    let mut subfolders: Vec<_> = built_in()
        .map(|file| file.name.rsplit_once('/').map_or("", |(folder, _)| folder))
        .collect();
    subfolders.sort_unstable();
    subfolders.dedup();
    subfolders
}

pub(crate) fn has_own_files(data: &DataFolder) -> bool {
    built_in().any(|file| data.own_file(file.name).is_some())
}

/// Which tables are in force, for the GM to see.
pub(crate) fn describe(data: &DataFolder) -> String {
    match data.path() {
        Some(path) if has_own_files(data) => format!("your own, from {}", path.display()),
        _ => "built in".into(),
    }
}

/// A folder that was named, and holds nothing of ours, is a slip.
pub(crate) fn require_files(data: &DataFolder, folder: &Path) -> Result<()> {
    let has_files = |name: &str| !name.is_empty() && !data.list(name).is_empty();
    let holds_any = has_own_files(data)
        || subfolders()
            .into_iter()
            .chain([ROLL_TABLES_FOLDER])
            .any(has_files);
    ensure!(
        holds_any,
        "{} holds no tables; `tableside tables export` writes them",
        folder.display()
    );
    Ok(())
}

/// A line for each JSON file that would be passed over, probably for a slip in its name.
pub(crate) fn stray_files(data: &DataFolder) -> Vec<String> {
    let used: Vec<_> = built_in()
        .filter_map(|file| data.own_file(file.name))
        .collect();
    let known: Vec<_> = built_in()
        .filter_map(|file| file.name.rsplit('/').next())
        .collect();
    let mut lines = Vec::new();
    for path in subfolders()
        .into_iter()
        .flat_map(|subfolder| data.list(subfolder))
    {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if name.contains(".json") && !used.contains(&path) {
            let near = matching::nearest(&name, &known)
                .and_then(|near| built_in().find(|file| file.name.ends_with(near)));
            let advice = near
                .map(|file| format!(" Did you mean {}?", file.name))
                .unwrap_or_default();
            lines.push(format!(
                "{} is not used: no data file has that name.{advice}",
                path.display()
            ));
        }
    }
    lines
}

/// Writes the built-in files for editing. Nothing is written if one would be overwritten.
pub(crate) fn export(folder: &Path) -> Result<String> {
    let mut files: Vec<_> = built_in()
        .map(|file| (folder.join(file.name), file.text))
        .collect();
    let roll_tables = folder.join(ROLL_TABLES_FOLDER);
    files.extend(BUILT_IN_ROLL_TABLES.map(|(name, text)| (roll_tables.join(name), text)));
    for (path, _) in &files {
        ensure!(
            !path.exists(),
            "{} already exists, and is never overwritten; export to an empty folder",
            path.display()
        );
    }
    for (path, text) in &files {
        file::make_folder(path.parent().unwrap_or(folder))?;
        file::write_new(path, text.as_bytes())?;
    }
    Ok(format!(
        "Wrote {} to {}.",
        phrase::count(files.len(), "file"),
        folder.display()
    ))
}

pub(crate) fn check(folder: &Path) -> Result<String> {
    let data = DataFolder::at(folder)?;
    let mut faults = Vec::new();
    for &kind in GameKind::ALL {
        let own = kind.faults(&data);
        // An example is judged only by tables that are sound.
        if own.is_empty()
            && let Err(fault) = check_example(kind, &data)
        {
            faults.push(format!("{fault:#}"));
        }
        faults.extend(own);
    }
    faults.extend(stray_files(&data));
    faults.extend(roll_table_faults(folder));
    let count = phrase::count(faults.len(), "fault");
    ensure!(
        faults.is_empty(),
        "{count} in {}:\n  {}",
        folder.display(),
        faults.join("\n  ")
    );
    require_files(&data, folder)?;
    Ok(format!("The tables in {} are sound.", folder.display()))
}

/// A built-in example is not the GM's to mend, so only their own is checked.
fn check_example(kind: GameKind, data: &DataFolder) -> Result<()> {
    if kind
        .example_file()
        .is_some_and(|file| data.own_file(file.name).is_some())
    {
        let (setup, label) = kind.example(data)?;
        setup
            .start()
            .map_err(|faults| setup.explain(&faults))
            .context(label)?;
    }
    Ok(())
}
