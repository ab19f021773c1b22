//! Terrain, fields and reactions, as a mod uses and misuses them.

use crate::{situations::*, support::*};
use delvers_grid::{Direction, Pos, Rect};
use delvers_lab::Bot;
use delvers_view::App;
use delvers_world::{Command, Console, Profile, Start, Usable, World};

fn terrain(world: &World, x: i32, y: i32) -> &str {
    world.terrain_at(Pos::new(x, y)).map_or("none", |id| id.id().bare())
}

const GRASS: &str = "legend: { g: { terrain: base:tall_grass } }";
const HALL: &str =
    "#########/#.......#/#.......#/#.......#/#.......#/#.......#/#.......#/#.......#/#########/#.@.....#";

#[test]
fn a_gas_favours_no_direction_stays_behind_walls_and_ends() {
    let mut world = start(&base_rules(), HALL, "fields: { base:poison_gas: [[4, 4, 3000]] }");
    let gas = world.content().find("poison_gas", "base").unwrap();
    for _ in 0..6 {
        wait(&mut world, 1);
        for Pos { x, y } in Rect::new(1, 1, 7, 7).cells() {
            let amounts =
                [(x, y), (8 - x, y), (x, 8 - y), (y, x)].map(|(x, y)| world.field_amount(Pos::new(x, y), &gas));
            assert_eq!(amounts, [amounts[0]; 4]);
        }
    }
    assert!(world.field_amount(Pos::new(4, 1), &gas) > 0);
    assert!((0..9).all(|x| [8, 9].iter().all(|&y| world.field_amount(Pos::new(x, y), &gas) == 0)));
    wait(&mut world, 60);
    assert!(world.level().fields().is_empty());
}

#[test]
fn a_mods_terrain_burns_by_its_tag_alone_and_its_swimmer_crosses_a_lake() {
    let rules = rules(&[(
        "a.yaml",
        "terrains: { reeds: { tags: [flammable] }, lake: { passable: [swim, fly] } }
actors: { eel: { extends: base:goblin, moves: [swim] } }",
    )]);
    let mut world = start(&rules, "@.rrr.r", "legend: { r: { terrain: reeds } }\nfields: { base:fire: [[2, 0, 10]] }");
    wait(&mut world, 10);
    assert_eq!([2, 3, 4, 5, 6].map(|x| terrain(&world, x, 0)), ["ash", "ash", "ash", "none", "reeds"]);

    let mut world = start(&rules, "@.~~e/..~~g", "legend: { \"~\": { terrain: lake }, e: eel, g: base:goblin }");
    wait(&mut world, 3);
    let cells: Vec<_> = world.level().actors().skip(1).map(|actor| actor.at.x).collect();
    assert_eq!(cells, [1, 4]);
}

#[test]
fn editing_a_reaction_changes_the_fire_that_is_burning() {
    let mut world = start(&base_rules(), "@.gggggggg", &format!("{GRASS}\nfields: {{ base:fire: [[2, 0, 100]] }}"));
    wait(&mut world, 1);
    world.reload(rules(&[("a.yaml", "patch: { reactions: { base:things_burn: { becomes: base:scree } } }")])).unwrap();
    wait(&mut world, 8);
    assert_eq!([3, 4, 9].map(|x| terrain(&world, x, 0)), ["ash", "scree", "scree"]);
}

#[test]
fn terrain_and_fields_are_set_aside_with_their_mod_and_come_back_with_it() {
    let with = rules(&[("a.yaml", "terrains: { tar: {} }\nfields: { fog: { spread: 40 } }")]);
    let mut world = start(&with, "@.tt.", "legend: { t: { terrain: tar } }\nfields: { fog: [[3, 0, 200]] }");
    let before = world.state().clone();
    let changes = world.reload(rules(&[])).unwrap();
    assert_eq!(changes.set_aside.iter().map(|id| id.as_str()).collect::<Vec<_>>(), ["m:fog", "m:tar"]);
    assert_eq!((terrain(&world, 2, 0), world.level().fields().len()), ("none", 0));
    world.reload(with).unwrap();
    assert_same_state(world.state(), &before, "after the mod has come back");
}

#[test]
fn an_edit_that_closes_a_terrain_moves_the_hero_off_it_unharmed() {
    let mut world = start(
        &rules(&[("a.yaml", "terrains: { t: {} }")]),
        ".@t",
        "legend: { t: { terrain: t }, \"@\": { terrain: t } }",
    );
    world.reload(rules(&[("a.yaml", "terrains: { t: { passable: [fly], pit: true, deadly: true } }")])).unwrap();
    wait(&mut world, 1);
    assert_eq!((world.hero().at, world.outcome()), (Pos::new(0, 0), None));
}

#[test]
fn a_run_saved_in_mid_fire_burns_on_alike() {
    let mut unbroken = start(&base_rules(), "@.gggggggg", &format!("{GRASS}\nfields: {{ base:fire: [[2, 0, 100]] }}"));
    wait(&mut unbroken, 2);
    let mut profile = Profile { name: unbroken.player_name(), ..Profile::default() };
    profile.record(&unbroken);
    let mut resumed = Profile::decode(&profile.encode())
        .unwrap()
        .open(&base_rules(), &Start::default(), delvers_world::Wanted::Usual)
        .unwrap()
        .world;
    [&mut unbroken, &mut resumed].into_iter().for_each(|world| wait(world, 3));
    assert_same_state(resumed.state(), unbroken.state(), "three rounds after the save");
    assert_eq!([7, 8].map(|x| terrain(&resumed, x, 0)), ["ash", "tall_grass"]);
}

#[test]
fn a_script_that_fails_leaves_terrain_and_fields_as_they_were() {
    let mut world = start(&base_rules(), "@.g.", GRASS);
    let before = world.state().clone();
    let line = r#"add_field(pos(2, 0), "fire", 90); set_terrain_at(pos(0, 0), "chasm"); set_terrain_at(pos(2, 0), ()); throw "no""#;
    assert!(world.evaluate(&mut Console::default(), line).is_err());
    assert_same_state(world.state(), &before, "after the failure");
    assert!(world.is_walkable(Pos::new(0, 0)));
}

#[test]
fn the_forecast_names_the_cells_that_then_burn_and_changes_nothing() {
    let mut world = start(
        &base_rules(),
        "@..tttt/......t/...t...",
        "legend: { t: { terrain: base:trampled_grass } }\nhero: { equip: [base:fire_flask] }",
    );
    let (flask, at, before) = (
        Usable::Item(world.content().find("fire_flask", "base").unwrap().into()),
        Pos::new(3, 0),
        world.state().clone(),
    );
    let foreseen = world.forecast_ground(&flask, at).cells;
    for pos in Rect::new(0, 0, 7, 3).cells() {
        let alone = world.forecast_ground_within(&flask, at, pos.into()).cells;
        assert_eq!(Vec::from_iter(alone), Vec::from_iter(foreseen.get(&pos).copied()));
    }
    assert_same_state(world.state(), &before, "after the forecast");
    let seen: Vec<Pos> = Rect::new(0, 0, 7, 3).cells().filter(|&pos| world.level().is_seen(pos)).collect();
    world.play(&flask.command(Some(at))).unwrap();
    let mut burnt = std::collections::BTreeSet::new();
    for _ in 0..12 {
        burnt.extend(seen.iter().filter(|&&pos| world.is_ground_hazard(pos)));
        wait(&mut world, 1);
    }
    assert_eq!(foreseen, burnt);
    assert!(burnt.contains(&Pos::new(5, 0)) && burnt.contains(&Pos::new(3, 2)), "{burnt:?}");
}

#[test]
fn a_loop_of_reactions_is_stopped_and_named() {
    let rules = rules(&[("a.yaml", "reactions:\n  echo:\n    damage: [boom]\n    radius: 2\n    strikes: boom")]);
    let mut world = start(&rules, HALL, "seed: 7");
    run(&mut world, r#"strike_ground([pos(4, 4)], "boom")"#);
    let faults = world.take_faults();
    assert_eq!((faults.len(), faults[0].place().unwrap().line), (1, 5));
    assert!(["seed 7", "m:echo"].iter().all(|word| faults[0].message().contains(word)), "{faults:?}");
    wait(&mut world, 1);
}

#[test]
fn a_field_that_never_decays_is_refused_or_stopped_and_named() {
    let fault = Sandbox::with_mod("fields:\n  fog:\n    decay: 0").only_fault(&["m"]);
    assert_eq!(fault["line"], 3, "{fault:#}");

    let feeding = "fields: { ping: { decay: 50 }, pong: { decay: 50 } }
reactions:
  there: { field: ping, adds: { pong: 90 } }
  back: { field: pong, adds: { ping: 90 } }";
    let mut world = start(&rules(&[("a.yaml", feeding)]), "@...", "seed: 7\nfields: { ping: [[2, 0, 90]] }");
    wait(&mut world, 60);
    assert!(!world.level().fields().is_empty() && world.take_faults().is_empty());
    wait(&mut world, 60);
    let faults = world.take_faults();
    assert!(world.level().fields().is_empty() && faults[0].message().contains("seed 7"), "{faults:?}");
}

#[test]
fn a_way_is_laid_to_a_hero_whom_a_fallen_bridge_has_stranded() {
    let legend = "legend: { b: { terrain: base:rope_bridge } }\nlevel: l";
    let rules = rules(&[("a.yaml", "levels: { l: { extends: base:proving_ground, joined: true } }")]);
    let mut world = start(&rules, "@.bb..", legend);
    (0..5).for_each(|_| world.play(&Command::Step(Direction::Right)).unwrap());
    run(&mut world, r#"add_field(pos(2, 0), "fire", 100)"#);
    wait(&mut world, 6);
    assert_eq!([2, 3].map(|x| terrain(&world, x, 0)), ["chasm"; 2]);
    wait(&mut world, 4);
    assert_eq!([2, 3].map(|x| terrain(&world, x, 0)), ["stone_bridge"; 2]);
}

#[test]
fn a_way_is_laid_round_a_merchant_who_stands_on_the_last_crossing() {
    let legend = "legend: { b: { terrain: base:rope_bridge }, M: base:merchant, i: { item: base:ether } }\nlevel: l";
    let rules = rules(&[("a.yaml", "levels: { l: { extends: base:proving_ground, joined: true } }")]);
    let mut world = start(&rules, "@..M..i/...b...", legend);
    run(&mut world, r#"add_field(pos(3, 1), "fire", 100)"#);
    wait(&mut world, 10);
    assert_eq!(terrain(&world, 3, 1), "stone_bridge");
}

#[test]
fn a_fire_shows_what_is_beside_it_from_beyond_the_range_of_sight() {
    let mut world = start(&base_rules(), "@..........", "");
    assert!(!world.is_visible(Pos::new(8, 0)));
    run(&mut world, r#"add_field(pos(9, 0), "fire", 100)"#);
    assert!(world.is_visible(Pos::new(8, 0)) && !world.is_visible(Pos::new(10, 0)));
}

#[test]
fn a_wall_can_be_aimed_at_only_with_an_item_that_asks_for_it() {
    let pick = "items: { pick: { slot: quick, target: cell, range: 2, aims_at_walls: true, script: a.rhai } }";
    let rules = rules(&[("a.yaml", pick), ("a.rhai", "fn activate(me, cell) { dig(cell); }")]);
    let mut world = start(&rules, "#####/#@#.#/#####", "hero: { equip: [pick, base:blast_bomb] }");
    let using = |item| Command::Use(rules.content().find(item, "m").unwrap().into(), Some(Pos::new(2, 1)));
    assert!(world.play(&using("base:blast_bomb")).is_err());
    world.play(&using("pick")).unwrap();
    assert!(world.is_walkable(Pos::new(2, 1)));
}

#[test]
fn the_careful_bot_waits_out_a_fire_fetches_the_key_and_opens_both_doors() {
    let more = "legend:
  k: { item: base:iron_key }
  d: { terrain: base:door, doorway: true }
  L: { terrain: base:locked_door, doorway: true }
  g: base:goblin
fields: { base:fire: [[4, 1, 400]] }";
    let mut world = start(&base_rules(), "###############/#k....@.d..L.g#/###############", more);
    let mut bot = Bot::default();
    for _ in 0..60 {
        let command = bot.decide(&mut world).unwrap();
        world.play(&command).unwrap();
        assert!(!world.is_ground_hazard(world.hero().at));
        if world.level().actors().count() == 1 {
            return assert_eq!([8, 11].map(|x| terrain(&world, x, 1)), ["open_door"; 2]);
        }
    }
    panic!("the goblin lives, and the hero is at {}", world.hero().at);
}

#[test]
fn exploring_opens_doors_and_gives_no_secret_door_away() {
    let scenario = "map: \"#########\\n#@.d...s.#\\n#########\"
legend: { d: { terrain: door, doorway: true }, s: { terrain: secret_door, doorway: true } }";
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive_scenario(&[], scenario);
    drive.send("key z");
    let state = (0..12).map(|_| drive.send("pause 200")).last().unwrap();
    assert!((3..=6).contains(&state["hero"]["at"][0].as_i64().unwrap()), "{state}");

    let world = start(&base_rules(), "####/#@s.#/####", "legend: { s: { terrain: base:secret_door } }");
    assert_eq!(
        world.cells_in_range(&Usable::Item(world.content().find("blast_bomb", "base").unwrap().into())),
        [world.hero().at]
    );
    let mut cells = delvers_paint::Cells::of_size(delvers_paint::SMALLEST_TERMINAL);
    App::from_world(world).paint_cells(&mut cells);
    assert!(cells.to_string().contains("@ #'"), "{cells}");
}

#[test]
fn a_misspelt_tag_or_terrain_is_named_before_play() {
    let fault = Sandbox::with_mod("terrains:\n  reeds:\n    tags: [flamable]").only_fault(&["m"]);
    assert_eq!((&fault["line"], &fault["help"]), (&3.into(), &"did you mean `flammable`?".into()));

    let script = r#"fn on_step(me) { set_terrain_at(me, "none"); set_terrain_at(me, "base:oil"); set_terrain_at(me, "base:oli"); }"#;
    let load = load_with(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]);
    assert_eq!(load.diagnostics.iter().map(|it| it.help()).collect::<Vec<_>>(), [Some("did you mean `base:oil`?")]);
}

#[test]
fn an_edit_of_a_drawn_map_changes_its_terrain_and_keeps_what_has_burnt() {
    let level = |map: &str| {
        let legend = "{ g: { terrain: base:tall_grass }, o: { terrain: base:oil } }";
        rules(&[("a.yaml", &format!("levels: {{ l: {{ map: \"{map}\", legend: {legend} }} }}"))])
    };
    let before = level("@.g.g..");
    let mut world =
        World::start(before.clone(), &Start { level: before.content().find("l", "m").ok(), ..Start::default() });
    run(&mut world, r#"add_field(pos(2, 0), "fire", 30)"#);
    wait(&mut world, 6);
    world.reload(level("@.g...o")).unwrap();
    assert_eq!([2, 4, 6].map(|x| terrain(&world, x, 0)), ["ash", "none", "oil"]);
}

#[test]
fn smoke_does_not_hide_a_fire_in_a_terminal() {
    let world = start(&base_rules(), "#@..#", "fields: { base:fire: [[2, 0, 100]], base:smoke: [[2, 0, 10]] }");
    let mut cells = delvers_paint::Cells::of_size(delvers_paint::SMALLEST_TERMINAL);
    App::from_world(world).paint_cells(&mut cells);
    assert!(cells.to_string().contains("@ .^"), "{cells}");
}

#[test]
fn an_area_that_an_earlier_hook_has_ended_gets_no_round_end() {
    let yaml = "effects: { mark: { rounds: 9, warning: true, script: s.rhai } }";
    let script = "fn on_round_end(area) { area.source.damage(99); }";
    let mut world = start(&rules(&[("a.yaml", yaml), ("s.rhai", script)]), "@....g", "legend: { g: base:goblin }");
    run(&mut world, r#"for x in [1, 2] { enemies()[0].cover("m:mark", [pos(x, 0)]); }"#);
    wait(&mut world, 1);
    assert_eq!((world.take_faults(), world.level().areas().len()), (Vec::new(), 0));
}
