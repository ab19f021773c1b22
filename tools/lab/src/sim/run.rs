//! Playing one run with a bot, and collecting its statistics.

use super::{Plan, SimScope, player::Player};
use crate::Bot;
use delvers_content::{Diagnostic, Id};
use delvers_world::{Command, Event, Outcome, Recorder, Rules, World};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// The name used for a killer or damage source that is not an actor, such as a trap or an effect.
pub(super) const NOBODY: &str = "nobody";

pub(super) struct Run {
    pub seed: u64,
    /// The index of the run's hero, in a study of one level.
    pub hero: Option<usize>,
    /// `None` if the run stalled. In a study of one level, leaving the level counts as a win.
    pub outcome: Option<Outcome>,
    pub turns: u64,
    pub level: Id,
    pub slain_by: Option<Id>,
    pub last_effects: Vec<Id>,
    pub ending: Option<Id>,
    pub cleared: Vec<Id>,
    pub faults: Vec<Diagnostic>,
}

impl Run {
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn has_cleared(&self, level: &str) -> bool {
        self.cleared.iter().any(|it| it.as_str() == level)
    }

    /// Returns the killer's id, or `None` if the run did not end in death.
    pub fn killer(&self) -> Option<&str> {
        (self.outcome == Some(Outcome::Lost)).then(|| self.slain_by.as_ref().map_or(NOBODY, Id::as_str))
    }
}

/// Counts summed over one thread's runs. They are not kept per run, to save memory.
#[derive(Default)]
pub(super) struct Totals {
    /// The items that were equipped and the prompt options that were chosen.
    pub tried: BTreeSet<String>,
    pub item_use: BTreeMap<Id, u64>,
    pub damage_from: BTreeMap<Option<Id>, u64>,
}

impl Totals {
    fn add_event(&mut self, event: &Event) {
        match event {
            Event::Used { who, item } if who.is_hero() => *self.item_use.entry(item.def.id().clone()).or_default() += 1,
            Event::Invoked { who, ability } if who.is_hero() => {
                *self.item_use.entry(ability.id().clone()).or_default() += 1
            }
            Event::Equipped { who, item } if who.is_hero() => _ = self.tried.insert(item.def.to_string()),
            Event::Damaged { who, amount: amount @ 1.., source, .. } if who.is_hero() => {
                let total = self.damage_from.entry(source.as_ref().map(|it| it.def.id().clone())).or_default();
                *total = total.saturating_add(amount.unsigned_abs());
            }
            _ => {}
        }
    }
}

fn player_for(rules: &Arc<Rules>, earlier: Option<World>, seed: u64, plan: &Plan, scope: &SimScope) -> Player {
    let start = scope.start(seed, rules.content());
    let world = earlier.map_or_else(|| World::start(rules.clone(), &start), |it| it.start_another(&start));
    Player::new(world, Bot::new(plan.style).favouring(plan.favourite.clone()))
}

/// What one thread has played so far.
#[derive(Default)]
pub(super) struct Worker {
    pub runs: Vec<Run>,
    pub totals: Totals,
    /// The last run's world, whose script caches the next run takes over.
    last_world: Option<World>,
}

pub(super) fn play(rules: &Arc<Rules>, seed: u64, plan: &Plan, scope: &SimScope, worker: &mut Worker) {
    let Worker { runs, totals, last_world } = worker;
    let (mut player, mut cleared) = (player_for(rules, last_world.take(), seed, plan, scope), Vec::new());
    totals.tried.extend(player.world.hero().equipment().map(|(_, stack)| stack.item.def.to_string()));
    while let Some(command) = player.decide().filter(|_| !scope.is_left_by(&player.world)) {
        let world = &mut player.world;
        let (level, prompt) = (world.level().id().clone(), world.prompt().map(|prompt| prompt.def.clone()));
        if let (Ok(()), Command::Choose(option), Some(prompt)) = (world.play(&command), &command, prompt) {
            totals.tried.insert(format!("{prompt} {option}"));
        }
        if (*world.level().id() != level || world.outcome() == Some(Outcome::Won)) && !cleared.contains(level.id()) {
            cleared.push(level.id().clone());
        }
        player.take_events().iter().for_each(|event| totals.add_event(event));
    }
    let (was_lost, world) = (player.is_stuck(), &mut player.world);
    runs.push(Run {
        seed,
        hero: scope.hero_for(seed),
        outcome: match world.outcome() {
            _ if scope.is_left_by(world) => Some(Outcome::Won),
            Some(Outcome::Lost) if was_lost => None,
            outcome => outcome,
        },
        turns: world.turn(),
        level: world.level().id().id().clone(),
        slain_by: world.slain_by().cloned(),
        last_effects: world.hero().effects.iter().map(|it| it.effect.id().clone()).collect(),
        ending: world.ending().map(|screen| screen.id().clone()),
        cleared,
        faults: world.take_faults(),
    });
    *last_world = Some(player.world);
}

/// Plays the same run that a study plays for `seed`, and returns it as the text of a replay.
pub fn record(rules: &Arc<Rules>, seed: u64, plan: &Plan, scope: &SimScope) -> String {
    let (mut player, mut recorder) = (player_for(rules, None, seed, plan, scope), Recorder::default());
    while let Some(command) = player.decide().filter(|_| !scope.is_left_by(&player.world)) {
        _ = recorder.play(&mut player.world, &command);
        player.take_events();
    }
    [Recorder::first_line(rules.content()), recorder.take_text()].concat()
}
