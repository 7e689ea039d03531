//! Reading one data file so that every faulty row is reported, not just the first.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::lenient::Lenient;
use crate::{
    limits,
    text::{file, matching, phrase},
};

pub(crate) trait Document: DeserializeOwned {
    /// Faults in the shape of rows, found with [`row_faults`].
    fn shape_faults(json: &Value) -> Vec<String>;

    /// Faults in what well-formed rows say.
    fn faults(&self) -> Vec<String>;

    fn parse(text: &str) -> Result<Self, Vec<String>> {
        let mut json: Value = file::parse_json(text).map_err(|error| vec![error.to_string()])?;
        let mut faults = Vec::new();
        if let Some(object) = json.as_object_mut() {
            object.remove("about");
        }
        length_faults(&json, &mut faults);
        faults.extend(Self::shape_faults(&json));
        if !faults.is_empty() {
            return Err(faults);
        }
        let document: Self = serde_path_to_error::deserialize(Lenient(&json))
            .map_err(|error| vec![file::plain_words(&error)])?;
        let faults = document.faults();
        if faults.is_empty() {
            Ok(document)
        } else {
            Err(faults)
        }
    }
}

/// Names have a limit of their own, which is reported with their row.
fn length_faults(json: &Value, faults: &mut Vec<String>) {
    const MOST: usize = 4 * limits::NAME_CHARS;
    match json {
        Value::Array(items) => {
            for item in items {
                length_faults(item, faults);
            }
        }
        Value::Object(keys) => {
            for (_, value) in keys.iter().filter(|(key, _)| *key != "name") {
                length_faults(value, faults);
            }
        }
        Value::String(text) if text.chars().count() > MOST => faults.push(format!(
            "\"{}\" is longer than {MOST} characters",
            phrase::brief(text)
        )),
        _ => {}
    }
}

pub(crate) fn row_faults<Row: DeserializeOwned>(json: &Value, list: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, row) in json[list].as_array().into_iter().flatten().enumerate() {
        if let Err(error) = serde_path_to_error::deserialize::<_, Row>(Lenient(row)) {
            let place = place(list, index, row["name"].as_str().unwrap_or(""));
            faults.push(format!("{place}: {}", file::plain_words(&error)));
        }
    }
    faults
}

pub(crate) fn place(list: &str, index: usize, name: &str) -> String {
    match name {
        "" => format!("{list} row {}", index + 1),
        name => format!("{list} row {} ({})", index + 1, phrase::brief(name)),
    }
}

pub(crate) fn name_fault(name: &str) -> Option<String> {
    let fits = (1..=limits::NAME_CHARS).contains(&name.chars().count());
    (!fits).then(|| format!("a name has 1 to {} characters", limits::NAME_CHARS))
}

/// Faults in a column of names that must each be given once.
pub(crate) fn name_faults<'a>(list: &str, names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    let mut faults = Vec::new();
    for (index, name) in names.enumerate() {
        let place = || place(list, index, name);
        if let Some(fault) = name_fault(name) {
            faults.push(format!("{}: {fault}", place()));
        } else if !seen.insert(matching::fold(name)) {
            faults.push(format!("{}: an earlier row has this name", place()));
        }
    }
    faults
}
