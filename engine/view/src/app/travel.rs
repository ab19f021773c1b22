//! Walking a step at a time: to where the player clicked, or wherever exploring leads.

use super::{App, explore::Lead};
use crate::{
    motion::STEP,
    words::{Phrase, narrate},
};
use delvers_grid::{Pos, Rect};
use delvers_world::{ActorId, Command, Refusal, World};
use std::time::Duration;

pub(super) struct Travel {
    /// Absent while exploring.
    goal: Option<Pos>,
    until_next_step: Duration,
    /// A walk ends even if something keeps moving the hero back.
    steps_left: usize,
}

/// How far from a click on a wall or on darkness a floor is sought.
const FORGIVENESS: i32 = 8;
const LONGEST_EXPLORATION: usize = 1_000;

/// Enemies in sight, and whatever else is in sight and on the move.
pub(super) fn dangers(world: &World) -> Vec<ActorId> {
    let in_sight = world.level().actors().filter(|actor| actor.id != ActorId::HERO && world.is_revealed(actor.at));
    in_sight.filter(|actor| actor.awake || actor.is_hostile(world.content())).map(|actor| actor.id).collect()
}

impl App {
    pub(super) fn click_cell(&mut self, cell: Pos) {
        if self.aiming.is_some() {
            return self.fire_at(Some(cell));
        }
        let Some(world) = &mut self.world else { return };
        let (hero, attack) = (world.hero().at, Command::Attack(cell));
        if cell == hero || world.check(&attack).is_ok() {
            _ = self.play(if cell == hero { &Command::Wait } else { &attack });
            return;
        }
        self.walk_to(cell);
    }

    pub(super) fn walk_to(&mut self, cell: Pos) {
        let Some(world) = &self.world else { return };
        // A hazard is walked onto only when it is the very cell that was clicked.
        let will_do = |&pos: &Pos| {
            world.level().is_seen(pos) && world.level().layout().is_open(pos) && (pos == cell || !world.is_hazard(pos))
        };
        let goal = Rect::around(cell, FORGIVENESS).cells().filter(will_do).min_by_key(|pos| pos.distance_squared(cell));
        let Some(route) = goal.and_then(|goal| world.route(|pos| pos == goal)).filter(|route| !route.is_empty()) else {
            return self.refuse(narrate::refusal(&Refusal::Blocked, world.content()));
        };
        // With something on the move, each step is a decision.
        let is_in_danger = dangers(world).into_iter().any(|id| world.actor(id).is_some_and(|actor| actor.awake));
        self.set_out(goal, if is_in_danger { 1 } else { 2 * route.len() });
    }

    pub(super) fn explore(&mut self) {
        match self.world.as_ref().map(dangers).as_deref() {
            Some([]) => self.set_out(None, LONGEST_EXPLORATION),
            Some(_) => self.refuse(Phrase::word("danger_in_sight")),
            None => {}
        }
    }

    fn set_out(&mut self, goal: Option<Pos>, steps_left: usize) {
        self.travel = Some(Travel { goal, until_next_step: Duration::ZERO, steps_left });
        self.advance_travel(Duration::ZERO);
    }

    pub(super) fn advance_travel(&mut self, time: Duration) {
        let Some((mut travel, world)) = self.travel.take().zip(self.world.as_ref()) else { return };
        travel.until_next_step = travel.until_next_step.saturating_sub(time);
        if !travel.until_next_step.is_zero() {
            self.travel = Some(travel);
            return;
        }
        // The way is sought afresh, since each step shows more of the map.
        let lead =
            match travel.goal.map(|goal| (goal, world.route(|pos| pos == goal).and_then(|it| it.first().copied()))) {
                Some((goal, Some(next))) if next != goal && world.is_hazard(next) => Lead::Barred,
                Some((_, Some(next))) => Lead::Step(next),
                Some((_, None)) => return,
                None => self.explorer.next(world),
            };
        let next = match lead {
            Lead::Step(next) => next,
            Lead::Barred => return self.refuse(Phrase::word("hazard_in_the_way")),
            Lead::Nothing => return self.tell(Phrase::word("all_explored")),
            Lead::Find(at, name) => {
                self.cursor = Some(at);
                return self.tell(Phrase::word("found").with("thing", name));
            }
        };
        let [direction, ..] = world.hero().at.directions_toward(next);
        let has_moved =
            self.play(&Command::Step(direction)).is_ok() && self.world.iter().all(|world| world.hero().at == next);
        if has_moved && Some(next) != travel.goal && travel.steps_left > 1 && !self.is_alarmed {
            self.travel = Some(Travel { until_next_step: STEP, steps_left: travel.steps_left - 1, ..travel });
        }
    }
}
