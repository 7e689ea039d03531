//! Styles. Text keeps the terminal's own colours, and accents are the ANSI ones that read on light
//! and dark alike.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dim();
pub(crate) const ACCENT: Style = Style::new().cyan();
pub(crate) const KEY: Style = Style::new().cyan().bold();
pub(crate) const MAGIC: Style = Style::new().magenta();
pub(crate) const GOOD: Style = Style::new().green();
pub(crate) const BAD: Style = Style::new().red().bold();
pub(crate) const SELECTED: Style = Style::new().reversed().bold();
pub(crate) const ALARM: Style = Style::new().red().reversed().bold();

/// Marks the selection, so that it never rests on colour or reverse video alone.
pub(crate) const POINTER: &str = "▸";

/// Dims what is behind a dialog. Blank cells are left alone, so that they need not be sent again.
pub(crate) fn fade(buffer: &mut Buffer, area: Rect) {
    for place in area.positions() {
        if let Some(cell) = buffer.cell_mut(place)
            && (cell.symbol() != " " || !cell.modifier.is_empty())
        {
            cell.set_style(FAINT);
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Theme {
    pub ascii: bool,
    pub colour: bool,
}

impl Theme {
    /// Adapts a finished frame, so that no drawing code has to think about the terminal.
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
            }
            let symbol = cell.symbol();
            // Terminals disagree on the width of joined emoji, which would shift the border after
            // them.
            let joined = symbol.len() > 4 && symbol.contains(['\u{200d}', '\u{fe0f}']);
            if (joined || (self.ascii && symbol.len() > 1))
                && let Some(first) = symbol.chars().next()
                && let Some(simpler) = if joined { Some(first) } else { in_ascii(first) }
            {
                cell.set_char(simpler);
            }
        }
    }
}

/// Only our own drawing is replaced: names keep their letters.
fn in_ascii(glyph: char) -> Option<char> {
    Some(match glyph {
        '─' | '–' => '-',
        '│' | '▎' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '░' | '·' | '▁' | '▂' | '\u{2800}'..='\u{28ff}' => '.',
        '▒' | '▃' | '▄' => ':',
        '▓' => '=',
        '\u{2580}'..='\u{259f}' => '#',
        '▸' | '→' | '›' => '>',
        '←' | '‹' => '<',
        '↑' => '^',
        '↓' => 'v',
        '●' | '◆' => '*',
        '○' => 'o',
        '×' | '✗' => 'x',
        '…' => '~',
        '\u{a0}' => ' ',
        _ => return None,
    })
}
