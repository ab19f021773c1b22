//! Host functions for script memory and random numbers.

use super::{Context, Registry, act, calling_mod, track};
use crate::script::lending::{borrow_easel, is_drafting};
use crate::{
    ActorId, Data, World, limits,
    script::{
        charge, from_data,
        handles::{ItemHandle, PropHandle},
        values::{to_data, type_name},
        weigh_data,
    },
    state::{AreaId, Memory, Store},
};
use delvers_content::{Id, limits::NUMBER};
use delvers_grid::Random;
use rhai::{Array, Dynamic};

enum MemoryOwner {
    Actor(ActorId),
    Prop(PropHandle),
    Area(AreaId),
    Item(ItemHandle),
    Store(Store),
}

impl MemoryOwner {
    fn of(value: Dynamic) -> Result<Self, String> {
        (value.try_cast_result().map(Self::Actor))
            .or_else(|value| value.try_cast_result().map(Self::Prop))
            .or_else(|value| value.try_cast_result().map(Self::Store)).or_else(|value| value.try_cast_result().map(Self::Area)).or_else(|value| value.try_cast_result().map(Self::Item))
            .map_err(|value| {
                let found = type_name(value.type_name());
                format!("a {found} has no memory; an actor, a prop, an area, an item, `level()`, `run()` and `profile()` have")
            })
    }

    fn memory<'a>(&'a self, world: &'a World) -> Result<&'a Memory, String> {
        Ok(match self {
            Self::Actor(id) => &world.require_actor(*id)?.memory,
            Self::Prop(prop) => &prop.find(world).ok_or("this prop has been removed")?.memory,
            Self::Area(id) => &world.require_area(*id)?.memory,
            Self::Item(item) => item.current(world).memory(),
            Self::Store(store) => world.state.memory(*store),
        })
    }
}

fn remember(world: &mut World, owner: &mut MemoryOwner, key: &str, data: Data) -> Result<(), String> {
    let data = Some(data).filter(|data| *data != Data::Nothing);
    let memory = owner.memory(world)?;
    if data.as_ref().is_some_and(|data| !has_room(memory, key, data)) {
        return Err(format!(
            "this memory is full: it holds {} keys, or about {} entries; forget something by remembering `()`",
            limits::MEMORY_KEYS,
            limits::MEMORY_SIZE
        ));
    }
    let own = match owner {
        MemoryOwner::Actor(id) => Some(&mut world.actor_mut(*id).memory),
        MemoryOwner::Prop(prop) => world.prop_mut(prop.at).map(|prop| &mut prop.memory),
        MemoryOwner::Area(id) => world.area_memory_mut(*id),
        MemoryOwner::Item(handle) => {
            // Without this limit, items could nest deeper than a save can be read.
            if data.as_ref().is_some_and(holds_an_item_with_memory) {
                return Err("an item cannot remember an item that remembers something; remember its `.id`".into());
            }
            let mut item = handle.current(world).clone();
            charge(item.memory().values().map(weigh_data).sum::<usize>() / 16);
            item.change(|own| put(&mut own.memory, key, data));
            handle.store(item, world);
            return Ok(());
        }
        MemoryOwner::Store(store) => {
            world.set_memory(*store, key, data);
            return Ok(());
        }
    };
    if let Some(memory) = own {
        put(memory, key, data);
    }
    Ok(())
}

fn put(memory: &mut Memory, key: &str, data: Option<Data>) {
    match data {
        Some(data) => memory.insert(key.into(), data),
        None => memory.remove(key),
    };
}

fn holds_an_item_with_memory(data: &Data) -> bool {
    match data {
        Data::Item(item) => !item.memory().is_empty(),
        Data::List(items) => items.iter().any(holds_an_item_with_memory),
        Data::Map(entries) => entries.values().any(holds_an_item_with_memory),
        _ => false,
    }
}

fn recall(world: &mut World, owner: MemoryOwner, key: &str, otherwise: Dynamic) -> Result<Dynamic, String> {
    let kept = owner.memory(world)?.get(key);
    let value = kept.inspect(|data| charge(weigh_data(data) / 4)).map_or(otherwise, from_data);
    // Not through `World::track`, which would copy the data for a call that is not being recorded.
    if world.dispatch.is_recording() {
        let (key, recorded) = (key.to_owned(), kept.cloned());
        world
            .dispatch
            .record(move |world| owner.memory(world).is_ok_and(|memory| memory.get(&key) == recorded.as_ref()));
    }
    Ok(value)
}

/// The whole memory is weighed only when it grows, so that overwriting a key costs the same in a memory of any size.
fn has_room(memory: &Memory, key: &str, data: &Data) -> bool {
    let weight = weigh_data(data);
    match memory.get(key) {
        Some(old) if weigh_data(old) >= weight => true,
        None if memory.len() >= limits::MEMORY_KEYS => false,
        _ => {
            let others = memory.iter().filter(|(other, _)| *other != key);
            let total = weight + others.map(|(key, data)| key.len() / 8 + weigh_data(data)).sum::<usize>();
            charge(total / 16);
            total <= limits::MEMORY_SIZE
        }
    }
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Remember";
    api.add("level() -> Store", "The memory of this level.", || Store::Level);
    api.add("run() -> Store", "The memory of this run.", || Store::Run);
    api.add("profile() -> Store", "The memory of the profile, which lasts from run to run.", || Store::Profile);
    api.add_action("remember(keeper: Actor or Prop or Area or Store, key: string, value: any)", "Stores plain data under a key: numbers, booleans, strings, cells, actors, items, and arrays and maps of them. Storing `()` deletes the key. A key belongs to the mod that writes it; use `mod:key` for another mod's.", |context: Context, owner: Dynamic, key: &str, value: Dynamic| {
        act(|world| remember(world, &mut MemoryOwner::of(owner)?, &Id::qualified(calling_mod(&context), key), to_data(&value)?))
    });
    api.add_action(
        "remember(item: Item, key: string, value: any)",
        "Stores data on one copy of an item, which keeps it wherever it goes.",
        |context: Context, item: &mut ItemHandle, key: &str, value: Dynamic| {
            act(|world| {
                let mut owner = MemoryOwner::Item(item.def(world).map(|_| item.clone())?);
                remember(world, &mut owner, &Id::qualified(calling_mod(&context), key), to_data(&value)?)?;
                if let MemoryOwner::Item(changed) = owner {
                    *item = changed;
                }
                Ok(())
            })
        },
    );
    api.add(
        "recall(keeper: Actor or Prop or Area or Item or Store, key: string, otherwise: any) -> any",
        "The value stored under the key, or `otherwise` if there is none.",
        |context: Context, owner: Dynamic, key: &str, otherwise: Dynamic| {
            track(|world| recall(world, MemoryOwner::of(owner)?, &Id::qualified(calling_mod(&context), key), otherwise))
        },
    );

    api.section = "Chance";
    let bounded = |value: i64| value.clamp((-NUMBER).into(), NUMBER.into()) as i32;
    api.add_action(
        "random(least: int, most: int) -> int",
        "A random integer from `least` to `most` inclusive, drawn from the run's seed. In a level's step, it comes from the step's own stream.",
        move |least: i64, most: i64| {
            roll(|dice| i64::from(dice.within(bounded(least)..=bounded(most))))
        },
    );
    api.add_action(
        "random(dice: string, least: int, most: int) -> int",
        "A random integer from the mod's own sequence named `dice`. Drawing from it changes no other roll.",
        move |context: Context, name: &str, least: i64, most: i64| {
            act(|world| {
                let (name, seed) = (format!("{}:{name}", calling_mod(&context)), world.seed());
                let all = &mut world.run_mut().dice;
                if name.len() > limits::NAME_BYTES || all.len() >= limits::DICE && !all.contains_key(&name) {
                    return Err(format!(
                        "a run has up to {} dice, with names of up to {} bytes",
                        limits::DICE,
                        limits::NAME_BYTES
                    ));
                }
                let dice = all.entry(name).or_insert_with_key(|name| Random::stream(seed, &format!("dice {name}")));
                Ok(i64::from(dice.within(bounded(least)..=bounded(most))))
            })
        },
    );
    api.add_action(
        "chance(percent: int) -> bool",
        "True with a probability of `percent` in 100.",
        move |percent: i64| roll(|dice| dice.chance(bounded(percent))),
    );
    api.add_action(
        "pick(choices: array) -> any",
        "A random element, or `()` if the array is empty.",
        |choices: Array| roll(|dice| dice.pick(&choices).cloned().unwrap_or_default()),
    );
}

fn roll<T>(draw: impl FnOnce(&mut Random) -> T) -> crate::script::lending::RhaiResult<T> {
    match is_drafting() {
        true => borrow_easel(|easel| Ok(draw(&mut easel.random))),
        false => act(|world| Ok(draw(&mut world.state.random))),
    }
}
