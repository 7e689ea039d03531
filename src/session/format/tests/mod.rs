//! The format by itself, with positions that belong to no game.

mod header;
mod ledger;
mod patch;
mod version_1;

use serde_json::{Value, json};

use super::{Findings, Header, Json, Ledger, SavedStep, Signature, Unread};

fn begun(position: Value) -> Ledger {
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
    Ledger::begin(header).unwrap()
}

fn step(line: impl ToString) -> SavedStep {
    SavedStep {
        line: line.to_string().into(),
        ..SavedStep::default()
    }
}

fn read(bytes: impl AsRef<[u8]>) -> (Ledger, Findings) {
    let unread = Unread::new(bytes.as_ref().to_vec()).unwrap();
    unread.read(&|_, _| Ok(())).unwrap()
}

fn text(ledger: &Ledger) -> &str {
    str::from_utf8(ledger.contents().bytes).unwrap()
}

fn positions(ledger: &mut Ledger) -> Vec<Value> {
    let steps = 0..=ledger.last_step();
    steps
        .map(|at| ledger.position(at).unwrap().clone())
        .collect()
}
