//! A player that sees only what a player sees, and plays only legal commands.
//!
//! The bot knows no particular game. It judges items and options by their stats and hints, so it can play mods.

mod fight;
mod fighter;
mod judge;
mod kit;
mod roam;
mod settings;
mod survive;
mod tactician;

pub use settings::{BotSettings, Choice, Effort, Style};

use delvers_content::{
    Ref,
    defs::{LevelDef, Target},
};
use delvers_grid::{Grid, Pos, Rect};
use delvers_world::{Command, Item, Rules, Usable, World};
use fighter::Fighter;
use judge::Preferences;
use roam::Plan;
use std::{
    collections::BTreeSet,
    sync::{Arc, Weak},
};
use tactician::Tactician;

#[derive(Default)]
pub struct Bot {
    fighter: Fighter,
    tactician: Tactician,
    /// The rules that the fighter's kit and `plan` were worked out under. A reload replaces them.
    rules: Weak<Rules>,
    plan: Option<Plan>,
    level: Option<Ref<LevelDef>>,
    seed: u64,
    turn: u64,
    /// The turn on which each floor cell was last in sight, for searching a level again.
    last_seen: Option<Grid<Option<u64>>>,
    /// The cells of the props and residents that the bot has already walked into.
    visited: BTreeSet<Pos>,
    /// The cells where the bot has seen an actor to visit.
    residents: BTreeSet<Pos>,
    has_seen_exit: bool,
    /// The cells where the bot has dropped items.
    drop_cells: BTreeSet<Pos>,
    /// The cells whose items stayed on the floor when the hero stepped there with room for them.
    refused_piles: BTreeSet<Pos>,
    /// The goals whose only route leads through a resident, who never steps aside.
    cut_off: BTreeSet<Pos>,
}

fn first_legal(world: &mut World, commands: Vec<Command>) -> Option<Command> {
    commands.into_iter().find(|command| world.check(command).is_ok())
}

/// The command that uses something on the hero, or without a target if it takes none.
fn on_self(usable: &Usable, world: &World) -> Command {
    usable.command(matches!(usable.aim(world.content()).target, Target::Cell | Target::Ally).then_some(world.hero().at))
}

/// Steps onto a neighbouring cell, or waits if that is refused.
fn step_to(world: &mut World, next: Pos) -> Option<Command> {
    let direction = world.compass().toward(world.hero().at, next);
    first_legal(world, vec![Command::Step(direction), Command::Wait])
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self::with(BotSettings { style, ..BotSettings::default() })
    }

    pub fn with(settings: BotSettings) -> Self {
        let mut bot = Self::default();
        bot.fighter.preferences = Preferences::new(settings);
        bot
    }

    pub fn style(&self) -> Style {
        self.fighter.preferences.settings.style
    }

    pub fn would_equip(&self, item: &Item, world: &World) -> bool {
        kit::is_upgrade(item, world.hero(), world.content(), |it| self.fighter.preferences.item_worth(it, world))
    }

    /// Returns the next command, or `None` if the run is over.
    pub fn decide(&mut self, world: &mut World) -> Option<Command> {
        if world.outcome().is_some() {
            return None;
        }
        self.observe(world);
        if let Some(command) = self.fighter.preferences.ordered_choice(world).or_else(|| self.drop_banned(world)) {
            return Some(command);
        }
        let style = self.style();
        if style == Style::Tactician
            && let Some(command) = self.tactician.improve(world, &self.fighter)
        {
            self.fighter.forget_waiting();
            return Some(command);
        }
        let command = self.fighter.preferences.best_choice(world, style != Style::Reckless).or_else(|| match style {
            Style::Reckless => fight::strike(world),
            Style::Doorway => self.fighter.lazily(world).or_else(|| self.manage_gear(world)),
            Style::Careful | Style::Tactician => (self.fighter.carefully(world))
                .or_else(|| self.manage_gear(world))
                .or_else(|| self.use_at_leisure(world)),
        });
        let command = command.or_else(|| self.roam(world));
        Some(match style {
            Style::Reckless | Style::Doorway => command.unwrap_or(Command::Wait),
            Style::Careful | Style::Tactician => self.fighter.with_caution(world, command),
        })
    }

    fn observe(&mut self, world: &World) {
        // A new run, or a rewind, may bring the bot to the same level again.
        if self.level.as_ref() != Some(world.level().id()) || self.seed != world.seed() || self.turn > world.turn() {
            let fighter = Fighter::new(self.fighter.preferences.clone(), world);
            *self = Self { fighter, level: Some(world.level().id().clone()), seed: world.seed(), ..Self::default() };
        }
        self.turn = world.turn();
        if !Weak::ptr_eq(&self.rules, &Arc::downgrade(world.rules())) {
            (self.rules, self.fighter.kit, self.plan) = (Arc::downgrade(world.rules()), Arc::default(), None);
            self.tactician = Tactician::default();
        }
        self.fighter.observe(world);
        let in_sight = world.visible_cells_in(Rect::around(world.hero().at, 6)).filter(|&pos| world.is_walkable(pos));
        let last_seen = self.last_seen.get_or_insert_with(|| Grid::filled(world.level().layout().size(), None));
        // Tall grass may hide someone, so it counts as unsearched until the hero has been next to it.
        in_sight.for_each(|pos| {
            last_seen.set(pos, if world.is_revealed(pos) { Some(world.turn()) } else { last_seen.at(pos).or(Some(0)) })
        });
    }

    /// With no enemy in sight, drops an item that the bot has been told not to have.
    fn drop_banned(&mut self, world: &mut World) -> Option<Command> {
        let item = self.fighter.kit.banned.clone().filter(|_| world.enemies_in_sight().is_empty())?;
        first_legal(world, vec![Command::Drop(item)])
    }

    /// With no enemy in sight, uses an item with the hint `gain`, or if the hero is unhurt tries an unidentified one.
    fn use_at_leisure(&self, world: &mut World) -> Option<Command> {
        let (hero, content) = (world.hero(), world.content());
        let is_unhurt = || hero.health(content) == hero.stat(content.game().vital_pool(), content);
        let unknown =
            self.fighter.kit.unknown.iter().filter(|_| is_unhurt()).map(|key| Command::Use(key.clone(), None));
        let is_spent = |it: &&Usable| matches!(it, Usable::Item(key) if content[&key.def].consumed);
        let gains = self
            .fighter
            .kit
            .with_hint("gain")
            .iter()
            .map(|(item, _)| item)
            .filter(is_spent)
            .map(|it| on_self(it, world));
        let commands: Vec<Command> = gains.chain(unknown).collect();
        (!commands.is_empty() && world.enemies_in_sight().is_empty()).then(|| first_legal(world, commands))?
    }

    /// Equips an upgrade, or drops the worst item when the bag is full.
    fn manage_gear(&mut self, world: &mut World) -> Option<Command> {
        let upgrade = self.fighter.kit.upgrade.clone().map(Command::Equip);
        let junk =
            self.fighter.kit.junk.clone().filter(|_| !self.drop_cells.contains(&world.hero().at)).map(Command::Drop);
        let command = first_legal(world, upgrade.into_iter().chain(junk).collect())?;
        self.drop_cells.extend(matches!(command, Command::Drop(_)).then_some(world.hero().at));
        Some(command)
    }
}
