//! Between the live types and what is on disk. An error is the cause of a line's damage.

use serde::Deserialize;
use serde_json::{Value, json, value::to_raw_value};

use super::{
    format::{
        Header, SavedEntry, SavedOutcome, SavedRoll, SavedStanding, SavedStep, SavedWhen, Signature,
    },
    record::{EarlierGame, Origin, Step},
};
use crate::{
    dice::PromptDice,
    games::{Game, Setup},
    play::{Entry, EntryKind, Rolled, Standing, When},
    tables::{GameKind, Tables},
    text::{file, keyword::Keyword, phrase},
};

const UNSOUND: &str = "the game in it doesn't hold together";

const KINDS: [(EntryKind, &str); 7] = [
    (EntryKind::Marker, "marker"),
    (EntryKind::Marker, "begins"),
    (EntryKind::Ruling, "ruling"),
    (EntryKind::Note, "note"),
    (EntryKind::Reminder, "reminder"),
    (EntryKind::Warning, "warning"),
    (EntryKind::Tray, "tray"),
];

fn cause(error: impl ToString) -> String {
    phrase::brief(&file::plain_words(&error))
}

pub(super) fn save_header(setup: &Setup, origin: &Origin, start: &Step) -> anyhow::Result<Header> {
    let tables = &origin.tables;
    Ok(Header {
        format: Signature::Session,
        version: Header::VERSION,
        game: setup.kind().word().into(),
        seed: origin.seed,
        setup: to_raw_value(setup)?,
        tables: match setup.kind() {
            GameKind::VampireField => to_raw_value(&tables.frostgrave)?,
            GameKind::SpellChoice => to_raw_value(tables)?,
            GameKind::Favoured => to_raw_value(&tables.warhammer)?,
        },
        series: origin.series.iter().map(save_outcome).collect(),
        start: save_step(start),
        position: save_position(&start.state)?,
    })
}

pub(super) fn load_tables(header: &Header) -> Result<(GameKind, Tables), String> {
    let kind = GameKind::spelt(&header.game).map_err(cause)?;
    let (mut tables, json) = (Tables::default(), header.tables.get());
    match kind {
        GameKind::VampireField => tables.frostgrave = serde_json::from_str(json).map_err(cause)?,
        GameKind::SpellChoice => tables = serde_json::from_str(json).map_err(cause)?,
        GameKind::Favoured => tables.warhammer = serde_json::from_str(json).map_err(cause)?,
    }
    if !tables.are_whole(kind) {
        return Err(UNSOUND.into());
    }
    Ok((kind, tables))
}

pub(super) fn save_position(game: &Game) -> serde_json::Result<Value> {
    let mut game = serde_json::to_value(game)?[game.kind().word()].take();
    let reminders = game
        .as_object_mut()
        .and_then(|game| game.shift_remove("reminders"));
    Ok(json!({"game": game, "reminders": reminders.unwrap_or(json!([]))}))
}

pub(super) fn load_position(
    saved: &Value,
    kind: GameKind,
    tables: &Tables,
) -> Result<Game, String> {
    let mut game = saved["game"].as_object().ok_or(UNSOUND)?.clone();
    game.insert("reminders".into(), saved["reminders"].clone());
    let mut tagged = json!({});
    tagged[kind.word()] = game.into();
    let game = Game::deserialize(tagged).map_err(cause)?;
    if !game.is_sound(tables) {
        return Err(UNSOUND.into());
    }
    Ok(game)
}

pub(super) fn save_step(step: &Step) -> SavedStep {
    SavedStep {
        line: step.line.clone(),
        log: step.log.iter().map(save_entry).collect(),
        counts: step.counts,
    }
}

pub(super) fn load_log(saved: Vec<SavedEntry>) -> Result<Vec<Entry>, String> {
    saved.into_iter().map(load_entry).collect()
}

pub(super) fn save_entry(entry: &Entry) -> SavedEntry {
    let kind = KINDS.iter().find(|(kind, _)| *kind == entry.kind);
    SavedEntry {
        when: match entry.when {
            When::Setup => SavedWhen::Setup,
            When::Turn(turn) => SavedWhen::Turn(turn),
            When::Round(round) => SavedWhen::Round(round),
            When::Aftermath => SavedWhen::Aftermath,
        },
        kind: kind.map(|&(_, word)| word.into()),
        roll: entry.roll.as_ref().map(save_roll),
        text: entry.text.clone(),
        headline: entry.headline.clone(),
        total: None,
    }
}

fn load_entry(saved: SavedEntry) -> Result<Entry, String> {
    Ok(Entry {
        when: match saved.when {
            SavedWhen::Setup => When::Setup,
            SavedWhen::Turn(turn) => When::Turn(turn),
            SavedWhen::Round(round) => When::Round(round),
            SavedWhen::Aftermath => When::Aftermath,
        },
        kind: saved
            .kind
            .as_deref()
            .map_or(Ok(EntryKind::Event), load_kind)?,
        roll: saved.roll.map(load_roll).transpose()?,
        text: saved.text,
        headline: saved.headline,
    })
}

fn load_kind(saved: &str) -> Result<EntryKind, String> {
    match KINDS.iter().find(|(_, word)| *word == saved) {
        Some(&(kind, _)) => Ok(kind),
        None => Err(format!("\"{}\" is no kind of entry", phrase::brief(saved))),
    }
}

fn save_roll(roll: &Rolled) -> SavedRoll {
    let faces: Vec<i64> = roll.faces.iter().copied().map(i64::from).collect();
    SavedRoll {
        dice: roll.dice.to_string().into(),
        total: faces.iter().sum(),
        faces,
        typed: roll.typed,
    }
}

fn load_roll(saved: SavedRoll) -> Result<Rolled, String> {
    let faces = saved.faces.into_iter().map(u32::try_from);
    Ok(Rolled {
        dice: match &*saved.dice {
            "2d6" => PromptDice::TwoD6,
            die => PromptDice::D(die.trim_start_matches('d').parse().map_err(cause)?),
        },
        faces: faces.collect::<Result<_, _>>().map_err(cause)?,
        typed: saved.typed,
    })
}

fn save_outcome(game: &EarlierGame) -> SavedOutcome {
    let save = |Standing { name, result }| SavedStanding { name, result };
    SavedOutcome {
        standings: game.standings.iter().cloned().map(save).collect(),
    }
}

pub(super) fn load_outcome(saved: &SavedOutcome) -> EarlierGame {
    let load = |SavedStanding { name, result }| Standing { name, result };
    EarlierGame {
        standings: saved.standings.iter().cloned().map(load).collect(),
    }
}
