//! A GM's own scenario, written in Markdown.
