//! How good a position is for the hero, in points. The hero's whole health is worth 100.
//!
//! Only arithmetic and square roots are used, which every platform rounds alike, so that runs repeat.

use crate::bot::{fighter::Fighter, judge::hint};
use delvers_content::{Name, Ref, defs::LevelDef};
use delvers_world::{Actor, ActorId, Outcome, World};
use std::sync::Arc;

pub(super) type Points = f64;

const HEALTH: Points = 100.0;

/// A full pool other than health.
const OTHER_POOL: Points = 12.0;

/// The last use of an item. Each further one is worth less.
const LAST_USE: Points = 3.5;

/// Doubling the stat that the game's `bot:` table weighs most is worth about two thirds of this.
const BEST_STAT: Points = 150.0;

/// An unhurt ally. An enemy costs a little besides the damage that it will deal, so that wounding any is progress.
const ALLY: Points = 10.0;
const ENEMY: Points = 1.5;

const ROUND: Points = 0.05;

/// Worse than any position in which the hero lives.
const DEATH: Points = -400.0;

/// Below this share of its health the hero is in peril, since a blow may come that the bot did not imagine.
const PERIL: f64 = 0.4;

/// How much of a healing item counts as health. It is less than all, since using it takes a turn.
const STORED_HEALTH: f64 = 0.85;

/// An enemy that takes more blows than this to kill is not going to be killed by blows.
const MOST_BLOWS: f64 = 30.0;

/// The present position, which imagined ones are measured against.
#[derive(Clone)]
pub(super) struct Outlook {
    level: Ref<LevelDef>,
    turn: u64,
    /// Each stat, and each pool's maximum, without effects.
    stats: Arc<[(Name, f64)]>,
}

/// The enemies of an imagined world, without the one that stands for those that were never seen.
pub(super) fn known_enemies(world: &World) -> impl Iterator<Item = &Actor> {
    let is_known = |actor: &&Actor| actor.awake || world.body_of(actor).cells().any(|pos| world.level().is_seen(pos));
    world.level().actors().filter(|actor| world.is_hostile(actor)).filter(is_known)
}

fn lasting_stat(hero: &Actor, stat: &str, world: &World) -> f64 {
    let of_gear: i64 = hero.equipment().map(|(_, stack)| stack.item.stat(stat, world.content())).sum();
    (hero.base_stat(stat, world.content()) + of_gear) as f64
}

fn share_of_health(actor: &Actor, world: &World) -> f64 {
    let content = world.content();
    actor.health(content) as f64 / actor.stat(content.game().vital_pool(), content).max(1) as f64
}

/// Each point of health is worth more the less is left. Below nothing, the worth falls ever more slowly toward -2.
fn worth_of_share(share: f64) -> f64 {
    if share > 0.0 { share.sqrt() } else { 2.0 * share / (1.0 - share) }
}

impl From<&World> for Outlook {
    fn from(world: &World) -> Self {
        let names = world.content().game().stat_names();
        let stats = names.map(|stat| (stat.clone(), lasting_stat(world.hero(), stat, world))).collect();
        Self { level: world.level().id().clone(), turn: world.turn(), stats }
    }
}

impl Outlook {
    pub fn has_left(&self, world: &World) -> bool {
        *world.level().id() != self.level
    }

    pub fn worth(&self, world: &mut World, fighter: &Fighter) -> Points {
        let rounds = world.turn().saturating_sub(self.turn) as f64;
        // The next level is made up, so what is on it says nothing.
        if self.has_left(world) && world.outcome().is_none() || world.outcome() == Some(Outcome::Won) {
            return self.worth_at_peace(world, fighter) - ROUND * rounds;
        }
        let is_fought = |it: &&Actor| hint(&world.content()[&it.def].hints, "flee").is_none();
        let enemies: Vec<ActorId> = known_enemies(world).filter(is_fought).map(|enemy| enemy.id).collect();
        let standing: f64 = enemies.iter().filter_map(|&id| world.actor(id)).map(|it| share_of_health(it, world)).sum();
        // Of two deaths, the later one with more harm done is nearer to a way out.
        if world.outcome() == Some(Outcome::Lost) {
            return DEATH + 2.0 * rounds - 50.0 * standing;
        }
        let to_come = enemies.iter().map(|&enemy| damage_to_come(world, enemy)).sum();
        self.worth_of_hero(world, fighter, to_come) - ENEMY * (standing + enemies.len() as f64) / 2.0 - ROUND * rounds
    }

    /// The worth of a position without its enemies.
    pub fn worth_at_peace(&self, world: &mut World, fighter: &Fighter) -> Points {
        self.worth_of_hero(world, fighter, 0.0)
    }

    fn worth_of_hero(&self, world: &mut World, fighter: &Fighter, damage_to_come: f64) -> Points {
        let of_mods = world.position_worth() as Points;
        let allies = world.level().actors().filter(|actor| world.is_peaceful(actor));
        let of_allies = ALLY * allies.map(|ally| share_of_health(ally, world)).sum::<f64>();
        let (stored_health, of_items) = worth_of_items(world);
        of_mods
            + of_allies
            + of_items
            + self.worth_of_pools(world, stored_health, damage_to_come)
            + self.worth_of_stats(world, fighter)
    }

    fn worth_of_pools(&self, world: &World, stored_health: f64, damage_to_come: f64) -> Points {
        let (hero, content) = (world.hero(), world.content());
        let of_pool = |(name, full): &(Name, f64)| {
            let pool = content.game().pools.get(name)?;
            let (left, full) = (hero.pool(name, content) as f64, full.max(1.0));
            if !pool.vital {
                return Some(OTHER_POOL * (left / full).sqrt());
            }
            let peril = (PERIL - left / full).max(0.0);
            Some(HEALTH * (worth_of_share((left + STORED_HEALTH * stored_health - damage_to_come) / full) - peril))
        };
        self.stats.iter().filter_map(of_pool).sum()
    }

    /// A point of a stat counts for less the more of it the hero has, as it does when the careful bot picks an option.
    fn worth_of_stats(&self, world: &World, fighter: &Fighter) -> Points {
        let weight = |stat: &str| fighter.preferences.weight(stat, world.content()) as f64;
        let heaviest = self.stats.iter().map(|(stat, _)| weight(stat)).fold(0.0, f64::max);
        let of_stat = |(stat, before): &(Name, f64)| {
            let after = lasting_stat(world.hero(), stat, world);
            let importance = if heaviest > 0.0 { weight(stat) / heaviest } else { 1.0 };
            BEST_STAT * importance * (after - before) / ((after + before).max(0.0) / 2.0 + 4.0)
        };
        self.stats.iter().map(of_stat).sum()
    }
}

/// Returns the health in the hero's healing items, and the worth of the other items that get used up.
fn worth_of_items(world: &World) -> (f64, Points) {
    let (mut health, mut worth) = (0.0, 0.0);
    for stack in world.hero().stacks() {
        let def = &world.content()[&stack.item];
        let uses = (stack.item.charges(world.content()).unwrap_or(def.consumed.into()) * stack.count) as f64;
        match hint(&def.hints, "heal").filter(|_| world.is_identified(&stack.item.def)) {
            Some(amount) => health += uses * amount as f64,
            None => worth += LAST_USE * uses.sqrt(),
        }
    }
    (health, worth)
}

/// What an enemy would deal while the hero beats it to death.
fn damage_to_come(world: &mut World, enemy: ActorId) -> f64 {
    let (taken, dealt) = (world.forecast(enemy, ActorId::HERO).max(1), world.forecast(ActorId::HERO, enemy).max(1));
    let Some(enemy) = world.actor(enemy) else { return 0.0 };
    let blows = enemy.health(world.content()) as f64 / dealt as f64;
    taken as f64 * blows.min(MOST_BLOWS * share_of_health(enemy, world))
}
