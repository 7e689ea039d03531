//! The roll tables that a GM already has.
