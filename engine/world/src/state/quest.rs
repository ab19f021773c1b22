//! How far a quest has got.

use delvers_content::Name;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The state of a quest, or of one of its objectives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoalState {
    #[default]
    Unstarted,
    Active,
    Done,
    Failed,
}

impl GoalState {
    /// The name that scripts and scenarios use.
    pub fn name(self) -> &'static str {
        ["unstarted", "active", "done", "failed"][self as usize]
    }
}

/// A quest's state and progress. Objectives can make progress before the quest has started.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quest {
    pub state: GoalState,
    pub progress: BTreeMap<Name, i64>,
    pub failed: BTreeSet<Name>,
}
