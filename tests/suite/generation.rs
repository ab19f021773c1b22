//! What must hold of every generated labyrinth, checked on the JSON that `map` prints.

use crate::support::*;
use delvers_content::defs::{ItemDef, PropDef};
use serde_json::Value;
use std::collections::HashSet;

type Cell = (i64, i64);

fn cell(value: &Value) -> Cell {
    (value[0].as_i64().unwrap(), value[1].as_i64().unwrap())
}

fn holds(room: &Value, (x, y): Cell) -> bool {
    let [left, top, w, h] = ["x", "y", "w", "h"].map(|key| room[key].as_i64().unwrap());
    (left..left + w).contains(&x) && (top..top + h).contains(&y)
}

fn beside((x, y): Cell) -> [Cell; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

/// Returns the kinds of enemy met.
fn check_labyrinth(number: usize, most_rooms: usize, boss: Option<&str>) -> HashSet<String> {
    let output = Sandbox::new().run(&["map", &format!("labyrinth_{number}"), "--seeds", "0..1000", "--json"]);
    assert_eq!((output.code, output.stdout.lines().count()), (0, 1000), "{}", output.stderr);
    let rules = base_rules();
    // Rooms and their enemies, for small rooms and for large.
    let (mut by_size, mut kinds_met) = ([[0, 0], [0, 0]], HashSet::new());
    for line in output.stdout.lines() {
        let map: Value = serde_json::from_str(line).unwrap();
        let (seed, start, rooms) = (&map["seed"], cell(&map["start"]), map["rooms"].as_array().unwrap());
        assert!((2..=most_rooms).contains(&rooms.len()), "seed {seed}");
        assert!(
            rooms
                .iter()
                .flat_map(|room| [&room["w"], &room["h"]])
                .all(|side| (4..=10).contains(&side.as_i64().unwrap())),
            "seed {seed}"
        );

        let residents: Vec<&Value> =
            map["actors"].as_array().unwrap().iter().filter(|actor| actor["hostile"] == false).collect();
        assert_eq!(residents.len(), usize::from(number % 3 == 2), "seed {seed}: the merchant is in 2, 5 and 8");
        let enemies: Vec<&Value> =
            map["actors"].as_array().unwrap().iter().filter(|actor| actor["hostile"] == true).collect();
        let bosses = enemies.iter().filter(|enemy| enemy["id"].as_str() == boss).count();
        assert_eq!((enemies.len() - bosses, bosses), (8 + 2 * number, usize::from(boss.is_some())), "seed {seed}");
        kinds_met.extend(enemies.iter().map(|enemy| enemy["id"].as_str().unwrap().to_owned()));
        let spots: HashSet<Cell> = enemies.iter().map(|enemy| cell(&enemy["at"])).collect();
        assert_eq!(spots.len(), enemies.len(), "seed {seed}");
        assert!(
            spots.iter().all(|&spot| rooms.iter().any(|room| holds(room, spot) && !holds(room, start))),
            "seed {seed}"
        );
        for room in rooms.iter().filter(|room| !holds(room, start)) {
            let tally = &mut by_size[usize::from(room["w"].as_i64().unwrap() * room["h"].as_i64().unwrap() > 45)];
            *tally = [tally[0] + 1, tally[1] + spots.iter().filter(|&&spot| holds(room, spot)).count()];
        }

        let rows = map["rows"].as_array().unwrap().iter().zip(0..);
        let symbols: Vec<(Cell, char)> = rows
            .flat_map(|(row, y)| row.as_str().unwrap().chars().zip(0..).map(move |(symbol, x)| ((x, y), symbol)))
            .collect();
        let is_trap = |prop: &&Value| rules.content().all::<PropDef>()[prop["id"].as_str().unwrap()].avoid;
        let obstacles = map["props"].as_array().unwrap().iter().filter(is_trap).chain(residents);
        let traps: HashSet<Cell> = obstacles.map(|it| cell(&it["at"])).collect();
        let mut unreached: HashSet<Cell> =
            symbols.iter().filter(|(at, symbol)| *symbol != '#' && !traps.contains(at)).map(|&(at, _)| at).collect();
        assert!(spots.is_subset(&unreached), "seed {seed}");
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            waiting.extend(beside(at).into_iter().filter(|next| unreached.remove(next)));
        }
        assert!(unreached.is_empty(), "seed {seed}: {unreached:?} cannot be reached without stepping on a trap");

        let rooms_beside =
            |at| rooms.iter().filter(|room| beside(at).into_iter().any(|next| holds(room, next))).count();
        let joins: HashSet<usize> =
            symbols.iter().filter(|(_, symbol)| *symbol == '+').map(|&(at, _)| rooms_beside(at)).collect();
        assert!(
            joins.contains(&1) && joins.contains(&2),
            "seed {seed}: rooms must join both by corridors and directly"
        );
    }
    let [small, large] = by_size.map(|[rooms, enemies]| enemies as f64 / rooms as f64);
    assert!(large > 1.5 * small, "{small} enemies in a small room, {large} in a large one");
    kinds_met.into_iter().filter(|kind| Some(kind.as_str()) != boss).map(|kind| kind.replace("base:", "")).collect()
}

/// The first labyrinth has the named kinds; the region has five or more.
fn check_region(first: usize, most_rooms: [usize; 3], named: &[&str], boss: &str) -> [HashSet<String>; 3] {
    let kinds = [0, 1, 2].map(|depth| check_labyrinth(first + depth, most_rooms[depth], (depth == 2).then_some(boss)));
    assert_eq!(kinds[0], named.iter().map(|kind| kind.to_string()).collect());
    assert!(kinds[1].len() >= 5 && kinds[1].is_superset(&kinds[0]) && kinds[2].is_superset(&kinds[1]), "{kinds:?}");
    kinds
}

#[test]
fn the_caves() {
    let kinds = check_region(1, [6, 8, 10], &["goblin", "goblin_warrior"], "base:goblin_shaman");
    assert!(kinds[1].contains("goblin_sorcerer"));
}

#[test]
fn the_catacombs() {
    check_region(4, [12; 3], &["zombie", "skeleton", "ghoul"], "base:necromancer");
}

#[test]
fn the_frozen_hell() {
    check_region(7, [13; 3], &["demon", "abomination", "shadow"], "base:rime_tyrant");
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
