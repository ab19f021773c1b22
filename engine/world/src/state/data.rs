//! What scripts may keep between calls.

use super::ActorId;
use delvers_content::{Ref, defs::ItemDef};
use delvers_grid::Pos;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Plain data only: whatever is stored has to come back the same from a save.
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
    /// It outlasts its definition, so that a keepsake returns with the mod that it came from.
    Item(Ref<ItemDef>),
    List(Vec<Data>),
    Map(BTreeMap<String, Data>),
}

/// Keys are `mod:name`, so that mods cannot tread on each other by accident.
pub(crate) type Memory = BTreeMap<String, Data>;
