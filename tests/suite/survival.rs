//! The base game's four hard systems across whole runs and profiles, and the engine abilities that they rest on.

use crate::support::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn named(answer: &Value) -> Vec<&Value> {
    let things = ["actors", "props"].into_iter().flat_map(|list| answer[list].as_array().unwrap());
    things.filter(|it| it.get("name").is_some()).collect()
}

#[test]
fn one_hero_dies_and_the_next_meets_what_is_left_and_takes_the_gear() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "doomed.yaml",
        "level: labyrinth_1\nmap: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 1, equip: [stone_maul] }",
    );
    sandbox.write("heir.yaml", "level: labyrinth_1\nmap: '#@.....#'\nhero: { stats: { hp: 99 } }");
    let mut forms = BTreeSet::new();
    for seed in 0..8 {
        let (profile, seed) = (format!("Ada{seed}"), seed.to_string());
        let play = |flags: &[&str]| sandbox.drive(&[&["--profile", &profile, "--seed", &seed], flags].concat());
        assert_eq!(play(&["--scenario", "doomed.yaml"]).send("wait")["outcome"], "lost");

        let mut heir = play(&["--scenario", "heir.yaml"]);
        let arrival = heir.send("state");
        let [fallen] = named(&arrival)[..] else { panic!("{arrival}") };
        assert!(fallen["name"].as_str().unwrap().ends_with(&format!("{profile} I")), "{fallen}");
        forms.insert(fallen["id"].as_str().unwrap().to_owned());
        assert!((0..30).any(|_| heir.send("bot 1")["hero"]["items"]["base:stone_maul"] == 1), "seed {seed}");
        assert_eq!(named(&heir.send("state")), [&Value::Null; 0]);
    }
    assert_eq!(Vec::from_iter(forms), ["base:delver_remains", "base:feral_delver", "base:gnawed_remains"]);
}

#[test]
fn the_fallen_wait_only_in_the_labyrinth_where_they_fell() {
    let sandbox = Sandbox::new();
    sandbox.write("doomed.yaml", "level: labyrinth_5\nmap: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 1 }");
    for (level, remains) in [("labyrinth_4", 0), ("labyrinth_5", 1)] {
        assert_eq!(sandbox.drive(&["--profile", level, "--scenario", "doomed.yaml"]).send("wait")["outcome"], "lost");
        assert_eq!(named(&sandbox.drive(&["--profile", level, "--level", level]).send("state")).len(), remains);
    }
}

#[test]
fn what_the_hero_ate_picks_one_of_three_endings() {
    let sandbox = Sandbox::with_mod(
        "patch: { items: { base:monster_meat: { stack: 10 } }, actors: { base:elder_god: { stats: { hp: 1 } } } }",
    );
    let mut pictures = BTreeSet::new();
    for (meals, ending) in
        [(2, "base:victory"), (3, "base:ending_marked"), (9, "base:ending_marked"), (10, "base:ending_devourer")]
    {
        let mut drive = sandbox.drive_scenario(
            &["m"],
            "level: labyrinth_10\nmap: |\n  #@+.E..#\n  ####...#\n  ####...#\nlegend: { E: elder_god }\nhero: { hp: 50, stats: { hp: 99 }, items: { monster_meat: 10 } }",
        );
        (0..meals).for_each(|_| assert_eq!(drive.send("use monster_meat")["ok"], true));
        let end = drive.send("bot 20");
        assert_eq!((&end["outcome"], &end["ending"]), (&json!("won"), &json!(ending)), "{meals} meals");
        drive.send("shot end.png");
        pictures.insert(std::fs::read(sandbox.path("end.png")).unwrap());
    }
    assert_eq!(pictures.len(), 4);
}

#[test]
fn careful_eats_bread_before_meat_and_refuels() {
    let mut drive = Sandbox::new().drive_scenario(
        &[],
        "map: '#@...#'\nremember: { run: { hunger: 650, oil_burnt: 450 } }\nhero: { items: { ration: 1, monster_meat: 1, lamp_oil: 1 } }",
    );
    let after = drive.send("bot 5");
    let left =
        ["ration", "lamp_oil", "monster_meat"].map(|item| after["hero"]["items"][format!("base:{item}")].as_i64());
    assert_eq!(left, [None, None, Some(1)]);
    assert!(after["meters"]["food"].as_i64() > Some(40) && after["meters"]["oil"].as_i64() > Some(40), "{after}");
}

#[test]
fn careful_outlasts_the_stalker_in_a_room_where_standing_still_would_hurt() {
    let sandbox = Sandbox::new();
    let room = format!("map: |\n  #@.......S#\n{}legend: {{ S: stalker }}", "  #.........#\n".repeat(6));
    let (mut careful, mut idle) = (sandbox.drive_scenario(&[], &room), sandbox.drive_scenario(&[], &room));
    let after = careful.send("bot 45");
    assert_eq!((&after["hero"]["hp"], &after["actors"]), (&json!(10), &json!([])));
    assert!((0..45).map(|_| idle.send("wait")).last().unwrap()["hero"]["hp"].as_i64() < Some(10));
}

#[test]
fn a_favoured_stat_is_the_gift_that_is_taken() {
    let sandbox = Sandbox::with_mod(
        "patch: { levels: { base:labyrinth_1: { enemies: 1 }, base:labyrinth_2: { traits: { base:portal: { victory: true } } } } }",
    );
    let takes_mag = |flags: &[&str]| {
        let report = sandbox.run(&[&["sim", "--runs", "1", "--json", "--mod", "m"], flags].concat()).json();
        !report["never_used"].as_array().unwrap().contains(&json!("base:level_up mag"))
    };
    assert!(takes_mag(&["--favour", "mag"]) && !takes_mag(&[]));
    let wrong = sandbox.run(&["sim", "--runs", "1", "--favour", "magg"]);
    assert!(wrong.code == 2 && wrong.stderr.contains("`mag`"), "{}", wrong.stderr);
}

#[test]
fn the_example_mods_pass_their_own_scenarios() {
    let sandbox = Sandbox::new();
    for path in example_mods() {
        sandbox.run(&["test", &path]).must(0, &["passed, 0 failed"]);
        sandbox.run(&["check", &path, "--seeds", "5"]).must(0, &["0 errors, 0 warnings"]);
    }
}

#[test]
fn named_dice_shift_no_other_roll() {
    let rolls = |script: &str| {
        let rules = load_with(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]).rules.unwrap();
        delvers_world::World::start(rules, &Default::default()).take_printed()
    };
    let plain = rolls("fn on_run_start(hero) { print(random(0, 999999)); }");
    assert_eq!(plain, rolls("fn on_run_start(hero) { random(\"mine\", 0, 9); print(random(0, 999999)); }"));
    assert_ne!(plain, rolls("fn on_run_start(hero) { random(0, 9); print(random(0, 999999)); }"));
}

#[test]
fn a_helper_is_not_mistaken_for_its_namesake_in_an_import_however_often_it_is_called() {
    let rules = load_with(&[
        ("a.yaml", "systems: { s: { script: a.rhai } }"),
        (
            "a.rhai",
            "import \"b\" as b;\nfn helper() { \"own\" }\nfn on_round_end(hero) { print(helper() + b::outer()); }",
        ),
        ("b.rhai", "fn helper() { \" theirs\" }\nfn outer() { helper() }"),
    ]);
    let mut world = delvers_world::World::start(rules.rules.unwrap(), &Default::default());
    (0..4).for_each(|_| world.play(&delvers_world::Command::Wait).unwrap());
    assert_eq!(world.take_printed(), ["own theirs"; 4]);
}
