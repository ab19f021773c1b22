//! `extends`, `patch`, the operators, and where each field came from.

use crate::support::*;
use delvers_content::defs::Kind;
use serde_json::{Value, json};

fn resolved(definitions: &str, kind: Kind, id: &str) -> Value {
    let load = load_with(&[("a.yaml", definitions)]);
    load.rules.unwrap_or_else(|| panic!("{:#?}", load.diagnostics)).content().show(kind, id).unwrap().value
}

fn goblin_after(fields: &str) -> Value {
    resolved(&format!("patch: {{ actors: {{ base:goblin: {fields} }} }}"), Kind::Actors, "goblin")
}

#[test]
fn each_operator_does_its_work() {
    assert_eq!(goblin_after("{ stats: { hp: { $add: -1 } } }")["stats"]["hp"], 2);
    assert_eq!(goblin_after("{ stats: { hp: { $mul: 2, $add: 1 } } }")["stats"]["hp"], 7);
    assert_eq!(goblin_after("{ tags: { $append: [a, b] } }")["tags"], json!(["goblin", "a", "b"]));
    assert_eq!(goblin_after("{ tags: { $append: a, $remove: goblin } }")["tags"], json!(["a"]));
    assert_eq!(goblin_after("{ tags: [a] }")["tags"], json!(["a"]));
    assert_eq!(goblin_after("{ stats: { $replace: { hp: 1 } } }")["stats"], json!({ "hp": 1 }));
    assert_eq!(goblin_after("{ traits: { $remove: [base:drops, base:purse] } }")["traits"], json!({}));
    assert_eq!(goblin_after("{ description: { $unset: true } }").get("description"), None);
}

#[test]
fn whole_numbers_round_to_nearest_with_halves_up() {
    for (value, factor, product) in [(3, "1.5", 5), (45, "0.7", 32), (10, "0.14", 1), (-3, "1.5", -4)] {
        let text = format!(
            "actors:\n  a: {{ stats: {{ hp: 1, atk: {value} }} }}\n  b: {{ extends: a, stats: {{ atk: {{ $mul: {factor} }} }} }}"
        );
        assert_eq!(resolved(&text, Kind::Actors, "b")["stats"]["atk"], product, "{value} × {factor}");
    }
}

#[test]
fn adding_to_a_missing_field_is_an_error() {
    let sandbox = Sandbox::with_mod("patch:\n  items:\n    base:poultice: { stats: { atk: { $add: 1 } } }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 3, &["`atk`", "there is none"]);
}

#[test]
fn every_kind_can_be_extended_and_patched() {
    for (kind, parent, patch, path, value) in [
        ("actors", "goblin", "stats: { atk: { $add: 1 } }", "/stats/atk", json!(2)),
        ("items", "poultice", "traits: { base:heals: { amount: { $mul: 2 } } }", "/traits/base:heals/amount", json!(6)),
        ("levels", "labyrinth_1", "enemies: { $add: 1 }", "/enemies", json!(11)),
        ("rooms", "frozen_nest", "legend: { $: { item: base:gold } }", "/legend/$/item", json!("base:gold")),
        ("props", "chest", "tags: { $append: wooden }", "/tags", json!(["wooden"])),
        ("effects", "smoke", "rounds: { $add: 2 }", "/rounds", json!(5)),
        ("traits", "thorns", "params: { damage: { $mul: 3 } }", "/params/damage", json!(3)),
        ("loot", "cave_drops", "items: { $remove: base:ether }", "/items", json!({ "base:poultice": 30 })),
        (
            "prompts",
            "level_up",
            "options: { atk: { params: { amount: { $add: 1 } } } }",
            "/options/atk/params/amount",
            json!(2),
        ),
        ("systems", "combat", "params: { least_damage: 0 }", "/params/least_damage", json!(0)),
        ("sprites", "goblin", "colors: { h: '#ff0000' }", "/colors/h", json!("#ff0000")),
        ("palettes", "main", "colors: { h: '#ff0000' }", "/colors/h", json!("#ff0000")),
        ("themes", "caves", "floors: { $replace: { base:moss: 1 } }", "/floors", json!({ "base:moss": 1 })),
        ("screens", "dialog", "keys: { $replace: { x: close } }", "/keys", json!({ "x": "close" })),
        ("games", "game", "bag: { $add: 3 }", "/bag", json!(12)),
    ] {
        let text = format!(
            "{kind}: {{ child: {{ extends: base:{parent} }} }}\npatch: {{ {kind}: {{ base:{parent}: {{ {patch} }} }} }}"
        );
        assert_eq!(resolved(&text, Kind::named(kind).unwrap(), "m:child").pointer(path), Some(&value), "{kind}");
    }
}

#[test]
fn bare_ids_resolve_in_the_mod_that_wrote_them() {
    let text = "actors: { goblin: { extends: base:goblin } }\nlevels: { a: { extends: base:labyrinth_1, spawns: { goblin: 5, base:goblin: { $add: 1 } } } }";
    let (level, original) = (resolved(text, Kind::Levels, "a"), resolved("", Kind::Levels, "labyrinth_1"));
    assert_eq!(level["spawns"]["m:goblin"], 5);
    assert_eq!(level["spawns"]["base:goblin"], original["spawns"]["base:goblin"].as_i64().unwrap() + 1);
    assert_eq!(resolved(text, Kind::Actors, "m:goblin")["sprite"], "base:goblin");
}

#[test]
fn show_gives_every_place_that_had_a_hand_in_a_field() {
    let sandbox = Sandbox::with_mod(
        "actors:\n  imp:\n    extends: base:goblin\n    stats: { hp: { $mul: 2 } }\npatch:\n  actors:\n    base:goblin:\n      stats: { hp: { $add: 2 } }",
    );
    let shown = sandbox.show(&["m"], "actors", "m:imp");
    assert_eq!(shown["value"]["stats"]["hp"], 10);
    let origins = shown["origins"]["stats.hp"].as_array().unwrap();
    assert_eq!(origins[origins.len() - 3]["file"], "base_game/caves/goblins.yaml");
    assert_eq!(
        origins[origins.len() - 2..],
        [json!({ "mod": "m", "file": "m/a.yaml", "line": 8 }), json!({ "mod": "m", "file": "m/a.yaml", "line": 4 })]
    );
    let text = sandbox.run(&["show", "actors", "imp", "--mod", "m"]).stdout;
    assert!(
        text.lines().any(|line| line.starts_with("  hp: 10 ") && line.ends_with("m/a.yaml:8, then m/a.yaml:4")),
        "{text}"
    );
}

#[test]
fn a_fault_in_a_patch_to_a_parent_is_reported_once_at_the_patch() {
    let sandbox = Sandbox::with_mod("patch:\n  actors:\n    base:goblin:\n      hostile: maybe");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 4, &["`maybe`"]);
}
