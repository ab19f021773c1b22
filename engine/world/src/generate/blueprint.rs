//! A level's initial contents, before any script has run.

use super::{
    Placed,
    legend::{Dealer, Dealt},
};
use crate::{
    Actor, ActorId, Item, Level, Prop, Rules,
    state::{Ground, TerrainMap, Terrains, Things},
};
use delvers_content::{
    Content, Diagnostic, Id, Ref,
    defs::{ActorDef, FixedMap, Legend, LevelDef, PropDef},
};
use delvers_grid::{Grid, Layout, Pos, Random, RoomId};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Blueprint {
    pub layout: Layout,
    pub start: Pos,
    pub regions: BTreeSet<RoomId>,
    pub terrains: TerrainMap,
    pub actors: Vec<(Pos, Ref<ActorDef>)>,
    pub props: BTreeMap<Pos, Ref<PropDef>>,
    pub items: Vec<(Pos, Item)>,
    pub paintings: Vec<(Id, Pos)>,
    /// Why the level is not as its definition says.
    pub fault: Option<Diagnostic>,
    /// What the steps' scripts printed.
    pub printed: Vec<String>,
}

impl Blueprint {
    pub fn drawn(id: &Ref<LevelDef>, map: &FixedMap, legend: &Legend, mut random: Random, rules: &Rules) -> Self {
        let mut blueprint = Self { layout: map.drawing.layout.clone(), start: map.start, ..Self::default() };
        let (mut dealer, mut doorways) =
            (Dealer::new(legend, rules.content().depth_of(id), rules.content(), &mut random), Vec::new());
        for &(letter, pos) in &map.drawing.marks {
            let Dealt { placed, terrain, is_doorway } = dealer.deal(letter);
            blueprint.terrains.extend(terrain.map(|terrain| (pos, terrain)));
            doorways.extend(is_doorway.then_some(pos));
            if pos != map.start {
                blueprint.put(pos, placed);
            }
        }
        if !doorways.is_empty() {
            blueprint.layout = map.drawing.layout_with_doorways(doorways);
        }
        blueprint
    }

    pub(super) fn put(&mut self, pos: Pos, Placed { actor, prop, item }: Placed) {
        self.actors.extend(actor.map(|actor| (pos, actor)));
        self.props.extend(prop.map(|prop| (pos, prop)));
        self.items.extend(item.map(|item| (pos, item)));
    }

    pub fn build(&self, id: &Ref<LevelDef>, next_id: &mut u64, content: &Content) -> Level {
        let mut new_id = || std::mem::replace(next_id, *next_id + 1);
        let actors = self.actors.iter().map(|(pos, def)| Actor::new(ActorId(new_id()), def.clone(), *pos, content));
        let actors = actors.collect();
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
                regions: match content[id].hides_rooms {
                    true => self.regions.clone(),
                    false => (0..self.layout.rooms().len()).map(|room| RoomId(room as u16)).collect(),
                },
                seed: None,
                is_charted: content[id].charted,
                paintings: self.paintings.clone(),
            }),
            terrains: Arc::new(Terrains { cells: self.terrains.clone(), breach: None }),
            fields: Default::default(),
            things: Arc::new(things),
            actors,
            order: Arc::default(),
            memory: Arc::default(),
            seen: Grid::filled(self.layout.size(), false),
            set_aside: Default::default(),
        }
    }
}
