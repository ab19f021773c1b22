//! Clicking on the map: to strike, to aim, or to walk there a step at a time.

use super::App;
use crate::motion::STEP;
use delvers_grid::{Pos, Rect};
use delvers_world::{Command, Refusal};
use std::time::Duration;

pub(super) struct Travel {
    goal: Pos,
    until_next_step: Duration,
    /// A walk ends even if something keeps moving the hero back.
    steps_left: usize,
}

/// How far from a click on a wall or on darkness a floor is sought.
const FORGIVENESS: i32 = 8;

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
        let is_known_floor = |pos: &Pos| world.level().is_seen(*pos) && world.level().layout().is_open(*pos);
        let goal =
            Rect::around(cell, FORGIVENESS).cells().filter(is_known_floor).min_by_key(|pos| pos.distance_squared(cell));
        let route = goal.and_then(|goal| world.route(|pos| pos == goal)).filter(|route| !route.is_empty());
        let Some((goal, route)) = goal.zip(route) else {
            let reason = crate::Words(world.content()).refusal(&Refusal::Blocked);
            return self.tell(reason);
        };
        // With an enemy on the move, each step is a decision.
        let is_in_danger = world.enemies_in_sight().iter().any(|enemy| enemy.awake);
        let steps_left = if is_in_danger { 1 } else { 2 * route.len() };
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
        let Some(next) = world.route(|pos| pos == travel.goal).and_then(|route| route.first().copied()) else { return };
        let [direction, ..] = world.hero().at.directions_toward(next);
        let has_moved = self.play(&Command::Step(direction)).is_ok();
        if has_moved && next != travel.goal && travel.steps_left > 1 && !self.is_alarmed {
            self.travel = Some(Travel { until_next_step: STEP, steps_left: travel.steps_left - 1, ..travel });
        }
    }
}
