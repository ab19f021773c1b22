//! Bringing stored state up to date with its mods: renamed ids, and scripts' own migrations.

use crate::{
    ActorId, World,
    script::{Entry, facts},
};
use delvers_content::{Content, Diagnostic};
use rhai::Dynamic;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// With every id that a mod has renamed replaced, wherever it stands: scripts keep ids as plain strings.
pub(crate) fn with_new_ids<T: Clone + Serialize + DeserializeOwned>(stored: &T, content: &Content) -> T {
    fn rename(value: &mut Value, content: &Content) {
        match value {
            Value::String(text) => *text = content.renamed(text).into(),
            Value::Array(items) => items.iter_mut().for_each(|item| rename(item, content)),
            Value::Object(fields) => {
                // The levels left behind, the quests, and scripts' own maps. The keys of a memory look like ids, but are not.
                for keyed_by_id in ["away", "quests", "map"] {
                    if let Some(Value::Object(entries)) = fields.get_mut(keyed_by_id) {
                        *entries = std::mem::take(entries)
                            .into_iter()
                            .map(|(id, entry)| (content.renamed(&id).into(), entry))
                            .collect();
                    }
                }
                fields.values_mut().for_each(|field| rename(field, content));
            }
            _ => {}
        }
    }
    let value = content.has_renames().then(|| serde_json::to_value(stored).ok()).flatten();
    let renamed = value.and_then(|mut value| {
        rename(&mut value, content);
        serde_json::from_value(value).ok()
    });
    renamed.unwrap_or_else(|| stored.clone())
}

impl World {
    /// False if a migration failed as the run started.
    pub fn is_migrated(&self) -> bool {
        self.content().versions().all(|(id, version)| self.versions.get(id) == Some(version))
    }

    /// Calls `migrate` in the systems of each mod whose version is not the one that the state was last used with.
    pub(crate) fn migrate(&mut self) -> Result<(), Diagnostic> {
        let rules = self.rules.clone();
        for (id, version) in rules.content().versions() {
            if let Some(from) = self.versions.get(id).filter(|&from| from != version).cloned() {
                let own = rules.systems().iter().filter(|system| system.script.path.id().owner() == id.as_str());
                let facts = || facts([("from", from.as_str().into()), ("to", version.as_str().into())]).into();
                let migrated = self.attempt(|world| {
                    own.into_iter().try_for_each(|system| {
                        world.call(system, Entry::Migrate, vec![Dynamic::from(ActorId::HERO), facts()]).map(drop)
                    })
                });
                if migrated.is_err() {
                    let unexplained =
                        || Diagnostic::unplaced(format!("the mod `{id}` could not migrate from version {from}"));
                    return Err(self.dispatch.take_faults().pop().unwrap_or_else(unexplained));
                }
            }
            self.versions.insert(id.clone(), version.clone());
        }
        Ok(())
    }
}
