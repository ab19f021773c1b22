//! Factions, speed, size, disguises and abilities. Most of their rules are scenarios in `tests/fixtures/staples`.

use crate::{player::Player, situations::*, support::*};
use delvers_host::{Load, ModLoader, disk};
use delvers_lab::{Bot, RandomBot};
use delvers_view::App;
use delvers_workbench::scenario;
use delvers_world::{Command, Event, Profile, Start, World};

fn load() -> Load {
    ModLoader::new(base_search(vec![disk::location(repository().join("tests/fixtures/staples"))])).load()
}

fn player_in(scenario: &str) -> Player {
    let mut player = Player(App::new(0));
    player.0.apply(load().into());
    player.enter(scenario);
    player
}

#[test]
fn the_scenarios_pass() {
    let load = load();
    assert_eq!(load.diagnostics.len(), 0, "{:#?}", load.diagnostics);
    let files = load.scenarios.iter().filter(|file| file.owner.as_str() == "m");
    let verdicts: Vec<_> = files.flat_map(|file| scenario::run_file(file, load.rules.as_ref().unwrap())).collect();
    verdicts.iter().for_each(|it| assert!(it.faults.is_empty(), "{}: {:#?}", it.name, it.faults));
    assert!(verdicts.len() >= 30);
}

#[test]
fn each_mistake_is_named_at_its_place() {
    let sandbox = Sandbox::with_mod("");
    for (text, words) in [
        ("actors:\n  a: { extends: base:goblin, faction: base:heros }", &["base:heroes"][..]),
        ("factions:\n  a: { hates: [base:monster] }", &["base:monsters"]),
        ("actors:\n  a: { extends: base:goblin, speed: 1001 }", &["1000"]),
        ("effects:\n  a: { rounds: 1, speed: 0 }", &["10"]),
        ("actors:\n  a: { extends: base:goblin, size: 5 }", &["4"]),
        ("patch:\n  actors: { base:hero: { size: 2 } }", &["one cell"]),
        ("actors:\n  a: { extends: base:goblin, abilities: [zapp] }", &["no ability `zapp`"]),
        ("actors:\n  a: { extends: base:goblin, follows: true }", &["never follows"]),
        ("abilities:\n  a: { cooldown: 1 }\neffects: { e: { rounds: 1, abilities: [a] } }", &["does nothing"]),
        ("affixes:\n  a: { fits: [wepon] }", &["`weapon`"]),
        ("affixes:\n  a: { name: Keen }", &["{item}"]),
        ("loot:\n  a: { items: { base:cleaver: 1 }, affixes: { kean: 1 } }", &["no affix `kean`"]),
        ("items:\n  a: { charges: 2, stack: 5 }", &["cannot stack"]),
        ("items:\n  a: { unidentified: d }\ndisguises: { d: { looks: {} } }", &["has looks for 0"]),
        (
            "levels:\n  a: { map: '#@O.#', legend: { O: o } }\nactors: { o: { extends: base:goblin, size: 2 } }",
            &["2 by 2"],
        ),
    ] {
        sandbox.write("m/a.yaml", text);
        assert_fault(&sandbox.only_fault(&["m"]), "m/a.yaml", 2, words);
    }
}

#[test]
fn a_key_aims_an_ability_and_the_widget_counts_its_cooldown_in_both_front_ends() {
    let mut player = player_in("map: '#@..g#'\nlegend: { g: base:bloated_zombie }\nhero: { equip: [m:ring] }");
    player.keys("4");
    player.must_read(&["Aim, then press"]);
    player.keys("enter");
    player.must_read(&["You use Zap.", "Zap 2 [4]"]);
    assert!(player.cells().to_string().contains("Zap 2"));
    player.keys("4 5");
    player.must_read(&["Zap needs 2 more turns.", "You have no ability there."]);
}

#[test]
fn two_unknown_items_with_one_look_are_the_same_on_every_screen() {
    let seen = |item: &str, seed: u64| {
        let place = format!("seed: {seed}\nmap: '#@p.g#'\nlegend: {{ p: {{ item: {item} }}, g: base:goblin }}");
        let mut player = player_in(&place);
        let look = player.world().label_of(&player.world().content().find(item, "").unwrap().into()).look;
        let mut screens = Vec::new();
        for keys in ["tab tab", "right", "i", "down", "right"] {
            player.keys(keys);
            player.0.finish_walk_and_animations();
            screens.push((player.0.texts(), player.cells().to_string(), player.0.take_report().sounds));
        }
        (look, screens)
    };
    let tonic = seen("m:tonic", 0);
    let bane = (1..40).map(|seed| seen("m:bane", seed)).find(|bane| bane.0 == tonic.0).unwrap();
    assert_eq!(tonic.1, bane.1);
    assert!(tonic.1.iter().any(|(texts, ..)| texts.iter().any(|text| text.contains("Vial"))));
    assert!((1..9).any(|seed| seen("m:tonic", seed).0 != tonic.0), "each run deals its own looks");
}

#[test]
fn the_bot_uses_abilities_and_tries_what_it_does_not_know() {
    let rules = load().rules.unwrap();
    let setup = "legend: { z: base:bloated_zombie }\nhero: { equip: [ring], items: { tonic: 1 }, stats: { def: 9 } }";
    let (mut world, mut bot) = (start(&rules, "#@....z#", setup), Bot::default());
    let mut events = Vec::new();
    for _ in 0..40 {
        let Some(command) = bot.decide(&mut world) else { break };
        world.play(&command).unwrap();
        run(&mut world, "hero().heal(9)");
        events.extend(world.take_events());
    }
    assert!(events.iter().any(|it| matches!(it, Event::Invoked { .. })));
    assert!(events.iter().any(|it| matches!(it, Event::Identified { .. })));
}

#[test]
fn a_follower_and_its_faction_wait_for_their_mod_even_across_levels() {
    let (with, without) = (load().rules.unwrap(), base_rules());
    let mut world = start(&with, "#@d.g#", "legend: { d: hound, g: base:goblin }");
    run(&mut world, "enemies()[0].set_faction(\"m:sheep\")");
    world.reload(without).unwrap();
    assert_eq!(run(&mut world, "enemies().len()"), "1");
    let mut still_here = world.fork();
    still_here.reload(with.clone()).unwrap();
    assert_eq!(run(&mut still_here, "enemies().len()"), "0");
    run(&mut world, "travel(\"labyrinth_1\")");
    world.reload(with).unwrap();
    let hounds: Vec<_> = world.level().actors().filter(|it| world.is_follower(it)).collect();
    assert!(hounds.len() == 1 && hounds[0].at.steps_to(world.hero().at) <= 2);
}

fn check_bodies(world: &World) {
    let filled = world.level().layout().bounds().cells().filter(|&pos| world.actor_at(pos).is_some()).count();
    let bodies = world.level().actors().flat_map(|it| it.body(world.content()).cells().map(move |pos| (it.id, pos)));
    let is_held =
        |&(id, pos): &_| world.actor_at(pos).map(|it| it.id) == Some(id) && world.level().layout().is_open(pos);
    assert_eq!(bodies.map(|cell| assert!(is_held(&cell), "{cell:?}")).count(), filled);
}

#[test]
fn random_play_among_giants_factions_and_pets_keeps_each_body_whole_and_resumes_exactly() {
    let rules = load().rules.unwrap();
    for seed in 0..8 {
        let start = Start { seed, level: rules.content().find("melee", "m").ok(), ..Start::default() };
        let (mut world, mut bot) = (World::start(rules.clone(), &start), RandomBot::new(seed));
        run(&mut world, "hero().raise(\"hp\", 500); for it in actors() { if !it.is_hero { it.wake(); } }");
        for _ in 0..12 {
            let mut resumed = reopen(&mut Profile::default(), &world, &rules, &start);
            for command in
                (0..10).map_while(|_| bot.decide(&mut world).inspect(|it| _ = world.play(it))).collect::<Vec<Command>>()
            {
                _ = resumed.play(&command);
            }
            assert_eq!(world.take_faults(), []);
            check_bodies(&world);
            if world.outcome().is_none() {
                assert_same_state(world.state(), resumed.state(), "after a save");
            }
        }
    }
}

#[test]
fn in_a_crowd_each_faction_finds_its_own_foes() {
    let rules = load().rules.unwrap();
    let map = format!("#@#{}", "/#.#wwwww..........rrrrr#".repeat(10)).replacen("#@#", "#@+....................#", 1);
    let mut world =
        start(&rules, &map, "legend: { w: wolf, r: ram }\ncast: { w: { awake: true }, r: { awake: true } }");
    wait(&mut world, 12);
    let count = |id: &str| world.level().actors().filter(|it| it.def.as_str() == id).count();
    assert!(count("m:ram") < 45 && count("m:wolf") > count("m:ram"), "{} {}", count("m:wolf"), count("m:ram"));
    assert_eq!(world.take_faults(), []);
}
