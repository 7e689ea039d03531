//! Spell choice's own commands and files.
