//! What a bot does about danger.

use super::{first_legal, judge::items_with};
use delvers_content::{
    Ref,
    defs::{ItemDef, Target},
};
use delvers_grid::{Direction, Pos};
use delvers_world::{Command, World};

/// Steps off a marked or harmful cell, to the one that the fewest enemies touch.
pub(super) fn dodge(world: &mut World) -> Option<Command> {
    let hero = world.hero().at;
    let is_threatened = world.is_hazard(hero) && world.level().areas().iter().any(|area| area.covers(hero));
    let looks_free = |pos| world.is_walkable(pos) && (world.is_free(pos) || !world.is_revealed(pos));
    let mut ways: Vec<Direction> =
        Direction::ALL.into_iter().filter(|&way| is_threatened && looks_free(hero.step(way))).collect();
    ways.retain(|&way| !world.is_hazard(hero.step(way)));
    ways.sort_by_key(|&way| {
        world.enemies_in_sight().iter().filter(|enemy| enemy.at.steps_to(hero.step(way)) == 1).count()
    });
    first_legal(world, ways.into_iter().map(Command::Step).collect())
}

/// What the enemies in sight could deal next round, and how many blows it would take to be rid of them.
fn weigh_up(world: &mut World) -> (i64, i64) {
    let (hero, at, content) = (world.hero().id, world.hero().at, world.content());
    let enemies: Vec<_> =
        world.enemies_in_sight().iter().map(|enemy| (enemy.id, enemy.at.steps_to(at), enemy.health(content))).collect();
    let near = enemies.into_iter().filter(|&(_, distance, _)| distance <= 2);
    near.fold((0, 0), |(threat, blows), (enemy, _, health)| {
        let dealt = world.forecast(hero, enemy).max(1);
        (threat + world.forecast(enemy, hero), blows + (health + dealt - 1) / dealt)
    })
}

/// Out of a fight it refills whatever it can without waste. In one it heals only when the next round could kill it.
pub(super) fn recover(world: &mut World) -> Option<Command> {
    let (threat, _) = weigh_up(world);
    let (content, is_calm) = (world.content(), world.enemies_in_sight().is_empty());
    let is_desperate = world.hero().health(content) <= threat + 2;
    let mut commands = Vec::new();
    for (pool, def) in content.game().pools.iter().filter(|(_, def)| is_calm || (def.vital && is_desperate)) {
        let missing = world.hero().stat(pool, content) - world.hero().pool(pool, content);
        let remedies = items_with(world, if def.vital { "heal" } else { pool }).into_iter();
        // What is a last resort waits until half the pool is gone.
        let is_needed = |item: &Ref<ItemDef>| {
            !content[item].hints.contains_key("last_resort") || missing >= world.hero().pool(pool, content)
        };
        let fitting = remedies.filter(|(item, amount)| (1..=missing).contains(amount) && is_needed(item));
        commands.extend(fitting.map(|(item, _)| Command::Use(item, None)));
    }
    first_legal(world, commands)
}

/// Before a fight that would cost half its health, it uses something that guards or boosts it.
pub(super) fn prepare(world: &mut World) -> Option<Command> {
    let (threat, blows) = weigh_up(world);
    if blows < 3 || threat.saturating_mul(blows) < world.hero().health(world.content()) / 2 {
        return None;
    }
    let at = world.hero().at;
    let aids = ["guard", "boost"].into_iter().flat_map(|name| items_with(world, name));
    let commands =
        aids.map(|(item, _)| Command::Use(item.clone(), (world.content()[&item].target == Target::Cell).then_some(at)));
    first_legal(world, commands.collect())
}

/// A weapon on the weakest enemy in reach.
pub(super) fn strike(world: &mut World) -> Option<Command> {
    let mut enemies = world.enemies_in_sight();
    enemies.sort_by_key(|enemy| enemy.health(world.content()));
    first_legal(world, enemies.iter().map(|enemy| Command::Attack(enemy.at)).collect())
}

/// A weapon, unless the same enemy would outlast it and something else would do more harm.
pub(super) fn hardest_blow(world: &mut World) -> Option<Command> {
    let Some(Command::Attack(at)) = strike(world) else { return cast(world, 0) };
    let (hero, enemy) = (world.hero().id, world.actor_at(at)?);
    let (health, enemy) = (enemy.health(world.content()), enemy.id);
    let dealt = world.forecast(hero, enemy);
    // What the enemy fends off of the weapon is a fair guess at what it would fend off of a spell.
    let is_worth_more = (dealt < health).then(|| cast(world, dealt + 2)).flatten();
    is_worth_more.or(Some(Command::Attack(at)))
}

/// A spell or a bomb, where it catches the most enemies and spares the hero.
fn cast(world: &mut World, least_harm: i64) -> Option<Command> {
    let (rules, hero) = (world.rules().clone(), world.hero().at);
    let content = rules.content();
    let enemies: Vec<Pos> = world.enemies_in_sight().iter().map(|enemy| enemy.at).collect();
    let mut commands = Vec::new();
    for (item, damage) in items_with(world, "damage").into_iter().filter(|_| !enemies.is_empty()) {
        let boosts =
            content.game().stats.keys().filter(|stat| content[&item].hints.contains_key(&*format!("adds_{stat}")));
        let damage = damage + boosts.map(|stat| world.hero().stat(stat, content)).sum::<i64>();
        if content[&item].target == Target::None {
            let caught = enemies.iter().filter(|enemy| enemy.steps_to(hero) <= 2).count() as i64;
            commands.extend((caught > 0).then(|| (caught * damage, Command::Use(item, None))));
            continue;
        }
        let areas = enemies.iter().map(|&at| (at, world.cells_touched(&item, at)));
        for (at, area) in areas.filter(|(_, area)| !area.is_empty() && !area.contains(&hero)) {
            let caught = enemies.iter().filter(|enemy| area.contains(enemy)).count() as i64;
            commands.push((caught * damage, Command::Use(item.clone(), Some(at))));
        }
    }
    commands.retain(|&(harm, _)| harm >= least_harm);
    commands.sort_by_key(|&(harm, _)| std::cmp::Reverse(harm));
    first_legal(world, commands.into_iter().map(|(_, command)| command).collect())
}
