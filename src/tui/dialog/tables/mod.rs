//! The roll tables: type a few letters, see a table's rows, and roll on it.

mod browser;
mod draw;
mod preview;

pub(crate) use self::browser::TableBrowser;
