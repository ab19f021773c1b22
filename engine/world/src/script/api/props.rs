//! Host functions for props and walls.

use super::{Context, Registry, act, look, map::at};
use crate::{
    Prop,
    script::{handles::PropHandle, list, optional},
};
use rhai::Dynamic;

pub(super) fn register(api: &mut Registry) {
    api.section = "Props and walls";
    api.add_basics(|prop: &PropHandle| prop.def.to_string());
    api.add("prop_at(place: Place) -> Prop or ()", "The prop on a cell.", |place: Dynamic| {
        at(&place, |world, pos| optional(world.level().prop_at(pos).map(|prop| PropHandle::new(pos, prop))))
    });
    api.add("props() -> [Prop]", "Every prop on the level.", || {
        look(|world| Ok(list(world.level().props().map(|(pos, prop)| PropHandle::new(pos, prop)))))
    });
    api.add("Prop.id -> prop id", "The id of the prop's definition, as `mod:id`.", |prop: &mut PropHandle| {
        prop.def.to_string()
    });
    api.add("Prop.pos -> Pos", "The prop's cell.", |prop: &mut PropHandle| prop.at);
    api.add(
        "has_tag(prop: Prop, tag: string) -> bool",
        "Whether the prop's definition has the tag.",
        |prop: PropHandle, tag: &str| look(|world| Ok(world.content()[&prop.def].tags.iter().any(|it| &**it == tag))),
    );
    api.add_action(
        "place_prop(prop: prop id, place: Place) -> Prop",
        "Puts a prop on an open cell, in place of any that is there.",
        |context: Context, def: &str, place: Dynamic| {
            act(|world| {
                let (def, pos) = (world.find(&context, def)?, world.locate(&place)?);
                if !world.level().layout().is_open(pos) {
                    return Err(format!("{pos} is inside a wall; `nearest_free` finds a cell for a prop"));
                }
                let prop = Prop::new(def, world.state.new_id());
                let handle = PropHandle::new(pos, &prop);
                world.set_prop(pos, Some(prop));
                Ok(handle)
            })
        },
    );
    api.add_action("remove(prop: Prop)", "Takes a prop away.", |prop: PropHandle| {
        act(|world| {
            if prop.find(world).is_some() {
                world.set_prop(prop.at, None);
            }
            Ok(())
        })
    });
    api.add_action("set_terrain(place: Place, terrain: string) -> bool", "Makes a cell `\"wall\"`, `\"floor\"` or `\"doorway\"`. Returns false outside the map, or for a wall over an actor, prop or item.", |place: Dynamic, terrain: &str| {
        act(|world| world.set_terrain(world.locate(&place)?, terrain))
    });
    api.add_action(
        "reveal(cells: [Place])",
        "Puts the cells, and the walls around them, on the hero's map. It wakes nobody, and shows no creature.",
        |cells: rhai::Array| {
            act(|world| {
                world.locate_all(&cells)?.into_iter().for_each(|cell| world.chart(cell));
                Ok(())
            })
        },
    );
}
