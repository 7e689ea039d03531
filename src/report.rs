//! The battle report, as Markdown.

use crate::{
    play::{Entry, EntryKind, Section, form::Card},
    session::{EarlierGame, History},
    text::{matching, phrase},
};

pub(crate) fn markdown(history: &History) -> String {
    let about = history.game().kind().about();
    let log: Vec<_> = history.log().map(|(_, entry)| entry).collect();

    let place = match history.earlier_games() {
        0 => String::new(),
        earlier => format!(", game {} of a series", earlier + 1),
    };
    let mut blocks = vec![
        format!("# {}", history.game().title()),
        format!("{}{place}.", text(about.system)),
    ];
    blocks.extend(forces(history));
    blocks.extend(story(&log));
    blocks.extend(rulings_and_notes(&log));
    blocks.extend(result(history));
    if history.earlier_games() > 0 {
        blocks.extend([
            "## The series".into(),
            series_table(&history.series_so_far()),
        ]);
    }
    blocks.join("\n\n") + "\n"
}

/// Text that no renderer will take for markup, HTML or a link.
fn text(raw: &str) -> String {
    let mut escaped = String::new();
    for (at, c) in raw.char_indices() {
        let (before, after) = (&raw[..at], &raw[at + c.len_utf8()..]);
        let starts_list = (at == 0 && "-+=".contains(c))
            || (".)".contains(c) && at > 0 && before.bytes().all(|byte| byte.is_ascii_digit()));
        let starts_link = match c {
            ':' => after.starts_with(|next: char| !next.is_whitespace()),
            '.' => before
                .get(at.saturating_sub(3)..)
                .is_some_and(|word| word.eq_ignore_ascii_case("www")),
            _ => false,
        };
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            _ if "\\`*_[]{}#|~^$@".contains(c) || starts_list || starts_link => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

fn bullets(lines: impl IntoIterator<Item = String>) -> String {
    phrase::joined(lines.into_iter().map(|line| format!("- {line}")), "\n")
}

fn table(rows: &[Vec<String>]) -> String {
    let line = |cells: &Vec<String>| {
        format!(
            "| {} |",
            phrase::joined(cells.iter().map(|cell| text(cell)), " | ")
        )
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    lines.insert(
        1.min(lines.len()),
        format!("|{}", "---|".repeat(rows.first().map_or(0, Vec::len))),
    );
    lines.join("\n")
}

fn forces(history: &History) -> Vec<String> {
    let game = history.game();
    // The forces as they came to the table, and then whoever arrived late.
    let mut cards = history.first_position().setup().cards();
    cards.extend(game.setup().cards().into_iter().skip(cards.len()));
    let figure = |card: &Card| {
        format!(
            "**{}** ({}). {}.",
            text(card.name()),
            card.role().noun,
            text(&card.summary())
        )
    };
    let settings = cards[0].fields().iter().map(|field| {
        format!(
            "{}: {}",
            field.label,
            text(if field.shown.is_empty() {
                "none"
            } else {
                &field.shown
            })
        )
    });
    vec![
        "## The forces".into(),
        bullets(cards[1..].iter().map(figure)),
        "## Set-up and house rules".into(),
        bullets(settings),
    ]
}

fn entry(entry: &Entry) -> String {
    match (entry.label(), &entry.roll) {
        (_, Some(roll)) if entry.kind != EntryKind::Tray => {
            format!("{} *({} {})*", text(&entry.text), roll.dice, roll.shown())
        }
        (Some(label), _) => format!("**{label}:** {}", text(&entry.text)),
        (None, _) => text(&entry.text),
    }
}

fn story(log: &[Entry]) -> Vec<String> {
    let turns = log.chunk_by(|a, b| a.when == b.when).flat_map(|turn| {
        let told: Vec<_> = turn
            .iter()
            .filter(|entry| entry.kind != EntryKind::Begins)
            .map(entry)
            .collect();
        [
            format!("### {}", turn[0].when),
            if told.is_empty() {
                "Nothing was recorded.".into()
            } else {
                bullets(told)
            },
        ]
    });
    ["## The story".to_owned()]
        .into_iter()
        .chain(turns)
        .collect()
}

fn rulings_and_notes(log: &[Entry]) -> Vec<String> {
    let remarks = log
        .iter()
        .filter(|entry| matches!(entry.kind, EntryKind::Ruling | EntryKind::Note));
    match bullets(remarks.map(|remark| format!("{}. {}", remark.when, entry(remark)))) {
        none if none.is_empty() => Vec::new(),
        list => vec!["## Rulings and notes".into(), list],
    }
}

fn result(history: &History) -> Vec<String> {
    let game = history.game();
    if !game.is_over() {
        let next = format!(
            "The game is unfinished ({}). Next: {}",
            game.when().to_string().to_lowercase(),
            phrase::sentence(&game.prompt().text)
        );
        return vec![
            "## The result".into(),
            text(&next),
            bullets(game.recap().iter().map(|line| text(line))),
        ];
    }
    let sheets = game.sheet_changes();
    // Where a standing only repeats the sheet, its first line is the result.
    let standings = game
        .standings()
        .into_iter()
        .zip(&sheets)
        .map(|(standing, sheet)| {
            let result = if *standing.result == sheet.lines.join(" ") {
                &sheet.lines[0]
            } else {
                &*standing.result
            };
            format!("**{}**. {}", text(&standing.name), text(result))
        });
    let sheet = |Section { name, lines }| {
        [
            format!("### {}", text(&name)),
            bullets(lines.iter().map(|line| text(line))),
        ]
    };
    let mut blocks = vec![
        "## The result".into(),
        bullets(standings),
        "## Write this on your sheet".into(),
    ];
    blocks.extend(sheets.into_iter().flat_map(sheet));
    blocks
}

/// A column for each contender, so that rivals who played different games stand side by side.
fn series_table(series: &[EarlierGame]) -> String {
    let mut names: Vec<String> = Vec::new();
    let mut results: Vec<Vec<String>> = Vec::new();
    for (number, game) in (1..).zip(series) {
        for standing in &game.standings {
            let column = matching::exact(&standing.name, &names).unwrap_or_else(|| {
                names.push(standing.name.to_string());
                results.push(Vec::new());
                names.len() - 1
            });
            results[column].push(format!("Game {number}. {}", standing.result));
        }
    }
    let depth = results.iter().map(Vec::len).max().unwrap_or(0);
    let rows = (0..depth).map(|row| {
        results
            .iter()
            .map(|column| column.get(row).cloned().unwrap_or_default())
            .collect()
    });
    table(&[names].into_iter().chain(rows).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn markup_is_escaped_and_prose_is_left_readable() {
        assert_eq!(
            text("<b>*x*</b> & [a](b) `c` | #"),
            r"&lt;b&gt;\*x\*&lt;/b&gt; &amp; \[a\](b) \`c\` \| \#"
        );
        assert_eq!(
            text("http://a.example www.a.example @all"),
            r"http\://a.example www\.a.example \@all"
        );
        assert_eq!(
            [text("1. One"), text("- two"), text("+3")],
            [r"1\. One", r"\- two", r"\+3"]
        );
        assert_eq!(
            text("Mab's Will: +5, 7\" (typed)."),
            "Mab's Will: +5, 7\" (typed)."
        );
    }
}
