//! Picking up, using, wearing and dropping things.

use super::aim::Aiming;
use crate::{
    ActorId, Event, Item, ItemLabel, Refusal, Stack, Who, World,
    loot::draw_loot,
    script::{Facts, Failed, Hook, ItemHandle, Rule, facts},
    state::StackId,
};
use delvers_content::{
    Name, Ref,
    defs::{ItemDef, LootDef, Tone},
};

/// The facts of a hook about an item.
fn about(copy: ItemHandle) -> Facts {
    facts([("item", copy.item.def.as_str().into()), ("copy", copy.into())])
}

impl World {
    fn report_item_event(
        &mut self,
        id: ActorId,
        stack: &Stack,
        hook: Hook,
        make: impl FnOnce(Who, ItemLabel) -> Event,
    ) {
        self.events.extend(self.actor(id).map(|actor| make(actor.into(), self.label_of(&stack.item))));
        self.fire(hook, id, || about(ItemHandle::carried(id, stack)));
    }

    fn stack_of(&self, id: ActorId, stack: StackId) -> Option<Stack> {
        self.actor(id)?.inventory.stack(stack).cloned()
    }

    /// Adds items to an actor's inventory, and reports the pickup. Returns how many fitted.
    fn receive(&mut self, id: ActorId, item: &Item, count: i64) -> i64 {
        let (rules, label) = (self.rules.clone(), self.label_of(item));
        let actor = self.actor_mut(id);
        let (taken, who) = (actor.inventory.add(item, count, rules.content()), Who::from(&*actor));
        let copy = actor.stacks().filter(|stack| stack.item == *item).last().map(|it| ItemHandle::carried(id, it));
        if let Some(copy) = copy.filter(|_| taken > 0) {
            self.events.push(Event::PickedUp { who: who.clone(), item: label.clone(), count: taken });
            self.fire(Hook::PickUp, id, || about(copy).with("count", taken.into()));
        }
        if taken < count {
            self.events.push(Event::NoRoom { who, item: label });
        }
        taken
    }

    /// Gives items to an actor, and drops those that do not fit on its cell. Returns how many fitted.
    pub(crate) fn give(&mut self, id: ActorId, item: &Item, count: i64) -> i64 {
        let taken = self.receive(id, item, count);
        if let Some(at) = self.actor(id).map(|actor| actor.at).filter(|_| taken < count) {
            self.put_down(at, item, count - taken);
        }
        taken
    }

    /// Removes up to `count` items from an actor's wanted stacks. Returns how many were removed.
    pub(crate) fn take_items(&mut self, id: ActorId, is_wanted: impl Fn(&Stack) -> bool, count: i64) -> i64 {
        let inventory = &mut self.actor_mut(id).inventory;
        let mut emptied: Vec<Stack> = inventory.slots.values().filter(|stack| is_wanted(stack)).cloned().collect();
        let taken = inventory.remove(is_wanted, count);
        emptied.retain(|stack| inventory.slot_of(stack.id).is_none());
        emptied.iter().for_each(|stack| self.fire_unequip(id, stack));
        taken
    }

    /// Like [`World::take_items`], for any copies of an item. The plain ones go first.
    pub(crate) fn take_by_id(&mut self, id: ActorId, def: &Ref<ItemDef>, count: i64) -> i64 {
        let plain = self.take_items(id, |stack| stack.item.def == *def && stack.item.is_plain(), count);
        plain + self.take_items(id, |stack| stack.item.def == *def, count - plain)
    }

    fn fire_unequip(&mut self, id: ActorId, stack: &Stack) {
        let lost = self.rules.scripts_of_stack(id, stack);
        self.fire_with(&lost, Hook::Unequip, id, about(ItemHandle::carried(id, stack)));
    }

    /// Whether the rules let an actor take a stack from the floor by walking onto it.
    pub(crate) fn would_pick_up(&mut self, id: ActorId, stack: &Stack) -> bool {
        self.rule(Rule::MayPickUp, id, true, || about(stack.item.clone().into()).with("count", stack.count.into()))
    }

    /// Has an actor take the stacks on its cell that `is_allowed`. Returns whether it got anything.
    pub(crate) fn pick_up(&mut self, id: ActorId, is_allowed: impl Fn(&mut Self, ActorId, &Stack) -> bool) -> bool {
        let Some(at) = self.actor(id).map(|actor| actor.at).filter(|&at| !self.level().items_at(at).is_empty()) else {
            return false;
        };
        let allowed: Vec<bool> = self.level().items_at(at).to_vec().iter().map(|it| is_allowed(self, id, it)).collect();
        let mut taken = 0;
        for (stack, is_allowed) in self.take_pile(at).into_iter().zip(allowed) {
            match is_allowed {
                true => taken += self.give(id, &stack.item, stack.count),
                false => {
                    self.events.push(Event::LeftLying { item: self.label_of(&stack.item) });
                    self.put_down(at, &stack.item, stack.count);
                }
            }
        }
        taken > 0
    }

    pub(crate) fn use_item(&mut self, stack: StackId, aiming: Aiming) -> Result<(), Failed> {
        let (rules, id) = (self.rules.clone(), aiming.user);
        let (content, mut stack) = (rules.content(), self.stack_of(id, stack).ok_or(Failed)?);
        let def = &content[&stack.item];
        // An unknown item was not asked for its objection. If it has one, it is spent for nothing.
        let was_unknown = id == ActorId::HERO && self.identify(&stack.item);
        let scripts = rules.scripts_of_stack(id, &stack);
        let objection = match was_unknown.then(|| self.check_objections(&scripts, aiming)) {
            Some(Err(Refusal::Objection { text })) => Some(text),
            Some(Err(_)) => return Err(Failed),
            None | Some(Ok(())) => None,
        };
        if objection.is_none() {
            self.strike_ground(&scripts, def.aim(), aiming);
        }
        let charges = stack.item.charges(content).map(|charges| charges - 1);
        if let Some(left) = charges {
            stack.item.set_charges(left, content);
            self.actor_mut(id).inventory.replace(stack.id, &stack.item, content);
        }
        match charges {
            None if def.consumed => _ = self.take_items(id, |other| other.item == stack.item, 1),
            Some(0) if def.consumed => _ = self.take_items(id, |other| other.id == stack.id, 1),
            _ => {}
        }
        self.report_item_event(id, &stack, Hook::Use, |who, item| Event::Used { who, item });
        let Some(text) = objection else { return self.activate(&rules.scripts_of_stack(id, &stack), aiming) };
        self.events.push(Event::Said { text, tone: Tone::Muted });
        Ok(())
    }

    pub(crate) fn equip(&mut self, id: ActorId, stack: StackId, slot: &Name) {
        let Some(stack) = self.stack_of(id, stack) else { return };
        if let Some(displaced) = self.actor_mut(id).inventory.equip(stack.id, slot) {
            self.fire_unequip(id, &displaced);
        }
        // Its stats would show in the hero's.
        if id == ActorId::HERO {
            self.identify(&stack.item);
        }
        self.report_item_event(id, &stack, Hook::Equip, |who, item| Event::Equipped { who, item });
    }

    pub(crate) fn unequip(&mut self, id: ActorId, slot: &Name) {
        let inventory = &mut self.actor_mut(id).inventory;
        let Some(stack) = inventory.slots.remove(slot) else { return };
        inventory.carried.push(stack.clone());
        let item = self.label_of(&stack.item);
        self.events.extend(self.actor(id).map(|actor| Event::Unequipped { who: actor.into(), item }));
        self.fire_unequip(id, &stack);
    }

    pub(crate) fn drop_item(&mut self, id: ActorId, stack: StackId) {
        let Some((stack, at)) = self.stack_of(id, stack).zip(self.actor(id).map(|actor| actor.at)) else { return };
        self.take_items(id, |other| other.id == stack.id, stack.count);
        self.report_item_event(id, &stack, Hook::Drop, |who, item| Event::Dropped { who, item, count: stack.count });
        // A player who drops something while standing on other items is making room for them, so pick those up.
        let is_wanted = |it: &Stack| it.item != stack.item && self.hero().has_room_for(&it.item, self.content());
        if id == ActorId::HERO && self.level().items_at(at).iter().any(is_wanted) {
            self.pick_up(id, Self::would_pick_up);
        }
        self.put_down(at, &stack.item, stack.count);
    }

    pub(crate) fn draw_loot(&mut self, table: &Ref<LootDef>) -> Option<Item> {
        let content = self.rules.content();
        draw_loot(table, content.depth_of(self.state.level.id()), content, &mut self.state.random)
    }
}
