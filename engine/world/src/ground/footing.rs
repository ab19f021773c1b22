//! Changing a cell's terrain, and what terrain does to those on it: opening, sliding and falling.

use super::{Cause, Trigger};
use crate::{
    Actor, ActorId, Event, Refusal, World,
    rules::{Gait, Ways},
    state::Life,
};
use delvers_content::{Ref, defs::TerrainDef};
use delvers_grid::{Pos, Rect};

/// The damage kind of a fall into a pit.
const FALL: &str = "fall";

impl World {
    /// Gives an open cell a terrain. Whatever can no longer stay on the cell leaves it once the running script is done.
    pub(crate) fn set_terrain_at(&mut self, pos: Pos, terrain: Option<Ref<TerrainDef>>) -> bool {
        let is_open = self.level().layout().is_open(pos);
        if is_open && self.terrain_at(pos) != terrain.as_ref() {
            let was_crossable = self.is_crossable(pos);
            self.store_terrain(pos, terrain);
            if !self.index.cells.airy.at(pos) {
                self.clear_fields_at(pos);
            }
            if self.terrain_rule(pos).is_some_and(|it| it.passes != Ways::ALL) {
                let is_breach = was_crossable && !self.is_crossable(pos);
                self.dispatch.causes.push_back(Cause::at(pos, Trigger::Footing { is_breach }));
            }
        }
        is_open
    }

    /// Has a prop or an item that was put on impassable terrain moved off it, so that the hero can get to it.
    pub(crate) fn note_footing(&mut self, pos: Pos) {
        if self.is_out_of_reach(pos) {
            self.dispatch.causes.push_back(Cause::at(pos, Trigger::Footing { is_breach: false }));
        }
    }

    fn is_out_of_reach(&self, pos: Pos) -> bool {
        self.terrain_rule(pos).is_some_and(|it| !it.passes.overlaps(self.rules.ground().usual_ways))
    }

    /// Clears a cell of all that its terrain does not hold.
    pub(super) fn check_footing(&mut self, pos: Pos) {
        if let Some(id) = self.actor_at(pos).filter(|actor| self.has_lost_footing(actor)).map(|actor| actor.id) {
            self.fall(id, None, pos);
        }
        let (ways, level) = (self.rules.ground().usual_ways, self.level());
        if !self.is_out_of_reach(pos) || level.prop_at(pos).is_none() && level.items_at(pos).is_empty() {
            return;
        }
        let Some(shore) = self.nearest_open_to(pos, ways, |cell| cell != pos && level.prop_at(cell).is_none()) else {
            return;
        };
        for stack in self.take_pile(pos) {
            self.put_down(shore, &stack.item, stack.count);
        }
        // A solid prop is used from beside it, and might block the way anywhere else.
        if let Some(prop) = self.level().prop_at(pos).filter(|prop| !self.content()[&prop.def].solid).cloned() {
            self.set_prop(pos, None);
            self.set_prop(shore, Some(prop));
        }
    }

    pub(crate) fn has_lost_footing(&self, actor: &Actor) -> bool {
        actor.is_alive() && self.body_of(actor).cells().any(|pos| self.gives_way(pos, actor.id))
    }

    fn gives_way(&self, pos: Pos, id: ActorId) -> bool {
        self.terrain_rule(pos).is_some_and(|it| it.passes != Ways::ALL && !it.passes.overlaps(self.ways_of(id)))
    }

    /// Catches the actors whose ways of moving have changed, as when flight wears off.
    pub(super) fn check_all_footing(&mut self) {
        let falling = self.level().actors().filter(|actor| self.has_lost_footing(actor));
        for (id, at) in falling.map(|actor| (actor.id, actor.at)).collect::<Vec<_>>() {
            self.fall(id, None, at);
        }
    }

    /// Drops an actor into the terrain that it is on. If it lives, it climbs out, on `edge` if that is free.
    pub(crate) fn fall(&mut self, id: ActorId, pusher: Option<ActorId>, edge: Pos) {
        let (rules, Some(body)) = (self.rules.clone(), self.actor(id).map(|actor| self.body_of(actor))) else { return };
        let at = body.cells().find(|&pos| self.gives_way(pos, id)).unwrap_or(body.corner());
        let Some(terrain) = rules.ground().terrain(self.index.cells.terrain.at(at)) else { return };
        // A large actor falls only if none of its cells holds it.
        let is_held = body.w > 1 && !body.cells().all(|pos| self.gives_way(pos, id));
        if terrain.def.pit && !is_held && self.may_be_moved(id) {
            self.events
                .extend(self.actor(id).map(|actor| Event::Fell { who: actor.into(), terrain: terrain.id.clone() }));
            if terrain.def.deadly {
                self.actor_mut(id).life = Life::Dying { killer: pusher };
                self.dispatch.dying.push(id);
            } else if terrain.def.fall_damage.get() > 0 {
                self.damage(id, terrain.def.fall_damage.get().into(), FALL, pusher);
            }
        }
        if self.actor(id).is_some_and(|actor| actor.is_alive())
            && let Some(shore) = self.firm_shore(id, edge).or_else(|| self.nearest_place_for(id, edge))
        {
            self.move_actor(id, shore);
            // The nearest shore may be an island's.
            self.dispatch.causes.push_back(Cause::at(at, Trigger::Footing { is_breach: true }));
        }
    }

    /// The nearest place to climb out on that is not terrain to avoid, which might give way in its turn.
    fn firm_shore(&self, id: ActorId, edge: Pos) -> Option<Pos> {
        self.nearest_place(edge, self.gait_in_play(id), |pos| {
            self.index.occupants.at(pos).is_none_or(|other| other == id)
                && self.terrain_def(pos).is_none_or(|it| !it.avoid)
        })
    }

    /// Whether an actor that cannot enter the cell can be pushed into it all the same.
    pub(crate) fn is_open_pit(&self, pos: Pos) -> bool {
        self.terrain_def(pos).is_some_and(|it| it.pit) && self.index.cells.clear.at(pos) && self.actor_at(pos).is_none()
    }

    /// Whether the actor slides on the cell. Only walkers of the usual size do.
    pub(crate) fn slips_on(&self, id: ActorId, pos: Pos) -> bool {
        self.terrain_def(pos).is_some_and(|it| it.slippery) && self.gait_in_play(id) == Ways::WALK.into()
    }

    /// The cell on which a step ends. A step onto slippery ground slides one cell further on it, but never into danger.
    pub fn step_ends_on(&self, id: ActorId, from: Pos, to: Pos) -> Pos {
        let (beyond, level) = (to.offset(to.x - from.x, to.y - from.y), self.level());
        let slides = self.slips_on(id, to)
            && self.slips_on(id, beyond)
            && !self.slips_on(id, from)
            && level.prop_at(to).is_none()
            && self.can_enter(id, beyond)
            && !self.is_hazard(beyond);
        if slides { beyond } else { to }
    }

    /// Returns the cell whose terrain the actor would open by trying to step to `to`.
    pub(crate) fn check_opening(&self, id: ActorId, to: Pos) -> Result<Pos, Refusal> {
        let Gait { ways, size } = self.gait_in_play(id);
        let pos = Rect::square(to, size).cells().find(|&pos| !self.admits(pos, ways)).ok_or(Refusal::Blocked)?;
        let is_shut = self.index.cells.clear.at(pos) && self.actor_at(pos).is_none();
        let (terrain, actor) = self.terrain_def(pos).filter(|_| is_shut).zip(self.actor(id)).ok_or(Refusal::Blocked)?;
        match (&terrain.opened, &terrain.key) {
            (Some(_), Some(key)) if actor.count(key) == 0 => {
                Err(Refusal::Locked { item: self.label_of(&key.clone().into()) })
            }
            (Some(_), _) => Ok(pos),
            (None, _) if id == ActorId::HERO && terrain.bumped.is_some() => Ok(pos),
            (None, _) => Err(Refusal::Blocked),
        }
    }

    pub(crate) fn open(&mut self, id: ActorId, at: Pos) {
        let rules = self.rules.clone();
        let Some(terrain) = rules.ground().terrain(self.index.cells.terrain.at(at)) else { return };
        let Some(becomes) = terrain.def.opened.as_ref().or(terrain.def.bumped.as_ref()) else { return };
        if let Some(key) = terrain.def.key.as_ref().filter(|_| terrain.def.opened.is_some()) {
            self.take_by_id(id, key, 1);
        }
        self.events.extend(self.actor(id).map(|actor| Event::Opened {
            who: actor.into(),
            terrain: terrain.id.clone(),
            at,
        }));
        self.set_terrain_at(at, becomes.0.clone());
    }
}
