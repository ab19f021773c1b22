//! Which cells an actor can enter, and what paths over them cost.

use crate::{
    Actor, ActorId, World,
    rules::{AVOIDED, Terrain, Ways},
    world::Paths,
};
use delvers_content::Name;
use delvers_grid::{FlowMap, Grid, Pos, path_to_nearest};
use std::sync::Arc;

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

    /// Whether the cell has no wall or solid prop, and its terrain lets one of the ways in.
    #[inline]
    pub(crate) fn admits(&self, pos: Pos, ways: Ways) -> bool {
        self.index.cells.clear.at(pos) && self.terrain_rule(pos).is_none_or(|it| it.passes.overlaps(ways))
    }

    /// Whether the actor could step onto the cell now.
    pub fn can_enter(&self, id: ActorId, pos: Pos) -> bool {
        self.index.occupants.at(pos).is_none() && self.admits(pos, self.ways_of(id))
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

    fn paths_for(&mut self, ways: Option<Ways>) -> &mut Paths {
        let all = &mut self.index.paths;
        let place = all.iter().position(|it| it.ways == ways).unwrap_or_else(|| {
            all.push(Paths { ways, costs: None, flow: None });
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

    /// What each cell costs a path with these ways of moving, fields included.
    pub(crate) fn costs_for(&mut self, ways: Ways) -> Arc<Grid<u8>> {
        if let Some(costs) = &self.paths_for(Some(ways)).costs {
            return costs.clone();
        }
        let mut costs = self.terrain_costs(ways);
        for (pos, _) in self.avoided_fields().flat_map(|field| field.amounts.iter()) {
            let cost = costs.at(pos);
            costs.set(pos, if cost == 0 { 0 } else { cost.saturating_add(AVOIDED) });
        }
        self.paths_for(Some(ways)).costs.insert(Arc::new(costs)).clone()
    }

    /// The cost of the way to `goal` from each cell or, without `ways`, the number of steps on foot.
    pub(crate) fn flow_to(&mut self, goal: Pos, ways: Option<Ways>) -> Arc<FlowMap> {
        let ways = ways.filter(|_| self.has_living_ground());
        if let Some(flow) = self.paths_for(ways).flow.as_ref().filter(|flow| flow.goal() == goal) {
            return flow.clone();
        }
        let flow = match ways {
            Some(ways) => FlowMap::weighted(goal, &self.costs_for(ways)),
            None => FlowMap::over(goal, &self.index.cells.costs.map(|&cost| cost > 0)),
        };
        self.paths_for(ways).flow.insert(Arc::new(flow)).clone()
    }

    /// The suitable cell nearest to `pos` that has nobody on it and lets one of the ways in.
    pub(crate) fn nearest_open_to(&self, pos: Pos, ways: Ways, is_suitable: impl Fn(Pos) -> bool) -> Option<Pos> {
        let is_goal = |pos| self.admits(pos, ways) && self.index.occupants.at(pos).is_none() && is_suitable(pos);
        if is_goal(pos) {
            return Some(pos);
        }
        self.charge_for_search();
        let search = |is_passable: &dyn Fn(Pos) -> bool| {
            path_to_nearest(pos, self.level().layout().size(), is_passable, is_goal)?.pop()
        };
        // The second search starts from the middle of a lake, for instance.
        search(&|pos| self.step_cost(pos, ways, |_| false) > 0)
            .or_else(|| self.has_living_ground().then(|| search(&|pos| self.admits(pos, Ways::ALL)))?)
    }
}
