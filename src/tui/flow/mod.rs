//! Jobs that take several dialogs, one leading to the next.

mod after_game;
mod commands;
mod figures;
mod games;
mod tables;
