//! Bringing figures into the set-up form from files, and saving the form as one.

use anyhow::{Result, bail, ensure};

use crate::{
    games::Setup,
    import::Import,
    play::{Choice, Forces, Given, Question, Wants, form::Card},
    text::file,
    tui::{
        app::App,
        dialog::{FilePicker, Picker, Reader},
        intent::FormIntent,
    },
};

impl App {
    pub(super) fn update_form(&mut self, intent: FormIntent) -> Result<()> {
        match intent {
            FormIntent::AskForFigures => {
                let question = "Fill in from which warband, roster, set-up or session?";
                self.open(FilePicker::existing(question, &self.places, |path| {
                    FormIntent::ReadFigures(path).into()
                }));
            }
            FormIntent::ReadFigures(path) => match Import::read(&path, &self.data()?)? {
                Import::Figures(forces) => self.review_figures(&forces)?,
                Import::SpellTable(_) => {
                    bail!("That is a spell table. Import it from Tables, on the home screen.")
                }
            },
            FormIntent::ChooseAmong(cards) if cards.len() > 1 => self.choose_among(cards),
            FormIntent::ChooseAmong(cards) | FormIntent::Take(cards) => {
                for card in cards {
                    self.form()?.take_card(card)?;
                }
            }
            FormIntent::AskWhereToSave(setup) => {
                let suggestion = format!("{}-setup.json", setup.kind().about().word);
                let then = move |path| FormIntent::Save(setup.clone(), path).into();
                self.open(FilePicker::fresh(
                    "Save the set-up as?",
                    &suggestion,
                    &self.places,
                    then,
                ));
            }
            FormIntent::Save(setup, path) => {
                file::write_new(
                    &path,
                    (serde_json::to_string_pretty(&setup)? + "\n").as_bytes(),
                )?;
                let path = std::path::absolute(path)?;
                let news = format!(
                    "The set-up is in {}. Open it from the home screen to use it again.",
                    path.display()
                );
                self.open(Reader::of_text("Saved", [news]));
            }
        }
        Ok(())
    }

    /// Shows what was read, guessed and missing, before anything goes into the form.
    pub(super) fn review_figures(&mut self, forces: &Forces<Setup>) -> Result<()> {
        let (theirs, ours) = (&forces.setup, self.form()?.setup());
        ensure!(
            theirs.kind() == ours.kind(),
            "That file is for {}, not {}.",
            theirs.title(),
            ours.title()
        );
        let mut cards = theirs.figure_cards();
        if forces.settings() != ours.cards()[0] {
            cards.insert(0, forces.settings());
        }
        let review = Reader::of_text("What was read", forces.lines());
        self.open(review.offering("accept", FormIntent::ChooseAmong(cards)));
        Ok(())
    }

    fn choose_among(&mut self, cards: Vec<Card>) {
        let choice = |card: &Card| match card.name() {
            "" => Choice::new("Rules and options")
                .note(card.summary())
                .preferred_if(true),
            name => Choice::new(name).note(card.role().noun).preferred_if(true),
        };
        let wants = Wants::Several(cards.iter().map(choice).collect());
        self.open(Picker::new(
            Question {
                text: "Take which of these?".into(),
                wants,
            },
            move |given| {
                let ticked = if let Given::Several(ticked) = given {
                    ticked
                } else {
                    Vec::new()
                };
                FormIntent::Take(ticked.iter().map(|&index| cards[index].clone()).collect()).into()
            },
        ));
    }
}
