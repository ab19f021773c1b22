//! The places that exploring leads to and the minimap marks.

use crate::words::Phrase;
use delvers_grid::Pos;
use delvers_world::{ActorId, World};

/// The props and residents that the player has seen and that have a hint.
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
