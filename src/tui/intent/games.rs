//! Starting, opening and leaving games.

use std::path::PathBuf;

use crate::{
    games::{GameKind, ScenarioFile, Setup},
    play::Carried,
    session::Origin,
};

#[derive(Debug, Clone)]
pub(crate) enum GamesIntent {
    OfferNew,
    OfferExamples,
    SetUp(GameKind),
    Example(GameKind),
    SetUpScenario(ScenarioFile),
    /// Starts it with its own figures.
    TryScenario(ScenarioFile),
    OfferQuickStart(GameKind),
    Begin(Box<Setup>, Origin),
    AskForFile,
    Open(PathBuf),
    Recover(PathBuf),
    /// Takes a game off the home screen. Its file stays.
    Forget(PathBuf),
    Restore,
    AskWhereToSave,
    SaveAs(PathBuf),
    OfferNext,
    SetUpNext(Box<Carried<Setup>>),
    BackToForm,
    GoHome,
    Quit,
    QuitUnsaved,
}
