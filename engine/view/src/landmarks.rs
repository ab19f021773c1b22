//! The places that exploring leads to and the minimap marks.

use crate::words::Phrase;
use delvers_grid::Pos;
use delvers_world::{ActorId, World};

/// Returns the cell and name of each prop, and each actor that is not awake, that has `hint` and is on a seen cell.
pub(crate) fn landmarks(world: &World, hint: &str) -> Vec<(Pos, Phrase)> {
    let (level, content) = (world.level(), world.content());
    let props = level.props().filter(|(_, prop)| content[&prop.def].hints.contains_key(hint));
    let actors =
        level.actors().filter(|it| it.id != ActorId::HERO && !it.awake && content[&it.def].hints.contains_key(hint));
    let named = props.map(|(pos, prop)| (pos, Phrase::of_prop(prop, content)));
    named
        .chain(actors.map(|it| (it.at, Phrase::of_actor(it, content))))
        .filter(|(pos, _)| level.is_seen(*pos))
        .collect()
}
