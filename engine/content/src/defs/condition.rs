//! What must be so for a line of dialogue or an option to be offered.

use super::{Count, Goal, ItemDef, PromptDef};
use crate::{Id, Name, Ref, expected::check, id::checked_text};
use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer};

/// A key of the run's memory, as `mod:key`.
#[derive(Clone, Debug)]
pub struct Flag(pub Id);

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::FLAG).map(|text| Self(Id::from(&*text)))
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Facts {
    /// The hero has at least so many.
    pub carries: IndexMap<Ref<ItemDef>, Count>,
    /// `run()` remembers the key as anything but `false` or 0.
    pub flag: Vec<Flag>,
    /// Quests, or objectives as `quest.objective`.
    pub active: Vec<Goal>,
    /// The same, once they are done.
    pub done: Vec<Goal>,
    /// The scripts' `rule_NAME` functions turn `false` into `true` for the hero.
    pub rule: Vec<Name>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Condition {
    /// All of these hold.
    pub when: Facts,
    /// None of these holds.
    pub unless: Facts,
}

impl Facts {
    fn is_empty(&self) -> bool {
        let Self { carries, flag, active, done, rule } = self;
        carries.is_empty() && flag.is_empty() && active.is_empty() && done.is_empty() && rule.is_empty()
    }
}

impl Condition {
    pub(crate) fn always_holds(&self) -> bool {
        self.when.is_empty() && self.unless.is_empty()
    }
}

/// Walking into its bearer opens the first prompt whose condition holds. Loading puts those without any last.
pub type Talk = IndexMap<Ref<PromptDef>, Condition>;

/// `talk` is a map of prompts and their conditions, or a plain list of prompts.
pub(super) fn talk_schema(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [generator.subschema_for::<Talk>(), generator.subschema_for::<Vec<Ref<PromptDef>>>()] })
}
