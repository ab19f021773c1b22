//! What merging a level over its parent does besides merging maps: a later way to shape it overrules an earlier one.

use crate::{
    defs::StepDef,
    yaml::{Map, Node, Value},
};
use std::sync::Arc;

fn fields_mut(node: &mut Node) -> Option<&mut Map> {
    if let Value::Map(map) = &mut node.value { Some(Arc::make_mut(map)) } else { None }
}

fn steps_mut(level: &mut Node) -> Option<&mut Map> {
    fields_mut(&mut fields_mut(level)?.get_mut("steps")?.node)
}

/// Rewrites a step's bare `caves:` as `caves: {}`, which would otherwise read as no shape at all.
pub(crate) fn fill_in_empty_steps(level: &mut Node) {
    let steps = level.get("steps").is_some().then(|| steps_mut(level)).flatten();
    for step in steps.into_iter().flat_map(Map::values_mut).filter_map(|step| fields_mut(&mut step.node)) {
        let empty = step
            .iter_mut()
            .filter(|(key, it)| it.node.is_empty() && &***key != "script" && StepDef::KINDS.contains(&&***key));
        empty.for_each(|(_, it)| it.node.value = Value::Map(Arc::default()));
    }
}

fn gives_a_shape(steps: &Node) -> bool {
    let steps = steps.get("$replace").unwrap_or(steps);
    steps.entries().any(|(_, step)| StepDef::SHAPES.iter().any(|kind| step.node.get(kind).is_some()))
}

/// Removes from `level` what the fields in `layer`, which are about to be merged over it, overrule.
pub(crate) fn remove_overruled(level: &mut Node, layer: &Node) {
    let has_shape = level.get("steps").is_some_and(gives_a_shape);
    let gives_rooms = layer.get("generator").is_some_and(|it| it.map().is_some());
    let overruled: &[&str] = match (has_shape, layer.get("steps")) {
        (true, None) if gives_rooms => &["steps", "size"],
        // An inherited `size` was chosen for a `generator`'s rooms, and would silently cut another shape short.
        (false, steps) if layer.get("size").is_none() && (gives_rooms || steps.is_some_and(gives_a_shape)) => &["size"],
        _ => &[],
    };
    if overruled.iter().any(|key| level.get(key).is_some()) {
        fields_mut(level).into_iter().for_each(|fields| fields.retain(|key, _| !overruled.contains(&&**key)));
    }
    for (name, change) in layer.get("steps").into_iter().flat_map(Node::entries) {
        let is_given =
            |kind: &str| change.node.get(kind).is_some_and(|it| it.text().is_none_or(|it| &**it != "$unset"));
        let step = steps_mut(level).and_then(|steps| fields_mut(&mut steps.get_mut(name)?.node));
        if let Some(step) = step.filter(|_| StepDef::KINDS.into_iter().any(is_given)) {
            let kind_of = |key: &str| if matches!(key, "params" | "types") { "script".into() } else { key.to_owned() };
            step.retain(|key, _| !StepDef::KINDS.contains(&&*kind_of(key)) || change.node.get(&kind_of(key)).is_some());
        }
    }
}
