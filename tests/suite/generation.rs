//! What must hold of every generated labyrinth.

use crate::support::*;
use delvers_content::defs::{ItemDef, PropDef, TerrainDef};
use delvers_grid::{Pos, RoomId, flood};
use delvers_world::{Start, World};
use serde_json::Value;
use std::collections::HashSet;

type Cell = (i64, i64);

fn cell(value: &Value) -> Cell {
    (value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

/// The cells that the hero can get to from the start, on ground that is safe and that play cannot destroy.
fn safely_reached(world: &World, opens: impl Fn(&TerrainDef) -> bool) -> HashSet<Pos> {
    let (level, content) = (world.level(), world.content());
    let is_safe = |pos: Pos| {
        // Walks avoid the way to a side labyrinth, but stepping on it does no harm.
        let is_a_side_way = |it: &&PropDef| it.script.as_ref().is_some_and(|it| it.id().bare() == "side_ways/way.rhai");
        let prop = level.prop_at(pos).map(|prop| &content[&prop.def]).filter(|it| !is_a_side_way(it));
        let is_firm = |it: &TerrainDef| world.is_crossable(pos) && !it.avoid && !it.fragile || opens(it);
        let is_resident = world.actor_at(pos).is_some_and(|actor| !world.is_hostile(actor));
        level.layout().is_open(pos)
            && !is_resident
            && !prop.is_some_and(|it| it.solid || it.avoid)
            && world.terrain_def(pos).is_none_or(is_firm)
    };
    let mut reached = HashSet::from([world.hero().at]);
    flood(world.hero().at, |pos| is_safe(pos) && reached.insert(pos));
    reached
}

/// Every key and lever lies before every lock, and every enemy can be walked up to once the keys are used. The portal
/// opens where the hero can walk to it, so that is all that a level needs.
pub fn check_can_be_finished(world: &World) {
    let (level, seed) = (world.level(), world.seed());
    let before_locks = safely_reached(world, |_| false);
    let count = |id: &str| level.terrains().filter(|(_, it)| it.as_str() == id).count();
    let found = |id: &str| {
        before_locks.iter().flat_map(|&pos| level.items_at(pos)).filter(|it| it.item.def.as_str() == id).count()
    };
    // A set piece may have a lock of its own, as its puzzle. Those of the steps are in doorways.
    let in_doorways = |id: &str| {
        level
            .terrains()
            .filter(|(pos, it)| it.as_str() == id && level.layout().cell(*pos) == delvers_grid::Cell::Doorway)
            .count()
    };
    assert!(found("base:iron_key") >= count("base:locked_door"), "seed {seed} of {}: a key is missing", level.id());
    assert!(
        found("base:fire_flask") >= in_doorways("base:barricade"),
        "seed {seed} of {}: a flask is missing",
        level.id()
    );
    let is_at_hand = |pos: Pos| pos.neighbours().iter().any(|next| before_locks.contains(next));
    let has_lever = level.props().any(|(pos, prop)| prop.def.as_str() == "base:lever" && is_at_hand(pos));
    assert!(has_lever || in_doorways("base:portcullis") == 0, "seed {seed} of {}: a lever is missing", level.id());
    let reached = safely_reached(world, |terrain| terrain.key.is_some() || terrain.name == "Sealed Gate");
    for enemy in level.actors().filter(|actor| world.is_hostile(actor)) {
        let is_near = enemy.at.neighbours().iter().chain([&enemy.at]).any(|pos| reached.contains(pos));
        assert!(is_near, "seed {seed} of {}: the {} at {} cannot be reached safely", level.id(), enemy.def, enemy.at);
    }
}

/// The rooms of the first three labyrinths have fixed limits.
fn check_fixed_rooms(world: &World, most_rooms: usize) {
    let (layout, seed) = (world.level().layout(), world.seed());
    assert!((2..=most_rooms).contains(&layout.rooms().len()), "seed {seed}");
    assert!(layout.rooms().iter().all(|room| (4..=10).contains(&room.w) && (4..=10).contains(&room.h)), "seed {seed}");
    let doorways = layout.open_cells().filter(|&pos| layout.cell(pos) == delvers_grid::Cell::Doorway);
    let joins: HashSet<usize> = doorways.map(|pos| layout.rooms_touched(pos).len()).collect();
    assert!(joins.contains(&1) && joins.contains(&2), "seed {seed}: rooms must join both by corridors and directly");
}

/// Returns the kinds of enemy met.
fn check_labyrinth(number: usize, boss: Option<&str>) -> HashSet<String> {
    let rules = base_rules();
    let id = rules.content().find(&format!("labyrinth_{number}"), "base").ok();
    // Rooms and their enemies, for small rooms and for large.
    let (mut by_size, mut kinds_met) = ([[0, 0], [0, 0]], HashSet::new());
    let mut world = World::start(rules.clone(), &Start::default());
    for seed in 0..2_000 {
        world = world.start_another(&Start { seed, level: id.clone(), ..Start::default() });
        assert_eq!(world.take_faults(), [], "seed {seed}");
        check_can_be_finished(&world);
        if number <= 3 {
            check_fixed_rooms(&world, 4 + 2 * number);
        }
        let (layout, start) = (world.level().layout(), world.hero().at);
        let (enemies, residents): (Vec<_>, Vec<_>) =
            world.level().actors().skip(1).partition(|it| world.is_hostile(it));
        assert_eq!(residents.len(), usize::from(number % 3 == 2), "seed {seed}: the merchant is in 2, 5 and 8");
        let bosses = enemies.iter().filter(|enemy| Some(enemy.def.as_str()) == boss).count();
        assert_eq!((enemies.len() - bosses, bosses), (8 + 2 * number, usize::from(boss.is_some())), "seed {seed}");
        kinds_met.extend(enemies.iter().map(|enemy| enemy.def.to_string()));
        assert_eq!(enemies.iter().map(|enemy| enemy.at).collect::<HashSet<_>>().len(), enemies.len(), "seed {seed}");
        let is_elsewhere = |at| layout.room_at(at).is_some_and(|room| Some(room) != layout.room_at(start));
        assert!(enemies.iter().all(|enemy| is_elsewhere(enemy.at) && !enemy.awake), "seed {seed} of {number}");
        let lair = enemies.iter().find(|enemy| Some(enemy.def.as_str()) == boss).and_then(|it| layout.room_at(it.at));
        let gates: Vec<_> = world.level().terrains().filter(|(_, id)| id.as_str() == "base:lair_gate").collect();
        assert_eq!(gates.len(), bosses, "seed {seed} of {number}");
        assert!(
            gates.iter().all(|(at, _)| layout.rooms_touched(*at).into_iter().any(|room| Some(room) == lair)),
            "seed {seed}"
        );
        assert_eq!(
            enemies.iter().filter(|it| layout.room_at(it.at) == lair).count(),
            bosses,
            "seed {seed} of {number}"
        );
        let is_scattered_in = |&room: &RoomId| ![layout.room_at(start), lair].contains(&Some(room));
        for room in (0..layout.rooms().len() as u16).map(RoomId).filter(is_scattered_in) {
            let tally = &mut by_size[usize::from(layout.room_cells(room).count() > 40)];
            *tally = [tally[0] + 1, tally[1] + enemies.iter().filter(|it| layout.room_at(it.at) == Some(room)).count()];
        }
    }
    let [small, large] = by_size.map(|[rooms, enemies]| enemies as f64 / rooms as f64);
    assert!(large > 1.5 * small, "{small} enemies in a small room, {large} in a large one");
    kinds_met.into_iter().filter(|kind| Some(kind.as_str()) != boss).map(|kind| kind.replace("base:", "")).collect()
}

/// The first labyrinth has the named kinds; the region has ten or more.
fn check_region(first: usize, named: &[&str], boss: &str) -> [HashSet<String>; 3] {
    let kinds = [0, 1, 2].map(|depth| check_labyrinth(first + depth, (depth == 2).then_some(boss)));
    assert!(named.iter().all(|kind| kinds[0].contains(*kind)), "{kinds:?}");
    assert!(kinds[1].len() >= 10 && kinds[1].is_superset(&kinds[0]) && kinds[2].is_superset(&kinds[1]), "{kinds:?}");
    kinds
}

#[test]
fn the_caves() {
    let kinds = check_region(1, &["goblin", "goblin_warrior"], "base:goblin_shaman");
    assert!(kinds[1].contains("goblin_sorcerer") && !kinds[0].contains("goblin_sorcerer"));
}

#[test]
fn the_catacombs() {
    check_region(4, &["zombie", "skeleton", "ghoul"], "base:necromancer");
}

#[test]
fn the_frozen_hell() {
    check_region(7, &["demon", "abomination", "shadow"], "base:rime_tyrant");
}

#[test]
fn a_set_piece_is_placed_whole_and_its_enemies_count() {
    let den = "rooms:\n  den:\n    map: |\n      .....\n      .c#i.\n      .....\n      .....\n    legend: { c: { prop: altar }, i: imp }
props: { altar: { solid: true } }\nactors: { imp: { extends: base:goblin } }
patch: { levels: { base:labyrinth_1: { set_pieces: { $replace: { den: 1 } }, set_piece_count: 3 } } }";
    let output = Sandbox::with_mod(den).run(&["map", "labyrinth_1", "--seeds", "0..50", "--json", "--mod", "m"]);
    let mut bearings = HashSet::new();
    for map in output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let all = |list: &str, id: &str| {
            map[list]
                .as_array()
                .unwrap()
                .iter()
                .filter(|it| it["id"] == id)
                .map(|it| cell(&it["at"]))
                .collect::<Vec<_>>()
        };
        let (&[altar], &[imp]) = (&all("props", "m:altar")[..], &all("actors", "m:imp")[..]) else { panic!("{map}") };
        assert_eq!(map["actors"].as_array().unwrap().len(), 10);
        bearings.insert((imp.0 - altar.0, imp.1 - altar.1));
    }
    assert_eq!(bearings, [(2, 0), (-2, 0), (0, 2), (0, -2)].into());
}

#[test]
fn kills_in_the_caves_drop_at_the_stated_rates() {
    let script =
        "fn on_arrive(hero) { for _draw in 0..1000 { print(draw_loot(\"base:cave_drops\") ?? \"nothing\"); } }";
    let rules = load_with(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]).rules.unwrap();
    let draws: Vec<String> = (0..10)
        .flat_map(|seed| {
            delvers_world::World::start(rules.clone(), &delvers_world::Start { seed, ..Default::default() })
                .take_printed()
        })
        .collect();
    let weapon = |id: &str| {
        rules
            .content()
            .all::<ItemDef>()
            .get(id)
            .filter(|item| item.slot.as_ref().is_some_and(|slot| &*slot.0 == "weapon"))
    };
    let percent = |is_counted: &dyn Fn(&str) -> bool| {
        draws.iter().filter(|draw| is_counted(draw)).count() as f64 * 100.0 / draws.len() as f64
    };
    let measured = [
        percent(&|id| id == "base:poultice"),
        percent(&|id| id == "base:ether"),
        percent(&|id| weapon(id).is_some()),
        percent(&|id| id == "nothing"),
    ];
    assert!(
        measured.iter().zip([30.0, 20.0, 10.0, 40.0]).all(|(measured, stated)| (measured - stated).abs() < 1.5),
        "{measured:?}"
    );
    assert!(draws.iter().filter_map(|id| weapon(id)).all(|weapon| (2..=4).contains(&weapon.stats.get("atk"))));
}
