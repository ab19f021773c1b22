//! The systems' meters and timers, with their names and lengths resolved.

use delvers_content::{
    Content, Id, Name, Ref,
    defs::{Param, SystemDef, rounds_in},
    limits::NUMBER,
    suggest,
};
use indexmap::IndexMap;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CounterKind {
    Meter,
    Timer,
}

/// A meter or a timer. Its state is one number in the run's memory, so a new `rounds` applies at once.
pub(crate) struct Counter {
    pub kind: CounterKind,
    pub system: Ref<SystemDef>,
    pub is_enabled: bool,
    /// The key in the run's memory. It holds the rounds that a meter has used, or the round in which a timer started.
    pub key: String,
    pub rounds: i64,
    /// The name of the hook function that the counter raises.
    pub hook: Option<Name>,
    /// The name of the rule that pauses a meter.
    pub paused_by: Option<Name>,
}

/// All meters and timers, keyed by `mod:name`, in load order.
pub(crate) struct Counters(IndexMap<Id, Arc<Counter>, rustc_hash::FxBuildHasher>);

impl Counters {
    pub fn of(content: &Content) -> Self {
        let mut all = IndexMap::default();
        for (system, def) in content.all::<SystemDef>() {
            let owner = system.id().owner();
            let mut add = |kind, name: &Name, rounds: &Param, key: &Option<Name>, raises: &Option<Name>, paused_by| {
                let counter = Counter {
                    kind,
                    system: system.clone(),
                    is_enabled: def.enabled,
                    key: Id::within(owner, key.as_ref().unwrap_or(name)).to_string(),
                    // `check` warns of a parameter that is no number. The counter then all but stands still.
                    rounds: rounds_in(rounds, &def.params).unwrap_or(i64::MAX).clamp(0, NUMBER.into()),
                    hook: raises.as_ref().map(|name| format!("on_{name}").into()),
                    paused_by,
                };
                all.insert(Id::within(owner, name), Arc::new(counter));
            };
            for (name, it) in &def.meters {
                add(CounterKind::Meter, name, &it.rounds, &it.remembered_as, &it.raises, it.paused_by.clone());
            }
            for (name, it) in &def.timers {
                add(CounterKind::Timer, name, &it.rounds, &it.remembered_as, &it.raises, None);
            }
        }
        Self(all)
    }

    /// The counters of the systems that are enabled.
    pub fn enabled(&self) -> impl Iterator<Item = (&Id, &Arc<Counter>)> {
        self.0.iter().filter(|(_, counter)| counter.is_enabled)
    }

    /// Looks up a counter by the name that a script of the mod `home` uses. An error has the form `message; help`.
    pub fn find(&self, kind: CounterKind, name: &str, home: &str) -> Result<&Arc<Counter>, String> {
        self.0.get(&*Id::qualified(home, name)).filter(|counter| counter.kind == kind).ok_or_else(|| {
            let noun = if kind == CounterKind::Meter { "meter" } else { "timer" };
            let known = self.0.iter().filter(|(_, counter)| counter.kind == kind).map(|(id, _)| id);
            let help = match known.clone().find(|id| id.bare() == name) {
                Some(of_another_mod) => format!("did you mean `{of_another_mod}`?"),
                None if known.clone().next().is_none() => format!("define it under a system's `{noun}s:`"),
                None => suggest(name, known.map(|id| id.seen_from(home))),
            };
            format!("there is no {noun} `{name}`; {help}")
        })
    }
}
