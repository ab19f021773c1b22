//! The handles through which scripts refer to items and props.

use crate::{Prop, World};
use delvers_content::{
    Ref,
    defs::{ItemDef, PropDef},
};
use delvers_grid::Pos;

/// A script's handle to an item definition.
#[derive(Clone, PartialEq)]
pub(crate) struct ItemHandle(pub Ref<ItemDef>);

impl ItemHandle {
    pub fn def<'a>(&self, world: &'a World) -> Result<&'a ItemDef, String> {
        let gone = || {
            format!("the item `{}` is no longer defined; test `.exists` before using one that was remembered", self.0)
        };
        Ok(world.content().all().get(&self.0).ok_or_else(gone)?)
    }
}

/// A script's handle to a prop. It keeps the prop's definition and position after the prop is removed.
#[derive(Clone, PartialEq)]
pub(crate) struct PropHandle {
    pub at: Pos,
    pub def: Ref<PropDef>,
    serial: u64,
}

impl PropHandle {
    pub fn new(at: Pos, prop: &Prop) -> Self {
        Self { at, def: prop.def.clone(), serial: prop.serial }
    }

    pub fn find<'a>(&self, world: &'a World) -> Option<&'a Prop> {
        world.level().prop_at(self.at).filter(|prop| prop.serial == self.serial)
    }
}
