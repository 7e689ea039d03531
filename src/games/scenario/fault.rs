//! What is wrong with a scenario, shown as a compiler would show it.

use std::{fmt, ops::Range};

use unicode_width::UnicodeWidthStr;

use crate::text::{Text, phrase};

/// How much of a long line is shown before and after the part at fault.
const CONTEXT_CHARS: usize = 28;

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ScenarioFault {
    pub line: usize,
    pub message: Text,
    /// The line, or as much of it as matters.
    pub excerpt: String,
    /// The columns of the excerpt that are at fault.
    pub underlined: Range<usize>,
}

impl ScenarioFault {
    /// `culprit` is a range of bytes in `source`. It may run on past the end of its line.
    pub(super) fn new(source: &str, line: usize, culprit: Range<usize>, message: Text) -> Self {
        let before = source[..culprit.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        let onward = source[culprit.start..]
            .split('\n')
            .next()
            .unwrap_or_default();
        let (within, after) = onward.split_at(culprit.len().min(onward.len()));

        let before = match before.char_indices().nth_back(CONTEXT_CHARS) {
            Some((cut, _)) if cut > 3 => format!("...{}", spaced(&before[cut..])),
            _ => spaced(before),
        };
        let within = phrase::brief(&Text::from(within));
        let after = match after.char_indices().nth(CONTEXT_CHARS) {
            Some((cut, _)) => format!("{}...", spaced(&after[..cut])),
            None => spaced(after),
        };
        Self {
            line,
            message,
            excerpt: format!("{before}{within}{after}").trim_end().to_owned(),
            underlined: before.width()..before.width() + within.width().max(1),
        }
    }

    pub(super) fn of_line(source: &str, line: usize, message: Text) -> Self {
        let written = source
            .lines()
            .nth(line.saturating_sub(1))
            .unwrap_or_default();
        Self::new(written, line, 0..written.len(), message)
    }

    pub(crate) fn whole_file(message: impl Into<Text>) -> Self {
        Self {
            line: 1,
            message: message.into(),
            excerpt: String::new(),
            underlined: 0..0,
        }
    }

    /// The excerpt beside its line number, and the underline.
    pub(crate) fn quotation(&self) -> Vec<String> {
        if self.excerpt.is_empty() {
            return Vec::new();
        }
        let indent = " ".repeat(self.underlined.start);
        let underline = "^".repeat(self.underlined.len());
        vec![
            format!("{:>5} | {}", self.line, self.excerpt),
            format!("{:>5} | {indent}{underline}", ""),
        ]
    }
}

/// Safe to print, with the spaces at its ends kept.
fn spaced(part: &str) -> String {
    let guarded = Text::from(format!("|{part}|"));
    let inner = guarded
        .strip_prefix('|')
        .and_then(|text| text.strip_suffix('|'));
    inner.unwrap_or_default().to_owned()
}

impl fmt::Display for ScenarioFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)?;
        for line in self.quotation() {
            write!(f, "\n{line}")?;
        }
        Ok(())
    }
}

/// Every fault of a file, in the order of its lines. There is at least one.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) struct ScenarioFaults {
    pub list: Vec<ScenarioFault>,
    /// Whether it has no steps at all, and so may be some other kind of file.
    pub is_prose: bool,
}

impl fmt::Display for ScenarioFaults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = phrase::count(self.list.len(), "fault");
        write!(
            f,
            "the scenario has {count}\n\n{}",
            phrase::joined(&self.list, "\n\n")
        )
    }
}
