//! What is left when the game panics.

use crate::support::*;
use delvers_grid::Direction;
use delvers_host::{ProfileFiles, ReplayFiles, crash, disk::Disk};
use delvers_view::App;
use delvers_world::{Command, Profile, Start, World};
use std::fs;

#[test]
fn the_last_save_stays_and_the_report_has_a_replay_that_plays() {
    let (sandbox, mut app) = (Sandbox::new(), App::new(0));
    app.apply(load_with(&[]).into());
    app.use_profile_store(Box::new(ProfileFiles::new(Disk, sandbox.path("saves"))));
    app.use_replay_store(Box::new(ReplayFiles::new(Disk, sandbox.path("replays"))));
    app.open_profile("Wren", &Start::default()).unwrap();
    let saves = || files_under(&sandbox.path("saves")).iter().map(|it| fs::read(it).unwrap()).collect::<Vec<_>>();
    let before = saves();

    let panic = crash::catch(|| {
        (0..3).for_each(|_| app.play(&Command::Wait).unwrap());
        panic!("on purpose");
    });
    let panic = panic.err().unwrap();
    let said = [panic.report(&mut app, &sandbox.path("crashes")), panic.report(&mut app, &sandbox.path("crashes"))];
    drop(app);

    assert_eq!(saves(), before);
    assert!(said[0].ends_with("crash-1") && said[1].ends_with("crash-2"), "{said:?}");
    let report = sandbox.read("crashes/crash-1/report.txt");
    assert!(["on purpose", "crashes.rs", "mod: base", "round 3"].iter().all(|it| report.contains(it)), "{report}");
    sandbox.add_mod("m", "m", "");
    let replayed = sandbox.call("replay crashes/crash-1/run.replay --check --mod m");
    replayed.must(0, &["unfinished on turn 3"]);
}

/// No state that passes for a save can do this, and only a build with overflow checks panics at it.
#[test]
#[cfg(debug_assertions)]
fn the_replay_ends_in_the_command_that_never_returned() {
    let state = serde_json::to_string(World::start(base_rules(), &Start::default()).state()).unwrap();
    let state = serde_json::from_str(&state.replacen("\"turn\":0", &format!("\"turn\":{}", u64::MAX), 1)).unwrap();
    let mut profile = Profile { run: Some(state), ..Profile::default() };
    let mut world = profile.open(&base_rules(), &Start::default(), delvers_world::Wanted::Usual).unwrap().world;
    let mut recorder = delvers_world::Recorder::default();
    assert!(crash::catch(|| recorder.play(&mut world, &Command::Step(Direction::Left))).is_err());
    assert!(recorder.take_text().ends_with("{\"step\":{\"command\":\"left\",\"changes\":{}}}\n"));
}
