//! Hand-written schemas, for the types with custom deserialisation.

use crate::{
    ModId, Placed, Ref, ScriptPath,
    defs::*,
    expected::{VOCABULARY, check},
    schema::vocabulary::{KEYS, MODS},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use std::borrow::Cow;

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
    [T: Definition] OrNone<T>: |_| word_of(T::KIND.name()),
    [] TerrainOrProp: |_| word_of(check::TERRAIN_OR_PROP),
    [] ScriptPath: |_| word_of(check::SCRIPT),
    [] FontPath: |_| word_of(check::FONT),
    [] ImagePath: |_| word_of(check::IMAGE),
    [] AudioPath: |_| word_of(check::AUDIO),
    [] StatName: |_| word_of(check::STAT),
    [] PoolName: |_| word_of(check::POOL),
    [] SlotName: |_| word_of(check::SLOT),
    [] SlotKind: |_| word_of(check::SLOT_KIND),
    [] Key: |_| word_of(KEYS),
    [] ModId: |_| word_of(MODS),
    [] Flag: |_| json_schema!({ "type": "string" }),
    [] Goal: |_| word_of(check::GOAL),
    [] Objective: |_| word_of(check::OBJECTIVE),
    [] Param: |_| json_schema!({}),
    [] crate::defs::ParamType: |_| json_schema!({ "type": ["string", "array", "object"] }),
    [T: JsonSchema] Placed<T>: |generator| generator.subschema_for::<T>(),
    [const MIN: i32, const MAX: i32] Within<MIN, MAX>: |_| {
        json_schema!({ "type": "integer", "minimum": MIN, "maximum": MAX })
    },
    [const MIN: i32, const MAX: i32] Span<MIN, MAX>: |generator| {
        json_schema!({ "type": "array", "items": generator.subschema_for::<Within<MIN, MAX>>(), "maxItems": 2 })
    },
    [] Mark: |generator| {
        let kinds = [Kind::Actors, Kind::Props, Kind::Items, Kind::Loot, Kind::Terrains];
        let [actor, prop, item, loot, terrain] = kinds.map(|kind| word_of(kind.name()));
        let mut fields = json_schema!({ "actor": actor, "prop": prop, "item": item, "loot": loot, "terrain": terrain });
        let alternative = json_schema!({ "anyOf": [actor, { "type": "object", "properties": fields }] });
        fields.insert("one_of".into(), json_schema!({ "type": "array", "items": alternative }).into());
        fields.insert("doorway".into(), json_schema!({ "type": "boolean" }).into());
        fields.insert("pick".into(), generator.subschema_for::<Pick>().into());
        json_schema!({ "anyOf": [actor, { "type": "object", "properties": fields }] })
    },
}

/// `talk` is a map of prompts and their conditions, or a plain list of prompts.
pub(crate) fn talk(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [generator.subschema_for::<Talk>(), generator.subschema_for::<Vec<Ref<PromptDef>>>()] })
}

/// Builds a schema whose keys are the shape names. The derived schema of a map would accept any key.
pub(crate) fn shape_weights(generator: &mut SchemaGenerator) -> Schema {
    let shapes = delvers_levelgen::Shape::json_schema(generator).to_value();
    let forms = shapes["oneOf"].as_array().into_iter().flatten();
    let names = forms.flat_map(|form| form["enum"].as_array().into_iter().flatten().chain(form.get("const")));
    let weight = generator.subschema_for::<Weight>().to_value();
    let properties: serde_json::Value = names.filter_map(|name| Some((name.as_str()?, weight.clone()))).collect();
    json_schema!({ "type": "object", "properties": properties })
}
