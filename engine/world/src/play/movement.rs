//! Walking, being moved, exploring, waking and spawning.

use crate::{
    Actor, ActorId, Event, World, limits,
    script::{Entry, Facts, Hook, Rule, charge, facts},
};
use delvers_content::{Ref, defs::ActorDef};
use delvers_grid::{Pos, Random, first_step_around, path_to_nearest};

/// How many cells a walker considers in search of a way round other creatures: more than a usual level has.
const PATIENCE: usize = 2_000;
/// With more walkers than this, each would search in vain behind the others, so only the nearest look for a way round.
const CROWD: usize = 64;
const PATIENCE_IN_A_CROWD: usize = 24;

impl World {
    /// Puts an actor on a free cell, however far, with all that arriving there brings about.
    pub(crate) fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = self.set_down(id, to);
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
    }

    /// Without the hooks of a step. Returns where it was.
    pub(crate) fn set_down(&mut self, id: ActorId, to: Pos) -> Pos {
        let from = std::mem::replace(&mut self.actor_mut(id).at, to);
        self.index.occupants.set(from, None);
        self.index.occupants.set(to, Some(id));
        from
    }

    /// Marks the rooms that the hero's cell touches as entered, and tells the scripts who is in the new ones.
    pub(crate) fn explore(&mut self) {
        let mut rooms = self.level().layout().rooms_touched(self.hero().at);
        rooms.retain(|room| !self.level().ground.entered.contains(room));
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

    /// It joins the end of the order. Returns whether it was asleep.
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
        // One put to sleep keeps its place until the command ends, so that waking cannot give it a second turn.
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

    /// On the free cell nearest to `near`, if there is one.
    pub(crate) fn spawn(&mut self, def: Ref<ActorDef>, near: Pos) -> Result<Option<ActorId>, String> {
        self.dispatch.spawned += 1;
        if self.dispatch.spawned > limits::SPAWNS_PER_ROUND {
            return Err(format!("more than {} actors were spawned in one round", limits::SPAWNS_PER_ROUND));
        }
        if self.level().actors.len() >= limits::ACTORS {
            return Err(format!("the level already holds {} actors", limits::ACTORS));
        }
        let Some(at) = self.nearest_free(near, |_| true) else { return Ok(None) };
        let actor = Actor::new(ActorId(self.state.new_id()), def, at, self.rules.content());
        let id = actor.id;
        self.events.push(Event::Spawned { who: (&actor).into() });
        self.insert_actor(actor);
        self.introduce(id);
        Ok(Some(id))
    }

    /// For an actor that has just come into being.
    pub(crate) fn introduce(&mut self, id: ActorId) {
        let rules = self.rules.clone();
        let Some(def) = self.actor(id).map(|actor| &rules.content()[&actor.def]) else { return };
        if !def.names.is_empty() {
            // Dice of its own, so that a name shifts no roll of the run.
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

    /// One step, if the rules allow it.
    pub(crate) fn walk(&mut self, id: ActorId, to: Pos) -> bool {
        let is_allowed = self.may_act(id) && self.check_move(id, to).is_ok();
        if is_allowed {
            self.move_actor(id, to);
        }
        is_allowed
    }

    /// The next cell on a shortest way to `goal`: round other creatures if there is a way, or else closing up.
    pub(crate) fn step_toward(&mut self, from: Pos, goal: Pos) -> Option<Pos> {
        // A script is charged the same whether or not the flow map was at hand, since a save does not keep it.
        self.charge_for_search();
        let flow = self.flow_to(goal);
        let is_hemmed_in = !goal.neighbours().into_iter().any(|pos| pos == from || self.is_free(pos));
        let patience = if self.level().order.len() > CROWD { PATIENCE_IN_A_CROWD } else { PATIENCE };
        let around = || first_step_around(&flow, from, |pos| !self.is_free(pos), patience);
        (!is_hemmed_in).then(around).flatten().or_else(|| flow.steps_from(from).find(|&pos| self.is_free(pos)))
    }

    /// The next cell on a shortest way to anywhere that has `goal` in sight and within `range` steps.
    pub(crate) fn step_into_range(&mut self, from: Pos, goal: Pos, range: u32) -> Option<Pos> {
        self.charge_for_search();
        let is_in_range = |pos: Pos| pos.steps_to(goal) <= range && self.is_clear_between(pos, goal);
        match path_to_nearest(from, self.level().layout().size(), |pos| self.is_free(pos), is_in_range) {
            Some(path) => path.first().copied(),
            None => self.step_toward(from, goal),
        }
    }

    /// The free neighbour that is furthest on foot from `threat`, if it is further than `from`.
    pub(crate) fn step_away(&mut self, from: Pos, threat: Pos) -> Option<Pos> {
        self.charge_for_search();
        let flow = self.flow_to(threat);
        let further = |&pos: &Pos| self.is_free(pos) && flow.distance(pos) > flow.distance(from);
        from.neighbours().into_iter().filter(further).max_by_key(|pos| pos.distance_squared(threat))
    }

    pub(crate) fn may_be_moved(&mut self, id: ActorId) -> bool {
        self.rule(Rule::MayBeMoved, id, true, Facts::none)
    }

    /// Slides an actor straight away from `from` until something stops it. Returns how many cells it went.
    pub(crate) fn push(&mut self, id: ActorId, from: Pos, cells: usize) -> usize {
        let Some(start) = self.actor(id).filter(|actor| actor.is_alive() && actor.at != from).map(|actor| actor.at)
        else {
            return 0;
        };
        let cells = if self.may_be_moved(id) { cells } else { 0 };
        let [direction, ..] = from.directions_toward(start);
        let ahead = std::iter::successors(Some(start.step(direction)), |pos| Some(pos.step(direction)));
        let way: Vec<Pos> = ahead.take(cells).take_while(|&pos| self.is_free(pos)).collect();
        charge(way.len() * 8);
        way.iter().for_each(|&pos| self.move_actor(id, pos));
        way.len()
    }
}
