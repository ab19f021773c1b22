//! The schemas of the types that are read by hand.

use crate::{ModId, Placed, Ref, ScriptPath, defs::*, scope::check};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;

/// A `pattern` that starts with this names a vocabulary instead. It is the one keyword that survives as a map's key.
pub(super) const VOCABULARY: &str = "one of: ";
pub(super) const KEYS: &str = "$key";
pub(super) const MODS: &str = "$mod";

fn word_of(vocabulary: &str) -> Schema {
    json_schema!({ "type": "string", "pattern": format!("{VOCABULARY}{vocabulary}") })
}

macro_rules! inline_schemas {
    ($([$($generics:tt)*] $type:ty: |$generator:pat_param| $schema:expr,)*) => {$(
        impl<$($generics)*> JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )*};
}

inline_schemas! {
    [T: Definition] Ref<T>: |_| word_of(T::KIND.name()),
    [] ScriptPath: |_| word_of(check::SCRIPT),
    [] ImagePath: |_| word_of(check::IMAGE),
    [] AudioPath: |_| word_of(check::AUDIO),
    [] StatName: |_| word_of(check::STAT),
    [] PoolName: |_| word_of(check::POOL),
    [] SlotName: |_| word_of(check::SLOT),
    [] SlotKind: |_| word_of(check::SLOT_KIND),
    [] Key: |_| word_of(KEYS),
    [] ModId: |_| word_of(MODS),
    [] Flag: |_| json_schema!({ "type": "string" }),
    [] Goal: |_| json_schema!({ "type": "string" }),
    [] Objective: |_| json_schema!({ "type": "string" }),
    [] Param: |_| json_schema!({}),
    [] crate::defs::ParamType: |_| json_schema!({ "type": ["string", "array", "object"] }),
    [T: JsonSchema] Placed<T>: |generator| generator.subschema_for::<T>(),
    [const MIN: i32, const MAX: i32] Within<MIN, MAX>: |_| {
        json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    },
    [const MIN: i32, const MAX: i32] Span<MIN, MAX>: |generator| {
        json_schema!({ "type": "array", "items": generator.subschema_for::<Within<MIN, MAX>>(), "maxItems": 2 })
    },
    [] Mark: |_| {
        let [actor, prop, item] = [Kind::Actors, Kind::Props, Kind::Items].map(|kind| word_of(kind.name()));
        json_schema!({ "anyOf": [actor, { "type": "object", "properties": { "actor": actor, "prop": prop, "item": item } }] })
    },
}

/// Derived for a map, it would take any key.
pub(crate) fn shape_weights(generator: &mut SchemaGenerator) -> Schema {
    let shapes = delvers_grid::Shape::json_schema(generator).to_value();
    let forms = shapes["oneOf"].as_array().into_iter().flatten();
    let names = forms.flat_map(|form| form["enum"].as_array().into_iter().flatten().chain(form.get("const")));
    let weight = generator.subschema_for::<Weight>().to_value();
    let properties: serde_json::Value = names.filter_map(|name| Some((name.as_str()?, weight.clone()))).collect();
    json_schema!({ "type": "object", "properties": properties })
}

/// Prompts without conditions may be listed.
pub(crate) fn talk(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [generator.subschema_for::<Talk>(), generator.subschema_for::<Vec<Ref<PromptDef>>>()] })
}
