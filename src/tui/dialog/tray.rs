//! The dice tray: roll anything, beside its exact distribution and the rolls before it.

use anyhow::{Result, anyhow};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    histogram,
    popup::{Popup, Reaction},
};
use crate::{
    dice::{Distribution, Labelled, Total},
    play::Entry,
    refusal,
    session::TrayRoll,
    tui::{
        editor::Editor,
        intent::TablesIntent,
        keys::{Hint, Key, hint},
        theme,
        widget::{self, Row, length},
    },
};

const EXAMPLES: &str = "Any dice, and a label: 7d6, 4d6kh3, 10d6 4+, 2d6+1 morale";

#[derive(Default)]
pub(crate) struct Tray {
    dice: Editor,
    /// What the GM's own dice show. Left empty, the computer rolls.
    real: Editor,
    is_on_real: bool,
    /// `None` until what is typed is dice.
    understood: Option<TrayReading>,
    /// The latest last.
    rolls: Vec<Entry>,
    /// Whether the last of `rolls` is of the dice that are typed.
    has_rolled: bool,
    /// What Up brings back, the latest last.
    earlier: Vec<Labelled>,
    /// How far back among them Up has gone.
    recalled: usize,
}

struct TrayReading {
    reading: Option<String>,
    odds: refusal::Result<Distribution>,
}

impl Tray {
    pub(crate) fn new(rolls: Vec<Entry>, earlier: Vec<Labelled>) -> Self {
        Self {
            rolls,
            earlier,
            ..Self::default()
        }
    }

    pub(crate) fn having_rolled(mut self, typed: &str, was_real: bool) -> Self {
        self.dice = Editor::with(typed);
        self.retyped();
        Self {
            has_rolled: true,
            is_on_real: was_real,
            recalled: 1,
            ..self
        }
    }

    fn retyped(&mut self) {
        let understand = |Labelled { dice, .. }| TrayReading {
            reading: dice.reading(),
            odds: dice.distribution(),
        };
        self.understood = self.dice.text().parse().ok().map(understand);
        self.has_rolled = false;
    }

    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.earlier.len());
        let dice = self.earlier.get(self.earlier.len() - self.recalled);
        self.dice = dice.map_or_else(Editor::default, Editor::with);
        self.retyped();
    }

    fn roll(&self) -> Result<Reaction> {
        let dice: Labelled = self.dice.text().parse()?;
        let real = match self.real.text().trim() {
            "" => None,
            typed => {
                let not_numbers = || anyhow!("Type what your dice show, in numbers.");
                Some(Box::new(dice.dice.read(typed).ok_or_else(not_numbers)??))
            }
        };
        let roll = TablesIntent::RollInTray(TrayRoll { dice, real }, self.dice.text().into());
        Ok(Reaction::Act(roll.into()))
    }

    /// The roll of what is typed, and those before it.
    fn latest_and_older(&self) -> (Option<&Entry>, &[Entry]) {
        match self.rolls.split_last() {
            Some((latest, older)) if self.has_rolled => (Some(latest), older),
            _ => (None, &self.rolls),
        }
    }

    fn fields(&self, width: usize) -> Vec<Row> {
        let unfilled = "Tab to type them; left empty, the computer rolls";
        vec![
            field("Dice     ", &self.dice, !self.is_on_real, "", width),
            field("You threw", &self.real, self.is_on_real, unfilled, width),
        ]
    }

    /// The roll in words or, before it is made, how the dice were read.
    fn words(&self, width: usize) -> Vec<Row> {
        let (words, style) = match (self.latest_and_older().0, &self.understood) {
            (Some(latest), _) => (&*latest.text, theme::MAGIC.bold()),
            (None, Some(TrayReading { reading, .. })) => {
                (reading.as_deref().unwrap_or(" "), theme::PLAIN)
            }
            (None, None) => (EXAMPLES, theme::FAINT),
        };
        widget::wrap(&widget::cut(words, width * 5 / 2), width, style)
    }

    fn chart(&self, width: usize, height: usize) -> Vec<Row> {
        let rolled = self
            .latest_and_older()
            .0
            .and_then(|entry| entry.roll.as_ref());
        let total: Option<Total> = rolled.map(|roll| roll.total);
        match self.understood.as_ref().map(|dice| &dice.odds) {
            Some(Ok(odds)) => {
                let mut rows = vec![widget::row(histogram::caption(odds, total), theme::PLAIN)];
                rows.extend(histogram::rows(
                    odds,
                    total,
                    width,
                    height.saturating_sub(1),
                ));
                rows
            }
            Some(Err(why)) => widget::wrap(
                &format!("{why} It can still be rolled."),
                width,
                theme::FAINT,
            ),
            None => Vec::new(),
        }
    }

    fn history(&self, width: usize, most: usize) -> Vec<Row> {
        let mut rows = Vec::new();
        for entry in self.latest_and_older().1.iter().rev().take(most) {
            if rows.is_empty() {
                rows.push(widget::row("Earlier", theme::STRONG));
            }
            rows.push(widget::row(widget::cut(&entry.text, width), theme::PLAIN));
        }
        rows
    }
}

fn field(name: &str, editor: &Editor, has_focus: bool, if_empty: &str, width: usize) -> Row {
    let room = width.saturating_sub(name.len() + 3);
    let (mut row, pointer) = match (has_focus, editor.text()) {
        (true, _) => (editor.line(room), "›"),
        (false, "") => (widget::row(widget::cut(if_empty, room), theme::FAINT), " "),
        (false, typed) => (widget::row(widget::cut(typed, room), theme::PLAIN), " "),
    };
    let lead = widget::span(format!("{name} {pointer} "), theme::ACCENT);
    row.spans.insert(0, lead);
    row
}

impl Popup for Tray {
    fn press(&mut self, key: Key) -> Result<Reaction> {
        match key {
            Key::Esc => return Ok(Reaction::Close),
            Key::Enter => return self.roll(),
            Key::Tab | Key::BackTab => self.is_on_real = !self.is_on_real,
            Key::Up => self.recall(self.recalled + 1),
            Key::Down => self.recall(self.recalled.saturating_sub(1)),
            _ if self.is_on_real => drop(self.real.press(key)),
            // After a roll, typing dice starts afresh.
            Key::Char('0'..='9' | 'd' | 'D' | '(') if self.has_rolled => {
                self.recall(0);
                self.dice.press(key);
                self.retyped();
            }
            _ if self.dice.press(key) => self.retyped(),
            _ => {}
        }
        Ok(Reaction::Stay)
    }

    fn paste(&mut self, text: &str) -> Result<Reaction> {
        if self.is_on_real {
            self.real.paste(text);
        } else {
            self.dice.paste(text);
            self.retyped();
        }
        Ok(Reaction::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let (width, height) = widget::size(area);
        let frame = area.centered(
            length((width * 3 / 4).max(74)),
            length((height * 2 / 3).max(19)),
        );
        let inside = widget::focus_pane(buffer, frame, "Dice tray");
        let (width, height) = widget::size(inside);
        let mut rows = self.fields(width);
        match complaint {
            Some(_) => rows.extend(widget::complaint_rows(complaint, width)),
            None => rows.extend(self.words(width)),
        }
        let room = height.saturating_sub(rows.len());
        let most_earlier = if self.understood.is_some() {
            room / 4
        } else {
            room
        };
        let history = self.history(width, most_earlier);
        rows.extend(self.chart(width, room.saturating_sub(history.len())));
        rows.extend(history);
        widget::put(buffer, inside, rows);

        let other_field = if self.is_on_real {
            "the dice"
        } else {
            "real dice"
        };
        let mut hints = vec![hint(Key::Enter, "roll"), hint(Key::Tab, other_field)];
        if !self.earlier.is_empty() {
            hints.push(hint("↑↓", "earlier dice"));
        }
        hints.push(hint(Key::Esc, "close"));
        hints
    }
}
