//! What other programs, and people, do to a session file.

use std::fs::{self, File};

use super::{three_wounds, wounds};
use crate::support::{Home, assert_says};

fn open_to_write(home: &Home) -> std::io::Result<File> {
    File::options().write(true).open(home.path("game"))
}

#[test]
fn a_missing_doubled_or_swapped_line_is_named_and_recovered_from() {
    let home = Home::with_example("favoured");
    home.play("game", &["wounds 1", "wounds 2", "wounds 4", "undo"]);
    let whole = home.read("game");
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    for (order, fault, kept) in [
        (&[0, 2, 3, 4][..], "2 is damaged (a line is missing", 0),
        (&[0, 1, 2, 4], "4 is damaged (a line is missing", 3),
        (&[0, 1, 1, 2, 3, 4], "3 is damaged (it repeats", 1),
        (&[0, 1, 2, 4, 3], "4 is damaged (it is out of order", 3),
    ] {
        let shuffled: String = order.iter().map(|&index| lines[index]).collect();
        home.write("game", shuffled);
        assert_says(&home.fails(&["play", "game"]), &[fault]);
        assert_says(&home.ok(&["recover", "game", "saved"]), &[fault]);
        assert_eq!(wounds(&home.play("saved", &[])), kept);
        fs::remove_file(home.path("saved")).unwrap();
    }
}

#[test]
fn an_edit_that_spoils_a_later_step_is_recovered_from() {
    let home = three_wounds();
    home.play("game", &["vp chaos 5", "vp chaos 5"]);
    let whole = home.read("game");
    let first_award = r#"{"add":["/game","tallies",[5,0]]}"#;
    home.write("game", whole.replace(first_award, ""));
    assert_says(&home.fails(&["play", "game"]), &["line 6 is damaged"]);
    assert_says(
        &home.ok(&["recover", "game", "saved"]),
        &["Line 6", "4 steps"],
    );
}

/// Windows lets no other program write to an open game.
#[cfg(unix)]
#[test]
fn a_byte_overwritten_in_place_stops_the_next_step_being_acknowledged() {
    use std::os::unix::fs::FileExt;

    use crate::support::failed;
    for steps_first in [0, 1] {
        let home = three_wounds();
        let mut game = home.open("game");
        for _ in 0..steps_first {
            game.send("wounds 1");
        }
        let file = open_to_write(&home).unwrap();
        file.write_all_at(b"?", 100).unwrap();
        let left = home.read("game");
        assert!(game.try_send("wounds 1").is_none());
        let message = failed(game.child.wait_with_output().unwrap());
        assert_says(&message, &["not saved", "changed by another program"]);
        assert_eq!(home.read("game"), left);
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_was_only_touched_is_played_on() {
    let home = three_wounds();
    let mut game = home.open("game");
    game.send("wounds 1");
    let file = open_to_write(&home).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(wounds(game.send("wounds 1")), 5);
    game.close();
}

#[test]
fn a_read_only_session_says_so_and_what_to_do() {
    let home = three_wounds();
    let mut permissions = fs::metadata(home.path("game")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("game"), permissions).unwrap();
    // Nothing is read-only to the superuser.
    if open_to_write(&home).is_err() {
        let advice = ["game: it is read-only", "tableside recover"];
        assert_says(&home.fails(&["play", "game"]), &advice);
    }
    home.ok(&["recover", "game", "copy"]);
    assert_eq!(wounds(&home.play("copy", &["wounds 1"])), 4);
}
