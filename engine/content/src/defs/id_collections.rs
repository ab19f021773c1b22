//! Finds the fields that hold several ids: maps keyed by id, and lists of ids.
//!
//! Their bare ids must be qualified before patches merge, so that `imp` and `base:imp` are the same key. The fields are
//! derived from each kind's schema, so a new field needs no entry anywhere.

use super::Kind;
use crate::{
    DEFINITIONS_SCHEMA,
    expected::{VOCABULARY, check},
};
use serde_json::Value;
use std::sync::LazyLock;

/// The field names that lead from a definition to a collection of ids. `*` stands for any key of a map.
pub(crate) type FieldPath = Vec<String>;

impl Kind {
    /// The paths of this kind's collections of ids. An outer collection comes before those inside it.
    pub(crate) fn id_collections(self) -> &'static [FieldPath] {
        static BY_KIND: LazyLock<Vec<Vec<FieldPath>>> = LazyLock::new(|| {
            let find = |kind: &Kind| {
                let mut search =
                    Search { types: &DEFINITIONS_SCHEMA["definitions"], entered: Vec::new(), found: Vec::new() };
                search.enter(kind.name(), &[]);
                search.found
            };
            Kind::ALL.iter().map(find).collect()
        });
        &BY_KIND[self as usize]
    }
}

struct Search<'a> {
    /// The schemas that a `$ref` can name.
    types: &'a Value,
    /// The types being searched. A widget holds widgets, so without this the search would never end.
    entered: Vec<&'a str>,
    found: Vec<FieldPath>,
}

fn is_id_pattern(pattern: &str) -> bool {
    pattern.strip_prefix(VOCABULARY).is_some_and(|name| name == check::TERRAIN_OR_PROP || Kind::named(name).is_some())
}

impl<'a> Search<'a> {
    fn visit(&mut self, schema: &'a Value, path: &[&str]) {
        for (keyword, value) in schema.as_object().into_iter().flatten() {
            let entries = || value.as_object().into_iter().flatten();
            match keyword.as_str() {
                "items" if value["pattern"].as_str().is_some_and(is_id_pattern) => self.note(path),
                "$ref" => self.enter(value.as_str().and_then(|it| it.rsplit('/').next()).unwrap_or_default(), path),
                "anyOf" | "oneOf" => value.as_array().into_iter().flatten().for_each(|form| self.visit(form, path)),
                "properties" => entries().for_each(|(field, inner)| self.visit(inner, &[path, &[field]].concat())),
                "additionalProperties" => self.visit(value, &[path, &["*"]].concat()),
                "patternProperties" => {
                    if entries().any(|(pattern, _)| is_id_pattern(pattern)) {
                        self.note(path);
                    }
                    entries().for_each(|(_, inner)| self.visit(inner, &[path, &["*"]].concat()));
                }
                _ => {}
            }
        }
    }

    fn enter(&mut self, type_name: &'a str, path: &[&str]) {
        if !self.entered.contains(&type_name) {
            self.entered.push(type_name);
            self.visit(&self.types[type_name], path);
            self.entered.pop();
        }
    }

    fn note(&mut self, path: &[&str]) {
        if !self.found.iter().any(|known| known == path) {
            self.found.push(path.iter().map(ToString::to_string).collect());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(kind: Kind) -> Vec<String> {
        kind.id_collections().iter().map(|path| path.join(".")).collect()
    }

    #[test]
    fn maps_keyed_by_id_and_lists_of_ids_are_found_at_any_depth() {
        assert_eq!(paths(Kind::Loot), ["items", "tables", "affixes"]);
        assert_eq!(
            paths(Kind::Props),
            [
                "talk",
                "talk.*.when.carries",
                "talk.*.when.earned",
                "talk.*.unless.carries",
                "talk.*.unless.earned",
                "traits"
            ]
        );
        assert!(paths(Kind::Actors).contains(&"equip".into()));
        assert!(paths(Kind::Levels).contains(&"patches".into()));
    }
}
