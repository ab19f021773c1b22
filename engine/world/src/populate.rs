//! Builds a level's layout, actors, props and items from its definition and a seed.

use crate::{
    Actor, ActorId, Level, Prop,
    state::{Ground, Things},
};
use delvers_content::{
    Content, Diagnostic, Id, Ref,
    defs::{ActorDef, FixedMap, Generator, ItemDef, Legend, LevelDef, PropDef, RoomDef},
};
use delvers_grid::{Grid, Layout, Pos, Random, Rect};
use delvers_levelgen::{Draft, start_of};
use std::{collections::BTreeMap, sync::Arc};

/// A level's initial contents, before any script has run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blueprint {
    pub layout: Layout,
    pub start: Pos,
    pub actors: Vec<(Pos, Ref<ActorDef>)>,
    pub props: BTreeMap<Pos, Ref<PropDef>>,
    pub items: Vec<(Pos, Ref<ItemDef>)>,
    pub paintings: Vec<(Id, Pos)>,

    /// How many actors found no room.
    left_out: usize,
}

/// The most layouts that are generated for one level. A layout that is too small for its actors is discarded.
const ATTEMPTS: usize = 20;

impl Blueprint {
    /// Builds a level's blueprint. Each level has its own random stream, so earlier play does not affect the result.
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
        // Painted tiles have a fixed orientation, so a room with them is never rotated or mirrored.
        let turned = |room: &&Ref<RoomDef>| {
            let orientation = random.within(0..=7) as u8;
            content[room].map.turned(if content.painting_of(room).is_some() { 0 } else { orientation })
        };
        let (footprints, marks): (Vec<_>, Vec<_>) = pieces.iter().map(turned).unzip();
        let (layout, drawn_rooms) = settings.generate(&footprints, random);
        let mut blueprint = Self::empty(layout.clone(), start_of(&layout));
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
        let mut draft = Draft::new(&layout, |pos| !blueprint.is_bare(pos), random);
        blueprint.place_enemies(def, &mut draft, random, content);
        // A set piece keeps only the contents that it was drawn with.
        drawn_rooms.into_iter().flatten().for_each(|room| draft.close_room(room));
        blueprint.place_residents(def, &mut draft);
        blueprint.place_props(def, &mut draft, random, content);
        blueprint.place_patches(def, &mut draft, random, content);
        blueprint
    }

    fn is_bare(&self, pos: Pos) -> bool {
        !self.props.contains_key(&pos)
            && self.actors.iter().all(|(at, _)| *at != pos)
            && self.items.iter().all(|(at, _)| *at != pos)
    }

    fn place_enemies(&mut self, def: &LevelDef, draft: &mut Draft<'_>, random: &mut Random, content: &Content) {
        let drawn = self.actors.iter().filter(|(_, def)| content[def].hostile).count();
        if let Some(boss) = &def.boss {
            self.place_actor(boss, draft.take_boss_spot());
        }
        for _ in drawn..def.enemies.get() as usize {
            let kind = random.weighted(def.spawns.iter().map(|(kind, weight)| (kind, weight.get() as u32)));
            match (kind, draft.take_enemy_spot()) {
                (Some(kind), spot) => self.place_actor(kind, spot),
                (None, _) => self.left_out += 1,
            }
        }
        draft.reshuffle(random);
    }

    fn place_actor(&mut self, def: &Ref<ActorDef>, spot: Option<Pos>) {
        match spot {
            Some(pos) => self.actors.push((pos, def.clone())),
            None => self.left_out += 1,
        }
    }

    fn place_residents(&mut self, def: &LevelDef, draft: &mut Draft<'_>) {
        for (resident, count) in &def.residents {
            (0..count.get()).for_each(|_| self.place_actor(resident, draft.take_resident_spot()));
        }
    }

    fn place_props(&mut self, def: &LevelDef, draft: &mut Draft<'_>, random: &mut Random, content: &Content) {
        for (prop, count) in &def.props {
            let is_obstacle = content[prop].solid || content[prop].avoid;
            let spots = (0..random.within(count.range())).map_while(|_| draft.take_prop_spot(is_obstacle));
            self.props.extend(spots.map(|pos| (pos, prop.clone())));
        }
    }

    fn place_patches(&mut self, def: &LevelDef, draft: &mut Draft<'_>, random: &mut Random, content: &Content) {
        for (prop, count) in &def.patches {
            for _ in 0..random.within(count.range()) {
                let cells = draft.grow_patch(content[prop].avoid, |pos| self.props.contains_key(&pos), random);
                self.props.extend(cells.into_iter().map(|pos| (pos, prop.clone())));
            }
        }
    }

    pub(crate) fn placement_error(&self, id: &Ref<LevelDef>, content: &Content) -> Option<Diagnostic> {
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
