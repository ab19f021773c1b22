//! What a player meets at the keys and the mouse, where the interface could cost them something.

use crate::{player::Player, support::*};
use delvers_content::defs::UiAction;
use delvers_host::{ProfileFiles, disk::Disk};
use delvers_view::Input;
use delvers_world::{Command, Start};
use std::time::Duration;

const DUEL: &str = "map: '#@g#'\nlegend: { g: goblin }\n";

fn screen(player: &Player) -> String {
    player.0.top_screen_id().unwrap().to_string()
}

fn shown(player: &mut Player) -> String {
    player.cells().to_string()
}

#[test]
fn tapping_for_the_fight_does_not_dismiss_the_summary() {
    let mut player = Player::in_scenario(&format!("{DUEL}hero: {{ hp: 2 }}"));
    for _ in 0..12 {
        player.keys("space");
        player.0.advance(Duration::from_millis(200));
    }
    assert_eq!(screen(&player), "base:game_over");
    player.0.advance(Duration::from_secs(1));
    player.keys("space");
    assert_eq!(screen(&player), "base:hud", "after a pause the key is meant");

    player.enter(&format!("{DUEL}hero: {{ hp: 1 }}"));
    player.keys("space space enter");
    assert_eq!(screen(&player), "base:hud", "and a key that was not for the fight answers at once");
}

#[test]
fn tapping_for_the_fight_does_not_answer_a_prompt() {
    let mut player = Player::with_mod(&[
        (
            "a.yaml",
            "prompts: { p: { title: Yield?, options: { yes: { label: Yes } } } }\nsystems: { s: { script: s.rhai } }",
        ),
        ("s.rhai", "fn on_damaged(me) { ask(\"p\"); }"),
    ]);
    player.enter(DUEL);
    player.keys("space space space");
    assert_eq!((player.world().prompt().is_some(), player.world().turn()), (true, 1));
}

#[test]
fn low_health_is_written_up_logged_and_edges_the_map_in_red() {
    let mut player = Player::in_scenario(&format!("{DUEL}hero: {{ hp: 4 }}"));
    let redness = |player: &mut Player| player.picture().bytes()[(135 * 480 + 113) * 4];
    assert!(!player.reads("LOW HEALTH") && redness(&mut player) < 40);
    player.keys("space space");
    player.0.finish_walk_and_animations();
    player.must_read(&["LOW HEALTH", "Your health is low!"]);
    assert!(redness(&mut player) > 120 && shown(&mut player).contains("LOW HEALTH"));
}

#[test]
fn equal_lines_in_the_log_are_one_with_a_count() {
    let mut player = Player::in_scenario(DUEL);
    player.keys("space space space");
    let hits: Vec<String> = player.0.texts().into_iter().filter(|line| line.contains("hits for")).collect();
    assert_eq!(hits, ["Goblin hits for 1. (x3)"]);
}

#[test]
fn with_a_saved_run_continue_is_first_and_selected() {
    let sandbox = Sandbox::empty();
    let at_the_menu = || {
        let mut player = Player::at_the_menu();
        player.0.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
        player
    };
    let mut player = at_the_menu();
    assert!(!player.reads("Continue"));
    player.0.open_profile("Ada", &Start::default()).unwrap();
    player.0.play(&Command::Wait).unwrap();
    player.0.perform(&UiAction::MainMenu);
    assert!(player.reads("Continue"));

    let mut player = at_the_menu();
    player.keys("enter");
    assert_eq!((player.world().player_name(), player.world().turn()), ("Ada".into(), 1));
}

#[test]
fn a_pause_of_a_second_saves() {
    let sandbox = Sandbox::empty();
    let mut player = Player::at_the_menu();
    player.0.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
    player.0.open_profile("Ada", &Start::default()).unwrap();
    player.keys("space space");
    player.0.advance(Duration::from_secs(1));
    let (_, saved) = delvers_view::ProfileStore::list(&ProfileFiles::new(Disk, sandbox.path("saves"))).remove(0);
    assert_eq!(saved.unwrap().run.unwrap().progress().1, 2);
}

#[test]
fn the_way_out_of_a_list_is_on_every_page_and_the_list_opens_on_its_first() {
    let mut player = Player::with_mod(&[(
        "a.yaml",
        "patch: { actors: { base:merchant: { traits: { base:assortment: { count: 8 } } } } }",
    )]);
    player.enter("map: '#@m#'\nlegend: { m: merchant }");
    player.keys("right");
    for page in ["1/2", "2/2"] {
        let shown = shown(&mut player);
        assert!(shown.contains(page) && shown.contains("Leave"), "{shown}");
        player.keys("page_down");
    }
    let script = r#"fn on_run_start(hero) {
        let entries = [#{ item: item("base:poultice"), note: "" }];
        entries.pad(30, #{ item: item("base:ether"), note: "" });
        ask("base:guild_offer", #{}, entries);
    }"#;
    let mut player = Player::with_mod(&[("a.yaml", "systems: { s: { script: s.rhai } }"), ("s.rhai", script)]);
    player.enter("map: '#@.#'");
    let shown = shown(&mut player);
    assert!(["1/2", "+ Poultice", ">Send nothing"].iter().all(|it| shown.contains(it)), "{shown}");
}

#[test]
fn a_way_out_that_comes_first_is_on_the_last_page_too() {
    let options: String = (0..40).map(|n| format!(", o{n}: {{ label: Option {n} }}")).collect();
    let yaml = format!(
        "prompts: {{ p: {{ title: T, cancel: out, options: {{ out: {{ label: Leave }}{options} }} }} }}\nsystems: {{ s: {{ script: s.rhai }} }}"
    );
    let mut player = Player::with_mod(&[("a.yaml", &yaml), ("s.rhai", "fn on_run_start(hero) { ask(\"p\"); }")]);
    player.enter("map: '#@.#'");
    player.cells();
    (0..40).for_each(|_| player.keys("down"));
    let shown = shown(&mut player);
    assert!(shown.contains("Option 39") && shown.contains("Leave") && !shown.contains("Option 1 "), "{shown}");
}

#[test]
fn a_large_bag_and_a_long_menu_follow_the_focus() {
    let buttons: String =
        (1..=30).map(|n| format!("b{n}: {{ type: button, label: Extra {n}, action: open base:help }}, ")).collect();
    let yaml = format!(
        "items: {{ rock: {{}}, gem: {{}} }}
patch:
  games: {{ base:game: {{ bag: 60 }} }}
  screens: {{ base:main_menu: {{ panels: {{ buttons: {{ widgets: {{ {buttons} }} }} }} }} }}"
    );
    let mut player = Player::with_mod(&[("a.yaml", &yaml)]);
    assert!(!shown(&mut player).contains("Extra 30"));
    (0..37).for_each(|_| player.keys("down"));
    assert!(shown(&mut player).contains("Extra 30"), "{}", shown(&mut player));

    player.enter("map: '#@.#'\nhero: { items: { m:rock: 45, m:gem: 1 } }");
    player.keys("i");
    player.cells();
    let mut seen = String::new();
    for _ in 0..70 {
        player.keys("down");
        let shown = shown(&mut player);
        assert!(shown.contains("Drop") && shown.contains("Close"), "{shown}");
        seen += &shown;
    }
    assert!(seen.matches("Gem").count() > 1 && seen.contains("1/"), "{seen}");
    player.picture();
    assert_eq!(player.0.clipped_texts(), [] as [String; 0]);
}

#[test]
fn a_hint_keeps_off_a_boss() {
    let boss = "level: labyrinth_3\nmap: |\n  S\n  .\n  .\n  .\n  .\n  @\nlegend: { S: goblin_shaman }\nhero: { stats: { hp: 40 } }\n";
    let [mut plain, mut hinted] =
        ["", "remember: { run: { hunger: 559 } }"].map(|more| Player::in_scenario(&format!("{boss}{more}")));
    let [without, with] = [&mut plain, &mut hinted].map(|player| {
        player.keys("space");
        player.0.finish_walk_and_animations();
        let picture = player.picture();
        picture.bytes().chunks(480 * 4).take(120).flat_map(|row| row[136 * 4..344 * 4].to_vec()).collect::<Vec<u8>>()
    });
    assert!(hinted.reads("You are hungry") && !plain.reads("You are hungry"));
    assert!(without == with, "the boss and its bars are above the hero");
}

#[test]
fn letters_of_another_script_work_by_their_place() {
    let mut player = Player::in_scenario("map: |\n  ...\n  .@.\n  ...");
    for (typed, x, y) in [('ц', 1, 0), ('ф', 0, 0), ('σ', 0, 1), ('ג', 1, 1)] {
        player.0.handle(Input::Key(typed.to_string().parse().unwrap()));
        assert_eq!((player.world().hero().at.x, player.world().hero().at.y), (x, y), "{typed}");
    }
}

#[test]
fn a_guard_who_has_spotted_the_hero_is_in_view() {
    let yaml = "actors: { guard: { glyph: Ж, stats: { hp: 3 }, senses: { range: 12 }, behaviour: s.rhai } }
patch: { games: { base:game: { sight: 200 } }, systems: { base:lantern: { enabled: false } } }";
    let mut player = Player::with_mod(&[("a.yaml", yaml), ("s.rhai", "fn act(me) {}")]);
    player.enter("map: '#@..........g#'\nlegend: { g: m:guard }");
    player.keys("space");
    player.0.finish_walk_and_animations();
    let map: String = shown(&mut player).lines().flat_map(|line| line.chars().skip(23).take(32)).collect();
    assert!(map.contains('Ж') && map.contains('@'), "{}", shown(&mut player));
}

#[test]
fn the_map_at_the_pond_marks_its_monsters() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&["--game", "save_christmas", "--level", "pond"]);
    ["key m", "shot map.txt"].iter().for_each(|command| _ = drive.send(command));
    // One is the legend's.
    assert!(sandbox.read("map.txt").matches('×').count() > 2, "{}", sandbox.read("map.txt"));
}

#[test]
fn a_warning_is_shown_once_when_an_edit_brings_it() {
    let (slip, warning) = ("patch: { actors: { base:goblin: { stats: { hp: +5 } } } }", "`+5`");
    assert!(!shown(&mut Player::with_mod(&[("a.yaml", slip)])).contains(warning));
    let mut player = Player::at_the_menu();
    player.0.apply(load_with(&[("a.yaml", slip)]).into());
    let text = shown(&mut player);
    assert!(text.contains("a.yaml:1:") && text.contains(warning), "{text}");
    player.0.apply(load_with(&[("a.yaml", &format!("# A line above.\n{slip}"))]).into());
    assert!(!shown(&mut player).contains(warning));
}
