//! A set-up's numbers and words, under the names that the scenario gives them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    board::Kind,
    columns::{Register, bare_number, is_key_of},
    definition::Scenario,
    limits,
};
use crate::{
    dice::Total,
    play::form::{AtKey, Checked, Scalar},
    refusal::{Result, refusal},
    text::{Text, matching, numbers, phrase},
};

/// Numbers and words under keys that are not yet checked.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cells(pub(super) BTreeMap<String, Scalar>);

/// A number as a set-up or a form may have it: `6`, `6.0`, `6"`, `3+` or `-`.
pub(super) fn stat(cell: &str, what: &str) -> Result<Total> {
    let number = numbers::number(&bare_number(cell), what)?;
    numbers::whole(number, what, -limits::NUMBER..=limits::NUMBER)
}

impl Cells {
    pub(super) fn of(registers: &[Register], values: &[Total]) -> Self {
        let mut cells = Self::default();
        for (register, value) in registers.iter().zip(values) {
            cells.put(&register.name, value);
        }
        cells
    }

    pub(super) fn put(&mut self, name: &str, value: impl ToString) {
        *self.entry(name, "") = Scalar(value.to_string().into());
    }

    pub(super) fn get(&self, name: &str) -> Option<&Text> {
        let (_, cell) = self.0.iter().find(|(key, _)| is_key_of(key, name))?;
        Some(&cell.0)
    }

    /// The cell of this name, which starts as `default` if it is not there.
    pub(super) fn entry(&mut self, name: &str, default: impl ToString) -> &mut Scalar {
        let written = self.0.keys().find(|key| is_key_of(key, name)).cloned();
        let cell = self
            .0
            .entry(written.unwrap_or_else(|| matching::fold(name)));
        cell.or_insert_with(|| Scalar(default.to_string().into()))
    }

    pub(super) fn keep_only(&mut self, names: &[&str]) {
        self.0
            .retain(|key, _| names.iter().any(|name| is_key_of(key, name)));
    }

    /// For a set-up that is written out, where an empty `player` would only be noise.
    pub(super) fn drop_empty(&mut self) {
        self.0.retain(|_, cell| !cell.0.is_empty());
    }

    /// Each key must be one of `names`, once. `kind` finishes "X is not ...".
    pub(super) fn check_keys(&self, names: &[&str], kind: &str) -> Checked<()> {
        let mut given = BTreeSet::new();
        for written in self.0.keys() {
            let key = phrase::brief(&Text::from(written.as_str()));
            let Some(index) = names.iter().position(|name| is_key_of(written, name)) else {
                let keys: Vec<String> = names.iter().map(|name| matching::fold(name)).collect();
                let advice = matching::advice(&key, &keys);
                return Err(refusal!(
                    "\"{key}\" is not {kind} in this scenario.{advice}"
                ))
                .at(&key);
            };
            if !given.insert(index) {
                return Err(refusal!("It is given twice.")).at(&key);
            }
        }
        Ok(())
    }

    /// `values` are the defaults.
    pub(super) fn numbers(
        &self,
        registers: &[Register],
        mut values: Vec<Total>,
    ) -> Checked<Vec<Total>> {
        for (register, value) in registers.iter().zip(&mut values) {
            if let Some(cell) = self.get(&register.name) {
                let key = matching::fold(&register.name);
                *value = stat(cell, &key).at(&key)?;
            }
        }
        Ok(values)
    }

    pub(super) fn counters(&self, scenario: &Scenario) -> Checked<Vec<Total>> {
        self.check_keys(&scenario.counter_names(), "a counter")?;
        self.numbers(&scenario.counters, scenario.start.counters.clone())
    }
}

impl Scenario {
    pub(super) fn counter_names(&self) -> Vec<&str> {
        self.counters.iter().map(|counter| &*counter.name).collect()
    }

    /// The keys of a figure's or a side's cells.
    pub(super) fn cell_names(&self, kind: Kind) -> Vec<&str> {
        let columns = self.columns(kind);
        let numbers = columns.numbers.iter().map(|register| &register.name);
        let mut names: Vec<&str> = numbers.chain(&columns.words).map(|name| &**name).collect();
        names.extend((kind == Kind::Figure && self.has_sides()).then_some("side"));
        names.extend((!columns.has("player")).then_some("player"));
        names
    }
}
