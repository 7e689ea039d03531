//! Where scenarios come from: a file, the data folder's `scenarios/`, or the program itself.

use std::{
    cell::LazyCell,
    path::{self, Path, PathBuf},
    sync::Arc,
};

use super::{
    definition::Scenario,
    fault::{ScenarioFault, ScenarioFaults},
    read::{Outside, plays_on_frostgrave, read_with, title_of},
    script::Directive,
    table::{BorrowedTable, RowPart},
};
use crate::{
    limits,
    systems::frostgrave::Rulebook,
    tables::{Catalogue, DataFile, DataFolder, Part, Passage, data_file},
    text::{Text, file, matching, phrase},
};

const FOLDER: &str = "scenarios";

pub(super) const BUILT_IN: &[DataFile] = &[
    data_file!("scenarios/cinder-market.md"),
    data_file!("scenarios/drowned-bell.md"),
    data_file!("scenarios/frostgrave.md"),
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

    /// Whether it says so, sound or not.
    pub(crate) fn plays_on_frostgrave(&self) -> bool {
        plays_on_frostgrave(&self.text().unwrap_or_default())
    }

    /// With no tables but its own and the built-in ones.
    pub(crate) fn read(&self) -> Result<Scenario, ScenarioFaults> {
        self.read_with(&DataFolder::default())
    }

    /// It may borrow the data folder's tables. Each scenario that it names as `next` must be sound.
    pub(crate) fn read_with(&self, data: &DataFolder) -> Result<Scenario, ScenarioFaults> {
        let mut scenario = self.read_alone(data)?;
        let folder = match self {
            Self::Own(file) => path::absolute(file)
                .ok()
                .and_then(|file| Some(file.parent()?.to_owned())),
            Self::BuiltIn(_) => None,
        };
        let mut faults = Vec::new();
        for step in scenario.steps.iter() {
            for clause in &step.clauses {
                let Directive::Next(name) = &clause.directive else {
                    continue;
                };
                scenario.source.folder = folder.clone().filter(|folder| folder.to_str().is_some());
                let message = match Self::find(name, folder.as_slice(), data)
                    .map(|next| next.read_alone(data))
                {
                    Some(Ok(_)) => continue,
                    Some(Err(_)) => {
                        format!("`{name}` has faults of its own. `check` it to see them.")
                    }
                    None => format!(
                        "`{name}` is neither a file beside this one nor a built-in scenario."
                    ),
                };
                faults.push(ScenarioFault::of_line(
                    &scenario.source.markdown,
                    step.line,
                    message.into(),
                ));
            }
        }
        if faults.is_empty() {
            return Ok(scenario);
        }
        Err(ScenarioFaults {
            list: faults,
            is_prose: false,
        })
    }

    fn read_alone(&self, data: &DataFolder) -> Result<Scenario, ScenarioFaults> {
        let unreadable = |error| {
            let fault = ScenarioFault::whole_file(format!("It cannot be read: {error:#}."));
            ScenarioFaults {
                list: vec![fault],
                is_prose: true,
            }
        };
        let catalogue = LazyCell::new(|| Catalogue::open(data.path()));
        let outside = Outside {
            table: &|name| borrowed(&catalogue, name),
            rulebook: &|| rulebook(data),
        };
        read_with(&self.name(), &self.text().map_err(unreadable)?, &outside)
    }

    /// What `next` names, with or without its `.md`: a file in one of `folders`, or else one of the
    /// data folder's scenarios or a built-in one.
    pub(crate) fn find(name: &str, folders: &[PathBuf], data: &DataFolder) -> Option<Self> {
        let file_name = match Self::named(name.as_ref()) {
            Some(Self::Own(_)) => name.to_owned(),
            _ => format!("{name}.md"),
        };
        let mut beside = folders.iter().map(|folder| folder.join(&file_name));
        let stem = Path::new(&file_name).file_stem()?.to_str()?;
        let is_it = |file: &Self| matching::same(&file.name(), stem);
        let own = beside.find(|file| file.is_file()).map(Self::Own);
        own.or_else(|| Self::on_offer(data).into_iter().find(is_it))
    }
}

fn rulebook(data: &DataFolder) -> Result<Arc<Rulebook>, String> {
    let mut faults = Vec::new();
    let rulebook = Rulebook::load(data, None, &mut faults);
    match faults.first() {
        Some(fault) => Err(format!("Frostgrave's tables have a fault: {fault}")),
        None => Ok(rulebook),
    }
}

/// Only a table's whole name will do, so that a slip in the name of the file's own is a fault.
fn borrowed(catalogue: &Catalogue, name: &str) -> Option<BorrowedTable> {
    let is_it = |table_id: &_| {
        let whole = &catalogue.table(*table_id).name;
        let without_note = whole.split(" (").next().unwrap_or_default();
        matching::same(whole, name) || matching::same(without_note, name)
    };
    let named = catalogue.table(catalogue.matching(name).find(is_it)?);
    let columns = named
        .table
        .rows()
        .first()
        .and_then(|first| first.row.columns());
    let headers = columns.iter().flat_map(|columns| columns.rows());
    let cells = |row: Passage| match row.columns() {
        Some(columns) => columns
            .rows()
            .iter()
            .map(|cell| parts_of(&cell.row))
            .collect(),
        None => vec![parts_of(&row)],
    };
    Some(BorrowedTable {
        name: match matching::same(&named.name, name) {
            true => named.name.clone(),
            false => phrase::capitalised(name).into(),
        },
        headers: headers
            .map(|column| column.span.to_string().into())
            .collect(),
        rows: named.table.clone().map(cells),
    })
}

fn parts_of(passage: &Passage) -> Vec<RowPart> {
    let part = |part: &Part| match part {
        Part::Dice { dice, .. } => Some(RowPart::Dice(dice.to_string())),
        Part::Link(_) => Some(RowPart::Link(part.written().into())),
        Part::Average(_) => None,
        _ => Some(RowPart::Words(part.written().into())),
    };
    passage.parts().iter().filter_map(part).collect()
}

pub(super) fn faults(data: &DataFolder) -> Vec<String> {
    let mut lines = Vec::new();
    for file in ScenarioFile::own(data) {
        for fault in file
            .read_with(data)
            .err()
            .into_iter()
            .flat_map(|faults| faults.list)
        {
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
