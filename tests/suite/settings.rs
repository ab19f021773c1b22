//! The settings screen, the rebinding of keys, and the settings file.

use crate::{player::Player, support::*};
use serde_json::json;
use std::fs;

const SETTINGS: &str = "home/settings.yaml";

fn run(sandbox: &Sandbox, commands: &str) -> serde_json::Value {
    let mut drive = sandbox.drive(&["--settings", "--level", "camp"]);
    commands.split(", ").map(|command| drive.send(command)).last().unwrap()
}

#[test]
fn every_setting_is_changed_by_keyboard_or_by_mouse() {
    let (mut typist, mut clicker) = (Player::at_the_menu(), Player::at_the_menu());
    typist.keys("down down down enter right down left down enter enter down enter down right right down right");
    clicker.click(240, 186);
    for (x, row) in [(330, 0), (260, 1), (160, 2), (160, 2), (330, 3), (330, 4), (330, 4), (260, 5)] {
        clicker.click(x, 80 + 17 * row);
    }
    assert_eq!(typist.0.settings(), clicker.0.settings());
    let expected = json!({ "language": "pt-BR", "music": 70, "sounds": 0, "fullscreen": true, "scale": 2, "reduced_motion": true });
    assert_eq!(json!(typist.0.settings()), expected);
    assert!(typist.0.take_report().have_settings_changed && typist.reads("Idioma"));
}

#[test]
fn a_rebound_key_works_on_every_screen_shows_on_its_button_and_swaps_with_one_that_is_taken() {
    let mut player = Player::in_scenario("map: '#@..#'\nhero: { hp: 1 }");
    // The second row has the poultice's key in its second column, and the bag's in its third.
    player.keys("k right down enter p right enter e k");
    player.must_read(&["Poultice x2 [P]", "Bag [E]", "Ether x1 [I]"]);
    player.keys("q");
    assert_eq!(player.count("poultice"), 2);
    player.keys("p e");
    assert!(player.count("poultice") == 1 && player.reads("Carried"));
    player.keys("e k enter escape");
    player.must_read(&["Up [↑]"]);
    player.click(120, 249);
    player.must_read(&["Poultice [Q]", "Bag [I]"]);
}

#[test]
fn every_key_in_the_list_can_be_rebound() {
    let mut player = Player::in_scenario("map: '#@..#'");
    player.keys("k");
    let listed =
        player.0.texts().iter().filter(|line| line.ends_with(']') && !line.starts_with("Close")).count() as i32;
    assert!(listed >= 30);
    for (index, key) in (0..listed).zip('ぁ'..) {
        let rows = (listed + 3) / 4;
        player.click(60 + 117 * (index / rows), 27 + 17 * (index % rows));
        player.keys(&key.to_string());
    }
    assert!(
        player.0.texts().iter().filter(|line| line.ends_with(']')).all(|line| !line.is_ascii() && !line.contains('↑'))
    );
    player.0.handle(delvers_view::Input::RightClick);
    player.keys("right d い");
    assert_eq!(player.world().hero().at.x, 2);
}

#[test]
fn settings_last_from_one_start_to_the_next_and_only_when_asked_for_in_drive() {
    let sandbox = Sandbox::new();
    run(&sandbox, "key k, key enter, key #, key k, key escape, key down, key down, key enter, key right");
    let before = run(&sandbox, "state")["hero"]["at"].clone();
    assert_ne!(run(&sandbox, "key #")["hero"]["at"], before);
    assert!(run(&sandbox, "key i, shot a.png")["texts"].to_string().contains("Bolsa"));
    assert_eq!(sandbox.drive(&[]).send("key #")["hero"]["at"], before);
}

#[test]
fn a_file_written_by_hand_may_give_half_a_swap() {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, "\u{feff}keys:\r\n  base: { I: Q }\r\n");
    let answer = run(&sandbox, "shot a.png");
    assert!(
        answer["texts"].to_string().contains("Bag [Q]") && answer["texts"].to_string().contains("x2 [I]"),
        "{answer}"
    );
}

#[test]
fn a_damaged_file_gives_the_defaults_and_a_notice_and_is_kept() {
    for damage in
        [&b"music: loud"[..], b"music: 101", b"language: German", b"{{{", b"\0\xff\x01", b"keys: { base: { q: nope } }"]
    {
        let sandbox = Sandbox::new();
        sandbox.write(SETTINGS, damage);
        let warnings = run(&sandbox, "state")["warnings"].to_string();
        assert!(warnings.contains("damaged") && warnings.contains("settings.yaml:1:"), "{warnings}");
        assert_eq!(fs::read(sandbox.path(SETTINGS)).unwrap(), damage);
        run(&sandbox, "key escape, key down, key down, key enter, key down, key left");
        assert_eq!(fs::read(sandbox.path("home/settings.damaged-1")).unwrap(), damage);
        assert!(fs::read_to_string(sandbox.path(SETTINGS)).unwrap().contains("music: 70"));
    }
}

#[test]
fn the_first_released_settings_file_opens() {
    let sandbox = Sandbox::new();
    let text = "language: pt-BR\nmusic: 10\nsounds: 20\nfullscreen: true\nscale: 3\nreduced_motion: true\nkeys:\n  base:\n    q: p\n    p: q\n";
    sandbox.write(SETTINGS, text);
    assert!(run(&sandbox, "state").get("warnings").is_none());
    run(&sandbox, "key escape, key down, key down, key enter, key down, key right, key left");
    assert_eq!(fs::read_to_string(sandbox.path(SETTINGS)).unwrap(), text);
}

#[test]
fn only_what_was_changed_is_stored_over_what_another_copy_wrote() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&["--settings", "--level", "camp"]);
    drive.send("state");
    sandbox.write(SETTINGS, "sounds: 20\nkeys: { other: { q: p } }");
    for key in "k enter # k escape down down enter down left".split(' ') {
        drive.send(&format!("key {key}"));
    }
    let stored = sandbox.read(SETTINGS);
    assert!(["music: 70", "sounds: 20", "other: { q: p }", "base:"].iter().all(|it| stored.contains(it)), "{stored}");
}
