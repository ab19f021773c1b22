//! Levels that a mod makes from steps.

use crate::{generation::check_can_be_finished, support::*};
use delvers_grid::Pos;
use delvers_world::{Command, Rules, Start, World, sketch_steps};
use std::sync::Arc;

const SHAPES: [&str; 6] = ["rooms", "caves", "maze", "partition", "tunnels", "sample"];

/// The level `m:l`, which is the first labyrinth with these fields, and the script `a.rhai`.
fn rules(fields: &str, script: Option<&str>) -> Arc<Rules> {
    let yaml = format!("levels:\n  l:\n    extends: base:labyrinth_1\n    {}", fields.replace('\n', "\n    "));
    let files: Vec<_> = [("a.yaml", yaml.as_str())].into_iter().chain(script.map(|it| ("a.rhai", it))).collect();
    let load = load_with(&files);
    load.rules.clone().unwrap_or_else(|| panic!("{:#?}", load.diagnostics))
}

fn start(rules: &Arc<Rules>, seed: u64) -> World {
    World::start(rules.clone(), &Start { seed, level: rules.content().find("l", "m").ok(), ..Start::default() })
}

fn check_seeds(rules: &Arc<Rules>, seeds: u64, mut check: impl FnMut(&World)) {
    for seed in 0..seeds {
        let mut world = start(rules, seed);
        assert_eq!(world.take_faults(), [], "seed {seed}");
        assert_eq!(world.level().actors().count(), 11, "seed {seed}");
        assert!(world.level().actors().all(|actor| !actor.awake), "seed {seed}: an enemy is awake from the start");
        check_can_be_finished(&world);
        check(&world);
    }
}

#[test]
fn each_shape_gives_a_level_that_can_be_finished_with_a_river_doors_and_locks_too() {
    let dressing = "river: { river: { terrain: base:deep_water, bridge: base:rope_bridge } }
  lake: { lake: { terrain: base:lava } }
  vault: { vault: { rooms: { base:trapped_hoard: 1 }, door: base:locked_door } }
  lock: { lock: { door: base:locked_door, guarded: true } }
  secrets: { secret_doors: { terrain: base:secret_door } }
  doors: { doors: { terrain: base:door } }";
    for shape in SHAPES {
        for rest in ["", dressing] {
            let steps = format!("size: [60, 40]\nsteps: {{ $replace: {{\n  shape: {{ {shape}: {{}} }}\n  {rest} }} }}");
            let rules = rules(&steps.replace("}\n  ", "},\n  "), None);
            let mut locks = 0;
            check_seeds(&rules, 40, |world| {
                assert!(world.level().layout().rooms().len() >= 4, "{shape}");
                locks += world.level().terrains().filter(|(_, id)| id.as_str() == "base:locked_door").count();
            });
            assert_eq!(locks >= 30, !rest.is_empty(), "{shape} has {locks} locks");
        }
    }
}

#[test]
fn shapes_that_are_confined_mix_and_are_joined() {
    let steps = "size: [70, 30]
steps:
  west: { caves: {}, within: [0, 0, 30, 30] }
  east: { maze: {}, within: [40, 0, 30, 30] }";
    let rules = rules(steps, None);
    check_seeds(&rules, 20, |_| {});
    let sketches = sketch_steps(&rules, &rules.content().find("l", "m").unwrap(), &[], 0);
    let reach = |step: &str| {
        let cells = &sketches.iter().find(|it| &*it.step == step).unwrap().cells;
        cells.iter().filter(|(_, cell)| **cell != delvers_grid::Cell::Wall).map(|(pos, _)| pos.x).max().unwrap()
    };
    assert!(reach("west") < 30 && reach("east") > 60);
}

#[test]
fn editing_one_step_leaves_the_others_as_they_were_and_regenerate_shows_it() {
    let steps = |terrain| {
        format!("steps: {{ $replace: {{ a: {{ caves: {{}} }}, b: {{ patches: {{ terrain: {terrain} }} }} }} }}")
    };
    let mut world = start(&rules(&steps("base:ash"), None), 3);
    let before = world.level().clone();
    world.reload(rules(&steps("base:scree"), None)).unwrap();
    world.regenerate_level(3);
    assert_eq!(world.level().layout(), before.layout());
    let cells_of = |level: &delvers_world::Level, id: &str| -> Vec<Pos> {
        level.terrains().filter(|(_, it)| it.as_str() == id).map(|(pos, _)| pos).collect()
    };
    assert!(cells_of(&before, "base:ash").len() > 50);
    assert_eq!(cells_of(world.level(), "base:scree"), cells_of(&before, "base:ash"));
}

#[test]
fn a_script_has_the_budget_for_four_passes_of_a_cave_rule_cell_by_cell() {
    let script = "fn generate(map) {
    for y in 0..map.height { for x in 0..map.width { if chance(56) { map.dig(pos(x, y)); } } }
    for pass in 0..4 {
        let walls = [];
        for y in 0..map.height { for x in 0..map.width {
            let count = 0;
            for dy in -1..=1 { for dx in -1..=1 { if map.is_wall(pos(x + dx, y + dy)) { count += 1; } } }
            walls.push(count >= 5);
        } }
        for y in 0..map.height { for x in 0..map.width {
            if walls[y * map.width + x] { map.fill(pos(x, y)); } else { map.dig(pos(x, y)); }
        } }
    }
    map.paint(pos(random(1, 9), 5), \"base:oil\");
}";
    let rules = rules("size: [64, 48]\nsteps: { own: { script: a.rhai } }", Some(script));
    check_seeds(&rules, 2, |world| assert!(world.level().layout().open_cells().count() > 1_000));
}

#[test]
fn a_script_works_on_sets_of_cells() {
    let script = "fn generate(map) {
    let ring = map.disc(pos(15, 15), 12).minus(map.disc(pos(15, 15), 5));
    let spoke = map.line(pos(15, 15), pos(40, 20));
    map.dig(ring.or(spoke));
    print([map.rectangle(pos(2, 2), 3, 3).grow(1).count, map.rectangle(pos(2, 2), 3, 3).shrink(1).count, spoke.count]);
    print([ring.flood(pos(15, 15)).count, ring.flood(pos(15, 5)) == ring, map.floors().and(spoke) == spoke]);
    print(map.rectangle(pos(0, 0), 10, 10).noise(4, this.percent).count);
    map.start_at(pos(40, 20));
    map.put_item(pos(15, 15), \"base:ether\");
}";
    let rules = rules(
        "set_pieces: { $replace: {} }\nsteps: { own: { script: a.rhai, params: { percent: 30 } } }",
        Some(script),
    );
    let mut world = start(&rules, 0);
    assert_eq!(world.take_printed(), ["[21, 1, 31]", "[0, true, true]", "30"]);
    assert_eq!((world.hero().at, world.level().items_at(Pos::new(15, 15)).len()), (Pos::new(40, 20), 1));
}

#[test]
fn a_step_that_cannot_give_a_level_is_named_with_its_seed_and_play_goes_on() {
    for (script, file, words) in [
        ("fn generate(map) { loop { map.floors().smooth(1000000000); } }", "a.rhai", "did not end"),
        ("fn generate(map) { loop {} }", "a.rhai", "did not end"),
        ("fn generate(map) { hero().pos }", "a.rhai", "does not exist yet"),
        ("fn generate(map) {}", "a.yaml", "its step `own`"),
        ("fn generate(map) { map.paint(map.everywhere(), \"base:chasm\"); }", "a.yaml", "no safe floor"),
    ] {
        let mut world =
            start(&rules("set_pieces: { $replace: {} }\nsteps: { own: { script: a.rhai } }", Some(script)), 5);
        let faults = world.take_faults();
        assert!(faults.len() == 1 && faults[0].file().is_some_and(|it| it.ends_with(file)), "{script}: {faults:?}");
        assert!(faults[0].message().contains("seed 5") && faults[0].message().contains(words), "{faults:?}");
        assert_eq!((world.level().actors().count(), world.play(&Command::Wait)), (11, Ok(())));
    }
}

#[test]
fn check_names_a_level_that_cannot_be_finished_and_map_shows_each_step() {
    let sandbox = Sandbox::with_mod("levels:\n  l:\n    steps:\n      own: { script: a.rhai }");
    sandbox.write("m/a.rhai", "fn generate(map) {}");
    sandbox.call("check --mod m").must(1, &["seed 0 of `m:l`", "its step `own`", ":4:"]);
    sandbox
        .call("map labyrinth_7 --steps")
        .must(0, &["after the step `caverns`", "after the step `river`", "base:deep_water"]);
}

#[test]
fn a_letter_that_is_dealt_gives_each_of_its_things_once() {
    let level = "map: \"@.t.t.t\"\nlegend: { t: { one_of: [{ item: base:ether }, { item: base:poultice }, { terrain: base:oil }], pick: deal } }";
    let (rules, mut oil_cells) = (rules(level, None), std::collections::BTreeSet::new());
    for seed in 0..20 {
        let world = start(&rules, seed);
        assert_eq!((world.level().piles().count(), world.level().terrains().count()), (2, 1));
        oil_cells.extend(world.level().terrains().map(|(pos, _)| pos.x));
    }
    assert_eq!(oil_cells, [2, 4, 6].into());
}

#[test]
fn a_released_mods_helpers_may_be_called_generate_and_react() {
    let load = load_with(&[
        ("a.yaml", "systems: { s: { script: a.rhai } }"),
        ("a.rhai", "import \"b\" as b;\nfn on_arrive(hero) { print(b::generate(1, 2, 3) + b::react()); }"),
        ("b.rhai", "fn generate(a, b, c) { a + b + c }\nfn react() { 4 }"),
    ]);
    assert!(load.diagnostics.iter().next().is_none(), "{:#?}", load.diagnostics);
    assert_eq!(World::start(load.rules.unwrap(), &Start::default()).take_printed(), ["10"]);
}

const DEN: &str = "rooms:
  den:
    map: |
      .......
      .......
      .......
      .......
      .......
      .......
actors:
  ogre: { extends: base:enemy, size: 2 }
  chief: { extends: base:enemy, escort: { guard: 2 } }
  guard: { extends: base:enemy }";

fn rules_with_a_den(fields: &str) -> Arc<Rules> {
    let level = format!("levels: {{ l: {{ extends: base:labyrinth_1, {fields} }} }}");
    let load = load_with(&[("a.yaml", &level), ("b.yaml", DEN)]);
    load.rules.clone().unwrap_or_else(|| panic!("{:#?}", load.diagnostics))
}

#[test]
fn a_boss_waits_alone_in_the_middle_of_its_lair_whatever_the_shape_and_without_a_boss_there_is_no_lair() {
    let lair = "lair: { lair: { rooms: { den: 1 }, door: base:lair_gate } }";
    let gates = |world: &World| world.level().terrains().filter(|(_, id)| id.as_str() == "base:lair_gate").count();
    for shape in SHAPES {
        let steps = format!("size: [30, 24], steps: {{ $replace: {{ shape: {{ {shape}: {{}} }}, {lair} }} }}");
        let (with, without) = (rules_with_a_den(&format!("boss: ogre, {steps}")), rules_with_a_den(&steps));
        for seed in 0..30 {
            let mut world = start(&with, seed);
            assert_eq!((world.take_faults(), gates(&world)), (vec![], 1), "seed {seed} of {shape}");
            let (level, layout) = (world.level(), world.level().layout());
            let boss = level.actors().find(|actor| actor.def.as_str() == "m:ogre").unwrap();
            let den = layout.room_at(boss.at).unwrap();
            let bounds = layout.rooms()[usize::from(den.0)];
            assert_eq!(
                (layout.room_cells(den).count(), boss.at.steps_to(bounds.corner())),
                (42, 4),
                "seed {seed} of {shape}"
            );
            assert_eq!(level.actors().filter(|actor| bounds.contains(actor.at)).count(), 1);
            assert_eq!(level.props().filter(|(pos, _)| bounds.contains(*pos)).count(), 0);
            check_can_be_finished(&world);
            assert_eq!(gates(&start(&without, seed)), 0);
        }
    }
}

#[test]
fn an_escort_stands_in_its_leaders_room_and_counts_toward_the_enemies() {
    let rules = rules_with_a_den("set_piece_count: 0, spawns: { $replace: { chief: 1 } }");
    let mut guards = 0;
    check_seeds(&rules, 40, |world| {
        let mut leader_room = None;
        for actor in world.level().actors().skip(1) {
            let room = world.level().layout().room_at(actor.at);
            if actor.def.as_str() == "m:chief" {
                leader_room = room;
            } else {
                assert_eq!(room, leader_room);
                guards += 1;
            }
        }
    });
    // Ten enemies are three whole groups and a leader, unless a room is full.
    assert!((230..=240).contains(&guards), "{guards}");
}

#[test]
fn more_rooms_than_an_inherited_size_has_space_for_are_all_dug() {
    check_seeds(&rules("generator: { rooms: 20 }", None), 10, |world| {
        assert_eq!(world.level().layout().rooms().len(), 20)
    });
}
