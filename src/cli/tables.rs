//! `tableside tables`.

mod roll_tables;

use std::{ops::RangeInclusive, path::PathBuf};

use anyhow::Result;
use clap::{Subcommand, value_parser};

use self::roll_tables::RollOnTable;
use super::print;
use crate::{
    games::spell_import, import, limits, own_tables, places::Places, tables::add_roll_tables,
    text::Text,
};

const SPELL_LEVELS: RangeInclusive<i64> = 1..=limits::SPELL_LEVELS as i64;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum TablesCommand {
    /// Show the roll tables in a Markdown, CSV, text or Foundry file
    Show {
        /// A file with one table or many
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Roll on a table in a file
    Roll(RollOnTable),
    /// Check files of roll tables, and copy them to where every game finds them
    Add {
        /// Markdown, CSV, text or Foundry files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// The folder to add to; without one, your config folder
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
        /// Overwrite the copy of a file that was added before
        #[arg(long)]
        replace: bool,
    },
    /// Write the built-in tables to a folder, to edit
    Export {
        /// Without one, your config folder, where they are used with no flag
        dir: Option<PathBuf>,
    },
    /// Report every fault in a folder of tables
    Check {
        /// Without one, your config folder
        dir: Option<PathBuf>,
    },
    /// Replace one spell level's table from CSV, TSV, Markdown or pasted text
    #[command(after_help = "Example:\n  \
        tableside tables import first-level.csv --level 1 --data my-tables")]
    Import {
        /// A file with a range and a spell on each row
        file: PathBuf,
        /// The spell level to replace
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(SPELL_LEVELS))]
        level: u8,
        /// A list of your own, such as cleric; without one, the magic-user's spells
        #[arg(long, value_name = "LIST", value_parser = spell_import::check_list_name)]
        list: Option<Text>,
        /// The folder to change; without one, your config folder
        #[arg(long, value_name = "DIR")]
        data: Option<PathBuf>,
    },
}

pub(super) fn run(command: TablesCommand) -> Result<()> {
    let or_own = |folder: Option<PathBuf>| {
        folder.map_or_else(|| Places::find().map(|places| places.own_tables), Ok)
    };
    print(match command {
        TablesCommand::Show { file, json } => roll_tables::show(&file, json)?,
        TablesCommand::Roll(args) => roll_tables::roll(args)?,
        TablesCommand::Add {
            files,
            data,
            replace,
        } => add_roll_tables(&files, &or_own(data)?, replace)?,
        TablesCommand::Export { dir } => vec![own_tables::export(&or_own(dir)?)?],
        TablesCommand::Check { dir } => vec![own_tables::check(&or_own(dir)?)?],
        TablesCommand::Import {
            file,
            level,
            list,
            data,
        } => {
            let folder = or_own(data)?;
            let table = import::read_table(&file, &own_tables::folder_or_built_in(&folder)?)?;
            let mut lines = table.lines();
            lines.push(table.install_in(&folder, list.as_deref(), level.into())?);
            lines
        }
    })
}
