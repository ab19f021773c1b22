//! Host functions that query actors.

use super::{Context, Registry, calling_mod, look, track};
use crate::{
    Actor, ActorId, World,
    play::Blow,
    script::{charge, expect, lending::RhaiResult, list, optional},
};
use delvers_content::{Content, Id, Name, OptionValue, defs::Kind, suggest};
use rhai::{Array, Dynamic, Map};
use std::collections::BTreeSet;

pub(super) fn query_actor<T: Clone + PartialEq + Send + Sync + 'static>(
    id: ActorId,
    question: impl Fn(&Actor, &Content) -> T + Send + Sync + 'static,
) -> RhaiResult<T> {
    track(|world| world.track_actor(id, question))
}

/// Answers a question about one of an actor's stats or pools. `find` checks its name.
fn query_stat(
    id: ActorId,
    name: &str,
    find: fn(&World, &str) -> Result<Name, String>,
    question: fn(&Actor, &str, &Content) -> i64,
) -> RhaiResult<i64> {
    track(|world| {
        find(world, name).and_then(|name| world.track_actor(id, move |it, content| question(it, &name, content)))
    })
}

fn actors_where(world: &mut World, find: impl Fn(&World) -> Vec<ActorId> + Send + Sync + 'static) -> Dynamic {
    let (cost, ids) = world.track(move |world| (world.level().actors.len() / 8, find(world)));
    charge(cost);
    list(ids)
}

fn ids_where(world: &World, is_wanted: impl Fn(&Actor) -> bool) -> Vec<ActorId> {
    world.level().actors().filter(|actor| is_wanted(actor)).map(|actor| actor.id).collect()
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Look: actors";
    api.add_basics(|id: &ActorId| {
        query_actor(*id, |actor, content| actor.name(content)).unwrap_or_else(|_| "someone".into())
    });
    api.add("hero() -> Actor", "The hero.", || ActorId::HERO);
    api.add("actors() -> [Actor]", "Every living actor on the level, including the hero, oldest first.", || {
        track(|world| Ok(actors_where(world, |world| ids_where(world, |_| true))))
    });
    api.add("enemies() -> [Actor]", "Every living actor on the level that is hostile to the hero.", || {
        track(|world| Ok(actors_where(world, |world| ids_where(world, world.hostility()))))
    });
    api.add(
        "actors_near(place: Place, steps: int) -> [Actor]",
        "Every living actor within `steps` of the place, ignoring walls.",
        |place: Dynamic, steps: i64| {
            track(|world| {
                let place = world.track_place(&place)?;
                let is_near =
                    move |world: &World, actor: &Actor| i64::from(world.steps(world.body_of(actor), place)) <= steps;
                Ok(actors_where(world, move |world| ids_where(world, |actor| is_near(world, actor))))
            })
        },
    );
    api.add(
        "actors_in(cells: [Place]) -> [Actor]",
        "Every living actor on the given cells. A large one is listed once.",
        |cells: Array| {
            look(|world| {
                let (cells, mut large) = (world.locate_all(&cells)?, BTreeSet::new());
                let found = cells.into_iter().filter_map(|pos| world.actor_at(pos)).filter(|actor| actor.is_alive());
                Ok(list(
                    found.filter(|actor| world.body_of(actor).w == 1 || large.insert(actor.id)).map(|actor| actor.id),
                ))
            })
        },
    );
    api.add("actor_at(place: Place) -> Actor or ()", "The actor on a cell, or `()`.", |place: Dynamic| {
        look(|world| Ok(optional(world.actor_at(world.locate(&place)?).map(|actor| actor.id))))
    });

    api.add("Actor.id -> actor id", "The id of the actor's definition, as `mod:id`.", |id: &mut ActorId| {
        query_actor(*id, |actor, _| actor.def.clone()).map(|def| def.to_string())
    });
    api.add("Actor.name -> string", "The actor's name.", |id: &mut ActorId| {
        query_actor(*id, |actor, content| actor.name(content))
    });
    api.add("Actor.pos -> Pos", "The actor's top left cell, or the cell where it died.", |id: &mut ActorId| {
        query_actor(*id, |actor, _| actor.at)
    });
    api.add(
        "Actor.alive -> bool",
        "False once the actor is out of health or has left the level. Safe to read on any actor.",
        |&mut id: &mut ActorId| {
            track(|world| Ok(world.track(move |world| world.actor(id).is_some_and(Actor::is_alive))))
        },
    );
    api.add("Actor.awake -> bool", "Whether the actor is in the turn order.", |id: &mut ActorId| {
        query_actor(*id, |actor, _| actor.awake)
    });
    api.add("Actor.hostile -> bool", "Whether the actor is hostile to the hero.", |&mut id: &mut ActorId| {
        track(|world| world.track(move |world| world.require_actor(id).map(|actor| world.is_hostile(actor))))
    });
    api.add("Actor.cells -> [Pos]", "The cells that the actor fills.", |id: &mut ActorId| {
        query_actor(*id, Actor::body).map(|body| list(body.cells()))
    });
    api.add(
        "Actor.speed -> int",
        "The actor's speed in percent, with its phase, equipment and effects.",
        |id: &mut ActorId| query_actor(*id, |actor, content| i64::from(actor.speed(content).percent())),
    );
    api.add("Actor.is_hero -> bool", "Whether the actor is the hero.", |id: &mut ActorId| *id == ActorId::HERO);
    api.add("Actor.phase -> string or ()", "The actor's current phase, or `()`.", |id: &mut ActorId| {
        query_actor(*id, |actor, _| actor.phase.clone()).map(|phase| optional(phase.as_deref().map(String::from)))
    });
    api.add(
        "stat(actor: Actor, name: stat) -> int",
        "An actor's stat, including equipment and effects. For a pool, this is its maximum.",
        |id: ActorId, name: &str| query_stat(id, name, World::stat_named, Actor::stat),
    );
    api.add(
        "base_stat(actor: Actor, name: stat) -> int",
        "An actor's stat without equipment and effects.",
        |id: ActorId, name: &str| query_stat(id, name, World::stat_named, Actor::base_stat),
    );
    api.add(
        "pool(actor: Actor, name: pool) -> int",
        "The amount left in an actor's pool.",
        |id: ActorId, name: &str| query_stat(id, name, World::pool_named, Actor::pool),
    );
    api.add(
        "has_tag(actor: Actor, tag: string) -> bool",
        "Whether the actor's definition has the tag.",
        |id: ActorId, tag: &str| {
            track(|world| {
                let def = world.track_actor(id, |actor, _| actor.def.clone())?;
                Ok(world.content()[&def].tags.iter().any(|it| &**it == tag))
            })
        },
    );
    api.add(
        "sees(actor: Actor, place: Place) -> bool",
        "Whether the actor has a clear view of the place. The hero is also limited by sight range and unexplored rooms.",
        |id: ActorId, place: Dynamic| look(|world| world.extent_of(&place).map(|place| world.sees(id, place))),
    );
    api.add(
        "can_attack(actor: Actor, target: Actor) -> bool",
        "Whether `attack` would be allowed.",
        |id: ActorId, target: ActorId| look(|world| Ok(world.check_attack_on(id, target).is_some())),
    );
    api.add(
        "forecast(actor: Actor, target: Actor, kind: string, power: int) -> int",
        "The damage that `hit` would deal.",
        |attacker: ActorId, target: ActorId, kind: &str, power: i64| {
            look(|world| {
                world
                    .require_actor(attacker)
                    .and(world.require_actor(target))
                    .map(|_| ())
                    .map(|()| world.forecast_blow(&Blow { attacker, target, kind, power }))
            })
        },
    );

    api.add(
        "rule(actor: Actor, name: string, start: any) -> any",
        "Passes `start` through each `rule_NAME` that applies to the actor. A new name defines a custom rule.",
        |id: ActorId, name: &str, start: Dynamic| track(|world| Ok(world.ask_named_rule(name, id, start, Map::new))),
    );
    api.add(
        "rule(actor: Actor, name: string, start: any, e: map) -> any",
        "Evaluates `rule_NAME` for the actor, and passes `e` to each function.",
        |id: ActorId, name: &str, start: Dynamic, facts: Dynamic| {
            track(|world| expect::<Map>(facts).map(|facts| world.ask_named_rule(name, id, start, || facts)))
        },
    );
    api.add("turn() -> int", "How many rounds have been played.", || {
        track(|world| Ok(world.track(World::turn) as i64))
    });
    api.add(
        "is_defined(kind: string, id: string) -> bool",
        "Whether a definition exists. Use it on a remembered id, whose mod may have been removed.",
        |context: Context, kind: &str, id: &str| {
            let kinds = Kind::ALL.iter().map(|kind| kind.name());
            let kind = Kind::named(kind).ok_or_else(|| format!("there is no kind `{kind}`; {}", suggest(kind, kinds)));
            track(|world| {
                Ok(world.content().resolve_cli_id(kind?, Id::within(calling_mod(&context), id).as_str()).is_ok())
            })
        },
    );
    api.add(
        "option(name: string) -> any",
        "The value that a mod's option had when the run began: a flag, a number or a word. Use `mod:name` for another mod's.",
        |context: Context, name: &str| {
            let (name, home) = (name.to_owned(), calling_mod(&context).to_owned());
            RhaiResult::Ok(match track(|world| world.track(move |world| world.option(&name, &home)))? {
                OptionValue::Flag(flag) => Dynamic::from(flag),
                OptionValue::Whole(whole) => whole.into(),
                OptionValue::Word(word) => (&*word).into(),
            })
        },
    );
    api.add("has_mod(id: string) -> bool", "Whether a mod is loaded.", |id: &str| {
        track(|world| Ok(world.content().scripts().has_mod(id)))
    });
}
