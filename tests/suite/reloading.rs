//! Edits reach the running game, all or nothing, and never cost the run anything.

use crate::support::*;
use delvers_content::{
    Search,
    defs::{ActorDef, Kind},
};
use delvers_grid::Random;
use delvers_host::{Load, ModLoader, disk};
use delvers_lab::Bot;
use delvers_world::{Rules, Start, World};
use serde_json::json;
use std::{fs, time::Duration};

const DUEL: &str = "map: '#@g..#'\nlegend: { g: base:goblin }";
const IMP: &str =
    "actors: { imp: { extends: base:goblin, stats: { hp: 9 } } }\nitems: { fork: { slot: weapon, stats: { atk: 2 } } }";
const WITH_IMP: &str = "map: '#@i..#'\nlegend: { i: m:imp }\nhero: { equip: [m:fork] }";

fn health(of: i32) -> String {
    format!("patch: {{ actors: {{ base:goblin: {{ stats: {{ hp: {of} }} }} }} }}")
}

#[test]
fn a_tweak_to_the_base_game_reaches_a_wounded_goblin_and_never_kills_it() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive_scenario(&[], DUEL);
    assert_eq!(drive.send("right")["actors"][0]["hp"], 1);
    for (old, new, left) in [(3, 5, 3), (5, 1, 1), (1, 6, 4)] {
        sandbox.replace(
            "base_game/caves/goblins.yaml",
            &format!("hp: {old}, mana: 0, atk: 1"),
            &format!("hp: {new}, mana: 0, atk: 1"),
        );
        assert_eq!(drive.await_reload("applied", "goblin")["changes"], json!([format!("goblin: hp {old} -> {new}")]));
        assert_eq!(drive.send("state")["actors"][0]["hp"], left);
    }
}

#[test]
fn a_file_renamed_over_the_old_one_applies_every_time() {
    let sandbox = Sandbox::with_mod("");
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    for hp in [7, 8] {
        sandbox.save("m/a.yaml", health(hp));
        drive.await_reload("applied", &format!("-> {hp}"));
        assert_eq!(drive.send("state")["actors"][0]["hp"], hp);
    }
}

#[test]
fn a_bad_edit_is_rejected_whole_and_play_goes_on() {
    let sandbox = Sandbox::with_mod(&health(7));
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    sandbox.save("m/a.yaml", health(9) + "\nitems: { a: { stack: many } }");
    assert_fault(&drive.await_reload("rejected", "many")["diagnostics"][0], "m/a.yaml", 2, &["whole number"]);
    assert_eq!(drive.send("right")["actors"][0]["hp"], 5);
    sandbox.save("m/a.yaml", health(9));
    drive.await_reload("applied", "7 -> 9");
}

#[test]
fn a_file_emptied_and_refilled_loses_nothing() {
    let sandbox = Sandbox::with_mod(IMP);
    let mut drive = sandbox.drive_scenario(&["m"], WITH_IMP);
    let before = drive.send("right");
    sandbox.write("m/a.yaml", "");
    drive.await_reload("applied", "Set aside");
    assert_eq!(drive.send("state")["actors"], json!([]));
    std::thread::sleep(Duration::from_millis(300));
    sandbox.save("m/a.yaml", IMP);
    drive.await_reload("applied", "Back in play");
    assert_eq!(drive.send("state")["hash"], before["hash"]);
}

#[test]
fn a_creature_whose_cell_was_taken_returns_beside_it() {
    let sandbox = Sandbox::with_mod(IMP);
    let mut drive = sandbox.drive_scenario(&["m"], WITH_IMP);
    sandbox.save("m/a.yaml", "");
    drive.await_reload("applied", "Set aside");
    drive.send("right");
    sandbox.save("m/a.yaml", IMP);
    drive.await_reload("applied", "Back in play");
    let state = drive.send("wait");
    assert_eq!((&state["actors"][0]["at"], &state["hero"]["hp"]), (&json!([1, 0]), &json!(9)));
}

#[test]
fn content_that_is_broken_at_the_start_loads_once_mended() {
    let sandbox = Sandbox::with_mod("actors: [");
    let mut drive = sandbox.drive(&["--mod", "m"]);
    let answer = drive.send("wait");
    assert_eq!((&answer["ok"], &answer["errors"][0]["file"]), (&json!(false), &json!("m/a.yaml")));
    sandbox.save("m/a.yaml", "");
    drive.await_reload("applied", "");
    assert_eq!(drive.send("wait")["turn"], 1);
}

#[test]
fn deleting_a_key_brings_back_the_earlier_value() {
    let sandbox = Sandbox::with_mod("");
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    sandbox.save("m/deep/new/b.yaml", health(7));
    drive.await_reload("applied", "3 -> 7");
    sandbox.save("m/deep/new/b.yaml", "patch: { actors: { base:goblin: { stats: {} } } }");
    drive.await_reload("applied", "7 -> 3");
    assert_eq!(drive.send("state")["actors"][0]["hp"], 3);
}

#[test]
fn a_folder_deleted_and_put_back_is_picked_up_and_watched_again() {
    let sandbox = Sandbox::with_mod(&health(7));
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    fs::remove_dir_all(sandbox.path("m")).unwrap();
    drive.await_reload("rejected", "no such file or folder");
    sandbox.add_mod("m", "m", &health(8));
    drive.await_reload("applied", "-> 8");
    sandbox.save("m/a.yaml", health(9));
    drive.await_reload("applied", "8 -> 9");
}

#[test]
fn scripts_and_their_imports_reload_and_keep_their_state() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:goblin: { behaviour: a.rhai } } }");
    sandbox.write("m/lib.rhai", "fn step() { 1 }");
    sandbox.write("m/a.rhai", "import \"lib\" as lib;\nfn act(me) { me.remember(\"n\", me.recall(\"n\", 0) + lib::step()); say(`${me.recall(\"n\", 0)}`); }");
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    assert_eq!(drive.send("wait")["events"][0]["text"]["template"], "1");
    sandbox.save("m/lib.rhai", "fn step() { 10 }");
    drive.await_reload("applied", "lib.rhai changed");
    assert_eq!(drive.send("wait")["events"][0]["text"]["template"], "11");
}

#[test]
fn images_and_errors_reach_the_screen() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:hero: { sprite: hero.png } } }");
    sandbox.write("m/hero.png", png(16, 16, [255, 0, 255, 255]));
    let mut drive = sandbox.drive_scenario(&["m"], DUEL);
    let pixel = |drive: &mut Drive, x, y| {
        drive.send("shot shot.png");
        image::load_from_memory(&fs::read(sandbox.path("shot.png")).unwrap()).unwrap().into_rgba8().get_pixel(x, y).0
    };
    assert_eq!(pixel(&mut drive, 240, 135), [255, 0, 255, 255]);
    sandbox.save("m/hero.png", png(16, 16, [0, 255, 255, 255]));
    drive.await_reload("applied", "hero.png changed");
    assert_eq!(pixel(&mut drive, 240, 135), [0, 255, 255, 255]);

    let without_banner = pixel(&mut drive, 240, 10);
    sandbox.save("m/hero.png", "not a picture");
    drive.await_reload("rejected", "hero.png");
    assert_ne!(pixel(&mut drive, 240, 10), without_banner);
    assert_eq!(pixel(&mut drive, 240, 135), [0, 255, 255, 255]);
}

#[test]
fn a_run_whose_level_has_gone_waits_untouched() {
    let sandbox = Sandbox::with_mod("levels: { den: { extends: base:labyrinth_1 } }");
    let mut drive = sandbox.drive(&["--mod", "m", "--level", "den"]);
    let before = drive.send("wait");
    sandbox.save("m/a.yaml", "");
    drive.await_reload("rejected", "m:den");
    assert_eq!(drive.send("state")["hash"], before["hash"]);
}

#[test]
fn a_mod_dropped_into_a_mods_folder_that_did_not_exist_joins_the_descent() {
    let sandbox = Sandbox::empty();
    let search = Search {
        folders: vec![delvers_host::disk::location(sandbox.path("home/mods"))],
        switches: Some(Default::default()),
        ..base_search(Vec::new())
    };
    let (sender, loads) = std::sync::mpsc::channel();
    let (_, watch) = ModLoader::new(search).watch(move |load| _ = sender.send(load));
    let await_descent = |has_den: bool| {
        let is_as_wanted = |load: &Load| {
            load.rules
                .as_ref()
                .is_some_and(|rules| rules.content().levels_in_order().any(|id| id.as_str() == "m:den") == has_den)
        };
        assert!(std::iter::from_fn(|| loads.recv_timeout(PATIENCE).ok()).any(|load| is_as_wanted(&load)));
    };
    sandbox.add_mod("home/mods/m", "m", "levels: { den: { extends: base:labyrinth_1, after: base:labyrinth_1 } }");
    await_descent(true);
    watch.choose(delvers_view::Choice::Switch("m".into(), false));
    await_descent(false);
}

#[test]
fn only_what_changed_is_parsed_or_compiled_again() {
    let sandbox = Sandbox::new();
    let mut loader = ModLoader::new(Search::for_game("base", vec![disk::location(sandbox.path("base_game"))]));
    loader.load();
    assert!(loader.last_load_counts() > (10, 10));
    sandbox.replace("base_game/caves/goblins.yaml", "hp: 3,", "hp: 4,");
    loader.load();
    assert_eq!(loader.last_load_counts(), (1, 0));
    sandbox.replace("base_game/rules/combat.rhai", "fn ", "\nfn ");
    loader.load();
    assert_eq!(loader.last_load_counts(), (1, 1));
}

/// Everything that can be observed of a load, down to how a game goes under it.
fn observe(load: &Load) -> String {
    let Some(rules) = &load.rules else { return format!("{:?}", load.diagnostics) };
    let content = rules.content();
    let shown = ["goblin", "goblin_warrior", "m:imp"].map(|id| content.show(Kind::Actors, id));
    let mut pictures: Vec<_> = content.animations().map(|(id, it)| (id, &it.still().pixels)).collect();
    pictures.retain(|(id, _)| id.owner() == "m");
    pictures.sort_by_key(|(id, _)| *id);
    let typed = content.all::<ActorDef>().values().map(|it| (&it.name, &it.traits, &it.hints, &it.stats));
    let tracks = content.all_audio().filter(|(id, _)| id.owner() == "m");
    let definitions = (shown, pictures, typed.collect::<Vec<_>>(), tracks.collect::<Vec<_>>());
    let hero = &rules.content()[&rules.content().game().hero];
    let picture = hero.sprite.as_ref().and_then(|sprite| rules.content().picture(sprite));
    let (mut world, mut bot) = (
        World::start(
            rules.clone(),
            &Start { level: rules.content().find("labyrinth_1", "base").ok(), ..Start::default() },
        ),
        Bot::default(),
    );
    (0..60).for_each(|_| _ = bot.decide(&mut world).map(|command| world.play(&command)));
    format!("{:?} {definitions:?} {picture:?} {}", load.diagnostics, world.state().hash())
}

#[test]
fn after_any_edits_a_reload_equals_a_cold_load() {
    let text = |versions: &[&str]| versions.iter().map(|text| text.as_bytes().to_vec()).collect::<Vec<_>>();
    const USES: &str = "patch: { actors: { base:goblin: { traits: { m:t: {} } } } }
sprites: { s: { palette: p, pixels: x } }
music: { t: { parts: { a: { instrument: i } }, sections: { s: { notes: { a: 'C4:16' } } } } }";
    let parts = |number: i32, color: &str, wave: &str| {
        format!(
            "traits: {{ t: {{ script: lib.rhai, params: {{ n: {number} }}, hints: {{ flee: n }} }} }}
palettes: {{ p: {{ colors: {{ x: '#{color}{color}' }} }} }}\ninstruments: {{ i: {{ wave: {wave} }} }}"
        )
    };
    let files = [
        (
            "m/a.yaml",
            text(&[IMP, &health(9), "patch: { actors: { base:goblin: { behaviour: a.rhai } } }", "actors: ["]),
        ),
        (
            "m/sub/b.yaml",
            text(&[
                IMP,
                "patch: { actors: { base:hero: { sprite: a.png }, base:goblin: { stats: { hp: { $add: 1 } } } } }",
            ]),
        ),
        ("m/a.rhai", text(&["fn act(me) {}", "import \"lib\" as lib;\nfn act(me) { hero().damage(lib::sting()); }"])),
        ("m/lib.rhai", text(&["fn sting() { 1 }", "fn sting() { 2 }", "const N = 3;\nfn sting() { N }"])),
        ("m/parts.yaml", text(&[&parts(1, "f00", "sine"), &parts(2, "0f0", "sine"), &parts(1, "f00", "saw"), ""])),
        ("m/uses.yaml", text(&[&USES.replace("m:t: {}", "m:t: { n: 3 }"), USES])),
        ("m/a.png", vec![png(2, 2, [9; 4]), png(3, 3, [200; 4])]),
        ("m/mod.yaml", text(&[&manifest("m"), &manifest("m").replace("1.0.0", "2.0.0"), &manifest("renamed")])),
    ];
    let mut outcomes = std::collections::HashSet::new();
    for seed in 0..3 {
        let (sandbox, mut random) = (Sandbox::empty(), Random::stream(seed, "edits"));
        files.iter().for_each(|(name, versions)| sandbox.write(name, &versions[usize::from(*name != "m/mod.yaml")]));
        let search = base_search(vec![disk::location(sandbox.path("m"))]);
        let mut warm = ModLoader::new(search.clone());
        for edit in 0..50 {
            let (name, versions) = random.pick(&files).unwrap();
            if random.chance(8) && *name != "m/mod.yaml" {
                _ = fs::remove_file(sandbox.path(name))
            } else {
                sandbox.write(name, random.pick(versions).unwrap())
            }
            let (reloaded, cold) = (warm.load(), ModLoader::new(search.clone()).load());
            assert_eq!(observe(&reloaded), observe(&cold), "seed {seed}, edit {edit}");
            outcomes.insert(cold.rules.is_some());
        }
    }
    assert_eq!(outcomes.len(), 2, "the edits must give both good and bad loads");
}

#[test]
fn what_is_drawn_on_a_map_is_not_doubled_by_losing_its_definition_or_by_a_new_id() {
    let hall = |id: &str| {
        format!(
            "actors: {{ {id}: {{ extends: base:goblin }} }}\nlevels: {{ hall: {{ map: '#@+.r#', legend: {{ r: {id} }} }} }}"
        )
    };
    let sandbox = Sandbox::with_mod(&hall("rat"));
    let mut drive = sandbox.drive(&["--mod", "m", "--level", "m:hall"]);
    assert_eq!(drive.send("state")["actors"].as_array().unwrap().len(), 1);
    sandbox.save("m/a.yaml", "levels: { hall: { map: '#@+..#' } }");
    drive.await_reload("applied", "rat");
    sandbox.save("m/a.yaml", hall("rat"));
    drive.await_reload("applied", "rat");
    assert_eq!(drive.send("state")["actors"].as_array().unwrap().len(), 1);
    // Either file alone is an error, so the two arrive together.
    sandbox.save("m/mod.yaml", manifest("m") + "renamed: { rat: mouse }");
    sandbox.save("m/a.yaml", hall("mouse"));
    drive.await_reload("applied", "mouse");
    let actors = drive.send("state")["actors"].clone();
    assert_eq!((actors.as_array().unwrap().len(), &actors[0]["id"]), (1, &json!("m:mouse")));
}

#[test]
fn a_reload_shares_what_an_edit_left_alone_and_nothing_else() {
    let sandbox = Sandbox::with_mod(IMP);
    let mut loader = ModLoader::new(base_search(vec![disk::location(sandbox.path("m"))]));
    let before = loader.load().rules.unwrap();
    sandbox.write("m/b.yaml", "");
    loader.load();
    let same_files = loader.load().rules.unwrap();
    sandbox.write("m/b.yaml", health(9) + "\nitems: { new: {} }");
    let after = loader.load().rules.unwrap();
    let is_shared = |rules: &Rules, id: &str| {
        let (id, def) = after.content().all::<ActorDef>().get_key_value(id).unwrap();
        rules.content().is_same_arc(id, def)
    };
    assert_eq!(["base:hero", "base:goblin", "m:imp"].map(|id| is_shared(&same_files, id)), [true, false, false]);
    assert!(!is_shared(&before, "base:hero"), "a new file may change what a path means");
}

/// A write through a hard link outside the mod raises no event in it, just as one on a network drive raises none.
#[cfg(unix)]
#[test]
fn an_edit_that_raises_no_file_event_is_still_loaded() {
    let sandbox = Sandbox::with_mod("items: { gem: {} }");
    sandbox.write("elsewhere/.keep", "");
    std::fs::hard_link(sandbox.path("m/a.yaml"), sandbox.path("elsewhere/a")).unwrap();
    let mut drive = sandbox.drive_scenario(&["m"], "map: '#@#'");
    sandbox.write("elsewhere/a", "items: { gem: {}, pearl: {} }");
    drive.await_reload("applied", "pearl");
}
