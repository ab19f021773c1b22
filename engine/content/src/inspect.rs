//! Looking at content from outside: a definition's fields, and where they came from.

use crate::{
    Content, Id, ModId,
    defs::Kind,
    kind::DefKey,
    yaml::{Node, Scalar, Value},
};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value as Json;

/// A definition after `extends` and patches, with the origin of each field.
#[derive(Debug, PartialEq, Serialize)]
pub struct ResolvedDefinition {
    pub value: Json,
    /// For each field, such as `stats.life`, every place that set or changed it, oldest first.
    pub origins: IndexMap<String, Vec<Origin>>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Origin {
    #[serde(rename = "mod")]
    pub owner: ModId,
    pub file: String,
    pub line: u32,
}

impl Content {
    /// Returns a resolved definition. A bare id is looked up as in [`Content::resolve_cli_id`].
    pub fn show(&self, kind: Kind, text: &str) -> Result<ResolvedDefinition, String> {
        let key = (kind, self.resolve_cli_id(kind, text)?);
        let tree = &self.trees[&key];
        let origin = |place: &crate::Place| Origin {
            owner: place.owner().clone(),
            file: place.file.shown.clone(),
            line: place.line,
        };
        let origins =
            leaves(tree).into_iter().map(|(path, leaf)| (path.join("."), leaf.history().map(origin).collect()));
        Ok(ResolvedDefinition { value: self.json(&key, tree), origins: origins.collect() })
    }

    /// Resolves an id typed on a command line. A bare id is looked up in the game, then in the only mod that has it.
    pub fn resolve_cli_id(&self, kind: Kind, text: &str) -> Result<Id, String> {
        let home = self.game_id();
        let exact = Id::within(home.as_str(), text);
        if self.trees.contains_key(&(kind, exact.clone())) {
            return Ok(exact);
        }
        let namesakes: Vec<&Id> =
            self.trees.keys().filter(|key| key.0 == kind && key.1.bare() == text).map(|key| &key.1).collect();
        match namesakes[..] {
            [] => Err(self.explain_missing(kind, text, home.as_str())),
            [only] => Ok(only.clone()),
            [one, another, ..] => Err(format!("several mods define `{text}`; say `{one}` or `{another}`")),
        }
    }

    /// The ids of one kind, in load order.
    pub fn ids(&self, kind: Kind) -> impl Iterator<Item = &Id> {
        self.trees.keys().filter(move |key| key.0 == kind).map(|key| &key.1)
    }

    /// Converts a node of the definition `within` to JSON, with each value as it was read.
    pub(crate) fn json(&self, within: &DefKey, node: &Node) -> Json {
        let notes = self.trees.get_index_of(within).map(|index| &self.notes[index]);
        let text = notes.and_then(|it| it.texts.iter().rfind(|(noted, _)| *noted == node.key()));
        let datum = || notes?.data.iter().find(|(noted, _)| *noted == node.key()).map(|it| it.1.clone());
        if let Some(as_read) = text.map(|it| Json::from(&*it.1)).or_else(datum) {
            return as_read;
        }
        match (node.scalar(), &node.value) {
            (Some(Scalar::Flag(flag)), _) => flag.into(),
            (Some(Scalar::Whole(whole)), _) => whole.into(),
            (Some(Scalar::Decimal(decimal)), _) => decimal.into(),
            (Some(Scalar::Text(text)), _) => text.into(),
            (None, Value::List(items)) => items.iter().map(|item| self.json(within, item)).collect(),
            (None, Value::Map(map)) => {
                map.iter().map(|(key, entry)| (key.to_string(), self.json(within, &entry.node))).collect()
            }
            (None, _) => Json::Null,
        }
    }
}

/// Returns every leaf of a tree with its path. Any value but a non-empty map is a leaf.
pub(crate) fn leaves(tree: &Node) -> Vec<(Vec<String>, &Node)> {
    let mut found = Vec::new();
    for (key, entry) in tree.entries() {
        let inner = leaves(&entry.node);
        let inner = if inner.is_empty() { vec![(Vec::new(), &entry.node)] } else { inner };
        found.extend(inner.into_iter().map(|(path, leaf)| ([vec![key.to_string()], path].concat(), leaf)));
    }
    found
}
