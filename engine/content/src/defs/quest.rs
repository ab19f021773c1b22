//! Quests, their objectives, and the ways to name either.

use super::Within;
use crate::{Id, Name, Ref, expected::check, id::checked_text, limits};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// Something for the player to get done.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct QuestDef {
    /// What the player calls it. By default, made from its id.
    #[serde(default)]
    pub name: String,
    /// Shown in the `quests` widget.
    pub description: Option<String>,
    /// By name, in order. It is done when all those that are not optional are.
    pub objectives: IndexMap<Name, ObjectiveDef>,
    /// The quest that starts when this one is done.
    pub then: Option<Ref<QuestDef>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct ObjectiveDef {
    /// What the player is told to do.
    pub text: String,
    /// How much progress it takes.
    #[serde(default)]
    pub count: Within<1, { limits::NUMBER }>,
    /// The quest can be done without it.
    #[serde(default)]
    pub optional: bool,
    /// An objective that must be done before this one is shown.
    pub after: Option<Name>,
}

/// Written `quest.objective`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    pub quest: Ref<QuestDef>,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Quest(Ref<QuestDef>),
    Objective(Objective),
}

impl Goal {
    /// From text that the scope has resolved. No id has a dot in it.
    pub(crate) fn spelt(text: &str) -> Self {
        match text.split_once('.') {
            Some((quest, name)) => Self::Objective(Objective { quest: Ref::new(Id::from(quest)), name: name.into() }),
            None => Self::Quest(Ref::new(Id::from(text))),
        }
    }
}

impl fmt::Display for Objective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.quest, self.name)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quest(quest) => quest.fmt(f),
            Self::Objective(objective) => objective.fmt(f),
        }
    }
}

impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Goal {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::GOAL).map(|text| Self::spelt(&text))
    }
}

impl<'de> Deserialize<'de> for Objective {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Goal::spelt(&checked_text(from, check::OBJECTIVE)?) {
            Goal::Objective(objective) => Ok(objective),
            Goal::Quest(quest) => Err(serde::de::Error::custom(format!("`{quest}` names no objective"))),
        }
    }
}
