//! The real binary against its yardsticks, all in one run. `docs/benchmarks.md` gives the method and the figures.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../tests/program/pty.rs"]
mod pty;

use std::{
    env,
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};
use portable_pty::{Child, MasterPty, PtySize};
use ratatui::widgets::{Block, Paragraph};

const BINARY: &str = env!("CARGO_BIN_EXE_tableside");
/// Cargo sets this, and it slows every start-up in a way that no user sees.
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
/// ratatui ends every frame by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

/// A game, the lines that play it for as long as is wanted, and the same as keys.
const GAMES: [(&str, &[&str], &str); 3] = [
    ("vampire-field", &["go"], "     "),
    (
        "spell-choice",
        &["go", "cast", "go", "cast", "go", "pass", "round", "rest"],
        "    z",
    ),
    ("favoured", &["wounds 1"], "  wc "),
];

/// The yardstick: a frame for each key, after appending and syncing a line of `line_bytes`.
fn bare_program(line_bytes: usize) {
    let mut file = File::options()
        .create(true)
        .append(true)
        .open("bare.log")
        .unwrap();
    crossterm::terminal::enable_raw_mode().unwrap();
    crossterm::execute!(std::io::stdout(), crossterm::terminal::EnterAlternateScreen).unwrap();
    let mut terminal =
        ratatui::Terminal::new(ratatui::backend::CrosstermBackend::new(std::io::stdout())).unwrap();
    for presses in 0..u32::MAX {
        terminal
            .draw(|frame| {
                frame.render_widget(
                    Paragraph::new(presses.to_string()).block(Block::bordered()),
                    frame.area(),
                )
            })
            .unwrap();
        while !matches!(event::read().unwrap(), Event::Key(_)) {}
        file.write_all(&vec![b'x'; line_bytes])
            .and_then(|()| file.sync_data())
            .unwrap();
    }
}

struct Screen {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
    first_frame: Duration,
}

impl Screen {
    fn open(home: &Path, words: &[&str]) -> Self {
        let mut command = pty::command(home, words);
        command.env_remove(LIBRARY_PATH);
        let (master, child) = pty::spawn(command);
        let start = Instant::now();
        let (output, keys) = (
            master.try_clone_reader().unwrap(),
            master.take_writer().unwrap(),
        );
        let mut screen = Self {
            master,
            child,
            output,
            keys,
            first_frame: Duration::ZERO,
        };
        screen.await_frame();
        screen.first_frame = start.elapsed();
        screen
    }

    fn await_frame(&mut self) {
        let (mut drawn, mut chunk) = (Vec::new(), [0; 16_384]);
        while !drawn.ends_with(END_OF_FRAME) {
            let length = self.output.read(&mut chunk).unwrap();
            assert!(
                length > 0,
                "the program ended: {}",
                String::from_utf8_lossy(&drawn)
            );
            drawn.extend(&chunk[..length]);
        }
    }

    fn press(&mut self, key: u8) -> Duration {
        let start = Instant::now();
        self.keys.write_all(&[key]).unwrap();
        self.await_frame();
        start.elapsed()
    }

    /// The mean time of these keys, which are then undone so that the game stays the same length.
    fn press_and_undo(&mut self, keys: &str) -> Duration {
        let total: Duration = keys.bytes().map(|key| self.press(key)).sum();
        for _ in keys.bytes() {
            self.press(b'u');
        }
        total / keys.len() as u32
    }

    fn process_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.child.process_id().unwrap())).unwrap()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The median of each contender in milliseconds. They take turns, so that noise falls on all alike.
fn race<const N: usize>(rounds: usize, mut round: impl FnMut() -> [Duration; N]) -> [f64; N] {
    let times: Vec<_> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|contender| {
        let mut own: Vec<_> = times.iter().map(|round| round[contender]).collect();
        own.sort();
        own[rounds / 2].as_secs_f64() * 1e3
    })
}

fn row(measure: &str, ours: f64, yardstick: f64, most: f64) {
    let verdict = if ours / yardstick <= most {
        "holds"
    } else {
        "MISSED"
    };
    println!(
        "| {measure} | {ours:.2} ms | {yardstick:.2} ms | {:.3} | {most} | {verdict} |",
        ours / yardstick
    );
}

fn write_game(home: &Path, file: &str, new: &[&str], lines: &[&str], steps: usize) {
    let run = |args: &[&str]| {
        Command::new(BINARY)
            .args(args)
            .current_dir(home)
            .env("HOME", home)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    };
    assert!(
        run(&[&["new"], new, &[file, "--seed", "1"]].concat())
            .wait()
            .unwrap()
            .success()
    );
    let mut play = run(&["play", file]);
    let input: String = lines
        .iter()
        .cycle()
        .take(steps)
        .map(|line| format!("{line}\n"))
        .collect();
    play.stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    assert!(play.wait().unwrap().success());
    assert_eq!(
        fs::read_to_string(home.join(file)).unwrap().lines().count(),
        steps + 1,
        "a line was refused"
    );
}

fn screens(home: &Path) {
    let this = env::current_exe().unwrap();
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

fn whole_process(words: &[&str]) -> Option<Duration> {
    let start = Instant::now();
    let status = Command::new(words[0])
        .args(&words[1..])
        .env_remove(LIBRARY_PATH)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .ok()?;
    status.success().then(|| start.elapsed())
}

fn against(measure: &str, ours: &[&str], theirs: &[&str], rounds: usize, most: f64) {
    if whole_process(theirs).is_none() {
        return println!("| {measure} | | | | {most} | not run: the yardstick is not installed |");
    }
    let [ours, theirs] = race(rounds, || {
        [ours, theirs].map(|words| whole_process(words).unwrap())
    });
    row(measure, ours, theirs, most);
}

fn dice() {
    against(
        "`roll 3d6`, to rolldice",
        &[BINARY, "roll", "3d6"],
        &["/usr/games/rolldice", "3d6"],
        501,
        1.2,
    );
    // The interpreter itself, since a version manager's shim would be timed too.
    let python = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output();
    let python = python
        .map(|output| String::from_utf8_lossy(&output.stdout).into_owned())
        .unwrap_or_default();
    let icepool = [
        python.as_str(),
        "-c",
        "import icepool; print(20 @ icepool.d6)",
    ];
    against(
        "`roll 20d6 --odds`, to icepool",
        &[BINARY, "roll", "20d6", "--odds"],
        &icepool,
        31,
        0.05,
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
    footprint(home.path());
    forecast(home.path());
}
