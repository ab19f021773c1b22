//! One imagined course of events: the careful bot's habits, but for the rounds in which a tactic says otherwise.

use super::outlook::{Outlook, Points, known_enemies};
use crate::bot::{fighter::Fighter, step_to};
use delvers_world::{Command, World};

/// How many commands are played ahead. Most fights are over by then, and [`Outlook`] estimates the rest.
pub(super) const HORIZON: usize = 10;

/// What a departure from habit has to gain. It keeps the bot from fidgeting.
const COST_OF_DEPARTURE: Points = 0.6;

/// A move that takes one command or, as a walk does, several in a row.
pub(super) type Move = Vec<Command>;

#[derive(Clone, Default)]
pub(super) struct Tactic {
    /// The commands to play in place of the habit's, each with the number of commands that come before it.
    commands: Vec<(usize, Command)>,
    /// How many moves they make up.
    departures: usize,
}

impl Tactic {
    pub fn with(&self, step: usize, commands: Move) -> Self {
        let commands = self.commands.iter().cloned().chain((step..).zip(commands)).collect();
        Self { commands, departures: self.departures + 1 }
    }

    pub fn command_at(&self, step: usize) -> Option<&Command> {
        self.commands.iter().find(|(at, _)| *at == step).map(|(_, command)| command)
    }

    /// The first step from which on the tactic leaves everything to habit.
    pub fn end(&self) -> usize {
        self.commands.last().map_or(0, |(step, _)| step + 1)
    }

    pub fn after_a_round(&self) -> Self {
        let later = self.commands.iter().filter_map(|(step, command)| Some((step.checked_sub(1)?, command.clone())));
        let commands: Vec<_> = later.collect();
        Self { departures: self.departures.min(commands.len()), commands }
    }
}

/// A tactic, and how it ended.
pub(super) struct Line {
    pub tactic: Tactic,
    /// Minus infinity for a line that was given up.
    pub worth: Points,
    pub rounds: usize,
    /// The hero's health at the end.
    pub health: i64,
}

pub(super) struct Future {
    pub world: World,
    pub fighter: Fighter,
    pub outlook: Outlook,
    /// How many commands have been played since the present.
    pub step: usize,
    was_hurt: bool,
}

impl Future {
    /// Starts from what the player knows now. The dice depend on the round and on `roll`, and not on the run's seed.
    pub fn imagined(world: &World, fighter: &Fighter, roll: u64) -> Self {
        let (world, mut fighter) = (world.imagine(world.turn() << 8 | roll), fighter.clone());
        fighter.observe(&world);
        Self { outlook: Outlook::from(&world), world, fighter, step: 0, was_hurt: false }
    }

    pub fn fork(&self) -> Self {
        Self { world: self.world.fork(), fighter: self.fighter.clone(), outlook: self.outlook.clone(), ..*self }
    }

    /// The command that the careful bot would play.
    pub fn habit(&mut self) -> Command {
        let Self { world, fighter, .. } = self;
        let answer = fighter.preferences.ordered_choice(world).or_else(|| fighter.preferences.best_choice(world, true));
        let command = answer.or_else(|| fighter.carefully(world)).or_else(|| {
            let lair = fighter.last_enemy_cell?;
            step_to(world, *world.route(|pos| pos == lair)?.first()?)
        });
        fighter.with_caution(world, command)
    }

    /// Plays the tactic's command for this step if it has a legal one, and else the habit's.
    pub fn advance(&mut self, tactic: &Tactic) {
        let health = self.world.hero().health(self.world.content());
        if tactic.command_at(self.step).is_some_and(|command| self.world.play(command).is_ok()) {
            self.fighter.forget_waiting();
        } else {
            let command = self.habit();
            _ = self.world.play(&command);
        }
        self.world.take_events();
        self.fighter.observe(&self.world);
        (self.step, self.was_hurt) = (self.step + 1, self.world.hero().health(self.world.content()) < health);
    }

    /// Whether there is nothing more to learn by playing on.
    fn is_settled(&self) -> bool {
        let world = &self.world;
        let is_in_danger =
            || self.was_hurt || world.is_hazard(world.hero().at) || known_enemies(world).next().is_some();
        world.outcome().is_some() || self.outlook.has_left(world) || world.prompt().is_none() && !is_in_danger()
    }

    pub fn play_out(self, tactic: Tactic) -> Line {
        self.play_to_beat(tactic, Points::NEG_INFINITY)
    }

    /// Plays on until the line is settled, or would be worth no more than `rival` even if its enemies vanished.
    pub fn play_to_beat(mut self, tactic: Tactic, rival: Points) -> Line {
        let cost = COST_OF_DEPARTURE * tactic.departures as Points;
        self.advance(&tactic);
        while self.step < HORIZON && !self.is_settled() {
            if rival.is_finite() && self.outlook.worth_at_peace(&mut self.world, &self.fighter) - cost <= rival {
                return Line { tactic, worth: Points::NEG_INFINITY, rounds: self.step, health: 0 };
            }
            self.advance(&tactic);
        }
        let worth = self.outlook.worth(&mut self.world, &self.fighter) - cost;
        Line { tactic, worth, rounds: self.step, health: self.world.hero().health(self.world.content()) }
    }
}
