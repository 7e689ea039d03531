//! Text as people type and save it.

pub(crate) mod args;
pub(crate) mod file;
pub(crate) mod keyword;
pub(crate) mod matching;
pub(crate) mod misread;
pub(crate) mod numbers;
pub(crate) mod phrase;
pub(crate) mod scanner;

use std::{fmt, ops::Deref};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

/// One trimmed line that is safe to print: no control or direction-changing characters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Text(String);

impl From<String> for Text {
    fn from(raw: String) -> Self {
        if is_plain_ascii(&raw) && raw.trim().len() == raw.len() {
            return Self(raw);
        }
        let visible = without_colour_codes(&raw)
            .flat_map(str::chars)
            .filter_map(|c| match c {
                _ if c.is_whitespace() => Some(' '),
                _ if c.is_control() || is_invisible(c) => None,
                _ => Some(c),
            });
        Self(visible.nfc().collect::<String>().trim().to_owned())
    }
}

impl From<&str> for Text {
    fn from(raw: &str) -> Self {
        raw.to_owned().into()
    }
}

/// Whether each byte is a letter one column wide.
pub(crate) fn is_plain_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// A document with plain line ends and spaces. Markdown sees no heading or list item behind a
/// no-break space or a colour code.
pub(crate) fn as_typed(document: &str) -> String {
    let text: String = without_colour_codes(document.trim_start_matches('\u{feff}')).collect();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace('\u{a0}', " ")
}

/// Text copied from a terminal has codes such as `ESC [ 1 ; 32 m`, whose tail would otherwise stay.
fn without_colour_codes(raw: &str) -> impl Iterator<Item = &str> {
    raw.split('\u{1b}').enumerate().map(|(index, part)| {
        let code = part.strip_prefix('[').filter(|_| index > 0);
        code.and_then(|code| {
            code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
                .strip_prefix('m')
        })
        .unwrap_or(part)
    })
}

/// Soft hyphens, zero-width spaces, byte-order marks and the bidirectional controls.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
    ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl Text {
    /// Whether it shows nothing. Joiners and fillers are kept, since some scripts need them.
    pub(crate) fn is_blank(&self) -> bool {
        let is_filler = |c| matches!(c, ' ' | '\u{115f}' | '\u{2800}' | '\u{3164}');
        self.chars().all(|c| is_filler(c) || c.width() == Some(0))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A message of several lines, each made safe to print, with its indentation kept.
pub(crate) fn printable(message: &str) -> String {
    let line = |line: &str| {
        let indent = line.len() - line.trim_start_matches(' ').len();
        format!("{:indent$}{}", "", Text::from(line))
    };
    message.lines().map(line).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn keeps_what_is_visible_and_nothing_else() {
        for (raw, clean) in [
            (" Mab\t", "Mab"),
            ("Old\nMab\0", "Old Mab"),
            ("\u{1b}[2JMab\u{9b}", "[2JMab"),
            ("\u{feff}a\u{202e}b\u{2066}c", "abc"),
            ("\u{1b}[1;32mMab\u{1b}[0m", "Mab"),
            ("Zoe\u{308}\u{a0}魔女", "Zoë 魔女"),
        ] {
            assert_eq!(&*Text::from(raw), clean);
        }
    }

    #[test]
    fn joiners_and_fillers_alone_are_blank() {
        for blank in [
            "",
            "\u{200d}",
            "\u{3164} \u{115f}\u{1160}\u{ffa0}",
            "\u{200c}\u{fe0f}\u{2800}\u{e0041}\u{180e}",
        ] {
            assert!(Text::from(blank).is_blank(), "{blank:?}");
        }
        assert!(!Text::from("🧙\u{200d}♀\u{fe0f}").is_blank());
    }
}
