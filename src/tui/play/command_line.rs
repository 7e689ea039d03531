//! The `:` line: line mode's commands, with completion and a history.

use crate::{
    play::Choice,
    session::{COMMON, Session},
    text::{args::Args, matching},
    tui::{editor::Editor, keys::Key},
};

#[derive(Default)]
pub(crate) struct CommandLine {
    pub typed: Editor,
    /// What could stand where the last word is.
    pub completions: Vec<Choice>,
    /// The completion that Tab last put in.
    pub cycled: Option<usize>,
    /// How the command being typed is written.
    pub usage: Option<String>,
    /// The line up to the word being completed.
    stem: String,
    /// How many commands back the history has been taken.
    recalled: usize,
}

impl CommandLine {
    pub(crate) fn new(session: &Session) -> Self {
        let mut line = Self::default();
        line.complete(session);
        line
    }

    pub(crate) fn text(&self) -> &str {
        self.typed.text()
    }

    pub(crate) fn paste(&mut self, text: &str, session: &Session) {
        self.typed.paste(text);
        self.complete(session);
    }

    pub(crate) fn press(&mut self, key: Key, session: &Session, history: &[String]) {
        match key {
            Key::Tab if !self.completions.is_empty() => {
                let next = self
                    .cycled
                    .map_or(0, |index| (index + 1) % self.completions.len());
                self.typed =
                    Editor::with(format!("{}{} ", self.stem, self.completions[next].words));
                self.cycled = Some(next);
                if self.completions.len() > 1 {
                    return;
                }
            }
            Key::Up | Key::Down => {
                self.recalled = if key == Key::Up {
                    history.len().min(self.recalled + 1)
                } else {
                    self.recalled.saturating_sub(1)
                };
                self.typed = Editor::with(
                    history
                        .get(history.len() - self.recalled)
                        .map_or("", String::as_str),
                );
            }
            _ => drop(self.typed.press(key)),
        }
        self.complete(session);
    }

    fn complete(&mut self, session: &Session) {
        let (game, tables, text) = (
            session.game(),
            session.tables(),
            self.typed.text().trim_start(),
        );
        // Every word that a space follows is finished; what is left is being typed.
        let (mut args, mut finished, mut fragment) = (Args::new(text), Vec::new(), text);
        while let Ok(word) = args.word("")
            && (!args.is_empty() || text.ends_with([' ', ',']))
        {
            finished.push(word.text.to_lowercase());
            fragment = &text[text.trim_end().len() - args.rest().len()..];
        }
        let fragment = fragment.trim_start_matches([' ', ',']);
        let stem = &text[..text.len() - fragment.len()];

        let verbs = game.verbs();
        let verbs = verbs
            .iter()
            .filter(|(_, works)| *works)
            .map(|(verb, _)| *verb)
            .chain(COMMON);
        let verb = verbs
            .clone()
            .find(|verb| finished.first().is_some_and(|word| word == verb.word()));
        let answers = || {
            session
                .prompt()
                .options()
                .into_iter()
                .map(Choice::new)
                .collect::<Vec<_>>()
        };
        let candidates = match verb {
            Some(verb) => {
                let earlier = Args::new(stem.split_once(' ').map_or("", |(_, earlier)| earlier));
                game.ask(tables, verb.word(), finished.len() - 1, earlier)
                    .map(|ask| ask.choices)
                    .unwrap_or_default()
            }
            None if finished.is_empty() => {
                let outcomes = game
                    .odds(tables)
                    .into_iter()
                    .map(|odds| Choice::new(&odds.outcome).words(odds.outcome));
                verbs
                    .map(|verb| Choice::new(verb.word()))
                    .chain(answers())
                    .chain(outcomes)
                    .collect()
            }
            None => answers(),
        };
        let wanted = fragment.trim_start_matches('"');
        let fitting = if wanted.is_empty() {
            (0..candidates.len()).collect()
        } else {
            matching::candidates(wanted, &candidates)
        };
        self.completions = fitting
            .into_iter()
            .map(|index| candidates[index].clone())
            .collect();
        (self.stem, self.cycled, self.usage) = (
            stem.to_owned(),
            None,
            verb.map(|verb| format!("{}: {}", verb.usage, verb.about)),
        );
    }
}
