//! The hook queue. A hook runs after the call that triggered it has returned.

use super::cache::Reuse;
use crate::{
    ActorId, World, limits,
    rules::Attachment,
    script::{Facts, Function, Hook, Value, charge, errors::Failure, handles::PropHandle},
};
use delvers_content::Name;
use std::sync::Arc;

pub(crate) struct Queued {
    attachment: Attachment,
    function: Name,
    arguments: [Value; 2],
    /// How many hooks led to this one.
    chain: u32,
    reuse: Reuse,
    /// Whether this is the first of the scripts that hear of one event.
    is_first: bool,
}

impl World {
    /// Queues a call to `function` in each of these scripts that has it.
    pub(crate) fn enqueue(&mut self, attachments: &[Attachment], function: impl Function, arguments: [Value; 2]) {
        let reuse = if function.function() == Hook::RoundEnd.function() { Reuse::IfUnchanged } else { Reuse::Never };
        self.enqueue_named(attachments, function.function(), arguments, reuse);
    }

    fn enqueue_named(
        &mut self,
        attachments: &[Attachment],
        function: &str,
        [subject, facts]: [Value; 2],
        reuse: Reuse,
    ) {
        let waiting = self.dispatch.queue.len();
        for attachment in attachments {
            let Some((function, arity)) = attachment.script.function_named(function) else { continue };
            charge(16);
            let arguments = [subject.clone(), if arity > 1 { facts.clone() } else { Value::NOTHING }];
            let (attachment, function, chain) = (attachment.clone(), function.clone(), self.dispatch.chain + 1);
            let is_first = self.dispatch.queue.len() == waiting;
            self.dispatch.queue.push_back(Queued { attachment, function, arguments, chain, reuse, is_first });
        }
    }

    /// Queues a hook about an actor, in every script that listens for it.
    pub(crate) fn fire(&mut self, hook: Hook, subject: ActorId, facts: impl FnOnce() -> Facts) {
        self.fire_for(&self.audience_of(hook, subject), hook.function(), subject, facts);
    }

    /// Fires `on_damaged`. In a large fight most blows do not involve the hero, and most scripts ignore those.
    pub(crate) fn fire_damaged(&mut self, target: ActorId, source: Option<ActorId>, facts: impl FnOnce() -> Facts) {
        let mut audience = self.audience_of(Hook::Damaged, target);
        if target != ActorId::HERO && source != Some(ActorId::HERO) {
            audience.retain(|it| !it.script.ignores_damage_among_others());
        }
        self.fire_for(&audience, Hook::Damaged.function(), target, facts);
    }

    fn fire_for(&mut self, audience: &[Attachment], function: &str, subject: ActorId, facts: impl FnOnce() -> Facts) {
        // Building `e` costs as much as a small script does, and many hooks leave it out.
        let takes_facts = audience.iter().any(|it| it.script.arity(function) > Some(1));
        let facts = if takes_facts { facts().into() } else { Value::NOTHING };
        if !audience.is_empty() {
            // Without `e`, a hook about one actor repeats exactly.
            let reuse = if takes_facts || !self.is_crowded() { Reuse::Never } else { Reuse::IfUnchanged };
            self.enqueue_named(audience, function, [subject.into(), facts], reuse);
        }
    }

    /// Like [`World::fire`], for a function of any name.
    pub(crate) fn fire_named(&mut self, function: &str, subject: ActorId, facts: impl FnOnce() -> Facts) {
        self.fire_for(&self.audience(function, subject), function, subject, facts);
    }

    /// Queues the hook that a meter or a timer raises. It often repeats with the same facts, so it uses the cache.
    pub(crate) fn fire_for_counter(&mut self, function: &str, facts: Facts) {
        let audience = self.audience(function, ActorId::HERO);
        self.enqueue_named(&audience, function, [ActorId::HERO.into(), facts.into()], Reuse::IfUnchanged);
    }

    /// Like [`World::fire`], but also calls `lost`: the scripts of an item or effect that the subject has just lost.
    pub(crate) fn fire_with(&mut self, lost: &[Attachment], hook: Hook, subject: ActorId, facts: Facts) {
        let mut audience = self.audience(hook.function(), subject);
        audience.extend(
            lost.iter().filter(|it| !audience.iter().any(|known| Arc::ptr_eq(known, it))).cloned().collect::<Vec<_>>(),
        );
        self.enqueue(&audience, hook, [subject.into(), facts.into()]);
    }

    /// Runs the queued hooks in order, then reactions, and then resolves deaths, repeating until none is left.
    pub(crate) fn settle(&mut self) {
        // The first runaway chain resets the budget, so that death hooks still run. A second one does not.
        let mut budget_resets_left = 1;
        loop {
            while let Some(queued) = self.dispatch.queue.pop_front() {
                let Queued { attachment, function, arguments, chain, reuse, is_first } = queued;
                // Two creatures can be pushed over a trap at once. If the first uses it up, it hears of no second.
                if is_first && arguments[0].0.read_lock::<PropHandle>().is_some_and(|prop| prop.find(self).is_none()) {
                    while self.dispatch.queue.pop_front_if(|next| !next.is_first).is_some() {}
                    continue;
                }
                self.dispatch.chain = chain;
                if self.dispatch.action_fuel <= 0 || self.dispatch.queue.len() > limits::QUEUED_HOOKS {
                    self.report_runaway(
                        &attachment,
                        &function,
                        "one action set off more hooks than its budget allows".into(),
                    );
                    self.dispatch.queue.clear();
                    if budget_resets_left > 0 {
                        budget_resets_left -= 1;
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
                    _ = self.invoke(&attachment, &function, arguments.into_iter().map(|it| it.0), reuse, Ok);
                    if self.dispatch.queue.len() > waiting {
                        self.dispatch.last_to_queue = Some((attachment, function));
                    }
                }
            }
            self.dispatch.chain = 0;
            if let Some(cause) = self.dispatch.causes.pop_front() {
                self.resolve_cause(cause);
                continue;
            }
            if self.dispatch.dying.is_empty() {
                self.dispatch.last_to_queue = None;
                return;
            }
            self.resolve_deaths();
        }
    }

    fn report_runaway(&mut self, attachment: &Attachment, function: &str, message: String) {
        // The next hook in the queue may be unrelated. The likeliest cause is the last hook that queued others.
        let (attachment, function) =
            self.dispatch.last_to_queue.clone().unwrap_or_else(|| (attachment.clone(), function.into()));
        self.report(
            &attachment,
            &function,
            Failure::plain(message, "the chain was stopped; look for hooks that cause what they listen for"),
        );
    }
}
