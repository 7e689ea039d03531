//! A response to the prompt.

use crate::{
    dice::{Throw, Total},
    games::Action,
    play::Answer,
};

#[derive(Debug, Clone)]
pub(crate) enum Response {
    /// At a roll, the computer's dice.
    Default,
    Thrown(Throw),
    /// An outcome taken without a die, by a total that gives it.
    Ruled(Total),
    /// A roll in some form of the game's own, such as a bearing.
    Own(Action),
    Answer(Answer),
}
