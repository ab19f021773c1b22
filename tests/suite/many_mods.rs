//! Dependencies, load order, and mods that meet each other.

use crate::support::*;
use delvers_content::{Location, ModState, Search};
use delvers_host::{Load, ModLoader, SwitchesFile, disk::Disk};
use std::collections::BTreeMap;

const ADD_HEALTH: &str = "patch: { actors: { base:goblin: { stats: { hp: { $add: 1 } } } } }";

fn add(sandbox: &Sandbox, folder: &str, manifest: &str, definitions: &str) {
    sandbox.write(&format!("{folder}/mod.yaml"), manifest);
    sandbox.write(&format!("{folder}/a.yaml"), definitions);
}

fn goblin_health(sandbox: &Sandbox, mods: &[&str]) -> i64 {
    sandbox.show(mods, "actors", "goblin")["value"]["stats"]["hp"].as_i64().unwrap()
}

/// As `play` loads them.
fn players_library(sandbox: &Sandbox, switches: &[(&str, bool)]) -> ModLoader {
    let switches = Some(switches.iter().map(|&(id, on)| (id.into(), on)).collect());
    ModLoader::new(Search {
        folders: vec![delvers_host::disk::location(sandbox.path("mods"))],
        switches,
        ..base_search(Vec::new())
    })
}

fn states(load: &Load) -> BTreeMap<&str, ModState> {
    load.mods.iter().map(|entry| (entry.id.as_str(), entry.state)).collect()
}

#[test]
fn an_id_from_an_undeclared_mod_is_an_error_whatever_the_order() {
    for user in ["aaa", "zzz"] {
        let sandbox = Sandbox::new();
        sandbox.add_mod("lib", "lib", "actors: { imp: { extends: base:goblin } }");
        sandbox.add_mod("user", user, "actors:\n  big: { extends: lib:imp }");
        assert_fault(&sandbox.only_fault(&["lib", "user"]), "user/a.yaml", 2, &["does not depend on", "depends:"]);
    }
}

#[test]
fn a_shared_dependency_loads_once_and_is_found_in_either_mods_folder() {
    let sandbox = Sandbox::new();
    sandbox.add_mod("home/mods/any_name", "shared", ADD_HEALTH);
    add(&sandbox, "mods/left", "id: left\ndepends: { shared: '*' }", "");
    add(&sandbox, "right", "id: right\ndepends: { shared: '1' }", "");
    add(&sandbox, "top", "id: top\ndepends: { left: '*', right: '*' }", "");
    assert_eq!(goblin_health(&sandbox, &["top", "right", "./right"]), 4);
}

#[test]
fn cycles_are_shown() {
    let sandbox = Sandbox::with_mod("actors:\n  a: { extends: b }\n  b: { extends: c }\n  c: { extends: a }");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 4, &["m:a -> m:b -> m:c -> m:a"]);
    add(&sandbox, "x", "id: x\ndepends: { y: '*' }", "");
    add(&sandbox, "y", "id: y\ndepends: { x: '*' }", "");
    assert_fault(&sandbox.only_fault(&["x", "y"]), "x/mod.yaml", 2, &["x -> y -> x"]);
}

#[test]
fn versions_and_conflicts_are_enforced() {
    let sandbox = Sandbox::new();
    sandbox.add_mod("lib", "lib", "");
    for (line, words) in [
        ("depends: { lib: '>=1.2 <2' }", "version 1.0.0 is installed"),
        ("optional: { lib: '2' }", "version 1.0.0 is installed"),
        ("depends: { lob: '*' }", "did you mean `lib`?"),
        ("conflicts: { lib: '*' }", "conflicts with `lib`"),
        ("engine: '>=99'", "needs engine"),
        ("depends: { lib: * }", "quotes"),
    ] {
        add(&sandbox, "m", &format!("id: m\n{line}\n"), "");
        assert_fault(&sandbox.only_fault(&["m", "lib"]), "m/mod.yaml", 2, &[words]);
    }
    add(&sandbox, "m", "id: m\nengine: '>=0.1'\ndepends: { lib: '1' }\nconflicts: { lib: '<1', other: '*' }", "");
    assert!(sandbox.check(&["m", "lib"]).is_empty());
}

#[test]
fn an_optional_dependency_is_patched_only_if_it_is_there() {
    let sandbox = Sandbox::new();
    sandbox.add_mod("mods/zoo", "zoo", "actors: { imp: { extends: base:goblin } }");
    let patch = "patch:\n  actors: { zoo:imp: { stats: { hp: 9 } } }\n  levels: { base:labyrinth_1: { spawns: { zoo:imp: 1 } } }";
    add(&sandbox, "m", "id: m\ndepends: { base: '*' }\noptional: { zoo: '*' }", patch);
    assert!(sandbox.show(&["m"], "levels", "labyrinth_1")["value"]["spawns"].get("zoo:imp").is_none());
    assert_eq!(sandbox.show(&["m", "mods/zoo"], "levels", "labyrinth_1")["value"]["spawns"]["zoo:imp"], 1);
    assert_eq!(sandbox.show(&["m", "mods/zoo"], "actors", "zoo:imp")["value"]["stats"]["hp"], 9);
}

#[test]
fn load_order_is_dependencies_and_then_id() {
    let sandbox = Sandbox::new();
    sandbox.add_mod("2", "adds", ADD_HEALTH);
    sandbox.add_mod("1", "doubles", "patch: { actors: { base:goblin: { stats: { hp: { $mul: 2 } } } } }");
    assert_eq!([goblin_health(&sandbox, &["1", "2"]), goblin_health(&sandbox, &["2", "1"])], [8, 8]);
    sandbox.replace("2/mod.yaml", "base: \"*\"", "base: \"*\", doubles: \"*\"");
    assert_eq!(goblin_health(&sandbox, &["2", "1"]), 7);
}

#[test]
fn unrelated_mods_that_set_one_field_get_a_warning_with_both_places() {
    let sandbox = Sandbox::new();
    sandbox.add_mod("a", "a", "patch: { actors: { base:goblin: { stats: { hp: 5 } } } }");
    sandbox.add_mod("b", "b", "\npatch: { actors: { base:goblin: { stats: { hp: 6 } } } }");
    let warning = sandbox.only_fault(&["a", "b"]);
    assert_eq!(warning["severity"], "warning");
    assert_fault(&warning, "b/a.yaml", 2, &["a/a.yaml:1"]);
    sandbox.replace("b/mod.yaml", "base: \"*\"", "base: \"*\", a: \"*\"");
    assert!(sandbox.check(&["a", "b"]).is_empty());
}

#[test]
fn of_two_copies_a_named_one_wins_and_then_the_higher_version() {
    let sandbox = Sandbox::new();
    for (folder, version, health) in [("mods/old", "1.9", 19), ("mods/new", "1.10", 110), ("named", "0.1", 1)] {
        let patch = format!("patch: {{ actors: {{ base:goblin: {{ stats: {{ hp: {health} }} }} }} }}");
        add(&sandbox, folder, &format!("id: lib\nversion: {version}\ndepends: {{ base: '*' }}"), &patch);
    }
    add(&sandbox, "m", "id: m\ndepends: { lib: '*' }", "");
    assert_fault(&sandbox.only_fault(&["m"]), "mods/old/mod.yaml", 1, &["1.10.0", "mods/new"]);
    assert_eq!([goblin_health(&sandbox, &["m"]), goblin_health(&sandbox, &["m", "named"])], [110, 1]);

    sandbox.copy_base_game("my_base");
    sandbox.replace("my_base/caves/goblins.yaml", "hp: 3,", "hp: 33,");
    assert_eq!(goblin_health(&sandbox, &["my_base"]), 33);
}

#[test]
fn check_names_what_it_checked_and_what_it_left_out() {
    let sandbox = Sandbox::with_mod("");
    sandbox.add_mod("mods/idle", "idle", "not even: [yaml");
    let output = sandbox.run(&["check", "--mod", "m"]);
    assert_eq!(output.code, 0);
    for line in ["checked   base", "checked   m 1.0.0", "left out  idle (mods/idle)"] {
        assert!(output.stdout.contains(line), "{}", output.stdout);
    }
}

#[test]
fn levels_after_the_same_one_follow_load_order_and_then_what_used_to_come_next() {
    let level = |id: &str, after: &str| format!("  {id}: {{ extends: base:labyrinth_2, after: {after} }}\n");
    let of = |id, levels: String| {
        Location::in_memory(id, [("mod.yaml", manifest(id)), ("a.yaml", format!("levels:\n{levels}"))])
    };
    let zed = of("zed", level("z", "base:labyrinth_1") + "  unplaced: { extends: z }\n");
    let ant = of("ant", [level("b", "base:labyrinth_1"), level("a", "base:labyrinth_1"), level("c", "a")].concat());
    let rules = ModLoader::new(base_search(vec![zed, ant])).load().rules.unwrap();
    let descent: Vec<&str> = rules
        .content()
        .levels_in_order()
        .map(|id| id.as_str())
        .skip_while(|&id| id != "base:labyrinth_1")
        .take(6)
        .collect();
    assert_eq!(descent, ["base:labyrinth_1", "ant:a", "ant:c", "ant:b", "zed:z", "base:labyrinth_2"]);
}

#[test]
fn broken_mods_are_left_out_with_the_reason_and_the_others_load() {
    let sandbox = Sandbox::empty();
    add(&sandbox, "mods/bad_manifest", "id: [", "");
    sandbox.add_mod("mods/bad_yaml", "bad_yaml", "actors: { imp: { extends: nobody } }");
    add(&sandbox, "mods/orphan", "id: orphan\ndepends: { bad_yaml: '*' }", "");
    sandbox.add_mod("mods/good", "good", ADD_HEALTH);
    add(&sandbox, "mods/shy", "id: shy\nenabled: false", "");
    let load = players_library(&sandbox, &[]).load();
    assert!(load.rules.is_some(), "{:?}", load.diagnostics);
    use ModState::*;
    let expected = [
        ("base", Required),
        ("bad_manifest", Broken),
        ("bad_yaml", Broken),
        ("orphan", Broken),
        ("good", On),
        ("shy", Off),
    ];
    assert_eq!(states(&load), expected.into());
    assert!(load.mods.iter().all(|entry| entry.problems.is_empty() != (entry.state == Broken)));

    let switched = players_library(&sandbox, &[("good", false), ("shy", true)]).load();
    assert_eq!((states(&switched)["good"], states(&switched)["shy"]), (Off, On));
}

#[test]
fn a_newcomer_that_conflicts_is_left_out_but_breaking_a_mod_in_play_rejects_the_reload() {
    let sandbox = Sandbox::empty();
    add(&sandbox, "mods/first", "id: first\nconflicts: { second: '*' }", "");
    let mut loader = players_library(&sandbox, &[]);
    assert!(loader.load().rules.is_some());
    sandbox.add_mod("mods/second", "second", "");
    let load = loader.load();
    assert_eq!(
        (load.rules.is_some(), states(&load)["first"], states(&load)["second"]),
        (true, ModState::On, ModState::Broken)
    );

    std::fs::remove_dir_all(sandbox.path("mods/second")).unwrap();
    for (file, mended) in [("a.yaml", ""), ("mod.yaml", "id: first")] {
        sandbox.write(&format!("mods/first/{file}"), "oops: [");
        assert!(loader.load().rules.is_none(), "{file}");
        sandbox.write(&format!("mods/first/{file}"), mended);
        assert!(loader.load().rules.is_some());
    }
}

#[test]
fn switches_are_kept_and_a_damaged_file_is_never_overwritten() {
    let sandbox = Sandbox::empty();
    let switches = SwitchesFile::new(Disk, sandbox.path("home/mods.yaml"));
    let switch = |id: &str, is_on| store_choice(&switches, delvers_view::Choice::Switch(id.into(), is_on)).switches;
    switch("no", true);
    assert_eq!(switch("1984", false), Some([("no".into(), true), ("1984".into(), false)].into()));

    sandbox.write("home/mods.yaml", "mods: [");
    assert!(switches.read_into(&mut base_search(Vec::new())).unwrap_err().contains("mods.yaml:1"));
    switch("a", true);
    assert_eq!(std::fs::read_to_string(sandbox.path("home/mods.damaged-1")).unwrap(), "mods: [");
}
