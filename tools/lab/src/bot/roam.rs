//! Where a bot goes when there is nothing to fight.

use super::{Bot, judge::hint, step_along};
use delvers_content::defs::{EXIT, Hints, VISIT};
use delvers_grid::Pos;
use delvers_world::{Command, Stack, World};

impl Bot {
    /// The enemy last seen; else the nearest find or unknown; else the way out; else wherever it has not looked for longest.
    pub(super) fn roam(&mut self, world: &mut World) -> Option<Command> {
        let has_hint = |world: &World, pos, name| {
            let of_prop = || world.level().prop_at(pos).map(|prop| &world.content()[&prop.def].hints);
            let of_actor = || {
                world.actor_at(pos).filter(|_| world.is_revealed(pos)).map(|actor| &world.content()[&actor.def].hints)
            };
            world.level().is_seen(pos) && of_prop().or_else(of_actor).is_some_and(|hints| hint(hints, name).is_some())
        };
        // With the way out open it has all the gold that this level will give, so it calls on the residents again.
        let seen_props = world.level().props().filter(|&(pos, _)| world.level().is_seen(pos));
        let hinted: Vec<(Pos, &Hints)> =
            seen_props.map(|(pos, it)| (pos, &world.content()[&it.def].hints)).filter(|it| !it.1.is_empty()).collect();
        let props_with =
            |name| hinted.iter().filter(move |(_, hints)| hint(hints, name).is_some()).map(|&(pos, _)| pos);
        if !self.has_seen_exit && props_with(EXIT).next().is_some() {
            self.has_seen_exit = true;
            self.visited.retain(|pos| !self.residents.contains(pos));
        }
        self.residents.extend(world.level().actors().map(|actor| actor.at).filter(|&pos| has_hint(world, pos, VISIT)));
        // Listed once, since a search asks about every cell that it passes.
        let unvisited: Vec<Pos> =
            props_with(VISIT).chain(self.residents.iter().copied()).filter(|pos| !self.visited.contains(pos)).collect();
        let fits = |pile: &[Stack]| pile.iter().any(|it| world.hero().has_room_for(&it.item, world.content()));
        let piles = world.level().piles().filter(|(pos, pile)| !self.dumps.contains(pos) && fits(pile));
        let finds: Vec<Pos> = piles.map(|(pos, _)| pos).collect();
        let is_worth_a_look = |world: &World, pos: Pos| {
            let is_find = finds.contains(&pos) && world.level().is_seen(pos) && world.is_walkable(pos);
            (is_find || world.is_frontier(pos)) && !world.is_hazard(pos) || unvisited.contains(&pos)
        };
        let stalest = |world: &World| {
            let seen = |pos| Some((self.last_seen.as_ref()?.at(pos)?, pos));
            world.level().layout().bounds().cells().filter_map(seen).min().map(|(_, pos)| pos)
        };
        let command = (self.lead.and_then(|lead| step_along(world, |_, pos| pos == lead)))
            .or_else(|| step_along(world, is_worth_a_look))
            .or_else(|| step_along(world, |world, pos| has_hint(world, pos, EXIT)))
            .or_else(|| stalest(world).and_then(|stalest| step_along(world, |_, pos| pos == stalest)))?;
        if let Command::Step(direction) = command {
            let next = world.hero().at.step(direction);
            self.visited.extend(
                (!world.is_free(next) || self.residents.contains(&next) || has_hint(world, next, VISIT))
                    .then_some(next),
            );
        }
        Some(command)
    }
}
