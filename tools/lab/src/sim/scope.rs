//! Where runs are played: the whole game, or one level with heroes who are typical of its depth.

use super::{Plan, in_parallel, player::Player};
use crate::Bot;
use delvers_content::{
    Content, Ref,
    defs::{LevelDef, Stats},
};
use delvers_world::{ActorSetup, Rules, Start, World};
use std::{io, sync::Arc};

/// Heroes enough for their variety to show.
const HEROES: usize = 16;
/// The seeds that they are sought in, a batch at a time. They are fixed, so that a run depends on its own seed alone.
const SCOUTS: u64 = 160;
const BATCH: u64 = 16;

#[derive(Default)]
pub struct SimScope {
    /// Absent for the whole game.
    level: Option<Ref<LevelDef>>,
    /// As the careful bot's runs arrived. The seed picks one.
    heroes: Vec<Start>,
    /// Where they were, which is short of `level` if none got that far.
    met_in: Option<Ref<LevelDef>>,
    /// What a new hero's stats were under the rules that they were found with.
    born_with: Stats,
}

impl SimScope {
    /// Plays from the game's start to find the heroes. A level outside the descent gets a new one.
    pub fn on_level(level: Ref<LevelDef>, rules: &Arc<Rules>, plan: &Plan) -> io::Result<Self> {
        let descent: Vec<&Ref<LevelDef>> = rules.content().descent().collect();
        let wanted = descent.iter().position(|it| **it == level).unwrap_or(0);
        let mut found: Vec<(usize, Start)> = Vec::new();
        for first in (0..SCOUTS).step_by(BATCH as usize) {
            let shares = in_parallel(first..first + BATCH, plan.jobs, |seed, share: &mut Vec<_>| {
                share.push(scout(rules, seed, &descent[..=wanted], plan));
                true
            })?;
            found.extend(shares.into_iter().flatten());
            if found.iter().filter(|(depth, _)| *depth == wanted).count() >= HEROES {
                break;
            }
        }
        let deepest = found.iter().map(|(depth, _)| *depth).max().unwrap_or(0);
        found.retain(|(depth, _)| *depth == deepest);
        found.sort_by_key(|(_, start)| start.seed);
        let heroes = found.into_iter().map(|(_, start)| start).take(HEROES).collect();
        let born_with = rules.content()[&rules.content().game().hero].stats.clone();
        Ok(Self { level: Some(level), heroes, born_with, met_in: Some(descent[deepest].clone()) })
    }

    pub fn level(&self) -> Option<&Ref<LevelDef>> {
        self.level.as_ref()
    }

    /// Who the heroes are, in a sentence.
    pub fn describe(&self) -> Option<String> {
        let median = |(index, (stat, _)): (usize, &(delvers_content::Name, i64))| {
            let mut values: Vec<i64> = self.heroes.iter().map(|start| start.hero.stats[index].1).collect();
            values.sort();
            format!("{stat} {}", values[values.len() / 2])
        };
        let stats: Vec<String> = self.heroes.first()?.hero.stats.iter().enumerate().map(median).collect();
        let (count, level, met_in) = (self.heroes.len(), self.level.as_ref()?, self.met_in.as_ref()?);
        let caveat = if level == met_in { "" } else { " (no run of the descent came any nearer)" };
        Some(format!(
            "{level} alone, with {count} heroes as the careful bot brought them to {met_in}{caveat}; their median without gear is {}",
            stats.join(", ")
        ))
    }

    pub(super) fn hero_for(&self, seed: u64) -> Option<usize> {
        seed.checked_rem(self.heroes.len() as u64).map(|index| index as usize)
    }

    pub(super) fn start(&self, seed: u64, content: &Content) -> Start {
        let hero = self.hero_for(seed).map(|index| &self.heroes[index]);
        let mut start = Start { seed, level: self.level.clone(), ..hero.cloned().unwrap_or_default() };
        // They may have been found under other rules, whose hero was born with other stats.
        let shift = |stat: &str| content[&content.game().hero].stats.get(stat) - self.born_with.get(stat);
        start.hero.stats.iter_mut().chain(&mut start.hero.pools).for_each(|(stat, value)| *value += shift(stat));
        start.hero.pools.iter_mut().for_each(|(_, value)| *value = (*value).max(0));
        start.hero.items.retain(|(item, _)| content.has(item));
        start.hero.equip.retain(|item| content.has(item));
        start
    }

    pub(super) fn is_left_by(&self, world: &World) -> bool {
        self.level.as_ref().is_some_and(|level| level != world.level().id())
    }
}

/// How far down these levels the run got, and its hero on arriving there.
fn scout(rules: &Arc<Rules>, seed: u64, levels: &[&Ref<LevelDef>], plan: &Plan) -> (usize, Start) {
    let bot = Bot::default().favouring(plan.favourite.clone());
    let mut player = Player::new(rules, &Start { seed, ..Start::default() }, bot);
    let portrait = |world: &World| {
        let (hero, run_memory) = (ActorSetup::like(world.hero(), world.content()), world.run_memory().clone());
        Start { seed, hero, run_memory, ..Start::default() }
    };
    let mut best = (0, portrait(&player.world));
    while let Some(command) = player.decide().filter(|_| best.0 + 1 < levels.len()) {
        _ = player.world.play(&command);
        player.take_events();
        let depth = levels.iter().position(|level| *level == player.world.level().id());
        if let Some(depth) = depth.filter(|&depth| depth > best.0) {
            best = (depth, portrait(&player.world));
        }
    }
    best
}
