//! Host functions for timed effects, on actors and on cells.

use super::{Context, Registry, act, amount, look, track};
use crate::{
    ActiveEffect, ActorId, Area, World,
    rules::Source,
    script::{lending::RhaiResult, list, optional},
    state::AreaId,
};
use delvers_content::defs::EffectDef;
use rhai::Array;

const MOST_STRENGTH: i64 = 1_000;

fn afflict(context: &Context<'_>, id: ActorId, effect: &str, rounds: Option<i64>, strength: i64) -> RhaiResult<()> {
    act(|world| {
        let effect = world.find::<EffectDef>(context, effect)?;
        let rounds = amount(rounds.unwrap_or(world.content()[&effect].rounds.get().into()));
        if world.require_actor(id)?.is_alive() && rounds > 0 && strength > 0 {
            world.afflict(id, &effect, rounds as u32, strength.min(MOST_STRENGTH) as u16);
        }
        Ok(())
    })
}

/// Answers a question about an effect on an actor. The answer is 0 if the actor lacks the effect.
fn query_effect(
    context: &Context<'_>,
    id: ActorId,
    effect: &str,
    question: fn(&ActiveEffect) -> i64,
) -> RhaiResult<i64> {
    track(|world| {
        let effect = world.find::<EffectDef>(context, effect)?;
        world.track_actor(id, move |actor, _| actor.effects.iter().find(|it| it.effect == effect).map_or(0, question))
    })
}

fn cover(context: &Context<'_>, source: Option<ActorId>, effect: &str, cells: &Array) -> RhaiResult<AreaId> {
    act(|world| world.cover(&world.find(context, effect)?, world.cells_of_all(cells)?, source))
}

impl World {
    pub(super) fn require_area(&self, id: AreaId) -> Result<&Area, String> {
        self.level().areas().iter().find(|area| area.id == id).ok_or("this area has ended".into())
    }
}

fn query_area<T>(id: AreaId, question: impl FnOnce(&Area, &World) -> T) -> RhaiResult<T> {
    look(|world| world.require_area(id).map(|area| question(area, world)))
}

pub(super) fn register(api: &mut Registry) {
    register_doses(api);
    register_areas(api);
}

fn register_doses(api: &mut Registry) {
    api.section = "Effects";
    api.add(
        "has_effect(actor: Actor, effect: effect id) -> bool",
        "Whether the actor has the effect.",
        |context: Context, id: ActorId, effect: &str| query_effect(&context, id, effect, |_| 1).map(|found| found > 0),
    );
    api.add(
        "rounds_left(actor: Actor, effect: effect id) -> int",
        "The rounds that the effect still lasts, counting this one, or 0.",
        |context: Context, id: ActorId, effect: &str| query_effect(&context, id, effect, |it| it.rounds_left.into()),
    );
    api.add(
        "strength(actor: Actor, effect: effect id) -> int",
        "The strength of the effect on the actor, or 0.",
        |context: Context, id: ActorId, effect: &str| query_effect(&context, id, effect, |it| it.strength.into()),
    );
    api.add(
        "this_strength() -> int",
        "In the script of an effect on an actor, its strength. Anywhere else, 1.",
        || {
            look(|world| {
                Ok(if let Some(Source::Effect { strength }) = world.dispatch.source { strength.into() } else { 1_i64 })
            })
        },
    );
    api.add_action(
        "add_effect(actor: Actor, effect: effect id)",
        "Starts an effect on the actor, or prolongs it. An effect with `stacks` also gains 1 strength.",
        |context: Context, id: ActorId, effect: &str| afflict(&context, id, effect, None, 1),
    );
    api.add_action(
        "add_effect(actor: Actor, effect: effect id, rounds: int)",
        "Starts or prolongs an effect, for `rounds` instead of its usual duration.",
        |context: Context, id: ActorId, effect: &str, rounds: i64| afflict(&context, id, effect, Some(rounds), 1),
    );
    api.add_action(
        "add_effect(actor: Actor, effect: effect id, rounds: int, strength: int)",
        "Starts or prolongs an effect with a strength of up to 1,000. The greater strength wins, or with `stacks` they add up.",
        |context: Context, id: ActorId, effect: &str, rounds: i64, strength: i64| {
            afflict(&context, id, effect, Some(rounds), strength)
        },
    );
    api.add_action(
        "remove_effect(actor: Actor, effect: effect id) -> bool",
        "Ends an effect early, without calling its `expire`. Returns whether the actor had the effect.",
        |context: Context, id: ActorId, effect: &str| act(|world| Ok(world.cure(id, &world.find(&context, effect)?))),
    );
}

fn register_areas(api: &mut Registry) {
    api.add_basics(|area: &AreaId| format!("area {}", area.0));
    api.add_action(
        "cover(effect: effect id, cells: [Place]) -> Area",
        "Starts an effect on cells.",
        |context: Context, effect: &str, cells: Array| cover(&context, None, effect, &cells),
    );
    api.add_action(
        "cover(source: Actor, effect: effect id, cells: [Place]) -> Area",
        "Starts an effect on cells, with an actor as its source. A `warning` effect announces an attack, which the effect's `expire` then carries out.",
        |context: Context, id: ActorId, effect: &str, cells: Array| cover(&context, Some(id), effect, &cells),
    );
    api.add("areas() -> [Area]", "Every area on the level. An area is an effect on cells.", || {
        look(|world| Ok(list(world.level().areas().iter().map(|area| area.id))))
    });
    api.add("Area.id -> effect id", "The id of the area's effect, as `mod:id`.", |id: &mut AreaId| {
        query_area(*id, |area, _| area.effect.to_string())
    });
    api.add("Area.cells -> [Pos]", "The cells that the area covers.", |id: &mut AreaId| {
        query_area(*id, |area, _| list(area.cells.clone()))
    });
    api.add(
        "Area.source -> Actor or ()",
        "The actor that made the area, if it is still on the level.",
        |id: &mut AreaId| query_area(*id, |area, world| optional(area.source.filter(|&it| world.actor(it).is_some()))),
    );
    api.add(
        "rounds_left(area: Area) -> int",
        "The rounds that the area still lasts, counting this one.",
        |id: AreaId| query_area(id, |area, _| i64::from(area.rounds_left)),
    );
    api.add_action("remove(area: Area)", "Ends an area early, without calling its `expire`.", |id: AreaId| {
        act(|world| {
            world.remove_areas(|area| area.id == id);
            Ok(())
        })
    });
}
