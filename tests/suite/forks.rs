//! Forks of the world, and the cache of script calls that they share. Neither may change how a run goes.

use crate::support::*;
use delvers_lab::Bot;
use delvers_world::{Command, Console, Start, World};

fn step(world: &mut World, bot: &mut Bot) -> Option<Command> {
    let command = bot.decide(world)?;
    world.play(&command).unwrap();
    Some(command)
}

#[test]
fn a_fork_plays_as_its_world_does_and_leaves_it_alone() {
    let hero = delvers_world::ActorSetup { stats: vec![("hp".into(), 40)], ..Default::default() };
    let (mut world, mut bot) =
        (World::start(base_rules(), &Start { seed: 3, hero, ..Start::default() }), Bot::default());
    let mut levels = std::collections::BTreeSet::new();
    for _ in 0..30 {
        let (before, mut fork, mut stray) = (world.state().clone(), world.fork(), world.fork());
        // Another future fills the shared cache first.
        let mut other = Bot::new(delvers_lab::Style::Reckless);
        (0..40).for_each(|_| _ = step(&mut stray, &mut other));
        assert_same_state(world.state(), &before, "after a fork was played");

        let commands: Vec<Command> = (0..40).map_while(|_| step(&mut world, &mut bot)).collect();
        commands.iter().for_each(|command| fork.play(command).unwrap());
        assert_same_state(fork.state(), world.state(), "after the same commands");
        levels.insert(world.level().id().clone());
    }
    assert!(levels.len() > 2, "the run must leave levels behind: {levels:?}");
}

#[test]
fn a_run_is_the_same_with_a_warm_cache_as_with_a_cold_one() {
    let rules = base_rules();
    for (seed, level) in [(1, "labyrinth_1"), (2, "labyrinth_5"), (3, "labyrinth_9")] {
        let start = Start { seed, level: rules.content().find(level, "base").ok(), ..Start::default() };
        let ([mut warm, mut cold], mut bot) = ([(); 2].map(|()| World::start(rules.clone(), &start)), Bot::default());
        for _ in 0..250 {
            let Some(command) = step(&mut warm, &mut bot) else { break };
            // A reload starts with empty caches.
            cold.reload(rules.clone()).unwrap();
            cold.play(&command).unwrap();
            assert_same_state(warm.state(), cold.state(), level);
            assert_eq!(warm.shown_meter("dread"), cold.shown_meter("dread"));
        }
    }
}

#[test]
fn a_cached_rule_follows_everything_that_it_reads() {
    let spawn = r#"spawn("base:goblin", pos(hero().pos.x + 1, hero().pos.y))"#;
    for (reads, change) in [
        (r#"run().recall("n", 0)"#, r#"run().remember("m:n", 1)"#),
        (r#"level().recall("n", [0])[0]"#, r#"level().remember("m:n", [1])"#),
        (r#"profile().recall("n", 0)"#, r#"profile().remember("m:n", 1)"#),
        (r#"hero.recall("n", 0)"#, r#"hero().remember("m:n", 1)"#),
        (r#"hero.pool("hp")"#, "hero().damage(1)"),
        (r#"hero.stat("atk")"#, r#"hero().add_effect("m:strong")"#),
        (r#"hero.has_effect("m:strong")"#, r#"hero().add_effect("m:strong")"#),
        (r#"hero.count("base:ether")"#, r#"hero().give("base:ether", 1)"#),
        ("hero.pos", "hero().teleport(pos(hero().pos.x + 1, hero().pos.y))"),
        ("distance(hero, pos(0, 0))", "hero().teleport(pos(hero().pos.x + 1, hero().pos.y))"),
        ("enemies().len()", spawn),
        ("actors().len()", spawn),
        ("actors_near(hero, 2).len()", spawn),
        ("pos(hero.pos.x + 1, hero.pos.y).is_free()", spawn),
        (r#"meter("base:oil")"#, r#"refill("base:oil", -10)"#),
        (r#"hero.rule("oil", -1)"#, r#"refill("base:oil", -10)"#),
        (r#"timer_state("fuse")"#, r#"start_timer("m:fuse")"#),
        // The effect brings a script that joins in the inner rule.
        (r#"hero.rule("inner", 0)"#, r#"hero().add_effect("m:strong")"#),
        (r#"hero.rule("remembered", 0)"#, r#"run().remember("m:n", 1)"#),
        ("turn()", ""),
    ] {
        let script = format!(
            "fn rule_probe(hero, value) {{ `${{{reads}}}` }}\nfn rule_remembered(hero, value) {{ run().recall(\"n\", 0) }}\nfn on_run_end(hero) {{ hero.rule(\"probe\", 0); hero.rule(\"inner\", 0); hero.rule(\"remembered\", 0); }}"
        );
        let load = load_with(&[
            (
                "a.yaml",
                "systems: { s: { script: a.rhai, timers: { fuse: { rounds: 5 } } } }
effects: { strong: { rounds: 9, stats: { atk: 1 }, script: b.rhai } }",
            ),
            ("a.rhai", &script),
            ("b.rhai", "fn rule_inner(hero, value) { value + 1 }"),
        ]);
        let rules = load.rules.unwrap_or_else(|| panic!("{:#?}", load.diagnostics));
        let mut world = World::start(rules, &Start::default());
        let (before, mut unchanged) = (world.shown_text("probe"), world.fork());
        assert!(before.is_some() && world.shown_text("probe") == before, "{reads}");
        match change {
            "" => world.play(&Command::Wait).unwrap(),
            _ => _ = world.evaluate(&mut Console::default(), change).unwrap(),
        }
        assert_ne!(world.shown_text("probe"), before, "{reads}");
        assert_eq!((unchanged.shown_text("probe"), world.take_faults().len()), (before, 0), "{reads}");
    }
}

#[test]
fn a_cached_rule_costs_its_caller_what_the_real_one_does() {
    let script = "fn rule_heavy(hero, value) { let sum = 0; for i in 0..2000 { sum += i; } sum }
fn on_round_end(hero) { for i in 0..2000 { hero.rule(\"heavy\", 0); } }";
    let rules = load_with(&[("a.yaml", "systems: { s: { script: a.rhai } }"), ("a.rhai", script)]).rules.unwrap();
    let mut world = World::start(rules, &Start::default());
    world.play(&Command::Wait).unwrap();
    assert!(world.take_faults().iter().any(|fault| fault.render(false).contains("budget")));
}

#[test]
fn a_round_end_hook_that_prints_or_draws_a_number_runs_every_round() {
    let script = "fn on_round_end(hero) { print(\"tick\"); }";
    let dice = "fn on_round_end(hero) { if random(1, 2) == 1 { print(\"heads\"); } }";
    let definitions = "systems: { s: { script: a.rhai }, t: { script: b.rhai } }";
    let rules = load_with(&[("a.yaml", definitions), ("a.rhai", script), ("b.rhai", dice)]).rules.unwrap();
    let mut world = World::start(rules, &Start::default());
    (0..40).for_each(|_| world.play(&Command::Wait).unwrap());
    let printed = world.take_printed();
    let count = |word| printed.iter().filter(|line| *line == word).count();
    assert!(count("tick") == 40 && (10..30).contains(&count("heads")), "{printed:?}");
}
