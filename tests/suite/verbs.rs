//! The command line: its answers, their shapes, and its exit statuses.

use crate::support::*;
use serde_json::json;

const DUEL: &str = "map: |\n  #####\n  #@g.#\n  #####\nlegend: { g: base:goblin }\n";

#[test]
fn the_shipped_mods_check_clean_and_pass_their_scenarios() {
    let sandbox = Sandbox::new();
    let mut mods = vec![repository().join("base_game"), repository().join("tests/fixtures/library_mod")];
    mods.extend(std::fs::read_dir(repository().join("mods")).unwrap().map(|entry| entry.unwrap().path()));
    for path in mods.iter().map(|path| path.to_str().unwrap()) {
        assert_eq!(sandbox.check(&[path]), [] as [serde_json::Value; 0], "{path}");
        let output = sandbox.run(&["test", path, "--mod", path]);
        assert!(output.code == 0 && output.stdout.ends_with(" passed, 0 failed\n"), "{}", output.stdout);
    }
}

#[test]
fn a_scenario_fails_for_every_kind_of_wrong_step() {
    let sandbox = Sandbox::new();
    for (step, words) in [
        ("expect: { g: { hp: 2 } }", "expected `g.hp` to be 2, but it is 1"),
        ("expect: { g: dead }", "but it is alive"),
        ("expect: { hero: { at: [2, 1] } }", "but it is [1, 1]"),
        ("expect: { hero: { items: { base:poultice: 1 } } }", "but it is 2"),
        ("expect: { hero: { items: { base:poultise: 0 } } }", "did you mean"),
        ("expect: { hero: { helth: 9 } }", "has no `helth`"),
        ("expect: { trun: 1 }", "did you mean `turn`?"),
        ("expect: { x: dead }", "no actor on the map has that letter"),
        ("expect: {}", "takes a map"),
        ("expect: { hero: {} }", "expected `hero`"),
        ("up", "was refused: The way is blocked."),
        ("refused: wait", "should have been refused"),
        ("refused: use base:nothing", "there is no item"),
        ("rihgt", "did you mean `right`?"),
    ] {
        sandbox.write("s.yaml", format!("{DUEL}steps:\n  - right\n  - {step}\n"));
        let output = sandbox.run(&["test", "s.yaml"]);
        assert!(output.stdout.contains(words) && output.stdout.contains("s.yaml:8:"), "{step}: {}", output.stdout);
        assert_eq!((output.code, output.stdout.lines().last()), (1, Some("0 passed, 1 failed")));
    }
}

#[test]
fn a_scenario_brings_in_the_mod_that_it_is_in() {
    let sandbox = Sandbox::empty();
    let (manifest, imp, test) =
        (manifest("m"), "actors: { imp: { extends: base:goblin } }", "map: '#@i#'\nlegend: { i: imp }\nsteps: [right]");
    let files = [("mod.yaml", manifest.as_bytes()), ("a.yaml", imp.as_bytes()), ("tests/a.yaml", test.as_bytes())];
    files.iter().for_each(|(name, bytes)| sandbox.write(&format!("m/{name}"), bytes));
    sandbox.write("m.zip", zip(&files));
    for path in ["m", "m/tests", "m/tests/a.yaml", "m.zip"] {
        assert_eq!(sandbox.run(&["test", path]).stdout.lines().last(), Some("1 passed, 0 failed"), "{path}");
    }
}

#[test]
fn a_script_error_fails_a_scenario() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:goblin: { behaviour: a.rhai } } }");
    sandbox.write("m/a.rhai", "fn act(me) { throw \"ouch\"; }");
    sandbox.write("s.yaml", format!("{DUEL}steps: [wait]"));
    let output = sandbox.run(&["test", "s.yaml", "--mod", "m"]);
    assert!(output.code == 1 && output.stdout.contains("m/a.rhai:1"), "{}", output.stdout);
}

#[test]
fn exit_statuses_tell_a_wrong_call_from_nothing_to_check() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.txt", "");
    for (call, code) in [
        ("dance", 2),
        ("map labyrinth_99", 2),
        ("map labyrinth_1 --seeds 5..5", 2),
        ("show monsters goblin", 2),
        ("drive --level nowhere", 2),
        ("test empty", 1),
        ("test missing.yaml", 1),
        ("check --game chess", 1),
        ("drive --mod missing", 1),
        ("drive", 0),
    ] {
        let output = sandbox.run(&call.split(' ').collect::<Vec<_>>());
        assert_eq!(output.code, code, "{call}");
        assert_eq!(output.stdout.is_empty() && output.stderr.is_empty(), code == 0, "{call}");
    }
}

#[test]
fn drive_answers_every_line_in_one_shape() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive_scenario(&[], DUEL);
    let answer = drive.send("right");
    assert_eq!(
        (&answer["ok"], &answer["turn"], &answer["prompt"], &answer["errors"]),
        (&json!(true), &json!(1), &json!(null), &json!([]))
    );
    let hero = &answer["hero"];
    assert_eq!((&hero["at"], &hero["hp"], &hero["mana"]), (&json!([1, 1]), &json!(9), &json!(10)));
    assert_eq!(hero["stats"], json!({ "hp": 10, "mana": 10, "atk": 1, "def": 1, "mag": 1, "res": 1 }));
    assert_eq!(hero["items"], json!({ "base:adventurer_sword": 1, "base:poultice": 2, "base:ether": 1 }));
    assert_eq!((&answer["actors"][0]["id"], &answer["actors"][0]["hp"]), (&json!("base:goblin"), &json!(1)));
    assert_eq!(answer["events"][0]["type"], "attacked");
    for wrong in [
        "",
        "up",
        "dance",
        "use",
        "use base:ether",
        "use base:poultice x y",
        "attack 2147483647 -2147483648",
        "click 900 1",
        "key nope",
        "bot -1",
        "shot",
        "shot no/where.png",
        "choose atk",
    ] {
        let refused = drive.send(wrong);
        assert_eq!((&refused["ok"], &refused["hash"]), (&json!(false), &answer["hash"]), "{wrong}");
        assert!(refused["reason"].is_string());
    }
}

#[test]
fn a_seed_gives_the_same_run_in_every_process_and_text_does_not_count() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:goblin: { name: Gremlin, sprite: base:hero } } }");
    let hash = |arguments: &[&str]| sandbox.drive(arguments).send("bot 200")["hash"].clone();
    assert_eq!(hash(&["--seed", "18446744073709551615"]), hash(&["--seed", "18446744073709551615", "--mod", "m"]));
    assert_ne!(hash(&["--seed", "1"]), hash(&["--seed", "2"]));
}

#[test]
fn map_draws_as_text_and_as_pictures() {
    let sandbox = Sandbox::new();
    let text = sandbox.run(&["map", "labyrinth_3", "--seeds", "4..6"]).stdout;
    assert_eq!((text.matches('@').count(), text.matches("base:goblin_shaman x1").count()), (2, 2));
    sandbox.run(&["map", "labyrinth_1", "--seeds", "4..5", "--png", "out"]);
    let picture = image::load_from_memory(&std::fs::read(sandbox.path("out/labyrinth_1_4.png")).unwrap()).unwrap();
    let map = sandbox.run(&["map", "labyrinth_1", "--seeds", "4..5", "--json"]).json();
    assert_eq!(picture.height() as usize, 16 * map["rows"].as_array().unwrap().len());
}

#[test]
fn outside_a_checkout_the_embedded_game_is_used() {
    let sandbox = Sandbox::empty();
    // Linked where possible: a copy is open for writing, which can keep it from being run.
    let (binary, installed) =
        (env!("CARGO_BIN_EXE_delvers"), sandbox.path(&format!("delvers{}", std::env::consts::EXE_SUFFIX)));
    std::fs::hard_link(binary, &installed).or_else(|_| std::fs::copy(binary, &installed).map(drop)).unwrap();
    let mut attempts = std::iter::repeat_with(|| sandbox.command_for(&installed, &["check"]).output()).take(100);
    let output = attempts.find_map(Result::ok).unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("(built in)"), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_play_says_what_to_do() {
    let output = Sandbox::new().run(&[]);
    assert!(
        output.code == 1 && output.stderr.contains("there is no display") && output.stderr.contains("delvers drive"),
        "{}",
        output.stderr
    );
}

#[test]
fn a_scenario_says_what_a_field_of_an_actor_takes() {
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", format!("{DUEL}cast: {{ g: {{ awake: 1, effects: [x], remember: 3, awak: true }} }}"));
    sandbox.call("test s.yaml").must(
        1,
        &[
            "`awake` takes `true` or `false`",
            "`effects` takes a map",
            "`remember` takes a map",
            "an actor has no `awak`; did you mean `awake`?",
        ],
    );
}

#[test]
fn the_answer_to_a_long_command_keeps_only_so_many_events_and_prints() {
    let sandbox = Sandbox::with_mod("systems: { s: { script: a.rhai } }");
    sandbox.write("m/b.yaml", "patch: { actors: { base:hero: { stats: { hp: 500, def: 20 } } } }");
    sandbox.write("m/a.rhai", "fn on_round_end(hero) { for line in 0..80 { print(line); say(`${line}`); } }");
    sandbox.write("commands", "bot 200\n");
    let commands = std::fs::File::open(sandbox.path("commands")).unwrap();
    let output = sandbox.command(&["drive", "--mod", "m"]).stdin(commands).output().unwrap();
    let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let prints = String::from_utf8_lossy(&output.stderr).matches("print: ").count();
    assert_eq!((answer["events"].as_array().unwrap().len(), prints), (10_000, 10_000));
}

#[test]
fn no_file_is_named_as_a_device_of_windows() {
    let sandbox = Sandbox::with_mod("sounds: { nul: { layers: { beep: { notes: C4 } } } }");
    sandbox.call("audio nul --mod m").must(0, &["nul_.wav"]);
    let mut drive = sandbox.drive(&["--dev"]);
    ["aux", "COM1", "common"].into_iter().for_each(|name| _ = drive.send(&format!("dev scenario {name}")));
    let written = ["aux_", "com1_", "common"].map(|stem| sandbox.path(&format!("tests/{stem}.yaml")));
    assert_eq!(files_under(&sandbox.path("tests")), written);
}

#[test]
fn a_scenario_says_so_if_a_large_actor_has_no_room() {
    let sandbox = Sandbox::new();
    sandbox.write("a.yaml", "map: '#@G#'\nlegend: { G: elder_god }\nsteps: [wait]");
    sandbox.call("test a.yaml").must(1, &["`base:elder_god` fits nowhere", "3 by 3"]);
}
