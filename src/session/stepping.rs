//! Playing one command on a copy of the position, so that a refusal changes nothing.

use std::{cell::OnceCell, path::Path};

use super::{
    command::Step, format::Counts, history::History, position::Position, response::Response,
};
use crate::{
    dice::{Dice, Roller, Throw},
    games::{Action, Game},
    limits,
    play::{Answer, Asks, Entry, EntryKind, Log, Rolled, Unasked, Verb, Visibility},
    refusal::{Refusal, Result, require},
    tables::Catalogue,
};

/// Rolls beside the game have streams of their own, so that they cannot change its next roll.
const SIDE_STREAMS: u64 = 1 << 63;
/// A game's own unasked dice, which the tray cannot change either.
const ASIDE_STREAMS: u64 = 1 << 62;

/// Those that it makes before its first prompt.
const OPENING_STREAMS: u64 = ASIDE_STREAMS | 1 << 61;

/// A step that is being made.
pub(super) struct Stepping<'h> {
    pub position: Position,
    pub counts: Counts,
    pub log: Log,
    history: &'h History,
    /// The folder whose roll tables are on offer.
    data: Option<&'h Path>,
    /// Opened when a row's link first needs it.
    catalogue: OnceCell<Catalogue>,
}

impl<'h> Stepping<'h> {
    pub(super) fn after(
        history: &'h History,
        wanted: Step,
        data: Option<&'h Path>,
    ) -> Result<Self> {
        let mut step = Self {
            position: history.position().clone(),
            counts: history.counts(),
            log: Log::new(history.game().when()),
            history,
            data,
            catalogue: OnceCell::new(),
        };
        step.perform(wanted)?;
        Ok(step)
    }

    fn perform(&mut self, wanted: Step) -> Result {
        match wanted {
            Step::Respond(response) => self.respond(response)?,
            Step::Go(response) => self.go(response, |_| false)?,
            Step::GoToPause(response) => self.go(response, Game::pauses)?,
            Step::Act(verb, action) => self.advance(|step| step.act(verb, action))?,
            Step::Remind(change) => {
                let Position {
                    game, reminders, ..
                } = &mut self.position;
                reminders.change(change, game, &mut self.log)?;
            }
            Step::Note(text) => {
                let most = limits::LINE_CHARS;
                require!(
                    text.chars().count() <= most,
                    "A note is limited to {most} characters."
                );
                self.log.add(EntryKind::Note, text);
                self.counts.last_note = Some(self.history.cursor() + 1);
            }
            Step::Show(Some(text)) => {
                self.log.add(EntryKind::Shown, text);
            }
            Step::Show(None) => self.show_last_side_roll()?,
            Step::Tray(roll) => roll.make(&mut self.side_roller(), &mut self.log),
            Step::Table(call) => {
                if let Some(owner) = &call.owner {
                    self.log.add(EntryKind::Table, format!("For {owner}:"));
                }
                let catalogue = self.position.catalogue(self.data);
                let wanted = self.position.call_table(
                    &catalogue,
                    catalogue.find(&call.name)?,
                    call.modifier,
                )?;
                self.perform(wanted)?;
            }
            Step::RollOn(table) => {
                self.position.may_roll_table()?;
                self.log
                    .add(EntryKind::Table, format!("A roll on {}.", table.title()));
                self.position.table = Some(table);
            }
        }
        Ok(())
    }

    fn act(&mut self, verb: &Verb, action: Action) -> Result {
        self.position.permits(verb)?;
        self.position.game.act(action, &mut self.log)?;
        self.mark(0, verb.logged_as);
        if verb.ends_game
            && let Some(table) = self.position.table.take()
        {
            let dropped = format!("The roll on {} is dropped.", table.title());
            self.log.add(EntryKind::Table, dropped);
        }
        Ok(())
    }

    fn show_last_side_roll(&mut self) -> Result {
        let rolls = self.history.last_side_roll();
        require!(
            !rolls.is_empty(),
            "Nothing has been rolled in the tray or on a table lately. Give the words to show."
        );
        for roll in rolls {
            self.log.entries.push(Entry {
                when: self.position.game.when(),
                kind: EntryKind::Shown,
                visibility: Visibility::Public,
                roll: None,
                ..roll
            });
        }
        Ok(())
    }

    fn side_roller(&mut self) -> Roller {
        let roller = Roller::new(self.history.seed(), SIDE_STREAMS | self.counts.tray_rolls);
        self.counts.tray_rolls = self.counts.tray_rolls.wrapping_add(1);
        roller
    }

    /// Those that the game is waiting for.
    fn dice(&self) -> Option<Dice> {
        self.position.game.prompt().dice().cloned()
    }

    fn go(&mut self, response: Response, stops: fn(&Game) -> bool) -> Result {
        let began_at_table = self.position.table.is_some();
        let rolls_on = |step: &Self| match began_at_table {
            true => step.position.table.is_some(),
            false => step.dice().is_some(),
        };
        let mut rolls = usize::from(rolls_on(self));
        self.respond(response)?;
        while rolls_on(self) && (began_at_table || !stops(&self.position.game)) {
            if rolls >= limits::ROLLS_PER_GO {
                self.log
                    .add(EntryKind::Warning, format!("Paused after {rolls} rolls."));
                break;
            }
            self.respond(Response::Default)?;
            rolls += 1;
        }
        Ok(())
    }

    /// Moves the game on, then makes the rolls that it doesn't ask for and rings what falls due.
    fn advance(&mut self, change: impl FnOnce(&mut Self) -> Result) -> Result {
        let turn = self.position.game.turn();
        change(self)?;
        while let Some(unasked) = self.position.game.unasked()
            && let Some(dice) = self.dice()
        {
            match unasked {
                Unasked::Thrown(total) => {
                    self.roll(dice, Throw::new(vec![total], total), true)?;
                    self.count_roll();
                }
                Unasked::Aside => {
                    let throw = dice.roll(&mut Roller::new(
                        self.history.seed(),
                        ASIDE_STREAMS | self.counts.aside_rolls,
                    ));
                    self.counts.aside_rolls = self.counts.aside_rolls.wrapping_add(1);
                    self.roll(dice, throw, false)?;
                }
            }
        }
        if self.position.game.turn() != turn {
            self.position
                .reminders
                .ring(self.position.game.turn(), &mut self.log);
        }
        Ok(())
    }

    fn respond(&mut self, response: Response) -> Result {
        if let Some(table) = self.position.table.take() {
            let mut roller = self.side_roller();
            let catalogue = || self.catalogue.get_or_init(|| Catalogue::open(self.data));
            self.position.table =
                table.roll_next(response, catalogue, &mut roller, &mut self.log)?;
            return Ok(());
        }
        let prompt = self.position.prompt();
        self.advance(|step| match (response, prompt.dice()) {
            (Response::Answer(answer), None) => step.answer(&prompt.asks, answer),
            (Response::Default, None) => step.answer(&prompt.asks, prompt.default_answer()?),
            (response, Some(dice)) => step.respond_to_roll(dice.clone(), response),
            (_, None) => Err(Refusal::NoAnswer),
        })
    }

    fn answer(&mut self, asks: &Asks, answer: Answer) -> Result {
        let is_choice = |index: &usize| *index < asks.choices().len();
        match &answer {
            Answer::One(index) if !is_choice(index) => Err(Refusal::NoAnswer),
            Answer::Several(ticked) if !ticked.iter().all(is_choice) => Err(Refusal::NoAnswer),
            _ => self.position.game.answer(answer, &mut self.log),
        }
    }

    fn respond_to_roll(&mut self, dice: Dice, response: Response) -> Result {
        match response {
            Response::Default => {
                let throw = dice.roll(&mut Roller::new(self.history.seed(), self.counts.rolls));
                self.roll(dice, throw, false)?;
            }
            Response::Thrown(throw) => self.roll(dice, throw, true)?,
            Response::Ruled(total) => {
                let entry = self.log.entries.len();
                self.position.game.roll(total, &mut self.log)?;
                self.mark(entry, EntryKind::Ruling);
            }
            Response::Own(action) => {
                self.position.game.act(action, &mut self.log)?;
                // A handful is counted die by die, as each is used.
                if self.position.game.unasked().is_some() {
                    return Ok(());
                }
            }
            Response::Answer(_) => return Err(Refusal::NoAnswer),
        }
        self.count_roll();
        Ok(())
    }

    fn count_roll(&mut self) {
        self.counts.rolls = self.counts.rolls.wrapping_add(1);
    }

    fn roll(&mut self, dice: Dice, throw: Throw, typed: bool) -> Result {
        resolve(
            &mut self.position.game,
            Rolled::new(dice, throw, typed),
            &mut self.log,
        )
    }

    /// Only a plain event changes its kind.
    fn mark(&mut self, entry: usize, kind: EntryKind) {
        if let Some(entry) = self.log.entries.get_mut(entry)
            && entry.kind == EntryKind::Event
        {
            entry.kind = kind;
        }
    }
}

/// Gives the game a roll, and puts the dice beside what it says of it.
fn resolve(game: &mut Game, roll: Rolled, log: &mut Log) -> Result {
    let first = log.entries.len();
    game.roll(roll.total, log)?;
    if let Some(entry) = log.entries.get_mut(first) {
        entry.roll = Some(roll);
    }
    Ok(())
}

/// Makes the rolls that a new game doesn't ask for, such as hit points that its set-up lacks.
pub(super) fn make_opening_rolls(game: &mut Game, seed: u64, log: &mut Log) -> Result {
    let mut stream = OPENING_STREAMS;
    while game.unasked() == Some(Unasked::Aside)
        && let Some(dice) = game.prompt().dice().cloned()
    {
        let throw = dice.roll(&mut Roller::new(seed, stream));
        resolve(game, Rolled::new(dice, throw, false), log)?;
        stream += 1;
    }
    Ok(())
}
