//! Who is whose enemy.

use crate::{Actor, ActorId, Event, World};
use delvers_content::Side;

impl World {
    /// Returns a test for the enemies of the hero, for a caller that asks about many actors.
    pub fn hostility(&self) -> impl Fn(&Actor) -> bool {
        let (content, hero) = (self.content(), self.side_of(ActorId::HERO).unwrap_or(Side::FRIENDLY));
        move |actor| actor.id != ActorId::HERO && content.are_foes(actor.side(content), hero)
    }

    /// Whether the actor is an enemy of the hero.
    pub fn is_hostile(&self, actor: &Actor) -> bool {
        self.hostility()(actor)
    }

    /// Whether the actor has a part in fights, as opposed to a bystander with no more than `hostile: false`.
    pub fn takes_sides(&self, actor: &Actor) -> bool {
        actor.has_own_faction(self.content()) || self.is_hostile(actor) || self.is_follower(actor)
    }

    /// Whether the actor has a part in fights, but not against the hero.
    pub fn is_peaceful(&self, actor: &Actor) -> bool {
        actor.id != ActorId::HERO && !self.is_hostile(actor) && self.takes_sides(actor)
    }

    fn side_of(&self, id: ActorId) -> Option<Side> {
        self.actor(id).map(|actor| actor.side(self.content()))
    }

    pub fn are_foes(&self, one: ActorId, other: ActorId) -> bool {
        let sides = self.side_of(one).zip(self.side_of(other));
        one != other && sides.is_some_and(|(one, other)| self.content().are_foes(one, other))
    }

    pub fn are_allies(&self, one: ActorId, other: ActorId) -> bool {
        self.side_of(one).is_some_and(|side| Some(side) == self.side_of(other)) && !self.are_foes(one, other)
    }

    /// Makes a change that may move an actor to another side, and reports it if the actor turns for or against the hero.
    pub(crate) fn change_side(&mut self, id: ActorId, change: impl FnOnce(&mut Actor)) {
        let was_hostile = self.are_foes(id, ActorId::HERO);
        change(self.actor_mut(id));
        if self.are_foes(id, ActorId::HERO) != was_hostile {
            self.events
                .extend(self.actor(id).map(|actor| Event::Turned { who: actor.into(), is_hostile: !was_hostile }));
            self.join_if_follower(id);
        }
    }
}
