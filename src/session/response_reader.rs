//! Reading typed words as a response to the prompt.

use super::{position::Position, response::Response};
use crate::{
    dice::Dice,
    play::{Answer, Asks, Choice, Prompt, Spot},
    refusal::{Refusal, Result, refusal, require},
    text::{args::Args, matching, numbers, phrase},
};

pub(crate) struct ResponseReader<'p> {
    position: &'p Position,
    prompt: Prompt,
}

impl<'p> ResponseReader<'p> {
    pub(crate) fn at(position: &'p Position) -> Self {
        Self {
            position,
            prompt: position.prompt(),
        }
    }

    pub(crate) fn read(&self, line: &str) -> Result<Response> {
        self.in_full(line).unwrap_or_else(|| self.by_prefix(line))
    }

    /// `None` unless the line is beyond doubt meant for the prompt.
    pub(super) fn in_full(&self, line: &str) -> Option<Result<Response>> {
        if line.is_empty() {
            return Some(Ok(Response::Default));
        }
        let option = || spelt(line, &self.prompt.options());
        let answer = match &self.prompt.asks {
            Asks::Roll(dice) => return self.roll_in_full(line, dice),
            Asks::One { .. } => Answer::One(option()?),
            Asks::Several { choices, .. } => Answer::Several(match option() {
                Some(none) if none == choices.len() => Vec::new(),
                Some(index) => vec![index],
                None => names_in_full(line, choices)?,
            }),
            _ => return None,
        };
        Some(Ok(Response::Answer(answer)))
    }

    fn roll_in_full(&self, line: &str, dice: &Dice) -> Option<Result<Response>> {
        let may_be_own = self.position.table.is_none() && !line.starts_with(char::is_alphabetic);
        if may_be_own && let Some(own) = self.position.game.read_own_roll(line) {
            return Some(own.map(Response::Own));
        }
        if let Some(throw) = dice.read(line) {
            return Some(throw.map(Response::Thrown));
        }
        let odds = self.position.odds();
        Some(Ok(Response::Ruled(odds[spelt(line, &odds)?].faces[0])))
    }

    fn ruling(&self, typed: &str, what: &str) -> Result<Response> {
        let odds = self.position.odds();
        let outcomes: Vec<&str> = odds.iter().map(AsRef::as_ref).collect();
        let index = matching::pick(typed, &outcomes, what).or_else(|refusal| {
            let spelt = self.position.game.outcome_spelt(typed, &outcomes);
            spelt.ok_or(refusal)
        })?;
        Ok(Response::Ruled(odds[index].faces[0]))
    }

    pub(super) fn by_prefix(&self, line: &str) -> Result<Response> {
        let unquoted = Args::new(line).text();
        let whole = |number| numbers::whole(number, "that", -MOST..=MOST);
        let answer = match &self.prompt.asks {
            Asks::Roll(dice) => {
                let what = format!("a face of the {dice}, or an outcome that it can give");
                // Half a number, such as `-3` or `2.5`, is a slip of the finger and never a ruling.
                require!(
                    unquoted.contains(char::is_alphabetic),
                    "\"{}\" is not {what}.",
                    phrase::brief(line)
                );
                return self.ruling(&unquoted, &what);
            }
            Asks::One { choices, .. } => {
                Answer::One(matching::pick(&unquoted, choices, "one of the choices")?)
            }
            Asks::Several { choices, .. } => {
                Answer::Several(names(line, &self.prompt.options(), choices.len())?)
            }
            Asks::Spot { .. } if !matching::candidates(line, &[Spot::UNKNOWN]).is_empty() => {
                Answer::Spot(None)
            }
            Asks::Spot { .. } => {
                let at = Args::read_all(line, Spot::read);
                Answer::Spot(Some(
                    at.map_err(|_| refusal!("Type two numbers (X Y), or unknown."))?,
                ))
            }
            Asks::Scores { form, .. } => {
                let [first, second] = numbers::two_scores(&unquoted, form)?;
                Answer::Scores([whole(first)?, whole(second)?])
            }
            Asks::Number { .. } => Answer::Number(whole(numbers::points(line, "that")?)?),
            Asks::Wait { .. } | Asks::Nothing => return Err(Refusal::NoSuchCommand(line.into())),
        };
        Ok(Response::Answer(answer))
    }
}

const MOST: i64 = 1_000_000_000;

/// The name that the line spells, in quotes or not.
fn spelt(line: &str, names: &[impl AsRef<str>]) -> Option<usize> {
    matching::exact(line, names).or_else(|| matching::exact(&Args::new(line).text(), names))
}

/// A list in which every name is spelt in full.
fn names_in_full(line: &str, choices: &[Choice]) -> Option<Vec<usize>> {
    let (mut words, mut picked) = (Args::new(line), Vec::new());
    while picked.is_empty() || !words.is_empty() {
        let long = words.long_name(choices);
        picked.push(long.or_else(|| matching::exact(&words.word("").ok()?.text, choices))?);
    }
    Some(picked)
}

/// A list of `options`, of which the one at `none` stands alone.
fn names(line: &str, options: &[&str], none: usize) -> Result<Vec<usize>> {
    let (mut words, mut picked) = (Args::new(line), Vec::new());
    while picked.is_empty() || !words.is_empty() {
        picked.push(words.name(options, "one of the figures")?);
    }
    require!(
        picked.len() == 1 || !picked.contains(&none),
        "Give names or `none`, not both."
    );
    picked.retain(|&index| index != none);
    Ok(picked)
}
