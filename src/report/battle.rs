//! The battle report: the result, the series, the story, the forces, and last the dice.

use super::{
    block::{Block, Run},
    standings::Standings,
};
use crate::{
    campaign::series,
    games::Game,
    play::{Entry, EntryKind, Finish, Section, Visibility, When},
    session::{EarlierGame, History},
    text::phrase,
};

pub(crate) fn battle(history: &History) -> Vec<Block> {
    let game = history.game();
    let system = game.system();
    let mut blocks = vec![Block::heading(1, game.title())];
    blocks.push(Block::Text(match history.earlier_games() {
        0 => format!("{system}."),
        earlier => format!("{system}, game {} of a series.", earlier + 1),
    }));
    blocks.extend(result(history));
    if history.earlier_games() > 0 {
        blocks.extend(series(&series::so_far(history)));
    }
    let turns = turns(history);
    let dice = dice(&turns);
    blocks.extend(story(turns));
    blocks.extend(forces(history));
    blocks.extend(dice);
    blocks
}

fn result(history: &History) -> Vec<Block> {
    let (game, mut blocks) = (history.game(), vec![Block::heading(2, "The result")]);
    if !game.is_over() {
        let when = game.when().to_string().to_lowercase();
        let next = phrase::sentence(&game.prompt().text);
        blocks.push(Block::Text(format!(
            "The game is unfinished ({when}). Next: {next}"
        )));
        blocks.push(Block::List(game.recap().iter().map(Run::plain).collect()));
        return blocks;
    }
    blocks.extend(closing_words(history));
    let (sheets, mut results) = (game.sheet_changes(), Vec::new());
    // A rival plays alone, and a sheet's first line is how he did.
    if game.kind().about().rival.is_some() {
        let opening =
            |sheet: &Section| Some(Run::led(format!("{}.", sheet.name), sheet.lines.first()?));
        results.extend(sheets.iter().filter_map(opening));
    } else {
        blocks.extend(winners(game));
        for standing in game.standings().iter().filter(|own| !own.result.is_empty()) {
            results.push(Run::led(format!("{}.", standing.name), &standing.result));
        }
    }
    if !results.is_empty() {
        blocks.push(Block::List(results));
    }
    if blocks.len() == 1 {
        blocks.push(Block::Text("The game is over.".into()));
    }
    if !sheets.is_empty() {
        blocks.push(Block::heading(2, "Write this on your sheet"));
    }
    for sheet in sheets {
        blocks.extend([
            Block::Heading(3, sheet.name),
            Block::List(sheet.lines.iter().map(Run::plain).collect()),
        ]);
    }
    blocks
}

/// As it stands, since the GM may have overruled the game's closing words.
fn winners(game: &Game) -> Option<Block> {
    let mut forces = game.forces();
    forces.retain(|force| force.finish != Finish::Lost);
    let names = phrase::and(forces.iter().map(|force| &force.standing.name));
    match forces.len() {
        0 => None,
        1 => Some(Block::Text(format!("The winner: {names}."))),
        _ => Some(Block::Text(format!("A draw between {names}."))),
    }
}

fn closing_words(history: &History) -> Vec<Block> {
    let results = history
        .log()
        .filter(|(_, entry)| entry.kind == EntryKind::Result);
    results
        .map(|(_, entry)| Block::Text(entry.text.to_string()))
        .collect()
}

fn series(games: &[EarlierGame]) -> [Block; 3] {
    let mut results = Vec::new();
    for (number, game) in (1..).zip(games) {
        for standing in &game.standings {
            results.push(Run::led(
                format!("Game {number}, {}.", standing.name),
                &standing.result,
            ));
        }
    }
    [
        Block::heading(2, "The series"),
        Block::Table(Standings::of(games).table()),
        Block::List(results),
    ]
}

/// What one part of the game left in the log.
struct Chapter {
    when: When,
    told: Vec<Run>,
    rolls: Vec<String>,
}

fn turns(history: &History) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    for (_, entry) in history.log() {
        match chapters.last_mut() {
            Some(chapter) if chapter.when == entry.when => chapter.add(&entry),
            _ => {
                let mut chapter = Chapter {
                    when: entry.when,
                    told: Vec::new(),
                    rolls: Vec::new(),
                };
                chapter.add(&entry);
                chapters.push(chapter);
            }
        }
    }
    chapters
}

impl Chapter {
    fn add(&mut self, entry: &Entry) {
        let label = match (entry.kind, &entry.roll) {
            (EntryKind::Begins, _) | (EntryKind::Question, None) => return,
            (EntryKind::Tray, _) => return self.rolls.push(format!("in the tray, {}", entry.text)),
            (_, Some(roll)) => {
                self.rolls.push(roll.to_string());
                None
            }
            (_, None) => entry.label(),
        };
        let secret = (entry.visibility == Visibility::Secret).then(|| "Secret".to_owned());
        self.told.push(match secret.or(label) {
            Some(label) => Run::led(format!("{label}:"), &entry.text),
            None => Run::plain(&entry.text),
        });
    }
}

fn story(chapters: Vec<Chapter>) -> Vec<Block> {
    let mut blocks = vec![Block::heading(2, "The story")];
    for Chapter { when, told, .. } in chapters {
        blocks.push(Block::heading(3, when));
        blocks.push(if told.is_empty() {
            Block::Text("Nothing was recorded.".into())
        } else {
            Block::List(told)
        });
    }
    blocks
}

fn forces(history: &History) -> Vec<Block> {
    // The forces as they came to the table, and then whoever arrived late.
    let mut forms = match history.first_position() {
        Ok(first) => first.setup().forms(),
        Err(damage) => return vec![Block::Text(format!("The forces can't be read: {damage}."))],
    };
    let now = history.game().setup().forms();
    let mut roles: Vec<_> = now.iter().map(|form| form.role()).collect();
    roles.dedup();
    for role in roles {
        let at_first = forms.iter().filter(|form| form.role() == role).count();
        forms.extend(
            now.iter()
                .filter(|form| form.role() == role)
                .skip(at_first)
                .cloned(),
        );
    }

    let (mut figures, mut settings) = (Vec::new(), Vec::new());
    for field in forms[0].fields() {
        let shown = if field.shown.is_empty() {
            "none"
        } else {
            &field.shown
        };
        settings.push(Run::plain(format!("{}: {shown}", field.label)));
    }
    for form in forms[1..].iter().filter(|form| !form.name().is_empty()) {
        let about = match form.summary().as_str() {
            "" => format!("({}).", form.role().noun),
            summary => format!("({}). {summary}.", form.role().noun),
        };
        figures.push(Run::led(form.name(), about));
    }
    [
        section("The forces", figures),
        section("Set-up and house rules", settings),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn dice(chapters: &[Chapter]) -> Vec<Block> {
    let rolled = chapters.iter().filter(|chapter| !chapter.rolls.is_empty());
    let line = |chapter: &Chapter| Run::led(format!("{}:", chapter.when), chapter.rolls.join("; "));
    section("The dice", rolled.map(line).collect())
}

/// Nothing, if there is nothing to list.
fn section(heading: &str, items: Vec<Run>) -> Vec<Block> {
    if items.is_empty() {
        Vec::new()
    } else {
        vec![Block::heading(2, heading), Block::List(items)]
    }
}
