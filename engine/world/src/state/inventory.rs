//! What an actor carries: a bag of limited size, pockets and slots.

use delvers_content::{Content, Name, Ref, defs::ItemDef};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    pub item: Ref<ItemDef>,
    pub count: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inventory {
    /// The stacks in the bag and the pockets. Each item's definition says which it goes in, and a reload may change
    /// that.
    pub carried: Vec<Stack>,
    pub slots: BTreeMap<Name, Stack>,
    /// Stacks whose definition is missing, each with the slot that it was in.
    pub set_aside: Vec<(Option<Name>, Stack)>,
}

impl Inventory {
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.slots.values().chain(&self.carried)
    }

    pub fn bag<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Stack> {
        self.carried.iter().filter(|stack| !content[&stack.item].pocket)
    }

    pub fn count(&self, item: &Ref<ItemDef>) -> i64 {
        self.stacks().filter(|stack| stack.item == *item).map(|stack| stack.count).sum()
    }

    pub fn carries(&self, item: &Ref<ItemDef>) -> bool {
        self.carried.iter().any(|stack| stack.item == *item)
    }

    pub fn slot_of(&self, item: &Ref<ItemDef>) -> Option<&Name> {
        self.slots.iter().find(|(_, stack)| stack.item == *item).map(|(slot, _)| slot)
    }

    pub fn is_bag_full(&self, content: &Content) -> bool {
        self.bag(content).count() >= content.game().bag.get() as usize
    }

    /// Whether there would be room to carry `item` if it were unequipped.
    pub fn can_stow(&self, item: &Ref<ItemDef>, content: &Content) -> bool {
        content[item].pocket || !self.is_bag_full(content)
    }

    /// Whether [`Inventory::add`] would take at least one.
    pub fn has_room_for(&self, item: &Ref<ItemDef>, content: &Content) -> bool {
        let def = &content[item];
        self.stacks().any(|stack| stack.item == *item && stack.count < def.stack.get().into())
            || self.may_start_a_stack(item, content)
    }

    fn may_start_a_stack(&self, item: &Ref<ItemDef>, content: &Content) -> bool {
        if content[item].pocket { self.count(item) == 0 } else { !self.is_bag_full(content) }
    }

    /// Adds items to the existing stacks, equipped ones first, and then starts new stacks. Returns how many fitted.
    pub fn add(&mut self, item: &Ref<ItemDef>, count: i64, content: &Content) -> i64 {
        let (def, mut left) = (&content[item], count);
        let maximum = i64::from(def.stack.get());
        for stack in self.slots.values_mut().chain(&mut self.carried).filter(|stack| stack.item == *item) {
            let moved = left.min(maximum - stack.count).max(0);
            stack.count += moved;
            left -= moved;
        }
        while left > 0 && self.may_start_a_stack(item, content) {
            self.carried.push(Stack { item: item.clone(), count: left.min(maximum) });
            left -= left.min(maximum);
        }
        count - left
    }

    /// Removes up to `count` of an item, from the bag before the slots. Returns how many were removed.
    pub fn remove(&mut self, item: &Ref<ItemDef>, count: i64) -> i64 {
        let mut left = count;
        for stack in self.carried.iter_mut().rev().chain(self.slots.values_mut()).filter(|stack| stack.item == *item) {
            let moved = left.min(stack.count);
            stack.count -= moved;
            left -= moved;
        }
        self.carried.retain(|stack| stack.count > 0);
        self.slots.retain(|_, stack| stack.count > 0);
        count - left
    }

    /// As [`Inventory::remove`], for an item whose definition is missing.
    pub fn remove_set_aside(&mut self, item: &Ref<ItemDef>, count: i64) -> i64 {
        let mut left = count;
        for (_, stack) in self.set_aside.iter_mut().rev().filter(|(_, stack)| stack.item == *item) {
            let moved = left.min(stack.count);
            stack.count -= moved;
            left -= moved;
        }
        self.set_aside.retain(|(_, stack)| stack.count > 0);
        count - left
    }

    /// Takes out one whole stack, from the bag before the slots.
    pub fn take_stack(&mut self, item: &Ref<ItemDef>) -> Option<Stack> {
        match self.carried.iter().position(|stack| stack.item == *item) {
            Some(place) => Some(self.carried.remove(place)),
            None => self.slots.remove(&self.slot_of(item)?.clone()),
        }
    }

    /// The slot that `item` would go in: the first empty slot that accepts it, or else the first that accepts it.
    pub fn slot_for<'a>(&self, item: &Ref<ItemDef>, content: &'a Content) -> Option<&'a Name> {
        let fitting = content.game().slots.keys().filter(|slot| content.game().slot_takes(slot, &content[item]));
        fitting.min_by_key(|name| self.slots.contains_key(*name))
    }

    /// Moves a carried stack into a slot. What was there takes its place in the bag, and is returned.
    pub fn equip(&mut self, item: &Ref<ItemDef>, slot: &Name) -> Option<Ref<ItemDef>> {
        let place = self.carried.iter().position(|stack| stack.item == *item)?;
        let displaced = self.slots.insert(slot.clone(), self.carried.remove(place))?;
        self.carried.insert(place, displaced.clone());
        Some(displaced.item)
    }

    /// Adds one of an item and equips it, even if the bag is full, as starting equipment needs. It stacks with any of
    /// the same item that is already carried.
    pub fn grant_and_equip(&mut self, item: &Ref<ItemDef>, content: &Content) {
        if self.add(item, 1, content) == 0 {
            self.carried.push(Stack { item: item.clone(), count: 1 });
        }
        if let Some(slot) = self.slot_for(item, content) {
            self.equip(item, slot);
        }
    }
}
