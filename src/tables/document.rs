//! Reading one data file so that every faulty row is reported, not just the first.

use serde::de::DeserializeOwned;
use serde_json::Value;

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
        tidy(&mut json, &mut faults);
        faults.extend(Self::shape_faults(&json));
        if !faults.is_empty() {
            return Err(faults);
        }
        let document: Self = serde_path_to_error::deserialize(json)
            .map_err(|error| vec![file::plain_words(&error)])?;
        let faults = document.faults();
        if faults.is_empty() {
            Ok(document)
        } else {
            Err(faults)
        }
    }
}

/// Spreadsheets write 12 as `12.0` or `"12"`.
fn tidy(json: &mut Value, faults: &mut Vec<String>) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(item, faults)),
        Value::Object(keys) => keys
            .iter_mut()
            .filter(|(key, _)| *key != "name")
            .for_each(|(_, value)| tidy(value, faults)),
        Value::String(text) if text.chars().count() > 4 * limits::NAME_CHARS => {
            faults.push(format!(
                "\"{}\" is longer than {} characters",
                phrase::brief(text),
                4 * limits::NAME_CHARS
            ));
        }
        _ => {
            let number = json.as_f64().or_else(|| json.as_str()?.trim().parse().ok());
            if let Some(whole) = number.filter(|number| number.fract() == 0.0) {
                *json = Value::from(whole as i64);
            }
        }
    }
}

pub(crate) fn row_faults<Row: DeserializeOwned>(json: &Value, list: &str) -> Vec<String> {
    let fault = |(index, row): (usize, &Value)| {
        let error = serde_path_to_error::deserialize::<_, Row>(row).err()?;
        Some(format!(
            "{}: {}",
            place(list, index, row["name"].as_str().unwrap_or("")),
            file::plain_words(&error)
        ))
    };
    json[list]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .filter_map(fault)
        .collect()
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
    let fault = |(index, name)| {
        let repeated =
            || (!seen.insert(matching::fold(name))).then(|| "an earlier row has this name".into());
        Some(format!(
            "{}: {}",
            place(list, index, name),
            name_fault(name).or_else(repeated)?
        ))
    };
    names.enumerate().filter_map(fault).collect()
}
