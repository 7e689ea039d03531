//! Playing one command on a copy of the game, so that a refusal changes nothing.

use super::{
    History,
    command::{Play, Response},
    format::Counts,
    record::Step,
};
use crate::{
    dice::{Face, PromptDice, Roller},
    games::Game,
    limits,
    play::{EntryKind, Log, Rolled},
    refusal::Result,
    tables::Tables,
    text::Text,
};

/// The dice tray has streams of its own, so that using it cannot change the game's next roll.
const TRAY_STREAMS: u64 = 1 << 63;

struct Draft<'a> {
    game: Game,
    tables: &'a Tables,
    seed: u64,
    counts: Counts,
    log: Log,
}

pub(crate) fn step(history: &History, line: &Text, play: Play) -> Result<Step> {
    let game = history.game().clone();
    let mut draft = Draft {
        log: Log::new(game.when()),
        game,
        tables: history.tables(),
        seed: history.seed(),
        counts: history.counts(),
    };
    match play {
        Play::Respond(response) => draft.respond(response)?,
        Play::Go(response) => draft.go(response)?,
        Play::Act(verb, args) => {
            draft.game.act(draft.tables, verb, args, &mut draft.log)?;
            if verb.ruling {
                draft.mark_ruling(0);
            }
        }
        Play::Note(text) => {
            draft.log.add(EntryKind::Note, text);
            draft.counts.last_note = Some(history.cursor() + 1);
        }
        Play::Tray(expression) => {
            let throw = expression.roll(&mut Roller::new(
                draft.seed,
                TRAY_STREAMS | draft.counts.tray_rolls,
            ));
            draft.counts.tray_rolls = draft.counts.tray_rolls.wrapping_add(1);
            draft
                .log
                .add(EntryKind::Tray, expression.describe(&throw))
                .headline(format!("{expression} = {}", throw.total));
        }
    }
    Ok(Step {
        line: line.clone(),
        log: draft.log.entries,
        counts: draft.counts,
        state: draft.game,
    })
}

impl Draft<'_> {
    fn dice(&self) -> Option<PromptDice> {
        self.game.prompt(self.tables).dice()
    }

    fn go(&mut self, response: Response) -> Result {
        let before = self.counts.rolls;
        self.respond(response)?;
        while self.dice().is_some() {
            if self.counts.rolls.wrapping_sub(before) >= limits::ROLLS_PER_GO as u64 {
                self.log.add(
                    EntryKind::Warning,
                    format!("Paused after {} rolls.", limits::ROLLS_PER_GO),
                );
                break;
            }
            self.respond(Response::ComputerRoll)?;
        }
        Ok(())
    }

    fn respond(&mut self, response: Response) -> Result {
        let first_entry = self.log.entries.len();
        match (response, self.dice()) {
            (Response::Answer(answer), _) => {
                return self.game.answer(self.tables, answer, &mut self.log);
            }
            (_, None) => return Ok(()),
            (Response::ComputerRoll, Some(dice)) => self.roll(
                dice,
                Roller::new(self.seed, self.counts.rolls).roll(dice),
                false,
            ),
            (Response::Faces(faces), Some(dice)) => self.roll(dice, faces, true),
            (Response::Ruled(face), _) => {
                self.game.roll(self.tables, face, &mut self.log);
                self.mark_ruling(first_entry);
            }
            (Response::Otherwise(line), _) => {
                self.game.roll_otherwise(line, &mut self.log).transpose()?;
                if let Some(entry) = self.log.entries.get_mut(first_entry) {
                    entry.text = format!("{line} (typed): {}", entry.text).into();
                }
            }
        }
        self.counts.rolls = self.counts.rolls.wrapping_add(1);
        Ok(())
    }

    fn roll(&mut self, dice: PromptDice, faces: Vec<Face>, typed: bool) {
        let first_entry = self.log.entries.len();
        self.game
            .roll(self.tables, faces.iter().sum(), &mut self.log);
        if let Some(entry) = self.log.entries.get_mut(first_entry) {
            entry.roll = Some(Rolled { dice, faces, typed });
        }
    }

    fn mark_ruling(&mut self, entry: usize) {
        if let Some(entry) = self.log.entries.get_mut(entry) {
            entry.kind = EntryKind::Ruling;
        }
    }
}
