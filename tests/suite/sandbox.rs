//! No script can hang or crash the game. One that fails is undone and reported once, and play goes on.

use crate::support::*;
use serde_json::{Value, json};

const DUEL: &str = "map: |\n  #######\n  #@g..w#\n  #.....#\n  #######\nlegend: { g: base:goblin, w: m:watcher }";
const DEFINITIONS: &str = "actors: { watcher: { extends: base:goblin, behaviour: base:library/behaviours/fighter.rhai } }\npatch: { actors: { base:goblin: { behaviour: a.rhai } } }";

fn with_script(script: &str) -> Sandbox {
    let sandbox = Sandbox::with_mod(DEFINITIONS);
    sandbox.write("m/a.rhai", script);
    sandbox
}

/// The one error that the first round reports, having seen that the others still act and that it is not repeated.
fn runtime_error(script: &str) -> Value {
    let sandbox = with_script(script);
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    let first = drive.send("wait");
    assert_eq!(
        (&first["turn"], first["errors"].as_array().unwrap().len()),
        (&json!(1), 1),
        "{script}: {}",
        first["errors"]
    );
    assert!(first["errors"][0]["message"].as_str().unwrap().contains("mod `m`"));
    let second = drive.send("wait");
    assert_eq!((&second["turn"], &second["errors"]), (&json!(2), &json!([])), "{script}");
    first["errors"][0].clone()
}

#[test]
fn runaway_scripts_are_stopped() {
    for (body, words) in [
        ("loop {}", "budget"),
        ("loop { try { loop {} } catch {} }", "budget"),
        ("let a = []; a.pad(2000, 0); a.map(|x| { let b = []; b.pad(2000, 0); b.map(|y| y); 0 });", "budget"),
        ("act(me);", "nested more than"),
        ("let s = \"x\"; loop { s += s; }", "too large"),
        ("let a = [0]; loop { a += a; }", "too large"),
        ("let a = []; loop { a = [a]; }", "nested more than"),
        ("let a = []; a.pad(19000, 0); loop { let b = a; }", "budget"),
        ("let m = #{}; let i = 0; loop { m[`${i}`] = i; i += 1; }", "budget"),
        ("let s = \"\"; s.pad(1000000000, \"x\");", "at most"),
        ("loop { me.path(hero()); }", "budget"),
        ("loop { say(\"spam\"); }", "budget"),
        ("loop { spawn(\"base:goblin\", me); }", "spawned in one round"),
        ("loop { cover(\"base:acid\", [me]); }", "effects on its cells"),
        ("loop { ask(\"base:crossroads\"); }", "prompts are open"),
        ("me.remember(\"f\", Fn(\"act\"));", "cannot be kept"),
        ("me.remember(\"c\", ['c']);", "cannot be kept"),
        ("let big = 9223372036854775807; big + big", "overflow"),
        ("1 / (turn() * 0)", "ivision by zero"),
        ("throw \"my own words\";", "my own words"),
        ("me.hp", "pool(\"hp\")"),
        ("actor_at(pos(0, 0)).pos", "finds nothing"),
        ("me.attack(me.pos)", "attack(actor: Actor, target: Actor)"),
        ("let a = [1, \"a\"]; a.sort();", "of one type"),
        ("this.power", "no parameter `power`"),
    ] {
        assert_fault(&runtime_error(&format!("\nfn act(me) {{ {body} }}")), "m/a.rhai", 2, &[words]);
    }
}

#[test]
fn awkward_calls_simply_return() {
    let sandbox = with_script(
        "fn act(me) {
            let s = \"a\"; s.pad(10, \"\");
            let floats = []; for i in 0..200 { floats.push(if i % 3 == 0 { 0.0 / 0.0 } else { (i * 37 % 101).to_float() }); }
            floats.order(); floats.order_desc(); floats.sort_desc(); floats.sort();
            let words = [\"b\", \"c\", \"a\"]; words.sort_desc();
            if words != [\"c\", \"b\", \"a\"] || [2, 3, 1].order() != [1, 2, 3] { throw \"unsorted\"; }
            let big = 9223372036854775807;
            let far = pos(big, -big).offset(big, big);
            far.square(big); me.ray(far, big); far.path(me); me.path(far); me.sees(far); me.step_toward(far); me.step_into_range(far, big);
            me.step_away(far); me.teleport(far); me.push(far, big); far.nearest_free(); far.would_cut_off(); [far, me].nearest_first(far);
            set_terrain(far, \"floor\"); cover(\"base:smoke\", [far]); random(big, -big); pick([]);
            me.raise(\"hp\", big); me.raise(\"atk\", -big); me.heal(big); me.damage(-big); me.forecast(hero(), \"magic\", 1000);
            me.give(\"base:cleaver\", big); me.take(\"base:cleaver\", -big); me.add_effect(\"base:warded\", big);
            try { let a = []; for i in 0..200 { a.push(i); } a.sort(|x, y| (x * 7 + y * 3) % 3 - 1); } catch {}
            say(\"done\");
        }",
    );
    let answer = sandbox.drive_scenario(&["m"], DUEL).send("wait");
    assert_eq!(answer["errors"], json!([]));
    assert!(answer["events"].to_string().contains("done"));
}

#[test]
fn ways_out_of_the_sandbox_do_not_load() {
    for (script, words) in [
        ("fn act(me) { sleep(100); }", "no function `sleep`"),
        ("fn act(me) { timestamp(); }", "no function `timestamp`"),
        ("fn act(me) { eval(\"1\"); }", "eval"),
        ("fn act(me) { Fn(\"act\").curry(1); }", "expecting name"),
        ("import \"/etc/passwd\" as p; fn act(me) {}", "outside the mod"),
        ("import \"a\" as a; fn act(me) {}", "cycle"),
        ("fn act(me) { import \"a\" as a; }", "outside any function"),
        ("fn act(me) { let f = || 0; loop { f = || f.call(); } }", "not known here"),
        ("loop {} fn act(me) {}", "budget"),
        ("hero().damage(1); fn act(me) {}", "only be called inside a function"),
        (&format!("fn act(me) {{ {}1{} }}", "(".repeat(5000), ")".repeat(5000)), "complexity"),
    ] {
        assert_fault(&with_script(script).only_fault(&["m"]), "m/a.rhai", 1, &[words]);
    }
}

#[test]
fn a_failed_call_is_undone_whole() {
    let changes = "hero().damage(3); spawn(\"base:goblin\", me); me.step_away(hero()); me.remember(\"a\", random(1, 9)); run().remember(\"b\", 1);
        place_item(\"base:ether\", me, 1); place_prop(\"base:chest\", pos(1, 2)); set_terrain(pos(0, 1), \"floor\"); cover(\"base:smoke\", [me]);
        hero().give(\"base:cleaver\", 1); ask(\"base:crossroads\"); travel(\"base:labyrinth_2\"); me.remove(); say(\"hi\"); win();";
    let [failed, idle] = [format!("fn act(me) {{ {changes} throw \"no\"; }}"), "fn act(me) {}".into()]
        .map(|script| with_script(&script).drive_scenario(&["m"], DUEL).send("wait"));
    assert_fault(&failed["errors"][0], "m/a.rhai", 3, &["no"]);
    assert_eq!((&failed["hash"], &failed["events"]), (&idle["hash"], &idle["events"]));
}

#[test]
fn an_item_whose_script_fails_is_refused_and_kept() {
    let sandbox = Sandbox::with_mod("items: { dud: { consumed: true, script: a.rhai } }");
    sandbox.write("m/a.rhai", "fn activate(me) {\n    me.damage(1);\n    [][1]\n}");
    let mut drive = sandbox.drive_scenario(&["m"], "map: '#@.#'\nhero: { items: { m:dud: 1 } }");
    let (before, answer) = (drive.send("state"), drive.send("use m:dud"));
    assert_eq!((&answer["ok"], &answer["hash"]), (&json!(false), &before["hash"]));
    assert_fault(&answer["errors"][0], "m/a.rhai", 3, &["index"]);
}

#[test]
fn hooks_that_set_each_other_off_are_stopped() {
    for echo in ["me.damage(0);", "me.damage(0); me.damage(0); me.damage(0);"] {
        let error = runtime_error(&format!("fn act(me) {{ me.damage(0); }}\nfn on_damaged(me) {{ {echo} }}"));
        assert_fault(&error, "m/a.rhai", 2, &["chain was stopped"]);
    }
    let phoenix =
        with_script("fn act(me) { me.damage(99); }\nfn on_death(me) { spawn(\"base:goblin\", me).damage(99); }");
    let answer = phoenix.drive_scenario(&["m"], DUEL).send("wait");
    assert_fault(&answer["errors"][0], "m/a.rhai", 2, &["spawned in one round"]);
}

#[test]
fn a_rule_may_not_change_anything_or_ask_for_itself() {
    for (rule, words) in [
        ("me.heal(1); amount", "may look but not change"),
        ("\"lots\"", "expected int, found string"),
        ("me.forecast(hero(), \"attack\", 0)", "asks for itself"),
    ] {
        let error =
            runtime_error(&format!("fn act(me) {{ me.attack(hero()); }}\nfn rule_damage(me, amount) {{ {rule} }}"));
        assert_fault(&error, "m/a.rhai", 2, &[words]);
    }
}

#[test]
fn an_error_in_an_import_points_into_that_file() {
    let sandbox = with_script("import \"lib\" as lib;\nfn act(me) { lib::outer(); }");
    sandbox.write("m/lib.rhai", "fn outer() { inner() }\n\nfn inner() { [][3] }");
    assert_fault(&sandbox.drive_scenario(&["m"], DUEL).send("wait")["errors"][0], "m/lib.rhai", 3, &["index"]);
}
