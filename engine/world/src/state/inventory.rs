//! What an actor carries: a bag of limited size, pockets and slots.

use super::Item;
use delvers_content::{
    Content, Name, Ref,
    defs::{ItemDef, ItemKey},
};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering},
};

/// Some equal copies of an item.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stack {
    pub item: Item,
    pub count: i64,
    /// The number in the stack's [`ItemKey`]. Plain stacks are all alike, so they store none and are numbered in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(skip, default = "StackId::fresh")]
    pub(crate) id: StackId,
}

/// Tells a stack from every other while a command runs. It is never saved, and only ever tested for equality.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StackId(u64);

impl StackId {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Stack {
    pub(crate) fn new(item: Item, count: i64) -> Self {
        Self { item, count, number: None, id: StackId::fresh() }
    }
}

impl PartialEq for Stack {
    fn eq(&self, Self { item, count, number, id: _ }: &Self) -> bool {
        (&self.item, &self.count, &self.number) == (item, count, number)
    }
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

/// Takes up to `count` from the stacks, in order, and returns how many it took.
fn drain<'a>(stacks: impl Iterator<Item = &'a mut Stack>, count: i64) -> i64 {
    stacks.fold(0, |taken, stack| {
        let moved = (count - taken).min(stack.count);
        stack.count -= moved;
        taken + moved
    })
}

impl Inventory {
    pub fn stacks(&self) -> impl Iterator<Item = &Stack> + Clone {
        self.slots.values().chain(&self.carried)
    }

    fn stacks_mut(&mut self) -> impl Iterator<Item = &mut Stack> {
        self.slots.values_mut().chain(&mut self.carried)
    }

    pub fn bag<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Stack> {
        self.carried.iter().filter(|stack| !content[&stack.item].pocket)
    }

    pub fn count(&self, def: &Ref<ItemDef>) -> i64 {
        self.stacks().filter(|stack| stack.item.def == *def).map(|stack| stack.count).sum()
    }

    pub fn stack(&self, id: StackId) -> Option<&Stack> {
        self.stacks().find(|stack| stack.id == id)
    }

    /// The number in the key of one of these stacks.
    pub fn number_of(&self, stack: &Stack) -> u32 {
        stack.number.unwrap_or_else(|| {
            let alike = self.stacks().filter(|other| other.item.def == stack.item.def);
            let before = alike.clone().take_while(|other| other.id != stack.id).filter(|other| other.number.is_none());
            let mut free = (1..).filter(|&number| alike.clone().all(|other| other.number != Some(number)));
            free.nth(before.count()).unwrap_or_default()
        })
    }

    /// The stacks that a key may mean, equipped ones first.
    pub fn named_by<'a>(&'a self, key: &'a ItemKey) -> impl Iterator<Item = &'a Stack> + Clone {
        let has_number = |stack: &&Stack| key.number.is_none_or(|number| number == self.number_of(stack));
        self.stacks().filter(|stack| stack.item.def == key.def).filter(has_number)
    }

    /// Fixes the key of each stack that can differ from another, so that it lasts as long as the stack is carried.
    fn fix_numbers(&mut self, content: &Content) {
        let needs_one =
            |it: &&Stack| it.number.is_none() && (!it.item.is_plain() || content[&it.item].charges.is_some());
        let numbers: Vec<_> = self.stacks().filter(needs_one).map(|it| (it.id, self.number_of(it))).collect();
        for (id, number) in numbers {
            self.stacks_mut().filter(|stack| stack.id == id).for_each(|stack| stack.number = Some(number));
        }
    }

    /// Replaces the item of a whole stack.
    pub fn replace(&mut self, id: StackId, item: &Item, content: &Content) {
        self.stacks_mut().filter(|stack| stack.id == id).for_each(|stack| stack.item = item.clone());
        self.fix_numbers(content);
    }

    pub fn slot_of(&self, id: StackId) -> Option<&Name> {
        self.slots.iter().find(|(_, stack)| stack.id == id).map(|(slot, _)| slot)
    }

    pub fn is_bag_full(&self, content: &Content) -> bool {
        let places = content.game().bag.get() as usize;
        self.carried.len() >= places && self.bag(content).count() >= places
    }

    /// Whether there would be room to carry `item` if it were unequipped.
    pub fn can_stow(&self, item: &Item, content: &Content) -> bool {
        content[item].pocket || !self.is_bag_full(content)
    }

    /// Whether [`Inventory::add`] would take at least one.
    pub fn has_room_for(&self, item: &Item, content: &Content) -> bool {
        let def = &content[item];
        self.stacks().any(|stack| stack.item == *item && stack.count < def.stack.get().into())
            || self.may_start_a_stack(item, content)
    }

    fn may_start_a_stack(&self, item: &Item, content: &Content) -> bool {
        if content[item].pocket { self.stacks().all(|stack| stack.item != *item) } else { !self.is_bag_full(content) }
    }

    /// Adds items to the existing stacks, equipped ones first, and then starts new stacks. Returns how many fitted.
    pub fn add(&mut self, item: &Item, count: i64, content: &Content) -> i64 {
        let (maximum, mut left) = (i64::from(content[item].stack.get()), count);
        for stack in self.stacks_mut().filter(|stack| stack.item == *item) {
            let moved = left.min(maximum - stack.count).max(0);
            stack.count += moved;
            left -= moved;
        }
        while left > 0 && self.may_start_a_stack(item, content) {
            self.carried.push(Stack::new(item.clone(), left.min(maximum)));
            self.fix_numbers(content);
            left -= left.min(maximum);
        }
        count - left
    }

    /// Removes up to `count` items from the wanted stacks, from the bag before the slots. Returns how many it removed.
    pub fn remove(&mut self, is_wanted: impl Fn(&Stack) -> bool, count: i64) -> i64 {
        let taken =
            drain(self.carried.iter_mut().rev().chain(self.slots.values_mut()).filter(|it| is_wanted(it)), count);
        self.carried.retain(|stack| stack.count > 0);
        self.slots.retain(|_, stack| stack.count > 0);
        taken
    }

    /// As [`Inventory::remove`], for an item whose definition is missing.
    pub fn remove_set_aside(&mut self, item: &Item, count: i64) -> i64 {
        let taken = drain(self.set_aside.iter_mut().rev().map(|(_, it)| it).filter(|it| it.item == *item), count);
        self.set_aside.retain(|(_, stack)| stack.count > 0);
        taken
    }

    /// The slot that `item` would go in: the first empty slot that accepts it, or else the first that accepts it.
    pub fn slot_for<'a>(&self, item: &Item, content: &'a Content) -> Option<&'a Name> {
        let fitting = content.game().slots.keys().filter(|slot| content.game().slot_takes(slot, &content[item]));
        fitting.min_by_key(|name| self.slots.contains_key(*name))
    }

    /// Moves a carried stack into a slot. What was there takes its place in the bag, and is returned.
    pub fn equip(&mut self, id: StackId, slot: &Name) -> Option<Stack> {
        let place = self.carried.iter().position(|stack| stack.id == id)?;
        let displaced = self.slots.insert(slot.clone(), self.carried.remove(place))?;
        self.carried.insert(place, displaced.clone());
        Some(displaced)
    }

    /// Adds one of an item and equips it, even if the bag is full, as starting equipment needs. It stacks with any of
    /// the same item that is already carried.
    pub fn grant_and_equip(&mut self, item: &Item, content: &Content) {
        if self.add(item, 1, content) == 0 {
            self.carried.push(Stack::new(item.clone(), 1));
            self.fix_numbers(content);
        }
        let carried = self.carried.iter().find(|stack| stack.item == *item).map(|stack| stack.id);
        if let Some((id, slot)) = carried.zip(self.slot_for(item, content)) {
            self.equip(id, slot);
        }
    }
}
