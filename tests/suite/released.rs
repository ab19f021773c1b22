//! What earlier releases wrote, and what was written for them. These files must never be written again: they stand for
//! what players and modders have on their disks.

use crate::support::*;
use delvers_world::{Outcome, Profile, Replay};
use serde_json::{Value, json};
use std::{fs, sync::Arc};

fn released(name: &str) -> Vec<u8> {
    fs::read(repository().join("tests/fixtures/released/0.1.0").join(name)).unwrap()
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    ["mod.zip", "game.zip", "game.replay"].iter().for_each(|name| sandbox.write(name, released(name)));
    sandbox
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
    for bytes in ["base.save", "game.save", "early.save"].map(released) {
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
    let checked = delvers_workbench::replays::check(Arc::new(replay), base_rules()).unwrap();
    assert_eq!((checked.difference, checked.world.turn()), (None, 6));
}
