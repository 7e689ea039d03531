//! Reads version 1, in which every step held the whole state, as the current version's lines.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    header::{Header, Json, Signature, VERSION},
    lines,
    records::{Counts, Record, SavedStep},
};
use crate::{
    dice::Dice,
    play::{Entry, EntryKind, Rolled, Visibility, When},
    session::origin::EarlierGame,
    text::Text,
};

/// How a step's line begins, as it was written.
pub(super) const STEP_OPENING: &[u8] = b"{\"step\":";

#[derive(Deserialize)]
struct HeaderV1 {
    format: Signature,
    seed: u64,
    setup: Json,
    tables: Json,
    #[serde(default)]
    series: Vec<EarlierGame>,
    start: StepV1,
}

#[derive(Deserialize)]
struct TablesV1 {
    frostgrave: Option<Json>,
    warhammer: Option<Json>,
}

#[derive(Deserialize)]
struct RecordV1 {
    step: Option<StepV1>,
    cursor: Option<usize>,
}

#[derive(Deserialize)]
struct StepV1 {
    line: Text,
    log: Vec<EntryV1>,
    #[serde(default)]
    counts: Counts,
    state: StateV1,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StateV1 {
    VampireField(Map<String, Value>),
    SpellChoice(Map<String, Value>),
    Favoured(Map<String, Value>),
}

#[derive(Deserialize)]
struct EntryV1 {
    when: When,
    #[serde(default)]
    kind: EntryKind,
    roll: Option<RollV1>,
    text: Text,
    headline: Option<Text>,
}

#[derive(Deserialize)]
struct RollV1 {
    dice: DiceV1,
    faces: Vec<u32>,
    #[serde(default)]
    typed: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum DiceV1 {
    D(u32),
    TwoD6,
}

pub(super) fn header(line: &[u8]) -> Result<Header, String> {
    let old: HeaderV1 = lines::parse(line)?;
    let parts: TablesV1 = lines::parse(old.tables.get().as_bytes())?;
    let (game, tables) = match old.start.state {
        StateV1::VampireField(_) => ("vampire-field", parts.frostgrave),
        StateV1::SpellChoice(_) => ("spell-choice", Some(old.tables)),
        StateV1::Favoured(_) => ("favoured", parts.warhammer),
    };
    let (start, position) = old.start.migrated();
    Ok(Header {
        format: old.format,
        version: VERSION,
        id: None,
        began: None,
        game: game.into(),
        seed: old.seed,
        setup: old.setup,
        tables: tables.ok_or("its game's tables are missing")?,
        series: old.series,
        start,
        position: Json::of(&position).map_err(|error| error.to_string())?,
    })
}

/// Version 1 did not count its lines, so `n` is 0.
pub(super) fn record(line: &[u8]) -> Result<Record, String> {
    let old: RecordV1 = lines::parse(line)?;
    let (step, position) = old.step.map(StepV1::migrated).unzip();
    Ok(Record {
        step,
        position,
        cursor: old.cursor,
        ..Record::default()
    })
}

impl StepV1 {
    fn migrated(self) -> (SavedStep, Value) {
        let (StateV1::VampireField(mut game)
        | StateV1::SpellChoice(mut game)
        | StateV1::Favoured(mut game)) = self.state;
        let mut position = json!({"game": null, "reminders": []});
        if let Some(reminders) = game.shift_remove("reminders") {
            position["reminders"] = reminders;
        }
        position["game"] = game.into();
        let step = SavedStep {
            line: self.line,
            log: self.log.into_iter().map(EntryV1::migrated).collect(),
            counts: self.counts,
        };
        (step, position)
    }
}

impl EntryV1 {
    fn migrated(self) -> Entry {
        // Version 1 told the two apart only by their words.
        let only_begins =
            self.when.turn().is_some() && *self.text == format!("{} begins.", self.when);
        let kind = match self.kind {
            EntryKind::Marker if only_begins => EntryKind::Begins,
            kind => kind,
        };
        Entry {
            when: self.when,
            kind,
            roll: self.roll.map(RollV1::migrated),
            text: self.text,
            headline: self.headline,
            row: None,
            visibility: Visibility::Private,
        }
    }
}

impl RollV1 {
    fn migrated(self) -> Rolled {
        let faces: Vec<i64> = self.faces.into_iter().map(i64::from).collect();
        Rolled {
            dice: match self.dice {
                DiceV1::D(sides) => Dice::die(sides),
                DiceV1::TwoD6 => Dice::plain(2, 6),
            },
            total: faces.iter().sum(),
            faces,
            typed: self.typed,
        }
    }
}
