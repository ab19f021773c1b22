//! Noticing the hero, searching, and giving up.

use crate::{
    Actor, ActorId, Alertness, Event, World,
    script::{Facts, Hook, Rule, facts},
    state::Suspicion,
};
use delvers_grid::{Pos, Rect};
use std::collections::BTreeSet;

impl World {
    /// The cells on which some enemy in sight would notice the hero.
    pub fn watched_cells(&mut self) -> BTreeSet<Pos> {
        let reach =
            |it: &&Actor| Some((it.id, Rect::around(it.at, self.content()[&it.def].senses.as_ref()?.range.get())));
        let watchers: Vec<_> = self.enemies_in_sight().iter().filter(|it| it.awake).filter_map(reach).collect();
        let mut watched = BTreeSet::new();
        for (id, around) in watchers {
            self.query(|world| {
                for pos in around.cells().take(if world.may_act(id) { usize::MAX } else { 0 }) {
                    if world.is_walkable(pos) && !watched.contains(&pos) && world.would_notice(id, pos) {
                        watched.insert(pos);
                    }
                }
            });
        }
        watched
    }

    fn would_notice(&mut self, id: ActorId, at: Pos) -> bool {
        let Some(actor) = self.actor(id) else { return false };
        let (from, range) = (actor.at, self.content()[&actor.def].senses.as_ref().map_or(0, |it| it.range.get()));
        let compass = self.compass();
        let e = || facts([("at", at.into()), ("distance", i64::from(compass.steps(from, at)).into())]);
        from.distance_squared(at) <= range.pow(2) as u32
            && self.is_clear_between(from, at)
            && self.rule(Rule::Notices, id, true, e)
    }

    /// Returns `None` for an actor that is asleep, is not alive or has no senses.
    fn alertness_of(&self, id: ActorId) -> Option<Alertness> {
        self.actor(id).filter(|actor| actor.awake && actor.is_alive())?.alertness(self.content())
    }

    pub(crate) fn look_for_hero(&mut self, id: ActorId) {
        let Some(was) = self.alertness_of(id) else { return };
        let at = self.hero().at;
        if !self.may_act(id) {
            return;
        }
        if self.would_notice(id, at) {
            let actor = self.actor_mut(id);
            actor.suspicion = Some(Suspicion { last_seen: at, patience: None });
            if was != Alertness::Alert {
                let who = (&*actor).into();
                self.events.push(Event::Noticed { who });
                self.fire(Hook::Notice, id, || facts([("was", was.name().into())]));
                self.settle();
            }
        } else if let Some(lost) = self.actor(id).and_then(|actor| actor.suspicion).filter(|_| was == Alertness::Alert)
        {
            self.set_searching(id, lost.last_seen);
        }
    }

    /// Looks for the hero again after the actor's turn. Only a whole turn of searching reduces the actor's patience.
    pub(crate) fn look_after_turn(&mut self, id: ActorId) {
        let Some(was) = self.alertness_of(id) else { return };
        self.look_for_hero(id);
        if was != Alertness::Searching || self.alertness_of(id) != Some(was) {
            return;
        }
        let actor = self.actor_mut(id);
        let count_down = |it: Suspicion| {
            Some(Suspicion { patience: Some(it.patience?.checked_sub(1).filter(|&left| left > 0)?), ..it })
        };
        actor.suspicion = actor.suspicion.and_then(count_down);
        if actor.suspicion.is_none() {
            let who = (&*actor).into();
            self.events.push(Event::LostTrack { who });
            self.fire(Hook::LoseTrack, id, Facts::none);
            self.settle();
        }
    }

    pub(crate) fn set_searching(&mut self, id: ActorId, last_seen: Pos) {
        let senses = self.actor(id).and_then(|actor| self.content()[&actor.def].senses.as_ref());
        if let Some(patience) = senses.map(|senses| senses.patience.get() as u32) {
            self.actor_mut(id).suspicion = Some(Suspicion { last_seen, patience: Some(patience) });
        }
    }
}
