//! A bot with its world, and the counts that tell when it has stalled.

use crate::Bot;
use delvers_world::{Command, Event, World};

/// A run has stalled after this many commands in a row without a death, a pickup or a change of level. Crossing a level
/// takes about 200.
const STALL_LIMIT: u32 = 2_000;

/// A bot that dies after this many commands without even dealing damage or discovering a cell counts as stuck. A game
/// may send enemies after a hero who lingers, but such a death says nothing about the game's difficulty.
const STUCK_LIMIT: u32 = 120;

/// A run has also stalled after this many commands in total, since killing endless summons would look like progress.
const MAX_COMMANDS: u32 = 100_000;

pub(super) struct Player {
    pub world: World,
    bot: Bot,
    commands_given: u32,
    idle: u32,
    /// The number of commands since the bot last dealt damage, discovered a cell or made any other progress.
    stuck_for: u32,
    cells_seen: usize,
}

impl Player {
    pub fn new(world: World, bot: Bot) -> Self {
        Self { world, bot, commands_given: 0, idle: 0, stuck_for: 0, cells_seen: 0 }
    }

    /// Returns the bot's next command, or `None` if the run is over or has stalled.
    pub fn decide(&mut self) -> Option<Command> {
        self.commands_given += 1;
        self.bot.decide(&mut self.world).filter(|_| self.idle < STALL_LIMIT && self.commands_given <= MAX_COMMANDS)
    }

    /// Whether the bot has made no progress of any sort for a long time.
    pub fn is_stuck(&self) -> bool {
        self.stuck_for >= STUCK_LIMIT
    }

    /// Takes the world's events and updates the progress counters. Call it after each command.
    pub fn take_events(&mut self) -> Vec<Event> {
        let events = self.world.take_events();
        let is_progress =
            |it: &Event| matches!(it, Event::Died { .. } | Event::PickedUp { .. } | Event::Arrived { .. });
        let is_blow = |it: &Event| matches!(it, Event::Damaged { amount: 1.., source: Some(by), .. } if by.is_hero());
        let seen_before = std::mem::replace(&mut self.cells_seen, self.world.level().cells_seen());
        // The death that ends the run is no progress.
        if self.world.outcome().is_none() {
            self.idle = if events.iter().any(is_progress) { 0 } else { self.idle + 1 };
            let is_advancing = self.idle == 0 || seen_before != self.cells_seen || events.iter().any(is_blow);
            self.stuck_for = if is_advancing { 0 } else { self.stuck_for + 1 };
        }
        events
    }
}
