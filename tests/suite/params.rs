//! `params` have names, types and kinds of id, wherever they stand.

use crate::{
    safety_net::{is_quiet, warns},
    support::*,
};
use delvers_host::{ModLoader, disk};
use delvers_world::{Start, World};

fn printed(yaml: &str, body: &str) -> Vec<String> {
    let load = load_with(&[("a.yaml", yaml), ("s.rhai", &format!("fn on_run_start(hero) {{ {body} }}"))]);
    assert_eq!(*load.diagnostics, []);
    World::start(load.rules.unwrap(), &Start::default()).take_printed()
}

#[test]
fn each_slip_is_named_at_its_line() {
    let waves =
        |wave: &str| format!("levels: {{ base:labyrinth_10: {{ traits: {{ base:waves: {{ waves: {wave} }} }} }} }}");
    let sells =
        |ware: &str| format!("actors: {{ base:merchant: {{ traits: {{ base:sells: {{ wares: {ware} }} }} }} }}");
    for (patch, words) in [
        ("systems: { base:food: { params: { round: 40 } } }", &["nothing reads `round`", "did you mean `rounds`"][..]),
        (
            "systems: { base:food: { params: { rounds: \"400\" } } }",
            &["expected a whole number", "write `rounds: 400`"],
        ),
        ("systems: { base:food: { params: { rounds: 1.5 } } }", &["expected a whole number"]),
        ("systems: { base:food: { params: { rounds: } } }", &["found nothing"]),
        ("systems: { base:lantern: { params: { low: { percnt: 5 } } } }", &["did you mean `percent`"]),
        ("systems: { base:lantern: { params: { low: 5 } } }", &["low: { percent: VALUE, sight: VALUE }"]),
        ("systems: { base:legacy: { params: { forms: { bodie: 1 } } } }", &["not one of the choices"]),
        ("actors: { base:goblin_shaman: { params: { kin: base:gobin } } }", &["did you mean `base:goblin`"]),
        ("actors: { base:goblin: { params: { girth: 3 } } }", &["nothing reads `girth`"]),
        (
            "prompts: { base:level_up: { options: { x: { label: X, params: { stat: ress, amount: 1 } } } } }",
            &["did you mean `res`"],
        ),
        ("prompts: { base:level_up: { options: { x: { label: X, params: { stat: res } } } } }", &["needs `amount`"]),
        (&waves("{ third: { enemies: { base:corupted_goblin: 2 } } }"), &["did you mean `base:corrupted_goblin`"]),
        (&waves("{ third: { enemies: { base:goblin: many } } }"), &["expected a whole number"]),
        (&waves("{ fifth: { message: More, enemies: {} } }"), &["`fifth` needs `order`"]),
        (&sells("{ base:ration: { cost: 3, stock: 1 } }"), &["no field `cost`", "`price`"]),
    ] {
        warns(&format!("patch:\n  {patch}"), "", ("a.yaml", 2), words);
    }
}

#[test]
fn a_child_is_held_to_its_parents_types_unless_it_brings_its_own_script() {
    let parent = "props:\n  a: { script: s.rhai, params: { size: 1, at: { left: 1 } } }\n  b: { extends: a, ";
    let script = "fn stepped_on(me) { print([this.size, this.at]); }";
    warns(&format!("{parent}params: {{ size: big }} }}"), script, ("a.yaml", 3), &["expected a whole number"]);
    warns(&format!("{parent}params: {{ at: {{ lefd: 2 }} }} }}"), script, ("a.yaml", 3), &["did you mean `left`"]);
    is_quiet(&format!("{parent}params: {{ at: {{ top: 2 }} }} }}"), script);
    is_quiet(&format!("{parent}script: s.rhai, params: {{ size: big }} }}"), script);
}

#[test]
fn a_misspelt_parameter_is_one_slip_and_a_shared_script_none() {
    let system = "systems: { s: { script: s.rhai, params: { ammount: 1 } } }";
    warns(system, "fn on_wake(me) {\n me.heal(this.amount);\n me.heal(this.amount); }", ("s.rhai", 2), &["`ammount`"]);
    let nested = "systems: { s: { script: s.rhai, params: { low: { percent: 5 } } } }";
    warns(nested, "fn on_wake(me) {\n print(this.low.precent); }", ("s.rhai", 2), &["did you mean `percent`"]);
    let shared = "items: { spade: { script: s.rhai } }
prompts: { dig: { title: Dig, script: s.rhai, options: { up: { label: Up, params: { dy: -1 } }, no: { label: Not now } } } }";
    is_quiet(shared, "fn activate(me) { ask(\"dig\"); }\nfn chosen(hero, choice) { print(this.dy); }");
}

#[test]
fn declared_types_shape_what_the_script_sees() {
    let yaml = "items: { gem: {} }
systems:
  s:
    script: s.rhai
    types: { loot: [item id], worth: { each item id: float }, name: string, pet: actor id, rows: [{ at: int, note?: string }] }
    params: { loot: gem, worth: { gem: 2, base:ether: 0.5 }, name: 1984, pet: none, rows: [{ at: 1 }, { at: 2, note: no }] }";
    assert_eq!(
        printed(yaml, "print([this.loot, this.worth, this.name, this.pet, this.rows]);"),
        [r#"[["m:gem"], #{"base:ether": 0.5, "m:gem": 2.0}, "1984", (), [#{"at": 1}, #{"at": 2, "note": "no"}]]"#]
    );
    // As it was when the base game's script resolved it.
    is_quiet("patch: { actors: { base:goblin_shaman: { params: { kin: goblin_warrior } } } }", "");
    let wrong = Sandbox::with_mod("systems: { s: { types: { a: integer } } }").only_fault(&["m"]);
    assert_fault(&wrong, "m/a.yaml", 1, &["there is no type `integer`", "`int`"]);
}

#[test]
fn a_flag_is_spelt_alike_in_fields_and_in_params() {
    let yaml = "systems: { s: { script: s.rhai, enabled: yes, params: { all: [no, Off, yes, 'no'] } } }";
    assert_eq!(printed(yaml, "print(this.all);"), ["[false, false, true, \"no\"]"]);
    let numbers = "systems: { s: { script: s.rhai, params: { all: [!!float 1, 0x10, 0o17] } } }";
    assert_eq!(printed(numbers, "print(this.all);"), ["[1.0, 16, 15]"]);
    let words = "traits: { t: { script: s.rhai, params: { a: on, b: on }, choices: { a: [on, off], b: [on, off] } } }
systems: { s: { traits: { t: { b: off } } } }";
    assert_eq!(printed(words, "print([this.a, this.b]);"), [r#"["on", "off"]"#]);
}

#[test]
fn a_comma_in_a_number_is_never_a_smaller_number() {
    for yaml in [
        "patch: { systems: { base:food: { params: { rounds: 1,000 } } } }",
        "systems: { s: { params: { a: [1,000] } } }",
    ] {
        assert_fault(&Sandbox::with_mod(yaml).only_fault(&["m"]), "m/a.yaml", 1, &["write `1000`"]);
    }
    warns(
        "patch:\n  systems:\n    base:food:\n      params:\n        rounds: 1,000",
        "",
        ("a.yaml", 5),
        &["digits only"],
    );
}

#[test]
fn a_slip_is_still_named_after_a_reload_that_leaves_its_file_alone() {
    let sandbox = Sandbox::with_mod("patch: { systems: { base:food: { params: { rounds: many } } } }");
    let mut loader = ModLoader::new(base_search(vec![disk::location(sandbox.path("m"))]));
    let first = loader.load().diagnostics;
    sandbox.write("m/b.yaml", "# more");
    assert_eq!((first.len(), &first), (1, &loader.load().diagnostics));
}
