//! From a level's definition and a seed to what stands where.

use crate::{
    Actor, ActorId, Level, Prop,
    state::{Ground, Things},
};
use delvers_content::{
    Content, Diagnostic, Ref,
    defs::{ActorDef, FixedMap, Generator, ItemDef, Legend, LevelDef, PropDef},
};
use delvers_grid::{FlowMap, Grid, Layout, Pos, Random, RoomId};
use std::{collections::BTreeMap, sync::Arc};

/// A level before anyone has entered it. No script has had a say yet.
#[derive(Clone, Debug)]
pub(crate) struct Blueprint {
    pub layout: Layout,
    pub start: Pos,
    pub actors: Vec<(Pos, Ref<ActorDef>)>,
    pub props: BTreeMap<Pos, Ref<PropDef>>,
    pub items: Vec<(Pos, Ref<ItemDef>)>,
    /// How many enemies found no room.
    left_out: usize,
}

/// A layout that is too small for its enemies is thrown away, this many times at most.
const ATTEMPTS: usize = 20;
const FIRST_ROOM: RoomId = RoomId(0);

impl Blueprint {
    /// Each level has its own stream of the seed, so it is the same whatever happened before it.
    pub fn of(id: &Ref<LevelDef>, seed: u64, content: &Content) -> Self {
        let def = &content[id];
        if let Some(map) = &def.map {
            return Self::drawn(map, &def.legend);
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
        Self { layout, start, actors: Vec::new(), props: BTreeMap::new(), items: Vec::new(), left_out: 0 }
    }

    pub(crate) fn drawn(map: &FixedMap, legend: &Legend) -> Self {
        let mut blueprint = Self::empty(map.drawing.layout.clone(), map.start);
        for (pos, mark) in map.marks().filter_map(|(symbol, pos)| Some((pos, legend.get(&symbol)?.clone()))) {
            blueprint.actors.extend(mark.actor.map(|actor| (pos, actor)));
            blueprint.props.extend(mark.prop.map(|prop| (pos, prop)));
            blueprint.items.extend(mark.item.map(|item| (pos, item)));
        }
        blueprint
    }

    fn generated(def: &LevelDef, random: &mut Random, content: &Content) -> Self {
        let settings = def.generator.as_ref().map_or_else(|| Generator::default().settings(), Generator::settings);
        let layout = settings.generate(random);
        let start = middle_of(&layout, FIRST_ROOM);
        let mut blueprint = Self::empty(layout, start);
        // Whoever comes through a doorway gets a step of room.
        let is_spot = |pos: &Pos| blueprint.layout.room_at(*pos).is_some() && !blueprint.layout.is_beside_doorway(*pos);
        let mut spots: Vec<Pos> =
            blueprint.layout.open_cells().filter(is_spot).filter(|pos| pos.steps_to(start) > 1).collect();
        random.shuffle(&mut spots);
        blueprint.place_enemies(def, &mut spots, random);
        blueprint.place_props(def, spots, random, content);
        blueprint
    }

    /// Every spot is as likely as any other, so large rooms hold more.
    fn place_enemies(&mut self, def: &LevelDef, spots: &mut Vec<Pos>, random: &mut Random) {
        let (mut beyond, in_first_room): (Vec<Pos>, Vec<Pos>) =
            spots.iter().partition(|&&pos| self.layout.room_at(pos) != Some(FIRST_ROOM));
        if let Some(boss) = &def.boss {
            let flow = FlowMap::toward(self.start, self.layout.size(), |pos| self.layout.is_open(pos));
            let middles = (0..self.layout.rooms().len()).map(|room| middle_of(&self.layout, RoomId(room as u16)));
            let lair = middles.max_by_key(|&pos| flow.distance(pos)).unwrap_or(self.start);
            let nearest = (0..beyond.len()).min_by_key(|&index| beyond[index].steps_to(lair));
            self.actors.extend(nearest.map(|index| (beyond.remove(index), boss.clone())));
        }
        for _ in 0..def.enemies.get() {
            let kind = random.weighted(def.spawns.iter().map(|(kind, weight)| (kind, weight.get() as u32)));
            self.actors.extend(beyond.pop().zip(kind.cloned()));
        }
        self.left_out = def.enemies.get() as usize + usize::from(def.boss.is_some()) - self.actors.len();
        *spots = [beyond, in_first_room].concat();
        random.shuffle(spots);
    }

    fn place_props(&mut self, def: &LevelDef, mut spots: Vec<Pos>, random: &mut Random, content: &Content) {
        for (prop, count) in &def.props {
            let is_obstacle = content[prop].solid || content[prop].avoid;
            for _ in 0..random.within(count.range()) {
                let fits = |pos: &Pos| !is_obstacle || self.can_go_round(*pos);
                let Some(pos) = std::iter::from_fn(|| spots.pop()).find(fits) else { return };
                self.props.insert(pos, prop.clone());
            }
        }
    }

    /// Whether the open cells around `pos` still join up without it. If so, blocking it cuts nothing off.
    fn can_go_round(&self, pos: Pos) -> bool {
        const RING: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        let ring = RING.map(|(dx, dy)| pos.offset(dx, dy));
        let is_open = |index: usize| self.layout.is_open(ring[index % RING.len()]);
        let open_stretches = (0..RING.len()).filter(|&index| !is_open(index) && is_open(index + 1)).count();
        open_stretches <= 1 && !ring.iter().any(|next| self.props.contains_key(next))
    }

    pub(crate) fn shortfall(&self, id: &Ref<LevelDef>, content: &Content) -> Option<Diagnostic> {
        let place = content.place_of(id, &["enemies"]).filter(|_| self.left_out > 0)?;
        let fault = Diagnostic::error(place, format!("{} enemies of `{id}` found no room", self.left_out));
        Some(fault.with_help("lower `enemies`, or raise `rooms` or `room_size`"))
    }

    pub(crate) fn build(&self, id: &Ref<LevelDef>, next_id: &mut u64, content: &Content) -> Level {
        let mut new_id = || std::mem::replace(next_id, *next_id + 1);
        let actors = self.actors.iter().map(|(pos, def)| Actor::new(ActorId(new_id()), def.clone(), *pos, content));
        let actors = actors.map(|actor| (actor.id, actor)).collect();
        let props = self
            .props
            .iter()
            .map(|(&pos, def)| (pos, Prop { def: def.clone(), serial: new_id(), memory: BTreeMap::new() }));
        let mut things = Things { props: props.collect(), ..Things::default() };
        self.items.iter().for_each(|(pos, item)| things.put_down(*pos, item, 1));
        Level {
            id: id.clone(),
            ground: Arc::new(Ground { layout: self.layout.clone(), start: self.start, entered: Default::default() }),
            things: Arc::new(things),
            actors,
            order: Arc::default(),
            memory: Arc::default(),
            seen: Grid::filled(self.layout.size(), false),
            set_aside: Default::default(),
        }
    }
}

/// The cell of a room that is nearest to the centre of its box.
pub(crate) fn middle_of(layout: &Layout, room: RoomId) -> Pos {
    let centre = layout.rooms().get(usize::from(room.0)).map(|bounds| bounds.centre()).unwrap_or_default();
    layout.room_cells(room).min_by_key(|pos| pos.distance_squared(centre)).unwrap_or(centre)
}
