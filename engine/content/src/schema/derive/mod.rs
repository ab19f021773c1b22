//! Derives the plain schemas from the types that the loader reads. A test compares them with the stored ones.

mod leaves;

pub(crate) use leaves::{shape_weights, talk};

use crate::{defs::Kind, expected::VOCABULARY, mods::Manifest, plain_schemas::reference};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

pub fn derive_definitions_schema() -> Value {
    with_definitions(definitions)
}

pub fn derive_manifest_schema() -> Value {
    derive_schema::<Manifest>()
}

/// Derives the plain schema of any type that a [`crate::Document`] is read as.
pub fn derive_schema<T: JsonSchema>() -> Value {
    with_definitions(|generator| T::json_schema(generator).to_value())
}

fn with_definitions(root: impl FnOnce(&mut SchemaGenerator) -> Value) -> Value {
    // Draft 7 is the version that editors' YAML plugins support best.
    let mut generator = SchemaSettings::draft07().into_generator();
    let mut schema = root(&mut generator);
    schema["definitions"] = generator.take_definitions(false).into();
    schema
}

fn definitions(generator: &mut SchemaGenerator) -> Value {
    let mut kinds = Map::default();
    for kind in Kind::ALL {
        let mut definition = kind.schema(generator).to_value();
        let about = definition.as_object_mut().and_then(|keys| keys.shift_remove("description"));
        let word = format!("{VOCABULARY}{}", kind.name());
        let extends = format!("The {} whose fields this one starts from.", kind.singular());
        definition["properties"]["extends"] = json!({ "description": extends, "type": "string", "pattern": word });
        generator.definitions_mut().insert(kind.name().into(), definition);
        let each = reference(kind.name());
        kinds.insert(
            kind.name().into(),
            json!({ "description": about, "type": "object", "additionalProperties": each }),
        );
    }
    let patch_of = |(kind, schema): (&String, &Value)| {
        let by_id = json!({ format!("{VOCABULARY}{kind}"): reference(kind) });
        (kind.clone(), json!({ "description": schema["description"], "type": "object", "patternProperties": by_id }))
    };
    let mut patches: Map<String, Value> = kinds.iter().map(patch_of).collect();
    let about = "The values of options under which this patch applies, as in `{ hard: true }`.";
    patches.insert("when".into(), json!({ "description": about, "type": "object", "additionalProperties": true }));
    let about = "Changes to what another mod defined: kind, then id, then the fields to change.";
    kinds.insert("patch".into(), json!({ "description": about, "type": "object", "properties": patches }));
    json!({ "type": "object", "properties": kinds })
}
