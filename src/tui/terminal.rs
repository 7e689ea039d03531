//! Taking over the terminal, and giving it back however the program ends.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout},
    panic, process, thread,
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, EnableBracketedPaste},
    execute, queue,
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};
use ratatui::{Terminal, backend::CrosstermBackend, buffer::Buffer};

use crate::platform::{System, signals::StopRequest};

/// Big enough that a whole frame goes out in one write, without flicker.
const FRAME_BYTES: usize = 64 * 1024;

pub(crate) struct Screen {
    /// Never dropped: ratatui's own clean-up prints, and printing to a closed terminal panics.
    terminal: std::mem::ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    stop_request: StopRequest,
}

impl Screen {
    pub(crate) fn enter() -> io::Result<Self> {
        let stop_request = StopRequest::watch()?;
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            FRAME_BYTES,
            io::stdout(),
        )))?;
        let mut screen = Self {
            terminal: std::mem::ManuallyDrop::new(terminal),
            stop_request,
        };
        enable_raw_mode()?;
        // These go out with the first frame, so the screen is never seen blank.
        let output = screen.terminal.backend_mut();
        queue!(output, EnterAlternateScreen)?;
        if System::CURRENT.has_bracketed_paste() {
            queue!(output, EnableBracketedPaste)?;
        }
        Ok(screen)
    }

    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| draw(frame.buffer_mut()))?;
        // Lets the tests see what a panic does to the terminal. Release builds have no such switch.
        debug_assert!(
            std::env::var_os("TABLESIDE_TEST_PANIC").is_none(),
            "a panic was asked for"
        );
        Ok(())
    }

    /// With SIGHUP ignored, crossterm can spin inside `poll` on a closed terminal (crossterm #793),
    /// so another thread must notice. Call this before the first poll.
    pub(crate) fn exit_when_closed(&self) -> io::Result<()> {
        let watch = || {
            while io::stdin().is_terminal() {
                thread::sleep(super::TICK);
            }
            process::exit(1)
        };
        thread::Builder::new().spawn(watch).map(drop)
    }

    /// A resize before the first poll brings no event.
    pub(crate) fn has_resized(&mut self) -> bool {
        self.terminal
            .size()
            .is_ok_and(|size| size != self.terminal.get_frame().area().as_size())
    }

    pub(crate) fn was_signalled(&self) -> bool {
        self.stop_request.has_come()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        LeaveAlternateScreen,
        Show
    );
    let _ = disable_raw_mode();
}
