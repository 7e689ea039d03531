//! From a key on the play screen to what it does.

use anyhow::{Result, bail};

use super::{
    Mode, Play,
    bindings::{
        Command, {self},
    },
    command_line::CommandLine,
};
use crate::{
    games::Game,
    play::{Ask, Asks, Choice, Verb},
    session::{COMMON, Query},
    text::{keyword::Keyword, phrase},
    tui::{
        app::App,
        dialog::{LogView, Paragraph, Picker, Reader, Tray},
        keys::{Binding, Key, command_for},
    },
};

impl Play {
    /// The bindings that do something at this prompt.
    pub(super) fn working(&self) -> Vec<&'static Binding<Command>> {
        let (game, history) = (self.session.game(), self.session.history());

        let works = |binding: &&Binding<Command>| match binding.command {
            command if let Some(verb) = command.verb() => game.permits(verb).is_ok(),
            Command::Undo => history.cursor() > 0,
            Command::Redo => history.can_redo(),
            Command::Outcome => {
                !self.odds.is_empty()
                    || (matches!(self.prompt.asks, Asks::One { .. }) && self.choices().len() > 9)
            }
            Command::Forecast => matches!(game, Game::VampireField(field) if field.can_forecast()),
            Command::NextGame => self.prompt.asks == Asks::Nothing,
            _ => true,
        };
        bindings::of(game.kind()).filter(works).collect()
    }

    fn about(&self, binding: &Binding<Command>) -> &'static str {
        let verbs = self.session.game().verbs();
        let verb = verbs
            .iter()
            .find(|(verb, _)| binding.command == Command::Action(verb.word()));
        verb.map_or(binding.about, |(verb, _)| verb.about)
    }

    fn help(&self) -> Vec<Paragraph> {
        let game = self.session.game();
        let term = |(keys, does): (&str, &str)| (keys.to_owned(), does.to_owned());
        let basics = [
            ("Space", "take the default, and let the computer roll on"),
            (
                "Enter",
                "take the default; at a roll, the computer rolls once",
            ),
            (
                "0-9",
                "a real die's face, then Enter; in a list, pick by number",
            ),
            ("arrows Tab", "move in a list; Tab ticks a name"),
        ];
        let keys = bindings::of(game.kind())
            .map(|binding| (binding.to_help().0, self.about(binding).to_owned()));
        let verbs = game.verbs().into_iter().map(|(verb, _)| verb).chain(COMMON);
        vec![
            Paragraph::Heading("At the prompt".into()),
            Paragraph::Terms(basics.map(term).into()),
            Paragraph::Heading("Keys".into()),
            Paragraph::Terms(keys.collect()),
            Paragraph::Heading("Commands, after :".into()),
            Paragraph::Terms(
                verbs
                    .map(|verb: &Verb| term((verb.usage, verb.about)))
                    .collect(),
            ),
        ]
    }
}

impl App {
    pub(in crate::tui) fn press_in_play(&mut self, key: Key) -> Result<()> {
        let play = self.play()?;
        play.message = None;
        match (&mut play.mode, key) {
            (Mode::Command(_) | Mode::Placing(_), Key::Esc) => play.mode = Mode::Prompt,
            (Mode::Command(line), Key::Enter) => {
                let line = line.text().trim().to_owned();
                play.command_history.retain(|earlier| *earlier != line);
                play.command_history
                    .extend((!line.is_empty()).then(|| line.clone()));
                self.run_typed(&line)?;
            }
            (Mode::Command(line), _) => line.press(key, &play.session, &play.command_history),
            (Mode::Placing(placing), Key::Enter) => {
                let line = placing.command();
                self.send(&line)?;
            }
            (Mode::Placing(placing), _) => placing.press(key),
            (Mode::Prompt, _) => self.press_at_prompt(key)?,
        }
        Ok(())
    }

    fn press_at_prompt(&mut self, key: Key) -> Result<()> {
        let play = self.play()?;
        if play.compose(key) {
            return Ok(());
        }
        let answer = play.answer();
        match key {
            Key::Enter => {
                play.entry = Default::default();
                self.send(&answer)
            }
            Key::Char(' ') => self.send(&format!("go {answer}")),
            Key::Esc => {
                (play.big, play.wants_forecast, play.forecast) = (false, false, None);
                Ok(())
            }
            _ => match (
                command_for(key, play.working()),
                bindings::of(play.session.game().kind())
                    .find(|binding| binding.keys.contains(&key)),
            ) {
                (Some(command), _) => self.obey(command),
                (None, Some(idle)) => {
                    idle.command
                        .verb()
                        .map_or(Ok(()), |verb| play.session.game().permits(verb))?;
                    bail!("Not now: {key} is to {}.", play.about(idle))
                }
                (None, None) => Ok(()),
            },
        }
    }

    fn run_typed(&mut self, line: &str) -> Result<()> {
        let command = match (Query::spelt(line), line) {
            (Ok(Query::Help), _) | (_, "?") => Command::Help,
            (Ok(Query::Odds), _) => Command::Odds,
            (Ok(Query::Recap), _) => Command::Recap,
            (Ok(Query::Log), _) => Command::Log,
            (_, "q" | "quit") => Command::Quit,
            (_, "report") => Command::Report,
            (_, "next") => Command::NextGame,
            (_, "") => return self.play().map(|play| play.mode = Mode::Prompt),
            _ => return self.send(line),
        };
        self.play()?.mode = Mode::Prompt;
        self.obey(command)
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        let play = self.play()?;
        let history = play.session.history();
        match command {
            Command::Line(line) => self.send(line)?,
            Command::Action(verb) => self.guide(verb, Vec::new())?,
            Command::Undo => self.send("undo")?,
            Command::Redo => self.send("redo")?,
            Command::Outcome => self.ask_for_outcome()?,
            Command::Correct => self.ask_for_correction()?,
            Command::Add => self.ask_for_newcomer()?,
            Command::Note => self.ask_for_note(),
            Command::Tray => self.open(Tray::default()),
            Command::Log | Command::Search => {
                self.dialog = Some(LogView::new(history, command == Command::Search).into())
            }
            Command::Big => play.big = !play.big,
            Command::Forecast => {
                (play.wants_forecast, play.big) = (!play.wants_forecast, false);
                play.refresh();
            }
            Command::Odds => self.show_odds()?,
            Command::Sheets => self.show_sheets()?,
            Command::Recap => {
                self.dialog = Some(Reader::of_text("Recap", Query::Recap.answer(history)).into())
            }
            Command::Report => self.show_report()?,
            Command::NextGame => self.offer_next_game()?,
            Command::SaveAs => self.ask_for_another_path()?,
            Command::Type => play.mode = Mode::Command(CommandLine::new(&play.session)),
            Command::Menu => {
                let entries: Vec<_> = play
                    .working()
                    .into_iter()
                    .filter(|binding| binding.command != Command::Menu)
                    .collect();
                let choices: Vec<_> = entries
                    .iter()
                    .map(|binding| {
                        Choice::new(phrase::capitalised(play.about(binding))).note(binding.keys[0])
                    })
                    .collect();
                self.open(Picker::new(
                    Ask::pick("What works now", choices),
                    move |app, picked| app.obey(entries[picked.indices[0]].command),
                ));
            }
            Command::Help => self.dialog = Some(Reader::new("Help", play.help()).into()),
            Command::Home if self.is_safe_to_leave()? => self.go_home(),
            Command::Home => {}
            Command::Quit => self.leave()?,
        }
        Ok(())
    }
}
