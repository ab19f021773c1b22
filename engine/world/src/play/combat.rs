//! Attacks, pools, phases and deaths. The scripts' rules decide how much damage a blow deals.

use crate::{
    ActorId, Event, Outcome, World,
    event::DIRECT,
    ground::Trigger,
    script::{Hook, Rule, facts},
    state::Life,
};
use delvers_content::{Name, limits::NUMBER};

/// The damage kind of an ordinary attack.
const ATTACK: &str = "attack";

/// The inputs to the rule `damage`.
pub(crate) struct Blow<'a> {
    pub attacker: ActorId,
    pub target: ActorId,
    pub kind: &'a str,
    pub power: i64,
}

impl World {
    /// The damage that an ordinary attack would deal to its target, wherever the two stand.
    pub fn forecast(&mut self, attacker: ActorId, target: ActorId) -> i64 {
        self.query(|world| world.forecast_blow(&Blow { attacker, target, kind: ATTACK, power: 0 }))
    }

    /// Like [`World::forecast`], for any kind and power. Without both an attacker and a kind, `power` is direct damage.
    pub fn forecast_damage(
        &mut self,
        attacker: Option<ActorId>,
        target: ActorId,
        kind: Option<&str>,
        power: i64,
    ) -> i64 {
        let attacker = attacker.filter(|&id| self.actor(id).is_some());
        self.query(|world| match attacker.zip(kind) {
            Some((attacker, kind)) => world.forecast_blow(&Blow { attacker, target, kind, power }),
            None => world.after_defences(target, power, DIRECT, attacker),
        })
    }

    pub(crate) fn forecast_blow(&mut self, blow: &Blow<'_>) -> i64 {
        let dealt = self.raw_damage(blow);
        self.after_defences(blow.target, dealt, blow.kind, Some(blow.attacker))
    }

    fn raw_damage(&mut self, blow: &Blow<'_>) -> i64 {
        let e = || facts([("target", blow.target.into()), ("kind", blow.kind.into()), ("power", blow.power.into())]);
        self.rule(Rule::Damage, blow.attacker, blow.power, e)
    }

    fn after_defences(&mut self, target: ActorId, amount: i64, kind: &str, source: Option<ActorId>) -> i64 {
        let e = || facts([("source", source.into()), ("kind", kind.into())]);
        self.rule(Rule::DamageTaken, target, amount.clamp(0, NUMBER.into()), e).clamp(0, NUMBER.into())
    }

    pub(crate) fn attack(&mut self, attacker: ActorId, target: ActorId) {
        let Some((who, victim)) = self.actor(attacker).zip(self.actor(target)) else { return };
        let distance = i64::from(self.steps_between(attacker, target));
        self.events.push(Event::Attacked { who: who.into(), target: victim.into() });
        let damage = self.hit(&Blow { attacker, target, kind: ATTACK, power: 0 });
        let e = |role, other: ActorId| {
            facts([(role, other.into()), ("damage", damage.into()), ("distance", distance.into())])
        };
        self.fire(Hook::Attack, attacker, || e("target", target));
        self.fire(Hook::Attacked, target, || e("attacker", attacker));
    }

    pub(crate) fn hit(&mut self, blow: &Blow<'_>) -> i64 {
        let dealt = self.raw_damage(blow);
        self.damage(blow.target, dealt, blow.kind, Some(blow.attacker))
    }

    /// Damages an actor. Returns the damage after defences, even if that is more than the health that the actor had.
    pub(crate) fn damage(&mut self, target: ActorId, amount: i64, kind: &str, source: Option<ActorId>) -> i64 {
        if let Some(at) = self.actor(target).filter(|actor| actor.is_alive()).map(|actor| actor.at) {
            self.set_off(Trigger::Damage { kind: kind.into(), source }, &[at]);
        }
        self.harm(target, amount, kind, source)
    }

    /// Like [`World::damage`], but sets off no reaction.
    pub(crate) fn harm(&mut self, target: ActorId, amount: i64, kind: &str, source: Option<ActorId>) -> i64 {
        if self.actor(target).is_none_or(|actor| !actor.is_alive()) {
            return 0;
        }
        let (rules, amount) = (self.rules.clone(), self.after_defences(target, amount, kind, source));
        let (content, actor) = (rules.content(), self.actor_mut(target));
        let left = actor.health(content) - amount;
        actor.change_pool(content.game().vital_pool(), -amount, content);
        if left <= 0 {
            actor.life = Life::Dying { killer: source };
        }
        let who = (&*actor).into();
        self.events.push(Event::Damaged {
            who,
            amount,
            kind: kind.into(),
            source: source.and_then(|id| self.actor(id)).map(Into::into),
        });
        self.fire_damaged(target, source, || {
            facts([("amount", amount.into()), ("kind", kind.into()), ("source", source.into())])
        });
        if left <= 0 {
            self.dispatch.dying.push(target);
        } else {
            self.advance_phases(target);
        }
        amount
    }

    /// Refills a pool up to its maximum, and returns the gain. Refilling the vital pool saves an actor that is dying.
    pub(crate) fn restore(&mut self, id: ActorId, pool: &Name, amount: i64) -> i64 {
        let rules = self.rules.clone();
        let content = rules.content();
        let Some(actor) = self.actor(id).filter(|actor| actor.life != Life::Dead) else { return 0 };
        let before = actor.pool(pool, content);
        let gained = amount.min(actor.stat(pool, content) - before);
        if gained <= 0 {
            return 0;
        }
        let actor = self.actor_mut(id);
        actor.change_pool(pool, amount, content);
        if pool == content.game().vital_pool() {
            actor.life = Life::Alive;
        }
        let who = (&*actor).into();
        self.events.push(Event::Restored { who, pool: pool.clone(), amount: gained });
        self.fire(Hook::Restored, id, || facts([("pool", (&**pool).into()), ("amount", gained.into())]));
        gained
    }

    /// Enters, one after another, every phase that the actor's health has reached.
    pub(crate) fn advance_phases(&mut self, id: ActorId) {
        let rules = self.rules.clone();
        let Some((content, actor)) = self.actor(id).map(|actor| (rules.content(), actor)) else { return };
        let phases = &content[&actor.def].phases;
        if phases.is_empty() || !actor.is_alive() {
            return;
        }
        let passed = actor.phase.as_ref().and_then(|phase| phases.get_index_of(phase)).map_or(0, |index| index + 1);
        let (health, maximum) = (actor.health(content), actor.stat(content.game().vital_pool(), content));
        for (name, _) in phases
            .iter()
            .skip(passed)
            .take_while(|(_, phase)| health * 100 <= maximum * i64::from(phase.at_percent.get()))
        {
            let actor = self.actor_mut(id);
            actor.phase = Some(name.clone());
            let who = (&*actor).into();
            self.events.push(Event::PhaseBegan { who, phase: name.clone() });
            self.fire(Hook::Phase, id, || facts([("phase", (&**name).into())]));
        }
    }

    /// Kills the actors that are still dying. All leave the map before any hook runs, so that they die simultaneously.
    pub(crate) fn resolve_deaths(&mut self) {
        let mut deaths = Vec::new();
        for id in std::mem::take(&mut self.dispatch.dying) {
            if let Some(Life::Dying { killer }) = self.actor(id).map(|actor| actor.life) {
                self.remove_from_map(id);
                self.events.extend(self.actor(id).map(|actor| Event::Died { who: actor.into() }));
                deaths.push((id, killer));
            }
        }
        for &(id, killer) in &deaths {
            if id == ActorId::HERO {
                self.run_mut().slain_by =
                    killer.and_then(|killer| self.actor(killer)).map(|killer| killer.def.id().clone());
            }
            if let Some(at) = self.actor(id).map(|actor| actor.at) {
                self.set_off(Trigger::Death(id), &[at]);
            }
            self.fire(Hook::Death, id, || facts([("killer", killer.into())]));
            if let Some(killer) = killer {
                self.fire(Hook::Kill, killer, || facts([("victim", id.into())]));
            }
        }
        if !self.hero().is_alive() {
            self.end_run(Outcome::Lost);
        }
    }

    /// Marks an actor as dead, frees its cell, and removes the warning areas of the attacks that it had announced.
    pub(crate) fn remove_from_map(&mut self, id: ActorId) {
        let rules = self.rules.clone();
        let actor = self.actor_mut(id);
        actor.life = Life::Dead;
        let body = actor.body(rules.content());
        self.index.vacate(body, id);
        self.remove_areas(|area| area.source == Some(id) && rules.content()[&area.effect].warning);
    }
}
