//! Scripts and text as people type, paste and save them.
