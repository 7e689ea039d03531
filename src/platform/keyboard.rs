//! Reading the keyboard, so that every system's events mean the same to the screens.

use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::System;

/// Keys this close together were already waiting: no hand or auto-repeat is so quick.
const BURST_GAP: Duration = Duration::from_millis(5);
/// Two keys can be struck together, or pile up during a slow save.
const SHORTEST_PASTE: usize = 3;
/// Windows reports these dead keys only as they come up, just as it does an Alt-code.
const ACCENTS: &str = "´¨¸¯ˇ˘˙˚˛˝΄";

pub(crate) struct Keyboard {
    system: System,
    /// The characters whose keys are down. Only Windows reports releases.
    held: Vec<char>,
}

impl Keyboard {
    pub(crate) fn new(system: System) -> Self {
        Self {
            system,
            held: Vec::new(),
        }
    }

    /// What happens next at the terminal, or nothing if `patience` runs out.
    pub(crate) fn read(&mut self, patience: Duration) -> io::Result<Vec<Event>> {
        self.read_from(patience, |wait| {
            event::poll(wait)?.then(event::read).transpose()
        })
    }

    fn read_from(
        &mut self,
        patience: Duration,
        mut next_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
    ) -> io::Result<Vec<Event>> {
        let mut events = Vec::new();
        let mut wait = patience;
        while let Some(event) = next_within(wait)? {
            match event {
                Event::Key(key) => events.extend(self.meaning(key).map(Event::Key)),
                other => events.push(other),
            }
            if self.system.has_bracketed_paste() {
                return Ok(events);
            }
            wait = BURST_GAP;
        }
        Ok(match pasted_text(&events) {
            Some(text) => vec![Event::Paste(text)],
            None => events,
        })
    }

    /// The press that a key event stands for, if any.
    fn meaning(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(letter) = key.code else {
            return (!is_release).then_some(key);
        };
        if is_release {
            return self.alt_code(letter);
        }
        if self.system == System::Windows && !self.held.contains(&letter) {
            self.held.push(letter);
        }
        if !is_alt_alone(key) {
            return Some(key);
        }
        match letter {
            // What the terminals of macOS send for Option with an arrow, over ssh too.
            'b' => Some(KeyEvent::new(KeyCode::Left, KeyModifiers::ALT)),
            'f' => Some(KeyEvent::new(KeyCode::Right, KeyModifiers::ALT)),
            // It will be taken for a quick Esc and a letter, and Esc drops what was typed.
            _ if self.system == System::Linux => Some(key),
            _ => None,
        }
    }

    /// crossterm gives an Alt-code as the release of a key that was never pressed.
    fn alt_code(&mut self, released: char) -> Option<KeyEvent> {
        if !self.held.is_empty() {
            // Letting go of Shift first makes a key come up as another character.
            let place = self.held.iter().position(|&held| held == released);
            self.held.remove(place.unwrap_or(0));
            return None;
        }
        // A key that went down in another window comes up here, and must not run as a hotkey.
        let is_code = !released.is_ascii() && !ACCENTS.contains(released);
        is_code.then(|| KeyCode::Char(released).into())
    }
}

/// Windows sends AltGr as Ctrl with Alt.
fn is_alt_alone(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::ALT) && !key.modifiers.contains(KeyModifiers::CONTROL)
}

/// A burst is a paste if it is all text, and not one key held down.
fn pasted_text(burst: &[Event]) -> Option<String> {
    let mut letters = Vec::new();
    for event in burst {
        if let Event::Key(key) = event {
            letters.push(written_by(*key)?);
        }
    }
    let is_held = letters.windows(2).all(|pair| pair[0] == pair[1]);
    (letters.len() >= SHORTEST_PASTE && !is_held).then(|| String::from_iter(letters))
}

fn written_by(key: KeyEvent) -> Option<char> {
    let is_chord =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        // A bare line feed.
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Char(letter) if !is_chord => Some(letter),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{
        System::{Linux, MacOs, Windows},
        *,
    };

    fn code(letter: char) -> KeyCode {
        match letter {
            '\n' => KeyCode::Enter,
            '\t' => KeyCode::Tab,
            '\u{1b}' => KeyCode::Esc,
            _ => KeyCode::Char(letter),
        }
    }

    fn with(modifiers: KeyModifiers, code: KeyCode) -> Event {
        Event::Key(KeyEvent::new(code, modifiers))
    }

    fn down(letter: char) -> Event {
        with(KeyModifiers::NONE, code(letter))
    }

    fn up(letter: char) -> Event {
        let (plain, release) = (KeyModifiers::NONE, KeyEventKind::Release);
        Event::Key(KeyEvent::new_with_kind(code(letter), plain, release))
    }

    fn presses(text: &str) -> Vec<Event> {
        text.chars().map(down).collect()
    }

    fn strokes(text: &str) -> Vec<Event> {
        text.chars().flat_map(|c| [down(c), up(c)]).collect()
    }

    /// What the screens get from events that are all waiting at once.
    fn heard(system: System, waiting: Vec<Event>) -> Vec<Event> {
        let (mut keyboard, mut waiting) = (Keyboard::new(system), waiting.into_iter());
        let mut events = Vec::new();
        while waiting.len() > 0 {
            let read = keyboard.read_from(Duration::ZERO, |_| Ok(waiting.next()));
            events.extend(read.unwrap());
        }
        events
    }

    #[test]
    fn a_burst_is_text_only_where_a_paste_is_not_marked() {
        let text = "01-50\tSleep\nEq";
        assert_eq!(heard(Windows, strokes(text)), [Event::Paste(text.into())]);
        for system in [Linux, MacOs] {
            assert_eq!(heard(system, presses(text)), presses(text));
        }
    }

    #[test]
    fn held_quick_and_editing_keys_stay_keys_on_windows() {
        assert_eq!(heard(Windows, presses("wwww")), presses("wwww"));
        for keys in ["wwww", "4\n", "12\u{1b}w"] {
            assert_eq!(heard(Windows, strokes(keys)), presses(keys));
        }
        let chord = [presses("Mab"), vec![with(KeyModifiers::CONTROL, code('g'))]].concat();
        assert_eq!(heard(Windows, chord.clone()), chord);
    }

    #[test]
    fn alt_codes_and_alt_gr_are_typed_and_pasted() {
        assert_eq!(heard(Windows, vec![up('ë')]), [down('ë')]);
        let alt_gr = with(KeyModifiers::CONTROL | KeyModifiers::ALT, code('@'));
        let paste = [strokes("Zo"), vec![up('ë'), alt_gr, up('q')]].concat();
        assert_eq!(heard(Windows, paste), [Event::Paste("Zoë@".into())]);
    }

    #[test]
    fn no_other_release_is_typed() {
        assert_eq!(heard(Windows, strokes("é")), [down('é')]);
        assert_eq!(heard(Windows, vec![down('2'), up('é')]), [down('2')]);
        assert_eq!(heard(Windows, vec![up('\n'), up('q'), up('´')]), []);
    }

    #[test]
    fn option_moves_by_a_word_and_is_never_an_esc() {
        let option = |code| vec![with(KeyModifiers::ALT, code)];
        for system in [Linux, MacOs] {
            assert_eq!(heard(system, option(code('b'))), option(KeyCode::Left));
            assert_eq!(heard(system, option(code('f'))), option(KeyCode::Right));
        }
        assert_eq!(heard(MacOs, option(code('d'))), []);
        assert_eq!(heard(Windows, option(code('q'))), []);
        assert_eq!(heard(Linux, option(code('q'))), option(code('q')));
    }
}
