//! Mistakes that load, and that `check` must name once, at the modder's own line, with what to do.

use crate::support::*;
use delvers_content::{Diagnostic, Severity};

fn diagnostics(yaml: &str, script: &str) -> Vec<Diagnostic> {
    let files = [("a.yaml", yaml), ("s.rhai", script)];
    load_with(&files[..1 + usize::from(!script.is_empty())]).diagnostics.to_vec()
}

/// It is a warning, so that a mod which works in spite of it still loads.
#[track_caller]
pub fn warns(yaml: &str, script: &str, (file, line): (&str, u32), words: &[&str]) {
    says(Severity::Warning, yaml, script, (file, line), words)
}

#[track_caller]
fn says(severity: Severity, yaml: &str, script: &str, (file, line): (&str, u32), words: &[&str]) {
    let found = diagnostics(yaml, script);
    let shown: Vec<String> = found.iter().map(|it| it.render(false)).collect();
    let [only] = &found[..] else { panic!("{yaml}\n{script}\ngave {}: {}", found.len(), shown.join("\n")) };
    let place = only.place().unwrap();
    let is_placed = place.file.owner.as_str() == "m" && place.file.shown.ends_with(file) && place.line == line;
    let text = format!("{} {}", only.message(), only.help().unwrap());
    assert!(
        only.severity() == severity && is_placed && words.iter().all(|it| text.contains(it)),
        "{words:?}\n{}",
        shown[0]
    );
}

#[track_caller]
pub fn is_quiet(yaml: &str, script: &str) {
    let shown: Vec<String> = diagnostics(yaml, script).iter().map(|it| it.render(false)).collect();
    assert!(shown.is_empty(), "{}", shown.join("\n"));
}

const SYSTEM: &str = "systems: { s: { script: s.rhai } }";

#[test]
fn what_a_script_asks_of_a_known_type_is_checked() {
    for (head, body, words) in [
        ("on_wake(me)", "if me.hp < 2 { }", &["no property `hp`", ".pool(\"hp\")"][..]),
        ("on_wake(me)", "print(me.position);", &["did you mean `pos`"]),
        ("on_wake(me)", "print(hero().x);", &[".pos.x"]),
        ("on_wake(me)", "for it in me.items() { print(it.nam); }", &["Item has no property `nam`"]),
        ("on_wake(me)", "print(enemies().filter(|it| it.alve));", &["did you mean `alive`"]),
        ("on_wake(me)", "let first = enemies()[0]; print(first.pos.z);", &["Pos has no property `z`"]),
        ("on_wake(me)", "print(enemies().length);", &[".len()"]),
        ("on_wake(me)", "me.pos = hero().pos;", &["cannot be set", "teleport"]),
        ("on_wake(me)", "me.faction = \"base:heroes\";", &["cannot be set", "`set_faction("]),
        ("on_wake(me)", "print(me[\"hp\"]);", &["cannot be indexed"]),
        ("on_damaged(me, e)", "print(e.damage);", &["`on_damaged` is told no `damage`", "`amount`"]),
        ("on_kill(me, e)", "print(e.victim.helth);", &["Actor has no property"]),
        ("on_kill(me, e)", "if e.victim.id == \"goblin\" { }", &["write \"base:goblin\""]),
        ("on_use(me, e)", "if e.item == \"base:poltice\" { }", &["did you mean `base:poultice`"]),
        ("on_use(me, e)", "if e.item == item(\"base:ether\") { }", &["never match", "`.id`"]),
        ("on_wake(me)", "me.heal(1.5);", &["cannot be called with (Actor, float)", "whole numbers"]),
        ("on_wake(me)", "damage(2, me);", &["damage(target: Actor, amount: int)"]),
        ("on_wake(me)", "if me.pool(\"hp\") { }", &["true or false", "> 0"]),
        ("on_wake(me)", "if actor_at(me) { }", &["!= ()"]),
        ("on_wake(me)", "say(\"{who} wakes\");", &["nothing fills in `{who}`"]),
        ("on_wake(me)", "say(text(\"{who} wakes\", #{ name: me }));", &["nothing fills in `{who}`"]),
        ("on_wake(me)", "print(me.has_tag(\"goblins\"));", &["did you mean `goblin`"]),
        ("on_wake(me)", "me.remember(\"naps_had\", me.recall(\"nap_had\", 0) + 1);", &["did you mean `naps_had`"]),
        ("on_wake(me)", "for i in me.stat(\"atk\") { }", &["0..3"]),
        ("on_wake(me)", "say(\"Boo\", \"red\");", &["no tone `red`"]),
        ("on_wake(me)", "set_terrain(me, \"flor\");", &["did you mean `floor`"]),
        ("on_wake(me)", "set_terrain(me, \"base:ice\");", &["`set_terrain_at`"]),
        ("on_wake(me)", "if terrain(me) == \"door\" { }", &["never \"door\"", "`doorway`"]),
        ("on_wake(me)", "let state = me.alertness; if \"awake\" != state { }", &["never \"awake\"", "`alert`"]),
        ("on_wake(me)", "say(\"${me.name} wakes\");", &["backticks"]),
        ("on_wake(me)", "let n = 1; n == 2; print(n);", &["thrown away"]),
        ("rule_damage(me, amount)", "if chance(50) { 0 } else { amount }", &["may only look"]),
        ("rule_might(me, might, e)", "print(e.victim); might", &["`rule_might` is told no `victim`", "`target`"]),
        ("rule_might(me, might, e)", "if e.target.id == \"goblin\" { 9 } else { might }", &["base:goblin"]),
    ] {
        warns(SYSTEM, &format!("fn {head} {{\n{body}\n}}"), ("s.rhai", 2), words);
    }
    let helper = "fn on_wake(me) { cry(me); }\n";
    warns(SYSTEM, &format!("{helper}fn cry(who) {{ print(who.nme); }}"), ("s.rhai", 2), &["did you mean `name`"]);
    let with_params = "systems: { s: { script: s.rhai, params: { n: 1 } } }";
    warns(with_params, &format!("{helper}fn cry(who) {{ print(this.n); }}"), ("s.rhai", 2), &["hand the helper"]);
}

#[test]
fn a_rule_must_answer_on_every_path_and_with_the_right_type() {
    for (script, words) in [
        ("fn rule_damage(me, amount, e) { if e.kind == \"magic\" { amount * 2 } }", "else { amount }"),
        ("fn rule_damage(me, amount, e) { switch e.kind { \"magic\" => 0 } }", "without returning"),
        ("fn rule_damage(me, amount) { amount = 2; }", "without returning"),
        ("fn rule_damage(me, amount) { if amount > 9 { return; } amount }", "without returning"),
        ("fn rule_damage(me, amount) { amount * 1.5 }", "to_int"),
        ("fn rule_may_act(me, may) { 1 }", "must return bool"),
        ("fn rule_might(me, might) { if me.is_hero { might + 1 } }", "without returning"),
        ("fn update(me) { print(1); }", "nothing calls `update`"),
    ] {
        warns(SYSTEM, script, ("s.rhai", 1), &[words]);
    }
}

#[test]
fn sound_scripts_are_left_alone() {
    for script in [
        "fn rule_damage(me, amount) { amount / 2; }",
        "fn rule_damage(me, amount) { if amount > 9 { return 9; } for i in 0..2 { amount += i; } amount }",
        "fn rule_damage(me, amount, e) { switch e.kind { \"magic\" => 0, _ => amount } }",
        "fn bonus(me) { if me.is_hero { 1 } } fn rule_damage(me, amount) { amount + (bonus(me) ?? 0) }",
        "fn on_wake(me) { let it = (); it = #{ hp: 1 }; print(it.hp); print(me.recall(\"k\", ()).anything); }",
        "fn at(it) { if type_of(it) == \"Actor\" { it.pos.x } else { it.x } } fn on_wake(me) { print(at(me) + at(me.pos)); }",
        "fn on_death(me, e) { if e.killer != () && e.killer.is_hero && e.killer.id != \"absent:mod\" { print(1); } }",
        "fn on_wake(me, e) { e.own = 1; print(e.own); print(me.rule(\"mood\", ())); } fn rule_mood(me, mood) { if me.awake { 1 } }",
        "fn on_wake(me) { me.remember(\"key_\" + \"red\", 1); me.remember(\"key_rod\", 1); print(me.recall(\"key_red\", 0)); }",
        "fn on_wake(me) { me.emit(\"step\", #{ from: me.pos, is_hop: true }); } fn on_step(me, e) { print(e.is_hop); }",
        "fn twice(n) { n * 2 } fn down(n) { if n > 0 { down(n - 1) } } fn on_wake(me) { down(3); print([1].map(twice)); }",
    ] {
        is_quiet(SYSTEM, script);
    }
}

#[test]
fn habits_from_other_languages_get_rhais_way() {
    for (body, words) in [
        ("if me.awake and me.alive { }", "&&"),
        ("if me.awake { } elif me.alive { }", "else if"),
        ("let n = 0; n++;", "+= 1"),
        ("let it = True;", "lower case"),
        ("self.heal(1);", "first parameter"),
        ("# a remark", "//"),
        ("let n: int = 1;", "no type annotations"),
        ("say('Boo');", "double quotes"),
        ("if turn() = 1 { }", "=="),
        ("print(1)\nprint(2);", "put `;` after it"),
    ] {
        says(Severity::Error, SYSTEM, &format!("fn on_wake(me) {{\n{body}\n}}"), ("s.rhai", 2), &[words]);
    }
}

#[test]
fn a_script_that_is_attached_where_it_is_never_called_is_named() {
    let rat = "actors:\n  rat:\n    stats: { hp: 2, mana: 4 }\n    ";
    for (yaml, script, line, words) in [
        (format!("{rat}traits: {{ base:casts_bolts: }}"), "", 4, "no `behaviour`"),
        (
            format!("{rat}traits: {{ base:casts_bolts: }}\n    behaviour: s.rhai"),
            "fn act(me) {}",
            4,
            "never calls `use_traits`",
        ),
        (format!("{rat}traits: {{ base:heals: }}"), "", 4, "only an item"),
        (format!("{rat}traits: {{ base:trap: }}"), "", 4, "only a prop"),
        ("items:\n  bomb: { traits: { base:explodes: } }".into(), "", 2, "`target: cell`"),
        ("items:\n  wand: { target: cell, traits: { base:spell: } }".into(), "", 2, "`target: enemy`"),
        ("items:\n  charm: { traits: { base:thorns: } }".into(), "", 2, "give it a `slot`"),
        ("items:\n  tonic: { consumed: true }".into(), "", 2, "nothing happens"),
        ("props:\n  well: { script: s.rhai }".into(), "fn interact(me, actor) {}", 2, "solid: true"),
        ("systems:\n  s: { script: s.rhai }".into(), "fn act(me) {}", 2, "only hooks and rules"),
    ] {
        warns(&yaml, script, ("a.yaml", line), &[words]);
    }
    warns(&format!("{rat}behaviour: s.rhai"), "fn act(me) {}\nfn on_arrive(hero) {}", ("s.rhai", 2), &["systems:"]);
    warns("", "fn on_wake(me) {}", ("s.rhai", 1), &["never runs", "script: s.rhai"]);
    // A parent may leave the behaviour to its children.
    is_quiet(
        &format!("{rat}traits: {{ base:swift: }}\n  pup: {{ extends: rat, behaviour: s.rhai }}"),
        "fn act(me) { me.use_traits(); }",
    );
}

#[test]
fn a_field_that_can_have_no_effect_is_named() {
    let menu = "patch:\n  screens: { base:main_menu: { panels: { buttons: { widgets: { mine: { type: button, label: Go, action:";
    for (yaml, words) in [
        ("levels:\n  hall: { map: '#@#', spawns: { base:goblin: 1 } }", "holds only what is drawn"),
        ("patch:\n  levels: { base:camp: { props: { base:chest: 2 } } }", "holds only what is drawn"),
        ("levels:\n  hall: { generator: {}, spawns: { base:goblin: 1 } }", "`enemies` is 0"),
        ("levels:\n  hall: { map: '#@#', legend: { g: base:goblin } }", "not on the map"),
        ("items:\n  club: { stats: { atk: 1 } }", "give it a `slot`"),
        ("items:\n  tonic: { range: 4, traits: { base:heals: } }", "not aimed"),
        ("actors:\n  hag: { extends: base:goblin, traits: { base:casts_bolts: } }", "`mana: 2` or more"),
        ("props:\n  door: { gate: true }", "solid: true"),
        (
            "actors:\n  rat: { stats: { hp: 4 }, phases: { a: { at_percent: 50 }, b: { at_percent: 50 } } }",
            "same moment",
        ),
        ("patch:\n  screens: { base:hud: { panels: { mine: { at: [10, 300, 20, 20] } } } }", "none of the panel"),
        (&format!("{menu} signal go }} }} }} }} }} }}"), "needs a run"),
        (&format!("{menu} wait }} }} }} }} }} }}"), "needs a run"),
    ] {
        let script = if yaml.contains("signal") { "fn on_signal(hero, e) { print(e.name == \"go\"); }" } else { "" };
        warns(&format!("{yaml}\n{}", if script.is_empty() { "" } else { SYSTEM }), script, ("a.yaml", 2), &[words]);
    }
    is_quiet("levels: { hall: { extends: base:labyrinth_1, map: '#@#' } }", "");
}

#[test]
fn what_loads_but_means_something_else_is_named() {
    let reaction = |on| format!("reactions:\n  r: {{ field: base:steam, on: [{on}], becomes: none }}");
    for (yaml, words) in [
        ("patch:\n  actors: { base:goblin: { stats: { hp: +5 } } }", &["sets `hp` to 5", "`{ $add: 5 }`"][..]),
        ("actors:\n  imp: { extends: base:goblin, stats: { hp: +5 } }", &["`{ $add: 5 }`"]),
        (&reaction("base:shallow_water"), &["takes tags", "`shallow`"]),
        ("sprites:\n  dot: { pixels: \". 1 1 .\\n1 1 1 1\" }", &["one pixel wide"]),
    ] {
        warns(yaml, "", ("a.yaml", 2), words);
    }
    let unheard = format!("patch:\n  screens: {{ base:hud: {{ keys: {{ y: signal yodel }} }} }}\n{SYSTEM}");
    warns(&unheard, "fn on_signal(hero, e) { print(e.name == \"yodelling\"); }", ("a.yaml", 2), &["`signal yodel`"]);
    is_quiet(&reaction("shallow"), "");
    is_quiet("items: { a: { slot: weapon, stats: { atk: +1 } }, b: { extends: a, stats: { atk: +2 } } }", "");
}

#[test]
fn overruling_another_mod_draws_no_warning_at_its_lines() {
    is_quiet("patch: { levels: { base:labyrinth_1: { map: '#@#' } } }", "");
    is_quiet("patch: { actors: { base:goblin_shaman: { behaviour: s.rhai } } }", "fn act(me) { me.use_traits(); }");
    is_quiet("patch: { systems: { base:guild: { script: s.rhai } } }", "fn on_wake(me) {}");
}

#[test]
fn one_mistake_is_one_diagnostic_at_the_modders_line() {
    for (yaml, words) in [
        ("patch:\n  screens: { base:hud: { keys: { r: open bag } } }", "did you mean `base:bag`"),
        ("actors:\n  rat: { extends: base:goblin, traits: { base:summons: { minon: rat } } }", "did you mean `minion`"),
        ("patch:\n  actors: { base:guide: { hostile: true } }", "never be heard"),
        ("patch:\n  levels: { base:labyrinth_1: { generator: { rooms: 1 } } }", "do not fit"),
    ] {
        says(Severity::Error, yaml, "", ("a.yaml", 2), &[words]);
    }
    for (yaml, words) in [
        ("items:\n  pike: { slot: weapon, traits: { base:reach: 3 } }", "`base:reach: { cells: 3 }`"),
        ("patch:\n  systems: { base:food: { rounds: 9 } }", "`params: { rounds: 9 }`"),
        ("patch:\n  items: { base:poultice: { amount: 9 } }", "`traits: { base:heals: { amount: 9 } }`"),
        ("actors:\n  post: { extends: base:goblin, behaviour: base:sentry }", "`base:library/behaviours/sentry.rhai`"),
        ("actors:\n  patch:\n    levels: { base:camp: { name: Home } }", "start of its line"),
        ("items:\n  glyph: [\n  name: Shield\n  slot: armour", "\"[\""),
        ("items:\n  axe: { slot: weapon, traits: { base:reach: { base:cleaves: {} } } }", "a trait itself"),
        ("items:\n  tonic: { consumable: true }", "did you mean `consumed`"),
        ("items:\n  pick: { slot: weapon, atk: 2 }", "`stats: { atk: 2 }`"),
        ("items:\n  pick: { slot: weapon, cleaves: true }", "`traits: { base:cleaves: {} }`"),
        (
            "actors:\n  post: { extends: base:goblin, behaviour: library/behaviours/sentry.rhai }",
            "`base:library/behaviours/sentry.rhai`",
        ),
        ("levels:\n  nook: { map: '#@c#', legend: { c: base:chest } }", "`{ prop: base:chest }`"),
        ("items:\n  a: { stats: { atk: 2 }\n  b: {}", "never closed"),
        ("items: { a: { name: A } }\nitems: { b: { name: B } }\nloot: { l: { items: { b: 1 } } }", "given twice"),
        ("name: A\n stats: { hp: 1 }", "line it up"),
        ("affixes:\n  name: {item} of the Bear", "\"{item} of the Bear\""),
        ("levels:\n  hall: { map: '### #@# ###' }", "run together"),
        ("levels:\n  hall: { steps: { maze: { width: 2 } } }", "a step has a name"),
        ("loot:\n  bag: { items: { base:flasks: 1 } }", "`tables:`"),
        (
            "actors:\n  imp: { extends: base:goblin, traits: { base:shoots: { params: { range: 4 } } } }",
            "delete `params:`",
        ),
    ] {
        says(Severity::Error, yaml, "", ("a.yaml", 2), &[words]);
    }
    let sandbox = Sandbox::with_mod("actors: { a: { extends: base:goblin }, b: { extends: base:enemy } }");
    sandbox.write("m/mod.yaml", "id: m");
    assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 1, &["under `depends:`"]);
    let after_another = "actors:\n  rat:\n    extends: base:goblin\n    traits:\n      base:flees:\n        at_percent: 9\n      turns: 3";
    says(Severity::Error, after_another, "", ("a.yaml", 7), &["`turns` belongs to `base:flees`"]);
    says(Severity::Error, SYSTEM, "fn on_wake(me) { me.move_toward(me); }", ("s.rhai", 1), &["`step_toward`"]);
    let prefixed = "systems:\n  s: { script: s.rhai, timers: { t: { rounds: 3, raises: on_rung } } }";
    says(Severity::Error, prefixed, "fn on_rung(hero) {}", ("a.yaml", 2), &["write `rung`"]);
    says(Severity::Error, SYSTEM, "fn on_turn_end(me) {}", ("s.rhai", 1), &["`on_round_end`"]);
    let outdented = "actors:\n  rat:\n    extends: base:goblin\n    traits:\n      base:casts_bolts:\n      range: 3";
    says(Severity::Error, outdented, "", ("a.yaml", 6), &["belongs to `base:casts_bolts`, indent it"]);
}

#[test]
fn what_is_not_in_play_yet_is_a_note_and_no_fault() {
    let sandbox = Sandbox::with_mod(
        "actors:\n  rat: { extends: base:goblin }\n  post: { stats: { hp: 1 } }\npatch: { levels: { base:labyrinth_1: { spawns: { post: 1 } } } }",
    );
    let report = sandbox.call("check m --json --seeds 0").json();
    let own: Vec<_> = report["notes"].as_array().unwrap().iter().filter(|it| it["file"] == "m/a.yaml").collect();
    assert_eq!((own.len(), report["diagnostics"].as_array().unwrap().len()), (2, 0), "{report}");
    assert_fault(own[0], "m/a.yaml", 3, &["never acts"]);
    assert_fault(own[1], "m/a.yaml", 2, &["never put into play", "spawns"]);
}
