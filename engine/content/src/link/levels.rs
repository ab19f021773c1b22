//! Checks that each level can be built and finished.

use super::{Linker, place_in_block, steps::GENERATOR};
use crate::{
    Diagnostic, Id, Place, Ref,
    defs::{Catalog, Definition, Definitions, FixedMap, Legend, LevelDef, PropDef, RoomDef, StepDef, TerrainOrProp},
    tmx::is_tiled,
};
use delvers_grid::{Compass, Direction, FlowMap, Pos, Rect, Size};
use foldhash::HashSet;

impl Linker<'_> {
    pub(super) fn check_levels(&mut self, all: &Definitions, game: &Id) {
        let compass = all.games.get(game.as_str()).map(|game| game.directions).unwrap_or_default();
        for (id, room) in &all.rooms {
            self.check_room(room, &all.props, self.place(id, &["map"]));
        }
        for (id, variant) in &all.variants {
            self.check_patches(id, variant.patches.keys(), all);
        }
        for (id, level) in &all.levels {
            self.check_patches(id, level.patches.keys(), all);
            match (&level.map, level.steps.values().any(StepDef::gives_shape)) {
                (Some(map), _) => {
                    let place = self.place(id, &["map"]);
                    self.faults.extend(check_map(map, &level.legend, place));
                    self.faults.extend(check_reach(compass, map, &level.legend, &all.props, place));
                    self.faults.extend(check_sizes(map, &level.legend, all, place));
                }
                (None, true) => self.check_generated(id, level),
                (None, false) => self.error(
                    self.place(id, &[]),
                    format!(
                        "the level `{}` has no `map`, no `generator`, and no step that gives it a shape",
                        id.id().bare()
                    ),
                    "add one of them, as in `steps: { shape: { caves: {} } }`, or `extends:` another level",
                ),
            }
        }
    }

    fn check_patches<'p, T: Definition>(
        &mut self,
        id: &Ref<T>,
        patches: impl Iterator<Item = &'p TerrainOrProp>,
        all: &Definitions,
    ) {
        let props = patches.map(|it| &it.0).filter(|id| !all.terrains.contains_key(id.as_str()));
        for prop in props.filter(|id| all.props.get(id.as_str()).is_some_and(|prop| prop.solid)) {
            let message = format!("`{prop}` is solid, so a patch of it could cut a room in two");
            self.error(self.place(id, &["patches", prop.as_str()]), message, "scatter it with `props` instead");
        }
    }

    fn check_room(&mut self, room: &RoomDef, props: &Catalog<PropDef>, place: &Place) {
        self.faults.extend(check_marks(room.map.marks.iter().copied(), &room.legend, place));
        let (footprint, _) = room.map.turned(0);
        if Direction::SIDES.into_iter().all(|side| footprint.entries(side).is_empty()) {
            return self.error(place, "no doorway can open into this room", "leave some plain floor on its edge");
        }
        let blocked = solid_cells(room.map.marks.iter().copied(), &room.legend, props);
        let open: Vec<Pos> = room.map.floor.iter().copied().filter(|pos| !blocked.contains(pos)).collect();
        let cut_off = open.first().and_then(|&first| check_connected(Compass::Four, first, &open, place));
        // Doorways may open on any side, so all the safe floor must be connected without crossing a hazard.
        let is_hazard = |pos: &Pos| {
            room.map
                .marks
                .iter()
                .any(|(mark, at)| at == pos && props_of(mark, &room.legend, props).any(|prop| prop.avoid))
        };
        let safe: Vec<Pos> = open.iter().copied().filter(|pos| !is_hazard(pos)).collect();
        let behind_hazards = || {
            check_connected(Compass::Four, *safe.first()?, &safe, place)
                .map(|fault| fault.as_warning().with_help("leave a way to it that crosses nothing marked `avoid`"))
        };
        self.faults.extend(cut_off.or_else(behind_hazards));
    }

    fn check_generated(&mut self, id: &Ref<LevelDef>, level: &LevelDef) {
        let enemies = level.enemies.get();
        if enemies > 0 && level.spawns.values().all(|weight| weight.get() == 0) {
            let message = format!("there are {enemies} enemies to place, and nothing in `spawns` has any weight");
            self.error(
                self.culprit(id, &[&["spawns"], &["enemies"]]),
                message,
                "give at least one actor a weight above 0",
            );
        }
        // Whether the enemies fit any other shape shows only when the level is generated.
        let Some(generator) = level.steps.get(GENERATOR).and_then(|step| step.rooms.as_ref()) else { return };
        // Estimate the free cells, leaving out the first room, the corners and the cells by the doorways.
        let side = (generator.room_size.least + generator.room_size.most) / 2;
        let space = (generator.rooms.most - 1) * (side * side * 3 / 4 - 2).max(1);
        let needed = enemies + i32::from(level.boss.is_some());
        if needed > space {
            let message = format!(
                "{needed} enemies do not fit: beyond the first room, these settings have space for about {space}"
            );
            // Blame the setting that was overridden most often, as it is the likeliest cause.
            let paths: [&[&str]; 3] = [&["generator", "room_size"], &["generator", "rooms"], &["enemies"]];
            let changed = |path: &&[&str]| self.tree(id).at(path).map(|node| node.history().count());
            let path = paths.into_iter().max_by_key(changed).unwrap_or_default();
            self.error(
                self.culprit(id, &[&[path], &paths[..]].concat()),
                message,
                "lower `enemies`, or raise `rooms` or `room_size`",
            );
        }
    }
}

fn place_of_cell(map: &Place, pos: Pos) -> Place {
    if is_tiled(&map.file.shown) { map.clone() } else { place_in_block(map, pos.y as usize, pos.x as usize) }
}

/// Returns an error for each letter on the map that is not in the legend.
pub fn check_map(map: &FixedMap, legend: &Legend, place: &Place) -> Vec<Diagnostic> {
    check_marks(map.marks(), legend, place)
}

fn check_marks(marks: impl Iterator<Item = (char, Pos)>, legend: &Legend, place: &Place) -> Vec<Diagnostic> {
    let mut reported = HashSet::default();
    let unexplained = marks.filter(|(mark, _)| !legend.contains_key(mark) && reported.insert(*mark));
    let explain = |(mark, pos)| {
        Diagnostic::error(&place_of_cell(place, pos), format!("`{mark}` is not in the legend"))
            .with_help(format!("say what it is, as in `legend: {{ {mark}: some_actor }}`"))
    };
    unexplained.map(explain).collect()
}

/// The props that a letter may stand for.
fn props_of<'a>(
    mark: &char,
    legend: &'a Legend,
    props: &'a Catalog<PropDef>,
) -> impl Iterator<Item = &'a PropDef> + use<'a> {
    let variants = legend.get(mark).into_iter().flat_map(|mark| mark.variants());
    variants.filter_map(|variant| Some(&**props.get(variant.prop.as_ref()?)?))
}

fn solid_cells(marks: impl Iterator<Item = (char, Pos)>, legend: &Legend, props: &Catalog<PropDef>) -> HashSet<Pos> {
    let is_solid = |mark: &char| props_of(mark, legend, props).any(|prop| prop.solid && !prop.gate);
    marks.filter(|(mark, _)| is_solid(mark)).map(|(_, pos)| pos).collect()
}

/// Returns an error for each large actor whose square is not all open floor of its own.
fn check_sizes(map: &FixedMap, legend: &Legend, all: &Definitions, place: &Place) -> Vec<Diagnostic> {
    let actor_at = |(mark, pos): (char, Pos)| {
        let (id, def) = all.actors.get_key_value(legend.get(&mark)?.actor.as_ref()?)?;
        Some((id, Rect::square(pos, def.size.get())))
    };
    let (large, small): (Vec<_>, Vec<_>) = map.marks().filter_map(actor_at).partition(|(_, body)| body.w > 1);
    if large.is_empty() {
        return Vec::new();
    }
    let mut taken = solid_cells(map.marks(), legend, &all.props);
    taken.extend(small.iter().map(|(_, body)| body.corner()).chain([map.start]));
    let misfit = |(id, body): (&Ref<_>, Rect)| {
        let blocked = body.cells().find(|&pos| !map.drawing.layout.is_open(pos) || !taken.insert(pos))?;
        let message = format!("`{id}` fills {0} by {0} cells from here, and {blocked} is not free", body.w);
        let help = "draw its letter once, on its top left cell, and leave the others as floor";
        Some(Diagnostic::error(&place_of_cell(place, body.corner()), message).with_help(help))
    };
    large.into_iter().filter_map(misfit).collect()
}

fn check_reach(
    compass: Compass,
    map: &FixedMap,
    legend: &Legend,
    props: &Catalog<PropDef>,
    place: &Place,
) -> Option<Diagnostic> {
    let blocked = solid_cells(map.marks(), legend, props);
    let open: Vec<Pos> = map.drawing.layout.open_cells().filter(|pos| !blocked.contains(pos)).collect();
    check_connected(compass, map.start, &open, place)
}

fn check_connected(compass: Compass, start: Pos, open: &[Pos], place: &Place) -> Option<Diagnostic> {
    let (bounds, walkable) = (Rect::bounding(open.iter().copied())?, open.iter().collect::<HashSet<&Pos>>());
    let flow =
        FlowMap::toward(compass, start, Size { w: bounds.right(), h: bounds.bottom() }, |pos| walkable.contains(&pos));
    let lost: Vec<Pos> = open.iter().copied().filter(|&pos| flow.distance(pos).is_none()).collect();
    let first = *lost.first()?;
    let message = format!("the hero cannot reach the cell at {first} (cells cut off: {})", lost.len());
    let help = match is_tiled(&place.file.shown) {
        true => "in Tiled, erase the wall tiles on a way to it, or paint wall tiles over it",
        false => "open a way to it with `.` or `+`, or fill it with `#`",
    };
    Some(Diagnostic::error(&place_of_cell(place, first), message).with_help(help))
}
