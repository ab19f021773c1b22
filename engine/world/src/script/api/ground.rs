//! Host functions for terrain and fields.

use super::{Context, Registry, act, look, map::at};
use crate::{
    ActorId,
    ground::Trigger,
    script::{charge, list, optional},
};
use delvers_content::{NONE, Ref, defs::TerrainDef};
use rhai::{Array, Dynamic};

pub(super) fn register(api: &mut Registry) {
    api.section = "Terrain and fields";
    api.add(
        "terrain_at(place: Place) -> terrain id or ()",
        "The cell's terrain, or `()` for plain ground or a wall.",
        |place: Dynamic| at(&place, |world, pos| optional(world.terrain_at(pos).map(ToString::to_string))),
    );
    api.add(
        "terrain_cells(terrain: terrain id) -> [Pos]",
        "Every cell that has the terrain.",
        |context: Context, id: &str| {
            look(|world| {
                let wanted: Ref<TerrainDef> = world.find(&context, id)?;
                charge(world.level().terrains.cells.len() / 8);
                Ok(list(world.level().terrains().filter(|(_, it)| **it == wanted).map(|(pos, _)| pos)))
            })
        },
    );
    api.add(
        "ground_has_tag(place: Place, tag: string) -> bool",
        "Whether the cell's terrain, prop or fields have the tag.",
        |place: Dynamic, tag: &str| at(&place, |world, pos| world.ground_has_tag(pos, &[tag.into()])),
    );
    api.add(
        "field(place: Place, field: field id) -> int",
        "The amount of a field on the cell.",
        |context: Context, place: Dynamic, id: &str| {
            look(|world| Ok(i64::from(world.field_amount(world.locate(&place)?, &world.find(&context, id)?))))
        },
    );
    api.add(
        "moves_by(actor: Actor, way: string) -> bool",
        "Whether the actor has a way of moving, such as `\"fly\"`, of its own or from an effect.",
        |id: ActorId, way: &str| look(|world| Ok(world.moves_of(world.require_actor(id)?).any(|it| &**it == way))),
    );
    api.add(
        "can_enter(actor: Actor, place: Place) -> bool",
        "Whether this actor could step onto the cell now.",
        |id: ActorId, place: Dynamic| at(&place, |world, pos| world.can_enter(id, pos)),
    );
    api.add_action(
        "set_terrain_at(place: Place, terrain: terrain id or ()) -> bool",
        "Gives a cell a terrain, or with `()` or `\"none\"` plain ground. Whoever it does not hold falls in or steps off. Returns false for a wall.",
        |context: Context, place: Dynamic, id: Dynamic| {
            act(|world| {
                let terrain = terrain_named(id)?.map(|id| world.find(&context, &id)).transpose()?;
                Ok(world.set_terrain_at(world.locate(&place)?, terrain))
            })
        },
    );
    api.add_action(
        "dig(place: Place) -> bool",
        "Turns a wall into floor, or a terrain into what its `dug` names. Returns whether it did. The map's border is never dug.",
        |place: Dynamic| {
            act(|world| {
                let (pos, layout) = (world.locate(&place)?, world.level().layout());
                match world.terrain_def(pos).and_then(|it| it.dug.as_ref()).map(|it| it.0.clone()) {
                    Some(dug) => Ok(world.set_terrain_at(pos, dug)),
                    None if !layout.is_open(pos) && layout.bounds().grown(-1).contains(pos) => world.set_terrain(pos, "floor"),
                    None => Ok(false),
                }
            })
        },
    );
    api.add_action(
        "add_field(place: Place, field: field id, amount: int)",
        "Adds to a field on the cell, or takes from it. 100 is a strong dose. A wall or an `airtight` terrain takes none.",
        |context: Context, place: Dynamic, id: &str, amount: i64| {
            act(|world| {
                world.release_field(world.locate(&place)?, &world.find(&context, id)?, amount);
                Ok(())
            })
        },
    );
    api.add_action(
        "strike_ground(cells: [Place], kind: string)",
        "Sets off the reactions to a kind of damage on the cells. It hurts nobody by itself.",
        |cells: Array, kind: &str| {
            act(|world| {
                world.set_off(Trigger::Damage { kind: kind.into(), source: None }, &world.locate_all(&cells)?);
                Ok(())
            })
        },
    );
}

/// Reads a script's `terrain id or ()`.
pub(super) fn terrain_named(value: Dynamic) -> Result<Option<rhai::ImmutableString>, String> {
    let id = (!value.is_unit()).then(|| crate::script::expect::<rhai::ImmutableString>(value)).transpose()?;
    Ok(id.filter(|id| id != NONE))
}
