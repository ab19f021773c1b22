//! Quests, their objectives, and references to both.

use super::Within;
use crate::{Id, Name, Ref, expected::check, id::checked_text, limits};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// A task for the player, made of objectives.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct QuestDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// Shown in the `quests` widget.
    pub description: Option<String>,
    /// The objectives, by name, in order. The quest is done when all but the optional ones are done.
    pub objectives: IndexMap<Name, ObjectiveDef>,
    /// The quest that starts when this one is done.
    pub then: Option<Ref<QuestDef>>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct ObjectiveDef {
    /// What the player is told to do.
    pub text: String,
    /// How many times the objective must be advanced to be done.
    #[serde(default)]
    pub count: Within<1, { limits::NUMBER }>,
    /// If true, the quest can be done without this objective.
    #[serde(default)]
    pub optional: bool,
    /// An objective that must be done before this one is shown.
    pub after: Option<Name>,
}

/// A reference to one objective, written `quest.objective`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Objective {
    pub quest: Ref<QuestDef>,
    pub name: Name,
}

/// A reference to a whole quest, or to one of its objectives.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Quest(Ref<QuestDef>),
    Objective(Objective),
}

impl Goal {
    /// Parses text that the scope has already resolved. Ids contain no dots, so a dot starts the objective's name.
    pub(crate) fn from_resolved(text: &str) -> Self {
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
        checked_text(from, check::GOAL).map(|text| Self::from_resolved(&text))
    }
}

impl<'de> Deserialize<'de> for Objective {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Goal::from_resolved(&checked_text(from, check::OBJECTIVE)?) {
            Goal::Objective(objective) => Ok(objective),
            Goal::Quest(quest) => Err(serde::de::Error::custom(format!("`{quest}` names no objective"))),
        }
    }
}
