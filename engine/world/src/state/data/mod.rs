//! What scripts may keep between calls.

mod item;

pub use item::Item;

use super::ActorId;
use delvers_content::defs::Param;
use delvers_grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A value that a script has stored. It is plain data, because it must survive saving and loading unchanged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Data {
    Nothing,
    Flag(bool),
    Whole(i64),
    /// The bits of an `f64`, which survive any text format exactly.
    Decimal(u64),
    Text(String),
    Pos(Pos),
    Actor(ActorId),
    /// The copy is kept when its definition is missing, so that it works again when its mod returns.
    Item(Item),
    List(Vec<Data>),
    Map(BTreeMap<String, Data>),
}

impl From<&Param> for Data {
    fn from(param: &Param) -> Self {
        match param {
            Param::Nothing => Self::Nothing,
            Param::Flag(flag) => Self::Flag(*flag),
            Param::Whole(whole) => Self::Whole(*whole),
            Param::Decimal(decimal) => Self::Decimal(decimal.to_bits()),
            Param::Text(text) => Self::Text(text.to_string()),
            Param::List(items) => Self::List(items.iter().map(Self::from).collect()),
            Param::Map(entries) => Self::Map(entries.iter().map(|(key, it)| (key.to_string(), it.into())).collect()),
        }
    }
}

/// The values that scripts have stored on one owner. Keys are `mod:name`, so that mods cannot collide by accident.
pub(crate) type Memory = BTreeMap<String, Data>;

/// A memory that belongs to no actor or prop.
#[derive(Clone, Copy)]
pub(crate) enum Store {
    Level,
    Run,
    Profile,
}
