//! Affixes: what sets one copy of an item apart from another.

use super::{Abilities, Hints, ItemDef, ParamTypes, Params, Span, Speed, SpriteDef, Stats, Traits};
use crate::{Id, Name, Ref, ScriptPath, id::title_case};
use serde::Deserialize;

/// An enchantment or a quality that one copy of an item can have.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct AffixDef {
    /// The copy's name, with `{item}` for its name without the affix. Defaults to the id in title case, and then that.
    #[serde(default)]
    pub name: String,
    /// The affix's own name, for a prompt that offers it. It stands for the description where space is short.
    pub label: Option<String>,
    /// The affix's picture, for a prompt that offers it.
    pub sprite: Option<Ref<SpriteDef>>,
    /// The text shown when the player examines the item.
    pub description: Option<String>,
    /// The kinds of slot, or the tags, of the items that can have the affix. Without any, every item can.
    #[serde(default)]
    pub fits: Vec<Name>,
    /// The depths at which loot tables roll the affix: a number, or `[least, most]`. Defaults to every depth.
    pub depths: Option<Span<0, 1_000>>,
    /// Added to the bearer's stats while the item is equipped.
    #[serde(default)]
    pub stats: Stats,
    /// Multiplies the bearer's speed while the item is equipped, in percent.
    #[serde(default)]
    pub speed: Speed,
    /// The abilities that the bearer has while the item is equipped.
    #[serde(default)]
    pub abilities: Abilities,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`. Traits add their own hints.
    #[serde(default)]
    pub hints: Hints,
    /// The path of a Rhai script. It runs after the item's own scripts, whenever those would.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    #[serde(default)]
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    #[serde(default)]
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    #[serde(default)]
    pub traits: Traits,
}

impl AffixDef {
    pub(crate) fn usual_name(id: &Id) -> String {
        format!("{} {{item}}", title_case(id.bare()))
    }

    /// The name of the affix by itself, untranslated.
    pub fn title(&self) -> String {
        self.label.clone().unwrap_or_else(|| self.name.replace("{item}", "").trim().into())
    }

    pub fn fits(&self, item: &ItemDef) -> bool {
        let is_met = |name: &Name| item.slot.as_ref().is_some_and(|slot| slot.0 == *name) || item.tags.contains(name);
        self.fits.is_empty() || self.fits.iter().any(is_met)
    }
}
