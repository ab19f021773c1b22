//! A level as it is when the hero arrives, for `delvers map`.

use delvers_grid::{Cell, Pos, Rect};
use delvers_world::{Actor, World};
use serde_json::{Value, json};
use std::collections::{BTreeSet, HashMap};

fn others(world: &World) -> impl Iterator<Item = &Actor> {
    world.level().actors().filter(|actor| actor.id != world.hero().id)
}

fn rows(world: &World, overlay: impl Fn(Pos) -> Option<char>) -> Vec<String> {
    let layout = world.level().layout();
    let ground = |pos| match layout.cell(pos) {
        _ if !world.is_walkable(pos) => '#',
        Cell::Doorway => '+',
        _ => '.',
    };
    let row = |y| {
        (0..layout.size().w).map(|x| Pos::new(x, y)).map(|pos| overlay(pos).unwrap_or_else(|| ground(pos))).collect()
    };
    (0..layout.size().h).map(row).collect()
}

/// Returns the level's rows, rooms, start, actors and props as JSON.
pub fn to_json(world: &World) -> Value {
    let (level, content) = (world.level(), world.content());
    json!({
        "seed": world.seed(),
        "rows": rows(world, |_| None),
        "rooms": level.layout().rooms(),
        "start": world.hero().at,
        "actors": others(world).map(|actor| json!({ "id": actor.def, "at": actor.at, "hostile": actor.is_hostile(content) })).collect::<Value>(),
        "props": level.props().map(|(at, prop)| json!({ "id": prop.def, "at": at })).collect::<Value>(),
    })
}

/// Draws the map and a legend. Each kind of actor gets a lowercase letter, and each kind of prop a capital.
pub fn to_text(world: &World) -> String {
    let level = world.level();
    let actors: Vec<(Pos, &str)> = others(world).map(|actor| (actor.at, actor.def.as_str())).collect();
    let props: Vec<(Pos, &str)> = level.props().map(|(at, prop)| (at, prop.def.as_str())).collect();
    let mut marks = HashMap::from([(world.hero().at, '@')]);
    let mut legend = Vec::new();
    for (things, letters) in [(actors, 'a'..='z'), (props, 'A'..='Z')] {
        let kinds: BTreeSet<&str> = things.iter().map(|&(_, kind)| kind).collect();
        for (kind, letter) in kinds.into_iter().zip(letters.chain(std::iter::repeat('?'))) {
            let cells: Vec<Pos> = things.iter().filter(|&&(_, other)| other == kind).map(|&(at, _)| at).collect();
            legend.push(format!("{letter} {kind} x{}", cells.len()));
            cells.into_iter().for_each(|at| _ = marks.entry(at).or_insert(letter));
        }
    }
    let is_buried = |pos| Rect::around(pos, 1).cells().all(|next| !level.layout().is_open(next));
    let rows = rows(world, |pos| marks.get(&pos).copied().or(is_buried(pos).then_some(' ')));
    let drawing: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    format!("{}, seed {}\n{}\n{}\n", level.id(), world.seed(), drawing.join("\n"), legend.join(", "))
}
