//! Deeds, dated runs, typed seeds and the history of a profile.

use crate::{saves::save_file, situations::*, support::*};
use delvers_world::{Command, Profile, Start, Wanted, World};
use serde_json::{Value, json};
use std::fs;

fn stored(sandbox: &Sandbox) -> Profile {
    Profile::decode(&fs::read(save_file(sandbox)).unwrap()).unwrap()
}

/// Sends commands that are separated by commas, and returns the last answer.
fn send(drive: &mut Drive, commands: &str) -> Value {
    commands.split(", ").map(|command| drive.send(command)).last().unwrap()
}

fn texts(drive: &mut Drive) -> String {
    let shot = drive.send("shot screen.png");
    assert_eq!(shot["clipped"], json!([]));
    shot["texts"].to_string()
}

const ABANDON: &str = "key escape, key down, key down, key down, key down, key enter, key right, key enter";
const TO_THE_MENU: &str = "key escape, key up, key enter";

#[test]
fn two_profiles_with_different_pasts_get_the_same_daily_descent() {
    let sandbox = Sandbox::new();
    // Ada has won and has filled the chest, and Cy has left fallen heroes.
    for file in ["early.save", "fallen.save"] {
        let released = fs::read(repository().join("tests/fixtures/released/0.1.0").join(file)).unwrap();
        sandbox.write(&format!("home/saves/base/{file}"), released);
    }
    let run_of = |name, date| {
        let mut drive = sandbox.drive(&["--profile", name, "--date", date]);
        let states = (0..12).map(|_| drive.send("bot 100"));
        states
            .map(|it| ["turn", "level", "hero", "actors", "props", "variants", "errors"].map(|key| it[key].clone()))
            .collect::<Vec<_>>()
    };
    for date in ["2031-01-31", "2031-02-01"] {
        let new = run_of("New", date);
        assert!(new == run_of("Ada", date) && new == run_of("Cy", date), "{date}");
    }
    assert!(run_of("Newer", "2031-01-31") != run_of("Newest", "2031-02-01"));
}

#[test]
fn a_date_is_scored_once_and_its_run_costs_no_other() {
    let sandbox = Sandbox::new();
    let usual = send(&mut sandbox.drive(&["--profile", "Ada", "--seed", "5"]), "bot 40, save");
    let daily = ["--profile", "Ada", "--date", "2031-01-31"];
    let begun = send(&mut sandbox.drive(&daily), "bot 60, save");
    let mut drive = sandbox.drive(&daily);
    assert_eq!(drive.send("state")["hash"], begun["hash"]);
    assert_eq!(send(&mut drive, ABANDON)["outcome"], "lost");
    assert!(texts(&mut drive).contains("2031-01-31"));
    drop(drive);
    let mut drive = sandbox.drive(&daily);
    assert_eq!(send(&mut drive, &format!("bot 60, {ABANDON}"))["outcome"], "lost");
    assert!(texts(&mut drive).contains("unscored"));
    drop(drive);

    let history = stored(&sandbox).history;
    assert_eq!(
        history.iter().map(|run| (run.score.is_some(), run.replay)).collect::<Vec<_>>(),
        [(true, Some(1)), (false, Some(2))]
    );
    let resumed = sandbox.drive(&["--profile", "Ada"]).send("state");
    assert_eq!((&resumed["turn"], &resumed["hero"], &resumed["date"]), (&usual["turn"], &usual["hero"], &Value::Null));
}

#[test]
fn the_menu_plays_todays_run_or_a_typed_seed() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&["--date", "2031-01-31"]);
    let daily = drive.send("bot 30");
    send(&mut drive, &format!("{TO_THE_MENU}, key right, key enter"));
    assert!(texts(&mut drive).contains("Daily descent: 2031-01-31"));
    let again = send(&mut drive, "key enter, bot 30");
    assert_eq!((&again["date"], &again["hero"]), (&json!("2031-01-31"), &daily["hero"]));

    send(&mut drive, &format!("{TO_THE_MENU}, key right, key down, key enter, type 12x"));
    assert!(drive.send("key enter")["warnings"].to_string().contains("whole number"));
    let typed = send(&mut drive, "key backspace, type 3 456, key enter, bot 30");
    let flagged = sandbox.drive(&["--seed", "123456"]).send("bot 30");
    assert_eq!((&typed["actors"], &typed["date"]), (&flagged["actors"], &Value::Null));
    assert_eq!(stored(&sandbox).waiting.len(), 1);
}

#[test]
fn the_hall_shows_a_heros_build_and_killer_and_plays_the_replay() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&["--profile", "Ada", "--seed", "3"]);
    let end = drive.send("bot 20000 reckless");
    let record = stored(&sandbox).history.remove(0);
    assert!(record.score > Some(0) && record.slain_by.is_some() && !record.gear.is_empty(), "{record:?}");
    let last_screen = texts(&mut drive);
    assert!(last_screen.contains("seed 3") && last_screen.contains("Unlocked: Warden."), "{last_screen}");
    send(&mut drive, "key down, key right, key enter");
    let hall = texts(&mut drive);
    for words in ["Ada", &record.score.unwrap().to_string(), "Slain by", "Adventurer's Sword", "Seed 3"] {
        assert!(hall.contains(words), "`{words}` is not in {hall}");
    }
    assert_eq!(drive.send("key enter")["turn"], 0);
    assert_eq!(drive.send("key end")["hash"], end["hash"]);
    drive.send("key escape");
    assert_eq!(drive.send("shot screen.png")["screen"], "base:hall");
    assert_eq!(stored(&sandbox).history.len(), 1);

    fs::remove_dir_all(sandbox.path("home/replays")).unwrap();
    assert!(drive.send("key enter")["warnings"].to_string().contains("cannot be shown"));
}

#[test]
fn a_released_profile_is_credited_with_what_its_history_proves() {
    let sandbox = Sandbox::new();
    let released = fs::read(repository().join("tests/fixtures/released/0.1.0/early.save")).unwrap();
    sandbox.write("home/saves/base/old.save", &released);
    let deeds = send(&mut sandbox.drive(&["--profile", "Ada"]), "state, save")["deeds"].clone();
    assert_eq!([&deeds["base:first_descent"], &deeds["base:first_victory"]], ["earned"; 2]);
    assert_eq!(stored(&sandbox).history, Profile::decode(&released).unwrap().history);
    assert_eq!(sandbox.drive(&["--profile", "Ada"]).send("state")["deeds"], deeds);
    assert_eq!(sandbox.drive(&["--profile", "Bo"]).send("state")["deeds"], json!({}));
}

const DEEDS: &str = "deeds:
  thrice: { description: Lose three runs., count: 3, runs: { won: false } }
  waits: { description: Wait twice., count: 2 }
systems: { s: { script: s.rhai } }";
const COUNTS_ROUNDS: &str = r#"fn on_round_end(hero) { advance_deed("waits", 1); }"#;

fn states(world: &World) -> String {
    let state = |id| format!("{:?}", world.deed_state(&world.content().find(id, "m").unwrap()));
    [state("thrice"), state("waits")].join(" ")
}

#[test]
fn progress_lasts_from_run_to_run_and_each_run_counts_once() {
    let rules = rules(&[("a.yaml", DEEDS), ("s.rhai", COUNTS_ROUNDS)]);
    let mut profile = Profile::default();
    let mut world = profile.open(&rules, &Start::default(), Wanted::Usual).unwrap().world;
    for expected in ["Progress(1) Progress(1)", "Progress(2) Earned", "Earned Earned"] {
        world.play(&Command::Wait).unwrap();
        world.give_up();
        assert_eq!(states(&world), expected);
        world = reopen(&mut profile, &world, &rules, &Start::default());
        assert_eq!(states(&world), expected);
    }
}

#[test]
fn a_run_that_the_dev_tools_have_changed_earns_nothing() {
    let rules = rules(&[("a.yaml", DEEDS), ("s.rhai", COUNTS_ROUNDS)]);
    let mut profile = Profile::default();
    let mut world = profile.open(&rules, &Start::default(), Wanted::Usual).unwrap().world;
    run(&mut world, r#"earn("m:thrice")"#);
    wait(&mut world, 3);
    world.give_up();
    assert_eq!(world.deeds_of_run().count(), 0);
    let next = reopen(&mut profile, &world, &rules, &Start::default());
    assert_eq!((states(&next).as_str(), profile.history.len()), ("Progress(0) Progress(0)", 0));
}

#[test]
fn deeds_and_a_dated_run_wait_for_a_missing_mod() {
    let with =
        rules(&[("a.yaml", &format!("{DEEDS}\nlevels: {{ den: {{ map: '#@.#' }} }}")), ("s.rhai", COUNTS_ROUNDS)]);
    let (without, mut profile) = (base_rules(), Profile::default());
    let mut world = profile.open(&with, &Start::default(), Wanted::Usual).unwrap().world;
    wait(&mut world, 2);
    world.give_up();
    profile.record(&world);
    let daily = |level| Start {
        dated: "2031-01-31".parse().ok().map(delvers_world::Dated::first_try),
        level,
        ..Start::default()
    };
    let mut world = profile.open(&with, &daily(with.content().find("den", "m").ok()), Wanted::AsStarted).unwrap().world;
    wait(&mut world, 5);
    assert_eq!(states(&world), "Progress(1) Earned");

    let mut other = reopen(&mut profile, &world, &without, &Start::default());
    other.give_up();
    profile.record(&other);
    let mut profile = Profile::decode(&profile.encode()).unwrap();
    let resumed = profile.open(&with, &daily(None), Wanted::AsStarted).unwrap().world;
    assert_eq!((resumed.level().id().as_str(), resumed.turn()), ("m:den", 5));
    // The run that was lost without the mod counts too.
    assert_eq!(states(&resumed), "Progress(2) Earned");
}
