//! Followers: joining the hero, making way, and going from level to level.

use crate::{Actor, ActorId, World};
use delvers_grid::Pos;
use std::sync::Arc;

impl World {
    pub fn is_follower(&self, actor: &Actor) -> bool {
        actor.follows.unwrap_or(self.content()[&actor.def].follows)
            && actor.id != ActorId::HERO
            && !self.is_hostile(actor)
    }

    /// Starts a follower's turns, once the hero has found it.
    pub(crate) fn join_if_follower(&mut self, id: ActorId) {
        if self.actor(id).is_some_and(|actor| self.is_follower(actor) && !self.level().is_unexplored(actor.at)) {
            self.actor_mut(id).has_joined = true;
            self.join_order(id);
        }
    }

    /// Whether the hero changes places with the actor by walking into it. Any peaceful actor does, unless it has
    /// something to say, so that none can block a corridor for good.
    pub fn makes_way(&self, actor: &Actor) -> bool {
        let is_silent = || self.content()[&actor.def].talk.is_empty() && self.interactions(actor.at).is_empty();
        self.is_peaceful(actor) && (self.is_follower(actor) || is_silent())
    }

    /// Where the actor on `to` would go if the hero stepped there: the hero's own cell, if it fits there.
    pub(super) fn place_after_swap(&self, id: ActorId, to: Pos) -> Option<Pos> {
        let is_vacant =
            |pos| pos != to && self.index.occupants.at(pos).is_none_or(|it| [id, ActorId::HERO].contains(&it));
        self.nearest_place(self.hero().at, self.gait_in_play(id), is_vacant)
    }

    /// The free cell beside a large actor that is furthest along the hero's step onto `to`.
    pub(super) fn cell_beyond(&self, id: ActorId, to: Pos) -> Option<Pos> {
        let (body, from) = (self.actor(id).map(|it| self.body_of(it)).filter(|body| body.w > 1)?, self.hero().at);
        let straight_on = to.offset((to.x - from.x) * body.w, (to.y - from.y) * body.w);
        self.compass()
            .around(body)
            .filter(|&pos| self.can_enter(ActorId::HERO, pos))
            .min_by_key(|pos| pos.distance_squared(straight_on))
    }

    /// Takes the hero's followers off the level, with those that are set aside.
    pub(crate) fn take_followers(&mut self) -> Vec<Actor> {
        let ids: Vec<ActorId> =
            self.level().actors().filter(|it| it.awake && self.is_follower(it)).map(|it| it.id).collect();
        let level = &mut self.state.level;
        let mut followers: Vec<Actor> = ids.iter().filter_map(|id| level.actors.remove(id)).collect();
        followers.extend(level.set_aside.actors.extract_if(.., |actor| actor.has_joined));
        if !followers.is_empty() {
            Arc::make_mut(&mut level.order).retain(|id| followers.iter().all(|follower| follower.id != *id));
        }
        followers
    }

    /// Puts followers beside the hero, clear of hazards and ways out if possible.
    pub(super) fn place_followers(&mut self, followers: Vec<Actor>) {
        for mut follower in followers {
            follower.at = self.hero().at;
            self.add_to_order(follower.id);
            if !self.content().has(&follower.def) {
                self.state.level.set_aside.actors.push(follower);
                continue;
            }
            self.reconcile_newcomer(&mut follower);
            let is_safe = |pos| self.actor_at(pos).is_none() && !self.is_hazard(pos) && !self.leads_away(pos);
            follower.at = self.nearest_place(follower.at, self.gait_of(&follower), is_safe).unwrap_or(follower.at);
            self.seat(follower);
        }
    }
}
