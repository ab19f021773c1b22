//! Whole runs: by the bot, and by random legal commands.

use crate::support::*;
use delvers_grid::Random;
use delvers_lab::Bot;
use delvers_world::{ActorSetup, Profile, Start, World};
use std::collections::HashSet;

fn assert_sound(world: &mut World) {
    assert_eq!(world.take_faults(), [], "seed {}", world.seed());
    let cells: HashSet<_> = world.level().actors().map(|actor| actor.at).collect();
    assert_eq!(cells.len(), world.level().actors().count(), "two creatures share a cell");
    let is_held = |actor: &delvers_world::Actor| {
        let lets_pass = |it: &delvers_content::defs::TerrainDef| {
            world.content()[&actor.def].moves.iter().any(|way| it.lets_pass(way))
        };
        world.is_walkable(actor.at) || world.terrain_def(actor.at).is_some_and(|it| it.pit && lets_pass(it))
    };
    assert!(cells.iter().all(|&at| world.actor_at(at).is_some_and(|actor| actor.at == at && is_held(actor))));
    assert!(world.hero().bag(world.content()).count() <= 9);
}

#[test]
fn over_500_runs_careful_wins_some_with_no_stall_or_script_error() {
    let report = Sandbox::new().run(&["sim", "--runs", "500", "--json"]).json();
    let count = |name: &str| report[name].as_u64().unwrap();
    assert_eq!(
        (count("runs"), count("wins") + count("deaths"), count("stalls"), count("script_errors")),
        (500, 500, 0, 0),
        "{report}"
    );
    assert!((1..500).contains(&count("wins")) && report["cleared"]["base:labyrinth_10"] == count("wins"), "{report}");
    assert!(report["cleared"]["base:labyrinth_3"].as_u64().unwrap() > count("wins"));
}

#[test]
fn a_bot_does_not_walk_into_the_merchant_to_get_at_an_enemy_behind() {
    let scenario = "map: '#..@m.g#'\nlegend: { m: merchant, g: goblin_warrior }";
    let answer = Sandbox::new().drive_scenario(&[], scenario).send("bot 40");
    // Leaving the shop takes an action, and no turn.
    assert!(answer["turn"].as_u64().unwrap() >= 37, "{}", answer["turn"]);
}

#[test]
fn sim_gives_the_same_figures_on_any_number_of_threads_and_reckless_does_worse() {
    let sandbox = Sandbox::new();
    let sim =
        |flags: &[&str]| sandbox.run(&[&["sim", "--runs", "12", "--seed", "900", "--json"], flags].concat()).json();
    let (careful, reckless) = (sim(&["--jobs", "1"]), sim(&["--bot", "reckless"]));
    assert_eq!(careful, sim(&["--jobs", "3"]));
    assert!(reckless["deaths"] == 12 && reckless["turns"].as_u64() < careful["turns"].as_u64(), "{reckless}");
    let never_used =
        |report: &serde_json::Value| report["never_used"].as_array().unwrap().contains(&"base:poultice".into());
    assert!(never_used(&reckless) && !never_used(&careful));
}

#[test]
fn sim_counts_stalls_and_script_errors_and_uses_a_mods_items_by_their_hints() {
    let sim = |sandbox: &Sandbox| sandbox.run(&["sim", "--runs", "2", "--json", "--mod", "m"]);
    let shut_in = sim(&Sandbox::with_mod("patch: { levels: { base:camp: { map: '#@..#' } } }")).json();
    assert_eq!((&shut_in["stalls"], &shut_in["stalled_seeds"]), (&2.into(), &vec![0, 1].into()));

    let sandbox = Sandbox::with_mod(
        "items:\n  salve: { consumed: true, traits: { base:heals: { amount: 1 } } }\n  dud: { script: a.rhai }
patch: { actors: { base:hero: { items: { salve: 1, dud: 1 } }, base:goblin_warrior: { behaviour: a.rhai } } }",
    );
    sandbox.write("m/a.rhai", "fn activate(me) {}\nfn act(me) { throw \"ouch\"; }");
    let output = sim(&sandbox);
    let (report, unused) = (output.json(), output.json()["never_used"].to_string());
    assert!(output.code == 1 && report["script_errors"] == 2 && report["errors"][0]["line"] == 2, "{report}");
    assert!(unused.contains("m:dud") && !unused.contains("m:salve"));
}

#[test]
fn saving_and_loading_at_any_round_changes_nothing_and_every_listed_command_is_legal() {
    let rules = base_rules();
    let strong =
        ActorSetup { stats: vec![("hp".into(), 150), ("atk".into(), 9), ("def".into(), 5)], ..ActorSetup::default() };
    for (level, seed) in rules.content().levels_in_order().zip([u64::MAX, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) {
        let (mut random, mut bot) = (Random::stream(seed, "player"), Bot::default());
        let start = Start { seed, level: Some(level.clone()), hero: strong.clone(), ..Start::default() };
        let (mut unbroken, mut resumed) = (World::start(rules.clone(), &start), World::start(rules.clone(), &start));
        for _ in 0..300 {
            let mut profile = Profile { name: resumed.player_name(), ..Profile::default() };
            profile.record(&resumed);
            let mut stored = Profile::decode(&profile.encode()).unwrap();
            if stored.run.is_none() {
                break;
            }
            resumed = stored.open(&rules, &Start::default(), delvers_world::Wanted::Usual).unwrap().world;
            let command = if random.chance(15) {
                random.pick(&unbroken.legal_commands()).cloned()
            } else {
                bot.decide(&mut unbroken)
            }
            .unwrap();
            assert_eq!((unbroken.play(&command), resumed.play(&command)), (Ok(()), Ok(())), "{level}: {command}");
            assert_same_state(unbroken.state(), resumed.state(), &format!("{level}: {command}"));
            assert_sound(&mut unbroken);
        }
    }
}

fn report_on(level: &str, more: &str) -> serde_json::Value {
    let level = format!("levels: {{ l: {{ {level}, traits: {{ base:portal: {{}} }} }} }}\n{more}");
    Sandbox::with_mod(&level).call("sim --runs 1 --json --mod m --level m:l").json()
}

#[test]
fn the_bot_gives_up_an_item_that_lies_behind_a_merchant() {
    let report = report_on("map: '#iM@...#', legend: { i: { item: base:ether }, M: base:merchant }", "");
    assert_eq!(report["wins"], 1, "{report}");
}

#[test]
fn the_bot_takes_a_marked_blow_from_an_enemy_that_it_could_dodge_for_ever() {
    let marker = "actors: { post: { extends: base:goblin, behaviour: base:library/behaviours/sentry.rhai,
      stats: { hp: 2 }, traits: { base:announces: { effect: base:heavy_blow, range: 1, cooldown: 0 } } } }";
    let report = report_on(r######"map: "#####\n#@..#\n#..p#\n#####", legend: { p: post }"######, marker);
    assert_eq!(report["wins"], 1, "{report}");
}
