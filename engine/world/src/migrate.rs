//! Bringing stored state up to date with its mods: renamed ids, and scripts' own migrations.

use crate::{
    ActorId, World,
    script::{Entry, facts},
};
use delvers_content::{Content, Diagnostic, ModId};
use rhai::Dynamic;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::collections::BTreeMap;

/// How many earlier versions of one mod are remembered as never having been migrated from.
const MOST_FORMATS: usize = 32;

/// Which version of each mod some stored state goes with, even of a mod that has gone since.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Versions {
    /// The version that it was last played with.
    pub mods: BTreeMap<ModId, String>,
    /// The versions whose shape the mod's data may have, newest first, unless that is just the one in `mods`. Only a
    /// migration changes the data's shape, so an upgrade without one adds to the list, and a rollback leaves it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub formats: BTreeMap<ModId, Vec<String>>,
}

fn is_older(one: &str, other: &str) -> bool {
    semver::Version::parse(one).ok() < semver::Version::parse(other).ok()
}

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
    /// Brings each mod's stored data to the version that is loaded.
    pub(crate) fn migrate(&mut self) -> Result<(), Diagnostic> {
        let rules = self.rules.clone();
        for (id, version) in rules.content().versions() {
            let last = self.versions.mods.get(id).unwrap_or(version).clone();
            let mut formats = self.versions.formats.get(id).cloned().unwrap_or_else(|| vec![last.clone()]);
            let newest = formats.first().unwrap_or(&last).clone();
            let mut is_converted = false;
            if is_older(version, &newest) && last != *version {
                let before = self.state.clone();
                is_converted = self.call_migrations(id, &newest, version)? && self.state != before;
            }
            // Oldest first, as for a player who skipped the versions between. It is asked until it changes something.
            for from in formats.iter().rev().filter(|from| is_older(from, version)) {
                let before = self.state.clone();
                is_converted |= self.call_migrations(id, from, version)?;
                if self.state != before {
                    break;
                }
            }
            if is_converted {
                formats = vec![version.clone()];
            } else if is_older(&newest, version) {
                formats.insert(0, version.clone());
                formats.truncate(MOST_FORMATS);
            }
            self.versions.mods.insert(id.clone(), version.clone());
            self.versions.formats.insert(id.clone(), formats);
            self.versions.formats.retain(|other, formats| other != id || *formats != std::slice::from_ref(version));
        }
        Ok(())
    }

    /// Calls `migrate` in a mod's systems, and returns whether any had to do with that version. One that returns without
    /// so much as looking at the game had not, and can safely be asked again.
    fn call_migrations(&mut self, id: &ModId, from: &str, to: &str) -> Result<bool, Diagnostic> {
        let rules = self.rules.clone();
        let mut own = rules.systems().iter().filter(|system| system.script.path.id().owner() == id.as_str());
        let arguments = || vec![Dynamic::from(ActorId::HERO), facts([("from", from.into()), ("to", to.into())]).into()];
        self.dispatch.has_reached_the_game = false;
        match self.attempt(|world| own.try_for_each(|system| world.call(system, Entry::Migrate, arguments()).map(drop)))
        {
            Ok(()) => Ok(self.dispatch.has_reached_the_game),
            Err(_) => Err(self.dispatch.take_faults().pop().unwrap_or_else(|| {
                Diagnostic::unplaced(format!("the mod `{id}` could not migrate from version {from}"))
            })),
        }
    }
}
