//! A player that sees only what a player sees, and plays only legal commands.
//!
//! The bot knows no particular game. It judges items and options by their stats and hints, so it can play mods.

mod fight;
mod judge;
mod kit;
mod roam;
mod survive;

use delvers_content::{
    Name, Ref,
    defs::{LevelDef, Target},
};
use delvers_grid::{Grid, Pos, Rect};
use delvers_world::{Command, Rules, Usable, World};
use judge::Preferences;
use kit::Kit;
use roam::Plan;
use std::{
    collections::BTreeSet,
    sync::{Arc, Weak},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Holds doorways, heals, equips, casts, throws, shops, eats, camps, refuels, flees, steps off marked cells and keeps out of fire.
    #[default]
    Careful,
    /// Walks at the nearest enemy.
    Reckless,
}

/// How many rounds the bot assumes that a `guard` or `boost` item lasts.
const PREPARED_FOR: u64 = 6;
/// How many rounds the bot waits for a field in its way to clear.
const PATIENCE: u32 = 25;

#[derive(Default)]
pub struct Bot {
    style: Style,
    preferences: Preferences,
    /// The rule names of the meters on screen, read once per level.
    meters: Vec<Name>,
    kit: Kit,
    /// The rules that `kit` and `plan` were worked out under. A reload replaces them.
    rules: Weak<Rules>,
    plan: Option<Plan>,
    prepared_until: u64,
    level: Option<Ref<LevelDef>>,
    seed: u64,
    turn: u64,
    /// Where the bot last saw an enemy. Cleared when the hero gets there.
    last_enemy_cell: Option<Pos>,
    /// The nearest enemy's distance and the hero's health when the bot last chose to wait.
    last_wait: Option<(u32, i64)>,
    /// The turn on which each floor cell was last in sight, for searching a level again.
    last_seen: Option<Grid<Option<u64>>>,
    /// The cells of the props and residents that the bot has already walked into.
    visited: BTreeSet<Pos>,
    /// The cells where the bot has seen an actor to visit.
    residents: BTreeSet<Pos>,
    has_seen_exit: bool,
    /// How many rounds in a row the bot has waited for a field to clear.
    rounds_waited: u32,
    /// The cells where the bot has dropped items.
    drop_cells: BTreeSet<Pos>,
    /// The cells whose items stayed on the floor when the hero stepped there with room for them.
    refused_piles: BTreeSet<Pos>,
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
    let [direction, ..] = world.hero().at.directions_toward(next);
    first_legal(world, vec![Command::Step(direction), Command::Wait])
}

impl Bot {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Makes the bot favour a stat in its equipment, and in half of its choices.
    pub fn favouring(self, stat: Option<Name>) -> Self {
        Self { preferences: Preferences::favouring(stat), ..self }
    }

    /// Returns the next command, or `None` if the run is over.
    pub fn decide(&mut self, world: &mut World) -> Option<Command> {
        if world.outcome().is_some() {
            return None;
        }
        self.observe(world);
        let command = self.preferences.best_choice(world, self.style == Style::Careful).or_else(|| match self.style {
            Style::Careful => (fight::dodge(world))
                .or_else(|| survive::flee(world, &self.kit))
                .or_else(|| fight::recover(world, &self.kit))
                .or_else(|| survive::refill_meters(world, &self.kit, &self.meters))
                .or_else(|| self.prepare(world))
                .or_else(|| fight::best_attack(world, &self.kit))
                .or_else(|| self.engage(world))
                .or_else(|| self.manage_gear(world))
                .or_else(|| self.use_at_leisure(world)),
            Style::Reckless => fight::strike(world),
        });
        let command = command.or_else(|| self.roam(world));
        let command =
            command.filter(|command| self.style == Style::Reckless || !survive::approaches_danger(world, command));
        Some(command.filter(|command| !self.waits_for_ground(world, command)).unwrap_or(Command::Wait))
    }

    /// Whether to wait for a fire or a gas to clear instead of stepping into it. One that does not clear is crossed.
    fn waits_for_ground(&mut self, world: &World, command: &Command) -> bool {
        let (hero, is_harmful) = (world.hero().at, |pos| fight::is_in_a_harmful_field(world, pos));
        let is_entering =
            matches!(command, Command::Step(way) if is_harmful(hero.step(*way)) && world.is_free(hero.step(*way)));
        let waits = self.style == Style::Careful && is_entering && !is_harmful(hero) && self.rounds_waited < PATIENCE;
        self.rounds_waited = if waits { self.rounds_waited + 1 } else { 0 };
        waits
    }

    fn observe(&mut self, world: &World) {
        // A new run, or a rewind, may bring the bot to the same level again.
        if self.level.as_ref() != Some(world.level().id()) || self.seed != world.seed() || self.turn > world.turn() {
            let (level, meters) = (Some(world.level().id().clone()), world.content().shown_meters());
            *self = Self {
                level,
                meters,
                seed: world.seed(),
                preferences: self.preferences.clone(),
                ..Self::new(self.style)
            };
        }
        self.turn = world.turn();
        if !Weak::ptr_eq(&self.rules, &Arc::downgrade(world.rules())) {
            (self.rules, self.kit, self.plan) = (Arc::downgrade(world.rules()), Kit::default(), None);
        }
        if !self.kit.matches(world) {
            self.kit = Kit::of(world, &self.preferences);
        }
        let in_sight = world.visible_cells_in(Rect::around(world.hero().at, 6)).filter(|&pos| world.is_walkable(pos));
        let last_seen = self.last_seen.get_or_insert_with(|| Grid::filled(world.level().layout().size(), None));
        // Tall grass may hide someone, so it counts as unsearched until the hero has been next to it.
        in_sight.for_each(|pos| {
            last_seen.set(pos, if world.is_revealed(pos) { Some(world.turn()) } else { last_seen.at(pos).or(Some(0)) })
        });
        let nearest = world.enemies_in_sight().first().map(|enemy| world.cell_to_aim_at(enemy));
        self.last_enemy_cell = nearest.or(self.last_enemy_cell.filter(|&cell| cell.steps_to(world.hero().at) > 1));
    }

    fn prepare(&mut self, world: &mut World) -> Option<Command> {
        let command = (world.turn() >= self.prepared_until).then(|| fight::prepare(world, &self.kit))??;
        self.prepared_until = world.turn() + PREPARED_FOR;
        Some(command)
    }

    /// Waits for the nearest enemy, which gains the first attack, as long as the enemy keeps approaching and deals no
    /// damage. Otherwise walks toward the enemy.
    fn engage(&mut self, world: &mut World) -> Option<Command> {
        let before = self.last_wait.take();
        let (enemy, is_awake) =
            world.enemies_in_sight().first().map(|enemy| (world.cell_to_aim_at(enemy), enemy.awake))?;
        let now = (enemy.steps_to(world.hero().at), world.hero().health(world.content()));
        let is_worth_waiting = before.is_none_or(|(distance, health)| now.0 < distance && now.1 >= health);
        // After one useless wait the bot keeps walking, because no distance is less than the stored 0.
        self.last_wait = Some(if is_worth_waiting { now } else { (0, now.1) });
        if is_awake && is_worth_waiting {
            Some(Command::Wait)
        } else {
            step_to(world, *world.route(|pos| pos == enemy)?.first()?)
        }
    }

    /// With no enemy in sight, uses an item with the hint `gain`, or if the hero is unhurt tries an unidentified one.
    fn use_at_leisure(&self, world: &mut World) -> Option<Command> {
        let (hero, content) = (world.hero(), world.content());
        let is_unhurt = || hero.health(content) == hero.stat(content.game().vital_pool(), content);
        let unknown = self.kit.unknown.iter().filter(|_| is_unhurt()).map(|key| Command::Use(key.clone(), None));
        let is_spent = |it: &&Usable| matches!(it, Usable::Item(key) if content[&key.def].consumed);
        let gains =
            self.kit.with_hint("gain").iter().map(|(item, _)| item).filter(is_spent).map(|it| on_self(it, world));
        let commands: Vec<Command> = gains.chain(unknown).collect();
        (!commands.is_empty() && world.enemies_in_sight().is_empty()).then(|| first_legal(world, commands))?
    }

    /// Equips an upgrade, or drops the worst item when the bag is full.
    fn manage_gear(&mut self, world: &mut World) -> Option<Command> {
        let upgrade = self.kit.upgrade.clone().map(Command::Equip);
        let junk = self.kit.junk.clone().filter(|_| !self.drop_cells.contains(&world.hero().at)).map(Command::Drop);
        let command = first_legal(world, upgrade.into_iter().chain(junk).collect())?;
        self.drop_cells.extend(matches!(command, Command::Drop(_)).then_some(world.hero().at));
        Some(command)
    }
}
