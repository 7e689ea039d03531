//! The values of a set-up, as people write them in a file.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    refusal::Result,
    text::{
        Text,
        numbers::{self, Whole},
    },
};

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
        numbers::whole(self.0, what, range)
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
        numbers::number(&Scalar::deserialize(input)?.0, "this")
            .map(Self)
            .map_err(de::Error::custom)
    }
}

/// A number or a word, kept as it was written.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Scalar(pub Text);

impl Serialize for Scalar {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match numbers::number(&self.0, "") {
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
