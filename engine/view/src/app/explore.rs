//! Auto-explore: chooses the next step, using only what the player has seen.

use crate::{landmarks::landmarks, words::Phrase};
use delvers_content::defs::{EXIT, VISIT};
use delvers_grid::Pos;
use delvers_world::World;
use std::collections::HashSet;

/// The state of auto-explore: the cells of the current level that are not worth visiting again.
#[derive(Default)]
pub(super) struct Explorer {
    done: HashSet<Pos>,
}

/// What an automatic walk does next.
pub(super) enum NextMove {
    Step(Pos),
    /// The hero is beside a landmark that has not been visited. Holds its cell and its name.
    Landmark(Pos, Phrase),
    /// The route crosses a hazard.
    BlockedByHazard,
    Finished,
}

impl Explorer {
    /// Excludes a cell from exploring, so that an item that the player dropped there is not fetched again.
    pub fn ignore_cell(&mut self, pos: Pos) {
        self.done.insert(pos);
    }

    /// Heads for the nearest unexplored cell, item that the hero has room for, or landmark; or else for an exit.
    pub fn next(&mut self, world: &World) -> NextMove {
        let (hero, level) = (world.hero(), world.level());
        let mut sights = landmarks(world, VISIT);
        sights.retain(|(pos, _)| !self.done.contains(pos));
        if let Some((pos, name)) = sights.iter().find(|(pos, _)| world.steps(*pos, hero.at) <= 1) {
            self.done.insert(*pos);
            return NextMove::Landmark(*pos, name.clone());
        }
        let has_gain = |pos: Pos| {
            let fits = level.items_at(pos).iter().any(|stack| hero.has_room_for(&stack.item, world.content()));
            world.is_frontier(pos) || fits && level.is_seen(pos)
        };
        // Standing on this cell did not reveal or collect everything, so coming back would not either.
        self.done.extend(has_gain(hero.at).then_some(hero.at));
        let is_beside =
            |pos: Pos, things: &[(Pos, Phrase)]| things.iter().any(|(thing, _)| world.steps(*thing, pos) == 1);
        let is_open = |pos| {
            level.is_seen(pos)
                && world.hero_can_cross(pos)
                && !world.is_hazard(pos)
                && !world.leads_away(pos)
                && (pos == hero.at
                    || world.actor_at(pos).is_none_or(|it| world.makes_way(it))
                    || !world.is_revealed(pos))
        };
        let route =
            world.route(|pos| is_open(pos) && (has_gain(pos) && !self.done.contains(&pos) || is_beside(pos, &sights)));
        let exits = landmarks(world, EXIT);
        match route.or_else(|| world.route(|pos| is_open(pos) && is_beside(pos, &exits))).as_deref() {
            Some(route) if route.iter().any(|&pos| world.is_hazard(pos)) => NextMove::BlockedByHazard,
            Some(&[next, ..]) => NextMove::Step(next),
            _ => NextMove::Finished,
        }
    }
}
