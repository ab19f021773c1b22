//! Host functions for abilities and cooldowns.

use super::{Context, Registry, act, amount, calling_mod, look};
use crate::{
    ActorId, Command, limits,
    script::{lending::RhaiResult, list},
};
use delvers_content::{
    Id, Ref,
    defs::{AbilityDef, Target},
};
use rhai::Dynamic;

const NOT_AIMING: &str = "no item or ability is being used; call this in `activate`";

fn invoke(context: &Context<'_>, id: ActorId, ability: &str, place: Option<Dynamic>) -> RhaiResult<bool> {
    act(|world| {
        let body = world.body_of(world.require_actor(id)?);
        let at = place.map(|place| world.extent_of(&place)).transpose()?.map(|place| body.nearest_cells(place).1);
        let checked = world.check_for(id, &Command::Invoke(world.find(context, ability)?, at));
        Ok(checked.is_ok_and(|action| world.attempt(|world| world.perform(id, action)).is_ok()))
    })
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Abilities and cooldowns";
    api.add(
        "abilities(actor: Actor) -> [string]",
        "The ids of the actor's abilities, from every source.",
        |id: ActorId| {
            look(|world| Ok(list(world.require_actor(id)?.abilities(world.content()).into_iter().map(Ref::to_string))))
        },
    );
    api.add(
        "aimed_cells() -> [Pos]",
        "In `activate`, `refusal` or `touches`: the cells of the `shape` as it is aimed, or else the target's cell.",
        || {
            look(|world| {
                let aiming = world.dispatch.aiming.ok_or(NOT_AIMING)?;
                Ok(list(world.cells_of_shape(aiming)))
            })
        },
    );
    api.add(
        "recipient() -> Actor",
        "In `activate` or `refusal`: the target with `target: ally`, and otherwise the user.",
        || {
            look(|world| {
                let aiming = world.dispatch.aiming.ok_or(NOT_AIMING)?;
                let ally = aiming.at.filter(|_| aiming.target == Target::Ally).and_then(|at| world.actor_at(at));
                Ok(ally.map_or(aiming.user, |ally| ally.id))
            })
        },
    );
    api.add_action(
        "invoke(actor: Actor, ability: ability id) -> bool",
        "Uses an ability that takes no target, if the actor could use it by command. Returns whether it did.",
        |context: Context, id: ActorId, ability: &str| invoke(&context, id, ability, None),
    );
    api.add_action(
        "invoke(actor: Actor, ability: ability id, target: Place) -> bool",
        "Uses an ability on a target.",
        |context: Context, id: ActorId, ability: &str, place: Dynamic| invoke(&context, id, ability, Some(place)),
    );
    api.add_action(
        "learn(actor: Actor, ability: ability id)",
        "Gives the actor an ability for good.",
        |context: Context, id: ActorId, ability: &str| {
            act(|world| {
                let ability: Ref<AbilityDef> = world.require_actor(id).and(world.find(&context, ability))?;
                let learned = &mut world.actor_mut(id).learned;
                learned.extend((!learned.contains(&ability)).then_some(ability));
                Ok(())
            })
        },
    );
    api.add(
        "is_ready(actor: Actor, ability: ability id) -> bool",
        "Whether the actor has the ability, can pay for it, and need not wait for it.",
        |context: Context, id: ActorId, ability: &str| {
            look(|world| Ok(world.check_readiness(id, &world.find(&context, ability)?).is_ok()))
        },
    );
    api.add(
        "is_ready(actor: Actor, name: string, cooldown: int) -> bool",
        "Whether `cooldown` whole rounds have passed since the last `start_cooldown` of that name.",
        |context: Context, id: ActorId, name: &str, cooldown: i64| {
            let name = Id::qualified(calling_mod(&context), name);
            look(|world| Ok(world.cooldown_left(world.require_actor(id)?, &name, amount(cooldown) as u64) == 0))
        },
    );
    api.add_action(
        "start_cooldown(actor: Actor, name: string)",
        "Notes that the actor has used something in this round: an ability by its id, or anything else by any name.",
        |context: Context, id: ActorId, name: &str| {
            act(|world| {
                let (name, known) = (Id::qualified(calling_mod(&context), name), &world.require_actor(id)?.last_used);
                if name.len() > limits::NAME_BYTES || known.len() >= limits::COOLDOWNS && !known.contains_key(&*name) {
                    let (most, bytes) = (limits::COOLDOWNS, limits::NAME_BYTES);
                    return Err(format!("an actor has up to {most} cooldowns, with names of up to {bytes} bytes"));
                }
                world.start_cooldown(id, &name);
                Ok(())
            })
        },
    );
    api.add_action(
        "reset_cooldown(actor: Actor, name: string)",
        "Makes an ability, or anything else with a cooldown, ready at once.",
        |context: Context, id: ActorId, name: &str| {
            let name = Id::qualified(calling_mod(&context), name);
            act(|world| world.require_actor(id).map(drop).map(|()| _ = world.actor_mut(id).last_used.remove(&*name)))
        },
    );
}
