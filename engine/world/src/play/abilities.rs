//! Using abilities: costs, cooldowns, and how a creature picks one.

use super::aim::Aiming;
use crate::{
    Actor, ActorId, Event, Refusal, World,
    script::{Failed, Hook, facts},
};
use delvers_content::{
    Name, Ref,
    defs::{AbilityDef, Target},
};
use delvers_grid::Pos;

impl World {
    /// How many more rounds must pass before an actor can use the thing called `name` again.
    pub fn cooldown_left(&self, actor: &Actor, name: &str, cooldown: u64) -> u64 {
        let last_used = actor.last_used.get(name).filter(|_| cooldown > 0);
        last_used.map_or(0, |round| round.saturating_add(cooldown + 1).saturating_sub(self.turn()))
    }

    pub fn rounds_until_ready(&self, actor: &Actor, ability: &Ref<AbilityDef>) -> u64 {
        self.cooldown_left(actor, ability.as_str(), self.content()[ability].cooldown.get() as u64)
    }

    pub(crate) fn start_cooldown(&mut self, id: ActorId, name: &str) {
        let round = self.turn();
        self.actor_mut(id).last_used.insert(name.into(), round);
    }

    /// What an ability would take from each of an actor's pools.
    pub fn forecast_cost(&mut self, id: ActorId, ability: &Ref<AbilityDef>) -> Vec<(Name, i64)> {
        self.query(|world| world.cost_of(id, ability))
    }

    fn cost_of(&mut self, id: ActorId, ability: &Ref<AbilityDef>) -> Vec<(Name, i64)> {
        let rules = self.rules.clone();
        let costs = rules.content()[ability].cost.iter().map(|(pool, listed)| {
            let (rule, listed) = (rules.content().game().pools[&pool.0].cost_rule.as_ref(), i64::from(listed.get()));
            (pool.0.clone(), rule.map_or(listed, |rule| self.named_rule(rule, id, listed).max(0)))
        });
        costs.collect()
    }

    /// Checks all but the target.
    pub(crate) fn check_readiness(&mut self, id: ActorId, ability: &Ref<AbilityDef>) -> Result<(), Refusal> {
        let actor = self.actor(id).filter(|actor| actor.abilities(self.content()).contains(&ability));
        match actor.map(|actor| self.rounds_until_ready(actor, ability)) {
            None => return Err(Refusal::NoSuchAbility { ability: ability.clone() }),
            Some(rounds @ 1..) => return Err(Refusal::NotReady { ability: ability.clone(), rounds }),
            Some(0) => {}
        }
        let unpaid = self.cost_of(id, ability).into_iter().find(|(pool, cost)| !self.can_spend(id, pool, *cost));
        unpaid.map_or(Ok(()), |(pool, cost)| Err(Refusal::CannotPay { pool, cost }))
    }

    /// Whether a pool has enough. The vital pool is never spent to the last.
    pub(crate) fn can_spend(&self, id: ActorId, pool: &Name, cost: i64) -> bool {
        let least = i64::from(pool == self.content().game().vital_pool());
        self.actor(id).is_some_and(|actor| actor.pool(pool, self.content()) - cost >= least)
    }

    pub(super) fn check_invocation(
        &mut self,
        id: ActorId,
        ability: &Ref<AbilityDef>,
        at: Option<Pos>,
    ) -> Result<Aiming, Refusal> {
        self.check_readiness(id, ability)?;
        let rules = self.rules.clone();
        let aiming = self.check_aim(id, rules.content()[ability].aim(), at)?;
        self.check_objections(rules.ability(ability), aiming).map(|()| aiming)
    }

    pub(super) fn invoke_ability(&mut self, ability: &Ref<AbilityDef>, aiming: Aiming) -> Result<(), Failed> {
        let (rules, id) = (self.rules.clone(), aiming.user);
        let (def, scripts) = (&rules.content()[ability], rules.ability(ability));
        self.strike_ground(scripts, def.aim(), aiming);
        for (pool, cost) in self.cost_of(id, ability) {
            self.actor_mut(id).change_pool(&pool, -cost, rules.content());
        }
        self.start_cooldown(id, ability.as_str());
        self.events.extend(self.actor(id).map(|actor| Event::Invoked { who: actor.into(), ability: ability.clone() }));
        self.fire(Hook::Invoke, id, || facts([("ability", ability.as_str().into())]));
        self.activate(scripts, aiming)
    }

    /// Has a creature use the first of its abilities that is of any use. Returns whether that took its turn.
    pub(crate) fn use_an_ability(&mut self, id: ActorId) -> bool {
        let abilities = self.actor(id).into_iter().flat_map(|actor| actor.abilities(self.content()));
        let abilities: Vec<Ref<AbilityDef>> = abilities.cloned().collect();
        if abilities.is_empty() || !self.may_act(id) {
            return false;
        }
        let foe = self.target_of(id);
        let chosen = abilities.iter().find_map(|ability| Some((ability, self.pick_aim(id, ability, foe)?)));
        // An ability that fails is undone, and the creature waits.
        chosen.map(|(ability, aiming)| self.attempt(|world| world.invoke_ability(ability, aiming))).is_some()
    }

    fn pick_aim(&mut self, id: ActorId, ability: &Ref<AbilityDef>, foe: Option<ActorId>) -> Option<Aiming> {
        self.check_readiness(id, ability).ok()?;
        let rules = self.rules.clone();
        let (aim, body) = (rules.content()[ability].aim(), self.body_of(self.actor(id)?));
        if aim.target == Target::Ally {
            let near =
                self.level().actors().map(|it| (it, self.body_of(it))).filter(|it| self.steps(body, it.1) <= aim.range);
            let mut allies: Vec<_> = near.filter(|(it, _)| self.are_allies(id, it.id)).map(|(it, _)| it).collect();
            allies.sort_by_cached_key(|ally| {
                ally.health(rules.content()) - ally.stat(rules.content().game().vital_pool(), rules.content())
            });
            let cells: Vec<Pos> = allies.into_iter().map(|ally| ally.at).collect();
            return cells.into_iter().find_map(|at| self.check_invocation(id, ability, Some(at)).ok());
        }
        let foe = self.body_of(self.actor(foe?)?);
        if self.steps(body, foe) > aim.range {
            return None;
        }
        let aiming = self.check_invocation(id, ability, Some(body.nearest_cells(foe).1)).ok()?;
        if aim.target == Target::None {
            return Some(aiming);
        }
        let cells = self.cells_under(rules.ability(ability), aiming);
        let is_friend = |&pos: &Pos| self.actor_at(pos).is_some_and(|it| it.id == id || self.are_allies(id, it.id));
        (cells.iter().any(|&pos| foe.contains(pos)) && !cells.iter().any(is_friend)).then_some(aiming)
    }
}
