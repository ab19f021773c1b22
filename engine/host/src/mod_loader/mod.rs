//! Loading the mods.

#[cfg(not(target_family = "wasm"))]
mod watching;

#[cfg(not(target_family = "wasm"))]
pub use watching::Watch;

use delvers_content::{Diagnostics, Loader, ModEntry, ModId, ModState, ScenarioFile, Search};
use delvers_view::{Choice, Update, check_translations, check_words};
use delvers_world::{Compiler, Rules};
use std::{collections::BTreeMap, sync::Arc};

/// Finds, parses, compiles and validates the mods. It caches its work between loads.
pub struct ModLoader {
    search: Search,
    loader: Loader,
    compiler: Compiler,
    /// The active mods of the last successful load.
    last_good_mods: Vec<ModEntry>,
}

/// The result of loading the mods.
pub struct Load {
    /// `None` if there is any error.
    pub rules: Option<Arc<Rules>>,
    pub diagnostics: Diagnostics,
    pub mods: Vec<ModEntry>,
    pub scenarios: Vec<ScenarioFile>,
    /// Differs between two loads if anything that a player could notice does.
    pub fingerprint: u64,
}

impl From<Load> for Update {
    fn from(load: Load) -> Self {
        Self { rules: load.rules, diagnostics: load.diagnostics, mods: load.mods }
    }
}

impl ModLoader {
    pub fn new(search: Search) -> Self {
        Self { search, loader: Loader::default(), compiler: Compiler::default(), last_good_mods: Vec::new() }
    }

    /// Loads the mods. A broken optional mod is left out, so that it cannot keep the game from starting. If the mod was
    /// active in the last successful load, the load fails instead, so that a typo removes nothing from the run.
    pub fn load(&mut self) -> Load {
        self.search.excluded.clear();
        let mut load = self.load_once();
        while load.rules.is_none() {
            let new_mods = self.new_mods(&load);
            let errors_of = |id: &ModId| {
                load.diagnostics
                    .iter()
                    .filter(|it| it.is_error() && it.owner() == Some(id))
                    .cloned()
                    .collect::<Diagnostics>()
            };
            let culprits: BTreeMap<ModId, Diagnostics> = new_mods
                .iter()
                .map(|id| (id.clone(), errors_of(id)))
                .filter(|(_, errors)| errors.has_errors())
                .collect();
            if culprits.is_empty() {
                return self.retry_without_new_mods(&new_mods, load);
            }
            self.search.excluded.extend(culprits);
            load = self.load_once();
        }
        self.finish_load(load)
    }

    /// Retries without each new mod in turn, then without all of them. Returns `failed` if no retry succeeds. A new mod
    /// can cause errors in other mods' files, as a declared conflict does.
    fn retry_without_new_mods(&mut self, new_mods: &[ModId], failed: Load) -> Load {
        let (excluded, errors): (_, Diagnostics) =
            (self.search.excluded.clone(), failed.diagnostics.iter().filter(|it| it.is_error()).cloned().collect());
        let all_at_once = (new_mods.len() > 1).then_some(new_mods);
        for suspects in new_mods.chunks(1).rev().chain(all_at_once) {
            self.search.excluded = excluded.clone();
            self.search.excluded.extend(suspects.iter().map(|id| (id.clone(), errors.clone())));
            let load = self.load_once();
            if load.rules.is_some() {
                return self.finish_load(load);
            }
        }
        failed
    }

    /// Returns the active optional mods that were not part of the last successful load.
    fn new_mods(&self, load: &Load) -> Vec<ModId> {
        let optional = load.mods.iter().filter(|entry| matches!(entry.state, ModState::On | ModState::Needed));
        optional
            .filter(|entry| self.last_good_mods.iter().all(|known| known.id != entry.id))
            .map(|entry| entry.id.clone())
            .collect()
    }

    /// Fails the load if a mod that was in use is now broken. Otherwise records its mods as the last good ones.
    fn finish_load(&mut self, mut load: Load) -> Load {
        let is_switched_off =
            |id: &ModId| self.search.switches.as_ref().is_some_and(|switches| switches.get(id) == Some(&false));
        let was_active = |entry: &&ModEntry| self.last_good_mods.iter().any(|known| known.location == entry.location);
        let newly_broken = load
            .mods
            .iter()
            .filter(|entry| entry.state == ModState::Broken && !is_switched_off(&entry.id))
            .filter(was_active);
        load.diagnostics.extend(newly_broken.flat_map(|entry| entry.problems.clone()));
        if load.diagnostics.has_errors() {
            load.rules = None;
        } else {
            self.last_good_mods = load.mods.iter().filter(|entry| entry.state.is_active()).cloned().collect();
        }
        load
    }

    fn load_once(&mut self) -> Load {
        let mut loaded = self.loader.load(&self.search);
        let rules = self.compiler.compile(&mut loaded);
        loaded.diagnostics.extend(rules.iter().flat_map(|rules| check_words(rules.content())));
        loaded.diagnostics.extend(rules.iter().flat_map(|rules| check_translations(rules)));
        loaded.diagnostics.extend(rules.iter().flat_map(|rules| delvers_audio::check_recordings(rules.content())));
        Load {
            rules: rules.filter(|_| !loaded.diagnostics.has_errors()),
            diagnostics: loaded.diagnostics,
            mods: loaded.mods,
            scenarios: loaded.scenarios,
            fingerprint: loaded.fingerprint,
        }
    }

    /// Returns how many files the last load parsed, and how many scripts it compiled.
    pub fn last_load_counts(&self) -> (usize, usize) {
        (self.loader.files_parsed(), self.compiler.scripts_compiled())
    }

    /// Takes the player's choice into the next load.
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Switch(id, is_on) => _ = self.search.switches.as_mut().map(|switches| switches.insert(id, is_on)),
            Choice::Option(id, value) => {
                self.search.given_options.remove(&id);
                self.search.chosen_options.insert(id, value);
            }
        }
    }
}
