//! Checks that each level can be built and finished.

use super::{Linker, place_in_block};
use crate::{
    Diagnostic, Place, Ref,
    defs::{Catalog, Definitions, FixedMap, Generator, Legend, LevelDef, PropDef},
};
use delvers_grid::{FlowMap, Pos};
use std::collections::HashSet;

impl Linker<'_> {
    pub(super) fn check_levels(&mut self, all: &Definitions) {
        for (id, level) in &all.levels {
            match (&level.map, &level.generator) {
                (Some(map), _) => {
                    let place = self.place(id, &["map"]);
                    self.faults.extend(check_map(map, &level.legend, place));
                    self.faults.extend(check_reach(map, &level.legend, &all.props, place));
                }
                (None, Some(generator)) => self.check_generated(id, level, generator),
                (None, None) => self.error(
                    self.place(id, &[]),
                    format!("the level `{}` has neither a `map` nor a `generator`", id.id().bare()),
                    "add one of them, or `extends:` another level",
                ),
            }
        }
    }

    fn check_generated(&mut self, id: &Ref<LevelDef>, level: &LevelDef, generator: &Generator) {
        let enemies = level.enemies.get();
        if enemies > 0 && level.spawns.values().all(|weight| weight.get() == 0) {
            let message = format!("there are {enemies} enemies to place, and nothing in `spawns` has any weight");
            self.error(self.place(id, &["spawns"]), message, "give at least one actor a weight above 0");
        }
        // What the rooms of an average level hold, after the first room, the corners and the cells by the doorways.
        let side = (generator.room_size.least + generator.room_size.most) / 2;
        let space = (generator.rooms.most - 1) * (side * side * 3 / 4 - 2).max(1);
        let needed = enemies + i32::from(level.boss.is_some());
        if needed > space {
            let message = format!(
                "{needed} enemies do not fit: beyond the first room, these settings have space for about {space}"
            );
            // Whichever of the settings was written last is the likeliest culprit.
            let paths: [&[&str]; 3] = [&["generator", "room_size"], &["generator", "rooms"], &["enemies"]];
            let changed = |path: &&[&str]| {
                path.iter().try_fold(self.tree(id), |node, key| node.get(key)).map(|node| node.history().count())
            };
            let path = paths.into_iter().max_by_key(changed).unwrap_or_default();
            self.error(self.place(id, path), message, "lower `enemies`, or raise `rooms` or `room_size`");
        }
    }
}

fn place_of_cell(map: &Place, pos: Pos) -> Place {
    place_in_block(map, pos.y as usize, pos.x as usize)
}

/// An error for each letter on the map that the legend does not explain.
pub fn check_map(map: &FixedMap, legend: &Legend, place: &Place) -> Vec<Diagnostic> {
    let mut reported = HashSet::new();
    let unexplained = map.marks().filter(|(mark, _)| !legend.contains_key(mark) && reported.insert(*mark));
    let explain = |(mark, pos)| {
        Diagnostic::error(&place_of_cell(place, pos), format!("`{mark}` is not in the legend"))
            .with_help(format!("say what it is, as in `legend: {{ {mark}: some_actor }}`"))
    };
    unexplained.map(explain).collect()
}

fn check_reach(map: &FixedMap, legend: &Legend, props: &Catalog<PropDef>, place: &Place) -> Option<Diagnostic> {
    let is_solid =
        |mark: &char| legend.get(mark).and_then(|mark| props.get(mark.prop.as_ref()?)).is_some_and(|prop| prop.solid);
    let solid: HashSet<Pos> = map.marks().filter(|(mark, _)| is_solid(mark)).map(|(_, pos)| pos).collect();
    let layout = &map.drawing.layout;
    let walkable = |pos: Pos| layout.is_open(pos) && !solid.contains(&pos);
    let flow = FlowMap::toward(map.start, layout.size(), walkable);
    let lost: Vec<Pos> = layout.open_cells().filter(|&pos| walkable(pos) && flow.distance(pos).is_none()).collect();
    let first = *lost.first()?;
    let message = format!("the hero cannot reach the cell at {first} (cells cut off: {})", lost.len());
    Some(
        Diagnostic::error(&place_of_cell(place, first), message)
            .with_help("open a way to it with `.` or `+`, or fill it with `#`"),
    )
}
