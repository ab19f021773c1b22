//! Timed effects, on actors and on cells.

use crate::{
    ActiveEffect, Actor, ActorId, Area, Event, World,
    ground::Trigger,
    limits,
    rules::Attachment,
    script::{Entry, Facts, Function, Hook, Value, facts, name_bit},
    state::AreaId,
};
use delvers_content::{Ref, defs::EffectDef};
use delvers_grid::Pos;

impl World {
    /// Applies an effect to an actor. An effect that the actor already has does not stack: the longer duration wins.
    pub(crate) fn afflict(&mut self, id: ActorId, effect: &Ref<EffectDef>, rounds: u32) {
        let actor = self.actor_mut(id);
        if let Some(present) = actor.effects.iter_mut().find(|it| it.effect == *effect) {
            present.rounds_left = present.rounds_left.max(rounds);
            return;
        }
        actor.effects.push(ActiveEffect { effect: effect.clone(), rounds_left: rounds });
        let who = (&*actor).into();
        self.events.push(Event::EffectBegan { who, effect: effect.clone() });
        self.fire(Hook::EffectStart, id, || facts([("effect", effect.as_str().into())]));
    }

    /// Removes an effect from an actor. Returns whether the actor had the effect.
    pub(crate) fn cure(&mut self, id: ActorId, effect: &Ref<EffectDef>) -> bool {
        let Some(place) = self.actor(id).and_then(|actor| actor.effects.iter().position(|it| it.effect == *effect))
        else {
            return false;
        };
        let actor = self.actor_mut(id);
        actor.effects.remove(place);
        let who = (&*actor).into();
        self.events.push(Event::EffectEnded { who, effect: effect.clone() });
        self.fire_with(
            self.rules.clone().effect(effect),
            Hook::EffectEnd,
            id,
            facts([("effect", effect.as_str().into())]),
        );
        true
    }

    /// Puts an effect on the given cells, except for walls.
    pub(crate) fn cover(
        &mut self,
        effect: &Ref<EffectDef>,
        mut cells: Vec<Pos>,
        source: Option<ActorId>,
    ) -> Result<(), String> {
        if self.level().areas().len() >= limits::AREAS {
            return Err(format!("the level already has {} effects on its cells", limits::AREAS));
        }
        cells.retain(|&pos| self.level().layout().is_open(pos));
        cells.sort();
        cells.dedup();
        let rounds_left = self.content()[effect].rounds.get() as u32;
        self.events.push(Event::Covered { effect: effect.clone(), cells: cells.clone() });
        let area = Area { id: AreaId(self.state.new_id()), effect: effect.clone(), cells, rounds_left, source };
        self.add_area(area);
        Ok(())
    }

    /// Fires the round-end hook for actors, props and areas. Each gets its own operation budget.
    pub(crate) fn fire_round_end(&mut self) {
        let has_hook = |it: &Attachment| it.has(Hook::RoundEnd.function());
        let is_active = |actor: &&Actor| actor.id == ActorId::HERO || actor.awake || !actor.effects.is_empty();
        let bit = name_bit(Hook::RoundEnd.function());
        let actors = self.level().actors().filter(is_active).filter(|actor| self.rules.may_define(actor, bit));
        let actors = actors.filter(|actor| self.rules.scripts_of(actor).any(has_hook));
        let actors = actors.map(|actor| (Some(actor.id), (self.scripts_of(actor.id), actor.id.into())));
        let props = self.level().props().filter(|_| self.rules.any_prop_has_round_end());
        let props = props.filter(|(_, prop)| self.rules.prop(&prop.def).iter().any(has_hook));
        let props = props.filter_map(|(pos, _)| self.prop_scripts(pos));
        let areas = self.level().areas().iter().map(|area| (self.rules.effect(&area.effect), area.id));
        let areas = areas.filter(|(scripts, _)| scripts.iter().any(has_hook)).map(|(it, id)| (it.to_vec(), id.into()));
        for (actor, (scripts, subject)) in actors.chain(props.chain(areas).map(|it| (None, it))).collect::<Vec<_>>() {
            let has_died = actor.and_then(|id| self.actor(id)).is_some_and(|actor| !actor.is_alive());
            if !has_died && self.outcome().is_none() {
                self.dispatch.begin_action();
                self.enqueue(&scripts, Hook::RoundEnd, [subject, Facts::none().into()]);
                self.settle();
            }
        }
        self.fire_stood_on();
    }

    fn fire_stood_on(&mut self) {
        let has_ground = self.has_living_ground();
        let is_on_something =
            |at: Pos| self.level().prop_at(at).is_some() || has_ground && !self.ground_scripts(at).is_empty();
        let standing = self.level().actors().filter(|actor| is_on_something(actor.at));
        for (id, at) in standing.map(|actor| (actor.id, actor.at)).collect::<Vec<_>>() {
            if self.actor_at(at).is_some_and(|actor| actor.id == id) && self.outcome().is_none() {
                self.dispatch.begin_action();
                if let Some((scripts, prop)) = self.prop_scripts(at) {
                    self.enqueue(&scripts, Entry::StoodOn, [prop, id.into()]);
                }
                self.enqueue(&self.ground_scripts(at), Entry::StoodOn, [at.into(), id.into()]);
                self.settle();
            }
        }
    }

    /// Counts every effect down by a round, and ends those that run out.
    pub(crate) fn tick_effects(&mut self) {
        let rules = self.rules.clone();
        let mut expired = Vec::new();
        for actor in self.state.level.actors.values_mut().filter(|actor| actor.is_alive()) {
            for it in &mut actor.effects {
                it.rounds_left = it.rounds_left.saturating_sub(1);
                expired.extend((it.rounds_left == 0).then(|| (actor.id, it.effect.clone())));
            }
        }
        if !self.level().areas().is_empty() {
            self.state
                .level
                .things_mut()
                .areas
                .iter_mut()
                .for_each(|area| area.rounds_left = area.rounds_left.saturating_sub(1));
        }
        for (id, effect) in expired {
            self.dispatch.begin_action();
            if self.cure(id, &effect) {
                self.enqueue(rules.effect(&effect), Entry::Expire, [id.into(), Value::NOTHING]);
                self.settle();
            }
        }
        // An area is removed only after its `expire` has run, because that needs the area's cells.
        while let Some(area) = self.level().areas().iter().find(|area| area.rounds_left == 0) {
            let (id, scripts) = (area.id, rules.effect(&area.effect));
            let strike =
                rules.content()[&area.effect].strikes.clone().map(|kind| (kind, area.source, area.cells.clone()));
            self.dispatch.begin_action();
            if let Some((kind, source, cells)) = strike {
                self.set_off(Trigger::Damage { kind, source }, &cells);
            }
            self.enqueue(scripts, Entry::Expire, [id.into(), Value::NOTHING]);
            self.settle();
            self.remove_areas(|area| area.id == id);
        }
    }
}
