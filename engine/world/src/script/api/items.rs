//! Host functions for items and loot.

use super::{Context, Registry, act, amount, look, pick_name, track};
use crate::{
    ActorId, Stack,
    script::{handles::ItemHandle, list, optional},
};
use delvers_content::defs::ItemDef;
use rhai::Dynamic;

pub(super) fn register(api: &mut Registry) {
    api.section = "Items";
    api.add_basics(|item: &ItemHandle| item.0.to_string());
    api.add("item(id: item id) -> Item", "An item's definition.", |context: Context, id: &str| {
        track(|world| world.find(&context, id).map(ItemHandle))
    });
    api.add("Item.id -> item id", "The item's id, as `mod:id`.", |item: &mut ItemHandle| item.0.to_string());
    api.add("Item.exists -> bool", "False for a remembered item whose mod is missing.", |item: &mut ItemHandle| {
        track(|world| Ok(item.def(world).is_ok()))
    });
    api.add("Item.is_pocketed -> bool", "Whether the item takes no space in the bag.", |item: &mut ItemHandle| {
        track(|world| Ok(item.def(world)?.pocket))
    });
    api.add(
        "has_room_for(actor: Actor, item: item id) -> bool",
        "Whether the actor has room for one more of the item.",
        |context: Context, id: ActorId, item: &str| {
            look(|world| Ok(world.require_actor(id)?.has_room_for(&world.find(&context, item)?, world.content())))
        },
    );
    api.add(
        "stat(item: Item, name: stat) -> int",
        "The amount that the item adds to a stat while equipped.",
        |item: ItemHandle, name: &str| track(|world| Ok(item.def(world)?.stats.get(&world.stat_named(name)?))),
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
                world
                    .track_actor(id, move |actor, _| actor.equipped(&slot).map(|stack| ItemHandle(stack.item.clone())))
                    .map(optional)
            })
        },
    );
    api.add(
        "set_aside_gear(actor: Actor) -> [Item]",
        "The items that the actor had equipped when their mods went missing.",
        |id: ActorId| {
            look(|world| {
                let worn = world.require_actor(id)?.inventory.set_aside.iter().filter(|(slot, _)| slot.is_some());
                Ok(list(worn.map(|(_, stack)| ItemHandle(stack.item.clone()))))
            })
        },
    );
    api.add(
        "items(actor: Actor) -> [Item]",
        "One `Item` for each stack that the actor has, equipped or not.",
        |id: ActorId| {
            look(|world| Ok(list(world.require_actor(id)?.stacks().map(|stack| ItemHandle(stack.item.clone())))))
        },
    );
    api.add("items_at(place: Place) -> [Item]", "One `Item` for each stack on a cell's floor.", |place: Dynamic| {
        look(|world| {
            Ok(list(world.level().items_at(world.locate(&place)?).iter().map(|stack| ItemHandle(stack.item.clone()))))
        })
    });
    api.add(
        "count(actor: Actor, item: item id) -> int",
        "How many of the item the actor has.",
        |context: Context, id: ActorId, item: &str| {
            track(|world| {
                world.find(&context, item).and_then(|item| world.track_actor(id, move |actor, _| actor.count(&item)))
            })
        },
    );
    api.add_action(
        "give(actor: Actor, item: item id, count: int) -> int",
        "Gives items to the actor, and returns how many fitted. The rest drop on its cell.",
        |context: Context, id: ActorId, item: &str, count: i64| {
            act(|world| {
                world.require_actor(id).and(world.find(&context, item)).map(|item| world.give(id, &item, amount(count)))
            })
        },
    );
    api.add_action(
        "take(actor: Actor, item: item id, count: int) -> int",
        "Takes up to `count` items from the actor, and returns how many were taken.",
        |context: Context, id: ActorId, item: &str, count: i64| {
            act(|world| {
                world
                    .require_actor(id)
                    .and(world.find(&context, item))
                    .map(|item| world.take_items(id, &item, amount(count)))
            })
        },
    );
    api.add_action(
        "take(actor: Actor, item: Item, count: int) -> int",
        "Takes items by `Item` instead of by id. This works even if the item's mod is missing.",
        |id: ActorId, item: ItemHandle, count: i64| {
            act(|world| {
                world.require_actor(id)?;
                Ok(match world.content().has(&item.0) {
                    true => world.take_items(id, &item.0, amount(count)),
                    false => world.actor_mut(id).inventory.remove_set_aside(&item.0, amount(count)),
                })
            })
        },
    );
    api.add_action(
        "equip(actor: Actor, item: item id) -> bool",
        "Equips an item from the actor's bag, at no cost. Returns false if the bag lacks it, or no slot fits.",
        |context: Context, id: ActorId, item: &str| {
            act(|world| {
                let (item, inventory) = (world.find(&context, item)?, &world.require_actor(id)?.inventory);
                let slot = inventory.slot_for(&item, world.content()).filter(|_| inventory.carries(&item)).cloned();
                Ok(slot.map(|slot| world.equip(id, &item, &slot)).is_some())
            })
        },
    );
    api.add_action(
        "equip(actor: Actor, item: item id, name: slot) -> bool",
        "Equips an item from the actor's bag in the given slot.",
        |context: Context, id: ActorId, item: &str, slot: &str| {
            act(|world| {
                let (item, content) = (world.find::<ItemDef>(&context, item)?, world.content());
                let slot = pick_name("slot", slot, content.game().slots.keys())?;
                let fits = content.game().slot_takes(&slot, &content[&item]);
                Ok((fits && world.require_actor(id)?.inventory.carries(&item))
                    .then(|| world.equip(id, &item, &slot))
                    .is_some())
            })
        },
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
        "place_item(item: item id, place: Place, count: int)",
        "Puts items on the floor.",
        |context: Context, item: &str, place: Dynamic, count: i64| {
            act(|world| {
                let (item, pos) = (world.find(&context, item)?, world.locate(&place)?);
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
        "draw_loot(table: loot table id) -> item id or ()",
        "Draws once from a loot table. Returns an item's id, or `()` if the draw gives no item.",
        |context: Context, table: &str| {
            act(|world| Ok(optional(world.draw_loot(&world.find(&context, table)?).map(|item| item.to_string()))))
        },
    );
}
