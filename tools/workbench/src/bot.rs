//! A player that sees only what a player sees, and plays only legal commands.
//!
//! It knows no game. It judges items and options by their stats and hints, weighed by the game's `bot:` table, so it
//! can play modded content. The hints that it understands are `heal`, `damage` and `radius` on items, a pool's name
//! on an item that refills that pool, and `visit` and `exit` on props.

use delvers_content::{
    Content, Ref,
    defs::{Hints, ItemDef, LevelDef, Target},
};
use delvers_grid::{Direction, Pos, Rect};
use delvers_world::{Command, World};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Bot {
    level: Option<Ref<LevelDef>>,
    /// Where it last saw an enemy, until it has been there.
    lead: Option<Pos>,
    /// How far off the nearest enemy was, and how much health the hero had, when it last chose to wait.
    standoff: Option<(u32, i64)>,
    /// The turn on which each floor cell was last in sight, for searching a level again.
    last_seen: BTreeMap<Pos, u64>,
    /// Props that it has walked into already.
    visited: BTreeSet<Pos>,
    /// Where it has thrown things away.
    dumps: BTreeSet<Pos>,
}

fn hint(hints: &Hints, name: &str) -> Option<i64> {
    hints.get(name).map(|amount| amount.get().into())
}

fn worth<'a>(amounts: impl Iterator<Item = (&'a str, i64)>, content: &Content) -> i64 {
    amounts
        .map(|(name, amount)| amount.saturating_mul(hint(&content.game().bot, name).unwrap_or(0)))
        .fold(0, i64::saturating_add)
}

/// An ability breaks a tie between two items with the same stats.
fn item_worth(def: &ItemDef, content: &Content) -> i64 {
    worth(def.stats.iter(), content).saturating_add(hint(&def.hints, "damage").unwrap_or(0) + def.traits.len() as i64)
}

fn first_legal(world: &mut World, commands: Vec<Command>) -> Option<Command> {
    commands.into_iter().find(|command| world.check(command).is_ok())
}

/// The hero's items that have a hint, with its value.
fn items_with(world: &World, name: &str) -> Vec<(Ref<ItemDef>, i64)> {
    world
        .hero()
        .stacks()
        .filter_map(|stack| Some((stack.item.clone(), hint(&world.content()[&stack.item].hints, name)?)))
        .collect()
}

fn step_along(world: &mut World, is_goal: impl Fn(&World, Pos) -> bool) -> Option<Command> {
    let hero = world.hero().at;
    let next = *world.route(|pos| pos != hero && is_goal(world, pos))?.first()?;
    let [direction, ..] = hero.directions_toward(next);
    first_legal(world, vec![Command::Step(direction), Command::Wait])
}

impl Bot {
    /// Nothing once the run is over.
    pub fn decide(&mut self, world: &mut World) -> Option<Command> {
        if world.outcome().is_some() {
            return None;
        }
        self.take_stock(world);
        let command = choose(world)
            .or_else(|| dodge(world))
            .or_else(|| recover(world))
            .or_else(|| strike(world))
            .or_else(|| self.engage(world))
            .or_else(|| self.sort_gear(world))
            .or_else(|| self.roam(world));
        Some(command.unwrap_or(Command::Wait))
    }

    fn take_stock(&mut self, world: &World) {
        if self.level.as_ref() != Some(world.level().id()) {
            *self = Self { level: Some(world.level().id().clone()), ..Self::default() };
        }
        let in_sight =
            Rect::around(world.hero().at, 6).cells().filter(|&pos| world.is_revealed(pos) && world.is_walkable(pos));
        self.last_seen.extend(in_sight.map(|pos| (pos, world.turn())));
        let nearest = world.enemies_in_sight().first().map(|enemy| enemy.at);
        self.lead = nearest.or(self.lead.filter(|&lead| lead.steps_to(world.hero().at) > 1));
    }

    /// Lets an enemy come, which wins the first blow, for as long as it does come and does no harm on the way.
    fn engage(&mut self, world: &mut World) -> Option<Command> {
        let before = self.standoff.take();
        let (enemy, is_awake) = world.enemies_in_sight().first().map(|enemy| (enemy.at, enemy.awake))?;
        let now = (enemy.steps_to(world.hero().at), world.hero().health(world.content()));
        let is_worth_waiting = before.is_none_or(|(distance, health)| now.0 < distance && now.1 >= health);
        // After one wait in vain it keeps walking: no enemy is nearer than 0.
        self.standoff = Some(if is_worth_waiting { now } else { (0, now.1) });
        if is_awake && is_worth_waiting { Some(Command::Wait) } else { step_along(world, |_, pos| pos == enemy) }
    }

    /// Equips what is better than what it has, and drops the worst thing when the bag is full.
    fn sort_gear(&mut self, world: &mut World) -> Option<Command> {
        let (content, hero) = (world.content(), world.hero());
        let value = |item: &Ref<ItemDef>| item_worth(&content[item], content);
        let is_upgrade = |item: &&Ref<ItemDef>| {
            let slots = content
                .game()
                .slots
                .iter()
                .filter(|(_, slot)| content[*item].slot.as_ref().is_some_and(|kind| kind.0 == slot.holds));
            let worn: Vec<Option<i64>> =
                slots.map(|(slot, _)| hero.equipped(slot).map(|stack| value(&stack.item))).collect();
            // Equipping fills an empty slot, or else displaces what is in the first.
            worn.contains(&None) || worn.first().is_some_and(|&first| first < Some(value(item)))
        };
        let carried = || hero.bag(content).map(|stack| &stack.item);
        let upgrade = carried().filter(is_upgrade).max_by_key(|item| value(item)).cloned().map(Command::Equip);
        let is_full = carried().count() >= content.game().bag.get() as usize;
        let junk = carried()
            .filter(|_| is_full && !self.dumps.contains(&hero.at))
            .min_by_key(|item| value(item))
            .cloned()
            .map(Command::Drop);
        let command = first_legal(world, upgrade.into_iter().chain(junk).collect())?;
        self.dumps.extend(matches!(command, Command::Drop(_)).then_some(world.hero().at));
        Some(command)
    }

    /// The enemy last seen; else the nearest find or unknown; else the way out; else wherever it has not looked for longest.
    fn roam(&mut self, world: &mut World) -> Option<Command> {
        let has_hint = |world: &World, pos, name| {
            world.level().is_seen(pos)
                && world.level().prop_at(pos).is_some_and(|prop| world.content()[&prop.def].hints.contains_key(name))
        };
        let is_worth_a_look = |world: &World, pos: Pos| {
            let level = world.level();
            let has_finds = || {
                !self.dumps.contains(&pos)
                    && level.items_at(pos).iter().any(|it| world.hero().has_room_for(&it.item, world.content()))
            };
            let is_frontier = || {
                pos.neighbours().into_iter().any(|next| !level.is_seen(next) && level.layout().bounds().contains(next))
            };
            let is_open = level.is_seen(pos) && world.is_walkable(pos);
            (is_open && !world.is_hazard(pos) && (has_finds() || is_frontier()))
                || (has_hint(world, pos, "visit") && !self.visited.contains(&pos))
        };
        let stalest = self.last_seen.iter().min_by_key(|&(_, turn)| turn).map(|(&pos, _)| pos);
        let command = (self.lead.and_then(|lead| step_along(world, |_, pos| pos == lead)))
            .or_else(|| step_along(world, is_worth_a_look))
            .or_else(|| step_along(world, |world, pos| has_hint(world, pos, "exit")))
            .or_else(|| step_along(world, |_, pos| Some(pos) == stalest))?;
        if let Command::Step(direction) = command {
            self.visited.insert(world.hero().at.step(direction));
        }
        Some(command)
    }
}

/// The option worth most, and the first of equals. It backs out only if there is nothing else.
fn choose(world: &World) -> Option<Command> {
    let (prompt, content) = (world.prompt()?, world.content());
    let options: Vec<_> = world.options(prompt).collect();
    let best = options.into_iter().rev().filter(|offer| offer.is_enabled()).max_by_key(|offer| {
        let hints = offer.def.hints.iter().map(|(name, amount)| (&**name, amount.get().into()));
        (content[&prompt.def].cancel.as_ref() != Some(&offer.name), worth(hints, content))
    });
    best.map(|offer| Command::Choose(offer.name))
}

fn dodge(world: &mut World) -> Option<Command> {
    let hero = world.hero().at;
    let is_threatened = world.is_hazard(hero) && world.level().areas().iter().any(|area| area.covers(hero));
    let safe = Direction::ALL
        .into_iter()
        .filter(|&way| is_threatened && world.is_free(hero.step(way)) && !world.is_hazard(hero.step(way)));
    first_legal(world, safe.map(Command::Step).collect())
}

/// Out of a fight it refills whatever it can without waste. In one it heals only when the next round could kill it.
fn recover(world: &mut World) -> Option<Command> {
    let (hero, at) = (world.hero().id, world.hero().at);
    let enemies: Vec<_> = world.enemies_in_sight().iter().map(|enemy| (enemy.id, enemy.at.steps_to(at))).collect();
    let threat: i64 =
        enemies.iter().filter(|&&(_, distance)| distance <= 2).map(|&(enemy, _)| world.forecast(enemy, hero)).sum();
    let content = world.content();
    let is_desperate = world.hero().health(content) <= threat + 2;
    let mut commands = Vec::new();
    for (pool, def) in content.game().pools.iter().filter(|(_, def)| enemies.is_empty() || (def.vital && is_desperate))
    {
        let missing = world.hero().stat(pool, content) - world.hero().pool(pool, content);
        let remedies = items_with(world, if def.vital { "heal" } else { pool }).into_iter();
        commands.extend(
            remedies.filter(|&(_, amount)| (1..=missing).contains(&amount)).map(|(item, _)| Command::Use(item, None)),
        );
    }
    first_legal(world, commands)
}

/// A weapon on the weakest enemy in reach; failing that, a spell or a bomb that spares the hero.
fn strike(world: &mut World) -> Option<Command> {
    let (content, hero) = (world.content(), world.hero().at);
    let mut enemies = world.enemies_in_sight();
    enemies.sort_by_key(|enemy| enemy.health(content));
    let mut commands: Vec<Command> = enemies.iter().map(|enemy| Command::Attack(enemy.at)).collect();
    for (item, _) in items_with(world, "damage").into_iter().filter(|(item, _)| content[item].target != Target::None) {
        let radius = hint(&content[&item].hints, "radius").unwrap_or(0).clamp(0, 16) as i32;
        let safe = enemies.iter().filter(|enemy| !world.square(enemy.at, radius).contains(&hero));
        commands.extend(safe.map(|enemy| Command::Use(item.clone(), Some(enemy.at))));
    }
    first_legal(world, commands)
}
