//! Any one of the games, behind one face.

use serde::{Deserialize, Serialize};

use crate::{
    dice::Face,
    games::{Setup, favoured::Battle, spell_choice::Encounter, vampire_field::Field},
    play::{
        Answer, Ask, Log, Odds, Outlook, Prompt, Rules, Section, Stages, Standing, Verb, When,
        action::Action, chances,
    },
    refusal::{Result, refusal, require},
    tables::{GameKind, Tables},
    text::args::Args,
};

/// Where a game stands. This is what a session saves, so its serde shape is part of the file format.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Game {
    VampireField(Field),
    SpellChoice(Encounter),
    Favoured(Battle),
}

macro_rules! each {
    ($any:expr, $game:ident => $body:expr) => {
        match $any {
            Game::VampireField($game) => $body,
            Game::SpellChoice($game) => $body,
            Game::Favoured($game) => $body,
        }
    };
}

fn actions<G: Rules>(_: &G) -> impl Iterator<Item = &'static Action<G>> + use<G> {
    G::ACTIONS.iter()
}

fn action<G: Rules>(game: &G, word: &str) -> Option<&'static Action<G>> {
    actions(game).find(|action| action.verb.word() == word)
}

impl Game {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::VampireField(_) => GameKind::VampireField,
            Self::SpellChoice(_) => GameKind::SpellChoice,
            Self::Favoured(_) => GameKind::Favoured,
        }
    }

    pub(crate) fn prompt(&self, tables: &Tables) -> Prompt {
        each!(self, game => game.prompt(tables))
    }

    /// The outcomes of the prompt's roll, in the order of their faces; none if it is not a roll.
    pub(crate) fn odds(&self, tables: &Tables) -> Vec<Odds> {
        let dice = self.prompt(tables).dice();
        dice.map(|dice| each!(self, game => chances::odds(game, tables, dice)))
            .unwrap_or_default()
    }

    pub(crate) fn roll(&mut self, tables: &Tables, face: Face, log: &mut Log) -> String {
        each!(self, game => game.roll(tables, face, log))
    }

    pub(crate) fn roll_otherwise(&mut self, line: &str, log: &mut Log) -> Option<Result> {
        each!(self, game => game.roll_otherwise(line, log))
    }

    pub(crate) fn answer(&mut self, tables: &Tables, answer: Answer, log: &mut Log) -> Result {
        each!(self, game => game.answer(tables, answer, log))
    }

    /// Every action of the game, and whether it works now.
    pub(crate) fn verbs(&self) -> Vec<(&'static Verb, bool)> {
        each!(self, game => actions(game).map(|action| (&action.verb, action.works.0(game))).collect())
    }

    /// Refuses an action that doesn't work now, saying when it does.
    pub(crate) fn permits(&self, word: &str) -> Result {
        let idle = each!(self, game => {
            action(game, word).filter(|action| !action.works.0(game)).map(|action| action.works.1)
        });
        idle.map_or(Ok(()), |moment| {
            Err(refusal!("Not now: {word} works {moment}."))
        })
    }

    /// The question for an action's argument number `index`; `None` past the last.
    pub(crate) fn ask(
        &self,
        tables: &Tables,
        word: &str,
        index: usize,
        earlier: Args,
    ) -> Option<Ask> {
        each!(self, game => {
            let action = action(game, word)?;
            Some(action.arguments.get(index)?(game, tables, earlier))
        })
    }

    /// Runs an action. After a refusal the game may be half changed: work on a copy.
    pub(crate) fn act(
        &mut self,
        tables: &Tables,
        verb: &Verb,
        mut args: Args,
        log: &mut Log,
    ) -> Result {
        self.permits(verb.word())?;
        let bare = args.is_empty();
        each!(self, game => {
            let action = action(game, verb.word()).ok_or_else(|| refusal!("This game has no such action."))?;

            require!(!bare || action.arguments.is_empty(), "Type it as: {}", verb.usage);
            (action.run)(game, tables, &mut args, log)?;
            game.settle(tables, log);
        });
        args.finish()
    }

    pub(crate) fn when(&self) -> When {
        each!(self, game => game.when())
    }

    pub(crate) fn stages(&self) -> Stages {
        each!(self, game => game.stages())
    }

    pub(crate) fn is_sound(&self, tables: &Tables) -> bool {
        each!(self, game => game.is_sound(tables))
    }

    pub(crate) fn is_over(&self, tables: &Tables) -> bool {
        self.prompt(tables).asks == crate::play::Asks::Nothing
    }

    pub(crate) fn view(&self, tables: &Tables) -> serde_json::Value {
        let mut view = each!(self, game => game.view(tables));
        view["reminders"] = self.reminders().into();
        view
    }

    pub(crate) fn reminders(&self) -> Vec<String> {
        each!(self, game => game.reminders())
    }

    pub(crate) fn recap(&self, tables: &Tables) -> Vec<String> {
        each!(self, game => game.recap(tables))
    }

    pub(crate) fn outlook(&self, tables: &Tables) -> Vec<Outlook> {
        each!(self, game => game.outlook(tables))
    }

    pub(crate) fn sheet_changes(&self, tables: &Tables) -> Vec<Section> {
        each!(self, game => game.sheet_changes(tables))
    }

    pub(crate) fn standings(&self, tables: &Tables) -> Vec<Standing> {
        each!(self, game => game.standings(tables))
    }

    pub(crate) fn setup(&self, tables: &Tables) -> Setup {
        each!(self, game => game.setup(tables))
    }

    pub(crate) fn carried_forward(&self, tables: &Tables) -> Result<Setup> {
        require!(
            self.is_over(tables),
            "This game isn't finished. Play it to its end, or type `end`."
        );
        each!(self, game => game.carried_forward(tables))
    }
}
