//! The Vampire Field's own commands and files.
