//! What actors know of the hero.

use super::{Registry, act, look};
use crate::{ActorId, Alertness, script::optional};
use rhai::Dynamic;

pub(super) fn register(api: &mut Registry) {
    api.section = "Noticing the hero";
    api.add(
        "Actor.alertness -> string or ()",
        "`\"unaware\"`, `\"searching\"` or `\"alert\"`, if it has `senses`.",
        |id: &mut ActorId| {
            look(|world| Ok(optional(world.known(*id)?.alertness(world.content()).map(|it| it.name().to_owned()))))
        },
    );
    api.add(
        "Actor.last_seen -> Pos or ()",
        "Where it last noticed the hero, or was sent to look.",
        |id: &mut ActorId| look(|world| Ok(optional(world.known(*id)?.suspicion.map(|it| it.last_seen)))),
    );
    api.add_action(
        "alert(actor: Actor, place: Place)",
        "Sets it searching there. One that is alert or asleep stays so.",
        |id: ActorId, place: Dynamic| {
            act(|world| {
                let (actor, place) = (world.known(id)?, world.locate(&place)?);
                if actor.awake && actor.alertness(world.content()) != Some(Alertness::Alert) {
                    world.set_searching(id, place);
                }
                Ok(())
            })
        },
    );
    api.add_action("calm(actor: Actor)", "Makes it unaware.", |id: ActorId| {
        act(|world| world.known(id).map(drop).map(|()| world.actor_mut(id).suspicion = None))
    });
    api.add_action(
        "put_to_sleep(actor: Actor)",
        "Takes it out of the turn order, unaware, until `wake`.",
        |id: ActorId| act(|world| world.known(id).map(drop).map(|()| world.put_to_sleep(id))),
    );
}
