//! The designer's questions, asked of a small game whose answers are known.

use crate::support::*;
use serde_json::{Value, json};

fn sim(sandbox: &Sandbox, flags: &str) -> Value {
    let output = sandbox.call(&format!("sim --mod t --json {flags}"));
    output.must(0, &[]);
    output.json()
}

fn ids(rows: &Value) -> Vec<&str> {
    rows.as_array().unwrap().iter().map(|row| row["id"].as_str().unwrap().trim_start_matches("trials:")).collect()
}

fn row<'a>(report: &'a Value, id: &str) -> &'a Value {
    &report["worth"][ids(&report["worth"]).iter().position(|it| *it == id).unwrap()]
}

/// -1, 0 or 1, for an interval that lies below, round or above nothing.
fn side(row: &Value) -> i32 {
    i32::from(row["interval"][0].as_f64().unwrap() > 0.0) - i32::from(row["interval"][1].as_f64().unwrap() < 0.0)
}

fn findings(report: &Value) -> Vec<String> {
    let all = report["findings"].as_array().unwrap().iter();
    all.map(|it| format!("{} {}", it["kind"].as_str().unwrap(), it["id"].as_str().unwrap())).collect()
}

#[test]
fn an_overpowered_item_comes_first_and_a_useless_one_is_not_told_from_nothing() {
    let sandbox = Sandbox::with_trials();
    let report = sim(&sandbox, "--worth items --runs 400 --html page.html");
    let order = ids(&report["worth"]);
    assert_eq!((order.len(), order[0], order[4]), (5, "greatsword", "leaden_ring"), "{order:?}");
    assert_eq!(["greatsword", "pebble", "leaden_ring"].map(|id| side(row(&report, id))), [1, 0, -1]);
    assert_eq!(findings(&report), ["far_ahead trials:greatsword", "never_worth_taking trials:leaden_ring"]);
    // Neither a plain answer nor an item that changes nothing needs all the runs.
    assert!(
        ["leaden_ring", "pebble"].iter().all(|id| row(&report, id)["runs"].as_u64() < Some(400)),
        "{}",
        report["worth"]
    );
    assert!(sandbox.read("page.html").contains("<li>Greatsword (trials:greatsword) is far ahead"));
    for jobs in [1, 5] {
        assert_eq!(report, sim(&sandbox, &format!("--worth items --runs 400 --jobs {jobs}")));
    }
    let text = sandbox.call("sim --mod t --worth items --runs 400").stdout;
    assert!(text.lines().nth(1).unwrap().starts_with("- Greatsword (trials:greatsword) is far ahead"), "{text}");
}

#[test]
fn affixes_abilities_enemies_and_options_are_weighed_too() {
    let sandbox = Sandbox::with_trials();
    let sides = |flags: &str| {
        let report = sim(&sandbox, &format!("--runs 400 {flags}"));
        let sides = ids(&report["worth"]).into_iter().map(|id| format!("{id} {}", side(row(&report, id))));
        (sides.collect::<Vec<_>>(), findings(&report))
    };
    assert_eq!(sides("--worth affixes").0, ["keen 1", "shiny 0"]);
    assert_eq!(sides("--worth abilities").0, ["smite 1", "whistle 0"]);
    let (enemies, found) = sides("--worth actors --level den");
    assert_eq!([&enemies[0], &enemies[2]], ["ogre 1", "moth 0"]);
    assert!(enemies.len() == 3 && found.contains(&"never_matters trials:moth".into()), "{enemies:?} {found:?}");
    // The ogres of the next level are no part of a study of this one.
    assert_eq!(sides("--worth actors --level hall_1 --set levels.hall_2.legend.r=trials:ogre").0, ["rat 1"]);
    let (options, found) = sides("--worth options --set systems.rules.params.has_shrine=true");
    assert_eq!((&*options[0], options.len()), ("shrine=pray 1", 3));
    assert!(found.contains(&"never_worth_taking trials:shrine=bleed".into()), "{found:?}");
}

#[test]
fn a_spike_is_named_and_levels_count_their_arrivals_and_deaths() {
    let sandbox = Sandbox::with_trials();
    let report = sim(&sandbox, "--runs 200 --set levels.hall_3.legend.r=trials:ogre");
    assert_eq!(findings(&report), ["spike trials:hall_3"]);
    let mut alive = 200;
    for (id, level) in report["levels"].as_object().unwrap() {
        assert_eq!((&level["arrived"], &level["died"]), (&json!(alive), &report["died_in"][id]), "{id}");
        alive -= level["died"].as_u64().unwrap();
    }
    assert_eq!(report["wins"], alive);
    let hits = |level: &str| report["levels"][level]["hits"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!([hits("trials:hall_2"), hits("trials:hall_3")], [["4"], ["6"]]);
}

#[test]
fn without_a_real_difference_at_most_one_study_in_twenty_claims_a_finding() {
    let sandbox = Sandbox::with_trials();
    // These items are worth nothing, but each shifts the dice, so that paired runs do end differently.
    sandbox.replace(
        "t/halls.yaml",
        "greatsword: 1, pebble: 1, feather: 1, acorn: 1, leaden_ring: 1,",
        "a: 1, b: 1, c: 1, d: 1,",
    );
    let items = ["a", "b", "c", "d"]
        .iter()
        .zip(1..)
        .map(|(id, rolls)| format!("  {id}: {{ slot: finger, script: shift.rhai, params: {{ rolls: {rolls} }} }}\n"));
    sandbox.write("t/shift.yaml", format!("items:\n{}", items.collect::<String>()));
    sandbox.write("t/shift.rhai", "fn on_equip(me) { for roll in 0..this.rolls * 40 { chance(50); } }");
    let (mut claims, mut changed) = (0, 0);
    for study in 0..40 {
        let report = sim(&sandbox, &format!("--worth items --runs 100 --seed {}", study * 1_000));
        let rows = report["worth"].as_array().unwrap();
        claims += usize::from(!findings(&report).is_empty() || rows.iter().any(|row| side(row) != 0));
        changed += rows.iter().filter(|row| row["verdict"] != "same").count();
    }
    assert!(claims <= 2 && changed == 160, "{claims} claims; {changed} items changed some run");
}

#[test]
fn a_sweep_gives_what_set_and_a_mod_give_for_each_value() {
    let sandbox = Sandbox::with_trials();
    let report = sim(&sandbox, "--level hall_2 --seed 7 --sweep actors.rat.stats.might=2..6 --html page.html");
    let points = report["sweep"].as_array().unwrap();
    assert!(
        points.iter().map(|it| it["value"].as_i64().unwrap()).eq(2..=6) && points.iter().all(|it| it["runs"] == 100)
    );
    assert!(
        points[0]["wins"] == 100
            && points[2]["wins"] == report["wins"]
            && points[4]["comparison"]["verdict"] == "clear"
    );
    assert_eq!(
        sim(&sandbox, "--level hall_2 --seed 7 --set actors.trials:rat.stats.might=6")["wins"],
        points[4]["wins"]
    );
    assert!(sandbox.read("page.html").contains("aria-label=\"Sweep\""));

    let set = sim(&sandbox, "--set actors.rat.stats.might=9 --set actors.rat.stats.might=5 --set actors.rat.speed=110");
    assert_eq!(set, sim(&sandbox, "--set actors.rat.stats={\"might\":5} --set actors.rat.speed=110"));
    sandbox.write("t/z.yaml", "patch: { actors: { rat: { stats: { might: 5 }, speed: 110 } } }");
    assert_eq!(set, sim(&sandbox, "--runs 100"));
    sandbox
        .call("sim --mod t --sweep actors.ogre.stats.might=1,2")
        .must(0, &["No value of actors.trials:ogre.stats.might changed any run"]);
}

#[test]
fn a_wrong_path_range_or_name_is_refused_with_the_right_one_before_any_run() {
    let sandbox = Sandbox::with_trials();
    for (flags, right) in [
        ("sim --set actor.rat.stats.life=5", "did you mean `actors.rat.stats.life`?"),
        ("sim --set rat.stats.life=5", "did you mean `actors.rat.stats.life`?"),
        ("sim --set actors.ratt.stats.life=5", "did you mean `rat`?"),
        ("sim --set actors.rat.life=5", "did you mean `actors.trials:rat.stats.life`?"),
        ("sim --set actors.rat.stats.lifee=5", "did you mean `actors.trials:rat.stats.life`?"),
        ("sim --set actors.rat.stat.life=5", "did you mean `actors.trials:rat.stats.life`?"),
        ("sim --set actors.rat.params.aimm=5", "did you mean `actors.trials:rat.params.aim`?"),
        ("sim --set actors.rat.sped=5", "did you mean `speed`?"),
        ("sim --set actors.rat.stats=5", "`actors.trials:rat.stats.life`"),
        ("sim --set actors.rat.stats.life=five", "`actors.trials:rat.stats.life=five`: expected"),
        ("sim --set actors.rat.stats.life", "PATH=VALUE"),
        ("sim --set actors.rat.stats.life=3..7", "--sweep"),
        ("sim --sweep actors.rat.stats.life=7..3", "did you mean `3..7`?"),
        ("sim --sweep actors.rat.stats.life=3-7", "did you mean `3..7`?"),
        ("sim --sweep actors.rat.stats.life=1..1000", "`1..1000:100`"),
        ("sim --sweep actors.rat.speed=90,100000", "`actors.trials:rat.speed=100000`"),
        ("sim --sweep bot=careful,tactican", "did you mean `tactician`?"),
        ("sim --give greatswrod", "did you mean `greatsword`?"),
        ("sim --give club --ban club", "both given and banned"),
        ("sim --choose shrine=prey", "did you mean `pray`?"),
        ("sim --effort 5", "--bot tactician"),
        ("sim --sweep effort=1,5", "--bot tactician"),
        ("tune actors.rat.size=1..9 --win 50", "`actors.trials:rat.size=9`"),
        ("tune actors.rat.size=1..2 --win 0.75", "did you mean `75`"),
    ] {
        // So many runs would never end.
        let output = sandbox.call(&format!("{flags} --mod t --runs 1000000000000"));
        output.must(2, &[right]);
        assert_eq!(output.stdout, "");
    }
}

#[test]
fn give_ban_and_choose_each_fix_one_thing_and_a_replay_repeats_it() {
    let sandbox = Sandbox::with_trials();
    let wins = |flags: &str| sim(&sandbox, flags)["wins"].as_u64().unwrap();
    let (usual, shrine) = (wins("--runs 100"), "--set systems.rules.params.has_shrine=true");
    assert!((20..80).contains(&usual));
    assert!(wins("--give greatsword") > 90 && wins(&format!("{shrine} --choose shrine=pray")) > 90);
    assert!(wins(shrine) == usual && wins(&format!("{shrine} --choose shrine=bleed")) < 10);
    sandbox.call("sim --mod t --choose shrine=pray").must(0, &["no run was offered that"]);

    sandbox.replace(
        "t/halls.yaml",
        "\"#@..r.r#\"\n    legend: { r: rat }",
        "\"#@G+..r.r#\"\n    legend: { r: rat, G: { item: greatsword } }",
    );
    sandbox.replace("t/halls.yaml", "holds_ground: false", "holds_ground: true");
    assert!(wins("--runs 100") > wins("--ban greatsword") + 30);
    assert!(wins("--ban greatsword") > wins("--ban greatsword --ban club") + 5);

    let flags = format!("{shrine} --ban greatsword --give pebble --choose shrine=bleed");
    let death = sim(&sandbox, &flags)["fallen"][0].clone();
    let text = sandbox.call(&format!("sim --mod t {flags}")).stdout;
    let command = text.lines().last().unwrap().split_once(": delvers ").unwrap().1;
    let replayed = sandbox.call(&format!("{command} --json")).json();
    assert!(replayed["ok"] == true && replayed["outcome"] == "lost" && replayed["turn"] == death["turn"], "{replayed}");
}

#[test]
fn tune_lands_within_its_interval_on_fresh_seeds_and_prints_a_patch_that_works() {
    let sandbox = Sandbox::with_trials();
    for target in [25, 50, 75] {
        let found =
            sandbox.call(&format!("tune actors.rat.params.aim=0..100 --win {target} --runs 400 --mod t --json")).json();
        assert!(found["runs"] == 400 && found["on_target"] == true, "{found}");
        let tried = found["tried"].as_array().unwrap();
        assert!(tried.len() < 20 && tried[0]["runs"].as_u64() < Some(400), "{found}");
        sandbox.write("t/tuned.yaml", found["patch"].as_str().unwrap());
        assert_eq!(sim(&sandbox, "--runs 400")["wins"], found["wins"]);
        let fresh = sim(&sandbox, "--runs 4000 --seed 100000")["wins"].as_f64().unwrap() / 4_000.0;
        let reach = (found["interval"][1].as_f64().unwrap() - found["interval"][0].as_f64().unwrap()) / 2.0;
        assert!((fresh - f64::from(target) / 100.0).abs() <= reach, "{fresh} on fresh seeds: {found}");
    }
    let in_vain = sandbox.call("tune actors.ogre.stats.might=1..8 --win 50 --mod t");
    assert!(in_vain.stdout.starts_with("No value changed any run") && !in_vain.stdout.contains("patch:"));
    let out_of_reach = sandbox.call("tune actors.rat.params.aim=90..100 --win 75% --mod t");
    out_of_reach.must(
        0,
        &["No value in the range reaches 75%", "patch:\n  actors:\n    trials:rat:\n      params:\n        aim: 9"],
    );
}

#[test]
fn a_report_says_when_its_figures_come_from_what_the_bot_cannot_do() {
    let sandbox = Sandbox::with_trials();
    sandbox.call("sim --mod t --give odd_stone").must(0, &["- The bot never used trials:odd_stone", "--bot tactician"]);
    let worth = "sim --mod t --worth items --runs 20 --set loot.hoard.items.trials:odd_stone=1";
    let is_unused = |flags: &str| {
        let text = sandbox.call(&format!("{worth}{flags}")).stdout;
        text.lines().any(|line| line.starts_with("trials:odd_stone") && line.ends_with("never used"))
    };
    assert!(is_unused("") && !is_unused(" --bot tactician"));
    sandbox.write("t/empty.yaml", "levels: { empty: { map: '#@.#' } }");
    let shut_in = sandbox.call("sim --mod t --runs 2 --level empty").stdout;
    assert!(shut_in.starts_with("The bot stalled in 2 of 2 runs") && shut_in.contains("To watch a stall"), "{shut_in}");
}

#[test]
fn a_study_of_one_level_feels_the_heros_kit_and_leaves_out_what_is_chosen_on_leaving() {
    let sandbox = Sandbox::empty();
    let call = |flags: &str| sandbox.call(&format!("sim --level labyrinth_2 --runs 24 --json {flags}")).json();
    let uses = |report: Value| report["item_use"]["base:poultice"].as_u64().unwrap();
    let usual = call("--worth options");
    assert!(!usual["worth"].to_string().contains("level_up"), "{}", usual["worth"]);
    assert!(uses(call("--set actors.hero.items.base:poultice=9")) > uses(usual));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_known_so_far() {
    use std::{
        io::BufRead,
        process::{Command, Stdio},
    };
    let sandbox = Sandbox::with_trials();
    let flags = "sim --mod t --json --runs 1000000000 --jobs 1 --sweep actors.rat.stats.might=3..5";
    let mut command = sandbox.command(&flags.split(' ').collect::<Vec<_>>());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let progress = std::io::BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(progress.ends_with(" of 3000000000 runs"), "{progress}");
    assert!(Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.code() == Some(130) && report["interrupted"] == true);
    let runs: Vec<u64> = report["sweep"].as_array().unwrap().iter().map(|it| it["runs"].as_u64().unwrap()).collect();
    assert!(runs[2] > 0 && runs[0] - runs[2] <= 1, "{runs:?}");
}
