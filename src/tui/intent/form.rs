//! Filling the set-up form from elsewhere, and saving it.

use std::path::PathBuf;

use crate::{games::Setup, play::form::Card};

#[derive(Debug, Clone)]
pub(crate) enum FormIntent {
    AskForFigures,
    ReadFigures(PathBuf),
    /// Takes them at once, unless they clash with the form's settings.
    Welcome(Newcomers),
    ChooseAmong(Newcomers),
    Take(Newcomers),
    AskWhereToSave(Box<Setup>),
    Save(Box<Setup>, PathBuf),
}

/// Cards on their way into the form.
#[derive(Debug, Clone, Default)]
pub(crate) struct Newcomers {
    pub cards: Vec<Card>,
    /// The form's settings, where the cards bring a change to them.
    pub settings: Option<Card>,
    /// Where they were written for other settings than the form keeps.
    pub clashes: Vec<String>,
}
