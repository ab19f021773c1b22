//! The moves that the tactician tries in a fight, the likeliest first. It reads no hints to find them.

use super::future::{HORIZON, Move};
use crate::bot::fighter::Fighter;
use delvers_content::defs::Target;
use delvers_grid::{Direction, Pos, path_to_nearest};
use delvers_world::{Command, Usable, World};

/// How many of the nearest enemies are aimed at.
const ENEMIES: usize = 3;

/// How many cells are aimed at for what is on their ground.
const GROUND_CELLS: usize = 4;

pub(super) fn worth_trying(world: &mut World, fighter: &Fighter) -> Vec<Move> {
    if world.prompt().is_some() {
        return fighter.preferences.offers(world).into_iter().map(|offer| vec![Command::Choose(offer.name)]).collect();
    }
    let (hero, enemies) = (world.hero().at, world.enemy_cells());
    let enemies = &enemies[..enemies.len().min(ENEMIES)];

    // Walking into a prop would show what it hides, and walking into an enemy is among the attacks.
    let is_a_walk =
        |to: Pos| world.actor_at(to).is_none() && (world.is_walkable(to) || world.level().prop_at(to).is_none());
    let mut ways: Vec<Direction> =
        world.compass().directions().iter().copied().filter(|&way| is_a_walk(hero.step(way))).collect();
    ways.sort_by_cached_key(|&way| {
        world.compass().neighbours(hero.step(way)).filter(|&pos| world.is_walkable(pos)).count()
    });
    let attacks = enemies.iter().copied().map(Command::Attack);
    let mut ranked: Vec<(usize, Command)> =
        attacks.chain(ways.into_iter().map(Command::Step)).chain([Command::Wait]).map(|it| (0, it)).collect();
    ranked.retain(|(_, command)| world.check(command).is_ok());

    // Each item gets its best target before any gets its second.
    for usable in &fighter.kit.usables {
        let uses = targets(world, usable, enemies).into_iter().map(|at| usable.command(at));
        let legal = uses.filter(|command| world.check(command).is_ok());
        ranked.extend(legal.enumerate().map(|(rank, command)| (1 + 2 * rank, command)));
    }
    let (hero, content) = (world.hero(), world.content());
    let gear = hero.bag(content).filter(|stack| content[&stack.item].slot.is_some());
    let gear = gear.map(|stack| hero.short_key_of(stack));
    let gear = gear.filter(|key| !fighter.preferences.settings.banned_items.contains(&key.def));
    let gear: Vec<Command> = gear.map(Command::Equip).collect();
    ranked.extend(gear.iter().map(|equip| (4, equip.clone())));

    let mut ranked: Vec<(usize, Move)> = ranked.into_iter().map(|(rank, command)| (rank, vec![command])).collect();
    // What pushes may be the weapon in hand, something to use, or gear in the bag.
    for walk in enemies.first().map(|&enemy| flanking_walks(world, enemy)).unwrap_or_default() {
        let aimed = fighter.kit.usables.iter().filter(|usable| usable.aim(content).target != Target::None);
        ranked.extend(aimed.map(|usable| (4, [&walk[..], &[usable.command(Some(enemies[0]))]].concat())));
        ranked.extend(gear.iter().map(|equip| (4, [std::slice::from_ref(equip), &walk].concat())));
        ranked.push((2, walk));
    }

    ranked.sort_by_key(|(rank, _)| *rank);
    let mut moves: Vec<Move> = Vec::new();
    ranked.into_iter().for_each(|(_, commands)| moves.extend((!moves.contains(&commands)).then_some(commands)));
    moves
}

/// Walks, out of its reach, to each side of an enemy from which it has a hazard or a pit behind it.
fn flanking_walks(world: &World, enemy: Pos) -> Vec<Move> {
    let is_trap = |pos: Pos| world.is_hazard(pos) || world.terrain_def(pos).is_some_and(|it| it.pit);
    let walk_for = |push: Direction| {
        let (behind, (dx, dy)) = (enemy.step(push), push.delta());
        let side = Some(enemy.offset(-dx, -dy)).filter(|&side| world.is_free(side))?;
        let is_safe =
            |pos: Pos| pos == side || world.is_free(pos) && !world.is_hazard(pos) && world.steps(pos, enemy) > 1;
        let find_route = || {
            path_to_nearest(world.compass(), world.hero().at, world.level().layout().size(), is_safe, |pos| pos == side)
        };
        let route = (is_trap(behind) || is_trap(behind.step(push))).then(find_route)??;
        let from = [world.hero().at].into_iter().chain(route.iter().copied());
        let steps = from.zip(&route).map(|(from, &to)| Command::Step(world.compass().toward(from, to)));
        (1..HORIZON).contains(&route.len()).then(|| steps.collect())
    };
    world.compass().directions().iter().copied().filter_map(walk_for).collect()
}

fn targets(world: &World, usable: &Usable, enemies: &[Pos]) -> Vec<Option<Pos>> {
    let cells = match usable.aim(world.content()).target {
        Target::None => return vec![None],
        Target::Enemy => enemies.to_vec(),
        Target::Ally => {
            let friends = world.level().actors().filter(|actor| world.is_peaceful(actor));
            [world.hero().at].into_iter().chain(friends.map(|actor| actor.at).take(ENEMIES)).collect()
        }
        Target::Cell => cells_to_aim_at(world, usable, enemies),
    };
    cells.into_iter().map(Some).collect()
}

/// The enemies' cells; the ground near them; a cell beside them and away from the hero; a cell far off; the hero's.
fn cells_to_aim_at(world: &World, usable: &Usable, enemies: &[Pos]) -> Vec<Pos> {
    let hero = world.hero().at;
    let to_enemy = |pos: Pos| enemies.iter().map(|&enemy| world.steps(enemy, pos)).min().unwrap_or(0);
    let mut others = world.cells_in_range(usable);
    others.retain(|pos| *pos != hero && !enemies.contains(pos));
    others.sort_by_cached_key(|&pos| (to_enemy(pos), std::cmp::Reverse(world.steps(pos, hero))));

    let ground_of = |pos: Pos| {
        let prop = world.level().prop_at(pos).map(|prop| prop.def.id());
        let field = || world.fields_at(pos).next().map(|(id, ..)| id.id());
        prop.or_else(field).or(world.terrain_at(pos).map(|terrain| terrain.id()))
    };
    // One cell of each kind of ground comes before the second of any.
    let mut kinds = Vec::new();
    let mut ground: Vec<(usize, Pos)> = Vec::new();
    for (pos, kind) in others.iter().filter_map(|&pos| Some((pos, ground_of(pos)?))) {
        ground.push((kinds.iter().filter(|earlier| **earlier == kind).count(), pos));
        kinds.push(kind);
    }
    ground.sort_by_key(|(rank, _)| *rank);
    let ground = ground.into_iter().map(|(_, pos)| pos).take(GROUND_CELLS);

    let ends = others.first().into_iter().chain(others.last()).copied();
    enemies.iter().copied().chain(ground).chain(ends).chain([hero]).collect()
}
