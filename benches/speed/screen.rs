//! A program in a pseudo-terminal, timed from key to frame, and the bare one to compare it with.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};
use portable_pty::{Child, MasterPty};
use ratatui::widgets::{Block, Paragraph};

use crate::{pty, timing::LIBRARY_PATH};

/// ratatui ends every frame by hiding the cursor.
pub(crate) const END_OF_FRAME: &[u8] = b"\x1b[?25l";

/// The yardstick: a frame for each key, after appending and syncing a line of `line_bytes`.
pub(crate) fn bare_program(line_bytes: usize) {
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

pub(crate) struct Screen {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Box<dyn Read + Send>,
    keys: Box<dyn Write + Send>,
    pub first_frame: Duration,
}

impl Screen {
    pub(crate) fn open(home: &Path, words: &[&str]) -> Self {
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

    pub(crate) fn await_frame(&mut self) {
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

    pub(crate) fn press(&mut self, key: u8) -> Duration {
        let start = Instant::now();
        self.keys.write_all(&[key]).unwrap();
        self.await_frame();
        start.elapsed()
    }

    /// The mean time of these keys, which are then undone so that the game stays the same length.
    pub(crate) fn press_and_undo(&mut self, keys: &str) -> Duration {
        let total: Duration = keys.bytes().map(|key| self.press(key)).sum();
        for _ in keys.bytes() {
            self.press(b'u');
        }
        total / keys.len() as u32
    }

    pub(crate) fn process_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.child.process_id().unwrap())).unwrap()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
