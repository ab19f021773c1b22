//! Host functions for factions, targets and followers.

use super::{Context, Registry, act, actors::query_actor, look, track};
use crate::{
    Actor, ActorId, World,
    script::{expect, lending::RhaiResult, optional},
};
use rhai::{Dynamic, ImmutableString};

fn ask(id: ActorId, question: fn(&World, &Actor) -> bool) -> RhaiResult<bool> {
    track(|world| world.track(move |world| world.require_actor(id).map(|actor| question(world, actor))))
}

fn compare(one: ActorId, other: ActorId, question: fn(&World, ActorId, ActorId) -> bool) -> RhaiResult<bool> {
    track(|world| Ok(world.track(move |world| question(world, one, other))))
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Factions and followers";
    api.add(
        "target(actor: Actor) -> Actor or ()",
        "The foe to fight: the weakest beside the actor, or else the nearest on foot, of the hero and those who are awake. A follower looks only within 6 steps of the hero.",
        |id: ActorId| look(|world| Ok(optional(world.target_of(id)))),
    );
    api.add(
        "hates(actor: Actor, other: Actor) -> bool",
        "Whether the two can attack each other.",
        |one: ActorId, other: ActorId| compare(one, other, World::are_foes),
    );
    api.add(
        "is_ally(actor: Actor, other: Actor) -> bool",
        "Whether the two are of one faction, and at peace. An actor is its own ally.",
        |one: ActorId, other: ActorId| compare(one, other, World::are_allies),
    );
    api.add(
        "Actor.faction -> faction id or ()",
        "The faction that the actor fights for now, or `()` for a default faction that the game has not named.",
        |id: &mut ActorId| {
            query_actor(*id, |actor, content| content.faction_of(actor.side(content)).map(ToString::to_string))
                .map(optional)
        },
    );
    api.add(
        "Actor.takes_sides -> bool",
        "Whether the actor is hostile, follows the hero, or has been given a faction. False for a bystander.",
        |id: &mut ActorId| ask(*id, World::takes_sides),
    );
    api.add(
        "Actor.follows -> bool",
        "Whether the actor follows the hero. A hostile one never does.",
        |id: &mut ActorId| ask(*id, World::is_follower),
    );
    api.add_action(
        "set_faction(actor: Actor, faction: faction id or ())",
        "Moves the actor to a faction for good, or with `()` back to its own. An effect's `faction` wins while it lasts.",
        |context: Context, id: ActorId, faction: Dynamic| {
            act(|world| {
                let name = (!faction.is_unit()).then(|| expect::<ImmutableString>(faction)).transpose()?;
                let faction = world.require_actor(id).and(name.map(|name| world.find(&context, &name)).transpose())?;
                world.change_side(id, |actor| actor.faction = faction);
                Ok(())
            })
        },
    );
    api.add_action(
        "set_follows(actor: Actor, follows: bool)",
        "Makes the actor follow the hero or stay behind, whatever its definition says.",
        |id: ActorId, follows: bool| {
            act(|world| {
                world.require_actor(id)?;
                let actor = world.actor_mut(id);
                (actor.follows, actor.has_joined) = (Some(follows), false);
                world.join_if_follower(id);
                Ok(())
            })
        },
    );
}
