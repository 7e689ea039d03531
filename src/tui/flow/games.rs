//! Starting, opening and leaving games.

use std::path::Path;

use anyhow::{Context, Result};

use crate::{
    games::Setup,
    import::Import,
    limits, own_tables,
    play::{Ask, Choice},
    session::{Damage, History, Origin, Query, Session},
    tables::{DataFolder, GameKind},
    text::{file, keyword::Keyword},
    tui::{
        app::{App, Page},
        dialog::{Picker, Reader},
        form::SetupForm,
        play::Play,
    },
};

impl App {
    pub(crate) fn ask_for_game(
        &mut self,
        question: &str,
        then: fn(&mut Self, GameKind) -> Result<()>,
    ) {
        let games = GameKind::ALL
            .iter()
            .map(|kind| Choice::new(kind.about().title).note(kind.about().system));
        self.open(Picker::new(
            Ask::pick(question, games),
            move |app, picked| then(app, GameKind::ALL[picked.indices[0]]),
        ));
    }

    fn fresh_origin(&self, kind: GameKind, data: &DataFolder) -> Result<Origin> {
        Ok(Origin {
            tables: data.tables(kind)?,
            seed: self.seed()?,
            series: Vec::new(),
        })
    }

    pub(crate) fn new_game(&mut self, kind: GameKind) -> Result<()> {
        let data = self.data()?;
        let origin = self.fresh_origin(kind, &data)?;
        let shelved = self
            .shelved_form
            .take_if(|form| form.kind == kind && form.origin.tables == origin.tables);
        let form = match shelved {
            Some(form) => form,
            None => Box::new(SetupForm::new(
                kind,
                kind.blank_cards(&origin.tables),
                origin,
                data.describe(),
            )),
        };
        self.page = Page::Setup(form);
        Ok(())
    }

    pub(crate) fn begin_example(&mut self, kind: GameKind) -> Result<()> {
        let data = self.data()?;
        let (setup, label) = own_tables::example(kind, &data)?;
        self.begin(&setup, self.fresh_origin(kind, &data)?)
            .context(label)
    }

    pub(crate) fn begin(&mut self, setup: &Setup, origin: Origin) -> Result<()> {
        let history = History::begin(setup, origin)?;
        self.sit_down(Session::create(
            &self.places.new_session(setup.kind().word())?,
            history,
        )?);
        Ok(())
    }

    fn sit_down(&mut self, session: Session) {
        self.places.remember(session.path());
        let history = session.history();
        if history.cursor() > 0 || !history.notices.is_empty() {
            self.open(Reader::of_text(
                "Where you left off",
                [history.notices.clone(), Query::Recap.answer(history)].concat(),
            ));
        }
        self.page = Page::Play(Box::new(Play::new(session)));
    }

    pub(crate) fn resume(&mut self, path: &Path) -> Result<()> {
        Session::load(path).map(|session| self.sit_down(session))
    }

    pub(crate) fn ask_for_file(&mut self) {
        self.open(Picker::file(
            "Open which file?",
            &self.places,
            Self::open_file,
        ));
    }

    /// Opens whatever the file turns out to be.
    pub(crate) fn open_file(&mut self, path: &Path) -> Result<()> {
        let is_other = file::read_bytes(path, limits::IMPORT_BYTES)
            .is_ok_and(|bytes| !bytes.is_empty() && !History::is_session(&bytes));
        if is_other {
            return match Import::read(path, &self.data()?)? {
                Import::SpellTable(table) => {
                    self.review_table(table);
                    Ok(())
                }
                Import::Figures(figures) => {
                    self.shelved_form = None;
                    self.new_game(figures.setup.kind())?;
                    self.review_figures(figures)
                }
            };
        }
        match self.resume(path) {
            Err(error) if error.is::<Damage>() => {
                let (lines, path) = (
                    [format!("{error:#}."), "The file is left as it is. The steps before that line can go into a new file.".into()],
                    path.to_owned(),
                );
                self.open(
                    Reader::of_text("A damaged session", lines)
                        .offering("recover the steps before it", move |app| app.recover(&path)),
                );
                Ok(())
            }
            opened => opened,
        }
    }

    fn recover(&mut self, damaged: &Path) -> Result<()> {
        let (history, _) = History::recover(damaged)?;
        self.sit_down(Session::create(
            &self.places.new_session("recovered")?,
            history,
        )?);
        Ok(())
    }

    /// Whether the open game, if any, is safely on disk. If not, another place is offered.
    pub(crate) fn is_safe_to_leave(&mut self) -> Result<bool> {
        let Ok(play) = self.play() else {
            return Ok(true);
        };
        play.watch_file();
        if play.unsaved.is_none() {
            return Ok(true);
        }
        let choices = [
            Choice::new("Save it somewhere else"),
            Choice::new("Quit, and lose what isn't saved"),
        ];
        self.open(Picker::new(
            Ask::pick("This game is NOT SAVED", choices),
            |app, picked| {
                if picked.indices == [0] {
                    app.ask_for_another_path()?
                } else {
                    app.quit()
                }
                Ok(())
            },
        ));
        Ok(false)
    }

    pub(crate) fn leave(&mut self) -> Result<()> {
        if self.is_safe_to_leave()? {
            self.quit();
        }
        Ok(())
    }

    pub(crate) fn ask_for_another_path(&mut self) -> Result<()> {
        let stem = self.play()?.session.game().kind().word();
        let suggestion = self
            .places
            .new_session(stem)
            .map(|path| self.places.shown(&path))
            .unwrap_or_default();
        self.open(Picker::new_file(
            "Carry on in which new file?",
            &suggestion,
            |app, path| {
                let play = app.play()?;
                play.session.save_as(path)?;
                play.watch_file();
                let path = play.session.path().to_owned();
                app.places.remember(&path);
                let news = format!("The whole game is saved in {}.", app.places.shown(&path));
                app.play()?.tell(news);
                Ok(())
            },
        ));
        Ok(())
    }
}
