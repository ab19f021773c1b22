//! The schemas as they are derived, for a program that follows them itself. A `pattern` in one names a [`Vocabulary`].

use super::leaves::{KEYS, MODS};
use crate::{
    Expected,
    defs::Kind,
    expected::{VOCABULARY, check},
    formats,
    mods::Manifest,
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

/// A set of names that depends on the mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Name(Expected),
    /// The paths that have one of these extensions.
    File(&'static [&'static str]),
    /// The keyboard's keys.
    Key,
    Mod,
}

impl Vocabulary {
    pub fn in_pattern(pattern: &str) -> Vec<Self> {
        match pattern.strip_prefix(VOCABULARY).unwrap_or("") {
            check::TERRAIN_OR_PROP => [Kind::Terrains, Kind::Props].map(|kind| Self::Name(Expected::Id(kind))).into(),
            check::SCRIPT => vec![Self::File(&["rhai"])],
            check::IMAGE => vec![Self::File(&formats::IMAGES)],
            check::AUDIO => vec![Self::File(&formats::RECORDINGS)],
            check::FONT => vec![Self::File(&formats::FONTS)],
            KEYS => vec![Self::Key],
            MODS => vec![Self::Mod],
            name => Expected::all().filter(|expected| expected.check() == name).map(Self::Name).collect(),
        }
    }
}

pub(super) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// Draft 7 is the version that editors' YAML plugins support best.
pub(super) fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().into_generator()
}

pub(super) fn definitions(generator: &mut SchemaGenerator) -> Value {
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

fn whole(root: impl FnOnce(&mut SchemaGenerator) -> Value) -> Value {
    let mut generator = generator();
    let mut schema = root(&mut generator);
    schema["definitions"] = generator.take_definitions(false).into();
    schema
}

pub fn plain_definitions_schema() -> Value {
    whole(definitions)
}

pub fn plain_manifest_schema() -> Value {
    plain_schema::<Manifest>()
}

pub fn plain_schema<T: JsonSchema>() -> Value {
    whole(|generator| T::json_schema(generator).to_value())
}
