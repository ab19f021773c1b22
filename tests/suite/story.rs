//! The general features that games beyond a dungeon crawl need, on a small game made for the purpose.

use crate::{player::Player, support::*};
use delvers_content::{Location, Search};
use delvers_grid::Pos;
use delvers_host::{Load, ModLoader, ProfileFiles, disk::Disk};
use delvers_view::{App, Input, Request};
use delvers_workbench::scenario;
use delvers_world::{Command, Start};
use std::{collections::BTreeSet, fs, time::Duration};

/// With each `old` replaced by `new`, in whichever file has it.
fn load_edited(edits: &[(&str, &str)]) -> Load {
    let folder = repository().join("tests/fixtures/story_game");
    let read = |path: &std::path::PathBuf| {
        (path.strip_prefix(&folder).unwrap().to_str().unwrap().replace('\\', "/"), fs::read_to_string(path).unwrap())
    };
    let mut files: Vec<(String, String)> = files_under(&folder).iter().map(read).collect();
    for (old, new) in edits {
        assert!(files.iter().any(|(_, text)| text.contains(old)), "no file has {old}");
        files.iter_mut().for_each(|(_, text)| *text = text.replace(old, new));
    }
    ModLoader::new(Search::for_game("story", vec![Location::in_memory("story", files)])).load()
}

pub fn player() -> Player {
    let mut app = App::new(0);
    app.apply(load_edited(&[]).into());
    Player(app)
}

pub fn playing(scenario: &str) -> Player {
    let mut player = player();
    player.enter(scenario);
    player
}

fn play(player: &mut Player, commands: &str) {
    for text in commands.split(", ") {
        let command = Command::parse(text, player.world().content(), "story").unwrap();
        player.0.play(&command).unwrap();
    }
}

#[test]
fn each_feature_has_a_scenario_that_passes() {
    let load = load_edited(&[]);
    assert_eq!(load.diagnostics.to_vec(), []);
    let verdicts = scenario::run_file(&load.scenarios[0], &load.rules.unwrap());
    assert_eq!(verdicts.iter().flat_map(|it| it.faults.iter().map(ToString::to_string)).collect::<Vec<_>>(), [""; 0]);
    assert!(!verdicts.is_empty());
}

#[test]
fn a_slip_is_named_at_its_place_with_what_to_do() {
    for (old, new, file, words) in [
        ("advance: errand.pay", "advance: errand.pai", "world.yaml", "did you mean `pay`"),
        ("advance: errand.pay", "advance: errand", "world.yaml", "write `errand.pay`"),
        ("done: errand }", "done: erand }", "world.yaml", "did you mean `errand`"),
        ("after: pay", "after: sign", "world.yaml", "cycle"),
        ("after: pay", "after: pey", "world.yaml", "did you mean `pay`"),
        ("{ text: Rest }", "{ text: Rest, optional: true }", "world.yaml", "not optional"),
        ("rule: wounded", "rule: wonded", "world.yaml", "did you mean `wounded`"),
        ("notice: { solid: true,", "notice: {", "world.yaml", "add `solid: true`"),
        ("hatch: { leads_to: hall,", "hatch: {", "world.yaml", "leads nowhere"),
        ("#c@.$i#\n      #n..|.#", "#c@.#i#\n      #n..n.#", "world.yaml", "cannot reach"),
        ("\"sequel.rest\"", "\"sequel.rst\"", "rules.rhai", "did you mean `rest`"),
        ("flag: rude", "flag: rudd", "world.yaml", "did you mean `rude`"),
        ("advance: errand.pay", "advance: pay", "world.yaml", "did you mean `errand.pay`"),
        ("{ range: 3, patience: 2 }", "true", "world.yaml", "`range`, `patience`"),
        ("mat: {}\n", "mat: {}\n  pit: { leads_to: hall, arrives_at: way_in }\n", "world.yaml", "to arrive beside"),
        ("signal noise", "signal noize", "screens.yaml", "no script has that name"),
        ("named: \"Old {name}\"", "named: Old {name}", "world.yaml", "in quotes"),
        ("choose sign }", "choose sing }", "screens.yaml", "did you mean `sign`"),
        ("[\"#ff0000\", \"#00ff00\"]", "[]", "screens.yaml", "needs a colour"),
    ] {
        let faults = load_edited(&[(old, new)]).diagnostics;
        let text = faults.iter().map(|fault| fault.render(false)).collect::<String>();
        assert!(faults.len() == 1 && text.contains(file) && text.contains(words), "{new}: {text}");
    }
    assert!(load_edited(&[("#c@.$i#", "#c@.#i#")]).rules.is_some(), "the floor behind a gate is in reach");
}

#[test]
fn what_cannot_be_shown_or_offered_is_reported_and_play_goes_on() {
    for (old, new, commands, words) in [
        ("[hero.pool(\"life\"), hero.stat(\"life\")]", "[1]", "wait", "expected 2 numbers"),
        ("#{ how: signed })]", "#{ how: signed }), #{ lable: 1 }]", "wait", "did you mean `label`"),
        ("shown) {\n    hero\n", "shown) {\n    \"sparc\"\n", "wait", "did you mean `spark`"),
        ("id: \"moon\"", "id: \"leave\"", "signal places, wait", "an `id` of its own"),
        ("label: Fine,", "label: Fine, take: { coin: 5 },", "left, choose ask, wait", "offers nothing"),
        (
            "let turns =",
            "for n in 0..99 { signed = text(\"{a}{a}\", #{ a: signed }); }\nlet turns =",
            "wait",
            "too many",
        ),
    ] {
        let mut player = player();
        player.0.apply(load_edited(&[(old, new)]).into());
        player.0.start_run(&Start::default());
        play(&mut player, commands);
        player.picture();
        let faults = player.0.take_report().faults;
        assert!(faults.len() == 1 && faults[0].render(false).contains(words), "{new}: {faults:?}");
    }
}

#[test]
fn quests_follow_an_edit_a_rename_and_a_removal() {
    let mut player = playing("hero: { items: { coin: 1 } }\nquests: { errand: active, errand.sign: done }");
    play(&mut player, "left, choose pay");
    let without =
        [("    then: sequel\n", ""), ("  errand:\n    objectives:", "  chore:\n    objectives:"), ("errand", "chore")];
    player.0.apply(load_edited(&without).into());
    player.must_read(&["There is no quest yet."]);
    let renamed = [("errand", "task"), ("id: story\n", "id: story\nrenamed: { errand: task }\n")];
    player.0.apply(load_edited(&renamed).into());
    player.must_read(&["Task", "Pay twice 1/2"]);
    player.0.apply(load_edited(&[renamed[0], ("count: 2", "count: 1")]).into());
    player.must_read(&["Sequel", "Rest"]);
}

#[test]
fn a_line_without_conditions_is_tried_last_and_a_rule_that_nothing_asks_is_reported() {
    let mut player = player();
    player.0.apply(load_edited(&[("    talk:\n      thanks", "    talk:\n      places:\n      thanks")]).into());
    player.enter("name: x");
    play(&mut player, "left");
    assert_eq!(player.world().prompt().unwrap().def.as_str(), "story:greeting");
    let faults = load_edited(&[("  rules: { script: rules.rhai }", "  rules: {}")]).diagnostics;
    assert!(matches!(&faults[..], [only] if only.message().contains("never called")), "{faults:?}");
}

#[test]
fn an_open_prompt_follows_an_edit_to_its_conditions_and_outlasts_its_speaker() {
    let mut player = playing("name: x");
    play(&mut player, "left");
    let edits = [
        ("label: Pah,", "label: Pah, when: { flag: rude },"),
        ("  clerk:\n", "  cleric:\n"),
        ("c: clerk", "c: cleric"),
    ];
    player.0.apply(load_edited(&edits).into());
    assert!(player.reads("Clerk") && player.reads("Bye") && !player.reads("Pah"));
}

#[test]
fn keys_turn_the_pages_of_a_long_list() {
    let many =
        format!("{:?}.map(|n| #{{ id: `p${{n}}`, name: `Place ${{n}}` }}) + [#{{ id: \"hall\"", Vec::from_iter(0..40));
    let mut player = player();
    player.0.apply(load_edited(&[("[#{ id: \"hall\"", &many)]).into());
    player.enter("name: x");
    player.keys("1");
    for (key, page) in [("right", "2/3"), ("page_down", "3/3"), ("left", "2/3"), ("page_up", "1/3")] {
        player.cells();
        player.keys(key);
        assert!(player.cells().to_string().contains(page), "{key}: {}", player.cells());
    }
}

#[test]
fn a_gauge_takes_the_colour_of_the_share_that_it_reaches() {
    let is_red = |life: i32| {
        let cells = playing(&format!("hero: {{ life: {life} }}")).cells();
        let [red, green, ..] = cells.rows().next().unwrap()[51].background.0;
        red > green
    };
    assert_eq!([1, 4, 5, 8].map(is_red), [true, true, false, false]);
}

#[test]
fn each_kind_of_expectation_can_fail() {
    for (old, new) in [
        ("animated: spark", "animated: attack"),
        ("terminal: \"W!\"", "terminal: \"W?\""),
        ("shown: Turns 2", "shown: Turns 3"),
        ("options: [hall, leave]", "options: [hall]"),
        ("errand: failed,", "errand: done,"),
        ("walk: 3 3", "walk: 0 0"),
    ] {
        let load = load_edited(&[(old, new)]);
        let verdicts = scenario::run_file(&load.scenarios[0], &load.rules.unwrap());
        assert_eq!(verdicts.iter().filter(|verdict| !verdict.faults.is_empty()).count(), 1, "{new}");
    }
}

#[test]
fn names_are_put_together_from_their_parts() {
    let player = playing(&format!("map: '#@{}#'\nlegend: {{ s: stranger }}", "s".repeat(30)));
    let names: BTreeSet<String> =
        player.world().level().actors().skip(1).map(|actor| actor.name(player.world().content())).collect();
    assert_eq!(Vec::from_iter(names), ["Old Aldan", "Old Alric", "Old Bodan", "Old Boric"]);
}

#[test]
fn what_is_typed_goes_with_the_answer_and_letters_are_no_keys_meanwhile() {
    let mut player = playing("name: x");
    play(&mut player, "down, left");
    player.types("2 \u{1b}Lovelace");
    player.keys("backspace");
    assert_eq!(player.world().prompt().unwrap().def.as_str(), "story:signing");
    player.keys("enter");
    player.must_read(&["Signed by 2 Lovel"]);
}

#[test]
fn an_unknown_name_at_load_game_says_so_and_offers_the_near_ones() {
    let (sandbox, mut player) = (Sandbox::empty(), player());
    player.0.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
    for name in ["Marta", "Quill"] {
        player.types(name);
        player.keys("tab right escape");
    }
    player.must_read(&["Marta", "Quill"]);
    player.types("Matra");
    player.keys("enter");
    assert_eq!(player.0.take_report().warnings, ["There is no saved game called Matra. Did you mean Marta?"]);
    assert!(player.0.world().is_none() && player.reads("Marta") && !player.reads("Quill"));
    player.keys("backspace backspace backspace");
    player.types("RTA");
    player.keys("enter");
    assert_eq!((player.world().player_name(), player.world().turn()), ("Marta".into(), 1));
    assert!(!player.0.take_report().requests.contains(&Request::Quit));
}

#[test]
fn a_walk_goes_past_an_unaware_enemy_and_stops_short_of_what_it_watches() {
    let mut player = playing("map: '#@......w#'\nlegend: { w: watcher }");
    let watched: Vec<i32> = player.0.world_mut().unwrap().watched_cells().iter().map(|pos| pos.x).collect();
    assert_eq!(watched, [5, 6, 7, 8]);
    for (stop, turn) in [(4, 3), (5, 4)] {
        player.keys(&format!("g {}enter", "right ".repeat(7 - player.world().hero().at.x as usize)));
        player.0.finish_walk_and_animations();
        assert_eq!((player.world().hero().at, player.world().turn()), (Pos::new(stop, 0), turn));
    }
}

#[test]
fn a_pause_holds_back_what_follows_it_and_never_the_next_key() {
    let mut player = playing("name: x");
    player.0.finish_walk_and_animations();
    let at_rest = player.picture();
    let after = |player: &mut Player, milliseconds| {
        player.0.advance(Duration::from_millis(milliseconds));
        (player.0.take_report().sounds.len(), player.picture() != at_rest)
    };
    player.keys("8");
    assert_eq!([499, 1, 800].map(|time| after(&mut player, time)), [(0, true), (1, true), (0, false)]);
    player.keys("8");
    player.0.handle(Input::Key("right".parse().unwrap()));
    assert_eq!((player.world().turn(), after(&mut player, 900).0), (1, 0));
}

#[test]
fn a_new_standalone_game_passes_check_and_test_and_is_played_by_naming_it() {
    let sandbox = Sandbox::empty();
    sandbox.call("new tiny --standalone").must(0, &["delvers play --mod tiny"]);
    sandbox.call("check tiny").must(0, &["checked   tiny", "0 errors, 0 warnings"]);
    sandbox.call("test tiny").must(0, &["1 passed"]);
    sandbox.write("more/mod.yaml", "id: more\ndepends: { tiny: '*' }");
    let answer = sandbox.drive(&["--mod", "more", "--mod", "tiny"]).send("random 500");
    assert!(answer["level"].as_str().unwrap().starts_with("tiny:") && answer["errors"] == serde_json::json!([]));
}
