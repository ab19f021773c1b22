//! Automatic walking, one step at a time: to a chosen cell, or wherever auto-explore leads.

use super::{App, explore::NextMove};
use crate::{
    motion::STEP,
    ui::{Activity, Walk},
    words::{Phrase, narrate},
};
use delvers_grid::{Pos, Rect};
use delvers_world::{Actor, ActorId, Alertness, Command, Refusal, World};
use std::time::Duration;

/// How many cells round a click on a wall or an unseen cell are searched for a floor to walk to.
const CLICK_TOLERANCE: i32 = 8;
const LONGEST_EXPLORATION: usize = 1_000;

/// Returns the actors in sight that are hostile, or that are awake, take no side and cannot be talked to.
pub(super) fn dangers(world: &World) -> Vec<ActorId> {
    let in_sight = world.level().actors().filter(|actor| actor.id != ActorId::HERO && world.shows(actor));
    let is_roaming =
        |actor: &Actor| actor.awake && !world.takes_sides(actor) && world.content()[&actor.def].talk.is_empty();
    in_sight.filter(|actor| is_roaming(actor) || world.is_hostile(actor)).map(|actor| actor.id).collect()
}

impl App {
    pub(super) fn pick_goal(&mut self) {
        if let Some(world) = self.world.as_ref().filter(|it| it.prompt().is_none() && it.outcome().is_none()) {
            self.ui.activity = Activity::PickingGoal(world.hero().at);
            self.explain_cursor("pick_a_goal");
        }
    }

    pub(super) fn accept_goal(&mut self) {
        let is_elsewhere = |goal: &Pos| self.world.as_ref().is_some_and(|world| world.hero().at != *goal);
        if let Some(goal) = std::mem::take(&mut self.ui.activity).cursor().filter(is_elsewhere) {
            self.walk_to(goal);
        }
    }

    pub(super) fn click_cell(&mut self, cell: Pos) {
        if self.ui.activity.aimed().is_some() {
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
        // A hazard is a valid goal only if it is the exact cell that was clicked.
        let is_valid_goal = |&pos: &Pos| {
            // Of impassable terrain only a door is worth walking up to. A secret one must not be given away.
            let is_ground = world.terrain_def(pos).is_none_or(|it| world.hero_can_cross(pos) || it.key.is_some());
            world.level().is_seen(pos)
                && world.level().layout().is_open(pos)
                && is_ground
                && (pos == cell || !world.is_hazard(pos))
        };
        let goal = Rect::around(cell, CLICK_TOLERANCE)
            .cells()
            .filter(is_valid_goal)
            .min_by_key(|pos| pos.distance_squared(cell));
        let Some(route) = goal.and_then(|goal| world.route(|pos| pos == goal)).filter(|route| !route.is_empty()) else {
            return self.refuse(narrate::refusal(&Refusal::Blocked, world.content()));
        };
        // While an alert creature is in sight, a click walks only one step.
        let is_after_hero = |it: &Actor| it.awake && it.alertness(world.content()) != Some(Alertness::Unaware);
        let is_in_danger = dangers(world).into_iter().any(|id| world.actor(id).is_some_and(is_after_hero));
        self.start_walk(goal, if is_in_danger { 1 } else { 2 * route.len() });
    }

    pub(super) fn explore(&mut self) {
        match self.world.as_ref().map(dangers).as_deref() {
            Some([]) => self.start_walk(None, LONGEST_EXPLORATION),
            Some(_) => self.refuse(Phrase::engine("danger_in_sight")),
            None => {}
        }
    }

    fn start_walk(&mut self, goal: Option<Pos>, steps_left: usize) {
        self.ui.activity =
            Activity::Walking(Walk { goal, until_next_step: Duration::ZERO, steps_left, has_started: false });
        self.advance_walk(Duration::ZERO);
    }

    pub(super) fn advance_walk(&mut self, time: Duration) {
        let Some((mut walk, world)) = self.ui.activity.take_walk().zip(self.world.as_mut()) else { return };
        walk.until_next_step = walk.until_next_step.saturating_sub(time);
        if !walk.until_next_step.is_zero() {
            self.ui.activity = Activity::Walking(walk);
            return;
        }
        // The route is computed again at each step, since each step reveals more of the map.
        let next_move =
            match walk.goal.map(|goal| (goal, world.route(|pos| pos == goal).and_then(|it| it.first().copied()))) {
                Some((goal, Some(next))) if next != goal && world.is_hazard(next) => NextMove::BlockedByHazard,
                Some((_, Some(next))) => NextMove::Step(next),
                Some((_, None)) => return,
                None => self.explorer.next(world),
            };
        let next = match next_move {
            NextMove::Step(next) => next,
            NextMove::BlockedByHazard => return self.refuse(Phrase::engine("hazard_in_the_way")),
            NextMove::Finished => return self.log_message(Phrase::engine("all_explored")),
            NextMove::Landmark(at, name) => {
                self.ui.activity = Activity::Examining(at);
                return self.log_message(Phrase::engine("found").with("thing", name));
            }
        };
        let (from, direction) = (world.hero().at, world.compass().toward(world.hero().at, next));
        let watched = self.ui.watched_cells(world);
        // The walk stops before it enters an enemy's view. Its first step is exempt, as the player has just chosen it.
        if walk.has_started && watched.contains(&next) && !watched.contains(&from) {
            return self.log_message(Phrase::engine("watched_ahead"));
        }
        // A step that opens a door leaves the hero in place, and one onto slippery ground may slide on.
        let is_opening =
            world.hero_can_cross(next) && world.actor_at(next).is_none() && !world.can_enter(ActorId::HERO, next);
        let end = if is_opening { from } else { world.step_ends_on(ActorId::HERO, from, next) };
        let is_on_course =
            self.play(&Command::Step(direction)).is_ok() && self.world.iter().all(|world| world.hero().at == end);
        if is_on_course && Some(end) != walk.goal && walk.steps_left > 1 && !self.is_interrupted {
            self.ui.activity = Activity::Walking(Walk {
                until_next_step: STEP,
                steps_left: walk.steps_left - 1,
                has_started: true,
                ..walk
            });
        }
    }
}
