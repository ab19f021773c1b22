//! A copy of the world that holds only what the player knows, for a bot to look ahead in.

use crate::{
    Actor, ActorId, World,
    script::{Facts, Rule},
};
use delvers_grid::{Cell, Grid, Pos, Random, Rect};
use std::sync::Arc;

impl World {
    /// Returns the world as the player might picture it.
    ///
    /// Its dice come from `seed` alone. Actors out of sight and unidentified items are gone, and secret doors and cells
    /// that were never seen are walls. What scripts remember stays, since the engine cannot tell which of it is secret.
    pub fn imagine(&self, seed: u64) -> Self {
        let mut copy = self.fork();
        let state = &mut copy.state;
        (state.seed, state.random) = (seed, Random::stream(seed, "play"));
        state.run_mut().dice.clear();
        state.away.clear();
        copy.forget_actors(|actor| actor.id == ActorId::HERO || self.shows(actor));

        let is_known = |pos| self.level().is_seen(pos) && !self.looks_like_wall(pos);
        let mut known = Grid::from_fn(self.level().layout().size(), is_known);
        copy.level().actors().flat_map(|actor| self.body_of(actor).cells()).for_each(|pos| known.set(pos, true));
        copy.wall_up_all_but(&known);

        copy.suppose_another_enemy();
        copy.forget_unidentified_items(self);
        copy.index.hidden_actor_cells.clear();
        copy.index_level();
        copy
    }

    /// What the mods' `rule_position_worth` adds to a bot's judgement of this position.
    pub fn position_worth(&mut self) -> i64 {
        self.query(|world| world.rule(Rule::PositionWorth, ActorId::HERO, 0, Facts::none))
    }

    fn forget_actors(&mut self, is_known: impl Fn(&Actor) -> bool) {
        let level = &mut self.state.level;
        level.actors.retain(is_known);
        level.order = Arc::new(level.order.iter().copied().filter(|id| level.actors.get(id).is_some()).collect());
    }

    fn wall_up_all_but(&mut self, known: &Grid<bool>) {
        let level = &mut self.state.level;
        let layout = &mut Arc::make_mut(&mut level.ground).layout;
        known.iter().filter(|(_, is_known)| !**is_known).for_each(|(pos, _)| layout.set_cell(pos, Cell::Wall));

        let terrains = Arc::make_mut(&mut level.terrains);
        terrains.cells.retain(|&pos, _| known.at(pos));
        terrains.breach = None;

        for field in &mut level.fields.all {
            let unknown: Vec<Pos> = field.amounts.iter().map(|(pos, _)| pos).filter(|&pos| !known.at(pos)).collect();
            unknown.into_iter().for_each(|pos| Arc::make_mut(&mut field.amounts).set(pos, 0, known.size()));
        }
        level.fields.all.retain(|field| field.amounts.iter().next().is_some());

        let things = level.things_mut();
        things.props.retain(|&pos, _| known.at(pos));
        things.items.retain(|&pos, _| known.at(pos));
        things.areas.iter_mut().for_each(|area| area.cells.retain(|&pos| known.at(pos)));
        things.areas.retain(|area| !area.cells.is_empty());
    }

    /// Walls a sleeping enemy up in the furthest corner that was never seen, so that killing those in sight does not
    /// clear the level. It is there whether or not the real level has more enemies.
    fn suppose_another_enemy(&mut self) {
        let Some(kind) = self.level().actors().find(|actor| self.is_hostile(actor)).map(|it| it.def.clone()) else {
            return;
        };
        let (bounds, size) = (self.level().layout().bounds(), self.content()[&kind].size.get());
        let corners =
            [0, bounds.right() - size].into_iter().flat_map(|x| [0, bounds.bottom() - size].map(|y| Pos::new(x, y)));
        let is_sealed =
            |&at: &Pos| Rect::square(at, size).grown(1).cells().all(|pos| !self.level().layout().is_open(pos));
        let unseen = corners.filter(|&at| bounds.contains(at) && !self.level().is_seen(at)).filter(is_sealed);
        let Some(at) = unseen.max_by_key(|at| at.steps_to(self.hero().at)) else { return };

        let enemy = Actor::new(ActorId(self.state.new_id()), kind, at, self.rules.content());
        let level = &mut self.state.level;
        Rect::square(at, size)
            .cells()
            .for_each(|pos| Arc::make_mut(&mut level.ground).layout.set_cell(pos, Cell::Corridor));
        level.actors.insert(enemy);
    }

    fn forget_unidentified_items(&mut self, real: &Self) {
        let level = &mut self.state.level;
        let carried = level.actors.get_mut(&ActorId::HERO).map(|hero| &mut hero.inventory.carried);
        let piles = &mut Arc::make_mut(&mut level.things).items;
        for stacks in piles.values_mut().chain(carried) {
            stacks.retain(|stack| real.is_identified(&stack.item.def));
        }
        piles.retain(|_, pile| !pile.is_empty());
    }
}
