//! Whatever differs between Linux, macOS and Windows.

pub(crate) mod files;
pub(crate) mod keyboard;
pub(crate) mod paths;
pub(crate) mod signals;
mod system;

pub(crate) use system::System;
