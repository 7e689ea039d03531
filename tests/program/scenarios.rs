//! Scenarios, from the command line.
