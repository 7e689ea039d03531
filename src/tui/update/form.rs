//! Bringing figures into the set-up form from earlier games and files, and saving it as one.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::{
    games::Setup,
    import::{self, Import},
    play::{Choice, Forces, Given, Question, Wants},
    session::History,
    text::file,
    tui::{
        app::App,
        dialog::{FilePicker, Picker, Reader},
        form::EarlierFigures,
        intent::{FormIntent, Intent, Newcomers},
    },
};

/// How far back Ctrl-O looks for figures.
const MOST_GAMES_READ: usize = 60;

impl App {
    pub(super) fn update_form(&mut self, intent: FormIntent) -> Result<()> {
        match intent {
            FormIntent::AskForFigures => {
                let question = "Bring in which figure, warband, roster, set-up or session?";
                let then = |path| FormIntent::ReadFigures(path).into();
                let picker = FilePicker::existing(question, &self.places, then);
                let earlier = self.earlier_figures()?;
                self.open(picker.headed_by(earlier));
            }
            FormIntent::ReadFigures(path) => match Import::read(&path, &self.data()?)? {
                Import::Figures(forces) => self.review_figures(&forces)?,
                Import::SpellTable(_) => {
                    bail!("That is a table, with no figures. Open it from the home screen.")
                }
            },
            FormIntent::Welcome(newcomers) if !newcomers.clashes.is_empty() => {
                let warning = Reader::of_text("From another game", newcomers.clashes.clone());
                self.open(warning.offering("accept", FormIntent::Take(newcomers)));
            }
            FormIntent::ChooseAmong(newcomers) if newcomers.cards.len() > 1 => {
                self.choose_among(newcomers);
            }
            FormIntent::Welcome(newcomers)
            | FormIntent::ChooseAmong(newcomers)
            | FormIntent::Take(newcomers) => {
                for card in newcomers.settings.into_iter().chain(newcomers.cards) {
                    self.form()?.take_card(card)?;
                }
            }
            FormIntent::AskWhereToSave(setup) => {
                let suggestion = format!("{}-setup.json", setup.kind().about().word);
                let then = move |path| FormIntent::Save(setup.clone(), path).into();
                let question = "Save the set-up as?";
                self.open(FilePicker::fresh(question, &suggestion, &self.places, then));
            }
            FormIntent::Save(setup, path) => self.save_setup(&setup, &path)?,
        }
        Ok(())
    }

    fn save_setup(&mut self, setup: &Setup, path: &Path) -> Result<()> {
        file::write_new(
            path,
            (serde_json::to_string_pretty(setup)? + "\n").as_bytes(),
        )?;
        let news = format!(
            "The set-up is in {}. Open it from the home screen to use it again.",
            std::path::absolute(path)?.display()
        );
        self.open(Reader::of_text("Saved", [news]));
        Ok(())
    }

    /// Each figure that the form lacks, as it came out of its latest game, newest first.
    fn earlier_figures(&mut self) -> Result<Vec<(Choice, Intent)>> {
        let games = self.places.recent();
        let form = self.form()?;
        let mut earlier = EarlierFigures::new(form);
        for path in games.iter().take(MOST_GAMES_READ) {
            // The home screen is where a game that can't be read is dealt with.
            let Ok(history) = History::read(path) else {
                continue;
            };
            let theirs = import::from_session(&history).setup;
            if form.is_for_same_game(&theirs) {
                earlier.add_game(&theirs);
            }
        }
        Ok(earlier.entries)
    }

    /// Shows what was read, guessed and missing, before anything goes into the form.
    pub(super) fn review_figures(&mut self, forces: &Forces<Setup>) -> Result<()> {
        let (theirs, form) = (&forces.setup, self.form()?);
        ensure!(
            theirs.kind() == form.setup().kind(),
            "That file is for {}, not {}.",
            theirs.title(),
            form.setup().title()
        );
        let newcomers = form.newcomers(forces);
        let mut lines = newcomers.clashes.clone();
        if let Some(settings) = &newcomers.settings {
            lines.push(format!(
                "The rules follow the file: {}.",
                settings.summary()
            ));
        }
        lines.extend(forces.lines());
        let review = Reader::of_text("What was read", lines);
        self.open(review.offering("accept", FormIntent::ChooseAmong(newcomers)));
        Ok(())
    }

    fn choose_among(&mut self, newcomers: Newcomers) {
        let mut choices = Vec::new();
        for card in &newcomers.cards {
            let choice = match card.name() {
                "" => Choice::new("Rules and options").note(card.summary()),
                name => Choice::new(name).note(card.role().noun),
            };
            choices.push(choice.preferred_if(true));
        }
        let text = "Take which of these?".into();
        let take = move |given| {
            let mut taken = Newcomers::default();
            if let Given::Several(mut ticked) = given {
                ticked.sort_unstable();
                taken.cards = ticked
                    .iter()
                    .map(|&index| newcomers.cards[index].clone())
                    .collect();
                taken.settings.clone_from(&newcomers.settings);
            }
            FormIntent::Take(taken).into()
        };
        self.open(Picker::new(
            Question {
                text,
                wants: Wants::Several(choices),
            },
            take,
        ));
    }
}
