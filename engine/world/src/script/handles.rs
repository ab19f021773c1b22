//! The handles through which scripts refer to items and props.

use crate::{ActorId, Item, Prop, Stack, World, state::StackId};
use delvers_content::{
    Ref,
    defs::{ItemDef, PropDef},
};
use delvers_grid::Pos;

/// A script's `Item`: a copy as it was when the handle was made, and where its stack was then, if anywhere.
///
/// While the stack is still there, the handle reads and changes the stack. Otherwise it is a value of its own.
#[derive(Clone)]
pub(crate) struct ItemHandle {
    pub item: Item,
    home: Option<(Holder, StackId)>,
}

#[derive(Clone, Copy)]
enum Holder {
    Actor(ActorId),
    Floor(Pos),
}

impl From<Item> for ItemHandle {
    fn from(item: Item) -> Self {
        Self { item, home: None }
    }
}

/// Two handles are equal if their copies are alike, wherever those are.
impl PartialEq for ItemHandle {
    fn eq(&self, other: &Self) -> bool {
        self.item == other.item
    }
}

impl ItemHandle {
    pub fn carried(holder: ActorId, stack: &Stack) -> Self {
        Self { item: stack.item.clone(), home: Some((Holder::Actor(holder), stack.id)) }
    }

    pub fn on_floor(at: Pos, stack: &Stack) -> Self {
        Self { item: stack.item.clone(), home: Some((Holder::Floor(at), stack.id)) }
    }

    pub fn def<'a>(&self, world: &'a World) -> Result<&'a ItemDef, String> {
        let id = &self.item.def;
        let gone =
            || format!("the item `{id}` is no longer defined; test `.exists` before using one that was remembered");
        Ok(world.content().all().get(id).ok_or_else(gone)?)
    }

    pub fn stack<'a>(&self, world: &'a World) -> Option<&'a Stack> {
        match self.home? {
            (Holder::Actor(holder), id) => world.actor(holder)?.inventory.stack(id),
            (Holder::Floor(at), id) => world.level().items_at(at).iter().find(|stack| stack.id == id),
        }
    }

    /// The copy as it is now.
    pub fn current<'a>(&'a self, world: &'a World) -> &'a Item {
        self.stack(world).map_or(&self.item, |stack| &stack.item)
    }

    /// Replaces the copy, in this handle and in its stack.
    pub fn store(&mut self, item: Item, world: &mut World) {
        let rules = world.rules.clone();
        match self.home.filter(|_| self.stack(world).is_some()) {
            Some((Holder::Actor(holder), id)) => world.actor_mut(holder).inventory.replace(id, &item, rules.content()),
            Some((Holder::Floor(at), id)) => {
                world.pile_mut(at).iter_mut().filter(|it| it.id == id).for_each(|it| it.item = item.clone())
            }
            None => {}
        }
        self.item = item;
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
