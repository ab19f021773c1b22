//! Where exploring leads, going only by what the player has seen.

use crate::{landmarks::landmarks, words::Phrase};
use delvers_content::defs::{EXIT, VISIT};
use delvers_grid::Pos;
use delvers_world::World;
use std::collections::HashSet;

/// What exploring has nothing more to gain from, on the present level.
#[derive(Default)]
pub(super) struct Explorer {
    done: HashSet<Pos>,
}

pub(super) enum Lead {
    Step(Pos),
    /// The hero stands beside something that deserves a look.
    Find(Pos, Phrase),
    /// There is more, but only across a hazard.
    Barred,
    Nothing,
}

impl Explorer {
    /// What the player put down there is not to be fetched again.
    pub fn pass_over(&mut self, pos: Pos) {
        self.done.insert(pos);
    }

    /// To the nearest unknown place, item that fits, or thing of note; and at last to the way out.
    pub fn next(&mut self, world: &World) -> Lead {
        let (hero, level) = (world.hero(), world.level());
        let mut sights = landmarks(world, VISIT);
        sights.retain(|(pos, _)| !self.done.contains(pos));
        if let Some((pos, name)) = sights.iter().find(|(pos, _)| pos.steps_to(hero.at) <= 1) {
            self.done.insert(*pos);
            return Lead::Find(*pos, name.clone());
        }
        let has_gain = |pos: Pos| {
            let fits = level.items_at(pos).iter().any(|stack| hero.has_room_for(&stack.item, world.content()));
            world.is_frontier(pos) || fits && level.is_seen(pos)
        };
        // Standing here did not resolve it, so coming back will not.
        self.done.extend(has_gain(hero.at).then_some(hero.at));
        let is_beside = |pos: Pos, things: &[(Pos, Phrase)]| things.iter().any(|(thing, _)| thing.steps_to(pos) == 1);
        let is_open = |pos| {
            level.is_seen(pos)
                && world.is_walkable(pos)
                && !world.is_hazard(pos)
                && !world.leads_away(pos)
                && (pos == hero.at || world.is_free(pos) || !world.is_revealed(pos))
        };
        let route =
            world.route(|pos| is_open(pos) && (has_gain(pos) && !self.done.contains(&pos) || is_beside(pos, &sights)));
        let exits = landmarks(world, EXIT);
        match route.or_else(|| world.route(|pos| is_open(pos) && is_beside(pos, &exits))).as_deref() {
            Some(route) if route.iter().any(|&pos| world.is_hazard(pos)) => Lead::Barred,
            Some(&[next, ..]) => Lead::Step(next),
            _ => Lead::Nothing,
        }
    }
}
