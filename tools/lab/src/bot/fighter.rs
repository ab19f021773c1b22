//! A bot's habits in a fight, and the little that they remember. It is cheap to copy, so it also plays imagined fights.

use super::{
    fight::{self, Pools},
    judge::Preferences,
    kit::Kit,
    step_to, survive,
};
use delvers_content::Name;
use delvers_grid::Pos;
use delvers_world::{Command, World};
use std::sync::Arc;

/// How many rounds the bot assumes that a `guard` or `boost` item lasts.
const PREPARED_FOR: u64 = 6;

/// How many rounds the bot waits for a field in its way to clear.
const PATIENCE: u32 = 25;

/// How many rounds the bot waits for a marked attack in its way to land.
const PATIENCE_WITH_MARKS: u32 = 3;

/// How often the bot dodges without striking, before it takes a marked attack in order to strike.
const MOST_DODGES: u32 = 25;

#[derive(Clone, Default)]
pub(super) struct Fighter {
    pub preferences: Preferences,
    pub kit: Arc<Kit>,
    /// The rule names of the meters on screen, read once per level.
    meters: Arc<[Name]>,
    prepared_until: u64,
    /// Where the bot last saw an enemy. Cleared when the hero gets there.
    pub last_enemy_cell: Option<Pos>,
    /// The nearest enemy's distance and the hero's health when the bot last chose to wait.
    last_wait: Option<(u32, i64)>,
    /// How many rounds in a row the bot has waited for a field or a mark to clear.
    rounds_waited: u32,
    /// How often the bot has dodged since it last attacked.
    dodges: u32,
}

impl Fighter {
    pub fn new(preferences: Preferences, world: &World) -> Self {
        Self { preferences, meters: world.content().shown_meters().into(), ..Self::default() }
    }

    /// Call it before each decision.
    pub fn observe(&mut self, world: &World) {
        if !self.kit.matches(world) {
            self.kit = Arc::new(Kit::of(world, &self.preferences));
        }
        let nearest = world.enemies_in_sight().first().map(|enemy| world.cell_to_aim_at(enemy));
        self.last_enemy_cell = nearest.or(self.last_enemy_cell.filter(|&cell| world.steps(cell, world.hero().at) > 1));
    }

    /// Call it when another command is played in place of this fighter's.
    pub fn forget_waiting(&mut self) {
        self.last_wait = None;
    }

    /// What the careful bot does about enemies, hazards, wounds and meters, if anything.
    pub fn carefully(&mut self, world: &mut World) -> Option<Command> {
        (self.dodge(world))
            .or_else(|| survive::flee(world, &self.kit))
            .or_else(|| fight::recover(world, &self.kit, Pools::All))
            .or_else(|| survive::refill_meters(world, &self.kit, &self.meters))
            .or_else(|| self.prepare(world))
            .or_else(|| fight::best_attack(world, &self.kit).inspect(|_| self.dodges = 0))
            .or_else(|| self.engage(world))
    }

    /// An enemy that marks whoever comes near can be dodged for ever, and never hit.
    fn dodge(&mut self, world: &mut World) -> Option<Command> {
        let dodge = fight::dodge(world)?;
        self.dodges += 1;
        let blow = (self.dodges > MOST_DODGES).then(|| fight::strike(world)).flatten();
        blow.inspect(|_| self.dodges = 0).or(Some(dodge))
    }

    /// Heals, strikes, or waits for an enemy to come.
    pub fn lazily(&mut self, world: &mut World) -> Option<Command> {
        fight::recover(world, &self.kit, Pools::Vital).or_else(|| fight::strike(world)).or_else(|| self.engage(world))
    }

    /// Waits instead of walking up to what cannot be fought, or onto marks, or into a fire or a gas that may clear.
    pub fn with_caution(&mut self, world: &World, command: Option<Command>) -> Command {
        let command = command.filter(|command| !survive::approaches_danger(world, command));
        command.filter(|command| !self.waits_for_ground(world, command)).unwrap_or(Command::Wait)
    }

    /// A field that does not clear is crossed in the end, and so are marks that keep coming.
    fn waits_for_ground(&mut self, world: &World, command: &Command) -> bool {
        let hero = world.hero().at;
        let next = if let Command::Step(way) = command { Some(hero.step(*way)) } else { None };
        let is_entering = |is_harmful: fn(&World, Pos) -> bool| {
            next.is_some_and(|next| is_harmful(world, next) && world.is_free(next)) && !is_harmful(world, hero)
        };
        let waits = self.rounds_waited < PATIENCE && is_entering(fight::is_in_a_harmful_field)
            || self.rounds_waited < PATIENCE_WITH_MARKS && is_entering(fight::is_marked);
        self.rounds_waited = if waits { self.rounds_waited + 1 } else { 0 };
        waits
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
        let now = (world.steps(enemy, world.hero().at), world.hero().health(world.content()));
        let is_worth_waiting = before.is_none_or(|(distance, health)| now.0 < distance && now.1 >= health);
        // After one useless wait the bot keeps walking, because no distance is less than the stored 0.
        self.last_wait = Some(if is_worth_waiting { now } else { (0, now.1) });
        // An enemy that charges past from a distance never comes within reach of a hero who waits.
        if is_awake && is_worth_waiting && self.dodges <= MOST_DODGES {
            return Some(Command::Wait);
        }
        let route = world.route(|pos| pos == enemy)?;
        let never_steps_aside = |&pos: &Pos| {
            world.is_revealed(pos)
                && world.actor_at(pos).is_some_and(|it| !world.takes_sides(it) && !world.makes_way(it))
        };
        let next = *route.first().filter(|_| !route.iter().any(never_steps_aside))?;
        step_to(world, next)
    }
}
