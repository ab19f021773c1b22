//! The two games that ship beside the base game.

use crate::{player::Player, support::*};
use delvers_content::{
    Location, Search,
    defs::{Kind, ScreenDef, UiAction},
};
use delvers_host::{Load, ModLoader, disk};
use delvers_view::App;
use delvers_workbench::scenario;
use delvers_world::World;
use serde_json::json;
use std::{collections::BTreeSet, fs, time::Duration};

pub fn load(game: &str) -> Load {
    ModLoader::new(Search::for_game(game, vec![disk::location(repository().join("mods").join(game))])).load()
}

/// Its play-throughs are among its scenarios.
fn passes_its_checks(game: &str) {
    let (sandbox, folder) = (Sandbox::empty(), repository().join("mods").join(game).display().to_string());
    sandbox.run(&["test", &folder]).must(0, &["passed, 0 failed"]);
    sandbox.run(&["check", &folder]).must(0, &["0 errors, 0 warnings"]);
    assert_eq!(sandbox.run(&["translate", "pt-BR", &folder]).stdout, "");
    for (id, audio) in load(game).rules.unwrap().content().all_audio() {
        assert!((0.02..0.9).contains(&delvers_audio::render(audio).unwrap().peak()), "{id}");
    }
}

/// From a new game; and since chance alone gets only so far, for a while from each level too.
fn survives_random_play(game: &str) {
    let (sandbox, rules) = (Sandbox::empty(), load(game).rules.unwrap());
    let levels = rules.content().ids(Kind::Levels).map(|level| (vec!["--level", level.as_str()], 1));
    for (start, thousands) in levels.chain([(Vec::new(), 100)]) {
        let mut drive = sandbox.drive(&[&["--game", game][..], &start].concat());
        for _ in 0..thousands {
            let answer = drive.send("random 1000");
            assert_eq!(
                (&answer["ok"], &answer["errors"]),
                (&json!(true), &json!([])),
                "{start:?}: {}",
                answer["reason"]
            );
        }
    }
}

/// Looks at the screen that is showing, and at all that can be opened from it, and so on.
fn tour(player: &mut Player, depth: usize, clipped: &mut BTreeSet<String>) {
    for language in ["en", "pt-BR"] {
        player.0.prefer_languages([language]);
        player.picture();
        clipped.extend(player.0.clipped_texts().iter().cloned());
        player.cells();
        clipped.extend(player.0.clipped_texts().iter().map(|text| format!("in a terminal: {text}")));
        clipped.extend(player.faults_on_phones());
    }
    assert_eq!(player.0.take_report().faults, []);
    let rules = player.0.rules().unwrap().clone();
    let shown = player.0.top_screen_id().map(|id| &rules.content()[&id]);
    let opens = shown.into_iter().flat_map(ScreenDef::actions).filter(|action| matches!(action, UiAction::Open(_)));
    for action in opens.take(if depth == 0 { 0 } else { usize::MAX }) {
        player.0.perform(action);
        tour(player, depth - 1, clipped);
        player.0.perform(&UiAction::Close);
    }
}

/// In every situation that its scenarios come to.
fn fits_every_front_end(game: &str) {
    let (load, mut menu) = (load(game), Player(App::new(0)));
    let (rules, files) = (load.rules.clone().unwrap(), load.scenarios.clone());
    let (mut clipped, mut seen) = (BTreeSet::new(), BTreeSet::new());
    menu.0.apply(load.into());
    tour(&mut menu, 2, &mut clipped);
    let mut look = |world: &World| {
        let options: Vec<_> = world.prompt().iter().flat_map(|it| world.options(it)).map(|it| it.name).collect();
        let quests: Vec<_> = world.quests().collect();
        let prompt = world.prompt().map(|it| &it.def);
        if seen.insert(format!("{prompt:?} {options:?} {} {:?} {quests:?}", world.level().id(), world.ending())) {
            tour(&mut Player(App::from_world(world.fork())), 1, &mut clipped);
        }
    };
    files.iter().for_each(|file| _ = scenario::run_file_with_observer(file, &rules, &mut look));
    assert_eq!(clipped, BTreeSet::new());
    assert!(seen.len() > 30);
}

macro_rules! for_each_game {
    ($($game:ident)*) => {$(
        mod $game {
            #[test]
            fn passes_its_checks() {
                super::passes_its_checks(stringify!($game));
            }

            #[test]
            fn survives_100_000_random_commands() {
                super::survives_random_play(stringify!($game));
            }

            #[test]
            fn fits_every_front_end_in_both_languages() {
                super::fits_every_front_end(stringify!($game));
            }
        }
    )*};
}

for_each_game!(save_christmas field_ops);

#[test]
fn a_new_level_in_save_christmas_sounds_and_swings_its_bell() {
    let mut player = Player(App::new(0));
    player.0.apply(load("save_christmas").into());
    player.0.set_player_present(true);
    player.enter(
        "{ map: '#@s#', legend: { s: snowling }, cast: { s: { hp: 1 } }, remember: { run: { experience: 23 } } }",
    );
    player.keys("right 1 1");
    player.must_read(&["Level 2!"]);
    (0..10).for_each(|_| player.0.advance(Duration::from_secs(1)));
    assert!(player.0.take_report().sounds.iter().any(|sound| sound.id().bare() == "bell"));
    let still = player.picture();
    player.0.advance(Duration::from_millis(125));
    let swung = player.picture();
    // Only the middle of the dialog, since the map behind it moves too.
    let moved = still.bytes().chunks(4).zip(swung.bytes().chunks(4)).enumerate().filter(|(_, (old, new))| old != new);
    assert!(moved.filter(|(at, _)| (216..264).contains(&(at % 480)) && (70..135).contains(&(at / 480))).count() > 50);
}

#[test]
fn a_lone_binary_has_all_three_games_each_with_its_own_saves() {
    let sandbox = Sandbox::empty();
    let binary = sandbox.path(&format!("delvers{}", std::env::consts::EXE_SUFFIX));
    fs::hard_link(env!("CARGO_BIN_EXE_delvers"), &binary)
        .or_else(|_| fs::copy(env!("CARGO_BIN_EXE_delvers"), &binary).map(drop))
        .unwrap();
    for game in OTHER_GAMES.into_iter().chain(["base"]) {
        finish(sandbox.command_for(&binary, &["check", "--game", game, "--seeds", "0"])).must(0, &["(built in)"]);
        finish(sandbox.command_for(&binary, &["drive", "--game", game, "--profile", "Ada"])).must(0, &[]);
        assert!(
            files_under(&sandbox.path(&format!("home/saves/{game}")))
                .iter()
                .any(|it| it.extension().unwrap() == "save")
        );
    }
    finish(sandbox.command_for(&binary, &["check", "--game", "feld_ops"])).must(1, &["did you mean `field_ops`"]);
}

#[test]
fn a_mod_for_one_game_stays_off_in_the_others() {
    let for_base = Location::in_memory("m", [("mod.yaml", manifest("m"))]);
    for (game, is_active) in [("base", true), ("field_ops", false)] {
        let mut search = Search { game: game.into(), switches: Some(Default::default()), ..base_search(Vec::new()) };
        search.built_in.extend([for_base.clone(), disk::location(repository().join("mods/field_ops"))]);
        let load = ModLoader::new(search).load();
        assert_eq!(load.rules.unwrap().content().scripts().has_mod("m"), is_active);
    }
}
