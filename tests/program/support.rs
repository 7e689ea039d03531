//! Running the binary in a folder of its own.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::pty;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_tableside");
pub(crate) const GAMES: [&str; 3] = ["vampire-field", "spell-choice", "favoured"];

pub(crate) fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A temporary folder that is both the working directory and the user's home.
pub(crate) struct Home(TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a game's example written to `game`.
    pub(crate) fn with_example(game: &str) -> Self {
        let home = Self::new();
        home.ok(&["new", game, "game", "--seed", "1"]);
        home
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn program(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path());
        for (name, folder) in pty::user_folders(self.0.path()) {
            command.env(name, folder);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.program(BINARY, args)
    }

    /// The binary after a shell command such as `ulimit`. Windows has no such limits to set.
    pub(crate) fn command_after(&self, prelude: &str, args: &[&str]) -> Command {
        if cfg!(windows) {
            return self.command(args);
        }
        self.program(
            "bash",
            &[
                &["-c", &format!("{prelude}; exec \"$0\" \"$@\""), BINARY],
                args,
            ]
            .concat(),
        )
    }

    pub(crate) fn ok(&self, args: &[&str]) -> String {
        succeeded(feed(self.command(args), ""))
    }

    pub(crate) fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.ok(args)).unwrap()
    }

    /// The message of a command that must exit 1.
    pub(crate) fn fails(&self, args: &[&str]) -> String {
        failed(feed(self.command(args), ""))
    }

    /// Plays lines that must all be accepted, and returns the last reply.
    pub(crate) fn play(&self, file: &str, lines: &[&str]) -> Value {
        let mut game = self.open(file);
        for line in lines {
            let reply = game.send(line);
            assert_eq!(reply["ok"], true, "`{line}`: {}", reply["error"]);
        }
        game.close()
    }

    pub(crate) fn open(&self, file: &str) -> LineMode {
        LineMode::start(self.command(&["play", file, "--json"]))
    }
}

pub(crate) fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    let writer = std::thread::spawn(move || stdin.write_all(&input).is_ok());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    output
}

pub(crate) fn succeeded(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn failed(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    message
}

#[track_caller]
pub(crate) fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

pub(crate) struct LineMode {
    pub child: Child,
    output: BufReader<ChildStdout>,
    pub reply: Value,
}

impl LineMode {
    pub(crate) fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut game = Self {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            reply: Value::Null,
        };
        game.reply = game.next_reply().expect("line mode did not start");
        game
    }

    /// `None` once the program has stopped answering.
    pub(crate) fn next_reply(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.ends_with('\n')
            .then(|| serde_json::from_str(&line).unwrap())
    }

    pub(crate) fn try_send(&mut self, line: &str) -> Option<&Value> {
        self.child
            .stdin
            .as_ref()?
            .write_all(format!("{line}\n").as_bytes())
            .ok()?;
        self.reply = self.next_reply()?;
        Some(&self.reply)
    }

    pub(crate) fn send(&mut self, line: &str) -> &Value {
        self.try_send(line)
            .expect("line mode ended without a reply")
    }

    pub(crate) fn close(mut self) -> Value {
        drop(self.child.stdin.take());
        assert!(self.child.wait().unwrap().success());
        self.reply
    }
}

/// What a refusal, or closing and opening, must leave alone.
pub(crate) fn position(reply: &Value) -> [Value; 2] {
    [reply["prompt"].clone(), reply["state"].clone()]
}
