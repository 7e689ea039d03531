//! Spreadsheets write 12 as `12.0` or `"12"`. Both serve where a number is wanted, and text that
//! looks like a number stays text where text is.

use serde::{
    Deserializer,
    de::{
        IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Error, Value};

#[derive(Clone, Copy)]
pub(super) struct Lenient<'a>(pub &'a Value);

fn visit_number<'a, V: Visitor<'a>>(number: f64, visitor: V) -> Result<V::Value, Error> {
    let whole = number as i64;
    if whole as f64 != number {
        return visitor.visit_f64(number);
    }
    match u64::try_from(whole) {
        Ok(unsigned) => visitor.visit_u64(unsigned),
        Err(_) => visitor.visit_i64(whole),
    }
}

macro_rules! numbers_may_be_quoted {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
            match self.quoted_number() {
                Some(number) => visit_number(number, visitor),
                None => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl Lenient<'_> {
    fn quoted_number(self) -> Option<f64> {
        let number: f64 = self.0.as_str()?.trim().parse().ok()?;
        number.is_finite().then_some(number)
    }
}

impl<'a> Deserializer<'a> for Lenient<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(Lenient)).deserialize_any(visitor)
            }
            Value::Object(keys) => {
                let entries = keys
                    .iter()
                    .map(|(key, value)| (key.as_str(), Lenient(value)));
                MapDeserializer::new(entries).deserialize_any(visitor)
            }
            other => match other.as_f64() {
                Some(number) => visit_number(number, visitor),
                None => other.deserialize_any(visitor),
            },
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    numbers_may_be_quoted! {
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f32
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f64
    }

    forward_to_deserialize_any! {
        <V: Visitor<'a>>
        bool char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}

impl<'a> IntoDeserializer<'a, Error> for Lenient<'a> {
    type Deserializer = Self;
    fn into_deserializer(self) -> Self {
        self
    }
}
