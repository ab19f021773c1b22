//! Picking up, using, wearing and dropping things.

use crate::{
    ActorId, Event, Who, World,
    ground::Trigger,
    loot::draw_loot,
    script::{Entry, Failed, Hook, facts},
};
use delvers_content::{
    Name, Ref,
    defs::{ItemDef, LootDef},
};
use delvers_grid::Pos;

impl World {
    fn report_item_event(
        &mut self,
        id: ActorId,
        item: &Ref<ItemDef>,
        hook: Hook,
        make: impl FnOnce(Who, Ref<ItemDef>) -> Event,
    ) {
        self.events.extend(self.actor(id).map(|actor| make(actor.into(), item.clone())));
        self.fire(hook, id, || facts([("item", item.as_str().into())]));
    }

    /// Adds items to an actor's inventory, and reports the pickup. Returns how many fitted.
    fn receive(&mut self, id: ActorId, item: &Ref<ItemDef>, count: i64) -> i64 {
        let rules = self.rules.clone();
        let actor = self.actor_mut(id);
        let (taken, who) = (actor.inventory.add(item, count, rules.content()), Who::from(&*actor));
        if taken > 0 {
            self.events.push(Event::PickedUp { who: who.clone(), item: item.clone(), count: taken });
            self.fire(Hook::PickUp, id, || facts([("item", item.as_str().into()), ("count", taken.into())]));
        }
        if taken < count {
            self.events.push(Event::NoRoom { who, item: item.clone() });
        }
        taken
    }

    /// Gives items to an actor, and drops those that do not fit on its cell. Returns how many fitted.
    pub(crate) fn give(&mut self, id: ActorId, item: &Ref<ItemDef>, count: i64) -> i64 {
        let taken = self.receive(id, item, count);
        if let Some(at) = self.actor(id).map(|actor| actor.at).filter(|_| taken < count) {
            self.put_down(at, item, count - taken);
        }
        taken
    }

    /// Removes up to `count` of an item from an actor. Returns how many were removed.
    pub(crate) fn take_items(&mut self, id: ActorId, item: &Ref<ItemDef>, count: i64) -> i64 {
        let inventory = &mut self.actor_mut(id).inventory;
        let (worn, taken) = (inventory.slots.len(), inventory.remove(item, count));
        (inventory.slots.len()..worn).for_each(|_| self.fire_unequip(id, item));
        taken
    }

    fn fire_unequip(&mut self, id: ActorId, item: &Ref<ItemDef>) {
        self.fire_with(self.rules.clone().item(item), Hook::Unequip, id, facts([("item", item.as_str().into())]));
    }

    pub(crate) fn pick_up(&mut self, id: ActorId) {
        let Some(at) = self.actor(id).map(|actor| actor.at).filter(|&at| !self.level().items_at(at).is_empty()) else {
            return;
        };
        for stack in self.take_pile(at) {
            self.give(id, &stack.item, stack.count);
        }
    }

    pub(crate) fn use_item(&mut self, id: ActorId, item: &Ref<ItemDef>, at: Option<Pos>) -> Result<(), Failed> {
        let rules = self.rules.clone();
        let def = &rules.content()[item];
        let target = self.target_of(def, at);
        if let Some((kind, at)) = def.strikes.clone().zip(at.or(self.actor(id).map(|actor| actor.at))) {
            let cells = self.cells_under(item, at);
            self.set_off(Trigger::Damage { kind, source: Some(id) }, &cells);
        }
        if def.consumed {
            self.take_items(id, item, 1);
        }
        self.report_item_event(id, item, Hook::Use, |who, item| Event::Used { who, item });
        for attachment in rules.item(item) {
            self.call(attachment, Entry::Activate, [id.into(), target.clone()])?;
        }
        Ok(())
    }

    pub(crate) fn equip(&mut self, id: ActorId, item: &Ref<ItemDef>, slot: &Name) {
        if let Some(displaced) = self.actor_mut(id).inventory.equip(item, slot) {
            self.fire_unequip(id, &displaced);
        }
        self.report_item_event(id, item, Hook::Equip, |who, item| Event::Equipped { who, item });
    }

    pub(crate) fn unequip(&mut self, id: ActorId, slot: &Name) {
        let inventory = &mut self.actor_mut(id).inventory;
        let Some(stack) = inventory.slots.remove(slot) else { return };
        inventory.carried.push(stack.clone());
        self.events
            .extend(self.actor(id).map(|actor| Event::Unequipped { who: actor.into(), item: stack.item.clone() }));
        self.fire_unequip(id, &stack.item);
    }

    pub(crate) fn drop_item(&mut self, id: ActorId, item: &Ref<ItemDef>) {
        let actor = self.actor_mut(id);
        let (at, was_equipped) = (actor.at, !actor.inventory.carries(item));
        let Some(stack) = actor.inventory.take_stack(item) else { return };
        if was_equipped {
            self.fire_unequip(id, item);
        }
        self.report_item_event(id, item, Hook::Drop, |who, item| Event::Dropped { who, item, count: stack.count });
        // A player who drops something while standing on other items is making room for them, so pick those up.
        let is_wanted =
            |found: &crate::Stack| found.item != *item && self.hero().has_room_for(&found.item, self.content());
        if id == ActorId::HERO && self.level().items_at(at).iter().any(is_wanted) {
            self.pick_up(id);
        }
        self.put_down(at, item, stack.count);
    }

    pub(crate) fn draw_loot(&mut self, table: &Ref<LootDef>) -> Option<Ref<ItemDef>> {
        draw_loot(table, self.rules.content(), &mut self.state.random)
    }
}
