//! The scope of a study: the whole game, or one level with heroes sampled from runs that reached it.

use super::{parallel::in_parallel, player::Player};
use crate::{Bot, BotSettings, Style};
use delvers_content::{
    Content, Ref,
    defs::{Count, ItemDef, LevelDef, Stats},
};
use delvers_world::{ActorSetup, Rules, Start, World};
use indexmap::IndexMap;
use std::{io, sync::Arc};

/// The most heroes to sample. The more there are, the narrower a study's intervals can get.
const MOST_HEROES: usize = 96;

/// Deep levels take long to reach, so sampling ends once it has this many heroes and has played this many rounds.
const ENOUGH_HEROES: usize = 16;
const ENOUGH_ROUNDS: u64 = 24_000;

/// The most seeds to play when sampling heroes. The seeds are fixed, so that a run depends only on its own seed.
const SAMPLE_SEEDS: u64 = 160;
const BATCH: u64 = 16;

/// Where a study's runs start and end. The default is the whole game.
#[derive(Default)]
pub struct SimScope {
    /// The level to study, or `None` for the whole game.
    level: Option<Ref<LevelDef>>,
    /// The heroes, as the careful bot brought them to `sampled_in`. A run's seed picks one.
    heroes: Vec<Start>,
    /// The level where the heroes were sampled. It comes before `level` if no run got that far.
    sampled_in: Option<Ref<LevelDef>>,
    is_outside_descent: bool,
    /// The hero's starting stats and items under the rules used for sampling.
    starting_stats: Stats,
    starting_items: IndexMap<Ref<ItemDef>, Count>,
}

impl SimScope {
    /// Samples heroes for `level` by playing from the game's start. A level outside the descent gets fresh heroes.
    ///
    /// The careful bot brings them, with the orders in `bot`, so that every style is studied on the same heroes.
    pub fn on_level(level: Ref<LevelDef>, rules: &Arc<Rules>, bot: &BotSettings, jobs: usize) -> io::Result<Self> {
        let descent: Vec<&Ref<LevelDef>> = rules.content().levels_in_order().collect();
        let wanted = descent.iter().position(|it| **it == level).unwrap_or(0);
        let is_outside_descent = *descent[wanted] != level;
        let mut found: Vec<Sample> = Vec::new();
        for first in (0..SAMPLE_SEEDS).step_by(BATCH as usize) {
            let per_thread = in_parallel(first..first + BATCH, jobs, |seed, results: &mut Vec<_>| {
                results.push(sample_hero(rules, seed, &descent[..=wanted], bot));
                true
            })?;
            found.extend(per_thread.into_iter().flatten());
            let (heroes, rounds) =
                (found.iter().filter(|it| it.depth == wanted).count(), found.iter().map(|it| it.rounds));
            if heroes >= MOST_HEROES || heroes >= ENOUGH_HEROES && rounds.sum::<u64>() >= ENOUGH_ROUNDS {
                break;
            }
        }
        let deepest = found.iter().map(|it| it.depth).max().unwrap_or(0);
        found.retain(|it| it.depth == deepest);
        found.sort_by_key(|it| it.hero.seed);
        let heroes = found.into_iter().map(|it| it.hero).take(MOST_HEROES).collect();
        let hero = &rules.content()[&rules.content().game().hero];
        let (starting_stats, starting_items) = (hero.stats.clone(), hero.items.clone());
        Ok(Self {
            level: Some(level),
            heroes,
            starting_stats,
            starting_items,
            is_outside_descent,
            sampled_in: Some(descent[deepest].clone()),
        })
    }

    pub fn level(&self) -> Option<&Ref<LevelDef>> {
        self.level.as_ref()
    }

    /// The word for a win.
    pub fn won(&self) -> &'static str {
        if self.level.is_some() { "cleared" } else { "won" }
    }

    /// Describes the sampled heroes in a sentence. Returns `None` for the whole game.
    pub fn describe(&self) -> Option<String> {
        if self.is_outside_descent {
            return Some(format!("{} alone, with a new hero", self.level.as_ref()?));
        }
        let median = |(index, (stat, _)): (usize, &(delvers_content::Name, i64))| {
            let mut values: Vec<i64> = self.heroes.iter().map(|start| start.hero.stats[index].1).collect();
            values.sort_unstable();
            format!("{stat} {}", values[values.len() / 2])
        };
        let stats: Vec<String> = self.heroes.first()?.hero.stats.iter().enumerate().map(median).collect();
        let (count, level, sampled_in) = (self.heroes.len(), self.level.as_ref()?, self.sampled_in.as_ref()?);
        let caveat = if level == sampled_in { "" } else { " (no run of the descent came any nearer)" };
        Some(format!(
            "{level} alone, with {count} heroes as the careful bot brought them to {sampled_in}{caveat}; their median without gear is {}",
            stats.join(", ")
        ))
    }

    pub(super) fn hero_for(&self, seed: u64) -> Option<usize> {
        seed.checked_rem(self.heroes.len() as u64).map(|index| index as usize)
    }

    pub(super) fn start(&self, seed: u64, content: &Content) -> Start {
        let hero = self.hero_for(seed).map(|index| &self.heroes[index]);
        let mut start = Start { seed, level: self.level.clone(), ..hero.cloned().unwrap_or_default() };
        // The heroes may have been sampled under other rules, so apply any change in the starting stats and items.
        let shift = |stat: &str| content[&content.game().hero].stats.get(stat) - self.starting_stats.get(stat);
        start.hero.stats.iter_mut().chain(&mut start.hero.pools).for_each(|(stat, value)| *value += shift(stat));
        start.hero.pools.iter_mut().for_each(|(_, value)| *value = (*value).max(0));
        for (item, count) in &mut start.hero.items {
            let [now, then] = [&content[&content.game().hero].items, &self.starting_items]
                .map(|items| items.get(item).map_or(0, |count| i64::from(count.get())));
            *count = (*count + now - then).max(0);
        }
        start.hero.items.retain(|(item, _)| content.has(item));
        start.hero.equip.retain(|item| content.has(&item.def));
        start.hero.copies.retain(|(item, _)| content.has(&item.def));
        start
    }

    /// Returns whether the hero has left the level under study.
    pub(super) fn is_left_by(&self, world: &World) -> bool {
        self.level.as_ref().is_some_and(|level| level != world.level().id())
    }
}

/// One run toward a level.
struct Sample {
    /// The index of the deepest level that it reached.
    depth: usize,
    /// The hero on arrival there.
    hero: Start,
    rounds: u64,
}

fn sample_hero(rules: &Arc<Rules>, seed: u64, levels: &[&Ref<LevelDef>], bot: &BotSettings) -> Sample {
    let bot = Bot::with(BotSettings { style: Style::Careful, ..bot.clone() });
    let mut player = Player::new(World::start(rules.clone(), &Start { seed, ..Start::default() }), bot);
    let snapshot = |world: &World| {
        let (hero, run_memory) = (ActorSetup::like(world.hero(), world.content()), world.run_memory().clone());
        let known = world
            .content()
            .all::<ItemDef>()
            .iter()
            .filter(|(id, it)| it.unidentified.is_some() && world.is_identified(id));
        Start { seed, hero, run_memory, identified: known.map(|(id, _)| id.clone()).collect(), ..Start::default() }
    };
    let mut best = (0, snapshot(&player.world));
    while let Some(command) = player.decide().filter(|_| best.0 + 1 < levels.len()) {
        _ = player.world.play(&command);
        player.take_events();
        let depth = levels.iter().position(|level| *level == player.world.level().id());
        if let Some(depth) = depth.filter(|&depth| depth > best.0) {
            best = (depth, snapshot(&player.world));
        }
    }
    Sample { depth: best.0, hero: best.1, rounds: player.world.turn() }
}
