//! Whatever differs between Linux, macOS and Windows.

pub(crate) mod files;
