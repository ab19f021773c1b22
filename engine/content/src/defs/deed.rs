//! Deeds: what a profile has achieved, over all its runs.

use super::{ActorDef, Count, LevelDef, SpriteDef, Within};
use crate::Ref;
use serde::Deserialize;

/// An achievement. It is earned once for each profile, by a script or by the runs that `runs` describes.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct DeedDef {
    /// The name shown to the player. Defaults to the id in title case.
    #[serde(default)]
    pub name: String,
    /// What the player has to do.
    pub description: String,
    /// A small sprite, shown as an icon.
    pub icon: Option<Ref<SpriteDef>>,
    /// The progress at which the deed is earned. Defaults to 1.
    #[serde(default = "once")]
    pub count: Count,
    /// If true, the list of deeds hides the description until the deed is earned.
    #[serde(default)]
    pub secret: bool,
    /// Each finished run like this adds 1 to the progress, even a run from before the deed was defined.
    pub runs: Option<RunFilter>,
}

fn once() -> Count {
    Count::of(1)
}

/// What a finished run has to be like. `{}` accepts every run.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct RunFilter {
    /// Whether the run was won.
    pub won: Option<bool>,
    /// The run ended on this level, or on one that is at least as deep.
    pub reached: Option<Ref<LevelDef>>,
    /// The kind of actor that killed the hero.
    pub slain_by: Option<Ref<ActorDef>>,
    /// The most turns that the run took.
    pub turns_at_most: Option<Within<0, 1_000_000>>,
}
