//! One run by a bot, and what is noted of it.

use super::{Plan, Venue};
use crate::Bot;
use delvers_content::{Diagnostic, Id};
use delvers_world::{Command, Event, Outcome, Recorder, Rules, Start, World};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// This many commands in a row without a kill, a find or a new level are a stall. Crossing a level takes about 200.
const STALL: u32 = 2_000;
/// A bot that dies after this many commands without even a blow struck or a cell discovered had lost its way. A game
/// may well send something after a hero who lingers, but that says nothing of how hard the game is.
const LOST: u32 = 120;
/// This many commands in all are a stall too, since endless summons would pass for progress.
const LONGEST_RUN: u32 = 100_000;
/// Stands for traps, effects and whatever else is no actor.
pub(super) const NOBODY: &str = "nobody";

pub(super) struct Run {
    pub seed: u64,
    /// Which of the heroes that a study of one level reuses.
    pub hero: Option<usize>,
    /// Where one level is studied, to leave it is to win. A stall has none.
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

    /// Nothing for a run that did not end in death.
    pub fn killer(&self) -> Option<&str> {
        (self.outcome == Some(Outcome::Lost)).then(|| self.slain_by.as_ref().map_or(NOBODY, Id::as_str))
    }
}

/// What is summed over a thread's runs, so that memory stays small.
#[derive(Default)]
pub(super) struct Totals {
    /// Items that were worn, and options that were chosen.
    pub tried: BTreeSet<String>,
    pub item_use: BTreeMap<Id, u64>,
    pub damage_from: BTreeMap<Option<Id>, u64>,
}

impl Totals {
    fn note(&mut self, event: &Event) {
        match event {
            Event::Used { who, item } if who.is_hero() => *self.item_use.entry(item.id().clone()).or_default() += 1,
            Event::Equipped { who, item } if who.is_hero() => _ = self.tried.insert(item.to_string()),
            Event::Damaged { who, amount: amount @ 1.., source, .. } if who.is_hero() => {
                let total = self.damage_from.entry(source.as_ref().map(|it| it.def.id().clone())).or_default();
                *total = total.saturating_add(amount.unsigned_abs());
            }
            _ => {}
        }
    }
}

pub(super) struct Player {
    pub world: World,
    bot: Bot,
    given: u32,
    idle: u32,
    /// The commands since it last struck a blow, discovered a cell or made any other progress.
    lost_for: u32,
    cells_seen: usize,
}

impl Player {
    pub fn new(rules: &Arc<Rules>, start: &Start, bot: Bot) -> Self {
        Self { world: World::start(rules.clone(), start), bot, given: 0, idle: 0, lost_for: 0, cells_seen: 0 }
    }

    fn for_plan(rules: &Arc<Rules>, seed: u64, plan: &Plan, venue: &Venue) -> Self {
        Self::new(rules, &venue.start(seed, rules.content()), Bot::new(plan.style).favouring(plan.favourite.clone()))
    }

    /// Nothing once the run is over or has stalled.
    pub fn decide(&mut self) -> Option<Command> {
        self.given += 1;
        self.bot.decide(&mut self.world).filter(|_| self.idle < STALL && self.given <= LONGEST_RUN)
    }

    /// To be called after each command.
    pub fn take_events(&mut self) -> Vec<Event> {
        let events = self.world.take_events();
        let is_progress =
            |it: &Event| matches!(it, Event::Died { .. } | Event::PickedUp { .. } | Event::Arrived { .. });
        let is_blow = |it: &Event| matches!(it, Event::Damaged { amount: 1.., source: Some(by), .. } if by.is_hero());
        let seen_before = std::mem::replace(&mut self.cells_seen, self.world.level().cells_seen());
        // The death that ends the run is no progress.
        if self.world.outcome().is_none() {
            self.idle = if events.iter().any(is_progress) { 0 } else { self.idle + 1 };
            let is_under_way = self.idle == 0 || seen_before != self.cells_seen || events.iter().any(is_blow);
            self.lost_for = if is_under_way { 0 } else { self.lost_for + 1 };
        }
        events
    }
}

pub(super) fn play(rules: &Arc<Rules>, seed: u64, plan: &Plan, venue: &Venue, totals: &mut Totals) -> Run {
    let (mut player, mut cleared) = (Player::for_plan(rules, seed, plan, venue), Vec::new());
    totals.tried.extend(player.world.hero().equipment().map(|(_, stack)| stack.item.to_string()));
    while let Some(command) = player.decide().filter(|_| !venue.is_left_by(&player.world)) {
        let world = &mut player.world;
        let (level, prompt) = (world.level().id().clone(), world.prompt().map(|prompt| prompt.def.clone()));
        if let (Ok(()), Command::Choose(option), Some(prompt)) = (world.play(&command), &command, prompt) {
            totals.tried.insert(format!("{prompt} {option}"));
        }
        if (*world.level().id() != level || world.outcome() == Some(Outcome::Won)) && !cleared.contains(level.id()) {
            cleared.push(level.id().clone());
        }
        player.take_events().iter().for_each(|event| totals.note(event));
    }
    let (world, was_lost) = (&mut player.world, player.lost_for >= LOST);
    Run {
        seed,
        hero: venue.hero_for(seed),
        outcome: match world.outcome() {
            _ if venue.is_left_by(world) => Some(Outcome::Won),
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
    }
}

/// The run that a study has for that seed, as the text of a replay.
pub fn record(rules: &Arc<Rules>, seed: u64, plan: &Plan, venue: &Venue) -> String {
    let (mut player, mut recorder) = (Player::for_plan(rules, seed, plan, venue), Recorder::default());
    while let Some(command) = player.decide().filter(|_| !venue.is_left_by(&player.world)) {
        _ = recorder.play(&mut player.world, &command);
        player.take_events();
    }
    [Recorder::first_line(rules.content()), recorder.take_text()].concat()
}
