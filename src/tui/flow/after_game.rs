//! The report, and the next game of a series.

use anyhow::{Result, bail};

use crate::{
    play::{Ask, Choice},
    report,
    tables::GameKind,
    text::{file, phrase},
    tui::{
        app::{App, Page},
        dialog::{Picker, Reader},
        form::SetupForm,
    },
};

impl App {
    pub(crate) fn show_report(&mut self) -> Result<()> {
        let session = &self.play()?.session;
        let (markdown, path) = (
            report::markdown(session.history()),
            session.path().with_extension("md"),
        );
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        self.open(
            Reader::of_text("The report, in Markdown", markdown.lines()).offering(
                "save it to a file",
                move |app| {
                    let markdown = markdown.clone();
                    app.open(Picker::new_file(
                        "Save the report as?",
                        &name,
                        move |app, path| {
                            file::write_new(path, markdown.as_bytes())?;
                            let news = format!(
                                "The report is in {}.",
                                app.places.shown(&std::path::absolute(path)?)
                            );
                            app.play()?.tell(news);
                            Ok(())
                        },
                    ));
                    Ok(())
                },
            ),
        );
        Ok(())
    }

    pub(crate) fn offer_next_game(&mut self) -> Result<()> {
        if !self.is_safe_to_leave()? {
            return Ok(());
        }
        let session = &self.play()?.session;
        let (game, tables) = (session.game(), session.tables());
        if game.kind() != GameKind::Favoured {
            return self.set_up_next_game(false);
        }
        let names = phrase::joined(
            game.standings(tables).iter().map(|standing| &standing.name),
            ", ",
        );
        let mut choices = vec![(
            true,
            Choice::new("The rival's sorcerer").note("the scenario's other game"),
        )];
        if game.carried_forward(tables).is_ok() {
            let place = usize::from(session.history().rival_is_due());
            choices.insert(
                place,
                (
                    false,
                    Choice::new(format!("{names} goes on")).note("with his level and gifts"),
                ),
            );
        }
        let (is_rival, choices): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
        self.open(Picker::new(
            Ask::pick("Who plays next?", choices),
            move |app, picked| app.set_up_next_game(is_rival[picked.indices[0]]),
        ));
        Ok(())
    }

    fn set_up_next_game(&mut self, for_rival: bool) -> Result<()> {
        let (data, seed) = (self.data()?, self.seed()?);
        let Page::Play(play) = &self.page else {
            bail!("no game is open")
        };
        let (game, tables) = (play.session.game(), play.session.tables());
        let origin = play.session.history().next_origin(&data, seed)?;
        let cards = match for_rival {
            true => game
                .setup(tables)
                .cards()
                .into_iter()
                .take(1)
                .chain(game.kind().blank_cards(tables).into_iter().skip(1))
                .collect(),
            false => game.carried_forward(tables)?.cards(),
        };
        let in_force = if data.has_own_files() {
            data.describe()
        } else {
            "those of the last game".into()
        };
        self.page = Page::Setup(Box::new(SetupForm::new(
            game.kind(),
            cards,
            origin,
            in_force,
        )));
        Ok(())
    }
}
