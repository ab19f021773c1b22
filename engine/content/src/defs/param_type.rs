//! The types of script parameters, as written under `types:`.

use crate::{Expected, Name, suggest};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, de};
use std::fmt;

pub type ParamTypes = IndexMap<Name, ParamType>;

/// The type of a script parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum ParamType {
    Any,
    Int,
    Float,
    Bool,
    String,
    /// A name that must exist, such as an id, a stat or a pool.
    Name(Expected),
    /// `line | square`.
    OneOf(Vec<Name>),
    /// `[int]`.
    List(Box<ParamType>),
    /// `{ each item id: int }`.
    Table {
        keys: Box<ParamType>,
        values: Box<ParamType>,
    },
    /// `{ price: int, stock?: int }`.
    Record(IndexMap<Name, FieldType>),
    /// A map whose type is inferred from an example value. The example may not have all the valid keys.
    Like(ParamTypes),
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldType {
    pub holds: ParamType,
    pub is_optional: bool,
}

impl ParamType {
    const PLAIN: [(&str, Self); 5] = [
        ("any", Self::Any),
        ("int", Self::Int),
        ("float", Self::Float),
        ("bool", Self::Bool),
        ("string", Self::String),
    ];

    fn named(text: &str) -> Result<Self, String> {
        if text.contains('|') {
            return Ok(Self::OneOf(text.split('|').map(|word| word.trim().into()).collect()));
        }
        let plain = Self::PLAIN.into_iter().find(|(name, _)| *name == text).map(|(_, plain)| plain);
        plain.or_else(|| Expected::named(text).map(Self::Name)).ok_or_else(|| {
            let names: Vec<String> = Self::PLAIN
                .iter()
                .map(|(name, _)| name.to_string())
                .chain(Expected::all().map(Expected::name))
                .collect();
            format!("there is no type `{text}`\n{}", suggest(text, names.iter().map(String::as_str)))
        })
    }

    fn of_map(entries: ParamTypes) -> Result<Self, String> {
        let table = entries.iter().find_map(|(key, values)| Some((key.strip_prefix("each ")?, values)));
        match table {
            Some(_) if entries.len() > 1 => {
                Err("`each` stands for every key, so no other can stand beside it\nkeep one or the other".into())
            }
            Some((keys, values)) => {
                Ok(Self::Table { keys: Box::new(Self::named(keys.trim())?), values: Box::new(values.clone()) })
            }
            None => {
                let field = |(key, holds): (Name, Self)| {
                    (key.trim_end_matches('?').into(), FieldType { holds, is_optional: key.ends_with('?') })
                };
                Ok(Self::Record(entries.into_iter().map(field).collect()))
            }
        }
    }
}

/// Describes the type for an "expected …" message.
impl fmt::Display for ParamType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Any => "a value",
            Self::Int => "a whole number",
            Self::Float => "a number",
            Self::Bool => "`true` or `false`",
            Self::String => "text",
            Self::Name(Expected::Id(_)) => "an id",
            Self::Name(_) => "a name",
            Self::OneOf(_) => "a word",
            Self::List(_) => "a list",
            Self::Table { .. } | Self::Record(_) | Self::Like(_) => "a map",
        })
    }
}

impl<'de> Deserialize<'de> for ParamType {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Written;
        impl<'de> de::Visitor<'de> for Written {
            type Value = ParamType;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a type, such as `int` or `actor id`")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<ParamType, E> {
                ParamType::named(text.trim()).map_err(E::custom)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<ParamType, A::Error> {
                let items: Vec<ParamType> = Deserialize::deserialize(de::value::SeqAccessDeserializer::new(items))?;
                match &items[..] {
                    [only] => Ok(ParamType::List(Box::new(only.clone()))),
                    _ => Err(de::Error::custom("a list has one type for all its items\nwrite it as in `[int]`")),
                }
            }

            fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<ParamType, A::Error> {
                let entries = Deserialize::deserialize(de::value::MapAccessDeserializer::new(entries))?;
                ParamType::of_map(entries).map_err(de::Error::custom)
            }
        }
        from.deserialize_any(Written)
    }
}
