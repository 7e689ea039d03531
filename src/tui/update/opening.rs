//! Opening whatever a file turns out to be.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::{
    games::ScenarioFile,
    import::Import,
    limits,
    session::{DamagedLine, History, Session},
    text::file,
    tui::{app::App, dialog::Reader, intent::GamesIntent},
};

impl App {
    pub(crate) fn resume(&mut self, path: &Path) -> Result<()> {
        Session::load(path).map(|session| self.sit_down(session))
    }

    /// The file named on the command line.
    pub(crate) fn open_at_start(&mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            return self.open_campaign(path);
        }
        let Err(no_session) = self.resume(path) else {
            return Ok(());
        };
        let file = scenario_at(path).ok_or(no_session)?;
        self.go_home();
        self.set_up_scenario(file)
    }

    /// Opens whatever the file turns out to be.
    pub(super) fn open_file(&mut self, path: &Path) -> Result<()> {
        if let Ok(bytes) = file::read_bytes(path, limits::IMPORT_BYTES)
            && !bytes.is_empty()
            && !History::is_session(&bytes)
        {
            let import = Import::parse(bytes, &self.data()?);
            // Markdown with no steps in it may be a spell table.
            let is_table = |file: &ScenarioFile| {
                import.is_ok() && file.read().is_err_and(|faults| faults.is_prose)
            };
            if let Some(file) = scenario_at(path).filter(|file| !is_table(file)) {
                return self.set_up_scenario(file);
            }
            return match import.with_context(|| format!("cannot import {}", path.display()))? {
                Import::SpellTable(table) => {
                    self.review_table(table);
                    Ok(())
                }
                Import::Figures(forces) if forces.setup.lacks_its_scenario() => {
                    bail!("That is a scenario's set-up: open the scenario, then press Ctrl-O.")
                }
                Import::Figures(forces) => {
                    self.shelved_setup = None;
                    self.set_up(forces.setup.emptied())?;
                    self.review_figures(&forces)
                }
            };
        }
        match self.resume(path) {
            Err(error) if error.is::<DamagedLine>() => {
                let offer =
                    "The file is left as it is. The steps before that line can go into a new file.";
                let reader = Reader::of_text("A damaged session", [&format!("{error:#}."), offer]);
                self.open(reader.offering(
                    "recover the steps before it",
                    GamesIntent::Recover(path.into()),
                ));
                Ok(())
            }
            opened => opened,
        }
    }
}

/// A session may have any name, even one that ends `.md`.
fn scenario_at(path: &Path) -> Option<ScenarioFile> {
    let bytes = file::read_bytes(path, limits::IMPORT_BYTES).ok()?;
    let is_own = |file: &ScenarioFile| matches!(file, ScenarioFile::Own(_));
    ScenarioFile::named(path).filter(|file| is_own(file) && !History::is_session(&bytes))
}
