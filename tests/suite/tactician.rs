//! The bots beside `careful`: the one that looks ahead, and the laziest.

use crate::support::*;
use serde_json::Value;

fn sim(sandbox: &Sandbox, flags: &str) -> Value {
    let output = sandbox.call(&format!("sim --json {flags}"));
    output.must(0, &[]);
    output.json()
}

#[test]
fn it_wins_levels_that_need_an_unhinted_item_burning_grass_or_a_push_over_the_edge() {
    let sandbox = Sandbox::with_trials();
    for (level, item, ground_kills) in [
        ("stone_trial", "odd_stone", 0),
        ("grass_trial", "tinder", 5),
        ("chasm_trial", "staff", 5),
        ("ledge_trial", "staff", 5),
    ] {
        let flags = format!("--mod t --runs 5 --level {level}");
        let report = sim(&sandbox, &format!("{flags} --give {item} --bot tactician"));
        assert_eq!(report["wins"], 5, "{level}");
        assert_eq!(report["levels"][format!("trials:{level}")]["ground_kills"], ground_kills, "{level}");
        assert_eq!(sim(&sandbox, &format!("{flags} --give {item} --bot careful"))["deaths"], 5, "{level}");
        assert_eq!(sim(&sandbox, &format!("{flags} --bot tactician"))["deaths"], 5, "{level}");
    }
}

#[test]
fn it_looks_ahead_at_choices_unless_an_option_is_marked_secret() {
    let sandbox = Sandbox::with_trials();
    let prays = |flags: &str| {
        let report = sim(&sandbox, &format!("--mod t --runs 3 --set systems.rules.params.has_shrine=true {flags}"));
        !report["never_used"].as_array().unwrap().contains(&"trials:shrine pray".into())
    };
    assert!(prays("--bot tactician") && !prays("--bot careful"));
    assert!(!prays("--bot tactician --set prompts.shrine.options.pray.hints.secret=1"));
}

#[test]
fn a_rule_adds_to_its_judgement() {
    let sandbox = Sandbox::with_trials();
    let uses =
        || sim(&sandbox, "--mod t --runs 3 --level stone_trial --give odd_stone --bot tactician")["item_use"].clone();
    assert_eq!(uses()["trials:odd_stone"], 3);
    sandbox.write("t/miser.yaml", "systems: { miser: { script: miser.rhai } }");
    sandbox.write(
        "t/miser.rhai",
        "fn rule_position_worth(hero, worth) { worth + 5000 * (hero.count(\"odd_stone\") - 1) }",
    );
    assert_eq!(uses()["trials:odd_stone"], Value::Null);
    sandbox.write("t/miser.rhai", "fn rule_position_worth(hero, worth) { if turn() > 1 { throw \"oops\"; } worth }");
    sandbox.call("sim --mod t --runs 1 --bot tactician").must(1, &["oops", "miser.rhai"]);
}

/// What the tactician does first, as the events of its own.
fn first_move(sandbox: &Sandbox, map: &str, more: &str, seed: u64) -> String {
    let legend =
        "{ T: troll, s: statue, r: rat, ':': { terrain: chasm }, S: { terrain: secret_door }, o: { item: odd_stone } }";
    let rows: String = map.split(' ').map(|row| format!("  {row}\n")).collect();
    sandbox.write("scenario.yaml", format!("name: hidden\nmap: |\n{rows}legend: {legend}\n{more}\nsteps: [wait]\n"));
    let answer = sandbox
        .drive(&["--mod", "t", "--scenario", "scenario.yaml", "--seed", &seed.to_string()])
        .send("bot 1 tactician");
    assert_eq!(answer["ok"], true, "{answer}");
    let own = answer["events"].as_array().unwrap().iter().filter(|event| event["who"]["serial"] == 0);
    let own = own.filter(|event| ["moved", "attacked", "used"].contains(&event["type"].as_str().unwrap()));
    own.map(|event| format!("{} {}", event["type"], event["who"]["at"])).collect()
}

#[test]
fn changing_what_it_cannot_see_does_not_change_its_choice() {
    let sandbox = Sandbox::with_trials();
    let staff = "hero: { items: { trials:staff: 1 } }";
    // It steps back to push the troll over the edge, whatever waits round the corner or behind the wall.
    let seen = first_move(&sandbox, "######### #...##### ###.##### ###@.T..# ###:##### #########", staff, 0);
    assert!(seen.contains("moved"), "{seen}");
    for map in [
        "######### #T..##### ###.##### ###@.T..# ###:##### #########",
        "######### #o..#T..# ###.##### ###@.T..# ###:##### #########",
        "######### #...##### #.#.##### #oS@.T..# ###:##### #########",
    ] {
        assert_eq!(first_move(&sandbox, map, staff, 0), seen, "{map}");
    }
    // The same enemy does change its choice once it is in sight.
    assert_ne!(first_move(&sandbox, "######### #...##### ###T##### ###@.T..# ###:##### #########", staff, 0), seen);

    // It would drink the tonic at once, if it knew the bottle.
    let bottle = |id: &str| first_move(&sandbox, "#@...T#", &format!("hero: {{ items: {{ trials:{id}: 1 }} }}"), 0);
    assert_eq!(bottle("tonic"), bottle("venom"));

    // Whether the next blow lands is up to the dice.
    let stone = "hero: { life: 8, items: { trials:odd_stone: 1 } }";
    let moves: std::collections::BTreeSet<String> =
        (0..12).map(|seed| first_move(&sandbox, "#..@r#", stone, seed)).collect();
    assert_eq!(moves.len(), 1, "{moves:?}");
}

#[test]
fn on_the_base_game_it_loses_less_than_careful_and_doorway_more() {
    let sandbox = Sandbox::empty();
    let report = sim(&sandbox, "--runs 40 --level labyrinth_2 --sweep bot=doorway,careful,tactician");
    let [doorway, careful, tactician] = [0, 1, 2].map(|index| report["sweep"][index]["damage"].as_f64().unwrap());
    assert!(tactician < 0.8 * careful && careful < doorway, "{}", report["sweep"]);
    let report = sim(&sandbox, "--runs 16 --level labyrinth_2 --bot tactician --sweep effort=1,100");
    assert!(report["sweep"][1]["damage"].as_f64() < report["sweep"][0]["damage"].as_f64(), "{}", report["sweep"]);
    let run = |jobs| sim(&sandbox, &format!("--runs 4 --level labyrinth_1 --bot tactician --jobs {jobs}"));
    assert_eq!(run(1), run(3));
}

#[test]
fn doorway_uses_nothing_but_healing() {
    let (rules, report) = (base_rules(), sim(&Sandbox::empty(), "--runs 20 --bot doorway --give blast_bomb"));
    let used: Vec<&String> = report["item_use"].as_object().unwrap().keys().collect();
    let heals =
        |id: &&String| rules.content().all::<delvers_content::defs::ItemDef>()[id.as_str()].hints.contains_key("heal");
    assert!(!used.is_empty() && used.iter().all(heals), "{used:?}");
    assert!(report["cleared"]["base:labyrinth_1"].as_u64() > Some(5) && report["wins"] == 0, "{report}");
}

#[test]
fn drive_names_a_wrong_bot() {
    let answer = Sandbox::with_trials().drive(&["--mod", "t"]).send("bot 3 tacticain");
    assert_eq!(answer["reason"], "there is no bot `tacticain`; did you mean `tactician`?");
}

#[test]
fn it_plays_the_levels_of_every_example_mod_and_game() {
    use delvers_content::defs::LevelDef;
    use delvers_host::{ModLoader, disk};
    use delvers_lab::{Bot, Style};
    use delvers_world::{ActorSetup, Start, World};
    for path in [example_mods(), other_games()].concat() {
        let search = base_search(vec![disk::location(path.clone())]);
        let search = delvers_content::Search { game: search.implied_game().unwrap(), ..search };
        let rules = ModLoader::new(search).load().rules.unwrap();
        let vital = rules.content().game().vital_pool().clone();
        for level in rules.content().all::<LevelDef>().keys().filter(|id| id.id().owner() != "base") {
            let hero = ActorSetup { stats: vec![(vital.clone(), 60)], ..ActorSetup::default() };
            let mut world =
                World::start(rules.clone(), &Start { level: Some(level.clone()), hero, ..Start::default() });
            let mut bot = Bot::new(Style::Tactician);
            for _ in 0..120 {
                let Some(command) = bot.decide(&mut world) else { break };
                assert_eq!((world.play(&command), world.take_faults()), (Ok(()), vec![]), "{level}: {command}");
            }
        }
    }
}
