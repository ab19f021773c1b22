//! Bringing stored state up to date with its mods: renamed ids, and scripts' own migrations.

use crate::{
    ActorId, State, World,
    script::{Entry, facts},
    state::{Level, Run},
};
use delvers_content::{Content, Diagnostic, ModId, Ref};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::{collections::BTreeMap, sync::Arc};

/// The most versions that are kept for one mod in `Versions::formats`.
const MAX_FORMATS: usize = 32;

fn is_older(one: &str, other: &str) -> bool {
    semver::Version::parse(one).ok() < semver::Version::parse(other).ok()
}

/// Returns a copy with every renamed id replaced. All strings are checked, because scripts store ids as plain strings.
pub(crate) fn with_new_ids<T: Clone + Serialize + DeserializeOwned>(stored: &T, content: &Content) -> T {
    fn rename(value: &mut Value, content: &Content) {
        match value {
            Value::String(text) => *text = content.renamed(text).into(),
            Value::Array(items) => items.iter_mut().for_each(|item| rename(item, content)),
            Value::Object(fields) => {
                // Only the keys of a script's own map are renamed. The keys of a memory look like ids too, but are not.
                if let Some(Value::Object(entries)) = fields.get_mut("map") {
                    let renamed = std::mem::take(entries).into_iter().map(|(id, it)| (content.renamed(&id).into(), it));
                    *entries = renamed.collect();
                }
                fields.values_mut().for_each(|field| rename(field, content));
            }
            _ => {}
        }
    }
    // By way of bytes, as a save goes. With `to_value` and `from_value`, the state's serde code would be compiled twice.
    let renamed = || {
        let mut value = serde_json::from_slice(&serde_json::to_vec(stored)?)?;
        rename(&mut value, content);
        serde_json::from_slice(&serde_json::to_vec(&value)?)
    };
    content.has_renames().then(renamed).and_then(Result::ok).unwrap_or_else(|| stored.clone())
}

/// Like [`with_new_ids`], and renames the keys of the state's own maps too.
pub(crate) fn state_with_new_ids(state: &State, content: &Content) -> State {
    fn rename_keys<K, V>(map: &mut BTreeMap<Ref<K>, V>, content: &Content) {
        *map = std::mem::take(map).into_iter().map(|(id, value)| (content.renamed_ref(&id), value)).collect();
    }

    let mut state = with_new_ids(state, content);
    // No `..`, so that a new field fails to compile until someone has checked whether it is a map keyed by id.
    let State { away, run, level, seed: _, turn: _, random: _, next_id: _ } = &mut state;
    let Run {
        quests,
        memory: _,
        profile: _,
        prompts: _,
        set_aside_prompts: _,
        destination: _,
        arrival: _,
        forgotten: _,
        is_turn_passed: _,
        outcome: _,
        slain_by: _,
        ending: _,
        dice: _,
        profile_before_cheats: _,
        options: _,
        looks,
        identified: _,
        variants,
        earned: _,
        dated: _,
    } = Arc::make_mut(run);
    let Level {
        id: _,
        ground: _,
        terrains: _,
        fields: _,
        things: _,
        actors: _,
        order: _,
        memory: _,
        seen: _,
        set_aside: _,
    } = level;
    rename_keys(away, content);
    rename_keys(quests, content);
    rename_keys(looks, content);
    rename_keys(variants, content);
    state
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
            // Try the oldest format first, as for a player who skipped the versions in between. Stop at the first
            // migration that changes the state.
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
                formats.truncate(MAX_FORMATS);
            }
            self.versions.mods.insert(id.clone(), version.clone());
            self.versions.formats.insert(id.clone(), formats);
            self.versions.formats.retain(|other, formats| other != id || *formats != std::slice::from_ref(version));
        }
        Ok(())
    }

    /// Calls `migrate` in a mod's systems, and returns whether any of them handled that version. A script that returns
    /// without calling the engine did not handle it, and can safely be called again.
    fn call_migrations(&mut self, id: &ModId, from: &str, to: &str) -> Result<bool, Diagnostic> {
        let rules = self.rules.clone();
        let mut own = rules.systems().iter().filter(|system| system.script.path.id().owner() == id.as_str());
        let arguments = || [ActorId::HERO.into(), facts([("from", from.into()), ("to", to.into())]).into()];
        self.dispatch.has_used_world = false;
        match self.attempt(|world| own.try_for_each(|system| world.call(system, Entry::Migrate, arguments()))) {
            Ok(()) => Ok(self.dispatch.has_used_world),
            Err(_) => Err(self.dispatch.take_faults().pop().unwrap_or_else(|| {
                Diagnostic::unplaced(format!("the mod `{id}` could not migrate from version {from}"))
            })),
        }
    }
}
