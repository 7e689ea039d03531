//! Keys, and tables of what they do. One table feeds dispatch, the hint bar and help.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::text::phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    WordLeft,
    WordRight,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
}

impl Key {
    /// No key for a release, and two for Alt: that is what a quick Esc and a letter look like.
    pub(crate) fn from_event(event: KeyEvent) -> Vec<Self> {
        let (control, alt) = (
            event.modifiers.contains(KeyModifiers::CONTROL),
            event.modifiers.contains(KeyModifiers::ALT),
        );
        let key = match event.code {
            _ if event.kind == KeyEventKind::Release => return Vec::new(),
            // Windows sends AltGr as Ctrl+Alt.
            KeyCode::Char(c) if control && alt => Self::Char(c),
            KeyCode::Char(c) if alt => return vec![Self::Esc, Self::Char(c)],
            // Windows gives a capital when Caps Lock is on.
            KeyCode::Char(c) if control => match c.to_ascii_lowercase() {
                'h' => Self::Backspace,
                'j' => Self::Enter,
                c => Self::Ctrl(c),
            },
            KeyCode::Char(c) => Self::Char(c),
            KeyCode::Left if control || alt => Self::WordLeft,
            KeyCode::Right if control || alt => Self::WordRight,
            KeyCode::Backspace if control || alt => Self::Ctrl('w'),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::F(1) => Self::F1,
            _ => return Vec::new(),
        };
        vec![key]
    }

    /// Where a scrolling key takes a position among `count`.
    pub(crate) fn scrolled(self, position: usize, count: usize) -> Option<usize> {
        const PAGE: usize = 10;
        let moved = match self {
            Self::Up => position.saturating_sub(1),
            Self::Down => position + 1,
            Self::PageUp => position.saturating_sub(PAGE),
            Self::PageDown => position + PAGE,
            Self::Home => 0,
            Self::End => count,
            _ => return None,
        };
        Some(moved.min(count.saturating_sub(1)))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::BackTab => f.write_str("Shift-Tab"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            named => write!(f, "{named:?}"),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Binding<C: 'static> {
    /// The first is the one that hints show.
    pub keys: &'static [Key],
    /// For the hint bar; empty keeps it to help and the menu.
    pub hint: &'static str,
    pub about: &'static str,
    pub command: C,
}

pub(crate) const fn bind<C>(
    keys: &'static [Key],
    hint: &'static str,
    about: &'static str,
    command: C,
) -> Binding<C> {
    Binding {
        keys,
        hint,
        about,
        command,
    }
}

impl<C> Binding<C> {
    pub(crate) fn to_hint(&self) -> Option<Hint> {
        (!self.hint.is_empty()).then(|| hint(self.keys[0], self.hint))
    }

    pub(crate) fn to_help(&self) -> (String, String) {
        (phrase::joined(self.keys, " "), self.about.to_owned())
    }
}

pub(crate) fn command_for<'a, C: Copy + 'static>(
    key: Key,
    table: impl IntoIterator<Item = &'a Binding<C>>,
) -> Option<C> {
    table
        .into_iter()
        .find(|binding| binding.keys.contains(&key))
        .map(|binding| binding.command)
}

#[derive(Debug, Clone)]
pub(crate) struct Hint {
    pub key: String,
    pub does: String,
}

pub(crate) fn hint(key: impl ToString, does: impl ToString) -> Hint {
    Hint {
        key: key.to_string(),
        does: does.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chords_are_the_same_with_caps_lock_and_with_option() {
        for (modifiers, code, key) in [
            (KeyModifiers::CONTROL, KeyCode::Char('G'), Key::Ctrl('g')),
            (KeyModifiers::CONTROL, KeyCode::Char('H'), Key::Backspace),
            (KeyModifiers::CONTROL, KeyCode::Right, Key::WordRight),
            (KeyModifiers::ALT, KeyCode::Left, Key::WordLeft),
            (KeyModifiers::ALT, KeyCode::Backspace, Key::Ctrl('w')),
        ] {
            assert_eq!(Key::from_event(KeyEvent::new(code, modifiers)), [key]);
        }
    }
}
