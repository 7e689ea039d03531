//! Popups. Each takes the keys until it closes, and hands its result to a function of the app.

mod log;
mod picker;
mod reader;
mod sheet;
mod tray;

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

pub(crate) use self::{
    log::LogView,
    picker::Picker,
    reader::{Paragraph, Reader},
    sheet::SheetForm,
    tray::Tray,
};
use super::{
    app::App,
    keys::{Hint, Key},
    theme,
    widget::{
        Row, {self},
    },
};

/// What to do with a dialog's result. On an error the dialog stays open and shows it.
type Then<T> = Box<dyn Fn(&mut App, T) -> Result<()>>;

pub(crate) enum Turn {
    Stay,
    Close,
    /// Close, and let the page have the key.
    PassOn,
}

pub(crate) trait Popup {
    fn press(&mut self, key: Key, app: &mut App) -> Result<Turn>;

    fn paste(&mut self, _text: &str, _app: &mut App) -> Result<Turn> {
        Ok(Turn::Stay)
    }

    /// Returns its hints, the way out last.
    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint>;
}

pub(crate) struct Dialog {
    popup: Box<dyn Popup>,
    complaint: Option<String>,
}

impl<P: Popup + 'static> From<P> for Dialog {
    fn from(popup: P) -> Self {
        Self {
            popup: Box::new(popup),
            complaint: None,
        }
    }
}

impl Dialog {
    pub(crate) fn press(&mut self, key: Key, app: &mut App) -> Result<Turn> {
        self.complaint = None;
        self.popup.press(key, app)
    }

    pub(crate) fn paste(&mut self, text: &str, app: &mut App) -> Result<Turn> {
        self.complaint = None;
        self.popup.paste(text, app)
    }

    pub(crate) fn complain(&mut self, complaint: String) {
        self.complaint = Some(complaint);
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect) -> Vec<Hint> {
        self.popup.draw(buffer, area, self.complaint.as_deref())
    }
}

/// Columns that a focus pane takes from its width: the borders and the margins.
const TRIM: usize = 4;

pub(crate) fn complaint_rows(complaint: Option<&str>, width: usize) -> Vec<Row> {
    let lines = complaint.into_iter().flat_map(str::lines).enumerate();
    let lead = |index| {
        vec![widget::span(
            if index == 0 { "✗ " } else { "  " },
            theme::BAD,
        )]
    };
    lines
        .flat_map(|(index, line)| widget::hang(lead(index), 2, line.trim(), width, theme::BAD))
        .collect()
}
