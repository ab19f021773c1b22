//! Loading the mods: once, or on a thread of its own whenever their files change.

use crate::{
    crash::{self, Panic},
    disk::{Waker, Watcher},
};
use delvers_content::{Diagnostic, Diagnostics, Loader, ModEntry, ModId, ModState, ScenarioFile, Search};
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

pub struct ModLoader {
    search: Search,
    loader: Loader,
    compiler: Compiler,
    /// The mods of the last good load.
    in_play: Vec<ModEntry>,
}

pub struct Load {
    /// Absent if there is any error.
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
        Self { search, loader: Loader::default(), compiler: Compiler::default(), in_play: Vec::new() }
    }

    /// A mod that is merely switched on cannot keep the game from starting: if it is broken, it is left out. Once a
    /// mod is in play, though, breaking it fails the load, so that a slip in an edit takes nothing out of the run.
    pub fn load(&mut self) -> Load {
        self.search.benched.clear();
        let mut load = self.load_once();
        while load.rules.is_none() {
            let newcomers = self.newcomers(&load);
            let errors_of = |id: &ModId| {
                load.diagnostics
                    .iter()
                    .filter(|it| it.is_error() && it.owner() == Some(id))
                    .cloned()
                    .collect::<Diagnostics>()
            };
            let culprits: BTreeMap<ModId, Diagnostics> = newcomers
                .iter()
                .map(|id| (id.clone(), errors_of(id)))
                .filter(|(_, errors)| errors.has_errors())
                .collect();
            if culprits.is_empty() {
                return self.without_one_of(&newcomers, load);
            }
            self.search.benched.extend(culprits);
            load = self.load_once();
        }
        self.conclude(load)
    }

    /// The errors are in other mods' files, as with a declared conflict, but a newcomer may still be the cause.
    fn without_one_of(&mut self, newcomers: &[ModId], failed: Load) -> Load {
        let (benched, errors): (_, Diagnostics) =
            (self.search.benched.clone(), failed.diagnostics.iter().filter(|it| it.is_error()).cloned().collect());
        let everyone = (newcomers.len() > 1).then_some(newcomers);
        for suspects in newcomers.chunks(1).rev().chain(everyone) {
            self.search.benched = benched.clone();
            self.search.benched.extend(suspects.iter().map(|id| (id.clone(), errors.clone())));
            let load = self.load_once();
            if load.rules.is_some() {
                return self.conclude(load);
            }
        }
        failed
    }

    /// The active mods that nothing requires, and that are not in play yet.
    fn newcomers(&self, load: &Load) -> Vec<ModId> {
        let optional = load.mods.iter().filter(|entry| matches!(entry.state, ModState::On | ModState::Needed));
        optional
            .filter(|entry| self.in_play.iter().all(|known| known.id != entry.id))
            .map(|entry| entry.id.clone())
            .collect()
    }

    fn conclude(&mut self, mut load: Load) -> Load {
        let is_switched_off =
            |id: &ModId| self.search.switches.as_ref().is_some_and(|switches| switches.get(id) == Some(&false));
        let was_in_play = |entry: &&ModEntry| self.in_play.iter().any(|known| known.location == entry.location);
        let spoilt = load
            .mods
            .iter()
            .filter(|entry| entry.state == ModState::Broken && !is_switched_off(&entry.id))
            .filter(was_in_play);
        load.diagnostics.extend(spoilt.flat_map(|entry| entry.problems.clone()));
        if load.diagnostics.has_errors() {
            load.rules = None;
        } else {
            self.in_play = load.mods.iter().filter(|entry| entry.state.is_active()).cloned().collect();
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

    /// Play can go on with the last good content, so a panic in a reload is only one more error.
    fn after_panic(&mut self, panic: &Panic) -> Load {
        (self.loader, self.compiler) = Default::default();
        let fault = Diagnostic::unplaced(format!("the loader {}", panic.in_one_line()));
        let diagnostics = fault.with_help("this is a fault of the engine's; undo the last edit").into();
        Load { rules: None, diagnostics, mods: self.in_play.clone(), scenarios: Vec::new(), fingerprint: 0 }
    }

    /// How many files the last load had to parse, and how many scripts it had to compile.
    pub fn work_done(&self) -> (usize, usize) {
        (self.loader.files_parsed(), self.compiler.scripts_compiled())
    }

    /// Loads now, and then calls `on_change` from another thread with each load that differs from the one before.
    pub fn watch(mut self, mut on_change: impl FnMut(Load) + Send + 'static) -> (Load, Watch) {
        // Watching starts first, so that an edit made during the first load is not missed.
        let mut watcher = Watcher::new(&self.search.paths());
        let (switches, switched) = channel();
        let (first, watch) = (self.load(), Watch { waker: watcher.waker(), switches });
        let mut last = first.fingerprint;
        thread::spawn(move || {
            loop {
                let in_play = self.in_play.clone();
                let read = || {
                    self.search.switches.iter_mut().for_each(|switches| switches.extend(switched.try_iter()));
                    // A reading that was thrown away put nothing in play.
                    self.in_play.clone_from(&in_play);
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

/// Watching stops when this is dropped.
pub struct Watch {
    waker: Waker,
    switches: Sender<(ModId, bool)>,
}

impl Watch {
    /// Turns a mod on or off, which sets off a load.
    pub fn switch(&self, id: ModId, is_on: bool) {
        _ = self.switches.send((id, is_on));
        self.waker.wake();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.waker.stop();
    }
}
