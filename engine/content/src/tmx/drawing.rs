//! Interprets a Tiled map's layers and objects as walls, floor, and the things on them.

use super::{
    Painting,
    objects::middle_of,
    precheck::Places,
    tiles::{KEEP_INSIDE, TileCache, Tint, open_map, tinted},
};
use crate::{Diagnostic, Diagnostics, Id, Picture, Place, defs::Kind, mods::Files, nearest, suggest};
use delvers_grid::{Pos, Rect};
use std::{collections::BTreeMap, sync::Arc};
use tiled::{Layer, LayerType, Object, Properties, PropertyValue, TileLayer};

const WALL: char = '#';
const FLOOR: char = '.';
const DOORWAY: char = '+';
const HERO: &str = "hero";
const TERRAIN: &str = "terrain";
/// The fields of a legend's entry.
const THINGS: [&str; 4] = ["actor", "prop", "item", TERRAIN];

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
    paint: BTreeMap<Pos, Vec<Arc<Picture>>>,
    /// Each thing's cell, class and id.
    placements: Vec<(Pos, &'static str, String, Place)>,
    faults: Diagnostics,
}

impl Drawing {
    pub fn read(id: &Id, files: &Files, faults: &mut Diagnostics) -> Option<Self> {
        let (map, places) = faults.keep(open_map(id, files))?;
        let (root, tile_cache) = (places.root.clone()?, TileCache::new(files));
        let (ground, paint, placements, own_faults) = Default::default();
        let mut reader =
            MapReader { map: &map, places, root, tile_cache, ground, paint, placements, faults: own_faults };
        map.layers().for_each(|layer| reader.layer(&layer, LayerStyle { tint: [u8::MAX; 4], offset: (0.0, 0.0) }));
        let drawing = reader.finish(id);
        let is_valid = !reader.faults.has_errors();
        faults.extend(reader.faults);
        is_valid.then_some(drawing)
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

    fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.map.width as i32, self.map.height as i32)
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
        for (pos, placed) in
            self.bounds().cells().filter_map(|pos| Some((pos, layer.get_tile(pos.x - dx, pos.y - dy)?)))
        {
            let lost =
                || format!("the tile set `{}` has no tile {}, used at {pos}", placed.get_tileset().name, placed.id());
            let tile = placed.get_tile().ok_or_else(lost)?;
            let is_marker = self.record_things(pos, &tile.user_type, "", &tile.properties, place);
            let own = ground_named(&tile.user_type);
            let below = self.ground.get(&pos).copied().unwrap_or(FLOOR);
            self.ground.insert(pos, own.or(usual).unwrap_or(below));
            if own.is_some() {
                self.paint.remove(&pos);
            } else if !is_marker && style.tint[3] > 0 {
                self.paint.entry(pos).or_default().push(self.tile_cache.picture(&placed, style.tint)?);
            }
        }
        Ok(())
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

    fn finish(&mut self, id: &Id) -> Drawing {
        let ground_at = |pos| self.ground.get(&pos).copied().unwrap_or(WALL);
        let Rect { w, h, .. } = self.bounds();
        let mut rows: Vec<Vec<char>> = (0..h).map(|y| (0..w).map(|x| ground_at(Pos::new(x, y))).collect()).collect();
        let cells: BTreeMap<_, _> =
            self.paint.iter().map(|(&pos, tiles)| (pos, (ground_at(pos) != WALL, tiles.clone()))).collect();
        let (mut things, mut heroes) = (BTreeMap::<Pos, Things>::new(), Vec::new());
        for (pos, field, id, place) in std::mem::take(&mut self.placements) {
            let cell = rows.get_mut(pos.y as usize).and_then(|row| row.get_mut(pos.x as usize));
            let is_taken = things
                .get(&pos)
                .is_some_and(|there| there.keys().any(|&it| it == field || field == HERO && it != TERRAIN));
            match cell {
                Some(&mut (FLOOR | DOORWAY | '@')) if field == TERRAIN && !id.is_empty() => {
                    things.entry(pos).or_default().insert(field, (id, place));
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
                Some(_) => _ = things.entry(pos).or_default().insert(field, (id, place)),
            }
        }
        if rows.iter().flatten().all(|&cell| cell == WALL) {
            self.error(&self.root.clone(), "the map has no floor".into(), "paint some tiles whose class is `floor`");
        }
        let painting = (!cells.is_empty()).then(|| Arc::new(Painting { id: id.clone(), cells }));
        Drawing { rows, things, painting, heroes, root: self.root.clone() }
    }
}
