//! Picking an actor's next step toward or away from a place.

use crate::{ActorId, World};
use delvers_grid::{Pos, Rect, cheapest_path, first_step_around};

/// How many cells an actor searches for a path around other actors. This is more than a typical level has.
const SEARCH_LIMIT: usize = 2_000;
/// In a crowd, most would search in vain behind the others, so only those near the goal find a path around.
const CROWD_SEARCH_LIMIT: usize = 24;

impl World {
    /// Whether no other actor is on the cells that `body` would fill from `corner`.
    #[inline]
    fn has_room_at(&self, id: ActorId, body: Rect, corner: Pos) -> bool {
        match body.w {
            1 => self.index.occupants.at(corner).is_none(),
            size => {
                Rect::square(corner, size).cells().all(|pos| self.index.occupants.at(pos).is_none_or(|it| it == id))
            }
        }
    }

    /// The next cell on a shortest path to `goal`. The path goes around other actors if it can; otherwise the step just
    /// gets closer.
    pub(crate) fn step_toward(&mut self, id: ActorId, body: Rect, goal: Rect) -> Option<Pos> {
        // A script is charged the same whether or not the flow map was cached, since a save does not keep the cache.
        self.charge_for_search();
        let (from, overhang) = (body.corner(), body.w - 1);
        if let Some(step) = (overhang == 0).then(|| self.step_with_crowd(id, from, goal.corner())).flatten() {
            return step;
        }
        // The top left cells from which the body would overlap the goal.
        let arrival = Rect::new(goal.x - overhang, goal.y - overhang, goal.w + overhang, goal.h + overhang);
        let flow = self.flow_to(arrival, Some(self.gait_in_play(id)));
        if overhang > 0 && flow.distance(from).is_none() {
            // The goal is where the actor does not fit, so it comes as near as a straight line allows.
            let is_nearer = |&pos: &Pos| self.steps(arrival, pos) < self.steps(arrival, from);
            return self.compass().neighbours(from).filter(is_nearer).find(|&pos| self.can_enter(id, pos));
        }
        let is_empty = |pos| self.has_room_at(id, body, pos);
        let is_free = |pos| is_empty(pos) && flow.distance(pos).is_some();
        let is_surrounded = !self.compass().around(arrival).any(|pos| pos == from || is_free(pos));
        let limit = if self.is_crowded() { CROWD_SEARCH_LIMIT } else { SEARCH_LIMIT };
        let around = || first_step_around(&flow, from, |pos| !is_empty(pos), limit);
        (!is_surrounded).then(around).flatten().or_else(|| flow.steps_from(from).find(|&pos| is_empty(pos)))
    }

    /// The next cell on a shortest path to any cell that has `goal` in sight and within `range` steps.
    pub(crate) fn step_into_range(&mut self, id: ActorId, body: Rect, goal: Rect, range: u32) -> Option<Pos> {
        self.charge_for_search();
        let costs = self.costs_for(self.gait_in_play(id));
        let cost_of = |pos| costs.at(pos) * u8::from(self.has_room_at(id, body, pos));
        let is_in_range = |corner: Pos| {
            let (from, to) = Rect::square(corner, body.w).nearest_cells(goal);
            self.steps(from, to) <= range && self.is_clear_between(from, to)
        };
        match cheapest_path(self.compass(), body.corner(), costs.size(), cost_of, is_in_range) {
            Some(path) => path.first().copied(),
            None => self.step_toward(id, body, goal),
        }
    }

    /// The free neighbour that is furthest on foot from `threat`, if it is further than the actor is.
    pub(crate) fn step_away(&mut self, id: ActorId, body: Rect, threat: Rect) -> Option<Pos> {
        self.charge_for_search();
        let (from, flow) = (body.corner(), self.flow_to(threat, None));
        // A cell that cannot be reached on foot, such as one over a pit, is as far away as can be.
        let of_cell = |pos| flow.distance(pos).or((!self.is_crossable(pos)).then_some(u32::MAX));
        let distance = |corner| Rect::square(corner, body.w).cells().map(of_cell).min();
        let further =
            |&pos: &Pos| self.can_enter(id, pos) && !self.is_ground_hazard(pos) && distance(pos) > distance(from);
        self.compass().neighbours(from).filter(further).max_by_key(|pos| pos.distance_squared(threat.corner()))
    }
}
