//! Routes for the hero, over the cells that the player knows.

use crate::{
    Actor, ActorId, World,
    rules::{AVOIDED, Terrain, Ways},
};
use delvers_content::defs::{EffectDef, PropDef};
use delvers_grid::{Grid, Pos, cheapest_path};

/// What a route avoids if it can, in increasing order of severity.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    #[default]
    None,
    Hazard,
    Creature,
    WayOut,
}

/// Everything that routes, frontiers and known hazards depend on, apart from the hero's cell.
///
/// While this stays equal, a route that was found earlier need not be searched for again.
#[derive(PartialEq)]
pub struct KnownMap {
    /// What each cell costs the hero, with the keys that the hero has. 0 is impassable.
    costs: Grid<u8>,
    seen: Grid<bool>,
    obstacles: Vec<(Pos, Obstacle)>,
}

impl KnownMap {
    /// Whether the hero can cross the cell, if need be by opening it.
    pub fn is_crossable(&self, pos: Pos) -> bool {
        self.costs.at(pos) > 0
    }

    pub fn has_obstacle_at(&self, pos: Pos) -> bool {
        self.obstacles.iter().any(|&(at, _)| at == pos)
    }
}

fn is_hazardous(effect: &EffectDef) -> bool {
    effect.avoid || effect.warning
}

impl World {
    /// Whether the cell's terrain, or a field on it, is one to avoid.
    pub fn is_ground_hazard(&self, pos: Pos) -> bool {
        self.terrain_def(pos).is_some_and(|it| it.avoid) || self.fields_at(pos).any(|(_, field, _)| field.avoid)
    }

    /// Whether a terrain, field, prop or effect on the cell is one to avoid.
    pub fn is_hazard(&self, pos: Pos) -> bool {
        let (level, content) = (self.level(), self.content());
        let mut effects = level.areas().iter().filter(|area| area.covers(pos)).map(|area| &content[&area.effect]);
        level.prop_at(pos).is_some_and(|prop| content[&prop.def].avoid)
            || effects.any(is_hazardous)
            || self.is_ground_hazard(pos)
    }

    /// Whether the cell is known floor next to a cell that has never been seen.
    #[inline]
    pub fn is_frontier(&self, pos: Pos) -> bool {
        let level = self.level();
        let is_unknown = |next: Pos| !level.is_seen(next) && level.layout().bounds().contains(next);
        level.is_seen(pos) && pos.neighbours().into_iter().any(is_unknown) && self.hero_can_cross(pos)
    }

    /// Whether the hero can get across the cell, if need be by opening it with a key from the bag.
    pub fn hero_can_cross(&self, pos: Pos) -> bool {
        self.cost_for_hero(pos) > 0
    }

    fn cost_for_hero(&self, pos: Pos) -> u8 {
        let has_key = |terrain: &Terrain| terrain.def.key.as_ref().is_some_and(|key| self.hero().count(key) > 0);
        match self.terrain_rule(pos) {
            Some(terrain) if terrain.passes != Ways::ALL => self.step_cost(pos, self.ways_of(ActorId::HERO), has_key),
            _ => self.step_cost(pos, Ways::ALL, has_key),
        }
    }

    /// Returns the hero's way to the nearest goal, over cells that the player has seen. It goes round hazards and
    /// creatures if it can, and otherwise through them. The goal itself may be any cell.
    pub fn route(&self, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        self.route_on(&self.known_map(), is_goal)
    }

    /// Like [`World::route`], for a caller that already has the current [`KnownMap`].
    pub fn route_on(&self, map: &KnownMap, is_goal: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let (level, size) = (self.level(), map.costs.size());
        let mut obstacles = Grid::filled(size, Obstacle::None);
        map.obstacles.iter().for_each(|&(pos, obstacle)| obstacles.set(pos, obstacle.max(obstacles.at(pos))));
        // Allowing a kind of obstacle that the map does not have would only repeat the last search.
        let is_present = |kind: &Obstacle| *kind == Obstacle::None || map.obstacles.iter().any(|it| it.1 == *kind);
        [Obstacle::None, Obstacle::Hazard, Obstacle::Creature].into_iter().filter(is_present).find_map(|worst| {
            let is_open = |pos| map.costs.at(pos) > 0 && obstacles.at(pos) <= worst && level.is_seen(pos);
            let cost_of = |pos| if is_open(pos) { map.costs.at(pos) } else { is_goal(pos).into() };
            cheapest_path(self.compass(), self.hero().at, size, cost_of, &is_goal)
        })
    }

    /// The props that the hero has seen, and that have hints, lead somewhere or are to be avoided.
    pub fn notable_props_seen(&self) -> impl Iterator<Item = (Pos, &PropDef)> {
        let all = self.index.cells.notable_props.iter().map(|(&pos, def)| (pos, &**def));
        all.filter(|&(pos, _)| self.level().is_seen(pos))
    }

    pub fn known_map(&self) -> KnownMap {
        let (level, content) = (self.level(), self.content());
        let hazards = level.areas().iter().filter(|area| is_hazardous(&content[&area.effect]));
        let mut obstacles: Vec<_> = hazards.flat_map(|area| &area.cells).map(|&pos| (pos, Obstacle::Hazard)).collect();
        for (pos, def) in self.notable_props_seen().filter(|&(pos, _)| self.is_walkable(pos)) {
            obstacles.extend(def.avoid.then_some((pos, Obstacle::Hazard)));
            obstacles.extend(def.leads_to.as_ref().map(|_| (pos, Obstacle::WayOut)));
        }
        let mut costs = self.terrain_costs(self.ways_of(ActorId::HERO));
        for &pos in self.index.cells.obstacles.iter().filter(|&&pos| level.is_seen(pos)) {
            costs.set(pos, self.cost_for_hero(pos));
            obstacles.extend(self.terrain_def(pos).filter(|it| it.avoid).map(|_| (pos, Obstacle::Hazard)));
        }
        // Unlike a creature, a field is known on every cell that has been seen, so that a route does not flicker.
        for (pos, _) in self.avoided_fields().flat_map(|field| field.amounts.iter()).filter(|it| level.is_seen(it.0)) {
            costs.set(pos, costs.at(pos).saturating_mul(AVOIDED));
            obstacles.push((pos, Obstacle::Hazard));
        }
        // A sleeping, non-hostile actor never moves, so it stays an obstacle when out of sight. Otherwise the best
        // route would change from step to step.
        let is_known =
            |actor: &&Actor| self.shows(actor) || (!actor.awake && level.is_seen(actor.at) && !self.is_hostile(actor));
        let others = level.actors().filter(|actor| actor.id != ActorId::HERO);
        let bodies = others.filter(is_known).filter(|actor| !self.makes_way(actor)).map(|actor| self.body_of(actor));
        obstacles.extend(bodies.flat_map(|body| body.cells()).map(|pos| (pos, Obstacle::Creature)));
        KnownMap { costs, seen: level.seen.clone(), obstacles }
    }
}
