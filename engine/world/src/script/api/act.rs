//! Making actors move, fight and change.

use super::{Context, Registry, act, amount};
use crate::{
    ActorId, Event, World,
    play::{Blow, DIRECT},
    script::{Facts, expect, lending::RhaiResult, optional},
};
use delvers_content::{defs::EffectDef, limits::NUMBER};
use delvers_grid::Pos;
use rhai::{Array, Dynamic, Map};

/// Takes the step that `choose` picks, given where the actor and the place are.
fn step(id: ActorId, place: &Dynamic, choose: impl FnOnce(&mut World, Pos, Pos) -> Option<Pos>) -> RhaiResult<bool> {
    act(|world| {
        let (from, place) = (world.known(id)?.at, world.locate(place)?);
        Ok(choose(world, from, place).is_some_and(|to| world.walk(id, to)))
    })
}

fn afflict(context: &Context<'_>, id: ActorId, effect: &str, rounds: Option<i64>) -> RhaiResult<()> {
    act(|world| {
        let effect = world.find::<EffectDef>(context, effect)?;
        let rounds = amount(rounds.unwrap_or(world.content()[&effect].rounds.get().into()));
        if world.known(id)?.is_alive() && rounds > 0 {
            world.afflict(id, &effect, rounds as u32);
        }
        Ok(())
    })
}

fn cover(context: &Context<'_>, source: Option<ActorId>, effect: &str, cells: &Array) -> RhaiResult<()> {
    act(|world| world.cover(&world.find(context, effect)?, world.locate_all(cells)?, source))
}

pub(super) fn register(api: &mut Registry) {
    register_moves(api);
    register_blows(api);
    register_changes(api);
}

fn register_moves(api: &mut Registry) {
    api.section = "Act: moving";
    api.add_action(
        "step_to(actor: Actor, place: Place) -> bool",
        "Walks to a free cell beside it. These four return whether it moved.",
        |id: ActorId, place: Dynamic| step(id, &place, |_, from, to| (from.steps_to(to) == 1).then_some(to)),
    );
    api.add_action(
        "step_toward(actor: Actor, place: Place) -> bool",
        "One step of a shortest path: round other creatures if there is a way, or else closing up behind them. With over 64 awake, it looks for a way round only close to the place.",
        |id: ActorId, place: Dynamic| step(id, &place, World::step_toward),
    );
    api.add_action(
        "step_into_range(actor: Actor, place: Place, range: int) -> bool",
        "One step toward the nearest cell that has the place in sight and in range.",
        |id: ActorId, place: Dynamic, range: i64| {
            step(id, &place, |world, from, goal| world.step_into_range(from, goal, range.clamp(0, 100) as u32))
        },
    );
    api.add_action(
        "step_away(actor: Actor, place: Place) -> bool",
        "One step further from the place.",
        |id: ActorId, place: Dynamic| step(id, &place, World::step_away),
    );
    api.add_action(
        "teleport(actor: Actor, place: Place) -> bool",
        "Puts it on a free cell, however far.",
        |id: ActorId, place: Dynamic| {
            act(|world| {
                let to = world.locate(&place)?;
                Ok((world.known(id)?.is_alive() && world.is_free(to) && world.may_be_moved(id))
                    .then(|| world.move_actor(id, to))
                    .is_some())
            })
        },
    );
    api.add_action(
        "push(actor: Actor, away_from: Place, cells: int) -> int",
        "Slides it straight back until something stops it, and returns how far.",
        |id: ActorId, from: Dynamic, cells: i64| {
            act(|world| world.locate(&from).map(|from| world.push(id, from, amount(cells) as usize) as i64))
        },
    );
    api.add_action(
        "use_traits(actor: Actor) -> bool",
        "Calls `act` in each of its traits, in order, until one takes the turn. Returns whether any did.",
        |id: ActorId| {
            act(|world| {
                let traits: Vec<_> = world.rules.traits_of(world.known(id)?).cloned().collect();

                // One that fails has been undone, and its actor waits.
                Ok(traits.iter().any(|it| world.call_act(it, id).unwrap_or(true)))
            })
        },
    );
}

fn register_blows(api: &mut Registry) {
    api.section = "Act: fighting";
    api.add_action(
        "attack(actor: Actor, target: Actor) -> bool",
        "An ordinary attack, if the rules allow it. Returns whether they did.",
        |id: ActorId, target: ActorId| {
            act(|world| Ok(world.check_attack_on(id, target).is_some_and(|action| world.perform(id, action).is_ok())))
        },
    );
    api.add_action(
        "hit(actor: Actor, target: Actor, kind: string, power: int) -> int",
        "Deals what `rule_damage` makes of this kind and power, at any distance, and returns it.",
        |attacker: ActorId, target: ActorId, kind: &str, power: i64| {
            act(|world| {
                world
                    .known(attacker)
                    .and(world.known(target))
                    .map(|_| ())
                    .map(|()| world.hit(&Blow { attacker, target, kind, power }))
            })
        },
    );
    api.add_action(
        "damage(target: Actor, amount: int) -> int",
        "Deals damage of the kind `\"direct\"`. Only `rule_damage_taken` has a say.",
        |target: ActorId, dealt: i64| act(|world| Ok(world.damage(target, dealt, DIRECT, None))),
    );
    api.add_action(
        "damage(target: Actor, amount: int, source: Actor or ()) -> int",
        "The same, with someone to answer for it.",
        |target: ActorId, dealt: i64, source: Dynamic| {
            act(|world| {
                (!source.is_unit())
                    .then(|| expect(source))
                    .transpose()
                    .map(|source| world.damage(target, dealt, DIRECT, source))
            })
        },
    );
    api.add_action(
        "heal(actor: Actor, amount: int) -> int",
        "Refills the vital pool up to its maximum, and returns by how much.",
        |id: ActorId, healed: i64| {
            act(|world| Ok(world.restore(id, &world.content().game().vital_pool().clone(), healed)))
        },
    );
    api.add_action(
        "restore(actor: Actor, name: pool, amount: int) -> int",
        "The same for any pool.",
        |id: ActorId, pool: &str, restored: i64| act(|world| Ok(world.restore(id, &world.pool_named(pool)?, restored))),
    );
    api.add_action(
        "spend(actor: Actor, name: pool, amount: int) -> bool",
        "Pays from a pool, if there is enough. It never empties the vital pool.",
        |id: ActorId, pool: &str, cost: i64| {
            act(|world| {
                let (rules, pool) = (world.rules.clone(), world.pool_named(pool)?);
                let left = world.known(id)?.pool(&pool, rules.content()) - amount(cost);
                let can_pay = left >= i64::from(pool == *rules.content().game().vital_pool());
                Ok(can_pay.then(|| world.actor_mut(id).change_pool(&pool, -amount(cost), rules.content())).is_some())
            })
        },
    );
}

fn register_changes(api: &mut Registry) {
    api.section = "Act: creating and changing";
    api.add_action(
        "spawn(actor: actor id, near: Place) -> Actor or ()",
        "A new actor on the nearest free cell, if there is one.",
        |context: Context, def: &str, near: Dynamic| {
            act(|world| world.spawn(world.find(&context, def)?, world.locate(&near)?).map(optional))
        },
    );
    api.add_action(
        "remove(actor: Actor)",
        "Takes an actor off the level without a death. Not the hero.",
        |id: ActorId| {
            act(|world| {
                if id == ActorId::HERO {
                    return Err("the hero cannot be removed; end the run with `lose()`".into());
                }
                if world.actor(id).is_some_and(|actor| actor.life != crate::state::Life::Dead) {
                    world.take_off_the_map(id);
                }
                Ok(())
            })
        },
    );
    api.add_action(
        "wake(actor: Actor) -> bool",
        "Puts it at the end of the turn order. False if it was awake already.",
        |id: ActorId| act(|world| Ok(world.wake(id))),
    );
    api.add_action(
        "raise(actor: Actor, name: stat, amount: int)",
        "Changes a stat for good. A pool's current value moves with its maximum.",
        |id: ActorId, stat: &str, change: i64| {
            act(|world| {
                let (who, stat, most) = (world.known(id)?.into(), world.stat_named(stat)?, i64::from(NUMBER));
                let gain = world.actor_mut(id).gains.entry(stat.clone()).or_default();
                *gain = gain.saturating_add(change).clamp(-most, most);
                world.events.push(Event::Raised { who, stat, amount: change });
                Ok(())
            })
        },
    );
    api.add_action(
        "add_effect(actor: Actor, effect: effect id)",
        "Starts an effect on it, or prolongs one.",
        |context: Context, id: ActorId, effect: &str| afflict(&context, id, effect, None),
    );
    api.add_action(
        "add_effect(actor: Actor, effect: effect id, rounds: int)",
        "The same, for a given time.",
        |context: Context, id: ActorId, effect: &str, rounds: i64| afflict(&context, id, effect, Some(rounds)),
    );
    api.add_action(
        "remove_effect(actor: Actor, effect: effect id) -> bool",
        "Ends an effect early, without its `expire`.",
        |context: Context, id: ActorId, effect: &str| act(|world| Ok(world.cure(id, &world.find(&context, effect)?))),
    );
    api.add_action(
        "cover(effect: effect id, cells: [Place])",
        "Starts an effect on cells.",
        |context: Context, effect: &str, cells: Array| cover(&context, None, effect, &cells),
    );
    api.add_action("cover(source: Actor, effect: effect id, cells: [Place])", "The same, in an actor's name. With a `warning` effect, this announces an attack, which lands in the effect's `expire`.", |context: Context, id: ActorId, effect: &str, cells: Array| {
        cover(&context, Some(id), effect, &cells)
    });
    api.add_action(
        "emit(actor: Actor, name: string, e: map)",
        "Raises the hook `on_NAME` about an actor. Raising a new name makes it a hook.",
        |id: ActorId, name: &str, facts: Map| {
            act(|world| {
                world.known(id).map(|_| ()).map(|()| world.fire_named(&["on_", name].concat(), id, || Facts(facts)))
            })
        },
    );
}
