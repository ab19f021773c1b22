//! Conditions that decide whether a prompt or an option is offered.

use super::{Count, DeedDef, Goal, ItemDef, PromptDef};
use crate::{Id, Name, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

/// A key of the run's memory, as `mod:key`.
#[derive(Clone, Debug)]
pub struct Flag(pub Id);

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::FLAG).map(|text| Self(Id::from(&*text)))
    }
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Facts {
    /// Items that the hero carries, each with a minimum count.
    pub carries: IndexMap<Ref<ItemDef>, Count>,
    /// Flags that are set: keys that `run()` remembers as anything but `false` or 0.
    pub flag: Vec<Flag>,
    /// Quests that are active, or objectives written as `quest.objective`.
    pub active: Vec<Goal>,
    /// Quests that are done, or objectives written as `quest.objective`.
    pub done: Vec<Goal>,
    /// Deeds that the profile has earned.
    pub earned: Vec<Ref<DeedDef>>,
    /// Rules that hold for the hero: a script's `rule_NAME` returns `true`. The starting value is `false`.
    pub rule: Vec<Name>,
}

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Condition {
    /// Every one of these facts must hold.
    pub when: Facts,
    /// None of these facts may hold.
    pub unless: Facts,
}

impl Facts {
    fn is_empty(&self) -> bool {
        let Self { carries, flag, active, done, earned, rule } = self;
        carries.is_empty()
            && flag.is_empty()
            && active.is_empty()
            && done.is_empty()
            && earned.is_empty()
            && rule.is_empty()
    }
}

impl Condition {
    pub(crate) fn always_holds(&self) -> bool {
        self.when.is_empty() && self.unless.is_empty()
    }
}

/// Prompts with conditions. The first whose condition holds opens. Loading moves unconditional ones to the end.
pub type Talk = IndexMap<Ref<PromptDef>, Condition>;
