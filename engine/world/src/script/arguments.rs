//! The values that the engine hands to a script's functions.

use super::{
    handles::{ItemHandle, PropHandle},
    values::{from_data, list, optional},
};
use crate::{ActorId, Data, state::AreaId};
use delvers_grid::Pos;
use rhai::{Dynamic, Map};

/// One argument, or one field of [`Facts`].
#[derive(Clone, Default)]
pub(crate) struct Value(pub(super) Dynamic);

impl Value {
    /// The script value `()`.
    pub const NOTHING: Self = Self(Dynamic::UNIT);
}

macro_rules! value_from {
    ($($type:ty => $convert:expr,)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self($convert(value))
            }
        }
    )*};
}

value_from! {
    bool => Dynamic::from_bool,
    i64 => Dynamic::from_int,
    &str => Into::into,
    String => Into::into,
    Pos => Dynamic::from,
    ActorId => Dynamic::from,
    AreaId => Dynamic::from,
    PropHandle => Dynamic::from,
    ItemHandle => Dynamic::from,
    Option<ActorId> => optional,
    Vec<ActorId> => list,
    &Data => from_data,
    Facts => |facts: Facts| Dynamic::from_map(facts.0),
}

/// The map that a hook or a rule receives as `e`.
#[derive(Clone)]
pub(crate) struct Facts(pub(super) Map);

impl Facts {
    pub fn none() -> Self {
        Self(Map::new())
    }

    pub fn with(mut self, name: &str, value: Value) -> Self {
        self.0.insert(name.into(), value.0);
        self
    }
}

pub(crate) fn facts<const N: usize>(fields: [(&str, Value); N]) -> Facts {
    // `collect` would sort the fields in a vector first.
    let mut map = Map::new();
    map.extend(fields.into_iter().map(|(name, value)| (name.into(), value.0)));
    Facts(map)
}
