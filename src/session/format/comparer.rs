//! Compares a typed value with the JSON that was last saved of it. Most of a position is as it
//! was, and making JSON of it all would be most of a step's cost.

use std::fmt::Display;

use serde::ser::{
    self, Impossible, Serialize, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};
use serde_json::{Map, Value};

use super::patch::{Patch, Place};

/// A list with more changed items may only have moved up, which is a smaller patch.
const MOST_CHANGED_ITEMS: usize = 4;

/// Walks into structs and lists of the same shape, and gives up on anything else that differs.
pub(super) struct Comparer<'a> {
    pub patch: &'a mut Patch,
    pub place: &'a Place<'a>,
    pub old: &'a Value,
}

/// The value has to be made into JSON, and compared so.
#[derive(Debug, thiserror::Error)]
#[error("it may have changed")]
pub(super) struct Unsure;

type Compared<T = ()> = Result<T, Unsure>;

impl ser::Error for Unsure {
    fn custom<T: Display>(_: T) -> Self {
        Self
    }
}

fn sure(is_same: bool) -> Compared {
    if is_same { Ok(()) } else { Err(Unsure) }
}

macro_rules! same_if_equal {
    ($($method:ident($new:ty))*) => {$(
        fn $method(self, new: $new) -> Compared {
            sure(*self.old == new)
        }
    )*};
}

macro_rules! never_sure {
    ($($method:ident($($argument:ty),*) -> $walker:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Compared<$walker> {
            Err(Unsure)
        }
    )*};
}

type Name = &'static str;
type Never = Impossible<(), Unsure>;

impl<'a> Serializer for Comparer<'a> {
    type Ok = ();
    type Error = Unsure;
    type SerializeSeq = Items<'a>;
    type SerializeTuple = Items<'a>;
    type SerializeStruct = Keys<'a>;
    type SerializeMap = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeStructVariant = Never;

    same_if_equal! {
        serialize_bool(bool) serialize_str(&str)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
    }

    never_sure! {
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit_struct(Name) -> ();
        serialize_map(Option<usize>) -> Never;
        serialize_tuple_struct(Name, usize) -> Never;
        serialize_tuple_variant(Name, u32, Name, usize) -> Never;
        serialize_struct_variant(Name, u32, Name, usize) -> Never;
    }

    fn serialize_unit(self) -> Compared {
        sure(self.old.is_null())
    }

    fn serialize_none(self) -> Compared {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, new: &T) -> Compared {
        new.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, new: &T) -> Compared {
        new.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Compared {
        self.serialize_str(variant)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        _: u32,
        variant: Name,
        new: &T,
    ) -> Compared {
        let mut keys = self.serialize_struct(name, 1)?;
        keys.serialize_field(variant, new)?;
        keys.end()
    }

    fn serialize_seq(self, length: Option<usize>) -> Compared<Items<'a>> {
        self.serialize_tuple(length.ok_or(Unsure)?)
    }

    fn serialize_tuple(self, length: usize) -> Compared<Items<'a>> {
        let old = self.old.as_array().filter(|old| old.len() == length);
        Ok(Items {
            patch: self.patch,
            place: self.place,
            old: old.ok_or(Unsure)?,
            index: 0,
            changed: 0,
        })
    }

    fn serialize_struct(self, _: Name, _: usize) -> Compared<Keys<'a>> {
        let old = self.old.as_object();
        Ok(Keys {
            patch: self.patch,
            place: self.place,
            old: old.filter(|old| old.len() <= Keys::MOST).ok_or(Unsure)?,
            met: [false; Keys::MOST],
        })
    }
}

pub(super) struct Items<'a> {
    patch: &'a mut Patch,
    place: &'a Place<'a>,
    old: &'a [Value],
    index: usize,
    changed: usize,
}

impl SerializeSeq for Items<'_> {
    type Ok = ();
    type Error = Unsure;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, new: &T) -> Compared {
        let (old, before) = (self.old.get(self.index).ok_or(Unsure)?, self.patch.len());
        let place = Place::Index(self.place, self.index);
        self.patch.find(&place, old, new).or(Err(Unsure))?;
        self.index += 1;
        self.changed += usize::from(self.patch.len() > before);
        sure(self.changed <= MOST_CHANGED_ITEMS)
    }

    fn end(self) -> Compared {
        sure(self.index == self.old.len())
    }
}

impl SerializeTuple for Items<'_> {
    type Ok = ();
    type Error = Unsure;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, new: &T) -> Compared {
        SerializeSeq::serialize_element(self, new)
    }

    fn end(self) -> Compared {
        SerializeSeq::end(self)
    }
}

pub(super) struct Keys<'a> {
    patch: &'a mut Patch,
    place: &'a Place<'a>,
    old: &'a Map<String, Value>,
    /// Which of the old keys the new value has too.
    met: [bool; Keys::MOST],
}

impl<'a> Keys<'a> {
    const MOST: usize = 32;

    /// Among so few keys, a search is quicker than a hash.
    fn meet(&mut self, key: &str) -> Option<&'a Value> {
        let mut keys = self.old.iter().zip(&mut self.met);
        let ((_, old), met) = keys.find(|((own, _), _)| *own == key)?;
        *met = true;
        Some(old)
    }
}

impl SerializeStruct for Keys<'_> {
    type Ok = ();
    type Error = Unsure;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: Name, new: &T) -> Compared {
        let found = match self.meet(key) {
            Some(old) => self.patch.find(&Place::Key(self.place, key), old, new),
            None => serde_json::to_value(new).map(|new| self.patch.add(self.place, key, new)),
        };
        found.or(Err(Unsure))
    }

    fn end(self) -> Compared {
        for (key, met) in self.old.keys().zip(self.met) {
            if !met {
                self.patch.remove(self.place, key);
            }
        }
        Ok(())
    }
}
