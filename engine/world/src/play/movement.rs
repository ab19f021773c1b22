//! Walking, being moved, exploring, waking and spawning.

use crate::{
    Actor, ActorId, Event, World,
    generate::region_sight,
    ground::Trigger,
    limits,
    script::{Entry, Facts, Hook, Rule, charge, facts},
};
use delvers_content::{Ref, defs::ActorDef};
use delvers_grid::{Pos, Random, cheapest_path, field_of_view, first_step_around};

/// How many cells an actor searches for a path around other actors. This is more than a typical level has.
const SEARCH_LIMIT: usize = 2_000;
/// With more awake actors than this, most would search in vain behind the others. The search limit is then lowered, so
/// that only those near the goal find a path around.
const CROWD_SIZE: usize = 64;
const CROWD_SEARCH_LIMIT: usize = 24;

impl World {
    /// Moves an actor to a free cell at any distance, and triggers everything that a step onto that cell does.
    pub(crate) fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = self.relocate_actor(id, to);
        self.events.extend(self.actor(id).map(|actor| Event::Moved { who: actor.into(), from }));
        if id == ActorId::HERO {
            self.explore();
            self.pick_up(id);
            self.follow_link(to);
        }
        self.fire(Hook::Step, id, || facts([("from", from.into())]));
        if let Some((attachments, prop)) = self.prop_scripts(to) {
            self.enqueue(&attachments, Entry::SteppedOn, [prop, id.into()]);
        }
        if let Some(terrain) = self.terrain_rule(to).filter(|it| !it.scripts.is_empty()) {
            self.enqueue(&terrain.scripts.clone(), Entry::SteppedOn, [to.into(), id.into()]);
        }
        self.set_off(Trigger::Step(id), &[to]);
    }

    /// Moves an actor by its own step, which may slide.
    pub(crate) fn step_actor(&mut self, id: ActorId, to: Pos) {
        let end = self.actor(id).map_or(to, |actor| self.step_ends_on(id, actor.at, to));
        self.move_actor(id, to);
        if end != to {
            self.move_actor(id, end);
        }
    }

    /// Marks the rooms that the hero touches, and the regions in sight, as entered, and tells the scripts who is in the new ones.
    pub(crate) fn explore(&mut self) {
        let mut rooms = self.level().layout().rooms_touched(self.hero().at);
        let ground = &self.level().ground;
        if !ground.regions.is_subset(&ground.entered) {
            let see = |pos| rooms.extend(ground.layout.room_at(pos).filter(|room| ground.regions.contains(room)));
            field_of_view(self.hero().at, region_sight(self.content()), |pos| self.is_opaque(pos), see);
            rooms.sort();
            rooms.dedup();
        }
        rooms.retain(|room| !ground.entered.contains(room));
        if rooms.is_empty() {
            return;
        }
        rooms.iter().for_each(|&room| self.enter_room(room));
        let level = self.level();
        let is_inside = |actor: &&Actor| level.layout().room_at(actor.at).is_some_and(|room| rooms.contains(&room));
        let found: Vec<ActorId> =
            level.actors().filter(is_inside).map(|actor| actor.id).filter(|&id| id != ActorId::HERO).collect();
        self.fire(Hook::Explore, ActorId::HERO, || facts([("actors", found.into())]));
    }

    /// Wakes an actor, which joins the end of the turn order. Returns whether it was asleep.
    pub(crate) fn wake(&mut self, id: ActorId) -> bool {
        let was_asleep = self.join_order(id);
        if was_asleep {
            self.events.extend(self.actor(id).map(|actor| Event::Woke { who: actor.into() }));
            self.fire(Hook::Wake, id, Facts::none);
        }
        was_asleep
    }

    fn join_order(&mut self, id: ActorId) -> bool {
        if id == ActorId::HERO || self.actor(id).is_none_or(|actor| actor.awake || !actor.is_alive()) {
            return false;
        }
        self.actor_mut(id).awake = true;
        // An actor put to sleep keeps its place until the command ends, so that waking cannot give it a second turn.
        if !self.dispatch.has_put_to_sleep || !self.level().order.contains(&id) {
            self.add_to_order(id);
        }
        true
    }

    pub(crate) fn put_to_sleep(&mut self, id: ActorId) {
        let actor = self.actor_mut(id);
        (actor.awake, actor.suspicion) = (false, None);
        self.dispatch.has_put_to_sleep = true;
    }

    /// Spawns an actor on the free cell nearest to `near`. Returns `Ok(None)` if there is no such cell.
    pub(crate) fn spawn(&mut self, def: Ref<ActorDef>, near: Pos) -> Result<Option<ActorId>, String> {
        self.dispatch.spawned += 1;
        if self.dispatch.spawned > limits::SPAWNS_PER_ROUND {
            return Err(format!("more than {} actors were spawned in one round", limits::SPAWNS_PER_ROUND));
        }
        if self.level().actors.len() >= limits::ACTORS {
            return Err(format!("the level already holds {} actors", limits::ACTORS));
        }
        let ways = self.rules.ground().ways(&self.content()[&def].moves);
        let Some(at) = self.nearest_open_to(near, ways, |_| true) else { return Ok(None) };
        let actor = Actor::new(ActorId(self.state.new_id()), def, at, self.rules.content());
        let id = actor.id;
        self.events.push(Event::Spawned { who: (&actor).into() });
        self.insert_actor(actor);
        self.init_actor(id);
        Ok(Some(id))
    }

    /// Sets up a new actor's name, turn order and phase, and fires its spawn hook.
    pub(crate) fn init_actor(&mut self, id: ActorId) {
        let rules = self.rules.clone();
        let Some(def) = self.actor(id).map(|actor| &rules.content()[&actor.def]) else { return };
        if !def.names.is_empty() {
            // A separate random stream, so that picking a name does not shift the run's other rolls.
            let mut dice = Random::stream(self.seed(), &format!("name {id}"));
            let name: String = def.names.iter().filter_map(|parts| dice.pick(parts)).map(String::as_str).collect();
            self.actor_mut(id).given_name.get_or_insert(name.into());
        }
        if def.senses.is_some() {
            self.join_order(id);
        }
        self.advance_phases(id);
        self.fire(Hook::Spawn, id, Facts::none);
    }

    /// Moves an actor one step, or has it open what is in the way, if the rules allow it. Returns whether it did.
    pub(crate) fn walk(&mut self, id: ActorId, to: Pos) -> bool {
        self.may_act(id) && self.check_move(id, to).is_ok_and(|action| self.perform(id, action).is_ok())
    }

    /// The next cell on a shortest path to `goal`. The path goes around other actors if it can; otherwise the step just
    /// gets closer.
    pub(crate) fn step_toward(&mut self, id: ActorId, from: Pos, goal: Pos) -> Option<Pos> {
        // A script is charged the same whether or not the flow map was cached, since a save does not keep the cache.
        self.charge_for_search();
        let flow = self.flow_to(goal, Some(self.ways_of(id)));
        let is_empty = |pos| self.index.occupants.at(pos).is_none();
        let is_free = |pos| is_empty(pos) && flow.distance(pos).is_some();
        let is_surrounded = !goal.neighbours().into_iter().any(|pos| pos == from || is_free(pos));
        let limit = if self.level().order.len() > CROWD_SIZE { CROWD_SEARCH_LIMIT } else { SEARCH_LIMIT };
        let around = || first_step_around(&flow, from, |pos| !is_empty(pos), limit);
        (!is_surrounded).then(around).flatten().or_else(|| flow.steps_from(from).find(|&pos| is_empty(pos)))
    }

    /// The next cell on a shortest path to any cell that has `goal` in sight and within `range` steps.
    pub(crate) fn step_into_range(&mut self, id: ActorId, from: Pos, goal: Pos, range: u32) -> Option<Pos> {
        self.charge_for_search();
        let costs = self.costs_for(self.ways_of(id));
        let cost_of = |pos| costs.at(pos) * u8::from(self.index.occupants.at(pos).is_none());
        let is_in_range = |pos: Pos| pos.steps_to(goal) <= range && self.is_clear_between(pos, goal);
        match cheapest_path(from, costs.size(), cost_of, is_in_range) {
            Some(path) => path.first().copied(),
            None => self.step_toward(id, from, goal),
        }
    }

    /// The free neighbour that is furthest on foot from `threat`, if it is further than `from`.
    pub(crate) fn step_away(&mut self, id: ActorId, from: Pos, threat: Pos) -> Option<Pos> {
        self.charge_for_search();
        let flow = self.flow_to(threat, None);
        // A cell that cannot be reached on foot, such as one over a pit, is as far away as can be.
        let distance = |pos| flow.distance(pos).or((!self.is_crossable(pos)).then_some(u32::MAX));
        let further =
            |&pos: &Pos| self.can_enter(id, pos) && !self.is_ground_hazard(pos) && distance(pos) > distance(from);
        from.neighbours().into_iter().filter(further).max_by_key(|pos| pos.distance_squared(threat))
    }

    pub(crate) fn may_be_moved(&mut self, id: ActorId) -> bool {
        self.rule(Rule::MayBeMoved, id, true, Facts::none)
    }

    /// Slides an actor straight away from `from` until something stops it. Returns how many cells it went.
    pub(crate) fn push(&mut self, id: ActorId, from: Pos, cells: usize, pusher: Option<ActorId>) -> usize {
        let Some(start) = self.actor(id).filter(|actor| actor.is_alive() && actor.at != from).map(|actor| actor.at)
        else {
            return 0;
        };
        let cells = if self.may_be_moved(id) { cells } else { 0 };
        let [direction, ..] = from.directions_toward(start);
        let (mut at, mut gone) = (start, 0);
        while gone < cells || gone > 0 && self.slips_on(id, at) {
            let next = at.step(direction);
            let falls = !self.can_enter(id, next);
            if falls && !self.is_open_pit(next) {
                break;
            }
            charge(8);
            gone += 1;
            if falls {
                let from = self.relocate_actor(id, next);
                self.events.extend(self.actor(id).map(|actor| Event::Moved { who: actor.into(), from }));
                self.fall(id, pusher.filter(|&pusher| pusher != id), from);
                break;
            }
            self.move_actor(id, next);
            at = next;
        }
        gone
    }
}
