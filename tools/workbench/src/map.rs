//! A level as it is when the hero arrives, for `delvers map`.

use delvers_content::{Content, Ref, defs::TerrainDef};
use delvers_grid::{Cell, Pos, Rect};
use delvers_world::{Actor, Sketch, World};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet, HashMap};

fn others(world: &World) -> impl Iterator<Item = &Actor> {
    world.level().actors().filter(|actor| actor.id != world.hero().id)
}

fn rows(world: &World, overlay: impl Fn(Pos) -> Option<char>) -> Vec<String> {
    let layout = world.level().layout();
    let ground = |pos| match layout.cell(pos) {
        _ if world.terrain_def(pos).is_some_and(|it| it.opened.is_some()) => '+',
        _ if !world.is_walkable(pos) => '#',
        Cell::Doorway => '+',
        _ => '.',
    };
    let row = |y| {
        (0..layout.size().w).map(|x| Pos::new(x, y)).map(|pos| overlay(pos).unwrap_or_else(|| ground(pos))).collect()
    };
    (0..layout.size().h).map(row).collect()
}

/// Returns the level's rows, rooms, start, actors, terrain and props as JSON.
pub fn to_json(world: &World) -> Value {
    let level = world.level();
    json!({
        "seed": world.seed(),
        "rows": rows(world, |_| None),
        "rooms": level.layout().rooms(),
        "start": world.hero().at,
        "actors": others(world).map(|actor| json!({ "id": actor.def, "at": actor.at, "hostile": world.is_hostile(actor) })).collect::<Value>(),
        "terrain": by_terrain(level.terrains()),
        "props": level.props().map(|(at, prop)| json!({ "id": prop.def, "at": at })).collect::<Value>(),
    })
}

/// Draws the map and a legend. Each kind of actor gets a lowercase letter, each kind of prop a capital, and each terrain its glyph.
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
    legend.extend(mark_terrains(level.terrains(), world.content(), &mut marks));
    let is_buried = |pos| Rect::around(pos, 1).cells().all(|next| !level.layout().is_open(next));
    let rows = rows(world, |pos| marks.get(&pos).copied().or(is_buried(pos).then_some(' ')));
    let drawing: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    format!("{}, seed {}\n{}\n{}\n", level.id(), world.seed(), drawing.join("\n"), legend.join(", "))
}

fn by_terrain<'a>(cells: impl Iterator<Item = (Pos, &'a Ref<TerrainDef>)>) -> BTreeMap<&'a Ref<TerrainDef>, Vec<Pos>> {
    let mut all: BTreeMap<_, Vec<Pos>> = BTreeMap::new();
    cells.for_each(|(pos, terrain)| all.entry(terrain).or_default().push(pos));
    all
}

/// Marks the cells that have no mark yet with their terrain's sign. Returns the entries for the legend.
fn mark_terrains<'a>(
    cells: impl Iterator<Item = (Pos, &'a Ref<TerrainDef>)>,
    content: &Content,
    marks: &mut HashMap<Pos, char>,
) -> Vec<String> {
    let (all, mut taken, mut legend) = (by_terrain(cells), vec!['#', '.', '+', '@'], Vec::new());
    let wishes: Vec<char> = all.keys().filter_map(|&terrain| content[terrain].glyph).collect();
    for (terrain, cells) in all {
        // A terrain whose own glyph is taken gets a sign that no other terrain wants.
        let spare = "%&*_!$<>0123456789".chars().filter(|it| !wishes.contains(it));
        let own = content[terrain].glyph.filter(|it| !it.is_alphabetic() && !it.is_control());
        let sign = own.into_iter().chain(spare).find(|it| !taken.contains(it)).unwrap_or('?');
        taken.push(sign);
        legend.push(format!("{sign} {terrain} x{}", cells.len()));
        cells.into_iter().for_each(|at| _ = marks.entry(at).or_insert(sign));
    }
    legend
}

/// Draws a draft as one step left it.
pub fn sketch_to_text(Sketch { step, cells, terrains }: &Sketch, content: &Content) -> String {
    let mut marks = HashMap::new();
    let legend = mark_terrains(terrains.iter().map(|(&pos, terrain)| (pos, terrain)), content, &mut marks);
    let sign = |pos: Pos| match cells.at(pos) {
        _ if let Some(&mark) = marks.get(&pos) => mark,
        Cell::Wall if Rect::around(pos, 1).cells().all(|next| cells.at(next) == Cell::Wall) => ' ',
        Cell::Wall => '#',
        Cell::Doorway => '+',
        Cell::Corridor | Cell::Room(_) => '.',
    };
    let row = |y| (0..cells.size().w).map(|x| sign(Pos::new(x, y))).collect::<String>().trim_end().to_owned() + "\n";
    format!("after the step `{step}`\n{}{}\n", (0..cells.size().h).map(row).collect::<String>(), legend.join(", "))
}
