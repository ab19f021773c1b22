//! Screens put together in ways that the shipped games do not, in a small game that has no menu.

use crate::{player::Player, support::*};
use delvers_content::{Location, Search};
use delvers_host::ModLoader;
use delvers_view::App;
use serde_json::json;
use std::time::Duration;

const MANIFEST: &str = "id: g
game:
  hero: knight
  first_level: hall
  pools: { life: { vital: true } }
  bag: 2
  slots: { hand: { holds: tool } }
  screens: { play: play }";

const DEFINITIONS: &str = r##"
actors:
  knight: { hostile: false, stats: { life: 3 } }
  sage: { hostile: false, stats: { life: 1 }, talk: ask }
items: { rod: { slot: tool, stack: 9 } }
props: { sign: { description: "PROSE" } }
levels:
  hall: { map: "#p@s#", legend: { s: sage, p: { prop: sign } } }
  yard: { map: "#@.#" }
prompts:
  ask:
    title: Well
    screen: ask
    focus: nay
    options: { aye: { label: Aye, give: { rod: 1 } }, nay: { label: Nay, give: { rod: 2 } } }
screens:
  ask:
    panels:
      all: { at: [0, 0, 480, 270], widgets: { bag: { type: bag, columns: 2 }, options: { type: options } } }
  play:
    keys: { x: look }
    panels:
      side: { at: [0, 0, 150, 90], widgets: { card: { type: examine, height: 30 }, foot: { type: text, text: Footer } } }
      tale: { at: [200, 0, 200, 90], widgets: { tale: { type: crawl, height: 60, text: "PROSE" } } }
systems: { s: { script: a.rhai } }"##;

const SCRIPT: &str = r#"fn on_run_start(hero) { hero.give("rod", 1); }"#;

/// `prose` is both the sign's description and the crawl.
fn player(prose: &str) -> Player {
    let definitions = DEFINITIONS.replace("PROSE", prose);
    let game = Location::in_memory("g", [("mod.yaml", MANIFEST), ("a.yaml", &definitions), ("a.rhai", SCRIPT)]);
    let mut app = App::new(0);
    app.apply(ModLoader::new(Search::for_game("g", vec![game])).load().into());
    Player(app)
}

#[test]
fn digits_and_the_first_focus_go_by_a_prompts_options_whatever_comes_before_them() {
    for (key, rods) in [("1", 2), ("2", 3), ("enter", 3)] {
        let mut player = player("Hello");
        player.keys(&format!("right {key}"));
        assert_eq!((player.count("g:rod"), player.world().prompt().is_some()), (rods, false), "{key}");
    }
}

#[test]
fn in_a_terminal_a_card_that_has_grown_gives_way_to_what_is_below_it() {
    let mut player = player(&"word ".repeat(40));
    player.keys("x");
    let screen = player.cells().to_string();
    assert!(screen.contains("Sign") && screen.contains("Footer"), "{screen}");
}

#[test]
fn a_long_crawl_rolls_to_its_last_line() {
    let [one, other] = ["The end", "Not yet"].map(|last| {
        let mut player = player(&format!("{}{last}", "line\\n".repeat(49)));
        player.0.set_player_present(true);
        let first = player.picture();
        // It rolls a pixel at a time, and a line is ten.
        (0..480).for_each(|_| player.0.advance(Duration::from_secs(1)));
        (first, player.picture())
    });
    assert!(one.0 == other.0 && one.1 != other.1);
}

#[test]
fn a_game_without_a_menu_reports_only_the_run_that_was_asked_for() {
    let sandbox = Sandbox::empty();
    sandbox.write("g/mod.yaml", MANIFEST);
    sandbox.write("g/a.yaml", DEFINITIONS);
    sandbox.write("g/a.rhai", SCRIPT);
    let answer = sandbox.drive(&["--mod", "g", "--level", "yard"]).send("state");
    let kinds: Vec<_> = answer["events"].as_array().unwrap().iter().map(|event| &event["type"]).collect();
    assert_eq!(json!(kinds), json!(["arrived", "picked_up"]));

    sandbox.write("g/a.yaml", DEFINITIONS.replace("hall: { map", "hall: { script: hall.rhai, map"));
    sandbox.write("g/hall.rhai", "fn on_run_start(hero) { throw \"only in the hall\"; }");
    sandbox.call("map hall --mod g").must(1, &["only in the hall"]);
    sandbox.call("map yard --mod g").must(0, &[]);
}
