//! Looking at content from outside: where a definition's fields came from, and what a reload changed.

use crate::{
    AudioSource, Content, Id, ModId, TranslationFile,
    defs::Kind,
    yaml::{Node, Scalar, Value},
};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value as Json;
use std::fmt;

/// A definition as resolved.
#[derive(Debug, PartialEq, Serialize)]
pub struct Shown {
    pub value: Json,
    /// For each field, such as `stats.life`, every place that had a hand in it, oldest first.
    pub origins: IndexMap<String, Vec<Origin>>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Origin {
    #[serde(rename = "mod")]
    pub owner: ModId,
    pub file: String,
    pub line: u32,
}

/// One difference between two loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added(Kind, Id),
    Removed(Kind, Id),
    /// `before` and `after` are absent where the field was, or is, not set.
    Field {
        id: Id,
        path: Vec<String>,
        before: Option<String>,
        after: Option<String>,
    },
    File(Id),
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST_VALUE: usize = 24;
        match self {
            Self::Added(kind, id) => write!(f, "{}: new {}", id.bare(), kind.singular()),
            Self::Removed(kind, id) => write!(f, "{}: {} removed", id.bare(), kind.singular()),
            Self::File(path) => write!(f, "{} changed", path.bare()),
            Self::Field { id, path, before, after } => {
                // A stat's name says enough by itself.
                let field = path.strip_prefix(&["stats".to_owned()]).unwrap_or(path).join(".");
                let [before, after] = [before, after].map(|value| value.as_deref().unwrap_or("unset"));
                if before.len().max(after.len()) > LONGEST_VALUE || before.contains('\n') || after.contains('\n') {
                    write!(f, "{}: {field} changed", id.bare())
                } else {
                    write!(f, "{}: {field} {before} -> {after}", id.bare())
                }
            }
        }
    }
}

impl Content {
    /// A bare id is sought in the game, and then in any one mod that has it.
    pub fn show(&self, kind: Kind, text: &str) -> Result<Shown, String> {
        let id = self.complete(kind, text)?;
        let tree = &self.trees[&(kind, id)];
        let origin = |place: &crate::Place| Origin {
            owner: place.owner().clone(),
            file: place.file.shown.clone(),
            line: place.line,
        };
        let origins =
            leaves(tree).into_iter().map(|(path, leaf)| (path.join("."), leaf.history().map(origin).collect()));
        Ok(Shown { value: self.json(tree), origins: origins.collect() })
    }

    /// The id that a person means by `text` on a command line.
    pub fn complete(&self, kind: Kind, text: &str) -> Result<Id, String> {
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

    fn json(&self, node: &Node) -> Json {
        if let Some(text) = self.texts.get(&node.key()) {
            return Json::from(&**text);
        }
        match (node.scalar(), &node.value) {
            (Some(Scalar::Flag(flag)), _) => flag.into(),
            (Some(Scalar::Whole(whole)), _) => whole.into(),
            (Some(Scalar::Decimal(decimal)), _) => decimal.into(),
            (Some(Scalar::Text(text)), _) => text.into(),
            (None, Value::List(items)) => items.iter().map(|item| self.json(item)).collect(),
            (None, Value::Map(map)) => {
                map.iter().map(|(key, entry)| (key.to_string(), self.json(&entry.node))).collect()
            }
            (None, _) => Json::Null,
        }
    }

    /// What differs from `old`: fields first, then whole definitions, and then files.
    pub fn changes_since(&self, old: &Content) -> Vec<Change> {
        let mut changes = Vec::new();
        for (key, tree) in &self.trees {
            let Some(old_tree) = old.trees.get(key).filter(|old_tree| !old_tree.same_value(tree)) else { continue };
            let (before, after) = (old.fields(old_tree), self.fields(tree));
            for path in after.keys().chain(before.keys().filter(|path| !after.contains_key(*path))) {
                let (before, after) = (before.get(path).cloned(), after.get(path).cloned());
                changes.extend((before != after).then(|| Change::Field {
                    id: key.1.clone(),
                    path: path.clone(),
                    before,
                    after,
                }));
            }
        }
        let only_in = |a: &'_ Content, b: &'_ Content| {
            a.trees.keys().filter(|key| !b.trees.contains_key(*key)).cloned().collect::<Vec<_>>()
        };
        changes.extend(only_in(self, old).into_iter().map(|(kind, id)| Change::Added(kind, id)));
        changes.extend(only_in(old, self).into_iter().map(|(kind, id)| Change::Removed(kind, id)));
        let scripts = self
            .scripts
            .sources
            .iter()
            .filter(|(path, new)| old.scripts.source(path).is_some_and(|old| old.text != new.text));
        let images = self
            .pictures
            .iter()
            .filter(|(id, new)| id.bare().contains('.') && old.pictures.get(*id).is_some_and(|old| old != *new));
        let recordings = self.audio.iter().filter(|(key, new)| {
            let sources = old.audio.get(*key).map(|old| (&old.source, &new.source));
            matches!(sources, Some((AudioSource::Recording(old, _), AudioSource::Recording(new, _))) if old != new)
        });
        let maps = self.paintings.iter().filter(|(key, new)| old.paintings.get(*key).is_some_and(|old| old != *new));
        let assets =
            images.map(|(id, _)| id).chain(recordings.map(|((_, id), _)| id)).chain(maps.map(|(_, it)| &it.id));
        let mut files: Vec<&Id> = scripts.map(|(path, _)| path.id()).chain(assets).collect();
        files.sort();
        files.dedup();
        changes.extend(files.into_iter().cloned().map(Change::File));
        let is_as_before = |new: &TranslationFile| {
            old.translations
                .files()
                .all(|old| old.source.shown != new.source.shown || old.source.text == new.source.text)
        };
        changes.extend(self.translations.files().filter(|file| !is_as_before(file)).map(|file| {
            let name = file.source.shown.rsplit('/').next().unwrap_or_default();
            Change::File(Id::within(file.source.owner.as_str(), name))
        }));
        changes
    }

    fn fields(&self, tree: &Node) -> IndexMap<Vec<String>, String> {
        let text = |leaf: &Node| leaf.text().map_or_else(|| self.json(leaf).to_string(), ToString::to_string);
        leaves(tree).into_iter().map(|(path, leaf)| (path, text(leaf))).collect()
    }
}

/// Every value in a tree that is not a map with something in it, with its path.
fn leaves(tree: &Node) -> Vec<(Vec<String>, &Node)> {
    let mut found = Vec::new();
    for (key, entry) in tree.entries() {
        let inner = leaves(&entry.node);
        let inner = if inner.is_empty() { vec![(Vec::new(), &entry.node)] } else { inner };
        found.extend(inner.into_iter().map(|(path, leaf)| ([vec![key.to_string()], path].concat(), leaf)));
    }
    found
}
