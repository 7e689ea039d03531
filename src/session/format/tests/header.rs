use serde_json::{Value, json};

use super::{begun, read, text};
use crate::session::{
    EarlierGame,
    format::{Header, Journal, Json},
};

#[test]
fn keys_that_look_like_the_headers_own_are_not_taken_for_them() {
    let decoys = [
        json!({}),
        json!({"a": 1, "tables": {"b": 2}}),
        json!({"a": 1, "series": [], "start": {}}),
        json!({"a": 1, "position": 2}),
        json!({"a": 1, "tables": 0, "start": {}, "position": 0}),
        json!(",\"tables\":0,\"start\":{,\"position\":"),
    ];
    let parts = |header: &Header| {
        let texts = [&header.setup, &header.tables, &header.position].map(Json::get);
        (texts.map(String::from), header.series.clone())
    };
    for decoy in &decoys {
        for place in 0..4 {
            let at = |own| {
                if own == place {
                    decoy.clone()
                } else {
                    Value::from(own)
                }
            };
            let earlier = EarlierGame {
                standings: Vec::new(),
                forces: Vec::new(),
                waiting: Some(at(3)),
            };
            let header = Header {
                setup: Json::of(&at(0)).unwrap(),
                tables: Json::of(&at(1)).unwrap(),
                series: vec![earlier; usize::from(place >= 2)],
                ..begun(at(2)).header
            };
            let reopened = read(text(&Journal::begin(header.clone()).unwrap())).0;
            assert_eq!(
                parts(reopened.header()),
                parts(&header),
                "{decoy} at {place}"
            );
        }
    }
}
