//! Variants: changes that a run can lay over any level.

use super::{
    ActorDef, Hints, LevelDef, LootDef, ParamTypes, Params, PropDef, RoomDef, Span, SpriteDef, StepDef, TerrainOrProp,
    ThemeDef, Traits, Weight, Within,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// Another version of whichever level a script gives it to, with `set_variants`.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct VariantDef {
    /// The name shown to the player. Defaults to the id in title case.
    pub name: String,
    /// What the variant changes, for the player.
    pub description: Option<String>,
    /// The variant's picture, for a prompt that offers it.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Words by which `variants_for` finds the variant.
    pub tags: Vec<Name>,
    /// The themes of the levels that it suits. Without any, it suits every theme.
    pub themes: Vec<Ref<ThemeDef>>,
    /// The depths of the levels that it suits: a number, or `[least, most]`. Defaults to every depth.
    pub depths: Option<Span<0, 1_000>>,
    /// More steps. One with the name of a level's step replaces it. The others run before its vaults, lair and locks.
    pub steps: IndexMap<Name, StepDef>,
    /// How many enemies the level gets on top of its own.
    pub enemies: Within<0, 1_000>,
    /// Weights that are added to the level's `spawns`.
    pub spawns: IndexMap<Ref<ActorDef>, Weight>,
    /// More props to scatter, each with a count or `[least, most]`.
    pub props: IndexMap<Ref<PropDef>, Span<0, 1_000>>,
    /// More patches of terrains or props, each with a number of patches or `[least, most]`.
    pub patches: IndexMap<TerrainOrProp, Span<0, 100>>,
    /// More actors to place in addition to `enemies`, each with a count.
    pub residents: IndexMap<Ref<ActorDef>, Within<0, 100>>,
    /// Weights that are added to the level's `set_pieces`.
    pub set_pieces: IndexMap<Ref<RoomDef>, Weight>,
    /// Loot tables whose draws are scattered over the floor, each with a number of draws or `[least, most]`.
    pub loot: IndexMap<Ref<LootDef>, Span<0, 100>>,
    /// The path of a Rhai script with hooks and rules. It runs after the level's own.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    pub params: Params,
    /// The types of `params`, such as `target: actor id`. Without one, a parameter has the type of its first value.
    pub types: ParamTypes,
    /// Traits (reusable scripts) to attach, each with its parameters.
    pub traits: Traits,
    /// Numbers that tell a bot what the variant is worth, in a prompt that offers it.
    pub hints: Hints,
}

impl VariantDef {
    /// Whether the variant can do all that it says on a level of this depth. A drawn level takes only scripts.
    pub fn suits(&self, level: &LevelDef, depth: i32) -> bool {
        let has_theme = self.themes.is_empty() || level.theme.as_ref().is_some_and(|it| self.themes.contains(it));
        has_theme
            && self.depths.is_none_or(|depths| depths.range().contains(&depth))
            && (level.map.is_none() || !self.needs_generating())
    }

    fn needs_generating(&self) -> bool {
        let Self { steps, spawns, props, patches, residents, set_pieces, loot, .. } = self;
        let counts = [steps.len(), spawns.len(), props.len(), patches.len(), residents.len(), set_pieces.len()];
        self.enemies.get() > 0 || !loot.is_empty() || counts.iter().any(|&count| count > 0)
    }
}
