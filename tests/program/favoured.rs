//! Favoured of the Gods' own commands and files.
