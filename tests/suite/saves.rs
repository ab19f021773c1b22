//! Profiles on disk: they resume exactly, and no crash, damage or missing mod loses them.

use crate::{player::Player, support::*};
use delvers_content::defs::UiAction;
use delvers_grid::Random;
use delvers_host::{ProfileFiles, disk::Disk};
use delvers_view::{ProfileStore, Request};
use delvers_world::{Profile, Start};
use serde_json::{Value, json};
use std::{fs, path::PathBuf, time::Duration};

const WREN: [&str; 2] = ["--profile", "Wren"];

fn files_ending(sandbox: &Sandbox, extension: &str) -> Vec<PathBuf> {
    files_under(&sandbox.path("home/saves"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect()
}

pub fn save_file(sandbox: &Sandbox) -> PathBuf {
    files_ending(sandbox, "save").remove(0)
}

/// Plays some commands, saves, and returns the state that was saved.
fn session(sandbox: &Sandbox, arguments: &[&str], commands: &[&str]) -> Value {
    let mut drive = sandbox.drive(arguments);
    commands.iter().for_each(|command| assert_eq!(drive.send(command)["ok"], true, "{command}"));
    let saved = drive.send("save");
    assert_eq!(saved["ok"], true, "{saved}");
    saved
}

#[test]
fn a_run_resumes_exactly_even_in_a_prompt_and_with_the_largest_seed() {
    let sandbox = Sandbox::new();
    let seed = ["--seed", "18446744073709551615"];
    let walk_to_the_guide = ["left", "left", "up", "choose gear"];
    let saved = session(&sandbox, &[WREN, seed].concat(), &walk_to_the_guide);
    assert_eq!(saved["prompt"]["id"], "base:guide_gear");
    let (mut resumed, mut unbroken) = (sandbox.drive(&WREN), sandbox.drive(&seed));
    walk_to_the_guide.iter().for_each(|command| _ = unbroken.send(command));
    for command in ["state", "choose back", "choose leave", "bot 1", "bot 1", "down"] {
        assert_eq!(resumed.send(command)["hash"], unbroken.send(command)["hash"], "{command}");
    }
    assert!(fs::read_to_string(save_file(&sandbox)).unwrap().contains("\"seed\":18446744073709551615"));
}

#[test]
fn it_saves_by_itself_every_few_rounds_on_a_new_level_and_on_quitting() {
    let sandbox = Sandbox::new();
    let after_a_crash = |commands: &[&str]| {
        let mut drive = sandbox.drive(&WREN);
        commands.iter().for_each(|command| _ = drive.send(command));
        drop(drive);
        sandbox.drive(&WREN).send("state")
    };
    assert_eq!(after_a_crash(&["wait"; 13])["turn"], 10);
    assert_eq!(after_a_crash(&["up", "right", "up", "up", "left", "up", "up"])["level"], "base:labyrinth_1");

    sandbox.write("input", "wait\n");
    let mut quitting = sandbox.command(&["drive", "--profile", "Wren"]);
    assert!(quitting.stdin(fs::File::open(sandbox.path("input")).unwrap()).output().unwrap().status.success());
    assert_eq!(after_a_crash(&[])["turn"], 18);
}

#[test]
fn any_name_is_a_safe_name_and_a_profile_of_its_own() {
    let sandbox = Sandbox::new();
    let long = "x".repeat(400);
    let names = ["João", "Joao", "joao", "../x", "CON", "a/b\\c:*?", ".", "-1", "\u{1b}[2J", "勇者", &long];
    for (name, turns) in names.iter().zip(1..) {
        session(&sandbox, &["--profile", name], &vec!["wait"; turns]);
    }
    for (name, turns) in names.iter().zip(1..) {
        assert_eq!(sandbox.drive(&["--profile", name]).send("state")["turn"], turns, "{name}");
    }
    assert_eq!(sandbox.drive(&["--profile", "Joa\u{303}o"]).send("state")["turn"], 1);
    let folders = ["home/saves/base", "home/replays/base"].map(|folder| sandbox.path(folder));
    assert!(files_under(&sandbox.path("home")).iter().all(|path| folders.iter().any(|it| path.parent() == Some(it))));
}

#[test]
fn death_ends_the_run_and_the_profile_keeps_its_history() {
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", "map: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 1 }");
    assert_eq!(session(&sandbox, &["--profile", "Wren", "--scenario", "s.yaml"], &["wait", "save"])["outcome"], "lost");
    let next = sandbox.drive(&WREN).send("state");
    assert_eq!((&next["level"], &next["turn"]), (&json!("base:camp"), &json!(0)));
    let history = delvers_world::Profile::decode(&fs::read(save_file(&sandbox)).unwrap()).unwrap().history;
    assert_eq!(history.iter().map(|run| run.slain_by.as_ref().unwrap().as_str()).collect::<Vec<_>>(), ["base:goblin"]);
}

#[test]
fn a_damaged_save_falls_back_says_so_and_is_kept() {
    let damages: [fn(&mut Vec<u8>); 3] = [Vec::clear, |bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes[500] ^= 1];
    for damage in damages {
        let sandbox = Sandbox::new();
        session(&sandbox, &WREN, &["wait", "save", "wait"]);
        let mut bytes = fs::read(save_file(&sandbox)).unwrap();
        damage(&mut bytes);
        fs::write(save_file(&sandbox), &bytes).unwrap();
        let state = sandbox.drive(&WREN).send("state");
        assert!(state["turn"] == 1 && state["warnings"][0].as_str().unwrap().contains("damaged"), "{state}");
        assert_eq!(fs::read(&files_ending(&sandbox, "damaged-1")[0]).unwrap(), bytes);
    }
}

#[test]
fn a_save_from_a_newer_version_is_refused_untouched() {
    let sandbox = Sandbox::new();
    session(&sandbox, &WREN, &["wait"]);
    let newer = fs::read_to_string(save_file(&sandbox)).unwrap().replacen("\"format\":2", "\"format\":3", 1);
    fs::write(save_file(&sandbox), &newer).unwrap();
    let output = sandbox.run(&["drive", "--profile", "Wren"]);
    assert!(output.code == 1 && output.stderr.contains("newer version"), "{}", output.stderr);
    assert_eq!(fs::read_to_string(save_file(&sandbox)).unwrap(), newer);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_play_goes_on_and_the_last_save_opens() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&WREN);
    drive.send("wait");
    drive.send("save");
    let being_written = save_file(&sandbox).with_extension("writing");
    std::os::unix::fs::symlink("/dev/full", &being_written).unwrap();
    let answers: Vec<Value> = (0..10).map(|_| drive.send("wait")).collect();
    assert!(answers.iter().all(|answer| answer["ok"] == true));
    assert!(answers[8]["warnings"][0].as_str().unwrap().contains("could not be saved"));
    assert_eq!(drive.send("save")["ok"], false);
    drop(drive);
    fs::remove_file(being_written).unwrap();
    assert_eq!(sandbox.drive(&WREN).send("state")["turn"], 1);
}

#[test]
fn two_copies_cannot_open_one_profile() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.drive(&WREN);
    first.send("wait");
    let second = sandbox.run(&["drive", "--profile", "Wren"]);
    assert!(second.code == 1 && second.stderr.contains("another copy"), "{}", second.stderr);
    assert_eq!(sandbox.run(&["drive", "--profile", "Other"]).code, 0);
}

#[test]
fn killing_the_process_at_random_moments_never_loses_the_profile() {
    let (sandbox, mut random, mut reached) = (Sandbox::new(), Random::stream(0, "kills"), 0);
    for kill in 0..100 {
        let mut drive = sandbox.drive(&WREN);
        let state = drive.send("state");
        assert!(state["turn"].as_i64().unwrap() >= reached && state.get("warnings").is_none(), "kill {kill}: {state}");
        drive.send("wait");
        reached = drive.send("save")["turn"].as_i64().unwrap();
        // It spends nearly all its time saving, so that is where it dies.
        drive.send_without_waiting(&"wait\nsave\n".repeat(500));
        std::thread::sleep(Duration::from_micros(random.within(0..=20_000) as u64));
    }
    assert!(reached > 100, "it was never killed in the middle of its work");
}

const IMP: &str =
    "actors: { imp: { extends: base:goblin, stats: { hp: 9 } } }\nitems: { fork: { slot: weapon, stats: { atk: 2 } } }";

fn with_saved_imp() -> (Sandbox, Value) {
    let sandbox = Sandbox::with_mod(IMP);
    sandbox.write("s.yaml", "map: '#@i..#'\nlegend: { i: m:imp }\nhero: { equip: [m:fork] }");
    let saved = session(&sandbox, &["--profile", "Wren", "--mod", "m", "--scenario", "s.yaml"], &["right"]);
    (sandbox, saved)
}

#[test]
fn what_a_missing_mod_owned_is_set_aside_and_returns() {
    let (sandbox, saved) = with_saved_imp();
    let mut without = sandbox.drive(&WREN);
    let state = without.send("save");
    assert!(state["actors"] == json!([]) && state["hero"]["items"].get("m:fork").is_none());
    assert!(state["warnings"].to_string().contains("Missing mods: m"), "{state}");
    drop(without);
    assert_eq!(sandbox.drive(&["--profile", "Wren", "--mod", "m"]).send("state")["hash"], saved["hash"]);
}

#[test]
fn a_run_whose_level_is_missing_is_put_aside_and_can_be_resumed_when_it_is_back() {
    let sandbox = Sandbox::with_mod("levels: { den: { extends: base:labyrinth_1 } }");
    let with_mod = ["--profile", "Wren", "--mod", "m"];
    let in_the_den = session(&sandbox, &[&with_mod[..], &["--level", "den"]].concat(), &["wait"]);
    let meanwhile = session(&sandbox, &WREN, &["wait", "wait"]);
    assert_eq!((&meanwhile["level"], &meanwhile["turn"]), (&json!("base:camp"), &json!(2)));

    let mut drive = sandbox.drive(&with_mod);
    assert_eq!(drive.send("state")["hash"], meanwhile["hash"], "the run under way comes first");
    let resumed = drive.send("resume");
    ["level", "turn", "hero", "actors"].iter().for_each(|part| assert_eq!(resumed[part], in_the_den[part], "{part}"));
    assert_eq!(drive.send("resume")["turn"], 2, "and the other waits in its turn");
}

#[test]
fn a_prompt_saved_with_a_mod_can_be_answered_without_it() {
    let sandbox = Sandbox::with_mod("levels: { abyss: { extends: base:labyrinth_1, after: base:labyrinth_10 } }
items: { gem: {} }\npatch: { actors: { base:merchant: { traits: { base:sells: { wares: { gem: { price: 1, stock: 1 } } } } } } }");
    sandbox
        .write("god.yaml", "level: labyrinth_10\nmap: |\n  #@E..#\n  ##...#\n  ##...#\nlegend: { E: elder_god }\nhero: { stats: { atk: 500 } }");
    sandbox.write("shop.yaml", "map: '#@m#'\nlegend: { m: merchant }\nhero: { items: { gold: 9 } }");
    for (name, answer, path, expected) in [
        ("god", "choose go_on", "/outcome", json!("won")),
        ("shop", "choose ether", "/hero/items/base:ether", json!(2)),
    ] {
        session(&sandbox, &["--profile", name, "--mod", "m", "--scenario", &format!("{name}.yaml")], &["right"]);
        let after = sandbox.drive(&["--profile", name]).send(answer);
        assert_eq!((after.pointer(path), &after["errors"]), (Some(&expected), &json!([])));
    }
}

#[test]
fn a_missing_mod_that_owns_nothing_is_not_mentioned_and_a_failed_migration_starts_no_run() {
    let sandbox = Sandbox::with_mod("");
    sandbox.write("s.yaml", "map: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 1 }");
    session(&sandbox, &["--profile", "Wren", "--mod", "m", "--scenario", "s.yaml"], &["wait"]);
    let before = fs::read(save_file(&sandbox)).unwrap();
    sandbox.replace("m/mod.yaml", "1.0.0", "2.0.0");
    sandbox.write("m/a.yaml", "systems: { s: { script: a.rhai } }");
    sandbox.write("m/a.rhai", "fn migrate(hero) { throw \"no\"; }");
    assert_eq!(sandbox.run(&["drive", "--profile", "Wren", "--mod", "m"]).code, 1);
    assert_eq!(fs::read(save_file(&sandbox)).unwrap(), before);
    assert_eq!(sandbox.drive(&WREN).send("state").get("warnings"), None);
}

#[test]
fn a_save_follows_renamed_ids() {
    let (sandbox, _) = with_saved_imp();
    sandbox.write("m/b.yaml", "systems: { s: { script: a.rhai } }");
    sandbox.write("m/a.rhai", "fn on_round_end(hero) { run().remember(\"imp\", run().recall(\"imp\", #{ \"m:fork\": turn() })); say(`${run().recall(\"imp\", 0)}`); }");
    session(&sandbox, &["--profile", "Wren", "--mod", "m"], &["wait"]);
    sandbox.write("m/a.yaml", IMP.replace("imp:", "fiend:").replace("fork:", "trident:"));
    sandbox.write("m/mod.yaml", manifest("m") + "renamed: { imp: devil, devil: fiend, fork: trident }");
    let state = sandbox.drive(&["--profile", "Wren", "--mod", "m"]).send("wait");
    assert!(state["events"].to_string().contains(r#"m:trident\": 1"#), "{}", state["events"]);
    assert_eq!((&state["actors"][0]["id"], &state["actors"][0]["hp"]), (&json!("m:fiend"), &json!(6)));
    assert_eq!(state["hero"]["equipped"]["weapon"], "m:trident");
    sandbox.replace("m/mod.yaml", "fork: trident", "fork: spoon");
    assert_fault(&sandbox.only_fault(&["m"]), "m/mod.yaml", 5, &["not defined"]);
}

#[test]
fn a_migration_runs_once_and_one_that_fails_changes_nothing() {
    let (sandbox, _) = with_saved_imp();
    let with_mod = ["--profile", "Wren", "--mod", "m"];
    sandbox.replace("m/mod.yaml", "1.0.0", "2.0.0");
    sandbox.write("m/b.yaml", "systems: { s: { script: a.rhai } }");
    let script =
        "fn migrate(hero, e) {\n    if e.from == \"1.0.0\" { hero.give(\"base:gold\", 7); }\n    throw \"halfway\";\n}";
    sandbox.write("m/a.rhai", script);
    let before = fs::read(save_file(&sandbox)).unwrap();
    let output = sandbox.run(&[&["drive"][..], &with_mod].concat());
    assert!(output.code == 1 && output.stderr.contains("m/a.rhai:3"), "{}", output.stderr);
    assert_eq!(fs::read(save_file(&sandbox)).unwrap(), before);

    sandbox.write("m/a.rhai", script.replace("throw \"halfway\";", ""));
    for _ in 0..2 {
        assert_eq!(session(&sandbox, &with_mod, &[])["hero"]["items"]["base:gold"], 7);
    }
}

/// A hero who sends `item` up after labyrinth 3, and then gives up.
fn send_to_the_chest(sandbox: &Sandbox, item: &str, if_full: &[&str]) -> Value {
    sandbox.write("s.yaml", format!("level: labyrinth_3\nmap: '#@..#'\nhero: {{ items: {{ '{item}': 1 }} }}"));
    let choice = format!("choose {item}");
    let sending =
        [&["wait", "right", "right", "choose atk", "choose atk", &choice], if_full, &["choose pass", "choose either"]]
            .concat();
    let giving_up = ["key escape", "key up", "key up", "key enter", "key right", "key enter"];
    let ended = session(
        sandbox,
        &["--profile", "Wren", "--mod", "m", "--scenario", "s.yaml"],
        &[&sending[..], &giving_up].concat(),
    );
    assert_eq!((&ended["level"], &ended["outcome"]), (&json!("base:labyrinth_4"), &json!("lost")));
    ended
}

#[test]
fn the_guild_chest_holds_six_outlives_its_heroes_and_keeps_a_missing_mods_item() {
    let sandbox = Sandbox::with_mod(IMP);
    for item in ["m:fork", "base:cleaver", "base:short_bow", "base:bloodstone", "base:spark_wand", "base:cleaver"] {
        assert!(send_to_the_chest(&sandbox, item, &[])["hero"]["items"].get(item).is_none());
    }
    assert_eq!(send_to_the_chest(&sandbox, "base:runed_robe", &["choose keep"])["hero"]["items"]["base:runed_robe"], 1);
    send_to_the_chest(&sandbox, "base:stone_maul", &["choose base:short_bow"]);

    let others = ["base:cleaver", "base:bloodstone", "base:spark_wand", "base:stone_maul", "leave"];
    assert_eq!(session(&sandbox, &WREN, &["right", "right"])["prompt"]["options"], json!(others));
    let taken = session(
        &sandbox,
        &["--profile", "Wren", "--mod", "m"],
        &["choose leave", "right", "choose m:fork", "choose base:cleaver"],
    );
    assert_eq!((&taken["hero"]["items"]["m:fork"], &taken["hero"]["items"]["base:cleaver"]), (&json!(1), &json!(1)));
    assert_eq!(
        taken["prompt"]["options"],
        json!(["base:bloodstone", "base:spark_wand", "base:cleaver", "base:stone_maul", "leave"])
    );
}

#[test]
fn the_menus_make_a_profile_by_name_and_load_it() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&[]);
    let mut send = |commands: &str| commands.split(", ").map(|command| drive.send(command)).last().unwrap();
    let leave = "key escape, key up, key enter";
    assert_eq!(send(leave)["level"], Value::Null);
    assert_eq!(send("key enter, key w, type Joãox, key backspace, key enter, wait, wait")["turn"], 2);
    send(leave);
    assert!(
        send("key down, key enter, type João, key enter")["warnings"][0].as_str().unwrap().contains("João already")
    );
    assert_eq!(send("key escape, key down, key enter, key enter")["turn"], 2);
    assert_eq!(files_ending(&sandbox, "save").len(), 1);
}

struct FullDisk;

impl ProfileStore for FullDisk {
    fn list(&self) -> Vec<(String, Result<Profile, String>)> {
        Vec::new()
    }

    fn open(&mut self, name: &str) -> Result<(Profile, Option<String>), String> {
        Ok((Profile { name: name.into(), ..Profile::default() }, None))
    }

    fn save(&mut self, _: &Profile) -> Result<(), String> {
        Err("The disk is full.".into())
    }

    fn close(&mut self) {}
}

#[test]
fn a_run_that_cannot_be_saved_is_left_only_on_the_second_try() {
    for action in [UiAction::MainMenu, UiAction::Quit] {
        let mut player = Player::at_the_menu();
        player.0.use_profile_store(Box::new(FullDisk));
        player.0.open_profile("Wren", &Start::default()).unwrap();
        let try_to_leave = |player: &mut Player| {
            player.0.perform(&action);
            let report = player.0.take_report();
            let is_warned = report.warnings.iter().any(|warning| warning.contains("Leave again"));
            (is_warned, player.0.world().is_none() || report.requests == [Request::Quit])
        };
        assert_eq!(try_to_leave(&mut player), (true, false));
        player.keys("space");
        assert_eq!(try_to_leave(&mut player), (true, false), "there is more to lose by now");
        assert_eq!(try_to_leave(&mut player), (false, true));
    }
}

#[test]
fn a_new_profile_cannot_take_a_name_by_spelling_its_accent_another_way() {
    let (sandbox, mut player) = (Sandbox::empty(), Player::at_the_menu());
    player.0.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
    player.0.open_profile("Jos\u{e9}", &Start::default()).unwrap();
    player.0.close_profile();
    player.keys("enter");
    player.types("Jose\u{301}");
    player.0.perform(&UiAction::NewProfile);
    assert!(player.0.world().is_none());
    assert!(player.0.take_report().warnings.concat().contains("called Jos\u{e9} already"));
}

#[test]
fn a_save_that_was_edited_into_something_impossible_is_refused() {
    let whole = fs::read_to_string(repository().join("tests/fixtures/inputs/save/fight.save")).unwrap();
    for (old, new, cause) in [
        ("\"next_id\":4", "\"next_id\":1", "never given out"),
        ("\"turn\":0", "\"turn\":18446744073709551615", "impossibly far"),
        ("\"w\":4", "\"w\":2000000000", "outside its level"),
        ("\"at\":[4,0]", "\"at\":[2147483647,0]", "beyond any map"),
        ("\"count\":2", "\"count\":-2", "count of items"),
        ("\"atk\":1", "\"atk\":9223372036854775807", "impossibly large"),
    ] {
        let body = whole.lines().nth(1).unwrap().replacen(old, new, 1);
        let checksum = xxhash_rust::xxh3::xxh3_64(body.as_bytes());
        let save = format!("{{\"format\":1,\"checksum\":\"{checksum:016x}\"}}\n{body}");
        let error = delvers_world::Profile::decode(save.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{new}: {error}");
    }
}

#[test]
fn a_save_that_another_program_wrote_meanwhile_is_kept() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    session(&elsewhere, &WREN, &["wait"; 5]);
    let theirs = fs::read(save_file(&elsewhere)).unwrap();
    let mut drive = sandbox.drive(&WREN);
    ["wait", "save"].iter().for_each(|command| _ = drive.send(command));
    fs::write(save_file(&sandbox), &theirs).unwrap();
    ["wait", "save"].repeat(3).iter().for_each(|command| _ = drive.send(command));
    assert_eq!(fs::read(&files_ending(&sandbox, "other-1")[0]).unwrap(), theirs);
    assert!(files_ending(&sandbox, "other-2").is_empty());
}
