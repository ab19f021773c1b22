//! Going from one level to another.

use crate::{
    Actor, ActorId, Blueprint, Event, World,
    script::{Hook, event},
};

impl World {
    /// Journeys wait until no script is running, so that undoing a script never has to cross levels.
    pub(crate) fn travel_if_due(&mut self) {
        if self.state.run.destination.is_none() {
            return;
        }
        let (rules, is_over) = (self.rules.clone(), self.outcome().is_some());
        let content = rules.content();
        let Some(id) = self.state.run_mut().destination.take().filter(|id| !is_over && content.has(id)) else { return };
        let Some(hero) = self.state.level.actors.remove(&ActorId::HERO) else { return };
        let is_new = id != self.state.level.id && !self.state.away.contains_key(&id);
        if id != self.state.level.id {
            let level = self.state.away.remove(&id).unwrap_or_else(|| {
                let blueprint = Blueprint::of(&id, self.state.seed, content);
                self.dispatch.report_all(blueprint.shortfall(&id, content));
                blueprint.build(&id, &mut self.state.next_id, content)
            });
            let left = std::mem::replace(&mut self.state.level, level);
            self.state.away.insert(left.id.clone(), left);
        }
        self.fit_level();
        self.dispatch.begin_action();
        self.place_hero(hero);
        self.announce_arrival(is_new);
        self.settle();
    }

    pub(crate) fn place_hero(&mut self, mut hero: Actor) {
        self.index_level();
        let start = self.level().ground.start;
        hero.at = self.nearest_free(start, |_| true).unwrap_or(start);
        self.insert_actor(hero);
    }

    pub(crate) fn announce_arrival(&mut self, is_new: bool) {
        self.events.push(Event::Arrived { level: self.level().id.clone() });
        self.fire(Hook::Arrive, ActorId::HERO, || event([("first", is_new.into())]));
        let residents: Vec<ActorId> =
            self.level().actors().map(|actor| actor.id).filter(|&id| is_new && id != ActorId::HERO).collect();
        self.explore();
        for id in residents {
            self.settle();
            self.dispatch.begin_action();
            self.introduce(id);
        }
    }
}
