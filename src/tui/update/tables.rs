//! The tray, the roll tables, and looking after the GM's own data.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    dice::{Dice, Roller, last_dice_in, seed_or_fresh},
    games::spell_import,
    import, limits, own_tables,
    play::{Choice, EntryKind, Log, When},
    session::{Command, Step, TrayRoll},
    tables::Catalogue,
    text::printable,
    tui::{
        app::{App, Page},
        dialog::{FilePicker, Picker, Reader, TableBrowser, Tray},
        intent::TablesIntent,
    },
};

impl App {
    pub(super) fn update_tables(&mut self, intent: TablesIntent) -> Result<()> {
        let folder = self.own_folder();
        let data = || own_tables::folder_or_built_in(&folder);
        match intent {
            TablesIntent::Tray => self.open(self.tray().suggesting(self.dice_named_last())),
            TablesIntent::RollInTray(roll, typed) => self.roll_in_tray(roll, &typed)?,
            TablesIntent::Browse => self.browse()?,
            TablesIntent::RollOn(catalogue, table_id, modifier) => {
                let position = self.play()?.session.position();
                let step = position.call_table(&catalogue, table_id, modifier)?;
                self.update(Command::Step(step).into())?;
            }
            TablesIntent::Offer => self.offer_table_jobs(),
            TablesIntent::Export => self.finish_table_job(own_tables::export(&folder)),
            TablesIntent::Check => self.finish_table_job(own_tables::check(&folder)),
            TablesIntent::AskForSpells => {
                let question = "Import which file? Or paste the table itself here.";
                let picker = FilePicker::existing(question, &self.places, |path| {
                    TablesIntent::ReadSpells(path).into()
                });
                self.open(picker.or_pasted(|text| TablesIntent::ReadPastedSpells(text).into()));
            }
            TablesIntent::ReadSpells(path) => {
                self.review_table(import::read_table(&path, &data()?)?)
            }
            TablesIntent::ReadPastedSpells(text) => {
                self.review_table(spell_import::parse(&text, &data()?)?)
            }
            TablesIntent::AskForLevel(read) => {
                let entry = |level| {
                    (
                        Choice::new(format!("level {level}")),
                        TablesIntent::ReplaceLevel(level, read.clone()).into(),
                    )
                };
                self.open(Picker::menu(
                    "Replace which level's table?",
                    (1..=limits::SPELL_LEVELS).map(entry),
                ));
            }
            TablesIntent::ReplaceLevel(level, read) => {
                self.finish_table_job(read.install(&folder, level))
            }
        }
        Ok(())
    }

    fn tray(&self) -> Tray {
        let rolls = match &self.page {
            Page::Play(play) => play.session.history().latest_tray_rolls(),
            _ => self.tray.at_home.clone(),
        };
        Tray::new(rolls, self.tray.dice.clone())
    }

    /// Such as the 2d6 of "It takes 2d6 hits", which the game leaves to the players.
    fn dice_named_last(&self) -> Option<Dice> {
        const MOST_ENTRIES: usize = 12;
        let Page::Play(play) = &self.page else {
            return None;
        };
        let mut latest = play.session.history().log().rev().take(MOST_ENTRIES);
        latest.find_map(|(_, entry)| match entry.kind {
            EntryKind::Tray | EntryKind::Shown | EntryKind::Table => None,
            _ => last_dice_in(&entry.text),
        })
    }

    fn roll_in_tray(&mut self, roll: TrayRoll, typed: &str) -> Result<()> {
        self.tray.dice.retain(|earlier| *earlier != roll.dice);
        self.tray.dice.push(roll.dice.clone());
        let was_real = roll.real.is_some();
        if let Page::Play(_) = self.page {
            self.update(Command::Step(Step::Tray(roll)).into())?;
        } else {
            let mut log = Log::new(When::Setup);
            roll.make(&mut self.roller_without_a_game()?, &mut log);
            self.tray.at_home.extend(log.entries);
        }
        self.open(self.tray().having_rolled(typed, was_real));
        Ok(())
    }

    fn roller_without_a_game(&mut self) -> Result<Roller> {
        self.tray.streams += 1;
        Ok(Roller::new(
            seed_or_fresh(self.seed_flag)?,
            self.tray.streams,
        ))
    }

    fn browse(&mut self) -> Result<()> {
        let folder = self.own_folder();
        let browser = match &self.page {
            Page::Play(play) => TableBrowser::in_game(play.session.position(), &folder),
            _ => TableBrowser::new(
                Catalogue::open(Some(&folder)),
                Some(self.roller_without_a_game()?),
            ),
        };
        self.open(browser);
        Ok(())
    }

    pub(super) fn own_folder(&self) -> PathBuf {
        self.data_flag
            .clone()
            .unwrap_or_else(|| self.places.own_tables.clone())
    }

    fn finish_table_job(&mut self, said: Result<String>) {
        self.go_home();
        let said = said.unwrap_or_else(|error| format!("{error:#}"));
        self.open(Reader::of_text("Tables", said.lines()));
    }

    fn offer_table_jobs(&mut self) {
        let jobs = [
            (
                "Import a spell table",
                "CSV, TSV, Markdown, or pasted text",
                TablesIntent::AskForSpells,
            ),
            (
                "Export the tables",
                "as JSON files to edit",
                TablesIntent::Export,
            ),
            (
                "Check the tables",
                "every fault at once",
                TablesIntent::Check,
            ),
        ];
        let jobs = jobs.map(|(name, note, intent)| (Choice::new(name).note(note), intent.into()));
        let question = format!("Your tables: {}", self.places.shown(&self.own_folder()));
        self.open(Picker::menu(&printable(&question), jobs));
    }

    pub(super) fn review_table(&mut self, read: spell_import::ImportedSpells) {
        let review = Reader::of_text("What was read", read.lines());
        self.open(review.offering("choose its level", TablesIntent::AskForLevel(read)));
    }
}
