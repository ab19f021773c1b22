//! Terrain: the layer of a level that lies under its props and items.

use super::{Color, Definition, FieldDef, ItemDef, ParamTypes, Params, PropDef, SoundDef, SpriteDef, Traits, Within};
use crate::{
    Id, Name, Ref, ScriptPath,
    expected::{NONE, check},
    id::checked_text,
};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

/// The way of moving that an actor has by default.
pub const WALK: &str = "walk";

/// An amount of a field. 100 is a strong dose.
pub type Dose = Within<1, 10_000>;

/// A kind of ground, such as water, grass or a door. A cell has at most one terrain.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct TerrainDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text shown when the player examines it.
    pub description: Option<String>,
    /// A sprite's id, or the path of a PNG or .piskel file. It is drawn over the floor.
    pub sprite: Option<Ref<SpriteDef>>,
    /// Replaces `sprite` where the way runs from left to right, as for a door or a bridge.
    pub sideways: Option<Ref<SpriteDef>>,
    /// A sprite of four tiles, which is drawn where the terrain ends, such as a shore.
    pub edges: Option<Ref<SpriteDef>>,
    /// Tags of other terrains toward which no edge is drawn.
    #[serde(default)]
    pub joins: Vec<Name>,
    /// A terrain that is drawn beneath this one, as water is beneath a bridge.
    pub over: Option<Ref<TerrainDef>>,
    /// If true, the cell is shown as a wall, with `sprite` on it, and cannot be examined.
    #[serde(default)]
    pub looks_like_wall: bool,
    /// The character drawn, in `color`, in a terminal or if there is no sprite.
    pub glyph: Option<char>,
    /// The colour of the glyph, and of the cell on the minimap, as "#rrggbb".
    pub color: Option<Color>,
    /// The light that the terrain gives.
    pub light: Option<Light>,
    /// Played when the hero steps on the terrain, and when anyone opens it or falls into it.
    pub sound: Option<Ref<SoundDef>>,
    /// Labels that reactions and scripts test, such as `flammable`.
    #[serde(default)]
    pub tags: Vec<Name>,
    /// The ways of moving that can enter the terrain, such as `[swim, fly]`. Defaults to every way.
    pub passable: Option<Vec<Name>>,
    /// How many steps a path counts the cell as. Crossing it still takes one turn.
    #[serde(default)]
    pub cost: Within<1, 50>,
    /// If true, paths, automatic travel and bots go around the terrain when they can.
    #[serde(default)]
    pub avoid: bool,
    /// If true, play may destroy the terrain, so a generated level never depends on it.
    #[serde(default)]
    pub fragile: bool,
    /// If true, the terrain blocks sight.
    #[serde(default)]
    pub opaque: bool,
    /// If true, fields do not spread through the terrain, and blasts and rays stop at it.
    #[serde(default)]
    pub airtight: bool,
    /// If true, an actor that cannot cross the terrain can be pushed into it. It takes `fall_damage`, and climbs out.
    #[serde(default)]
    pub pit: bool,
    /// The damage to an actor that falls into this `pit`.
    #[serde(default)]
    pub fall_damage: Within<0, 1_000_000>,
    /// If true, an actor that falls into this `pit` dies.
    #[serde(default)]
    pub deadly: bool,
    /// If true, a walker who steps onto the terrain from other ground slides one cell further on it, and a push slides right across it.
    #[serde(default)]
    pub slippery: bool,
    /// What the cell becomes when any actor walks into it, as a door does. Paths lead through it.
    pub opened: Option<TerrainOrNone>,
    /// An item that opening the terrain takes and uses up.
    pub key: Option<Ref<ItemDef>>,
    /// What the cell becomes when the hero walks into it. Unlike with `opened`, paths do not lead through it.
    pub bumped: Option<TerrainOrNone>,
    /// What the cell becomes when a script calls `dig` on it.
    pub dug: Option<TerrainOrNone>,
    /// The fields that the terrain gives off, each with its amount. It does so only in rooms that the hero has entered.
    #[serde(default)]
    pub emits: IndexMap<Ref<FieldDef>, Dose>,
    /// How many rounds lie between two doses of `emits`.
    #[serde(default)]
    pub emits_every: Within<1, 1_000>,
    /// The path of a Rhai script with `stepped_on`, `stood_on` or `interact`. Their `me` is the cell.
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

impl TerrainDef {
    /// Whether an actor with this way of moving can enter the terrain as it is. One that opens has to be opened first.
    pub fn lets_pass(&self, way: &str) -> bool {
        match &self.passable {
            Some(ways) => ways.iter().any(|it| &**it == way),
            None => self.opened.is_none() && self.bumped.is_none(),
        }
    }
}

/// Light that shows the cells round its source to a hero who has a clear view of them, even from far off.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct Light {
    /// The colour of the light, as "#rrggbb".
    pub color: Color,
    /// How many cells the light reaches.
    #[serde(default)]
    pub radius: Within<1, 4>,
}

/// An id, or `none`.
#[derive(Debug)]
pub struct OrNone<T>(pub Option<Ref<T>>);

pub type TerrainOrNone = OrNone<TerrainDef>;

fn or_none<'de, T: Definition, D: Deserializer<'de>>(from: D, check: &'static str) -> Result<OrNone<T>, D::Error> {
    checked_text(from, check).map(|text| OrNone((&*text != NONE).then(|| Ref::new(Id(text)))))
}

impl<'de> Deserialize<'de> for OrNone<TerrainDef> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        or_none(from, check::TERRAIN_OR_NONE)
    }
}

impl<'de> Deserialize<'de> for OrNone<PropDef> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        or_none(from, check::PROP_OR_NONE)
    }
}

/// The id of a terrain, or else of a prop.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct TerrainOrProp(pub Id);

impl<'de> Deserialize<'de> for TerrainOrProp {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        checked_text(from, check::TERRAIN_OR_PROP).map(|text| Self(Id(text)))
    }
}
