//! Calling scripts: who hears what, in which order, on what budget, and what happens when one fails.

use super::{
    Entry, Function, Hook, Rule,
    api::PropHandle,
    errors::{Failure, place_in},
    sandbox::{self, metered, with_deep_stack},
    values::{expect, type_name},
};
use crate::{ActorId, World, limits, rules::Attachment};
use delvers_content::{Diagnostic, Name, Place, ScriptPath};
use delvers_grid::Pos;
use rhai::{Dynamic, Map};
use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
};

/// A script failed. It has been undone and reported.
pub(crate) struct Failed;

pub(crate) struct Queued {
    attachment: Attachment,
    function: Name,
    arguments: Vec<Dynamic>,
    /// How many hooks led to this one.
    chain: u32,
}

/// The bookkeeping of running scripts. None of it bears on the next command, so none of it is saved.
#[derive(Default)]
pub(crate) struct Dispatch {
    pub queue: VecDeque<Queued>,
    /// Who has run out of health since deaths were last resolved.
    pub dying: Vec<ActorId>,
    pub spawned: u32,
    /// If so, the turn order may hold sleepers.
    pub has_put_to_sleep: bool,
    pub printed: Vec<String>,
    /// A call was turned away for its depth. The fault is its caller's, which is told as its host function returns.
    pub is_too_deep: bool,
    /// Set whenever a script calls on the engine.
    pub has_reached_the_game: bool,
    /// Why a migration failed as the run started.
    pub failed_migration: Option<Diagnostic>,
    pub(super) workspaces: sandbox::Workspaces,
    /// How many calls into scripts are in progress.
    nesting: u32,
    /// How many of those are rules, which may look but not touch.
    read_only: u32,
    chain: u32,
    /// The last hook that set off others.
    last_to_queue: Option<(Attachment, Name)>,
    action_fuel: i64,
    overruns: HashMap<ScriptPath, u32>,
    faults: Vec<Diagnostic>,
    reported: Vec<Place>,
}

impl Dispatch {
    pub fn begin_command(&mut self) {
        (self.spawned, self.has_put_to_sleep) = (0, false);
        self.overruns.clear();
        self.begin_action();
    }

    pub fn begin_action(&mut self) {
        self.action_fuel = limits::ACTION_OPERATIONS;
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

    pub fn take_faults(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.faults)
    }

    pub fn forget_faults(&mut self) {
        self.reported.clear();
    }
}

impl World {
    /// Puts a question to the rules from outside any action. It starts afresh, so the answer never depends on what
    /// was asked before.
    pub(crate) fn query<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        self.dispatch.begin_command();
        with_deep_stack(|| question(self))
    }

    /// Calls the function now, if the script has it. If it fails, it is undone.
    pub(crate) fn call(
        &mut self,
        attachment: &Attachment,
        entry: Entry,
        arguments: Vec<Dynamic>,
    ) -> Result<Option<Dynamic>, Failed> {
        self.invoke(attachment, entry.function(), arguments, Ok)
    }

    /// Calls a function that may look but not touch, and checks what it returns.
    pub(crate) fn consult<T>(
        &mut self,
        attachment: &Attachment,
        entry: Entry,
        arguments: Vec<Dynamic>,
        accept: impl FnOnce(Dynamic) -> Result<T, String>,
    ) -> Result<Option<T>, Failed> {
        self.read_only(|world| world.invoke(attachment, entry.function(), arguments, accept))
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
        accept: impl FnOnce(Dynamic) -> Result<T, String>,
    ) -> Result<Option<T>, Failed> {
        let script = &attachment.script;
        let Some(arity) = script.arity(function) else { return Ok(None) };
        if self.dispatch.overruns.get(&script.path).is_some_and(|&count| count >= limits::OVERRUNS) {
            return Err(Failed);
        }
        if self.dispatch.nesting >= limits::NESTED_CALLS {
            self.dispatch.is_too_deep = true;
            return Err(Failed);
        }
        // A script may leave out the trailing parameters that it has no use for.
        let given = given.into_iter().chain(std::iter::repeat(Dynamic::UNIT)).take(arity);
        let mut arguments = Vec::with_capacity(arity + 1);
        arguments.extend([Dynamic::from(attachment.params.clone())].into_iter().chain(given));
        let run = |world: &mut Self| {
            let value = world.on_budget(|world| sandbox::call(world, script, function, &mut arguments));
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

    /// Runs script on a budget: its own, or its caller's if it has one.
    pub(super) fn on_budget<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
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
        let called = &attachment.script;
        if failure.is_overrun {
            *self.dispatch.overruns.entry(called.path.clone()).or_default() += 1;
        }
        let culprit = failure.script.as_deref().and_then(|path| self.rules.script(path)).unwrap_or(called);
        // Where the budget happens to run out says little, and differs from call to call.
        let is_placed = !failure.position.is_none() && !failure.is_overrun;
        let place = if is_placed { place_in(&culprit.source, failure.position) } else { called.place_of(function) };
        let message = format!("{} (in `{function}` of the mod `{}`)", failure.message, called.path.id().owner());
        let fault = Diagnostic::error(&place, message).with_help(failure.help);
        // When a library's script fails, the mod that attached it is the likelier cause.
        let attached = attachment.origin.iter().filter(|origin| origin.file.owner.as_str() != called.path.id().owner());
        self.dispatch.report_all([attached.fold(fault, |fault, origin| fault.with_related(origin, "attached here"))]);
        Failed
    }

    /// An actor's own scripts, its behaviour first.
    pub(crate) fn scripts_of(&self, id: ActorId) -> Vec<Attachment> {
        self.actor(id).into_iter().flat_map(|actor| self.rules.scripts_of(actor)).cloned().collect()
    }

    /// The scripts of the prop on a cell, and its `me`.
    pub(crate) fn prop_scripts(&self, at: Pos) -> Option<(Vec<Attachment>, Dynamic)> {
        let prop = self.level().prop_at(at)?;
        Some((self.rules.prop(&prop.def).to_vec(), Dynamic::from(PropHandle::new(at, prop))))
    }

    /// What walking into the actor or prop on a cell would call, each with its `me`.
    pub(crate) fn interactions(&self, at: Pos) -> Vec<(Attachment, Dynamic)> {
        let of_actor = self.actor_at(at).map(|actor| (self.scripts_of(actor.id), Dynamic::from(actor.id)));
        let (scripts, me) = of_actor.or_else(|| self.prop_scripts(at)).unwrap_or_default();
        scripts.into_iter().filter(|it| it.has(Entry::Interact.function())).map(|it| (it, me.clone())).collect()
    }

    /// The systems in load order, then the level, then the subject's own scripts.
    fn audience(&self, function: &str, subject: ActorId) -> Vec<Attachment> {
        let Some(listeners) = self.rules.listeners(function) else { return Vec::new() };
        let mut audience = listeners.systems.clone();
        let mut invite =
            |attachment: &Attachment| audience.extend(attachment.has(function).then(|| attachment.clone()));
        if listeners.has_levels {
            self.rules.level(self.level().id()).iter().for_each(&mut invite);
        }
        if listeners.borne_bit != 0
            && let Some(actor) = self.actor(subject).filter(|it| self.rules.may_hear(it, listeners.borne_bit))
        {
            self.rules.scripts_of(actor).for_each(invite);
        }
        audience
    }

    pub(crate) fn enqueue(&mut self, attachments: &[Attachment], function: impl Function, arguments: &[Dynamic]) {
        self.enqueue_named(attachments, function.function(), arguments);
    }

    fn enqueue_named(&mut self, attachments: &[Attachment], function: &str, arguments: &[Dynamic]) {
        for attachment in attachments.iter().filter(|attachment| attachment.has(function)) {
            sandbox::charge(16);
            let (attachment, chain) = (attachment.clone(), self.dispatch.chain + 1);
            self.dispatch.queue.push_back(Queued {
                attachment,
                function: function.into(),
                arguments: arguments.to_vec(),
                chain,
            });
        }
    }

    pub(crate) fn fire(&mut self, hook: Hook, subject: ActorId, facts: impl FnOnce() -> Map) {
        self.fire_named(hook.function(), subject, facts);
    }

    /// For something that the subject has just lost, whose scripts would otherwise not hear of it.
    pub(crate) fn fire_with(&mut self, lost: &[Attachment], hook: Hook, subject: ActorId, facts: Map) {
        let mut audience = self.audience(hook.function(), subject);
        audience.extend(
            lost.iter().filter(|it| !audience.iter().any(|known| Arc::ptr_eq(known, it))).cloned().collect::<Vec<_>>(),
        );
        self.enqueue(&audience, hook, &[Dynamic::from(subject), facts.into()]);
    }

    pub(crate) fn fire_named(&mut self, function: &str, subject: ActorId, facts: impl FnOnce() -> Map) {
        let audience = self.audience(function, subject);
        if !audience.is_empty() {
            self.enqueue_named(&audience, function, &[Dynamic::from(subject), facts().into()]);
        }
    }

    /// For a hook that the subject's own scripts have heard already.
    pub(crate) fn fire_for_systems(&mut self, hook: Hook, subject: ActorId) {
        let (rules, arguments) = (self.rules.clone(), [Dynamic::from(subject), Map::new().into()]);
        self.enqueue(rules.systems(), hook, &arguments);
        self.enqueue(rules.level(self.level().id()), hook, &arguments);
    }

    pub(crate) fn rule<T: Clone + Send + Sync + 'static>(
        &mut self,
        rule: Rule,
        subject: ActorId,
        start: T,
        facts: impl FnOnce() -> Map,
    ) -> T {
        expect(self.fold(rule.function(), subject, Dynamic::from(start.clone()), facts)).unwrap_or(start)
    }

    pub(crate) fn rule_named(
        &mut self,
        name: &str,
        subject: ActorId,
        start: Dynamic,
        facts: impl FnOnce() -> Map,
    ) -> Dynamic {
        self.fold(&["rule_", name].concat(), subject, start, facts)
    }

    /// Passes a value through every script that has a say. One that fails, or changes its type, is passed over.
    fn fold(&mut self, function: &str, subject: ActorId, start: Dynamic, facts: impl FnOnce() -> Map) -> Dynamic {
        let audience = self.audience(function, subject);
        if audience.is_empty() {
            return start;
        }
        let (facts, kind, is_open) = (Dynamic::from(facts()), start.type_name(), start.is_unit());
        let same_kind = |answer: Dynamic| match answer.type_name() {
            found if is_open || found == kind => Ok(answer),
            found => Err(format!("expected {}, found {}", type_name(kind), type_name(found))),
        };
        self.read_only(|world| {
            audience.iter().fold(start, |value, attachment| {
                // Lazily, since most rules leave out `e`.
                let arguments =
                    [Dynamic::from(subject), value.clone()].into_iter().chain([&facts].into_iter().cloned());
                world.invoke(attachment, function, arguments, same_kind).ok().flatten().unwrap_or(value)
            })
        })
    }

    /// Runs the queued hooks in order, then resolves deaths, and again until nothing is left to do.
    pub(crate) fn settle(&mut self) {
        // After one runaway chain the deaths still get their hooks. After a second, nothing does.
        let mut reprieves = 1;
        loop {
            while let Some(queued) = self.dispatch.queue.pop_front() {
                let Queued { attachment, function, arguments, chain } = queued;
                self.dispatch.chain = chain;
                if self.dispatch.action_fuel <= 0 || self.dispatch.queue.len() > limits::QUEUED_HOOKS {
                    self.report_runaway(
                        &attachment,
                        &function,
                        "one action set off more hooks than its budget allows".into(),
                    );
                    self.dispatch.queue.clear();
                    if reprieves > 0 {
                        reprieves -= 1;
                        self.dispatch.begin_action();
                    }
                } else if chain > limits::HOOK_CHAIN {
                    self.report_runaway(
                        &attachment,
                        &function,
                        format!("hooks set each other off more than {} times in a row", limits::HOOK_CHAIN),
                    );
                } else {
                    let waiting = self.dispatch.queue.len();
                    _ = self.invoke(&attachment, &function, arguments, Ok);
                    if self.dispatch.queue.len() > waiting {
                        self.dispatch.last_to_queue = Some((attachment, function));
                    }
                }
            }
            self.dispatch.chain = 0;
            if self.dispatch.dying.is_empty() {
                self.dispatch.last_to_queue = None;
                return;
            }
            self.resolve_deaths();
        }
    }

    fn report_runaway(&mut self, attachment: &Attachment, function: &str, message: String) {
        // The hook that happens to be next may be a bystander. The likeliest cause is the last to set off others.
        let (attachment, function) =
            self.dispatch.last_to_queue.clone().unwrap_or_else(|| (attachment.clone(), function.into()));
        self.report(
            &attachment,
            &function,
            Failure::plain(message, "the chain was stopped; look for hooks that cause what they listen for"),
        );
    }
}
