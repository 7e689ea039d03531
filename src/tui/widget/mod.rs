//! Drawing that every screen shares.

mod bars;
mod handout;
mod hints;
mod list;
mod pane;
mod paragraph;
mod split;
mod text;

pub(crate) use self::{
    bars::{bar, bars, labelled},
    hints::hint_rows,
    list::{columns, item, toggle, window},
    pane::{focus_pane, footnote, pane, put_scrolled},
    paragraph::Paragraph,
    split::{middle, split_bottom, split_left, split_top},
    text::{
        Row, complaint_rows, cut, fit, fit_name, hang, length, put, row, size, span, tail, widest,
        wrap,
    },
};
