//! Where a bot goes when there is nothing to fight.

use super::{Bot, judge::hint, step_to};
use delvers_content::defs::{EXIT, Hints, VISIT};
use delvers_grid::{Grid, Pos, flood};
use delvers_world::{Command, KnownMap, Stack, World};
use std::collections::BTreeSet;

/// The places that a bot wants to reach, apart from the frontier of the map.
#[derive(PartialEq)]
struct Goals {
    /// Where an enemy was last seen.
    last_enemy_cell: Option<Pos>,
    /// The cells of items that the hero has room for, and of props and residents that the bot has not visited.
    attractions: Vec<Pos>,
    exits: Vec<Pos>,
    /// The cells of residents. The hero cannot step there, so what they hide is explored from elsewhere.
    residents: BTreeSet<Pos>,
    cut_off: BTreeSet<Pos>,
}

impl Goals {
    fn is_worth_exploring(&self, world: &World, pos: Pos) -> bool {
        self.attractions.contains(&pos) || self.is_frontier(world, pos) && !world.is_hazard(pos)
    }

    fn is_frontier(&self, world: &World, pos: Pos) -> bool {
        world.is_frontier(pos) && !self.residents.contains(&pos) && !self.cut_off.contains(&pos)
    }

    fn contains(&self, world: &World, pos: Pos) -> bool {
        self.last_enemy_cell == Some(pos) || self.is_worth_exploring(world, pos) || self.exits.contains(&pos)
    }

    /// Finds a route to where an enemy was last seen; or else to the nearest attraction or frontier; or else to an
    /// exit; or else to a frontier that is a hazard.
    fn route(&self, world: &World, map: &KnownMap) -> Option<Vec<Pos>> {
        let hero = world.hero().at;
        let to_any = |cells: &[Pos]| {
            (!cells.is_empty()).then(|| world.route_on(map, |pos| pos != hero && cells.contains(&pos))).flatten()
        };
        (to_any(self.last_enemy_cell.as_slice()))
            .or_else(|| world.route_on(map, |pos| pos != hero && self.is_worth_exploring(world, pos)))
            .or_else(|| to_any(&self.exits))
            // The only way on may lie under a web or beyond a trap.
            .or_else(|| world.route_on(map, |pos| pos != hero && self.is_frontier(world, pos)))
    }
}

/// A route that the bot is following, and the inputs of the search that found it.
pub(super) struct Plan {
    map: KnownMap,
    goals: Goals,
    from: Pos,
    /// The cells still to step on.
    route: Vec<Pos>,
}

impl Plan {
    /// Returns the rest of the route, if a new search would find exactly that.
    ///
    /// The search breaks ties in a fixed order, so the rest of a route is the route from its first cell. But a step
    /// onto an obstacle may open a route without any, and the cell that was left behind may now be the nearest goal.
    fn rest(mut self, world: &World, map: &KnownMap, goals: &Goals) -> Option<Vec<Pos>> {
        let hero = world.hero().at;
        let is_on_course = self.route.len() > 1 && self.route[0] == hero && !map.has_obstacle_at(hero);
        (is_on_course && self.goals == *goals && self.map == *map && !goals.contains(world, self.from))
            .then(|| self.route.split_off(1))
    }
}

/// The cells on which the hero knows of a prop, or sees an actor, that has hints. A prop hides an actor's hints.
struct HintedCells<'a>(Vec<(Pos, &'a Hints)>);

impl<'a> HintedCells<'a> {
    fn of_props(world: &'a World) -> Self {
        Self(world.notable_props_seen().map(|(pos, def)| (pos, &def.hints)).collect())
    }

    fn of_actors(world: &'a World) -> Self {
        let in_sight = world.level().actors().filter(|actor| world.is_revealed(actor.at));
        let hinted = in_sight.map(|actor| (actor.at, &world.content()[&actor.def].hints));
        Self(hinted.filter(|&(at, hints)| !hints.is_empty() && world.level().prop_at(at).is_none()).collect())
    }

    fn with(&self, name: &str) -> impl Iterator<Item = Pos> {
        self.0.iter().filter(move |(_, hints)| hint(hints, name).is_some()).map(|&(pos, _)| pos)
    }
}

impl Bot {
    /// Steps toward one of the bot's [`Goals`], or else toward the cell that has been out of sight for longest.
    pub(super) fn roam(&mut self, world: &mut World) -> Option<Command> {
        let (props, actors) = (HintedCells::of_props(world), HintedCells::of_actors(world));
        let (goals, map) = (self.goals(world, &props, &actors), world.known_map());
        let route = self.plan.take().and_then(|plan| plan.rest(world, &map, &goals));
        let next = match route.or_else(|| goals.route(world, &map)) {
            Some(route) => self.plan.insert(Plan { map, goals, from: world.hero().at, route }).route[0],
            None => self.step_to_stalest(world, &map)?,
        };
        if self.residents.contains(&next) && self.visited.contains(&next) {
            self.cut_off.extend(self.plan.take().and_then(|mut plan| plan.route.pop()));
        }
        let is_a_visit = !world.is_free(next) && !world.actor_at(next).is_some_and(|it| world.makes_way(it))
            || self.residents.contains(&next)
            || props.with(VISIT).any(|pos| pos == next);
        let command = step_to(world, next)?;
        self.visited.extend((is_a_visit && matches!(command, Command::Step(_))).then_some(next));
        Some(command)
    }

    fn goals(&mut self, world: &World, props: &HintedCells<'_>, actors: &HintedCells<'_>) -> Goals {
        // Once the exit is open the level has no more gold to give, so the bot visits the residents again.
        if !self.has_seen_exit && props.with(EXIT).next().is_some() {
            self.has_seen_exit = true;
            self.visited.retain(|pos| !self.residents.contains(pos));
        }
        self.residents.extend(actors.with(VISIT).chain(props.with(VISIT).filter(|&pos| world.actor_at(pos).is_some())));
        let unvisited =
            props.with(VISIT).chain(self.residents.iter().copied()).filter(|pos| !self.visited.contains(pos));

        let is_reachable = |pos| world.level().is_seen(pos) && world.is_walkable(pos) && !world.is_hazard(pos);
        let (hero, content) = (world.hero(), world.content());
        let banned = &self.fighter.preferences.settings.banned_items;
        let fits = |pile: &[Stack]| {
            pile.iter().any(|it| hero.has_room_for(&it.item, content) && !banned.contains(&it.item.def))
        };
        let here = world.hero().at;
        self.refused_piles.extend(fits(world.level().items_at(here)).then_some(here));
        let finds = world.level().piles().filter(|&(pos, pile)| {
            let is_given_up =
                [&self.drop_cells, &self.refused_piles, &self.residents].iter().any(|it| it.contains(&pos));
            is_reachable(pos) && !is_given_up && fits(pile)
        });
        Goals {
            last_enemy_cell: self.fighter.last_enemy_cell.filter(|cell| !self.cut_off.contains(cell)),
            attractions: unvisited.chain(finds.map(|(pos, _)| pos)).filter(|pos| !self.cut_off.contains(pos)).collect(),
            cut_off: self.cut_off.clone(),
            residents: self.residents.clone(),
            exits: props.with(EXIT).chain(actors.with(EXIT)).collect(),
        }
    }

    fn step_to_stalest(&self, world: &World, map: &KnownMap) -> Option<Pos> {
        let last_seen = self.last_seen.as_ref()?;
        let mut unreached = Grid::from_fn(last_seen.size(), |pos| map.is_crossable(pos) && world.level().is_seen(pos));
        let reached = flood(world.hero().at, |pos| unreached.take(pos)).into_iter().skip(1);
        let (_, stalest) = reached.filter_map(|pos| Some((last_seen.at(pos)?, pos))).min()?;
        world.route_on(map, |pos| pos == stalest)?.first().copied()
    }
}
