//! The real binary against its yardsticks, all in one run. `docs/benchmarks.md` gives the method
//! and the figures.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../../tests/program/pty.rs"]
mod pty;
mod screen;
mod timing;

use std::{
    env, fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use portable_pty::PtySize;

use self::{
    screen::{Screen, bare_program},
    timing::{BINARY, against, race, row, run, script, write_game},
};

/// A game, the lines that play it for as long as is wanted, and the same as keys.
const GAMES: [(&str, &[&str], &str); 4] = [
    ("vampire-field", &["go"], "     "),
    (
        "spell-choice",
        &["go", "cast", "go", "cast", "go", "pass", "round", "rest"],
        "    z",
    ),
    ("favoured", &["wounds 1"], "  wc "),
    ("endless.md", &["go"], "     "),
];

fn screens(home: &Path) {
    let this = env::current_exe().unwrap();
    fs::write(home.join("endless.md"), include_str!("endless.md")).unwrap();
    for (game, lines, keys) in GAMES {
        let files = [32, 304, 3_000].map(|steps| {
            write_game(home, &format!("{game}-{steps}"), &[game], lines, steps);
            format!("{game}-{steps}")
        });
        let line_bytes = (fs::metadata(home.join(&files[2])).unwrap().len() / 3_000).to_string();
        let open_bare = || Screen::open(home, &[this.to_str().unwrap(), "bare", &line_bytes]);
        let open = |index: usize| Screen::open(home, &[BINARY, &files[index]]);

        let [bare, ordinary, long] = race(101, || {
            [
                open_bare().first_frame,
                open(1).first_frame,
                open(2).first_frame,
            ]
        });
        row(
            &format!("{game}: first frame at step 300, to a bare one"),
            ordinary,
            bare,
            2.0,
        );
        row(
            &format!("{game}: opening 3,000 steps, to 300"),
            long,
            ordinary,
            12.0,
        );

        let mut running = [open_bare(), open(0), open(2)];
        running
            .iter_mut()
            .for_each(|screen| _ = screen.press(b'\r'));
        let [bare, early, late] = race(201, || {
            running.each_mut().map(|screen| screen.press_and_undo(keys))
        });
        row(
            &format!("{game}: key to frame, to a bare sync and frame"),
            early,
            bare,
            2.0,
        );
        row(
            &format!("{game}: key to frame at step 3,000, to step 30"),
            late,
            early,
            1.2,
        );
    }
}

fn dice() {
    against(
        "`roll 3d6`, to rolldice",
        &[BINARY, "roll", "3d6"],
        &["/usr/games/rolldice", "3d6"],
        501,
        1.3,
    );
    // The interpreter itself, since a version manager's shim would be timed too.
    let python =
        output(&["python3", "-c", "import sys; print(sys.executable, end='')"]).unwrap_or_default();
    let pools = [
        ("20d6", "20 @ d6", 0.05),
        ("20d10kh10", "d10.highest(20, 10)", 0.1),
        ("3d6!", "3 @ d6.explode(depth=12)", 0.1),
        (
            "40d6 4+ 3+ save 6+",
            "((40 @ (d6 >= 4)) @ (d6 >= 3)) @ (d6 < 6)",
            0.1,
        ),
    ];
    for (ours, theirs, most) in pools {
        let die = format!("from icepool import d6, d10; die = {theirs}");
        let listing = "for n, p in zip(die, die.probabilities()): print(int(n), float(p))";
        let icepool = [python.as_str(), "-c", &format!("{die}\n{listing}")];
        against(
            &format!("`roll {ours} --odds`, to icepool"),
            &[BINARY, "roll", ours, "--odds"],
            &icepool,
            31,
            most,
        );
        if let Some(listed) = output(&icepool) {
            assert_same_odds(ours, &listed);
        }
    }
}

fn output(words: &[&str]) -> Option<String> {
    let output = Command::new(words[0]).args(&words[1..]).output().ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8(output.stdout).unwrap())
}

/// `listed` has a total and its chance on each line.
fn assert_same_odds(dice: &str, listed: &str) {
    let ours = output(&[BINARY, "roll", dice, "--odds", "--json"]).unwrap();
    let ours: serde_json::Value = serde_json::from_str(&ours).unwrap();
    for (total, p) in listed.lines().filter_map(|line| line.split_once(' ')) {
        let (total, p): (i64, f64) = (total.parse().unwrap(), p.parse().unwrap());
        let own = ours["odds"]
            .as_array()
            .unwrap()
            .iter()
            .find(|odds| odds["total"] == total);
        let own = own.map_or(0.0, |odds| odds["p"].as_f64().unwrap());
        assert!(
            (own - p).abs() < 1e-6,
            "{dice}: {total} is {own}, and icepool says {p}"
        );
    }
}

/// A game beside 2,000 notes, every one of which holds a table.
fn vault(home: &Path) {
    let mut notes = Vec::new();
    for number in 0..2_000 {
        let folder = home.join(format!("vault/roll-tables/region-{}", number % 40));
        let rows: String = (1..=20)
            .map(|face| format!("| {face} | Something odd, number {face} of note {number}. |\n"))
            .collect();
        let text = format!("# Note {number}\n\nSome prose.\n\n| d20 | Find |\n|---|---|\n{rows}");
        fs::create_dir_all(&folder).unwrap();
        notes.push(folder.join(format!("note-{number}.md")));
        fs::write(&notes[number], text).unwrap();
    }
    fs::create_dir_all(home.join("no-vault/roll-tables")).unwrap();
    write_game(home, "beside", &["favoured"], &[], 0);
    let open = |data| Screen::open(home, &[BINARY, "beside", "--data", data]);
    let first_frame = |data| open(data).first_frame;
    let [with, without] = race(101, || ["vault", "no-vault"].map(first_frame));
    row(
        "first frame with a vault of 2,000 files, to none",
        with,
        without,
        1.05,
    );

    let read_all = || {
        let start = Instant::now();
        notes.iter().for_each(|note| drop(fs::read(note).unwrap()));
        start.elapsed()
    };
    let [browser, reading] = race(21, || [open("vault").press(b'T'), read_all()]);
    row(
        "opening the tables of that vault, to reading its files",
        browser,
        reading,
        3.0,
    );
}

/// `SCENARIO` names a file to check in place of a built-in scenario.
fn playtest(home: &Path) {
    let built_in = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/data/scenarios/cinder-market.md"
    );
    let file = env::var("SCENARIO").unwrap_or_else(|_| built_in.into());
    write_game(home, "steps", &["endless.md"], &[], 0);
    let steps = script(&["go"], 300);
    let [check, steps] = race(11, || {
        [
            run(home, &["check", &file], ""),
            run(home, &["play", "steps"], &steps),
        ]
    });
    row(
        "`check` with 1,000 games, to 300 saved steps",
        check,
        steps,
        1.0,
    );
}

fn footprint(home: &Path) {
    const IDLE: Duration = Duration::from_secs(5);
    write_game(home, "evening", &["vampire-field"], &[], 0);
    let mut screen = Screen::open(home, &[BINARY, "evening"]);
    [b' '; 300]
        .iter()
        .chain(b"l")
        .for_each(|&key| _ = screen.press(key));
    let nanoseconds = || {
        screen
            .process_file("schedstat")
            .split(' ')
            .next()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    let before = nanoseconds();
    std::thread::sleep(IDLE);
    println!(
        "\nIdle: {:.3}% of a core.",
        (nanoseconds() - before) / IDLE.as_nanos() as f64 * 100.0
    );
    let status = screen.process_file("status");
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    println!(
        "Peak memory after 300 key presses, with the whole log open: {}.",
        peak.trim()
    );
}

fn forecast(home: &Path) {
    fs::write(
        home.join("small.json"),
        r#"{"table": [12, 12], "wizards": [{"name": "A", "at": [3, 3]}, {"name": "B"}]}"#,
    )
    .unwrap();
    for (case, new, place) in [
        ("in the open", &["vampire-field"][..], "place field 18 18"),
        (
            "in the corner of a 12\" table",
            &["vampire-field", "--setup", "small.json"],
            "place field 1.501 1.5001",
        ),
    ] {
        write_game(home, case, new, &["1", "3", place], 3);
        let mut screen = Screen::open(home, &[BINARY, case]);
        screen.press(b'\r');
        screen
            .master
            .resize(PtySize {
                rows: 60,
                cols: 200,
                ..PtySize::default()
            })
            .unwrap();
        screen.await_frame();
        let [shown, _] = race(21, || [screen.press(b'f'), screen.press(b'f')]);
        println!("Forecast at 200x60, {case}: {shown:.1} ms from key to frame.");
    }
}

fn main() {
    if let [_, mode, line_bytes] = &env::args().collect::<Vec<_>>()[..]
        && mode == "bare"
    {
        return bare_program(line_bytes.parse().unwrap());
    }
    // `cargo test --all-targets` runs this too, on a debug build that is not worth timing.
    if !env::args().any(|word| word == "--bench") {
        return;
    }
    // Beside the build, so that syncs reach a real disk and not a RAM one.
    let home = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    println!("| measure | tableside | yardstick | ratio | at most | |\n|---|---|---|---|---|---|");
    screens(home.path());
    dice();
    vault(home.path());
    playtest(home.path());
    footprint(home.path());
    forecast(home.path());
}
