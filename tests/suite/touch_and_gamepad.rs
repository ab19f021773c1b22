//! Playing without a keyboard or a mouse.

use crate::{other_games, player::Player, support::*};
use delvers_content::defs::{ScreenDef, UiAction};
use delvers_grid::Pos;
use delvers_view::{App, Input};
use serde_json::json;
use std::{collections::BTreeSet, time::Duration};

const HALL: &str = "map: '#@.........#'";
/// As a mod for 0.1.0 binds a key: with no button for it.
const WHISTLE: [(&str, &str); 2] = [
    ("a.yaml", "systems: { s: { script: a.rhai } }\npatch: { screens: { base:hud: { keys: { u: signal whistle } } } }"),
    ("a.rhai", "fn on_signal(hero, e) { if e.name == \"whistle\" { say(\"Peep!\"); } }"),
];

impl Player {
    fn pad(&mut self, names: &str) {
        for name in names.split(' ') {
            let tilts = [("up", (0, -100)), ("down", (0, 100)), ("left", (-100, 0)), ("right", (100, 0))];
            match tilts.into_iter().find(|it| it.0 == name) {
                Some((_, (x, y))) => [Input::Stick(x, y), Input::Stick(0, 0)].map(|it| self.0.handle(it))[0],
                None => self.0.handle(Input::Button(name.parse().unwrap())),
            }
        }
    }

    /// Moves the focus with the cross alone until it is on a control, and presses A.
    #[track_caller]
    fn pad_to(&mut self, label: &str) {
        let mut random = delvers_grid::Random::stream(1, "cross");
        for _ in 0..3_000 {
            if self.0.narration().focus.split([' ', '.']).next() == Some(label) {
                return self.pad("a");
            }
            self.pad(["up", "down", "left", "right"][random.index(4).unwrap()]);
        }
        panic!("the focus never came to {label}: {:?}", self.0.texts());
    }

    #[track_caller]
    fn middle_of(&mut self, label: &str) -> Pos {
        let controls = self.0.controls();
        controls.iter().rfind(|it| it.0 == label).unwrap_or_else(|| panic!("no {label} in {controls:?}")).1.centre()
    }

    #[track_caller]
    fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            let at = self.middle_of(label);
            self.tap_at(at);
        }
    }

    fn tap_at(&mut self, at: Pos) {
        self.0.handle(Input::Tap(at));
        self.0.finish_walk_and_animations();
        self.picture();
    }

    fn pass(&mut self, milliseconds: u64) {
        (0..milliseconds / 10).for_each(|_| self.0.advance(Duration::from_millis(10)));
    }
}

#[test]
fn a_first_tap_on_the_map_previews_a_second_acts_and_a_hold_never_does() {
    let mut player = Player::in_scenario("map: '#@...x#'\nlegend: { x: { item: poultice } }");
    player.picture();
    let (near, far) = (player.point_of(2, 0), player.point_of(5, 0));
    player.tap_at(near);
    player.tap_at(far);
    assert!(player.world().turn() == 0 && player.0.narration().focus.contains("Poultice"));
    [Input::Hold(far), Input::Lift, Input::Hold(far), Input::Lift].into_iter().for_each(|it| player.0.handle(it));
    assert_eq!(player.world().turn(), 0);
    player.tap_at(far);
    assert_eq!(player.world().hero().at.x, 5);
}

#[test]
fn an_item_is_used_by_the_second_tap_in_a_row() {
    let mut player = Player::in_scenario(&format!("{HALL}\nhero: {{ hp: 1, items: {{ poultice: 2 }} }}"));
    player.hold_phone(390, 844);
    let before = player.count("poultice");
    player.tap(&["Poultice", "right", "Poultice"]);
    assert_eq!((player.count("poultice"), player.world().hero().at.x), (before, 2));
    player.tap(&["Poultice"]);
    assert_eq!(player.count("poultice"), before - 1);
}

#[test]
fn a_held_arrow_or_stick_repeats_until_it_is_let_go() {
    for is_by_touch in [true, false] {
        let mut player = Player::in_scenario(HALL);
        player.hold_phone(844, 390);
        let hold = if is_by_touch { Input::Hold(player.middle_of("right")) } else { Input::Stick(90, 20) };
        player.0.handle(hold);
        player.pass(250);
        assert_eq!(player.world().hero().at.x, 2);
        player.pass(350);
        player.0.handle(if is_by_touch { Input::Lift } else { Input::Stick(10, 0) });
        player.pass(1_000);
        assert_eq!(player.world().hero().at.x, 5);
    }
}

#[test]
fn a_stick_that_trembles_takes_one_step() {
    let mut player = Player::in_scenario(HALL);
    [(56, 0), (50, 0), (58, 0), (60, 61), (61, 60), (0, 0)]
        .into_iter()
        .for_each(|(x, y)| player.0.handle(Input::Stick(x, y)));
    assert_eq!((player.world().turn(), player.world().hero().at.x), (1, 2));
}

#[test]
fn a_mods_key_is_in_the_list_of_actions_for_both() {
    let mut player = Player::with_mod(&WHISTLE);
    player.enter(HALL);
    player.pad("y");
    player.pad_to("whistle");
    player.must_read(&["Peep!"]);

    player.enter(HALL);
    player.hold_phone(390, 844);
    player.tap(&["Actions", "whistle"]);
    player.must_read(&["Peep!"]);
}

#[test]
fn a_name_is_typed_on_the_screen_by_touch_and_by_gamepad() {
    let mut player = Player::at_the_menu();
    player.hold_phone(390, 844);
    player.tap(&["New game"]);
    let entry = player.0.controls()[0].0.clone();
    player.tap(&[&entry, "Z", "abc", "o", "x", "Erase", "áçé", "ë", "Done"]);
    player.must_read(&["Who takes up", "Zoë_"]);

    let mut player = Player::at_the_menu();
    player.pad("a a");
    ["A", "L", "L"].into_iter().for_each(|letter| player.pad_to(letter));
    player.pad("x b");
    player.must_read(&["Who takes up", "AL_"]);
}

#[test]
fn prompts_name_the_buttons_of_what_was_used_last() {
    let mut player = Player::in_scenario(HALL);
    player.must_read(&["Explore [Z]", "Menu [Esc]"]);
    let with_keys = player.picture();
    player.pad("b");
    player.must_read(&["Explore [RB]", "Menu [Start]"]);
    assert!(!player.reads("[I]") && player.picture() != with_keys);
    player.pad("start");
    player.must_read(&["Resume [B]"]);
}

#[test]
fn buttons_keep_their_meaning_when_keys_are_rebound() {
    let mut player = Player::in_scenario(HALL);
    player.0.use_settings(serde_yaml::from_str("keys: { base: { right: left, escape: p } }").unwrap());
    player.pad("right start");
    assert_eq!(player.world().hero().at.x, 2);
    player.must_read(&["Resume"]);
}

/// Up to any page of any list, and back out again.
#[test]
fn the_cross_reaches_every_control_of_every_screen_of_each_game() {
    let loads = [load_with(&[]), other_games::load("save_christmas"), other_games::load("field_ops")];
    for load in loads {
        let (rules, mut player) = (load.rules.clone().unwrap(), Player(App::new(1)));
        player.0.apply(load.into());
        player.0.start_next_run();
        player.pad("b");
        for id in rules.content().all::<ScreenDef>().keys() {
            let before = player.0.top_screen_id();
            player.0.perform(&UiAction::Open(id.clone()));
            let labels = player.0.controls().into_iter().map(|it| it.0).filter(|label| !label.is_empty());
            let mut unreached: BTreeSet<String> = labels.collect();
            let mut random = delvers_grid::Random::stream(1, "cross");
            // Left and right would change a setting, and with it the labels.
            let ways = if player.reads("Music") { 2 } else { 4 };
            for _ in (0..4_000).filter(|_| rules.content().game().screens.play.as_ref() != Some(id)) {
                let focus = player.0.narration().focus;
                unreached.retain(|label| !focus.starts_with(label));
                if unreached.is_empty() {
                    break;
                }
                player.pad(["up", "down", "left", "right"][random.index(ways).unwrap()]);
            }
            assert!(
                unreached.is_empty() || rules.content().game().screens.play.as_ref() == Some(id),
                "{id}: {unreached:?}"
            );
            player.0.perform(&UiAction::Close);
            assert_eq!(player.0.top_screen_id(), before);
        }
    }
}

#[test]
fn drive_sends_taps_and_buttons_and_takes_diagonals_from_the_stick() {
    let sandbox = Sandbox::empty();
    sandbox.call("new moon --standalone --eight-way").must(0, &[]);
    let mut drive = sandbox.drive(&["--mod", "moon"]);
    assert_eq!(drive.send("pad up_left")["hero"]["at"], json!([9, 3]));
    assert!(drive.send("pad z")["reason"].as_str().unwrap().contains("no button `z`"));
    assert_eq!((&drive.send("phone 0 0")["ok"], &drive.send("phone 390 844")["ok"]), (&json!(false), &json!(true)));
    let shot = drive.send("shot a.png");
    let key = shot["controls"].as_array().unwrap().iter().find(|it| it["label"] == "down_right").unwrap();
    assert_eq!(drive.send(&format!("tap {} {}", key["at"][0], key["at"][1]))["hero"]["at"], json!([10, 4]));
}

#[test]
fn a_screen_reader_gets_each_line_of_the_log_once_and_the_names_of_bars() {
    let mut player = Player::in_scenario("map: '#@g#'\nlegend: { g: goblin }\ncast: { g: { stats: { hp: 50 } } }");
    player.0.narration();
    for _ in 0..2 {
        player.keys("space");
        assert_eq!(player.0.narration().log, ["Goblin hits for 1."]);
    }
    let narration = player.0.narration();
    assert!(narration.log.is_empty() && narration.screen.contains(&"health 8/10".into()), "{narration:?}");
}
