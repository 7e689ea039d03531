//! Line mode's input, whether it is typed or a script as any editor saves it.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
    mem,
};

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::{
    limits,
    refusal::{self, require},
};

/// Room for the longest line even with its accents apart and spaces after it.
const MOST_BYTES_HELD: usize = 4 * limits::LINE_CHARS;

/// Gives each line as soon as it ends, since the sender may be waiting for the reply.
pub(super) struct Script<R> {
    input: R,
    decoder: Decoder,
    ready: VecDeque<ScriptLine>,
    unfinished: ScriptLine,
    /// So that CR LF is one line end.
    is_after_cr: bool,
    has_ended: bool,
}

#[derive(Default, PartialEq)]
struct ScriptLine {
    text: String,
    is_overlong: bool,
    is_malformed: bool,
}

impl ScriptLine {
    fn checked(self) -> refusal::Result<String> {
        require!(
            !self.is_overlong,
            "A line is limited to {} characters.",
            limits::LINE_CHARS
        );
        require!(!self.is_malformed, "That line is not UTF-8 text.");
        Ok(self.text.trim_ascii_end().to_owned())
    }
}

impl<R: BufRead> Script<R> {
    pub(super) fn new(input: R) -> Self {
        Self {
            input,
            decoder: UTF_8.new_decoder(),
            ready: VecDeque::new(),
            unfinished: ScriptLine::default(),
            is_after_cr: false,
            has_ended: false,
        }
    }

    /// `None` at the end of input. An overlong line is refused, and never held in memory.
    pub(super) fn next_line(&mut self) -> io::Result<Option<refusal::Result<String>>> {
        while self.ready.is_empty() && !self.has_ended {
            self.read_more()?;
        }
        Ok(self.ready.pop_front().map(ScriptLine::checked))
    }

    fn read_more(&mut self) -> io::Result<()> {
        let bytes = self.input.fill_buf()?;
        let is_last = bytes.is_empty();
        let mut text = String::with_capacity(MOST_BYTES_HELD);
        let (result, used) = self
            .decoder
            .decode_to_string_without_replacement(bytes, &mut text, is_last);
        self.input.consume(used);
        for letter in text.chars() {
            self.add(letter);
        }
        if matches!(result, DecoderResult::Malformed(..)) {
            self.unfinished.is_malformed = true;
            self.is_after_cr = false;
        }
        if is_last && self.unfinished != ScriptLine::default() {
            self.end_line();
        }
        self.has_ended = is_last;
        Ok(())
    }

    fn add(&mut self, letter: char) {
        match letter {
            '\n' if self.is_after_cr => {}
            '\n' | '\r' => self.end_line(),
            _ if self.unfinished.text.len() >= MOST_BYTES_HELD => {
                self.unfinished.is_overlong = true;
            }
            _ => self.unfinished.text.push(letter),
        }
        self.is_after_cr = letter == '\r';
    }

    fn end_line(&mut self) {
        self.ready.push_back(mem::take(&mut self.unfinished));
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    /// The lines, or why each was refused, when the bytes arrive `at_a_time`.
    fn lines(bytes: &[u8], at_a_time: usize) -> Vec<String> {
        let mut script = Script::new(BufReader::with_capacity(at_a_time, bytes));
        let mut lines = Vec::new();
        while let Some(line) = script.next_line().unwrap() {
            lines.push(line.unwrap_or_else(|why| why.to_string()));
        }
        lines
    }

    #[test]
    fn encodings_and_line_ends_make_no_difference_however_the_bytes_arrive() {
        let clean = ["note Zoë 🎲 上", "", "wounds 1"];
        for end in ["\n", "\r\n", "\r"] {
            for text in [clean.join(end), clean.join(end) + end] {
                let marked = format!("\u{feff}{text}");
                let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [text.into_bytes(), marked.into_bytes(), little, big] {
                    for at_a_time in [1, 3, 8192] {
                        assert_eq!(lines(&bytes, at_a_time), clean, "{bytes:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn only_the_bad_line_is_refused() {
        let endless = [b'x'; 100_000];
        let bytes = [b"a\nZo\xeb\n".as_slice(), &endless, b"\r\nb\n\xe2\x82"].concat();
        let not_text = "That line is not UTF-8 text.";
        let overlong = "A line is limited to 4000 characters.";
        for at_a_time in [1, 8192] {
            assert_eq!(
                lines(&bytes, at_a_time),
                ["a", not_text, overlong, "b", not_text]
            );
        }
    }
}
