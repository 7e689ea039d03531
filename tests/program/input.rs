//! Scripts and text as people type, paste and save them.

use serde_json::json;

use crate::support::{Home, assert_says, feed, succeeded};

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let replies = |script: Vec<u8>| {
        let home = Home::with_example("favoured");
        succeeded(feed(home.command(&["play", "game", "--json"]), script))
    };
    let script = "note Zoë\nwounds 2\n\n";
    let clean = replies(script.into());
    assert_eq!(clean.matches(r#"{"ok":true"#).count(), 4);
    assert_eq!(replies(script.replace('\n', "\r").into()), clean);
    let notepad = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    let utf16 = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(replies(utf16), clean);
}

fn refusal_of(setup: &serde_json::Value) -> String {
    let home = Home::new();
    home.write("setup.json", setup.to_string());
    home.fails(&["new", "favoured", "game", "--setup", "setup.json"])
}

#[test]
fn a_huge_unknown_key_gets_a_short_message() {
    let key = "k".repeat(900_000);
    let sorcerer = json!({"name": "Vex", "level": 2});
    for setup in [
        json!({"sorcerer": sorcerer, &key: 1}),
        json!({"sorcerer": {"name": "Vex", "level": 2, &key: 1}}),
    ] {
        let message = refusal_of(&setup);
        assert!(message.len() < 1_000, "{} bytes", message.len());
        assert_says(&message, &["setup.json", "key", "kkk"]);
    }
}

#[cfg(unix)]
mod on_the_full_screen {
    use crate::{
        pty::{self, Terminal},
        support::{BINARY, Home, assert_says},
    };

    const OPTION_LEFT: &str = "\x1bb";
    const OPTION_RIGHT: &str = "\x1bf";
    const OPTION_BACKSPACE: &str = "\x1b\x7f";
    const CTRL_C: &str = "\x03";

    fn at_the_command_line(home: &Home) -> Terminal {
        let mut terminal = Terminal::run(pty::command(&home.path(""), &[BINARY, "game"]));
        terminal.see("Check each unit").press(":");
        terminal
    }

    fn report_after(home: &Home, terminal: &mut Terminal) -> String {
        assert_eq!(terminal.press(CTRL_C).exit_status(), 0);
        home.ok(&["report", "game"])
    }

    #[test]
    fn every_key_of_a_long_burst_is_read() {
        let home = Home::with_example("favoured");
        let note = format!("{}z", "x".repeat(2_100));
        let mut terminal = at_the_command_line(&home);
        terminal.press(&format!("note {note}\rw")).see("1 wound,");
        assert_says(&report_after(&home, &mut terminal), &[&note]);
    }

    #[test]
    fn option_keys_edit_a_note_by_words() {
        let home = Home::with_example("favoured");
        let mut terminal = at_the_command_line(&home);
        terminal.press(&format!(
            "note the giant fell flat{OPTION_BACKSPACE}over\
             {OPTION_LEFT}{OPTION_LEFT}{OPTION_RIGHT}right \r"
        ));
        let report = report_after(&home, &mut terminal);
        assert_says(&report, &["the giant fell right over"]);
    }

    #[test]
    fn an_overlong_note_is_refused_and_stays_to_be_shortened() {
        let home = Home::with_example("favoured");
        let (before, kept) = (home.read("game"), "x".repeat(3_990));
        let mut terminal = at_the_command_line(&home);
        terminal
            .press(&format!("\x1b[200~note {kept} overflowing\x1b[201~\r"))
            .see("limited to 4000");
        assert_eq!(home.read("game"), before);
        terminal.press(&format!("{OPTION_BACKSPACE}end\r"));
        let report = report_after(&home, &mut terminal);
        assert_says(&report, &[&format!("{kept} end")]);
    }
}

#[test]
fn an_invisible_name_is_refused_like_an_empty_one() {
    let refusal = |name| refusal_of(&json!({"sorcerer": {"name": name, "level": 2}}));
    let empty = refusal("");
    assert_says(&empty, &["name"]);
    for name in ["\u{200d}", "\u{3164}", "\u{2800} \u{fe0f}"] {
        assert_eq!(refusal(name), empty);
    }
}
