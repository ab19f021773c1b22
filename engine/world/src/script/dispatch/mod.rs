//! Calls into scripts: which scripts are called, in what order, on what budget, and how failures are handled.

mod audience;
mod cache;
mod hooks;
mod interpreter;
mod questions;
mod steps;

use super::{
    Entry, Function, Value,
    errors::Failure,
    sandbox::{metered, with_deep_stack},
};
use crate::{
    ActorId, Blueprint, World,
    ground::Cause,
    limits,
    play::{Aiming, Crowd},
    rules::{Attachment, Source},
};
use cache::{CallCache, Recording, Reuse};
use delvers_content::{Diagnostic, Name, Place, ScriptPath};
use delvers_grid::Pos;
use hooks::Queued;
use interpreter::Workspace;
use rhai::Dynamic;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{
    collections::{HashMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
pub(crate) use steps::run_step;

/// A script call failed. Its changes have been undone, and the error has been reported.
pub(crate) struct Failed;

/// The transient state of script calls. None of it affects the next command, so none of it is saved.
#[derive(Default)]
pub(crate) struct Dispatch {
    pub queue: VecDeque<Queued>,
    /// The actors that have run out of health since deaths were last resolved.
    pub dying: Vec<ActorId>,
    /// What has happened on the ground since reactions were last resolved.
    pub causes: VecDeque<Cause>,
    /// How often each reaction has happened on each cell in this action.
    pub reacted: FxHashMap<(usize, Pos), u8>,
    /// The use of an item or an ability whose scripts are running.
    pub aiming: Option<Aiming>,
    /// The copy or the dose that the running script was called for.
    pub source: Option<Source>,
    pub crowd: Crowd,
    pub spawned: u32,
    /// Whether an actor was put to sleep during this command. If so, the turn order may contain sleeping actors.
    pub has_put_to_sleep: bool,
    pub printed: Vec<String>,
    /// Set when a call is refused for being nested too deeply. The calling script is at fault, and gets the error when
    /// its host function returns.
    pub is_too_deep: bool,
    /// Set whenever a script calls a host function that uses the world.
    pub has_used_world: bool,
    /// Why a migration failed as the run started.
    pub failed_migration: Option<Diagnostic>,
    /// Why the level that was built last is not as its definition says.
    pub build_fault: Option<Diagnostic>,
    /// Shared with forks of the world.
    caches: Arc<Mutex<Caches>>,
    /// What the running call has read, if it may yet be cached.
    recording: Option<Recording>,
    /// How many calls into scripts are in progress.
    nesting: u32,
    /// How many read-only calls, such as rules, are in progress.
    read_only: u32,
    chain: u32,
    /// The last hook that queued other hooks.
    last_to_queue: Option<(Attachment, Name)>,
    action_fuel: i64,
    overruns: HashMap<ScriptPath, u32>,
    faults: Vec<Diagnostic>,
    reported: Vec<Place>,
}

/// Caches that speed up calls without changing their results. They are valid for one `Rules` only.
#[derive(Default)]
struct Caches {
    /// Keyed by the address of each script's module.
    workspaces: FxHashMap<usize, Box<Workspace>>,
    calls: CallCache,
}

impl Dispatch {
    /// The `Dispatch` for a fork of the world. It shares the caches, and is otherwise new.
    pub fn fork(&self) -> Self {
        Self { caches: self.caches.clone(), ..Self::default() }
    }

    /// The lock must not be held while a script runs.
    fn caches(&self) -> MutexGuard<'_, Caches> {
        self.caches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin_command(&mut self) {
        (self.spawned, self.has_put_to_sleep) = (0, false);
        self.overruns.clear();
        self.begin_round();
        self.begin_action();
    }

    pub fn begin_round(&mut self) {
        self.crowd = Crowd::default();
    }

    pub fn begin_action(&mut self) {
        self.action_fuel = limits::ACTION_OPERATIONS;
        self.reacted.clear();
    }

    /// Counts work that the engine does outside any script against the action's budget.
    pub fn spend_fuel(&mut self, operations: usize) {
        self.action_fuel -= operations as i64;
    }

    pub fn is_out_of_fuel(&self) -> bool {
        self.action_fuel <= 0
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only > 0
    }

    pub fn report_all(&mut self, faults: impl IntoIterator<Item = Diagnostic>) {
        for fault in faults {
            if let Some(place) = fault.place().filter(|place| !self.reported.contains(place)) {
                self.reported.push(place.clone());
                self.faults.push(fault);
            }
        }
    }

    /// Passes on what went wrong while a level was generated, and what its steps printed.
    pub fn report_blueprint(&mut self, blueprint: &mut Blueprint) {
        self.printed.append(&mut blueprint.printed);
        self.build_fault = blueprint.fault.take();
        self.report_all(self.build_fault.clone());
    }

    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.faults)
    }

    pub fn forget_faults(&mut self) {
        self.reported.clear();
    }
}

impl World {
    /// Runs `question` outside any action. Budgets and overrun counts are reset first, so that the result never depends
    /// on earlier queries.
    pub(crate) fn query<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        self.dispatch.begin_command();
        with_deep_stack(|| question(self))
    }

    /// Calls an entry point at once, if the script defines it. A call that fails is undone.
    pub(crate) fn call(&mut self, attachment: &Attachment, entry: Entry, arguments: [Value; 2]) -> Result<(), Failed> {
        self.invoke(attachment, entry.function(), arguments.into_iter().map(|it| it.0), Reuse::Never, Ok).map(drop)
    }

    /// Calls `act` in one of an actor's scripts, and returns whether it answered `true`.
    pub(crate) fn call_act(&mut self, attachment: &Attachment, actor: ActorId) -> Result<bool, Failed> {
        let answer = self.invoke(attachment, Entry::Act.function(), [Dynamic::from(actor)], Reuse::Never, Ok)?;
        Ok(answer.is_some_and(|answer| answer.as_bool() == Ok(true)))
    }

    fn read_only<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.dispatch.read_only += 1;
        let result = work(self);
        self.dispatch.read_only -= 1;
        result
    }

    fn invoke<T>(
        &mut self,
        attachment: &Attachment,
        function: &str,
        given: impl IntoIterator<Item = Dynamic>,
        reuse: Reuse,
        accept: impl FnOnce(Dynamic) -> Result<T, String>,
    ) -> Result<Option<T>, Failed> {
        let script = &attachment.script;
        let Some(arity) = script.arity(function) else { return Ok(None) };
        if self.dispatch.overruns.get(&script.path).is_some_and(|&count| count >= limits::OVERRUNS) {
            self.dispatch.abandon_recording();
            return Err(Failed);
        }
        if self.dispatch.nesting >= limits::NESTED_CALLS {
            self.dispatch.is_too_deep = true;
            self.dispatch.abandon_recording();
            return Err(Failed);
        }
        // A script may leave out the trailing parameters that it has no use for.
        let given = given.into_iter().chain(std::iter::repeat(Dynamic::UNIT)).take(arity);
        // `interpreter::call` fills in `this`, which a cached call never needs.
        let mut arguments: SmallVec<[Dynamic; 4]> = [Dynamic::UNIT].into_iter().chain(given).collect();

        let run = |world: &mut Self| {
            let value = match reuse {
                // Such an attachment is made for one call, so its address is no key for the cache.
                _ if script.asks_for_source => {
                    world.dispatch.abandon_recording();
                    let outer = std::mem::replace(&mut world.dispatch.source, attachment.source.clone());
                    let value = world.on_budget(|world| interpreter::call(world, attachment, function, &mut arguments));
                    world.dispatch.source = outer;
                    value
                }
                Reuse::IfUnchanged => world.call_through_cache(attachment, function, &mut arguments),
                Reuse::Never => world.on_budget(|world| interpreter::call(world, attachment, function, &mut arguments)),
            };
            accept(value.map_err(|error| Failure::of(*error))?).map_err(|wrong| {
                Failure::plain(
                    format!("`{function}` returned the wrong thing: {wrong}"),
                    "its last expression is what it returns",
                )
            })
        };
        let result = if self.dispatch.is_read_only() { run(self) } else { self.attempt(run) };
        result.map(Some).map_err(|failure| self.report(attachment, function, failure))
    }

    /// Runs script code on a budget. An outermost call gets a new budget, and a nested call shares its caller's.
    pub(in crate::script) fn on_budget<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        self.dispatch.nesting += 1;
        let (result, spent) = match self.dispatch.nesting {
            1 => metered(limits::CALL_OPERATIONS, || run(self)),
            _ => (run(self), 0),
        };
        self.dispatch.action_fuel -= spent;
        self.dispatch.nesting -= 1;
        result
    }

    fn report(&mut self, attachment: &Attachment, function: &str, failure: Failure) -> Failed {
        self.dispatch.abandon_recording();
        if failure.is_overrun {
            *self.dispatch.overruns.entry(attachment.script.path.clone()).or_default() += 1;
        }
        self.dispatch.report_all([failure.in_call(&self.rules, attachment, function)]);
        Failed
    }
}
