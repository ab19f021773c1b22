//! The schemas, judged by a validator and a YAML parser that are not ours.

use crate::support::*;
use serde_json::Value;
use std::{fs, path::Path};

struct Judge(boon::Schemas, [boon::SchemaIndex; 3]);

impl Judge {
    fn for_mod(folder: &Path) -> Self {
        let sandbox = Sandbox::new();
        sandbox.run(&["schema", folder.to_str().unwrap(), "--out", "s"]).must(0, &["delvers.d.rhai"]);
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        let indices = ["definitions", "mod", "scenario"].map(|name| {
            let schema = serde_json::from_str(&sandbox.read(&format!("s/{name}.schema.json"))).unwrap();
            compiler.add_resource(name, schema).unwrap();
            compiler.compile(name, &mut schemas).unwrap()
        });
        Self(schemas, indices)
    }

    fn objection(&self, path: &str, text: &str) -> Option<String> {
        let index = self.1[if path == "mod.yaml" { 1 } else { 2 * usize::from(path.starts_with("tests")) }];
        text.split("\n---\n").find_map(|document| {
            let mut yaml: serde_yaml::Value = serde_yaml::from_str(document).unwrap();
            // As an editor's parser does with `<<`.
            yaml.apply_merge().unwrap();
            let value = serde_json::to_value(yaml).unwrap();
            self.0.validate(&value, index).err().map(|error| format!("{error:#}"))
        })
    }
}

#[test]
fn they_accept_all_shipped_yaml() {
    let others = ["base_game", "tools/workbench/templates/mod", "tools/workbench/templates/game"]
        .map(|path| repository().join(path));
    let mut count = 0;
    for folder in example_mods().into_iter().chain(other_games()).map(Into::into).chain(others) {
        let judge = Judge::for_mod(&folder);
        for path in files_under(&folder).into_iter().filter(|path| path.extension().is_some_and(|it| it == "yaml")) {
            let within = path.strip_prefix(&folder).unwrap().to_str().unwrap();
            assert_eq!(judge.objection(within, &fs::read_to_string(&path).unwrap()), None, "{}", path.display());
            count += 1;
        }
    }
    assert!(count > 100);
}

#[test]
fn they_reject_a_misspelt_field_or_a_wrong_value_at_any_depth() {
    let judge = Judge::for_mod(&repository().join("mods/spider_warren"));
    for (path, text, right, wrong) in [
        ("a.yaml", "actors: {}", "actors", "actor"),
        ("a.yaml", "actors: { rat: { behaviour: a.rhai } }", "behaviour", "behavior"),
        ("a.yaml", "patch: { actors: { base:goblin: { stats: { hp: { $add: 1 } } } } }", "$add", "$plus"),
        ("a.yaml", "patch: { actors: { base:goblin: { hostile: false } } }", "hostile", "hostle"),
        ("a.yaml", "actors: { rat: { phases: { mad: { at_percent: 50 } } } }", "50", "500"),
        ("a.yaml", "actors: { rat: { traits: { base:summons: { minion: rat } } } }", "minion", "minon"),
        ("a.yaml", "levels: { pit: { generator: { rooms: [2, 3] } } }", "rooms", "room"),
        ("a.yaml", "levels: { pit: { generator: { shapes: { cross: 1 } } } }", "cross", "crass"),
        ("a.yaml", "levels: { pit: { spawns: { unheard_of: 3 } } }", "3", "three"),
        ("a.yaml", "items: { dart: { target: enemy } }", "enemy", "foe"),
        ("a.yaml", "screens: { s: { keys: { q: open s } } }", "open", "opn"),
        ("a.yaml", "screens: { s: { panels: { p: { widgets: { w: { type: bar, pool: hp } } } } } }", "pool", "pol"),
        ("mod.yaml", "{ id: m, depends: { base: '*' } }", "depends", "depend"),
        ("tests/a.yaml", "{ legend: { g: { prop: web } }, steps: [wait] }", "prop", "prob"),
    ] {
        assert_eq!(judge.objection(path, text), None);
        assert!(judge.objection(path, &text.replace(right, wrong)).is_some(), "{wrong}");
    }
}

#[test]
fn they_describe_every_field_and_offer_ids_as_the_mod_writes_them() {
    let sandbox = Sandbox::empty();
    sandbox.call("new toads").must(0, &[]);
    let modeline =
        sandbox.read("toads/tests/lair.yaml").lines().next().unwrap().split("$schema=").nth(1).unwrap().to_owned();
    assert!(sandbox.path("toads/tests").join(modeline).is_file());
    let schema: Value = serde_json::from_str(&sandbox.read("toads/.schema/definitions.schema.json")).unwrap();
    let actors = schema["definitions"]["known_actors"]["enum"].as_array().unwrap();
    assert!(actors.contains(&"toad_king".into()) && actors.contains(&"base:goblin".into()));
    // The keys of `Stats` are the game's own.
    for (name, definition) in schema["definitions"].as_object().unwrap().iter().filter(|(name, _)| *name != "Stats") {
        let fields = definition["properties"].as_object().into_iter().flatten();
        let bare: Vec<&String> =
            fields.filter(|(_, it)| !it["description"].is_string()).map(|(field, _)| field).collect();
        assert!(bare.is_empty(), "{name}: {bare:?}");
    }
    assert!(
        sandbox
            .read("toads/.schema/delvers.d.rhai")
            .contains("\nfn take(actor: Actor, item: String, count: int) -> int;")
    );
}
