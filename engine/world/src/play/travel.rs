//! Going from one level to another.

use crate::{
    Actor, ActorId, Blueprint, Event, World,
    script::{Hook, facts},
    state::Arrival,
};
use delvers_content::{
    Ref,
    defs::{LevelDef, VariantDef},
};
use delvers_grid::Pos;
use std::sync::Arc;

impl World {
    /// Whether the prop on a cell leads to a level.
    pub fn leads_away(&self, at: Pos) -> bool {
        self.level().prop_at(at).is_some_and(|prop| self.content()[&prop.def].leads_to.is_some())
    }

    /// A level's variants, with any whose mod is missing.
    pub(crate) fn stored_variants(&self, level: &Ref<LevelDef>) -> &[Ref<VariantDef>] {
        self.state.run.variants.get(level).map_or(&[], Vec::as_slice)
    }

    pub fn variants_of(&self, level: &Ref<LevelDef>) -> impl Iterator<Item = &Ref<VariantDef>> {
        self.stored_variants(level).iter().filter(|variant| self.content().has(variant))
    }

    pub(crate) fn follow_link(&mut self, at: Pos) {
        let Some(def) = self.level().prop_at(at).map(|prop| &self.content()[&prop.def]) else { return };
        let Some(level) = def.leads_to.clone() else { return };
        let way_back = || Arrival::ByTheWayBackTo(self.level().id().clone());
        let arrival = def.arrives_at.clone().map_or_else(way_back, Arrival::Beside);
        let run = self.run_mut();
        (run.destination, run.arrival) = (Some(level), Some(arrival));
    }

    /// Moves the hero to the pending destination, if any. Travel is deferred until no script is running, so that
    /// undoing a script never has to cross levels.
    pub(crate) fn travel_if_due(&mut self) {
        if self.state.run.destination.is_none() {
            return;
        }
        let (rules, is_over) = (self.rules.clone(), self.outcome().is_some());
        let (content, run) = (rules.content(), self.state.run_mut());
        let arrival = run.arrival.take();
        let Some(id) = run.destination.take().filter(|id| !is_over && content.has(id)) else { return };
        let forgotten = std::mem::take(&mut run.forgotten);
        self.remove_dead_actors();
        let followers = self.take_followers();
        let Some(hero) = self.state.level.actors.remove(&ActorId::HERO) else { return };
        self.state.away.retain(|level, _| !forgotten.contains(level));
        let is_kept = !forgotten.contains(self.level().id());
        let stays = is_kept && id == self.state.level.id;
        let is_new = !stays && !self.state.away.contains_key(&id);
        if !stays {
            let level = self
                .state
                .away
                .remove(&id)
                .map(Arc::unwrap_or_clone)
                .unwrap_or_else(|| self.build_level(&id, self.state.seed));
            let mut left = std::mem::replace(&mut self.state.level, level);
            let waiting_here = std::mem::take(&mut self.state.level.set_aside.prompts);
            left.set_aside.prompts = std::mem::replace(&mut self.state.run_mut().set_aside_prompts, waiting_here);
            self.state.away.extend(is_kept.then(|| (left.id.clone(), Arc::new(left))));
        }
        let mut changes = self.reconcile_level();
        self.dispatch.begin_action();
        self.place_hero(hero, arrival.as_ref());
        if self.reconcile_prompts(&mut changes) {
            self.review_prompts();
        }
        self.announce_arrival(is_new, followers);
        self.settle();
    }

    pub(crate) fn build_level(&mut self, id: &Ref<LevelDef>, seed: u64) -> crate::Level {
        let mut blueprint = Blueprint::of(id, self.stored_variants(id), seed, &self.rules);
        self.dispatch.report_blueprint(&mut blueprint);
        let mut level = blueprint.build(id, &mut self.state.next_id, self.rules.content());
        Arc::make_mut(&mut level.ground).seed = (seed != self.seed()).then_some(seed);
        level
    }

    /// Puts the hero beside the prop that `arrival` names, or at the level's start if there is no such prop.
    pub(crate) fn place_hero(&mut self, mut hero: Actor, arrival: Option<&Arrival>) {
        self.index_level();
        let start = self.level().ground.start;
        let landmark = arrival.and_then(|arrival| {
            self.level().props().find(|(_, prop)| match arrival {
                Arrival::Beside(def) => prop.def == *def,
                Arrival::ByTheWayBackTo(level) => self.content()[&prop.def].leads_to.as_ref() == Some(level),
            })
        });
        let beside = |at| self.nearest_free(at, |pos| pos != at && !self.leads_away(pos) && !self.is_hazard(pos));
        hero.at =
            landmark.and_then(|(at, _)| beside(at)).or_else(|| self.nearest_free(start, |_| true)).unwrap_or(start);
        self.insert_actor(hero);
    }

    pub(crate) fn announce_arrival(&mut self, is_new: bool, followers: Vec<Actor>) {
        self.events.push(Event::Arrived { level: self.level().id.clone() });
        self.fire(Hook::Arrive, ActorId::HERO, || facts([("first", is_new.into())]));
        let residents: Vec<ActorId> =
            self.level().actors().map(|actor| actor.id).filter(|&id| is_new && id != ActorId::HERO).collect();
        self.place_followers(followers);
        self.explore();
        for id in residents {
            self.settle();
            self.dispatch.begin_action();
            self.init_actor(id);
        }
    }
}
