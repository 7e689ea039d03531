//! A question with a list that typing filters: choices, ticks, free text or a file.

use std::fs;

use anyhow::{Result, bail};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{Popup, TRIM, Then, Turn, complaint_rows};
use crate::{
    places::Places,
    play::{Ask, Choice},
    text::{Text, matching, phrase},
    tui::{
        app::App,
        editor::Editor,
        keys::{Hint, Key, hint},
        theme,
        widget::{
            Row, {self},
        },
    },
};

const MOST_FILES_LISTED: usize = 2_000;
const NOTHING_FITS: &str = "Nothing in the list fits that.";

pub(crate) struct Picked {
    /// The choices taken; none if text was typed.
    pub indices: Vec<usize>,
    /// The choices' words, or the text.
    pub words: String,
}

pub(crate) struct Picker {
    ask: Ask,
    typed: Editor,
    /// The choices that fit what is typed.
    shown: Vec<usize>,
    selected: usize,
    /// Present when the choices are the files of the folder being typed.
    files: Option<Places>,
    then: Then<Picked>,
    /// What to do with several lines pasted at once.
    on_block: Option<Then<String>>,
}

impl Picker {
    pub(crate) fn new(ask: Ask, then: impl Fn(&mut App, Picked) -> Result<()> + 'static) -> Self {
        let shown = (0..ask.choices.len()).collect();
        Self {
            ask,
            typed: Editor::default(),
            shown,
            selected: 0,
            files: None,
            then: Box::new(then),
            on_block: None,
        }
    }

    /// Asks for a file that exists.
    pub(crate) fn file(
        question: &str,
        places: &Places,
        then: impl Fn(&mut App, &std::path::Path) -> Result<()> + 'static,
    ) -> Self {
        let mut picker = Self {
            files: Some(places.clone()),
            ..Self::new_file(question, "", then)
        };
        picker.refilter();
        picker
    }

    /// Asks where to write, starting from a suggestion.
    pub(crate) fn new_file(
        question: &str,
        suggestion: &str,
        then: impl Fn(&mut App, &std::path::Path) -> Result<()> + 'static,
    ) -> Self {
        let picker = Self::new(Ask::text(question), move |app, picked| {
            then(app, &app.places.typed(&picked.words))
        });
        Self {
            typed: Editor::with(suggestion),
            ..picker
        }
    }

    pub(crate) fn or_pasted(self, then: impl Fn(&mut App, String) -> Result<()> + 'static) -> Self {
        Self {
            on_block: Some(Box::new(then)),
            ..self
        }
    }

    fn refilter(&mut self) {
        let mut wanted = self.typed.text().trim();
        if let Some(places) = &self.files {
            let folder;
            (folder, wanted) = wanted.split_at(wanted.rfind('/').map_or(0, |slash| slash + 1));
            self.ask.choices = list_folder(places, folder, wanted.starts_with('.'));
        }
        // Where a number can be typed, it means itself and not a choice that happens to contain it.
        let is_number = self.ask.typed
            && self.files.is_none()
            && wanted.starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c));
        self.shown = if is_number {
            Vec::new()
        } else {
            matching::filter(wanted, &self.ask.choices)
        };
        self.selected = 0;
    }

    fn accept(&mut self, app: &mut App) -> Result<Turn> {
        let words = |indices: &[usize]| {
            phrase::joined(
                indices.iter().map(|&index| &self.ask.choices[index].words),
                " ",
            )
        };
        let picked = match (&self.ask.ticked, self.shown.get(self.selected)) {
            (Some(ticked), _) if ticked.is_empty() => Picked {
                indices: Vec::new(),
                words: "none".into(),
            },
            (Some(ticked), _) => Picked {
                indices: ticked.clone(),
                words: words(ticked),
            },
            (None, Some(&index)) => Picked {
                indices: vec![index],
                words: words(&[index]),
            },
            (None, None) if self.ask.typed && !self.typed.is_empty() => Picked {
                indices: Vec::new(),
                words: self.typed.text().trim().into(),
            },
            (None, None) if self.ask.typed => bail!("Type something, or press Esc."),
            (None, None) => bail!(NOTHING_FITS),
        };
        if self.files.is_some() && picked.words.ends_with('/') {
            self.typed = Editor::with(picked.words);
            self.refilter();
            return Ok(Turn::Stay);
        }
        (self.then)(app, picked).map(|()| Turn::Close)
    }
}

fn list_folder(places: &Places, folder: &str, hidden_too: bool) -> Vec<Choice> {
    let entries = fs::read_dir(places.typed(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let name = |entry: fs::DirEntry| {
        format!(
            "{}{}",
            entry.file_name().to_string_lossy(),
            if entry.path().is_dir() { "/" } else { "" }
        )
    };
    let mut names: Vec<_> = entries
        .take(MOST_FILES_LISTED)
        .map(name)
        .filter(|name| hidden_too || !name.starts_with('.'))
        .collect();
    names.sort_by_key(|name| (name.ends_with('/'), name.to_lowercase()));
    names
        .iter()
        .map(|name| Choice::new(Text::from(name.as_str())).words(format!("{folder}{name}")))
        .collect()
}

impl Popup for Picker {
    fn press(&mut self, key: Key, app: &mut App) -> Result<Turn> {
        let current = self.shown.get(self.selected).copied();
        match (key, &mut self.ask.ticked, current) {
            (Key::Esc, ..) => return Ok(Turn::Close),
            (Key::Enter, ..) => return self.accept(app),
            (Key::Char(' ') | Key::Tab, Some(ticked), Some(index)) => {
                match ticked.iter().position(|&known| known == index) {
                    Some(place) => drop(ticked.remove(place)),
                    None => ticked.push(index),
                }
                ticked.sort_unstable();
            }
            (Key::Tab, None, Some(index)) => {
                let choice = &self.ask.choices[index];
                self.typed = Editor::with(if self.files.is_some() {
                    &choice.words
                } else {
                    &choice.name
                });
                self.refilter();
            }
            _ if self.typed.press(key) => self.refilter(),
            _ => {
                self.selected = key
                    .scrolled(self.selected, self.shown.len())
                    .unwrap_or(self.selected)
            }
        }
        Ok(Turn::Stay)
    }

    fn paste(&mut self, text: &str, app: &mut App) -> Result<Turn> {
        if let Some(then) = self
            .on_block
            .as_ref()
            .filter(|_| text.trim().contains(['\n', '\r']))
        {
            return then(app, text.to_owned()).map(|()| Turn::Close);
        }
        self.typed.paste(text);
        self.refilter();
        Ok(Turn::Stay)
    }

    fn draw(&self, buffer: &mut Buffer, area: Rect, complaint: Option<&str>) -> Vec<Hint> {
        let choices = &self.ask.choices;
        let tick = |index| {
            self.ask.ticked.as_ref().map_or("", |ticked| {
                if ticked.contains(&index) {
                    "[x] "
                } else {
                    "[ ] "
                }
            })
        };
        let name_width = widget::widest(choices) + tick(0).len();
        let listed = name_width + widget::widest(choices.iter().map(|choice| &choice.note)) + 3;
        let least = if self.ask.typed || complaint.is_some() {
            66
        } else {
            36
        };
        let width = (listed.max(widget::widest([&self.ask.question])).max(least) + TRIM)
            .min(area.width.into());
        let inner = width.saturating_sub(TRIM);

        let mut typed = self.typed.line(inner.saturating_sub(2));
        typed.spans.insert(0, widget::span("› ", theme::ACCENT));
        let mut rows: Vec<Row> = [vec![typed], complaint_rows(complaint, inner)].concat();
        let wanted = if self.files.is_some() {
            12
        } else {
            choices.len().min(30)
        };
        let frame = widget::centred(area, width, rows.len() + wanted + 2);
        let inside = widget::focus_pane(buffer, frame, &self.ask.question);
        let window = widget::window(
            self.shown.len(),
            self.selected,
            usize::from(inside.height).saturating_sub(rows.len()),
        );
        if window.len() < self.shown.len() {
            widget::footnote(
                buffer,
                frame,
                widget::row(
                    format!("{} of {}", self.selected + 1, self.shown.len()),
                    theme::FAINT,
                ),
            );
        }
        rows.extend(window.map(|place| {
            let (index, choice) = (self.shown[place], &choices[self.shown[place]]);
            widget::item(
                place == self.selected,
                &format!("{}{}", tick(index), choice.name),
                name_width,
                &choice.note,
                inner,
            )
        }));
        rows.extend(
            (self.shown.is_empty() && !self.ask.typed && complaint.is_none())
                .then(|| widget::row(format!("  {NOTHING_FITS}"), theme::FAINT)),
        );
        widget::put(buffer, inside, rows);

        let mut hints = vec![hint(
            Key::Enter,
            if self.shown.is_empty() || self.ask.ticked.is_some() {
                "accept"
            } else {
                "choose"
            },
        )];
        hints.extend(self.ask.ticked.is_some().then(|| hint("Space", "tick")));
        hints.extend(
            (!self.shown.is_empty())
                .then(|| [hint("↑↓", "move"), hint("a-z", "filter")])
                .into_iter()
                .flatten(),
        );
        hints.extend(self.files.is_some().then(|| hint(Key::Tab, "complete")));
        hints.push(hint(Key::Esc, "cancel"));
        hints
    }
}
