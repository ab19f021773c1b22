//! Small worlds to play in this process.

use crate::support::*;
use delvers_content::Document;
use delvers_workbench::scenario::Scenario;
use delvers_world::{Command, Console, Profile, Rules, Start, World};
use std::sync::Arc;

pub fn rules(files: &[(&str, &str)]) -> Arc<Rules> {
    let load = load_with(files);
    load.rules.clone().unwrap_or_else(|| panic!("{:#?}", load.diagnostics))
}

/// Starts on a map whose rows are separated by `/`. `more` is the rest of the scenario.
pub fn start(rules: &Arc<Rules>, map: &str, more: &str) -> World {
    let (home, text) = ("m".into(), format!("map: {:?}\n{more}", map.replace('/', "\n")));
    let document = Document::parse_all(&home, "scenario", text.as_bytes()).unwrap().remove(0);
    World::start(rules.clone(), &Scenario::read(&document, &home, rules.content()).unwrap().start)
}

pub fn run(world: &mut World, line: &str) -> String {
    world.evaluate(&mut Console::default(), line).unwrap().unwrap_or_default()
}

pub fn wait(world: &mut World, rounds: usize) {
    (0..rounds).for_each(|_| world.play(&Command::Wait).unwrap());
}

/// As after quitting and starting again.
pub fn reopen(profile: &mut Profile, world: &World, rules: &Arc<Rules>, start: &Start) -> World {
    profile.record(world);
    *profile = Profile::decode(&profile.encode()).unwrap();
    profile.open(rules, start, delvers_world::Wanted::Usual).unwrap().world
}
