//! Bringing figures into the set-up form from files, and saving the form as one.

use anyhow::{Result, bail, ensure};

use crate::{
    games::Setup,
    import::{Figures, Import},
    play::{Ask, Choice, form::Card},
    text::file,
    tui::{
        app::App,
        dialog::{Picker, Reader},
    },
};

impl App {
    pub(crate) fn ask_for_figures(&mut self) {
        self.open(Picker::file(
            "Fill in from which warband, roster, set-up or session?",
            &self.places,
            |app, path| match Import::read(path, &app.data()?)? {
                Import::Figures(figures) => app.review_figures(figures),
                Import::SpellTable(_) => {
                    bail!("That is a spell table. Import it from Tables, on the home screen.")
                }
            },
        ));
    }

    /// Shows what was read, guessed and missing, before anything goes into the form.
    pub(crate) fn review_figures(&mut self, figures: Figures) -> Result<()> {
        let (theirs, ours) = (figures.setup.kind(), self.form()?.kind);
        ensure!(
            theirs == ours,
            "That file is for {}, not {}.",
            theirs.about().title,
            ours.about().title
        );
        let (cards, settings) = (figures.cards(), figures.settings());
        let review = Reader::of_text("What was read", figures.lines());
        self.open(review.offering("accept", move |app| {
            app.choose_cards(settings.clone(), cards.clone())
        }));
        Ok(())
    }

    fn choose_cards(&mut self, settings: Option<Card>, figures: Vec<Card>) -> Result<()> {
        let mut choices: Vec<_> = settings
            .iter()
            .map(|card| Choice::new("Rules and options").note(card.summary()))
            .collect();
        choices.extend(
            figures
                .iter()
                .map(|card| Choice::new(card.name()).note(card.role.noun)),
        );
        let cards: Vec<_> = settings.into_iter().chain(figures).collect();
        if let [only] = &cards[..] {
            return self.form()?.take_card(only.clone());
        }
        let ask = Ask {
            ticked: Some((0..cards.len()).collect()),
            ..Ask::pick("Take which of these?", choices)
        };
        self.open(Picker::new(ask, move |app, picked| {
            picked
                .indices
                .iter()
                .try_for_each(|&index| app.form()?.take_card(cards[index].clone()))
        }));
        Ok(())
    }

    pub(crate) fn ask_to_save_setup(&mut self, setup: Setup) {
        self.open(Picker::new_file(
            "Save the set-up as?",
            &format!("{}-setup.json", setup.kind()),
            move |app, path| {
                file::write_new(
                    path,
                    (serde_json::to_string_pretty(&setup)? + "\n").as_bytes(),
                )?;
                app.open(Reader::of_text(
                    "Saved",
                    [format!(
                        "The set-up is in {}. Open it from the home screen to use it again.",
                        std::path::absolute(path)?.display()
                    )],
                ));
                Ok(())
            },
        ));
    }
}
