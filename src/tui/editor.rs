//! One line of text being typed.

use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{keys::Key, theme};
use crate::{limits, text::Text};

#[derive(Debug, Clone, Default)]
pub(crate) struct Editor(Input);

impl Editor {
    pub(crate) fn with(text: impl ToString) -> Self {
        Self(Input::new(text.to_string()))
    }

    pub(crate) fn text(&self) -> &str {
        self.0.value()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    /// Returns whether it was a key for editing.
    pub(crate) fn press(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if c.is_control() || self.text().chars().count() >= limits::LINE_CHARS => {
                return true;
            }
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            _ => return false,
        };
        self.0.handle(request);
        true
    }

    pub(crate) fn paste(&mut self, pasted: &str) {
        let (before, after) = self.around_cursor();
        let room = limits::LINE_CHARS.saturating_sub(self.text().chars().count());
        let before: String = before
            .chars()
            .chain(Text::from(pasted).chars().take(room))
            .collect();
        self.0 = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
    }

    fn around_cursor(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(
            text.char_indices()
                .nth(self.0.cursor())
                .map_or(text.len(), |(at, _)| at),
        )
    }

    /// The text with its cursor, scrolled so that the cursor shows within `width`.
    pub(crate) fn line(&self, width: usize) -> Line<'static> {
        let (before, after) = self.around_cursor();
        let mut room = width.saturating_sub(2);
        let fits = |(_, letter): &(usize, &str)| {
            room.checked_sub(letter.width())
                .inspect(|left| room = *left)
                .is_some()
        };
        let start = before
            .grapheme_indices(true)
            .rev()
            .take_while(fits)
            .last()
            .map_or(before.len(), |(at, _)| at);
        let (under, rest) = after.split_at(after.graphemes(true).next().map_or(0, str::len));
        let cursor = if under.is_empty() {
            Span::styled("_", theme::KEY)
        } else {
            Span::styled(under.to_owned(), theme::SELECTED)
        };
        Line::from(vec![
            Span::styled(before[start..].to_owned(), theme::STRONG),
            cursor,
            Span::styled(rest.to_owned(), theme::STRONG),
        ])
    }
}
