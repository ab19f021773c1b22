//! The base game's runes between labyrinths, and the engine's affixes on offer and auras, which they rest on.

use crate::{player::Player, support::*};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Three families of plain runes in place of the game's.
const RUNES: &str = "affixes:
  a1: { extends: base:rune, label: First Rune, description: Adds one., stats: { atk: 1 } }
  a2: { extends: base:rune }
  a3: { extends: base:rune }
  a4: { extends: base:rune }
  b1: { extends: base:rune }
  c1: { extends: base:rune }
  d1: { extends: base:rune }
patch:
  systems:
    base:runes:
      params:
        families: { $replace: { a: { a1: 1, a2: 1, a3: 1, a4: 1 }, b: { b1: 1 }, c: { c1: 1 }, d: { d1: 1 } } }";

fn at_the_offer(sandbox: &Sandbox, setup: &str) -> (Drive, Value) {
    let mut drive = sandbox.drive_scenario(&["m"], &format!("level: labyrinth_1\nmap: '#@.#'\n{setup}"));
    let answer = ["wait", "right", "choose atk"].map(|line| drive.send(line));
    assert_eq!(answer[2]["prompt"]["id"], "base:rune_offer", "{}", answer[2]);
    (drive, answer[2].clone())
}

fn offered(answer: &Value) -> Vec<&str> {
    answer["prompt"]["options"].as_array().unwrap().iter().filter_map(|it| it.as_str()?.strip_prefix("m:")).collect()
}

fn runes_in(answer: &Value, item: &str) -> Value {
    answer["hero"]["gear"].as_array().unwrap().iter().find(|it| it["id"] == item).unwrap()["affixes"].clone()
}

#[test]
fn three_runes_of_three_families_are_offered_and_the_first_follows_the_build() {
    let (sandbox, mut seen) = (Sandbox::with_mod(RUNES), BTreeSet::new());
    for seed in 0..8 {
        let (_, answer) =
            at_the_offer(&sandbox, &format!("seed: {seed}\nremember: {{ run: {{ base:runes: ['m:a1'] }} }}"));
        let runes = offered(&answer);
        assert_eq!(runes.iter().map(|it| &it[..1]).collect::<BTreeSet<_>>().len(), 3, "{runes:?}");
        assert!(runes.len() == 3 && ["a2", "a3", "a4"].contains(&runes[0]), "{runes:?}");
        seen.extend(runes.into_iter().map(String::from));
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn runes_leave_gear_that_is_taken_off_or_lost_and_inherited_ones_are_kept() {
    let sandbox = Sandbox::with_mod(RUNES);
    let setup = "hero: { gear: [{ id: cleaver, affixes: ['m:a1'] }] }\nremember: { run: { base:runes: ['m:a2'] } }";
    let (mut drive, answer) = at_the_offer(&sandbox, setup);
    let taken = format!("m:{}", offered(&answer)[1]);
    drive.send(&format!("choose {taken}"));
    let answer = drive.send("choose either");
    assert_eq!(answer["level"], "base:labyrinth_2");
    assert_eq!(runes_in(&answer, "base:adventurer_sword"), json!(["m:a2", "m:a1", taken]));
    assert_eq!(runes_in(&answer, "base:cleaver"), json!([]));
}

#[test]
fn a_rune_that_finds_no_socket_opens_the_bench_where_it_can_replace_another() {
    let sandbox = Sandbox::with_mod(RUNES);
    let (mut drive, _) = at_the_offer(&sandbox, "remember: { run: { base:runes: ['m:a1', 'm:a2', 'm:a3'] } }");
    assert_eq!(drive.send("choose m:a4")["prompt"]["id"], "base:rune_bench");
    let lines = ["m:a4", "weapon", "back", "m:a1", "spare", "m:a4", "weapon", "done"];
    let answers = lines.map(|it| drive.send(&format!("choose {it}")));
    let refused: Vec<_> = (0..lines.len()).filter(|&index| answers[index]["ok"] != true).collect();
    assert_eq!(refused, [1], "only the full weapon refuses a rune");
    assert_eq!(runes_in(&answers[7], "base:adventurer_sword"), json!(["m:a2", "m:a3", "m:a4"]));
    assert_eq!(drive.send("choose either")["level"], "base:labyrinth_2");
}

#[test]
fn an_affix_on_offer_shows_its_label_and_description() {
    let only = RUNES.replace("a2: 1, a3: 1, a4: 1", "");
    let mut player = Player::with_mod(&[("a.yaml", &only)]);
    player.enter("level: labyrinth_1\nmap: '#@.#'\nremember: { run: { base:runes: ['m:b1', 'm:c1', 'm:d1'] } }\nhero: { equip: [hide_jerkin] }");
    player.keys("space right 1");
    player.must_read(&["First Rune", "Adds one."]);
}

#[test]
fn an_aura_outlines_its_bearer_and_explains_itself() {
    let sandbox = Sandbox::with_mod("effects: { glow: { rounds: 9, description: It glows., aura: '#12fe34' } }");
    let glows = |cast: &str| {
        let scenario = format!("map: '#@.g#'\nlegend: {{ g: goblin }}\n{cast}");
        let texts = sandbox.drive_scenario(&["m"], &scenario).send("shot a.png")["texts"].to_string();
        let picture = image::open(sandbox.path("a.png")).unwrap().to_rgb8();
        (picture.pixels().filter(|it| it.0 == [0x12, 0xfe, 0x34]).count() > 20, texts.contains("It glows."))
    };
    assert_eq!(glows(""), (false, false));
    assert_eq!(glows("cast: { g: { effects: { 'm:glow': 9 } } }"), (true, true));
}

#[test]
fn a_rune_on_offer_waits_for_its_missing_mod() {
    let sandbox = Sandbox::with_mod(RUNES);
    sandbox.write("s.yaml", "level: labyrinth_1\nmap: '#@.#'");
    let last_answer = |flags: &[&str], lines: &[&str]| {
        let mut drive = sandbox.drive(&[&["--profile", "Wren"], flags].concat());
        lines.iter().map(|line| drive.send(line)).collect::<Vec<_>>().pop().unwrap()
    };
    let before = last_answer(&["--mod", "m", "--scenario", "s.yaml"], &["wait", "right", "choose atk", "save"]);
    assert_eq!(offered(&before).len(), 3);
    assert_eq!(last_answer(&[], &["save"])["prompt"]["options"], json!(["pass"]));
    assert_eq!(offered(&last_answer(&["--mod", "m"], &["state"])), offered(&before));
}
