//! Translations: choosing a language, mods with and without them, and what `check` says of them.

use crate::{player::Player, support::*};
use std::fs;

const WOLF: &str = "actors:
  wolf: { extends: base:goblin, name: Grey Wolf, description: Howls., behaviour: a.rhai }
";
const HOWL: &str = "fn act(me) {\n    say(text(\"{who} howls {times} times.\", #{ who: me, times: turn() + 1 }));\n}";
const GERMAN: &str = "grey-wolf = Grauwolf
howls = Heult.
who-howls-times-times = { $who } heult { $times ->
    [one] einmal
   *[other] { $times }-mal
}.
";
const DEN: &str = "map: '#@.w#'\nlegend: { w: m:wolf }";

#[test]
fn the_base_game_and_the_example_mods_are_wholly_translated() {
    let mods = example_mods();
    let mods: Vec<&str> = mods.iter().map(String::as_str).collect();
    assert_eq!(Sandbox::new().check(&mods), [] as [serde_json::Value; 0]);
    for subject in mods.into_iter().chain(["base_game"]) {
        assert_eq!(Sandbox::new().run(&["translate", "pt-BR", subject]).stdout, "");
    }
}

#[test]
fn the_language_follows_the_system_and_falls_back_on_english() {
    for (system, button) in [
        ("pt_BR.UTF-8", "Novo jogo"),
        ("pt-PT", "Novo jogo"),
        ("pt", "Novo jogo"),
        ("ja-JP", "New game"),
        ("C", "New game"),
        ("", "New game"),
    ] {
        let mut player = Player::at_the_menu();
        player.0.prefer_languages([system]);
        player.must_read(&[button]);
    }
}

#[test]
fn a_switch_in_play_changes_even_the_log_and_nothing_in_the_run() {
    let mut player = Player::in_scenario("map: '#@g#'\nlegend: { g: goblin_warrior }");
    player.keys("d");
    let (english, hash) = (player.0.texts(), player.world().state().hash());
    player.keys("escape down down enter right escape escape");
    player.must_read(&["Você causa 1."]);
    assert!(english.iter().any(|line| line == "Goblin Warrior hits for 1.") && !player.reads("Warrior"));
    assert_eq!(player.world().state().hash(), hash);
}

#[test]
fn a_mod_without_translations_just_works_and_a_patched_text_loses_its_old_one() {
    let definitions = format!("{WOLF}patch: {{ items: {{ base:poultice: {{ name: Green Salve }} }} }}");
    let files = [("a.yaml", definitions.as_str()), ("a.rhai", HOWL)];
    assert!(load_with(&files).diagnostics.is_empty());
    let mut player = Player::with_mod(&files);
    player.0.prefer_languages(["pt-BR"]);
    player.enter(DEN);
    player.keys("space");
    player.must_read(&["Grey Wolf howls 1 times.", "Grey Wolf vê você!", "Green Salve"]);
}

#[test]
fn a_mod_brings_a_language_with_plurals_and_what_it_lacks_stays_english() {
    let german = format!("{GERMAN}engine_you_deal = Du triffst für {{ $amount }}\nengine_language_name = Deutsch");
    let mut player = Player::with_mod(&[("a.yaml", WOLF), ("a.rhai", HOWL), ("locales/de.ftl", &german)]);
    player.0.prefer_languages(["de-AT"]);
    player.enter(DEN);
    player.keys("space space");
    player.must_read(&["Grauwolf heult einmal.", "Grauwolf heult 2-mal.", "Du triffst für 2", "It deals 1"]);
    player.keys("escape down down enter");
    player.must_read(&["Language Deutsch"]);
}

#[test]
fn check_warns_of_missing_translations_stray_variables_and_missing_glyphs() {
    let sandbox = Sandbox::with_mod(WOLF);
    sandbox.write("m/a.rhai", HOWL);
    let only_warning = |german: &str| {
        sandbox.write("m/locales/de.ftl", german);
        let fault = sandbox.only_fault(&["m"]);
        assert_eq!(fault["severity"], "warning");
        fault
    };
    assert_fault(
        &only_warning(&GERMAN.replace("howls = Heult.", "")),
        "m/a.yaml",
        2,
        &["no translation into de", "`howls = "],
    );
    assert_fault(&only_warning("grey-wolf = a\nhowls = b"), "m/a.rhai", 2, &["who-howls-times-times"]);
    assert_fault(&only_warning(&GERMAN.replace("$who", "$whom")), "m/locales/de.ftl", 3, &["`$whom`", "`who`"]);
    assert_fault(&only_warning(&GERMAN.replace("$who", "who")), "m/locales/de.ftl", 3, &["not used", "dollar"]);
    assert_fault(&only_warning(&format!("bag = Tasche {{ $x }}\n{GERMAN}")), "m/locales/de.ftl", 1, &["`$x`"]);
    assert_fault(
        &only_warning(&format!("engine_hero_dise = Tot\n{GERMAN}")),
        "m/locales/de.ftl",
        1,
        &["`engine_hero_dies`"],
    );
    assert_fault(&only_warning(&GERMAN.replace("Heult", "嚎叫")), "m/locales/de.ftl", 2, &["no glyph", "嚎叫"]);
}

#[test]
fn broken_fluent_is_an_error_at_its_line() {
    let sandbox = Sandbox::with_mod("");
    let deep = format!("a = b\nc = {}", "{".repeat(100_000));
    for text in ["a = b\nc = { $x\n\nd = e", "a = b\nno equals sign", &deep, "a = b\nc = { 1.00000000000000000000001 }"]
    {
        sandbox.write("m/locales/de.ftl", text);
        let fault = sandbox.only_fault(&["m"]);
        assert!(fault["severity"] == "error" && (2..=3).contains(&fault["line"].as_u64().unwrap()), "{fault}");
    }
}

#[test]
fn what_translate_prints_is_a_file_that_leaves_nothing_to_translate_and_reloads_live() {
    let odd = "items:\n  a: { name: Wolf!, description: \"[1] {a b} } odd\\n* 狼\" }\n  b: { name: wolf, description: 2 of them }";
    let sandbox = Sandbox::with_mod(&format!("{WOLF}{odd}"));
    sandbox.write("m/a.rhai", HOWL);
    sandbox.write("m/locales/de/all.ftl", sandbox.run(&["translate", "de", "m"]).stdout);
    assert!(sandbox.check(&["m"]).iter().all(|it| it["message"].as_str().unwrap().contains("glyph")));
    assert_eq!(fs::read_to_string(sandbox.path("m/locales/de/all.ftl")).unwrap().matches(" = ").count(), 7);

    sandbox.write("den.yaml", DEN);
    let mut drive = sandbox.drive(&["--mod", "m", "--language", "de", "--scenario", "den.yaml"]);
    drive.send("state");
    sandbox.replace("m/locales/de/all.ftl", "= Grey Wolf", "= Grauwolf");
    drive.await_reload("applied", "all.ftl changed");
    assert!(drive.send("shot a.png")["texts"].to_string().contains("Grauwolf"));
}

/// The names of the mod's three things, and then the title of the game's log.
fn in_portuguese(ftl: &str) -> [String; 4] {
    let yaml =
        "items: { log: { name: Log }, pike: { name: Pike } }\nactors: { fish: { extends: base:goblin, name: Pike } }";
    let mut player = Player::with_mod(&[("a.yaml", yaml), ("locales/pt-BR.ftl", ftl)]);
    player.0.prefer_languages(["gl", "pt_BR"]);
    player.enter("map: '#@ab.f#'\nlegend: { a: { item: m:log }, b: { item: m:pike }, f: m:fish }");
    let names = [2, 3, 5].map(|x| {
        player.point_at_cell(x, 0);
        let texts = player.0.texts();
        let known = ["Log", "Tora", "Pike", "Pique", "Lúcio"];
        texts.iter().rfind(|it| known.contains(&it.as_str())).cloned().unwrap_or_else(|| panic!("{texts:?}"))
    });
    player.keys("h");
    let [log, pike, fish] = names;
    [log, pike, fish, player.0.texts().remove(0)]
}

#[test]
fn each_mods_keys_are_its_own_and_equal_words_can_be_told_apart() {
    let [log, .., title] = in_portuguese("");
    assert!(log == "Log" && title != "Log", "a screen's word is not lent to an item");
    assert_eq!(in_portuguese("log = Tora\npike = Pique\npike--actor = Lúcio"), ["Tora", "Pique", "Lúcio", &title]);
    assert_eq!(in_portuguese("pike--item-pike = Pique\nbase--log = Diário"), ["Log", "Pique", "Pike", "Diário"]);
}

#[test]
fn a_text_that_ends_in_a_brace_is_listed() {
    Sandbox::with_mod("items: { a: { name: 'Grin :}' } }").call("translate de m").must(0, &["grin = Grin"]);
}
