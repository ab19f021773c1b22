//! What earlier releases wrote, and what was written for them. These files must never be written again: they stand for
//! what players and modders have on their disks.

use crate::support::*;
use delvers_content::Search;
use delvers_host::{ModLoader, disk};
use delvers_workbench::check_replay;
use delvers_world::{Outcome, Playback, Profile, Replay, Rules};
use serde_json::{Value, json};
use std::{fs, io::Read, sync::Arc};

fn released(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/fixtures/released/0.1.0").join(name)).unwrap()
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    ["base.zip", "mod.zip", "game.zip", "game.replay"].iter().for_each(|name| sandbox.write(name, released(name)));
    sandbox
}

/// The flags for the base game as it was released, and as it is today.
const BASES: [&[&str]; 2] = [&["--mod", "base.zip"], &[]];

const EXAMPLES: [&str; 4] = ["classic", "gentle_descent", "spider_warren", "strays"];

fn released_rules() -> Arc<Rules> {
    let base = disk::location(repository().join("tests/fixtures/released/0.1.0/base.zip"));
    ModLoader::new(Search::for_game("base", vec![base])).load().rules.unwrap()
}

fn descent() -> Arc<Replay> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&released("descent.replay.gz")[..]).read_to_end(&mut bytes).unwrap();
    let (replay, damage) = Replay::decode(&bytes).unwrap();
    assert_eq!(damage, None);
    Arc::new(replay)
}

#[test]
fn the_base_game_loads_without_a_word_and_passes_its_scenarios() {
    let sandbox = sandbox();
    sandbox.call("check base.zip --seeds 1").must(0, &["(base.zip)", "0 errors, 0 warnings"]);
    sandbox.call("test base.zip").must(0, &["447 passed, 0 failed"]);
}

#[test]
fn the_examples_load_on_either_base_game_and_pass_their_scenarios_on_their_own() {
    let sandbox = sandbox();
    sandbox.write("other.zip", released("examples/save_christmas.zip"));
    sandbox.call("check other.zip --seeds 0").must(0, &["0 errors, 0 warnings"]);
    sandbox.call("test other.zip").must(0, &["65 passed, 0 failed"]);
    for name in EXAMPLES.map(|id| format!("{id}.zip")) {
        sandbox.write(&name, released(&format!("examples/{name}")));
        for base in BASES {
            sandbox.run(&[&["check", &name, "--seeds", "0"], base].concat()).must(0, &["0 errors, 0 warnings"]);
        }
        sandbox.run(&["test", &name, "--mod", "base.zip"]).must(0, &[" passed, 0 failed"]);
    }
}

/// Whether all that `old` says is still said, whatever has been added since.
fn is_within(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_within(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_within(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn a_mod_and_a_whole_game_load_without_a_word_and_the_game_passes_its_scenarios() {
    let sandbox = sandbox();
    sandbox.call("check mod.zip --seeds 2").must(0, &["0 errors, 0 warnings"]);
    sandbox.call("check game.zip").must(0, &["0 errors, 0 warnings"]);
    sandbox.call("test --mod game.zip").must(0, &["56 passed, 0 failed"]);
}

#[test]
fn nothing_in_a_save_is_lost() {
    for bytes in ["base.save", "game.save", "early.save", "fallen.save"].map(released) {
        let stored = serde_json::from_slice(bytes.split(|&byte| byte == b'\n').nth(1).unwrap()).unwrap();
        assert!(is_within(&stored, &json!(Profile::decode(&bytes).unwrap())));
    }
}

#[test]
fn each_save_resumes_where_it_was() {
    for (file, game, flags, level, turn) in [
        ("base.save", "base", ["--profile", "Ada", "--mod", "mod.zip"], "base:labyrinth_4", 686),
        ("game.save", "field_ops", ["--profile", "Bo", "--mod", "game.zip"], "field_ops:green_static", 199),
    ] {
        let sandbox = sandbox();
        sandbox.write(&format!("home/saves/{game}/old.save"), released(file));
        let state = sandbox.drive(&flags).send("wait");
        assert_eq!((&state["level"], &state["turn"]), (&json!(level), &json!(turn + 1)));
        assert_eq!((state.get("warnings"), &state["errors"]), (None, &json!([])));
    }
}

#[test]
fn a_save_is_the_very_same_run_under_its_own_rules_and_goes_on_under_todays() {
    for (file, name, mods, hash, meters) in [
        ("base.save", "Ada", &["--mod", "mod.zip"][..], "d08583ededcaead3", [83, 85]),
        ("early.save", "Ada", &[], "71959ae32f8076e5", [100, 100]),
        ("fallen.save", "Cy", &[], "31ed331d3c221460", [74, 63]),
    ] {
        for base in BASES {
            let sandbox = sandbox();
            sandbox.write("home/saves/base/old.save", released(file));
            let mut drive = sandbox.drive(&[&["--profile", name], mods, base].concat());
            let state = drive.send("state");
            assert_eq!([&state["meters"]["food"], &state["meters"]["oil"]], meters, "{file}");
            assert!(base.is_empty() || state["hash"] == hash, "{file}");
            let later = drive.send("bot 100");
            assert!(later["turn"].as_u64() > state["turn"].as_u64() && later["errors"] == json!([]), "{file}");
        }
    }
}

#[test]
fn a_save_keeps_its_open_prompt_its_history_and_its_profile() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves/base/old.save", released("early.save"));
    let state = sandbox.drive(&["--profile", "Ada"]).send("state");
    assert_eq!(
        (&state["level"], &state["prompt"]["id"], state.get("warnings")),
        (&json!("base:labyrinth_2"), &json!("base:shop"), None)
    );
    let profile = Profile::decode(&fs::read(crate::saves::save_file(&sandbox)).unwrap()).unwrap();
    assert_eq!((profile.history.len(), profile.history[0].outcome), (1, Outcome::Won));
    assert!(serde_json::to_string(&profile.memory).unwrap().contains("base:guild_chest"));
}

#[test]
fn each_replay_plays_as_it_was_recorded() {
    // Under the game as it was then, so that only the engine can be what differs.
    let checked = sandbox().call("replay game.replay --json --mod game.zip").json();
    assert_eq!((&checked["ok"], &checked["hash"]), (&json!(true), &json!("aaa0897994c5d6cf")), "{checked}");

    let (replay, damage) = Replay::decode(&released("base.replay")).unwrap();
    assert_eq!((damage, replay.last_round(), replay.game()), (None, 6, "base"));
    let replay = Arc::new(replay);
    let checked = check_replay(replay.clone(), released_rules()).unwrap();
    assert_eq!((checked.difference, checked.world.turn()), (None, 6));

    // Today's rules remember other things, but the same keys lead to the same place.
    let (mut playback, mut world) = Playback::begin(replay, base_rules()).unwrap();
    while !playback.is_finished() {
        playback.step(&mut world);
    }
    assert_eq!((world.turn(), world.hero().at, world.take_faults()), (6, checked.world.hero().at, Vec::new()));
}

#[test]
fn a_whole_descent_plays_exactly_under_its_own_rules_and_opens_under_todays() {
    let checked = check_replay(descent(), released_rules()).unwrap();
    assert_eq!((checked.difference, checked.world.outcome()), (None, Some(Outcome::Won)));
    assert_eq!((checked.world.turn(), checked.world.state().hash()), (3046, 0x6d9b_630d_5933_56f7));

    // Today's rules may well take it another way, but every line of it must still be played.
    let (mut playback, mut world) = Playback::begin(descent(), base_rules()).unwrap();
    while !playback.is_finished() {
        playback.step(&mut world);
    }
    assert_eq!((playback.round(), world.take_faults()), (3046, Vec::new()));
}
