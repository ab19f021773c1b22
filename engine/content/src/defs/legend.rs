//! What the letters of a drawn map stand for.

use super::{ActorDef, ItemDef, LootDef, PropDef, TerrainDef, TerrainOrNone};
use crate::Ref;
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, de};
use std::fmt;

pub type Legend = IndexMap<char, Mark>;

/// What a letter on a map stands for: an actor's id, any of `{ actor, prop, item, loot, terrain }`, or `one_of` those.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(remote = "Self")]
pub struct Mark {
    pub actor: Option<Ref<ActorDef>>,
    pub prop: Option<Ref<PropDef>>,
    pub item: Option<Ref<ItemDef>>,
    /// A table that an item is drawn from.
    pub loot: Option<Ref<LootDef>>,
    #[serde(default, deserialize_with = "terrain_or_none")]
    pub terrain: Option<Ref<TerrainDef>>,
    /// On a level's own map, makes the cell a doorway, as `+` does.
    #[serde(default)]
    pub doorway: bool,
    /// Alternatives, one of which is added to the other fields.
    #[serde(default)]
    pub one_of: Vec<Mark>,
    #[serde(default)]
    pub pick: Pick,
}

/// How the cells of one letter choose among its `one_of`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// Each cell draws by itself.
    #[default]
    Each,
    /// One draw holds for all the cells.
    Once,
    /// The alternatives are shuffled and dealt out, so that none comes twice before all have come once.
    Deal,
}

impl Mark {
    /// Returns this mark, and all its alternatives at any depth.
    pub fn variants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.one_of.iter().flat_map(Self::variants)).collect()
    }
}

fn terrain_or_none<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Ref<TerrainDef>>, D::Error> {
    Ok(Option::<TerrainOrNone>::deserialize(from)?.and_then(|it| it.0))
}

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Shorthand;
        impl<'de> de::Visitor<'de> for Shorthand {
            type Value = Mark;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an actor's id")
            }

            fn visit_newtype_struct<D: Deserializer<'de>>(self, long_form: D) -> Result<Mark, D::Error> {
                Mark::deserialize(long_form)
            }

            fn visit_some<D: Deserializer<'de>>(self, short_form: D) -> Result<Mark, D::Error> {
                Ok(Mark { actor: Some(Ref::deserialize(short_form)?), ..Mark::default() })
            }
        }
        from.deserialize_newtype_struct(crate::yaml::SHORT_OR_LONG, Shorthand)
    }
}
