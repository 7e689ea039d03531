//! The enums that have a variant for each game, made from the list in `mod.rs`.

use crate::play::{Module, Rules, Summary};

/// A game in play, with its tables.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Running<G: Rules> {
    pub state: G,
    pub tables: G::Tables,
}

/// A game's set-up, with the tables that it will be played on.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Draft<G: Module> {
    pub setup: G::Setup,
    pub tables: G::Tables,
}

/// A game that is in the list, and so has its variant of each enum.
pub(crate) trait Listed: Summary {
    const KIND: GameKind;

    fn running(self, tables: Self::Tables) -> Game;
    fn draft(setup: Self::Setup, tables: Self::Tables) -> Setup;
    fn any_tables(tables: Self::Tables) -> Tables;
    fn any_action(action: Self::Action) -> Action;
    fn own_action(action: Action) -> Option<Self::Action>;
}

macro_rules! declare_games {
    ([$($name:ident: $game:ty,)*]) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
        pub(crate) enum GameKind {
            $($name,)*
        }

        #[derive(Debug, Clone, PartialEq)]
        pub(crate) enum Game {
            $($name(Running<$game>),)*
        }

        /// A game before it starts, as a file or as forms.
        #[derive(Debug, Clone, PartialEq)]
        pub(crate) enum Setup {
            $($name(Draft<$game>),)*
        }

        /// What a game is played on, which no step changes.
        #[derive(Clone)]
        pub(crate) enum Tables {
            $($name(<$game as Rules>::Tables),)*
        }

        #[derive(Debug, Clone)]
        pub(crate) enum Action {
            $($name(Box<<$game as Rules>::Action>),)*
        }

        $(impl Listed for $game {
            const KIND: GameKind = GameKind::$name;

            fn running(self, tables: Self::Tables) -> Game {
                Game::$name(Running { state: self, tables })
            }

            fn draft(setup: Self::Setup, tables: Self::Tables) -> Setup {
                Setup::$name(Draft { setup, tables })
            }

            fn any_tables(tables: Self::Tables) -> Tables {
                Tables::$name(tables)
            }

            fn any_action(action: Self::Action) -> Action {
                Action::$name(Box::new(action))
            }

            fn own_action(action: Action) -> Option<Self::Action> {
                if let Action::$name(own) = action { Some(*own) } else { None }
            }
        })*
    };
}

/// A `match` with the same body for every game, in which `G` is that game's type:
/// `any_game!(kind, G => body)`, or `any_game!(Game: value, G(inner) => body)`.
macro_rules! any_game {
    ($($input:tt)*) => { $crate::games::with_games!(match_games! { $($input)* }) };
}

macro_rules! match_games {
    ([$($name:ident: $game:ty,)*] $any:ident: $value:expr, $alias:ident($inner:pat) => $body:expr) => {
        match $value {
            $($any::$name($inner) => {
                type $alias = $game;
                $body
            })*
        }
    };
    ([$($name:ident: $game:ty,)*] $any:ident: $value:expr, $inner:pat => $body:expr) => {
        match $value {
            $($any::$name($inner) => $body,)*
        }
    };
    ([$($name:ident: $game:ty,)*] $kind:expr, $alias:ident => $body:expr) => {
        match $kind {
            $($crate::games::GameKind::$name => {
                type $alias = $game;
                $body
            })*
        }
    };
}

pub(crate) use any_game;
pub(crate) use declare_games;
pub(crate) use match_games;

super::with_games!(declare_games! {});
