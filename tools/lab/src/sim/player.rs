//! A bot with its world, and the counts that tell when it has stalled.

use crate::Bot;
use delvers_world::{Command, Event, World};

/// This many commands in a row without a kill, a find or a new level are a stall. Crossing a level takes about 200.
const STALL: u32 = 2_000;

/// A bot that dies after this many commands without even a blow struck or a cell discovered had lost its way. A game
/// may well send something after a hero who lingers, but that says nothing of how hard the game is.
const LOST: u32 = 120;

/// This many commands in all are a stall too, since endless summons would pass for progress.
const LONGEST_RUN: u32 = 100_000;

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
    pub fn new(world: World, bot: Bot) -> Self {
        Self { world, bot, given: 0, idle: 0, lost_for: 0, cells_seen: 0 }
    }

    /// Nothing once the run is over or has stalled.
    pub fn decide(&mut self) -> Option<Command> {
        self.given += 1;
        self.bot.decide(&mut self.world).filter(|_| self.idle < STALL && self.given <= LONGEST_RUN)
    }

    /// Whether the bot has made no progress of any sort for a long time.
    pub fn is_stuck(&self) -> bool {
        self.lost_for >= LOST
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
