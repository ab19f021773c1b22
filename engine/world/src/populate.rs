//! From a level's definition and a seed to what stands where.

use crate::{
    Actor, ActorId, Level, Prop,
    state::{Ground, Things},
};
use delvers_content::{
    Content, Diagnostic, Id, Ref,
    defs::{ActorDef, FixedMap, Generator, ItemDef, Legend, LevelDef, PropDef, RoomDef},
};
use delvers_grid::{FlowMap, Grid, Layout, Pos, Random, Rect, RoomId};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Arc,
};

/// A level before anyone has entered it. No script has had a say yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blueprint {
    pub layout: Layout,
    pub start: Pos,
    pub actors: Vec<(Pos, Ref<ActorDef>)>,
    pub props: BTreeMap<Pos, Ref<PropDef>>,
    pub items: Vec<(Pos, Ref<ItemDef>)>,
    pub paintings: Vec<(Id, Pos)>,
    /// The scattered things that are in the way, or to be avoided.
    fixtures: BTreeSet<Pos>,
    /// How many actors found no room.
    left_out: usize,
}

/// A layout that is too small for its enemies is thrown away, this many times at most.
const ATTEMPTS: usize = 20;
const PATCH_CELLS: RangeInclusive<i32> = 4..=9;
/// The eight cells around one, in order.
const RING: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const FIRST_ROOM: RoomId = RoomId(0);

impl Blueprint {
    /// Each level has its own stream of the seed, so it is the same whatever happened before it.
    pub fn of(id: &Ref<LevelDef>, seed: u64, content: &Content) -> Self {
        let def = &content[id];
        if let Some(map) = &def.map {
            let paintings = content.painting_of(id).map(|it| (it.id.clone(), Pos::default())).into_iter().collect();
            return Self { paintings, ..Self::drawn(map, &def.legend) };
        }
        let mut random = Random::stream(seed, id.as_str());
        let mut blueprint = Self::generated(def, &mut random, content);
        for _ in 1..ATTEMPTS {
            if blueprint.left_out > 0 {
                blueprint = Self::generated(def, &mut random, content);
            }
        }
        blueprint
    }

    fn empty(layout: Layout, start: Pos) -> Self {
        Self {
            layout,
            start,
            actors: Vec::new(),
            props: BTreeMap::new(),
            items: Vec::new(),
            paintings: Vec::new(),
            fixtures: BTreeSet::new(),
            left_out: 0,
        }
    }

    pub(crate) fn drawn(map: &FixedMap, legend: &Legend) -> Self {
        let mut blueprint = Self::empty(map.drawing.layout.clone(), map.start);
        blueprint.put_marks(map.marks(), legend);
        blueprint
    }

    fn put_marks(&mut self, marks: impl Iterator<Item = (char, Pos)>, legend: &Legend) {
        for (pos, mark) in marks.filter_map(|(symbol, pos)| Some((pos, legend.get(&symbol)?.clone()))) {
            self.actors.extend(mark.actor.map(|actor| (pos, actor)));
            self.props.extend(mark.prop.map(|prop| (pos, prop)));
            self.items.extend(mark.item.map(|item| (pos, item)));
        }
    }

    fn generated(def: &LevelDef, random: &mut Random, content: &Content) -> Self {
        let settings = def.generator.as_ref().map_or_else(|| Generator::default().settings(), Generator::settings);
        let pieces = pick_set_pieces(def, random);
        // Painted tiles have a top and a bottom, so such a room is never turned.
        let turned = |room: &&Ref<RoomDef>| {
            let orientation = random.within(0..=7) as u8;
            content[room].map.turned(if content.painting_of(room).is_some() { 0 } else { orientation })
        };
        let (footprints, marks): (Vec<_>, Vec<_>) = pieces.iter().map(turned).unzip();
        let (layout, drawn_rooms) = settings.generate(&footprints, random);
        let start = middle_of(&layout, FIRST_ROOM);
        let mut blueprint = Self::empty(layout, start);
        for ((piece, marks), room) in pieces.iter().zip(marks).zip(&drawn_rooms) {
            let Some(corner) = room.map(|room| blueprint.layout.rooms()[usize::from(room.0)].corner()) else {
                continue;
            };
            let (def, painting) = (&content[piece], content.painting_of(piece));
            let floor = Rect::bounding(def.map.floor.iter().copied()).unwrap_or_default();
            blueprint.paintings.extend(painting.map(|it| (it.id.clone(), corner.offset(-floor.x, -floor.y))));
            blueprint
                .put_marks(marks.into_iter().map(|(mark, pos)| (mark, pos.offset(corner.x, corner.y))), &def.legend);
        }
        let layout = &blueprint.layout;
        // Whoever comes through a doorway gets a step of room.
        let is_spot =
            |&pos: &Pos| layout.room_at(pos).is_some() && !layout.is_beside_doorway(pos) && pos.steps_to(start) > 1;
        let mut spots: Vec<Pos> = layout.open_cells().filter(is_spot).filter(|&pos| blueprint.is_bare(pos)).collect();
        random.shuffle(&mut spots);
        blueprint.place_enemies(def, &mut spots, random, content);
        // A set piece has the furniture that it was drawn with.
        spots.retain(|&pos| !drawn_rooms.contains(&blueprint.layout.room_at(pos)));
        blueprint.place_residents(def, &mut spots);
        blueprint.place_props(def, &mut spots, random, content);
        blueprint.place_patches(def, spots, random, content);
        blueprint
    }

    fn is_bare(&self, pos: Pos) -> bool {
        !self.props.contains_key(&pos)
            && self.actors.iter().all(|(at, _)| *at != pos)
            && self.items.iter().all(|(at, _)| *at != pos)
    }

    /// Every spot is as likely as any other, so large rooms hold more.
    fn place_enemies(&mut self, def: &LevelDef, spots: &mut Vec<Pos>, random: &mut Random, content: &Content) {
        let drawn = self.actors.len();
        let wanted = (def.enemies.get() as usize)
            .saturating_sub(self.actors.iter().filter(|(_, def)| content[def].hostile).count());
        let (mut beyond, in_first_room): (Vec<Pos>, Vec<Pos>) =
            spots.iter().partition(|&&pos| self.layout.room_at(pos) != Some(FIRST_ROOM));
        if let Some(boss) = &def.boss {
            let flow = FlowMap::toward(self.start, self.layout.size(), |pos| self.layout.is_open(pos));
            let middles = (0..self.layout.rooms().len()).map(|room| middle_of(&self.layout, RoomId(room as u16)));
            let lair = middles.max_by_key(|&pos| flow.distance(pos)).unwrap_or(self.start);
            let nearest = (0..beyond.len()).min_by_key(|&index| beyond[index].steps_to(lair));
            self.actors.extend(nearest.map(|index| (beyond.remove(index), boss.clone())));
        }
        for _ in 0..wanted {
            let kind = random.weighted(def.spawns.iter().map(|(kind, weight)| (kind, weight.get() as u32)));
            self.actors.extend(beyond.pop().zip(kind.cloned()));
        }
        self.left_out = drawn + wanted + usize::from(def.boss.is_some()) - self.actors.len();
        *spots = [beyond, in_first_room].concat();
        random.shuffle(spots);
    }

    fn place_residents(&mut self, def: &LevelDef, spots: &mut Vec<Pos>) {
        for resident in
            def.residents.iter().flat_map(|(resident, count)| std::iter::repeat_n(resident, count.get() as usize))
        {
            let fitting = (0..spots.len()).filter(|&index| self.can_go_round(spots[index]));
            let Some(best) = fitting.min_by_key(|&index| self.layout.room_at(spots[index]) != Some(FIRST_ROOM)) else {
                self.left_out += 1;
                continue;
            };
            self.fixtures.insert(spots[best]);
            self.actors.push((spots.remove(best), resident.clone()));
        }
    }

    /// Each patch creeps over free spots from a random one. One that is to be avoided always leaves a way round.
    fn place_patches(&mut self, def: &LevelDef, spots: Vec<Pos>, random: &mut Random, content: &Content) {
        let mut free: BTreeSet<Pos> = spots.iter().copied().collect();
        for (prop, count) in &def.patches {
            for _ in 0..random.within(count.range()) {
                let mut edge: Vec<Pos> = random.pick(&spots).copied().into_iter().collect();
                let mut left = random.within(PATCH_CELLS);
                while let Some(pos) = random.index(edge.len()).filter(|_| left > 0).map(|index| edge.swap_remove(index))
                {
                    if free.contains(&pos) && (!content[prop].avoid || self.stays_joined(pos)) {
                        free.remove(&pos);
                        self.fixtures.extend(content[prop].avoid.then_some(pos));
                        self.props.insert(pos, prop.clone());
                        edge.extend(pos.neighbours());
                        left -= 1;
                    }
                }
            }
        }
    }

    fn place_props(&mut self, def: &LevelDef, spots: &mut Vec<Pos>, random: &mut Random, content: &Content) {
        for (prop, count) in &def.props {
            let is_obstacle = content[prop].solid || content[prop].avoid;
            for _ in 0..random.within(count.range()) {
                let Some(index) = spots.iter().rposition(|&pos| !is_obstacle || self.can_go_round(pos)) else { break };
                self.fixtures.extend(is_obstacle.then_some(spots[index]));
                self.props.insert(spots.remove(index), prop.clone());
            }
        }
    }

    /// Whether the cells around `pos` that are not in the way still join up without it. If so, it cuts nothing off.
    fn stays_joined(&self, pos: Pos) -> bool {
        let is_open = |index: usize| {
            let next = pos.offset(RING[index % RING.len()].0, RING[index % RING.len()].1);
            self.layout.is_open(next) && !self.fixtures.contains(&next)
        };
        (0..RING.len()).filter(|&index| !is_open(index) && is_open(index + 1)).count() <= 1
    }

    /// The same, and with nothing else beside it, so that everything scattered can be walked up to.
    fn can_go_round(&self, pos: Pos) -> bool {
        RING.iter().all(|&(dx, dy)| !self.fixtures.contains(&pos.offset(dx, dy))) && self.stays_joined(pos)
    }

    pub(crate) fn shortfall(&self, id: &Ref<LevelDef>, content: &Content) -> Option<Diagnostic> {
        let place = content.place_of(id, &["enemies"]).filter(|_| self.left_out > 0)?;
        let fault = Diagnostic::error(place, format!("{} actors of `{id}` found no room", self.left_out));
        Some(fault.with_help("lower `enemies`, or raise `rooms` or `room_size`"))
    }

    pub(crate) fn build(&self, id: &Ref<LevelDef>, next_id: &mut u64, content: &Content) -> Level {
        let mut new_id = || std::mem::replace(next_id, *next_id + 1);
        let actors = self.actors.iter().map(|(pos, def)| Actor::new(ActorId(new_id()), def.clone(), *pos, content));
        let actors = actors.map(|actor| (actor.id, actor)).collect();
        let props = self.props.iter().map(|(&pos, def)| (pos, Prop::new(def.clone(), new_id())));
        let mut things = Things { props: props.collect(), ..Things::default() };
        self.items.iter().for_each(|(pos, item)| things.put_down(*pos, item, 1));
        Level {
            id: id.clone(),
            ground: Arc::new(Ground {
                spent_marks: Vec::new(),
                layout: self.layout.clone(),
                start: self.start,
                entered: Default::default(),
                is_charted: content[id].charted,
                paintings: self.paintings.clone(),
            }),
            things: Arc::new(things),
            actors,
            order: Arc::default(),
            memory: Arc::default(),
            seen: Grid::filled(self.layout.size(), false),
            set_aside: Default::default(),
        }
    }
}

fn pick_set_pieces<'a>(def: &'a LevelDef, random: &mut Random) -> Vec<&'a Ref<RoomDef>> {
    let mut picked = Vec::new();
    for _ in 0..random.within(def.set_piece_count.range()) {
        let unused = def.set_pieces.iter().filter(|(room, _)| !picked.contains(room));
        let room = random.weighted(unused.map(|(room, weight)| (room, weight.get() as u32)));
        picked.extend(room);
    }
    picked
}

/// The cell of a room that is nearest to the centre of its box.
pub(crate) fn middle_of(layout: &Layout, room: RoomId) -> Pos {
    let centre = layout.rooms().get(usize::from(room.0)).map(|bounds| bounds.centre()).unwrap_or_default();
    layout.room_cells(room).min_by_key(|pos| pos.distance_squared(centre)).unwrap_or(centre)
}
