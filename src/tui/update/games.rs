//! Starting and leaving games.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::{
    campaign::Listing,
    games::{Game, GameKind, ScenarioFile, Setup},
    own_tables, places,
    play::Choice,
    session::{History, Origin, Query, Session},
    text::phrase,
    tui::{
        app::{App, Page},
        dialog::{FilePicker, Picker, Reader},
        home::Home,
        intent::GamesIntent,
        play::Play,
        setup::SetupScreen,
    },
};

impl App {
    pub(super) fn update_games(&mut self, intent: GamesIntent) -> Result<()> {
        match intent {
            GamesIntent::OfferNew => self.offer_games(
                "A new game of what?",
                GamesIntent::SetUp,
                GamesIntent::SetUpScenario,
            ),
            GamesIntent::OfferExamples => self.offer_games(
                "Try which game?",
                GamesIntent::Example,
                GamesIntent::TryScenario,
            ),
            GamesIntent::SetUpScenario(file) => self.set_up_scenario(file)?,
            GamesIntent::TryScenario(file) => self.try_scenario(file)?,
            GamesIntent::SetUp(kind) => self.set_up(kind.blank(&self.data()?)?)?,
            GamesIntent::Example(kind) => {
                let (setup, label) = kind.example(&self.data()?)?;
                self.begin(&setup, self.fresh_origin()?).context(label)?;
            }
            GamesIntent::OfferQuickStart(kind) => self.offer_quick_start(kind)?,
            GamesIntent::Begin(setup, origin, Some(folder)) if folder != self.places.sessions => {
                self.begin_in(&folder, &setup, origin)?
            }
            GamesIntent::Begin(setup, origin, _) => self.begin(&setup, origin)?,
            GamesIntent::Campaign(intent) => self.update_campaign(intent)?,
            GamesIntent::LeaveForm => match self.setup_screen()?.folder.clone() {
                Some(folder) if self.places.campaigns().contains(&folder) => {
                    self.open_campaign(&folder)?
                }
                _ => self.go_home(),
            },
            GamesIntent::AskForFile => self.open(FilePicker::existing(
                "Open which file?",
                &self.places,
                |path| GamesIntent::Open(path).into(),
            )),
            GamesIntent::Open(path) if path.is_dir() => self.open_campaign(&path)?,
            GamesIntent::Open(path) => self.open_file(&path)?,
            GamesIntent::Recover(damaged) => {
                let (history, _) = History::recover(&damaged)?;
                self.sit_down(Session::create(
                    &self.places.new_session("recovered")?,
                    history,
                )?);
            }
            GamesIntent::Forget(path) => {
                self.places.forget(&path)?;
                self.forgotten.push(path);
                self.go_home();
            }
            GamesIntent::Restore => {
                self.forgotten
                    .pop()
                    .map_or(Ok(()), |path| self.places.restore(&path))?;
                self.go_home();
            }
            GamesIntent::AskWhereToSave => self.ask_for_another_path()?,
            GamesIntent::SaveAs(path) => self.save_as(&path)?,
            GamesIntent::QuitUnsaved => self.has_quit = true,
            // All that follow leave the open game.
            _ if !self.is_safe_to_leave() => {}
            GamesIntent::OfferNext => self.offer_next_game()?,
            GamesIntent::SetUpNext(carried) => self.set_up_next_game(*carried)?,
            GamesIntent::BackToForm => self.go_back_to_form()?,
            GamesIntent::GoHome => self.go_home(),
            GamesIntent::Quit => self.has_quit = true,
        }
        Ok(())
    }

    pub(crate) fn go_home(&mut self) {
        let tables = self.data().map_or_else(
            |error| format!("{error:#}"),
            |data| own_tables::describe(&data),
        );
        let home = Home::new(&self.places, &tables, self.forgotten.last());
        self.turn_to(Page::Home(home));
    }

    fn offer_games(
        &mut self,
        question: &str,
        then: fn(GameKind) -> GamesIntent,
        or_else: fn(ScenarioFile) -> GamesIntent,
    ) {
        let entry = |kind: GameKind| {
            (
                Choice::new(kind.about().title).note(kind.about().system),
                then(kind).into(),
            )
        };
        let games = GameKind::built_in().into_iter().map(entry);
        self.open(Picker::menu(
            question,
            games.chain(self.scenarios_on_offer(or_else)),
        ));
    }

    fn offer_quick_start(&mut self, kind: GameKind) -> Result<()> {
        let quick = kind
            .about()
            .quick_start
            .as_ref()
            .context("this game needs its form")?;
        let (setups, origin) = (
            kind.blank(&self.data()?)?.quick_setups(),
            self.fresh_origin()?,
        );
        let entry = |(choice, setup)| {
            (
                choice,
                GamesIntent::Begin(Box::new(setup), origin.clone(), None).into(),
            )
        };
        self.open(Picker::menu(quick.question, setups.into_iter().map(entry)));
        Ok(())
    }

    pub(super) fn take_shelved(
        &mut self,
        setup: &Setup,
        folder: Option<&Path>,
    ) -> Option<Box<SetupScreen>> {
        self.shelved_setup
            .take_if(|screen| screen.began_as(setup) && screen.folder.as_deref() == folder)
    }

    /// Opens the form, or picks up the one that was left for the same game and tables.
    pub(super) fn set_up(&mut self, setup: Setup) -> Result<()> {
        let screen = match self.take_shelved(&setup, None) {
            Some(screen) => screen,
            None => Box::new(SetupScreen::new(
                setup,
                self.fresh_origin()?,
                own_tables::describe(&self.data()?),
            )),
        };
        self.page = Page::Setup(screen);
        Ok(())
    }

    pub(super) fn begin(&mut self, setup: &Setup, origin: Origin) -> Result<()> {
        let history = History::begin(setup, origin)?;
        let path = self.places.new_session(setup.kind().about().word)?;
        self.sit_down(Session::create(&path, history)?);
        Ok(())
    }

    /// The file is named for the forces, so that another table's can be copied in beside it.
    fn begin_in(&mut self, folder: &Path, setup: &Setup, origin: Origin) -> Result<()> {
        let history = History::begin(setup, origin)?;
        let (stem, number) = (
            file_stem(history.game()),
            Listing::of(folder).unwrap_or_default().sessions() + 1,
        );
        let path = places::unused_name(number, |number| {
            folder.join(format!("game-{number}-{stem}.jsonl"))
        })?;
        let made = Session::create(&path, history);
        if made.is_err() {
            // Or the game could never be started, in a folder that can't be written to.
            self.setup_screen()?.folder = None;
        }
        self.sit_down(
            made.map_err(|error| {
                anyhow!("{error:#}. Start again to save it among your own games.")
            })?,
        );
        Ok(())
    }

    pub(super) fn sit_down(&mut self, mut session: Session) {
        session.offer_tables_of(Some(self.own_folder()));
        self.places.remember(session.path());
        let history = session.history();
        if history.cursor() > 0 || !history.notices.is_empty() {
            let lines = [history.notices.clone(), Query::Recap.answer(history)].concat();
            self.open(Reader::of_text("Where you left off", lines));
        }
        self.page = Page::Play(Box::new(Play::new(session)));
    }

    /// Whether the open game, if any, is safely on disk. If not, another place is offered.
    fn is_safe_to_leave(&mut self) -> bool {
        let Ok(play) = self.play() else { return true };
        play.watch_file();
        if play.unsaved.is_none() {
            return true;
        }
        let ways = [
            (
                Choice::new("Save it somewhere else"),
                GamesIntent::AskWhereToSave.into(),
            ),
            (
                Choice::new("Quit, and lose what isn't saved"),
                GamesIntent::QuitUnsaved.into(),
            ),
        ];
        self.open(Picker::menu("This game is NOT SAVED", ways));
        false
    }

    fn ask_for_another_path(&mut self) -> Result<()> {
        let stem = self.play()?.session.game().kind().about().word;
        let suggestion = self
            .places
            .new_session(stem)
            .map(|path| self.places.shown(&path));
        self.open(FilePicker::fresh(
            "Carry on in which new file?",
            &suggestion.unwrap_or_default(),
            &self.places,
            |path| GamesIntent::SaveAs(path).into(),
        ));
        Ok(())
    }

    fn save_as(&mut self, path: &Path) -> Result<()> {
        let play = self.play()?;
        play.session.save_as(path)?;
        play.watch_file();
        let (path, notices) = (
            play.session.path().to_owned(),
            play.session.history().notices.join(" "),
        );
        self.places.remember(&path);
        let news = match (self.places.shown(&path), notices.as_str()) {
            (path, "") => format!("The whole game is saved in {path}."),
            (path, notices) => format!("The game goes on in {path}. {notices}"),
        };
        self.play()?.tell(&news);
        Ok(())
    }
}

/// "mab-orrin", or the game's title if it has no forces.
fn file_stem(game: &Game) -> String {
    const LONGEST: usize = 40;
    let names = phrase::joined(game.forces().iter().map(|force| &force.standing.name), " ");
    let words = if names.is_empty() {
        game.title()
    } else {
        &names
    };
    let words: String = words.to_lowercase().chars().take(LONGEST).collect();
    let words = words.split(|c: char| !c.is_alphanumeric());
    phrase::joined(words.filter(|word| !word.is_empty()), "-")
}
