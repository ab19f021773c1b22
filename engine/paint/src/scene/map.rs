//! The play view: all that the player may know of the cells near the hero.
//!
//! The view has already left out whatever is hidden, so a painter draws everything that is here.

use super::{CueFrame, Look};
use delvers_content::{
    Animation, Content, Id, Ref,
    defs::{Color, FieldDef, LevelDef, Light, SpriteDef, TerrainDef, ThemeDef, Tone},
};
use delvers_grid::{Grid, Pos, Rect, Size};

/// Everything that the play view draws. The fields from `ground` to `cues` are in painting order.
pub struct MapScene {
    pub level: Ref<LevelDef>,
    /// The run's seed, which picks each cell's variant of floor or wall.
    pub seed: u64,
    pub focus: MapFocus,
    pub ground: Ground,
    /// The Tiled maps whose tiles cover the theme's, each with the cell of its top left corner.
    pub paintings: Vec<(Id, Pos)>,
    /// The cells on which an enemy would notice the hero, sorted.
    pub watched: Vec<Pos>,
    /// Props and items in reading order. On one cell, the prop comes before the item that lies on it.
    pub things: Vec<Thing>,
    pub fields: Vec<MapField>,
    /// The cells in sight that give light.
    pub glows: Vec<(Pos, Light)>,
    pub areas: Vec<MapArea>,
    /// The cells whose ground would react to the aimed item, then or later, sorted.
    pub foreseen: Vec<Pos>,
    /// The cells in range of the item that is being aimed, sorted.
    pub in_range: Vec<Pos>,
    /// The cells that the aimed item would touch, sorted.
    pub touched: Vec<Pos>,
    /// The living creatures that the player can see, the hero among them.
    pub creatures: Vec<Creature>,
    /// The cell that the player is examining or aiming at.
    pub cursor: Option<Pos>,
    pub cues: Vec<CueFrame>,
    /// The hero, alive or not. The light and the camera follow this creature.
    pub hero: Creature,
    /// The hero's character in a terminal.
    pub hero_glyph: char,
    /// Whether the hero is dead and the death animation has finished.
    pub has_hero_fallen: bool,
    pub is_edged_in_red: bool,
}

impl MapScene {
    pub(crate) fn theme<'a>(&self, content: &'a Content) -> Option<&'a ThemeDef> {
        content[&self.level].theme.as_ref().map(|theme| &content[theme])
    }

    /// Returns the Tiled tiles on a cell, from the bottom up.
    pub(crate) fn painted_tiles<'a>(&'a self, pos: Pos, content: &'a Content) -> impl Iterator<Item = &'a Animation> {
        let paintings = self.paintings.iter().filter_map(|(id, corner)| Some((content.painting(id)?, corner)));
        let is_open = self.ground.at(pos).is_open;
        paintings.flat_map(move |(it, corner)| it.at(pos.offset(-corner.x, -corner.y), is_open)).map(|tile| &**tile)
    }

    /// Returns the uppermost thing on a cell.
    pub(crate) fn top_thing(&self, pos: Pos) -> Option<&Thing> {
        self.things[..self.things.partition_point(|it| it.at <= pos)].last().filter(|it| it.at == pos)
    }
}

/// Where the camera looks.
pub struct MapFocus {
    pub centre: Pos,
    /// The camera moves just enough to show these cells. If they do not all fit, the later ones win.
    pub keep_in_view: Vec<Pos>,
}

impl MapFocus {
    /// Returns the middle cell of a view that shows this many whole cells.
    pub(crate) fn middle(&self, cells: Size) -> Pos {
        let [reach_x, reach_y] = [cells.w, cells.h].map(|side| ((side - 1) / 2).max(0));
        self.keep_in_view.iter().fold(self.centre, |middle, &Pos { x, y }| {
            Pos::new(middle.x.clamp(x - reach_x, x + reach_x), middle.y.clamp(y - reach_y, y + reach_y))
        })
    }

    /// Returns every cell that a painter may need for a view of this many cells.
    pub fn area(&self, cells: Size) -> Rect {
        /// Covers the camera's lag behind a sliding hero, and the neighbours that decide how a wall is drawn.
        const MARGIN: i32 = 10;
        let middles = Rect::bounding(self.keep_in_view.iter().copied().chain([self.centre])).unwrap_or_default();
        Rect::new(middles.x - cells.w / 2, middles.y - cells.h / 2, middles.w + cells.w, middles.h + cells.h)
            .grown(MARGIN)
    }
}

/// Whether the player sees a cell, or has seen it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Unseen,
    /// Seen before, and out of sight now.
    Remembered,
    Visible,
}

/// What the player knows of one cell. Nothing is known of an unseen cell, so it has the default.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub sight: Sight,
    /// Whether the cell is not a wall.
    pub is_open: bool,
    /// Whether the cell is neither a wall nor under a solid prop.
    pub is_walkable: bool,
    /// Whether the cell is in a room and has no prop, so that the theme may decorate it.
    pub is_bare_floor: bool,
    /// The place of the cell's terrain among the content's terrains. On a wall, it is one that looks like a wall.
    pub terrain: Option<u32>,
    /// The colour of the cell's terrain or field on a minimap.
    pub color: Option<Color>,
}

impl Tile {
    /// The cell's terrain, and then those that are drawn beneath it.
    pub(crate) fn terrains(self, content: &Content) -> impl Iterator<Item = &TerrainDef> {
        let top = self.terrain.and_then(|number| content.all::<TerrainDef>().get_index(number as usize));
        std::iter::successors(top.map(|(_, def)| &**def), |def| Some(&content[def.over.as_ref()?]))
    }
}

/// A field, such as fire or gas.
pub struct MapField {
    pub def: Ref<FieldDef>,
    /// The cells on which the player knows of it, in reading order, each with its amount.
    pub cells: Vec<(Pos, u16)>,
}

/// The tiles of one part of a level. Every cell outside that part is unseen.
pub struct Ground {
    area: Rect,
    tiles: Grid<Tile>,
}

impl Ground {
    /// Calls `tile_at` for each cell of `area`, in reading order.
    pub fn new(area: Rect, mut tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let mut tiles = Grid::filled(area.size(), Tile::default());
        area.cells().for_each(|pos| tiles.set(pos.offset(-area.x, -area.y), tile_at(pos)));
        Self { area, tiles }
    }

    #[inline]
    pub fn at(&self, pos: Pos) -> Tile {
        self.tiles.at(pos.offset(-self.area.x, -self.area.y))
    }

    #[inline]
    pub fn is_seen(&self, pos: Pos) -> bool {
        self.at(pos).sight != Sight::Unseen
    }

    #[inline]
    pub fn is_visible(&self, pos: Pos) -> bool {
        self.at(pos).sight == Sight::Visible
    }

    /// Returns the bounding box of the seen cells in `within`, or `None` if there are none.
    pub(crate) fn seen_bounds(&self, within: Rect) -> Option<Rect> {
        Rect::bounding(within.overlap(self.area).cells().filter(|&pos| self.is_seen(pos)))
    }
}

/// A prop, or the top item of a pile.
pub struct Thing {
    pub at: Pos,
    pub look: Look,
}

/// An effect on cells: a cloud, or the warning of an attack.
pub struct MapArea {
    /// The area's cells that the player knows about.
    pub known_cells: Vec<Pos>,
    /// All the area's cells, sorted, so that a warning is outlined only where it really ends.
    pub cells: Vec<Pos>,
    pub sprite: Option<Ref<SpriteDef>>,
    pub is_warning: bool,
}

/// An actor as it is drawn on the map.
pub struct Creature {
    /// The cells that the creature fills.
    pub body: Rect,
    pub look: Look,
    pub is_hero: bool,
    pub faces_left: bool,
    /// The animations that are playing on the creature.
    pub cues: Vec<CueFrame>,
    /// `None` for the hero and for bystanders.
    pub health: Option<Health>,
    /// The character that shows what the creature knows of the hero.
    pub alert_sign: Option<(char, Tone)>,
    /// The colour of a glow around the creature.
    pub aura: Option<Color>,
}

/// What a creature's health bar shows.
pub struct Health {
    pub is_hostile: bool,
    pub left: i64,
    pub most: i64,
    /// The icons of the creature's effects, which go beside its health.
    pub effect_icons: Vec<Ref<SpriteDef>>,
}
