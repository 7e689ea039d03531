//! Filling the set-up form from elsewhere, and saving it.

use std::path::PathBuf;

use crate::{games::Setup, play::form::Card};

#[derive(Debug, Clone)]
pub(crate) enum FormIntent {
    AskForFigures,
    ReadFigures(PathBuf),
    ChooseAmong(Vec<Card>),
    Take(Vec<Card>),
    AskWhereToSave(Box<Setup>),
    Save(Box<Setup>, PathBuf),
}
