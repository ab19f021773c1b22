//! `new`, `pack`, `completions`, and what `check` does beyond loading.

use crate::support::*;
use std::fs;

#[test]
fn a_new_mod_checks_tests_plays_and_packs_with_only_the_binary() {
    for (folder, id) in
        [("toads", "toads"), ("deep/My Mod (2)", "my_mod_2"), ("1984", "1984"), ("Null", "null"), ("Açaí", "açaí")]
    {
        let sandbox = Sandbox::empty();
        sandbox.run(&["new", folder]).must(0, &["delvers play --mod", &format!("--level {id}:lair")]);
        sandbox.run(&["check", folder, "--seeds", "2"]).must(0, &[&format!("checked   {id} "), "0 errors, 0 warnings"]);
        sandbox.run(&["test", folder]).must(0, &["2 passed"]);
        let played = sandbox.drive(&["--mod", folder, "--level", "lair"]).send("bot 40");
        assert!(played["level"] == format!("{id}:lair") && played["errors"] == serde_json::json!([]));
    }
    ["base", "?!"].into_iter().for_each(|folder| Sandbox::empty().run(&["new", folder]).must(2, &["named after"]));
}

#[test]
fn new_and_pack_overwrite_nothing_unless_told_to() {
    let sandbox = Sandbox::empty();
    sandbox.write("m/items.yaml", "mine");
    sandbox.call("new m").must(1, &["items.yaml is there already", "--force"]);
    assert_eq!((files_under(&sandbox.path("m")).len(), sandbox.read("m/items.yaml")), (1, "mine".into()));
    sandbox.call("new m --force").must(0, &[]);

    sandbox.write("m/out.bin", "mine");
    sandbox.call("pack m --out m/out.bin").must(1, &["is there already", "--force"]);
    assert_eq!(sandbox.read("m/out.bin"), "mine");
    sandbox.call("pack m --out m/out.bin --force").must(0, &["7 files"]);
}

#[test]
fn a_packed_mod_is_the_mod_and_a_broken_one_is_not_packed() {
    let sandbox = Sandbox::empty();
    sandbox.call("new m").must(0, &[]);
    ["m/README.md", "m/actors.yaml~", "m/.git/config", "m/old.zip"]
        .into_iter()
        .for_each(|path| sandbox.write(path, "x"));
    sandbox.call("pack m").must(0, &["m-0.1.0.zip", "8 files"]);
    sandbox.call("pack m --out builds/again.zip").must(0, &[]);
    assert_eq!(fs::read(sandbox.path("m-0.1.0.zip")).unwrap(), fs::read(sandbox.path("builds/again.zip")).unwrap());
    sandbox.call("test m-0.1.0.zip").must(0, &["2 passed"]);

    sandbox.replace("m/levels.yaml", "boss: toad_king", "boss: toad_kong");
    sandbox.call("pack m --out bad/m.zip").must(1, &["did you mean `toad_king`", "nothing was packed"]);
    sandbox.replace("m/levels.yaml", "toad_kong", "toad_king");
    if cfg!(unix) {
        // A folder may have such a name, but a zip's entry may not.
        sandbox.write("m/a:b.yaml", "");
        sandbox.call("pack m --out bad/m.zip").must(1, &["a:b.yaml", "the zip does not load"]);
    }
    assert!(fs::read_dir(sandbox.path("bad")).into_iter().flatten().next().is_none());
}

#[test]
fn standing_in_a_mod_without_naming_it_or_its_zip_gets_a_note() {
    let sandbox = Sandbox::empty();
    sandbox.call("new m").must(0, &[]);
    sandbox.call("pack m --out m/m.zip").must(0, &[]);
    for (words, is_noted) in [("check --seeds 0", true), ("test .", false), ("test m.zip", false)] {
        let mut command = sandbox.command(&words.split(' ').collect::<Vec<_>>());
        command.current_dir(sandbox.path("m"));
        let output = finish(command);
        output.must(0, &[]);
        assert_eq!(output.stderr.contains("this folder is a mod, and was not used"), is_noted, "{words}");
    }
}

#[test]
fn check_names_the_seeds_that_cannot_be_finished() {
    let sandbox =
        Sandbox::with_mod("levels:\n  pit: { extends: base:labyrinth_1, after: base:camp, script: pit.rhai }");
    let cave_in = "for cell in enemies()[0].pos.neighbours() { if cell.is_free() { place_prop(\"slab\", cell); } }";
    sandbox.write("m/props.yaml", "props: { slab: { solid: true } }");
    sandbox.write("m/pit.rhai", format!("fn on_arrive(hero) {{ if chance(30) {{ {cave_in} }} }}"));
    let found = sandbox.call("check m --json").json()["diagnostics"].clone();
    assert_fault(&found[0], "m/a.yaml", 2, &["on seeds ", "of `m:pit`", "cannot be finished: nothing leads to"]);
    let seed = found[0]["help"].as_str().unwrap().split("--seed ").nth(1).unwrap().split('`').next().unwrap();
    let map = sandbox.call(&format!("map pit --mod m --json --seeds {seed}..{}", seed.parse::<u64>().unwrap() + 1));
    assert!(map.stdout.contains("m:slab"));

    sandbox.write(
        "m/a.yaml",
        "levels:\n  pit: { extends: base:labyrinth_1, after: base:camp, traits: { base:portal: $unset } }",
    );
    sandbox.call("check m").must(0, &["on seeds 0, 1 of `m:pit`", "no way out appeared"]);
    sandbox.write("m/a.yaml", "levels:\n  pit: { generator: { rooms: [2, 30], room_size: 3 }, enemies: 116, spawns: { base:goblin: 1 }, residents: { base:merchant: 60 } }");
    sandbox.call("check m").must(1, &["on seeds 0, 1", "found no room"]);
}

#[test]
fn check_watches() {
    let sandbox = Sandbox::with_mod("");
    let mut watch = sandbox.converse(&["check", "m", "--watch", "--json", "--seeds", "0"]);
    let mut count = || watch.next_answer()["diagnostics"].as_array().unwrap().len();
    assert_eq!(count(), 0);
    sandbox.save("m/a.yaml", "actors: { rat: { extends: base:gobblin } }");
    assert_eq!(count(), 1);
    sandbox.save("m/a.yaml", "actors: { rat: { extends: base:goblin } }");
    assert_eq!(count(), 0);
}

#[cfg(unix)]
#[test]
fn bash_completes_verbs_and_flags() {
    let sandbox = Sandbox::empty();
    sandbox.write("script", sandbox.call("completions bash").stdout);
    let ask =
        "source ./script; COMP_WORDS=(delvers sim --ag); COMP_CWORD=2; _delvers delvers --ag sim; echo ${COMPREPLY[@]}";
    assert_eq!(finish(sandbox.command_for("bash".as_ref(), &["-c", ask])).stdout.trim(), "--against");
}

#[test]
fn an_exported_game_stands_in_for_the_built_in_one_and_reloads() {
    let sandbox = Sandbox::empty();
    let binary = sandbox.path("delvers");
    std::fs::copy(env!("CARGO_BIN_EXE_delvers"), &binary).unwrap();
    let call = |words: &str| finish(sandbox.command_for(&binary, &words.split(' ').collect::<Vec<_>>()));
    call("export mine").must(0, &["delvers play --mod mine --dev"]);
    sandbox.replace("mine/hero.yaml", "stats:", "# mine\n    stats:");
    call("export mine").must(1, &["nothing was written"]);
    assert!(sandbox.read("mine/hero.yaml").contains("# mine"));
    call("export ops --game field_op").must(2, &["did you mean `field_ops`"]);
    call("export ops --game field_ops").must(0, &["field_ops"]);

    sandbox.write("duel.yaml", "map: '#@g#'\nlegend: { g: goblin }");
    let mut drive = sandbox.drive(&["--mod", "mine", "--scenario", "duel.yaml"]);
    assert_eq!(drive.send("state")["actors"][0]["hp"], 3);
    sandbox.replace("mine/caves/goblins.yaml", "hp: 3,", "hp: 8,");
    drive.await_reload("applied", "hp 3 -> 8");
    assert_eq!(drive.send("state")["actors"][0]["hp"], 8);
}
