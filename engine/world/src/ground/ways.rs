//! Which cells an actor can enter, and what paths over them cost.

use crate::{
    Actor, ActorId, World,
    rules::{AVOIDED, Gait, Terrain, Ways},
    world::Paths,
};
use delvers_content::Name;
use delvers_grid::{FlowMap, Grid, Pos, Rect, path_to_nearest};
use std::sync::Arc;

/// How many flow maps are kept for one gait. A fight seldom has more targets.
const KEPT_FLOWS: usize = 8;

impl World {
    /// An actor's own ways of moving, and those that its effects give it.
    pub(crate) fn moves_of<'a>(&'a self, actor: &'a Actor) -> impl Iterator<Item = &'a Name> {
        let content = self.content();
        content[&actor.def].moves.iter().chain(actor.effects.iter().flat_map(|it| &content[&it.effect].moves))
    }

    pub(crate) fn ways_of(&self, id: ActorId) -> Ways {
        match self.actor(id) {
            Some(actor) if !self.level().terrains.is_empty() => self.rules.ground().ways(self.moves_of(actor)),
            _ => self.rules.ground().usual_ways,
        }
    }

    pub(crate) fn gait_of(&self, actor: &Actor) -> Gait {
        Gait { ways: self.rules.ground().ways(self.moves_of(actor)), size: actor.body(self.content()).w }
    }

    /// Like [`World::gait_of`], and faster, for an actor that is on the level.
    pub(crate) fn gait_in_play(&self, id: ActorId) -> Gait {
        Gait { ways: self.ways_of(id), size: self.actor(id).map_or(1, |actor| self.body_of(actor).w) }
    }

    /// Whether the cell has no wall or solid prop, and its terrain lets one of the ways in.
    #[inline]
    pub(crate) fn admits(&self, pos: Pos, ways: Ways) -> bool {
        self.index.cells.clear.at(pos) && self.terrain_rule(pos).is_none_or(|it| it.passes.overlaps(ways))
    }

    /// Whether the actor could step onto the cell now.
    pub fn can_enter(&self, id: ActorId, pos: Pos) -> bool {
        let Gait { ways, size } = self.gait_in_play(id);
        let is_open = |pos| self.index.occupants.at(pos).is_none_or(|other| other == id) && self.admits(pos, ways);
        Rect::square(pos, size).cells().all(is_open)
            && self.actor(id).is_none_or(|actor| actor.at != pos || !actor.is_alive())
    }

    /// What a path pays to cross the cell, not counting fields. 0 means that it cannot.
    #[inline]
    pub(crate) fn step_cost(&self, pos: Pos, ways: Ways, has_key: impl FnOnce(&Terrain) -> bool) -> u8 {
        match self.terrain_rule(pos) {
            _ if !self.index.cells.clear.at(pos) => 0,
            Some(terrain) => terrain.toll(ways, terrain.def.key.is_some() && has_key(terrain)),
            None => 1,
        }
    }

    /// Whether the game's hero can get across the cell without a key, if need be by opening it.
    #[inline]
    pub fn is_crossable(&self, pos: Pos) -> bool {
        self.index.cells.costs.at(pos) > 0
    }

    fn paths_for(&mut self, gait: Option<Gait>) -> &mut Paths {
        let all = &mut self.index.paths;
        let place = all.iter().position(|it| it.gait == gait).unwrap_or_else(|| {
            all.push(Paths { gait, costs: None, flows: Vec::new() });
            all.len() - 1
        });
        &mut all[place]
    }

    /// What each cell costs a path with these ways of moving and no key, not counting fields.
    pub(crate) fn terrain_costs(&self, ways: Ways) -> Grid<u8> {
        let mut costs = self.index.cells.costs.clone();
        if ways != self.rules.ground().usual_ways {
            self.level().terrains().for_each(|(pos, _)| costs.set(pos, self.step_cost(pos, ways, |_| false)));
        }
        costs
    }

    /// What each cell costs a path with this gait, fields included. For a large actor, the cell is its top left one.
    pub(crate) fn costs_for(&mut self, gait: Gait) -> Arc<Grid<u8>> {
        if let Some(costs) = &self.paths_for(Some(gait)).costs {
            return costs.clone();
        }
        let mut costs = self.terrain_costs(gait.ways);
        for (pos, _) in self.avoided_fields().flat_map(|field| field.amounts.iter()) {
            let cost = costs.at(pos);
            costs.set(pos, if cost == 0 { 0 } else { cost.saturating_add(AVOIDED) });
        }
        if gait.size > 1 {
            let dearest = |most: u8, pos| Some(costs.at(pos)).filter(|&cost| cost > 0).map(|cost| most.max(cost));
            costs =
                Grid::from_fn(costs.size(), |at| Rect::square(at, gait.size).cells().try_fold(0, dearest).unwrap_or(0));
        }
        self.paths_for(Some(gait)).costs.insert(Arc::new(costs)).clone()
    }

    /// The cost of the way to `goal` from each cell or, without a gait, the number of steps on foot.
    pub(crate) fn flow_to(&mut self, goal: Rect, gait: Option<Gait>) -> Arc<FlowMap> {
        let gait = gait.filter(|gait| self.has_living_ground() || gait.size > 1);
        if let Some(flow) = self.paths_for(gait).flows.iter().rfind(|flow| flow.goal() == goal) {
            return flow.clone();
        }
        let flow = Arc::new(match gait {
            Some(gait) => FlowMap::weighted(self.compass(), goal, &self.costs_for(gait)),
            None => FlowMap::over(self.compass(), goal, &self.index.cells.costs.map(|&cost| cost > 0)),
        });
        let flows = &mut self.paths_for(gait).flows;
        flows.drain(..flows.len().saturating_sub(KEPT_FLOWS - 1));
        flows.push(flow.clone());
        flow
    }

    /// The suitable cell nearest to `pos` that has nobody on it and lets one of the ways in.
    pub(crate) fn nearest_open_to(&self, pos: Pos, ways: Ways, is_suitable: impl Fn(Pos) -> bool) -> Option<Pos> {
        self.nearest_place(pos, ways.into(), |pos| self.index.occupants.at(pos).is_none() && is_suitable(pos))
    }

    /// The place nearest to `pos` that an actor on the level could be moved to.
    pub(crate) fn nearest_place_for(&self, id: ActorId, pos: Pos) -> Option<Pos> {
        self.nearest_place(pos, self.gait_in_play(id), |pos| {
            self.index.occupants.at(pos).is_none_or(|other| other == id)
        })
    }

    /// The top left cell, nearest to `pos`, of a square that lets the gait in and whose cells are all vacant.
    pub(crate) fn nearest_place(
        &self,
        pos: Pos,
        Gait { ways, size }: Gait,
        is_vacant: impl Fn(Pos) -> bool,
    ) -> Option<Pos> {
        let is_goal = |at| Rect::square(at, size).cells().all(|pos| self.admits(pos, ways) && is_vacant(pos));
        if is_goal(pos) {
            return Some(pos);
        }
        self.charge_for_search();
        let search = |is_passable: &dyn Fn(Pos) -> bool| {
            path_to_nearest(self.compass(), pos, self.level().layout().size(), is_passable, is_goal)?.pop()
        };
        // The second search starts from the middle of a lake, for instance.
        search(&|pos| self.step_cost(pos, ways, |_| false) > 0)
            .or_else(|| self.has_living_ground().then(|| search(&|pos| self.admits(pos, Ways::ALL)))?)
    }
}
