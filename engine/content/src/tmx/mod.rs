//! Maps drawn in Tiled. Each is turned into the text map and legend that it stands for, so every later stage and
//! every check treats the two alike.

mod drawing;
mod files;
mod objects;
mod placement;
mod precheck;
mod tiles;
mod upgrade;

use crate::{
    Animation, Diagnostics, Id, Place,
    defs::{Kind, TileSide, default_tile},
    formats,
    kind::DefKey,
    mods::Files,
    resolve::Trees,
    scope::Scope,
    yaml::{Entry, Map, Node, Value},
};
use delvers_grid::{Compass, Pos};
use drawing::Drawing;
use indexmap::IndexMap;
use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

/// The tiles of a Tiled map that are drawn as they look in Tiled.
#[derive(Debug, PartialEq, Eq)]
pub struct Painting {
    /// The id of the map's file.
    pub id: Id,
    /// Whether each cell was drawn as open, and its tiles from the bottom up.
    cells: BTreeMap<Pos, (bool, Vec<Arc<Animation>>)>,
}

impl Painting {
    /// Returns a cell's tiles, from the bottom up. Empty if a wall was dug or built there, as the tiles would mislead.
    pub fn at(&self, pos: Pos, is_open: bool) -> &[Arc<Animation>] {
        self.cells.get(&pos).filter(|(was_open, _)| *was_open == is_open).map_or(&[], |(_, tiles)| tiles)
    }
}

/// What a map needs to know of its game. It comes from raw YAML, since maps are read before any definition is.
#[derive(Clone, Copy)]
struct GameGrid {
    tile: TileSide,
    compass: Compass,
}

impl GameGrid {
    fn of(game: Option<&Node>) -> Self {
        let number = |field| game?.get(field)?.text()?.parse::<i64>().ok();
        Self {
            tile: number("tile").and_then(|it| it.try_into().ok()).unwrap_or_else(default_tile),
            compass: number("directions").and_then(|it| it.try_into().ok()).unwrap_or_default(),
        }
    }
}

pub(crate) fn is_tiled(path: &str) -> bool {
    formats::among(&formats::MAPS, path).is_some()
}

/// Replaces each level's or room's Tiled path with a text map and legend. Returns the maps' painted tiles.
pub(crate) fn inline_maps(
    trees: &mut Trees,
    mods: &IndexMap<&str, Files>,
    scope: &Scope,
    game: &Id,
    faults: &mut Diagnostics,
) -> HashMap<DefKey, Arc<Painting>> {
    let grid = GameGrid::of(trees.get(&(Kind::Games, game.clone())).map(|tree| -> &Node { tree }));
    let (mut drawings, mut paintings) = (HashMap::new(), HashMap::new());
    trees.retain(|key, tree| {
        let is_file =
            |text: &str| !text.trim().contains('\n') && (is_tiled(text) || formats::check_supported(text).is_err());
        let map = matches!(key.0, Kind::Levels | Kind::Rooms).then(|| tree.get("map")).flatten();
        let Some((text, place)) = map.and_then(|map| Some((map.text().filter(|it| is_file(it))?, map.place.clone())))
        else {
            return true;
        };
        let extension = formats::among(&formats::MAPS, text).unwrap_or_default();
        let found = formats::check_supported(text).and_then(|()| scope.file(text, place.owner(), extension));
        let found = found.map_err(|wrong| wrong.at(&place));
        let Some(path) = faults.keep(found) else { return false };
        let read = |path: &Id| Drawing::read(path, mods.get(path.owner())?, grid, faults);
        let Some(drawing) = drawings.entry(path).or_insert_with_key(read) else { return false };
        paintings.extend(drawing.painting.clone().map(|painting| (key.clone(), painting)));
        // Drop the definition on an error. Later stages skip it, like any definition that fails to read.
        faults
            .keep(drawing.check_for(key.0))
            .inspect(|()| *tree = tree.with_uncached_node(with_drawing(tree, drawing, &place)))
            .is_some()
    });
    paintings
}

fn with_drawing(tree: &Node, drawing: &Drawing, place: &Place) -> Node {
    let mut tree = tree.clone();
    let entry = |value: Value, place: &Place| Entry { key_place: place.clone(), node: Node::new(value, place.clone()) };
    let mut legend: Map = tree.get("legend").and_then(Node::map).cloned().unwrap_or_default();
    let mut rows = drawing.rows.clone();
    let inherited = legend.clone();
    let mut spare =
        ('a'..='z').chain('A'..='Z').chain('\u{4e00}'..).filter(|it| !inherited.contains_key(&*it.to_string()));
    let mut letters = HashMap::new();
    for (pos, things) in &drawing.things {
        let named: Vec<(&str, &str)> = things.iter().map(|(&field, (id, _))| (field, id.as_str())).collect();
        let cell = &mut rows[pos.y as usize][pos.x as usize];
        // The hero's cell keeps its sign, so the terrain under it goes into that sign's own entry.
        let sign = Some(*cell).filter(|&it| it != '.');
        *cell = *letters.entry((sign, named)).or_insert_with(|| {
            let letter = sign.filter(|&it| it == '@').or_else(|| spare.next()).unwrap_or_default();
            let fields = things.iter().map(|(&field, (id, place))| {
                (field.into(), entry(Value::Text { text: id.as_str().into(), quoted: true }, place))
            });
            let yes = || entry(Value::Text { text: "true".into(), quoted: false }, place);
            let doorway = (sign == Some('+')).then(|| ("doorway".into(), yes()));
            legend
                .insert(letter.to_string().into(), entry(Value::Map(Arc::new(fields.chain(doorway).collect())), place));
            letter
        });
    }
    let text: String = rows.iter().flat_map(|row| row.iter().chain(['\n'].iter())).collect();
    if let Value::Map(fields) = &mut tree.value {
        Arc::make_mut(fields).extend([
            ("map".into(), entry(Value::Text { text: text.into(), quoted: true }, &drawing.root)),
            ("legend".into(), entry(Value::Map(Arc::new(legend)), place)),
        ]);
    }
    tree
}
