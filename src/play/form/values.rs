//! The values of a set-up, as they are typed and saved.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    limits,
    refusal::{Result, refusal, require},
    text::{
        Text,
        args::{
            Args, Whole, {self},
        },
        keyword::Keyword,
        matching, phrase,
    },
};

const RESERVED_NAMES: [&str; 6] = ["none", "field", "undo", "redo", "end", "go"];
pub(crate) const YES_NO: &[&str] = &["no", "yes"];

pub(crate) fn check_name(name: &Text, taken: &[impl AsRef<str>]) -> Result<Text> {
    require!(!name.is_empty(), "A name is needed.");
    require!(
        name.chars().count() <= limits::NAME_CHARS,
        "A name is limited to {} characters.",
        limits::NAME_CHARS
    );
    require!(
        matching::exact(name, &RESERVED_NAMES).is_none(),
        "\"{name}\" is a command word, so it can't be a name."
    );
    require!(
        matching::exact(name, taken).is_none(),
        "Another figure is already called {name}."
    );
    Ok(name.clone())
}

pub(crate) fn check_spell_name(name: &str) -> Result {
    let most = limits::NAME_CHARS;
    require!(
        (1..=most).contains(&name.chars().count()),
        "A spell's name has 1 to {most} characters."
    );
    Ok(())
}

pub(crate) fn yes_or_no(value: &mut Args) -> Result<bool> {
    let word = value.word("yes or no")?.text;
    match word.to_lowercase().as_str() {
        "yes" | "y" | "true" | "on" => Ok(true),
        "no" | "n" | "false" | "off" | "none" => Ok(false),
        _ => Err(refusal!("\"{}\" is not yes or no.", phrase::brief(&word))),
    }
}

pub(crate) fn yes_no(flag: bool) -> String {
    YES_NO[usize::from(flag)].into()
}

/// Reads a value that `none` clears.
pub(crate) fn optional<T>(
    value: &mut Args,
    read: impl FnOnce(&mut Args) -> Result<T>,
) -> Result<Option<T>> {
    if value.none() {
        Ok(None)
    } else {
        read(value).map(Some)
    }
}

/// Reads a keyword; `none` restores the default.
pub(crate) fn keyword<K: Keyword + Default>(value: &mut Args) -> Result<K> {
    Ok(optional(value, |value| value.keyword())?.unwrap_or_default())
}

pub(crate) fn shown(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A finite number in a set-up, however it was written: `12`, `12.0` or `"12"`.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Number(pub f64);

impl Number {
    pub(crate) fn of(number: impl Into<f64>) -> Self {
        Self(number.into())
    }

    pub(crate) fn whole<T: Whole>(
        self,
        what: &str,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<T> {
        args::whole(self.0, what, range)
    }

    pub(crate) fn read(value: &mut Args, what: &str) -> Result<Option<Self>> {
        optional(value, |value| value.number(what).map(Self))
    }

    pub(crate) fn read_list(value: &mut Args, what: &str) -> Result<Option<Vec<Self>>> {
        optional(value, |value| {
            Ok(value.numbers(what)?.into_iter().map(Self).collect())
        })
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        let whole = self.0 as i64;
        if whole as f64 == self.0 {
            out.serialize_i64(whole)
        } else {
            out.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        args::number(&Scalar::deserialize(input)?.0, "this")
            .map(Self)
            .map_err(de::Error::custom)
    }
}

/// A number or a word, kept as it was written.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scalar(pub Text);

impl Serialize for Scalar {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match args::number(&self.0, "") {
            Ok(number) => Number(number).serialize(out),
            Err(_) => self.0.serialize(out),
        }
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        match serde_json::Value::deserialize(input)? {
            serde_json::Value::String(word) => Ok(Self(word.into())),
            other => Ok(Self(other.to_string().into())),
        }
    }
}

/// A figure or spell that may be written as its name alone.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Named<T>(pub T);

impl<'de, T: From<Text> + Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> std::result::Result<Self, D::Error> {
        struct Either<T>(std::marker::PhantomData<T>);

        impl<'de, T: From<Text> + Deserialize<'de>> de::Visitor<'de> for Either<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a name, or an object with a name")
            }

            fn visit_str<E>(self, name: &str) -> std::result::Result<T, E> {
                Ok(Text::from(name).into())
            }

            fn visit_map<M: de::MapAccess<'de>>(self, map: M) -> std::result::Result<T, M::Error> {
                T::deserialize(de::value::MapAccessDeserializer::new(map))
            }
        }

        input
            .deserialize_any(Either(std::marker::PhantomData))
            .map(Self)
    }
}
