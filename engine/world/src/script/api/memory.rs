//! Remembering things between calls, and chance.

use super::{Context, PropHandle, Registry, act, home, look};
use crate::{
    ActorId, Data, World, limits,
    script::{
        charge, from_data,
        values::{to_data, type_name},
        weigh_data,
    },
    state::Memory,
};
use delvers_content::{Id, limits::NUMBER};
use delvers_grid::Random;
use rhai::{Array, Dynamic};
use std::sync::Arc;

/// A memory that belongs to no actor or prop.
#[derive(Clone, Copy)]
pub(super) enum Store {
    Level,
    Run,
    Profile,
}

enum Keeper {
    Actor(ActorId),
    Prop(PropHandle),
    Store(Store),
}

impl Keeper {
    fn of(value: Dynamic) -> Result<Self, String> {
        (value.try_cast_result().map(Self::Actor))
            .or_else(|value| value.try_cast_result().map(Self::Prop))
            .or_else(|value| value.try_cast_result().map(Self::Store))
            .map_err(|value| {
                let found = type_name(value.type_name());
                format!("a {found} has no memory; an actor, a prop, `level()`, `run()` and `profile()` have")
            })
    }

    fn memory<'a>(&self, world: &'a World) -> Result<&'a Memory, String> {
        Ok(match self {
            Self::Actor(id) => &world.known(*id)?.memory,
            Self::Prop(prop) => &prop.find(world).ok_or("this prop has been removed")?.memory,
            Self::Store(Store::Level) => &world.level().memory,
            Self::Store(Store::Run) => &world.state.run.memory,
            Self::Store(Store::Profile) => &world.state.run.profile,
        })
    }

    /// Once `memory` has shown that it exists.
    fn memory_mut<'a>(&self, world: &'a mut World) -> Option<&'a mut Memory> {
        Some(match self {
            Self::Actor(id) => &mut world.actor_mut(*id).memory,
            Self::Prop(prop) => &mut world.state.level.things_mut().props.get_mut(&prop.at)?.memory,
            Self::Store(Store::Level) => Arc::make_mut(&mut world.state.level.memory),
            Self::Store(Store::Run) => &mut world.state.run_mut().memory,
            Self::Store(Store::Profile) => Arc::make_mut(&mut world.state.run_mut().profile),
        })
    }
}

fn remember(world: &mut World, keeper: &Keeper, key: &str, data: Data) -> Result<(), String> {
    let memory = keeper.memory(world)?;
    let others = memory.iter().filter(|(other, _)| *other != key);
    let weight: usize = others.map(|(key, data)| key.len() / 8 + weigh_data(data)).sum::<usize>() + weigh_data(&data);
    charge(weight / 16);
    if data != Data::Nothing
        && (weight > limits::MEMORY_SIZE || memory.len() >= limits::MEMORY_KEYS && !memory.contains_key(key))
    {
        return Err(format!(
            "this memory is full: it holds {} keys, or about {} entries; forget something by remembering `()`",
            limits::MEMORY_KEYS,
            limits::MEMORY_SIZE
        ));
    }
    if let Some(memory) = keeper.memory_mut(world) {
        match (data, memory.get_mut(key)) {
            (Data::Nothing, _) => _ = memory.remove(key),
            (data, Some(kept)) => *kept = data,
            (data, None) => _ = memory.insert(key.into(), data),
        }
    }
    Ok(())
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Remember";
    api.add("level() -> Store", "The memory of this level.", || Store::Level);
    api.add("run() -> Store", "The memory of this run.", || Store::Run);
    api.add("profile() -> Store", "The memory that is handed on from each run to the next.", || Store::Profile);
    api.add("remember(keeper: Actor or Prop or Store, key: string, value: any)", "Keeps plain data: numbers, flags, strings, cells, actors, items, and arrays and maps of them. `()` forgets. A key belongs to the mod that writes it; another mod's is `mod:key`.", |context: Context, keeper: Dynamic, key: &str, value: Dynamic| {
        act(|world| remember(world, &Keeper::of(keeper)?, &Id::spelt_out(home(&context), key), to_data(&value)?))
    });
    api.add(
        "recall(keeper: Actor or Prop or Store, key: string, otherwise: any) -> any",
        "What was kept, or else `otherwise`.",
        |context: Context, keeper: Dynamic, key: &str, otherwise: Dynamic| {
            look(|world| {
                let kept = Keeper::of(keeper)?.memory(world)?.get(&*Id::spelt_out(home(&context), key));
                Ok(kept.inspect(|data| charge(weigh_data(data) / 4)).map_or(otherwise, from_data))
            })
        },
    );

    api.section = "Chance";
    let bounded = |value: i64| value.clamp((-NUMBER).into(), NUMBER.into()) as i32;
    api.add(
        "random(least: int, most: int) -> int",
        "From the run's seed, both ends included.",
        move |least: i64, most: i64| {
            act(|world| Ok(i64::from(world.state.random.within(bounded(least)..=bounded(most)))))
        },
    );
    api.add(
        "random(dice: string, least: int, most: int) -> int",
        "The same, with dice of that name, which belong to the mod. Rolling them changes no other roll.",
        move |context: Context, name: &str, least: i64, most: i64| {
            act(|world| {
                let (name, seed) = (format!("{}:{name}", home(&context)), world.seed());
                let all = &mut world.state.run_mut().dice;
                if name.len() > limits::DICE_NAME || all.len() >= limits::DICE && !all.contains_key(&name) {
                    return Err(format!(
                        "a run has up to {} dice, with names of up to {} bytes",
                        limits::DICE,
                        limits::DICE_NAME
                    ));
                }
                let dice = all.entry(name).or_insert_with_key(|name| Random::stream(seed, &format!("dice {name}")));
                Ok(i64::from(dice.within(bounded(least)..=bounded(most))))
            })
        },
    );
    api.add("chance(percent: int) -> bool", "True that many times in a hundred.", move |percent: i64| {
        act(|world| Ok(world.state.random.chance(bounded(percent))))
    });
    api.add("pick(choices: array) -> any", "One at random, or `()` from an empty array.", |choices: Array| {
        act(|world| Ok(world.state.random.pick(&choices).cloned().unwrap_or_default()))
    });
}
