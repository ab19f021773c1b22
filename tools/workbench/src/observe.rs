//! The world as JSON: what `drive` prints, and what scenarios compare their expectations with.

use delvers_content::{
    Content, Name,
    defs::{DeedDef, Goal, Objective},
};
use delvers_grid::Pos;
use delvers_world::{Actor, DeedState, Prop, Stack, World};
use serde_json::{Map, Value, json};

/// Sums the counts by id into a JSON object.
pub(crate) fn tally<'a>(counts: impl IntoIterator<Item = (&'a str, i64)>) -> Value {
    let mut totals = Map::new();
    for (id, count) in counts {
        let total = totals.get(id).and_then(Value::as_i64).unwrap_or(0).saturating_add(count);
        totals.insert(id.into(), total.into());
    }
    totals.into()
}

fn items<'a>(stacks: impl IntoIterator<Item = &'a Stack>) -> Value {
    tally(stacks.into_iter().map(|stack| (stack.item.def.as_str(), stack.count)))
}

fn gear(stack: &Stack, owner: &Actor, world: &World) -> Value {
    let (item, content) = (&stack.item, world.content());
    json!({
        "key": owner.key_of(stack).to_string(),
        "id": item.def,
        "name": world.label_of(item).name(content),
        "affixes": item.affixes(content).collect::<Vec<_>>(),
        "charges": item.charges(content),
        "level": item.level(),
        "count": stack.count,
        "slot": owner.equipment().find(|(_, worn)| std::ptr::eq(*worn, stack)).map(|(slot, _)| slot),
        "identified": world.is_identified(&item.def),
    })
}

pub(crate) fn actor(actor: &Actor, world: &World) -> Value {
    let (content, game) = (world.content(), world.content().game());
    let mut fields = Map::from_iter([("id".into(), json!(actor.def)), ("at".into(), json!(actor.at))]);
    fields.extend(game.pools.keys().map(|pool| (pool.to_string(), actor.pool(pool, content).into())));
    let rest = [
        ("stats", game.stat_names().map(|stat| (stat.to_string(), actor.base_stat(stat, content))).collect()),
        ("items", items(actor.stacks())),
        (
            "equipped",
            game.slots
                .keys()
                .map(|slot| (slot.to_string(), json!(actor.equipped(slot).map(|stack| &stack.item.def))))
                .collect(),
        ),
        ("effects", tally(actor.effects.iter().map(|it| (it.effect.as_str(), it.rounds_left.into())))),
        ("phase", json!(actor.phase)),
        ("awake", actor.awake.into()),
    ];
    fields.extend(rest.map(|(name, value)| (name.to_owned(), value)));
    // Do not overwrite a pool that the game calls `name`, or like one of the later fields.
    if actor.given_name.is_some() && !fields.contains_key("name") {
        fields.insert("name".into(), actor.name(content).into());
    }
    let abilities = actor.abilities(content);
    let waits = abilities.iter().map(|id| (id.as_str(), world.rounds_until_ready(actor, id) as i64));
    let later = [
        ("gear", actor.stacks().map(|stack| gear(stack, actor, world)).collect()),
        ("faction", json!(content.faction_of(actor.side(content)))),
        ("hostile", world.is_hostile(actor).into()),
        ("speed", actor.speed(content).percent().into()),
        ("size", actor.body(content).w.into()),
        ("cooldowns", tally(waits)),
        ("strengths", tally(actor.effects.iter().map(|it| (it.effect.as_str(), it.strength.into())))),
    ];
    later.into_iter().for_each(|(name, value)| _ = fields.entry(name).or_insert(value));
    if let Some(alertness) = actor.alertness(content) {
        fields.entry("alertness").or_insert(alertness.name().into());
    }
    fields.into()
}

/// Returns the state of each started quest, and of each of its objectives.
pub(crate) fn quests(world: &World) -> Value {
    let goals = world.quests().flat_map(|(quest, _)| {
        let objective = |name: &Name| Goal::Objective(Objective { quest: quest.clone(), name: name.clone() });
        [Goal::Quest(quest.clone())].into_iter().chain(world.content()[quest].objectives.keys().map(objective))
    });
    goals.map(|goal| (goal.to_string(), world.state_of(&goal).name())).collect()
}

/// Returns `"earned"` or the progress, for each deed that has any.
pub(crate) fn deeds(world: &World) -> Value {
    let state = |id| match world.deed_state(id) {
        DeedState::Earned => Some(json!("earned")),
        DeedState::Progress(progress) => (progress > 0).then(|| json!(progress)),
    };
    world.content().all::<DeedDef>().keys().filter_map(|id| Some((id.to_string(), state(id)?))).collect()
}

fn prop(at: Pos, prop: &Prop, content: &Content) -> Value {
    let mut fields = json!({ "id": prop.def, "at": at });
    if prop.given_name.is_some() {
        fields["name"] = prop.name(content).into();
    }
    fields
}

pub(crate) fn cell(world: &World, at: Pos) -> Value {
    let level = world.level();
    let areas = level.areas().iter().filter(|area| area.covers(at));
    json!({
        "at": at,
        "wall": !level.layout().is_open(at),
        "terrain": world.terrain_at(at),
        "fields": tally(world.fields_at(at).map(|(id, _, amount)| (id.as_str(), amount.into()))),
        "prop": level.prop_at(at).map(|prop| &prop.def),
        "items": items(level.items_at(at)),
        "effects": tally(areas.map(|area| (area.effect.as_str(), area.rounds_left.into()))),
        "visible": world.is_visible(at),
        "seen": level.is_seen(at),
    })
}

/// Returns each meter's percentage, or `None` for a hidden meter.
pub(crate) fn meters(world: &mut World) -> Vec<(Name, Option<i64>)> {
    world.content().shown_meters().into_iter().map(|rule| (rule.clone(), world.shown_meter(&rule))).collect()
}

pub(crate) fn world(world: &World) -> Map<String, Value> {
    let (content, level) = (world.content(), world.level());
    let others = level.actors().filter(|it| it.id != world.hero().id);
    let prompt = world.prompt().map(|prompt| json!({ "id": prompt.def, "options": world.options(prompt).map(|offer| offer.name).collect::<Vec<_>>() }));
    let fields = [
        ("turn", world.turn().into()),
        ("level", json!(level.id())),
        ("hash", format!("{:016x}", world.state().hash()).into()),
        ("hero", actor(world.hero(), world)),
        ("actors", others.map(|it| actor(it, world)).collect()),
        ("props", level.props().map(|(at, it)| prop(at, it, content)).collect()),
        ("piles", level.piles().map(|(at, pile)| json!({ "items": items(pile), "at": at })).collect()),
        (
            "areas",
            level
                .areas()
                .iter()
                .map(|area| json!({ "id": area.effect, "cells": area.cells, "rounds": area.rounds_left }))
                .collect(),
        ),
        ("prompt", json!(prompt)),
        ("quests", quests(world)),
        ("deeds", deeds(world)),
        ("variants", json!(world.variants_of(level.id()).collect::<Vec<_>>())),
        ("date", json!(world.dated().map(|dated| dated.date))),
        ("outcome", json!(world.outcome())),
        ("ending", json!(world.ending())),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
