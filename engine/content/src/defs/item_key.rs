//! How a command names an item.

use super::ItemDef;
use crate::Ref;
use std::fmt;

/// Names one of an actor's stacks, as in `base:wand#2`. Without a number, it stands for any stack of the item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ItemKey {
    pub def: Ref<ItemDef>,
    pub number: Option<u32>,
}

impl From<Ref<ItemDef>> for ItemKey {
    fn from(def: Ref<ItemDef>) -> Self {
        Self { def, number: None }
    }
}

impl fmt::Display for ItemKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.def.fmt(f)?;
        self.number.map_or(Ok(()), |number| write!(f, "#{number}"))
    }
}
