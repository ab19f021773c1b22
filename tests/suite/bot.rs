//! Whole runs: by the bot, and by random legal commands.

use crate::support::*;
use delvers_grid::Random;
use delvers_workbench::Bot;
use delvers_world::{Outcome, Start, State, World};
use std::collections::HashSet;

/// Far more than any level takes.
const STUCK: usize = 1_500;

fn assert_sound(world: &mut World) {
    assert_eq!(world.take_faults(), [], "seed {}", world.seed());
    let cells: HashSet<_> = world.level().actors().map(|actor| actor.at).collect();
    assert_eq!(cells.len(), world.level().actors().count(), "two creatures share a cell");
    assert!(cells.iter().all(|&at| world.is_walkable(at) && world.actor_at(at).is_some_and(|actor| actor.at == at)));
    assert!(world.hero().bag(world.content()).count() <= 9);
}

#[test]
fn the_bot_clears_the_caves_on_some_seeds_and_never_gets_stuck() {
    let outcomes = (0..200).map(|seed| {
        let (mut world, mut bot) = (World::start(base_rules(), &Start { seed, ..Start::default() }), Bot::default());
        let (mut level, mut commands) = (world.level().id().clone(), 0);
        while let Some(command) = bot.decide(&mut world) {
            assert_eq!(world.play(&command), Ok(()), "seed {seed}: {command}");
            assert_sound(&mut world);
            commands =
                if std::mem::replace(&mut level, world.level().id().clone()) == level { commands + 1 } else { 0 };
            assert!(commands < STUCK, "seed {seed}: stuck on {level}");
        }
        world.outcome().unwrap()
    });
    let wins = outcomes.filter(|&outcome| outcome == Outcome::Won).count();
    println!("{wins} wins in 200");
    assert!((1..200).contains(&wins));
}

#[test]
fn every_listed_command_is_legal_and_a_copied_state_plays_on_the_same() {
    for seed in [0, 1, 2, 3, 4, 5, 6, u64::MAX] {
        let (mut random, mut bot) = (Random::stream(seed, "player"), Bot::default());
        let mut world = World::start(base_rules(), &Start { seed, ..Start::default() });
        while world.outcome().is_none() && world.turn() < 250 {
            let state: State = serde_json::from_str(&serde_json::to_string(world.state()).unwrap()).unwrap();
            let (mut copy, _) = World::resume(base_rules(), state, &world.profile()).unwrap();
            let command =
                if random.chance(25) { random.pick(&world.legal_commands()).cloned() } else { bot.decide(&mut world) }
                    .unwrap();
            assert_eq!((world.play(&command), copy.play(&command)), (Ok(()), Ok(())), "seed {seed}: {command}");
            assert_eq!(world.state(), copy.state(), "seed {seed}: {command}");
            assert_sound(&mut world);
        }
    }
}
