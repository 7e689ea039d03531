//! Drawing that every screen shares.

mod area;
mod bars;
mod hints;
mod list;
mod pane;
mod text;

pub(crate) use self::{
    area::{centred, put, size, split_bottom, split_left, split_top},
    bars::{bar, bars},
    hints::hint_rows,
    list::{columns, item, window},
    pane::{focus_pane, footnote, pane},
    text::{Row, cut, fit, fit_name, hang, row, span, tail, widest, wrap},
};
