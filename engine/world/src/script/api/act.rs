//! Host functions that move actors, make them fight, and change them.

use super::{Context, Registry, act, amount};
use crate::{
    ActorId, Event, World,
    event::DIRECT,
    play::Blow,
    script::{Entry, Facts, Function, expect, lending::RhaiResult, optional},
};
use delvers_content::limits::NUMBER;
use delvers_grid::{Pos, Rect};
use rhai::{Dynamic, Map};

/// Walks the actor to the cell that `choose` picks, given the positions of the actor and the place.
fn step(
    id: ActorId,
    place: &Dynamic,
    choose: impl FnOnce(&mut World, ActorId, Rect, Rect) -> Option<Pos>,
) -> RhaiResult<bool> {
    act(|world| {
        let (from, place) = (world.body_of(world.require_actor(id)?), world.extent_of(place)?);
        Ok(choose(world, id, from, place).is_some_and(|to| world.walk(id, to)))
    })
}

/// Where a body's top left cell is after a step to `to`, which is beside either that cell or the body.
fn corner_after_step(world: &World, body: Rect, to: Pos) -> Option<Pos> {
    let from = [body.corner(), body.nearest_to(to)].into_iter().find(|&from| world.steps(from, to) == 1)?;
    Some(body.corner().offset(to.x - from.x, to.y - from.y))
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
        "Moves the actor to an adjacent free cell. Every `step_` function returns whether the actor moved, or opened a door in its way.",
        |id: ActorId, place: Dynamic| step(id, &place, |world, _, body, to| corner_after_step(world, body, to.corner())),
    );
    api.add_action(
        "step_toward(actor: Actor, place: Place) -> bool",
        "Takes one step along a shortest path to the place: around other actors if possible, or else up behind them. With over 64 actors awake, it looks for a way around only near the place.",
        |id: ActorId, place: Dynamic| step(id, &place, World::step_toward),
    );
    api.add_action(
        "step_into_range(actor: Actor, place: Place, range: int) -> bool",
        "Takes one step toward the nearest cell that has the place in sight and in range.",
        |id: ActorId, place: Dynamic, range: i64| {
            step(id, &place, |world, id, from, goal| world.step_into_range(id, from, goal, range.clamp(0, 100) as u32))
        },
    );
    api.add_action(
        "step_away(actor: Actor, place: Place) -> bool",
        "Takes one step away from the place.",
        |id: ActorId, place: Dynamic| step(id, &place, World::step_away),
    );
    api.add_action(
        "teleport(actor: Actor, place: Place) -> bool",
        "Moves the actor to a free cell at any distance. A large actor goes where it fits and fills that cell. Returns whether it moved.",
        |id: ActorId, place: Dynamic| {
            act(|world| {
                let (cell, actor) = (world.locate(&place)?, world.require_actor(id)?);
                let mut corners = Rect::square(Pos::new(0, 0), world.body_of(actor).w).cells().map(|it| cell.offset(-it.x, -it.y));
                let to = corners.find(|&to| world.can_enter(id, to)).filter(|_| actor.is_alive());
                Ok(to.filter(|_| world.may_be_moved(id)).map(|to| world.move_actor(id, to)).is_some())
            })
        },
    );
    api.add_action(
        "push(actor: Actor, away_from: Place, cells: int) -> int",
        "Pushes the actor straight back by up to `cells`, until it is blocked or falls into a pit, and further over slippery ground. Returns how far it moved.",
        |id: ActorId, from: Dynamic, cells: i64| {
            let pusher = from.read_lock::<ActorId>().map(|it| *it);
 act(|world| world.extent_of(&from).map(|from| world.push(id, from, amount(cells) as usize, pusher) as i64))
        },
    );
    api.add_action(
        "use_traits(actor: Actor) -> bool",
        "Calls `act` in each of the actor's traits, in order, until one takes the turn, and then tries its abilities. Returns whether anything took the turn.",
        |id: ActorId| {
            act(|world| {
                let traits = world.rules.traits_of(world.require_actor(id)?, Entry::Act.function());

                // A trait that fails is undone and counts as taking the turn, so the actor waits.
                Ok(traits.iter().any(|it| world.call_act(it, id).unwrap_or(true)) || world.use_an_ability(id))
            })
        },
    );
}

fn register_blows(api: &mut Registry) {
    api.section = "Act: fighting";
    api.add_action(
        "attack(actor: Actor, target: Actor) -> bool",
        "Makes an ordinary attack if the rules allow it. Returns whether the attack was made.",
        |id: ActorId, target: ActorId| {
            act(|world| Ok(world.check_attack_on(id, target).is_some_and(|action| world.perform(id, action).is_ok())))
        },
    );
    api.add_action(
        "hit(actor: Actor, target: Actor, kind: string, power: int) -> int",
        "Deals the damage that `rule_damage` computes from `kind` and `power`, at any distance. Returns the damage taken.",
        |attacker: ActorId, target: ActorId, kind: &str, power: i64| {
            act(|world| {
                world
                    .require_actor(attacker)
                    .and(world.require_actor(target))
                    .map(|_| ())
                    .map(|()| world.hit(&Blow { attacker, target, kind, power }))
            })
        },
    );
    api.add_action(
        "damage(target: Actor, amount: int) -> int",
        "Deals damage of the kind `\"direct\"`, which only `rule_damage_taken` can change. Returns the damage taken.",
        |target: ActorId, dealt: i64| act(|world| Ok(world.damage(target, dealt, DIRECT, None))),
    );
    api.add_action(
        "damage(target: Actor, amount: int, source: Actor or ()) -> int",
        "Deals direct damage, and credits it to `source`.",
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
        "damage(target: Actor, amount: int, source: Actor or (), kind: string) -> int",
        "Deals a fixed amount of damage of a kind, which can set off reactions.",
        |target: ActorId, dealt: i64, source: Dynamic, kind: &str| {
            act(|world| {
                (!source.is_unit())
                    .then(|| expect(source))
                    .transpose()
                    .map(|source| world.damage(target, dealt, kind, source))
            })
        },
    );
    api.add_action(
        "heal(actor: Actor, amount: int) -> int",
        "Refills the actor's vital pool, up to its maximum. Returns the amount gained.",
        |id: ActorId, healed: i64| {
            act(|world| Ok(world.restore(id, &world.content().game().vital_pool().clone(), healed)))
        },
    );
    api.add_action(
        "restore(actor: Actor, name: pool, amount: int) -> int",
        "Refills any pool, up to its maximum. Returns the amount gained.",
        |id: ActorId, pool: &str, restored: i64| act(|world| Ok(world.restore(id, &world.pool_named(pool)?, restored))),
    );
    api.add_action(
        "spend(actor: Actor, name: pool, amount: int) -> bool",
        "Takes `amount` from a pool if it has enough, and returns whether it did. Never empties the vital pool.",
        |id: ActorId, pool: &str, cost: i64| {
            act(|world| {
                let (rules, pool) = (world.rules.clone(), world.pool_named(pool)?);
                let can_pay = world.require_actor(id).map(|_| world.can_spend(id, &pool, amount(cost)))?;
                Ok(can_pay.then(|| world.actor_mut(id).change_pool(&pool, -amount(cost), rules.content())).is_some())
            })
        },
    );
}

fn register_changes(api: &mut Registry) {
    api.section = "Act: creating and changing";
    api.add_action(
        "spawn(actor: actor id, near: Place) -> Actor or ()",
        "Creates an actor on the nearest free cell. Returns `()` if there is no such cell.",
        |context: Context, def: &str, near: Dynamic| {
            act(|world| world.spawn(world.find(&context, def)?, world.locate(&near)?).map(optional))
        },
    );
    api.add_action(
        "remove(actor: Actor)",
        "Removes an actor from the level without a death. The hero cannot be removed.",
        |id: ActorId| {
            act(|world| {
                if id == ActorId::HERO {
                    return Err("the hero cannot be removed; end the run with `lose()`".into());
                }
                if world.actor(id).is_some_and(|actor| actor.life != crate::state::Life::Dead) {
                    world.remove_from_map(id);
                }
                Ok(())
            })
        },
    );
    api.add_action(
        "wake(actor: Actor) -> bool",
        "Adds the actor to the end of the turn order. Returns false if it was already awake.",
        |id: ActorId| act(|world| Ok(world.wake(id))),
    );
    api.add_action(
        "raise(actor: Actor, name: stat, amount: int)",
        "Adds `amount` to a stat permanently. A pool's current value moves with its maximum.",
        |id: ActorId, stat: &str, change: i64| {
            act(|world| {
                let (who, stat, most) = (world.require_actor(id)?.into(), world.stat_named(stat)?, i64::from(NUMBER));
                let gain = world.actor_mut(id).gains.entry(stat.clone()).or_default();
                *gain = gain.saturating_add(change).clamp(-most, most);
                world.events.push(Event::Raised { who, stat, amount: change });
                Ok(())
            })
        },
    );
    api.add_action(
        "emit(actor: Actor, name: string, e: map)",
        "Raises the hook `on_NAME` about an actor. A new name defines a custom hook.",
        |id: ActorId, name: &str, facts: Map| {
            act(|world| {
                world
                    .require_actor(id)
                    .map(|_| ())
                    .map(|()| world.fire_named(&["on_", name].concat(), id, || Facts(facts)))
            })
        },
    );
}
