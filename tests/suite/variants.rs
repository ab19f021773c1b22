//! Variants of levels, and the base game's omens and side labyrinths.

use crate::{situations::*, support::*};
use delvers_content::defs::VariantDef;
use delvers_world::{Profile, Rules, Start, World};
use std::sync::Arc;

const CAVE: &str = "levels: { cave: { steps: { shape: { caves: {} }, pond: { lake: { terrain: base:ice } } },
  enemies: 6, spawns: { base:goblin: 1 } } }";
const VARIANT: &str = "variants: { v: { tags: [t], enemies: 2, spawns: { base:zombie: 1000 }, props: { base:chest: 3 },
  loot: { only_ether: 4 }, script: v.rhai,
  steps: { pond: { lake: { terrain: base:oil } }, grass: { patches: { terrain: base:tall_grass, percent: 20 } } } } }
loot: { only_ether: { items: { base:ether: 1 } } }";
const SCRIPT: &str = "fn rule_luck(hero, luck) { luck + 7 }";

fn with_variant() -> Arc<Rules> {
    rules(&[("a.yaml", CAVE), ("b.yaml", VARIANT), ("v.rhai", SCRIPT)])
}

fn census(world: &mut World) -> [String; 7] {
    [
        "enemies().len()",
        r#"enemies().some(|it| it.id == "base:zombie")"#,
        r#"props().filter(|it| it.id == "base:chest").len()"#,
        r#"terrain_cells("ice").is_empty()"#,
        r#"terrain_cells("oil").is_empty()"#,
        r#"terrain_cells("tall_grass").is_empty()"#,
        r#"hero().rule("luck", 0)"#,
    ]
    .map(|line| run(world, line))
}

fn in_the_cave(rules: &Arc<Rules>, variants: &str) -> World {
    let mut world = World::start(rules.clone(), &Start::default());
    run(&mut world, &format!(r#"set_variants("m:cave", {variants}); travel("m:cave")"#));
    world
}

#[test]
fn a_variant_changes_the_steps_spawns_props_loot_and_rules_of_a_level() {
    let (mut plain, mut varied) = (in_the_cave(&with_variant(), "[]"), in_the_cave(&with_variant(), r#"["m:v"]"#));
    assert_eq!(census(&mut plain), ["6", "false", "0", "false", "true", "true", "0"]);
    assert_eq!(census(&mut varied), ["8", "true", "3", "true", "false", "false", "7"]);
    assert_eq!([&plain, &varied].map(|world| world.level().piles().count()), [0, 4]);
    assert_eq!(varied.level().id().as_str(), "m:cave");
}

#[test]
fn a_variant_is_saved_and_waits_for_its_mod() {
    let (with, without) = (with_variant(), rules(&[("a.yaml", CAVE)]));
    let mut world = World::start(with.clone(), &Start::default());
    run(&mut world, r#"set_variants("m:cave", ["m:v"]); travel("m:cave")"#);
    let mut profile = Profile { name: world.player_name(), ..Profile::default() };
    let mut world = reopen(&mut profile, &world, &without, &Start::default());
    wait(&mut world, 1);
    assert_eq!(run(&mut world, r#"[hero().rule("luck", 0), variants_of("m:cave").len()]"#), "[0, 0]");
    let mut world = reopen(&mut profile, &world, &with, &Start::default());
    assert_eq!(run(&mut world, r#"[hero().rule("luck", 0), variants_of("m:cave").len()]"#), "[7, 1]");
}

#[test]
fn a_drawn_level_is_offered_only_the_variants_that_it_can_take_whole() {
    let more = "variants: { lit: { tags: [t], script: v.rhai }, deep: { tags: [t], depths: [4, 6] } }";
    let rules = rules(&[("a.yaml", CAVE), ("b.yaml", VARIANT), ("c.yaml", more), ("v.rhai", SCRIPT)]);
    let mut world = World::start(rules, &Start::default());
    let mut suited =
        |level: &str| run(&mut world, &format!(r#"variants_for("{level}", "t").reduce(|all, it| all + it, "")"#));
    assert_eq!(
        ["labyrinth_10", "m:cave", "labyrinth_5"].map(&mut suited),
        ["m:lit", "m:litm:v", "m:deepm:litm:v"].map(|it| format!("{it:?}"))
    );
}

#[test]
fn each_mistake_is_named_at_its_place() {
    let sandbox = Sandbox::with_mod("");
    for (text, words) in [
        ("variants:\n  a: { tags: [omen], spawns: { base:gobin: 1 } }", &["base:goblin"][..]),
        ("variants:\n  a: { tags: [omen], steps: { s: {} } }", &["does nothing"]),
        ("variants:\n  a: { tags: [omen], patches: { base:chest: 1 } }", &["is solid"]),
        ("deeds:\n  a: { runs: {} }", &["description"]),
        ("deeds:\n  a: { description: A., runs: { reached: base:labyrinth_11 } }", &["no level"]),
        (
            "patch:\n  prompts: { base:kit_rack: { options: { warden: { unlocked_by: base:first_decent } } } }",
            &["first_descent"],
        ),
    ] {
        sandbox.write("m/a.yaml", text);
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, words);
    }
    sandbox.write("m/a.yaml", "variants:\n  a: { tags: [omen], enemies: 900 }");
    sandbox.call("check m --seeds 2").must(1, &["m/a.yaml:2", "with `m:a`", "found no room", "--variant m:a"]);
}

#[test]
fn every_labyrinth_has_omens_to_choose_from_and_so_has_a_mods() {
    let rules = rules(&[("a.yaml", CAVE)]);
    let content = rules.content();
    let omens = |level| content.variants_for(level).filter(|(_, it)| it.tags.contains(&"omen".into())).count();
    assert!(content.levels_in_order().skip(2).all(|level| omens(level) >= 3));
    let cave = content.find("m:cave", "").unwrap();
    assert!(omens(&cave) >= 3);
    for (id, omen) in content.all::<VariantDef>() {
        let text = omen.description.as_deref().unwrap_or_default();
        assert!(text.starts_with("Risk: ") && text.contains("Reward: "), "{id}");
    }
}

#[test]
fn each_side_labyrinth_works_as_a_mod_of_its_own() {
    let sandbox = Sandbox::new();
    let sides: Vec<_> =
        std::fs::read_dir(sandbox.path("base_game/sides")).unwrap().map(|it| it.unwrap().file_name()).collect();
    let sides: Vec<&str> = sides.iter().map(|name| name.to_str().unwrap()).collect();
    assert!(!sides.is_empty());
    for name in &sides {
        sandbox.write(&format!("{name}/mod.yaml"), manifest(name));
        std::fs::create_dir(sandbox.path(&format!("{name}/sides"))).unwrap();
        std::fs::rename(
            sandbox.path(&format!("base_game/sides/{name}")),
            sandbox.path(&format!("{name}/sides/{name}")),
        )
        .unwrap();
        std::fs::remove_file(sandbox.path(&format!("base_game/locales/pt-BR/side_{name}.ftl"))).unwrap();
    }
    for name in sides {
        sandbox.call(&format!("check {name} --seeds 2")).must(0, &["0 errors"]);
        let report = sandbox.call(&format!("sim --json --runs 2 --mod {name} --level {name}:{name}")).json();
        assert_eq!((&report["script_errors"], &report["stalls"]), (&0.into(), &0.into()), "{name}");
    }
}
