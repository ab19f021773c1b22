//! What a bot does about meters that run down, and about what cannot be fought.

use super::{
    first_legal,
    judge::hint,
    kit::{Hinted, Kit, hints_of},
    on_self,
};
use delvers_content::Name;
use delvers_grid::{Direction, Pos};
use delvers_world::{Command, Usable, World};

/// At or below this percentage, a meter is refilled with any item that can do it.
const LOW: i64 = 15;

/// Out of a fight, fills each meter if nothing would be wasted. In a fight, fills only a meter that is empty.
pub(super) fn refill_meters(world: &mut World, kit: &Kit, meters: &[Name]) -> Option<Command> {
    let (is_calm, mut commands) = (world.enemies_in_sight().is_empty(), Vec::new());
    for meter in meters {
        let fillers = kit.with_hint(meter);
        let Some(level) = (!fillers.is_empty()).then(|| world.shown_meter(meter)).flatten() else { continue };
        let is_last_resort = |item: &Usable| hints_of(item, world.content()).contains_key("last_resort");
        let is_wanted = |(item, amount): &&Hinted| match is_calm {
            true => level <= LOW || (level + amount <= 100 && !is_last_resort(item)),
            false => level == 0,
        };
        let mut wanted: Vec<_> = fillers.iter().filter(is_wanted).map(|(item, _)| item).collect();
        wanted.sort_by_cached_key(|item| is_last_resort(item));
        commands.extend(wanted.into_iter().map(|item| on_self(item, world)));
    }
    first_legal(world, commands)
}

/// The cell of the nearest visible actor that has the hint `flee`.
fn nearest_danger(world: &World) -> Option<Pos> {
    let actors = world.level().actors().filter(|actor| world.shows(actor));
    let feared = actors.filter(|actor| hint(&world.content()[&actor.def].hints, "flee").is_some());
    feared.map(|actor| world.cell_to_aim_at(actor)).min_by_key(|&at| world.steps(at, world.hero().at))
}

/// When next to an actor with the hint `flee`, uses a `ward` item, or else steps away toward open ground.
pub(super) fn flee(world: &mut World, kit: &Kit) -> Option<Command> {
    let hero = world.hero().at;
    let danger = nearest_danger(world).filter(|&at| world.steps(at, hero) == 1)?;
    let is_clear = |pos| world.is_free(pos) && !world.is_hazard(pos);
    let mut ways: Vec<Direction> =
        world.compass().directions().iter().copied().filter(|&way| is_clear(hero.step(way))).collect();
    ways.sort_by_cached_key(|&way| {
        let room = world.compass().neighbours(hero.step(way)).filter(|&pos| is_clear(pos)).count();
        std::cmp::Reverse((room, hero.step(way).distance_squared(danger)))
    });
    let wards = kit.with_hint("ward").iter().map(|(item, _)| on_self(item, world));
    let commands = wards.chain(ways.into_iter().map(Command::Step)).collect();
    first_legal(world, commands)
}

/// Whether the command is a step that ends next to the nearest actor with the hint `flee`.
pub(super) fn approaches_danger(world: &World, command: &Command) -> bool {
    let Command::Step(way) = command else { return false };
    nearest_danger(world).is_some_and(|at| world.steps(at, world.hero().at.step(*way)) <= 1)
}
