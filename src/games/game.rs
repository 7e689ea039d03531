//! Any one of the games in play, behind one face.

use serde_json::Value;

use super::any::{Action, Game, GameKind, Listed, Setup, any_game};
use crate::{
    dice::Total,
    play::{
        Answer, Asked, Asks, Audience, Carried, Interview, Log, Module, Odds, Outlook, Prompt,
        Rules, Scene, Section, Stages, Standing, Summary, Unasked, Verb, When, chances,
        scene::Board,
    },
    refusal::{Refusal, Result, require},
    tables::RollTable,
    text::Text,
};

/// Playing.
impl Game {
    pub(crate) fn kind(&self) -> GameKind {
        any_game!(Game: self, G(_) => G::KIND)
    }

    pub(crate) fn title(&self) -> &str {
        any_game!(Game: self, G(game) => G::title(&game.tables))
    }

    pub(crate) fn prompt(&self) -> Prompt {
        any_game!(Game: self, game => game.state.prompt(&game.tables))
    }

    /// The outcomes of the prompt's roll; none if it is not a roll.
    pub(crate) fn odds(&self) -> Vec<Odds> {
        let outcome_on =
            |total| any_game!(Game: self, game => game.state.outcome_on(&game.tables, total));
        self.prompt()
            .dice()
            .map(|dice| chances::odds(dice, outcome_on))
            .unwrap_or_default()
    }

    pub(crate) fn roll(&mut self, total: Total, log: &mut Log) -> Result {
        any_game!(Game: self, game => game.state.roll(&game.tables, total, log).map(drop))
    }

    pub(crate) fn pauses(&self) -> bool {
        any_game!(Game: self, game => game.state.pauses())
    }

    pub(crate) fn unasked(&self) -> Option<Unasked> {
        any_game!(Game: self, game => game.state.unasked())
    }

    pub(crate) fn read_own_roll(&self, typed: &str) -> Option<Result<Action>> {
        any_game!(Game: self, G(game) => Some(game.state.read_own_roll(typed)?.map(G::any_action)))
    }

    pub(crate) fn outcome_spelt(&self, typed: &str, outcomes: &[&str]) -> Option<usize> {
        any_game!(Game: self, game => game.state.outcome_spelt(typed, outcomes))
    }

    pub(crate) fn own_tables(&self) -> Vec<(Text, RollTable<Text>)> {
        any_game!(Game: self, G(game) => G::own_tables(&game.tables))
    }

    pub(crate) fn play_own_table(&self, index: usize, modifier: Total) -> Option<Action> {
        any_game!(Game: self, G(game) => {
            game.state.play_own_table(index, modifier).map(G::any_action)
        })
    }

    pub(crate) fn answer(&mut self, answer: Answer, log: &mut Log) -> Result {
        any_game!(Game: self, game => game.state.answer(&game.tables, answer, log))
    }

    /// Every action of the game, with why it doesn't work now.
    pub(crate) fn verbs(&self) -> Vec<(&'static Verb, Result)> {
        any_game!(Game: self, game => game.state.offers(&game.tables).verbs())
    }

    pub(crate) fn ask(&self, verb: &Verb, interview: &mut Interview) -> Asked<Action> {
        any_game!(Game: self, G(game) => {
            game.state.offers(&game.tables).ask(verb, interview).map(G::any_action)
        })
    }

    pub(crate) fn act(&mut self, action: Action, log: &mut Log) -> Result {
        any_game!(Game: self, G(game) => {
            let action = G::own_action(action).ok_or(Refusal::NoAnswer)?;
            game.state.act(&game.tables, action, log)
        })
    }

    /// The game's own word for a turn.
    pub(crate) fn turn_word(&self) -> &'static str {
        self.when()
            .turn()
            .map_or(self.kind().about().turn, |(word, _)| word)
    }

    pub(crate) fn waits_on_players(&self) -> bool {
        any_game!(Game: self, game => game.state.waits_on_players())
    }

    pub(crate) fn turn(&self) -> u32 {
        any_game!(Game: self, game => game.state.turn())
    }

    pub(crate) fn when(&self) -> When {
        any_game!(Game: self, game => game.state.when())
    }

    pub(crate) fn stages(&self) -> Stages {
        any_game!(Game: self, game => game.state.stages())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.prompt().asks == Asks::Nothing
    }
}

/// Telling.
impl Game {
    pub(crate) fn view(&self) -> Value {
        any_game!(Game: self, game => game.state.view(&game.tables))
    }

    pub(crate) fn recap(&self) -> Vec<String> {
        any_game!(Game: self, game => game.state.recap(&game.tables))
    }

    pub(crate) fn outlook(&self) -> Vec<Outlook> {
        any_game!(Game: self, game => game.state.outlook(&game.tables))
    }

    pub(crate) fn board(&self, audience: Audience) -> Board {
        let mut board = any_game!(Game: self, game => game.state.board(&game.tables, audience));
        if audience == Audience::Players {
            board.drop_what_is_hidden();
        }
        board
    }

    pub(crate) fn scene(&self, audience: Audience) -> Scene {
        Scene {
            title: self.title().into(),
            turn: self.turn(),
            when: self.when().to_string(),
            is_over: self.is_over(),
            board: self.board(audience),
            cards: any_game!(Game: self, game => game.state.cards(&game.tables, audience)),
        }
    }

    pub(crate) fn sheet_changes(&self) -> Vec<Section> {
        any_game!(Game: self, game => game.state.sheet_changes(&game.tables))
    }

    pub(crate) fn standings(&self) -> Vec<Standing> {
        any_game!(Game: self, game => game.state.standings(&game.tables))
    }

    pub(crate) fn setup(&self) -> Setup {
        any_game!(Game: self, G(game) => {
            G::draft(game.state.setup(&game.tables), game.tables.clone())
        })
    }

    pub(crate) fn carried_forward(&self) -> Result<Carried<Setup>> {
        require!(
            self.is_over(),
            "This game isn't finished. Play it to its end, or type `end`."
        );
        any_game!(Game: self, G(game) => {
            let Carried { value: setup, notes } = game.state.carried_forward(&game.tables)?;
            Ok(Carried { value: G::draft(setup, game.tables.clone()), notes })
        })
    }
}
