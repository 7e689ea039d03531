//! The difference between two JSON values, in bytes that follow what changed.
//!
//! The order of an object's keys is not kept. What has an order belongs in a list.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::comparer::Comparer;

/// How far a list's front may move in one step and still be seen as the same list.
const MOST_DROPPED: usize = 64;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Patch(Vec<Alteration>);

/// Each names its place with a JSON Pointer (RFC 6901).
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Alteration {
    /// Replaces a value.
    Set(String, Value),
    /// Gives an object a new key.
    Add(String, String, Value),
    /// Takes a key from an object.
    Remove(String, String),
    /// At an index of a list, takes out so many items and puts these in.
    Splice(String, usize, usize, Vec<Value>),
}

/// A place in a value. It is written out only if something there has changed.
pub(super) enum Place<'a> {
    Root,
    Key(&'a Place<'a>, &'a str),
    Index(&'a Place<'a>, usize),
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(outer, key) => {
                write!(f, "{outer}/{}", key.replace('~', "~0").replace('/', "~1"))
            }
            Self::Index(outer, index) => write!(f, "{outer}/{index}"),
        }
    }
}

impl Patch {
    pub(super) fn between(old: &Value, new: &impl Serialize) -> serde_json::Result<Self> {
        let mut patch = Self::default();
        patch.find(&Place::Root, old, new)?;
        Ok(patch)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds whatever has changed at a place.
    pub(super) fn find<T: Serialize + ?Sized>(
        &mut self,
        place: &Place,
        old: &Value,
        new: &T,
    ) -> serde_json::Result<()> {
        let (before, patch) = (self.len(), &mut *self);
        if new.serialize(Comparer { patch, place, old }).is_err() {
            self.0.truncate(before);
            self.compare(place, old, &serde_json::to_value(new)?);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, place: &Place, key: &str, value: Value) {
        self.0
            .push(Alteration::Add(place.to_string(), key.into(), value));
    }

    pub(super) fn remove(&mut self, place: &Place, key: &str) {
        self.0
            .push(Alteration::Remove(place.to_string(), key.into()));
    }

    /// `None` if it names a place that isn't there, and then `value` may be half changed.
    pub(super) fn apply(self, value: &mut Value) -> Option<()> {
        self.0.into_iter().try_for_each(|each| each.apply(value))
    }

    fn compare(&mut self, place: &Place, old: &Value, new: &Value) {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) => self.compare_objects(place, old, new),
            (Value::Array(old), Value::Array(new)) => self.compare_lists(place, old, new),
            _ if old == new => {}
            _ => self.0.push(Alteration::Set(place.to_string(), new.clone())),
        }
    }

    fn compare_objects(
        &mut self,
        place: &Place,
        old: &Map<String, Value>,
        new: &Map<String, Value>,
    ) {
        for key in old.keys().filter(|key| !new.contains_key(*key)) {
            self.remove(place, key);
        }
        for (key, value) in new {
            match old.get(key) {
                Some(before) if is_same(before, value) => {}
                Some(before) => self.compare(&Place::Key(place, key), before, value),
                None => self.add(place, key, value.clone()),
            }
        }
    }

    fn compare_lists(&mut self, place: &Place, old: &[Value], new: &[Value]) {
        let start = alike(old.iter(), new.iter());
        let (old, new) = (&old[start..], &new[start..]);
        let end = alike(old.iter().rev(), new.iter().rev());
        let (mut old, new) = (&old[..old.len() - end], &new[..new.len() - end]);

        if let Some(dropped) = dropped_from_front(old, new) {
            self.splice(place, start, dropped, &[]);
            old = &old[dropped..];
        }
        let paired = old.len().min(new.len());
        for index in (0..paired).filter(|&index| !is_same(&old[index], &new[index])) {
            let place = Place::Index(place, start + index);
            self.compare(&place, &old[index], &new[index]);
        }
        if old.len() != new.len() {
            self.splice(place, start + paired, old.len() - paired, &new[paired..]);
        }
    }

    fn splice(&mut self, place: &Place, at: usize, taken: usize, put: &[Value]) {
        let splice = Alteration::Splice(place.to_string(), at, taken, put.to_vec());
        self.0.push(splice);
    }
}

/// `==`, but quick for objects whose keys are in the same order, as they nearly always are.
fn is_same(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && alike(old.iter(), new.iter()) == old.len()
        }
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            alike(old.values(), new.values()) == old.len()
        }
        _ => old == new,
    }
}

/// How many items match before the first that differs.
fn alike<'a>(old: impl Iterator<Item = &'a Value>, new: impl Iterator<Item = &'a Value>) -> usize {
    old.zip(new)
        .take_while(|(old, new)| is_same(old, new))
        .count()
}

/// How many items left the front of a queue, if most of it has only moved up.
fn dropped_from_front(old: &[Value], new: &[Value]) -> Option<usize> {
    let most = MOST_DROPPED.min(old.len() / 2);
    (1..=most).find(|&dropped| new.starts_with(&old[dropped..]))
}

impl Alteration {
    fn apply(self, root: &mut Value) -> Option<()> {
        match self {
            Self::Set(place, value) => *at_place(root, &place)? = value,
            Self::Add(place, key, value) => {
                let object = at_place(root, &place)?.as_object_mut()?;
                object.insert(key, value);
            }
            Self::Remove(place, key) => {
                at_place(root, &place)?.as_object_mut()?.remove(&key)?;
            }
            Self::Splice(place, at, taken, put) => {
                let list = at_place(root, &place)?.as_array_mut()?;
                let end = at.checked_add(taken).filter(|&end| end <= list.len())?;
                list.splice(at..end, put);
            }
        }
        Some(())
    }
}

/// `Value::pointer_mut`, without its two copies of every key.
fn at_place<'a>(mut value: &'a mut Value, place: &str) -> Option<&'a mut Value> {
    if place.contains('~') || !place.starts_with('/') {
        return value.pointer_mut(place);
    }
    for key in place[1..].split('/') {
        value = match value {
            Value::Array(_) if key.len() > 1 && key.starts_with(['0', '+']) => return None,
            Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?)?,
            object => object.get_mut(key)?,
        };
    }
    Some(value)
}
