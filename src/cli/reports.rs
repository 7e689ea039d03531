//! `tableside report` and `tableside sheets`.

use std::path::PathBuf;

use anyhow::Result;

use super::{print, warn};
use crate::{report, session::History};

#[derive(clap::Args)]
pub(crate) struct ReportArgs {
    /// A session, finished or not
    file: PathBuf,
}

pub(super) fn report(args: ReportArgs) -> Result<()> {
    let history = History::read(&args.file)?;
    history.notices.iter().for_each(|notice| warn(notice));
    print(report::markdown(&history).lines())
}
