//! The GM's own tables, from the home screen.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    import::{
        RollTable, {self},
    },
    limits, own_tables,
    play::{Ask, Choice},
    tables::DataFolder,
    text::printable,
    tui::{
        app::App,
        dialog::{Picker, Reader},
    },
};

impl App {
    fn own_folder(&self) -> PathBuf {
        self.data_flag
            .clone()
            .unwrap_or_else(|| self.places.own_tables.clone())
    }

    fn own_data(&self) -> Result<DataFolder> {
        own_tables::folder_or_built_in(&self.own_folder())
    }

    fn finish_table_job(&mut self, said: Result<String>) {
        self.go_home();
        self.open(Reader::of_text(
            "Tables",
            said.unwrap_or_else(|error| format!("{error:#}")).lines(),
        ));
    }

    pub(crate) fn offer_table_jobs(&mut self) {
        let jobs = [
            Choice::new("Import a spell table").note("CSV, TSV, Markdown, or pasted text"),
            Choice::new("Export the tables").note("as JSON files to edit"),
            Choice::new("Check the tables").note("every fault at once"),
        ];
        let question = format!("Your tables: {}", self.places.shown(&self.own_folder()));
        self.open(Picker::new(
            Ask::pick(printable(&question), jobs),
            |app, picked| {
                match picked.indices[..] {
                    [0] => app.ask_for_table(),
                    [1] => app.finish_table_job(own_tables::export(&app.own_folder())),
                    _ => app.finish_table_job(own_tables::check(&app.own_folder())),
                }
                Ok(())
            },
        ));
    }

    fn ask_for_table(&mut self) {
        let picker = Picker::file(
            "Import which file? Or paste the table itself here.",
            &self.places,
            |app, path| {
                import::read_table(path, &app.own_data()?).map(|table| app.review_table(table))
            },
        );
        self.open(picker.or_pasted(|app, text| {
            import::parse_table(&text, &app.own_data()?).map(|table| app.review_table(table))
        }));
    }

    pub(crate) fn review_table(&mut self, read: RollTable) {
        self.open(Reader::of_text("What was read", read.lines()).offering(
            "choose its level",
            move |app| {
                let (table, levels) = (
                    read.table.clone(),
                    (1..=limits::SPELL_LEVELS).map(|level| Choice::new(format!("level {level}"))),
                );
                app.open(Picker::new(
                    Ask::pick("Replace which level's table?", levels),
                    move |app, picked| {
                        app.finish_table_job(own_tables::replace(
                            &app.own_folder(),
                            picked.indices[0] + 1,
                            &table,
                        ));
                        Ok(())
                    },
                ));
                Ok(())
            },
        ));
    }
}
