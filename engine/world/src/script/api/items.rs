//! Host functions for carrying items, and for loot.

use super::{Context, Registry, act, amount, copies::query_copy, look, pick_name, track};
use crate::{
    ActorId, Item, Stack, World,
    script::{expect, handles::ItemHandle, lending::RhaiResult, list, optional},
};
use rhai::{Dynamic, ImmutableString};

impl World {
    /// Reads a script's `item id or Item` as a copy. An id stands for a plain one.
    fn copy_named(&self, context: &Context<'_>, item: &Dynamic) -> Result<Item, String> {
        match item.read_lock::<ItemHandle>() {
            Some(handle) => handle.def(self).map(|_| handle.current(self).clone()),
            None => self.find(context, &expect::<ImmutableString>(item.clone())?).map(Item::from),
        }
    }

    /// The stack that a handle was made from, if it is among `stacks`, or else the first that holds an equal copy.
    fn stack_like<'a>(&self, handle: &ItemHandle, stacks: impl Iterator<Item = &'a Stack>) -> Option<&'a Stack> {
        let (own, item) = (handle.stack(self).map(|stack| stack.id), handle.current(self));
        stacks.filter(|stack| stack.item == *item).min_by_key(|stack| Some(stack.id) != own)
    }
}

fn give(context: &Context<'_>, id: ActorId, item: &Dynamic, count: i64) -> RhaiResult<i64> {
    act(|world| {
        world.require_actor(id).and(world.copy_named(context, item)).map(|it| world.give(id, &it, amount(count)))
    })
}

fn take(world: &mut World, id: ActorId, handle: &ItemHandle, count: i64) -> Result<i64, String> {
    let (actor, item) = (world.require_actor(id)?, handle.current(world).clone());
    if !world.content().has(&item.def) {
        return Ok(world.actor_mut(id).inventory.remove_set_aside(&item, count));
    }
    // Plain copies are all alike. Of any other, the very stack goes first.
    let own = world.stack_like(handle, actor.stacks()).filter(|_| !item.is_plain()).map(|stack| stack.id);
    let taken = world.take_items(id, |stack| Some(stack.id) == own, count);
    Ok(taken + world.take_items(id, |stack| stack.item == item, count - taken))
}

fn equip(context: &Context<'_>, id: ActorId, item: &Dynamic, slot: Option<&str>) -> RhaiResult<bool> {
    act(|world| {
        let (content, copy, inventory) =
            (world.content(), world.copy_named(context, item)?, &world.require_actor(id)?.inventory);
        let slot = match slot {
            Some(slot) => Some(pick_name("slot", slot, content.game().slots.keys())?),
            None => inventory.slot_for(&copy, content).cloned(),
        };
        let stack = match item.read_lock::<ItemHandle>() {
            Some(handle) => world.stack_like(&handle, inventory.carried.iter()),
            None => inventory.carried.iter().find(|stack| stack.item.def == copy.def),
        };
        let slot = slot.filter(|slot| content.game().slot_takes(slot, &content[&copy]));
        Ok(stack.map(|stack| stack.id).zip(slot).map(|(stack, slot)| world.equip(id, stack, &slot)).is_some())
    })
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Items";
    register_questions(api);
    register_actions(api);
}

fn register_questions(api: &mut Registry) {
    api.add_basics(|item: &ItemHandle| item.item.def.to_string());
    api.add("item(id: item id) -> Item", "A plain copy of an item.", |context: Context, id: &str| {
        track(|world| world.find(&context, id).map(|def| ItemHandle::from(Item::from(def))))
    });
    api.add("Item.id -> item id", "The item's id, as `mod:id`.", |item: &mut ItemHandle| item.item.def.to_string());
    api.add("Item.exists -> bool", "False for a remembered item whose mod is missing.", |item: &mut ItemHandle| {
        track(|world| Ok(item.def(world).is_ok()))
    });
    api.add("Item.is_pocketed -> bool", "Whether the item takes no space in the bag.", |item: &mut ItemHandle| {
        track(|world| Ok(item.def(world)?.pocket))
    });
    api.add(
        "Item.slot -> string or ()",
        "The kind of slot that the item is equipped in, or `()`.",
        |item: &mut ItemHandle| {
            track(|world| Ok(optional(item.def(world)?.slot.as_ref().map(|slot| slot.0.to_string()))))
        },
    );
    api.add(
        "has_room_for(actor: Actor, item: item id or Item) -> bool",
        "Whether the actor has room for one more of the item.",
        |context: Context, id: ActorId, item: Dynamic| {
            look(|world| {
                Ok(world.require_actor(id)?.has_room_for(&world.copy_named(&context, &item)?, world.content()))
            })
        },
    );
    api.add(
        "stat(item: Item, name: stat) -> int",
        "The amount that the copy adds to a stat while equipped, with its affixes and level.",
        |item: ItemHandle, name: &str| {
            query_copy(&item, |item, world| Ok(item.stat(&world.stat_named(name)?, world.content())))
        },
    );
    api.add(
        "has_tag(item: Item, tag: string) -> bool",
        "Whether the item has the tag.",
        |item: ItemHandle, tag: &str| track(|world| Ok(item.def(world)?.tags.iter().any(|it| &**it == tag))),
    );
    api.add(
        "equipped(actor: Actor, name: slot) -> Item or ()",
        "The item in one of the actor's slots, or `()`.",
        |id: ActorId, slot: &str| {
            track(|world| {
                let slot = pick_name("slot", slot, world.content().game().slots.keys())?;
                let worn = world.track_actor(id, move |actor, _| {
                    actor.equipped(&slot).map(|it| (ItemHandle::carried(id, it), it.id))
                });
                Ok(optional(worn?.map(|(handle, _)| handle)))
            })
        },
    );
    api.add(
        "set_aside_gear(actor: Actor) -> [Item]",
        "The items that the actor had equipped when their mods went missing.",
        |id: ActorId| {
            look(|world| {
                let worn = world.require_actor(id)?.inventory.set_aside.iter().filter(|(slot, _)| slot.is_some());
                Ok(list(worn.map(|(_, stack)| ItemHandle::from(stack.item.clone()))))
            })
        },
    );
    api.add(
        "items(actor: Actor) -> [Item]",
        "One `Item` for each stack that the actor has, equipped or not.",
        |id: ActorId| look(|world| Ok(list(world.require_actor(id)?.stacks().map(|it| ItemHandle::carried(id, it))))),
    );
    api.add(
        "carried(actor: Actor, item: Item) -> Item or ()",
        "The actor's own copy that equals one from a memory or a prompt, so that it can be changed, or `()`.",
        |id: ActorId, item: ItemHandle| {
            look(|world| {
                let stack = world.stack_like(&item, world.require_actor(id)?.stacks());
                Ok(optional(stack.map(|stack| ItemHandle::carried(id, stack))))
            })
        },
    );
    api.add("items_at(place: Place) -> [Item]", "One `Item` for each stack on a cell's floor.", |place: Dynamic| {
        super::map::at(&place, |world, at| {
            list(world.level().items_at(at).iter().map(|it| ItemHandle::on_floor(at, it)))
        })
    });
    api.add(
        "count(actor: Actor, item: item id) -> int",
        "How many of the item the actor has, in all its copies.",
        |context: Context, id: ActorId, item: &str| {
            track(|world| {
                world.find(&context, item).and_then(|item| world.track_actor(id, move |actor, _| actor.count(&item)))
            })
        },
    );
}

fn register_actions(api: &mut Registry) {
    api.add_action(
        "give(actor: Actor, item: item id or Item) -> int",
        "Gives the actor one new copy, like this one.",
        |context: Context, id: ActorId, item: Dynamic| give(&context, id, &item, 1),
    );
    api.add_action(
        "give(actor: Actor, item: item id or Item, count: int) -> int",
        "Gives the actor new copies, and returns how many fitted. The rest drop on its cell. To move a copy, `take` it too.",
        |context: Context, id: ActorId, item: Dynamic, count: i64| give(&context, id, &item, count),
    );
    api.add_action(
        "take(actor: Actor, item: item id, count: int) -> int",
        "Takes up to `count` items from the actor, plain copies first, and returns how many were taken.",
        |context: Context, id: ActorId, item: &str, count: i64| {
            act(|world| {
                let def = world.require_actor(id).and(world.find(&context, item))?;
                Ok(world.take_by_id(id, &def, amount(count)))
            })
        },
    );
    api.add_action(
        "take(actor: Actor, item: Item, count: int) -> int",
        "Takes only copies that equal this one. This works even if the item's mod is missing.",
        |id: ActorId, item: ItemHandle, count: i64| act(|world| take(world, id, &item, amount(count))),
    );
    api.add_action(
        "pick_up(actor: Actor) -> bool",
        "Has the actor take what lies on its cell, without asking `rule_may_pick_up`. Returns whether it got anything.",
        |id: ActorId| act(|world| Ok(world.pick_up(id, |_, _, _| true))),
    );
    api.add_action(
        "equip(actor: Actor, item: item id or Item) -> bool",
        "Equips an item from the actor's bag, at no cost. Returns false if the bag lacks it, or no slot fits.",
        |context: Context, id: ActorId, item: Dynamic| equip(&context, id, &item, None),
    );
    api.add_action(
        "equip(actor: Actor, item: item id or Item, name: slot) -> bool",
        "Equips an item from the actor's bag in the given slot.",
        |context: Context, id: ActorId, item: Dynamic, slot: &str| equip(&context, id, &item, Some(slot)),
    );
    api.add_action(
        "unequip(actor: Actor, name: slot) -> bool",
        "Moves a slot's item to the bag. Returns false if the slot is empty, or the bag is full.",
        |id: ActorId, slot: &str| {
            act(|world| {
                let (actor, content) = (world.require_actor(id)?, world.content());
                let slot = pick_name("slot", slot, content.game().slots.keys())?;
                let fits = |stack: &Stack| actor.inventory.can_stow(&stack.item, content);
                Ok(actor.equipped(&slot).is_some_and(fits).then(|| world.unequip(id, &slot)).is_some())
            })
        },
    );
    api.add_action(
        "place_item(item: item id or Item, place: Place, count: int)",
        "Puts new copies on the floor.",
        |context: Context, item: Dynamic, place: Dynamic, count: i64| {
            act(|world| {
                let (item, pos) = (world.copy_named(&context, &item)?, world.locate(&place)?);
                let spot = if world.is_walkable(pos) { Some(pos) } else { world.nearest_free(pos, |_| true) };
                let spot = spot.ok_or_else(|| format!("there is no floor at or beside {pos}"))?;
                if count > 0 {
                    world.put_down(spot, &item, amount(count));
                }
                Ok(())
            })
        },
    );
    api.add_action(
        "roll_loot(table: loot table id) -> Item or ()",
        "Draws once from a loot table, with the affixes that it rolls at this level's depth. Returns `()` if the draw gives no item.",
        |context: Context, table: &str| {
            act(|world| Ok(optional(world.draw_loot(&world.find(&context, table)?).map(ItemHandle::from))))
        },
    );
    api.add_action(
        "draw_loot(table: loot table id) -> item id or ()",
        "Like `roll_loot`, but returns only the item's id.",
        |context: Context, table: &str| {
            act(|world| Ok(optional(world.draw_loot(&world.find(&context, table)?).map(|item| item.def.to_string()))))
        },
    );
}
