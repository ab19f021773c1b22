//! Walking, being moved, exploring, waking and spawning.

use crate::{
    Actor, ActorId, Event, World,
    generate::region_sight,
    ground::Trigger,
    limits,
    rules::Gait,
    script::{Entry, Facts, Hook, Rule, charge, facts},
};
use delvers_content::{Ref, defs::ActorDef};
use delvers_grid::{Pos, Random, Rect, RoomId, field_of_view};

impl World {
    /// Moves an actor to a free cell at any distance, and triggers everything that a step onto that cell does.
    pub(crate) fn move_actor(&mut self, id: ActorId, to: Pos) {
        let from = self.relocate_actor(id, to);
        self.events.extend(self.actor(id).map(|actor| Event::Moved { who: actor.into(), from }));
        if id == ActorId::HERO {
            self.explore();
            self.pick_up(id, Self::would_pick_up);
            self.follow_link(to);
        }
        self.fire(Hook::Step, id, || facts([("from", from.into())]));
        let size = self.actor(id).map_or(1, |actor| self.body_of(actor).w);
        let is_new = |&pos: &Pos| size == 1 || !Rect::square(from, size).contains(pos);
        let entered: Vec<Pos> = Rect::square(to, size).cells().filter(is_new).collect();
        for (index, &pos) in entered.iter().enumerate() {
            if let Some((attachments, prop)) = self.prop_scripts(pos) {
                self.enqueue(&attachments, Entry::SteppedOn, [prop, id.into()]);
            }
            // One step of a large actor is one step on each kind of terrain.
            let is_first = || entered[..index].iter().all(|&other| self.terrain_at(other) != self.terrain_at(pos));
            if let Some(terrain) = self.terrain_rule(pos).filter(|it| !it.scripts.is_empty() && is_first()) {
                self.enqueue(&terrain.scripts.clone(), Entry::SteppedOn, [pos.into(), id.into()]);
            }
        }
        self.set_off(Trigger::Step(id), &entered);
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
        let (origin, sight) = (self.hero().at, region_sight(self.content()));
        let is_near = |room: &&RoomId| {
            ground
                .layout
                .rooms()
                .get(usize::from(room.0))
                .is_none_or(|it| it.nearest_to(origin).distance_squared(origin) <= sight)
        };
        let unseen: Vec<RoomId> = ground.regions.difference(&ground.entered).filter(is_near).copied().collect();
        if !unseen.is_empty() {
            let see = |pos| rooms.extend(ground.layout.room_at(pos).filter(|room| unseen.contains(room)));
            field_of_view(origin, sight, self.opacity(), see);
            rooms.sort_unstable();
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
        found.iter().for_each(|&id| self.join_if_follower(id));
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

    pub(super) fn join_order(&mut self, id: ActorId) -> bool {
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
        let kind = &self.content()[&def];
        let gait = Gait { ways: self.rules.ground().ways(&kind.moves), size: kind.size.get() };
        let Some(at) = self.nearest_place(near, gait, |pos| self.actor_at(pos).is_none()) else { return Ok(None) };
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
        self.join_if_follower(id);
        self.advance_phases(id);
        self.fire(Hook::Spawn, id, Facts::none);
    }

    /// Moves an actor one step, or has it open what is in the way, if the rules allow it. Returns whether it did.
    pub(crate) fn walk(&mut self, id: ActorId, to: Pos) -> bool {
        self.may_act(id) && self.check_move(id, to).is_ok_and(|action| self.perform(id, action).is_ok())
    }

    pub(crate) fn may_be_moved(&mut self, id: ActorId) -> bool {
        self.rule(Rule::MayBeMoved, id, true, Facts::none)
    }

    /// Slides an actor straight away from `from` until something stops it. Returns how many cells it went.
    pub(crate) fn push(&mut self, id: ActorId, from: Rect, cells: usize, pusher: Option<ActorId>) -> usize {
        let body = self.actor(id).filter(|actor| actor.is_alive()).map(|actor| self.body_of(actor));
        let Some(body) = body.filter(|body| body.steps_to(from) > 0) else { return 0 };
        let (from, to) = from.nearest_cells(body);
        let cells = if self.may_be_moved(id) { cells } else { 0 };
        let direction = self.compass().toward(from, to);
        let (mut at, mut gone) = (body.corner(), 0);
        while gone < cells || gone > 0 && self.slips_on(id, at) {
            let next = at.step(direction);
            let falls = !self.can_enter(id, next);
            if falls && (body.w > 1 || !self.is_open_pit(next)) {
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
