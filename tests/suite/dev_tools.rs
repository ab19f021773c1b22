//! The console, the inspector, rewind, and writing a scenario.

use crate::support::*;
use delvers_world::Profile;
use serde_json::{Value, json};

const ROOM: &str =
    "map: |\n  #########\n  #@...w..#\n  #.......#\n  ####+####\n  ####g####\nlegend: { w: goblin_warrior, g: goblin }";

fn start(sandbox: &Sandbox, flags: &[&str]) -> Drive {
    sandbox.write("room.yaml", ROOM);
    sandbox.drive(&[&["--dev", "--scenario", "room.yaml"], flags].concat())
}

fn said(answer: &Value) -> String {
    format!("{}{}", answer["console"], answer["reason"])
}

#[test]
fn the_console_runs_commands_and_rhai_and_explains_mistakes() {
    let sandbox = Sandbox::new();
    let mut drive = start(&sandbox, &[]);
    assert_eq!(drive.send("dev give poultice 3")["hero"]["items"]["base:poultice"], 5);
    assert_eq!(drive.send("dev spawn zombie 2")["actors"].as_array().unwrap().len(), 4);
    drive.send("dev let foes = enemies(); fn twice(n) { n * 2 }");
    assert_eq!(drive.send("dev print(\"hi\"); twice(foes.len())")["console"], json!(["hi", "8"]));
    let before = drive.send("state")["hash"].clone();
    for (line, words) in [
        ("spawn gobblin", "did you mean `goblin`"),
        ("give poultice lots", "give ID [COUNT]"),
        ("hero().damage(3); hero().heel(1)", "did you mean `heal`"),
        ("loop {}", "budget"),
        ("import \"/etc/passwd\" as x;", "not found"),
        ("1 +", "incomplete"),
    ] {
        let answer = drive.send(&format!("dev {line}"));
        assert!(
            answer["ok"] == false && answer["hash"] == before && said(&answer).contains(words),
            "{}",
            said(&answer)
        );
    }
    let arrived = drive.send("dev go labyrinth_5");
    assert_eq!(arrived["level"], "base:labyrinth_5");
    drive.send("dev for it in enemies() { it.remove() }");
    // Which of them are elites is left to the run's dice.
    let placed = |answer: &serde_json::Value| -> Vec<_> {
        answer["actors"].as_array().unwrap().iter().map(|it| (it["id"].clone(), it["at"].clone())).collect()
    };
    assert_eq!(placed(&drive.send("key f4")), placed(&arrived));
    assert_ne!(placed(&drive.send("dev regenerate 9")), placed(&arrived));
    assert!(said(&sandbox.drive(&[]).send("dev reveal")).contains("only with --dev"));
}

#[test]
fn typing_completes_and_recalls_and_moves_nobody() {
    let sandbox = Sandbox::new();
    let mut drive = start(&sandbox, &[]);
    let keys = "key f1, type giv, key tab, type e, key backspace, key left, key end, key d, key up, key down";
    keys.split(", ").for_each(|command| assert_eq!(drive.send(command)["turn"], 0));
    [
        "type xpoul",
        "key home",
        "key delete",
        "key delete",
        "key delete",
        "key delete",
        "key delete",
        "type give p",
        "key delete",
        "key end",
        "key tab",
    ]
    .into_iter()
    .for_each(|command| _ = drive.send(command));
    assert_eq!(drive.send("key enter")["hero"]["items"]["base:poultice"], 3);
    drive.send("key up");
    assert_eq!(drive.send("key enter")["hero"]["items"]["base:poultice"], 4);
    drive.send("key escape");
    assert_eq!(drive.send("key d")["turn"], 1);
}

#[test]
fn the_inspector_shows_fields_with_their_origins_and_what_scripts_remember() {
    let sandbox = Sandbox::with_mod("patch:\n  actors:\n    base:goblin_warrior: { stats: { hp: { $add: 2 } } }");
    let mut drive = start(&sandbox, &["--mod", "m"]);
    drive.send("dev enemies()[0].remember(\"grudge\", [hero().pos, 2])");
    let text = said(&drive.send("dev inspect"));
    for words in ["base:goblin_warrior #1", "base:grudge: [[1, 1], 2]", "stats.hp: 7", "→ a.yaml:3"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn rewind_tries_the_same_rounds_under_a_tweak_and_is_recorded() {
    let sandbox = Sandbox::with_mod("");
    let mut drive = start(&sandbox, &["--mod", "m", "--record", "run.replay"]);
    let rounds = ["wait"; 6].map(|command| drive.send(command));
    let back = drive.send("dev rewind 2");
    assert_eq!((&back["turn"], &back["hero"], &back["actors"]), (&json!(4), &rounds[3]["hero"], &rounds[3]["actors"]));
    (0..2).for_each(|_| _ = drive.send("wait"));
    assert_eq!(sandbox.call("replay run.replay --json --mod m").json()["hash"], drive.send("state")["hash"]);
    sandbox.save("m/a.yaml", "patch: { actors: { base:goblin_warrior: { stats: { atk: 3 } } } }");
    drive.await_reload("applied", "atk");
    let again = drive.send("dev again 99");
    assert_eq!((&again["turn"], &rounds[5]["hero"]["hp"], &again["hero"]["hp"]), (&json!(6), &json!(7), &json!(4)));
}

#[test]
fn a_touched_run_leaves_the_profile_as_it_was() {
    let profile_after = |sittings: &[&str]| {
        let sandbox = Sandbox::new();
        for commands in sittings {
            let mut drive = start(&sandbox, &["--profile", "Wren"]);
            commands.split(", ").for_each(|command| _ = drive.send(command));
        }
        let save = files_under(&sandbox.path("home/saves")).into_iter().find(|it| it.extension().unwrap() == "save");
        let profile = Profile::decode(&std::fs::read(save.unwrap()).unwrap()).unwrap();
        assert!(profile.run.is_none());
        (profile.history.len(), format!("{:?}", profile.memory).contains("fallen"))
    };
    let die = ["wait"; 14].join(", ");
    assert_eq!(profile_after(&["dev hero().pos, dev inspect, key f2, key f6", &die]), (1, true));
    assert_eq!(profile_after(&["dev give gold", &die]), (0, false));
    assert_eq!(profile_after(&[&format!("{die}, key f5, {die}")]), (0, false));
}

#[test]
fn a_written_scenario_starts_where_the_run_stood_and_passes() {
    let sandbox = Sandbox::with_mod("");
    let mut drive = start(&sandbox, &["--mod", "m"]);
    "dev give blast_bomb 3, equip blast_bomb, wait, wait, right, dev hero().add_effect(\"poisoned\"), dev place_item(\"ether\",pos(7,2),1)"
        .split(", ")
        .for_each(|command| assert_eq!(drive.send(command)["ok"], true, "{command}"));
    let now = drive.send("dev scenario ../A duel!");
    assert!(
        said(&now).contains("m/tests/a_duel.yaml")
            && said(&drive.send("dev scenario a duel")).contains("a_duel_2.yaml")
    );
    sandbox.call("test m").must(0, &["2 passed"]);
    let again = sandbox.drive(&["--mod", "m", "--scenario", "m/tests/a_duel.yaml"]).send("state");
    assert!(now["actors"][0]["hp"] == 4 && now["hero"]["effects"] != json!({}));
    ["hero", "actors", "piles", "meters"].into_iter().for_each(|key| assert_eq!(again[key], now[key], "{key}"));
}

#[test]
fn a_console_line_has_one_budget_and_keeps_nothing_that_a_reload_took_away() {
    let sandbox = Sandbox::with_mod("props: { idol: { tags: [holy] } }");
    let mut drive = start(&sandbox, &["--mod", "m"]);
    assert!(said(&drive.send("dev loop { forecast(hero(), hero(), \"attack\", 1); }")).contains("budget"));
    drive.send("dev let n = 1; let n = 2; let idol = place_prop(\"m:idol\", pos(2, 2));");
    sandbox.save("m/a.yaml", "");
    drive.await_reload("applied", "idol");
    assert!(said(&drive.send("dev idol.has_tag(\"holy\")")).contains("idol"));
    assert_eq!(drive.send("dev n + 0")["console"].as_array().unwrap().last().unwrap(), "2");
}
