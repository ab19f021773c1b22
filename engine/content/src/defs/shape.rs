//! The settings of the steps that give a level its shape.

use super::{Percent, Span, TerrainDef, Weight, Within};
use crate::Ref;
use delvers_grid::{Grid, Pos, Size};
use delvers_levelgen::{Caves, Maze, Partition, RoomsAndCorridors, Shape, Tunnels};
use indexmap::IndexMap;
use serde::Deserialize;

/// Rooms that are joined by doorways and corridors.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Generator {
    /// How many rooms there are: a number, or `[least, most]`.
    pub rooms: Span<1, 100>,
    /// The length of a room's side, in cells: a number, or `[least, most]`.
    pub room_size: Span<2, 40>,
    /// The percentage of connections that are corridors. The others are a doorway in a shared wall.
    pub corridor_percent: Percent,
    /// The length of a corridor, in cells: a number, or `[least, most]`.
    pub corridor_length: Span<1, 20>,
    /// How many extra connections to attempt. Each one makes a loop in the layout.
    pub loops: Within<0, 100>,
    /// The most cells that can be cut from each corner of a `rounded` room, along each wall.
    pub rounding: Within<0, 20>,
    /// Room shapes, each with its weight. Without any, all rooms are `rounded`.
    #[cfg_attr(feature = "schemars", schemars(schema_with = "crate::schema::derive::shape_weights"))]
    pub shapes: IndexMap<Shape, Weight>,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            rooms: Span::of(5, 6),
            room_size: Span::of(4, 10),
            corridor_percent: Within::of(50),
            corridor_length: Span::of(2, 6),
            loops: Within::of(0),
            rounding: Within::of(0),
            shapes: IndexMap::new(),
        }
    }
}

impl Generator {
    pub fn settings(&self) -> RoomsAndCorridors {
        RoomsAndCorridors {
            rooms: self.rooms.range(),
            room_size: self.room_size.range(),
            corridor_percent: self.corridor_percent.get(),
            corridor_length: self.corridor_length.range(),
            loops: self.loops.get(),
            rounding: self.rounding.get(),
            shapes: weights(&self.shapes),
        }
    }
}

/// Open caverns with rounded walls.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct CavesDef {
    /// The percentage of cells that start as floor. Below 50 the caves are narrow, and above 60 they are one hall.
    pub floor_percent: Within<35, 100>,
    /// How many times the walls are smoothed.
    pub smoothing: Within<0, 10>,
}

impl Default for CavesDef {
    fn default() -> Self {
        Self { floor_percent: Within::of(54), smoothing: Within::of(4) }
    }
}

impl CavesDef {
    pub fn settings(&self) -> Caves {
        Caves { floor_percent: self.floor_percent.get(), smoothing: self.smoothing.get() }
    }
}

/// Winding passages with dead ends.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct MazeDef {
    /// The width of a passage, in cells.
    pub width: Within<1, 6>,
    /// The percentage of dead ends that are opened, each of which makes a loop.
    pub loop_percent: Percent,
    /// The percentage of junctions at which a chamber is hollowed out.
    pub chamber_percent: Percent,
}

impl Default for MazeDef {
    fn default() -> Self {
        Self { width: Within::of(1), loop_percent: Within::of(35), chamber_percent: Within::of(2) }
    }
}

impl MazeDef {
    pub fn settings(&self) -> Maze {
        Maze {
            width: self.width.get(),
            loop_percent: self.loop_percent.get(),
            chamber_percent: self.chamber_percent.get(),
        }
    }
}

/// Halls that share their walls.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct PartitionDef {
    /// The length of a hall's side, in cells: a number, or `[least, most]`.
    pub hall_size: Span<2, 40>,
    /// The percentage of shared walls that get a doorway although the halls are already joined.
    pub loop_percent: Percent,
    /// The percentage of the outer halls that are left as rock, which roughens the outline and leaves space for vaults.
    pub rock_percent: Within<0, 90>,
    /// Hall shapes, each with its weight. Without any, all halls are `plain`.
    #[cfg_attr(feature = "schemars", schemars(schema_with = "crate::schema::derive::shape_weights"))]
    pub shapes: IndexMap<Shape, Weight>,
}

impl Default for PartitionDef {
    fn default() -> Self {
        Self {
            hall_size: Span::of(4, 10),
            loop_percent: Within::of(25),
            rock_percent: Within::of(20),
            shapes: IndexMap::new(),
        }
    }
}

impl PartitionDef {
    pub fn settings(&self) -> Partition {
        let (loop_percent, rock_percent) = (self.loop_percent.get(), self.rock_percent.get());
        Partition { hall_size: self.hall_size.range(), loop_percent, rock_percent, shapes: weights(&self.shapes) }
    }
}

/// Branching tunnels, as in a mine or a burrow.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct TunnelsDef {
    /// The percentage of the area to dig.
    pub floor_percent: Within<1, 80>,
    /// The width of a tunnel, in cells: a number, or `[least, most]`.
    pub width: Span<1, 5>,
    /// The chance, in percent, that a tunnel may turn at each step.
    pub winding: Percent,
    /// The percentage of tunnels that end in a chamber.
    pub chamber_percent: Percent,
}

impl Default for TunnelsDef {
    fn default() -> Self {
        Self {
            floor_percent: Within::of(30),
            width: Span::of(1, 2),
            winding: Within::of(30),
            chamber_percent: Within::of(45),
        }
    }
}

impl TunnelsDef {
    pub fn settings(&self) -> Tunnels {
        Tunnels {
            floor_percent: self.floor_percent.get(),
            width: self.width.range(),
            winding: self.winding.get(),
            chamber_percent: self.chamber_percent.get(),
        }
    }
}

/// A level that is grown from a small drawing, so that each 3 by 3 block of it occurs in the drawing.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct SampleDef {
    /// The drawing, with `#` for wall, `.` for floor and the legend's letters. It repeats in both directions.
    pub drawing: Drawing,
    /// The terrain that each letter of the drawing stands for.
    pub legend: IndexMap<char, Ref<TerrainDef>>,
    /// Whether the drawing may also be turned and mirrored.
    pub turned: bool,
}

impl Default for SampleDef {
    fn default() -> Self {
        const COURTS: &str = "\
####.######.
#......####.
#...........
.......####.
#......####.
#......#....
###.####....
###.####....
............
###.####....";
        let drawing = Drawing::try_from(COURTS.to_owned()).expect("it is a drawing");
        Self { drawing, legend: IndexMap::new(), turned: true }
    }
}

/// A small rectangle of characters.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub struct Drawing(pub Grid<char>);

impl TryFrom<String> for Drawing {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const SIDES: std::ops::RangeInclusive<usize> = 3..=40;
        const HOW: &str = "write `drawing: |`, and under it draw with `#` wall, `.` floor and the legend's letters";
        let rows: Vec<Vec<char>> = text.trim_end().lines().map(|row| row.trim_end().chars().collect()).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if !SIDES.contains(&width) || !SIDES.contains(&rows.len()) {
            return Err(format!("a drawing is from {} to {} cells each way\n{HOW}", SIDES.start(), SIDES.end()));
        }
        let at = |pos: Pos| rows[pos.y as usize].get(pos.x as usize).copied().filter(|&it| it != ' ').unwrap_or('#');
        let cells = Grid::from_fn(Size { w: width as i32, h: rows.len() as i32 }, at);
        if cells.values().all(|&it| it == '#') {
            Err(format!("the drawing has no floor\n{HOW}"))
        } else {
            Ok(Self(cells))
        }
    }
}

fn weights(shapes: &IndexMap<Shape, Weight>) -> Vec<(Shape, u32)> {
    shapes.iter().map(|(&shape, weight)| (shape, weight.get() as u32)).collect()
}
