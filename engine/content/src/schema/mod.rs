//! JSON Schemas for editors, made from the plain schemas and the names that the mods define.
//!
//! Known ids are suggested but not required, so that a schema stays valid as its mod gains definitions.

#[cfg(feature = "schemars")]
pub(crate) mod derive;
mod dialect;
mod vocabulary;

pub use vocabulary::Vocabulary;

use crate::{
    Content, Id, ModId,
    defs::{Key, Kind, Param, TraitDef},
    expected::{VOCABULARY, check},
    formats,
    plain_schemas::reference,
};
use dialect::{field, loosen};
use serde_json::{Map, Value, json};

impl Content {
    /// Turns a plain schema, such as [`crate::DEFINITIONS_SCHEMA`], into the one for an editor of the mod `home`.
    pub fn editor_schema(&self, plain: &Value, home: &ModId) -> Value {
        let mut root = plain.as_object().cloned().unwrap_or_default();
        root.shift_remove("definitions");
        let definitions = Map::from_iter([("operator".into(), dialect::operator())]);
        let mut words = Vocabularies { content: self, home, definitions };
        let mut schema = loosen(root.into(), &mut words);
        for (name, definition) in plain["definitions"].as_object().into_iter().flatten() {
            let definition = loosen(definition.clone(), &mut words);
            words.definitions.insert(name.clone(), definition);
        }
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["definitions"] = words.definitions.into();
        schema
    }
}

/// Supplies the names that the active mods define, and collects the shared schemas that `$ref`s point to.
struct Vocabularies<'a> {
    content: &'a Content,
    home: &'a ModId,
    definitions: Map<String, Value>,
}

impl Vocabularies<'_> {
    fn list(&self, vocabulary: &str) -> Vec<String> {
        let (content, home) = (self.content, self.home.as_str());
        let files = |extensions: &[&'static str]| {
            let own = content.scope.mods.get(home).into_iter().flat_map(|scope| scope.files.paths());
            own.filter(|path| formats::among(extensions, path).is_some()).map(String::from).collect()
        };
        match (vocabulary, Kind::named(vocabulary)) {
            (_, Some(kind)) => content.ids(kind).map(|id| id.seen_from(home).into()).collect(),
            (check::TERRAIN_OR_PROP, _) => [Kind::Terrains, Kind::Props].map(|kind| self.list(kind.name())).concat(),
            (check::SCRIPT, _) => content.scripts.sources.keys().map(|path| path.id().seen_from(home).into()).collect(),
            (check::IMAGE, _) => files(&formats::IMAGES),
            (check::AUDIO, _) => files(&formats::RECORDINGS),
            (check::FONT, _) => files(&formats::FONTS),
            (vocabulary::KEYS, _) => Key::names().map(String::from).collect(),
            (vocabulary::MODS, _) => content.versions.keys().map(ModId::to_string).collect(),
            _ => content.scope.vocabulary.get(vocabulary).into_iter().flatten().map(|name| name.to_string()).collect(),
        }
    }

    fn choices(&mut self, vocabulary: &str) -> Value {
        let name = format!("known_{}", vocabulary.trim_start_matches('$').replace(' ', "_"));
        if !self.definitions.contains_key(&name) {
            let mut words = self.list(vocabulary);
            words.sort();
            words.dedup();
            self.definitions
                .insert(name.clone(), if words.is_empty() { false.into() } else { json!({ "enum": words }) });
        }
        reference(&name)
    }

    /// Returns each known key with its schema: that of the parameters for a trait, and otherwise `true`.
    fn keys(&mut self, vocabulary: &str) -> Vec<(String, Value)> {
        let traits = self.content.all::<TraitDef>();
        let own_schema = |key: String| {
            let def = traits.get(Id::within(self.home.as_str(), &key).as_str()).filter(|_| vocabulary == "traits");
            (key, def)
        };
        let keys: Vec<_> = self.list(vocabulary).into_iter().map(own_schema).collect();
        keys.into_iter().map(|(key, def)| (key, def.map_or(true.into(), |def| self.parameters(def)))).collect()
    }

    fn parameters(&mut self, def: &TraitDef) -> Value {
        let parameter = |(name, default): (&crate::Name, &Param)| {
            let word = |kind: &Kind| json!({ "type": "string", "pattern": format!("{VOCABULARY}{}", kind.name()) });
            let schema = match (def.ids.get(name), def.choices.get(name), default) {
                (Some(kind), ..) => {
                    json!({ "anyOf": [word(kind), { "type": "object", "additionalProperties": true }] })
                }
                (_, Some(choices), _) => json!({ "enum": choices }),
                (.., Param::Flag(flag)) => json!({ "type": "boolean", "default": flag }),
                (.., Param::Whole(whole)) => json!({ "type": "integer", "default": whole }),
                (.., Param::Decimal(decimal)) => json!({ "type": "number", "default": decimal }),
                (.., Param::Text(text)) => json!({ "type": "string", "default": text }),
                _ => json!({}),
            };
            (name.to_string(), schema)
        };
        let properties: Map<String, Value> = def.params.iter().map(parameter).collect();
        let schema = field(json!({ "description": def.description, "type": "object", "properties": properties }), self);
        self.share(&schema)
    }

    fn share(&mut self, schema: &Value) -> Value {
        let name = format!("shared_{:08x}", xxhash_rust::xxh3::xxh3_64(schema.to_string().as_bytes()));
        self.definitions.entry(&name).or_insert_with(|| schema.clone());
        reference(&name)
    }
}
