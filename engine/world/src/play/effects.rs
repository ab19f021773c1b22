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
use std::sync::Arc;

/// What an `on_round_end` runs for. An earlier one of the round may have ended it.
enum Bearer {
    Actor(ActorId),
    Area(AreaId),
    Prop,
}

impl World {
    /// Applies an effect to an actor. Of two doses the longer duration wins, and the greater strength unless it stacks.
    pub(crate) fn afflict(&mut self, id: ActorId, effect: &Ref<EffectDef>, rounds: u32, strength: u16) {
        let stacks = self.content()[effect].stacks.map(|most| most.get() as u16);
        let actor = self.actor_mut(id);
        if let Some(present) = actor.effects.iter_mut().find(|it| it.effect == *effect) {
            present.rounds_left = present.rounds_left.max(rounds);
            present.strength = stacks
                .map_or(present.strength.max(strength), |most| present.strength.saturating_add(strength).min(most));
            return;
        }
        let (who, strength) = ((&*actor).into(), strength.min(stacks.unwrap_or(strength)));
        self.change_side(id, |it| {
            it.effects.push(ActiveEffect { effect: effect.clone(), rounds_left: rounds, strength })
        });
        self.events.push(Event::EffectBegan { who, effect: effect.clone() });
        self.fire(Hook::EffectStart, id, || facts([("effect", effect.as_str().into())]));
    }

    /// Removes an effect from an actor. Returns whether the actor had the effect.
    pub(crate) fn cure(&mut self, id: ActorId, effect: &Ref<EffectDef>) -> bool {
        self.end_effect(id, effect).is_some()
    }

    /// Like [`World::cure`], and returns the scripts that the effect had.
    fn end_effect(&mut self, id: ActorId, effect: &Ref<EffectDef>) -> Option<Vec<Attachment>> {
        let actor = self.actor(id)?;
        let (place, who) = (actor.effects.iter().position(|it| it.effect == *effect)?, actor.into());
        let scripts = self.rules.scripts_of_effect(&actor.effects[place]).collect::<Vec<_>>();
        self.events.push(Event::EffectEnded { who, effect: effect.clone() });
        self.change_side(id, |actor| _ = actor.effects.remove(place));
        self.fire_with(&scripts, Hook::EffectEnd, id, facts([("effect", effect.as_str().into())]));
        Some(scripts)
    }

    /// Puts an effect on the given cells, except for walls.
    pub(crate) fn cover(
        &mut self,
        effect: &Ref<EffectDef>,
        mut cells: Vec<Pos>,
        source: Option<ActorId>,
    ) -> Result<AreaId, String> {
        if self.level().areas().len() >= limits::AREAS {
            return Err(format!("the level already has {} effects on its cells", limits::AREAS));
        }
        cells.retain(|&pos| self.level().layout().is_open(pos));
        cells.sort_unstable();
        cells.dedup();
        let rounds_left = self.content()[effect].rounds.get() as u32;
        self.events.push(Event::Covered { effect: effect.clone(), cells: cells.clone() });
        let id = AreaId(self.state.new_id());
        self.add_area(Area { id, effect: effect.clone(), cells, rounds_left, source, memory: Default::default() });
        Ok(id)
    }

    /// Fires the round-end hook for actors, props and areas. Each gets its own operation budget.
    pub(crate) fn fire_round_end(&mut self) {
        let has_hook = |it: &Attachment| it.has(Hook::RoundEnd.function());
        let is_active = |actor: &&Actor| actor.id == ActorId::HERO || actor.awake || !actor.effects.is_empty();
        let bit = name_bit(Hook::RoundEnd.function());
        let actors = self.level().actors().filter(is_active).filter(|actor| self.rules.may_define(actor, bit));
        let actors = actors.map(|actor| (actor.id, self.rules.scripts_of(actor, Hook::RoundEnd.function())));
        let actors =
            actors.filter(|(_, it)| !it.is_empty()).map(|(id, scripts)| (Bearer::Actor(id), (scripts, id.into())));
        let props = self.level().props().filter(|_| self.rules.any_prop_has_round_end());
        let props = props.filter(|(_, prop)| self.rules.prop(&prop.def).iter().any(has_hook));
        let props = props.filter_map(|(pos, _)| self.prop_scripts(pos));
        let areas = self.level().areas().iter().map(|area| (self.rules.effect(&area.effect), area.id));
        let areas = areas
            .filter(|(scripts, _)| scripts.iter().any(has_hook))
            .map(|(it, id)| (Bearer::Area(id), (it.to_vec(), id.into())));
        for (bearer, (scripts, subject)) in
            actors.chain(props.map(|it| (Bearer::Prop, it))).chain(areas).collect::<Vec<_>>()
        {
            let is_gone = match bearer {
                Bearer::Actor(id) => self.actor(id).is_some_and(|actor| !actor.is_alive()),
                Bearer::Area(id) => self.level().areas().iter().all(|area| area.id != id),
                Bearer::Prop => false,
            };
            if !is_gone && self.outcome().is_none() {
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
        let standing = self.level().actors().map(|actor| (actor.id, self.body_of(actor)));
        for (id, body) in standing.filter(|(_, body)| body.cells().any(is_on_something)).collect::<Vec<_>>() {
            if self.actor_at(body.corner()).is_none_or(|actor| actor.id != id) || self.outcome().is_some() {
                continue;
            }
            self.dispatch.begin_action();
            // A fire under a large actor burns it once, however many of its cells it covers.
            let mut heard: Vec<Attachment> = Vec::new();
            for at in body.cells() {
                if let Some((scripts, prop)) = self.prop_scripts(at) {
                    self.enqueue(&scripts, Entry::StoodOn, [prop, id.into()]);
                }
                let mut scripts = self.ground_scripts(at);
                scripts.retain(|script| !heard.iter().any(|other| Arc::ptr_eq(script, other)));
                self.enqueue(&scripts, Entry::StoodOn, [at.into(), id.into()]);
                heard.extend(scripts);
            }
            self.settle();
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
            if let Some(scripts) = self.end_effect(id, &effect) {
                self.enqueue(&scripts, Entry::Expire, [id.into(), Value::NOTHING]);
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
