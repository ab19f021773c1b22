//! The meters and timers of a system, which the engine counts without a script.

use super::{Param, Params};
use crate::Name;
use serde::Deserialize;

/// A supply that the engine drains by one round at the end of every round. It starts full.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct MeterDef {
    /// How many rounds a full meter lasts: a whole number, or the name of one of the system's `params`.
    #[cfg_attr(feature = "schemars", schemars(extend("type" = ["integer", "string"])))]
    pub rounds: Param,
    /// A rule, without `rule_`. The meter stands still while that rule is true for the hero.
    pub paused_by: Option<Name>,
    /// A hook, without `on_`. It is raised for the hero when the percentage falls, and every round while it is 0.
    pub raises: Option<Name>,
    /// The key under which `run()` remembers the rounds that are used up. The default is the meter's name.
    pub remembered_as: Option<Name>,
}

/// A countdown that a script starts with `start_timer`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct TimerDef {
    /// How many rounds the timer runs: a whole number, or the name of one of the system's `params`.
    #[cfg_attr(feature = "schemars", schemars(extend("type" = ["integer", "string"])))]
    pub rounds: Param,
    /// A hook, without `on_`. When the timer runs out, the engine stops it and raises this hook for the hero.
    pub raises: Option<Name>,
    /// The key under which `run()` remembers the round that the timer started in. The default is the timer's name.
    pub remembered_as: Option<Name>,
}

/// The number that a meter's or a timer's `rounds` stands for. `None` if it is no number, and names none in `params`.
pub fn rounds_in(rounds: &Param, params: &Params) -> Option<i64> {
    match rounds {
        Param::Whole(rounds) => Some(*rounds),
        // A number in quotes, as other whole-number fields accept.
        Param::Text(text) if !params.contains_key(text) => text.trim().parse().ok().filter(|&rounds| rounds >= 1),
        Param::Text(name) => match *params.get(name)? {
            Param::Whole(rounds) => Some(rounds),
            // A parameter of the wrong type has drawn its own warning, and does not keep a mod from loading.
            Param::Decimal(rounds) => Some(rounds as i64),
            _ => None,
        },
        _ => None,
    }
}
