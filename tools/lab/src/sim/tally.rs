//! Counting what happens in a run, from its commands and events.

use super::levels::LevelFigures;
use crate::Choice;
use delvers_content::{
    Id, Name, Ref,
    defs::{ActorDef, Kind},
};
use delvers_grid::Pos;
use delvers_world::{ActorId, Command, Event, Outcome, Who, World};
use std::collections::{BTreeMap, BTreeSet};

/// Counts for one run, or summed over a study's runs.
#[derive(Default)]
pub(super) struct Tally {
    pub equipped: BTreeSet<Id>,
    pub chosen: BTreeSet<Choice>,
    /// The options of their own that prompts offered, if the run went on afterwards.
    pub offered: BTreeSet<Choice>,
    /// The actors that were on the levels, and the items that the hero found or was offered.
    pub met: BTreeSet<(Kind, Id)>,
    /// How many enemies of each kind woke.
    pub woken: BTreeMap<Id, u64>,
    pub item_use: BTreeMap<Id, u64>,
    pub damage_from: BTreeMap<Option<Id>, u64>,
    /// `died` is left at 0, since only the run's end tells a death from a stall.
    pub levels: BTreeMap<Id, LevelFigures>,
}

fn add_to<K: Ord>(counts: &mut BTreeMap<K, u64>, key: K, amount: u64) {
    let total = counts.entry(key).or_default();
    *total = total.saturating_add(amount);
}

impl Tally {
    pub fn add(&mut self, Self { equipped, chosen, offered, met, woken, item_use, damage_from, levels }: Self) {
        self.equipped.extend(equipped);
        self.chosen.extend(chosen);
        self.offered.extend(offered);
        self.met.extend(met);
        woken.into_iter().for_each(|(kind, count)| add_to(&mut self.woken, kind, count));
        item_use.into_iter().for_each(|(item, count)| add_to(&mut self.item_use, item, count));
        damage_from.into_iter().for_each(|(source, amount)| add_to(&mut self.damage_from, source, amount));
        levels.into_iter().for_each(|(id, level)| self.levels.entry(id).or_default().add(&level));
    }
}

/// The hero's stay on one level.
struct Visit {
    level: Id,
    figures: LevelFigures,
    boss_died_on: Option<u64>,
    /// The level's `boss`.
    boss: Option<Ref<ActorDef>>,
    /// The actors whose latest harm came from the ground.
    hurt_by_ground: BTreeSet<ActorId>,
    /// The actors that have got an effect from the ground, such as burning.
    afflicted_by_ground: BTreeSet<ActorId>,
}

/// Watches one run.
pub(super) struct Observer {
    tally: Tally,
    visit: Visit,
    turn: u64,
    is_quiet: bool,
    /// The options that were offered since the last round began.
    just_offered: Vec<Choice>,
}

impl Visit {
    fn to(world: &World, tally: &mut Tally) -> Self {
        tally.met.extend(world.level().actors().map(|actor| (Kind::Actors, actor.def.id().clone())));
        let (figures, hurt_by_ground, afflicted_by_ground) = Default::default();
        Self {
            level: world.level().id().id().clone(),
            figures,
            boss: world.content()[world.level().id()].boss.clone(),
            boss_died_on: None,
            hurt_by_ground,
            afflicted_by_ground,
        }
    }

    fn end(mut self, left_on: Option<u64>, tally: &mut Tally) {
        if let Some((left, died)) = left_on.zip(self.boss_died_on) {
            (self.figures.bosses_slain, self.figures.rounds_after_boss) = (1, left.saturating_sub(died));
        }
        let total = tally.levels.entry(self.level).or_insert(LevelFigures { arrived: 1, ..LevelFigures::default() });
        total.add(&self.figures);
    }

    fn count_death(&mut self, who: &Who, world: &World) {
        let (content, def) = (world.content(), &world.content()[&who.def]);
        if content.is_hostile_kind(def) && !who.is_hero() {
            self.figures.kills += 1;
            self.figures.ground_kills += u64::from(self.hurt_by_ground.contains(&who.actor));
            if !def.phases.is_empty() || self.boss.as_ref() == Some(&who.def) {
                self.boss_died_on = Some(world.turn());
            }
        }
    }
}

/// The latest reaction among a command's events.
#[derive(Default)]
struct Reacting<'a> {
    cells: &'a [Pos],
    /// The kind of the damage that it deals. Damage without a kind is `direct`.
    hurts_by: Option<&'a str>,
}

fn is_quiet(world: &World) -> bool {
    let is_hostile = world.hostility();
    !world.level().actors().any(|actor| actor.awake && is_hostile(actor))
}

impl Observer {
    pub fn new(world: &World) -> Self {
        let mut tally = Tally::default();
        tally.equipped.extend(world.hero().equipment().map(|(_, stack)| stack.item.def.id().clone()));
        Self {
            visit: Visit::to(world, &mut tally),
            tally,
            turn: world.turn(),
            is_quiet: is_quiet(world),
            just_offered: Vec::new(),
        }
    }

    pub fn before(&mut self, command: &Command, world: &World) {
        let (Command::Choose(option), Some(prompt)) = (command, world.prompt()) else {
            return self.tally.offered.extend(self.just_offered.drain(..));
        };
        let choice = |option: &Name| Choice { prompt: prompt.def.clone(), option: option.clone() };
        self.tally.chosen.insert(choice(option));
        for offer in world.options(prompt) {
            self.just_offered.extend((offer.entry.is_none() && offer.is_enabled()).then(|| choice(&offer.name)));
            self.tally.met.extend(offer.affix(world.content()).map(|id| (Kind::Affixes, id.id().clone())));
            let ware = offer.item().filter(|item| world.hero().count(&item.def) == 0);
            self.tally.met.extend(ware.map(|item| (Kind::Items, item.def.id().clone())));
        }
    }

    /// If the hero `has_left` the level under study, the next level and what happens there are not counted.
    pub fn after(&mut self, events: &[Event], world: &World, has_left: bool) {
        let mut reacting = Reacting::default();
        for event in events.iter().take_while(|it| !(has_left && matches!(it, Event::Arrived { .. }))) {
            self.count(event);
            self.trace_harm(event, &mut reacting, world);
        }
        let rounds = world.turn() - std::mem::replace(&mut self.turn, world.turn());
        self.visit.figures.rounds += rounds;
        if std::mem::replace(&mut self.is_quiet, is_quiet(world)) {
            self.visit.figures.quiet_rounds += rounds;
        }
        if *world.level().id().id() != self.visit.level && !has_left {
            let next = Visit::to(world, &mut self.tally);
            std::mem::replace(&mut self.visit, next).end(Some(world.turn()), &mut self.tally);
        }
    }

    pub fn finish(mut self, world: &World) -> Tally {
        let is_done = world.outcome() == Some(Outcome::Won) || *world.level().id().id() != self.visit.level;
        self.visit.end(is_done.then(|| world.turn()), &mut self.tally);
        self.tally
    }

    fn count(&mut self, event: &Event) {
        let tally = &mut self.tally;
        match event {
            Event::Used { who, item } if who.is_hero() => add_to(&mut tally.item_use, item.def.id().clone(), 1),
            Event::Invoked { who, ability } if who.is_hero() => add_to(&mut tally.item_use, ability.id().clone(), 1),
            Event::Equipped { who, item } if who.is_hero() => _ = tally.equipped.insert(item.def.id().clone()),
            Event::PickedUp { item, .. } | Event::NoRoom { item, .. } => {
                tally.met.insert((Kind::Items, item.def.id().clone()));
            }
            Event::Spawned { who } => _ = tally.met.insert((Kind::Actors, who.def.id().clone())),
            Event::Woke { who } => add_to(&mut tally.woken, who.def.id().clone(), 1),
            Event::Damaged { who, amount, source, .. } if who.is_hero() => {
                if *amount > 0 {
                    add_to(
                        &mut tally.damage_from,
                        source.as_ref().map(|it| it.def.id().clone()),
                        amount.unsigned_abs(),
                    );
                }
                if source.as_ref().is_some_and(|source| !source.is_hero()) {
                    add_to(&mut self.visit.figures.hits, amount.unsigned_abs(), 1);
                }
            }
            _ => {}
        }
    }

    /// Harm is the ground's if a fall or a reaction deals it. Harm without a source is the ground's if the victim stands
    /// on a hazard, or has got an effect on one.
    fn trace_harm<'a>(&mut self, event: &'a Event, reacting: &mut Reacting<'a>, world: &'a World) {
        let visit = &mut self.visit;
        let is_reached = |who: &Who| reacting.cells.iter().any(|&pos| who.body(world.content()).contains(pos));
        let is_exposed =
            |who: &Who| is_reached(who) || world.is_hazard(who.at) || world.level().prop_at(who.at).is_some();
        match event {
            Event::Reacted { reaction, cells } => {
                let def = &world.content()[reaction];
                let hurts_by = (def.hurts.get() > 0).then(|| def.kind.as_deref().unwrap_or("direct"));
                *reacting = Reacting { cells, hurts_by };
            }
            Event::Fell { who, .. } => _ = visit.hurt_by_ground.insert(who.actor),
            Event::EffectBegan { who, .. } if is_exposed(who) => _ = visit.afflicted_by_ground.insert(who.actor),
            Event::Damaged { who, kind, source, amount: 1.. } if !who.is_hero() => {
                let is_of_ground = &**kind == "fall"
                    || reacting.hurts_by == Some(kind) && is_reached(who)
                    || source.is_none() && (is_exposed(who) || visit.afflicted_by_ground.contains(&who.actor));
                _ = if is_of_ground {
                    visit.hurt_by_ground.insert(who.actor)
                } else {
                    visit.hurt_by_ground.remove(&who.actor)
                };
            }
            Event::Died { who } => visit.count_death(who, world),
            _ => {}
        }
    }
}
