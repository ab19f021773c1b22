//! Asking about actors.

use super::{Context, Registry, home, look, track};
use crate::{
    Actor, ActorId, World,
    play::Blow,
    script::{charge, expect, lending::RhaiResult, list, optional},
};
use delvers_content::{
    Content, Id, Name,
    defs::{EffectDef, Kind},
    suggest,
};
use rhai::{Array, Dynamic, Map};

fn about<T: Clone + PartialEq + Send + Sync + 'static>(
    id: ActorId,
    question: impl Fn(&Actor, &Content) -> T + Send + Sync + 'static,
) -> RhaiResult<T> {
    track(|world| world.track_actor(id, question))
}

/// Answers a question about one of an actor's stats or pools. `find` checks its name.
fn about_stat(
    id: ActorId,
    name: &str,
    find: fn(&World, &str) -> Result<Name, String>,
    question: fn(&Actor, &str, &Content) -> i64,
) -> RhaiResult<i64> {
    track(|world| {
        find(world, name).and_then(|name| world.track_actor(id, move |it, content| question(it, &name, content)))
    })
}

fn gather(world: &mut World, is_wanted: impl Fn(&Actor, &Content) -> bool + Send + Sync + 'static) -> Dynamic {
    let (cost, ids) = world.track(move |world| {
        let wanted = world.level().actors().filter(|actor| is_wanted(actor, world.content()));
        (world.level().actors.len() / 8, wanted.map(|actor| actor.id).collect::<Vec<_>>())
    });
    charge(cost);
    list(ids)
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Look: actors";
    api.add_basics(|id: &ActorId| {
        about(*id, |actor, content| actor.name(content)).unwrap_or_else(|_| "someone".into())
    });
    api.add("hero() -> Actor", "The hero.", || ActorId::HERO);
    api.add("actors() -> [Actor]", "Everyone alive on the level, the hero too, oldest first.", || {
        track(|world| Ok(gather(world, |_, _| true)))
    });
    api.add("enemies() -> [Actor]", "The hostile ones among them.", || {
        track(|world| Ok(gather(world, Actor::is_hostile)))
    });
    api.add(
        "actors_near(place: Place, steps: int) -> [Actor]",
        "Everyone within that many steps, walls or no walls.",
        |place: Dynamic, steps: i64| {
            track(|world| {
                world
                    .track_place(&place)
                    .map(|pos| gather(world, move |actor, _| i64::from(actor.at.steps_to(pos)) <= steps))
            })
        },
    );
    api.add("actors_in(cells: [Place]) -> [Actor]", "Everyone alive on those cells.", |cells: Array| {
        look(|world| {
            Ok(list(
                world
                    .locate_all(&cells)?
                    .into_iter()
                    .filter_map(|pos| world.actor_at(pos))
                    .filter(|actor| actor.is_alive())
                    .map(|actor| actor.id),
            ))
        })
    });
    api.add("actor_at(place: Place) -> Actor or ()", "Whoever stands there.", |place: Dynamic| {
        look(|world| Ok(optional(world.actor_at(world.locate(&place)?).map(|actor| actor.id))))
    });

    api.add("Actor.id -> actor id", "Its definition, as `mod:id`.", |id: &mut ActorId| {
        about(*id, |actor, _| actor.def.clone()).map(|def| def.to_string())
    });
    api.add("Actor.name -> string", "Its name.", |id: &mut ActorId| about(*id, |actor, content| actor.name(content)));
    api.add("Actor.pos -> Pos", "Its cell, or the one where it died.", |id: &mut ActorId| {
        about(*id, |actor, _| actor.at)
    });
    api.add(
        "Actor.alive -> bool",
        "False once it is out of health or gone. Safe to ask of any actor.",
        |&mut id: &mut ActorId| {
            track(|world| Ok(world.track(move |world| world.actor(id).is_some_and(Actor::is_alive))))
        },
    );
    api.add("Actor.awake -> bool", "Whether it is in the turn order.", |id: &mut ActorId| {
        about(*id, |actor, _| actor.awake)
    });
    api.add("Actor.hostile -> bool", "Whether it is against the hero.", |id: &mut ActorId| {
        about(*id, Actor::is_hostile)
    });
    api.add("Actor.is_hero -> bool", "Whether it is the hero.", |id: &mut ActorId| *id == ActorId::HERO);
    api.add("Actor.phase -> string or ()", "The phase that it is in.", |id: &mut ActorId| {
        about(*id, |actor, _| actor.phase.clone()).map(|phase| optional(phase.as_deref().map(String::from)))
    });
    api.add(
        "stat(actor: Actor, name: stat) -> int",
        "A stat with equipment and effects. For a pool, its maximum.",
        |id: ActorId, name: &str| about_stat(id, name, World::stat_named, Actor::stat),
    );
    api.add(
        "base_stat(actor: Actor, name: stat) -> int",
        "The same without equipment and effects.",
        |id: ActorId, name: &str| about_stat(id, name, World::stat_named, Actor::base_stat),
    );
    api.add("pool(actor: Actor, name: pool) -> int", "What is left in a pool.", |id: ActorId, name: &str| {
        about_stat(id, name, World::pool_named, Actor::pool)
    });
    api.add(
        "has_tag(actor: Actor, tag: string) -> bool",
        "Whether its definition has the tag.",
        |id: ActorId, tag: &str| {
            track(|world| {
                let def = world.track_actor(id, |actor, _| actor.def.clone())?;
                Ok(world.content()[&def].tags.iter().any(|it| &**it == tag))
            })
        },
    );
    api.add(
        "has_effect(actor: Actor, effect: effect id) -> bool",
        "Whether the effect is on it.",
        |context: Context, id: ActorId, effect: &str| {
            track(|world| {
                let effect = world.find::<EffectDef>(&context, effect)?;
                world.track_actor(id, move |actor, _| actor.effects.iter().any(|it| it.effect == effect))
            })
        },
    );
    api.add(
        "sees(actor: Actor, place: Place) -> bool",
        "Whether nothing blocks its view. The hero needs light too.",
        |id: ActorId, place: Dynamic| look(|world| world.locate(&place).map(|pos| world.sees(id, pos))),
    );
    api.add(
        "can_attack(actor: Actor, target: Actor) -> bool",
        "Whether `attack` would be allowed.",
        |id: ActorId, target: ActorId| look(|world| Ok(world.check_attack_on(id, target).is_some())),
    );
    api.add(
        "forecast(actor: Actor, target: Actor, kind: string, power: int) -> int",
        "What `hit` would deal.",
        |attacker: ActorId, target: ActorId, kind: &str, power: i64| {
            look(|world| {
                world
                    .known(attacker)
                    .and(world.known(target))
                    .map(|_| ())
                    .map(|()| world.forecast_blow(&Blow { attacker, target, kind, power }))
            })
        },
    );

    api.add(
        "rule(actor: Actor, name: string, start: any) -> any",
        "Passes `start` through every `rule_NAME` that concerns the actor. Asking a rule by a new name makes it one.",
        |id: ActorId, name: &str, start: Dynamic| track(|world| Ok(world.ask_named_rule(name, id, start, Map::new))),
    );
    api.add(
        "rule(actor: Actor, name: string, start: any, e: map) -> any",
        "The same, with facts for the rule.",
        |id: ActorId, name: &str, start: Dynamic, facts: Dynamic| {
            track(|world| expect::<Map>(facts).map(|facts| world.ask_named_rule(name, id, start, || facts)))
        },
    );
    api.add("turn() -> int", "How many rounds have been played.", || {
        track(|world| Ok(world.track(World::turn) as i64))
    });
    api.add(
        "is_defined(kind: string, id: string) -> bool",
        "Whether there is such a definition. An id that was kept for later may have lost its mod since.",
        |context: Context, kind: &str, id: &str| {
            let kinds = Kind::ALL.iter().map(|kind| kind.name());
            let kind = Kind::named(kind).ok_or_else(|| format!("there is no kind `{kind}`; {}", suggest(kind, kinds)));
            track(|world| Ok(world.content().resolve_cli_id(kind?, Id::within(home(&context), id).as_str()).is_ok()))
        },
    );
    api.add("has_mod(id: string) -> bool", "Whether a mod is loaded.", |id: &str| {
        track(|world| Ok(world.content().scripts().has_mod(id)))
    });
}
