//! Finding a table by its name.

use super::{Catalogue, TableId, listed_file::Source};
use crate::{
    refusal::{Refusal, Result, refusal},
    tables::link::slug,
    text::{matching, phrase},
};

const MOST_NAMES_OFFERED: usize = 8;

/// The words of a name that a file must hold just as they are, whatever its markup.
fn sure_words(folded: &str) -> Vec<&str> {
    let words = folded.split(|letter: char| !letter.is_ascii_alphabetic());
    words.filter(|word| !word.is_empty()).collect()
}

fn has_every_word(name: &str, folded: &str) -> bool {
    folded.split(' ').all(|word| name.contains(word))
}

impl Catalogue {
    /// The tables whose full names hold every word typed, file by file. Files are read only as far
    /// as the iterator is taken.
    pub(crate) fn matching(&self, typed: &str) -> impl Iterator<Item = TableId> + use<'_> {
        let typed = matching::fold(typed);
        (0..self.files.len()).flat_map(move |file| self.matching_in(file, &typed))
    }

    fn matching_in(&self, file: usize, folded: &str) -> Vec<TableId> {
        let listed = &self.files[file];
        if listed.source == Source::Folder && !listed.may_name(&sure_words(folded)) {
            return Vec::new();
        }
        let names = self.folded_names(file);
        let has_words = |table_id: &TableId| has_every_word(&names[table_id.table], folded);
        self.table_ids(file).filter(has_words).collect()
    }

    pub(super) fn folded_names(&self, file: usize) -> &[String] {
        let folded = |table_id| matching::fold(&self.full_name(table_id));
        let names = &self.files[file].folded_names;
        names.get_or_init(|| self.table_ids(file).map(folded).collect())
    }

    /// All that are [`matching`](Self::matching), read on every core.
    fn all_matching(&self, typed: &str) -> Vec<TableId> {
        let folded = matching::fold(typed);
        let words = sure_words(&folded);
        self.parse_where(|file| file.may_name(&words));
        self.matching(typed).collect()
    }

    /// The name that is typed, then those that begin with it, then those that hold it.
    pub(crate) fn put_best_first(&self, typed: &str, table_ids: &mut [TableId]) {
        if typed.is_empty() {
            return;
        }
        let typed = matching::fold(typed);
        table_ids.sort_by_cached_key(|&table_id| {
            let name = matching::fold(&self.table(table_id).name);
            (
                name != typed,
                !name.starts_with(&typed),
                !name.contains(&typed),
            )
        });
    }

    /// The one table that a name, or a unique part of one, means.
    pub(crate) fn find(&self, typed: &str) -> Result<TableId> {
        self.choose(typed, self.all_matching(typed))
    }

    /// As `find`, among the tables of the file that the catalogue is [around](Self::around).
    pub(crate) fn find_in_first(&self, typed: &str) -> Result<TableId> {
        let all: Vec<_> = self.first_file().collect();
        let folded = matching::fold(typed);
        let has_words = |table_id: &TableId| {
            has_every_word(&matching::fold(&self.table(*table_id).name), &folded)
        };
        let (file, anchor) = (self.files[0].contents(), slug(typed));
        let anchored = file.anchored(&anchor).or_else(|| file.identified(&anchor));
        match all.iter().copied().filter(has_words).collect::<Vec<_>>() {
            none if none.is_empty() => anchored.map(|table| all[table]).ok_or_else(|| {
                let names: Vec<_> = all
                    .iter()
                    .map(|&table_id| &self.table(table_id).name)
                    .collect();
                no_such_table(typed, &matching::advice(typed, &names).to_string())
            }),
            candidates => self.choose(typed, candidates),
        }
    }

    fn choose(&self, typed: &str, mut candidates: Vec<TableId>) -> Result<TableId> {
        let folded = matching::fold(typed);
        let name = |table_id: &TableId| matching::fold(&self.table(*table_id).name);
        let is_exact = |table_id: &TableId| {
            name(table_id) == folded || matching::same(&self.full_name(*table_id), typed)
        };
        let is_part = |table_id: &TableId| name(table_id).contains(&folded);
        if candidates.iter().any(is_exact) {
            candidates.retain(is_exact);
        } else if candidates.iter().any(is_part) {
            candidates.retain(is_part);
        }
        let is_own = |table_id: &TableId| self.own_index(*table_id).is_some();
        if candidates.iter().any(is_own) {
            candidates.retain(is_own);
        }
        let [first, others @ ..] = &candidates[..] else {
            return Err(no_such_table(typed, &self.advice(typed)));
        };
        if others.is_empty() {
            return Ok(*first);
        }
        let are_apart = others.iter().any(|other| other.file != first.file);
        let shown = |&table_id: &TableId| {
            if are_apart {
                self.full_name(table_id)
            } else {
                self.table(table_id).name.to_string()
            }
        };
        let mut names: Vec<_> = candidates
            .iter()
            .take(MOST_NAMES_OFFERED)
            .map(shown)
            .collect();
        if candidates.len() > names.len() {
            names.push(format!("{} more", candidates.len() - names.len()));
        }
        Err(match typed {
            "" => refusal!("Name a table: {}.", phrase::or(names)),
            _ => refusal!(
                "\"{}\" could be {}.",
                phrase::brief(typed),
                phrase::or(names)
            ),
        })
    }

    /// A near name, and a file that may have held the one that was wanted.
    fn advice(&self, typed: &str) -> String {
        self.parse_all();
        let names: Vec<_> = self
            .matching("")
            .map(|table_id| &self.table(table_id).name)
            .collect();
        let mut advice = matching::advice(typed, &names).to_string();
        if let Some(fault) = self.unreadable().first() {
            advice += &format!(" Not read: {fault}");
        }
        advice
    }
}

fn no_such_table(typed: &str, advice: &str) -> Refusal {
    refusal!(
        "No roll table is called \"{}\".{advice}",
        phrase::brief(typed)
    )
}
