//! Paths as they are typed, and as terminals write a file that is dropped on them.

use super::System;

fn separators(system: System) -> &'static [char] {
    match system {
        System::Windows => &['/', '\\'],
        System::Linux | System::MacOs => &['/'],
    }
}

/// Without the quotes and escapes that were meant for a shell.
pub(crate) fn unquoted(typed: &str, system: System) -> String {
    let typed = typed.trim();
    // PowerShell's way to name a file, which some terminals use for a drop.
    if system == System::Windows
        && let Some(path) = typed.strip_prefix("& '")
    {
        return without_closing(path, '\'').replace("''", "'");
    }
    if let Some(path) = typed.strip_prefix('\'') {
        without_closing(path, '\'').replace(r"'\''", "'")
    } else if let Some(path) = typed.strip_prefix('"') {
        without_closing(path, '"').to_owned()
    } else if system == System::Windows {
        typed.to_owned()
    } else {
        unescaped(typed)
    }
}

/// The closing quote is missing while a path is still being typed.
fn without_closing(path: &str, quote: char) -> &str {
    path.strip_suffix(quote).unwrap_or(path)
}

fn unescaped(escaped: &str) -> String {
    let mut path = String::new();
    let mut letters = escaped.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => path.extend(letters.next()),
            _ => path.push(letter),
        }
    }
    path
}

/// The rest of a path that starts at `~`.
pub(crate) fn below_home(path: &str, system: System) -> Option<&str> {
    let rest = path.strip_prefix('~')?;
    let below = rest.trim_start_matches(separators(system));
    (rest.is_empty() || below != rest).then_some(below)
}

/// The folder, with its last separator, and the name.
pub(crate) fn split(path: &str, system: System) -> (&str, &str) {
    path.split_at(path.rfind(separators(system)).map_or(0, |at| at + 1))
}

#[cfg(test)]
mod tests {
    use super::{
        System::{Linux, MacOs, Windows},
        below_home, split, unquoted,
    };

    #[test]
    fn a_dropped_file_loses_its_quotes_and_escapes() {
        let unix = "/games/Mab's band (2).ros";
        let windows = r"C:\games\Mab's band (2).ros";
        for (system, dropped, path) in [
            (MacOs, r"/games/Mab\'s\ band\ \(2\).ros ", unix),
            (Linux, r"'/games/Mab'\''s band (2).ros' ", unix),
            (Linux, r#""/games/Mab's band (2).ros""#, unix),
            (Linux, unix, unix),
            (Linux, r"a\\b", r"a\b"),
            (Linux, "'/games/Ma", "/games/Ma"),
            (Windows, r#""C:\games\Mab's band (2).ros""#, windows),
            (Windows, r"& 'C:\games\Mab''s band (2).ros'", windows),
            (Windows, windows, windows),
            (Windows, r"\\club\games\ (old)", r"\\club\games\ (old)"),
        ] {
            assert_eq!(unquoted(dropped, system), path);
        }
    }

    #[test]
    fn a_backslash_separates_only_on_windows() {
        assert_eq!(split(r"~/games\Ma", Windows), (r"~/games\", "Ma"));
        assert_eq!(split(r"~/games\Ma", MacOs), ("~/", r"games\Ma"));
        assert_eq!(split("Ma", Windows), ("", "Ma"));
        assert_eq!(below_home(r"~\games", Windows), Some("games"));
        assert_eq!(below_home(r"~\games", Linux), None);
    }

    #[test]
    fn a_tilde_is_home_only_as_a_whole_folder_name() {
        assert_eq!(below_home("~", Linux), Some(""));
        assert_eq!(below_home("~//games", Linux), Some("games"));
        assert_eq!(below_home("~games", Linux), None);
    }
}
