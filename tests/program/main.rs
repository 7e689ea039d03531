//! Tests of the real binary.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod cases;
mod commands;
mod faults;
mod frozen;
mod own_tables;
mod players_files;
mod pty;
mod screen;
mod series;
mod support;
