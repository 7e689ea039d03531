//! `tableside roll`.
