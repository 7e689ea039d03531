//! The last result in letters that can be read from across the table.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::{buffer::Buffer, layout::Rect};

use super::view::View;
use crate::tui::{
    theme,
    widget::{
        Row, length, {self},
    },
};

/// By the bits of a cell's four quarters: top left, top right, bottom left, bottom right.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// The columns and rows that a letter may take, largest first.
const SIZES: [(usize, usize); 5] = [(24, 12), (16, 8), (8, 8), (8, 4), (4, 4)];

fn glyph(letter: char) -> Option<[u8; 8]> {
    BASIC_FONTS
        .get(letter)
        .or_else(|| LATIN_FONTS.get(letter))
        .or_else(|| GREEK_FONTS.get(letter))
}

/// `None` if the text doesn't fit at any size, or has letters that the font lacks.
pub(crate) fn lettering(text: &str, width: usize, height: usize, ascii: bool) -> Option<Vec<Row>> {
    // Without block characters, a dot of the font needs a whole cell.
    let sizes = SIZES
        .into_iter()
        .filter(|&(wide, tall)| !ascii || (wide % 8 == 0 && tall % 8 == 0));
    let (lines, wide, tall) = sizes.into_iter().find_map(|(wide, tall)| {
        let letters = width / wide;
        let lines = textwrap::wrap(
            text,
            textwrap::Options::new(letters.max(1)).break_words(false),
        );
        (lines.len() * tall <= height && widget::widest(&lines) <= letters)
            .then_some((lines, wide, tall))
    })?;
    let mut rows = Vec::new();
    for line in lines {
        let glyphs = line.chars().map(glyph).collect::<Option<Vec<_>>>()?;
        let cell = |glyph: &[u8; 8], x: usize, y: usize| {
            let lit = |quarter: usize| {
                glyph[(2 * y + quarter / 2) * 4 / tall] >> ((2 * x + quarter % 2) * 4 / wide) & 1
            };
            QUARTERS[(0..4)
                .map(|quarter| usize::from(lit(quarter)) << quarter)
                .sum::<usize>()]
        };
        let row = |y| {
            glyphs
                .iter()
                .flat_map(|glyph| (0..wide).map(move |x| cell(glyph, x, y)))
                .collect::<String>()
        };
        rows.extend((0..tall).map(|y| widget::row(row(y), theme::MAGIC).centered()));
    }
    Some(rows)
}

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, view: &View) {
    let latest = view
        .history
        .log()
        .rev()
        .find_map(|(_, entry)| Some((entry.headline.clone()?, entry.to_string())));
    let (headline, sentence) =
        latest.unwrap_or_else(|| ("Ready".into(), "Each result will show here.".into()));
    let (width, height) = widget::size(area);
    let caption: Vec<_> = widget::wrap(&sentence, width, theme::STRONG)
        .into_iter()
        .take(2)
        .map(Row::centered)
        .collect();
    let large = |text: &str| {
        lettering(
            text,
            width,
            height.saturating_sub(caption.len()),
            view.ascii,
        )
    };
    let rows = large(&headline).or_else(|| large(headline.split(". ").next()?));
    let rows = [
        rows.unwrap_or_else(|| {
            widget::wrap(&headline, width, theme::MAGIC.bold())
                .into_iter()
                .map(Row::centered)
                .collect()
        }),
        caption,
    ]
    .concat();
    widget::put(
        buffer,
        area.centered(length(width), length(rows.len())),
        rows,
    );
}
