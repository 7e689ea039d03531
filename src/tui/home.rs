//! The home screen: resume a game, or start one.

use std::path::PathBuf;

use anyhow::Result;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    app::{App, Page},
    dialog::{Paragraph, Reader},
    keys::{Binding, Hint, Key, bind, command_for, hint},
    panel::big,
    theme,
    widget::{
        Row, {self},
    },
};
use crate::{
    session::History,
    text::{Text, phrase, printable},
};

const MOST_RECENT: usize = 6;

#[derive(Debug, Clone, Copy)]
enum Command {
    New,
    Example,
    Open,
    Tables,
    Help,
    Quit,
}

const KEYS: &[Binding<Command>] = &[
    bind(
        &[Key::Char('n')],
        "New game",
        "set up your own figures",
        Command::New,
    ),
    bind(
        &[Key::Char('e')],
        "Try an example",
        "a game that is ready to play",
        Command::Example,
    ),
    bind(
        &[Key::Char('o')],
        "Open a file",
        "a session, set-up, warband or roster",
        Command::Open,
    ),
    bind(
        &[Key::Char('t')],
        "Tables",
        "export, check or import your own",
        Command::Tables,
    ),
    bind(&[Key::Char('?')], "", "this help", Command::Help),
    bind(
        &[Key::Char('q')],
        "Quit",
        "every game is already saved",
        Command::Quit,
    ),
];

fn menu() -> impl Iterator<Item = &'static Binding<Command>> {
    KEYS.iter().filter(|binding| !binding.hint.is_empty())
}

#[derive(Default)]
pub(crate) struct Home {
    recent: Vec<Recent>,
    selected: usize,
    footer: Vec<String>,
}

struct Recent {
    path: PathBuf,
    stands: String,
    figures: String,
}

impl Recent {
    fn of(path: PathBuf) -> Self {
        let Ok(history) = History::read(&path) else {
            return Self {
                path,
                stands: "Can't be read".into(),
                figures: String::new(),
            };
        };
        let (game, tables) = (history.game(), history.tables());
        let when = if game.is_over(tables) {
            "finished".into()
        } else {
            game.when().to_string().to_lowercase()
        };
        let figures = phrase::commas(
            game.setup(tables)
                .figure_cards()
                .iter()
                .map(|card| card.name()),
        );
        Self {
            path,
            stands: format!("{}, {when}", game.kind().about().title),
            figures,
        }
    }
}

impl Home {
    pub(crate) fn draw(&self, buffer: &mut Buffer, area: Rect, ascii: bool) -> (Vec<Hint>, usize) {
        let width = usize::from(area.width).min(if area.width > 120 { 100 } else { 76 });
        let mut rows = Vec::new();
        let name_width = widget::widest(self.recent.iter().map(|recent| &recent.stands)).max(18);
        rows.extend((!self.recent.is_empty()).then(|| widget::row(" Resume", theme::MAGIC.bold())));
        for (index, recent) in self.recent.iter().enumerate() {
            let file = Text::from(
                &*recent
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy(),
            );
            let figures = widget::fit(
                &recent.figures,
                width.saturating_sub(name_width + 32).min(34),
            );
            rows.push(widget::item(
                index == self.selected,
                &format!(" {}", recent.stands),
                name_width + 1,
                &format!("{figures}  {file}"),
                width,
            ));
        }
        rows.extend((!self.recent.is_empty()).then(Row::default));
        for (index, binding) in (self.recent.len()..).zip(menu()) {
            rows.push(widget::item(
                index == self.selected,
                &format!(" {}  {}", binding.keys[0], binding.hint),
                name_width + 1,
                binding.about,
                width,
            ));
        }
        let selected_row = self.selected
            + if self.recent.is_empty() {
                0
            } else {
                1 + usize::from(self.selected >= self.recent.len())
            };
        rows.push(Row::default());
        rows.extend(self.footer.iter().flat_map(|line| {
            widget::hang(
                vec![widget::span("  ", theme::PLAIN)],
                4,
                line,
                width,
                theme::FAINT,
            )
        }));

        let spare = usize::from(area.height).saturating_sub(rows.len() + 2);
        let mut title = big::lettering("tableside", width, spare.min(8), ascii)
            .unwrap_or_else(|| vec![widget::row("tableside", theme::MAGIC.bold()).centered()]);
        title.extend([
            widget::row("a game master's assistant", theme::FAINT).centered(),
            Row::default(),
        ]);
        let (top, rest) = widget::split_top(
            widget::centred(area, width, title.len() + rows.len()),
            if spare > 0 { title.len() } else { 0 },
        );
        widget::put(buffer, top, title);
        let window = widget::window(rows.len(), selected_row, rest.height.into());
        widget::put(buffer, rest, rows.drain(window));
        (
            vec![
                hint(Key::Enter, "choose"),
                hint("↑↓", "move"),
                hint('?', "help"),
                hint('q', "quit"),
            ],
            1,
        )
    }
}

impl App {
    pub(crate) fn go_home(&mut self) {
        let tables = self
            .data()
            .map_or_else(|error| format!("{error:#}"), |data| data.describe());
        let footer = [
            format!(
                "Games are saved in {}",
                self.places.shown(&self.places.sessions)
            ),
            format!("Tables: {tables}"),
        ];
        let recent = self
            .places
            .recent()
            .into_iter()
            .take(MOST_RECENT)
            .map(Recent::of)
            .collect();
        let home = Home {
            recent,
            selected: 0,
            footer: footer.iter().map(|line| printable(line)).collect(),
        };
        if let Page::Setup(form) = std::mem::replace(&mut self.page, Page::Home(home)) {
            self.shelved_form = Some(form);
        }
    }

    pub(super) fn press_at_home(&mut self, key: Key) -> Result<()> {
        let Page::Home(home) = &mut self.page else {
            return Ok(());
        };
        home.selected = key
            .scrolled(home.selected, home.recent.len() + menu().count())
            .unwrap_or(home.selected);
        let command = match (key, home.recent.get(home.selected)) {
            (Key::Enter | Key::Char(' '), Some(recent)) => {
                let path = recent.path.clone();
                return self.open_file(&path);
            }
            (Key::Enter | Key::Char(' '), None) => menu()
                .nth(home.selected - home.recent.len())
                .map(|binding| binding.command),
            _ => command_for(key, KEYS),
        };
        match command {
            Some(Command::New) => self.ask_for_game("A new game of what?", Self::new_game),
            Some(Command::Example) => self.ask_for_game("Try which game?", Self::begin_example),
            Some(Command::Open) => self.ask_for_file(),
            Some(Command::Tables) => self.offer_table_jobs(),
            Some(Command::Help) => self.open(Reader::new(
                "Keys",
                vec![Paragraph::Terms(
                    KEYS.iter()
                        .map(|binding| {
                            (
                                binding.keys[0].to_string(),
                                phrase::joined(
                                    [binding.hint, binding.about]
                                        .into_iter()
                                        .filter(|part| !part.is_empty()),
                                    ": ",
                                ),
                            )
                        })
                        .collect(),
                )],
            )),
            Some(Command::Quit) => self.quit(),
            None => {}
        }
        Ok(())
    }
}
