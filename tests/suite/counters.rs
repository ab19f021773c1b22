//! The meters and timers of systems.

use crate::{scripting::passes, support::*};
use delvers_world::{Command, Console, Start, World};

const AIR: &str = "systems:
  diving:
    script: a.rhai
    params: { lungs: 4 }
    meters:
      air: { rounds: lungs, paused_by: surfaced, raises: gasped }
    timers:
      fuse: { rounds: 3, raises: burnt_down }
      dusk: { rounds: 2 }
";
const SCRIPT: &str = "fn rule_surfaced(hero, is_up) { run().recall(\"up\", false) }
fn on_gasped(hero, e) { print(`${e.before}>${e.now}`); }
fn on_burnt_down(hero) { print(`bang in ${turn()}`); }";

fn rules(definitions: &str) -> std::sync::Arc<delvers_world::Rules> {
    let load = load_with(&[("a.yaml", definitions), ("a.rhai", SCRIPT)]);
    load.rules.unwrap_or_else(|| panic!("{:#?}", load.diagnostics))
}

fn diver() -> World {
    World::start(rules(AIR), &Start::default())
}

fn ask(world: &mut World, line: &str) -> String {
    world.evaluate(&mut Console::default(), line).unwrap().unwrap_or_default()
}

/// Returns what the scripts printed meanwhile.
fn wait(world: &mut World, rounds: usize) -> Vec<String> {
    (0..rounds).for_each(|_| world.play(&Command::Wait).unwrap());
    assert!(world.take_faults().is_empty());
    world.take_printed()
}

#[test]
fn a_meter_drains_and_raises_its_hook_when_it_falls_and_while_it_is_empty() {
    let mut world = diver();
    assert_eq!(world.shown_meter("air"), Some(100));
    assert_eq!(wait(&mut world, 6), ["100>75", "75>50", "50>25", "25>0", "0>0", "0>0"]);
    assert_eq!(ask(&mut world, r#"[meter("m:air"), run().recall("m:air", ())]"#), "[0, 4]");

    let mut slow = World::start(rules(&AIR.replace("lungs: 4", "lungs: 300")), &Start::default());
    assert_eq!(wait(&mut slow, 6), ["100>99", "99>98"]);
}

#[test]
fn a_paused_meter_stands_still_and_is_silent() {
    let mut world = diver();
    wait(&mut world, 1);
    ask(&mut world, r#"run().remember("m:up", true)"#);
    assert_eq!((wait(&mut world, 5).len(), world.shown_meter("air")), (0, Some(75)));
}

#[test]
fn a_refill_stays_between_empty_and_full() {
    let mut world = diver();
    for (percent, left) in [(-50, 50), (25, 75), (i64::MAX, 100), (-i64::MAX, 0), (50, 50), (0, 50)] {
        ask(&mut world, &format!(r#"refill("m:air", {percent})"#));
        assert_eq!(world.shown_meter("air"), Some(left), "{percent}");
    }
}

#[test]
fn a_timer_raises_its_hook_once_or_else_stays_done() {
    let definitions = AIR.replace("lungs: 4", "lungs: 9000").replace("rounds: 3", "rounds: \"3\"");
    let mut world = World::start(rules(&definitions), &Start::default());
    let look = r#"["m:fuse", "m:dusk"].map(|it| `${timer_state(it)} ${timer_rounds_left(it)}`)"#;
    assert_eq!(ask(&mut world, look), r#"["stopped ", "stopped "]"#);
    ask(&mut world, r#"start_timer("m:fuse"); start_timer("m:dusk")"#);
    wait(&mut world, 1);
    assert_eq!(ask(&mut world, look), r#"["running 2", "running 1"]"#);
    assert_eq!(wait(&mut world, 6), ["bang in 3"]);
    assert_eq!(ask(&mut world, look), r#"["stopped ", "done 0"]"#);

    ask(&mut world, r#"start_timer("m:fuse")"#);
    wait(&mut world, 1);
    ask(&mut world, r#"stop_timer("m:fuse")"#);
    assert!(wait(&mut world, 6).is_empty());
}

#[test]
fn a_tweak_reaches_a_run_and_a_missing_mod_costs_nothing() {
    let mut world = diver();
    wait(&mut world, 2);
    world.reload(rules(&AIR.replace("lungs: 4", "lungs: 10"))).unwrap();
    assert_eq!(world.shown_meter("air"), Some(80));
    for without in [base_rules(), rules(&format!("{AIR}    enabled: false\n"))] {
        world.reload(without).unwrap();
        assert_eq!((wait(&mut world, 3).len(), world.shown_meter("air")), (0, None));
    }
    assert_eq!(ask(&mut world, r#"meter("m:air")"#), "-1");
    world.reload(rules(AIR)).unwrap();
    assert_eq!(world.shown_meter("air"), Some(50));
}

#[test]
fn a_meter_whose_parameter_is_no_number_stays_full() {
    let load = load_with(&[("a.yaml", "patch: { systems: { base:food: { params: { rounds: many } } } }")]);
    let mut world = World::start(load.rules.unwrap(), &Start::default());
    world.evaluate(&mut Console::default(), r#"travel("base:labyrinth_1")"#).unwrap();
    wait(&mut world, 6);
    assert_eq!([world.shown_meter("food"), world.shown_meter("oil")], [Some(100), Some(99)]);
}

#[test]
fn whatever_a_script_stores_under_a_counters_key_is_survived() {
    for value in ["\"text\"", "[1]", "9223372036854775807", "-9223372036854775807"] {
        let mut world = diver();
        ask(&mut world, &format!(r#"for key in ["m:air", "m:fuse"] {{ run().remember(key, {value}); }}"#));
        wait(&mut world, 2);
        assert!(world.shown_meter("air").is_some_and(|left| (0..=100).contains(&left)), "{value}");
    }
}

#[test]
fn a_call_that_fails_takes_its_refill_back() {
    let mut world = diver();
    let line = r#"refill("m:air", -50); start_timer("m:fuse"); throw "oops";"#;
    assert!(world.evaluate(&mut Console::default(), line).is_err());
    assert_eq!(ask(&mut world, r#"[meter("m:air"), timer_state("m:fuse")]"#), r#"[100, "stopped"]"#);
}

#[test]
fn a_mod_keeps_its_own_functions_of_the_same_names_and_may_change_what_a_meter_shows() {
    let script = "fn meter(name) { 7 }\nfn refill(name, amount) { amount }
fn rule_food(hero, percent) { percent - meter(\"anything\") - refill(\"else\", 1) }";
    let load = load_with(&[
        ("a.yaml", "systems: { s: { script: a.rhai } }"),
        ("a.rhai", script),
        ("tests/a.yaml", "map: '#@#'\nsteps:\n  - expect: { meters: { food: 92 } }"),
    ]);
    assert!(load.diagnostics.is_empty(), "{:#?}", load.diagnostics);
    passes(load);
}

#[test]
fn each_mistake_is_named_at_its_line() {
    let sandbox = Sandbox::with_mod(AIR);
    sandbox.write("m/a.rhai", SCRIPT);
    assert!(sandbox.check(&["m"]).is_empty());
    for (right, wrong, line, words) in [
        ("rounds: lungs", "rounds: lung", 6, &["no parameter `lung`", "`lungs`"][..]),
        ("rounds: 3", "rounds: 0", 8, &["less than 1"]),
        ("rounds: 3", "rounds: 2.5", 8, &["whole number"]),
        ("rounds: 3", "rounds: [3]", 8, &["whole number"]),
        ("lungs: 4", "lungs: many", 4, &["`lungs`", "whole number"]),
        ("raises: gasped", "raises: on_gasped", 6, &["write `gasped`"]),
        ("paused_by: surfaced", "paused_by: rule_surfaced", 6, &["write `surfaced`"]),
        ("paused_by: surfaced", "paused_by: surfased", 6, &["rule_surfased"]),
        ("dusk: { rounds: 2 }", "air: { rounds: 2 }", 9, &["`air`", "rename"]),
        ("dusk: { rounds: 2 }", "dusk: { rounds: 2, remembered_as: air }", 9, &["both be remembered as `air`"]),
        ("dusk: { rounds: 2 }", "dusk: { round: 2 }", 9, &["`rounds`"]),
    ] {
        sandbox.write("m/a.yaml", AIR.replace(right, wrong));
        let faults = sandbox.check(&["m"]);
        let fault = faults.iter().find(|it| it["line"] == line).unwrap_or_else(|| panic!("{wrong}: {faults:#?}"));
        assert_fault(fault, "m/a.yaml", line, words);
    }
    sandbox.write("m/a.yaml", AIR);
    for (call, words) in [
        ("meter(\"aire\")", ["no meter `aire`", "`air`"]),
        ("refill(\"food\", 5)", ["no meter `food`", "`base:food`"]),
        ("start_timer(\"air\")", ["no timer `air`", "fuse"]),
    ] {
        sandbox.write("m/a.rhai", format!("{SCRIPT}\nfn on_arrive(hero) {{ {call}; }}"));
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.rhai", 4, &words);
    }
}
