//! What must hold of every generated labyrinth, checked on the JSON that `map` prints.

use crate::support::*;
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

fn check_labyrinth(number: usize, most_rooms: usize, kinds: &[&str], boss: Option<&str>) {
    let output = Sandbox::new().run(&["map", &format!("labyrinth_{number}"), "--seeds", "0..1000", "--json"]);
    assert_eq!((output.code, output.stdout.lines().count()), (0, 1000), "{}", output.stderr);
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
        let traps: HashSet<Cell> = map["props"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|prop| prop["id"].as_str().unwrap().ends_with("_trap"))
            .map(|prop| cell(&prop["at"]))
            .collect();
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
    assert_eq!(kinds_met, kinds.iter().map(|kind| format!("base:{kind}")).chain(boss.map(String::from)).collect());
}

#[test]
fn labyrinth_1() {
    check_labyrinth(1, 6, &["goblin", "goblin_warrior"], None);
}

#[test]
fn labyrinth_2() {
    check_labyrinth(2, 8, &["goblin", "goblin_warrior", "goblin_sorcerer"], None);
}

#[test]
fn labyrinth_3() {
    check_labyrinth(3, 10, &["goblin", "goblin_warrior", "goblin_sorcerer"], Some("base:goblin_shaman"));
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
            .all::<delvers_content::defs::ItemDef>()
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
