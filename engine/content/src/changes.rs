//! What a reload changed.

use crate::{AudioSource, Content, Id, TranslationFile, defs::Kind, inspect::leaves, kind::DefKey, yaml::Node};
use indexmap::IndexMap;
use serde_json::Value as Json;
use std::{fmt, sync::Arc};

/// One difference between two loads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added(Kind, Id),
    Removed(Kind, Id),
    /// A changed field. `before` or `after` is `None` if the field is unset in that load.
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
                // A stat's name is clear without the `stats.` prefix.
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
    /// Lists the differences from `old`: changed fields, then added and removed definitions, then changed files.
    pub fn changes_since(&self, old: &Content) -> Vec<Change> {
        let (mut changes, mut added) = (Vec::new(), Vec::new());
        for (key, tree) in &self.trees {
            let old_tree = old.trees.get(key);
            added.extend(old_tree.is_none().then(|| Change::Added(key.0, key.1.clone())));
            if old_tree.is_none_or(|old_tree| Arc::ptr_eq(old_tree, tree) || old_tree.same_value(tree)) {
                continue;
            }
            let (before, after) = (old.fields(key), self.fields(key));
            for path in after.keys().chain(before.keys().filter(|path| !after.contains_key(*path))) {
                // `imp` and `base:imp` may be two ways to write one value.
                let is_same =
                    before.get(path).zip(after.get(path)).is_some_and(|(it, new)| it.0 == new.0 || it.1 == new.1);
                let [before, after] = [&before, &after].map(|fields| fields.get(path).map(|it| it.0.clone()));
                changes.extend((!is_same).then(|| Change::Field {
                    id: key.1.clone(),
                    path: path.clone(),
                    before,
                    after,
                }));
            }
        }
        let removed = old.trees.keys().filter(|key| !self.trees.contains_key(*key));
        let removed = removed.take(old.trees.len() + added.len() - self.trees.len());
        changes.extend(added.into_iter().chain(removed.map(|(kind, id)| Change::Removed(*kind, id.clone()))));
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

    /// Each field as it is written, and as it was read.
    fn fields(&self, key: &DefKey) -> IndexMap<Vec<String>, (String, Json)> {
        let both = |leaf: &Node| {
            let as_read = self.json(key, leaf);
            (leaf.text().map_or_else(|| as_read.to_string(), ToString::to_string), as_read)
        };
        leaves(&self.trees[key]).into_iter().map(|(path, leaf)| (path, both(leaf))).collect()
    }
}
