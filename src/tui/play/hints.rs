//! The hint bar of the play screen.

use super::{
    placing::Placing,
    shortcuts::KEPT_HINTS,
    state::{Mode, Play},
};
use crate::{
    play::Asks,
    tui::keys::{Hint, Key, hint},
};

impl Play {
    /// Returns the hints, and how many of the last must stay.
    pub(super) fn hints(&self) -> (Vec<Hint>, usize) {
        let mut hints = match &self.mode {
            Mode::Command(_) => vec![
                hint(Key::Enter, "run"),
                hint(Key::Tab, "complete"),
                hint("↑↓", "history"),
            ],
            Mode::Placing(placing) => placing_hints(placing),
            Mode::Prompt if self.answering.entry.is_empty() => {
                return (self.prompt_hints(), KEPT_HINTS);
            }
            Mode::Prompt => vec![hint(Key::Enter, "take what is typed")],
        };
        hints.push(hint(Key::Esc, "cancel"));
        (hints, 1)
    }

    fn prompt_hints(&self) -> Vec<Hint> {
        let mut hints = self.answer_hints();
        if self.unsaved.is_some() {
            hints.insert(0, hint('S', "save elsewhere"));
        }
        for shortcut in self.shortcuts() {
            let (Some(own), Ok(_)) = (shortcut.hint, shortcut.intent) else {
                continue;
            };
            if shortcut.keys[0] == Key::Char(' ') {
                hints.insert(0, own);
            } else if !hints.iter().any(|shown| shown.key == own.key) {
                hints.push(own);
            }
        }
        hints
    }

    fn answer_hints(&self) -> Vec<Hint> {
        let go_on = hint("Space", "go on");
        match &self.prompt.asks {
            Asks::Roll(_) => vec![
                hint("Space", "roll on"),
                hint(Key::Enter, "roll once"),
                hint("0-9", "real die"),
            ],
            Asks::One { choices, .. } if choices.is_empty() => Vec::new(),
            Asks::One { .. } if self.answering.highlight.is_none() => {
                vec![hint("↑↓ 1-9", "choose"), hint(Key::Enter, "accept")]
            }
            Asks::One { .. } => vec![go_on, hint(Key::Enter, "accept"), hint("↑↓ 1-9", "choose")],
            Asks::Several { .. } => {
                vec![go_on, hint(Key::Enter, "accept"), hint("1-9 Tab", "tick")]
            }
            Asks::Spot { .. } => vec![go_on, hint("0-9", "type X Y"), hint("←↑↓→", "point")],
            Asks::Scores {
                form,
                default: None,
            } => vec![hint("0-9", format!("type {form}"))],
            Asks::Scores { form, .. } => vec![go_on, hint("0-9", format!("type {form}"))],
            Asks::Number { .. } => vec![go_on, hint("0-9", "type a number")],
            Asks::Wait { .. } => vec![go_on],
            Asks::Nothing => vec![hint('R', "report"), hint('V', "cards"), hint('H', "home")],
        }
    }
}

fn placing_hints(placing: &Placing) -> Vec<Hint> {
    let (step, other) = match placing.fine {
        true => ("move 1/4\"", "inch steps"),
        false => ("move 1\"", "finer steps"),
    };
    vec![
        hint(Key::Enter, "place it"),
        hint("←↑↓→", step),
        hint(Key::Tab, other),
        hint("0-9", "type X Y"),
    ]
}
