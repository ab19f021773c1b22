//! Loading the mods: once, or on a background thread whenever their files change.

use crate::{
    crash::{self, Panic},
    disk::{Waker, Watcher},
};
use delvers_content::{
    Diagnostic, Diagnostics, Id, Loader, ModEntry, ModId, ModState, OptionValue, ScenarioFile, Search,
};
use delvers_view::{Update, check_translations, check_words};
use delvers_world::{Compiler, Rules};
use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        mpsc::{Sender, channel},
    },
    thread,
};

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
    fingerprint: u64,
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

    /// Resets the caches and turns a panic into a failed load, so that play continues with the last good content.
    fn after_panic(&mut self, panic: &Panic) -> Load {
        (self.loader, self.compiler) = Default::default();
        let fault = Diagnostic::unplaced(format!("the loader {}", panic.in_one_line()));
        let diagnostics = fault.with_help("this is a fault of the engine's; undo the last edit").into();
        Load { rules: None, diagnostics, mods: self.last_good_mods.clone(), scenarios: Vec::new(), fingerprint: 0 }
    }

    /// Returns how many files the last load parsed, and how many scripts it compiled.
    pub fn last_load_counts(&self) -> (usize, usize) {
        (self.loader.files_parsed(), self.compiler.scripts_compiled())
    }

    /// Loads now, and then calls `on_change` from another thread with each load that differs from the one before.
    pub fn watch(mut self, mut on_change: impl FnMut(Load) + Send + 'static) -> (Load, Watch) {
        // Watching starts first, so that an edit made during the first load is not missed.
        let mut watcher = Watcher::new(&self.search.paths());
        let (choices, chosen) = channel::<Choice>();
        let (first, watch) = (self.load(), Watch { waker: watcher.waker(), choices });
        let mut last = first.fingerprint;
        thread::spawn(move || {
            loop {
                let last_good_mods = self.last_good_mods.clone();
                let read = || {
                    chosen.try_iter().for_each(|choice| choice.apply(&mut self.search));
                    // Undo the effect of any earlier read that the watcher discarded.
                    self.last_good_mods.clone_from(&last_good_mods);
                    crash::catch(|| self.load()).unwrap_or_else(|panic| self.after_panic(&panic))
                };
                let Some(load) = watcher.read_when_quiet(read) else { return };
                if std::mem::replace(&mut last, load.fingerprint) != load.fingerprint {
                    on_change(load);
                }
            }
        });
        (first, watch)
    }
}

/// Something that the player has changed on the Mods screen.
enum Choice {
    Switch(ModId, bool),
    Option(Id, OptionValue),
}

impl Choice {
    fn apply(self, search: &mut Search) {
        match self {
            Self::Switch(id, is_on) => _ = search.switches.as_mut().map(|switches| switches.insert(id, is_on)),
            Self::Option(id, value) => {
                search.given_options.remove(&id);
                search.chosen_options.insert(id, value);
            }
        }
    }
}

/// A handle to the thread that watches the mods. Dropping it stops the thread.
pub struct Watch {
    waker: Waker,
    choices: Sender<Choice>,
}

impl Watch {
    /// Turns a mod on or off, and triggers a reload.
    pub fn switch(&self, id: ModId, is_on: bool) {
        self.send(Choice::Switch(id, is_on));
    }

    /// Changes a mod's option, and triggers a reload.
    pub fn set_option(&self, id: Id, value: OptionValue) {
        self.send(Choice::Option(id, value));
    }

    fn send(&self, choice: Choice) {
        _ = self.choices.send(choice);
        self.waker.wake();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.waker.stop();
    }
}
