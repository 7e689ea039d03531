//! The format by itself, with positions that belong to no game.

mod header;
mod journal;
mod patch;
mod version_1;

use serde_json::{Value, json};

use super::{Findings, Header, Journal, Json, SavedStep, Signature, Unread};

fn begun(position: Value) -> Journal {
    let header = Header {
        format: Signature::Session,
        version: Header::VERSION,
        id: None,
        began: None,
        game: "any".into(),
        seed: 1,
        setup: Json::of(&json!({})).unwrap(),
        tables: Json::of(&json!({})).unwrap(),
        series: Vec::new(),
        start: SavedStep::default(),
        position: Json::of(&position).unwrap(),
    };
    Journal::begin(header).unwrap()
}

fn step(line: impl ToString) -> SavedStep {
    SavedStep {
        line: line.to_string().into(),
        ..SavedStep::default()
    }
}

fn read(bytes: impl AsRef<[u8]>) -> (Journal, Findings) {
    let unread = Unread::new(bytes.as_ref().to_vec()).unwrap();
    unread.read(&|_, _| Ok(())).unwrap()
}

fn text(journal: &Journal) -> &str {
    str::from_utf8(journal.contents().bytes).unwrap()
}

fn positions(journal: &mut Journal) -> Vec<Value> {
    let steps = 0..=journal.last_step();
    steps
        .map(|at| journal.position(at).unwrap().clone())
        .collect()
}
