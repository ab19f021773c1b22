//! Interprets a Tiled map's layers and objects as walls, floor, and the things on them.

use super::{
    GameGrid, Painting,
    files::{KEEP_INSIDE, open_map},
    objects::middle_of,
    placement::{Placement, may_collide},
    precheck::Places,
    tiles::{TileCache, Tint, tinted},
};
use crate::{Animation, Diagnostic, Diagnostics, Id, Place, defs::Kind, mods::Files, nearest, suggest};
use delvers_grid::{Compass, FlowMap, MAX_MAP_SIDE, Pos, Rect};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};
use tiled::{ChunkData, Layer, LayerTile, LayerType, Object, Properties, PropertyValue, RenderOrder, TileLayer};

const WALL: char = '#';
const FLOOR: char = '.';
const DOORWAY: char = '+';
const HERO: &str = "hero";
const TERRAIN: &str = "terrain";
/// The fields of a legend's entry.
const THINGS: [&str; 4] = ["actor", "prop", "item", TERRAIN];

/// The most cells that the tiles of all layers may cover together. A large tile counts each of its cells.
const MOST_COVERED: usize = 64 * MAX_MAP_SIDE * MAX_MAP_SIDE;

/// The ids on one cell, by legend field, each with the place where it is written.
type Things = BTreeMap<&'static str, (String, Place)>;

pub(super) struct Drawing {
    /// The walls, floor, doorways and hero as in a text map, without `things`.
    pub rows: Vec<Vec<char>>,
    pub things: BTreeMap<Pos, Things>,
    pub painting: Option<Arc<Painting>>,
    heroes: Vec<Place>,
    pub root: Place,
}

fn ground_named(name: &str) -> Option<char> {
    match name.trim().to_lowercase().trim_end_matches('s') {
        "wall" | "collision" => Some(WALL),
        "floor" => Some(FLOOR),
        "doorway" | "door" => Some(DOORWAY),
        _ => None,
    }
}

/// The tint and offset of a layer, combined with those of the groups around it.
#[derive(Clone, Copy)]
struct LayerStyle {
    tint: Tint,
    offset: (f32, f32),
}

struct MapReader<'a> {
    map: &'a tiled::Map,
    places: Places,
    root: Place,
    tile_cache: TileCache<'a>,
    ground: BTreeMap<Pos, char>,
    paint: BTreeMap<Pos, Vec<Arc<Animation>>>,
    /// How many cells the tiles so far have covered or blocked.
    covered: usize,
    has_colliding_tiles: bool,
    /// Each thing's cell, class and id.
    placements: Vec<(Pos, &'static str, String, Place)>,
    faults: Diagnostics,
}

impl Drawing {
    pub fn read(id: &Id, files: &Files, grid: GameGrid, faults: &mut Diagnostics) -> Option<Self> {
        let (map, places) = faults.keep(open_map(id, files))?;
        let (root, tile_cache) = (places.root.clone()?, TileCache::new(files, grid.tile.get()));
        let (ground, paint, placements, own_faults) = Default::default();
        let mut reader = MapReader {
            map: &map,
            places,
            root,
            tile_cache,
            ground,
            paint,
            covered: 0,
            has_colliding_tiles: false,
            placements,
            faults: own_faults,
        };
        map.layers().for_each(|layer| reader.layer(&layer, LayerStyle { tint: [u8::MAX; 4], offset: (0.0, 0.0) }));
        let drawing = reader.check_size().then(|| reader.finish(id, grid.compass));
        let is_valid = !reader.faults.has_errors();
        faults.extend(reader.faults);
        drawing.filter(|_| is_valid)
    }

    pub fn check_for(&self, kind: Kind) -> Result<(), Diagnostic> {
        let has_doorways = self.rows.iter().flatten().any(|&cell| cell == DOORWAY);
        let fault = |place, message: &str, help| Err(Diagnostic::error(place, message).with_help(help));
        match (kind, &self.heroes[..]) {
            (Kind::Levels, []) => fault(&self.root, "the map has no start", "add an object whose class is `hero`"),
            (Kind::Levels, [_, second, ..]) => fault(second, "the map has more than one `hero`", "keep one"),
            (Kind::Rooms, [hero, ..]) => fault(hero, "the hero never starts in a set-piece room", "remove this"),
            (Kind::Rooms, []) if has_doorways => {
                fault(&self.root, "the generator adds a room's doorways", "make them wall or floor")
            }
            _ => Ok(()),
        }
    }
}

impl MapReader<'_> {
    fn error(&mut self, place: &Place, message: String, help: impl Into<String>) {
        self.faults.push(Diagnostic::error(place, message).with_help(help));
    }

    /// The map's cells, as Tiled numbers them. An infinite map is as large as its tiles.
    fn bounds(&self) -> Rect {
        match self.map.infinite() {
            true => Rect::bounding(self.ground.keys().copied()).unwrap_or_default(),
            false => Rect::new(0, 0, self.map.width as i32, self.map.height as i32),
        }
    }

    /// The cells of a layer that may have a tile, in the order in which Tiled draws them.
    fn cells_of(&self, layer: &TileLayer<'_>) -> Vec<Pos> {
        let (w, h) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
        let mut cells: Vec<Pos> = match layer {
            TileLayer::Finite(_) => Rect::new(0, 0, self.map.width as i32, self.map.height as i32).cells().collect(),
            TileLayer::Infinite(it) => {
                it.chunks().flat_map(|((x, y), _)| Rect::new(x * w, y * h, w, h).cells()).collect()
            }
        };
        cells.sort_by_key(|&Pos { x, y }| match self.map.render_order {
            RenderOrder::RightDown => (y, x),
            RenderOrder::RightUp => (-y, x),
            RenderOrder::LeftDown => (y, -x),
            RenderOrder::LeftUp => (-y, -x),
        });
        cells
    }

    fn layer(&mut self, layer: &Layer<'_>, outer: LayerStyle) {
        // A hidden layer is not painted but still counts, since a collision layer is often hidden.
        let opacity = if layer.visible { (layer.opacity * 255.0) as u8 } else { 0 };
        let own = layer.tint_color.map_or([u8::MAX; 4], |it| [it.red, it.green, it.blue, it.alpha]);
        let tint = tinted(tinted(own, [u8::MAX, u8::MAX, u8::MAX, opacity]), outer.tint);
        let place = self.places.layers.get(&layer.id()).unwrap_or(&self.root).clone();
        let style = LayerStyle { tint, offset: (outer.offset.0 + layer.offset_x, outer.offset.1 + layer.offset_y) };
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|inner| self.layer(&inner, style)),
            LayerType::Objects(objects) => objects.objects().for_each(|object| self.object(&object, style)),
            LayerType::Tiles(tiles) => {
                let usual = ground_named(&layer.user_type).or_else(|| ground_named(&layer.name));
                if let Err(cause) = self.tiles(&tiles, usual, style, &place) {
                    self.error(&place, cause, KEEP_INSIDE);
                }
            }
            LayerType::Image(it) if it.image.is_some() && tint[3] > 0 => self.faults.push(
                Diagnostic::warning(&place, format!("the image layer `{}` is not drawn in the game", layer.name))
                    .with_help("paint it as tiles, or hide the layer if it is only there to trace"),
            ),
            LayerType::Image(_) => {}
        }
    }

    fn tiles(
        &mut self,
        layer: &TileLayer<'_>,
        usual: Option<char>,
        style: LayerStyle,
        place: &Place,
    ) -> Result<(), String> {
        // A shifted tile belongs to the cell that it covers most. A shift of exactly half a cell does not move it.
        let cells = |pixels: f32, size: u32| {
            let shift = (pixels / size as f32).clamp(-1e6, 1e6);
            ((shift.abs() - 0.5).ceil() * shift.signum()) as i32
        };
        let (dx, dy) = (cells(style.offset.0, self.map.tile_width), cells(style.offset.1, self.map.tile_height));
        for (written, placed) in
            self.cells_of(layer).into_iter().filter_map(|at| Some((at, layer.get_tile(at.x, at.y)?)))
        {
            let pos = written.offset(dx, dy);
            let lost =
                || format!("the tile set `{}` has no tile {}, used at {pos}", placed.get_tileset().name, placed.id());
            let tile = placed.get_tile().ok_or_else(lost)?;
            let is_on_map = self.map.infinite() || self.bounds().contains(pos);
            let is_marker = is_on_map && self.record_things(pos, &tile.user_type, "", &tile.properties, place);
            let own = ground_named(&tile.user_type);
            let below = self.ground.get(&pos).copied().unwrap_or(FLOOR);
            self.ground.insert(pos, own.or(usual).unwrap_or(below));
            if own.is_some() {
                self.paint.remove(&pos);
            } else if !is_marker {
                self.draw(&placed, written, style, usual != Some(DOORWAY))?;
            }
        }
        Ok(())
    }

    /// Paints a tile on the cells that it covers, and makes wall of those that it is marked to block.
    fn draw(&mut self, placed: &LayerTile<'_>, at: Pos, style: LayerStyle, may_block: bool) -> Result<(), String> {
        if let Some(tile) = placed.get_tile().filter(|tile| may_block && may_collide(tile)) {
            for cells in Placement::of(placed, self.tile_cache.size_of(placed)?, style.offset).blocked_by(&tile) {
                self.cover((cells.w * cells.h) as usize)?;
                self.has_colliding_tiles = true;
                self.ground.extend(cells.cells().map(|cell| (at.offset(cell.x, cell.y), WALL)));
            }
        }
        if style.tint[3] > 0 {
            let pieces = self.tile_cache.pieces(placed, style.tint, style.offset)?;
            self.cover(pieces.len())?;
            for (cell, piece) in pieces.iter() {
                self.paint.entry(at.offset(cell.x, cell.y)).or_default().push(piece.clone());
            }
        }
        Ok(())
    }

    fn cover(&mut self, cells: usize) -> Result<(), String> {
        self.covered += cells;
        if self.covered > MOST_COVERED {
            Err(format!("its tiles cover more than {MOST_COVERED} cells"))
        } else {
            Ok(())
        }
    }

    /// Colliding tiles often fence in a roof or a far shore. Such painted floor becomes wall, unless something is on it.
    fn wall_off_scenery(&mut self, compass: Compass) {
        let start = self.placements.iter().find(|(_, field, ..)| *field == HERO).map(|(pos, ..)| *pos);
        let Some(start) = start.filter(|_| self.has_colliding_tiles) else { return };
        let bounds = self.bounds();
        let in_level = |pos: Pos| pos.offset(-bounds.x, -bounds.y);
        let is_open = |pos: Pos| self.ground.get(&pos.offset(bounds.x, bounds.y)).is_some_and(|&it| it != WALL);
        let flow = FlowMap::toward(compass, in_level(start), bounds.size(), is_open);
        let taken: BTreeSet<Pos> = self.placements.iter().map(|(pos, ..)| *pos).collect();
        for (&pos, cell) in &mut self.ground {
            if flow.distance(in_level(pos)).is_none() && self.paint.contains_key(&pos) && !taken.contains(&pos) {
                *cell = WALL;
            }
        }
    }

    fn check_size(&mut self) -> bool {
        let Rect { w, h, .. } = self.bounds();
        let fits = w.max(h) as usize <= MAX_MAP_SIDE;
        if !fits {
            let message = format!(
                "the tiles of this infinite map span {w} by {h} cells, and a map has up to {MAX_MAP_SIDE} each way"
            );
            self.error(&self.root.clone(), message, "erase the tiles that lie far out");
        }
        fits
    }

    fn object(&mut self, object: &Object<'_>, style: LayerStyle) {
        let place = self.places.objects.get(&object.id()).unwrap_or(&self.root).clone();
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let Some((x, y)) = middle_of(object) else { return };
        let (x, y) = (style.offset.0 + x, style.offset.1 + y);
        let cell = |pixels: f32, size: u32| (pixels / size as f32).floor() as i32;
        let pos = Pos::new(cell(x, self.map.tile_width), cell(y, self.map.tile_height));

        let mut properties = tile.as_ref().map(|tile| tile.properties.clone()).unwrap_or_default();
        properties.extend(object.properties.clone());
        let class = tile.as_ref().filter(|_| object.user_type.is_empty()).map_or(&object.user_type, |it| &it.user_type);
        if !self.record_things(pos, class, &object.name, &properties, &place) {
            let classes = THINGS.into_iter().chain([HERO]);
            let help = match nearest(class, classes.clone()) {
                Some(_) => suggest(class, classes),
                None => {
                    "set its class to `actor`, `prop`, `item` or `terrain` and its name to an id, or its class to `hero`".into()
                }
            };
            self.faults
                .push(Diagnostic::warning(&place, format!("the object at {pos} stands for nothing")).with_help(help));
        }
    }

    /// Records the actor, prop, item or hero that a tile or an object stands for. Returns whether there was any.
    fn record_things(&mut self, pos: Pos, class: &str, name: &str, properties: &Properties, place: &Place) -> bool {
        let (known, class) = (self.placements.len(), class.trim().to_lowercase());
        for field in THINGS {
            let property = match properties.get(field) {
                Some(PropertyValue::StringValue(id)) if !id.is_empty() => Some(id.as_str()),
                _ => None,
            };
            let named = Some(name).filter(|name| class == field && (property.is_none() || !name.is_empty()));
            self.placements.extend(property.or(named).map(|id| (pos, field, id.trim().into(), place.clone())));
        }
        self.placements.extend((class == HERO).then(|| (pos, HERO, String::new(), place.clone())));
        self.placements.len() > known
    }

    fn finish(&mut self, id: &Id, compass: Compass) -> Drawing {
        self.wall_off_scenery(compass);
        let ground_at = |pos| self.ground.get(&pos).copied().unwrap_or(WALL);
        let bounds = self.bounds();
        let in_level = |pos: Pos| pos.offset(-bounds.x, -bounds.y);
        let row = |y| (bounds.x..bounds.right()).map(|x| ground_at(Pos::new(x, y))).collect();
        let mut rows: Vec<Vec<char>> = (bounds.y..bounds.bottom()).map(row).collect();
        let painted = self.paint.iter().filter(|(pos, _)| bounds.contains(**pos));
        let cells: BTreeMap<_, _> =
            painted.map(|(&pos, tiles)| (in_level(pos), (ground_at(pos) != WALL, tiles.clone()))).collect();
        let (mut things, mut heroes) = (BTreeMap::<Pos, Things>::new(), Vec::new());
        for (pos, field, id, place) in std::mem::take(&mut self.placements) {
            let at = in_level(pos);
            let cell = rows.get_mut(at.y as usize).and_then(|row| row.get_mut(at.x as usize));
            let is_taken = things
                .get(&at)
                .is_some_and(|there| there.keys().any(|&it| it == field || field == HERO && it != TERRAIN));
            match cell {
                Some(&mut (FLOOR | DOORWAY | '@')) if field == TERRAIN && !id.is_empty() => {
                    things.entry(at).or_default().insert(field, (id, place));
                }
                None => self.error(&place, format!("this {field} is off the map"), "move it onto the floor"),
                Some(&mut (WALL | DOORWAY)) => self.error(
                    &place,
                    format!("the {field} at {pos} is not on floor"),
                    "move it, or put floor under it",
                ),
                Some(cell) if is_taken || *cell != FLOOR => self.error(
                    &place,
                    format!("there is no room for this {field} at {pos}"),
                    "a cell holds the hero alone, or one each of actor, prop and item",
                ),
                Some(cell) if field == HERO => {
                    *cell = '@';
                    heroes.push(place);
                }
                Some(_) if id.is_empty() => {
                    self.error(&place, format!("this {field} has no id"), "make the id its name")
                }
                Some(_) => _ = things.entry(at).or_default().insert(field, (id, place)),
            }
        }
        if rows.iter().flatten().all(|&cell| cell == WALL) {
            self.error(&self.root.clone(), "the map has no floor".into(), "paint some tiles whose class is `floor`");
        }
        let painting = (!cells.is_empty()).then(|| Arc::new(Painting { id: id.clone(), cells }));
        Drawing { rows, things, painting, heroes, root: self.root.clone() }
    }
}
