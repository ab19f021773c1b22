//! Factions: who fights whom.

use crate::Ref;
use serde::Deserialize;

/// A side that actors belong to.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct FactionDef {
    /// The name shown when the player examines a member. Without one, nothing is shown.
    pub name: Option<String>,
    /// The factions that this one fights. They hate it back. A faction that hates itself fights its own members.
    #[serde(default)]
    pub hates: Vec<Ref<FactionDef>>,
}

/// The factions of the actors that name none. The two hate each other.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct DefaultFactions {
    /// The faction of the hero, and of actors with `hostile: false`. Defaults to the hero's own `faction`.
    pub friendly: Option<Ref<FactionDef>>,
    /// The faction of all other actors.
    pub hostile: Option<Ref<FactionDef>>,
}
