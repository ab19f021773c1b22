//! The steps that generate a level, and the settings of those that dress it.

use super::{
    CavesDef, Generator, Mark, MazeDef, ParamTypes, Params, PartitionDef, Percent, RoomDef, SampleDef, Span,
    TerrainDef, TunnelsDef, Weight, Within,
};
use crate::{Name, Ref, ScriptPath};
use delvers_grid::Rect;
use indexmap::IndexMap;
use serde::Deserialize;

/// One step of generating a level. It has exactly one of the fields from `rooms` to `script`.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct StepDef {
    /// Digs rooms that are joined by doorways and corridors.
    pub rooms: Option<Generator>,
    /// Digs open caverns.
    pub caves: Option<CavesDef>,
    /// Digs winding passages.
    pub maze: Option<MazeDef>,
    /// Digs halls that share their walls.
    pub partition: Option<PartitionDef>,
    /// Digs branching tunnels.
    pub tunnels: Option<TunnelsDef>,
    /// Grows a shape from a small drawing.
    pub sample: Option<SampleDef>,
    /// Runs rivers across the level.
    pub river: Option<RiverDef>,
    /// Floods uneven ovals.
    pub lake: Option<LakeDef>,
    /// Covers a share of the floor.
    pub patches: Option<PatchesDef>,
    /// Hangs doors in doorways.
    pub doors: Option<DoorsDef>,
    /// Digs hidden shortcuts.
    pub secret_doors: Option<SecretDoorsDef>,
    /// Adds set pieces with one way in.
    pub vault: Option<VaultDef>,
    /// Adds a set piece with one way in, where the level's `boss` waits.
    pub lair: Option<LairDef>,
    /// Locks rooms that are already there.
    pub lock: Option<LockDef>,
    /// The path of a Rhai script with `fn generate(map)`.
    pub script: Option<ScriptPath>,
    /// Parameters that the script reads as `this.NAME`.
    pub params: Params,
    /// The types of `params`, such as `ground: terrain id`. Without one, a parameter has the type of its first value.
    pub types: ParamTypes,
    /// Confines the step to `[x, y, width, height]`, in cells.
    pub within: Option<[Within<0, 512>; 4]>,
    /// The chance, in percent, that the step runs. Defaults to 100.
    pub chance: Option<Percent>,
    /// The name of a step that this one runs just before. A patch uses it to insert a step.
    pub before: Option<Name>,
    /// The name of a step that this one runs just after.
    pub after: Option<Name>,
}

impl StepDef {
    /// The fields of which a step has one, by their names in YAML.
    pub(crate) const KINDS: [&str; 15] = [
        "rooms",
        "caves",
        "maze",
        "partition",
        "tunnels",
        "sample",
        "script",
        "river",
        "lake",
        "patches",
        "doors",
        "secret_doors",
        "vault",
        "lair",
        "lock",
    ];
    /// The kinds that can dig a level out of solid rock.
    pub(crate) const SHAPES: &[&str] = Self::KINDS.split_at(7).0;

    /// Whether the step is one of the shapes, or a script.
    pub fn gives_shape(&self) -> bool {
        self.rooms.is_some()
            || self.caves.is_some()
            || self.maze.is_some()
            || self.partition.is_some()
            || self.tunnels.is_some()
            || self.sample.is_some()
            || self.script.is_some()
    }

    pub fn area(&self) -> Option<Rect> {
        self.within.map(|[x, y, w, h]| Rect::new(x.get(), y.get(), w.get(), h.get()))
    }
}

/// A winding band of terrain from one side of the level to the other.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct RiverDef {
    /// What the river is made of.
    pub terrain: Ref<TerrainDef>,
    /// A terrain for the floor along the river.
    pub bank: Option<Ref<TerrainDef>>,
    /// The river's width, in cells: a number, or `[least, most]`.
    #[serde(default = "river_width")]
    pub width: Span<1, 12>,
    /// What bridges are made of. Defaults to plain ground.
    pub bridge: Option<Ref<TerrainDef>>,
    /// How many bridges to build: a number, or `[least, most]`. The engine adds any that the level needs besides.
    #[serde(default = "bridges")]
    pub bridges: Span<0, 100>,
    /// Whether the river cuts through rock. If not, it shows only where there is floor.
    #[serde(default = "super::yes")]
    pub digs: bool,
    /// How many rivers there are: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub count: Span<0, 100>,
}

fn river_width() -> Span<1, 12> {
    Span::of(2, 3)
}

fn bridges() -> Span<0, 100> {
    Span::of(2, 3)
}

/// Uneven ovals of terrain.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LakeDef {
    /// What the lake is made of.
    pub terrain: Ref<TerrainDef>,
    /// A terrain for the floor round the lake.
    pub shore: Option<Ref<TerrainDef>>,
    /// The lake's width and height, in cells: a number, or `[least, most]`.
    #[serde(default = "lake_size")]
    pub size: Span<1, 100>,
    /// Whether the lake cuts into rock.
    #[serde(default)]
    pub digs: bool,
    /// How many lakes there are: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub count: Span<0, 100>,
}

fn lake_size() -> Span<1, 100> {
    Span::of(5, 9)
}

/// Terrain that covers a share of the floor, in patches that follow smooth noise.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PatchesDef {
    /// What the patches are made of.
    pub terrain: Ref<TerrainDef>,
    /// A terrain for the floor round each patch.
    pub edge: Option<Ref<TerrainDef>>,
    /// The terrain that the patches lie on. Defaults to plain ground.
    pub on: Option<Ref<TerrainDef>>,
    /// The percentage of that ground to cover.
    #[serde(default = "patches_percent")]
    pub percent: Percent,
    /// The usual width of a patch, in cells.
    #[serde(default = "patch_size")]
    pub size: Within<1, 100>,
}

fn patches_percent() -> Percent {
    Within::of(15)
}

fn patch_size() -> Within<1, 100> {
    Within::of(6)
}

/// Doors in the level's doorways.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct DoorsDef {
    /// The door.
    pub terrain: Ref<TerrainDef>,
    /// The percentage of doorways that get one.
    #[serde(default = "super::field::certain")]
    pub percent: Percent,
}

/// Hidden shortcuts through thin walls. The level never depends on them.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct SecretDoorsDef {
    /// What hides each shortcut.
    pub terrain: Ref<TerrainDef>,
    /// How many to try for: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub count: Span<0, 100>,
}

/// Set pieces with one way in, which may be locked.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct VaultDef {
    /// The rooms to choose from, each with its weight. Each is used at most once.
    pub rooms: IndexMap<Ref<RoomDef>, Weight>,
    /// How many vaults there are: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub count: Span<0, 100>,
    /// The terrain in the doorway.
    pub door: Option<Ref<TerrainDef>>,
    /// What opens the door, as a legend entry. It is placed where the hero can get to it first. Defaults to the door's `key`.
    pub solution: Option<Mark>,
}

/// A set piece with one way in, where the level's `boss` waits. A level without a boss skips the step.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LairDef {
    /// The rooms to choose one from, each with its weight.
    pub rooms: IndexMap<Ref<RoomDef>, Weight>,
    /// The terrain in the doorway.
    pub door: Option<Ref<TerrainDef>>,
}

/// Locks a room that the rest of the level does not depend on.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct LockDef {
    /// The terrain in the room's one remaining doorway.
    pub door: Ref<TerrainDef>,
    /// What opens the door, as a legend entry. It is placed where the hero can get to it first. Defaults to the door's `key`.
    pub solution: Option<Mark>,
    /// What lies at the far end of the room, as a legend entry.
    pub prize: Option<Mark>,
    /// If true, the level's enemies may stand in the room too. Use it only with a solution that cannot be wasted.
    #[serde(default)]
    pub guarded: bool,
    /// How many rooms to lock: a number, or `[least, most]`.
    #[serde(default = "super::one")]
    pub count: Span<0, 100>,
}
