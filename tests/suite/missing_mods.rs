//! Whatever a mod owns waits while the mod is missing or at another version, and comes back with it.

use crate::{saves::save_file, situations::reopen, support::*};
use delvers_grid::Random;
use delvers_lab::Bot;
use delvers_world::{ActorSetup, Command, Outcome, Profile, Rules, Start};
use serde_json::{Value, json};

const OWNED: &str = "items:
  blade: { slot: weapon, stats: { atk: 1 } }
  heirloom: { slot: amulet }
  relic: { slot: armour }
levels: { den: { extends: base:labyrinth_1 } }
systems: { s: { script: s.rhai } }";
/// At first, leaves something of the mod's in each place where a profile keeps ids. Later, tells what a hero can get back.
const BEQUEST: &str = r#"import "base:guild/chest" as chest;
import "base:legacy/fallen" as fallen;
fn on_run_start(hero) {
    if profile().recall("score", 0) == 7 {
        for kept in chest::contents() { print(kept.id); }
        for delver in fallen::all() { for id in fallen::gear_of(delver) { print(id); } }
        return;
    }
    hero.give("blade", 1);
    hero.equip("blade");
    profile().remember("score", 7);
    profile().remember("base:guild_chest", [item("relic"), item("base:ether")]);
    profile().remember("base:heroes_fallen", 1);
    profile().remember("base:fallen", [#{ number: 1, name: "Old", level: "base:labyrinth_2", gear: ["m:heirloom"] }]);
}"#;

fn memory_in(save: &[u8]) -> Value {
    let body: Value = serde_json::Deserializer::from_slice(save).into_iter().nth(1).unwrap().unwrap();
    body["memory"]["remembered"].clone()
}

#[test]
fn nothing_of_a_mods_is_lost_through_deaths_and_victories_without_it() {
    let (with, without) = (load_with(&[("a.yaml", OWNED), ("s.rhai", BEQUEST)]).rules.unwrap(), base_rules());
    let (mut deaths, mut victories, mut put_aside) = (0, 0, 0);
    for seed in 0..12 {
        let (mut random, mut bot) = (Random::stream(seed, "missing mods"), Bot::default());
        let start_on = |rules: &Rules, levels: &[&str], random: &mut Random| {
            let level = rules.content().find(random.pick(levels).unwrap(), "base").ok();
            let stats = vec![("hp".into(), 900), ("atk".into(), 200)];
            let hero = ActorSetup { stats, ..ActorSetup::default() };
            Start { seed: random.within(0..=999) as u64, level, hero, ..Start::default() }
        };
        let mut profile = Profile { name: "Wren".into(), ..Profile::default() };
        let start = start_on(&with, &["labyrinth_1", "m:den"], &mut random);
        let mut world = profile.open(&with, &start, delvers_world::Wanted::Usual).unwrap().world;
        (0..random.within(1..=9)).for_each(|_| world.play(&Command::Wait).unwrap());
        let is_in_the_den = world.level().id().as_str() == "m:den";

        let mut first_outcome = None;
        for stint in 0..6 {
            let start = start_on(&without, &["labyrinth_2", "labyrinth_2", "labyrinth_10"], &mut random);
            world = reopen(&mut profile, &world, &without, &start);
            let is_last_level = world.level().id().as_str() == "base:labyrinth_10";
            for _ in 0..if is_last_level { 600 } else { random.within(0..=60) } {
                let Some(command) = bot.decide(&mut world) else { break };
                world.play(&command).unwrap();
            }
            if random.chance(70) {
                world.give_up();
            }
            assert_eq!(world.take_faults(), [], "seed {seed}, stint {stint}");
            first_outcome = first_outcome.or(world.outcome());
            deaths += i32::from(world.outcome() == Some(Outcome::Lost));
            victories += i32::from(world.outcome() == Some(Outcome::Won));
        }
        profile.record(&world);
        let mut profile = Profile::decode(&profile.encode()).unwrap();
        let mut next_run = Profile { name: profile.name.clone(), ..Profile::default() };
        next_run.memory = profile.memory.clone();
        let to_be_had =
            next_run.open(&with, &Start::default(), delvers_world::Wanted::Usual).unwrap().world.take_printed();
        let count = |id: &str| to_be_had.iter().filter(|it| *it == id).count();
        assert_eq!((count("m:relic"), count("m:heirloom")), (1, 1), "seed {seed}");

        // The blade is wherever its bearer is: in the run that waited, or among the fallen.
        assert_eq!(count("m:blade"), usize::from(!is_in_the_den && first_outcome.is_some()), "seed {seed}");
        if is_in_the_den {
            let world = profile.open(&with, &Start::default(), delvers_world::Wanted::Waiting(0)).unwrap().world;
            assert_eq!(
                (world.level().id().as_str(), world.hero().equipped("weapon").unwrap().item.def.as_str()),
                ("m:den", "m:blade")
            );
            put_aside += 1;
        }
    }
    assert!(deaths > 20 && victories > 5 && put_aside > 2, "{deaths} {victories} {put_aside}");
}

#[test]
fn gear_that_waited_with_a_fallen_hero_is_handed_out_once_its_mod_is_back() {
    let sandbox =
        Sandbox::with_mod("items: { blade: { slot: weapon } }\npatch: { actors: { base:hero: { equip: [blade] } } }");
    let yard = "levels: { yard: { map: '#@.#' } }
patch:
  systems: { base:legacy: { params: { forms: { body: 1, eaten: 0, enemy: 0 } } } }
  screens: { base:hud: { keys: { x: give_up, o: signal win } } }
systems: { s: { script: s.rhai } }";
    sandbox.write("y/s.rhai", "fn on_signal(hero, e) { if e.name == \"win\" { win(); } }");
    sandbox.add_mod("y", "y", yard);
    let play = |mods: &[&str], commands: &[&str]| {
        let mut drive = sandbox.drive(&[&["--profile", "Wren", "--level", "y:yard", "--mod", "y"], mods].concat());
        let last = commands.iter().map(|command| drive.send(command)).last().unwrap();
        drive.send("save");
        last
    };
    play(&["--mod", "m"], &["key x"]);
    // The next hero lays the first to rest, and wins nothing of the mod's.
    assert!(play(&[], &["right", "key o"])["hero"]["items"].get("m:blade").is_none());
    // No later hero starts with one, so any that turns up is the first hero's.
    sandbox.write("m/a.yaml", "items: { blade: { slot: weapon } }");
    let state = play(&["--mod", "m"], &["right", "right"]);
    assert_eq!(state["hero"]["items"]["m:blade"], 1, "{state}");
}

const COUNTING: &str = "fn on_run_start(hero) { profile().remember(\"kills\", 7); }";
const MIGRATION: &str = r#"fn migrate(hero, e) {
    profile().remember("score", profile().recall("kills", 0) * 10);
    profile().remember("kills", ());
}"#;

fn versioned(version: &str) -> String {
    format!("id: m\nversion: {version}\ndepends: {{ base: '*' }}")
}

fn install(sandbox: &Sandbox, version: &str, script: &str) {
    sandbox.save("m/mod.yaml", versioned(version));
    sandbox.save("m/s.rhai", script);
}

fn score(sandbox: &Sandbox) -> Value {
    memory_in(&std::fs::read(save_file(sandbox)).unwrap())["m:score"]["whole"].clone()
}

#[test]
fn a_migration_runs_once_through_an_upgrade_a_roll_back_and_another_upgrade() {
    let sandbox = Sandbox::with_mod("systems: { s: { script: s.rhai } }");
    for (version, script) in [("1.0.0", COUNTING), ("2.0.0", MIGRATION)].repeat(2) {
        install(&sandbox, version, script);
        let mut drive = sandbox.drive(&["--profile", "Wren", "--mod", "m"]);
        ["wait", "save"].iter().for_each(|command| _ = drive.send(command));
    }
    assert_eq!(score(&sandbox), 70);
}

#[test]
fn a_migration_that_looks_before_it_asks_still_reaches_an_earlier_version() {
    let sandbox = Sandbox::with_mod("systems: { s: { script: s.rhai } }");
    let late = r#"fn migrate(hero, e) {
        let kills = profile().recall("kills", 0);
        if e.from == "1.0.0" { profile().remember("score", kills * 10); }
    }"#;
    let late = &late.replace("10); }", "10); }\n        profile().remember(\"is_new\", true);");
    for (version, script) in [("1.0.0", COUNTING), ("1.5.0", COUNTING), ("2.0.0", late)] {
        install(&sandbox, version, script);
        sandbox.drive(&["--profile", "Wren", "--mod", "m"]).send("save");
    }
    assert_eq!(score(&sandbox), 70);
}

#[test]
fn a_migration_that_is_saved_after_its_version_is_not_skipped() {
    let sandbox = Sandbox::with_mod("systems: { s: { script: s.rhai } }");
    install(&sandbox, "1.0.0", COUNTING);
    let mut drive = sandbox.drive(&["--profile", "Wren", "--mod", "m"]);
    drive.send("wait");
    sandbox.save("m/mod.yaml", versioned("2.0.0"));
    drive.await_reload("applied", "");
    sandbox.save("m/s.rhai", MIGRATION);
    drive.await_reload("applied", "s.rhai");
    drive.send("save");
    assert_eq!(score(&sandbox), 70);
}

#[test]
fn a_prompt_that_was_set_aside_does_not_follow_the_hero_to_another_level() {
    let sandbox = Sandbox::with_mod(
        "prompts: { inn: { title: Inn, options: { on: { label: On } } } }\nsystems: { s: { script: s.rhai } }",
    );
    sandbox.write("m/s.rhai", "fn on_run_start(hero) { ask(\"inn\"); }");
    let play = |mods: &[&str], commands: &[&str]| {
        let mut drive = sandbox.drive(&[&["--profile", "Wren"], mods].concat());
        commands.iter().for_each(|command| _ = drive.send(command));
        drive.send("save")
    };
    assert_eq!(play(&["--mod", "m"], &[])["prompt"]["id"], "m:inn");
    assert_eq!(play(&[], &["up", "right", "up", "up", "left", "up", "up"])["level"], "base:labyrinth_1");
    assert_eq!(play(&["--mod", "m"], &[])["prompt"], Value::Null);
}

#[test]
fn an_option_added_since_the_save_is_offered_only_if_its_condition_holds() {
    let inn = |more: &str| {
        format!(
            "prompts: {{ inn: {{ title: Inn, options: {{ go: {{ label: Go }}, {more} }} }} }}\nsystems: {{ s: {{ script: s.rhai }} }}"
        )
    };
    let sandbox = Sandbox::with_mod(&inn(""));
    sandbox.write("m/s.rhai", "fn on_run_start(hero) { ask(\"inn\"); }");
    sandbox.drive(&["--profile", "Wren", "--mod", "m"]).send("save");
    sandbox.write(
        "m/a.yaml",
        inn("rich: { label: A, take: { base:gold: 99 } }, well: { label: B, when: { carries: { base:ether: 1 } } }"),
    );
    assert_eq!(
        sandbox.drive(&["--profile", "Wren", "--mod", "m"]).send("state")["prompt"]["options"],
        json!(["go", "well"])
    );
}
