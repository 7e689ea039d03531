//! Playing one command on a copy of the game, so that a refusal changes nothing.

use super::{
    History,
    command::{Play, Reply},
    record::{Counts, Step},
};
use crate::{
    dice::{Dice, Face, Roller},
    limits,
    refusal::Result,
    rules::{EntryKind, Game, Log, Rolled},
    tables::Tables,
    text::Text,
};

/// The dice tray has streams of its own, so that using it cannot change the game's next roll.
const TRAY_STREAMS: u64 = 1 << 63;

struct Table<'a> {
    game: Game,
    tables: &'a Tables,
    seed: u64,
    counts: Counts,
    log: Log,
}

pub(crate) fn step(history: &History, line: &Text, play: Play) -> Result<Step> {
    let game = history.game().clone();
    let mut table = Table {
        log: Log::new(game.when()),
        game,
        tables: history.tables(),
        seed: history.seed(),
        counts: history.counts(),
    };
    match play {
        Play::Reply(reply) => table.reply(reply)?,
        Play::Go(reply) => table.go(reply)?,
        Play::Act(verb, args) => {
            table.game.act(table.tables, verb, args, &mut table.log)?;
            if verb.ruling {
                table.mark_ruling(0);
            }
        }
        Play::Note(text) => {
            table.log.add(EntryKind::Note, text);
            table.counts.last_note = Some(history.cursor() + 1);
        }
        Play::Tray(expression) => {
            let throw = expression.roll(&mut Roller::new(table.seed, TRAY_STREAMS | table.counts.tray_rolls));
            table.counts.tray_rolls = table.counts.tray_rolls.wrapping_add(1);
            table
                .log
                .add(EntryKind::Tray, expression.describe(&throw))
                .headline(format!("{expression} = {}", throw.total));
        }
    }
    Ok(Step { line: line.clone(), log: table.log.entries, counts: table.counts, state: table.game })
}

impl Table<'_> {
    fn dice(&self) -> Option<Dice> {
        self.game.prompt(self.tables).dice()
    }

    fn go(&mut self, reply: Reply) -> Result {
        let before = self.counts.rolls;
        self.reply(reply)?;
        while self.dice().is_some() {
            if self.counts.rolls.wrapping_sub(before) >= limits::ROLLS_PER_GO as u64 {
                self.log.add(EntryKind::Warning, format!("Paused after {} rolls.", limits::ROLLS_PER_GO));
                break;
            }
            self.reply(Reply::ComputerRoll)?;
        }
        Ok(())
    }

    fn reply(&mut self, reply: Reply) -> Result {
        let first_entry = self.log.entries.len();
        match (reply, self.dice()) {
            (Reply::Answer(answer), _) => return self.game.answer(self.tables, answer, &mut self.log),
            (_, None) => return Ok(()),
            (Reply::ComputerRoll, Some(dice)) => {
                self.roll(dice, Roller::new(self.seed, self.counts.rolls).roll(dice), false)
            }
            (Reply::Faces(faces), Some(dice)) => self.roll(dice, faces, true),
            (Reply::Ruled(face), _) => {
                self.game.roll(self.tables, face, &mut self.log);
                self.mark_ruling(first_entry);
            }
            (Reply::Otherwise(line), _) => {
                self.game.roll_otherwise(line, &mut self.log).transpose()?;
                if let Some(entry) = self.log.entries.get_mut(first_entry) {
                    entry.text = format!("{line} (typed): {}", entry.text).into();
                }
            }
        }
        self.counts.rolls = self.counts.rolls.wrapping_add(1);
        Ok(())
    }

    fn roll(&mut self, dice: Dice, faces: Vec<Face>, typed: bool) {
        let first_entry = self.log.entries.len();
        self.game.roll(self.tables, faces.iter().sum(), &mut self.log);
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
