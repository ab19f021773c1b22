//! What a bot does about danger.

use super::{
    first_legal,
    kit::{Kit, hints_of},
    on_self, step_to,
};
use delvers_content::defs::Target;
use delvers_grid::{Direction, Pos, Rect};
use delvers_world::{ActorId, Command, Usable, World};

/// Steps off a marked or harmful cell, to the safe neighbour with the fewest adjacent enemies.
pub(super) fn dodge(world: &mut World) -> Option<Command> {
    let hero = world.hero().at;
    let is_covered = world.is_hazard(hero) && world.level().areas().iter().any(|area| area.covers(hero));
    let is_threatened = is_covered || is_in_a_harmful_field(world, hero);
    let looks_free = |pos| world.is_walkable(pos) && (world.is_free(pos) || !world.is_revealed(pos));
    let mut ways: Vec<Direction> = world
        .compass()
        .directions()
        .iter()
        .copied()
        .filter(|&way| is_threatened && looks_free(hero.step(way)))
        .collect();
    ways.retain(|&way| !world.is_hazard(hero.step(way)));
    ways.sort_by_cached_key(|&way| {
        world.enemies_in_sight().iter().filter(|enemy| world.steps(world.body_of(enemy), hero.step(way)) == 1).count()
    });
    first_legal(world, ways.into_iter().map(Command::Step).collect()).or_else(|| leave_harmful_ground(world))
}

/// A terrain to avoid has done its harm once the hero is on it, but a field goes on harming.
pub(super) fn is_in_a_harmful_field(world: &World, pos: Pos) -> bool {
    world.fields_at(pos).any(|(_, field, _)| field.avoid)
}

pub(super) fn is_marked(world: &World, pos: Pos) -> bool {
    world.level().areas().iter().any(|area| area.covers(pos) && world.content()[&area.effect].warning)
}

/// Heads for the nearest safe cell from the middle of a fire or a cloud.
fn leave_harmful_ground(world: &mut World) -> Option<Command> {
    let is_safe = |pos| world.level().is_seen(pos) && world.is_free(pos) && !world.is_hazard(pos);
    let route = is_in_a_harmful_field(world, world.hero().at).then(|| world.route(is_safe))??;
    step_to(world, *route.first()?)
}

/// The enemies in sight that could strike next round, each with its health.
fn near_enemies(world: &World) -> Vec<(ActorId, i64)> {
    let near =
        world.enemies_in_sight().into_iter().filter(|enemy| world.steps(world.body_of(enemy), world.hero().at) <= 2);
    near.map(|enemy| (enemy.id, enemy.health(world.content()))).collect()
}

/// The total damage that the nearby enemies could deal before the hero's next turn.
fn threat(world: &mut World) -> i64 {
    near_enemies(world).into_iter().map(|(enemy, _)| threat_of(world, enemy)).sum()
}

fn threat_of(world: &mut World, enemy: ActorId) -> i64 {
    let actions = world.actor(enemy).map_or(1, |actor| world.forecast_actions(actor).max(1));
    world.forecast(enemy, ActorId::HERO).saturating_mul(actions.into())
}

/// How many attacks the hero needs to kill all the nearby enemies.
fn blows_needed(world: &mut World) -> i64 {
    let enemies = near_enemies(world);
    let blows = |(enemy, health): (ActorId, i64)| {
        let dealt = world.forecast(ActorId::HERO, enemy).max(1);
        (health + dealt - 1) / dealt
    };
    enemies.into_iter().map(blows).sum()
}

/// The pools that a bot looks after.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pools {
    All,
    Vital,
}

/// With no enemy near, refills any pool if nothing would be wasted. Otherwise heals only if the next round could kill the
/// hero, and striking would not do more.
pub(super) fn recover(world: &mut World, kit: &Kit, pools: Pools) -> Option<Command> {
    let (content, is_calm) = (world.content(), near_enemies(world).is_empty());
    let mut commands = Vec::new();
    for (pool, def) in content.game().pools.iter().filter(|(_, def)| def.vital || is_calm && pools == Pools::All) {
        let remedies = kit.with_hint(if def.vital { "heal" } else { pool });
        if remedies.is_empty() {
            continue;
        }
        let missing = world.hero().stat(pool, content) - world.hero().pool(pool, content);
        if missing == 0 {
            continue;
        }

        // An item with the hint `last_resort` is kept until half the pool is gone.
        let is_needed = |item: &Usable| {
            !hints_of(item, content).contains_key("last_resort") || missing >= world.hero().pool(pool, content)
        };
        let fitting = remedies.iter().filter(|(item, amount)| (1..=missing).contains(amount) && is_needed(item));
        commands.extend(fitting.map(|(item, _)| on_self(item, world)));
    }
    let most_healed = kit.with_hint("heal").first().map_or(0, |(_, amount)| *amount);
    (!commands.is_empty() && (is_calm || must_heal(world, most_healed))).then(|| first_legal(world, commands))?
}

/// Whether healing by `amount` is better than fighting on.
fn must_heal(world: &mut World, amount: i64) -> bool {
    const MARGIN: i64 = 2;
    let (health, threat) = (world.hero().health(world.content()), threat(world));
    if health > threat + MARGIN {
        return false;
    }
    let Some(Command::Attack(at)) = strike(world) else { return true };
    let Some((enemy, its_health)) = world.actor_at(at).map(|it| (it.id, it.health(world.content()))) else {
        return true;
    };
    if world.forecast(ActorId::HERO, enemy) >= its_health {
        return health <= threat - threat_of(world, enemy);
    }
    // Healing that the next round undoes is put off for as long as the hero can bear that round.
    amount > threat || health <= threat
}

/// Uses a `guard` or `boost` item before a fight that would cost half of the hero's health.
pub(super) fn prepare(world: &mut World, kit: &Kit) -> Option<Command> {
    let nearest = world.cell_to_aim_at(world.actor(near_enemies(world).first()?.0)?);
    let aids = ["guard", "boost"].into_iter().flat_map(|name| kit.with_hint(name));
    let commands = aids.map(|(aid, _)| match aid.aim(world.content()).target {
        Target::Enemy => aid.command(Some(nearest)),
        _ => on_self(aid, world),
    });
    let aid = first_legal(world, commands.collect())?;
    let blows = blows_needed(world);
    (blows >= 3 && threat(world).saturating_mul(blows) >= world.hero().health(world.content()) / 2).then_some(aid)
}

/// Attacks the enemy in reach that has the least health.
pub(super) fn strike(world: &mut World) -> Option<Command> {
    let mut enemies = world.enemies_in_sight();
    enemies.sort_by_cached_key(|enemy| enemy.health(world.content()));
    first_legal(world, enemies.iter().map(|enemy| Command::Attack(world.cell_to_aim_at(enemy))).collect())
}

/// Attacks, unless the enemy would survive the attack and an item would deal more damage.
pub(super) fn best_attack(world: &mut World, kit: &Kit) -> Option<Command> {
    let Some(Command::Attack(at)) = strike(world) else { return use_damage_item(world, kit, 0) };
    let (hero, enemy) = (world.hero().id, world.actor_at(at)?);
    let (health, enemy) = (enemy.health(world.content()), enemy.id);
    let dealt = world.forecast(hero, enemy);
    // The enemy's defence against an attack is a fair estimate of its defence against a spell.
    let is_worth_more = (dealt < health).then(|| use_damage_item(world, kit, dealt + 2)).flatten();
    is_worth_more.or(Some(Command::Attack(at)))
}

fn holds_a_friend(world: &World, pos: Pos) -> bool {
    pos == world.hero().at || world.is_revealed(pos) && world.actor_at(pos).is_some_and(|it| world.is_peaceful(it))
}

/// Uses the item or ability with the hint `damage` that deals the most in total, at least `min_damage`, and spares friends.
fn use_damage_item(world: &mut World, kit: &Kit, min_damage: i64) -> Option<Command> {
    let (rules, hero) = (world.rules().clone(), world.hero().at);
    let content = rules.content();
    let enemies: Vec<(Pos, Rect)> =
        world.enemies_in_sight().iter().map(|it| (world.cell_to_aim_at(it), world.body_of(it))).collect();
    let (mut best, mut needed) = (None, min_damage);
    for (item, damage) in enemies.first().map(|_| kit.with_hint("damage"))? {
        let boosts = hints_of(item, content).keys().filter_map(|hint| hint.strip_prefix("adds_"));
        let boosts = boosts.filter(|stat| content.game().stats.contains_key(*stat));
        let damage = damage + boosts.map(|stat| world.hero().stat(stat, content)).sum::<i64>();
        let is_aimed = item.aim(content).target != Target::None;
        for &(at, _) in if is_aimed { &enemies[..] } else { &enemies[..1] } {
            // Trying a target runs the item's scripts, so stop once not even hitting every enemy would be enough.
            if damage.max(0).saturating_mul(enemies.len() as i64) < needed {
                break;
            }
            let command = item.command(is_aimed.then_some(at));
            let caught = if is_aimed {
                let area = Some(world.cells_touched(item, at))
                    .filter(|area| !area.is_empty() && !area.iter().any(|&pos| holds_a_friend(world, pos)));
                area.map(|area| enemies.iter().filter(|(_, body)| area.iter().any(|&pos| body.contains(pos))).count())
            } else {
                let near = enemies.iter().filter(|(at, _)| world.steps(*at, hero) <= 2).count();
                (near > 0 && world.check(&command).is_ok()).then_some(near)
            };
            if let Some(total) = caught.map(|count| damage.saturating_mul(count as i64)).filter(|&it| it >= needed)
                && !(is_aimed
                    && item.aim(content).strikes.is_some()
                    && !world.forecast_ground_within(item, at, hero.into()).cells.is_empty())
            {
                (best, needed) = (Some(command), total.saturating_add(1));
            }
        }
    }
    best
}
