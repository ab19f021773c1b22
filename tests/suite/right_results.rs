//! Rules and script functions that could give a wrong result without a word.

use crate::{scripting::passes, support::*};
use delvers_world::{Command, Start, World};
use serde_json::json;

/// What a system's `on_run_start` prints, and then the errors that it meets.
fn outcome_of(body: &str) -> String {
    let script = format!("fn on_run_start(hero) {{ {body} }}");
    let rules = load_with(&[("a.yaml", "systems: { s: { script: s.rhai } }"), ("s.rhai", &script)]).rules.unwrap();
    let mut world = World::start(rules, &Start::default());
    world.take_printed().into_iter().chain(world.take_faults().iter().map(|it| it.message().into())).collect()
}

#[test]
fn an_error_in_a_callback_is_never_swallowed() {
    for call in ["sort", "sort_by", "order", "order_by", "dedup", "reduce", "reduce_rev"] {
        assert!(
            outcome_of(&format!("let a = [3, 1, 2]; a.{call}(|a, b| b.typo); print(a);")).contains("typo"),
            "{call}"
        );
    }
    for call in ["map", "filter", "some", "all", "find", "find_map", "index_of", "retain", "drain", "for_each"] {
        assert!(outcome_of(&format!("let a = [3, 1]; a.{call}(|a| a.typo); print(a);")).contains("typo"), "{call}");
    }
    assert_eq!(outcome_of("let a = [3, 1, 2]; a.sort(|a, b| a - b); print(a);"), "[1, 2, 3]");
}

#[test]
fn a_missing_key_of_a_map_is_nothing_as_in_stock_rhai() {
    assert_eq!(outcome_of("let tally = #{}; print(tally.rats ?? 0);"), "0");
}

#[test]
fn a_search_for_a_string_or_a_cell_agrees_with_equality_and_is_charged_for() {
    let array = "let a = [1, (), 'a', \"bc\", \"é\", hero(), hero().pos, [\"d\"]];";
    let cases = ["\"a\"", "\"bc\"", "\"é\"", "hero().pos"].map(|it| (it, true));
    let absent = ["\"b\"", "\"d\"", "\"1\"", "\"\"", "hero().pos.offset(1, 0)"].map(|it| (it, false));
    for (wanted, is_there) in cases.into_iter().chain(absent) {
        let body = format!("{array} print([{wanted} in a, a.some(|it| it == {wanted})]);");
        assert_eq!(outcome_of(&body), format!("[{is_there}, {is_there}]"), "{wanted}");
    }
    let body = "let a = []; a.pad(10000, 1); for i in 0..30 { if \"x\" in a { return; } } print(\"done\");";
    assert!(outcome_of(body).contains("budget"));
}

#[test]
fn indexing_costs_the_same_at_any_length() {
    let body = "let a = []; a.pad(4096, 1); let sum = 0; for i in 0..2000 { sum += a[3]; } print(sum);";
    assert_eq!(outcome_of(body), "2000");
}

#[test]
fn replace_is_refused_before_it_builds_what_is_too_large() {
    assert!(
        outcome_of("let s = \"\"; s.pad(19000, \"a\"); let t = s; s.replace(\"a\", t);").contains("a text can hold")
    );
}

#[test]
fn two_entries_of_one_item_are_told_apart() {
    let sandbox = Sandbox::with_mod(
        "prompts: { gift: { title: Gift, script: s.rhai, listing: { label: '{count}' }, options: { no: { label: No } } } }
systems: { s: { script: s.rhai } }",
    );
    sandbox.write(
        "m/s.rhai",
        r#"fn on_run_start(hero) { ask("gift", #{}, [1, 50].map(|count| #{ item: item("base:gold"), count: count })); }
fn chosen(hero, choice) { hero.give(choice.entry.item.id, choice.entry.count); }"#,
    );
    for (key, gold) in [("key 1", 1), ("key 2", 50)] {
        assert_eq!(sandbox.drive(&["--mod", "m"]).send(key)["hero"]["items"]["base:gold"], gold);
    }
}

#[test]
fn changing_a_maximum_back_and_forth_gains_nothing() {
    let gear = "items: { band: { slot: amulet, stats: { hp: 10, mana: 10 } } }";
    let test = "map: '#@.#'
hero: { hp: 2, mana: 1, equip: [band] }
steps: [unequip band, use base:poultice, equip band, unequip band, equip band, expect: { hero: { hp: 5, mana: 1 } }]";
    passes(load_with(&[("a.yaml", gear), ("tests/a.yaml", test)]));
}

#[test]
fn a_cell_that_is_seen_can_be_aimed_at_though_it_blocks_sight() {
    let test = "map: '#@..h.#'\nlegend: { h: { prop: hedge } }\nhero: { equip: [base:blast_bomb] }\nsteps: [use base:blast_bomb 4 0]";
    passes(load_with(&[("a.yaml", "props: { hedge: { opaque: true } }"), ("tests/a.yaml", test)]));
}

#[test]
fn a_portal_opens_in_the_largest_room_there_can_be() {
    let rows = format!("@{}{}", ".".repeat(511), format!("\n      {}", ".".repeat(512)).repeat(511));
    let hall = format!("levels:\n  hall:\n    traits: {{ base:portal: }}\n    map: |\n      {rows}");
    let rules = load_with(&[("a.yaml", &hall)]).rules.unwrap();
    let mut world =
        World::start(rules.clone(), &Start { level: rules.content().find("hall", "m").ok(), ..Start::default() });
    world.play(&Command::Wait).unwrap();
    assert_eq!(world.take_faults(), []);
    assert!(world.level().props().any(|(_, prop)| prop.def.as_str() == "base:portal"));
}

#[test]
fn undoing_a_map_edit_does_not_bring_back_what_was_taken() {
    let yard =
        |row: &str| format!("levels: {{ yard: {{ map: '#@{row}#', legend: {{ b: {{ item: base:blast_bomb }} }} }} }}");
    let sandbox = Sandbox::with_mod(&yard("b.b"));
    let mut drive = sandbox.drive(&["--mod", "m", "--level", "yard"]);
    drive.send("right");
    for row in ["..b", "b.b"] {
        sandbox.save("m/a.yaml", yard(row));
        drive.await_reload("applied", "yard");
    }
    assert_eq!(drive.send("state")["piles"], json!([{ "items": { "base:blast_bomb": 1 }, "at": [4, 0] }]));
}

#[test]
fn a_bot_that_cannot_find_its_way_has_stalled_whatever_kills_it() {
    let sandbox =
        Sandbox::with_mod("levels: { pen: { map: '#@....#' } }\npatch: { games: { base:game: { first_level: pen } } }");
    let report = sandbox.call("sim --runs 2 --mod m --json").json();
    assert_eq!((&report["stalls"], &report["deaths"]), (&json!(2), &json!(0)), "{report}");
}

#[test]
fn a_choice_whose_script_fails_costs_nothing() {
    let sandbox = Sandbox::with_mod(
        "prompts: { deal: { title: Deal, script: s.rhai, options: { buy: { label: Buy, take: { base:poultice: 2 }, set: [sold] } } } }
systems: { s: { script: s.rhai } }",
    );
    sandbox.write("m/s.rhai", "fn on_run_start(hero) { ask(\"deal\"); }\nfn chosen(hero, choice) { throw \"oops\"; }");
    let after = sandbox.drive(&["--mod", "m"]).send("choose buy");
    assert_eq!((&after["hero"]["items"]["base:poultice"], after["errors"].as_array().unwrap().len()), (&json!(2), 1));
}

/// A round grows with the square of its writers if each call copies what all of them keep, so as to be able to undo it.
#[test]
fn a_call_that_writes_or_fails_copies_nobody_elses_state() {
    let addresses =
        |world: &World| -> Vec<usize> { world.level().props().map(|(_, it)| std::ptr::from_ref(it).addr()).collect() };
    for ending in ["", "throw \"no\";"] {
        // With one writer, a copy cannot land where the original was.
        for writers in [1, 40] {
            let yaml = format!(
                "props: {{ w: {{ script: s.rhai }}, p: {{}} }}
levels: {{ hall: {{ map: '@{}{}', legend: {{ w: {{ prop: w }}, p: {{ prop: p }} }} }} }}",
                "w".repeat(writers),
                "p".repeat(40)
            );
            let script = format!("fn on_round_end(me) {{ me.remember(\"age\", turn()); {ending} }}");
            let rules = load_with(&[("a.yaml", &yaml), ("s.rhai", &script)]).rules.unwrap();
            let level = rules.content().find("hall", "m").ok();
            let mut world = World::start(rules, &Start { level, ..Start::default() });
            let before = addresses(&world);
            world.play(&Command::Wait).unwrap();
            assert_eq!(
                (addresses(&world), world.take_faults().len()),
                (before.clone(), usize::from(!ending.is_empty()))
            );

            // A snapshot does force a copy, which shows that the addresses tell.
            let _snapshot = world.state().clone();
            world.play(&Command::Wait).unwrap();
            assert_ne!(addresses(&world), before);
        }
    }
}

#[test]
fn a_long_sort_is_stable_and_any_comparer_keeps_the_items() {
    let numbers = "let a = []; for n in 0..100 { a.push(n * 37 % 100); }";
    let mut expected: Vec<i32> = (0..100).map(|n| n * 37 % 100).collect();
    expected.sort_by_key(|n| n / 10);
    assert_eq!(outcome_of(&format!("{numbers} a.sort(|x, y| x / 10 - y / 10); print(a);")), format!("{expected:?}"));
    expected.sort();
    let contradicting = format!("{numbers} a.sort(|x, y| (x * 7 + y * 3) % 5 - 2); a.sort(); print(a);");
    assert_eq!(outcome_of(&contradicting), format!("{expected:?}"));
}

#[test]
fn powers_and_float_functions_do_not_come_from_the_system() {
    // The system's `pow` rounds about one result in twelve differently.
    let bases = (1..60).map(|n| f64::from(n) / 7.0);
    let powers: Vec<f64> = bases.clone().map(|x| libm::pow(x, 1.7)).collect();
    for way in [
        "a.push(x ** 1.7);",
        "x **= 1.7; a.push(x);",
        "a += [x].map(|y| y ** 1.7);",
        "a += parse_float(`${x ** 1.7}`);",
    ] {
        let printed = outcome_of(&format!("let a = []; for n in 1..60 {{ let x = n / 7.0; {way} }} print(a);"));
        assert_eq!(printed, format!("{powers:?}"), "{way}");
    }
    let exponentials: String = bases.map(|x| format!("{:?}", libm::exp(x))).collect();
    assert_eq!(outcome_of("for n in 1..60 { print(exp(n / 7.0)); }"), exponentials);
    assert_eq!(outcome_of("print(2 ** 3 ** 2);"), "512");
}

#[test]
fn a_prop_that_one_step_uses_up_hears_of_no_second_step() {
    let definitions = "systems: { s: { script: s.rhai } }\ntraits: { loud: { script: loud.rhai } }
props: { once: { script: once.rhai, traits: { loud: {} } } }";
    let steps = "fn on_run_start(hero) { let start = hero.pos; let cell = start.neighbours().find(|it| it.is_free());
        place_prop(\"once\", cell); hero.teleport(cell); hero.teleport(start); hero.teleport(cell); }";
    let files = [
        ("a.yaml", definitions),
        ("s.rhai", steps),
        ("once.rhai", "fn stepped_on(me, actor) { me.recall(\"owner\", ()); me.remove(); }"),
        ("loud.rhai", "fn stepped_on(me, actor) { print(\"snap\"); }"),
    ];
    let load = load_with(&files);
    let mut world = World::start(load.rules.unwrap_or_else(|| panic!("{:?}", load.diagnostics)), &Start::default());
    assert_eq!((world.take_printed(), world.take_faults().len()), (vec!["snap".to_owned()], 0));
}
