//! One line of text being typed.

use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{keys::Key, theme};
use crate::text::Text;

/// It never cuts what it is given: whoever takes the text refuses one that is too long.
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
            Key::Char(c) if c.is_control() => return true,
            Key::Char(c) => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::WordLeft => InputRequest::GoToPrevWord,
            Key::WordRight => InputRequest::GoToNextWord,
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
        let before = format!("{before}{}", Text::from(pasted));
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
        let mut start = before.len();
        for (at, letter) in before.grapheme_indices(true).rev() {
            let Some(left) = room.checked_sub(letter.width()) else {
                break;
            };
            (start, room) = (at, left);
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::limits;

    #[test]
    fn an_overlong_paste_is_kept_whole() {
        let long = "x".repeat(limits::LINE_CHARS);
        let mut editor = Editor::with("note ");
        editor.paste(&long);
        editor.press(Key::Char('!'));
        assert_eq!(editor.text(), format!("note {long}!"));
    }

    #[test]
    fn the_cursor_moves_by_words() {
        let mut editor = Editor::with("old grey Mab");
        for key in [Key::WordLeft, Key::WordLeft, Key::WordRight, Key::Char('*')] {
            editor.press(key);
        }
        assert_eq!(editor.text(), "old grey *Mab");
    }
}
