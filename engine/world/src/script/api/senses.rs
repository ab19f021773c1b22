//! Host functions for actors' awareness of the hero.

use super::{Registry, act, look};
use crate::{ActorId, Alertness, script::optional};
use rhai::Dynamic;

pub(super) fn register(api: &mut Registry) {
    api.section = "Noticing the hero";
    api.add(
        "Actor.alertness -> string or ()",
        "`\"unaware\"`, `\"searching\"` or `\"alert\"`, or `()` if the actor has no `senses`.",
        |id: &mut ActorId| {
            look(|world| {
                Ok(optional(world.require_actor(*id)?.alertness(world.content()).map(|it| it.name().to_owned())))
            })
        },
    );
    api.add(
        "Actor.last_seen -> Pos or ()",
        "The cell where the actor last noticed the hero, or was sent to search.",
        |id: &mut ActorId| look(|world| Ok(optional(world.require_actor(*id)?.suspicion.map(|it| it.last_seen)))),
    );
    api.add_action(
        "alert(actor: Actor, place: Place)",
        "Makes the actor search at the place. Does nothing if the actor is alert or asleep.",
        |id: ActorId, place: Dynamic| {
            act(|world| {
                let (actor, place) = (world.require_actor(id)?, world.locate(&place)?);
                if actor.awake && actor.alertness(world.content()) != Some(Alertness::Alert) {
                    world.set_searching(id, place);
                }
                Ok(())
            })
        },
    );
    api.add_action("calm(actor: Actor)", "Makes the actor unaware of the hero.", |id: ActorId| {
        act(|world| world.require_actor(id).map(drop).map(|()| world.actor_mut(id).suspicion = None))
    });
    api.add_action(
        "put_to_sleep(actor: Actor)",
        "Makes the actor unaware, and takes it out of the turn order until `wake`.",
        |id: ActorId| act(|world| world.require_actor(id).map(drop).map(|()| world.put_to_sleep(id))),
    );
}
