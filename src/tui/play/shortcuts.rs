//! The keys of the play screen: its own, the panel's, and those of the game's verbs.

use super::state::Play;
use crate::{
    play::{Asks, Choice},
    refusal::{Refusal, refusal},
    session::Command,
    text::phrase,
    tui::{
        intent::{GamesIntent, Intent, ShowIntent},
        keys::Key,
        panel, sharing,
        shortcut::Shortcut,
        side_rolls,
        widget::Paragraph,
    },
};

/// How many of the last hints stay when the bar is full.
pub(super) const KEPT_HINTS: usize = 5;

impl Play {
    /// In the order of the hint bar.
    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let mut shortcuts = Vec::from(self.urgent_shortcuts());
        shortcuts.extend(panel::shortcuts(&self.view(false)));
        for &(verb, ref works) in &self.verbs {
            if let Some(key) = verb.key {
                let shortcut = Shortcut::new(key, verb.about, verb).hint(verb.hint);
                shortcuts.push(Shortcut {
                    intent: works.clone().and(shortcut.intent),
                    ..shortcut
                });
            }
        }
        shortcuts.extend(self.standing_shortcuts());
        shortcuts.extend(side_rolls::shortcuts());
        shortcuts.extend(ways_out());
        shortcuts
    }

    fn urgent_shortcuts(&self) -> [Shortcut; 4] {
        let (history, asks) = (self.session.history(), &self.prompt.asks);
        let has_long_list = matches!(asks, Asks::One { .. }) && asks.choices().len() > 9;
        [
            Shortcut::new(
                'o',
                "pick an outcome instead of rolling",
                ShowIntent::Outcomes,
            )
            .hint("overrule")
            .only_if(!self.odds.is_empty() || has_long_list, || {
                refusal!("There is no roll to overrule.")
            }),
            Shortcut::new(
                'N',
                "set up the next game, with these results",
                GamesIntent::OfferNext,
            )
            .hint("next game")
            .only_if(*asks == Asks::Nothing, || {
                refusal!("This game isn't over yet. E ends it.")
            }),
            Shortcut::new('u', "take back one step", Command::Undo)
                .or(Key::Ctrl('z'))
                .hint("undo")
                .only_if(history.cursor() > 0, || Refusal::NothingToUndo),
            Shortcut::new('U', "play an undone step again", Command::Redo)
                .or(Key::Ctrl('r'))
                .hint("redo")
                .only_if(history.can_redo(), || Refusal::NothingToRedo),
        ]
    }

    fn standing_shortcuts(&self) -> Vec<Shortcut> {
        let history = self.session.history();
        let back_hint = if history.cursor() == 0 {
            "back to set-up"
        } else {
            ""
        };
        vec![
            Shortcut::new('F', "go back to the set-up form", GamesIntent::BackToForm)
                .hint(back_hint)
                .only_if(history.is_in_first_turn(), || {
                    refusal!("The first turn is past. e corrects a sheet.")
                }),
            Shortcut::new('l', "scroll the log, and rewind to a step", ShowIntent::Log).hint("log"),
            Shortcut::new('V', "every player's card", ShowIntent::Sheets).hint("cards"),
            Shortcut::new('b', "show the last result in large type", ShowIntent::Big).hint("big"),
            Shortcut::new('R', "the battle report", ShowIntent::Report).hint("report"),
            Shortcut::new('%', "the odds of this roll and beyond", ShowIntent::Odds)
                .or('f'.into())
                .hint("odds"),
            sharing::shortcut(),
            Shortcut::new('/', "search the log", ShowIntent::Search),
            Shortcut::new('=', "a recap of where the game stands", ShowIntent::Recap),
            Shortcut::new('S', "carry on in another file", GamesIntent::AskWhereToSave),
            Shortcut::new('H', "the home screen", GamesIntent::GoHome),
            Shortcut::new(':', "type a command", ShowIntent::CommandLine).hint("command"),
        ]
    }

    pub(crate) fn menu(&self) -> Vec<(Choice, Intent)> {
        let mut entries = Vec::new();
        for Shortcut {
            keys,
            about,
            intent,
            ..
        } in self.shortcuts()
        {
            if let Ok(intent) = intent
                && !about.is_empty()
                && keys[0] != Key::Char('m')
            {
                entries.push((
                    Choice::new(phrase::capitalised(&about)).note(keys[0]),
                    intent,
                ));
            }
        }
        entries
    }

    pub(crate) fn help(&self) -> Vec<Paragraph> {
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
        let mut keys: Vec<_> = self.shortcuts().iter().map(Shortcut::term).collect();
        keys.retain(|(_, about)| !about.is_empty());
        let mut commands: Vec<_> = self
            .verbs
            .iter()
            .map(|(verb, _)| term((verb.usage, verb.about)))
            .collect();
        commands.retain(|(usage, _)| !usage.is_empty());
        vec![
            Paragraph::Heading("At the prompt".into()),
            Paragraph::Terms(basics.map(term).into()),
            Paragraph::Heading("Keys".into()),
            Paragraph::Terms(keys),
            Paragraph::Heading("Commands, after :".into()),
            Paragraph::Terms(commands),
        ]
    }
}

fn ways_out() -> [Shortcut; 3] {
    [
        Shortcut::new('m', "everything that works now", ShowIntent::Menu).hint("menu"),
        Shortcut::new('?', "keys and commands", ShowIntent::Help)
            .or(Key::F1)
            .hint("help"),
        Shortcut::new('q', "quit; the game is already saved", GamesIntent::Quit).hint("quit"),
    ]
}
