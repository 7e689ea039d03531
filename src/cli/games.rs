//! The commands that write a session file and exit.

use std::path::Path;

use anyhow::{Context, Result};

use super::{
    args::{Data, Start},
    print, warn,
};
use crate::{
    dice::seed_or_fresh,
    games::Setup,
    limits, own_tables,
    places::Places,
    play::EntryKind,
    session::{History, Origin, Session},
    tables::{DataFolder, GameKind},
    text::{file, phrase},
};

impl Data {
    pub(super) fn in_force(&self) -> Result<DataFolder> {
        own_tables::in_force(self.folder.as_deref(), Places::find().ok().as_ref())
    }
}

impl Start {
    fn seed(&self) -> Result<u64> {
        seed_or_fresh(self.seed)
    }

    fn data(&self) -> Result<DataFolder> {
        let data = self.data.in_force()?;
        data.stray_files().iter().for_each(|line| warn(line));
        if let Some(folder) = &self.data.folder {
            own_tables::require_files(&data, folder)?;
        }
        Ok(data)
    }
}

fn read_setup(game: GameKind, path: &Path) -> Result<(Setup, String)> {
    let label = path.display().to_string();
    let setup =
        file::read_text(path, limits::DOCUMENT_BYTES).and_then(|text| Setup::parse(game, &text));
    Ok((setup.with_context(|| label.clone())?, label))
}

fn write(path: &Path, (setup, label): (Setup, String), origin: Origin) -> Result<()> {
    let session = Session::create(path, History::begin(&setup, origin).context(label)?)?;
    for (_, entry) in session
        .history()
        .log()
        .filter(|(_, entry)| entry.kind == EntryKind::Warning)
    {
        warn(&format!("warning: {}", entry.text));
    }
    let names = phrase::and(setup.figure_cards().iter().map(|card| card.name()));
    print([format!(
        "Wrote {}: {}, with {names}.",
        path.display(),
        setup.kind().about().title
    )])
}

pub(crate) fn new(game: GameKind, path: &Path, setup: Option<&Path>, start: &Start) -> Result<()> {
    let data = start.data()?;
    let origin = Origin {
        tables: data.tables(game)?,
        seed: start.seed()?,
        series: Vec::new(),
    };
    write(
        path,
        setup.map_or_else(
            || own_tables::example(game, &data),
            |setup| read_setup(game, setup),
        )?,
        origin,
    )
}

pub(crate) fn next(
    finished: &Path,
    path: &Path,
    other_forces: Option<&Path>,
    start: &Start,
) -> Result<()> {
    let history = History::read(finished)?;
    let (game, label) = (history.game(), finished.display().to_string());
    let origin = history
        .next_origin(&start.data()?, start.seed()?)
        .with_context(|| label.clone())?;
    const RIVAL: &str = "For the rival's sorcerer, add --setup with that army's set-up file.";
    let setup = match other_forces {
        Some(setup) => read_setup(game.kind(), setup)?,
        None => (
            game.carried_forward(history.tables())
                .map_err(|refusal| anyhow::anyhow!("{label}: {refusal} {RIVAL}"))?,
            label,
        ),
    };
    write(path, setup, origin)?;
    print((other_forces.is_none() && history.rival_is_due()).then_some(RIVAL))
}

pub(crate) fn recover(damaged: &Path, path: &Path) -> Result<()> {
    let (history, damage) = History::recover(damaged)?;
    let steps = phrase::count(history.cursor(), "step");
    Session::create(path, history)?;
    let cause = damage.map_or("No line is damaged".into(), |damage| {
        phrase::capitalised(&damage.to_string())
    });
    print([format!(
        "{cause}. Wrote {steps} to {}; {} is untouched.",
        path.display(),
        damaged.display()
    )])
}
