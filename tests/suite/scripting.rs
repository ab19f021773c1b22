//! What the script API does, seen through scenarios.

use crate::support::*;
use delvers_content::Location;
use delvers_host::{ModLoader, disk};
use delvers_workbench::scenario;

pub fn passes(load: delvers_host::Load) {
    let rules = load.rules.unwrap_or_else(|| panic!("{:#?}", load.diagnostics));
    let verdicts: Vec<_> = load
        .scenarios
        .iter()
        .filter(|file| file.owner.as_str() != "base")
        .flat_map(|file| scenario::run_file(file, &rules))
        .collect();
    assert!(!verdicts.is_empty());
    verdicts.iter().for_each(|verdict| assert!(verdict.faults.is_empty(), "{}", verdict.faults[0].render(false)));
}

const ROOMS: &str = "map: |\n  ##########\n  #@..p#...#\n  #.w..+.g.#\n  #....#..c#\n  ##########\nlegend: { p: probe, w: dummy, g: base:goblin, c: { prop: base:chest, item: base:ether } }\n";
const CAST: &str = "actors:\n  probe: { extends: base:goblin, behaviour: a.rhai, params: { list: [1, 2], word: hi } }\n  dummy: { stats: { hp: 9, def: 1 } }\n";

/// Plays one round in which an actor at [4, 1] runs `body`, and checks what follows.
fn after(body: &str, expected: &str) {
    let script = format!(
        "const TWO = 1 + 1;\nconst LIST = [3, 4];\nfn same(a, b) {{ if a != b {{ throw `${{a}} is not ${{b}}`; }} }}\nfn act(me) {{\n{body}\n}}"
    );
    passes(load_with(&[
        ("a.yaml", CAST),
        ("a.rhai", &script),
        ("tests/a.yaml", &format!("{ROOMS}steps: [wait, expect: {{ {expected} }}]")),
    ]));
}

#[test]
fn scripts_look() {
    after(
        r#"let dummy = actor_at(pos(2, 2));
        let hidden = actor_at(pos(7, 2));
        same([TWO, LIST[turn()], LIST.len(), this.list[1], this.word], [2, 3, 2, 2, "hi"]);
        same([me.id, me.name, me.pos.x, me.pos.y, me.hostile, me.awake, hidden.awake, me.phase], ["m:probe", "Goblin", 4, 1, true, true, false, ()]);
        same([actors().len(), enemies().len(), actors_near(hero(), 2).len()], [4, 3, 2]);
        same([hero().stat("atk"), hero().base_stat("atk"), hero().pool("mana"), me.has_tag("goblin")], [2, 1, 10, true]);
        same([me.sees(hero()), hero().sees(hidden), line_of_sight(me, pos(6, 1)), hidden.is_explored()], [true, false, false, false]);
        same([me.distance(pos(6, 1)), me.path(pos(6, 1)).len(), me.path(pos(0, 0))], [2, 4, ()]);
        same([hidden, me, dummy].nearest_first(hero()), [dummy, me, hidden]);
        same([me.square(1).len(), me.neighbours().len(), me.room_cells().len(), me.ray(hero(), 9).len()], [5, 2, 12, 3]);
        same([terrain(pos(5, 2)), would_cut_off(pos(4, 2)), would_cut_off(pos(3, 3)), is_free(pos(8, 3))], ["doorway", true, false, false]);
        same([prop_at(pos(8, 3)).id, props().len(), items_at(pos(8, 3))[0].id], ["base:chest", 1, "base:ether"]);
        same([hero().equipped("weapon").stat("atk"), hero().equipped("armour"), hero().count("base:poultice")], [1, (), 2]);
        same([hero().forecast(dummy, "magic", 3), me.can_attack(hero()), has_mod("base"), has_mod("other")], [4, false, true, false]);
        say(text("{who} has {n}", #{ who: me, n: 3 }));"#,
        "said: Goblin has 3",
    );
}

#[test]
fn scripts_act() {
    after("me.step_to(pos(3, 1)); same(me.step_to(pos(1, 3)), false);", "p: { at: [3, 1] }");
    after(
        "me.teleport(pos(2, 1)); me.attack(hero()); same(hero().push(me, 2), 0); same(me.push(hero(), 5), 2);",
        "p: { at: [4, 1] }, hero: { hp: 9 }",
    );
    after(
        "hero().damage(5); hero().heal(2); same(hero().spend(\"mana\", 11), false); hero().spend(\"mana\", 4);",
        "hero: { hp: 7, mana: 6 }",
    );
    after(
        "hero().raise(\"hp\", 5); hero().give(\"base:ether\", 12); hero().take(\"base:poultice\", 1);",
        "hero: { hp: 15, items: { ether: 10, poultice: 1 } }, cell: { at: [1, 1], items: { ether: 3 } }",
    );
    after("spawn(\"dummy\", me); actor_at(pos(7, 2)).remove();", "actors: { dummy: 2 }, g: dead");
    after(
        "hero().add_effect(\"base:snared\", 5); me.add_effect(\"base:warded\"); me.remove_effect(\"base:warded\");",
        "hero: { effects: { snared: 4 } }, p: { effects: { warded: 0 } }",
    );
    after(
        "me.cover(\"base:falling_rocks\", [hero()]); same(areas()[0].source, me);",
        "cell: { at: [1, 1], effects: { falling_rocks: 1 } }, hero: { hp: 10 }",
    );
    after(
        "set_terrain(pos(5, 1), \"floor\"); set_terrain(pos(3, 3), \"wall\"); same(set_terrain(me, \"wall\"), false);",
        "cell: [{ at: [5, 1], wall: false }, { at: [3, 3], wall: true }]",
    );
    after("ask(\"base:crossroads\");", "prompt: crossroads");
    after("travel(\"base:labyrinth_2\");", "level: labyrinth_2, turn: 1");
    after("win(); hero().damage(99);", "outcome: lost");
}

#[test]
fn scripts_remember_and_levels_keep_their_state() {
    let script = r#"fn on_round_end(hero) {
        for keeper in [hero, level(), run(), profile()] { keeper.remember("n", keeper.recall("n", 0) + 1); }
        say(`${[hero, level(), run(), profile()].map(|keeper| keeper.recall("n", 0))}`);
        travel(if level_id() == "m:a" { "b" } else { "a" });
    }"#;
    let levels = "levels:\n  a: { map: '#@.#', script: a.rhai }\n  b: { extends: a }";
    let steps =
        "level: a\nsteps: [wait, wait, expect: { said: '[2, 1, 2, 2]' }, wait, expect: { said: '[3, 2, 3, 3]' }]";
    passes(load_with(&[("a.yaml", levels), ("a.rhai", script), ("tests/a.yaml", steps)]));
}

#[test]
fn mods_wrap_a_rule_and_hear_a_hook_in_load_order_each_with_its_own_memory() {
    let system = |id: &'static str, rule: &str| {
        let script = format!(
            "fn rule_damage(me, amount) {{ {rule} }}\nfn on_attack(me) {{ run().remember(\"n\", run().recall(\"n\", 0) + 1); say(`{id} ${{run().recall(\"n\", 0)}} ${{run().recall(\"first:n\", 0)}}`); }}"
        );
        let steps = "map: '#@w#'\nlegend: { w: dummy }\nsteps: [right, expect: { w: { hp: 79 }, said: second 1 1 }]";
        let definitions = "systems: { s: { script: a.rhai } }\nactors: { dummy: { stats: { hp: 100 } } }";
        Location::in_memory(
            id,
            [
                ("mod.yaml", manifest(id)),
                ("a.yaml", definitions.into()),
                ("a.rhai", script),
                ("tests/a.yaml", steps.into()),
            ],
        )
    };
    passes(ModLoader::new(base_search(vec![system("second", "amount + 1"), system("first", "amount * 10")])).load());
}

#[test]
fn every_hook_is_heard() {
    let reference = delvers_world::api_reference();
    let hooks: Vec<&str> =
        reference.lines().filter_map(|line| line.strip_prefix("| `on_")?.split('(').next()).collect();
    let plain: String = hooks.iter().map(|hook| format!("fn on_{hook}(me) {{ print(\"{hook}\"); }}\n")).collect();
    let listeners =
        plain.replace("print(\"drop\");", "print(\"drop\"); if me.count(\"base:cleaver\") == 0 { lose(); }");
    let definitions = "systems: { ear: { script: a.rhai } }\nactors: { foe: { extends: base:goblin, phases: { hurt: { at_percent: 50 } } } }
abilities: { hum: { script: b.rhai } }
patch: { actors: { base:hero: { abilities: [hum] } } }";
    let steps = "map: '#@f.t..#'\nlegend: { f: foe, t: { prop: base:snare_trap, item: base:cleaver } }
steps: [right, right, use ether, right, right, right, equip cleaver, drop adventurer_sword, invoke hum, right, right, choose stay, drop cleaver]\nhero: { mana: 1 }";
    let load = load_with(&[
        ("a.yaml", definitions),
        ("a.rhai", &listeners),
        ("b.rhai", "fn activate(me) {}"),
        ("tests/a.yaml", steps),
    ]);
    let verdict = scenario::run_file(load.scenarios.last().unwrap(), &load.rules.unwrap()).remove(0);
    assert!(verdict.faults.is_empty(), "{:?}", verdict.faults);
    // The base game has no signals, senses or quests.
    let ear = [("mod.yaml", "id: ear"), ("a.yaml", "systems: { ear: { script: a.rhai } }"), ("a.rhai", &plain)];
    let mods = vec![disk::location(repository().join("tests/fixtures/story_game")), Location::in_memory("ear", ear)];
    let story = ModLoader::new(delvers_content::Search::for_game("story", mods)).load();
    let others = scenario::run_file(&story.scenarios[0], &story.rules.unwrap());
    let heard: Vec<String> = others.into_iter().chain([verdict]).flat_map(|verdict| verdict.printed).collect();
    let unheard: Vec<&&str> = hooks.iter().filter(|hook| !heard.iter().any(|line| line == *hook)).collect();
    assert!(hooks.len() > 20 && unheard.is_empty(), "{unheard:?}");
}

#[test]
fn an_item_and_an_effect_hear_of_their_own_end_however_it_comes() {
    let sandbox = Sandbox::with_mod(
        "items: { ring: { slot: weapon, script: a.rhai }, pill: { script: b.rhai } }
effects: { glow: { rounds: 1, script: a.rhai } }",
    );
    sandbox.write(
        "m/a.rhai",
        "fn on_unequip(me, e) { if e.item == \"m:ring\" { me.raise(\"res\", 1); } }\nfn on_effect_end(me) { me.raise(\"res\", 10); }",
    );
    sandbox.write("m/b.rhai", "fn activate(me) { me.take(\"ring\", 1); me.add_effect(\"glow\"); }");
    let mut drive = sandbox
        .drive_scenario(&["m"], "map: '#@.#'\nhero: { stats: { res: 0 }, items: { m:pill: 1 }, equip: [m:ring] }");
    let resistance =
        ["unequip m:ring", "equip m:ring", "use m:pill"].map(|it| drive.send(it)["hero"]["stats"]["res"].clone());
    assert_eq!(resistance, [1, 1, 12]);
}

#[test]
fn an_option_cannot_be_bought_with_what_was_spent_since_its_prompt_opened() {
    let sandbox = Sandbox::with_mod(
        "items: { bell: { script: a.rhai } }
prompts: { sale: { title: Sale, options: { buy: { label: Buy, take: { base:gold: 10 }, give: { base:cleaver: 1 } }, no: { label: No } } } }",
    );
    sandbox.write("m/a.rhai", "fn activate(me) { ask(\"sale\"); ask(\"sale\"); }");
    let mut drive = sandbox.drive_scenario(&["m"], "map: '#@.#'\nhero: { items: { m:bell: 1, base:gold: 10 } }");
    let accepted = ["use m:bell", "choose buy", "choose buy", "choose no"].map(|it| drive.send(it)["ok"].clone());
    assert_eq!(accepted, [true, true, false, true]);
}

#[test]
fn a_function_that_is_called_through_an_import_is_not_taken_for_a_misspelt_hook() {
    let sandbox = Sandbox::with_mod("systems: { s: { script: a.rhai } }");
    sandbox.write("m/a.rhai", "import \"b\" as b;\nfn on_step(me) { b::an_death(); }");
    sandbox.write("m/b.rhai", "fn an_death() {}");
    assert!(sandbox.check(&["m"]).is_empty());
}
