//! Input past the stated limits.

use std::fs;

use serde_json::{Value, json};

use super::MEMORY_CAP;
use crate::support::{Home, assert_says, failed, feed, succeeded};

#[test]
fn excess_is_refused_under_a_memory_cap() {
    let home = Home::new();
    fs::File::create(home.path("huge"))
        .unwrap()
        .set_len(1 << 32)
        .unwrap();
    let many = |count: usize| {
        (0..count)
            .map(|number| json!({"name": format!("F{number}"), "level": 1}))
            .collect::<Value>()
    };
    home.write("wizards", json!({"wizards": many(9)}).to_string());
    home.write("casters", json!({"casters": many(101)}).to_string());
    home.write(
        "name",
        json!({"sorcerer": {"name": "x".repeat(81)}}).to_string(),
    );
    home.write(
        "slots",
        json!({"casters": [{"name": "Zed", "slots": [4_000_000_000_u64]}]}).to_string(),
    );
    home.write(
        "deep",
        format!("{{\"casters\": [{{\"level\": {}", "[".repeat(100_000)),
    );
    home.write("deep.ros", format!("<roster>{}", "<a>".repeat(100_000)));
    home.write(
        "deep.warbands",
        format!("{{\"wizard\": {{\"level\": {}", "[".repeat(100_000)),
    );
    for (args, cause) in [
        (&["play", "huge"][..], "limit of 128 MiB"),
        (&["report", "huge"], "limit of 128 MiB"),
        (&["import", "huge"], "limit of 16 MiB"),
        (&["import", "/dev/zero"], "limit of 16 MiB"),
        (&["import", "deep.ros"], "nested more than 100"),
        (&["import", "deep.warbands"], "line 1"),
        (
            &["new", "favoured", "game", "--setup", "huge"],
            "limit of 1 MiB",
        ),
        (
            &["new", "vampire-field", "game", "--setup", "wizards"],
            "2 to 8 wizards",
        ),
        (
            &["new", "spell-choice", "game", "--setup", "casters"],
            "1 to 100 casters",
        ),
        (
            &["new", "spell-choice", "game", "--setup", "slots"],
            "0 to 99",
        ),
        (
            &["new", "spell-choice", "game", "--setup", "deep"],
            "recursion limit",
        ),
        (
            &["new", "favoured", "game", "--setup", "name"],
            "80 characters",
        ),
        (&["roll", "999999999999d6"], "1000 dice"),
        (&["roll", "100d1000", "--odds"], "10000 totals"),
    ] {
        assert_says(
            &failed(feed(home.command_after(MEMORY_CAP, args), "")),
            &[cause],
        );
    }
    assert!(!home.path("game").exists());
}

#[test]
fn an_endless_or_unreadable_line_is_refused_and_play_goes_on() {
    let home = Home::with_example("favoured");
    let notes = format!("\nnote {}\nnote {}\n", "é".repeat(3_996), "é".repeat(3_995));
    let input = [
        &vec![b'x'; 150 << 20][..],
        notes.as_bytes(),
        b"note \xff\n\xef\xbb\xbfwounds 1\r\n",
    ]
    .concat();
    let replies = succeeded(feed(
        home.command_after(MEMORY_CAP, &["play", "game", "--json"]),
        input,
    ));
    let accepted: Vec<_> = replies
        .lines()
        .map(|reply| reply.starts_with("{\"ok\":true"))
        .collect();
    assert_eq!(accepted, [true, false, false, true, false, true]);
}
