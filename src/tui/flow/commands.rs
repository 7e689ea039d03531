//! Building a game's command from questions, so that nobody needs its syntax.

use anyhow::{Context, Result, ensure};

use crate::{
    games::{Game, vampire_field::AFTER_A_SWAP},
    play::{Ask, Choice},
    text::{args, phrase},
    tui::{
        app::App,
        dialog::{Paragraph, Picker, Reader, SheetForm},
        panel,
    },
};

impl App {
    /// Plays a line. A swap of minds brings up the borrowed sheets.
    pub(crate) fn send(&mut self, line: &str) -> Result<()> {
        let minds = |game: &Game| match game {
            Game::VampireField(field) => field.wizards.iter().map(|wizard| wizard.mind).collect(),
            _ => Vec::new(),
        };
        let play = self.play()?;
        let before = minds(play.session.game());
        let stepped = play.send(line)?;
        let (game, tables) = (play.session.game(), play.session.tables());
        let swapped: Vec<_> = before
            .into_iter()
            .zip(minds(game))
            .enumerate()
            .filter(|(_, (was, is))| was != is)
            .map(|(seat, _)| seat)
            .collect();
        if let Game::VampireField(field) = game
            && stepped
            && !swapped.is_empty()
            && field.can_forecast()
        {
            let title = format!(
                "{} swap minds",
                phrase::and(swapped.iter().map(|&seat| field.wizards[seat].name()))
            );
            let mut sheets = Paragraph::of_sections(
                swapped
                    .iter()
                    .map(|&seat| field.held_in_words(seat, &tables.frostgrave))
                    .collect(),
            );
            sheets.extend([
                Paragraph::Text(String::new()),
                Paragraph::Text(AFTER_A_SWAP.into()),
            ]);
            self.open(Reader::new(title, sheets));
        }
        Ok(())
    }

    /// Asks for each argument of an action that is still missing, and then plays it.
    pub(crate) fn guide(&mut self, verb: &'static str, given: Vec<String>) -> Result<()> {
        let play = self.play()?;
        let words = given.join(" ");
        let Some(ask) = play.session.game().ask(
            play.session.tables(),
            verb,
            given.len(),
            args::Args::new(&words),
        ) else {
            return self.send(&format!("{verb} {words}"));
        };
        if verb == "place" && !given.is_empty() {
            play.start_placing(Some(&words));
            return Ok(());
        }
        ensure!(
            ask.typed || ask.ticked.is_some() || !ask.choices.is_empty(),
            "{} There is nobody and nothing to choose.",
            ask.question
        );
        self.open(Picker::new(ask, move |app, picked| {
            app.guide(verb, [given.clone(), vec![picked.words]].concat())
        }));
        Ok(())
    }

    /// Any of the roll's outcomes, or of the prompt's choices, from a list that can be filtered.
    pub(crate) fn ask_for_outcome(&mut self) -> Result<()> {
        let play = self.play()?;
        let outcomes = play.odds.iter().map(|odds| {
            Choice::new(&odds.outcome).note(format!("on {}", phrase::runs(&odds.faces)))
        });
        let (question, choices): (_, Vec<_>) = match play.odds.is_empty() {
            true => (play.prompt.text.clone(), play.choices().to_vec()),
            false => (
                "Rule which outcome, without a die?".into(),
                outcomes.collect(),
            ),
        };
        let quoted = choices.into_iter().map(|choice| Choice {
            words: args::quoted_name(&choice.name),
            ..choice
        });
        let ask = Ask::pick(question, quoted);
        self.open(Picker::new(ask, |app, picked| app.send(&picked.words)));
        Ok(())
    }

    pub(crate) fn ask_for_note(&mut self) {
        self.open(Picker::new(
            Ask::text("A note for the log"),
            |app, picked| app.send(&format!("note {}", picked.words)),
        ));
    }

    pub(crate) fn ask_for_correction(&mut self) -> Result<()> {
        let session = &self.play()?.session;
        let cards = session.game().setup(session.tables()).figure_cards();
        let ask = session
            .game()
            .ask(session.tables(), "set", 0, args::Args::new(""))
            .context("Nothing can be corrected.")?;
        self.open(Picker::new(ask, move |app, picked| {
            let form = SheetForm::new(
                cards[picked.indices[0]].clone(),
                app.play()?.session.tables(),
            );
            app.open(form);
            Ok(())
        }));
        Ok(())
    }

    pub(crate) fn ask_for_newcomer(&mut self) -> Result<()> {
        let session = &self.play()?.session;
        let form = SheetForm::new(
            session.game().kind().blank_card(session.tables()),
            session.tables(),
        );
        self.open(form);
        Ok(())
    }

    pub(crate) fn show_sheets(&mut self) -> Result<()> {
        let session = &self.play()?.session;
        let (game, tables) = (session.game(), session.tables());
        let mut paragraphs = Paragraph::of_sections(if game.is_over(tables) {
            game.sheet_changes(tables)
        } else {
            Vec::new()
        });
        paragraphs.extend(Paragraph::of_sections(panel::sheets(game, tables)));
        self.open(Reader::new("Sheets", paragraphs));
        Ok(())
    }

    pub(crate) fn show_odds(&mut self) -> Result<()> {
        let play = self.play()?;
        let mut paragraphs = Vec::new();
        if !play.odds.is_empty() {
            paragraphs.extend([
                Paragraph::Heading(play.prompt.text.clone()),
                Paragraph::Bars(panel::labelled(&play.odds)),
            ]);
        }
        paragraphs.extend(Paragraph::of_outlooks(
            play.session.game().outlook(play.session.tables()),
        ));
        ensure!(!paragraphs.is_empty(), "There are no odds to give here.");
        self.open(Reader::new("Odds", paragraphs));
        Ok(())
    }
}
