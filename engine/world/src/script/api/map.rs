//! Host functions that query cells and paths.

use super::{Registry, look, track};
use crate::{
    World,
    script::{
        charge,
        lending::{RhaiResult, lent_compass},
        list, optional,
    },
};
use delvers_grid::{Cell, FlowMap, Pos, path_to_nearest};
use rhai::{Array, Dynamic};

pub(super) fn at<T>(place: &Dynamic, question: impl FnOnce(&mut World, Pos) -> T) -> RhaiResult<T> {
    look(|world| world.locate(place).map(|pos| question(world, pos)))
}

/// A place that is a plain cell. Reading it needs no world, so it works in a level's step too.
fn cell_of(place: &Dynamic) -> Option<Pos> {
    place.read_lock::<Pos>().map(|pos| *pos)
}

/// Asks about the nearest cells of two places.
fn between<T>(from: &Dynamic, to: &Dynamic, question: impl FnOnce(&mut World, Pos, Pos) -> T) -> RhaiResult<T> {
    look(|world| {
        Ok(world.extent_of(from)?.nearest_cells(world.extent_of(to)?)).map(|(from, to)| question(world, from, to))
    })
}

pub(super) fn coordinate(value: i64) -> i32 {
    value.clamp((-Pos::MAX_COORDINATE).into(), Pos::MAX_COORDINATE.into()) as i32
}

fn room_cells(world: &World, pos: Pos, most: usize) -> Dynamic {
    let layout = world.level().layout();
    let Some(room) = layout.room_at(pos) else { return list::<Pos>([]) };
    let (middle, mut cells) = (layout.middle_of(room), layout.room_cells(room).collect::<Vec<Pos>>());
    cells.sort_by_cached_key(|cell| cell.distance_squared(middle));
    charge(cells.len().min(most).max(cells.len() / 8));
    list(cells.into_iter().take(most))
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Look: cells and paths";
    api.add_basics(Pos::to_string);
    api.add("pos(x: int, y: int) -> Pos", "A cell, counted from the top left, from 0.", |x: i64, y: i64| {
        Pos::new(coordinate(x), coordinate(y))
    });
    api.add(
        "Pos.pos -> Pos",
        "The cell itself, so that one script can serve a prop and a terrain.",
        |pos: &mut Pos| *pos,
    );
    api.add("Pos.x -> int", "The cell's column.", |pos: &mut Pos| i64::from(pos.x));
    api.add("Pos.y -> int", "The cell's row.", |pos: &mut Pos| i64::from(pos.y));
    api.add(
        "offset(place: Place, dx: int, dy: int) -> Pos",
        "The cell `dx` columns and `dy` rows from the place.",
        |place: Dynamic, dx: i64, dy: i64| {
            let pos = cell_of(&place).map_or_else(|| at(&place, |_, pos| pos), Ok)?;
            RhaiResult::Ok(Pos::new(
                coordinate(dx.saturating_add(pos.x.into())),
                coordinate(dy.saturating_add(pos.y.into())),
            ))
        },
    );
    api.add(
        "distance(from: Place, to: Place) -> int",
        "The number of steps between the nearest cells of two places, ignoring walls. A diagonal is one step if the game has eight `directions`.",
        |from: Dynamic, to: Dynamic| {
            if let Some((from, to)) = cell_of(&from).zip(cell_of(&to)) {
                return Ok(i64::from(lent_compass().steps(from, to)));
            }
            track(|world| Ok(i64::from(world.compass().steps(world.track_place(&from)?, world.track_place(&to)?))))
        },
    );
    api.add(
        "line_of_sight(from: Place, to: Place) -> bool",
        "Whether nothing blocks the view between two places.",
        |from: Dynamic, to: Dynamic| between(&from, &to, |world, from, to| world.is_clear_between(from, to)),
    );
    api.add(
        "path(from: Place, to: Place) -> [Pos] or ()",
        "A shortest path, without its first cell, or `()` if there is none. Actors and unlocked doors do not block it.",
        |from: Dynamic, to: Dynamic| {
            between(&from, &to, |world, from, to| {
                world.charge_for_search();
                let path = path_to_nearest(
                    world.compass(),
                    from,
                    world.level().layout().size(),
                    |pos| pos == to || world.is_crossable(pos),
                    |pos| pos == to,
                );
                path.map_or(Dynamic::UNIT, list)
            })
        },
    );
    api.add(
        "nearest_first(places: [Place], from: Place) -> [Place]",
        "The places sorted by walking distance. Ties go top to bottom, then left to right.",
        |places: Array, from: Dynamic| {
            look(|world| {
                let cells = world.locate_all(&places)?;
                world.charge_for_search();
                let flow = world.flow_to(world.extent_of(&from)?, None);
                let mut sorted: Vec<(Pos, Dynamic)> = cells.into_iter().zip(places).collect();
                sorted.sort_by_cached_key(|&(pos, _)| (flow.distance(pos).unwrap_or(u32::MAX), pos));
                Ok(sorted.into_iter().map(|(_, place)| place).collect::<Array>())
            })
        },
    );
    api.add("neighbours(place: Place) -> [Pos]", "The adjacent cells that are not walls.", |place: Dynamic| {
        look(|world| {
            Ok(list(
                world.compass().around(world.extent_of(&place)?).filter(|&next| world.level().layout().is_open(next)),
            ))
        })
    });
    api.add(
        "square(centre: Place, radius: int) -> [Pos]",
        "The cells within `radius` each way that no wall or `airtight` terrain cuts off from the centre. Radius 1 is 3 by 3.",
        |place: Dynamic, radius: i64| {
            look(|world| Ok(list(world.square(world.extent_of(&place)?, radius.clamp(0, 100) as i32).into_iter().inspect(|_| charge(2)))))
        },
    );
    api.add(
        "ray(from: Place, toward: Place, length: int) -> [Pos]",
        "A straight line of cells after `from`, in the direction nearest to `toward`. It stops at a wall or an `airtight` terrain.",
        |from: Dynamic, toward: Dynamic, length: i64| {
            between(&from, &toward, |world, from, toward| list(world.ray(from, toward, length.max(0) as usize)))
        },
    );
    api.add(
        "room_cells(place: Place) -> [Pos]",
        "The floor cells of the place's room, from the middle outward. Empty in a corridor or doorway.",
        |place: Dynamic| at(&place, |world, pos| room_cells(world, pos, usize::MAX)),
    );
    api.add(
        "room_cells(place: Place, most: int) -> [Pos]",
        "The first `most` floor cells of the room. A drawn room may have more cells than an array can hold.",
        |place: Dynamic, most: i64| at(&place, |world, pos| room_cells(world, pos, most.max(0) as usize)),
    );
    api.add(
        "terrain(place: Place) -> string",
        "The cell's kind, whatever terrain lies on it: `\"wall\"`, `\"floor\"` or `\"doorway\"`.",
        |place: Dynamic| {
            at(&place, |world, pos| match world.level().layout().cell(pos) {
                Cell::Wall => "wall",
                Cell::Doorway => "doorway",
                Cell::Corridor | Cell::Room(_) => "floor",
            })
        },
    );
    api.add(
        "is_free(place: Place) -> bool",
        "Whether an actor that moves as the hero does could step onto the cell now.",
        |place: Dynamic| at(&place, |world, pos| world.is_free(pos)),
    );
    api.add(
        "is_hazard(place: Place) -> bool",
        "Whether the cell has a terrain, field, prop or effect that should be avoided.",
        |place: Dynamic| at(&place, |world, pos| world.is_hazard(pos)),
    );
    api.add(
        "is_explored(place: Place) -> bool",
        "False in a room that the hero has never entered.",
        |place: Dynamic| at(&place, |world, pos| !world.level().is_unexplored(pos)),
    );
    api.add(
        "would_cut_off(place: Place) -> bool",
        "Whether blocking the cell would disconnect its neighbours from each other.",
        |place: Dynamic| {
            at(&place, |world, pos| {
                world.charge_for_search();
                let sides: Vec<Pos> =
                    world.compass().neighbours(pos).filter(|&next| world.is_crossable(next)).collect();
                let flow = |&first: &Pos| {
                    FlowMap::toward(world.compass(), first, world.level().layout().size(), |cell| {
                        cell != pos && world.is_crossable(cell)
                    })
                };
                sides.first().map(flow).is_some_and(|flow| sides.iter().any(|&side| flow.distance(side).is_none()))
            })
        },
    );
    api.add(
        "nearest_free(place: Place) -> Pos or ()",
        "The free cell without a prop that is nearest on foot.",
        |place: Dynamic| {
            at(&place, |world, pos| optional(world.nearest_free(pos, |cell| world.level().prop_at(cell).is_none())))
        },
    );
}
