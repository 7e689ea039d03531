//! What a campaign keeps of one session: where the game stands, and none of its steps.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{folder, series};
use crate::{
    games::Game,
    play::{Finish, Force, Id, Standing},
    session::{EarlierGame, History},
    text::Text,
};

pub(crate) struct GameFile {
    pub path: PathBuf,
    /// The file's name.
    pub name: Text,
    pub game: Game,
    pub is_over: bool,
    pub forces: Vec<Force>,
    /// Who each of those is.
    pub ids: Vec<Id>,
    pub id: Id,
    pub(super) checksum: Id,
    pub(super) seed: u64,
    pub(super) age: Age,
}

pub(super) enum Age {
    /// In milliseconds since 1970.
    Began(u64),
    /// From before forces had identities, when these were all that linked games.
    Early {
        series: Vec<EarlierGame>,
        /// What the forces were called when it began.
        first_names: Vec<Text>,
    },
}

impl GameFile {
    pub(crate) fn of(path: &Path, history: &mut History) -> Result<Self> {
        let game = history.game().clone();
        let forces = game.forces();
        let age = match history.began() {
            Some(began) => Age::Began(began),
            None => early(history)?,
        };
        Ok(Self {
            path: path.to_owned(),
            name: folder::file_name(path),
            is_over: game.is_over(),
            game,
            ids: series::ids(history.id(), &forces),
            forces,
            id: history.id(),
            checksum: history.checksum()?,
            seed: history.seed(),
            age,
        })
    }

    /// How each force did; nothing until the game is over.
    pub(super) fn results(&self) -> impl Iterator<Item = &Standing> {
        let counted = self.forces.iter().filter(|_| self.is_over);
        counted.map(|force| &force.standing)
    }

    /// The places of those who finished so; nobody until the game is over.
    pub(crate) fn those_who(&self, finish: Finish) -> Vec<usize> {
        let has_finished_so = |&place: &usize| self.is_over && self.forces[place].finish == finish;
        (0..self.forces.len()).filter(has_finished_so).collect()
    }

    /// Several winners are a draw. One who draws against no other force has not won.
    pub(crate) fn winners(&self) -> Vec<usize> {
        match self.those_who(Finish::Drew) {
            several if several.len() > 1 => several,
            _ => self.those_who(Finish::Won),
        }
    }
}

fn early(history: &History) -> Result<Age> {
    let at_first = history.first_position()?.forces().into_iter();
    Ok(Age::Early {
        series: history.earlier(),
        first_names: at_first.map(|force| force.standing.name).collect(),
    })
}
