//! A round: the hero's action, each awake actor's actions in order, and then the passing of time.

use super::check::Action;
use crate::{
    ActorId, Command, Event, Outcome, Refusal, World, limits,
    rules::RoundEndStep,
    script::{Entry, Facts, Failed, Hook, facts, with_deep_stack},
    state::Life,
};
use std::sync::Arc;

impl World {
    /// Carries out the hero's command and all that follows from it. A refused command changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        let action = self.query(|world| world.check_hero(command))?;
        let takes_a_turn = !matches!(action, Action::Choose(..) | Action::Signal(_));
        self.run_command(|world| {
            world.attempt(|world| world.perform(ActorId::HERO, action)).map_err(|Failed| Refusal::ScriptFailed)?;
            world.settle();
            if takes_a_turn || world.state.run.is_turn_passed {
                world.pass_time_for_hero();
            }
            Ok(())
        })
    }

    /// Runs `change` and then everything that it triggers, until no hook, death or travel is pending.
    pub(crate) fn run_command<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        with_deep_stack(|| {
            self.dispatch.begin_command();
            let was_over = self.outcome().is_some();
            let result = change(self);
            self.settle();
            for _ in 0..limits::TRAVELS {
                self.travel_if_due();
            }
            // The outcome is final only now, since a hero who has won may still die in the same action.
            if let Some(outcome) = self.outcome().filter(|_| !was_over) {
                self.dispatch.begin_action();
                self.count_run_for_deeds();
                self.fire(Hook::RunEnd, ActorId::HERO, || facts([("won", (outcome == Outcome::Won).into())]));
                self.settle();
            }
            if self.state.run.is_turn_passed {
                self.run_mut().is_turn_passed = false;
            }
            self.remove_dead_actors();
            self.query(Self::update_visibility);
            result
        })
    }

    pub(crate) fn perform(&mut self, id: ActorId, action: Action) -> Result<(), Failed> {
        match action {
            Action::Wait => {}
            Action::Move(to) => self.step_actor(id, to),
            Action::Open(at) => self.open(id, at),
            Action::Attack(target) => self.attack(id, target),
            Action::Interact(at) => {
                match self.talk_at(at) {
                    Some((prompt, data)) => self.open_dialogue(&prompt, data),
                    None if self.actor_at(at).is_none() => self.follow_link(at),
                    None => {}
                }
                for (attachment, subject) in self.interactions(at) {
                    self.call(&attachment, Entry::Interact, [subject, id.into()])?;
                }
            }
            Action::Swap(to, other, place) => {
                self.move_actor(other, place);
                self.step_actor(id, to);
            }
            Action::SqueezePast(to) => self.move_actor(id, to),
            Action::Use(stack, aiming) => self.use_item(stack, aiming)?,
            Action::Invoke(ability, aiming) => self.invoke_ability(&ability, aiming)?,
            Action::Equip(stack, slot) => self.equip(id, stack, &slot),
            Action::Unequip(slot) => self.unequip(id, &slot),
            Action::Drop(stack) => self.drop_item(id, stack),
            Action::Choose(option, typed) => self.choose(&option, &typed)?,
            Action::Signal(name) => self.fire(Hook::Signal, id, || facts([("name", (&*name).into())])),
        }
        Ok(())
    }

    /// Whether the rest of the round is skipped, because the run is over or the hero is leaving the level.
    pub(super) fn is_interrupted(&self) -> bool {
        self.outcome().is_some() || self.state.run.destination.is_some()
    }

    pub(super) fn finish_round(&mut self) {
        self.dispatch.begin_round();
        // Iterate by index, because an actor that wakes during the round joins the end of the order and acts too.
        let mut next = 0;
        while let Some(&id) = self.level().order.get(next).filter(|_| !self.is_interrupted()) {
            next += 1;
            (0..self.take_actions(id)).for_each(|_| self.take_turn(id));
        }
        if !self.is_interrupted() {
            self.end_round();
        }
        self.state.turn += 1;
    }

    fn take_turn(&mut self, id: ActorId) {
        self.dispatch.begin_action();
        let rules = self.rules.clone();
        // An actor that is set aside is still in the turn order, but not on the level.
        let Some(kind) = self.actor(id).map(|actor| &actor.def) else { return };
        let (def, behaviour) = (&rules.content()[kind], rules.behaviour(kind));
        if def.senses.is_some() {
            self.look_for_hero(id);
        }
        if self.is_interrupted() || self.actor(id).is_none_or(|actor| !actor.awake) || !self.may_act(id) {
            return;
        }
        // A phase can begin without damage: a reload may have moved its threshold.
        if !def.phases.is_empty() {
            self.advance_phases(id);
        }
        // A behaviour that fails has been undone and reported, and its actor waits.
        behaviour.inspect(|behaviour| _ = self.call_act(behaviour, id));
        self.settle();
        if def.senses.is_some() {
            self.look_after_turn(id);
        }
    }

    fn end_round(&mut self) {
        self.fire_round_end();
        if self.outcome().is_none() {
            self.tick_ground();
        }
        self.tick_effects();
        if !self.is_interrupted() {
            self.dispatch.begin_action();
            let (rules, arguments) = (self.rules.clone(), || [ActorId::HERO.into(), Facts::none().into()]);
            for step in rules.round_end_steps() {
                match step {
                    RoundEndStep::Count(counter) => self.count_round(counter),
                    RoundEndStep::Call(script) => {
                        self.enqueue(std::slice::from_ref(script), Hook::RoundEnd, arguments())
                    }
                }
            }
            for scripts in rules.level(self.level().id(), self.stored_variants(self.level().id())) {
                self.enqueue(scripts, Hook::RoundEnd, arguments());
            }
            self.settle();
        }
    }

    /// Ends the run as lost, unless it has ended already.
    pub fn give_up(&mut self) {
        self.run_command(|world| world.end_run(world.outcome().unwrap_or(Outcome::Lost)));
    }

    pub(crate) fn end_run(&mut self, outcome: Outcome) {
        if self.outcome() != Some(outcome) {
            self.run_mut().outcome = Some(outcome);
            self.events.retain(|event| !matches!(event, Event::Ended { .. }));
            self.events.push(Event::Ended { outcome });
        }
    }

    /// Removes dead actors from the level, and dead or sleeping actors from the turn order. The hero's record stays,
    /// for the last screen.
    pub(super) fn remove_dead_actors(&mut self) {
        let level = &mut self.state.level;
        let is_out = |id: &ActorId| level.actors.get(id).is_some_and(|actor| actor.life == Life::Dead || !actor.awake);
        if level.order.iter().any(is_out) {
            level.order = Arc::new(level.order.iter().copied().filter(|id| !is_out(id)).collect());
        }
        level.actors.retain(|actor| actor.id == ActorId::HERO || actor.life != Life::Dead);
    }
}
