//! Script calls that return a value: rules and read-only entry points.

use super::{Failed, cache::Reuse};
use crate::{
    ActorId, Text, World,
    rules::Attachment,
    script::{Entry, Facts, Function, Rule, Value, expect, to_text, type_name},
};
use delvers_grid::Pos;
use rhai::{Array, Dynamic, Map};
use std::sync::Arc;

impl World {
    /// Calls an entry point read-only, and converts what it returns. `None` if the script lacks the function.
    fn call_read_only<T>(
        &mut self,
        attachment: &Attachment,
        entry: Entry,
        arguments: [Value; 2],
        convert: impl FnOnce(Dynamic) -> Result<T, String>,
    ) -> Result<Option<T>, Failed> {
        self.read_only(|world| {
            world.invoke(
                attachment,
                entry.function(),
                arguments.into_iter().map(|it| it.0),
                Reuse::IfUnchanged,
                convert,
            )
        })
    }

    /// Asks a prompt's script whether an option is offered. Returns `false` if the script fails.
    pub(crate) fn ask_offers(&mut self, handler: &Attachment, choice: Facts) -> bool {
        let answer = self.call_read_only(handler, Entry::Offers, [ActorId::HERO.into(), choice.into()], expect::<bool>);
        matches!(answer, Ok(None | Some(true)))
    }

    /// Asks an item's script for the reason why `user` cannot use it, if there is one.
    pub(crate) fn ask_refusal(
        &mut self,
        script: &Attachment,
        user: ActorId,
        target: Value,
    ) -> Result<Option<Text>, Failed> {
        let convert = |answer: Dynamic| (!answer.is_unit()).then(|| to_text(&answer)).transpose();
        self.call_read_only(script, Entry::Refusal, [user.into(), target], convert).map(Option::flatten)
    }

    /// Asks the script of an item or an ability which cells a use would touch. `None` if the script does not say.
    pub(crate) fn ask_touches(&mut self, script: &Attachment, user: ActorId, target: Value) -> Option<Vec<Pos>> {
        let places = self.call_read_only(script, Entry::Touches, [user.into(), target], expect::<Array>).ok()??;
        Some(places.iter().filter_map(|place| self.extent_of(place).ok()).flat_map(|it| it.cells()).collect())
    }

    /// Evaluates a built-in rule for an actor, starting from `start`.
    pub(crate) fn rule<T: Copy + Send + Sync + 'static>(
        &mut self,
        rule: Rule,
        subject: ActorId,
        start: T,
        facts: impl FnOnce() -> Facts,
    ) -> T {
        let audience = self.audience_of(rule, subject);
        if audience.is_empty() {
            return start;
        }
        expect(self.fold(&audience, rule.function(), subject, Dynamic::from(start), facts().0)).unwrap_or(start)
    }

    /// Whether the rule of that name, starting from false, holds for the hero.
    pub(crate) fn rule_holds(&mut self, name: &str) -> bool {
        self.named_rule(name, ActorId::HERO, false)
    }

    /// Evaluates a rule that a definition names, starting from `start`.
    pub(crate) fn named_rule<T: Copy + Send + Sync + 'static>(&mut self, name: &str, subject: ActorId, start: T) -> T {
        self.ask_named_rule(name, subject, Dynamic::from(start), Map::new).try_cast().unwrap_or(start)
    }

    /// Evaluates `rule_NAME`. If a meter has that name and `start` is an integer or `()`, the meter's percentage
    /// replaces `start`.
    pub(in crate::script) fn ask_named_rule(
        &mut self,
        name: &str,
        subject: ActorId,
        mut start: Dynamic,
        facts: impl FnOnce() -> Map,
    ) -> Dynamic {
        let rules = self.rules.clone();
        let Some(rule) = rules.named_rule(name) else { return start };
        if let Some(meter) = rule.meter.clone().filter(|_| start.is_int() || start.is_unit()) {
            start = self.track(move |world| world.percent_left(&meter)).into();
        }
        let audience = self.audience(&rule.function, subject);
        if self.dispatch.is_recording() {
            let (function, recorded) = (rule.function.clone(), audience.clone());
            self.dispatch.record(move |world| {
                world.audience(&function, subject).iter().map(Arc::as_ptr).eq(recorded.iter().map(Arc::as_ptr))
            });
        }
        if audience.is_empty() { start } else { self.fold(&audience, &rule.function, subject, start, facts()) }
    }

    /// Passes a value through each script in turn. A script that fails, or changes the value's type, is skipped.
    fn fold(
        &mut self,
        audience: &[Attachment],
        function: &str,
        subject: ActorId,
        start: Dynamic,
        facts: Map,
    ) -> Dynamic {
        let (mut facts, kind, accepts_any_type) = (Dynamic::from_map(facts), start.type_name(), start.is_unit());
        let same_kind = |answer: Dynamic| match answer.type_name() {
            found if accepts_any_type || found == kind => Ok(answer),
            found => Err(format!("expected {}, found {}", type_name(kind), type_name(found))),
        };
        self.read_only(|world| {
            audience.iter().enumerate().fold(start, |value, (index, attachment)| {
                // `e` is copied lazily, since most rules leave it out, and the last script gets the original.
                let is_last = index + 1 == audience.len();
                let lazy_facts = std::iter::once_with(|| if is_last { facts.take() } else { facts.clone() });
                let arguments = [Dynamic::from(subject), value.clone()].into_iter().chain(lazy_facts);
                world
                    .invoke(attachment, function, arguments, Reuse::IfUnchanged, same_kind)
                    .ok()
                    .flatten()
                    .unwrap_or(value)
            })
        })
    }
}
