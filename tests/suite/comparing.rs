//! `sim` as a designer uses it: against a change, on one level, as a page, and on every save.

use crate::support::*;

const FIERCE: &str = "patch: { actors: { base:goblin: { stats: { atk: { $mul: 3 }, hp: { $mul: 3 } } } } }";
const FIRST: &str = "--runs 40 --level labyrinth_1";

#[test]
fn an_empty_mod_shows_no_change_and_tripled_goblins_a_clear_one() {
    let sandbox = Sandbox::with_mod("");
    sandbox.call("sim --runs 4 --seed 900 --against m").must(0, &["No change: every run ended exactly as before"]);
    sandbox.write("m/a.yaml", FIERCE);
    sandbox.call(&format!("sim {FIRST} --against m")).must(0, &["Clearly harder", "clear"]);

    let compare = |jobs| sandbox.call(&format!("sim {FIRST} --against m --json --jobs {jobs}")).json();
    let (report, alone) = (compare(1), sandbox.call(&format!("sim {FIRST} --json")).json());
    assert_eq!(report, compare(2));
    assert_eq!(report["baseline"], alone);
    let wins = &report["comparison"]["wins"];
    assert!(wins["verdict"] == "clear" && wins["interval"][1].as_f64().unwrap() < 0.0, "{wins}");
    assert_eq!(wins["after"].as_f64().unwrap(), report["wins"].as_f64().unwrap() / 40.0);
}

#[test]
fn an_edited_copy_takes_the_place_of_its_original() {
    let sandbox = Sandbox::with_mod(FIERCE);
    sandbox.add_mod("a_copy", "m", "");
    sandbox.add_mod("z_copy", "m", "");
    for copy in ["a_copy", "z_copy"] {
        sandbox.call(&format!("sim {FIRST} --mod m --against {copy}")).must(0, &["Clearly easier"]);
    }
    sandbox.copy_base_game("mine");
    sandbox.write("mine/fierce.yaml", FIERCE);
    sandbox.call(&format!("sim {FIRST} --against mine")).must(0, &["Clearly harder"]);
    sandbox.call("sim --runs 1 --against nowhere").must(1, &["nowhere"]);
}

#[test]
fn a_few_runs_of_a_small_change_are_called_noise() {
    let sandbox = Sandbox::with_mod("patch: { levels: { base:labyrinth_1: { enemies: { $add: 2 } } } }");
    sandbox.call(&format!("sim {FIRST} --against m")).must(0, &["that could be noise"]);
}

#[test]
fn one_level_is_played_by_heroes_who_have_earned_their_way_there() {
    let sandbox = Sandbox::new();
    sandbox.call("replay --seed 5 --level labyrinth_3 --out run.replay").must(0, &[]);
    let start: serde_json::Value = serde_json::from_str(sandbox.read("run.replay").lines().nth(1).unwrap()).unwrap();
    let level = &start["start"]["state"]["level"];
    let gained: i64 = level["actors"]["0"]["gains"].as_object().unwrap().values().map(|it| it.as_i64().unwrap()).sum();
    assert!(level["id"] == "base:labyrinth_3" && gained >= 2, "{gained}");
}

#[test]
fn the_page_keeps_mod_text_as_text_and_its_commands_replay_the_deaths() {
    let name = "</text><script>alert(1)</script>";
    let sandbox = Sandbox::with_mod(&FIERCE.replace("stats:", &format!("name: '{name}', stats:")));
    let report = sandbox.call("sim --runs 8 --seed 40 --against m --json --html out/page.html").json();
    let page = sandbox.read("out/page.html");
    assert!(page.contains("&lt;script&gt;alert(1)") && !page.contains("<script"));
    assert!(
        !page.contains("http")
            && !page.contains(" src=")
            && page.matches("<svg").count() == 5 + page.matches("<figure>").count()
    );

    let death = &report["fallen"][0];
    let command = format!("replay --from -30 --against m --seed {}", death["seed"]);
    assert!(page.contains(&format!("<code>delvers {command}</code>")));
    let replayed = sandbox.call(&format!("{command} --json")).json();
    assert_eq!((&replayed["turn"], &replayed["level"]), (&death["turn"], &death["level"]));
    assert!(replayed["ok"] == true && replayed["outcome"] == "lost");
}

#[test]
fn watching_compares_each_save_with_the_last_and_outlives_a_mistake() {
    let sandbox = Sandbox::with_mod("");
    let mut watch = sandbox.converse(&format!("sim {FIRST} --mod m --json --watch").split(' ').collect::<Vec<_>>());
    let first = watch.next_answer();
    sandbox.save("m/a.yaml", "actors: [");
    sandbox.save("m/a.yaml", FIERCE);
    let second = watch.next_answer();
    assert!(second["baseline"] == first && second["comparison"]["wins"]["verdict"] == "clear");
}
