//! Levels and their drawn maps.

use super::{
    ActorDef, Generator, Legend, MusicDef, ParamTypes, Params, PropDef, RoomDef, Span, StepDef, TerrainDef,
    TerrainOrProp, ThemeDef, Traits, Weight, Within,
};
use crate::{Name, Ref, ScriptPath};
use delvers_grid::{Pos, Size, TextMap};
use indexmap::IndexMap;
use serde::Deserialize;

/// A map, drawn or generated, and what is on it.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LevelDef {
    /// The name shown to the player. Defaults to the id in title case: `old_oak` becomes "Old Oak".
    #[serde(default)]
    pub name: String,
    /// The text for screens that show `{level.description}`.
    pub description: Option<String>,
    /// The level that comes before this one. `extends` does not inherit this field.
    pub after: Option<Ref<LevelDef>>,
    /// How deep the level counts as, for loot. Defaults to its place in the descent from 0, or to 0 outside it.
    pub depth: Option<Within<0, 1_000>>,
    /// The theme (tile set) that the level is drawn with.
    pub theme: Option<Ref<ThemeDef>>,
    /// The track that plays on this level. Defaults to the theme's music.
    pub music: Option<Ref<MusicDef>>,
    /// A fixed map, drawn as text or the path of a Tiled map. It overrides `steps` and `generator`, and nothing is spawned on it.
    pub map: Option<FixedMap>,
    /// If true, the whole map is revealed from the start.
    #[serde(default)]
    pub charted: bool,
    /// If false, the hero can see into a room before entering it, and enters it by doing so.
    #[serde(default = "super::yes")]
    pub hides_rooms: bool,
    /// What each letter on the map stands for: an actor's id, or any of `{ actor, prop, item, terrain }`.
    #[serde(default)]
    pub legend: Legend,
    /// The short form of one `rooms` step. It gives the level its shape if none of `steps` is a shape or a script.
    pub generator: Option<Generator>,
    /// The steps that generate the level, by name and in order.
    #[serde(default)]
    pub steps: IndexMap<Name, StepDef>,
    /// `[width, height]` in cells. Defaults to `[60, 40]`, or to what `rooms` needs if that is the only shape.
    pub size: Option<[Within<8, 512>; 2]>,
    /// Whether the engine joins the parts that the steps, or reactions in play, cut off. The default is `true` for a
    /// generated level, and `false` for a drawn one.
    pub joined: Option<bool>,
    /// The terrain that the engine lays across impassable terrain to join two parts. Defaults to plain ground.
    pub causeway: Option<Ref<TerrainDef>>,
    /// The usual number of cells in each of the regions that open ground is cut into. They serve as rooms.
    #[serde(default = "usual_region_size")]
    pub region_size: Within<20, 1_000_000>,
    /// How many enemies are drawn from `spawns` and scattered over all rooms but the first.
    #[serde(default)]
    pub enemies: Within<0, 100_000>,
    /// The actors that `enemies` are drawn from, each with its weight.
    #[serde(default)]
    pub spawns: IndexMap<Ref<ActorDef>, Weight>,
    /// An actor placed in the middle of `boss_room`.
    pub boss: Option<Ref<ActorDef>>,
    /// The room that `boss` stands in.
    #[serde(default)]
    pub boss_room: BossRoom,
    /// Props to scatter, each with a count or `[least, most]`. They never block the way.
    #[serde(default)]
    pub props: IndexMap<Ref<PropDef>, Span<0, 1_000>>,
    /// Terrains or props to spread over the floor in small patches, each with a number of patches or `[least, most]`.
    #[serde(default)]
    pub patches: IndexMap<TerrainOrProp, Span<0, 100>>,
    /// Actors to place in addition to `enemies`, each with a count. They prefer the first room and block no path.
    #[serde(default)]
    pub residents: IndexMap<Ref<ActorDef>, Within<0, 100>>,
    /// Predefined rooms that replace generated ones, each with its weight. Each is used at most once.
    #[serde(default)]
    pub set_pieces: IndexMap<Ref<RoomDef>, Weight>,
    /// How many set pieces the level gets: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub set_piece_count: Span<0, 100>,
    /// The path of a Rhai script with hooks and rules.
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

impl LevelDef {
    /// The size of the level's draft. `None` if its only shape is `rooms`, which takes as much space as it needs.
    pub fn draft_size(&self) -> Option<Size> {
        let mut shapes = self.steps.values().filter(|step| step.gives_shape());
        let is_unbounded =
            shapes.next().is_some_and(|it| it.rooms.is_some() && it.within.is_none()) && shapes.next().is_none();
        let given = self.size.map(|[w, h]| Size { w: w.get(), h: h.get() });
        given.or((!is_unbounded).then_some(Size { w: 60, h: 40 }))
    }

    pub fn is_kept_joined(&self) -> bool {
        self.joined.unwrap_or(self.map.is_none())
    }
}

/// Which room gets a level's boss. The room where the hero starts never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BossRoom {
    /// The longest walk from the start.
    #[default]
    Furthest,
    Nearest,
    Largest,
    Random,
}

fn usual_region_size() -> Within<20, 1_000_000> {
    Within::of(100)
}

/// A map drawn as text, with one `@` for the hero.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub struct FixedMap {
    pub drawing: TextMap,
    pub start: Pos,
}

impl FixedMap {
    const HERO: char = '@';

    /// Returns the marks that need a legend entry: all but the hero's `@`.
    pub fn marks(&self) -> impl Iterator<Item = (char, Pos)> {
        self.drawing.marks.iter().copied().filter(|&(mark, _)| mark != Self::HERO)
    }
}

impl TryFrom<String> for FixedMap {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const HOW: &str =
            "write `map: |`, and under it draw with `#` wall, `.` floor, `+` doorway and one `@` for the hero";
        let drawing = TextMap::parse(&text).map_err(|cause| format!("{cause}\n{HOW}"))?;
        let starts: Vec<Pos> =
            drawing.marks.iter().filter(|(mark, _)| *mark == Self::HERO).map(|&(_, pos)| pos).collect();
        match starts[..] {
            [start] => Ok(Self { drawing, start }),
            _ => Err(format!("the map has {} `@`, and needs one\n{HOW}", starts.len())),
        }
    }
}
